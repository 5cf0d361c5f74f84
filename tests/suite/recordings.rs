//! Recordings of every version end as they did when they were made, whatever the menus now hold.

use std::fs;
use std::path::Path;

use crate::support::{Run, Sandbox, Stats, entries, repository};

/// A fixture's first line has the frame count and the picture that its own release gave.
#[track_caller]
fn assert_ends_as_recorded(recording: &Path) {
    let (sandbox, text) = (Sandbox::new(), fs::read_to_string(recording).unwrap());
    let run = sandbox.write("r.txt", &text).cpc16("r.txt --headless --stats - --screenshot o.png");
    let Stats { frames, .. } = serde_json::from_str(&run.stdout).unwrap();
    let picture = image::load_from_memory(&sandbox.read("o.png")).unwrap().into_rgb8();
    let ending = format!("# ends at frame {frames} with picture {:08x}", crc32fast::hash(&picture));
    assert_eq!(text.lines().next(), Some(&*ending), "{}", recording.display());
}

#[test]
fn version_1_recordings_work_the_menu_of_their_own_release() {
    let recordings = entries(repository("tests/fixtures/recordings-1"));
    assert_eq!(recordings.len(), 16);
    recordings.iter().for_each(|recording| assert_ends_as_recorded(recording));
}

#[test]
fn a_version_1_recording_keeps_a_listings_pace_and_keyboard() {
    assert_ends_as_recorded(&repository("tests/fixtures/recording-1-searches.txt"));
}

#[test]
fn a_version_2_recording_restarts_marks_and_rewinds() {
    assert_ends_as_recorded(&repository("tests/fixtures/recording-2.txt"));
}

#[test]
fn a_recording_holds_what_a_menu_did_and_not_its_keys() {
    let sandbox = Sandbox::new();
    let script = "wait 5\ntap escape\ntap down\ntap enter\nwait 5";
    sandbox.write("g.bas", "DO : FRAME : LOOP").write("s.txt", script);
    sandbox.cpc16("g.bas --headless --input s.txt --record r.txt").ok();
    let recording = String::from_utf8(sandbox.read("r.txt")).unwrap();
    assert!(recording.contains("\nrestart\n") && !recording.contains("hold"), "{recording}");
}

#[test]
fn a_game_can_count_its_pauses_and_rewinds() {
    let source = "DO : LOCATE 1, 1 : PRINT PAUSES; REWINDS : FRAME : LOOP";
    let counts = |script: &str| Run::source(source).script(script).finish().ok().screen;
    let (pause, rewind) = ("tap escape\ntap escape\n", "hold f8\nwait 20\nrelease f8\nwait 2\n");
    assert_eq!(counts("wait 9"), " 0  0\n");
    assert_eq!(counts(&format!("wait 9\n{pause}{pause}")), " 2  0\n");
    assert_eq!(counts(&format!("wait 9\n{pause}{rewind}{rewind}")), " 1  2\n");
}

#[test]
fn a_large_game_rewinds_exactly_and_says_that_its_reach_is_short() {
    let source = "DIM a%(4200000) : DO : n += 1 : LOCATE 1, 1 : PRINT n : FRAME : LOOP";
    let script =
        "wait 200\nhold f8\nwait 20\nexpect \" 159\"\nexpect \"is large\"\nrelease f8\nwait 3";
    assert!(Run::source(source).script(script).finish().ok().screen.starts_with(" 162\n"));
}
