//! A rewind takes a game's variables back but not its saves, and must cost no record.

use std::fs;

use crate::support::{Run, repository};

/// Outlasts the span of a rewind, which must not reach the frame in which the saves are first read.
const IDLE: &str = "wait 2400";
/// Long enough to go back into that wait, from any of these scripts.
const REWIND: &str = "hold f8, wait 900, release f8, wait 5";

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
    let round = "tap enter, wait 6, tap down, wait 18, tap left, wait 30, tap down, \
        until \"LENGTH 6\" 140, until \"GAME OVER\" 600";
    let screen = play("snake", &format!("{round}, REWIND, {round}"));
    assert!(screen.contains("2 YOU"), "{screen}");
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
