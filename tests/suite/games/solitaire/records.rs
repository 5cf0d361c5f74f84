//! Games and records, from one run to the next.

use super::SOLUTION;
use super::player::{Player, listed};
use super::referee::{jumps, typed};
use crate::support::Run;

fn title_after(game: &Player) -> String {
    game.restarted().wait(2).screen()
}

fn with_save(name: &str, text: &str, script: &str) -> String {
    let setup = Run::cartridge("solitaire").file(name, text).args(["--import", name]);
    setup.script(script).finish().ok().screen
}

#[test]
fn a_game_survives_quitting_with_its_undo_and_redo() {
    let mut game = Player::in_mode('1');
    game.keys("d2d4\nf3d3\ne1e3\nu");
    assert!(title_after(&game).contains("Play on: 30 pegs"));
    let mut game = game.restarted();
    assert_eq!(listed(&game.keys("1r")), jumps("d2d4 f3d3 e1e3"));
    assert_eq!(listed(&game.keys("uu")), jumps("d2d4"));
}

#[test]
fn a_random_board_survives_quitting_beside_the_classic_game() {
    let mut game = Player::in_mode('1');
    game.keys("d2d4\nm\n62");
    game.keys(&typed(&game.board().legal()[..1]));
    let board = game.wait(90).board();
    let mut game = game.restarted();
    game.keys("6\n");
    assert!(game.board() == board);
    assert_eq!(listed(&game.keys("m\n1")), jumps("d2d4"));
}

#[test]
fn records_tell_the_centre_from_elsewhere_and_help_from_none() {
    let (mut game, solution) = (Player::in_mode('1'), jumps(SOLUTION));
    game.keys(&(typed(&solution[..30]) + "c4a4\n"));
    assert!(title_after(&game).contains("Your best: 1 peg, off centre"));
    game.keys("u");
    game.hint();
    let mut game = game.restarted();
    assert!(game.keys("1b4d4\n").contains("WITH SOME HELP"));
    assert!(title_after(&game).contains("Your best: 1 peg, centre, with help"));
    assert!(game.keys(&format!("r\n{}", typed(&solution))).contains("A PERFECT GAME!"));
    assert!(title_after(&game).contains("Your best: 1 peg, centre, 18 chains"));
}

#[test]
fn chains_are_counted_against_the_best() {
    let screen = Player::in_mode('1').keys(&typed(&jumps(SOLUTION)[..16]));
    assert!(screen.contains("CHAINS 11") && screen.contains("BEST 18"), "{screen}");
}

#[test]
fn each_format_of_save_opens() {
    assert!(with_save("fewest pegs", "3", "wait 2").contains("Your best: 3 pegs"));
    let record = include_str!("../../../fixtures/solitaire-record-1.txt");
    assert!(with_save("record.Classic", record.trim(), "wait 2").contains("20 chains"));
    let game = include_str!("../../../fixtures/solitaire-game-1.txt");
    assert_eq!(listed(&with_save("game.Classic", game, "tap 1\ntap r")), jumps("d2d4 f3d3"));
}

#[test]
fn a_damaged_game_opens_as_far_as_it_is_legal() {
    let start = "SOLITAIRE1 0 oooooooooooooooo.oooooooooooooooo";
    for (rest, legal) in [("9 D2-D4 D2-D4 F3-D3", "d2d4"), ("1E999 D2-D4", ""), ("2 Z9 -", "")] {
        let screen = with_save("game.Classic", &format!("{start} {rest}"), "tap 1\ntap h");
        assert_eq!(listed(&screen), jumps(legal));
    }
    for junk in ["SOLITAIRE1 0 o.o 0", &format!("{start} 1 D2-D4"), &"o ".repeat(9999)] {
        assert!(!with_save("game.Random", junk, "tap 6\ntap 5\ntap h").contains("Play on"));
    }
}
