//! The launcher, the pause menu and the settings, worked by input scripts.

mod launcher;

use std::fs;

use rand::RngExt;

use crate::support::{Run, Sandbox, repository, seeded};

/// Counts frames on the screen, and sends each press and character to the printer.
const WITNESS: &str = r#"' title: Witness
' author: Ada
' description: Tells all that it sees.
' controls: Press anything at all
DO
  frames% += 1
  LOCATE 1, 1 : PRINT "FRAME"; frames%; "JOY"; JOY(0); "KEYS"; -KEYHELD("any"); "  "
  IF PRESSED("a", 0) THEN PRINT #8, "(a)";
  IF PRESSED("b", 0) THEN PRINT #8, "(b)";
  IF PRESSED("up", 0) THEN PRINT #8, "(up)";
  IF MOUSEPRESSED THEN PRINT #8, "(click)";
  PRINT #8, INKEY$;
  FRAME
LOOP"#;

fn taps(controls: &str) -> String {
    controls.split_whitespace().map(|control| format!("tap {control}\n")).collect()
}

fn witness(script: &str) -> Run {
    Run::source(WITNESS).script(script).args(["--data-dir", "data"]).finish().ok()
}

fn with_settings(settings: &[u8], script: &str) -> Run {
    let setup = Run::source(WITNESS).file("data/settings.toml", settings);
    setup.script(script).args(["--data-dir", "data"]).finish().ok()
}

#[test]
fn the_game_stands_still_while_paused() {
    for (pause, resume) in [("escape", "enter"), ("pad2.start", "pad2.b"), ("f10", "f10")] {
        let run =
            witness(&format!("wait 10\ntap {pause}\nexpect \"PAUSED\"\nwait 99\ntap {resume}"));
        assert_eq!(run.screen, "FRAME 16 JOY 0 KEYS 0\n");
    }
}

#[test]
fn a_mouse_that_moved_during_a_pause_or_before_a_restart_is_at_rest() {
    let source =
        "DO\nIF MOUSEMOVED THEN PRINT #8, MOUSEX;\nLOCATE 1, 1 : PRINT MOUSEX : FRAME\nLOOP";
    let paused = "point 10 0\nwait 2\ntap escape\npoint 20 0\ntap escape\nexpect \"20\"\n";
    let run =
        Run::source(source).script(&(paused.to_owned() + &taps("escape down enter"))).finish();
    assert_eq!((run.stdout.trim(), run.screen.trim()), ("10", "20"));
}

#[test]
fn no_press_leaks_from_the_menu() {
    let keys = taps("escape down up q z pad1.start pad1.up pad1.down pad1.a");
    let mouse = "point -4 50\ntap mouse.right\nexpect \"PAUSED\"\npoint 100 44\ntap mouse.left\n";
    let stick = "tap escape\nstick 1 0 -1\ntap escape\nexpect \"JOY 0\"";
    assert_eq!(witness(&format!("{keys}{mouse}expect \"FRAME\"\n{stick}")).stdout, "");
}

#[test]
fn nothing_sticks_after_a_pause_a_rewind_or_a_mark() {
    let hold = "hold right\nhold pad1.left\nwait 20\nexpect \"JOY 12 KEYS 1\"\n";
    let release = "release right\nrelease pad1.left\n";
    let mark = taps("escape down down down enter");
    let go_back = taps("escape down down down down enter");
    for script in [
        format!("{hold}tap escape\n{release}tap escape"),
        format!("{hold}{release}wait 2\nhold f8\nwait 5\nrelease f8"),
        format!("{hold}{mark}{release}wait 5\n{go_back}"),
    ] {
        witness(&format!("{script}\nwait 2\nexpect \"JOY 0 KEYS 0\""));
    }
}

#[test]
fn restart_and_the_mark_turn_back_the_game() {
    let (mark, go_back) =
        (taps("escape down down down enter"), taps("escape down down down down enter"));
    let run = witness(&format!("wait 100\n{mark}wait 500\n{go_back}"));
    assert!(run.screen.starts_with("FRAME 105 "), "{}", run.screen);
    let run = witness(&format!("wait 100\n{}", taps("escape down enter")));
    assert!(run.screen.starts_with("FRAME 5 "), "{}", run.screen);
}

#[test]
fn select_with_l_rewinds() {
    let run = witness("wait 100\nhold pad1.select\nhold pad1.l\nwait 10\nexpect \"REWIND\"");
    assert!(run.screen.starts_with("FRAME 80 "), "{}", run.screen);
}

#[test]
fn the_controls_come_from_the_header() {
    let run = witness(&taps("escape down down enter"));
    assert!(run.screen.contains("Press anything at all") && run.screen.contains("Rewind"));
}

#[test]
fn pulling_a_pad_pauses_and_lets_go_of_its_buttons() {
    witness(
        "hold pad1.a\nwait 5\nunplug 1\nwait 1\nexpect \"PAUSED\"\nexpect \"Pad 1 is unplugged\"\n\
        plug 1\ntap pad1.start\nexpect \"JOY 0\"",
    );
}

#[test]
fn escape_is_a_listings_own_and_its_arrows_can_be_the_joystick() {
    let listing = || Run::source("10 LOCATE 1,1:PRINT \"JOY\";JOY(0):GOTO 10");
    let switch = taps("f10 down down down down down down enter f10");
    let script = format!("hold up\nwait 9\nexpect \"JOY 0\"\nrelease up\n{switch}hold up\nwait 9");
    assert_eq!(listing().script(&script).finish().ok().screen, "JOY 1\n");
    assert!(!listing().script("wait 5\ntap escape").finish().screen.contains("PAUSED"));
}

#[test]
fn remapped_controls_work_and_are_saved() {
    let keys = taps("escape up up up up enter enter w escape");
    let pad = taps("down enter down down down down enter pad1.b escape escape");
    let run = witness(&format!("{keys}{pad}{}", taps("w up pad1.a pad1.b")));
    assert!(run.stdout.starts_with("(up)w") && run.stdout.ends_with("(b)(a)"), "{}", run.stdout);
    assert_eq!(run.stdout.matches("(up)").count(), 1);
    let again = with_settings(&run.file("data/settings.toml"), &taps("w pad1.b"));
    assert_eq!(again.stdout, "(up)w(a)");
}

#[test]
fn the_first_settings_format_is_read_however_it_was_saved() {
    let text = fs::read_to_string(repository("tests/fixtures/settings-1.toml")).unwrap();
    let mangled = format!("\u{feff}{}", text.to_uppercase().replace('\n', "\r").replace('"', "”"));
    for text in [text, mangled] {
        let run = with_settings(text.as_bytes(), &taps("space x escape"));
        assert_eq!((&*run.stdout, &*run.stderr), ("(a) x", ""));
        assert!(run.screen.contains("30%"), "{}", run.screen);
    }
}

#[test]
fn the_second_settings_format_keeps_all_that_it_holds() {
    let text = fs::read_to_string(repository("tests/fixtures/settings-2.toml")).unwrap();
    let page = "escape down down down down down down down down down enter";
    let run = with_settings(text.as_bytes(), &taps(&format!("{page} down left right")));
    assert!(run.screen.contains("50%") && run.screen.contains("70%"), "{}", run.screen);
    let written = String::from_utf8(run.file("data/settings.toml")).unwrap();
    assert!(text.lines().all(|line| written.contains(line)), "{written}");
}

#[test]
fn the_pads_page_shows_what_is_pressed_and_is_left_by_holding_b() {
    let open = taps("escape up up up up up enter");
    let run = witness(&format!(
        "{open}hold pad2.x\nstick 2 1 0\ntap pad1.b\ntap pad1.start\nexpect \"RIGHT X\"\n\
         hold pad1.b\nwait 70\nexpect \"PAUSED\""
    ));
    assert_eq!(run.stdout, "");
}

#[test]
fn bad_settings_are_reported() {
    for (text, reason) in [
        ("version = 3\nlasers = true", "need a newer cpc16"),
        ("version = 1\nvolume = 101", "the volume is 101"),
        ("version = 1\n\nvolume 5", "line 3"),
        ("version = 1\n[keys]\na = \"escape\"", "keeps the escape key"),
        ("version = 2\n[setups.x]\na = \"q7\"", "such as b2 or -a1"),
    ] {
        let run = with_settings(text.as_bytes(), "wait 1\nexpect \"Settings not loaded\"");
        assert!(run.stderr.contains(reason), "{}", run.stderr);
    }
}

/// Runs the launcher headless, with the witness in the user's cartridge folder.
fn launcher(script: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("data/cartridges/witness.bas", WITNESS).write("script.txt", script);
    sandbox.write("data/cartridges/broken.bas", "PRINT (");
    sandbox.cpc16("--headless --data-dir data --input script.txt").ok()
}

#[test]
fn a_pad_goes_from_the_launcher_into_a_game_and_back() {
    let script = format!(
        "{}expect \">Witness\"\nexpect \"Witness by Ada\"\nexpect \"Tells all that it sees.\"\n\
         tap pad1.a\nexpect \"FRAME\"\n{}expect \">Witness\"\nexpect \"fantasy console\"",
        taps("pad1.r pad1.r pad1.up pad1.up pad1.up"),
        taps("pad1.start pad1.up pad1.a"),
    );
    assert_eq!(launcher(&script).stdout, "");
}

#[test]
fn a_broken_cartridge_shows_its_mistake_and_can_be_left() {
    launcher(&format!(
        "{}expect \"Has a mistake\"\ntap enter\nexpect \"broken.bas:1:\"\nexpect \"PRINT (\"\ntap escape\nexpect \">broken\"",
        taps("end up up up up") + "wait 20\n"
    ));
}

#[test]
fn random_input_never_leaves_anything_held() {
    let controls: Vec<&str> =
        "escape f8 up down left right w pad1.start pad1.b pad1.left pad1.down pad1.l pad1.select"
            .split(' ')
            .collect();
    let mut random = seeded(3);
    for _ in 0..10 {
        let mut script = String::new();
        for _ in 0..150 {
            let verb = if random.random_bool(0.5) { "hold" } else { "release" };
            let control = controls[random.random_range(0..controls.len())];
            script += &format!("{verb} {control}\nwait {}\n", random.random_range(0..3));
        }
        script.extend(controls.iter().map(|control| format!("release {control}\n")));
        // Pulling a pad opens the menu if it is shut, so that Start is sure to shut it.
        witness(&format!("{script}unplug 4\ntap pad1.start\nwait 9\nexpect \"JOY 0 KEYS 0\""));
    }
}
