//! Putting notes into a voice, changing them, and taking them out.

use std::collections::BTreeSet;
use std::ops::Range;

use super::length::{Term, terms};
use super::part::{Item, Part, Played, Tone, Voicing};
use super::{Composer, DRUMS, PITCHES};
use crate::assets::edit::BlockError;
use crate::assets::edit::splice::Splice;
use crate::assets::tune::instrument::DRUM_LETTERS;
use crate::assets::tune::token::Symbol;
use crate::machine::sound::tune::Join;

const SHARP_NAMES: [&str; 12] = ["c", "c+", "d", "d+", "e", "f", "f+", "g", "g+", "a", "a+", "b"];
const FLAT_NAMES: [&str; 12] = ["c", "d-", "d", "e-", "e", "f", "g-", "g", "a-", "a", "b-", "b"];

impl Composer {
    /// Writes a note over whatever is at that time. It stops short at a bracket or at the loop's end.
    pub fn put(
        &mut self,
        voice: usize,
        start: u64,
        length: u64,
        tone: &Tone,
    ) -> Result<(), BlockError> {
        let (name, voicing) = self.spell(voice, tone)?;
        self.reach(voice, start, length)?;
        let part = &self.score.parts[voice];
        let played = part.played_at(start).ok_or(BlockError::TooManyNotes)?;
        let (first, offset) = (&part.items[played.item], start - played.start);
        let length = length.min(self.room(part, played) - offset);
        let mut wanted: Vec<_> = part.items.iter().map(|item| item.voicing.clone()).collect();

        let usual = part.length_before(first.last_token()).1;
        let mut added = String::new();
        let mut splices = Vec::new();
        if offset > 0 {
            splices.extend(self.set_length(part, first, offset, first.voicing.is_some())?);
            added = format!(" {name}{}", spell_length(&terms(length)?, usual, true));
        } else {
            let retuned = self.retune(voice, first, tone, &mut splices)?;
            splices.extend(self.set_length(part, first, length, true)?);
            wanted[played.item] = Some(retuned);
        }
        // Short rests come first, which brings the long ones onto the beat.
        for term in terms(first.length().saturating_sub(offset + length))?.into_iter().rev() {
            added += &format!(" r{}", term.spell(usual));
        }
        let mut keeps_join = added.is_empty();
        splices.push(Splice::insert(part.end_of(played.item), added));

        let mut left = (offset + length).saturating_sub(first.length());
        for (index, item) in part.items.iter().enumerate().skip(played.item + 1) {
            if left == 0 || item.run != first.run {
                break;
            }
            let kept = item.length().saturating_sub(left);
            splices.extend(self.set_length(part, item, kept, item.voicing.is_some())?);
            if kept == 0 {
                splices.extend(self.unjoin(part, item));
                (wanted[index], keeps_join) = (None, false);
            }
            left -= item.length() - kept;
        }
        if !keeps_join {
            splices.extend(self.unjoin(part, first));
        }
        if offset > 0 {
            wanted.insert(played.item + 1, Some(voicing));
        }
        self.apply(splices);
        self.revoice(voice, &wanted.into_iter().flatten().collect::<Vec<_>>());
        Ok(())
    }

    /// How long a note may be that starts where an item does.
    fn room(&self, part: &Part, played: Played) -> u64 {
        let run = part.items[played.item].run;
        let rest = || part.items[played.item..].iter().take_while(|item| item.run == run);
        let last = rest().last().map_or(0, Item::last_token);
        let after = part.tokens.get(last..part.loop_token).filter(|after| !after.is_empty());
        let is_bracket = |symbol: &Symbol| matches!(symbol, Symbol::Open | Symbol::Close { .. });
        match after.is_some_and(|after| !after.iter().any(|token| is_bracket(&token.symbol))) {
            true => self.score.loop_start.unwrap_or(u64::MAX) - played.start,
            false => rest().map(Item::length).sum(),
        }
    }

    /// Turns written notes into rests of the same length.
    pub fn erase(&mut self, voice: usize, items: &BTreeSet<usize>) {
        let part = &self.score.parts[voice];
        let mut splices = Vec::new();
        for (index, item) in part.items.iter().enumerate() {
            if items.contains(&index) {
                splices.push(Splice::replace(self.name_and_length(part, item.token()).0, "r"));
            }
            if items.contains(&index) || items.contains(&(index + 1)) {
                splices.extend(self.unjoin(part, item));
            }
        }
        self.apply(splices);
    }

    /// Changes the pitch or the sound of written notes.
    pub fn restyle(
        &mut self,
        voice: usize,
        items: &BTreeSet<usize>,
        change: impl Fn(&mut Tone),
    ) -> Result<(), BlockError> {
        let (mut splices, mut wanted) = (Vec::new(), Vec::new());
        for (index, item) in self.score.parts[voice].items.iter().enumerate() {
            let Some(mut voicing) = item.voicing.clone() else { continue };
            if items.contains(&index) {
                change(&mut voicing.tone);
                voicing = self.retune(voice, item, &voicing.tone, &mut splices)?;
            }
            wanted.push(voicing);
        }
        self.apply(splices);
        self.revoice(voice, &wanted);
        Ok(())
    }

    /// Sets how a written note follows the one before it.
    pub fn join(&mut self, voice: usize, item: usize, join: Join) -> Result<(), BlockError> {
        let part = &self.score.parts[voice];
        let is_fit = |&before: &usize| {
            let [before, item] = [before, item].map(|index| &part.items[index]);
            voice != DRUMS && before.voicing.is_some() && before.run == item.run
        };
        let before = item.checked_sub(1).filter(is_fit).ok_or(BlockError::NothingToJoin)?;
        let mut splices: Vec<_> = self.unjoin(part, &part.items[before]).collect();
        let sign = match join {
            Join::Struck => "",
            Join::Slurred => "&",
            Join::Glided => "~",
        };
        splices.push(Splice::insert(part.end_of(before), sign));
        self.apply(splices);
        Ok(())
    }

    fn unjoin(&self, part: &Part, item: &Item) -> impl Iterator<Item = Splice> {
        item.joins.iter().map(|&token| self.remove(part.tokens[token].range.clone()))
    }

    /// Renames an item if it must be, and gives the settings that it then needs.
    fn retune(
        &self,
        voice: usize,
        item: &Item,
        tone: &Tone,
        splices: &mut Vec<Splice>,
    ) -> Result<Voicing, BlockError> {
        let (name, voicing) = self.spell(voice, tone)?;
        if let Some(old) = item.voicing.as_ref().filter(|old| old.tone.pitch == tone.pitch) {
            return Ok(Voicing { octave: old.octave, ..voicing });
        }
        let (range, _) = self.name_and_length(&self.score.parts[voice], item.token());
        let is_capital = self.text()[range.clone()].starts_with(char::is_uppercase);
        splices.push(Splice::replace(range, if is_capital { name.to_uppercase() } else { name }));
        Ok(voicing)
    }

    /// A tone's letter, with the sign that the tune favours, and the settings that it needs.
    fn spell(&self, voice: usize, tone: &Tone) -> Result<(String, Voicing), BlockError> {
        let Tone { pitch, volume, .. } = *tone;
        if voice == DRUMS {
            let letter = DRUM_LETTERS.get(pitch as usize).ok_or(BlockError::OutOfRange)?;
            let tone = Tone { pitch, volume, ..Tone::default() };
            return Ok((letter.to_string(), Voicing { tone, ..Voicing::default() }));
        }
        if !PITCHES.contains(&pitch) {
            return Err(BlockError::OutOfRange);
        }
        let tokens = self.score.parts.iter().flat_map(|part| &part.tokens);
        let notes = tokens.filter(|token| matches!(token.symbol, Symbol::Note { .. }));
        let count =
            |sign| notes.clone().filter(|it| self.text()[it.range.clone()].contains(sign)).count();
        let step = pitch as usize % 12;
        let name = match ['+', '#', '-'].map(count) {
            [plus, hash, flat] if flat > plus + hash => FLAT_NAMES[step].into(),
            [plus, hash, _] if hash > plus => SHARP_NAMES[step].replace('+', "#"),
            _ => SHARP_NAMES[step].into(),
        };
        Ok((name, Voicing { octave: pitch / 12 - 1, tone: tone.clone() }))
    }

    fn name_and_length(&self, part: &Part, token: usize) -> (Range<usize>, Range<usize>) {
        let range = part.tokens[token].range.clone();
        let name =
            self.text()[range.clone()].trim_end_matches(|c: char| c == '.' || c.is_ascii_digit());
        (range.start..range.start + name.len(), range.start + name.len()..range.end)
    }

    /// Makes an item this long, keeping the ties that still fit. A length of 0 takes it out.
    pub(super) fn set_length(
        &self,
        part: &Part,
        item: &Item,
        mut left: u64,
        is_note: bool,
    ) -> Result<Vec<Splice>, BlockError> {
        let mut splices = Vec::new();
        for &(token, pulses) in &item.pieces {
            let length = if token == item.last_token() { left } else { left.min(pulses) };
            if length == 0 {
                splices.push(self.remove(part.tokens[token].range.clone()));
            } else if length != pulses {
                let text = spell_length(&terms(length)?, part.length_before(token).1, is_note);
                splices.push(Splice::replace(self.name_and_length(part, token).1, text));
            }
            left -= length;
        }
        Ok(splices)
    }
}

/// What follows a letter: a note's further terms are ties, and a rest's are more rests.
fn spell_length(terms: &[Term], usual: u64, is_note: bool) -> String {
    if is_note && terms.len() > 1 {
        return terms.iter().map(|term| term.name()).collect::<Vec<_>>().join("^");
    }
    terms.iter().map(|term| term.spell(usual)).collect::<Vec<_>>().join(" r")
}
