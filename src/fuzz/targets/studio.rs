//! Works the studio, over files in every encoding. Whatever was done must undo to the same bytes,
//! redo to the same bytes, and come back from its draft.
//!
//! An input is the main file, or nothing for the starter's; a 0; a [`Dress`]; and some [`Action`]s.

use rand::RngExt;

use super::Target;
use crate::cartridge::archive::Files;
use crate::cartridge::{MAIN, text};
use crate::fuzz::generate::several;
use crate::fuzz::{Inputs, Rng};
use crate::machine::input::{Control, Event, Key, MouseButton};
use crate::play::studio::testing::Bench;

pub const TARGET: Target = Target {
    samples: || [sittings(b"", 60, 10), sittings(STARTER, 20, 10)].concat(),
    generated: || sittings(b"", 16, MOST_ACTIONS),
    cases: 60,
    try_it,
};

const STARTER: &[u8] = include_bytes!("../../../roms/examples/starter/main.bas");
const ART: &[u8] = include_bytes!("../../../roms/examples/starter/art.bas");

const MAP: &str = "MAP level\n  # = twinkle\n  . = NONE\n  #..#\n  ####\nEND MAP\n";
const MOST_ACTIONS: usize = 150;

/// An encoding, the kinds of line end, and how each line ends in turn.
type Dress = [u8; 9];

/// A kind, its modifiers, a choice, and two points.
type Action = [u8; 7];

fn sittings(main: &[u8], count: u64, actions: usize) -> Inputs {
    let length = size_of::<Dress>() + actions * size_of::<Action>();
    let sitting = |rng: &mut Rng| -> Vec<u8> {
        main.iter().copied().chain([0]).chain((0..length).map(|_| rng.random())).collect()
    };
    several(count, sitting)
}

fn pick<T: Copy>(choices: &[T], byte: u8) -> T {
    choices[usize::from(byte) % choices.len()]
}

/// The text as some editor or web page might have left it.
fn dressed(text: &str, [encoding, line_ends, lines @ ..]: Dress) -> Vec<u8> {
    let line_ends = pick(&[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]], line_ends);
    let oddities = ["", "", "", "", "", "", " ' “a” …", "\u{A0}", "\u{200B}", "\t' é ♥"];
    let dress = |(line, &byte)| [line, pick(&oddities, byte), pick(line_ends, byte)].concat();
    let text: String = text.lines().zip(lines.iter().cycle()).map(dress).collect();
    let models: [&[u8]; 5] = [b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"\xE9"];
    text::encode_like(pick(&models, encoding), &text)
}

fn act(bench: &mut Bench, [kind, modifiers, choice, x, y, end_x, end_y]: Action) {
    let tap = |control| [Event::Press(control), Event::Release(control)];
    let tap_one_of = |keys: &[Key]| tap(Control::Key(pick(keys, choice))).to_vec();
    // A little beyond the screen on every side.
    let point = |x: u8, y: u8| Event::Point(i16::from(x) * 8 / 3 - 20, i16::from(y) * 7 / 4 - 20);
    let [down, up] = tap(Control::Mouse(pick(MouseButton::ALL, choice)));
    let mut events = match kind % 12 {
        0 => tap_one_of(&[Key::F2, Key::F2, Key::F3, Key::F4, Key::F6]),
        1 => tap_one_of(&[Key::Enter, Key::Backspace, Key::Escape]),
        2 => vec![point(x, y), Event::Wheel((choice as i8 % 9).into())],
        3 => vec![point(x, y), down, up],
        4 => vec![point(x, y), down, point(end_x, end_y), up],
        5 => vec![Event::Character(choice)],
        _ => tap_one_of(Key::ALL),
    };
    for (bits, key) in [(0b11, Key::Control), (0b1100, Key::Shift)] {
        if modifiers & bits == bits {
            let [down, up] = tap(Control::Key(key));
            events = [vec![down], events, vec![up]].concat();
        }
    }
    bench.step(events);
    if modifiers >= 0xE8 {
        bench.wait(11).studio.picture();
    }
}

/// Gives the number of steps that there were.
fn travel_to_the_end(bench: &mut Bench, chord: &str, most: usize) -> usize {
    let moves = |_: &usize| bench.studio.revision() != bench.press(chord).studio.revision();
    (0..most).take_while(moves).count()
}

fn try_it(bytes: &[u8]) {
    let Some(end) = memchr::memchr(0, bytes) else { return };
    let Some((&dress, actions)) = bytes[end + 1..].split_first_chunk() else { return };
    let main = text::decode(if end == 0 { STARTER } else { &bytes[..end] });
    let files = [(MAIN, main), ("art.bas", text::decode(ART) + MAP)];
    let original =
        Files::from(files.map(|(name, text)| (name.into(), dressed(&text, dress).into())));
    let mut bench = Bench::open(original.clone(), None);
    for &action in actions.as_chunks().0.iter().take(MOST_ACTIONS) {
        act(&mut bench, action);
    }
    let edited = bench.press("f2").wait(15).files();
    if !bench.has_left {
        assert_eq!(Bench::open(bench.folder.clone(), bench.draft.clone()).files(), edited);
    }
    let steps = travel_to_the_end(&mut bench, "ctrl+z", usize::MAX);
    assert_eq!(bench.files(), original);
    travel_to_the_end(&mut bench, "ctrl+y", steps);
    assert_eq!(bench.files(), edited);
}
