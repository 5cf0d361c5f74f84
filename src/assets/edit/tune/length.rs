//! How lengths are written: plain if they can be, then dotted, then as a sum.

use crate::assets::edit::BlockError;
use crate::machine::sound::tune::PULSES_PER_WHOLE_NOTE as WHOLE;

/// The parts of a whole note that make up straight time, and triplet time.
const STRAIGHT: &[u64] = &[1, 2, 4, 8, 16, 32, 64, 128];
const TRIPLET: &[u64] = &[1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 96];

/// A length that has a name, such as `8` or `4.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    part: u64,
    is_dotted: bool,
}

impl Term {
    fn pulses(self) -> u64 {
        WHOLE / self.part * if self.is_dotted { 3 } else { 2 } / 2
    }

    /// Nothing, where it is the length of notes that give none.
    pub fn spell(self, usual: u64) -> String {
        if self.pulses() == usual { String::new() } else { self.name() }
    }

    pub fn name(self) -> String {
        format!("{}{}", self.part, if self.is_dotted { "." } else { "" })
    }
}

/// Terms that add up to a length, longest first.
pub fn terms(pulses: u64) -> Result<Vec<Term>, BlockError> {
    let plain = (1..=128).filter(|&part| WHOLE.is_multiple_of(part));
    let plain = plain.map(|part| Term { part, is_dotted: false });
    let single = || plain.clone().find(|term| term.pulses() == pulses).map(|term| vec![term]);
    let with_odd_term = |odd: Term| {
        let mut terms = sum(pulses.checked_sub(odd.pulses())?)?;
        terms.push(odd);
        Some(terms)
    };
    let found = match pulses.is_multiple_of(WHOLE / 128) {
        true => sum(pulses),
        false => single().or_else(|| sum(pulses)),
    };
    found.or_else(|| plain.clone().find_map(with_odd_term)).ok_or(BlockError::UnwritableLength)
}

fn sum(mut pulses: u64) -> Option<Vec<Term>> {
    let fits = |parts: &&[u64]| pulses.is_multiple_of(WHOLE / parts[parts.len() - 1]);
    let parts = [STRAIGHT, TRIPLET].into_iter().find(fits)?;
    let mut terms = Vec::new();
    while let Some(&part) = parts.iter().find(|&&part| WHOLE / part <= pulses) {
        let is_dotted = 2 * pulses == 3 * (WHOLE / part);
        terms.push(Term { part, is_dotted });
        pulses -= terms[terms.len() - 1].pulses();
    }
    Some(terms)
}
