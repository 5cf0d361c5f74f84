//! A sitting at the console, with no file, thread, clock or terminal: every front end drives this.

mod amplifier;
mod discs;
mod game;
mod history;
pub mod keyboard;
pub mod open;
pub mod pads;
pub mod recording;
pub mod saves;
pub mod script;
pub mod session;
pub mod settings;
pub mod shell;
pub mod studio;
mod words;

pub use game::{Game, Instrumentation};
pub use session::Session;
