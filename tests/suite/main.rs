//! Tests from outside: BASIC programs and input scripts, run by the real binary or the library.

mod cli;
mod conformance;
mod disc;
mod drawing;
mod games;
mod input;
mod language;
mod library;
mod listing;
mod screen;
mod shell;
mod sound;
mod support;
