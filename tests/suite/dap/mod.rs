//! The debugger, through its protocol: launching, breakpoints, stepping and bad requests.

mod backwards;
mod client;
mod listings;
mod values;

use serde_json::json;

use client::{Client, framed};

const CALLS: &str = "DEFINT a-z
total = 0
FOR i = 1 TO 3
  ' add it up
  add i
NEXT
GOSUB report
END
report:
PRINT #8, total
RETURN
SUB add(n)
  total += twice(n)
END SUB
FUNCTION twice(n)
  RETURN 2 * n
END FUNCTION";

fn stop(reason: &str, line: u64) -> (String, u64) {
    (reason.into(), line)
}

#[test]
fn steps_go_in_over_and_out() {
    let mut client = Client::stopped_on_entry(CALLS);
    assert_eq!(client.lines_after("next", 4), [3, 5, 6, 5]);
    assert_eq!(client.lines_after("stepIn", 2), [13, 16]);
    assert_eq!(client.stack(), [stop("twice", 16), stop("add", 13), stop("(top level)", 5)]);
    assert_eq!(client.lines_after("stepOut", 2), [14, 6]);
    assert_eq!(client.lines_after("next", 3), [5, 6, 7]);
    assert_eq!(client.go("stepIn"), stop("step", 10));
    assert_eq!(client.stack(), [stop("(GOSUB)", 10), stop("(top level)", 7)]);
    assert_eq!(client.go("stepOut").1, 8);
    assert_eq!(client.printed, " 12 \n");
    assert_eq!(client.finish("next"), 0);
    client.ask("disconnect", json!({}));
    assert!(client.hang_up());
}

#[test]
fn a_run_without_debugging_passes_its_breakpoints() {
    let mut client = Client::new(CALLS);
    client.launch(json!({ "noDebug": true })).break_at("main.bas", json!([{ "line": 5 }]));
    assert_eq!(client.finish("configurationDone"), 0);
}

#[test]
fn a_breakpoint_moves_to_the_next_statement() {
    let mut client = Client::new(CALLS);
    let set = client.launch(json!({})).break_at("main.bas", json!([{ "line": 4 }, { "line": 99 }]));
    assert_eq!((&set[0]["verified"], &set[0]["line"]), (&json!(true), &json!(5)));
    assert_eq!(set[1]["verified"], false);
    assert_eq!(client.go("configurationDone"), stop("breakpoint", 5));
    client.break_at("main.bas", json!([{ "line": 15 }]));
    assert_eq!(client.go("next"), stop("breakpoint", 16));
    client.break_at("main.bas", json!([]));
    assert_eq!(client.finish("continue"), 0);
}

#[test]
fn a_breakpoint_set_before_the_launch_works_in_an_included_file() {
    let mut client = Client::new("INCLUDE \"parts/b.bas\"\nFOR i = 1 TO 9 : show i : NEXT");
    client.sandbox.write("parts/b.bas", "SUB show(n)\n  PRINT n\nEND SUB").write("other.bas", "");
    let set = client.break_at("parts/b.bas", json!([{ "line": 1, "condition": "n = 7" }]));
    client.ask("configurationDone", json!({}));
    let changed = client.launch(json!({})).event("breakpoint")["breakpoint"].clone();
    assert_eq!((&changed["id"], &changed["verified"]), (&set[0]["id"], &json!(true)));
    assert_eq!(client.event("stopped")["hitBreakpointIds"], json!([set[0]["id"]]));
    assert_eq!(client.value("n"), "7");
    assert!(client.frames()[0]["source"]["path"].as_str().unwrap().ends_with("b.bas"));
    assert_eq!(client.break_at("other.bas", json!([{ "line": 1 }]))[0]["verified"], false);
}

#[test]
fn a_condition_with_a_mistake_is_refused_and_one_that_fails_stops() {
    let mut client = Client::stopped_on_entry(CALLS);
    let set = client.break_at("main.bas", json!([{ "line": 5, "condition": "totl > 1" }]));
    assert!(set[0]["message"].as_str().unwrap().contains("`total`"), "{set}");
    client.break_at("main.bas", json!([{ "line": 5, "condition": "1 / (i - 2) > 9" }]));
    client.ask("continue", json!({}));
    assert!(client.event("output")["output"].as_str().unwrap().contains("Division by zero"));
    client.event("stopped");
    assert_eq!(client.value("i"), "2");
}

#[test]
fn a_bundled_file_is_sent_when_asked_for() {
    let mut client = Client::new("");
    client.ask("launch", json!({ "program": "sudoku", "headless": true, "stopOnEntry": true }));
    client.go("configurationDone");
    let source = client.frames()[0]["source"].clone();
    let sent = client.ask("source", json!({ "sourceReference": source["sourceReference"] }));
    assert!(sent["content"].as_str().unwrap().lines().count() > 5);
}

#[test]
fn an_endless_loop_can_be_paused() {
    let mut client = Client::new("n% = 0\nDO : n% += 1 : LOOP");
    client.launch(json!({})).ask("configurationDone", json!({}));
    client.refused("stackTrace", json!({}), "running");
    assert_eq!(client.go("pause"), stop("pause", 2));
    client.ask("continue", json!({}));
    assert!(client.hang_up());
}

#[test]
fn the_seed_and_the_script_give_the_same_run_as_without_a_debugger() {
    let program = "AFTER 2 GOSUB ring\nFOR i = 1 TO 150000 : x = i : NEXT\nINPUT a$
PRINT #8, a$; RND; TIME; x\nINPUT a$\nring:\nPRINT #8, i\nRETURN";
    let script = "wait 5\ntype \"Ada\"\ntap enter\necho \"done\"";
    let mut client = Client::new(program);
    client.sandbox.write("keys.txt", script);
    client.launch(json!({ "seed": 7, "input": "keys.txt" }));
    assert_eq!(client.finish("configurationDone"), 0);
    assert!(client.printed.contains("Ada"));
    let plain = client.sandbox.cpc16("run main.bas --headless --seed 7 --input keys.txt").ok();
    assert_eq!(client.printed, plain.stdout);
}

#[test]
fn a_failed_script_or_a_wait_for_nobody_ends_the_run() {
    let mut client = Client::new("INPUT a$\nPRINT a$");
    assert_eq!(client.launch(json!({})).finish("configurationDone"), 0);
    let mut client = Client::new("PRINT 1");
    client.sandbox.write("keys.txt", "wait 9\nexpect \"2\"");
    assert_eq!(client.launch(json!({ "input": "keys.txt" })).finish("configurationDone"), 1);
}

#[test]
fn a_launch_that_cannot_be_done_says_why() {
    let mut client = Client::new("PRINT 1\nPRINT (");
    client.sandbox.write("fine.bas", "PRINT 1");
    for (arguments, why) in [
        (json!({ "program": "main.bas" }), "main.bas:2:8"),
        (json!({ "program": "absent.bas" }), "no such file"),
        (json!({ "program": "fine.bas", "input": "absent.txt" }), "absent.txt"),
        (json!({ "program": "fine.bas", "seed": 1.5 }), "whole number"),
        (json!({}), "program"),
    ] {
        client.refused("launch", arguments, why);
    }
    if cfg!(target_os = "linux") {
        client.refused("launch", json!({ "program": "fine.bas" }), "\"headless\": true");
    }
    client.ask("launch", json!({ "program": "fine.bas", "headless": true }));
    assert_eq!(client.finish("configurationDone"), 0);
}

#[test]
fn malformed_requests_are_answered_and_do_no_harm() {
    Client::new("").refused("next", json!({}), "no program");
    let mut client = Client::stopped_on_entry(CALLS);
    for junk in [framed("{not json"), framed("7"), framed("{}"), "Length: 2\r\n\r\n{}".into()] {
        client.write(&junk);
        assert_eq!(client.response()["success"], false);
    }
    client.refused("dance", json!({}), "dance");
    client.refused("scopes", json!({ "frameId": 99 }), "no stack frame 99");
    client.refused("scopes", json!({ "frameId": -1 }), "arguments");
    client.refused("variables", json!({ "variablesReference": 0 }), "no variables");
    client.refused("exceptionInfo", json!({}), "no error");
    client.refused("launch", json!({ "program": "main.bas" }), "already");
    assert_eq!(client.go("next").1, 3);
}

#[test]
fn a_client_may_name_files_by_uri() {
    let mut client = Client::new(CALLS);
    client.ask("initialize", json!({ "adapterID": "cpc16", "pathFormat": "uri" }));
    let folder = client.sandbox.write("my game/main.bas", CALLS).path("").canonicalize().unwrap();
    let uri = format!("file://{}/my%20game/main.bas", folder.display());
    client.ask("launch", json!({ "program": uri, "headless": true }));
    client.ask(
        "setBreakpoints",
        json!({ "source": { "path": uri }, "breakpoints": [{ "line": 5 }] }),
    );
    assert_eq!(client.go("configurationDone"), stop("breakpoint", 5));
    assert_eq!(client.frames()[0]["source"]["path"], uri);
}
