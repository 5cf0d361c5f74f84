//! Hints are right, come within three seconds, and find the jump that lost a game.

use std::collections::HashSet;

use rand::seq::IndexedRandom;

use super::SOLUTION;
use super::player::{Player, hinted, listed, word_after};
use super::referee::{Board, jumps, typed};
use crate::support::seeded;

/// Ten jumps that leave one of the longest searches for a win.
const HARD: &str = "b4d4 c6c4 a5c5 c4c6 c7c5 c2c4 a3c3 d3b3 f3d3 e5e3";

#[test]
fn following_the_hints_wins_but_is_no_perfect_game() {
    let mut game = Player::in_mode('1');
    assert!(Board::after(&game.follow_hints()) == Board::WON);
    game.expect("WITH SOME HELP").expect_no("PERFECT");
}

#[test]
fn hints_agree_with_a_full_search() {
    let mut random = seeded(2);
    let (mut dead, mut verdicts) = (HashSet::new(), HashSet::new());
    for round in 0..16 {
        let mut played = jumps(SOLUTION)[..12 + round % 8].to_vec();
        for _ in 0..3 {
            played.extend(Board::after(&played).legal().choose(&mut random));
        }
        let (board, mut game) = (Board::after(&played), Player::in_mode('1'));
        game.keys(&typed(&played));
        let screen = game.hint();
        let can_win = board.can_win(&mut dead);
        assert_eq!(screen.contains("can no longer be won"), !can_win, "{screen}");
        if can_win {
            assert!(board.play(hinted(&screen).unwrap()).unwrap().can_win(&mut dead));
        } else {
            let lost_at: usize =
                word_after(&screen, "at jump ").unwrap().trim_end_matches('.').parse().unwrap();
            assert!(!Board::after(&played[..lost_at]).can_win(&mut dead));
            assert!(Board::after(&played[..lost_at - 1]).can_win(&mut dead));
        }
        verdicts.insert(can_win);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn early_in_a_game_a_hint_leads_to_a_win_from_wherever_it_goes_back_to() {
    let mut random = seeded(4);
    for length in [5, 8, 10] {
        let mut played = Vec::new();
        for _ in 0..length {
            played.extend(Board::after(&played).legal().choose(&mut random));
        }
        let mut game = Player::in_mode('1');
        game.keys(&typed(&played));
        if game.hint().contains("no longer be won") {
            played = listed(&game.pad("a"));
        }
        played.extend(game.follow_hints());
        assert!(Board::after(&played) == Board::WON);
    }
}

#[test]
fn a_lost_game_offers_to_go_back_by_key_pad_or_click() {
    let mut game = Player::in_mode('1');
    game.keys(&typed(&jumps(super::DEAD_END)));
    assert!(game.hint().contains("Lost at jump 6."));
    for accept in ["hold pad1.a", "point 160 195, hold mouse.left"] {
        assert_eq!(listed(&game.clone().touch(accept)), jumps(super::DEAD_END)[..5]);
    }
    assert_eq!(listed(&game.wait(60).keys("\n")).len(), 5);
    assert!(hinted(&game.hint()).is_some());
}

#[test]
fn a_long_search_is_in_time_and_can_be_cancelled() {
    let mut game = Player::in_mode('1');
    game.keys(&typed(&jumps(HARD)));
    assert!(hinted(&game.clone().hint()).is_some());
    game.keys("h");
    assert!(game.wait(20).sees("Thinking"));
    assert!(game.clone().pad("b").contains("Hint cancelled"));
    let next = Board::after(&jumps(HARD)).legal()[0];
    assert_eq!(listed(&game.keys(&typed(&[next]))).last(), Some(&next));
}
