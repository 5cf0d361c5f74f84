//! The sprite, map and tune editors, as far as the saved files.

use super::{edited, game};

const ART: &str = "SPRITE brick ' red\r\n  33\r\n  3.\r\nEND SPRITE\r\n\
    MAP wall\r\n  # = brick\r\n  #. ' top\r\n  ..\r\nEND MAP\r\n\
    TUNE air\r\n  [c2^8 r8]2 ' twice\r\nEND TUNE\r\n";

#[test]
fn a_key_changes_one_character_and_undo_brings_it_back() {
    for (script, old, new) in [
        ("tap f3 | tap down | tap right | tap 9", "3.", "39"),
        ("tap f4 | tap right | tap shift+3", "#.", "##"),
        ("tap f6 | tap x", "[c2", "[d2"),
    ] {
        assert_eq!(edited(ART, script), ART.replace(old, new));
        assert_eq!(edited(ART, &format!("{script} | tap ctrl+s | tap ctrl+z")), ART);
    }
}

#[test]
fn new_blocks_go_to_the_file_of_art() {
    let sandbox = game("INCLUDE \"art.bas\"\n");
    sandbox.write("game/art.bas", "' Art.\n");
    sandbox.edit("tap f3 | tap insert | tap enter | tap f6 | tap insert | tap enter | tap ctrl+s");
    let art = sandbox.text("game/art.bas");
    assert!(art.starts_with("' Art.\n\nSPRITE sprite1\n") && art.ends_with("END TUNE\n"), "{art}");
    sandbox.cpc16("check game").ok();
}
