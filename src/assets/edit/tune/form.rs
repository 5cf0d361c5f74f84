//! Changes to a tune's form: its length, its loop, its repeats and its tempo.

use std::ops::Range;

use super::length::terms;
use super::part::Part;
use super::{BAR, Composer};
use crate::assets::edit::BlockError;
use crate::assets::edit::splice::{Splice, delete_code, indent_at, insert_below, line_at};
use crate::assets::notation::Excerpt;
use crate::assets::tune::VOICE_NAMES;
use crate::assets::tune::token::{Symbol, Token};

/// A line of rests is left short, so that there is room for the notes that take their place.
const BARS_IN_A_LINE: u64 = 2;
/// The most that one change adds.
const MOST_BARS: u64 = 1024;
const LONGEST_UNROLLING: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq)]
enum Section {
    /// The whole of a tune with no `LOOP`.
    Introduction,
    Loop,
}

impl Section {
    fn tokens(self, part: &Part) -> Range<usize> {
        match self {
            Self::Introduction => 0..part.loop_token,
            Self::Loop => part.loop_token..part.tokens.len(),
        }
    }
}

impl Composer {
    /// Adds rests until a voice has something at `start`, where a note of this length is to go.
    pub(super) fn reach(
        &mut self,
        voice: usize,
        start: u64,
        length: u64,
    ) -> Result<(), BlockError> {
        let written = self.score.parts[voice].introduction;
        match self.score.loop_start {
            Some(loop_start) if start >= loop_start => {
                if start >= self.score.length {
                    self.lengthen_loop(voice, (start + length - loop_start).next_multiple_of(BAR))?;
                }
                if self.score.parts[voice].looped == 0 {
                    self.add_rests(voice, Section::Loop, loop_start..self.score.length)?;
                }
            }
            loop_start if start >= written => {
                let end = (start + length).min(loop_start.unwrap_or(u64::MAX));
                self.add_rests(voice, Section::Introduction, written..end)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// A short voice, such as one bar of drums, goes on through the new part if it fits, unless it
    /// is the one that is to be written there.
    fn lengthen_loop(&mut self, written: usize, looped: u64) -> Result<(), BlockError> {
        let (start, end) = (self.score.loop_start.unwrap_or(0), self.score.length);
        for voice in 0..VOICE_NAMES.len() {
            let own = self.score.parts[voice].looped;
            if own > 0 && (voice == written || own == end - start || !looped.is_multiple_of(own)) {
                self.bracket_loop(voice, (end - start) / own);
                self.add_rests(voice, Section::Loop, end..start + looped)?;
            }
        }
        Ok(())
    }

    /// Writes as a repeat what a short voice does by itself.
    fn bracket_loop(&mut self, voice: usize, times: u64) {
        let part = &self.score.parts[voice];
        let tokens = &part.tokens[Section::Loop.tokens(part)];
        let first = tokens.iter().find(|token| {
            matches!(
                token.symbol,
                Symbol::Note { .. } | Symbol::Rest { .. } | Symbol::Open | Symbol::Tempo(_)
            )
        });
        if let Some((first, last)) = first.zip(tokens.last()).filter(|_| times > 1) {
            let close = Splice::insert(last.range.end, format!("]{times}"));
            self.apply(vec![Splice::insert(first.range.start, "["), close]);
        }
    }

    fn add_rests(
        &mut self,
        voice: usize,
        section: Section,
        time: Range<u64>,
    ) -> Result<(), BlockError> {
        if time.is_empty() {
            return Ok(());
        }
        if time.end - time.start > MOST_BARS * BAR {
            return Err(BlockError::TooManyNotes);
        }
        let part = &self.score.parts[voice];
        let tokens = section.tokens(part);
        let usual = part.length_before(tokens.end).1;
        let mut lines = vec![String::new()];
        let mut now = time.start;
        while now < time.end {
            let last = lines.len() - 1;
            let next = (now + 1).next_multiple_of(BAR).min(time.end);
            let rests =
                terms(next - now)?.into_iter().map(|term| format!(" r{}", term.spell(usual)));
            match now % (BAR * BARS_IN_A_LINE) {
                0 => lines.push(rests.collect()),
                late if late % BAR == 0 => {
                    lines[last].extend([" |".into()].into_iter().chain(rests))
                }
                _ => lines[last].extend(rests),
            }
            now = next;
        }
        let label = VOICE_NAMES[voice];
        let new_lines = lines[1..].iter().map(|rests| format!("{label}:{rests}"));
        let has_items = part.items.iter().any(|item| tokens.contains(&item.token()));
        let splices = if has_items {
            let end = part.tokens[tokens.end - 1].range.end;
            let rests = match self.text()[..end].ends_with('|') {
                true => lines[0].trim_start_matches(" |"),
                false => &lines[0],
            };
            let below = insert_below(self.text(), end, new_lines);
            vec![Splice::insert(end, rests), below]
        } else {
            let first = Some(lines[0].trim_start_matches(" |")).filter(|rests| !rests.is_empty());
            let first = first.map(|rests| format!("{label}:{rests}"));
            self.end_section(section, first.into_iter().chain(new_lines))
        };
        self.apply(splices);
        Ok(())
    }

    fn end_section(&self, section: Section, lines: impl Iterator<Item = String>) -> Vec<Splice> {
        let at = match &self.score.loop_line {
            Some(line) if section == Section::Introduction => {
                line_at(self.text(), line.start).start
            }
            _ => self.text().len(),
        };
        let mut splices: Vec<_> = lines.map(|line| self.new_line(at, &line)).collect();
        // A later line with no label would pass to the voice that these name.
        let firsts = self.score.parts.iter().zip(VOICE_NAMES).filter_map(|(part, label)| {
            Some((part.tokens.iter().find(|token| token.range.start >= at)?.range.start, label))
        });
        if let Some((start, label)) = firsts.min() {
            let line = line_at(self.text(), start).start;
            if line + indent_at(self.text(), start).len() == start {
                splices.push(Splice::insert(start, format!("{label}: ")));
            }
        }
        splices
    }

    /// Takes out everything from a time on.
    pub fn end_at(&mut self, time: u64) -> Result<(), BlockError> {
        let mut splices = Vec::new();
        for part in &self.score.parts {
            for repeat in &part.repeats {
                if repeat.start >= time {
                    let brackets = [repeat.tokens.start, repeat.tokens.end];
                    splices.extend(brackets.map(|at| self.remove(part.tokens[at].range.clone())));
                } else if repeat.start + repeat.length * u64::from(repeat.times) > time {
                    return Err(BlockError::InRepeat);
                }
            }
            for played in part.played.iter().filter(|played| !played.is_echo) {
                let item = &part.items[played.item];
                if played.start + item.length() >= time {
                    let kept = time.saturating_sub(played.start);
                    splices.extend(self.set_length(part, item, kept, item.voicing.is_some())?);
                    let joins = item.joins.iter().map(|&at| part.tokens[at].range.clone());
                    splices.extend(joins.map(|range| self.remove(range)));
                }
            }
        }
        self.apply(splices);
        self.drop_bare_ends();
        Ok(())
    }

    /// Takes out the bar lines after each voice's last note, and then lines that have only a label.
    fn drop_bare_ends(&mut self) {
        let after_last =
            self.score.parts.iter().flat_map(|part| {
                &part.tokens[part.items.last().map_or(0, |item| item.last_token())..]
            });
        let bars = after_last.filter(|token| token.symbol == Symbol::Bar);
        self.apply(bars.map(|token| self.remove(token.range.clone())).collect());
        let lines: Vec<_> = self.lines().collect();
        let is_labelled =
            |index: usize| lines.get(index).is_none_or(|line| line.text.contains(':'));
        let bare =
            (0..lines.len()).filter(|&at| lines[at].text.ends_with(':') && is_labelled(at + 1));
        let bare = bare.map(|at| delete_code(self.text(), lines[at].start..lines[at].end().start));
        self.apply(bare.collect());
    }

    /// Makes the whole tune loop, or takes its `LOOP` out. What is heard the first time stays.
    pub fn toggle_loop(&mut self) -> Result<(), BlockError> {
        let length = self.score.length;
        let Some(loop_start) = self.score.loop_start else {
            for voice in 0..VOICE_NAMES.len() {
                let written = self.score.parts[voice].introduction;
                if written > 0 {
                    self.add_rests(voice, Section::Introduction, written..length)?;
                }
            }
            let firsts = self.score.parts.iter().flat_map(|part| {
                let is_timed = |symbol: &Symbol| {
                    matches!(symbol, Symbol::Note { .. } | Symbol::Rest { .. } | Symbol::Open)
                };
                part.tokens.iter().find(|token| is_timed(&token.symbol))
            });
            let first = firsts.map(|token| token.range.start).min().unwrap_or(0);
            self.apply(vec![self.new_line(line_at(self.text(), first).start, "LOOP")]);
            return Ok(());
        };
        for voice in 0..VOICE_NAMES.len() {
            let Part { introduction, looped, .. } = self.score.parts[voice];
            if let Some(times) = (length - loop_start).checked_div(looped) {
                self.bracket_loop(voice, times);
                self.add_rests(voice, Section::Introduction, introduction..loop_start)?;
            }
        }
        let line = self.score.loop_line.clone();
        self.apply(line.map(|line| delete_code(self.text(), line)).into_iter().collect());
        Ok(())
    }

    /// Writes out every pass of the innermost repeat that is playing at a time.
    pub fn unroll(&mut self, voice: usize, time: u64) -> Result<(), BlockError> {
        let played = self.score.parts[voice].played_at(time).ok_or(BlockError::NoRepeat)?;
        let around = |part: &Part| {
            let token = part.items[played.item].token();
            part.repeats.iter().position(|repeat| repeat.tokens.contains(&token))
        };
        let looped = self.score.parts[voice].looped;
        let loop_start = self.score.loop_start.filter(|&start| start <= time);
        if let (None, Some(start)) = (around(&self.score.parts[voice]), loop_start) {
            self.bracket_loop(voice, (self.score.length - start) / looped);
        }
        let part = &self.score.parts[voice];
        let repeat = &part.repeats[around(part).ok_or(BlockError::NoRepeat)?];
        let Range { start: open, end: close } = repeat.tokens;

        // Each copy starts with the settings that the first had.
        let [first, last] = [open, close].map(|token| part.voicing_before(token).settings());
        let changed = first.iter().zip(&last).filter(|(first, last)| first != last);
        let mut words: Vec<_> = changed.map(|(first, _)| first.to_string()).collect();
        let (length_token, length) = part.length_before(open);
        if length != part.length_before(close).1 {
            words.push(length_token.map_or("l4", |token| &self.text()[token.range.clone()]).into());
        }
        let tempo = |token: &Token| matches!(token.symbol, Symbol::Tempo(_));
        if part.tokens[open..close].iter().any(tempo) {
            let opening = part.tokens[..open].iter().rfind(|token| tempo(token));
            words.extend(opening.map(|token| self.text()[token.range.clone()].into()));
        }
        let mut copy: String = words.iter().map(|word| format!(" {word}")).collect();
        for pair in part.tokens[open..close].windows(2) {
            let is_apart = pair[0].range.end < pair[1].range.start || pair[0] == part.tokens[open];
            copy.extend([if is_apart { " " } else { "" }, &self.text()[pair[1].range.clone()]]);
        }
        let copies = usize::from(repeat.times - 1);
        if copy.len() * copies > LONGEST_UNROLLING {
            return Err(BlockError::TooManyNotes);
        }
        let [open, close] = [open, close].map(|token| part.tokens[token].range.clone());
        let added = Splice::insert(close.start, copy.repeat(copies));
        self.apply(vec![self.remove(open), added, self.remove(close)]);
        Ok(())
    }

    /// Puts other lines in place of all its own. Its comments stay.
    pub fn rewrite(&mut self, lines: &[String]) {
        let mut new = lines.iter();
        let replace = |old: Excerpt| match new.next() {
            Some(line) => Splice::replace(old.start..old.end().start, line),
            None => delete_code(self.text(), old.start..old.end().start),
        };
        let mut splices: Vec<_> = self.lines().map(replace).collect();
        splices.extend(new.map(|line| self.new_line(self.text().len(), line)));
        self.apply(splices);
    }

    /// Sets the tempo that the tune starts with.
    pub fn set_tempo(&mut self, tempo: u32) {
        self.apply(vec![match self.score.first_tempo() {
            Some((_, range)) => Splice::replace(range.start + 1..range.end, tempo.to_string()),
            None => self.new_line(0, &format!("t{tempo}")),
        }]);
    }
}
