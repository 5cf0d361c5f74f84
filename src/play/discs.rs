//! The discs and tapes of a game, as its player handles them: a disc has one side or two.

use crate::machine::disc::{Disc, Medium, Side};

#[derive(Clone, Copy)]
pub struct Discs<'a>(pub &'a Disc);

impl Discs<'_> {
    pub fn count(self) -> usize {
        self.first_sides().count()
    }

    /// Which disc is in the drive, from 1.
    pub fn number(self) -> usize {
        self.first_sides().filter(|&volume| volume <= self.0.inserted()).count()
    }

    pub fn is_tape(self) -> bool {
        self.medium(self.0.inserted()) == Some(Medium::Tape)
    }

    pub fn is_turned_over(self) -> bool {
        self.is_side_b(self.0.inserted())
    }

    /// The volume that the next disc starts with. After the last disc comes the first.
    pub fn next(self) -> usize {
        self.first_sides().find(|&volume| volume > self.0.inserted()).unwrap_or(0)
    }

    pub fn other_side(self) -> Option<usize> {
        let inserted = self.0.inserted();
        if self.is_turned_over() {
            return inserted.checked_sub(1);
        }
        Some(inserted + 1).filter(|&next| self.is_side_b(next))
    }

    fn first_sides(self) -> impl Iterator<Item = usize> {
        (0..self.0.volumes().len()).filter(move |&volume| !self.is_side_b(volume))
    }

    fn is_side_b(self, volume: usize) -> bool {
        self.medium(volume) == Some(Medium::Disc(Side::B))
    }

    fn medium(self, volume: usize) -> Option<Medium> {
        self.0.volumes().get(volume).map(|volume| volume.medium)
    }
}
