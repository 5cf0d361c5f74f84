//! Times the language server from a keystroke to its diagnostics, in each bundled cartridge.
//! It fails if the median for any game is 50 ms or more.
//!
//! `cargo bench --bench diagnostics -- [PROGRAM]` times that `cpc16`, or else the one just built.

#[path = "../tests/suite/lsp/client.rs"]
mod client;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, fs};

use client::Client;
use serde_json::json;

const KEYSTROKES: usize = 41;
const TARGET: Duration = Duration::from_millis(50);

fn main() -> ExitCode {
    let program = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let program = program.unwrap_or(env!("CARGO_BIN_EXE_cpc16").into());
    let mut games = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("roms"));
    // What is typed below has no line number, which a listing would need.
    let is_cartridge = |main: String| !main.starts_with(|it: char| it.is_ascii_digit());
    games.retain(|game| fs::read_to_string(game.join("main.bas")).is_ok_and(is_cartridge));

    println!("{:12}{:>8}{:>12}{:>12}", "game", "lines", "median", "slowest");
    let mut worst = Duration::ZERO;
    for game in games {
        let files =
            entries(&game).into_iter().filter(|file| file.extension() == Some("bas".as_ref()));
        let lines: usize =
            files.map(|file| fs::read_to_string(file).unwrap().lines().count()).sum();
        let times = time(&program, &game.join("main.bas"));
        let (name, median) = (game.file_name().unwrap().to_string_lossy(), times[KEYSTROKES / 2]);
        println!("{name:12}{lines:8}{median:>12.1?}{:>12.1?}", times[KEYSTROKES - 1]);
        worst = worst.max(median);
    }
    if worst < TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Makes a mistake and mends it, by turns. The times are in order of length.
fn time(program: &str, main: &Path) -> Vec<Duration> {
    let (uri, text) = (client::uri(main), fs::read_to_string(main).unwrap());
    let mut client = Client::start(Command::new(program));
    client.open(&uri, &text);
    client.diagnostics(&uri);
    let keystroke = |count: usize| {
        let is_broken = count % 2 == 1;
        let start = Instant::now();
        client.change(
            &uri,
            json!({ "text": format!("{text}\n{}", if is_broken { "CL" } else { "CLS" }) }),
        );
        let has_error = client.diagnostics(&uri).iter().any(|it| it["severity"] == 1);
        assert_eq!(has_error, is_broken, "{uri}");
        start.elapsed()
    };
    let mut times: Vec<_> = (0..KEYSTROKES).map(keystroke).collect();
    times.sort();
    times
}
