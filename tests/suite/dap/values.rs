//! Variables and expressions in a stopped program.

use serde_json::{Value, json};

use super::client::{Client, shown};

const FLEET: &str = r#"DEFINT a-z
TYPE Ship
  x, name$, hold(1, 1, 2)
END TYPE
CONST crew = 4
DIM grid(199, 99), fleet(1) AS Ship
speed! = 1.5 : n = 100
grid(1, 2) = 7 : fleet(1).name$ = "Ada"
visit fleet(1), 2
PRINT #8, n; grid(0, 0); RND
SUB visit(s AS Ship, n)
  LOCAL notes$(1)
  notes$(1) = "at" + CHR$(13)
  IF n > 0 THEN visit s, n - 1 : EXIT SUB
  s.x = 5
END SUB
FUNCTION meddle()
  n += 1 : grid(0, 0) = 9
  PRINT #8, "meddling"
  RETURN n
END FUNCTION
FUNCTION forever()
  DO : LOOP
  RETURN 0
END FUNCTION"#;

#[test]
fn locals_globals_arrays_and_records_are_on_show() {
    let mut client = Client::stopped_at(15, FLEET);
    let locals = client.scope("Locals");
    assert_eq!(
        shown(&locals),
        [r#"s = {x: 0, name$: "Ada", hold: [...]}"#, "n = 0", r#"notes$ = ["", "at{013}"]"#]
    );
    let fields = client.parts(&locals[0], json!({}));
    assert_eq!(fields[2]["type"], "integer(1, 1, 2)");
    assert_eq!(client.parts(&fields[2], json!({}))[5]["evaluateName"], "s.hold(0, 1, 2)");

    let globals = client.scope("Globals");
    assert_eq!(shown(&globals[2..]), ["speed! = 1.5", "n = 100"]);
    assert_eq!(globals[0]["indexedVariables"], 20_000);
    let page = client.parts(&globals[0], json!({ "filter": "indexed", "start": 101, "count": 2 }));
    assert_eq!(shown(&page), ["(1, 1) = 0", "(1, 2) = 7"]);
    assert!(client.parts(&globals[0], json!({ "start": u64::MAX, "count": 9 })).is_empty());
    assert_eq!(client.parts(&globals[0], json!({})).last().unwrap()["value"], "10000 more");
}

#[test]
fn an_expression_follows_the_languages_rules_in_any_frame() {
    let mut client = Client::stopped_at(15, FLEET);
    assert_eq!(client.value("grid(1, N + 2) * crew / 8 + speed!"), "5");
    assert_eq!(client.value(r#"UPPER$(s.name$) + " and co""#), r#""ADA and co""#);
    assert_eq!(client.value("s.hold(1, 1, 2) = 0 AND UBOUND(grid, 2) = 99"), "-1");
    assert_eq!(client.value("notes$"), r#"["", "at{013}"]"#);
    let ship = client.ask("evaluate", json!({ "expression": "fleet(1)" }));
    assert_eq!(shown(&client.parts(&ship, json!({})))[1], r#"name$ = "Ada""#);

    let frames = client.frames();
    let n_in = |frame: &Value| {
        client.ask("evaluate", json!({ "expression": "n", "frameId": frame["id"] }))["result"]
            .clone()
    };
    assert_eq!(frames.iter().map(n_in).collect::<Vec<_>>(), ["0", "1", "2", "100"]);
}

#[test]
fn no_expression_changes_the_run() {
    let mut client = Client::new(FLEET);
    client.launch(json!({ "seed": 3 })).break_at("main.bas", json!([{ "line": 15 }]));
    client.go("configurationDone");
    assert_eq!([client.value("meddle()"), client.value("meddle()")], ["101", "101"]);
    assert_eq!(client.value("RND"), client.value("RND"));
    for (expression, why) in [
        ("grid(200, 0)", "Subscript out of range"),
        ("forever()", "units of work"),
        ("1 +", "expected"),
        ("", "one expression"),
        ("1 : END", "one expression"),
        ("sped!", "speed!"),
        ("1 + s", "Type mismatch"),
    ] {
        client.refused("evaluate", json!({ "expression": expression }), why);
    }
    assert_eq!(client.finish("continue"), 0);
    assert_eq!(client.printed, client.sandbox.cpc16("run main.bas --headless --seed 3").stdout);
}

#[test]
fn the_stack_of_a_runaway_recursion_comes_in_pages() {
    let mut client = Client::new("dive 1\nSUB dive(n)\n  dive n + 1\nEND SUB");
    client.launch(json!({})).ask("configurationDone", json!({}));
    assert_eq!(client.event("stopped")["reason"], "exception");
    let page = client.ask("stackTrace", json!({ "startFrame": 9_999, "levels": 20 }));
    assert_eq!(page["totalFrames"], 10_001);
    assert_eq!(page["stackFrames"][1]["name"], "(top level)");
    assert_eq!(client.value("n"), "10000");
}

#[test]
fn the_programs_globals_can_be_watched_from_inside_the_library() {
    let mut client =
        Client::stopped_at(3, "INCLUDE \"lib/text.bas\"\nlives = 3\na$ = number$(lives)");
    client.go("stepIn");
    assert_eq!(client.frames()[0]["source"]["name"], "lib/text.bas");
    assert_eq!(client.value("lives + 1"), "4");
}

const ERRANDS: &str = r#"DEFINT a-z
DIM price($), queue$() = ["a", "b"], action AS SUB(n) = @errand
price("axe") = 3 : price("bow") = 4 : REMOVE price, "axe"
START action, 1 : START action, 2
FOR EACH name$ IN queue$
  FRAME
NEXT
SUB errand(n)
  FRAME
  PRINT #8, n
  FRAME
END SUB"#;

#[test]
fn lists_and_dictionaries_are_variables_and_tasks_are_threads() {
    let mut client = Client::stopped_at(10, ERRANDS);
    let globals = client.scope("Globals");
    assert_eq!(
        shown(&globals),
        [r#"price = ["bow": 4]"#, r#"queue$ = ["a", "b"]"#, "action = @errand"]
    );
    assert_eq!(client.parts(&globals[0], json!({}))[0]["evaluateName"], r#"price("bow")"#);
    assert_eq!(client.value("COUNT(queue$) + n + RUNNING(2)"), "2");

    let threads = client.ask("threads", json!({}));
    let names: Vec<_> =
        threads["threads"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["BASIC", "task 1: errand", "task 2: errand"]);
    for (thread, line, expression, value) in
        [(1, 6, "name$", "\"b\""), (2, 10, "n", "1"), (3, 9, "n", "2")]
    {
        let frame =
            client.ask("stackTrace", json!({ "threadId": thread }))["stackFrames"][0].clone();
        assert_eq!(frame["line"], line);
        let asked =
            client.ask("evaluate", json!({ "expression": expression, "frameId": frame["id"] }));
        assert_eq!(asked["result"], value);
    }
}

#[test]
fn a_step_over_frame_stays_in_its_thread() {
    let mut client = Client::stopped_at(6, ERRANDS);
    assert_eq!(client.lines_after("next", 2), [7, 6]);
}
