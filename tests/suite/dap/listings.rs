//! Debugging a CPC listing.

use serde_json::json;

use super::client::{Client, shown};
use super::stop;
use crate::support::{repository, run};

const LISTING: &str = "10 DEFINT i:DIM g(1,2)
20 FOR i=1 TO 3
30 REM add it up
40 GOSUB 100
50 NEXT
60 PRINT #8,total:END
100 total=total+i/2:g(1,i-1)=i
110 name$=name$+\"x\":RETURN";

#[test]
fn steps_go_in_over_out_and_back() {
    let mut client = Client::stopped_on_entry(LISTING);
    assert_eq!(client.lines_after("next", 5), [1, 2, 4, 5, 4]);
    assert_eq!(client.lines_after("stepIn", 3), [7, 7, 8]);
    assert_eq!(client.stack(), [stop("(GOSUB)", 8), stop("(top level)", 4)]);
    assert_eq!(client.go("stepOut").1, 5);
    assert_eq!(client.value("total"), "1.5");
    assert_eq!(client.lines_after("stepBack", 4), [8, 8, 7, 7]);
    assert_eq!(client.value("total"), "0.5");
    assert_eq!(client.finish("continue"), 0);
    assert_eq!(client.printed, " 3 \n");
}

#[test]
fn a_breakpoint_may_have_a_condition_and_shows_the_variables() {
    let mut client = Client::new(LISTING);
    let wishes = json!([{ "line": 3, "condition": "i=3" }, { "line": 6 }]);
    client.launch(json!({})).break_at("main.bas", wishes);
    assert_eq!(client.go("configurationDone"), stop("breakpoint", 4));
    let globals = shown(&client.scope("Globals"));
    assert_eq!(globals, ["g = [0, 0, 0, 1, 2, 0]", "i% = 3", "name$ = \"xx\"", "total = 1.5"]);
    assert_eq!(client.value("UPPER$(name$)+STR$(g(1,1))"), "\"XX 2\"");
    assert_eq!(client.value("g"), "[0, 0, 0, 1, 2, 0]");
    client.refused("evaluate", json!({ "expression": "g(5,5)" }), "Subscript out of range");
    assert_eq!(client.go("continue"), stop("breakpoint", 6));
    assert_eq!(client.go("reverseContinue"), stop("breakpoint", 4));
}

#[test]
fn an_error_stops_at_its_statement() {
    let mut client = Client::new("10 a=1\n20 PRINT a:RETURN");
    client.launch(json!({}));
    assert_eq!(client.go("configurationDone"), stop("exception", 2));
    assert_eq!(client.finish("continue"), 1);
}

#[test]
fn being_debugged_changes_no_timing() {
    let source = "10 EVERY 2 GOSUB 40\n20 WHILE TIME<200:n=n+RND:WEND\n30 PRINT #8,n;t;TIME:END\n40 t=t+1:RETURN";
    let mut client = Client::stopped_at(3, source);
    client.value("RND");
    assert_eq!(client.finish("continue"), 0);
    assert_eq!(client.printed, run(source).ok().stdout);
}

#[test]
fn a_program_on_a_tape_is_sent_as_text_and_followed_into_the_next() {
    let mut client = Client::new("");
    let tape = repository("tests/fixtures/tape.cdt");
    client.ask("launch", json!({ "program": tape, "headless": true, "stopOnEntry": true }));
    client.go("configurationDone");
    for text in ["FIRST", "FIRST", "SECOND"] {
        let source = client.frames()[0]["source"].clone();
        let content = client.ask("source", json!({ "source": source }))["content"].to_string();
        assert!(content.contains(text), "{content}");
        if text == "FIRST" {
            client.go("next");
        }
    }
}
