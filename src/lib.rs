//! A fantasy console in the manner of the Amstrad CPC.
//!
//! The library lets a bot or a test open a [`Cartridge`], step a [`Console`] with [`Input`] and
//! read the screen. It opens no window and writes no file, and every run can be repeated exactly.
//!
//! ```
//! use cpc16::{Cartridge, Console, Input, Options};
//!
//! let cartridge = Cartridge::open("snake")?;
//! let mut console = Console::new(&cartridge, Options::default())?;
//! console.step(&Input::parse("hold enter")?);
//! console.step(&Input::parse("release enter")?);
//! assert!(console.screen_text().contains("LENGTH 5"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod assets;
mod basic;
mod cartridge;
mod charset;
#[cfg(feature = "cli")]
mod cli;
mod console;
#[cfg(feature = "cli")]
mod debugger;
#[cfg(feature = "desktop")]
mod desktop;
mod dialect;
mod firmware;
#[cfg(all(any(test, fuzzing), feature = "cli"))]
mod fuzz;
mod host;
mod listing;
mod machine;
mod play;
mod share;
mod tools;
mod web;
mod wording;

pub use basic::diagnostic::Report;
pub use cartridge::Cartridge;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
pub use console::{Console, Frame, Options, State};
#[cfg(fuzzing)]
#[doc(hidden)]
pub use fuzz::Guided;
pub use machine::input::Input;
pub use machine::saves::Saves;
