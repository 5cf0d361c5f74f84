//! New puzzles are unique, truly graded, on time and different from one another.

use std::collections::HashSet;

use super::player::{Player, SECOND};
use super::referee::{blanks, grade, rectangles, solutions, text};

fn check_25_puzzles(level: u8) {
    let (mut patterns, mut shapes) = (HashSet::new(), HashSet::new());
    for seed in 0..25 {
        let puzzle = Player::at_level(level, 100 * u64::from(level) + seed).grid();
        let answers = solutions(&puzzle);
        assert_eq!(answers.len(), 1, "{}", text(&puzzle));
        assert_eq!(grade(&puzzle), Some(level), "{}", text(&puzzle));
        patterns.insert(blanks(&puzzle));
        shapes.insert(rectangles(&answers[0]));
    }
    assert_eq!(patterns.len(), 25);
    assert!(shapes.len() > 5, "these may be a few grids in disguise: {shapes:?}");
}

#[test]
fn gentle_puzzles_need_only_box_singles() {
    check_25_puzzles(1);
}

#[test]
fn steady_puzzles_need_other_singles() {
    check_25_puzzles(2);
}

#[test]
fn tricky_puzzles_need_locked_candidates_pairs_or_triples() {
    check_25_puzzles(3);
}

#[test]
fn fiendish_puzzles_need_more_than_quads() {
    check_25_puzzles(4);
}

#[test]
fn thinking_shows_and_can_be_stopped_without_losing_the_saved_game() {
    let mut player = Player::at_level(1, 1);
    let puzzle = player.grid();
    player.types("m14").expect("THINKING");
    for control in ["x", "pad2.b", "mouse.left"] {
        let mut player = player.clone();
        player.tap(control).until("Continue", 8).types("4").until("TO GO", SECOND);
        assert_eq!(player.grid(), puzzle);
    }
}

#[test]
fn a_key_typed_while_it_thinks_waits_its_turn() {
    let mut player = Player::new(1);
    player.types("14").expect("THINKING").types("p").until("TO GO", 10 * SECOND).wait(1);
    assert_eq!(player.printout(), player.grid());
}
