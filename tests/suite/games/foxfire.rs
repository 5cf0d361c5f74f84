//! Foxfire, played by pad and by keys along the routes that `roms/foxfire/solve.bas` prints.

use std::fs;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::player::{self, Game};
use crate::support::{Run, Sandbox, repository, seeded};

/// A route changes its buttons only this often, so it needs no more than a player's timing.
const STRIDE: u32 = 6;
/// Left, right and jump, in the order of a route's bits.
const PAD: [&str; 3] = ["pad1.left", "pad1.right", "pad1.a"];
const KEYS: [&str; 3] = ["left", "right", "space"];
const ALL_STONES: &str = "{227}{227}{227}";

fn routes(kind: &str) -> Vec<String> {
    let lines = fs::read_to_string(repository("tests/fixtures/foxfire-routes.txt")).unwrap();
    lines.lines().filter_map(|line| Some(line.strip_prefix(kind)?.trim().into())).collect()
}

type Player = player::Player<Foxfire>;

#[derive(Default)]
struct Foxfire;

impl Game for Foxfire {
    const NAME: &str = "foxfire";
}

impl Player {
    /// Presses a control as a person would, and gives the screen a moment later.
    fn press(&mut self, control: &str) -> String {
        self.send(&format!("hold {control}")).wait(3);
        self.send(&format!("release {control}")).wait(12).screen()
    }

    /// Follows a route, lets go, and gives the screen a moment later.
    fn follow(&mut self, route: &str, controls: [&str; 3]) -> String {
        for digit in route.bytes().chain(*b"000000") {
            for (bit, control) in controls.iter().enumerate() {
                let verb = if digit >> bit & 1 == 1 { "hold" } else { "release" };
                self.send(&format!("{verb} {control}"));
            }
            self.wait(STRIDE);
        }
        self.screen()
    }
}

#[track_caller]
fn assert_shows(screen: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(screen.contains(phrase), "{phrase:?} is not on:\n{screen}");
    }
}

#[test]
fn the_pad_alone_brings_everything_home_from_every_level() {
    let mut game = Player::new(0);
    game.press("pad1.a");
    for route in routes("thorough") {
        assert_shows(&game.follow(&route, PAD), &["HOME SAFE", "all ", ALL_STONES]);
        game.press("pad1.a");
    }
    game.expect("twelve lands").until("three cubs", 600).until("THE END", 1200);
    assert_shows(&game.screen(), &["THE END", "36/36"]);
    assert_shows(&game.press("pad1.a"), &["12 HOME FELL"]);
    assert_shows(&game.press("pad1.left"), &["11 EMBER FALLS", ALL_STONES]);
}

#[test]
fn the_keyboard_alone_wins_every_gold_medal() {
    let mut game = Player::new(0);
    game.press("enter");
    for route in routes("quick") {
        assert_shows(&game.follow(&route, KEYS), &["GOLD MEDAL"]);
        game.press("enter");
    }
    assert_shows(&game.press("enter"), &["THE END", "12/12"]);
}

#[test]
fn bests_last_and_only_get_better() {
    let (thorough, quick) = (&routes("thorough")[0], &routes("quick")[0]);
    let mut game = Player::new(0);
    assert_shows(&game.press("right"), &["1 CLOVER MEADOW", "-:--.--"]);
    game.press("enter");
    game.follow(thorough, KEYS);
    game.press("r");
    assert_shows(&game.follow(quick, KEYS), &["NEW BEST"]);
    game.press("r");
    let results = game.follow(thorough, KEYS);
    let best = &results.split_once("Your best is ").expect(&results).1[..7];

    let mut later = game.restarted();
    assert_shows(&later.press("right"), &["2 SUNSET WOOD"]);
    assert_shows(&later.press("left"), &[best, "all ", ALL_STONES]);
}

#[test]
fn no_face_button_drops_a_run() {
    for button in ["pad1.b", "pad1.x", "pad1.y", "m"] {
        let mut game = Player::new(0);
        game.tap("pad1.a pad1.right").wait(60).tap(button);
        game.expect_no("Best time").expect_no("0:00.00");
    }
}

#[test]
fn the_mouse_alone_chooses_runs_jumps_and_leaves() {
    let mut game = Player::new(0);
    game.wait(2).click(160, 100).wait(10).expect("0:00.00").point(300, 60).send("hold mouse.left");
    game.wait(150).expect_no("}0/").send("release mouse.left").wait(2);
    game.click(300, 20).expect("Carry on").click(160, 116).expect("Best time");
}

/// Runs the rules alone on the first level, whose first pond has its near bank at x = 464.
fn rules(program: &str) -> Vec<i64> {
    let mut setup = Run::source(format!(
        "DEFINT a-z
        INCLUDE \"rules.bas\"
        DIM f AS Fox
        load_level 1 : start_fox f
        SUB press(buttons, frames)
          FOR _frame = 1 TO frames : advance f, buttons : NEXT
        END SUB
        {program}"
    ));
    for name in ["rules.bas", "world.bas", "tiles.bas", "levels.bas", "levels_homeward.bas"] {
        setup = setup.file(name, fs::read(repository("roms/foxfire").join(name)).unwrap());
    }
    setup.finish().ok().stdout.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_held_jump_clears_three_tiles_and_a_tapped_one_about_one() {
    let height = |held| {
        rules(&format!(
            "DO : press jump_button AND f.clock < {held}, 1 : LOOP WHILE f.dy < 0
            PRINT #8, start_y - f.y \\ fine"
        ))[0]
    };
    assert!((16..32).contains(&height(1)), "{}", height(1));
    assert!((48..64).contains(&height(30)), "{}", height(30));
}

#[test]
fn a_jump_may_be_a_little_late_or_a_little_early() {
    let jumps = |before: &str| rules(&format!("{before}\nPRINT #8, f.dy < 0")) == [-1];
    let off_the_step = "f.x = 272 * fine : f.y = 160 * fine
        DO : press right_button, 1 : LOOP WHILE f.grounded";
    let late =
        |frames| format!("{off_the_step}\npress right_button, {frames} : press jump_button, 1");
    assert!(jumps(&late(5)) && !jumps(&late(6)));
    let early =
        |pixels| format!("f.y -= {pixels} * fine : f.grounded = FALSE : press jump_button, 14");
    assert!(jumps(&early(6)) && !jumps(&early(20)));
}

#[test]
fn a_fox_that_falls_wakes_at_the_last_lantern() {
    let printed = rules(
        "f.x = 740 * fine : press right_button, 30
        f.x = 488 * fine : press 0, 100
        PRINT #8, f.x \\ fine; f.faint",
    );
    assert_eq!(printed, [760, 0]);
}

#[test]
fn it_survives_random_input_in_every_level_with_junk_for_saves() {
    let mut random = seeded(6);
    let controls = ["right", "right", "pad2.right", "left", "z", "space", "pad1.a", "mouse.left"];
    let sandbox = Sandbox::new();
    let play = "foxfire --headless --data-dir data --input script.txt --screen-text -";
    for level in 1..=12 {
        let junk: Vec<u8> = (0..900).map(|_| random.random()).collect();
        let mut script = String::from("tap enter\n");
        for _ in 0..150 {
            let verb = ["hold", "release"].choose(&mut random).unwrap();
            script += &format!("{verb} {}\nwait 7\n", controls.choose(&mut random).unwrap());
        }
        let save = format!("level{level}");
        sandbox
            .write(&save, junk)
            .write("script.txt", script + "release mouse.left\ntap m\ntap m\nwait 5");
        assert_shows(
            &sandbox.cpc16(&format!("{play} --import {save}")).ok().stdout,
            &["Best time"],
        );
    }
}

#[test]
fn the_bundled_copy_has_its_scripts_and_a_route_finder_that_compiles() {
    let sandbox = Sandbox::new();
    sandbox.cpc16("test foxfire").ok();
    sandbox.cpc16("new copy --from foxfire").ok();
    sandbox.cpc16("check copy/solve.bas").ok();
}
