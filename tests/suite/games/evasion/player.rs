//! What a player of Evasion reads beside the field.

use crate::games::player::{self, Game};

pub type Player = player::Player<Evasion>;

#[derive(Clone, Default)]
pub struct Evasion;

impl Game for Evasion {
    const NAME: &str = "evasion";
}

impl Player {
    /// The number under a label at the side of the field.
    #[track_caller]
    pub fn gauge(&self, label: &str) -> u32 {
        let screen = self.screen();
        let mut lines = screen.lines().skip_while(|line| !line.contains(label));
        let gauge = lines.nth(1).expect("the label").trim_end_matches("{?}");
        let value = gauge.rsplit([' ', '}']).next();
        value.and_then(|word| word.parse().ok()).unwrap_or_else(|| panic!("{screen}"))
    }
}
