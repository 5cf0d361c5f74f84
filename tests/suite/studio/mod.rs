//! `cpc16 edit`, worked by input scripts as a user would work it.

mod art;
mod code;
mod running;
mod storage;

use crate::support::{Conversation, Run, Sandbox};

const FLAGS: &str = "--headless --data-dir data --seed 1";

/// A folder `game` with this main file.
fn game(main: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("game/main.bas", main);
    sandbox
}

/// In a script, ` | ` also ends a line.
fn lines(script: &str) -> String {
    script.replace(" | ", "\n")
}

impl Sandbox {
    #[track_caller]
    fn scripted(&self, command: &str, script: &str) -> Run {
        self.write("script.txt", lines(script));
        self.cpc16(&format!("{command} {FLAGS} --input script.txt")).ok()
    }

    #[track_caller]
    fn edit(&self, script: &str) -> Run {
        self.scripted("edit game", script)
    }

    fn sit_at_studio(&self) -> Conversation {
        self.converse("edit game --data-dir data")
    }

    fn text(&self, path: &str) -> String {
        String::from_utf8(self.read(path)).unwrap()
    }
}

/// The main file after a script and a save.
#[track_caller]
fn edited(main: &str, script: &str) -> String {
    let sandbox = game(main);
    sandbox.edit(&format!("{script} | tap ctrl+s"));
    sandbox.text("game/main.bas")
}
