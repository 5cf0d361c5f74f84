//! Input scripts and recordings, read and then obeyed by a session.

use super::Target;
use crate::cartridge::text;
use crate::fuzz::{Inputs, samples};
use crate::play::Session;
use crate::play::script::Script;
use crate::play::session::{SessionOptions, play_here};
use crate::{Cartridge, Input, Saves};

pub const TARGET: Target = Target { samples: scripts, generated: Vec::new, cases: 1000, try_it };

const FRAMES: usize = 40;

/// For a script that brings no cartridge.
const GAME: &str = "DO : PRINT INKEY$; : FRAME : LOOP";

fn scripts() -> Inputs {
    let keys = samples::files(&["tests/conformance"], ".keys");
    [keys, samples::files(&["tests/fixtures", "roms"], ".txt")].concat()
}

fn try_it(bytes: &[u8]) {
    match Script::parse("script", &text::decode(bytes)) {
        Ok(script) => obey(script),
        Err(message) => assert!(message.starts_with("script:"), "{message}"),
    }
}

/// Every wait is cut to one frame, and no effect is carried out.
fn obey(script: Script) {
    let options = SessionOptions { script: Some(script), in_window: true, ..Default::default() };
    let mut session = Session::new(options);
    if !session.replay(None) {
        session.insert(Cartridge::from_text(GAME).unwrap(), Saves::default(), 1);
    }
    for _ in 0..FRAMES {
        if session.is_over() || !session.obey_script() {
            break;
        }
        session.step(Input::default(), &mut play_here);
        session.skip_frames();
    }
    session.finish();
    session.picture();
}
