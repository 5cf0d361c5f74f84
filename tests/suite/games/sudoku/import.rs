//! Puzzles from other programs' files.

use super::{AGAINST_BACKTRACKING, HARDEST};
use crate::support::Run;

/// The script's lines are parted by commas.
fn imported(name: &str, text: &str, script: &str) -> Run {
    let setup = Run::cartridge("sudoku").file(name, text).args(["--import", name]);
    setup.script(&script.replace(", ", "\n")).finish().ok()
}

/// Nine lines, with a bar between boxes and a rule between bands.
fn rows(puzzle: &str, blank: &str, bar: &str, rule: &str) -> String {
    let line = |row: usize| [0, 3, 6].map(|at| &puzzle[9 * row + at..][..3]).join(bar) + "\r\n";
    let bands = [0, 3, 6].map(|top| (top..top + 3).map(line).collect::<String>());
    bands.map(|band| band.replace('0', blank)).join(rule)
}

#[test]
fn each_format_opens_at_once_with_each_blank() {
    for blank in [".", "0", "X", "x", "-"] {
        let (plain, line) = (rows(HARDEST, blank, "", ""), HARDEST.replace('0', blank));
        let state = rows(AGAINST_BACKTRACKING, blank, "", "");
        for (name, text) in [
            ("a.sdk", format!("#A Someone\n#B 12-10-2024\n{plain}")),
            ("a.sdk", format!("[Puzzle]\n{plain}[State]\n{state}")),
            ("a.ss", rows(HARDEST, blank, "|", "-----------\n")),
            ("a.ss", rows(HARDEST, blank, "|", "---|---|---\n")),
            ("a.txt", rows(HARDEST, blank, " | ", "----+-----+----\n")),
            ("a.sdm", format!("{line}\n")),
            ("a", format!("17 {line} ED=11.9 # hard")),
        ] {
            let run = imported(name, &text, "tap p, until \"60 TO GO\" 180, wait 2");
            assert_eq!(run.stdout.trim(), HARDEST, "{text}");
        }
    }
}

#[test]
fn a_collection_is_a_list_that_stays_on_the_title() {
    let text = format!("{HARDEST}\n").repeat(8) + AGAINST_BACKTRACKING;
    for pick in [
        "tap pad1.right, tap pad1.down, tap pad1.a",
        "point 250 156, tap mouse.left, point 250 60, tap mouse.left",
        "tap 1, until \"TO GO\" 180, tap m, tap 5, wait 9, tap 8, tap 2",
    ] {
        let script = format!("until \"9 puzzles\" 30, {pick}, until \"64 TO GO\" 180, tap p");
        assert_eq!(imported("many.sdm", &text, &script).stdout.trim(), AGAINST_BACKTRACKING);
    }
}

#[test]
fn a_puzzle_without_one_solution_says_so_and_still_prints() {
    for (start, verdict) in [("88", "NO SOLUTION"), ("00", "MORE THAN ONE")] {
        let puzzle = format!("{start}{}", &HARDEST[2..]);
        let run = imported("a.sdm", &puzzle, &format!("until \"{verdict}\" 180, tap p"));
        assert_eq!(run.stdout.trim(), puzzle);
    }
}

#[test]
fn a_file_with_no_puzzle_is_reported() {
    for text in ["", "hello", &HARDEST[1..], &HARDEST.repeat(2), &"1\n".repeat(9999)] {
        imported("a.sdk", text, "until \"No 9x9 puzzle in a.sdk\" 180");
    }
}
