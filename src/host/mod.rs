//! The operating system: files, threads, signals and the terminal.

#[cfg(feature = "cli")]
pub mod capture;
#[cfg(feature = "cli")]
mod catalogue;
#[cfg(feature = "cli")]
pub mod driver;
pub mod executable;
pub mod files;
pub mod folder;
#[cfg(feature = "cli")]
pub mod interrupt;
pub mod open;
#[cfg(feature = "cli")]
pub mod outputs;
#[cfg(feature = "cli")]
pub mod overwrite;
pub mod package;
pub mod places;
pub mod project;
#[cfg(feature = "cli")]
pub mod storage;
mod store;
#[cfg(feature = "cli")]
pub mod stream;
#[cfg(feature = "cli")]
pub mod studio;
pub mod terminal;
mod watch;
