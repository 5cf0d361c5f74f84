//! Stepping back and continuing in reverse.

use rand::RngExt;
use serde_json::json;

use super::client::{Client, shown};
use super::{CALLS, stop};
use crate::support::seeded;

#[test]
fn stepping_back_from_a_bad_subscript_reaches_the_assignment_that_caused_it() {
    let mut client = Client::new(
        "DIM scores%(9)
slot% = 0
FOR round% = 1 TO 20
  slot% = round% * 3
  FRAME
  scores%(slot%) = round%
NEXT",
    );
    assert_eq!(client.launch(json!({})).go("configurationDone"), stop("exception", 6));
    let error = client.ask("exceptionInfo", json!({ "threadId": 1 }));
    assert_eq!(error["exceptionId"], "Subscript out of range");
    assert_eq!(client.value("slot%"), "12");

    assert_eq!(client.lines_after("stepBack", 2), [5, 4]);
    assert_eq!(
        shown(&client.scope("Globals")),
        ["scores% = [0, 0, 0, 1, 0, 0, 2, 0, 0, 3]", "slot% = 9", "round% = 4"]
    );
    assert_eq!(client.lines_after("stepBack", 2), [7, 6]);
    assert_eq!(client.value("scores%(9)"), "0");

    assert_eq!(client.go("continue"), stop("exception", 6));
    assert_eq!(client.finish("continue"), 1);
}

#[test]
fn any_walk_to_and_fro_meets_the_same_moments() {
    let mut client = Client::stopped_on_entry(CALLS);
    let mut moments = vec![(client.stack(), client.value("total"))];
    for _ in 0..19 {
        client.go("stepIn");
        moments.push((client.stack(), client.value("total")));
    }
    let (mut random, mut at) = (seeded(8), 19_usize);
    for _ in 0..80 {
        let goes_back = at == 19 || random.random_bool(0.65);
        client.go(if goes_back { "stepBack" } else { "stepIn" });
        at = if goes_back { at.saturating_sub(1) } else { at + 1 };
        assert_eq!((client.stack(), client.value("total")), moments[at]);
    }
}

#[test]
fn reverse_continue_crosses_a_long_game_with_its_input() {
    let mut client = Client::new(
        r#"DEFINT a-z
x = 0 : luck = 0
FOR tick = 1 TO 900
  IF JOY(0) AND 8 THEN
    x += 1
  END IF
  FOR i = 1 TO 200 : luck = (luck + RND * 9) MOD 999 : NEXT
  FRAME
NEXT
END"#,
    );
    client.sandbox.write("keys.txt", "wait 100\ntap right\nwait 500\ntap pad1.right\nwait 999");
    client.launch(json!({ "input": "keys.txt" }));
    client.break_at("main.bas", json!([{ "line": 10 }]));
    client.go("configurationDone");
    let luck = client.value("luck");

    client.break_at("main.bas", json!([{ "line": 5, "condition": "x MOD 3 = 0" }]));
    for (tick, x) in [("607", "3"), ("101", "0")] {
        assert_eq!(client.go("reverseContinue"), stop("breakpoint", 5));
        assert_eq!([client.value("tick"), client.value("x")], [tick, x]);
    }
    assert_eq!(client.go("reverseContinue"), stop("entry", 2));
    client.break_at("main.bas", json!([{ "line": 10 }]));
    client.go("continue");
    assert_eq!([client.value("luck"), client.value("x")], [&luck, "6"]);
}

#[test]
fn a_large_program_goes_back_after_its_snapshots_are_thinned() {
    let mut client = Client::stopped_at(
        7,
        "DIM big%(5000000)
FOR i% = 1 TO 250
  big%(i%) = i%
  ERASE big%
  n% = i%
NEXT
END",
    );
    client.break_at("main.bas", json!([{ "line": 4, "condition": "i% MOD 100 = 0" }]));
    for i in ["200", "100"] {
        assert_eq!(client.go("reverseContinue"), stop("breakpoint", 4));
        assert_eq!(client.value("big%(n% + 1)"), i);
    }
}

#[test]
fn a_second_run_prints_nothing_and_saves_nothing() {
    let mut client = Client::new(
        r#"' id: kept
FOR n% = 1 TO 3
  STORE "n", n%
  PRINT #8, n%;
  FRAME
NEXT
END"#,
    );
    client.sandbox.write("read.bas", "' id: kept\nPRINT #8, FETCH%(\"n\")");
    client.launch(json!({ "dataDir": "data" })).break_at("main.bas", json!([{ "line": 7 }]));
    client.go("configurationDone");
    assert_eq!(client.go("reverseContinue").0, "entry");
    client.break_at("main.bas", json!([{ "line": 6 }]));
    assert_eq!(client.go("continue"), stop("breakpoint", 6));
    assert_eq!(client.value("FETCH%(\"n\")"), "1");
    assert_eq!(client.finish("terminate"), 0);
    assert_eq!(client.printed, " 1  2  3 ");
    assert_eq!(client.sandbox.cpc16("run read.bas --headless --data-dir data").stdout, " 3 \n");
}
