//! The tally, and the sun for beating a level.

use super::{two_players, typing, with_save};

/// Black wins with E1.
const FOUR: &str = "A1 A3 B1 C3 C1 E3 D1 G3";
/// The sun, as the screen text has it.
const SUN: &str = "{238}";

fn levels_after(save: &str, script: &str) -> String {
    let mut seat = with_save(save);
    seat.say(&format!("tap 3\n{script}\n{}expect \"BLACK WINS\"", typing("e1")));
    seat.say("tap tab\ntap 6\ntap 2\nscreen")
}

#[test]
fn only_a_win_without_help_earns_the_sun() {
    let save = format!("GOMOKU1 4 2 {FOUR}");
    let levels = levels_after(&save, "");
    assert!(levels.contains(SUN) && levels.contains("1-0"), "{levels}");
    for help in ["tap pad1.y\nwait 9", "tap u\ntap r\nwait 70", "tap pad1.y\ntap tab\ntap 6\ntap 3"]
    {
        assert!(!levels_after(&save, help).contains(SUN), "{help}");
    }
}

#[test]
fn taking_over_the_computers_win_earns_nothing() {
    let mut seat = with_save("GOMOKU1 4 1 B1 A3 C1 C3 D1 E3 E1");
    seat.say("tap 3\ntap tab");
    seat.press_and_wait("3");
    let end = if seat.moves().ends_with("A1") { "f1" } else { "a1" };
    seat.say(&(typing(end) + "expect \"BLACK WINS\""));
    let levels = seat.say("tap tab\ntap 6\ntap 2\nscreen");
    assert!(!levels.contains(SUN) && !levels.contains("1-0"), "{levels}");
}

#[test]
fn colours_change_hands_and_each_game_counts_once() {
    let mut seat = two_players();
    let game = typing(&format!("{FOUR} E1").to_lowercase());
    seat.say(&format!("{game}tap u\ntap r\nwait 70\ntap enter"));
    let screen = seat.say("screen");
    let cards = ["Player 2", "Won 0", "Player 1", "Won 1"].map(|text| screen.find(text));
    assert!(cards.is_sorted() && cards[0].is_some(), "{screen}");
    assert_eq!(seat.say(&(game + "screen")).matches("Won 1").count(), 2);
}
