//! The field, the pace, food, and the ways to lose.

use std::collections::BTreeSet;

use super::player::{FIELD, Player, START, cells};

#[test]
fn it_starts_five_long_and_moves_right_every_tenth_of_a_second() {
    let mut player = Player::playing();
    assert_eq!((player.number("LENGTH"), player.number("SCORE")), (5, 0));
    assert_eq!(player.head(), START);
    assert_eq!(player.wait(6).head(), (21, 20));
    assert_eq!(player.wait(60).head(), (31, 20));
}

#[test]
fn each_speed_has_its_own_pace() {
    for (taps, name, pace) in [("left", "Easy", 9), ("right", "Hard", 4), ("d d", "Wild", 3)] {
        let mut player = Player::after(&format!("down down {taps} up up"));
        player.expect(name).game.pace = pace;
        assert_eq!(player.start().steps(12).head(), (32, 20), "{name}");
    }
}

#[test]
fn the_field_is_forty_cells_each_way_and_its_walls_kill() {
    let edges =
        [("d", 19, (39, 20)), ("w", 20, (20, 0)), ("s", 19, (20, 39)), ("w a", 21, (0, 19))];
    for (keys, steps, last_cell) in edges {
        let mut player = Player::playing();
        assert_eq!(player.flick(keys).steps(steps).head(), last_cell);
        assert!(!player.sees("GAME OVER"));
        player.wait(1).expect("GAME OVER");
    }
}

#[test]
fn the_wall_is_drawn_all_round() {
    let player = Player::playing();
    assert!(cells().all(|cell| !player.is_brick(cell)));
    for along in 0..FIELD {
        for cell in [(along, -1), (along, FIELD), (-1, along), (FIELD, along)] {
            assert!(player.is_brick(cell), "{cell:?}");
        }
    }
}

#[test]
fn biting_itself_ends_the_game() {
    let mut player = Player::playing();
    player.flick("w a").steps(2);
    assert!(!player.sees("GAME OVER"));
    player.flick("s").steps(1).expect("GAME OVER").expect("You bit yourself");
}

#[test]
fn the_cell_that_the_tail_leaves_is_free() {
    let mut player = Player::playing();
    let body = player.eat(1);
    // Six long, it exactly fills a loop of three cells by two.
    let ((x, y), neck) = (body[5], body[4]);
    let ahead = (x - neck.0, y - neck.1);
    let inwards = |at: i32| if at < FIELD / 2 { 1 } else { -1 };
    let aside = (ahead.1.abs() * inwards(x), ahead.0.abs() * inwards(y));
    let ring = [(0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (1, 0)].map(|(back, out)| {
        (x - back * ahead.0 + out * aside.0, y - back * ahead.1 + out * aside.1)
    });
    for step in 0..30 {
        player.go(ring[step % 6], ring[(step + 1) % 6]);
    }
    assert_eq!((player.head(), player.number("LENGTH")), ((x, y), 6));
}

#[test]
fn each_apple_adds_one_and_a_streak_multiplies_its_points() {
    for (apples, score) in [(1, 10), (2, 30), (6, 200)] {
        let mut player = Player::playing();
        player.eat(apples);
        assert_eq!((player.number("LENGTH"), player.number("SCORE")), (5 + apples, score));
    }
}

#[test]
fn the_seed_places_the_first_apple() {
    let apples: BTreeSet<_> = (0..8).map(|seed| Player::new(seed).start().apple()).collect();
    assert!(apples.len() > 6, "{apples:?}");
}

#[test]
fn every_maze_is_different_and_its_floor_is_one_piece() {
    let mut mazes = BTreeSet::new();
    for maze in 0..7 {
        let player = Player::after(&format!("up {} down", "right ".repeat(maze))).start();
        let mut floor: BTreeSet<_> = cells().filter(|&cell| !player.is_brick(cell)).collect();
        assert!(floor.contains(&player.apple()));
        assert!(mazes.insert(floor.clone()));
        let mut reached = vec![START];
        while let Some((x, y)) = reached.pop() {
            if floor.remove(&(x, y)) {
                reached.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        assert!(floor.is_empty(), "maze {maze} cuts off {floor:?}");
    }
}

#[test]
fn the_bricks_of_a_maze_kill() {
    let mut player = Player::after("up right right right right down").start();
    assert!(player.expect("Zigzag").is_brick((20, 13)));
    assert_eq!(player.flick("w").steps(6).head(), (20, 14));
    player.wait(1).expect("GAME OVER");
}
