//! The forms in which a game, or a picture of it, is given away.

pub mod cassette;
pub mod cassette_picture;
pub mod gif;
#[cfg(any(test, fuzzing, web_player))]
pub mod link;
pub mod page;
pub mod screenshot;
pub mod windows;
