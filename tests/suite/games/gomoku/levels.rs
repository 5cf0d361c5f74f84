//! Each level's duties. Every wait for the computer also checks that it answers within 3 seconds.

use std::collections::BTreeSet;

use rand::RngExt;

use super::referee::{Board, POINTS, Side, name, point};
use super::resume;
use super::seat::Seat;
use crate::support::seeded;

/// The other side wins these by a run of fours, if the side to move lets it.
const IN_DANGER: [&str; 3] = [
    "F5 G6 H5 G5 G8 G7 G4 E2 E6 H3 C8 D7 E7 E8 F7 D5 F9",
    "G7 F7 F6 D4 H8 E5 I9 J10 G9 G6 H5 H9 I10 J6 I7 I8 G10 F10 H7",
    "E7 E6 H7 G7 F6 H4 D8 G5 B10 C9 G3 G8 G6 F5 D5 D7 G4 C8 B9 C10 C7 H5 E5",
];

/// A long run of fours wins this for the side to move.
const WON_BY_FOURS: &str = "E6 E5 F6 C6 H6 G6 G5 F4 H4 E7 C7 I3 H3 H5 E8 F7 I4 G4 I7 F3 I6 E4 D5 \
                            C4 D4 H7 I8 I5 D7 D6 F5 E2 D1";

/// The side to move wins these, but not by fours alone.
const WON_BY_THREES: [&str; 2] = ["E7 F6 E5 E6 C6 G6 H6 F7 F4", "F7 E6 G6 E8 E7 C7 G7 H7 G9 G5"];

/// Positions of some kind, from careless games all over the board.
fn positions(wanted: impl Fn(&Board) -> bool) -> impl Iterator<Item = Board> {
    let mut random = seeded(5);
    let games = std::iter::repeat_with(move || {
        let mut board = Board::parse("");
        while !board.is_over() && !wanted(&board) {
            let point = random.random_range(0..POINTS);
            if board.is_free(point) {
                board = board.after(point);
            }
        }
        board
    });
    games.filter(|board| !board.is_over()).take(8)
}

fn fives(board: &Board, side: Side) -> usize {
    board.gaps(side, 4).len()
}

fn wins_by_fours(board: &Board, depth: usize) -> bool {
    let side = board.turn();
    fives(board, side) > 0
        || depth > 0
            && board.gaps(side, 3).into_iter().any(|four| {
                let board = board.after(four);
                let wins = board.gaps(side, 4);
                fives(&board, side.other()) == 0
                    && (wins.len() > 1 || wins_by_fours(&board.after(wins[0]), depth - 1))
            })
}

/// Proves a win by playing every defence to each of the computer's threats, and undoing it.
fn assert_forced_win(seat: &mut Seat, board: &Board) {
    let computer = board.turn().other();
    let wins = board.gaps(computer, 4);
    if board.winner() == Some(computer) {
        return;
    }
    assert_eq!(fives(board, board.turn()), 0, "{board:?}");
    let defences = if wins.is_empty() {
        let threats = board.open_fours(computer);
        assert!(!threats.is_empty(), "not a threat: {board:?}");
        let mut defences = board.gaps(computer, 3);
        defences.retain(|&point| board.after(point).open_fours(computer).is_empty());
        defences.extend(board.gaps(board.turn(), 3));
        if defences.is_empty() { vec![threats[0]] } else { defences }
    } else {
        vec![wins[0]]
    };
    for defence in defences {
        let reply = seat.play(defence);
        assert_forced_win(seat, &reply);
        seat.say("tap u");
    }
}

#[test]
fn every_level_takes_a_win_in_one() {
    let both_have_fours = Board::parse("A1 K11 A2 J11 A3 I11 A4 H11");
    for board in positions(|board| fives(board, board.turn()) > 0).chain([both_have_fours]) {
        for level in 1..=4 {
            assert_eq!(resume(level, &board).board().winner(), Some(board.turn()), "{board:?}");
        }
    }
}

#[test]
fn levels_from_2_block_a_four() {
    let threatened = |b: &Board| fives(b, b.turn()) == 0 && fives(b, b.turn().other()) == 1;
    for board in positions(threatened) {
        for level in 2..=4 {
            assert_eq!(fives(&resume(level, &board).board(), board.turn().other()), 0, "{board:?}");
        }
    }
}

#[test]
fn levels_from_2_block_an_open_three() {
    let threes = ["F6 A1 G6 K1 H6", "C3 K1 D4 K11 F6", "B11 F6 C11 A1 D11", "K4 F6 K6 A1 K7"];
    for board in threes.map(Board::parse) {
        assert!(!board.open_fours(Side::Black).is_empty());
        for level in 2..=4 {
            assert_eq!(resume(level, &board).board().open_fours(Side::Black), [0; 0], "{board:?}");
        }
    }
}

#[test]
fn level_4_wins_by_fours() {
    let board = Board::parse(WON_BY_FOURS);
    assert!(wins_by_fours(&board, 9) && !wins_by_fours(&board, 3));
    let mut seat = resume(4, &board);
    let reply = seat.board();
    assert_forced_win(&mut seat, &reply);
}

#[test]
fn level_4_wins_by_threes_against_every_defence() {
    for board in WON_BY_THREES.map(Board::parse) {
        assert!(!wins_by_fours(&board, 9));
        let mut seat = resume(4, &board);
        let reply = seat.board();
        assert_forced_win(&mut seat, &reply);
    }
}

#[test]
fn level_4_heads_off_a_win_by_fours() {
    for board in IN_DANGER.map(Board::parse) {
        assert_eq!(board.open_fours(board.turn().other()), [0; 0]);
        assert!(wins_by_fours(&board.after(point("K1")), 6));
        assert!(!wins_by_fours(&resume(4, &board).board(), 6), "{board:?}");
    }
}

#[test]
fn level_4_varies_its_openings() {
    let (mut first_moves, mut replies) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..8 {
        first_moves.insert(name(Seat::against(4, Side::Black, seed).board().moves[0]));
        replies.insert(name(Seat::against(4, Side::White, seed).play(point("F6")).moves[1]));
    }
    assert!(first_moves.len() >= 4 && replies.len() >= 4, "{first_moves:?} {replies:?}");
}

#[test]
fn level_4_beats_a_pattern_scorer_and_keeps_to_time() {
    let mut random = seeded(1);
    let mut seat = Seat::against(4, Side::Black, 1);
    let mut board = seat.board();
    while !board.is_over() {
        board = seat.play(board.pattern_move(&mut random));
    }
    assert_eq!(board.winner(), Some(Side::Black));
    assert!(seat.slowest <= 160, "{} frames", seat.slowest);
}

#[test]
fn level_4_keeps_to_time_when_there_are_many_fours_to_delay_with() {
    let board = Board::parse("G7 F7 G6 G5 F6 E6 E5 H8 F5 D5 G8 D4 H7 E4 F4");
    assert!(resume(4, &board).slowest <= 160);
}
