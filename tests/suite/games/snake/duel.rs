//! Two snakes on one field.

use super::player::Player;

fn duel() -> Player {
    let player = Player::after("down").start();
    assert_eq!(player.heads(), [(20, 17), (19, 22)]);
    player
}

#[test]
fn each_player_steers_only_their_own_snake() {
    for green in ["w", "pad1.up"] {
        assert_eq!(duel().flick(green).steps(2).heads(), [(20, 15), (17, 22)]);
    }
    for pink in ["down", "pad2.down"] {
        assert_eq!(duel().flick(pink).steps(2).heads(), [(22, 17), (19, 24)]);
    }
}

#[test]
fn running_into_the_other_snake_loses() {
    // Green cuts across the row that Pink has just turned back along.
    let mut player = duel();
    player.flick("s up right").steps(4).expect("ROUND 1").expect("PINK WINS");
    player.expect("GREEN 0 - 1 PINK").expect("next round").expect_no("GAME OVER");
}

#[test]
fn meeting_head_on_is_a_draw() {
    duel().flick("s up right").steps(2).flick("up").steps(1).expect("A DRAW");
}

#[test]
fn three_rounds_win_the_match_and_the_next_starts_level() {
    let mut player = duel();
    for verdict in ["PINK WINS", "PINK WINS", "PINK IS CHAMPION", "PINK WINS"] {
        player.flick("w").steps(18).expect(verdict);
        player = player.start();
    }
}

#[test]
fn the_computer_gathers_apples_and_keeps_clear_of_the_walls() {
    for seed in 0..4 {
        let mut player = Player::new(seed);
        player.tap_each("right down").expect("7 apples");
        let mut player = player.start();
        // Green circles in one place, and leaves the apples to the computer.
        for key in ["w", "a", "s", "d"].iter().cycle().take(200) {
            if !player.sees("ROUND 1") {
                player.flick(key).steps(2);
            }
        }
        let screen = player.expect("PINK WINS").screen();
        assert!(!screen.rsplit_once("APPLES ").unwrap().1.starts_with('0'), "{screen}");
    }
}
