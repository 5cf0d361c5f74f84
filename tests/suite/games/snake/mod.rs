//! Snake, played with a player's inputs and judged by what is on the screen.

mod campaign;
mod duel;
mod full_field;
mod player;
mod rules;
mod screens;
mod steering;
