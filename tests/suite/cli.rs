//! The command line and input scripts.

use std::io::Read;
use std::process::Stdio;

use crate::support::{Run, Sandbox, run};

const COUNTER: &str = "DO\n n% += 1\n LOCATE 1, 1 : PRINT \"N\"; n%\n FRAME\nLOOP";
const GREETER: &str = "INPUT \"Name\"; a$\nPRINT \"Hello \"; a$";

#[test]
fn a_headless_run_stops_for_each_reason() {
    let stop = |run: Run| (run.stats.state, run.stats.frames);
    assert_eq!(stop(run("PRINT 1").ok()), ("ended".into(), 1));
    assert_eq!(stop(run(GREETER).ok()), ("waiting".into(), 1));
    assert_eq!(stop(Run::source(COUNTER).frames(7).finish()), ("running".into(), 7));
    assert_eq!(stop(Run::source(COUNTER).frames(0).finish()), ("running".into(), 0));
    assert_eq!(stop(Run::source(COUNTER).script("wait 4\ntap a").finish()).1, 10);
    assert_eq!(stop(Run::source(COUNTER).script("wait 4").frames(9).finish()).1, 9);
    assert_eq!(stop(Run::source(COUNTER).script("wait 40").frames(9).finish()).1, 9);
}

#[test]
fn seconds_follow_the_dialect() {
    assert_eq!(Run::source(COUNTER).frames(90).finish().stats.seconds, 1.5);
    assert_eq!(Run::source("10 GOTO 10").frames(75).finish().stats.seconds, 1.5);
}

#[test]
fn results_are_written_after_an_error() {
    for (source, place) in
        [("PRINT 1\nx = 1 +", "main.bas:2:"), ("x = 0\n\nPRINT 1 / x", "main.bas:3:")]
    {
        let run = run(source).fails(1, place);
        assert_eq!(run.stats.state, "error");
        assert!(run.screen.contains(place), "{}", run.screen);
        assert_eq!(run.picture().dimensions(), (640, 400));
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "PRINT 1").write("empty/notes.txt", "");
    sandbox.cpc16("run nothing.bas --headless").fails(2, "nothing.bas");
    sandbox.cpc16("check empty").fails(2, "main.bas");
    sandbox.cpc16("a.bas --frames many").fails(2, "--frames");
    sandbox.cpc16("a.bas --headless --input none.txt").fails(2, "none.txt");
    sandbox.cpc16("a.bas --headless --screenshot no/such.png").fails(2, "no/such.png");
    sandbox.cpc16("a.bas --headless --start MENU").fails(2, "disc image");
    sandbox.cpc16("a.bas").fails(2, "--headless");
}

#[test]
fn check_runs_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("good.bas", "PRINT #8, 1").write("bad/main.bas", "\nPRINT (");
    assert_eq!(sandbox.cpc16("check good.bas").ok().stdout, "");
    sandbox.cpc16("check bad").fails(1, "main.bas:2:");
}

#[test]
fn a_seed_repeats_a_run() {
    let screen = |seed| Run::source("PRINT RND").args(["--seed", seed]).finish().ok().screen;
    assert_eq!(screen("-5"), screen("-5"));
    assert_ne!(screen("5"), screen("6"));
}

#[test]
fn a_script_types_and_looks() {
    let script = "# Greet\nTYPE \"A \\\"b\\\" #1\" # a comment\ntap Enter\nuntil \"Hello\" 5\necho \"-\"\nscreen\nshot a.png";
    let run = Run::source(GREETER).script(script).finish().ok();
    assert_eq!(run.stdout, "-\nName? A \"b\" #1\nHello A \"b\" #1\n");
    assert_eq!(run.file("a.png"), run.file("out.png"));
}

#[test]
fn a_failed_check_shows_the_screen() {
    let finish = |source, script| Run::source(source).script(script).finish();
    let run = finish(COUNTER, "wait 3\nexpect \"N 4\"\necho no").fails(1, "script.txt:2");
    assert!(run.stderr.contains("N 3") && run.stdout.is_empty());
    assert_eq!(finish(COUNTER, "until \"N 9\" 8").fails(1, "N 8").stats.frames, 8);
    assert_eq!(finish(COUNTER, "until \"N 9\" 9").ok().stats.frames, 9);
    finish("PRINT 1", "wait 50\nexpect \"2\"").fails(1, "after the program ended");
}

#[test]
fn a_bad_script_is_refused_before_it_starts() {
    for line in ["jump", "wait -1", "tap pad5.a", "type \"open", "until \"x\"", "type \"雪\""] {
        let run = Run::source("PRINT #8, 1").script(&format!("wait 1\n{line}")).finish();
        assert_eq!(run.fails(2, "script.txt:2").stdout, "");
    }
}

#[test]
fn standard_input_is_obeyed_as_it_arrives() {
    let sandbox = Sandbox::new();
    let mut console = sandbox.write("a.bas", COUNTER).converse("a.bas");
    assert_eq!(console.say("wait 2\nscreen"), "N 2\n");
    assert_eq!(console.say("wait 3\nscreen"), "N 5\n");
    console.finish().ok();
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.write("a.bas", "DO : PRINT #8, 1 : FRAME : LOOP").console();
    command.args(["a.bas", "--headless"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 2]).unwrap();
    assert_eq!(Run::from(child.wait_with_output().unwrap()).ok().stderr, "");
}

#[test]
fn no_escape_sequence_reaches_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("d/cartridges/a.bas", "' title: T\x1b[2J\u{9b}\nPRINT #8, CHR$(27); CHR$(155)");
    sandbox.write("b.bas", "x = \x1b]0;title\x07");
    for command in ["list --data-dir d", "d/cartridges/a.bas --headless", "check b.bas"] {
        let run = sandbox.cpc16(command);
        let text = run.stdout + &run.stderr;
        assert!(!text.is_empty() && !text.contains(['\x1b', '\x07', '\u{9b}']), "{text:?}");
    }
}

#[test]
fn list_shows_the_users_cartridges() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "d/cartridges/mine/main.bas",
        "' Title: Mine\n' description: Good\n' description: fun.",
    );
    assert!(sandbox.cpc16("list --data-dir d").ok().stdout.contains("Mine: Good fun."));
}

#[test]
fn test_runs_every_script_with_fresh_saves() {
    let sandbox = Sandbox::new();
    sandbox.write("game/main.bas", "n = FETCH(\"n\") + 1 : STORE \"n\", n : PRINT \"RUN\"; n");
    sandbox.cpc16("test game").fails(2, "no .txt scripts");
    sandbox
        .write("game/tests/a.txt", "until \"RUN 1\" 5")
        .write("game/tests/b.txt", "until \"RUN 1\" 5");
    assert!(sandbox.cpc16("test game").ok().stdout.ends_with("2 passed, 0 failed\n"));
    sandbox.write("game/tests/c.txt", "wait 1\nexpect \"RUN 2\"");
    sandbox.write("game/tests/d.txt", "shot ../../out.png");
    let run = sandbox.cpc16("test game").fails(1, "| RUN 1");
    assert!(run.stdout.ends_with("2 passed, 2 failed\n") && !sandbox.path("out.png").exists());
    sandbox.cpc16("test game b").ok();
}

#[test]
fn the_prompt_saves_in_the_users_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("save.txt", "type \"10 PRINT 6*7\\nSAVE \\\"answer\\\"\\n\"\nwait 50");
    sandbox.write("run.txt", "type \"RUN \\\"answer\\\"\\n\"\nuntil \" 42\" 100");
    sandbox.cpc16("prompt --headless --data-dir d --input save.txt").ok();
    assert_eq!(sandbox.cpc16("d/cartridges/ANSWER.BAS --headless --screen-text -").stdout, " 42\n");
    sandbox.cpc16("prompt --headless --data-dir d --input run.txt").ok();
}

#[test]
#[cfg(unix)]
fn a_run_that_is_interrupted_still_writes_its_results() {
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    for (signal, script) in [(2, "wait 999999999\n"), (15, "wait 1\n")] {
        let sandbox = Sandbox::new();
        sandbox.write("main.bas", "PRINT \"here\" : PRINT #8, \"ready\"\nDO : FRAME : LOOP");
        let mut console = sandbox.console();
        console.args("main.bas --headless --input - --screen-text screen.txt".split(' '));
        let mut console = console.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = console.stdin.take().unwrap();
        input.write_all(script.as_bytes()).unwrap();
        BufReader::new(console.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let kill = format!("kill -{signal} {}", console.id());
        sandbox.command("sh").args(["-c", &kill]).status().unwrap();
        assert_eq!(console.wait().unwrap().signal(), Some(signal));
        assert_eq!(sandbox.read("screen.txt"), b"here\n");
    }
}

#[test]
fn slips_on_the_command_line_are_named_and_lose_nothing() {
    let sandbox = Sandbox::new();
    let script = "wait 100\nexpect \"never\"";
    sandbox.write("g/main.bas", "DO : FRAME : LOOP").write("g/play.txt", script);
    for (arguments, status, words) in [
        ("chek g", 2, "did you mean `check`"),
        ("g --headless --input g/play.txt --frames 10", 0, "play.txt:2:1: --frames ended the run"),
        ("g --headless --input g/play.txt --stats g/play.txt", 2, "is the input script"),
        ("g --headless --import g/play.txt --record g/play.txt", 2, "is being imported"),
        ("g --headless --wav out --gif out", 2, "is named twice"),
        ("pack g -o g/play.txt", 2, "is part of the cartridge"),
    ] {
        sandbox.cpc16(arguments).fails(status, words);
    }
    assert_eq!(sandbox.read("g/play.txt"), script.as_bytes());
    sandbox.write("g/main.bas", "INCLUDE \".part.bas\"").write("g/.part.bas", "CLS");
    sandbox.cpc16("pack g -o g.png").fails(2, ".part.bas is hidden");
}
