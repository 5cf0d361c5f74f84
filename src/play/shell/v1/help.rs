//! The first release's page of controls.

use super::menu::Frame;
use crate::dialect::Dialect;
use crate::machine::input::{Button, Key};
use crate::play::Game;
use crate::play::settings::Settings;
use crate::play::shell::paint::{Painter, ink};
use crate::wording::{clip, wrap};

const WIDTH: usize = 36;
const MOST_LINES: usize = 17;
const TAB: usize = 13;

pub fn paint(painter: &mut Painter, settings: &Settings, game: &Game) {
    let listing = game.cartridge.dialect() == Dialect::Listing;
    let own = &game.cartridge.header().controls;
    let mut own: Vec<String> =
        own.iter().flat_map(|line| wrap(line, WIDTH)).take(MOST_LINES).collect();
    if !own.is_empty() && own.len() < MOST_LINES {
        own.push(String::new());
    }
    let mut console = console_controls(settings, listing);
    console.truncate(MOST_LINES - own.len());

    let subtitle = game.cartridge.title();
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
    let pause = if listing { "F10" } else { "ESC" };
    let mut controls = vec![
        ("Pause", format!("{pause} or START")),
        ("Rewind", "hold F8 or SELECT+L".into()),
        ("Screenshot", "F12".into()),
        ("Save a GIF", "F9".into()),
        ("Quit", "CTRL+Q".into()),
    ];
    if listing {
        controls.insert(0, ("Break", "ESC".into()));
    } else {
        controls.push(("CPU meter", "F7".into()));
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
