//! One voice of a tune: its notes and rests as they are written, and as they are played.

use std::ops::Range;

use crate::assets::tune::token::{Setting, Symbol, Token};
use crate::assets::tune::voice::{FIRST_GATE, FIRST_LENGTH, FIRST_OCTAVE, FIRST_VOLUME};
use crate::machine::sound::tune::Join;

/// The most notes and rests of one voice that are shown, counting every pass of a repeat.
const MOST_PLAYED: usize = 16_384;
/// Keeps sums of time from overflowing, in a tune whose mistake is that it is too long.
const LONGEST: u64 = 1 << 40;

/// What a note sounds like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tone {
    /// In semitones, where 60 is middle C; for the drums, the drum's place in the kit.
    pub pitch: i32,
    /// In lower case, without its `@`.
    pub instrument: String,
    pub volume: u8,
    pub gate: u8,
}

impl Default for Tone {
    fn default() -> Self {
        let pitch = 12 * (FIRST_OCTAVE + 1);
        Self { pitch, instrument: "plain".into(), volume: FIRST_VOLUME, gate: FIRST_GATE }
    }
}

/// A note as it is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note<'a> {
    pub start: u64,
    pub length: u64,
    pub tone: &'a Tone,
    pub join: Join,
    /// It is a later pass of something written once.
    pub is_echo: bool,
    /// Which written note it is.
    pub item: usize,
}

impl Note<'_> {
    pub fn end(&self) -> u64 {
        self.start + self.length
    }
}

/// A repeat, the first time that it comes.
pub struct Repeat {
    pub start: u64,
    /// Of one pass.
    pub length: u64,
    pub times: u8,
    /// Its brackets.
    pub(super) tokens: Range<usize>,
}

/// The settings that are in force at some place in the text.
#[derive(Clone, PartialEq)]
pub(super) struct Voicing {
    pub octave: i32,
    pub tone: Tone,
}

impl Default for Voicing {
    fn default() -> Self {
        Self { octave: FIRST_OCTAVE, tone: Tone::default() }
    }
}

impl Voicing {
    pub fn follow(&mut self, symbol: &Symbol) {
        match symbol {
            Symbol::Shift(octaves) => self.octave += octaves,
            Symbol::Set(Setting::Octave(octave)) => self.octave = *octave,
            Symbol::Set(Setting::Instrument(name)) => self.tone.instrument.clone_from(name),
            Symbol::Set(Setting::Volume(volume)) => self.tone.volume = *volume,
            Symbol::Set(Setting::Gate(gate)) => self.tone.gate = *gate,
            _ => {}
        }
    }

    pub fn settings(&self) -> [Setting; 4] {
        let Tone { instrument, volume, gate, .. } = self.tone.clone();
        [
            Setting::Instrument(instrument),
            Setting::Volume(volume),
            Setting::Gate(gate),
            Setting::Octave(self.octave),
        ]
    }
}

/// A written note or rest.
pub(super) struct Item {
    /// Its own token, then its ties, each with its length.
    pub pieces: Vec<(usize, u64)>,
    /// The `&` or `~` tokens that lead from it.
    pub joins: Vec<usize>,
    /// `None` for a rest.
    pub voicing: Option<Voicing>,
    pub join: Join,
    /// Items have the same run if no bracket or `LOOP` comes between them.
    pub run: usize,
}

impl Item {
    pub fn token(&self) -> usize {
        self.pieces[0].0
    }

    pub fn last_token(&self) -> usize {
        self.pieces[self.pieces.len() - 1].0
    }

    pub fn length(&self) -> u64 {
        self.pieces.iter().map(|(_, pulses)| pulses).sum()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Played {
    pub start: u64,
    pub item: usize,
    pub is_echo: bool,
}

#[derive(Default)]
pub struct Part {
    pub repeats: Vec<Repeat>,
    /// Its own length before `LOOP`, or in all if there is none; and after it.
    pub introduction: u64,
    pub looped: u64,
    pub(super) tokens: Vec<Token>,
    /// The first token after `LOOP`.
    pub(super) loop_token: usize,
    pub(super) items: Vec<Item>,
    /// In order of time.
    pub(super) played: Vec<Played>,
}

impl Part {
    pub(super) fn new(tokens: Vec<Token>, loop_at: Option<usize>) -> Self {
        let is_early = |token: &Token| loop_at.is_none_or(|at| token.range.start < at);
        let loop_token = tokens.partition_point(is_early);
        let mut part =
            Self { items: items(&tokens, loop_token), tokens, loop_token, ..Self::default() };
        part.introduction = part.lay_out(0..loop_token, 0);
        part.looped = part.lay_out(loop_token..part.tokens.len(), 0);
        part
    }

    /// Places its notes in time, once the lengths of the whole tune are known.
    pub(super) fn play(&mut self, introduction: u64, looped: u64) {
        self.played.clear();
        self.repeats.clear();
        self.lay_out(0..self.loop_token, 0);
        let first = self.played.len();
        self.lay_out(self.loop_token..self.tokens.len(), introduction);
        self.echo(first, self.looped, looped / self.looped.max(1));
    }

    /// Plays some tokens from a time on, and gives how long they take.
    fn lay_out(&mut self, tokens: Range<usize>, start: u64) -> u64 {
        let (mut time, mut open) = (start, Vec::new());
        let mut item = self.items.partition_point(|item| item.token() < tokens.start);
        for index in tokens {
            match self.tokens[index].symbol {
                Symbol::Note { .. } | Symbol::Rest { .. } => {
                    if self.is_complete() {
                        self.played.push(Played { start: time, item, is_echo: false });
                    }
                    time += self.items[item].length();
                    item += 1;
                }
                Symbol::Open => open.push((index, time, self.played.len())),
                Symbol::Close { times } => {
                    let Some((bracket, start, first)) = open.pop() else { continue };
                    let length = time - start;
                    self.repeats.push(Repeat { start, length, times, tokens: bracket..index });
                    self.echo(first, length, times.into());
                    time = (start + length * u64::from(times)).min(LONGEST).max(time);
                }
                _ => {}
            }
        }
        time - start
    }

    /// Plays what follows `first` again, until it has come `times` in all.
    fn echo(&mut self, first: usize, length: u64, times: u64) {
        let count = self.played.len() - first;
        let again = (1..times).take_while(|_| count > 0);
        let again = again.flat_map(|pass| (first..first + count).map(move |index| (pass, index)));
        for (pass, index) in again.take(MOST_PLAYED - self.played.len()) {
            let Played { start, item, .. } = self.played[index];
            self.played.push(Played { start: start + pass * length, item, is_echo: true });
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.played.len() < MOST_PLAYED
    }

    /// In order of time.
    pub fn notes(&self) -> impl DoubleEndedIterator<Item = Note<'_>> {
        self.played.iter().filter_map(|&played| self.note(played))
    }

    /// The note that is sounding at a time.
    pub fn note_at(&self, time: u64) -> Option<Note<'_>> {
        self.note(self.played_at(time)?)
    }

    fn note(&self, Played { start, item, is_echo }: Played) -> Option<Note<'_>> {
        let written = &self.items[item];
        let tone = &written.voicing.as_ref()?.tone;
        Some(Note { start, length: written.length(), tone, join: written.join, is_echo, item })
    }

    pub(super) fn played_at(&self, time: u64) -> Option<Played> {
        let after = self.played.partition_point(|played| played.start <= time);
        let played = self.played[after.checked_sub(1)?];
        (time < played.start + self.items[played.item].length()).then_some(played)
    }

    /// The sound that a note would take from its neighbours, if it were put at this time.
    pub fn tone_near(&self, time: u64) -> Tone {
        let before = self.notes().rfind(|note| note.start <= time);
        match before.or_else(|| self.notes().next()) {
            Some(note) => note.tone.clone(),
            None => {
                let Voicing { octave, tone } = self.voicing_before(self.tokens.len());
                Tone { pitch: 12 * (octave + 1), ..tone }
            }
        }
    }

    pub(super) fn voicing_before(&self, token: usize) -> Voicing {
        let mut voicing = Voicing::default();
        self.tokens[..token].iter().for_each(|token| voicing.follow(&token.symbol));
        voicing
    }

    /// The last `l` before a token, and the length that it gives.
    pub(super) fn length_before(&self, token: usize) -> (Option<&Token>, u64) {
        let set = self.tokens[..token].iter().rev().find_map(|token| match token.symbol {
            Symbol::Length(pulses) => Some((Some(token), pulses)),
            _ => None,
        });
        set.unwrap_or((None, FIRST_LENGTH))
    }

    pub(super) fn has_token_at(&self, offset: usize) -> bool {
        self.tokens.iter().any(|token| token.range.start == offset)
    }

    /// Where an item's text ends.
    pub(super) fn end_of(&self, item: usize) -> usize {
        self.tokens[self.items[item].last_token()].range.end
    }
}

fn items(tokens: &[Token], loop_token: usize) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    let (mut voicing, mut run, mut join) = (Voicing::default(), 0, Join::Struck);
    for (index, Token { symbol, .. }) in tokens.iter().enumerate() {
        voicing.follow(symbol);
        run += usize::from(index == loop_token);
        let (pulses, pitch) = match (symbol, items.last_mut()) {
            (&Symbol::Note { pitch, pulses }, _) => (pulses, Some(pitch)),
            (&Symbol::Rest { pulses }, _) => (pulses, None),
            (&Symbol::Tie { pulses }, Some(last)) => {
                last.pieces.push((index, pulses));
                continue;
            }
            (&Symbol::Join(kind), Some(last)) => {
                last.joins.push(index);
                join = kind;
                continue;
            }
            _ => {
                run += usize::from(matches!(symbol, Symbol::Open | Symbol::Close { .. }));
                continue;
            }
        };
        let at = |pitch| Voicing { tone: Tone { pitch, ..voicing.tone.clone() }, ..voicing };
        let (pieces, voicing) = (vec![(index, pulses)], pitch.map(at));
        let join = std::mem::replace(&mut join, Join::Struck);
        items.push(Item { pieces, joins: Vec::new(), voicing, join, run });
    }
    items
}
