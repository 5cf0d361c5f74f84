//! What was written against the first release still works.
//!
//! `fixtures/first-release` has three of its games as it packed them, with their scripts. For each
//! script, `results.txt` has the frames that it ran and the CRC-32 of its last screenshot's pixels.
//! The first release's recordings, saves, levels and settings are tested with their topics.

use std::error::Error;
use std::fmt::Debug;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use cpc16::{Cartridge, Console, Frame, Input, Options, Report, Saves, State};

use crate::support::{Run, Sandbox, repository};

/// `pick` is given a game's cassette, and a folder of its sources.
fn assert_same_results(pick: fn(PathBuf, PathBuf) -> PathBuf) {
    let fixtures = repository("tests/fixtures/first-release");
    let results = fs::read_to_string(fixtures.join("results.txt")).unwrap();
    let played = results.lines().map(|line| {
        let [game, script, ..] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (sandbox, cassette) = (Sandbox::new(), fixtures.join(format!("{game}.png")));
        sandbox.write("game.png", fs::read(&cassette).unwrap());
        sandbox.cpc16("unpack game.png -o game").ok();
        let lines = fs::read_to_string(sandbox.path("game/tests").join(script)).unwrap();
        let run = Run::cartridge(pick(cassette, sandbox.path("game"))).script(&lines).finish().ok();
        format!("{game} {script} {} {:08x}", run.stats.frames, crc32fast::hash(run.picture()))
    });
    assert_eq!(played.collect::<Vec<_>>(), results.lines().collect::<Vec<_>>());
}

#[test]
fn its_cassettes_give_the_same_frames_and_pixels() {
    assert_same_results(|cassette, _| cassette);
}

#[test]
fn so_do_their_sources_with_the_library_of_today() {
    assert_same_results(|_, sources| sources);
}

#[test]
fn a_copy_of_one_of_its_cassettes_keeps_the_files_that_the_game_does_not_read() {
    let sandbox = Sandbox::new();
    sandbox.write("old.png", include_bytes!("../fixtures/first-release/solitaire.png"));
    sandbox.cpc16("edit old.png --headless --frames 2 --data-dir data").ok();
    assert!(!sandbox.read("data/cartridges/my-solitaire/tests/solve.txt").is_empty());
}

#[test]
fn a_program_can_use_each_of_its_public_items() -> Result<(), Box<dyn Error>> {
    fn is_shared<T: Clone + Send + Sync + 'static>() {}
    fn is_plain<T: Clone + Debug + Default>() {}
    is_shared::<(Cartridge, Console, Input, Options, Report, Saves, State)>();
    is_plain::<(Input, Report, Saves)>();
    let _: fn() -> ExitCode = cpc16::main;

    let source = "DO : FRAME : LOOP UNTIL PRESSED(\"a\")\nPRINT #8, \"go\" : PRINT \"gone\"\nPRINT 1 / (TIME * 0)";
    let cartridge: Result<Cartridge, String> = Cartridge::from_text(source);
    let mut options = Options::default();
    (options.seed, options.turbo, options.saves) = (7_u64, false, Saves::default());
    let console: Result<Console, Report> = Console::new(&cartridge?, options);
    let mut console = console?;
    console.step(&Input::default());
    assert_eq!((console.state(), console.frames()), (State::Running, 1_u64));
    assert!(console.load() < 1.0_f64);

    let input: Result<Input, String> = Input::parse("hold z");
    let Frame { samples, printed, .. } = console.step(&input?);
    let (samples, pixels): (Vec<i16>, &[u8]) = (samples, console.pixels());
    assert_eq!((samples.len(), pixels.len(), printed), (2 * 735, 320 * 200, "go\n".into()));
    assert!(console.screen_text().contains("gone"));
    assert!(![State::Waiting, State::Ended].contains(&console.state()));
    assert_eq!(console.state(), State::Error);
    assert!(console.error().is_some_and(|it| it.to_string().contains("Division by zero")));
    let _: (&Saves, Frame) = (console.saves(), Frame::default());
    assert!(Cartridge::open("solitaire").is_ok());
    Ok(())
}
