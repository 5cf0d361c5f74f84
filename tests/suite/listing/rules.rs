//! The CPC's rules at their edges. Screens and times are those of an emulated 6128.

use super::shows;
use crate::support::{Run, Sandbox, run};

#[test]
fn a_loops_limit_and_step_see_the_old_counter() {
    shows("10 i=3:FOR i=1 TO i+1:PRINT i;:NEXT", " 1  2  3  4\n");
    shows("10 i=7:FOR i=2 TO 20 STEP i:PRINT i;:NEXT", " 2  9  16\n");
}

#[test]
fn the_tangent_of_a_right_angle_divides_by_zero() {
    shows("10 DEG:PRINT TAN(270)", "Division by zero\n-1.70141E+38\n");
}

#[test]
fn write_keeps_nine_digits_before_an_exponent() {
    shows("10 WRITE 1234567890,1/30:PRINT 1/30", "1.23456789E+09,3.33333333E-02\n 3.33333E-02\n");
}

#[test]
fn a_field_with_an_exponent_needs_room_for_a_sign() {
    shows("10 PRINT USING \".###^^^^ #^^^^ ##^^^^\";1234.5;5;123", "%.123E+04 %5E+00  1E+02\n");
}

#[test]
fn the_address_of_a_string_is_never_in_the_program() {
    shows("10 a$=\"hi\":PRINT PEEK(@a$+1)+256*PEEK(@a$+2)", " 42618\n");
}

#[test]
fn columns_and_rows_are_signed_bytes() {
    shows("10 PRINT \"a\":LOCATE 5,130:PRINT \"b\"", "    b\na\n");
    shows("10 LOCATE 200,2:p=POS(#0):v=VPOS(#0):CLS:PRINT p;v", " 40  1\n");
    shows("10 WINDOW 5,129,1,9:PRINT \"abcdef\"", "abcde\nf\n");
}

#[test]
fn copychr_scrolls_and_takes_other_pens_for_a_space() {
    shows("10 PRINT \"top\":LOCATE 1,26:a$=COPYCHR$(#0)", "");
    shows("10 PLOT 4,396,2:a=ASC(COPYCHR$(#0)):CLS:PRINT a", " 32\n");
}

#[test]
fn a_stopped_timer_still_pays_the_ticks_that_it_owes() {
    let listing = "10 DI:EVERY 5 GOSUB 30:FOR i=1 TO 17:FRAME:NEXT\n\
                   20 r=REMAIN(0):EI:FOR i=1 TO 20:FRAME:NEXT:PRINT n:END\n30 n=n+1:RETURN";
    shows(listing, " 3\n");
}

#[test]
fn a_timer_fires_while_sound_waits_for_room() {
    let listing = "10 SOUND 65,100:FOR i=1 TO 3:SOUND 1,100:NEXT\n\
                   20 AFTER 5 GOSUB 30:SOUND 1,100:PRINT \"queued\":END\n30 RELEASE 1:RETURN";
    shows(listing, "queued\n");
}

#[test]
fn a_held_note_hides_its_partners_and_is_released_only_in_its_turn() {
    shows("10 SOUND 81,100:PRINT SQ(1);:RELEASE 1:PRINT SQ(1)", " 67  19\n");
    shows("10 SOUND 1,9,10:SOUND 65,9:RELEASE 1:FOR i=1 TO 9:FRAME:NEXT:PRINT SQ(1)", " 67\n");
}

#[test]
fn a_hardware_envelope_takes_any_period_and_lasts_the_longest_pause() {
    let listing = "10 ENV 1,=8,40000:SOUND 1,100,0,0,1:t=TIME\n\
                   20 WHILE SQ(1)>127:WEND:PRINT ROUND((TIME-t)/30)";
    shows(listing, " 26\n");
}

#[test]
fn statements_take_the_cpcs_time() {
    for (statement, expected) in [
        ("c=a^2", 4.47),
        ("c=a^b", 29.77),
        ("c=a*b", 3.40),
        ("c$=STR$(i%)", 2.50),
        ("LOCATE #1,5,5", 2.90),
        ("IF i%=0 THEN c=1:c=2:c=3:PRINT \"hello there\"", 2.73),
        ("FOR q%=1 TO 1:c=a:c=a:c=a:c=a:c=a:c=a:NEXT", 9.63),
    ] {
        let listing = format!(
            "10 a=1.7:b=2.3:i%=7:t=TIME:FOR n%=1 TO 100\n20 {statement}\n30 NEXT:PRINT (TIME-t)/30"
        );
        let milliseconds: f64 = run(&listing).screen.trim().parse().unwrap();
        assert!((milliseconds / expected - 1.0).abs() < 0.15, "{statement} took {milliseconds}");
    }
}

#[test]
fn the_lack_of_machine_code_can_be_read_whatever_the_game_did_to_the_screen() {
    let run = run("10 SYMBOL AFTER 32:SYMBOL 111,1:PEN 0:CALL &9000").fails(1, "No machine code");
    assert_eq!(run.screen, "No machine code at &9000 in 10\n");
}

#[test]
fn check_warns_of_text_with_no_line_number() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "A title\n10 PRINT 1\nPRINT 2\n20 PRINT 3\n");
    let stderr = sandbox.cpc16("check a.bas").ok().stderr;
    assert!(stderr.contains("a.bas:3:1") && stderr.contains("no line number"), "{stderr}");
    assert!(!stderr.contains("a.bas:1"), "{stderr}");
}

#[test]
fn a_reply_that_an_integer_cannot_hold_is_an_overflow() {
    let run = Run::source("10 INPUT a%").script("type \"40000\"\ntap enter\nwait 9").finish();
    assert_eq!(run.screen, "? 40000\nOverflow in 10\n");
}

#[test]
fn a_protected_program_runs() {
    shows("10 IF PEEK(9)=7 THEN PRINT \"back\":END\n20 POKE 9,7:SAVE \"x\",P:RUN \"x\"", "back\n");
}

#[test]
fn a_string_with_no_closing_quote_loses_its_last_spaces() {
    shows(
        "10 a$=\" a b  \n20 b$=\"  \n30 WRITE a$,b$,\"c \",\"d \n",
        "\" a b\",\"\",\"c \",\"d\"\n",
    );
    shows("10 READ a$,b$:WRITE a$,b$\n20 DATA \"a \",\" b  \n", "\"a \",\" b\"\n");
}

#[test]
fn chain_resets_the_zone_unless_it_merges() {
    for (chain, column) in [("CHAIN", 14), ("CHAIN MERGE", 6)] {
        let setup = Run::source(format!("10 ZONE 5:{chain} \"p\",20")).file("p", "20 PRINT ,\"x\"");
        assert_eq!(setup.finish().ok().screen, format!("{:>column$}\n", "x"));
    }
}

#[test]
fn write_and_using_print_the_values_before_one_that_fails() {
    shows("10 WRITE 1,\"a\",SQR(-1)", "1,\"a\",\nImproper argument in 10\n");
    shows("10 PRINT USING \"##\";1;2;SQR(-1)", " 1 2\nImproper argument in 10\n");
    shows("10 PRINT USING \"##\";1;POS(#0)", " 1 3\n");
}
