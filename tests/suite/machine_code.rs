//! Machine code, beyond the conformance cases: faults, Escape, rewinding, sound, files and patches.

use crate::support::{Run, run};

/// A listing that pokes these bytes at &8000, and then runs these lines, which start from 100.
fn with_code(bytes: &str, lines: &str) -> String {
    let (count, data) = (bytes.split_whitespace().count(), bytes.replace(' ', ","));
    format!(
        "10 MEMORY &7FFF:FOR p=0 TO {count}-1:READ h$:POKE &8000+p,VAL(\"&\"+h$):NEXT\n\
         20 DATA {data}\n{lines}\n"
    )
}

#[track_caller]
fn shows(bytes: &str, lines: &str, screen: &str) {
    assert_eq!(run(&with_code(bytes, lines)).screen, screen);
}

/// di: jr $
const HANG: &str = "F3 18 FE";

#[test]
fn what_is_not_served_stops_the_program_by_name() {
    let faults = [
        ("C3 A1 BC", "No CAS READ at &BCA1 in 110"),
        // call &B906: jp &0591
        ("CD 06 B9 C3 91 05", "No Amstrad ROM for the jump to &0591 in 110"),
        // ld bc,&FB7F: out (c),a
        ("01 7F FB ED 79 C9", "No disc controller for machine code in 110"),
    ];
    for (bytes, message) in faults {
        let lines = "100 ON ERROR GOTO 120\n110 CALL &8000\n120 RESUME NEXT";
        let run = run(&with_code(bytes, lines)).fails(1, message);
        assert_eq!(run.screen.replace(['\n', ' '], ""), message.replace(' ', ""));
    }
}

#[test]
fn escape_breaks_into_code_that_reads_no_keys() {
    // The second also pages all of the first 64K out.
    for bytes in [HANG, "F3 01 C2 7F ED 49"] {
        let listing = with_code(bytes, "100 CALL &8000");
        let run = Run::source(listing).script("wait 8\ntap escape\nwait 20").finish();
        assert_eq!(run.screen, "Break in 100\n");
    }
}

#[test]
fn escape_is_a_key_to_code_that_reads_them() {
    // .poll ld a,66: call &BB1E: jr z,poll: ret
    let listing = with_code("3E 42 CD 1E BB 28 F9 C9", "100 CALL &8000:PRINT \"back\"");
    let run = Run::source(listing).script("wait 40\ntap escape\nwait 20").finish();
    assert_eq!(run.screen, "back\n");
}

#[test]
fn a_hung_program_can_be_paused_and_rewound() {
    let listing = with_code(HANG, "100 FOR i=1 TO 100:FRAME:NEXT:PRINT \"hung\":CALL &8000");
    let after = |script: &str| Run::source(&listing).script(script).finish().screen;
    assert_eq!(after("wait 130\nexpect \"hung\"\nhold f8\nwait 60\nrelease f8\nwait 1"), "");
    assert!(after("wait 130\ntap f10\nwait 5").contains("Resume"));
}

#[test]
fn code_that_waits_for_a_key_ends_a_run_with_no_input() {
    let run = run(&with_code("CD 06 BB C9", "100 PRINT \"key?\":CALL &8000"));
    assert_eq!((&*run.screen, &*run.stats.state), ("key?\n", "waiting"));
}

#[test]
fn the_chip_plays_what_its_registers_are_given() {
    // For the period, the mixer and the volume of channel A, ld a: ld c: call &BD34. Then a hang.
    let bytes = format!("3E 00 0E 8E CD 34 BD 3E 07 0E 3E CD 34 BD 3E 08 0E 0F CD 34 BD {HANG}");
    let setup = Run::source(with_code(&bytes, "100 CALL &8000")).frames(100);
    let wav = setup.args(["--wav", "out.wav"]).finish().file("out.wav");
    let samples: Vec<i16> = hound::WavReader::new(&*wav).unwrap().samples().flatten().collect();
    let last_second: Vec<_> = samples.iter().rev().step_by(2).take(44_100).collect();
    let cycles = last_second.windows(2).filter(|pair| *pair[0] < 0 && *pair[1] >= 0).count();
    assert!((438..=442).contains(&cycles), "{cycles} Hz");
}

#[test]
fn a_mode_that_changes_in_mid_frame_splits_the_picture() {
    // With ei: ret at &38, mode 2 from the sync, and mode 0 three interrupts later.
    let bytes = "F3 21 FB C9 22 38 00 FB 06 F5 ED 78 1F 30 FB 01 8E 7F ED 49 76 76 76 76 \
                 0E 8C ED 49 18 EA";
    let lines = "100 INK 1,26:INK 0,0:POKE &C000,128:POKE &C780,128:CALL &8000";
    let run = Run::source(with_code(bytes, lines)).frames(60).finish();
    let width_at = |y| (0..8).filter(|&x| run.picture().get_pixel(x, y).0 == [255; 3]).count();
    assert_eq!((width_at(0), width_at(384)), (1, 4));
}

#[test]
fn code_that_changes_the_program_changes_what_runs() {
    // ex de,hl: inc (hl): ret
    let lines = "100 CALL &8000,PEEK(&AE66)+256*PEEK(&AE67)-5\n110 PRINT \"~a\"";
    shows("EB 34 C9", lines, "~b\n");
}

#[test]
fn code_reads_the_file_that_basic_has_opened() {
    // call &BC80: jp &BB5A
    let lines = "100 OPENOUT \"t\":PRINT #9,\"abc\":CLOSEOUT\n\
                 110 OPENIN \"t\":CALL &8000:INPUT #9,a$:PRINT \"-\";a$";
    shows("CD 80 BC C3 5A BB", lines, "a-bc\n");
}

#[test]
fn plot_goes_through_a_patched_indirection() {
    // ld (&9000),de: ret
    let lines = "100 POKE &BDDD,0:POKE &BDDE,&80:PLOT 77,5:PRINT PEEK(&9000);TEST(77,5)";
    shows("ED 53 00 90 C9", lines, " 77  0\n");
}

#[test]
fn system_variables_can_be_peeked_and_poked() {
    let lines = "100 WINDOW 1,30,1,20:POKE &B727,4:PRINT PEEK(&B72C);PEEK(&B72B)\n\
                 110 POKE &B8B6,1:PRINT INT(TIME/1000)";
    shows("C9", lines, "     29  19\n 65\n");
}

#[test]
fn basic_sees_every_configuration_of_ram() {
    let lines = "100 POKE &FFFF,1:OUT &7F00,&C3:POKE &FFFF,2:a=PEEK(&7FFF)\n\
                 110 OUT &7F00,&C7:b=PEEK(&7FFF):OUT &7F00,&C0:PRINT a;b;PEEK(&7FFF)";
    shows("C9", lines, " 1  2  0\n");
}

#[test]
fn the_pause_menu_lets_the_pad_press_keys() {
    // .poll ld a,27: call &BB1E: jr z,poll: ret
    let listing = with_code("3E 1B CD 1E BB 28 F9 C9", "100 CALL &8000:PRINT \"P\"");
    let after = |script: &str| Run::source(&listing).script(script).finish().screen;
    let push = "wait 20\nhold pad1.right\nwait 10";
    assert_eq!(after(push), "");
    let choose = "wait 20\ntap f10\ntap up\ntap up\ntap enter\ntap f10";
    assert_eq!(after(&format!("{choose}\n{push}")), "P\n");
}
