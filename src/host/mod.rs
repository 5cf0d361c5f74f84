//! The operating system: files, threads, signals and the terminal.

pub mod capture;
pub mod executable;
pub mod files;
pub mod folder;
pub mod interrupt;
pub mod open;
pub mod package;
pub mod places;
pub mod project;
pub mod store;
pub mod terminal;
pub mod watch;
