//! Plays Gomoku's levels against one another and against a one-move pattern scorer, through the
//! real cartridge and typed moves. It fails if a level falls short of its target.
//!
//! `cargo bench --bench gomoku -- [GAMES] [MATCH...]`, where a match is `2-1`, `3-2`, `4-3` or
//! `4-patterns`.

#[path = "../tests/suite/games/gomoku/referee.rs"]
mod referee;
#[path = "../tests/suite/games/gomoku/seat.rs"]
mod seat;

use std::process::ExitCode;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use referee::Side;
use seat::Seat;

const GAMES: u64 = 40;

/// A level, the level that it plays (or none, for the pattern scorer), and the percentage it needs.
const MATCHES: [(u8, Option<u8>, u64); 4] =
    [(2, Some(1), 70), (3, Some(2), 70), (4, Some(3), 70), (4, None, 90)];

#[derive(Default)]
struct Tally {
    won_as_black: u64,
    won_as_white: u64,
    drawn: u64,
    slowest: u32,
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let games = arguments.iter().find_map(|word| word.parse().ok()).unwrap_or(GAMES).max(1);
    let chosen: Vec<_> = arguments.iter().filter(|word| word.find('-') == Some(1)).collect();
    let mut status = ExitCode::SUCCESS;
    for (level, rival, target) in MATCHES {
        let title = format!("{level}-{}", rival.map_or("patterns".into(), |n| n.to_string()));
        if !chosen.is_empty() && !chosen.contains(&&title) {
            continue;
        }
        let mut tally = Tally::default();
        for game in 0..games {
            play(level, rival, game, &mut tally);
        }
        let Tally { won_as_black, won_as_white, drawn, slowest } = tally;
        let won = won_as_black + won_as_white;
        let score = (100 * won + 50 * drawn) as f64 / games as f64;
        println!(
            "{title}: {score:.1}% (needs {target}%); won {won_as_black} as black and \
             {won_as_white} as white, drew {drawn}, lost {}; slowest answer {:.2} s",
            games - won - drawn,
            f64::from(slowest) / 60.0
        );
        if score < target as f64 {
            status = ExitCode::FAILURE;
        }
    }
    status
}

/// Plays one game. A rival level has a console of its own, and each move is typed into the other.
fn play(level: u8, rival: Option<u8>, game: u64, tally: &mut Tally) {
    let side = if game.is_multiple_of(2) { Side::Black } else { Side::White };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(game);
    let mut seat = Seat::against(level, side, game);
    let mut rival = rival.map(|level| Seat::against(level, side.other(), 1000 + game));
    let mut board = seat.board();
    while !board.is_over() {
        let reply = match (&mut rival, board.moves.last()) {
            (Some(rival), Some(&last)) => rival.play(last).moves[board.moves.len()],
            (Some(rival), None) => rival.board().moves[0],
            (None, _) => board.pattern_move(&mut random),
        };
        board = seat.play(reply);
    }
    let result = board.winner().map_or("a draw".into(), |winner| format!("{winner:?} won"));
    eprintln!("  level {level} had {side:?}: {result} in {} moves", board.moves.len());
    match board.winner() {
        None => tally.drawn += 1,
        Some(winner) if winner != side => {}
        Some(Side::Black) => tally.won_as_black += 1,
        Some(Side::White) => tally.won_as_white += 1,
    }
    tally.slowest = tally.slowest.max(seat.slowest);
}
