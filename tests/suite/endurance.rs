//! Every bundled game takes random pad, key and mouse input with no error and flat memory.
//!
//! Each gets a minute of console time. `CPC16_ENDURANCE=3` gives each an hour on each of 3 seeds.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::thread;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Sandbox, Stats};

const FRAMES_PER_MINUTE: u64 = 3600;

/// Memory is measured this many times in a run, and may settle for the first half.
const MEASUREMENTS: u64 = 12;
const MOST_GROWTH_KB: u64 = 4096;

// Escape, Control, F8 to F12 and Start are left out: they work the shell, which would leave the game.
const KEYS: &str = "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 space \
    minus equals leftbracket rightbracket backslash semicolon apostrophe backquote comma period \
    slash up down left right enter tab backspace delete insert home end pageup pagedown shift \
    capslock f1 f2 f3 f4 f5 f6 f7 keypad0 keypad1 keypad5 keypad9 keypaddot keypadenter";
const FAVOURITE_KEYS: &str = "up down left right z x enter space";
const BUTTONS: &str = "up down left right a b x y l r select";

#[test]
fn every_game_endures_random_input() {
    let (seeds, minutes) = match std::env::var("CPC16_ENDURANCE") {
        Ok(seeds) => (seeds.parse().expect("a number of seeds"), 60),
        Err(_) => (1, 1),
    };
    let list = Sandbox::new().cpc16("list").ok().stdout;
    let games: Vec<_> = list.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(games.len() >= 5, "{list}");
    let faults_of = |game| (1..=seeds).filter_map(move |seed| endure(game, seed, minutes).err());
    let faults: Vec<String> = thread::scope(|scope| {
        let start = |&game| scope.spawn(move || Vec::from_iter(faults_of(game)));
        let runs: Vec<_> = games.iter().map(start).collect();
        runs.into_iter().flat_map(|run| run.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A fault comes with the command that repeats it.
fn endure(game: &str, seed: u64, minutes: u64) -> Result<(), String> {
    let frames = minutes * FRAMES_PER_MINUTE;
    let input = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{game}-{seed}-{minutes}.txt"));
    fs::write(&input, script(seed, frames)).unwrap();
    let arguments = format!("run {game} --headless --seed {seed} --stats stats.json --input");

    let sandbox = Sandbox::new();
    let mut command = sandbox.console();
    command.args(arguments.split(' ')).arg(&input).stdout(Stdio::piped());
    let errors = fs::File::create(sandbox.path("errors.txt")).unwrap();
    let mut child = command.stderr(errors).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let marks = lines.filter(|line| line.as_ref().is_ok_and(|it| it.ends_with("measure")));
    let memory: Vec<_> = marks.filter_map(|_| peak_memory_kb(child.id())).collect();
    let status = child.wait().unwrap();

    let stats = fs::read(sandbox.path("stats.json")).unwrap_or_default();
    let stats: Stats = serde_json::from_slice(&stats).unwrap_or_default();
    let growth = memory.last().map_or(0, |last| last.saturating_sub(memory[memory.len() / 2]));
    println!("{game}, seed {seed}: {stats:?}, peak kB {memory:?}");
    if status.success() && stats.frames >= frames && growth <= MOST_GROWTH_KB {
        fs::remove_file(input).unwrap();
        return Ok(());
    }
    let errors = String::from_utf8(sandbox.read("errors.txt")).unwrap();
    Err(format!("cpc16 {arguments} {}\n{stats:?}, grew {growth} kB\n{errors}", input.display()))
}

/// `None` where there is no `/proc`.
fn peak_memory_kb(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

/// Spells of one device at a time, so that a game gets further than under all of them at once.
fn script(seed: u64, frames: u64) -> String {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let named = |prefix, names: &str| names.split(' ').map(|it| format!("{prefix}{it}")).collect();
    let devices: [Vec<String>; 5] = [
        named("", KEYS),
        named("", FAVOURITE_KEYS),
        named("pad1.", BUTTONS),
        [named("pad1.", BUTTONS), named("pad2.", BUTTONS)].concat(),
        named("mouse.", "left left right"),
    ];

    let (mut lines, mut frame, mut measured) = (Vec::new(), 0, 0);
    while frame < frames {
        let device = devices.choose(rng).unwrap();
        let mut held = Vec::new();
        for _ in 0..rng.random_range(5..60) {
            let control = device.choose(rng).unwrap();
            if control.starts_with("mouse") {
                let (x, y) = (rng.random_range(0..320), rng.random_range(0..200));
                lines.push(format!("point {x} {y}\nwheel {}", rng.random_range(-1..=1)));
            } else if control.starts_with("pad") && rng.random_ratio(1, 8) {
                let [x, y] = [(); 2].map(|()| rng.random_range(-1.0..=1.0));
                lines.push(format!("stick 1 {x:.2} {y:.2}"));
            }
            let wait = *[1, 1, 2, 3, 5, 8, 20].choose(rng).unwrap();
            lines.push(format!("hold {control}\nwait {wait}"));
            held.push(control);
            let released = held.extract_if(.., |_| rng.random_ratio(4, 5));
            lines.extend(released.map(|control| format!("release {control}")));
            lines.push("wait 1".into());
            frame += wait + 1;
            if frame * MEASUREMENTS / frames > measured {
                measured += 1;
                lines.push("echo \"measure\"".into());
            }
        }
        lines.extend(held.iter().map(|control| format!("release {control}")));
        lines.push("stick 1 0 0".into());
    }
    lines.join("\n")
}
