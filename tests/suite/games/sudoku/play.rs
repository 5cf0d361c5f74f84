//! Playing a puzzle: digits, marks, undo, hints and winning, by keys, pad and mouse.

use std::collections::BTreeSet;

use rand::RngExt;

use super::HARDEST;
use super::player::{Player, SECOND};
use super::referee::{blanks, parse, solutions};
use crate::support::seeded;

const YELLOW: u8 = 1;
const CYAN: u8 = 2;
const ORANGE: u8 = 9;
const PINK: u8 = 11;
const GREEN: u8 = 12;

fn hardest() -> Player {
    let mut player = Player::trying(HARDEST);
    player.wait(SECOND);
    player
}

#[test]
fn clues_stay_and_conflicts_are_marked() {
    let mut player = hardest();
    assert_eq!(player.select(0).types("50").grid(), parse(HARDEST));
    player.select(5).types("8").expect("CONFLICT");
    assert_eq!(player.cells_in(PINK), [0, 5]);
    assert!(player.types("0").cells_in(PINK).is_empty());
}

#[test]
fn marks_toggle_give_way_to_digits_and_come_back_with_undo() {
    let mut player = hardest();
    assert_eq!(player.select(1).types("n1242n").marks(1), [1, 4]);
    assert_eq!(player.select(2).types("4").marks(1), [1]);
    assert_eq!(player.types("u").marks(1), [1, 4]);
    assert_eq!(player.grid(), parse(HARDEST));
    assert_eq!(player.types("r").grid()[2], 4);
    assert_eq!(player.types("uuuuuuuf").marks(1), [1, 2, 4, 6]);
    assert_eq!(player.types("r").grid(), parse(HARDEST), "a new move ends what can be redone");
}

#[test]
fn the_answer_can_be_taken_back_but_earns_no_time() {
    let mut player = Player::at_level(1, 1);
    let puzzle = player.grid();
    assert_eq!(solutions(&puzzle), [player.types("aa").grid()]);
    assert!(!player.sees("SOLVED"));
    assert_eq!(player.types("u").grid(), puzzle);
    fill_in(&mut player);
    assert!(!player.expect("SOLVED").types("\r3").expect("Fiendish").sees("YOU"));
}

#[test]
fn the_answer_needs_two_presses_running() {
    let mut player = Player::at_level(1, 1);
    let puzzle = player.grid();
    player.tap("a").expect("GIVE UP?").tap("left").expect("TO GO").tap("a n n");
    player.send("hold a").wait(2 * SECOND).send("release a").wait(1).expect("GIVE UP?");
    assert_eq!(player.grid(), puzzle);
    fill_in(&mut player);
    player.expect("SOLVED").types("\r").expect("YOU");
}

fn fill_in(player: &mut Player) {
    let puzzle = player.grid();
    let answer = solutions(&puzzle)[0];
    for cell in blanks(&puzzle) {
        assert!(!player.sees("SOLVED"));
        player.select(cell).types(&answer[cell].to_string());
    }
}

#[test]
fn winning_stops_the_clock_and_keeps_the_time() {
    let mut player = Player::at_level(1, 1);
    player.wait(10 * SECOND).expect("0:10");
    fill_in(&mut player);
    player.expect("SOLVED").expect("0:12");
    for _ in 0..2 * SECOND {
        assert!(player.wait(1).console.load() < 0.1);
    }
    player.expect("0:12").types("\r").wait(30).types("ada\r");
    let mut player = player.restarted();
    assert!(!player.wait(1).sees("Continue"));
    player.types("3").expect("1 ADA      0:12");
}

/// Takes every hint, checks that each is true, and returns the techniques that they named.
fn follow_hints(player: &mut Player) -> BTreeSet<String> {
    let answer = solutions(&player.grid())[0];
    let mut names = BTreeSet::new();
    for _ in 0..200 {
        let before = player.wait(30).grid();
        if before == answer {
            player.expect("SOLVED");
            return names;
        }
        let screen = player.types("h").screen();
        let name = screen.lines().nth(16).unwrap().rsplit("{?}").nth(1).unwrap().trim();
        names.insert(name.to_string());
        let [target, victims, pattern, blockers] =
            [GREEN, YELLOW, CYAN, ORANGE].map(|ink| player.cells_in(ink));
        if name == "HIDDEN SINGLE" {
            assert!(blockers.iter().all(|&cell| before[cell] == answer[target[0]]));
        } else if name.starts_with("XY") {
            assert!(!blockers.is_empty() && pattern.len() == 2, "a pivot and two wings");
        }
        let after = player.types("h").grid();
        let changed: Vec<_> = (0..81).filter(|&cell| before[cell] != after[cell]).collect();
        assert_eq!(changed, target, "{name}");
        assert!(changed.iter().all(|&cell| after[cell] == answer[cell]), "{name}");
        if changed.is_empty() {
            assert!(!victims.is_empty() || name.starts_with("HIDDEN"), "{name}");
            assert!(pattern.len() > 1, "{name}");
            assert!(blanks(&after).iter().all(|&cell| player.marks(cell).contains(&answer[cell])));
        }
    }
    panic!("the hints go round in circles: {names:?}");
}

#[test]
fn hints_explain_every_step_of_a_fiendish_puzzle() {
    for seed in 1..=3 {
        let names = follow_hints(&mut Player::at_level(4, seed));
        assert!(names.iter().any(|name| name.ends_with("WING") || name.ends_with("FISH")));
        assert!(names.contains("HIDDEN SINGLE") && !names.contains("TRIAL & ERROR"), "{names:?}");
    }
}

#[test]
fn hints_finish_a_puzzle_that_is_beyond_them() {
    assert!(follow_hints(&mut hardest()).contains("TRIAL & ERROR"));
}

#[test]
fn a_single_shows_a_digit_that_blocks_each_other_cell() {
    let unit = |cell: usize| [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3];
    let sees = |a, b| unit(a).iter().zip(unit(b)).any(|(&a, b)| a == b);
    let mut player = Player::at_level(1, 2);
    for _ in 0..20 {
        let grid = player.wait(45).grid();
        let blockers = player.types("h").cells_in(ORANGE);
        for cell in player.cells_in(CYAN).into_iter().filter(|&cell| grid[cell] == 0) {
            assert!(blockers.iter().any(|&blocker| sees(blocker, cell)), "{cell} of {grid:?}");
        }
        player.types("h");
    }
}

#[test]
fn the_cursors_row_and_column_are_shaded() {
    let shaded = hardest().select(13).cells_touched_by(YELLOW);
    assert_eq!(shaded, Vec::from_iter((0..81).filter(|cell| cell / 9 == 1 || cell % 9 == 4)));
}

#[test]
fn a_hint_points_out_a_mistake_first() {
    let mut player = hardest();
    player.select(1).types("2").select(40).types("h").expect("MISTAKE").expect("0:31");
    assert_eq!(player.cells_in(PINK), [1]);
    assert_eq!(player.types("h").grid(), parse(HARDEST));
}

#[test]
fn a_pad_alone_plays() {
    let mut player = Player::new(1);
    player.tap("pad1.a pad1.a").until("TO GO", 3 * SECOND);

    let mut player = hardest();
    player.tap("pad1.left pad1.a pad1.down pad1.a");
    assert_eq!(player.grid()[39], 8);
    assert_eq!(player.tap("pad1.b").grid()[39], 0);
    assert_eq!(player.tap("pad1.l").grid()[39], 8);
    player.tap("pad1.r pad1.x pad1.a pad1.right pad1.a pad1.down pad1.a pad1.b");
    assert_eq!(player.marks(39), [6, 9]);
    player.tap("pad1.y").expect("TRIAL & ERROR");
    player.tap("pad1.a pad1.down pad1.down pad1.down pad1.right pad1.a").expect("GIVE UP?");
    player.tap("pad1.a").expect("THE ANSWER");
    player.tap("pad1.a pad1.down pad1.down pad1.down pad1.down pad1.right pad1.a");
    player.expect("MENU").tap("pad1.up pad1.a").wait(1).expect("New puzzle");
}

#[test]
fn a_keyboard_alone_plays_and_z_is_not_also_a_button() {
    let mut player = hardest();
    assert_eq!(player.tap("up left 2").grid()[30], 2);
    assert_eq!(player.tap("backspace").grid()[30], 0);
    assert_eq!(player.tap("z down enter").grid()[30], 8);
}

#[test]
fn a_mouse_alone_plays() {
    const PRINT: (i32, i32) = (220, 114);
    let mut player = Player::new(1);
    player.click(160, 108).click(160, 100).until("TO GO", 3 * SECOND);
    let puzzle = player.click(PRINT.0, PRINT.1).printout();
    let cell = blanks(&puzzle)[0];
    player.select(cell).send("point 180 100").wait(1).click(244, 70);
    assert_eq!(player.click(PRINT.0, PRINT.1).printout()[cell], 9);
    assert_eq!(player.click(286, 70).click(PRINT.0, PRINT.1).printout(), puzzle);
    player.click(286, 114).click(160, 124).wait(1).expect("Continue");
}

#[test]
fn random_input_causes_no_error() {
    let controls = "1 2 3 4 7 9 0 n e u r h h f a p m s t c tab up down left right enter backspace z x \
                    pad1.a pad1.b pad1.x pad1.y pad1.l pad1.r pad1.down pad1.right mouse.left";
    let controls: Vec<_> = controls.split(' ').collect();
    let mut random = seeded(1);
    let mut player = Player::at_level(1, 1);
    for _ in 0..1500 {
        let (x, y) = (random.random_range(0..320), random.random_range(0..200));
        player.send(&format!("point {x} {y}"));
        player.tap(controls[random.random_range(0..controls.len())]);
    }
}
