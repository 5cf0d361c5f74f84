//! No output replaces anybody's work, and every output replaces an earlier one.

use std::fs;

use crate::support::{Sandbox, repository};

const FLAGS: [&str; 6] = ["screenshot", "screen-text", "stats", "wav", "gif", "record"];

#[test]
fn a_forgotten_name_costs_no_program_disc_or_art() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.bas", "PRINT 1")
        .write("broken.BAS", "PRINT (")
        .write("typed.txt", "10 PRINT 1");
    sandbox.write("disc", fs::read(repository("tests/fixtures/standard.dsk")).unwrap());
    sandbox.write("untitled", "' title: Mine\nPRINT 1").write("tapes.zip", "PK");
    sandbox.write("g/main.bas", "SPRITE hero FROM \"art/hero.png\"").write("g/art/hero.png", "");
    sandbox.cpc16("a.bas --headless --screenshot g/art/hero.png").ok();
    sandbox.cpc16("pack a.bas -o cassette.png").ok();
    for work in [
        "broken.BAS",
        "typed.txt",
        "disc",
        "untitled",
        "tapes.zip",
        "g/art/hero.png",
        "cassette.png",
    ] {
        let before = sandbox.read(work);
        for flag in FLAGS {
            sandbox.cpc16(&format!("a.bas --headless --{flag} {work}")).fails(2, "not replaced");
        }
        sandbox.cpc16(&format!("run --headless --screenshot {work}")).fails(2, "not replaced");
        sandbox.cpc16(&format!("export a.bas -o {work}")).fails(2, work);
        if work != "cassette.png" {
            sandbox.cpc16(&format!("pack a.bas -o {work}")).fails(2, "not replaced");
        }
        sandbox.write("shot.txt", format!("shot {work}"));
        sandbox.cpc16("a.bas --headless --input shot.txt").fails(2, "not replaced");
        assert_eq!(sandbox.read(work), before);
    }
}

#[test]
fn an_earlier_output_or_an_empty_file_is_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("empty.bas", "");
    for program in ["PRINT \"END\"", "PRINT 10; 20", "PRINT \"10 green bottles\"", "CLS"] {
        sandbox.write("a.bas", program).cpc16("a.bas --headless --screen-text text").ok();
    }
    sandbox.cpc16("a.bas --headless --stats empty.bas").ok();
    let outputs = FLAGS.map(|flag| format!("--{flag} {flag}.out")).join(" ");
    for _ in 0..2 {
        sandbox.cpc16(&format!("a.bas --headless {outputs}")).ok();
        sandbox.cpc16("pack a.bas --frames 1 -o a.png").ok();
    }
}

#[test]
fn exporting_again_makes_a_new_file() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "PRINT #8, 1").cpc16("export a.bas -o game").ok();
    fs::hard_link(sandbox.path("game"), sandbox.path("kept")).unwrap();
    sandbox.write("a.bas", "PRINT #8, 2").cpc16("export a.bas -o game").ok();
    let printed =
        |name| sandbox.command(sandbox.path(name)).arg("--headless").output().unwrap().stdout;
    assert_eq!([printed("kept"), printed("game")], [b" 1 \n", b" 2 \n"]);
}

#[test]
fn two_prompts_that_save_under_one_name_keep_both_programs() {
    let sandbox = Sandbox::new();
    let mut prompts = [(); 2].map(|()| sandbox.converse("prompt --data-dir d"));
    for prompt in &mut prompts {
        prompt.say("wait 5");
    }
    for (prompt, author) in prompts.iter_mut().zip(["Ada", "Bob"]) {
        prompt.say(&format!(
            r#"type "10 '{author}"{0}type "save\"game\""{0}"#,
            "\ntap enter\nwait 30\n"
        ));
    }
    let holds = |path, word: &[u8]| sandbox.read(path).windows(3).any(|it| it == word);
    assert!(holds("d/cartridges/GAME.BAS", b"Bob"));
    assert!(holds("d/cartridges/.erased/GAME.BAS-1.old", b"Ada"));
    for prompt in prompts {
        prompt.finish().ok();
    }
}

#[test]
fn the_prompt_finds_and_backs_up_the_last_of_many_files() {
    let sandbox = Sandbox::new();
    for number in 0..600 {
        sandbox.write(&format!("d/cartridges/a{number}.bas"), "10 PRINT 1\n".repeat(40));
    }
    sandbox.write("d/cartridges/zoo.bas", "10 PRINT \"ZEBRA\"\n");
    let mut prompt = sandbox.converse("prompt --data-dir d");
    let mut enter = |line: &str| prompt.say(&format!("type {line:?}\ntap enter\nwait 40\nscreen"));
    assert!(enter("run\"zoo\"").contains("ZEBRA"));
    enter("10 '");
    enter("save\"zoo\"");
    prompt.finish().ok();
    assert!(sandbox.read("d/cartridges/ZOO.BAK").starts_with(b"10 PRINT \"ZEBRA\""));
}

#[test]
fn the_formatter_keeps_a_comment_as_it_is_written() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "print “wait…”\u{a0}' it’s “so” — fine\n").cpc16("fmt a.bas").ok();
    assert_eq!(sandbox.read("a.bas"), "PRINT \"wait...\" ' it’s “so” — fine\n".as_bytes());
}
