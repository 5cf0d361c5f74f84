//! Sudoku, played from outside and checked by a solver and a grader that share nothing with it.

mod generator;
mod import;
mod own_puzzle;
mod play;
mod player;
mod referee;
mod saves;

const HARDEST: &str =
    "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
const AGAINST_BACKTRACKING: &str =
    "000000000000003085001020000000507000004000100090000000500000073002010000000040009";
