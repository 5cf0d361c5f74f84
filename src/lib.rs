//! A fantasy console in the manner of the Amstrad CPC.

// Some of what the host offers is for the window alone.
#![cfg_attr(not(feature = "desktop"), allow(dead_code))]

mod basic;
mod cartridge;
mod charset;
mod cli;
mod console;
#[cfg(feature = "desktop")]
mod desktop;
mod dialect;
mod firmware;
mod host;
mod machine;
mod wording;

pub use basic::diagnostic::Report;
pub use cartridge::Cartridge;
pub use cli::main;
pub use console::{Console, Frame, Options, State};
pub use machine::input::{Button, Event, Input, Key};
pub use machine::saves::Saves;
