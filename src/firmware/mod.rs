//! The builtins, by topic: the only place where the language meets the machine.

pub mod assets;
mod disc;
mod draw;
mod input;
pub mod listing;
mod maths;
mod plotter;
mod print;
pub mod reference;
mod saves;
mod sound;
mod sprites;
mod strings;
mod system;
mod table;
mod text;
mod timers;
mod words;

pub use table::{Builtin, Dialects, Run, TOPICS, builtin, signatures};
