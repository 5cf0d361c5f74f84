//! Tailwind: its circuits by its own rules, and whole races from the pad, the keys and the mouse.

use std::fs;

use super::player::{self, Game};
use crate::support::{Run, Setup, entries, repository};

type Player = player::Player<Tailwind>;

#[derive(Default)]
struct Tailwind;

impl Game for Tailwind {
    const NAME: &str = "tailwind";
}

/// A copy of the game, with one of its files rewritten.
fn copy_with(file: &str, rewrite: impl Fn(String) -> String) -> Setup {
    let mut run = Run::cartridge("main.bas");
    for path in entries(repository("roms/tailwind")).iter().filter(|path| path.is_file()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        let text = fs::read_to_string(path).unwrap();
        run = run.file(name, if name == file { rewrite(text) } else { text });
    }
    run
}

/// The game with laps of a few pixels.
fn short_laps() -> Setup {
    copy_with("rules.bas", |rules| rules.replace("k.lap * COUNT(nodes)", "k.lap"))
}

/// Runs a program on the game's own rules, and gives what it printed.
fn with_rules(program: &str) -> String {
    let main = |_| format!("DEFINT a-z\nINCLUDE \"drivers.bas\"\n{program}");
    copy_with("main.bas", main).finish().ok().stdout
}

#[test]
fn every_circuit_fits_its_world_and_never_runs_into_itself() {
    let program = "FOR number = 0 TO UBOUND(circuits)
          lay_course number
          FOR i = 0 TO UBOUND(nodes) STEP 2
            ASSERT MAX(ABS(nodes(i).x! - 640), ABS(nodes(i).y! - 640)) < 640 - barrier - 4
            FOR j = i + 40 TO MIN(UBOUND(nodes), i + COUNT(nodes) - 40) STEP 2
              ASSERT SQR((nodes(i).x! - nodes(j).x!) ^ 2 + (nodes(i).y! - nodes(j).y!) ^ 2) > 2 * barrier + 8
            NEXT
          NEXT
          PRINT #8, circuits(number).name$
        NEXT";
    assert_eq!(with_rules(program).lines().count(), 5);
}

#[test]
fn the_computer_keeps_to_the_road_and_each_class_is_quicker() {
    let program = "DIM alone() = [7]
        FOR number = 0 TO UBOUND(circuits)
          lay_course number
          FOR EACH skill IN classes
            form_grid alone, 0 : astray = 0
            WHILE karts(0).finish = 0
              drive karts(0), skill : advance_race
              astray -= is_off_road(karts(0))
            WEND
            PRINT #8, clock; astray
          NEXT
        NEXT";
    let numbers: Vec<u32> =
        with_rules(program).split_whitespace().map(|it| it.parse().unwrap()).collect();
    assert_eq!(numbers.len(), 5 * 3 * 2);
    for circuit in numbers.chunks(6) {
        assert!(circuit[0] > circuit[2] && circuit[2] > circuit[4], "{circuit:?}");
        assert!(circuit.chunks(2).all(|race| 20 * race[1] < race[0]), "{circuit:?}");
    }
}

#[test]
fn a_longer_drift_gives_a_longer_boost() {
    let program = "DIM k AS Kart
        FOR frames = 20 TO 80 STEP 30
          k = Kart{speed! = 3, steer! = 1, brake = TRUE}
          FOR i = 0 TO frames : run_drift k : NEXT
          k.brake = FALSE : run_drift k
          PRINT #8, k.boost;
        NEXT";
    assert_eq!(with_rules(program), " 0  26  52 ");
}

#[test]
fn one_button_finishes_a_lap_and_its_record_is_kept() {
    let mut player = Player::new(1);
    player.wait(30).tap("3").expect("-:--.--").tap("enter");
    player.send("hold pad1.a").wait(2700);
    player.restarted().wait(30).tap("3").expect("Best lap").expect_no("-:--.--");
}

#[test]
fn a_split_screen_with_a_full_field_keeps_within_the_budget() {
    let mut player = Player::new(1);
    player.wait(30).tap("4 2 3 5").send("hold pad1.a").send("hold w").wait(500);
    player.send("hold pad1.left").send("hold pad1.b").send("hold pad2.right").wait(100);
    assert!(player.console.load() < 0.6, "{}", player.console.load());
    player.tap("pad2.select").expect("PIT STOP");
}

#[test]
fn a_rewound_race_sets_no_record() {
    let race = |rewind: &str, verdict: &str| {
        let script = format!(
            "tap 3\ntap enter\nwait 150\n{rewind}hold z\nwait 300\nuntil \"{verdict}\" 400"
        );
        short_laps().script(&script).finish().ok();
    };
    race("", "Record 0:00");
    race("hold f8\nwait 10\nrelease f8\nwait 5\n", "Rewound, so no record");
}

#[test]
fn a_cup_visits_every_circuit_and_is_remembered() {
    let mut script = "tap 1\ntap 1\nhold pad1.a\n".to_owned();
    for round in 1..=5 {
        script += "wait 500\nuntil \"RESULTS\" 600\nwait 30\nexpect \"+10\"\ntap enter\nwait 30\n";
        if round < 5 {
            script += &format!("expect \"ROUND {round} OF 5\"\ntap enter\n");
        }
    }
    script += "expect \"in the Breeze cup\"\nwait 30\ntap enter\ntap 1\nexpect \"th in the cup\"";
    short_laps().script(&script).finish().ok();
}

#[test]
fn a_saved_ghost_drives_again_and_a_damaged_one_is_left_out() {
    let picture = |trail: &[u8]| {
        let run = Run::cartridge("tailwind").file("sunset bay.ghost", trail);
        let run = run.args(["--import", "sunset bay.ghost"]).script("tap 3\ntap enter\nwait 330");
        run.finish().ok().file("out.png")
    };
    let saved = fs::read(repository("tests/fixtures/tailwind-ghost-1.dat")).unwrap();
    let alone = picture(b"");
    assert!(picture(&saved) != alone);
    assert!(picture(&saved[..9]) == alone && picture(&saved[1..]) == alone);
}
