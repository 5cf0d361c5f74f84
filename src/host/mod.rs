//! The operating system: files, threads, signals and the terminal.

pub mod capture;
pub mod driver;
pub mod executable;
pub mod files;
pub mod folder;
pub mod interrupt;
pub mod open;
pub mod outputs;
pub mod package;
pub mod places;
pub mod project;
pub mod storage;
mod store;
pub mod stream;
pub mod terminal;
mod watch;
