//! The levels, endless mode and the rules.

use std::fs;

use rand::RngExt;

use super::bot::{Bot, Hands};
use super::player::Player;
use super::sight::{BALL_RADIUS, Sight};
use crate::support::{repository, seeded};

const LEVELS: usize = 12;
/// The frames for which each letter of a route holds its direction.
const STRIDE: u32 = 8;

fn ball(player: &Player) -> (i32, i32) {
    Sight::of(&player.console).ball()
}

/// Follows a line that `roms/evasion/solve.bas` printed, from the first frame of a run.
/// It presses `start` in that frame, which must be a control that the D-pad does not disturb.
fn follow(player: &mut Player, start: &str, route: &str) {
    player.send(&format!("hold {start}")).send(&format!("release {start}"));
    let directions = [('U', "up"), ('D', "down"), ('L', "left"), ('R', "right")];
    for letter in route.chars().chain(['.']) {
        for (held, direction) in directions {
            let verb = if held == letter { "hold" } else { "release" };
            player.send(&format!("{verb} pad1.{direction}"));
        }
        player.wait(STRIDE);
    }
    player.expect("COMPLETE").expect_no("GAME OVER");
}

#[test]
fn the_d_pad_finishes_every_level_and_trial_and_they_stay_open() {
    let routes = fs::read_to_string(repository("tests/fixtures/evasion-routes.txt")).unwrap();
    let routes: Vec<_> = routes.lines().collect();
    let mut player = Player::new(1);
    for (level, route) in routes[..LEVELS].iter().enumerate() {
        follow(player.wait(2), if level == 0 { "1" } else { "pad1.a" }, route);
        assert_eq!(player.gauge("LEVEL") as usize, level + 1);
    }
    player.tap("pad1.a").expect("Endless");
    for (world, route) in routes[LEVELS..].iter().enumerate() {
        let mut player = player.restarted();
        player.tap("4").point(305, 40 + 40 * world as i32).wait(2).expect("TRIAL: ");
        follow(&mut player, "mouse.left", route);
    }
    assert_eq!(routes.len(), LEVELS + 4);
}

#[test]
fn a_bot_that_sees_only_the_screen_finishes_the_first_two_worlds() {
    for hands in [Hands::Mouse, Hands::Keys] {
        let mut player = Player::new(1);
        for level in 1..=6 {
            assert_eq!(player.tap("enter").gauge("LEVEL"), level);
            Bot::new(&player, hands).play(&mut player, usize::MAX);
            player.expect("COMPLETE");
        }
    }
}

fn survive_500_rows(seeds: std::ops::RangeInclusive<u64>, hands: Hands) {
    for seed in seeds {
        let mut player = Player::new(seed);
        player.tap("2");
        let first_speed = player.gauge("SPEED");
        Bot::new(&player, hands).play(&mut player, 512);
        assert!(player.gauge("ROWS") >= 500, "seed {seed}:\n{}", player.screen());
        assert!(player.expect_no("GAME OVER").gauge("SPEED") > 2 * first_speed);
        ball(&player);
    }
}

#[test]
fn a_bot_survives_500_endless_rows_on_ten_seeds_by_mouse() {
    survive_500_rows(1..=10, Hands::Mouse);
}

#[test]
fn a_bot_survives_500_endless_rows_on_ten_more_by_keys() {
    survive_500_rows(11..=20, Hands::Keys);
}

#[test]
fn progress_and_records_outlast_the_console() {
    let mut player = Player::new(1);
    player.tap("4").expect_no("SLALOM").tap("right enter").expect("LEVEL MAP").tap("x enter");
    player.tap("enter");
    Bot::new(&player, Hands::Mouse).play(&mut player, usize::MAX);
    let score = player.gauge("SCORE");
    let mut player = player.restarted();
    assert_eq!(player.tap("pad1.a").gauge("LEVEL"), 2);
    assert_eq!(player.tap("q 4 left enter").gauge("BEST"), score);
}

#[test]
fn an_endless_score_is_kept_and_a_restart_is_one_press() {
    let mut player = Player::new(3);
    player.tap("2");
    Bot::new(&player, Hands::Mouse).play(&mut player, 20);
    let score = player.until("GAME OVER", 2000).wait(30).types("ada").gauge("SCORE");
    assert_eq!(player.tap("pad1.a").expect_no("GAME OVER").gauge("SCORE"), 0);
    assert_eq!(player.restarted().wait(1).expect("ADA").gauge("BEST"), score);
}

#[test]
fn initials_take_the_keys_that_double_as_buttons() {
    for initials in ["m a x", "z x z"] {
        let mut player = Player::new(1);
        player.tap("2").until("GAME OVER", 2000).wait(60).tap(initials).expect("GAME OVER");
        player.expect(&initials.replace(' ', "").to_uppercase()[1..]).expect("TAB menu");
        player.clone().tap("pad1.a").expect_no("GAME OVER").expect("SCORE");
        player.tap("tab").expect("Endless").expect(&initials.replace(' ', "").to_uppercase());
    }
}

#[test]
fn the_title_takes_the_key_a_and_any_pad_can_rush_and_leave() {
    Player::new(1).tap("a").expect("SCORE");
    let mut player = Player::new(1);
    player.tap("pad2.a").send("hold pad2.a").wait(60);
    assert!(player.gauge("SCORE") > 0);
    player.send("release pad2.a").tap("pad2.b pad2.up pad2.a").expect("Endless");
    player.tap("3 pad2.x").expect("WALLS 2").tap("pad2.select").expect("Test from here");
}

#[test]
fn every_control_steers_at_the_same_top_speed() {
    let mut start = Player::new(1);
    let (x, y) = ball(start.tap("enter"));
    for control in ["hold left", "hold a", "hold pad1.left", "stick 1 -1 0", "point 0 152"]
        .into_iter()
        .chain(["hold pad2.left", "stick 4 -1 0"])
    {
        let mut player = start.clone();
        let before = ball(player.send(control).wait(10));
        assert!(before.0 < x && before.1 == y, "{control}");
        assert_eq!(ball(player.wait(10)), (before.0 - 30, y), "{control}");
    }
    assert_eq!(ball(start.point(200, 120).wait(30)), (200, 120));
}

#[test]
fn the_belt_scrolls_a_pixel_at_a_time() {
    let mut player = Player::new(1);
    let mut rail = Sight::of(&player.tap("1").console).rail();
    let mut scrolled = 0;
    for _ in 0..200 {
        let step = (Sight::of(&player.wait(1).console).rail() - rail).rem_euclid(16);
        assert!(step <= 1);
        (rail, scrolled) = (rail + step, scrolled + step);
    }
    assert_eq!(scrolled, 124);
}

/// The first wall of level 1 reaches from x = 96 to 191.
#[test]
fn a_wall_kills_by_one_pixel_and_spares_by_one() {
    for (x, dies) in [(95, false), (96, true), (191 + 8, true), (192 + 8, false)] {
        let mut player = Player::new(1);
        player.tap("1").point(x - BALL_RADIUS, 70).wait(135);
        assert_eq!(player.sees("GAME OVER"), dies, "at {x}");
    }
}

#[test]
fn gems_score_and_rushing_speeds_the_belt() {
    let mut player = Player::new(1);
    player.tap("1").point(80, 150).wait(80);
    assert_eq!((player.gauge("GEMS"), player.gauge("SCORE")), (0, 0));
    assert_eq!(player.send("hold space").wait(52).gauge("GEMS"), 1);
}

#[test]
fn a_crash_in_a_rush_is_not_skipped() {
    for button in ["space", "z", "pad1.a", "mouse.left"] {
        let mut player = Player::new(1);
        player.tap("1").send(&format!("hold {button}")).wait(150).expect("GAME OVER");
        player.wait(60).expect("GAME OVER");
    }
}

#[test]
fn no_face_button_drops_a_run() {
    for button in ["pad1.b", "pad1.x", "pad1.y", "x", "q", "m"] {
        let mut player = Player::new(1);
        player.tap("2").send("hold space").wait(40).send("release space");
        assert!(player.tap(button).expect_no("Endless").gauge("SCORE") > 0, "{button}");
    }
}

#[test]
fn random_input_breaks_nothing() {
    let controls: Vec<_> =
        "up down left right enter space tab backspace 1 2 3 4 5 6 a c d e i l m \
        n p q r s t u x minus equals period pageup pad1.a pad1.b pad1.x pad1.y pad1.l pad1.down \
        mouse.left mouse.right"
            .split_whitespace()
            .collect();
    for seed in 0..4 {
        let mut random = seeded(seed);
        let mut player = Player::new(seed);
        player.tap("3");
        for _ in 0..1500 {
            match random.random_range(0..10) {
                0 => player.point(random.random_range(0..320), random.random_range(0..200)),
                1 => player.send(&format!("wheel {}", random.random_range(-3..=3))),
                _ => player.tap(controls[random.random_range(0..controls.len())]),
            };
        }
    }
}
