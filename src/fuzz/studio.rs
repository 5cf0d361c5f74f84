//! Works the studio at random, over files in every encoding. Nothing may panic, and whatever was
//! done must undo to the same bytes, redo to the same bytes, and come back from its draft.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::mangle::{corrupted, mangled};
use super::{Rng, fuzz};
use crate::cartridge::archive::Files;
use crate::cartridge::seal::Format;
use crate::cartridge::{MAIN, text};
use crate::machine::input::{Control, Event, Key, MouseButton};
use crate::play::studio::testing::Bench;

const STARTER: &[u8] = include_bytes!("../../roms/examples/starter/main.bas");
const ART: &[u8] = include_bytes!("../../roms/examples/starter/art.bas");
const DRAFT: &[u8] = include_bytes!("../../tests/fixtures/draft-1.unsaved");

const MAP: &str = "MAP level\n  # = twinkle\n  . = NONE\n  #..#\n  ####\nEND MAP\n";
const ACTIONS: usize = 150;

/// The text as some editor or web page might have left it.
fn dressed(text: &str, rng: &mut Rng) -> Vec<u8> {
    let line_ends = *[&["\n"][..], &["\r\n"], &["\r"], &["\n", "\r\n", "\r"]].choose(rng).unwrap();
    let oddities = ["", "", "", "", "", "", " ' “a” …", "\u{A0}", "\u{200B}", "\t' é ♥"];
    let dress =
        |line| format!("{line}{}{}", oddities.choose(rng).unwrap(), line_ends.choose(rng).unwrap());
    let text: String = text.lines().map(dress).collect();
    let models: [&[u8]; 5] = [b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF", b"\xE9"];
    text::encode_like(models.choose(rng).unwrap(), &text)
}

fn act(bench: &mut Bench, rng: &mut Rng) {
    let tap = |control| [Event::Press(control), Event::Release(control)];
    let point =
        |rng: &mut Rng| Event::Point(rng.random_range(-20..660), rng.random_range(-20..420));
    let mut events = match rng.random_range(0..12) {
        0 => tap(Control::Key(*[Key::F2, Key::F2, Key::F3, Key::F4, Key::F6].choose(rng).unwrap()))
            .into(),
        1 => tap(Control::Key(*[Key::Enter, Key::Backspace, Key::Escape].choose(rng).unwrap()))
            .into(),
        2 => vec![point(rng), Event::Wheel(rng.random_range(-9..9))],
        3 | 4 => {
            let [down, up] = tap(Control::Mouse(*MouseButton::ALL.choose(rng).unwrap()));
            let end = rng.random_bool(0.5).then(|| point(rng));
            [point(rng), down].into_iter().chain(end).chain([up]).collect()
        }
        5 => vec![Event::Character(rng.random())],
        _ => tap(Control::Key(*Key::ALL.choose(rng).unwrap())).into(),
    };
    for modifier in [Key::Control, Key::Shift].map(Control::Key) {
        if rng.random_bool(0.25) {
            events =
                [vec![Event::Press(modifier)], events, vec![Event::Release(modifier)]].concat();
        }
    }
    bench.step(events);
    if rng.random_bool(0.1) {
        bench.wait(11).studio.picture();
    }
}

/// Gives the number of steps that there were.
fn travel_to_the_end(bench: &mut Bench, chord: &str, most: usize) -> usize {
    let moves = |_: &usize| bench.studio.revision() != bench.press(chord).studio.revision();
    (0..most).take_while(moves).count()
}

#[test]
fn any_run_of_edits_is_undone_to_the_same_bytes() {
    let make = |rng: &mut Rng| {
        let main =
            if rng.random_bool(0.3) { mangled(&[STARTER.into()], rng) } else { STARTER.into() };
        dressed(&text::decode(&main).replace('\0', ""), rng)
    };
    fuzz("studio", 24, make, |main| {
        let rng = &mut Rng::seed_from_u64(crc32fast::hash(main).into());
        let art = dressed(&(text::decode(ART) + MAP), rng);
        let original = Files::from([(MAIN.into(), main.into()), ("art.bas".into(), art.into())]);
        let mut bench = Bench::open(original.clone(), None);
        for _ in 0..ACTIONS {
            act(&mut bench, rng);
        }
        let edited = bench.press("f2").wait(15).files();
        if !bench.has_left {
            assert_eq!(Bench::open(bench.folder.clone(), bench.draft.clone()).files(), edited);
        }
        let steps = travel_to_the_end(&mut bench, "ctrl+z", usize::MAX);
        assert_eq!(bench.files(), original);
        travel_to_the_end(&mut bench, "ctrl+y", steps);
        assert_eq!(bench.files(), edited);
    });
}

#[test]
fn drafts() {
    let format = Format { kind: "draft", version: 1 };
    let fields = [format.unseal(DRAFT).unwrap().to_vec()];
    let folder = Files::from([(MAIN.into(), b"PRINT 1\nPRINT 3\n"[..].into())]);
    fuzz(
        "drafts",
        300,
        |rng| format.seal(&corrupted(&fields, rng)),
        |draft| {
            Bench::open(folder.clone(), Some(draft.into())).wait(1).press("enter ctrl+z");
        },
    );
}
