//! The three editors, used as a person would use them.

mod maps;
mod properties;
mod sprites;
mod tunes;

use crate::cartridge::MAIN;
use crate::play::studio::testing::Bench;

impl Bench {
    fn main(&self) -> &str {
        self.text(MAIN)
    }

    fn click(&mut self, x: i32, y: i32) -> &mut Self {
        self.drag(&[(x as i16, y as i16)])
    }

    /// Runs a command by its name.
    fn command(&mut self, label: &str) -> &mut Self {
        self.press("ctrl+p").type_text(label).press("enter")
    }

    /// Answers a prompt.
    fn answer(&mut self, text: &str) -> &mut Self {
        self.press("ctrl+a").type_text(text).press("enter")
    }
}
