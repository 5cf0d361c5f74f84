//! The bundled games, played from outside.

mod evasion;
mod gomoku;
mod snake;
mod solitaire;
mod sudoku;
