//! What the window and a headless run share: the disk, scripts, recordings, captures and the shell.

pub mod capture;
pub mod debug;
pub mod files;
pub mod folder;
#[cfg(test)]
mod fuzz;
mod game;
mod history;
pub mod interrupt;
pub mod label;
pub mod open;
pub mod package;
pub mod places;
mod profile;
pub mod program;
pub mod project;
mod recording;
pub mod script;
pub mod session;
pub mod settings;
pub mod shell;
mod store;
pub mod terminal;
mod watch;

pub use game::Game;
pub use session::Session;
