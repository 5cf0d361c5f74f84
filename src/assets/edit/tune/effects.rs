//! Ready-made sound effects, a little different for each seed.

use super::instrument::definitions;
use crate::dialect::Dialect;
use crate::machine::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Coin,
    Jump,
    Shot,
    Explosion,
    Hurt,
    PowerUp,
    Blip,
}

impl Effect {
    pub const ALL: [Self; 7] = [
        Self::Coin,
        Self::Jump,
        Self::Shot,
        Self::Explosion,
        Self::Hurt,
        Self::PowerUp,
        Self::Blip,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Coin => "coin",
            Self::Jump => "jump",
            Self::Shot => "shot",
            Self::Explosion => "explosion",
            Self::Hurt => "hurt",
            Self::PowerUp => "power_up",
            Self::Blip => "blip",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Coin => "a bright chime, for a pickup",
            Self::Jump => "a rising slide",
            Self::Shot => "a falling zap",
            Self::Explosion => "a rumble of noise",
            Self::Hurt => "a rough double knock",
            Self::PowerUp => "a run up a chord",
            Self::Blip => "a short beep, for a menu",
        }
    }

    /// The kind that a tune was made as, which its first instrument is named after.
    pub fn of(body: &str) -> Option<Self> {
        let (name, _) = definitions(body).next()?;
        Self::ALL.into_iter().find(|effect| effect.name() == name)
    }

    /// The lines of its `TUNE` block.
    pub fn lines(self, seed: u64) -> [String; 2] {
        let mut dice = Dice(Random::new(Dialect::Cartridge, seed));
        let note = dice.pick(&["c", "d", "e", "f", "g", "a", "b"]);
        let (settings, notes) = match self {
            Self::Coin => {
                let notes = ["b > e4", "g > c4", "a > d4", "e a4", "c g4", "c e g4", "g > c e4"];
                let notes = format!("o{} l16 {}", dice.roll(5, 6), dice.pick(&notes));
                (format!("decay {} sustain 0 release 20", dice.roll(25, 60)), notes)
            }
            Self::Jump => (
                format!("decay {} sustain 0 slide {}", dice.roll(35, 70), dice.roll(50, 150)),
                format!("o{} {note}{}", dice.roll(3, 4), dice.pick(&["8", "8.", "4"])),
            ),
            Self::Shot => {
                let (decay, slide) = (dice.roll(20, 45), dice.roll(110, 300));
                let hiss = dice.pick(&["", "", " hiss 2", " hiss 6"]);
                let notes = format!("o{} {note}{}", dice.roll(5, 7), dice.pick(&["8", "8."]));
                (format!("decay {decay} sustain 0 slide -{slide}{hiss}"), notes)
            }
            Self::Explosion => {
                let (decay, slide) = (dice.roll(60, 150), dice.roll(10, 50));
                let settings = format!("noise decay {decay} sustain 0 release 110 slide -{slide}");
                (settings, format!("v15 o{} {note}2", dice.roll(3, 4)))
            }
            Self::Hurt => {
                let (decay, slide, hiss) =
                    (dice.roll(25, 45), dice.roll(50, 130), dice.roll(6, 20));
                let settings = format!("decay {decay} sustain 0 slide -{slide} hiss {hiss}");
                (settings, format!("v14 o{} {note}16 {note}8", dice.roll(3, 4)))
            }
            Self::PowerUp => {
                let runs = ["c e g > c e g4", "c g d a e b4", "d f+ a > d f+ a4", "c f a > c f4"];
                let settings =
                    format!("decay {} sustain 4 vibrato {}", dice.roll(30, 80), dice.roll(20, 90));
                (settings, format!("o{} l16 {}", dice.roll(4, 5), dice.pick(&runs)))
            }
            Self::Blip => (
                format!("decay {} sustain 0", dice.roll(10, 25)),
                format!("o{} {note}16", dice.roll(4, 6)),
            ),
        };
        let (name, tempo) = (self.name(), 10 * dice.roll(17, 24));
        [format!("@{name} = {settings}"), format!("@{name} t{tempo} {notes}")]
    }
}

struct Dice(Random);

impl Dice {
    fn roll(&mut self, least: u64, most: u64) -> u64 {
        least + self.0.up_to(most - least)
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.roll(0, choices.len() as u64 - 1) as usize]
    }
}
