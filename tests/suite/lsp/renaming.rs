//! Renaming, and the renamings that are refused.

use serde_json::json;

use super::{Editor, edited};

/// The new `main.bas`, or the reason for refusing.
fn rename(editor: &mut Editor, marked: &str, name: &str) -> Result<String, String> {
    let response = editor.respond("rename", marked, json!({ "newName": name }));
    match response["error"]["message"].as_str() {
        Some(reason) => Err(reason.into()),
        None => Ok(edited(
            &marked.replace('¦', ""),
            &response["result"]["changes"][editor.uri("main.bas")],
        )),
    }
}

#[test]
fn only_the_name_that_is_meant_changes() {
    let mut editor = Editor::new(&[]);
    let cases = [
        ("¦n = 1 : n$ = \"n\" : PRINT N; n$ ' n", "k", "k = 1 : n$ = \"n\" : PRINT k; n$ ' n"),
        ("DEFINT n\nFOR n¦ = 1 TO 2 : NEXT n%", "no", "DEFINT n\nFOR no = 1 TO 2 : NEXT no%"),
        ("a¦$ = \"£\" : PRINT a$", "b$", "b$ = \"£\" : PRINT b$"),
        ("x = 1\nSUB a(x)\nPRINT ¦x\nEND SUB", "y", "x = 1\nSUB a(y)\nPRINT y\nEND SUB"),
        ("t¦op:\nRESTORE top : GOTO top", "up", "up:\nRESTORE up : GOTO up"),
        (
            "TYPE T\n¦x\nEND TYPE\nDIM x AS T\nx.x = 1",
            "across",
            "TYPE T\nacross\nEND TYPE\nDIM x AS T\nx.across = 1",
        ),
        (
            "SPRITE a\n1\nEND SPRITE\nMAP m\n a = ¦a 0 ' a\n aa\nEND MAP",
            "dot",
            "SPRITE dot\n1\nEND SPRITE\nMAP m\n a = dot 0 ' a\n aa\nEND MAP",
        ),
        ("n = 1 : PRINT \"So…\"; ¦n; n", "k", "k = 1 : PRINT \"So…\"; k; k"),
        ("¦a = 1 : PRINT a\nPRINT (", "b", "b = 1 : PRINT b\nPRINT ("),
    ];
    for (marked, name, expected) in cases {
        assert_eq!(rename(&mut editor, marked, name).as_deref(), Ok(expected));
    }
}

#[test]
fn a_file_that_is_not_open_is_renamed_in_too() {
    let part = "SUB\u{200B} greet\r\nEND SUB\r\n";
    let mut editor = Editor::new(&[("part.bas", part)]);
    let response =
        editor.respond("rename", "INCLUDE \"part.bas\"\ngr¦eet", json!({ "newName": "hail" }));
    let edits = &response["result"]["changes"][editor.uri("part.bas")];
    assert_eq!(edited(part, edits), part.replace("greet", "hail"));
}

#[test]
fn a_name_that_would_clash_or_change_the_meaning_is_refused() {
    let mut editor = Editor::new(&[]);
    let cases = [
        ("¦a = 1 : b = 2 : PRINT a; b", "b", "in use"),
        ("CONST ¦a = 1, b = 2", "b", "defined twice"),
        ("g = 1\nSUB s(¦x)\nPRINT x; g\nEND SUB", "g", "hide"),
        ("¦a = 1 : PRINT a; TIME", "time", "hide"),
        ("DEFINT i\n¦i = 2.5 : PRINT i", "x", "another type"),
        ("¦a = 1", "a$", "type"),
        ("¦a = 1", "next", "reserved"),
        ("¦a = 1", "two words", "not a name"),
        ("¦a = 1", "rem", "not a name"),
        ("¦a = 1", "", "not a name"),
        ("¦a = 1\nPRINT (a +", "b", "mend the mistake"),
        ("¦CLS", "wipe", "own names"),
        ("INCLUDE \"lib/colours.bas\"\nCLS ¦red", "rouge", "built-in library"),
        ("10 ¦a=1", "b", "own names"),
    ];
    for (marked, name, reason) in cases {
        let outcome = rename(&mut editor, marked, name);
        assert!(outcome.as_ref().is_err_and(|it| it.contains(reason)), "{marked}: {outcome:?}");
    }
}
