//! `--profile` and the CPU meter.

use crate::support::Run;

const PROGRAM: &str = "DEFINT a-z
FOR i = 1 TO 10
  work
  FRAME
NEXT
SUB work
  FOR j = 1 TO 100
    LOCAL x = fall(2)
  NEXT
END SUB
FUNCTION fall(n)
  IF n = 0 THEN RETURN 0
  RETURN fall(n - 1)
END FUNCTION";

/// The words of the first row of the profile that holds this text.
#[track_caller]
fn row<'a>(run: &'a Run, text: &str) -> Vec<&'a str> {
    let row = run.stderr.lines().find(|row| row.contains(text));
    row.unwrap_or_else(|| panic!("{}", run.stderr)).split_whitespace().collect()
}

fn profile(program: &str) -> Run {
    Run::source(program).args(["--profile"]).finish()
}

#[test]
fn the_profile_counts_the_published_costs_by_routine_and_by_line() {
    let run = profile(PROGRAM).ok();
    assert_eq!(row(&run, "  fall"), ["6000", "74.5%", "74.5%", "3000", "fall"]);
    assert_eq!(row(&run, "  work"), ["2020", "25.1%", "99.6%", "10", "work"]);
    assert_eq!(row(&run, ".bas:12")[..3], ["4000", "49.7%", "3000"]);
    assert_eq!(run.stdout, "");
}

#[test]
fn work_after_a_call_belongs_to_the_caller() {
    let run = profile("RECTFILL 0, 0, 320, 200, pick()\nFUNCTION pick()\nRETURN 3\nEND FUNCTION");
    assert_eq!(row(&run, "RETURN 3")[0], "1");
}

#[test]
fn profiling_changes_nothing_and_outlasts_an_error() {
    let program = "FOR i = 1 TO 200000 : x = i : NEXT\nPRINT #8, TIME\nPRINT 1 / (x - x)";
    let (plain, profiled) = (Run::source(program).finish(), profile(program));
    assert_eq!((&profiled.stdout, profiled.stats.frames), (&plain.stdout, plain.stats.frames));
    profiled.fails(1, "frames that ran out of budget: 1");
}

#[test]
fn a_listing_runs_with_a_warning() {
    assert!(profile("10 PRINT 1").ok().stderr.contains("only a cartridge can be profiled"));
}

#[test]
fn a_key_shows_and_hides_the_meter() {
    let script = "tap f7\nexpect \"CPU  10.0%\"\nexpect \"PEAK 10.0%\"\ntap f7";
    let run = Run::source("DO : FOR i = 1 TO 25000 : NEXT : FRAME : LOOP").script(script).finish();
    assert_eq!(run.ok().screen, "");
}

#[test]
fn a_task_is_charged_for_its_own_work_alone() {
    let source = "START @spin, 300 : START @spin, 100 : FRAME 3\nSUB spin(n%)\n  FRAME : work n%\nEND SUB\n\
                  SUB work(n%)\n  FOR i% = 1 TO n% : NEXT\nEND SUB";
    let run = profile(source).ok();
    assert_eq!([row(&run, "  work")[0], row(&run, "  work")[3]], ["404", "2"]);
    assert_eq!(row(&run, "  spin")[3], "2");
}
