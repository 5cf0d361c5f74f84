//! Filling the field, by following a loop that passes through every cell.

use cpc16::{Input, State};

use super::player::{Cell, Player, START, with_driver};

/// The next cell of a loop round the Pocket maze: to and fro along the rows, and back up its left.
fn next_in_pocket((x, y): Cell) -> Cell {
    let (left, right, top, bottom) = (12, 27, 16, 23);
    match (x, y % 2 == 0) {
        _ if x == left && y > top => (x, y - 1),
        (_, true) if x < right => (x + 1, y),
        (_, false) if x > left + 1 || y == bottom => (x - 1, y),
        _ => (x, y + 1),
    }
}

#[test]
fn food_is_always_on_an_empty_cell_and_a_full_field_wins() {
    let mut player = Player::after("up left up right right up up");
    player.expect("Pocket").expect("Wild").game.pace = 3;
    let mut player = player.start();
    let mut body: Vec<_> = (16..=START.0).map(|x| (x, START.1)).collect();
    let mut head = START;
    while body.len() < 16 * 8 {
        let apple = player.apple();
        assert!(!body.contains(&apple), "{apple:?} is under the snake");
        assert!((12..28).contains(&apple.0) && (16..24).contains(&apple.1), "{apple:?} is walled");
        assert_eq!(player.number("LENGTH"), body.len());
        while head != apple {
            let next = next_in_pocket(head);
            player.go(head, next);
            head = next;
            body.push(head);
            if head != apple {
                body.remove(0);
            }
        }
    }
    player.wait(120).expect("YOU WIN").expect("LENGTH 128");
    assert!(!player.sees("GAME OVER"));
}

/// The open field takes hours of console time to fill. This plays the game's own rules with no
/// picture up to the last few cells, and then draws each step of the longest snake there can be.
const OPEN_FIELD_BOT: &str = "
start_round mazes(0), 1, 0 : paint_maze
DO
  x = snakes(0).aim.x : y = snakes(0).aim.y : way = south
  IF y MOD 2 = 0 AND x < 39 THEN way = east
  IF y MOD 2 = 1 AND (x > 1 OR y = 39) THEN way = west
  IF x = 0 AND y > 0 THEN way = north
  queue_turn snakes(0), way
  IF empty_cells <= 3 THEN FRAME : PRINT #8, COUNT(snakes(0).body)
  step_snakes
  IF empty_cells <= 2 THEN celebrate_meal 0 : show_game 0
LOOP UNTIL round_is_over()
draw_banner
";

#[test]
fn the_open_field_is_won_at_1600_within_the_frame_budget() {
    let mut console = with_driver(OPEN_FIELD_BOT);
    let mut loads = Vec::new();
    while console.state() == State::Running && console.frames() < 2000 {
        if !console.step(&Input::default()).printed.is_empty() {
            loads.push(console.load());
        }
    }
    let screen = console.screen_text();
    assert!(screen.contains("YOU WIN") && screen.contains("LENGTH 1600"), "{screen}");
    assert!(loads.len() >= 3 && loads.iter().all(|&load| load < 1.0), "{loads:?}");
}
