//! Makes changes to a tune's text a step at a time, reading it again after each.

use std::mem::discriminant;
use std::ops::Range;

use super::Score;
use super::part::{Part, Voicing};
use crate::assets::edit::BlockError;
use crate::assets::edit::splice::{Draft, Splice, indent_at, insert_lines};
use crate::assets::notation::Excerpt;
use crate::assets::tune::token::{Setting, Symbol, Token};
use crate::assets::tune::voice::OCTAVES;

pub struct Composer {
    draft: Draft,
    pub(super) score: Score,
}

impl Composer {
    /// For the lines of a `TUNE` block, which must have no mistake.
    pub fn new(body: Excerpt) -> Result<Self, BlockError> {
        let composer = Self::unchecked(body.text, body.start);
        composer.check()?;
        Ok(composer)
    }

    pub(super) fn unchecked(text: &str, start: usize) -> Self {
        Self { draft: Draft::new(text, start), score: Score::read(text) }
    }

    /// The splices of the file that all the changes come to.
    pub fn finish(self) -> Result<Vec<Splice>, BlockError> {
        self.check()?;
        Ok(self.draft.splices())
    }

    fn check(&self) -> Result<(), BlockError> {
        self.score.tune.as_ref().map_err(Clone::clone)?;
        if self.score.is_complete() { Ok(()) } else { Err(BlockError::TooManyNotes) }
    }

    pub(super) fn text(&self) -> &str {
        self.draft.text()
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Excerpt<'_>> {
        Excerpt { text: self.text(), start: 0 }.lines().filter(|line| !line.text.is_empty())
    }

    pub(super) fn apply(&mut self, splices: Vec<Splice>) {
        if !splices.is_empty() {
            self.draft.apply(splices);
            self.score = Score::read(self.draft.text());
        }
    }

    /// Adds a line at the start of another, or at the end.
    pub(super) fn new_line(&self, at: usize, line: &str) -> Splice {
        let indent = self.lines().next().map_or("  ", |first| indent_at(self.text(), first.start));
        insert_lines(self.text(), at, indent, [line])
    }

    /// Takes out a token, and a space that it leaves spare.
    pub(super) fn remove(&self, Range { start, end }: Range<usize>) -> Splice {
        let before = self.text()[..start].chars().next_back().unwrap_or('\n');
        let after = self.text()[end..].chars().next().unwrap_or('\n');
        let ends_word = after.is_whitespace() || after == ']';
        match before {
            ' ' if ends_word => Splice::delete(start - 1..end),
            '[' if after == ' ' => Splice::delete(start..end + 1),
            // An instrument's name would run into what follows.
            _ if (before.is_alphanumeric() || before == '_')
                && !ends_word
                && !"^&~".contains(after) =>
            {
                Splice::replace(start..end, " ")
            }
            _ => Splice::delete(start..end),
        }
    }

    /// Mends the settings between a voice's notes until each has the octave and sound wanted of it.
    pub(super) fn revoice(&mut self, voice: usize, wanted: &[Voicing]) {
        let part: &Part = &self.score.parts[voice];
        let notes = part.items.iter().filter(|item| item.voicing.is_some());
        let (mut splices, mut gap_start, mut entry) = (Vec::new(), 0, Voicing::default());
        for (item, wanted) in notes.zip(wanted) {
            let gap = Gap {
                tokens: &part.tokens[gap_start..item.token()],
                note: part.tokens[item.token()].range.start,
                is_first: gap_start == 0,
            };
            let mut reached = entry.clone();
            gap.tokens.iter().for_each(|token| reached.follow(&token.symbol));
            let settings = entry.settings().into_iter().zip(reached.settings());
            for ((entry, reached), wanted) in settings.zip(wanted.settings()) {
                if reached != wanted {
                    splices.extend(self.mend(&gap, entry, reached, wanted));
                }
            }
            (gap_start, entry) = (item.token() + 1, wanted.clone());
        }
        // Arrows after the last note change nothing that is heard, but must stay within the octaves.
        for token in &part.tokens[gap_start..] {
            match token.symbol {
                Symbol::Shift(step) if !OCTAVES.contains(&(entry.octave + step)) => {
                    splices.push(self.remove(token.range.clone()))
                }
                _ => entry.follow(&token.symbol),
            }
        }
        self.apply(splices);
    }

    /// Makes a gap, which takes one setting from `entry` to `reached`, take it to `wanted`.
    fn mend(&self, gap: &Gap, entry: Setting, reached: Setting, wanted: Setting) -> Vec<Splice> {
        let is_alike = |token: &&Token| matches!(&token.symbol, Symbol::Set(it) if discriminant(it) == discriminant(&wanted));
        let sets: Vec<_> = gap.tokens.iter().filter(is_alike).collect();
        let add = |text: String| Splice::insert(gap.note, text + " ");
        let (Setting::Octave(from), Setting::Octave(reached), Setting::Octave(to)) =
            (&entry, &reached, &wanted)
        else {
            return vec![match sets[..] {
                [] => add(wanted.to_string()),
                [only] if entry == wanted => self.remove(only.range.clone()),
                [.., last] => Splice::replace(last.range.clone(), wanted.to_string()),
            }];
        };
        if let Some(Token { range, symbol: Symbol::Set(Setting::Octave(written)) }) = sets.last() {
            return vec![match written + to - reached {
                octave if OCTAVES.contains(&octave) => {
                    Splice::replace(range.clone(), Setting::Octave(octave).to_string())
                }
                _ => add(wanted.to_string()),
            }];
        }
        // The arrows that already go the right way stay.
        let (mut missing, mut splices) = (to - from, Vec::new());
        for token in gap.tokens {
            match token.symbol {
                Symbol::Shift(step) if step == missing.signum() => missing -= step,
                Symbol::Shift(_) => splices.push(self.remove(token.range.clone())),
                _ => {}
            }
        }
        splices.extend(match missing {
            0 => None,
            _ if gap.is_first || missing.abs() > 2 => Some(add(wanted.to_string())),
            1.. => Some(add(">".repeat(missing as usize))),
            _ => Some(add("<".repeat(missing.unsigned_abs() as usize))),
        });
        splices
    }
}

/// What comes between one note and the next.
struct Gap<'a> {
    tokens: &'a [Token],
    /// Where the next note is written.
    note: usize,
    is_first: bool,
}
