//! What wins, what is refused, and how both are shown.

use std::collections::BTreeSet;

use super::referee::{Board, LINES, POINTS, SIZE, Side, name, point};
use super::{click, pixel, two_players, typing};
use crate::support::Run;

const NEW_GAME: &str = "hold tab\nwait 1\nhold 5\nwait 1\nrelease tab\nrelease 5\nwait 1";

/// Clicks that give a side these points, while the other side scatters its stones.
fn claim(points: &[usize], side: Side) -> String {
    let scatter = "B2 J3 C10 I9 F1 A7 K6 E4 G8 D7 H4".split(' ').map(point);
    let mut scatter = scatter.filter(|point| !points.contains(point));
    let mut script = String::new();
    for (turn, &point) in points.iter().enumerate() {
        if turn > 0 || side == Side::White {
            script += &click(pixel(scatter.next().unwrap()));
        }
        script += &click(pixel(point));
    }
    script
}

#[test]
fn each_of_the_252_lines_wins() {
    assert_eq!(LINES.len(), 252);
    let mut seat = two_players();
    let sides = [(Side::Black, "BLACK WINS"), (Side::White, "WHITE WINS")];
    for (index, mut line) in LINES.iter().copied().enumerate() {
        let (side, verdict) = sides[index % 2];
        line.rotate_left(index % 5);
        seat.say(&claim(&line, side));
        assert_eq!(seat.phrases(), [verdict], "{:?}", line.map(name));
        seat.say(NEW_GAME);
    }
}

#[test]
fn no_line_that_wraps_round_an_edge_wins() {
    let mut wrapped = BTreeSet::new();
    for start in 0..POINTS {
        for (across, down) in [(1, 0), (0, 1), (1, 1), (SIZE - 1, 1)] {
            let (column, row) = (start % SIZE, start / SIZE);
            let on_a_torus = |n| (row + n * down) % SIZE * SIZE + (column + n * across) % SIZE;
            wrapped.insert([0, 1, 2, 3, 4].map(on_a_torus));
        }
        for stride in [1, SIZE - 1, SIZE + 1].into_iter().filter(|n| start + 4 * n < POINTS) {
            wrapped.insert([0, 1, 2, 3, 4].map(|n| start + n * stride));
        }
    }
    wrapped.retain(|line| !LINES.contains(line));
    assert!(wrapped.len() > 4 * POINTS - 252);
    let mut seat = two_players();
    for line in wrapped {
        seat.say(&claim(&line, Side::Black));
        assert_eq!(seat.phrases(), ["YOUR MOVE"], "{:?}", line.map(name));
        seat.say(NEW_GAME);
    }
}

#[test]
fn an_overline_wins_and_is_marked_from_end_to_end() {
    let line = "A3 B3 C3 D3 F3 G3 E3".split(' ').map(point).collect::<Vec<_>>();
    let script = format!("tap 1\n{}wait 200", claim(&line, Side::Black));
    let run = Run::cartridge(super::seat::CARTRIDGE).script(&script).finish().ok();
    assert!(run.screen.contains("BLACK WINS"));
    for point in 0..POINTS {
        let (x, y) = pixel(point);
        let colour = |x, y| run.pixel(x as u32, y as u32);
        assert_eq!(colour(x, y - 7) == [0, 255, 0], line.contains(&point), "{}", name(point));
        assert_eq!(colour(x, y) == [255, 0, 0], name(point) == "E3", "{}", name(point));
    }
}

#[test]
fn only_the_last_move_is_marked() {
    let script = format!("tap 1\n{}wait 30", typing("a1 k11 c9"));
    let run = Run::cartridge(super::seat::CARTRIDGE).script(&script).finish().ok();
    let marked = (0..POINTS).filter(|&point| {
        let (x, y) = pixel(point);
        run.pixel(x as u32, y as u32) == [255, 0, 0]
    });
    assert_eq!(marked.map(name).collect::<Vec<_>>(), ["C9"]);
}

#[test]
fn a_full_board_is_a_draw() {
    let (black, white): (Vec<_>, Vec<_>) =
        (0..POINTS).partition(|point| (point % SIZE + 2 * (point / SIZE)) % 4 < 2);
    let names: Vec<_> = (0..POINTS).map(|n| name([&black, &white][n % 2][n / 2])).collect();
    assert_eq!(Board::parse(&names.join(" ")).winner(), None);
    let mut seat = two_players();
    seat.say(&typing(&names[..POINTS - 1].join(" ")));
    assert_eq!(seat.phrases(), ["YOUR MOVE"]);
    seat.say(&typing(&names[POINTS - 1]));
    assert_eq!(seat.phrases(), ["DRAW"]);
    assert_eq!(seat.moves(), names.join(" "));
}

#[test]
fn taken_and_unknown_points_are_illegal() {
    let mut seat = two_players();
    seat.say(&typing("f6"));
    for wrong in "f6 l1 a0 a12 z9 x1 m5 s3 6f f 11 f6x f-1 a1.0 a99999999999999999999".split(' ') {
        seat.say(&typing(wrong));
        assert_eq!(seat.phrases(), ["YOUR MOVE", "ILLEGAL"], "{wrong}");
    }
    seat.say(&typing("K11"));
    assert_eq!(seat.phrases(), ["YOUR MOVE"]);
    seat.say("tap pad1.a");
    assert_eq!(seat.phrases(), ["YOUR MOVE", "ILLEGAL"]);
    assert_eq!(seat.moves(), "F6 K11");
}

#[test]
fn a_finished_game_takes_no_more_moves_until_it_is_restarted() {
    let mut seat = two_players();
    seat.say(&typing("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2"));
    assert_eq!(seat.moves(), "A1 A2 B1 B2 C1 C2 D1 D2 E1");
    assert_eq!(seat.phrases(), ["BLACK WINS"]);
    seat.say("tap enter");
    assert_eq!((seat.phrases(), seat.moves()), (vec!["YOUR MOVE"], String::new()));
}
