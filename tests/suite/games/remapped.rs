//! The library and the games, once the player has remapped the keys that double as pad 1.

use crate::support::{Run, Setup};

const WASD: &str = "up=w left=a down=s right=d a=space";
const FACES: &str = "a=j b=k x=d y=f l=c r=e";

/// `keys` is such as `"a=j b=k"`, and the script's lines are parted by commas.
#[track_caller]
fn play(cartridge: Setup, keys: &str, script: &str) -> Run {
    let keys: String = keys.split(' ').map(|key| key.replace('=', " = \"") + "\"\n").collect();
    let run = cartridge.file("data/settings.toml", format!("version = 1\n[keys]\n{keys}"));
    run.args(["--data-dir", "data"]).script(&script.replace(", ", "\n")).finish().ok()
}

/// What `read_controls` makes of each tap.
fn heard(keys: &str, typing: bool, taps: &str) -> String {
    let source = format!(
        r#"DEFINT a-z
        INCLUDE "lib/controls.bas"
        DIM c AS Controls : c.typing = {}
        DO
          read_controls c
          IF c.key$ > " " AND c.key$ <= "~" THEN PRINT #8, c.key$;
          IF c.dx THEN PRINT #8, MID$("< >", c.dx + 2, 1);
          IF c.confirm THEN PRINT #8, "!";
          IF c.cancel THEN PRINT #8, "?";
          PRINT #8, c.button$;
          FRAME
        LOOP"#,
        i32::from(typing)
    );
    let script = format!("tap {}", taps.replace(' ', ", tap "));
    play(Run::source(source), keys, &script).stdout.trim().into()
}

#[test]
fn a_doubled_key_is_text_while_typing_and_otherwise_the_button_alone() {
    assert_eq!(heard(WASD, false, "a d right space z x pad1.left"), "<>>!Z?<");
    assert_eq!(heard(WASD, true, "a d right space z x pad1.left"), "AD>ZX<");
    assert_eq!(heard(FACES, false, "j k d f c e x pad2.y"), "!?xylrXy");
    assert_eq!(heard(FACES, true, "j k d f c e x pad2.y"), "JKDFCEXy");
    let odd = "a=shift b=tab left=keypad4 right=period";
    assert_eq!(heard(odd, false, "shift tab keypad4 4 period"), "!?<4>");
    assert_eq!(heard(odd, true, "shift tab keypad4 4 period"), "44.");
}

#[test]
fn a_program_can_ask_which_key_is_which_button() {
    let source = r#"PRINT KEYFOR$("a"); ","; KEYFOR$("b"); ","; KEYFOR$("y"); ",";
        PRINT BUTTONFOR$("W"); ","; BUTTONFOR$("z"); ","; BUTTONFOR$(""); ","; BUTTONFOR$("ww")"#;
    assert_eq!(play(Run::source(source), WASD, "wait 2").screen, "space,x,,up,,,\n");
}

#[test]
fn solitaire_takes_typed_jumps_and_steers() {
    for keys in [WASD, FACES] {
        for jump in ["d2d4", "d2 d4", "D2-D4"] {
            let script =
                format!(r#"tap 1, type "{jump}\nf3d3\n", expect " 1 D2-D4", expect " 2 F3-D3""#);
            play(Run::cartridge("solitaire"), keys, &script);
        }
    }
    let script = r#"tap 1, type "ww ss ", expect "1 D2-D4", type "a", wait 200, type "3c3\n", expect "ILLEGAL: C3 is not""#;
    play(Run::cartridge("solitaire"), WASD, script);
}

#[test]
fn gomoku_takes_typed_moves_and_steers() {
    for keys in [WASD, FACES] {
        let script = r#"tap 1, type "d4\na1\nk2\n", tap p"#;
        assert_eq!(play(Run::cartridge("gomoku"), keys, script).stdout, "D4 A1 K2\n");
    }
    let script = r#"tap 1, type "d s a1\n", tap p"#;
    assert_eq!(play(Run::cartridge("gomoku"), WASD, script).stdout, "G6 G7 A1\n");
}

#[test]
fn a_key_that_steers_is_no_command() {
    let script = r#"type "11", wait 60, type "aa", expect "TO GO""#;
    play(Run::cartridge("sudoku"), WASD, script);
    play(Run::cartridge("evasion"), WASD, r#"type "3ddaw", expect "ROW 2/12", expect "EDITOR ""#);
}

#[test]
fn a_key_that_is_a_button_does_not_also_steer() {
    let script = r#"tap enter, tap s, wait 30, tap w, wait 60, shot end.png"#;
    let snake = |script| play(Run::cartridge("snake"), "a=s x=w", script).file("end.png");
    assert!(snake(script) == snake("tap enter, wait 102, shot end.png"));
    for (game, start) in [("evasion", "tap 1"), ("foxfire", "tap enter")] {
        let picture = |control| {
            let script = format!("{start}, wait 30, hold {control}, wait 20");
            play(Run::cartridge(game), "l=d", &script).file("out.png")
        };
        assert!(picture("d") == picture("o"), "{game}");
    }
}

#[test]
fn prompts_name_the_key_that_cancels() {
    play(Run::cartridge("evasion"), FACES, r#"tap 4, expect "K back", tap k, expect "Endless""#);
}
