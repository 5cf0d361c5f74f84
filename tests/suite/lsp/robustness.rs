//! Faulty messages and mangled files, none of which may end the server or reach a bug.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::json;

use super::Editor;
use crate::support::repository;

const METHODS: [&str; 10] = [
    "completion",
    "hover",
    "signatureHelp",
    "definition",
    "references",
    "documentHighlight",
    "documentSymbol",
    "formatting",
    "prepareRename",
    "rename",
];

#[test]
fn a_faulty_message_gets_an_error_and_the_next_is_served() {
    let mut editor = Editor::new(&[]);
    for body in ["{", "", "7", "{\"method\": 3}"] {
        editor.client.send(body);
        assert_eq!(editor.client.response()["error"]["code"], -32700);
    }
    assert_eq!(editor.client.request("nonsense", json!({}))["error"]["code"], -32601);
    assert_eq!(editor.client.request("initialize", json!({}))["error"]["code"], -32600);
    editor.client.notify("textDocument/didOpen", json!([1]));
    editor.client.change(&editor.uri("never-opened.bas"), json!({ "text": "" }));
    for method in METHODS.map(|method| format!("textDocument/{method}")) {
        assert_eq!(editor.client.request(&method, json!(null))["error"]["code"], -32602);
        for uri in [editor.uri("missing.bas"), editor.uri(""), "file:".into()] {
            let position = json!({ "line": 0, "character": 0 });
            let params =
                json!({ "textDocument": { "uri": uri }, "position": position, "newName": "a" });
            assert_eq!(editor.client.request(&method, params).get("result"), Some(&json!(null)));
        }
    }
    assert!(editor.ask("hover", "¦CLS").is_object());
}

#[test]
fn any_request_at_any_place_in_a_mangled_file_is_answered() {
    let pieces = [
        "(",
        ")",
        ".",
        ",",
        "\"",
        "'",
        ":",
        "\n",
        "\r",
        "😀",
        "\u{200B}",
        "“",
        " AS ",
        " = ",
        "#",
        "END ",
        "SUB ",
        "TYPE ",
        "DATA ",
        "\nMAP m\n",
        "\nEND MAP",
        "10 ",
        "GOTO 10",
        "|",
    ];
    let sources = [
        fs::read_to_string(repository("roms/lib/grid.bas")).unwrap(),
        "TYPE T\n a(2), b$\nEND TYPE\nDIM t AS T\nSPRITE s\n 1\nEND SPRITE\nMAP m\n # = s\n #\nEND MAP\nt.a(1) = LEN(t.b$)".into(),
        "10 ON ERROR GOTO 30\n20 |DIR:PRINT \"£\";a$(1)\n30 DATA 1,2:GOSUB 10".into(),
    ];
    let mut editor = Editor::new(&[]);
    let uri = editor.uri("main.bas");
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(8);
    for source in sources.iter().cycle().take(30) {
        editor.open("main.bas", source);
        let place = |random: &mut Xoshiro256PlusPlus| {
            let line = random.random_range(0..source.lines().count() + 2);
            let character =
                if random.random_bool(0.1) { u32::MAX } else { random.random_range(0..24) };
            json!({ "line": line, "character": character })
        };
        for _ in 0..6 {
            let start = place(random);
            let end = if random.random_bool(0.2) { place(random) } else { start.clone() };
            let range = json!({ "start": start, "end": end });
            editor.client.change(&uri, json!({ "range": range, "text": pieces.choose(random) }));
            for method in METHODS {
                let position = if random.random() { start.clone() } else { place(random) };
                let params =
                    json!({ "textDocument": { "uri": uri }, "position": position, "newName": "z" });
                let response = editor.client.request(&format!("textDocument/{method}"), params);
                assert!(response.get("result").is_some() || response["error"]["code"] == -32803);
            }
        }
    }
}

#[test]
fn a_plain_client_gets_plain_answers() {
    let mut editor = Editor::new(&[]);
    editor.client = super::Client::with_capabilities(editor.sandbox.console(), json!({}));
    let hover = editor.ask("hover", "CL¦S");
    assert!(hover["contents"]["kind"] == "plaintext" && !hover.to_string().contains("```"));
    assert_eq!(
        editor.ask("signatureHelp", "PLOT ¦")["signatures"][0]["parameters"][0]["label"],
        "x%"
    );
    let outline = editor.ask("documentSymbol", "TYPE Ball\nx\nEND TYPE");
    assert_eq!((&outline[1]["name"], &outline[1]["containerName"]), (&json!("x"), &json!("Ball")));
    assert_eq!(outline[1]["location"]["uri"], editor.uri("main.bas"));
}

#[test]
fn a_uri_that_is_not_escaped_is_given_back_as_it_was_spelt() {
    let mut editor = Editor::new(&[]);
    let uri = format!("{}/café [1]/main.bas", editor.uri(""));
    editor.client.open(&uri, "PRINT missing");
    assert_eq!(editor.client.diagnostics(&uri).len(), 1);
}
