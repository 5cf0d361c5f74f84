//! Keys, pads and the mouse; undo; and hurrying the computer.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::referee::{Side, point};
use super::seat::Seat;
use super::{click, pixel, two_players, typing};
use crate::support::seeded;

const UNDO_BUTTON: (usize, usize) = (260, 172);
const MENU_BUTTON: (usize, usize) = (260, 188);

fn taps(controls: &str) -> String {
    controls.split(' ').map(|control| format!("tap {control}\n")).collect()
}

/// Level 4, a few frames into a long think.
fn thinking() -> Seat {
    let mut seat = super::with_save("GOMOKU1 4 1 F6 G7 G5");
    seat.say(&format!("tap 3\n{}", typing("b2")));
    assert_eq!(seat.phrases(), ["THINKING"]);
    seat
}

#[test]
fn arrows_and_enter_play_and_backspace_edits() {
    let mut seat = two_players();
    seat.say(&taps("enter right down enter a 1 backspace 2 enter left up up enter"));
    assert_eq!(seat.moves(), "F6 G7 A2 A1");
}

#[test]
fn p_prints_only_on_an_empty_line_and_its_enter_plays_nothing() {
    let mut seat = two_players();
    assert_eq!(seat.say(&typing("a1 ap p")), "A1\n");
    assert_eq!(seat.moves(), "A1");
}

#[test]
fn an_enter_long_after_p_plays() {
    let mut seat = two_players();
    seat.say("tap p\nwait 600\ntap enter\ntap right\ntap p\ntap enter");
    assert_eq!(seat.moves(), "F6");
}

#[test]
fn z_and_x_are_buttons_for_a_player_who_steers() {
    let mut seat = two_players();
    seat.say(&taps("right z down z x space"));
    assert_eq!(seat.moves(), "G6");
    for (key, moves) in [("z", 5), ("x", 3)] {
        let mut seat = super::with_save("GOMOKU1 4 1 F6 G7 G5");
        seat.say(&taps(&format!("3 up up up enter {key}")));
        assert_eq!(seat.phrases(), ["YOUR MOVE"], "{key}");
        assert_eq!(seat.board().moves.len(), moves, "{key}");
    }
}

#[test]
fn a_wrong_move_that_starts_with_a_shortcut_changes_nothing() {
    for steering in ["", "tap up\n"] {
        for wrong in ["u5", "p5", "x1", "z9"] {
            let mut seat = two_players();
            seat.say(&(typing("a1 b2") + steering + &typing(wrong)));
            assert_eq!(seat.phrases(), ["YOUR MOVE", "ILLEGAL"], "{steering}{wrong}");
            assert_eq!(seat.moves(), "A1 B2", "{steering}{wrong}");
        }
    }
}

#[test]
fn the_word_undo_takes_back_one_move() {
    let mut seat = two_players();
    seat.say(&typing("a1 b2 undo"));
    assert_eq!((seat.phrases(), &*seat.moves()), (vec!["YOUR MOVE"], "A1"));
}

#[test]
fn a_wrong_move_typed_while_the_computer_thinks_takes_nothing_back() {
    let mut seat = Seat::against(4, Side::White, 1);
    seat.say(&(taps("up enter") + &typing("x5") + "until \"ILLEGAL\" 180"));
    assert_eq!(seat.board().moves.len(), 2);
}

#[test]
fn a_wrong_move_takes_no_turn_back_from_the_computer() {
    let mut seat = Seat::against(2, Side::White, 1);
    let before = seat.play(point("F6")).moves;
    for script in [typing("u5"), taps("left left left") + &typing("z9")] {
        seat.say(&(script + "until \"ILLEGAL\" 180"));
        assert_eq!(seat.board().moves, before);
    }
}

#[test]
fn a_pad_alone_picks_a_level_swaps_plays_undoes_and_leaves() {
    let mut seat = Seat::new(1, &[]);
    seat.say(&taps("pad1.down pad1.a pad1.right pad1.down pad1.a"));
    seat.say(&format!("until \"YOUR MOVE\" 180\n{}", taps("pad1.up pad1.up pad1.up pad1.a")));
    seat.say("until \"YOUR MOVE\" 180");
    assert_eq!(seat.board().moves[1..2], [point("F3")]);
    seat.say(&taps("pad1.b pad1.b"));
    assert_eq!(seat.board().moves.len(), 1);
    seat.say(&(taps("pad1.select pad1.up pad1.up pad1.up pad1.a") + "expect \"Continue\""));
}

#[test]
fn the_d_pad_reaches_the_buttons() {
    let mut seat = two_players();
    seat.say(&(taps("pad1.a") + &"tap pad1.right\n".repeat(6) + &taps("pad1.up pad1.a")));
    assert_eq!(seat.moves(), "");
    seat.say(&taps("pad1.down pad1.right pad1.a pad1.left pad1.left pad1.a"));
    assert_eq!(seat.moves(), "F6 K6");
}

#[test]
fn redo_plays_both_moves_of_a_turn_again() {
    let mut seat = Seat::against(2, Side::White, 1);
    let before = seat.play(point("F6")).moves;
    seat.say("tap u\ntap r");
    assert_eq!(seat.board().moves, before);
}

#[test]
fn two_players_share_a_pad_until_the_second_joins() {
    let mut seat = two_players();
    seat.say(&taps("pad1.a pad1.right pad1.a pad1.right pad1.a"));
    seat.say(&taps("pad2.down pad1.left pad1.a pad2.a pad2.down pad2.a pad1.left pad1.a"));
    assert_eq!(seat.moves(), "F6 G6 H6 H7 G7");
}

#[test]
fn the_mouse_alone_picks_a_level_plays_undoes_and_leaves() {
    let mut seat = Seat::new(1, &[]);
    seat.say(&[(160, 124), (160, 116)].map(click).concat());
    seat.say(&format!("until \"YOUR MOVE\" 9\n{}", click(pixel(point("C9")))));
    seat.say("until \"YOUR MOVE\" 180");
    let board = seat.board();
    assert_eq!((board.moves[0], board.moves.len()), (point("C9"), 2));
    seat.say(&click(UNDO_BUTTON));
    assert_eq!(seat.moves(), "");
    seat.say(&([MENU_BUTTON, (100, 132)].map(click).concat() + "expect \"Two players\""));
}

#[test]
fn undo_goes_back_from_a_win_to_the_empty_board() {
    let mut seat = two_players();
    seat.say(&(typing("a1 a2 b1 b2 c1 c2 d1 d2 e1") + "tap u"));
    assert_eq!(seat.phrases(), ["YOUR MOVE"]);
    assert_eq!(seat.moves(), "A1 A2 B1 B2 C1 C2 D1 D2");
    seat.say("type \"uuuuuuuuuu\"");
    assert_eq!(seat.moves(), "");
}

#[test]
fn swapping_in_a_game_gives_the_computer_the_move() {
    let mut seat = Seat::against(2, Side::White, 1);
    seat.say("tap tab");
    assert!(seat.phrases().is_empty());
    seat.press_and_wait("3");
    assert_eq!(seat.board().moves.len(), 1);
}

#[test]
fn your_move_goes_in_the_frame_of_the_move() {
    let mut seat = Seat::against(1, Side::White, 1);
    seat.say("hold enter\nwait 1");
    assert_eq!(seat.phrases(), ["THINKING"]);
}

#[test]
fn thinking_can_be_hurried_or_undone_at_once() {
    let hurried = ["space", "pad1.a", "mouse.left"].map(|control| (control, 5));
    let undone = ["u", "pad1.b", "mouse.right"].map(|control| (control, 3));
    for (control, moves) in hurried.into_iter().chain(undone) {
        let mut seat = thinking();
        seat.say(&taps(control));
        assert_eq!(seat.phrases(), ["YOUR MOVE"], "{control}");
        assert_eq!(seat.board().moves.len(), moves, "{control}");
    }
}

#[test]
fn the_menu_opens_while_it_thinks() {
    for control in ["tab", "pad1.select"] {
        let mut seat = thinking();
        seat.say(&format!("tap {control}\nexpect \"Play on\"\ntap {control}"));
        assert_eq!(seat.phrases(), ["THINKING"]);
    }
}

#[test]
fn a_move_typed_while_it_thinks_is_kept() {
    let mut seat = Seat::against(2, Side::White, 1);
    seat.say(&(typing("a1 k11") + "wait 60"));
    assert_eq!(seat.board().moves[2], point("K11"));
}

#[test]
fn random_input_causes_no_error() {
    let controls = "1 2 3 4 5 6 a f h k p r t u x z enter enter space tab backspace up down left right \
                    pad1.a pad1.b pad1.x pad1.y pad1.r pad1.left pad2.a pad2.down mouse.left mouse.right";
    let controls: Vec<_> = controls.split(' ').collect();
    let mut random = seeded(1);
    let mut seat = Seat::new(1, &[]);
    for _ in 0..400 {
        let (x, y) = (random.random_range(0..320), random.random_range(0..200));
        seat.say(&format!("point {x} {y}\ntap {}", controls.choose(&mut random).unwrap()));
    }
    // Whichever screen it was on, this leads to the title.
    seat.say(&taps("pad1.b pad1.b tab 6"));
    seat.say("expect \"Two players\"");
}
