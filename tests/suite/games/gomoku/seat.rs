//! A player's seat at the real cartridge, which runs in a headless console behind a pipe.
//! `CPC16_PROGRAM` names another console binary to use. The benchmark shares this file.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use super::referee::{Board, Side, name};

pub const CARTRIDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/roms/gomoku");

/// The computer must answer within three seconds.
const MOST_FRAMES: u32 = 180;

pub struct Seat {
    console: Child,
    output: BufReader<ChildStdout>,
    /// The longest wait for the computer so far, in frames.
    pub slowest: u32,
}

impl Seat {
    /// Sits down at the title screen.
    pub fn new(seed: u64, flags: &[&OsStr]) -> Self {
        let binary =
            std::env::var_os("CPC16_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_cpc16").into());
        let mut command = Command::new(binary);
        command.args(["run", CARTRIDGE, "--headless", "--input", "-", "--seed", &seed.to_string()]);
        command.args(flags).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut console = command.spawn().expect("the console should start");
        Self { output: BufReader::new(console.stdout.take().unwrap()), console, slowest: 0 }
    }

    /// Starts a game against a level that has the given side, and waits for the player's turn.
    pub fn against(level: u8, computer: Side, seed: u64) -> Self {
        let mut seat = Self::new(seed, &[]);
        seat.say(if computer == Side::Black { "tap 2\ntap 5" } else { "tap 2" });
        seat.press_and_wait(&level.to_string());
        seat
    }

    /// Sends lines of script, and returns what was printed while they were obeyed.
    pub fn say(&mut self, script: &str) -> String {
        const MARK: &str = "(obeyed)";
        writeln!(self.console.stdin.as_ref().unwrap(), "{script}\necho \"{MARK}\"").unwrap();
        let mut printed = String::new();
        for line in (&mut self.output).lines().map(Result::unwrap) {
            if line == MARK {
                return printed;
            }
            printed += &(line + "\n");
        }
        panic!("the console stopped during:\n{script}");
    }

    /// The position, as `P` prints it.
    pub fn board(&mut self) -> Board {
        Board::parse(&self.say("tap p\ntap backspace"))
    }

    /// Types a move, and returns the position after any reply.
    pub fn play(&mut self, point: usize) -> Board {
        self.say(&format!("type \"{}\"", name(point).to_lowercase()));
        self.press_and_wait("enter");
        self.board()
    }

    /// Presses a key, and waits for the player's turn or the end of the game.
    pub fn press_and_wait(&mut self, key: &str) {
        const STRIDE: u32 = 4;
        self.say(&format!("hold {key}\nwait {STRIDE}\nrelease {key}"));
        for frames in (2..=MOST_FRAMES / STRIDE).map(|strides| strides * STRIDE) {
            let screen = self.say(&format!("wait {STRIDE}\nscreen"));
            if ["YOUR MOVE", " WINS", "DRAW"].iter().any(|phrase| screen.contains(phrase)) {
                self.slowest = self.slowest.max(frames);
                return;
            }
            assert!(screen.contains("THINKING"), "{screen}");
        }
        panic!("no answer within {MOST_FRAMES} frames");
    }
}

impl Drop for Seat {
    /// Ends the script, and lets the console write its saves.
    fn drop(&mut self) {
        self.console.wait().ok();
    }
}
