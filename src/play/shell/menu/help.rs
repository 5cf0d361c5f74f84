//! The page of controls: the cartridge's own, from its header, then the console's.

use super::frame::Frame;
use crate::dialect::Dialect;
use crate::machine::input::{Button, Key};
use crate::play::Game;
use crate::play::settings::{GIF_KEY, METER_KEY, PAUSE_KEY, REWIND_KEY, SCREENSHOT_KEY, Settings};
use crate::play::shell::paint::{Painter, ink};
use crate::wording::{clip, wrap};

const WIDTH: usize = 36;
const MOST_LINES: usize = 17;

/// The column of the controls in the console's own table.
const TAB: usize = 13;

pub fn paint(painter: &mut Painter, settings: &Settings, game: Option<&Game>) {
    let listing = game.is_some_and(|game| game.cartridge.dialect() == Dialect::Listing);
    let own = game.map_or(&[][..], |game| &game.cartridge.header().controls);
    let mut own: Vec<String> =
        own.iter().flat_map(|line| wrap(line, WIDTH)).take(MOST_LINES).collect();
    if !own.is_empty() && own.len() < MOST_LINES {
        own.push(String::new());
    }
    let mut console = console_controls(settings, listing);
    console.truncate(MOST_LINES - own.len());

    let subtitle = game.map_or("", |game| game.cartridge.title());
    let frame = Frame::new(1..39, own.len() + console.len());
    frame.paint(painter, "CONTROLS", subtitle);
    let mut rows = (0..).map(|index| frame.rows.y(index));
    for (line, y) in own.iter().zip(&mut rows) {
        painter.text((2, y), line, ink::WHITE);
    }
    for ((purpose, controls), y) in console.iter().zip(rows) {
        painter.text((2, y), purpose, ink::CYAN);
        painter.text((2 + TAB, y), &clip(controls, WIDTH - TAB), ink::YELLOW);
    }
    painter.hints(frame.footer(), &[("B/ESC", "back")]);
}

fn console_controls(settings: &Settings, listing: bool) -> Vec<(&'static str, String)> {
    let name = |key: Key| key.name().to_uppercase();
    let keys = |buttons: &[Button]| {
        let keys =
            buttons.iter().map(|&button| settings.keys()[button as usize].map_or("-".into(), name));
        keys.collect::<Vec<_>>().join(" ")
    };
    let pause = if listing { name(PAUSE_KEY) } else { "ESC".into() };
    let mut controls = vec![
        ("Pause", format!("{pause} or START")),
        ("Rewind", format!("hold {} or SELECT+L", name(REWIND_KEY))),
        ("Screenshot", name(SCREENSHOT_KEY)),
        ("Save a GIF", name(GIF_KEY)),
        ("Full screen", "F11 or ALT+ENTER".into()),
        ("Quit", "CTRL+Q".into()),
    ];
    if listing {
        controls.insert(0, ("Break", "ESC".into()));
    } else {
        controls.push(("CPU meter", name(METER_KEY)));
    }
    if !listing || settings.keys_as_joystick {
        let pad = [
            ("D-pad", keys(&Button::ALL[..=Button::Right as usize])),
            ("A and B", keys(&[Button::A, Button::B])),
        ];
        controls.splice(0..0, pad);
    }
    controls
}
