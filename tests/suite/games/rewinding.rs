//! A rewind takes a game's variables back but not its saves, and must cost no record.

use std::fs;

use crate::support::{Run, repository};

/// Outlasts the span of a rewind, which must not reach the frame in which the saves are first read.
const IDLE: &str = "wait 2400";
/// Long enough to go back into that wait, from any of these scripts.
const REWIND: &str = "hold f8, wait 900, release f8, wait 5";

/// Goes back a second or two.
const GLANCE_BACK: &str = "hold f8, wait 50, release f8, wait 5";

/// The script's lines are parted by commas.
fn script(lines: &str) -> String {
    format!("{IDLE}, {lines}").replace("REWIND", REWIND).replace(", ", "\n")
}

#[track_caller]
fn play(game: &str, lines: &str) -> String {
    Run::cartridge(repository("roms").join(game)).script(&script(lines)).finish().ok().screen
}

#[test]
fn a_table_takes_scores_and_initials_from_both_sides_of_a_rewind() {
    let source = r#"DEFINT a-z
        INCLUDE "lib/scores.bas"
        DIM c AS Controls, s AS Scores
        load_scores s, "game"
        DO
          read_controls c
          IF typed_digit(c) > 0 THEN add_score s, typed_digit(c) ELSE edit_initials s, c
          IF c.enter THEN draw_scores s, 1, 1, white, white, blue
          FRAME
        LOOP"#;
    let table = |lines: &str| {
        let screen = Run::source(source).script(&script(lines)).finish().ok().screen;
        screen.split_whitespace().take(9).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(table("tap 7, REWIND, tap 5, tap enter"), "1 YOU 7 2 YOU 5 3 --- -");
    // Back to the initials of the second 5, which has since been pushed down.
    let lines = "tap 5, tap 5, wait 900, tap 7, hold f8, wait 30, release f8, wait 5, \
        type \"ada\", tap enter";
    assert_eq!(table(lines), "1 YOU 7 2 YOU 5 3 ADA 5");
}

#[test]
fn evasion_keeps_its_endless_scores() {
    let screen = play(
        "evasion",
        "tap 2, hold space, until \"GAME OVER\" 1000, release space, wait 40, \
        type \"ada\", REWIND, expect \"ADA\", tap 2, until \"GAME OVER\" 3000",
    );
    assert_eq!(screen.matches(" ADA ").count(), 2, "{screen}");
}

#[test]
fn snake_keeps_its_scores() {
    let round = "tap enter, wait 81, tap down, wait 18, tap left, wait 30, tap down, \
        until \"LENGTH 6\" 140, until \"GAME OVER\" 600";
    let screen = play("snake", &format!("{round}, REWIND, tap enter, until \"GAME OVER\" 300"));
    assert!(screen.contains("1 YOU"), "{screen}");
}

#[test]
fn a_rewound_run_takes_no_second_place() {
    let again = "wait 30, hold f8, wait 40, release f8, until \"GAME OVER\" 2000";
    let snake = "tap enter, wait 81, tap down, wait 18, tap left, wait 30, tap down";
    for (game, start) in [("evasion", "tap 2"), ("snake", snake)] {
        let screen = play(game, &format!("{start}, until \"GAME OVER\" 2000, {again}, {again}"));
        assert!(screen.contains("1 YOU") && screen.contains("2 ---"), "{screen}");
        assert!(screen.contains("Rewound: no record"), "{screen}");
    }
}

#[test]
fn a_rewound_run_of_foxfire_opens_the_next_level_and_sets_no_time() {
    let meadow = fs::read_to_string(repository("roms/foxfire/tests/meadow.txt")).unwrap();
    let (_, run) = meadow.split_once("tap pad1.a\n").unwrap();
    let (run, _) = run.split_once("expect").unwrap();
    let lines = format!(
        "tap pad1.a, wait 600, hold f8, wait 20, release f8, wait 5, {run}expect \"Rewound\", \
        tap m, expect \"-:--.--\", tap right, expect \"2 SUNSET\""
    );
    play("foxfire", &lines);
}

#[test]
fn foxfire_keeps_its_ghosts_and_open_levels() {
    let meadow = fs::read_to_string(repository("roms/foxfire/tests/meadow.txt")).unwrap();
    let (finish, _) = meadow.split_once("tap pad1.x").unwrap();
    let (_comment, finish) = finish.split_once('\n').unwrap();
    play("foxfire", &format!("{finish}REWIND, tap right, expect \"2 SUNSET\""));
}

#[test]
fn the_starter_keeps_its_best() {
    let catch = "tap enter, hold right, wait 20, release right, until \"SCORE 1\" 300";
    let lines = format!(
        "{catch}, hold left, wait 30, release left, until \"SCORE 2\" 900, REWIND, {catch}"
    );
    assert!(play("examples/starter", &lines).contains("BEST 2"));
}

#[test]
fn solitaire_counts_a_hint_that_was_rewound() {
    let solve = fs::read_to_string(repository("roms/solitaire/tests/solve.txt")).unwrap();
    let (_, jumps) = solve.split_once("tap 1\n").unwrap();
    let screen = play("solitaire", &format!("tap 1, wait 300, tap h, {GLANCE_BACK}, {jumps}"));
    assert!(screen.contains("WITH SOME HELP"), "{screen}");
}

#[test]
fn sudoku_gives_no_time_for_an_answer_that_was_rewound() {
    let peek = format!("type \"11\", wait 300, tap a, tap a, {GLANCE_BACK}, expect \"TO GO\"");
    let screen = play("sudoku", &format!("{peek}, type \"{}\"", "hh".repeat(50)));
    assert!(screen.contains("SOLVED"), "{screen}");
    let times = format!("{peek}, type \"{}\\n3\", expect \"Fiendish\"", "hh".repeat(50));
    assert!(!play("sudoku", &times).contains("YOU"));
}

#[test]
fn sudoku_deals_another_puzzle_after_a_rewind() {
    let deal = "type \"11\", until \"TO GO\" 200, tap p";
    let run = Run::cartridge("sudoku").script(&script(&format!("{deal}, REWIND, {deal}")));
    let printed = run.finish().ok().stdout;
    let (first, second) = printed.trim().split_once('\n').unwrap();
    assert_ne!(first, second);
}

#[test]
fn gomoku_does_not_count_a_game_twice() {
    let (four, five) = ("type \"a1\\na2\\nb1\\nb2\\nc1\\nc2\\nd1\\nd2\\n\"", "type \"e1\\n\"");
    let screen = play("gomoku", &format!("tap 1, {four}, wait 300, {five}, {GLANCE_BACK}, {five}"));
    assert!(screen.contains("BLACK WINS") && screen.contains("Won 1"), "{screen}");
}
