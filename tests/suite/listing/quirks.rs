//! Habits of the ROM that real programs lean on, and the copy cursor.

use super::{at_prompt, shows, typing};
use crate::support::{Run, Sandbox, run};

/// Line 20 swallows the lines up to 50, and then the program starts again.
const HIDE: &str =
    "50 a=&170+PEEK(&170):b=a:WHILE PEEK(b+2)<50:b=b+PEEK(b):WEND:POKE a,b-a:GOTO 20";

#[test]
fn hidden_lines_hold_loops_and_data_but_cannot_be_found_or_listed() {
    let program = |last| {
        format!("10 GOTO 50\n20 FOR i=1 TO 2\n30 READ a:PRINT a;:NEXT:DATA 7,8\n40 {last}\n{HIDE}")
    };
    shows(&program("END"), " 7  8\n");
    shows(&program("GOTO 30"), " 7  8\nLine does not exist in 40\n");
    shows(&program("LIST 15-45"), " 7  8 20 FOR i=1 TO 2\n");
}

#[test]
fn a_length_that_leads_out_of_the_program_hides_the_rest() {
    shows("10 PRINT 1:POKE &171,&7F\n20 PRINT 2\n30 PRINT 3", " 1\n 2\n 3\n");
}

#[test]
fn stray_words_after_a_true_while_are_an_error() {
    shows("10 WHILE 1 x\n20 WEND", "Syntax error in 10\n");
}

#[test]
fn a_sign_cannot_come_before_an_ampersand() {
    shows("10 PRINT -&10;VAL(\"&10\"):PRINT VAL(\"-&10\")", "-16  16\nType mismatch in 10\n");
}

#[test]
fn a_file_that_loads_below_himem_spares_the_strings() {
    let source =
        "10 SAVE \"z\",b,&C000,&200:MEMORY &40FF:a$=\"sa\"+\"fe\":LOAD \"z\",&4000:PRINT a$";
    shows(source, "safe\n");
}

#[test]
fn a_jump_looks_for_its_line_only_once() {
    let frames = |lines: u32, passes: u32| {
        let filler: String = (100..100 + lines).map(|number| format!("{number} END\n")).collect();
        let source = format!("10 FOR i=1 TO {passes}:GOSUB 9000:NEXT\n{filler}9000 RETURN");
        run(&source).ok().stats.frames as i64
    };
    let searches = [1, 100].map(|passes| frames(3000, passes) - frames(1, passes));
    assert!(searches[0] >= 4 && (searches[1] - searches[0]).abs() <= 1, "{searches:?}");
}

#[test]
fn a_key_that_types_a_string_takes_one_place_in_the_buffer() {
    let source =
        "10 KEY 129,STRING$(30,\"x\"):FOR i=1 TO 50:FRAME:NEXT:LINE INPUT a$:PRINT #8,LEN(a$)";
    let setup = Run::source(source).script("wait 5\ntap f1\ntype \"y\\n\"\nwait 100");
    assert_eq!(setup.finish().ok().stdout, " 31 \n");
}

#[test]
fn the_copy_cursor_picks_text_off_the_screen() {
    // At the bottom of the screen, where the line that is copied scrolls up as the copy grows.
    let start = typing(&["cls:locate 1,25:print \"print \"+string$(38,\"0\")+\"42\""]);
    let copy =
        format!("hold shift\n{}release shift\n{}", "tap up\n".repeat(3), "tap copy\n".repeat(46));
    let output = at_prompt(&Sandbox::new(), &format!("{start}{copy}tap enter\nwait 30\n"));
    assert!(output.ends_with("\n 42\nReady\n"), "{output}");
}
