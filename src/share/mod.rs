//! The forms in which a game is given away.

pub mod cassette;
pub mod cassette_picture;
