//! Tasks: sharing the budget, errors, limits and memory.

use crate::collections::TAKE_ALL_MEMORY;
use crate::support::{Run, run};

const WORKERS: &str = "
SUB think(id)
  DO : done(id) += 1 : LOOP
END SUB
SUB work(id, units)
  DO
    FOR i = 1 TO units : NEXT
    done(id) += 1 : order$ += CHR$(48 + id)
    FRAME
  LOOP
END SUB
SUB lump
  LOCAL big(2000000)
  DO : ERASE big, big, big : LOOP
END SUB";

/// What three workers have done in ten frames, none of which may be late, and in what order.
fn after_ten_frames(starts: &str) -> ([i64; 3], String) {
    let source = format!(
        "DEFINT a-z\nDIM done(2)\norder$ = \">\"\n{starts}\n\
         FOR frames = 1 TO 10 : FOR i = 1 TO 20000 : NEXT : FRAME : NEXT\n\
         PRINT #8, done(0); done(1); done(2); order$\n{WORKERS}"
    );
    let run = run(&source).ok();
    assert_eq!(run.stats.frames, 11);
    let words: Vec<_> = run.stdout.split_whitespace().collect();
    ([0, 1, 2].map(|id| words[id].parse().unwrap()), words[3].into())
}

#[test]
fn thinkers_share_what_is_left_and_starve_nobody() {
    let ([first, second, steady], _) =
        after_ten_frames("START @think, 0 : START @think, 1 : START @work, 2, 10000");
    assert_eq!(steady, 10);
    assert!(first + second > 1_000_000 && first.abs_diff(second) < 150_000, "{first} {second}");
}

#[test]
fn tasks_that_fit_the_budget_keep_their_order() {
    let (_, order) =
        after_ten_frames("START @work, 0, 150000 : START @work, 1, 10 : START @work, 2, 30000");
    assert_eq!(order, format!(">{}", "012".repeat(10)));
}

#[test]
fn what_a_task_overspends_is_its_own_loss() {
    assert_eq!(after_ten_frames("START @lump : START @work, 0, 1000").0[0], 10);
}

#[test]
fn an_error_shows_where_its_task_was_started() {
    let source = "launch\nFRAME 5\nSUB launch\n  START @fly, 0\nEND SUB\nSUB fly(n)\n  FRAME : divide n\nEND SUB\n\
                  SUB divide(n)\n  PRINT 1 / n\nEND SUB";
    run(source)
        .fails(1, "main.bas:10:3")
        .fails(1, "main.bas:7:11: in divide, called here")
        .fails(1, "main.bas:4:3: in the task fly, started here");
}

#[test]
fn tasks_are_limited_and_cannot_freeze_a_frame() {
    let many = |count| {
        format!("FOR i = 1 TO {count} : START @nap : NEXT : FRAME\nSUB nap : FRAME 9 : END SUB")
    };
    run(&many(10_000)).ok();
    run(&many(10_001)).fails(1, "more than 10000 tasks");
    run("START @dive : FRAME 9\nSUB dive : dive : END SUB").fails(1, "calls deep");
    let relay =
        Run::source("START @relay : FRAME 3\nSUB relay : START @relay : END SUB").finish().ok();
    assert_eq!(relay.stats.frames, 4);
}

#[test]
fn a_cancelled_task_gives_back_all_its_memory() {
    let routines = "TYPE Box\n s$\nEND TYPE\n\
        SUB hoard(text$, box AS Box)\n LOCAL own$ = SPACE$(5000), list$() = [own$], array$(9)\n array$(1) = own$\n\
        FOR EACH it$ IN list$\n keep text$ + box.s$, UPPER$(it$) + IF(TRUE AND TIME >= 0, own$, \"\") + dawdle$(own$)\n NEXT\nEND SUB\n\
        SUB keep(_a$, _b$) : END SUB\n\
        FUNCTION dawdle$(text$)\n IF LEN(text$) > 4990 THEN RETURN text$ + dawdle$(MID$(text$, 2))\n DO : LOOP\nEND FUNCTION";
    for wait in ["FRAME 0", "FRAME"] {
        let start = "id% = START(@hoard, SPACE$(5000), Box{s$ = SPACE$(5000)})";
        run(&format!("{start} : {wait} : CANCEL id%\n{TAKE_ALL_MEMORY}\n{routines}")).ok();
    }
}

#[test]
fn timers_interrupt_only_the_main_program() {
    let source = "n% = 0 : rings% = 0 : START @count_up : EVERY 1 GOSUB ring\nFRAME 12\nPRINT #8, n%; rings% > 5 : END\n\
                  ring:\nFOR EACH one% IN [1] : rings% += one% : NEXT : RETURN\n\
                  SUB count_up\n DO : n% += 1 : FRAME : LOOP\nEND SUB";
    assert_eq!(run(source).ok().stdout.trim(), "12 -1");
}

#[test]
fn each_task_has_its_own_target() {
    let source = "SPRITE canvas SIZE 8x8\nSTART @paint : FRAME\nPLOT 0, 0, 4 : PRINT #8, PIXEL(0, 0)\n\
                  TARGET canvas : PRINT #8, PIXEL(0, 0)\nSUB paint\n TARGET canvas\n DO : PLOT 0, 0, 3 : LOOP\nEND SUB";
    assert_eq!(run(source).ok().stdout.split_whitespace().collect::<Vec<_>>(), ["4", "3"]);
}
