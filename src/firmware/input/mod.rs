//! Builtins for the keyboard, `INPUT`, the pads and the mouse.

pub mod keyboard;
pub mod line;
pub mod pads;
