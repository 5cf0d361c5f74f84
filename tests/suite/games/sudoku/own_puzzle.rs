//! Entering a puzzle, and the three verdicts on it.

use rand::RngExt;

use super::player::{Player, SECOND};
use super::referee::{blanks, parse, solutions, text};
use super::{AGAINST_BACKTRACKING, HARDEST};
use crate::support::seeded;

const VERDICTS: [&str; 3] = ["NO SOLUTION", "SOLVED", "MORE THAN ONE"];

#[track_caller]
fn judged(typed: &str, verdict: &str) -> Player {
    let mut player = Player::new(1);
    player.types("2").types(typed);
    assert!(!VERDICTS.iter().any(|verdict| player.sees(verdict)));
    player.types("\r").until(verdict, 2 * SECOND);
    assert_eq!(VERDICTS.iter().filter(|verdict| player.sees(verdict)).count(), 1);
    player
}

#[test]
fn the_hardest_puzzles_are_solved_in_time() {
    for typed in [
        HARDEST,
        AGAINST_BACKTRACKING,
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    ] {
        let answers = solutions(&parse(&typed.replace('.', "0")));
        assert_eq!(answers, [judged(typed, "SOLVED").grid()]);
    }
}

#[test]
fn an_empty_grid_has_more_than_one() {
    assert_eq!(judged("", "MORE THAN ONE").grid(), [0; 81]);
    judged(&".".repeat(81), "MORE THAN ONE");
}

#[test]
fn clashing_clues_are_marked() {
    const PINK: u8 = 11;
    for twin in [8, 20, 72] {
        let mut grid = [0; 81];
        (grid[0], grid[twin], grid[40]) = (7, 7, 7);
        let mut player = judged(&text(&grid), "NO SOLUTION");
        assert_eq!(player.cells_in(PINK), [0, twin]);
        assert_eq!(player.grid(), grid);
    }
}

#[test]
fn a_sparse_grid_with_a_deep_contradiction_is_refuted_in_time() {
    let typed = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    judged(typed, "NO SOLUTION");
    judged("12345678.........9", "NO SOLUTION");
}

#[test]
fn puzzles_with_a_clue_more_or_less_get_the_referees_verdict() {
    let mut random = seeded(5);
    let answer = solutions(&parse(HARDEST))[0];
    for round in 0..12 {
        let mut grid = parse(HARDEST);
        let open = blanks(&grid);
        let cell = open[random.random_range(0..open.len())];
        let count = match round % 3 {
            0 => {
                // The only solution has another digit here.
                grid[cell] = answer[cell] % 9 + 1;
                0
            }
            1 => {
                grid[cell] = answer[cell];
                1
            }
            _ => {
                grid[(0..81).filter(|cell| !open.contains(cell)).nth(round).unwrap()] = 0;
                solutions(&grid).len()
            }
        };
        judged(&text(&grid), VERDICTS[count]);
    }
}

#[test]
fn a_verdict_goes_when_the_grid_changes() {
    let mut player = judged(HARDEST, "SOLVED");
    assert_eq!(player.types("u").grid(), parse(HARDEST));
    assert!(!player.sees("SOLVED"));
    player.types(AGAINST_BACKTRACKING).types("\r").until("SOLVED", 2 * SECOND);
    assert_eq!(solutions(&parse(AGAINST_BACKTRACKING)), [player.grid()]);
}

#[test]
fn typing_forgives_spaces_slips_and_an_82nd_character() {
    let mut player = Player::new(1);
    player.types("2 8 5\x7f|").types(&HARDEST[1..]).types("7").expect("NOT HERE");
    assert_eq!(player.grid(), parse(HARDEST));
    assert_eq!(player.types("c").grid(), [0; 81]);
    assert_eq!(player.types("u").grid(), parse(HARDEST));
}

#[test]
fn only_a_proper_puzzle_can_be_played() {
    assert_eq!(Player::trying(HARDEST).expect("60 TO GO").grid(), parse(HARDEST));
    Player::new(1).types("2123t").until("MORE THAN ONE", 2 * SECOND);
}

#[test]
fn a_pad_alone_enters_clues_and_asks_for_the_verdict() {
    let mut player = Player::new(1);
    player.tap("pad1.down pad1.a pad1.a pad1.a pad1.a pad1.up pad1.left pad1.a");
    assert_eq!(player.grid()[..3], [5, 1, 0]);
    player.tap("pad1.y").until("MORE THAN ONE", 2 * SECOND);
}

#[test]
fn each_row_may_end_with_enter() {
    let mut player = Player::new(1);
    player.types("2");
    for row in 0..8 {
        player.types(&HARDEST[9 * row..][..9]).types("\r").until("MORE THAN ONE", 2 * SECOND);
    }
    assert_eq!(player.types(&HARDEST[72..]).grid(), parse(HARDEST));
    player.types("\r").until("SOLVED", 2 * SECOND);
}

#[test]
fn a_draft_outlasts_the_menu_and_the_console_and_gives_way_to_typing() {
    let mut player = Player::new(1);
    let draft = player.types("2").types(&HARDEST[..40]).grid();
    assert_eq!(player.types("m2").wait(1).grid(), draft);
    let mut player = player.restarted();
    assert_eq!(player.types("2").wait(1).grid(), draft);

    assert_eq!(player.clone().tap("right 1").grid()[..12], [8, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3]);
    assert_eq!(player.clone().types("5u").grid(), draft);
    assert_eq!(blanks(&player.clone().types("5").grid()).len(), 80);
    assert_eq!(player.types(AGAINST_BACKTRACKING).grid(), parse(AGAINST_BACKTRACKING));
}
