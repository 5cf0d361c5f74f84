//! What programs see of the keyboard, the pads and the mouse, and how `INPUT` edits a line.

use rand::RngExt;

use crate::support::{Run, run, seeded};

/// Runs `body` once a frame under a script, and gives what it sent to the printer.
fn each_frame(body: &str, script: &str) -> String {
    let program = format!("DO\n{body}\nFRAME\nLOOP");
    Run::source(program).script(&format!("{script}\nwait 2")).finish().ok().stdout
}

/// The codes that `INKEY$` gives under a script.
fn codes(script: &str) -> String {
    each_frame("k$ = INKEY$\nIF k$ <> \"\" THEN PRINT #8, STR$(ASC(k$));", script)
}

fn answer(program: &str, script: &str) -> Run {
    Run::source(program).script(&format!("wait 5\n{script}\nwait 20")).finish().ok()
}

#[test]
fn keys_give_the_cpcs_codes() {
    let script = "type \"aZ£\"\ntap enter\ntap backspace\ntap up\ntap f1\ntap keypad7\n\
        hold shift\ntap left\nrelease shift\nhold control\ntap c\ntap right\ntap pad1.a";
    assert_eq!(codes(script), " 97 90 163 13 127 240 55 246 3 251");
}

#[test]
fn taps_within_one_frame_are_each_seen_once() {
    let twice = |control| format!("hold {control}\nrelease {control}\n").repeat(2);
    assert_eq!(codes(&twice("q")), " 113 113");
    let body =
        "IF PRESSED(\"b\", 2) THEN PRINT #8, \"P\";\nIF HELD(\"b\", 0) THEN PRINT #8, \"H\";";
    assert_eq!(each_frame(body, &format!("{}wait 5", twice("pad2.b"))), "PHPH");
}

#[test]
fn a_held_key_repeats_at_the_speed_that_is_set() {
    assert_eq!(codes("hold a\nwait 35\nrelease a\nwait 20"), " 97".repeat(4));
    assert_eq!(codes("hold enter\nwait 90"), " 13");
    let program = "SPEED KEY 5, 10\nDO\nPRINT #8, INKEY$;\nFRAME\nLOOP";
    assert_eq!(Run::source(program).script("wait 1\nhold a\nwait 30").finish().stdout, "aaaa");
}

#[test]
fn a_held_button_repeats_for_menus() {
    let body = "n% += 1\nIF REPEATED(\"down\") THEN PRINT #8, STR$(n%);";
    assert_eq!(each_frame(body, "hold pad1.down\nwait 28\nrelease pad1.down"), " 1 17 22 27");
}

#[test]
fn a_press_waits_for_a_loop_that_overruns_its_frame() {
    let body = "FOR i% = 1 TO 900000 : NEXT\nIF PRESSED(\"a\") THEN PRINT #8, \"A\";";
    assert_eq!(each_frame(body, "wait 1\nhold pad1.a\nrelease pad1.a\nwait 24"), "A");
}

#[test]
fn the_stick_and_the_doubled_keys_work_the_d_pad() {
    let body = "IF JOY(0) <> last% THEN last% = JOY(0) : PRINT #8, STR$(last%);";
    let script = "stick 1 0.5 0\nwait 1\nstick 1 0.6 -1\nwait 1\nstick 1 0 0\nwait 1\ntap left\ntap z\ntap x";
    assert_eq!(each_frame(body, script), " 9 0 4 0 16 0 32 0");
    let body = "IF STICKX <> last THEN last = STICKX : PRINT #8, last;";
    assert_eq!(each_frame(body, "stick 1 0.25 0\nwait 1\nstick 1 0 0\ntap left"), " 0.25 -1  0 ");
}

#[test]
fn the_mouse_stays_on_the_screen() {
    let body = "IF MOUSEPRESSED THEN PRINT #8, MOUSEX; MOUSEY; MOUSEWHEEL";
    let script = "point 12 34\ntap mouse.left\npoint 400 -5\nwheel 2\ntap mouse.left";
    assert_eq!(each_frame(body, script), " 12  34  0 \n 319  0  2 \n");
}

#[test]
fn an_unknown_name_is_explained() {
    run("PRINT HELD(\"fire\")").fails(1, "a pad has no button \"fire\"; the buttons are up, down");
    run("PRINT PRESSED(\"space\")").fails(1, "for a key, use KEYHELD or KEYPRESSED");
    run("PRINT KEYHELD(\"spaec\")").fails(1, "did you mean \"space\"?");
    run("PRINT HELD(\"a\", 5)").fails(1, "the pad is 5, but must be 0 to 4");
}

#[test]
fn keys_can_be_redefined() {
    let program =
        "KEY 1, \"go\"\nKEY DEF 69, 0, 98\nKEY DEF 47, 0, 129\nDO\nPRINT #8, INKEY$;\nFRAME\nLOOP";
    let run = Run::source(program).script("wait 1\ntap f1\ntype \"aA \"\nhold a\nwait 60").finish();
    assert_eq!(run.ok().stdout, "gobAgob");
}

#[test]
fn a_listing_has_the_pads_as_its_joysticks() {
    let program =
        "10 k$=INKEY$:IF k$=\"\" THEN 10\n20 PRINT #8,ASC(k$);JOY(0);JOY(1);INKEY(76):GOTO 10";
    let run = answer(program, "tap pad1.a\ntap pad1.up\ntap pad2.down\ntap up");
    assert_eq!(run.stdout, " 88  16  0  0 \n 11  1  0 -1 \n 53  0  2 -1 \n 240  0  0 -1 \n");
}

#[test]
fn a_long_line_can_be_typed_ahead() {
    let line = "the quick brown fox ".repeat(10);
    let program = "FOR i% = 1 TO 1300 : FRAME : NEXT\nLINE INPUT a$\nPRINT #8, a$";
    let run = answer(program, &format!("type \"{line}\"\ntap enter\nwait 100"));
    assert_eq!(run.stdout, line + "\n");
}

#[test]
fn keys_that_worked_the_pad_are_no_reply_to_input() {
    let program = "DO\nFRAME\nLOOP UNTIL PRESSED(\"a\")\nINPUT a$\nPRINT KEYPRESSED(\"enter\")";
    let run = answer(program, "tap x\ntap z\ntype \"zax\"\ntap enter");
    assert_eq!(run.screen, "? zax\n 0\n");
}

#[test]
fn a_bad_reply_is_asked_for_again() {
    let replies = ["1", "x,y", "1,\\\"a\\\"b", "1e99,a", " 2.6 , \\\"a, b\\\""];
    let script = replies.map(|reply| format!("type \"{reply}\"\ntap enter\n")).concat();
    let run = answer("INPUT n%, a$\nPRINT #8, n%; a$", &script);
    assert_eq!(run.screen.matches("?Redo from start").count(), 4);
    assert_eq!(run.stdout, " 3 a, b\n");
}

#[test]
fn random_editing_leaves_the_same_line_on_the_screen_and_in_the_variable() {
    let mut random = seeded(16);
    for _ in 0..8 {
        let (mut line, mut cursor, mut script) = (String::new(), 0_usize, String::new());
        for _ in 0..120 {
            let letter = char::from(random.random_range(b'a'..=b'z')).to_string();
            let others = ["left", "left", "right", "backspace", "delete", "home", "end"];
            let key = others.get(random.random_range(0..15)).copied().unwrap_or(&letter);
            match key {
                "left" => cursor = cursor.saturating_sub(1),
                "right" => cursor = line.len().min(cursor + 1),
                "home" => cursor = 0,
                "end" => cursor = line.len(),
                "delete" if cursor < line.len() => _ = line.remove(cursor),
                "backspace" if cursor > 0 => {
                    cursor -= 1;
                    line.remove(cursor);
                }
                "delete" | "backspace" => {}
                _ => {
                    line.insert_str(cursor, key);
                    cursor += 1;
                }
            }
            script += &format!("hold {key}\nrelease {key}\n");
        }
        let program = "WINDOW 1, 7, 1, 16\nLOCATE 1, 16\nLINE INPUT \"\", a$\nPRINT #8, a$";
        let run = answer(program, &format!("{script}tap enter"));
        assert_eq!(run.stdout.trim_end(), line);
        assert_eq!(run.screen.replace('\n', ""), line);
    }
}

#[test]
fn the_on_screen_keyboard_types_and_puts_back_what_it_covered() {
    let taps = |buttons: &str| -> String {
        buttons.split(' ').map(|button| format!("tap pad2.{button}\n")).collect()
    };
    let script = format!(
        "wait 50\n{}expect \"SPACE\"\nexpect \"? aB\"\n{}",
        taps("a a right y a"),
        taps("x b up left a")
    );
    for (mode, row) in [("", 1), ("", 24), ("10 MODE 0:", 12), ("10 MODE 2:", 20)] {
        let program = format!(
            "{mode}FOR i=1 TO 25:LOCATE 14,i:PRINT i;:NEXT:LOCATE 1,{row}:INPUT a$:PRINT #8,a$"
        );
        let by_pad = answer(&program, &script);
        let by_keys = answer(&program, "wait 50\ntype \"aB\"\ntap enter");
        assert_eq!(by_pad.stdout, "aB\n");
        assert!(by_pad.picture() == by_keys.picture(), "{}", by_pad.screen);
    }
}
