//! The builtins, by topic: the only place where the language meets the machine.

mod assets;
pub mod disc;
mod draw;
mod effects;
pub mod hardware;
mod input;
mod lettering;
mod maths;
pub mod plotter;
pub mod print;
mod saves;
mod sound;
mod sprites;
mod strings;
mod system;
mod table;
pub mod text;
mod timers;

pub use table::{Builtin, Dialects, ListingHook, Run, TOPICS, builtin, signatures};
