//! The code editor.

use super::{edited, game};

const PROGRAM: &str =
    "CONST lives = 3\n\ngreet lives\n\n' Says hello.\nSUB greet(times)\n  PRINT times\nEND SUB\n";

#[test]
fn it_opens_on_the_first_line_and_shows_eighty_columns() {
    let long = format!("' {}|", "-".repeat(77));
    let script = format!("expect \"{long}\" | type \"CLS\\n\"");
    assert_eq!(edited(&long, &script), format!("CLS\n{long}"));
}

#[test]
fn a_script_can_hold_control_or_tap_a_chord() {
    let sandbox = game("");
    sandbox.edit("type \"' é\" | hold ctrl | tap s | release ctrl | expect \"Saved main.bas\"");
    assert_eq!(sandbox.text("game/main.bas"), "' é");
}

#[test]
fn blocks_are_indented_as_they_are_typed() {
    let program = "DO\n  IF a THEN\n    b = 1\n  ELSE\n    SELECT CASE b\n      CASE 1\n        CLS\n      CASE 2\n    END SELECT\n  END IF\nLOOP\n";
    let typed: String = program.lines().map(|line| format!("{}\\n", line.trim())).collect();
    assert_eq!(edited("", &format!("type \"{typed}\"")), program);
}

#[test]
fn undo_takes_back_a_word_and_shows_where() {
    let script = r#"type "' one two" | tap f3 | tap ctrl+z | expect "Undid typing in main.bas" | expect "' one""#;
    assert_eq!(edited("", script), "' one ");
    assert_eq!(
        edited("", &format!("{script} | tap ctrl+z | tap ctrl+y | tap ctrl+y")),
        "' one two"
    );
}

#[test]
fn a_mistake_is_explained_with_its_remedy_as_it_is_typed() {
    game("").edit(r#"type "IF 1 == 2 THEN CLS" | wait 12 | expect "main.bas:1: `==` is not BASIC" | expect "write `=` to compare""#);
}

#[test]
fn f8_goes_to_a_mistake_in_another_file() {
    let sandbox = game("INCLUDE \"more.bas\"\n");
    sandbox.write("game/more.bas", "CLS\nRINT 1\n");
    sandbox.edit(r#"tap f8 | type "P" | wait 12 | tap f8 | expect "no mistakes" | tap ctrl+s"#);
    assert_eq!(sandbox.text("game/more.bas"), "CLS\nPRINT 1\n");
}

#[test]
fn words_are_completed_and_enter_is_only_enter() {
    let script = r#"tap down | type "PRINT li" | wait 12 | expect "CONST lives = 3""#;
    assert!(edited(PROGRAM, &format!("{script} | tap tab")).contains("\nPRINT lives\n"));
    assert!(edited(PROGRAM, &format!("{script} | tap enter")).contains("\nPRINT li\n\n"));
    assert!(
        edited(PROGRAM, r#"tap down | type "gree" | tap tab"#).contains("\ngreet\ngreet lives")
    );
}

#[test]
fn a_call_shows_its_parameters_and_f1_explains_a_word() {
    game("").edit(r#"type "TEXT 1, " | wait 12 | expect "TEXT x%, y%, text$""#);
    game(PROGRAM).edit(
        r#"tap down | tap down | tap f1 | expect "greet" | expect "Says hello." | tap escape
        tap ctrl+g | type "7\n" | tap f1 | expect "For example:""#,
    );
}

#[test]
fn a_definition_is_reached_and_left_again() {
    let script =
        r#"tap down | tap down | tap ctrl+d | expect "Line 6:" | tap ctrl+b | expect "Line 3:1""#;
    game(PROGRAM).edit(script);
}

#[test]
fn the_library_can_be_read_and_not_changed() {
    let script = r#"tap down | tap end | tap ctrl+d | expect "CONST white" | type "x" | expect "is built in""#;
    let main = "INCLUDE \"lib/colours.bas\"\nCLS black\n";
    assert_eq!(edited(main, script), main);
}

#[test]
fn a_name_is_renamed_everywhere_or_the_prompt_says_why_not() {
    let script = r#"tap ctrl+right | tap right | tap ctrl+e | type "FOR\n" | expect "reserved word"
        tap ctrl+a | type "tries\n""#;
    assert_eq!(edited(PROGRAM, script), PROGRAM.replace("lives", "tries"));
}

#[test]
fn text_is_found_and_replaced() {
    let find = r#"tap ctrl+f | type "TIMES" | expect "2 found" | tap tab | type "n""#;
    assert_eq!(edited(PROGRAM, &format!("{find} | tap enter")), PROGRAM.replacen("times", "n", 1));
    assert_eq!(edited(PROGRAM, &format!("{find} | tap ctrl+enter")), PROGRAM.replace("times", "n"));
}

#[test]
fn finding_ignores_the_case_of_accented_letters() {
    game("' Café\n").edit(r#"tap ctrl+f | type "CAFÉ" | expect "1 found""#);
}

#[test]
fn a_stroke_is_kept_when_its_editor_is_left_before_the_button_is_let_go() {
    let main = "SPRITE dot\n  .\nEND SPRITE\n";
    let script = "tap f3 | point 320 190 | hold mouse.left | wait 2 | tap f2 | release mouse.left";
    assert_ne!(edited(main, script), main);
}

#[test]
fn lines_are_formatted_commented_moved_and_copied() {
    assert_eq!(edited("do\r\nprint  1\r\nloop\r\n", "tap ctrl+l"), "DO\r\n  PRINT 1\r\nLOOP\r\n");
    assert_eq!(edited("a\n b\n", "tap ctrl+a | tap ctrl+slash"), "' a\n'  b\n");
    assert_eq!(edited("' a\n", "tap ctrl+slash"), "a\n");
    assert_eq!(edited("a\nb\nc\n", "tap ctrl+shift+down | tap ctrl+j"), "b\na\na\nc\n");
    assert_eq!(edited("a\nb\n", "tap ctrl+x | tap down | tap ctrl+v | tap ctrl+v"), "b\na\na\n");
}

#[test]
fn the_mouse_selects_and_works_the_menus_and_buttons() {
    let sandbox = game("PRINT 12345\n");
    sandbox.edit(
        r#"point 56 60 | hold mouse.left | wait 1 | point 80 60 | wait 1 | release mouse.left
        point 60 8 | tap mouse.left | expect "Select all" | point 70 52 | tap mouse.left
        point 580 28 | wait 1 | expect "Save (Ctrl+S)" | tap mouse.left"#,
    );
    assert_eq!(sandbox.text("game/main.bas"), "PRINT 15\n");
}

#[test]
fn a_file_is_made_renamed_and_deleted_with_its_include() {
    let sandbox = game("' title: T\nCLS\n");
    sandbox.edit(r#"tap ctrl+n | type "../x\n" | expect "Use letters" | tap ctrl+a | type "foes\n" | type "' Foes" | tap ctrl+s"#);
    assert_eq!(sandbox.text("game/main.bas"), "' title: T\nINCLUDE \"foes.bas\"\nCLS\n");
    sandbox.edit(r#"tap ctrl+tab | tap ctrl+p | type "rename this\nbats\n" | tap ctrl+s"#);
    assert_eq!(sandbox.text("game/bats.bas"), "' Foes");
    assert!(
        sandbox.text("game/main.bas").contains("\"bats.bas\"")
            && !sandbox.path("game/foes.bas").exists()
    );
    sandbox.edit(r#"tap ctrl+o | type "bats\n" | tap ctrl+p | type "delete this\n" | tap ctrl+s"#);
    assert_eq!(sandbox.text("game/main.bas"), "' title: T\nCLS\n");
    assert!(!sandbox.path("game/bats.bas").exists());
}
