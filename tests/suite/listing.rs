//! Listings, beyond the conformance cases: reports, memory, firmware, files, Escape and the prompt.

mod quirks;
mod rules;
mod shelf;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{Run, Sandbox, run, seeded};

#[track_caller]
fn shows(listing: &str, screen: &str) {
    assert_eq!(run(listing).screen, screen);
}

/// A script that enters these lines, with time for each to be obeyed.
fn typing(lines: &[&str]) -> String {
    lines.iter().map(|line| format!("type {line:?}\ntap enter\nwait 30\n")).collect()
}

/// What the prompt shows after a script, from its first `Ready` on.
fn at_prompt(sandbox: &Sandbox, script: &str) -> String {
    sandbox.write("keys.txt", format!("wait 5\n{script}"));
    let run =
        sandbox.cpc16("prompt --headless --data-dir data --input keys.txt --screen-text -").ok();
    run.stdout.split_once("Ready\n").map_or(&*run.stdout, |(_, rest)| rest).into()
}

#[test]
fn an_error_names_its_place_in_the_file() {
    let run = run("10 DIM a(3)\n20 i=4:  a(i)=1").fails(1, "main.bas:2:10");
    assert!(run.stderr.contains("Subscript out of range in 20: a goes up to 3, not 4"));
    assert_eq!(run.screen, "Subscript out of range in 20\n");
}

#[test]
fn check_lists_every_bad_line() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.bas",
        "10 PRINT \"fine\"\n20 GOTO50\n30 ON x GOSUB 10,99\n40 a$=1:FOR i=1 TO 2\n",
    );
    let run = sandbox.cpc16("check a.bas").fails(1, "GOTO needs a space after it");
    for expected in ["a.bas:2:4", "a.bas:3:18", "exist in 30: 99", "Type mismatch", "NEXT missing"]
    {
        assert!(run.stderr.contains(expected), "{expected} is not in {}", run.stderr);
    }
    sandbox.write("b.bas", "10 DEFSTR s:s=\"x\":DEF FNa(n)=n+1:PRINT s;FNa(1)\n");
    sandbox.cpc16("check b.bas").ok();
}

#[test]
fn a_call_of_empty_memory_stops_even_a_program_that_traps_errors() {
    let run = run("10 ON ERROR GOTO 30\n20 CALL &A000\n30 RESUME NEXT").fails(1, "main.bas:2:4");
    assert_eq!(run.screen, "No machine code at &A000 in 20\n");
}

#[test]
fn default_types_act_when_they_are_reached() {
    shows("10 FOR k%=1 TO 2:a=1.5:PRINT a;:DEFINT a:NEXT:PRINT a!", " 1.5  2  1.5\n");
    shows("10 GOSUB 20:s=\"x\":PRINT s:END\n20 DEFSTR s:RETURN", "x\n");
    shows("10 DEFINT a:CLEAR:a=0.5:PRINT a", " 0.5\n");
}

#[test]
fn for_reads_its_limit_before_it_sets_its_counter() {
    shows("10 i=2:FOR i=1 TO i+1:PRINT i;:NEXT", " 1  2  3\n");
}

#[test]
fn a_name_has_40_characters_at_most() {
    shows(&format!("10 {0}=1\n20 {0}n=1", "n".repeat(40)), "Syntax error in 20\n");
}

#[test]
fn gosub_nests_83_deep() {
    shows("10 ON ERROR GOTO 30\n20 n=n+1:GOSUB 20\n30 PRINT n-1;ERR:END", " 83  7\n");
}

#[test]
fn a_function_that_calls_itself_fills_the_memory() {
    let run = run("10 DEF FNa(x)=FNa(x)\n20 PRINT FNa(1)");
    assert_eq!(run.screen, "Memory full in 20\n");
    assert!(run.stats.seconds < 1.0);
}

#[test]
fn read_passes_over_data_that_follows_then() {
    shows("10 IF 1 THEN DATA 1:DATA 2\n20 READ a:PRINT a", " 2\n");
}

#[test]
fn a_poke_changes_the_running_program() {
    shows("10 GOTO 30\n20 PRINT\"a\":END\n30 POKE &180,ASC(\"b\"):GOTO 20", "b\n");
}

#[test]
fn strings_survive_tidying_and_a_move_of_himem() {
    let listing = "10 DIM a$(20):b$=\"kept\"\n\
        20 FOR i=1 TO 2000:a$(i MOD 21)=STRING$(200,65+i MOD 21):NEXT\n\
        30 MEMORY 9000:n=1:ERASE a$:DIM c(9):c(9)=7:d$=b$+\"!\":x=FRE(\"\")\n\
        40 PRINT d$;c(9);x>8000";
    assert_eq!(Run::source(listing).args(["--turbo"]).finish().screen, "kept! 7 -1\n");
}

#[test]
fn the_machine_says_that_it_is_a_6128() {
    shows("10 PRINT PEEK(6);PEEK(&BB5B);PEEK(&BD71);PEEK(&B7C3)", " 145  254  85  1\n");
    shows("10 POKE &4000,1:OUT &7F00,&C4:POKE &4000,2:OUT &7F00,&C0:PRINT PEEK(&4000)", " 1\n");
}

#[test]
fn firmware_calls_reset_the_screen_and_count_their_arguments() {
    shows(
        "10 MODE 0:CALL &BBFF:WINDOW 9,20,9,20:CALL &BB4E:PRINT TAB(30)\"x\"",
        &format!("{:>30}\n", "x"),
    );
    shows("10 PRINT \"a\";:CALL &BB5A,0,0,0,0,0,0,0,0,0,0:PRINT \"b\"", "a\n b\n");
    shows("10 PRINT \"gone\":CALL 0:PRINT \"never\"", "");
}

#[test]
fn chain_merge_keeps_the_variables() {
    let main = "10 a$=\"text\":DIM n(2):n(2)=5:CHAIN MERGE \"more\",100,DELETE 10-20\n\
        20 PRINT \"deleted\"\n30 PRINT \"kept\":RETURN";
    let run = Run::source(main).file("more.bas", "100 GOSUB 30:PRINT a$;n(2):GOTO 20\n").finish();
    assert_eq!(run.screen, "kept\ntext 5\nLine does not exist in 100\n");
}

#[test]
fn programs_and_memory_go_to_the_disc_and_back() {
    shows(
        "10 SAVE \"p\":SAVE \"q\",A:a=1:CHAIN \"q\",20\n20 PRINT a:a=2:CHAIN \"p\",30\n30 PRINT a",
        " 1\n 2\n",
    );
    shows(
        "10 MEMORY 29999:POKE 30000,7:SAVE \"m\",B,30000,1:LOAD \"m\",31000:PRINT PEEK(31000)",
        " 7\n",
    );
    shows("10 SAVE \"m\",B,1000,1:LOAD \"m\"", "Memory full in 10\n");
    let run = Run::source("10 a=1:RUN \"next\"").file("next.bas", "10 PRINT a").finish();
    assert_eq!(run.screen, " 0\n");
}

#[test]
fn escape_breaks_unless_the_program_says_otherwise() {
    let escaped = |listing| Run::source(listing).script("wait 5\ntap escape\nwait 20").finish();
    assert_eq!(escaped("10 GOTO 10").screen, "Break in 10\n");
    assert_eq!(escaped("10 INPUT a").screen, "?\nBreak in 10\n");
    assert_eq!(escaped("10 ON BREAK CONT\n20 GOTO 20").stats.state, "running");
    let handled =
        escaped("10 ON BREAK GOSUB 30\n20 WHILE n=0:WEND:PRINT \"back\":END\n30 n=1:RETURN");
    assert_eq!(handled.screen, "back\n");
}

#[test]
fn turbo_lifts_the_pace() {
    let run = Run::source("10 FOR i=1 TO 100000:NEXT").args(["--turbo"]).finish().ok();
    assert_eq!((run.stats.state.as_str(), run.stats.frames), ("ended", 1));
}

#[test]
fn the_prompt_edits_runs_and_continues() {
    let lines = [
        "5 goto 7",
        "7 a=2:stop:?a",
        "9 rem",
        "delete 9",
        "renum",
        "cls:list",
        "run",
        "a=3",
        "cont",
    ];
    let screen = at_prompt(&Sandbox::new(), &format!("{}screen\n", typing(&lines)));
    assert!(screen.contains("run\nBreak in 20\nReady\na=3\nReady\ncont\n 3\nReady\n"), "{screen}");
    assert!(screen.contains("10 GOTO 20\n20 a=2:STOP:PRINT a\n"), "{screen}");
}

#[test]
fn auto_numbers_lines_and_edit_offers_one() {
    let script =
        typing(&["auto 100,5", "?1", "?2"]) + "tap escape\n" + &typing(&["edit 105", "3", "run"]);
    let screen = at_prompt(&Sandbox::new(), &script);
    assert!(screen.contains("100 ?1\n105 ?2\n110 *Break*\nReady\n"), "{screen}");
    assert!(screen.ends_with("105 PRINT 23\nrun\n 1\n 23\nReady\n"), "{screen}");
}

#[test]
fn the_prompt_keeps_a_program_that_was_not_saved() {
    let sandbox = Sandbox::new();
    at_prompt(&sandbox, &typing(&["10 print 42"]));
    assert_eq!(
        at_prompt(&sandbox, &typing(&["list", "new"])),
        "list\n10 PRINT 42\nReady\nnew\nReady\n"
    );
    assert_eq!(at_prompt(&sandbox, &typing(&["list"])), "list\nReady\n");
}

#[test]
fn deep_and_long_lines_are_errors_when_they_are_reached() {
    shows(&format!("10 PRINT {}1", "(".repeat(5000)), "Memory full in 10\n");
    shows(&format!("10 PRINT 1{}", "+1".repeat(5000)), "Memory full in 10\n");
    shows(&format!("10 {}PRINT 1", "IF 1 THEN ".repeat(3000)), " 1\n");
}

#[test]
fn a_program_that_fills_the_memory_runs_and_a_larger_one_is_refused() {
    let listing =
        |lines| (1..=lines).map(|n| format!("{n} a=a+{n}\n")).collect::<String>() + "9999 PRINT a";
    assert_eq!(Run::source(listing(2200)).args(["--turbo"]).finish().screen, " 2421100\n");
    run(&listing(3000)).fails(1, "Memory full");
}

#[test]
fn no_jumble_of_words_causes_a_panic() {
    const STARTS: &str = "a= a$= a%= b(a)= b$(1)= PRINT PRINT#9, WRITE IF FOR~i= NEXT WHILE WEND ON GOSUB RETURN \
        DIM ERASE READ DATA RESTORE DEF~FNa(x)= DEFINT DEFSTR MID$( POKE POKE~368+RND*3000, POKE~@a$+1, MEMORY \
        SYMBOL~AFTER OUT~&7F00, EVERY SOUND PLOT LOCATE WINDOW ERROR ELSE SAVE\"f\",B, LOAD\"f\", |ERA, ENV";
    const WORDS: &str = "a a$ a% i b(1) b$(a) 0 1 2 -1 255 32767 -32768 65535 1E38 0.5 &C000 \"\" \"xy\" , , , ; ( ) \
        + - * / \\ ^ = < MOD AND NOT TO STEP THEN ELSE GOSUB~10 FNa(1) @a$ FRE(\"\") CHR$( STRING$(255,1) USING a-z #";
    let mut random = seeded(6128);
    let [starts, words] = [STARTS, WORDS].map(|list| list.split_whitespace().collect::<Vec<_>>());
    for _ in 0..25 {
        let mut listing = String::from("1 ON ERROR GOTO 2:a$=\"x\":GOTO 10\n2 RESUME NEXT\n");
        for number in 10..400 {
            listing += &format!("{number} {}", starts.choose(&mut random).unwrap());
            for _ in 0..random.random_range(0..5) {
                listing += &format!(" {}", words.choose(&mut random).unwrap());
            }
            listing.push('\n');
        }
        let run = Run::source(listing.replace('~', " ")).frames(200).finish();
        assert!(matches!(run.status, 0 | 1), "{}", run.stderr);
    }
}
