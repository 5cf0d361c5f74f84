//! The cartridge dialect.
//!
//! A file in `tests/language/runs` says what it prints, in comments that start with `'=>`. One in
//! `tests/language/fails` has `'! COLUMN WORDS` on each line with a mistake.

use std::fs;
use std::path::PathBuf;

use crate::support::{Run, Sandbox, entries, repository, run};

fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let paths = entries(repository(folder)).into_iter();
    let wanted = paths.filter(|path| path.extension().is_some_and(|it| it == extension));
    let files: Vec<_> =
        wanted.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty());
    files
}

fn trimmed(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).collect()
}

#[test]
fn programs_print_what_they_say() {
    for (path, source) in files("tests/language/runs", "bas") {
        let expected: Vec<&str> =
            source.lines().filter_map(|line| Some(line.split_once("'=>")?.1.trim())).collect();
        let run = Run::cartridge(&path).finish().ok();
        assert_eq!(trimmed(&run.stdout), expected, "{}", path.display());
        assert_eq!(run.stats.state, "ended");
    }
}

#[test]
fn one_check_finds_every_mistake_with_its_place_and_remedy() {
    for (path, source) in files("tests/language/fails", "bas") {
        let (code, marks): (Vec<_>, Vec<_>) =
            source.lines().map(|line| line.split_once("'!").unwrap_or((line, ""))).unzip();
        let report = Sandbox::new()
            .write("main.bas", code.join("\n"))
            .cpc16("check main.bas")
            .fails(1, "error")
            .stderr;
        let errors: Vec<&str> = report.split("\n\n").filter(|it| it.starts_with("error")).collect();
        for (line, mark) in (1..).zip(marks) {
            let mut here = errors.iter().filter(|it| it.contains(&format!("--> main.bas:{line}:")));
            let found = match mark.trim().split_once(' ') {
                Some((column, words)) => {
                    here.any(|it| it.contains(&format!(":{line}:{column}\n")) && it.contains(words))
                }
                None => here.next().is_none(),
            };
            assert!(found, "{}:{line}: {mark}\n{report}", path.display());
        }
    }
}

#[test]
fn benchmarks_print_their_results() {
    for (path, expected) in files("benches/programs", "out") {
        let run = Run::cartridge(path.with_extension("bas")).frames(100_000).finish().ok();
        assert_eq!(trimmed(&run.stdout), trimmed(&expected), "{}", path.display());
    }
}

#[test]
fn faults_name_the_place_and_the_values() {
    for (source, place, words) in [
        ("DIM a(3)\ni = 4\nPRINT 1 + a(i)", "3:11", "index is 4, but the bounds are 0 to 3"),
        ("DIM a%(3, 2)\na%(1, -1) = 0", "2:1", "index 2 is -1, but the bounds are 0 to 2"),
        ("n% = 9223372036854775807\nn% += 1", "2:1", "Overflow"),
        ("x = 1E308\nx = x * 10", "2:1", "Overflow"),
        ("x = 1E19 : n% = x", "1:12", "1E19 does not fit"),
        ("x = 0\nPRINT 1 / x", "2:1", "Division by zero"),
        ("PRINT 1 MOD 0", "1:1", "Division by zero"),
        ("PRINT SQR(-4)", "1:1", "-4 has no square root"),
        ("PRINT MID$(\"a\", 0)", "1:1", "the start is 0"),
        ("READ x\nDATA oops", "1:1", "the item is \"oops\""),
        ("READ x", "1:1", "DATA exhausted"),
        ("RETURN", "1:1", "Unexpected RETURN"),
        ("DO : DIM a(1) : LOOP", "1:6", "Array already dimensioned"),
        ("ASSERT 1 = 2, \"sums\"", "1:1", "Assertion failed: sums"),
    ] {
        let run = run(source).fails(1, words).fails(1, &format!("main.bas:{place}\n"));
        assert_eq!(run.stats.state, "error");
        assert!(run.screen.contains(&format!("main.bas:{place}")), "{}", run.screen);
    }
}

#[test]
fn a_fault_shows_the_call_chain() {
    let source = "outer\nSUB outer\n  inner 3\nEND SUB\nSUB inner(n)\n  IF n THEN inner n - 1\n  PRINT 1 / n\nEND SUB";
    run(source)
        .fails(1, "main.bas:6:13: in inner, called here 3 times")
        .fails(1, "main.bas:3:3: in inner, called here")
        .fails(1, "main.bas:1:1: in outer, called here");
}

#[test]
fn a_button_or_key_that_does_not_exist_is_a_warning() {
    let source = r#"PRINT HELD("space"); KEYHELD("spcae"); MOUSEHELD("up"); HELD("A"); MOUSEHELD"#;
    let report = Sandbox::new().write("main.bas", source).cpc16("check main.bas").ok().stderr;
    assert_eq!(report.matches("warning:").count(), 3, "{report}");
    for words in ["main.bas:1:12", "use KEYHELD", "did you mean \"space\"", "no button \"up\""] {
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn check_points_out_likely_slips() {
    for (source, status, words) in [
        ("FOR i% = 0 TO 1 STEP 0.25 : NEXT", 0, "this is rounded"),
        ("CLS\n' id: lost", 0, "this header is ignored"),
        ("ON SQ(1) GOSUB more\nmore:\nRETURN", 1, "only a numbered listing has ON SQ"),
        ("PRNT 1\nPRNT 2", 1, "main.bas:2:1: it is here too"),
        ("INCLUDE \"lib/menus.bas\"", 1, "did you mean \"lib/menu.bas\""),
        ("INCLUDE \"MAIN.BAS\"", 1, "goes round in a cycle"),
    ] {
        Sandbox::new().write("main.bas", source).cpc16("check main.bas").fails(status, words);
    }
}

#[test]
fn a_file_that_is_included_in_two_letter_cases_counts_once() {
    let main = Run::source("INCLUDE \"part.bas\"\nINCLUDE \"Part.bas\"");
    assert_eq!(main.file("part.bas", "PRINT #8, \"once\"").finish().ok().stdout, "once\n");
}

#[test]
fn unused_names_are_warnings() {
    let sandbox = Sandbox::new();
    let report = sandbox
        .write("main.bas", "spare = 1\n_meant = 2\nSUB idle\nEND SUB")
        .cpc16("check main.bas")
        .ok()
        .stderr;
    assert_eq!(report.matches("warning:").count(), 2, "{report}");
    assert!(report.contains("main.bas:1:1") && report.contains("main.bas:3:5"), "{report}");
}

#[test]
fn code_that_seldom_means_what_it_seems_is_warned_of() {
    let check =
        |source: &str| Sandbox::new().write("main.bas", source).cpc16("check main.bas").ok().stderr;
    for (doubtful, plain, words) in [
        ("x \\ 16 * 16", "(x \\ 16) * 16 + x \\ (2 * 8)", "is worked out before"),
        ("0 < x < 10", "(0 < x) < 10", "compared again"),
        ("x = 1 OR 2", "x OR 2", "always true"),
        ("x : x = 0.5", "x : x = 2.0", "is rounded"),
    ] {
        let [doubtful, plain] =
            [doubtful, plain].map(|it| check(&format!("DEFINT x\nx = 3\nPRINT {it}")));
        assert!(doubtful.contains(words), "{doubtful}");
        assert_eq!(plain, "");
    }
}

#[test]
fn each_file_has_its_own_data_and_default_types() {
    let main = "INCLUDE \"parts/a.bas\"\nINCLUDE \"parts/b.bas\"\nREAD x\nPRINT #8, x; item; half(3)\nDATA 1.5";
    let a = "DEFINT a-z\nINCLUDE \"b.bas\"\nDATA 7\nFUNCTION item\nLOCAL n\nREAD n\nRETURN n\nEND FUNCTION";
    let b = "PRINT #8, \"once\"\nFUNCTION half(n)\nRETURN n / 2\nEND FUNCTION";
    let run = Run::source(main).file("parts/a.bas", a).file("parts/b.bas", b).finish().ok();
    assert_eq!(trimmed(&run.stdout), ["once", "1.5  7  1.5"]);
}

#[test]
fn a_frame_is_250000_statements() {
    let frames = |source: &str| run(source).ok().stats.frames;
    assert_eq!(frames("FOR i% = 1 TO 249999 : NEXT"), 1);
    assert_eq!(frames("FOR i% = 1 TO 250001 : NEXT"), 2);
    assert_eq!(frames("FOR i% = 1 TO 1249999 : n% = i% : NEXT"), 10);
    let endless = Run::source("DO : LOOP").frames(5).finish().ok().stats;
    assert_eq!((endless.frames, &*endless.state), (5, "running"));
}

#[test]
fn limits_hold_at_the_limit_and_refuse_just_past_it() {
    let brackets = |n: usize| format!("PRINT {}1{}", "(".repeat(n), ")".repeat(n));
    let blocks = |n: usize| "IF 1 THEN\n".repeat(n) + &"END IF\n".repeat(n);
    let sum = |n: usize| format!("x = 1\nPRINT x{}", " + x".repeat(n));
    let calls = |n: usize| format!("dive {n}\nSUB dive(n%)\nIF n% > 1 THEN dive n% - 1\nEND SUB");
    let array = |n: usize| format!("DIM a({n} - 1)");
    let string = |n: usize| format!("a$ = SPACE$(1000) : a$ += SPACE$({n} - 1000)");
    let cases = [
        (brackets as fn(usize) -> String, 200, "nested more than 200 deep"),
        (blocks, 200, "nested more than 200 deep"),
        (sum, 1000, "more than 1000 operators"),
        (calls, 10_000, "Memory full"),
        (array, 8 << 20, "Memory full"),
        (string, 1 << 20, "String too long"),
    ];
    for (program, limit, refusal) in cases {
        assert_eq!(run(&program(limit)).ok().stats.state, "ended");
        assert!(run(&program(limit + 1)).fails(1, refusal).stderr.len() < 16_000);
    }
    run("DIM a$(99)\nFOR i = 0 TO 99 : a$(i) = SPACE$(1000000) : NEXT").fails(1, "Memory full");
}

#[test]
fn includes_are_limited_in_depth_and_cannot_go_round() {
    let chain = |depth: usize| {
        let link = |n: usize| {
            if n < depth {
                format!("INCLUDE \"{}.bas\"", n + 1)
            } else {
                "PRINT #8, \"deep\"".into()
            }
        };
        (1..=depth)
            .fold(Run::source(link(0)), |run, n| run.file(&format!("{n}.bas"), link(n)))
            .finish()
    };
    assert_eq!(chain(200).ok().stdout, "deep\n");
    chain(201).fails(1, "nested more than 200 deep");
    Run::source("INCLUDE \"a.bas\"")
        .file("a.bas", "INCLUDE \"main.bas\"")
        .finish()
        .fails(1, "main.bas -> a.bas -> main.bas");
}

#[test]
fn a_program_may_have_more_variables_and_constants_than_an_operand_can_name() {
    let lines: String = (0..70_000).map(|n| format!("v{n}% = {n} + 100\n")).collect();
    let rest = "DIM late%(2)\nFOR last% = 1 TO 2 : late%(last%) = v69999% + last% : NEXT\nPRINT #8, late%(2); last%";
    assert_eq!(trimmed(&run(&(lines + rest)).ok().stdout), ["70101  3"]);
}
