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
    player.flick("s up right").steps(4).expect("GAME OVER").expect("PINK WINS");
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
