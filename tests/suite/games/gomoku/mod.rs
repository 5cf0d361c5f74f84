//! Gomoku, played from outside and judged by a referee of our own.

mod advice;
mod controls;
mod levels;
mod records;
mod referee;
mod rules;
mod saves;
mod seat;

use crate::support::Sandbox;
use referee::{Board, SIZE, name};
use seat::Seat;

/// The pixel at the middle of a point.
fn pixel(point: usize) -> (usize, usize) {
    (29 + 16 * (point % SIZE), 21 + 16 * (point / SIZE))
}

/// Script that clicks on a pixel, in two frames.
fn click((x, y): (usize, usize)) -> String {
    format!("point {x} {y}\nhold mouse.left\nwait 1\nrelease mouse.left\nwait 1\n")
}

/// Script that types moves such as `"f6 g7"`.
fn typing(moves: &str) -> String {
    moves.split(' ').map(|name| format!("type \"{name}\"\ntap enter\n")).collect()
}

fn two_players() -> Seat {
    let mut seat = Seat::new(1, &[]);
    seat.say("tap 1");
    seat
}

/// The title screen, with that text as the saved game.
fn with_save(save: impl AsRef<[u8]>) -> Seat {
    let sandbox = Sandbox::new();
    sandbox.write("game", save);
    let mut seat = Seat::new(1, &["--import".as_ref(), sandbox.path("game").as_ref()]);
    seat.say("wait 1");
    seat
}

/// Has a level move in a position.
fn resume(level: u8, board: &Board) -> Seat {
    let moves: Vec<_> = board.moves.iter().map(|&point| name(point)).collect();
    let side = 1 + moves.len() % 2;
    let mut seat = with_save(format!("GOMOKU1 {level} {side} {}", moves.join(" ")));
    seat.press_and_wait("3");
    seat
}

impl Seat {
    /// The moves, as `P` prints them.
    fn moves(&mut self) -> String {
        self.say("tap p\ntap backspace").trim_end().into()
    }

    /// Which of the game's phrases are on the screen.
    fn phrases(&mut self) -> Vec<&'static str> {
        let screen = self.say("screen");
        let phrases = ["YOUR MOVE", "THINKING", "ILLEGAL", "BLACK WINS", "WHITE WINS", "DRAW"];
        phrases.into_iter().filter(|phrase| screen.contains(phrase)).collect()
    }
}
