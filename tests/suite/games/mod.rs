//! The bundled games, played from outside.

mod evasion;
mod foxfire;
mod gomoku;
mod player;
mod remapped;
mod rewinding;
mod shared;
mod snake;
mod solitaire;
mod sudoku;
mod tailwind;

use crate::support::{Run, Sandbox, entries, repository};

#[test]
fn every_game_has_no_warnings_and_passes_its_own_scripts() {
    let mut games = entries(repository("roms"));
    games.retain(|folder| folder.join("main.bas").exists());
    assert!(games.len() >= 6, "{games:?}");
    for game in games {
        for command in ["check", "test"] {
            let output = Sandbox::new().console().arg(command).arg(&game).output().unwrap();
            assert_eq!(Run::from(output).ok().stderr, "", "{command} {}", game.display());
        }
    }
}
