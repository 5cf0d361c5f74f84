//! A player of Solitaire, who looks at the screen after all that they do.

use super::referee::{Board, Hole, Jump, jump, typed};
use crate::games::player::{self, Game};

pub type Player = player::Player<Solitaire>;

#[derive(Clone, Default)]
pub struct Solitaire;

impl Game for Solitaire {
    const NAME: &str = "solitaire";
    const MAY_OVERRUN: bool = true;
}

impl Player {
    pub fn in_mode(mode: char) -> Self {
        let mut player = Self::new(0);
        player.keys(&mode.to_string());
        player
    }

    /// Types it all within one frame, and waits for it to be read.
    pub fn keys(&mut self, text: &str) -> String {
        for code in text.replace('\n', "\r").bytes() {
            self.send(&format!("character {code}"));
        }
        self.wait(1 + text.len() as u32).screen()
    }

    /// Does each of the script's events, which are parted by commas, and undoes each `hold`.
    pub fn touch(&mut self, events: &str) -> String {
        for line in events.split(", ") {
            match line.strip_prefix("hold ") {
                Some(control) => self.tap(control),
                None => self.send(line).wait(1),
            };
        }
        self.wait(1).screen()
    }

    pub fn pad(&mut self, buttons: &str) -> String {
        let holds: Vec<_> = buttons.split(' ').map(|name| format!("hold pad1.{name}")).collect();
        self.touch(&holds.join(", "))
    }

    /// The screen once the search has finished, which must be within so many frames.
    pub fn hint_within(&mut self, frames: u32) -> String {
        self.keys("h");
        let mut screens = (0..frames / 2).map(|_| self.wait(2).screen());
        screens.find(|screen| !screen.contains("Thinking")).expect("a hint in time")
    }

    pub fn hint(&mut self) -> String {
        self.hint_within(180)
    }

    /// Takes every hint to the end, and gives the jumps.
    pub fn follow_hints(&mut self) -> Vec<Jump> {
        let mut played = Vec::new();
        while !self.sees("SOLVED") {
            let screen = self.hint();
            played.push(hinted(&screen).expect(&screen));
            self.keys(&typed(&played[played.len() - 1..]));
        }
        played
    }

    /// The pegs on the board, by their pixels.
    pub fn board(&self) -> Board {
        const SKY: u8 = 10;
        let pixel =
            |(column, row): Hole| 320 * (25 + 24 * row as usize) + 26 + 24 * column as usize;
        Board::of(|hole| self.console.pixels()[pixel(hole)] == SKY)
    }
}

/// The moves on the screen, which must be numbered from 1 without a gap.
pub fn listed(screen: &str) -> Vec<Jump> {
    let mut moves = Vec::new();
    for line in screen.lines() {
        for (dash, _) in line.match_indices('-').filter(|&(dash, _)| dash >= 5) {
            if let Ok(number) = line[dash - 5..dash - 3].trim().parse::<usize>() {
                moves.push((number, jump(&line[dash - 2..dash + 3])));
            }
        }
    }
    moves.sort();
    assert!(moves.iter().map(|entry| entry.0).eq(1..=moves.len()), "{screen}");
    moves.into_iter().map(|entry| entry.1).collect()
}

pub fn word_after<'a>(screen: &'a str, label: &str) -> Option<&'a str> {
    screen.split_once(label)?.1.split_whitespace().next()
}

pub fn hinted(screen: &str) -> Option<Jump> {
    let from = word_after(screen, "Hint: ")?;
    Some(jump(&format!("{from}{}", word_after(screen, &format!("{from} to "))?)))
}
