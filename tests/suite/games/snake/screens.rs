//! The title, restarting, high scores, sound, and play that makes no sense.

use cpc16::Input;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::player::{Player, READY, START};
use crate::support::seeded;

#[test]
fn the_title_shows_the_controls_and_no_phrase_of_the_game() {
    let mut player = Player::after("");
    player.wait(1).expect("WASD, arrows, D-pad or stick").expect("ENTER or A to play");
    assert!(!["SCORE", "LENGTH", "GAME OVER"].iter().any(|phrase| player.sees(phrase)));
}

#[test]
fn enter_or_a_starts_a_normal_game_from_the_first_frame() {
    for control in ["enter", "pad1.a", "z", "a"] {
        let mut player = Player::after("");
        player.flick(control).wait(1).expect("Normal, Open").expect("LENGTH 5");
        assert_eq!(player.wait(READY + 11).head(), (21, 20), "{control}");
    }
}

#[test]
fn a_game_counts_down_unless_a_turn_starts_it() {
    let mut player = Player::after("enter");
    assert_eq!(player.clone().wait(60).expect("READY 1").head(), START);
    assert_eq!(player.flick("s").wait(11).expect_no("READY").head(), (20, 21));
}

#[test]
fn going_back_opens_a_menu_that_holds_the_game() {
    for control in ["tab", "m", "x", "backspace", "pad1.b", "pad2.select", "mouse.right"] {
        let mut player = Player::playing();
        player.point(100, 100).tap_each(control).wait(300).expect("Carry on");
        player.clone().tap_each("3").expect("DUEL FOR TWO");
        assert_eq!(player.tap_each("enter").wait(60).expect("READY").head(), START, "{control}");
    }
}

#[test]
fn a_restart_is_instant_and_fresh() {
    for control in ["enter", "pad1.a"] {
        let mut player = Player::playing();
        player.eat(1);
        while !player.sees("GAME OVER") {
            player.steps(1);
        }
        player.flick(control).wait(1).expect("SCORE 0").expect("LENGTH 5");
        assert_eq!(player.head(), START);
        assert!(!player.sees("GAME OVER"));
    }
}

#[test]
fn a_pad_alone_reaches_every_screen() {
    let mut player = Player::after("pad1.up pad1.a pad1.up pad1.right pad1.up pad1.up pad1.a");
    player.expect("Hard, Pillars").wait(200).expect("GAME OVER").expect("B menu");
    player.tap_each("pad1.b pad1.down pad1.a").expect("READY");
}

#[test]
fn high_scores_last_and_belong_to_their_speed() {
    let mut player = Player::playing();
    player.eat(2);
    player.steps(60).expect("A new record!").tap_each("z x a").expect("1 ZXA        30");
    let mut later = Player::switch_on(2, player.console.saves().clone());
    later.wait(1).expect("1 ZXA        30");
    assert!(!later.tap_each("down down right").sees("ZXA"));
}

#[test]
fn the_title_and_the_game_have_music() {
    for mut player in [Player::after(""), Player::playing()] {
        let samples = (0..30).flat_map(|_| player.console.step(&Input::default()).samples);
        assert!(samples.max().unwrap() > 1000);
    }
}

#[test]
fn ordinary_play_uses_a_tenth_of_the_budget_at_most() {
    let mut player = Player::playing();
    player.eat(10);
    assert!(player.console.load() < 0.1, "{}", player.console.load());
}

#[test]
fn random_input_does_no_harm() {
    let controls = "w a s d z x up down left right enter tab backspace space 1 mouse.left \
        pad1.a pad1.b pad1.up pad1.left pad2.a pad2.down pad2.right pad4.up";
    let controls: Vec<_> = controls.split_whitespace().collect();
    let mut random = seeded(4);
    let mut player = Player::new(4);
    for _ in 0..1500 {
        let verb = ["hold", "release"].choose(&mut random).unwrap();
        player.send(&format!("{verb} {}", controls.choose(&mut random).unwrap()));
        player.wait(random.random_range(0..5));
    }
}
