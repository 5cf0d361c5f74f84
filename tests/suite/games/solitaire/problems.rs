//! Every problem is solved, by taking hints and checking each jump against the pegs on the screen.

use std::collections::HashSet;

use super::player::Player;
use super::referee::{Board, jump};

/// Gives the board at the start and at the end.
fn solve(game: &mut Player) -> (Board, Board) {
    let start = game.board();
    let played = game.follow_hints();
    (start, played.iter().fold(start, |board, &jump| board.jumped(jump).expect("a legal jump")))
}

#[test]
fn the_ladder_rises_from_five_pegs_and_each_rung_leads_to_the_next() {
    let mut game = Player::in_mode('4');
    game.pad("a");
    let mut starts = Vec::new();
    for _ in 0..36 {
        let (start, end) = solve(&mut game);
        assert!(end == Board::WON);
        starts.push(start);
        game.wait(50).pad("a");
    }
    assert!(starts.iter().map(|board| board.0.count_ones()).is_sorted());
    assert_eq!(starts[0].0.count_ones(), 5);
    assert_eq!(HashSet::<_>::from_iter(starts).len(), 36);
    game.keys("m\n");
    game.expect("36 of 36 solved");
}

#[test]
fn each_french_problem_ends_on_its_goal() {
    let mut game = Player::in_mode('5');
    game.pad("a");
    for goal in ["d2", "d5", "d3", "d6", "e4", "e7"] {
        let (start, end) = solve(&mut game);
        assert_eq!(start.0.count_ones(), 36);
        assert!(end == Board::of(|hole| hole == jump(&goal.repeat(2)).0), "{goal}");
        game.wait(50).pad("a");
    }
}

#[test]
fn random_boards_differ_and_can_be_won() {
    let mut starts = HashSet::new();
    for (key, pegs) in [("1", 8), ("2", 12), ("3", 16), ("4", 20)] {
        let mut game = Player::in_mode('6');
        game.keys(key);
        for _ in 0..2 {
            let (start, end) = solve(&mut game);
            assert!(end == Board::WON && start.0.count_ones() == pegs && starts.insert(start));
            game.wait(50).pad("a");
        }
    }
}

#[test]
fn the_mouse_alone_solves_a_problem_and_leaves() {
    let mut game = Player::in_mode('?');
    game.click(200, 132).click(160, 56).expect("TACK");
    for (from, to) in game.clone().follow_hints() {
        for (column, row) in [from, to] {
            game.click(24 + 24 * i32::from(column), 24 + 24 * i32::from(row));
        }
    }
    game.wait(50).expect("A PERFECT GAME!").click(160, 195).wait(1).expect("GULL");
    game.click(160, 160).click(160, 124).click(20, 14).wait(1).expect("1 of 36 solved");
}
