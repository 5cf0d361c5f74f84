//! The game in progress survives quitting, and a bad save does no harm.

use cpc16::{Cartridge, Console, Input, Options};
use rand::RngExt;

use super::player::{Player, SECOND};
use super::referee::parse;
use super::{AGAINST_BACKTRACKING, HARDEST};
use crate::support::seeded;

/// `HARDEST`, with a 1 written in its second cell.
const SAVE: &str = include_str!("../../../fixtures/sudoku-game-1.txt");

/// Chooses Continue on a console that has this text as its saved game, and as its clock.
fn continued(save: &str) -> Player {
    let program = format!("STORE \"game\", \"{save}\" : STORE \"game.seconds\", \"{save}\"");
    let cartridge = Cartridge::from_text(&program).unwrap();
    let mut console = Console::new(&cartridge, Options::default()).unwrap();
    console.step(&Input::default());
    let mut player = Player::switch_on(1, console.saves().clone());
    player.types("4").wait(20);
    player
}

#[test]
fn digits_marks_clock_and_history_survive_quitting() {
    let mut player = Player::trying(HARDEST);
    player.select(1).types("n46n").select(2).types("2").select(3).types("7u").wait(5 * SECOND);
    let grid = player.expect("0:05").grid();

    let mut player = player.restarted();
    player.types("\r").until("TO GO", SECOND).expect("0:05");
    assert_eq!(player.grid(), grid);
    assert_eq!(player.marks(1), [4, 6]);
    assert_eq!(player.types("r").grid()[3], 7);
    assert_eq!(player.types("uu").grid(), parse(HARDEST));
}

#[test]
fn a_save_of_version_1_loads() {
    let mut player = continued(SAVE.trim());
    assert_eq!(player.grid()[..3], [8, 1, 0]);
    assert_eq!(player.types("u").grid(), parse(HARDEST));
}

#[test]
fn a_newer_or_damaged_save_is_refused_by_name() {
    continued(&SAVE.trim().replace("SUDOKU1", "SUDOKU2")).expect("newer").expect("Continue");
    for save in ["", "junk", &SAVE[..300], &SAVE.trim().replacen("8000", "8800", 1)] {
        assert!(!continued(save).expect("damaged").sees("Continue"));
    }
}

#[test]
fn junk_in_a_save_causes_no_error() {
    let mut random = seeded(1);
    for _ in 0..12 {
        let mut save = SAVE.trim().replace('/', ".FFFFFFFF.0.01FFFFFF/.50ZZZZZZ").into_bytes();
        for _ in 0..6 {
            let at = random.random_range(7..save.len());
            save[at] = b"019AFZ./"[random.random_range(0..8)];
        }
        continued(&String::from_utf8(save).unwrap()).types("hhfruuuuhhhhrra");
    }
}

#[test]
fn a_game_that_a_new_one_replaces_can_be_brought_back() {
    let mut player = Player::trying(HARDEST);
    let begun = player.select(1).types("1").wait(5 * SECOND).grid();
    player.types("m1").wait(2).expect("will wait under Earlier game");
    // A puzzle with no move in it is not worth keeping, so these push nothing else out.
    for keys in ["1", "m11", &format!("m2{AGAINST_BACKTRACKING}t")] {
        player.types(keys).until("TO GO", 3 * SECOND);
    }
    let mut player = player.restarted();
    assert_eq!(player.types("5").until("TO GO", SECOND).expect("0:05").grid(), begun);
    assert_eq!(player.types("m5").until("TO GO", SECOND).grid(), parse(AGAINST_BACKTRACKING));
}

#[test]
fn trying_a_third_puzzle_asks_before_the_earlier_game_is_lost() {
    let mut player = Player::trying(HARDEST);
    player.select(1).types("1m11").until("TO GO", 3 * SECOND).types("hh").wait(SECOND);
    player.types(&format!("m2{AGAINST_BACKTRACKING}t")).until("SURE?", 3 * SECOND);
    player.types("t").until("TO GO", 3 * SECOND);
}
