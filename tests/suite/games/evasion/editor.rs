//! The editor, by keys, pad and mouse.

use super::bot::{Bot, Hands};
use super::player::Player;
use super::sight::Sight;

const NO_WAY: &str = "NO WAY THROUGH";

fn editor() -> Player {
    let mut player = Player::new(1);
    player.tap("3").expect("ROW 1/12");
    player
}

/// Walls off the cursor's row with the first brush.
fn bar_the_row(player: &mut Player) {
    player.tap("left left left left left left space").tap(&"right space ".repeat(6));
}

/// The code on the sharing page.
pub fn shown_code(player: &Player) -> String {
    let screen = player.screen();
    let rows = screen.lines().skip(3).take(11);
    let words = rows.flat_map(str::split_whitespace).filter(|word| !word.contains('{'));
    words.collect()
}

#[test]
fn it_warns_of_no_way_through_until_that_is_undone() {
    let mut player = editor();
    bar_the_row(player.tap("up up").expect_no(NO_WAY));
    player.expect("NO WAY THROUGH at row 3").tap("u").expect_no(NO_WAY).tap("r").expect(NO_WAY);
    player.tap("i").expect("NO WAY THROUGH at row 4").expect("ROW 3/13");
    player.tap("c").expect("Nobody can finish").tap("enter up d").expect_no(NO_WAY);
    player.expect("ROW 4/12").tap("u u").expect("NO WAY THROUGH at row 3");
}

#[test]
fn it_warns_of_a_belt_that_outruns_the_ball() {
    let mut player = editor();
    for _ in 0..6 {
        bar_the_row(&mut player);
        bar_the_row(player.tap("x up"));
        player.tap(&"left ".repeat(6)).tap("x up");
    }
    player.expect_no("TOO FAST").types("++++++").expect("TOO FAST").expect_no(NO_WAY);
    player.types("--------").expect("SPD 1").expect_no("TOO FAST");
}

#[test]
fn a_test_starts_at_the_cursor_and_comes_back_to_it() {
    let mut player = editor();
    bar_the_row(&mut player);
    player.tap("t").until("GAME OVER", 600).tap("x").expect("ROW 1/12").tap("up t");
    player.until("LEVEL COMPLETE", 2000).tap("x").expect("ROW 2/12").expect(NO_WAY);
}

#[test]
fn a_saved_level_is_there_after_a_restart() {
    let mut player = editor();
    player.tap("space up").types(".. +sZig zax\n").expect("ZIG ZAX ");
    let code = shown_code(player.clone().tap("c"));
    let mut player = player.restarted();
    player.tap("3 n").expect_no("ZIG ZAX").tap("l").expect("1 ZIG ZAX").tap("1").expect("SPD 4");
    assert_eq!(shown_code(player.tap("c")), code);
    player.tap("enter q 5 1");
    Bot::new(&player, Hands::Keys).play(&mut player, usize::MAX);
    player.expect("LEVEL COMPLETE");
}

#[test]
fn unsaved_work_is_never_lost_without_a_warning() {
    let mut player = editor();
    player.tap("i").expect("EDITOR*");
    for command in ["n", "l", "e", "q"] {
        player.tap(command).expect("UNSAVED WORK").tap("3").expect("ROW 1/13");
    }
    player.restarted().tap("3").expect("ROW 1/13").expect("left unsaved");
    player.tap("q 2").expect("Endless").tap("3").expect("ROW 1/12").tap("q").expect("Endless");
}

#[test]
fn a_name_in_use_is_not_replaced_unasked() {
    let mut player = editor();
    player.types("sone\nnisone\n").expect("NAME IN USE").tap("1 tab").expect("EDITOR*");
    player.types("l21").expect("ONE").expect("ROW 1/12");
}

#[test]
fn a_pad_alone_makes_and_names_a_level() {
    let pad = |buttons: &str| buttons.split(' ').map(|b| format!("pad1.{b} ")).collect::<String>();
    let mut player = Player::new(1);
    player.tap(&pad("down down a x")).expect("WALLS 2").tap(&pad("a")).expect("EDITOR*");
    player.tap(&pad("l")).expect_no("EDITOR*");
    player.tap(&pad("right right right right up a")).expect("SAW").tap(&pad("a select down a"));
    player.expect("ROW 1/13").tap(&pad("select down down down down a"));
    player.tap(&pad("down a right a a x y")).expect("Saved as LA.");
}

#[test]
fn the_d_pad_reaches_the_commands_below_the_palette() {
    editor().tap(&"pad1.right ".repeat(4)).tap(&"pad1.down ".repeat(8)).expect("Test from here");
}

#[test]
fn a_mouse_alone_makes_and_names_a_level() {
    let mut player = Player::new(1);
    player.click(160, 100).click(300, 70).expect("CRATE").point(20, 130).send("hold mouse.left");
    for x in (20..236).step_by(8) {
        player.point(x, 130).wait(1);
    }
    player.send("release mouse.left").wait(1).expect("NO WAY THROUGH at row 2");
    player.tap("mouse.right").expect_no(NO_WAY).click(260, 166).expect(NO_WAY);
    player.click(260, 166).expect_no("EDITOR*");
    player.send("wheel -3").wait(30).point(100, 170).wait(1).expect("ROW 4/12");
    player.click(300, 150).click(68, 124).click(244, 172).expect("Saved as A.");
    player.click(300, 178).expect("Endless");
}

#[test]
fn the_door_is_always_to_be_seen_in_the_palette() {
    let mut player = editor();
    for _ in 0..16 {
        assert!(Sight::of(&player.wait(6).console).deadly(304, 113, 4, 4));
    }
}

#[test]
fn every_tile_but_the_floor_and_a_gem_has_something_deadly() {
    let mut player = editor();
    for id in 1..=31 {
        let mut test = player.tap("space").clone();
        let deadly = Sight::of(&test.tap("t").console).deadly(96, 8, 96, 33);
        assert_eq!(deadly, id != 20, "tile {id}");
        player.tap("period");
    }
}

#[test]
fn the_largest_and_smallest_levels_keep_within_the_budget() {
    let mut player = editor();
    player.types(&"d".repeat(12)).expect("A level needs a row.").expect("ROW 1/1 ");
    for _ in 0..98 {
        player.tap("i left left left left left left");
        (0..6).for_each(|_| _ = player.types(". ").tap("right"));
    }
    player.tap("i").expect("at most 99 rows").types("ururursbig\n").expect("Saved as BIG.");
    player.restarted().tap("3").expect("ROW 1/99").tap("t").wait(10);
}

#[test]
fn a_tile_on_the_finish_line_adds_a_row() {
    let mut player = editor();
    player.tap(&"pageup ".repeat(3)).expect("NEW ROW").tap("x").expect_no("EDITOR*");
    player.tap("space").expect("ROW 13/13").tap("up i").expect("ROW 14/14").tap("up d d");
    player.expect("NEW ROW").expect_no("EDITOR*");
}
