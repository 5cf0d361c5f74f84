//! Completion, hover, signature help and getting about.

use std::fs;

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::{Editor, start};

const SHIPS: &str = "DEFINT a-z
CONST most = 2 * (1 + 1), least = 0
TYPE Point
  x, y
END TYPE
TYPE Ship
  name$      ' As painted on the bow.
  route(most) AS Point
END TYPE
DIM fleet(most) AS Ship

' Moves a ship
' by some steps.
SUB sail(s AS Ship, steps)
  LOCAL wind = 1
  s.route(0).x += steps + wind
END SUB
";

fn with_ships(text: &str) -> String {
    format!("INCLUDE \"ships.bas\"\n{text}")
}

fn editor() -> Editor {
    Editor::new(&[("ships.bas", SHIPS)])
}

fn each(list: &Value, field: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it[field].as_str().unwrap().into()).collect()
}

#[test]
fn completion_offers_what_can_be_seen_from_the_cursor() {
    let mut editor = editor();
    let mut offers = |text| each(&editor.ask("completion", &with_ships(text)), "label");
    let inside = offers("SUB play(level)\n  LOCAL turn\n  t¦");
    for name in ["level", "turn", "fleet", "sail", "most", "CIRCLEFILL", "PRINT", "WHILE"] {
        assert!(inside.contains(&name.into()), "{name}");
    }
    for name in ["wind", "route", "POKE", ".PRINT_ITEM"] {
        assert!(!inside.contains(&name.into()), "{name}");
    }
    assert_eq!(offers("DIM p AS ¦"), ["Point", "Ship"]);
    assert_eq!(offers("again:\nGOTO a¦"), ["again"]);
    assert_eq!(offers("' a comm¦"), [""; 0]);
    assert_eq!(offers("PRINT \"a str¦"), [""; 0]);
    assert_eq!(offers("SPRITE a\n  1¦\nEND SPRITE"), [""; 0]);
    assert!(offers("INCLUDE \"li¦").contains(&"lib/menu.bas".into()));
}

#[test]
fn completion_after_a_dot_offers_the_fields_of_that_record() {
    let mut editor = editor();
    let mut offers = |text| each(&editor.ask("completion", &with_ships(text)), "label");
    assert_eq!(offers("fleet(1).¦"), ["name$", "route"]);
    assert_eq!(offers("PRINT ABS(fleet(MIN(1, 2)).route(0).x¦"), ["x", "y"]);
    assert_eq!(offers("SUB mark(fleet AS Point)\n  IF fleet.¦\nEND SUB"), ["x", "y"]);
    assert_eq!(offers("most.¦"), [""; 0]);
    assert!(offers("INCLUDE \"lib/menu.bas\"\nDIM m AS Menu\nm.¦").contains(&"marked".into()));
}

#[test]
fn hover_tells_of_builtins_words_and_own_names() {
    let mut editor = editor();
    let cases: [(&str, &[&str]); 10] = [
        ("circ¦le 1, 2, 3, 4", &["CIRCLE x%, y%, radius%, colour%", "Cost: 4 units"]),
        ("¦LINE INPUT a$", &["LINE INPUT [#stream%,]"]),
        ("DO : LOOP UN¦TIL 1", &["DO [WHILE | UNTIL"]),
        ("sa¦il fleet(0), 1", &["SUB sail(s AS Ship, steps)", "Moves a ship by some steps."]),
        ("sa¦il fleet(0", &["SUB sail("]),
        ("PRINT fleet(0).name$¦", &["string field", "As painted on the bow."]),
        ("PRINT mo¦st", &["CONST most = 2 * (1 + 1)\n", "integer constant"]),
        ("DIM s AS Sh¦ip", &["TYPE Ship\n  name$\n  route(most) AS Point\nEND TYPE"]),
        ("time = 1 : PRINT ti¦me", &["global real"]),
        ("INCLUDE \"lib/title.bas\"\nbig_ti¦tle 1, \"\", 1, \"\"", &["Centres big text"]),
    ];
    for (text, parts) in cases {
        let hover = editor.ask("hover", &with_ships(text));
        let said = hover["contents"]["value"].as_str().unwrap_or_default();
        assert!(parts.iter().all(|part| said.contains(part)), "{text}: {said}");
    }
    assert_eq!(editor.ask("hover", "' PRI¦NT"), Value::Null);
}

#[test]
fn signature_help_points_at_the_parameter() {
    let mut editor = editor();
    let mut parameter = |text| {
        let help = editor.ask("signatureHelp", &with_ships(text));
        let form = &help["signatures"][help["activeSignature"].as_u64()? as usize];
        let offsets = &form["parameters"][help["activeParameter"].as_u64()? as usize]["label"];
        let range = offsets[0].as_u64()? as usize..offsets[1].as_u64()? as usize;
        Some(form["label"].as_str()?[range].to_owned())
    };
    let cases = [
        ("CIRCLE 1, MAX(2, 3), ¦", "radius%"),
        ("CIRCLE 1, LEN(¦", "text$"),
        ("CLS : IF 1 THEN LOCATE 1, (2 + ¦", "row%"),
        ("LOCATE #1, ¦", "column%"),
        ("WINDOW SWAP 1, ¦", "second%"),
        ("x = INSTR(1, \"a,b\", ¦)", "wanted$"),
        ("sail ¦", "s AS Ship"),
        ("sail(fleet(0), ¦", "steps"),
    ];
    for (text, expected) in cases {
        assert_eq!(parameter(text).as_deref(), Some(expected), "{text}");
    }
    assert_eq!(parameter("CIRCLE 1, 2 ' so, ¦"), None);
    assert_eq!(editor.ask("signatureHelp", "x = 1 : IF x = ¦"), Value::Null);
}

#[test]
fn definitions_and_references_cross_files() {
    let mut editor = editor();
    let ships = editor.uri("ships.bas");
    let mut definition = |text: &str| {
        let location = editor.ask("definition", text);
        (location["uri"].as_str().unwrap().to_owned(), start(&location))
    };
    assert_eq!(definition(&with_ships("sail¦ fleet(0), 1")), (ships.clone(), "13:4".into()));
    assert_eq!(definition(&with_ships("fleet(0).route(0).¦y = 1")), (ships.clone(), "3:5".into()));
    assert_eq!(definition("INCLUDE \"sh¦ips.bas\""), (ships, "0:0".into()));
    let (library, _) = definition("INCLUDE \"lib/colours.bas\"\nCLS bl¦ack");
    let path = percent_decode_str(&library["file://".len()..]).decode_utf8().unwrap();
    assert!(fs::read_to_string(&path[usize::from(cfg!(windows))..]).unwrap().contains("black = 5"));

    let mut references = |with: bool| {
        let params = json!({ "context": { "includeDeclaration": with } });
        let response = editor.respond("references", &with_ships("PRINT mo¦st"), params);
        response["result"].as_array().unwrap().iter().map(start).collect::<Vec<_>>()
    };
    assert_eq!(references(true), ["1:6", "1:6", "7:8", "9:10"]);
    assert_eq!(references(false), ["1:6", "7:8", "9:10"]);
}

#[test]
fn the_outline_lists_definitions_even_beside_a_mistake() {
    let outline = editor().ask("documentSymbol", &format!("{SHIPS}x = (\nFUNCTION half("));
    assert_eq!(each(&outline, "name"), ["most", "least", "Point", "Ship", "fleet", "sail", "half"]);
    assert_eq!(each(&outline[3]["children"], "name"), ["name$", "route"]);
    assert_eq!(outline[5]["range"]["end"]["line"], 16);
}

#[test]
fn completion_knows_loop_variables_literals_sorting_and_routine_values() {
    let mut editor = editor();
    let mut offers = |text| each(&editor.ask("completion", &with_ships(text)), "label");
    assert_eq!(offers("FOR EACH s IN fleet\n  s.¦\nNEXT"), ["name$", "route"]);
    assert_eq!(offers("fleet(0) = Ship{route = [Point{x = 1, ¦"), ["x", "y"]);
    assert_eq!(offers("SORT fleet BY ¦"), ["name$", "route"]);
    assert_eq!(offers("START @¦"), ["sail"]);
    assert!(offers("PRINT $\"a {¦").contains(&"most".into()));
}
