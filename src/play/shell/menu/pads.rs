//! The page that shows each pad and what is pressed on it, and sets one up.
//!
//! Every button has to be free to try, so here a pad gives its orders by holding one.

use std::ops::Range;

use super::frame::{Frame, MOST_ROWS};
use crate::machine::input::{Button, Pad};
use crate::play::pads::{Device, Pads, Setup, Source};
use crate::play::shell::navigator::{Action, Navigator};
use crate::play::shell::paint::{Painter, Rows, Spot, ink};
use crate::wording::clip;

const COLUMNS: Range<usize> = 1..39;
const TEXT_COLUMN: usize = 13;
const TEXT_WIDTH: usize = COLUMNS.end - 1 - TEXT_COLUMN;
const ROWS: Rows = Rows { top: 36, pitch: 33 };

const HOLD_FRAMES: u32 = 60;

/// Where each button lies on the picture of a pad, which is 72 by 28: left, top, width and height.
const SHAPES: [(Button, [usize; 4]); Button::ALL.len()] = [
    (Button::Up, [11, 7, 6, 6]),
    (Button::Down, [11, 19, 6, 6]),
    (Button::Left, [5, 13, 6, 6]),
    (Button::Right, [17, 13, 6, 6]),
    (Button::A, [55, 20, 6, 5]),
    (Button::B, [62, 14, 6, 5]),
    (Button::X, [48, 14, 6, 5]),
    (Button::Y, [55, 8, 6, 5]),
    (Button::L, [5, 0, 18, 3]),
    (Button::R, [49, 0, 18, 3]),
    (Button::Select, [27, 17, 7, 3]),
    (Button::Start, [37, 17, 7, 3]),
];

#[derive(Default)]
pub struct PadsPage {
    marked: usize,
    /// For each pad, how long a button has been held; `None` until it has been seen at rest.
    held: [Option<u32>; Pad::ALL.len()],
}

/// Whether the page goes on.
#[derive(PartialEq, Eq)]
pub enum Visit {
    Stays,
    Leaves,
}

impl PadsPage {
    /// Takes what the keyboard or the mouse does.
    pub fn act(&mut self, action: Action, pads: &mut Pads) -> Visit {
        match (action, pads.setup().is_some()) {
            (Action::Back | Action::Start, true) => pads.cancel_setup(),
            (Action::Accept | Action::Click(_), true) => pads.skip_button(),
            (_, true) => {}
            (Action::Back | Action::Start, _) => return Visit::Leaves,
            (Action::Accept, _) => pads.start_setup(Pad::ALL[self.marked]),
            (Action::Point(spot), _) => self.marked = row_at(spot).unwrap_or(self.marked),
            (Action::Click(spot), _) => match row_at(spot) {
                Some(row) => pads.start_setup(Pad::ALL[row]),
                None => return Visit::Leaves,
            },
            _ => self.marked = action.moved(self.marked, Pad::ALL.len()),
        }
        Visit::Stays
    }

    pub fn tick(&mut self, navigator: &Navigator, pads: &mut Pads) -> Visit {
        for (pad, held) in Pad::ALL.into_iter().zip(&mut self.held) {
            let leaves = navigator.pushes(pad, Button::B) || navigator.pushes(pad, Button::Left);
            // On a pad that nobody knows, any button may be the one that says A.
            let pushed = pads.device(pad).filter(|it| it.is_guessed()).into_iter();
            let holds = leaves
                || navigator.pushes(pad, Button::A)
                || pushed.flat_map(Device::pushed).any(|it| matches!(it, Source::Button(_)));
            *held = match pads.setup() {
                Some(_) => None,
                None if holds => held.map(|frames| frames + 1),
                None => Some(0),
            };
            if held.take_if(|frames| *frames == HOLD_FRAMES).is_some() {
                if leaves {
                    return Visit::Leaves;
                }
                self.marked = pad.index();
                pads.start_setup(pad);
            }
        }
        Visit::Stays
    }

    pub fn paint(&self, painter: &mut Painter, navigator: &Navigator, pads: &Pads) {
        painter.dim();
        let frame = Frame::new(COLUMNS, MOST_ROWS);
        if let Some(setup) = pads.setup() {
            let name = pads.device(setup.pad).map_or("", |device| &device.model.name);
            frame.paint(painter, &format!("SET UP PAD {}", setup.pad.number()), name);
            return paint_setup(painter, setup, frame.footer());
        }
        frame.paint(painter, "PADS", "try every button");
        for pad in Pad::ALL {
            let (y, device) = (ROWS.y(pad.index()), pads.device(pad));
            let pressed: Vec<_> =
                Button::ALL.iter().filter(|&&it| navigator.pushes(pad, it)).collect();
            let is_there = device.is_some() || navigator.is_plugged(pad);
            if is_there {
                let colour = |it| if pressed.contains(&&it) { ink::YELLOW } else { ink::BLACK };
                paint_pad(painter, (16, y), 1, colour);
            }
            let unnamed = if is_there { "Pad" } else { "not plugged in" };
            let name = device.map_or(unnamed, |device| &device.model.name);
            let is_marked = pad.index() == self.marked;
            let colour = if is_there { ink::WHITE } else { ink::GREY };
            let colour = if is_marked { ink::YELLOW } else { colour };
            painter.text((TEXT_COLUMN - 1, y + 3), if is_marked { ">" } else { " " }, colour);
            let title = clip(&format!("{} {name}", pad.number()), TEXT_WIDTH);
            painter.text((TEXT_COLUMN, y + 3), &title, colour);
            let names: Vec<_> = pressed.iter().map(|button| button.name().to_uppercase()).collect();
            let status = if names.is_empty() { status(device) } else { names.join(" ") };
            painter.text((TEXT_COLUMN + 2, y + 15), &clip(&status, TEXT_WIDTH - 2), ink::CYAN);
        }
        painter.hints(frame.footer() - 10, &[("HOLD A/ENTER", "set up a pad")]);
        painter.hints(frame.footer(), &[("HOLD B/HOLD LEFT/ESC", "back")]);
    }
}

fn status(device: Option<&Device>) -> String {
    let Some(device) = device else { return String::new() };
    match device.pushed().iter().find(|source| matches!(source, Source::Button(_))) {
        Some(source) => format!("{source} does nothing"),
        None if device.is_guessed() => "unknown: set it up".into(),
        None => String::new(),
    }
}

fn row_at((column, y): Spot) -> Option<usize> {
    let row = y.checked_sub(ROWS.top)? / ROWS.pitch;
    (row < Pad::ALL.len() && COLUMNS.contains(&column)).then_some(row)
}

fn paint_setup(painter: &mut Painter, setup: &Setup, footer: usize) {
    paint_pad(painter, (88, 46), 2, |button| match button {
        _ if button == setup.wanted() => ink::YELLOW,
        _ if setup.is_bound(button) => ink::GREEN,
        _ => ink::BLACK,
    });
    let name = setup.wanted().name().to_uppercase();
    painter.centred(116, &format!("Press and let go of {name}"), ink::YELLOW);
    let seconds = setup.frames_left().div_ceil(60);
    if setup.can_skip() {
        painter.centred(136, "No such button? Press A again.", ink::WHITE);
        painter.centred(148, &format!("No more? Wait {seconds} s to finish."), ink::WHITE);
        painter.hints(footer, &[("ENTER", "skip"), ("ESC", "cancel")]);
    } else {
        painter.centred(142, &format!("Or wait {seconds} s to change nothing."), ink::WHITE);
        painter.hints(footer, &[("ESC", "cancel")]);
    }
}

fn paint_pad(
    painter: &mut Painter,
    (x, y): (usize, usize),
    size: usize,
    colour: impl Fn(Button) -> u8,
) {
    let mut fill = |[left, top, width, height]: [usize; 4], colour| {
        let (left, top) = (x + left * size, y + top * size);
        painter.fill(left..left + width * size, top..top + height * size, colour);
    };
    for body in [[4, 0, 20, 4], [48, 0, 20, 4], [2, 4, 68, 24], [0, 6, 72, 20]] {
        fill(body, ink::GREY);
    }
    fill([11, 13, 6, 6], ink::BLACK);
    for (button, shape) in SHAPES {
        fill(shape, colour(button));
    }
}
