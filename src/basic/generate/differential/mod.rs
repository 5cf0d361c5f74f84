//! Runs generated programs with the optimiser on, off, and traced: nothing observable may differ.
//!
//! It is here and not among the outside tests because no user can turn the optimiser off.

mod author;
mod collections;

use crate::basic::vm;
use crate::{Cartridge, Console, Input, Options, State};

const PROGRAMS: u64 = 120;
const MOST_FRAMES: usize = 3;

/// What each frame printed and spent, and how the run ended.
fn observe(cartridge: &Cartridge, code: vm::Options) -> (Vec<(String, f64)>, State, String) {
    let mut console = Console::with_code(cartridge, Options::default(), code)
        .unwrap_or_else(|report| panic!("{report}"));
    let mut frames = Vec::new();
    while console.state() == State::Running && frames.len() < MOST_FRAMES {
        let printed = console.step(&Input::default()).printed;
        frames.push((printed, console.load()));
        // A snapshot must go on as the original would.
        console = console.clone();
    }
    (frames, console.state(), console.error().map_or(String::new(), |report| report.to_string()))
}

#[test]
fn the_optimiser_changes_nothing_observable() {
    let programs = std::env::var("CPC16_PROGRAMS").map_or(PROGRAMS, |count| count.parse().unwrap());
    let (mut failed, mut outlasted_a_frame) = (0, 0);
    for seed in 0..programs {
        let source = author::program(seed);
        let cartridge = Cartridge::from_text(&source).unwrap();
        let plain = observe(&cartridge, vm::Options { optimise: false, trace: false });
        for (optimise, trace) in [(true, false), (seed % 4 < 2, true)] {
            assert_eq!(
                observe(&cartridge, vm::Options { optimise, trace }),
                plain,
                "seed {seed}:\n{source}"
            );
        }
        assert!(!plain.2.contains("console itself"), "seed {seed}:\n{source}");
        failed += u64::from(plain.1 == State::Error);
        outlasted_a_frame += u64::from(plain.0.len() > 1);
    }
    assert!(
        failed > programs / 10 && outlasted_a_frame > programs / 10,
        "{failed}, {outlasted_a_frame}"
    );
}
