//! Every way to steer, and the queue of turns.

use super::player::{Cell, Player};

/// Where the head is after each of the next three steps.
fn path(player: &mut Player) -> [Cell; 3] {
    [(); 3].map(|()| player.steps(1).head())
}

/// Goes up, left, down and right, two cells at a time.
fn drives_a_square(turn: impl Fn(&mut Player, usize)) {
    let mut player = Player::playing();
    for (side, corner) in [(20, 18), (18, 18), (18, 20), (20, 20)].into_iter().enumerate() {
        turn(&mut player, side);
        assert_eq!(player.steps(2).head(), corner);
    }
}

const WASD: [&str; 4] = ["w", "a", "s", "d"];
const ARROWS: [&str; 4] = ["up", "left", "down", "right"];

#[test]
fn wasd_and_the_arrows_steer_with_or_without_shift() {
    for keys in [WASD, ARROWS] {
        drives_a_square(|player, side| _ = player.flick(keys[side]));
        drives_a_square(|player, side| _ = player.send("hold shift").flick(keys[side]));
    }
}

#[test]
fn any_d_pad_steers() {
    for pad in 1..=4 {
        drives_a_square(|player, side| _ = player.flick(&format!("pad{pad}.{}", ARROWS[side])));
    }
}

#[test]
fn a_stick_steers_by_its_stronger_axis() {
    let straight = ["0 -1", "-1 0", "0 1", "1 0"];
    let slanting = ["0.6 -0.8", "-0.8 -0.6", "-0.6 0.8", "0.8 0.6"];
    for tilts in [straight, slanting] {
        drives_a_square(|player, side| _ = player.send(&format!("stick 1 {}", tilts[side])));
    }
}

#[test]
fn it_cannot_reverse() {
    for line in ["hold a", "hold left", "hold pad1.left", "stick 1 -1 0"] {
        assert_eq!(path(Player::playing().send(line)), [(21, 20), (22, 20), (23, 20)], "{line}");
    }
}

#[test]
fn two_turns_in_one_frame_are_both_obeyed() {
    for turns in ["w a", "up left", "w left", "up a", "pad1.up pad1.left"] {
        assert_eq!(path(Player::playing().flick(turns)), [(20, 19), (19, 19), (18, 19)], "{turns}");
    }
    assert_eq!(path(Player::playing().flick("s d")), [(20, 21), (21, 21), (22, 21)]);
}

#[test]
fn two_turns_in_one_step_are_both_obeyed() {
    for turns in ["s a", "down left", "pad1.down pad1.left"] {
        let mut player = Player::playing();
        assert_eq!(player.wait(1).tap_each(turns).wait(1).head(), (21, 20));
        assert_eq!(path(&mut player), [(21, 21), (20, 21), (19, 21)], "{turns}");
    }
}

#[test]
fn a_turn_is_judged_against_the_one_before_it() {
    for turns in ["w s", "a w", "left up", "d w w"] {
        assert_eq!(path(Player::playing().flick(turns)), [(20, 19), (20, 18), (20, 17)], "{turns}");
    }
}

#[test]
fn a_third_turn_is_dropped() {
    assert_eq!(path(Player::playing().flick("w d s")), [(20, 19), (21, 19), (22, 19)]);
}

#[test]
fn a_click_turns_the_snake_towards_it() {
    let clicks = [(92, 30), (20, 92), (84, 170), (160, 100)];
    drives_a_square(|player, side| {
        _ = player.point(clicks[side].0, clicks[side].1).flick("mouse.left")
    });
}

#[test]
fn a_held_button_leads_the_snake_to_the_pointer() {
    let mut player = Player::playing();
    player.point(12 + 4 * 30, 20 + 4 * 23).send("hold mouse.left");
    assert_eq!(player.steps(13).head(), (30, 23));
}
