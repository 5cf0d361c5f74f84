//! `cpc16 lsp`, spoken to as an editor would. In these sources `¦` marks the cursor.

mod client;
mod reading;
mod renaming;
mod robustness;

use serde_json::{Value, json};

use crate::support::Sandbox;
use client::Client;

/// A server, and a cartridge's folder whose name needs escaping.
struct Editor {
    client: Client,
    sandbox: Sandbox,
}

const FOLDER: &str = "my gamé #1 (100%)";

impl Editor {
    fn new(files: &[(&str, &str)]) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("{FOLDER}/notes.txt"), "");
        for (name, text) in files {
            sandbox.write(&format!("{FOLDER}/{name}"), text);
        }
        Self { client: Client::start(sandbox.console()), sandbox }
    }

    fn uri(&self, name: &str) -> String {
        client::uri(&self.sandbox.path(FOLDER).canonicalize().unwrap().join(name))
    }

    fn open(&mut self, name: &str, text: &str) {
        self.client.open(&self.uri(name), text);
    }

    /// Each as `line:column message`, counting from 0.
    fn mistakes(&mut self, name: &str) -> Vec<String> {
        let all = self.client.diagnostics(&self.uri(name));
        all.iter().map(|it| format!("{} {}", start(it), it["message"].as_str().unwrap())).collect()
    }

    /// Opens `main.bas` with this text, and asks about the cursor.
    fn respond(&mut self, method: &str, marked: &str, mut params: Value) -> Value {
        self.open("main.bas", &marked.replace('¦', ""));
        let lines: Vec<_> = marked.split('¦').next().unwrap().split('\n').collect();
        let character = lines[lines.len() - 1].encode_utf16().count();
        params["position"] = json!({ "line": lines.len() - 1, "character": character });
        params["textDocument"] = json!({ "uri": self.uri("main.bas") });
        self.client.request(&format!("textDocument/{method}"), params)
    }

    #[track_caller]
    fn ask(&mut self, method: &str, marked: &str) -> Value {
        let response = self.respond(method, marked, json!({}));
        response.get("result").unwrap_or_else(|| panic!("{response}")).clone()
    }
}

/// Where something with a range starts.
fn start(item: &Value) -> String {
    format!("{}:{}", item["range"]["start"]["line"], item["range"]["start"]["character"])
}

/// The text after some edits, which must be in order.
fn edited(text: &str, edits: &Value) -> String {
    let mut units: Vec<u16> = text.encode_utf16().collect();
    for edit in edits.as_array().unwrap().iter().rev() {
        let [start, end] = ["start", "end"].map(|side| {
            let number = |field: &str| edit["range"][side][field].as_u64().unwrap() as usize;
            let lines = text.split_inclusive('\n').take(number("line"));
            lines.map(|line| line.encode_utf16().count()).sum::<usize>() + number("character")
        });
        units.splice(start..end, edit["newText"].as_str().unwrap().encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}

#[test]
fn diagnostics_follow_typing_in_a_file_that_was_never_saved() {
    let mut editor = Editor::new(&[]);
    editor.open("main.bas", "x = 1\r\nPRNT x\r\nIF x THEN\r\n");
    let mistakes = editor.mistakes("main.bas");
    assert!(mistakes[0].starts_with("1:0 ") && mistakes[0].contains("did you mean `PRINT`"));
    assert!(mistakes[1].starts_with("2:0 this IF is never closed"), "{mistakes:?}");

    let insert = |line, character, text| {
        let at = json!({ "line": line, "character": character });
        json!({ "range": { "start": at, "end": at }, "text": text })
    };
    let uri = editor.uri("main.bas");
    editor.client.change(&uri, insert(1, 2, "I"));
    editor.client.change(&uri, insert(3, 0, "END IF"));
    assert_eq!(editor.mistakes("main.bas"), [""; 0]);
    editor.client.change(&uri, json!({ "text": "unused = 1" }));
    assert_eq!(editor.client.diagnostics(&uri)[0]["severity"], 2);
    editor.client.notify("textDocument/didClose", json!({ "textDocument": { "uri": uri } }));
    assert_eq!(editor.mistakes("main.bas"), [""; 0]);
}

#[test]
fn an_included_file_that_is_opened_alone_is_checked_with_its_program() {
    for main in ["main.bas", "game.bas"] {
        let part = "SUB show\n  PRINT score\nEND SUB\n";
        let program = "INCLUDE \"parts/show.bas\"\nscore = 1\nshow\n";
        let mut editor = Editor::new(&[(main, program), ("parts/show.bas", part)]);
        editor.open("parts/show.bas", part);
        assert_eq!(editor.mistakes("parts/show.bas"), [""; 0]);

        let uri = editor.uri("parts/show.bas");
        editor.client.change(&uri, json!({ "text": part.replace("show", "reveal") }));
        assert!(editor.mistakes(main)[0].starts_with("2:0 there is no command or SUB `show`"));
        editor.client.change(&uri, json!({ "text": part }));
        assert_eq!(editor.mistakes(main), [""; 0]);
    }
}

#[test]
fn mistakes_in_art_in_the_header_and_in_new_buffers_are_shown() {
    let mut editor = Editor::new(&[]);
    editor.open("main.bas", "SPRITE dot\n  1z\nEND SPRITE\n");
    assert!(editor.mistakes("main.bas")[0].starts_with("1:3 "));
    editor.open("main.bas", "' cpc16: 99\n");
    assert!(editor.mistakes("main.bas")[0].contains("99"));
    editor.client.open("untitled:Untitled-1", "PRINT nothing");
    assert_eq!(start(&editor.client.diagnostics("untitled:Untitled-1")[0]), "0:6");
}

#[test]
fn columns_are_utf_16_whatever_the_decoder_drops() {
    let mut editor = Editor::new(&[]);
    editor.open("main.bas", "\u{FEFF}PRINT “£😀”;\u{200B}\u{A0}oops");
    let starts: Vec<_> = editor.mistakes("main.bas").iter().map(|it| it[..4].to_owned()).collect();
    assert_eq!(starts, ["0:9 ", "0:15"]);
}

#[test]
fn formatting_is_that_of_fmt() {
    let mut editor = Editor::new(&[]);
    let untidy = "for i=1 to 2\r\nprint i ' 😀\r\nnext";
    let edits = editor.ask("formatting", untidy);
    assert_eq!(edited(untidy, &edits), "FOR i = 1 TO 2\r\n  PRINT i ' 😀\r\nNEXT\r\n");
    assert_eq!(editor.ask("formatting", "CLS\n"), json!([]));
    assert_eq!(editor.ask("formatting", "for i=1 to"), Value::Null);
    assert_eq!(editor.ask("formatting", "10 cls"), Value::Null);
}

#[test]
fn a_listing_has_diagnostics_hover_and_line_numbers() {
    let mut editor = Editor::new(&[]);
    editor.open("main.bas", "10 PRINT 1\n20 GOTO 99\n");
    assert!(editor.mistakes("main.bas")[0].starts_with("1:"));
    assert!(editor.mistakes("main.bas")[0].contains("Line does not exist"));
    assert_eq!(start(&editor.ask("definition", "10 ON a GOSUB 10,3¦0\n20 END\n30 RETURN")), "2:0");
    assert_eq!(editor.ask("definition", "10 PRINT 1¦0"), Value::Null);
    let mut hover = |text| editor.ask("hover", text)["contents"]["value"].to_string();
    assert!(hover("10 pl¦ot 1,2").contains("PLOT x%, y% [, pen%]"));
    assert!(hover("10 SPEED ¦INK 1,2").contains("SPEED INK first%"));
    assert!(hover("10 GOTO ¦20\n20 REM the end").contains("20 REM the end"));
    assert_eq!(hover("10 PRINT \"pl¦ot\""), "null");
}
