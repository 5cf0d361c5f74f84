//! A player of Solitaire, who looks at the screen after all that they do.

use super::referee::{Jump, jump};
use crate::games::player::{self, Game};

pub type Player = player::Player<Solitaire>;

#[derive(Clone, Default)]
pub struct Solitaire;

impl Game for Solitaire {
    const NAME: &str = "solitaire";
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

    /// The screen once the search has finished, which must be within ten seconds.
    pub fn hint(&mut self) -> String {
        self.keys("h");
        let mut screens = (0..60).map(|_| self.wait(10).screen());
        screens.find(|screen| !screen.contains("Thinking")).unwrap()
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
