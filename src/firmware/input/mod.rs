//! Builtins for the keyboard, the pads, the mouse and `INPUT`.

pub mod keyboard;
pub mod line;
pub mod pads;
