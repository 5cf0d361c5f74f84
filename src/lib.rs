//! A fantasy console in the manner of the Amstrad CPC.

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
