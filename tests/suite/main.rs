//! Tests from outside: BASIC programs and input scripts, run by the real binary or the library.

mod authoring;
mod cartridges;
mod cli;
mod conformance;
mod dap;
mod disc;
mod drawing;
mod format;
mod games;
mod input;
mod language;
mod library;
mod listing;
mod lsp;
mod profile;
mod reference;
mod saves;
mod screen;
mod session;
mod sharing;
mod shell;
mod sound;
mod support;
