//! Checks and runs a program. Whatever it says must be fit for a terminal.

use crate::cartridge::archive::Archive;
use crate::cartridge::{MAIN, Origin};
use crate::{Console, Input, Options, State, console};

const LONGEST_REPORT: usize = 16_000;

pub fn archive(archive: &Archive, frames: u64) {
    // Counting coverage makes a frame slow, and more inputs find more than more frames do.
    let frames = if cfg!(fuzzing) { frames.div_ceil(4) } else { frames };
    let cartridge = match archive.open(Origin::Memory) {
        Ok(cartridge) => cartridge,
        Err(reason) => return assert!(reason.len() < LONGEST_REPORT, "{reason}"),
    };
    let mut reports = vec![console::check(&cartridge)];
    if let Ok(mut console) = Console::new(&cartridge, Options::default()) {
        while console.state() == State::Running && console.frames() < frames {
            assert!(is_harmless(&console.step(&Input::default()).printed));
        }
        console.machine().live_picture();
        reports.extend(console.error());
    }
    for report in reports.iter().map(ToString::to_string) {
        let is_fit = report.len() < LONGEST_REPORT && is_harmless(&report);
        assert!(is_fit && !report.contains("console itself"), "{report}");
    }
}

pub fn file(bytes: &[u8], frames: u64) {
    archive(&Archive::of_one_file(MAIN, bytes), frames);
}

fn is_harmless(text: &str) -> bool {
    !text.contains(|c: char| c.is_control() && c != '\n')
}
