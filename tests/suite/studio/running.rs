//! Coming to the studio, running the game from it, and giving the game away.

use super::{edited, game, lines};
use crate::support::{Sandbox, entries};

const COUNTER: &str = "SPRITE dot\n  1\nEND SPRITE\nDO\n  n = n + 1 : SPRITE dot, 0, 0\n  LOCATE 1, 3 : PRINT \"PEN\"; PIXEL(0, 0); \"LATE\"; n > 100\n  FRAME\nLOOP\n";

#[test]
fn f5_runs_the_unsaved_text_and_f2_comes_back() {
    let sandbox = game("");
    sandbox.edit(r#"type "PRINT 6 * 7" | tap f5 | expect " 42" | tap f2 | expect "PRINT 6 * 7" | tap f5 | expect " 42""#);
    assert_eq!(sandbox.text("game/main.bas"), "");
}

#[test]
fn new_art_shows_in_the_running_game_and_ctrl_r_starts_it_again() {
    game(COUNTER).edit(
        r#"tap f5 | until "PEN 1 LATE-1" 200 | tap f2 | tap down | tap end | tap backspace | type "4"
        tap f5 | expect "PEN 4 LATE-1" | tap f2 | tap ctrl+r | expect "PEN 4 LATE 0""#,
    );
}

#[test]
fn a_mistake_or_an_error_leads_to_its_line() {
    assert_eq!(
        edited("CLS\n\nRINT 1\n", r#"tap f5 | expect "main.bas:3" | type "P""#),
        "CLS\n\nPRINT 1\n"
    );
    let script = r#"tap f5 | until "main.bas:3" 30 | tap end | type " ' here""#;
    assert_eq!(edited("DIM a(2)\ni = 5\na(i) = 1\n", script), "DIM a(2)\ni = 5\na(i) = 1 ' here\n");
}

#[test]
fn a_key_that_was_let_go_in_the_studio_is_not_held_in_the_game() {
    game("DO : LOCATE 1, 1 : PRINT \"HELD\"; KEYHELD(\"x\") : FRAME : LOOP\n").edit(
        r#"tap f5 | hold x | until "HELD-1" 9 | tap f2 | release x | tap f5 | expect "HELD 0""#,
    );
}

#[test]
fn the_launcher_starts_a_cartridge_which_it_then_lists() {
    let sandbox = Sandbox::new();
    let mut console = sandbox.converse("--data-dir data");
    assert!((0..20).any(|_| console.say("tap down\nscreen").contains(">New cartridge")));
    console.say(&lines(
        r#"tap enter | expect "F3 Sprites" | tap f5 | expect "HELLO" | tap f2
        tap ctrl+p | type "leave\n" | expect ">New cartridge" | expect "My Game""#,
    ));
    console.finish().ok();
    sandbox.scripted("edit", r#"expect "title: My Game 2""#);
    assert_eq!(entries(sandbox.path("data/cartridges")).len(), 2);
    sandbox.cpc16("check data/cartridges/my-game-2").ok();
}

#[test]
fn edit_in_the_pause_menu_copies_a_bundled_game_and_not_the_users_own() {
    let edit = r#"wait 5 | tap f10 | tap up | tap up | tap enter | expect "F3 Sprites" | type "' Mine\n" | tap ctrl+s"#;
    let sandbox = game(COUNTER);
    sandbox.scripted("run game", edit);
    assert_eq!(sandbox.text("game/main.bas"), format!("' Mine\n{COUNTER}"));
    sandbox.scripted("run snake", edit);
    assert!(
        sandbox
            .text("data/cartridges/my-snake/main.bas")
            .starts_with("' Mine\n' title: My Snake\n")
    );
    assert_eq!(entries(sandbox.path("data/cartridges")).len(), 1);
    sandbox.cpc16("check data/cartridges/my-snake").ok();
}

#[test]
fn a_cassette_holds_the_unsaved_text_and_opens_as_a_copy() {
    let sandbox = game("' title: Moon Hop\n");
    sandbox.edit(
        r#"tap down | type "PRINT 6 * 7" | tap ctrl+p | type "cassette\n" | expect "moon-hop.png""#,
    );
    sandbox.scripted("run data/shared/moon-hop.png", r#"until " 42" 9"#);
    sandbox.scripted("edit data/shared/moon-hop.png", r#"expect "PRINT 6 * 7""#);
    assert!(sandbox.text("data/cartridges/my-moon-hop/main.bas").ends_with("PRINT 6 * 7\n"));
}

#[test]
fn the_flags_of_run_see_the_studio_and_record_its_game() {
    let sandbox = game(COUNTER);
    let flags =
        "--screenshot studio.png --screen-text studio.txt --gif studio.gif --record run.txt";
    sandbox.scripted(
        &format!("edit game {flags}"),
        "tap f5 | wait 120 | tap f2 | tap ctrl+r | tap f2",
    );
    assert!(sandbox.text("studio.txt").contains("END SPRITE"));
    let picture = image::load_from_memory(&sandbox.read("studio.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (640, 400));
    assert!((0..200).any(|y| (0..640).any(|x| picture[(x, 2 * y)] != picture[(x, 2 * y + 1)])));
    let replay = sandbox.cpc16("run run.txt --headless --screen-text -").ok();
    assert!(replay.stdout.contains("PEN 1 LATE 0"), "{}", replay.stdout);
}

#[test]
fn a_copy_of_a_listing_is_still_a_listing() {
    let sandbox = Sandbox::new();
    sandbox.scripted(
        "edit solitaire-1986",
        r#"expect "10 REM title: My Solitaire 1986" | tap f5 | wait 9 | tap f2"#,
    );
    sandbox.cpc16("check data/cartridges/my-solitaire-1986").ok();
}

#[test]
fn the_exported_page_is_named_after_the_title() {
    let sandbox = game("' title: Moon Hop\nCLS\n");
    sandbox.edit(r#"tap escape | tap e | tap enter | expect "moon-hop.html""#);
    let page = sandbox.text("data/shared/moon-hop.html");
    assert!(page.contains("<title>Moon Hop</title>") && page.contains("id=\"player\""));
}

#[test]
fn what_cannot_be_edited_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("disc.dsk", include_bytes!("../../fixtures/standard.dsk"));
    sandbox.cpc16("edit disc.dsk --headless").fails(2, "not text");
    sandbox.cpc16("edit nothing --headless").fails(2, "no such file");
}
