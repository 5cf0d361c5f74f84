//! The text of sprites, maps and tunes, and PNG sheets: how they are read, edited and imported.

mod colours;
pub mod edit;
#[cfg(feature = "cli")]
pub mod import;
mod letters;
mod load;
pub mod map;
pub mod notation;
pub mod options;
pub mod quota;
pub mod sheet;
pub mod sprite;
pub mod tune;

pub use letters::choose_letters;
pub use load::load;
