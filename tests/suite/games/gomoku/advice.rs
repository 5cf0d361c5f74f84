//! Hints, warnings and puzzles.

use super::referee::{Side, point};
use super::seat::Seat;
use super::{two_players, typing};

const PUZZLES: usize = 27;

fn hint(seat: &mut Seat) -> usize {
    let screen = seat.say("tap pad1.y\nuntil \"Hint: \" 180\nscreen");
    let (_, rest) = screen.split_once("Hint: ").unwrap();
    point(rest.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap())
}

#[test]
fn a_hint_stops_a_four_and_enter_plays_it() {
    let mut seat = two_players();
    seat.say(&typing("a1 k1 a2 k3 a3 k5 a4"));
    seat.say("tap h\nuntil \"Hint: A5\" 180\nexpect \"stops five\"\ntap enter");
    assert!(seat.moves().ends_with("A4 A5"));
}

#[test]
fn h_is_a_column_however_slowly_it_is_typed() {
    let mut seat = two_players();
    seat.say(&format!("tap h\nwait 300\n{}", typing("3 h4")));
    assert_eq!(seat.moves(), "H3 H4");
}

#[test]
fn threats_are_announced_unless_warnings_are_off() {
    let mut seat = two_players();
    let mut warned = |script: &str| seat.say(&format!("{script}\nscreen")).contains("Mind the");
    assert!(!warned(&typing("e6 a1 f6")));
    assert!(warned(&typing("a3 g6")));
    assert!(!warned("tap t\ntap up"));
    assert!(warned("tap pad1.x\ntap up"));
    assert!(!warned(&typing("h6")));
}

#[test]
fn every_puzzle_is_won_in_its_number_of_moves() {
    let mut seat = Seat::new(1, &[]);
    seat.say("tap 4\ntap enter");
    for number in 1..=PUZZLES {
        let screen = seat.say(&format!("expect \"Puzzle {number}\"\nscreen"));
        let allowed = screen.split_once("Win in ").unwrap().1[..1].parse().unwrap();
        let (mut board, mut used) = (seat.board(), 0);
        while !board.is_over() {
            let point = hint(&mut seat);
            used += u32::from(!board.gaps(Side::White, 4).contains(&point));
            board = seat.play(point);
        }
        assert_eq!((board.winner(), used), (Some(Side::Black), allowed), "puzzle {number}");
        seat.say("wait 70\ntap pad1.a");
    }
    seat.say(&format!("tap tab\ntap 6\nexpect \"{PUZZLES} of {PUZZLES}\""));
}

#[test]
fn a_puzzle_ends_when_its_moves_run_out() {
    let mut seat = Seat::new(1, &[]);
    seat.say("tap 4\ntap enter");
    let start = seat.moves();
    seat.play(point("A11"));
    seat.say(&(typing("k11") + "until \"OUT OF MOVES\" 180\ntype \"uuuu\""));
    assert_eq!(seat.moves(), start);
}
