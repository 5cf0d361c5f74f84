//! The bundled games, played from outside.

mod evasion;
mod foxfire;
mod gomoku;
mod player;
mod shared;
mod snake;
mod solitaire;
mod sudoku;
