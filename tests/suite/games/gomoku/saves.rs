//! The game in progress, from one run to the next.

use super::seat::Seat;
use super::{typing, with_save};
use crate::support::Sandbox;

fn start(sandbox: &Sandbox, script: &str) -> Seat {
    let mut seat = Seat::new(1, &["--data-dir".as_ref(), sandbox.path("data").as_ref()]);
    seat.say(script);
    seat
}

fn offers_to_continue(mut seat: Seat) -> bool {
    let title = seat.say("wait 1\nscreen");
    assert!(title.contains("Two players"), "{title}");
    title.contains("Continue")
}

#[test]
fn a_game_survives_quitting_with_its_undo_until_it_ends() {
    let sandbox = Sandbox::new();
    start(&sandbox, &format!("tap 1\n{}", typing("a1 a2 b1 b2 c1 c2 k11")));
    // Starting another game does not replace it before a stone is played.
    start(&sandbox, "tap 2\ntap 1");
    assert_eq!(start(&sandbox, "tap pad1.a\ntap u").moves(), "A1 A2 B1 B2 C1 C2");
    let ending = format!("tap 3\n{}", typing("d1 d2 e1"));
    assert_eq!(start(&sandbox, &ending).phrases(), ["BLACK WINS"]);
    assert!(!offers_to_continue(start(&sandbox, "")));
}

#[test]
fn the_computer_goes_on_thinking_after_a_quit() {
    let sandbox = Sandbox::new();
    assert_eq!(start(&sandbox, "tap 2\ntap 3\ntap enter").phrases(), ["THINKING"]);
    let mut seat = start(&sandbox, "");
    seat.press_and_wait("3");
    assert_eq!(seat.board().moves.len(), 2);
}

#[test]
fn the_first_format_loads_and_a_newer_one_is_refused_by_name() {
    let mut seat = with_save(include_str!("../../../fixtures/gomoku-1.txt"));
    seat.say("tap 3");
    assert_eq!(seat.moves(), "F6 G7 A1 K11");
    assert!(with_save("GOMOKU2 4 2 F6").say("screen").contains("newer format, GOMOKU2"));
}

#[test]
fn junk_is_no_saved_game() {
    let junk = [
        "",
        "GOMOKU1",
        "GOMOKU1 4 2",
        "GOMOKU1 5 2 F6",
        "GOMOKU1 4 0 F6",
        "GOMOKU1 0 1 F6",
        "GOMOKU1 1E99 1 F6",
        "GOMOKU1 4 2 F6 F6",
        "GOMOKU1 4 2 F6 L1",
        "GOMOKU1 0 0 A1 A2 B1 B2 C1 C2 D1 D2 E1",
        &"GOMOKU1 ".repeat(50_000),
    ];
    for save in junk {
        assert!(!offers_to_continue(with_save(save)), "{save:.60}");
    }
    assert!(!offers_to_continue(with_save(Vec::from_iter(0..=255))));
}

#[test]
fn a_new_game_keeps_the_one_that_it_replaces() {
    let sandbox = Sandbox::new();
    for moves in ["a1 a2", "b1 b2 b3", "c1"] {
        start(&sandbox, &format!("tap 1\n{}", typing(moves)));
    }
    assert_eq!(start(&sandbox, "tap 6\nexpect \"move 4\"\ntap 2").moves(), "A1 A2");
    assert_eq!(start(&sandbox, "tap 6\ntap 1").moves(), "C1");
    assert_eq!(start(&sandbox, "tap 3").moves(), "C1");
}

#[test]
fn the_large_board_is_played_to_its_edges_and_saved() {
    let sandbox = Sandbox::new();
    let moves = "o15 h8 n15 m1 m15 h9 l15 h10";
    start(&sandbox, &format!("tap 5\nexpect \"15x15\"\ntap 1\n{}", typing(moves)));
    let mut seat = start(&sandbox, "tap 5\nexpect \"11x11\"\ntap 3");
    assert_eq!(seat.moves(), moves.to_uppercase());
    seat.say(&typing("k15"));
    assert_eq!(seat.phrases(), ["BLACK WINS"]);
}

#[test]
fn the_computer_blocks_at_the_edge_of_the_large_board() {
    for level in 2..=4 {
        let mut seat = with_save(format!("GOMOKU1 {level} 2 LARGE O15 H8 O14 H9 O13 A1 O12"));
        seat.press_and_wait("3");
        assert!(seat.moves().ends_with("O11"));
    }
}
