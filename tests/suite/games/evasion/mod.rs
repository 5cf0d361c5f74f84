//! Evasion, played through its screen and a player's controls.

mod bot;
mod codes;
mod editor;
mod play;
mod player;
mod sight;
