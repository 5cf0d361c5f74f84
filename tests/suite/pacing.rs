//! What is shown, and what is measured, when a picture takes more than one frame.

use crate::support::{Run, run};

const YELLOW: [u8; 3] = [255, 255, 0];
const BLACK: [u8; 3] = [0; 3];

const HEAVY: &str =
    "DO\nCLS 5\nFOR i% = 1 TO 255000 : NEXT\nCIRCLEFILL 160, 100, 60, 1\nFRAME\nLOOP";

fn centre_after(program: &str, frames: u64) -> [u8; 3] {
    Run::source(program).frames(frames).finish().ok().pixel(160, 100)
}

#[test]
fn a_game_over_its_budget_shows_its_last_finished_picture() {
    assert_eq!(centre_after(HEAVY, 1), BLACK);
    for frames in 2..6 {
        assert_eq!(centre_after(HEAVY, frames), YELLOW);
    }
}

#[test]
fn the_picture_is_let_go_on_a_wait_at_the_end_or_after_half_a_second() {
    let start = "CLS 1 : FRAME : CLS 5";
    assert_eq!(centre_after(&format!("{start} : DO : LOOP"), 30), YELLOW);
    assert_eq!(centre_after(&format!("{start} : DO : LOOP"), 31), BLACK);
    assert_eq!(centre_after(&format!("{start} : INPUT a$"), 2), BLACK);
    assert_eq!(centre_after(start, 2), BLACK);
    assert_eq!(centre_after("CLS 1 : FRAME : TINT 1, 5 : DO : LOOP", 3), YELLOW);
}

#[test]
fn the_program_reads_the_picture_that_it_is_drawing() {
    let program = "PRINT \"OLD\" : FRAME : CLS 5 : FOR i% = 1 TO 300000 : NEXT : PRINT #8, PIXEL(0, 0)\nDO : LOOP";
    let run = Run::source(program).frames(4).finish().ok();
    assert_eq!((run.screen.trim(), run.stdout.trim()), ("OLD", "5"));
}

#[test]
fn load_is_counted_from_frame_to_frame() {
    let program = "FRAME : FOR i% = 1 TO 625000 : NEXT : FRAME : PRINT #8, USING \"#.##\"; CPU";
    assert_eq!(run(program).ok().stdout, "2.50\n");
    let profile = Run::source(HEAVY).frames(21).args(["--profile"]).finish().ok().stderr;
    assert_eq!(profile.matches("102.5% of the budget").count(), 2, "{profile}");
    Run::source(HEAVY)
        .script("wait 4\ntap f7\nexpect \"CPU 102.5%\"\nwait 1\nexpect \"CPU 102.5%\"")
        .finish()
        .ok();
}
