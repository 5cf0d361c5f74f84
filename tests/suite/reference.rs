//! `cpc16 help`, the generated reference, and every example in the docs.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use cpc16::{Cartridge, Console, Input, Options, State};

use crate::support::{Sandbox, repository};

/// Long enough for every example to finish, or to settle into its loop.
const FRAMES: usize = 150;

fn help(word: &str) -> String {
    Sandbox::new().cpc16(&format!("help {word}")).ok().stdout
}

/// The Markdown under a path, by each file's path from there.
fn pages(root: &Path) -> BTreeMap<PathBuf, String> {
    let (mut pages, mut unread) = (BTreeMap::new(), vec![root.to_owned()]);
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "md") {
            let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
            pages.insert(path.strip_prefix(root).unwrap().into(), text);
        }
    }
    pages
}

/// The text of each `basic` block, with the number of its first line.
fn examples(page: &str) -> Vec<(usize, String)> {
    let (mut lines, mut examples) = ((1..).zip(page.lines()), Vec::new());
    while let Some((number, _)) = lines.find(|(_, line)| line.trim() == "```basic") {
        let block = lines.by_ref().map(|(_, line)| line).take_while(|line| line.trim() != "```");
        examples.push((number + 1, block.map(|line| format!("{line}\n")).collect()));
    }
    examples
}

fn start(source: &str) -> Result<Console, String> {
    Console::new(&Cartridge::from_text(source)?, Options::default()).map_err(|it| it.to_string())
}

fn play(source: &str) -> Result<(), String> {
    let mut console = start(source)?;
    for _ in 0..FRAMES {
        console.step(&Input::default());
        if matches!(console.state(), State::Ended | State::Error) {
            break;
        }
    }
    console.error().map_or(Ok(()), |report| Err(report.to_string()))
}

#[test]
fn the_reference_is_up_to_date() {
    let sandbox = Sandbox::new();
    sandbox.cpc16("help --markdown fresh").ok();
    let (fresh, kept) = (pages(&sandbox.path("fresh")), pages(&repository("docs/reference")));
    let stale = fresh.keys().chain(kept.keys()).find(|page| fresh.get(*page) != kept.get(*page));
    assert!(
        stale.is_none(),
        "{stale:?} is stale: empty docs/reference, and run `cargo run -- help --markdown docs/reference`"
    );
}

/// The reference holds the examples of both tables.
#[test]
fn every_example_in_the_docs_runs() {
    let mut all = pages(&repository("docs"));
    all.extend(fs::read_to_string(repository("README.md")).map(|it| ("../README.md".into(), it)));
    let (mut count, mut failures) = (0, String::new());
    for (path, page) in &all {
        let examples = examples(page);
        let art = examples.iter().find(|(_, source)| source.starts_with("' art.bas\n"));
        for (line, source) in &examples {
            count += 1;
            let include = "INCLUDE \"art.bas\"\n";
            let source = source.replace(include, art.map_or(include, |(_, art)| art));
            if let Err(error) = play(&source) {
                failures += &format!("docs/{}:{line}\n{error}\n", path.display());
            }
        }
    }
    assert!(failures.is_empty(), "{failures}");
    assert!(count > 250, "only {count} examples were found");
}

#[test]
fn every_entry_has_an_example() {
    for (path, page) in pages(&repository("docs/reference")) {
        let examples = examples(&page);
        assert_eq!(page.matches("```text").count(), examples.len(), "{path:?}");
        assert!(examples.iter().all(|(_, source)| !source.trim().is_empty()), "{path:?}");
    }
}

#[test]
fn published_costs_are_what_is_charged() {
    let units = |statement: &str| {
        let mut console =
            start(&format!("t$ = SPACE$(640) : FRAME\n{statement}\nFRAME\nFRAME")).unwrap();
        console.step(&Input::default());
        console.step(&Input::default());
        (console.load() * 250_000.0).round() as u64
    };
    let cases = [
        ("RECT", "RECT 0, 0, 100, 50, 1", "h + w / 4", 50 + 100 / 4),
        ("RECTFILL", "RECTFILL -9, 0, 109, 50, 1", "h + w * h / 64", 50 + 100 * 50 / 64),
        ("TEXT", "TEXT 0, 0, \"ab\", 1", "h + w * h / 16", 8 + 16 * 8 / 16),
        ("FILL", "FILL 0, 0, 1", "1 for each pixel", 320 * 200),
        ("CLS", "CLS", "1 for each character cell", 40 * 25),
        ("VAL", "x = VAL(t$)", "1 for each byte", 640),
        ("STORE", "STORE \"a\", t$", "1 for each 16 bytes", 640 / 16),
        ("INSTR", "x = INSTR(t$, \"a\")", "1 for each 32 bytes", 640 / 32),
        ("SIN", "x = SIN(LEN(t$))", "", 0),
        ("SQR", "x = SQR(LEN(t$))", "", 0),
    ];
    for (word, statement, formula, varying) in cases {
        let text = help(word);
        let cost = text.split("Cost:").nth(1).unwrap().trim_start();
        assert!(cost.contains(formula), "{text}");
        let fixed: u64 = cost.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(units(statement) - units("x = 1"), fixed + varying, "{word}");
    }
}

#[test]
fn a_builtin_has_usage_summary_dialects_cost_and_example() {
    let text = help("circlefill");
    assert!(text.starts_with("CIRCLEFILL x%, y%, radius%, colour%\n"), "{text}");
    for part in ["In:       cartridges\n", "Cost:     4 units, plus", "Example:  CIRCLEFILL"] {
        assert!(text.contains(part), "{text}");
    }
    let plot = help("PLOT");
    assert!(plot.contains("In:       cartridges") && plot.contains("In:       listings"));
}

#[test]
fn every_reserved_word_and_every_word_of_the_cpc_is_explained() {
    let language = fs::read_to_string(repository("docs/language.md")).unwrap();
    let reserved = language.split('`').find(|it| it.starts_with("AND AS CASE")).unwrap();
    let keywords = fs::read_to_string(repository("src/listing/syntax/keyword.rs")).unwrap();
    let of_the_cpc = keywords.split('"').filter(|it| it.bytes().all(|it| it.is_ascii_uppercase()));
    for word in reserved.split_whitespace().chain(of_the_cpc) {
        assert!(help(word).contains("Example:"), "{word}");
    }
}

#[test]
fn help_knows_topics_commands_and_the_library() {
    let overview = help("");
    assert!(overview.contains("drawing") && overview.contains("CIRCLEFILL"));
    assert!(overview.contains("unpack"));
    assert!(help("text screen").contains("LOCATE [#stream%,]"));
    assert!(help("line input").starts_with("LINE INPUT"));
    assert!(help("chr").starts_with("CHR$("));
    assert!(help("run").contains("--headless") && !help("RUN").contains("--headless"));
    let menu = help("make_menu");
    assert!(menu.starts_with("SUB make_menu(") && menu.contains("INCLUDE \"lib/menu.bas\""));
}

#[test]
fn an_unknown_word_gets_a_suggestion() {
    Sandbox::new().cpc16("help cirlce").fails(2, "did you mean `CIRCLE`?");
    Sandbox::new().cpc16("help qqqqqq").fails(2, "`cpc16 help` lists");
}
