//! Reads the MML of one voice into a track.
//!
//! Settings such as the octave belong to the text: each pass of a repeat plays the same notes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::cursor::Cursor;
use super::instrument::{self, Band, DRUM_LETTERS};
use super::tempo::{Changes, TooMany};
use super::token::{Setting, Symbol, Token};
use crate::assets::notation::{Excerpt, NotationError};
use crate::machine::sound::tune::{
    DEEPEST_REPEAT, Instrument, Join, Note, PULSES_PER_WHOLE_NOTE, Step, Track,
};

/// Over five hours at the usual tempo.
const MOST_PULSES: u64 = 10_000 * PULSES_PER_WHOLE_NOTE;
pub const OCTAVES: RangeInclusive<i32> = 0..=8;
/// The settings that a voice starts with.
pub const FIRST_OCTAVE: i32 = 4;
pub const FIRST_LENGTH: u64 = PULSES_PER_WHOLE_NOTE / 4;
pub const FIRST_GATE: u8 = 7;
pub const FIRST_VOLUME: u8 = 12;
/// The semitones from C up to each of A to G.
const SCALE: [i32; 7] = [9, 11, 0, 2, 4, 5, 7];

pub fn in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

struct OpenRepeat<'a> {
    bracket: Excerpt<'a>,
    start: usize,
    pulses_before: u64,
}

pub struct Voice<'a> {
    is_drums: bool,
    steps: Vec<Step>,
    loop_start: Option<usize>,
    open_repeats: Vec<OpenRepeat<'a>>,
    /// Its length so far, since the loop began if it has.
    pulses: u64,
    last_line: Option<Excerpt<'a>>,
    tempos: Changes,
    /// Gathered only for an editor.
    pub tokens: Option<Vec<Token>>,
    // What the next note will be like.
    octave: i32,
    usual_pulses: u64,
    gate: u8,
    volume: u8,
    instrument: Arc<Instrument>,
    join: Join,
}

impl<'a> Voice<'a> {
    pub fn new(is_drums: bool) -> Self {
        Self {
            is_drums,
            steps: Vec::new(),
            loop_start: None,
            open_repeats: Vec::new(),
            pulses: 0,
            last_line: None,
            tempos: Changes::default(),
            tokens: None,
            octave: FIRST_OCTAVE,
            usual_pulses: FIRST_LENGTH,
            gate: FIRST_GATE,
            volume: FIRST_VOLUME,
            instrument: instrument::plain(),
            join: Join::Struck,
        }
    }

    pub fn pulses(&self) -> u64 {
        self.pulses
    }

    pub fn last_line(&self) -> Option<Excerpt<'a>> {
        self.last_line
    }

    pub fn tempos(&self) -> &Changes {
        &self.tempos
    }

    /// Repeats its changes of tempo, if it is a fraction of a loop this long.
    pub fn fill_loop(&mut self, length: u64) -> Result<(), TooMany> {
        length
            .checked_div(self.pulses)
            .map_or(Ok(()), |times| self.tempos.repeat(0..self.pulses, times))
    }

    pub fn read(&mut self, line: Excerpt<'a>, band: &Band) -> Result<(), NotationError> {
        let mut cursor = Cursor(line);
        let mut first_mistake = None;
        // It reads on past a mistake, so that brackets still pair up on later lines.
        while let Some(command) = cursor.next_command() {
            let mut outcome = self.command(command, &mut cursor, band);
            if self.pulses > MOST_PULSES {
                self.pulses = 0;
                let help = "a voice may last 10,000 whole notes; LOOP plays it for ever";
                outcome = Err(command.1.error("this makes the tune too long", help));
            }
            first_mistake = first_mistake.or(outcome.err());
            self.last_line = Some(line);
        }
        first_mistake.map_or(Ok(()), Err)
    }

    fn command(
        &mut self,
        (letter, place): (char, Excerpt<'a>),
        cursor: &mut Cursor<'a>,
        band: &Band,
    ) -> Result<(), NotationError> {
        let symbol = self.symbol(letter, place, cursor).inspect_err(|_| {
            // A faulty count still closes its repeat.
            self.open_repeats.pop_if(|_| letter == ']');
        })?;
        let outcome = self.obey(&symbol, place, band);
        // An instrument that is not known is kept, since the notes may be going to a tune that has it.
        let is_kept = outcome.is_ok() || letter == '@';
        if let Some(tokens) = self.tokens.as_mut().filter(|_| is_kept) {
            tokens.push(Token { range: place.start..cursor.position(), symbol });
        }
        outcome
    }

    fn symbol(
        &self,
        letter: char,
        place: Excerpt,
        cursor: &mut Cursor,
    ) -> Result<Symbol, NotationError> {
        let usual = self.usual_pulses;
        if let Some(drum) = DRUM_LETTERS.iter().position(|&drum| self.is_drums && drum == letter) {
            return Ok(Symbol::Note { pitch: drum as i32, pulses: cursor.length(usual)? });
        }
        Ok(match letter {
            'r' => Symbol::Rest { pulses: cursor.length(usual)? },
            'l' => Symbol::Length(cursor.length(FIRST_LENGTH)?),
            'v' => {
                Symbol::Set(Setting::Volume(cursor.digits().number("the volume", 0..=15)? as u8))
            }
            '^' => Symbol::Tie { pulses: cursor.length(usual)? },
            '[' => Symbol::Open,
            ']' => match cursor.digits() {
                count if count.text.is_empty() => Symbol::Close { times: 2 },
                count => Symbol::Close { times: count.number("the count", 1..=255)? as u8 },
            },
            '|' => Symbol::Bar,
            _ if self.is_drums => {
                let help =
                    "the drums are k kick, s snare, t tom, h hat, o open hat and c crash; r rests";
                return Err(place.error(format!("{} is not a drum", place.quoted()), help));
            }
            'a'..='g' => {
                let signs = cursor.take_while(|sign| "+#♯-♭".contains(sign)).text.chars();
                let shift: i32 = signs.map(|sign| if "-♭".contains(sign) { -1 } else { 1 }).sum();
                let pitch = 12 * (self.octave + 1) + SCALE[letter as usize - 'a' as usize] + shift;
                Symbol::Note { pitch, pulses: cursor.length(usual)? }
            }
            'o' => Symbol::Set(Setting::Octave(cursor.digits().number("the octave", OCTAVES)?)),
            '>' => Symbol::Shift(1),
            '<' => Symbol::Shift(-1),
            'q' => Symbol::Set(Setting::Gate(
                cursor.digits().number("the eighths to hold", 1..=8)? as u8,
            )),
            '&' => Symbol::Join(Join::Slurred),
            '~' => Symbol::Join(Join::Glided),
            '@' => Symbol::Set(Setting::Instrument(place.text[1..].to_ascii_lowercase())),
            't' => Symbol::Tempo(cursor.digits().number("the tempo", 20..=999)? as u32),
            _ => {
                let help = "the notes are c d e f g a b, and r rests; the rest is o l v q t @ < > ^ & ~ [ ]";
                return Err(place.error(format!("{} is not a note", place.quoted()), help));
            }
        })
    }

    fn obey(
        &mut self,
        symbol: &Symbol,
        place: Excerpt<'a>,
        band: &Band,
    ) -> Result<(), NotationError> {
        match *symbol {
            Symbol::Note { pitch, pulses } => self.note(pitch, pulses),
            Symbol::Rest { pulses } => self.rest(pulses),
            Symbol::Tie { pulses } => self.tie(place, pulses)?,
            Symbol::Join(join) => self.join(place, join)?,
            Symbol::Open => self.open_repeat(place)?,
            Symbol::Close { times } => self.close_repeat(place, times)?,
            Symbol::Set(Setting::Octave(octave)) => self.octave = octave,
            Symbol::Set(Setting::Instrument(_)) => self.instrument = instrument::find(place, band)?,
            Symbol::Set(Setting::Volume(volume)) => self.volume = volume,
            Symbol::Set(Setting::Gate(gate)) => self.gate = gate,
            Symbol::Shift(octaves) => self.shift_octave(place, octaves)?,
            Symbol::Length(pulses) => self.usual_pulses = pulses,
            Symbol::Tempo(tempo) => self.tempos.add(self.pulses, tempo),
            Symbol::Bar => {}
        }
        Ok(())
    }

    fn note(&mut self, pitch: i32, pulses: u64) {
        let (pitch, instrument) = match self.is_drums {
            true => instrument::drum(pitch as usize),
            false => (pitch as f32, self.instrument.clone()),
        };
        let join = std::mem::replace(&mut self.join, Join::Struck);
        let gate = if join == Join::Glided { 8 } else { self.gate };
        let volume = self.volume;
        self.steps.push(Step::Note(Note { pitch, pulses, gate, volume, instrument, join }));
        self.pulses += pulses;
    }

    fn rest(&mut self, pulses: u64) {
        self.steps.push(Step::Rest { pulses });
        self.pulses += pulses;
        self.join = Join::Struck;
    }

    /// The step just before, unless a bracket or the loop point comes between.
    fn previous(&mut self) -> Option<&mut Step> {
        let boundary = self.open_repeats.last().map(|repeat| repeat.start).max(self.loop_start);
        self.steps[boundary.unwrap_or(0)..].last_mut()
    }

    fn tie(&mut self, place: Excerpt, extra: u64) -> Result<(), NotationError> {
        let Some(Step::Note(Note { pulses, .. }) | Step::Rest { pulses }) = self.previous() else {
            return Err(place.error("`^` has no note to lengthen", "put it after one, as in c2^8"));
        };
        *pulses += extra;
        self.pulses += extra;
        Ok(())
    }

    fn join(&mut self, place: Excerpt, join: Join) -> Result<(), NotationError> {
        let Some(Step::Note(note)) = self.previous() else {
            let message = format!("{} has no note before it", place.quoted());
            return Err(place.error(message, "put it between two notes"));
        };
        note.gate = 8;
        self.join = join;
        Ok(())
    }

    fn shift_octave(&mut self, place: Excerpt, shift: i32) -> Result<(), NotationError> {
        if !OCTAVES.contains(&(self.octave + shift)) {
            let message = format!("there is no octave {}", self.octave + shift);
            return Err(place.error(message, "the octaves are 0 to 8; o4 goes to the middle one"));
        }
        self.octave += shift;
        Ok(())
    }

    fn open_repeat(&mut self, bracket: Excerpt<'a>) -> Result<(), NotationError> {
        self.open_repeats.push(OpenRepeat {
            bracket,
            start: self.steps.len(),
            pulses_before: self.pulses,
        });
        if self.open_repeats.len() > DEEPEST_REPEAT {
            let help = format!("they may be {DEEPEST_REPEAT} deep");
            return Err(bracket.error("too many repeats are inside one another", help));
        }
        Ok(())
    }

    fn close_repeat(&mut self, bracket: Excerpt, times: u8) -> Result<(), NotationError> {
        let help = "a repeat is written [c d e]4";
        let open =
            self.open_repeats.pop().ok_or_else(|| bracket.error("this `]` has no `[`", help))?;
        if self.steps.len() == open.start {
            return Err(bracket.error("this repeat has no notes", help));
        }
        self.steps.push(Step::Repeat { start: open.start, times, depth: self.open_repeats.len() });
        let pass = open.pulses_before..self.pulses.max(open.pulses_before);
        self.pulses += (pass.end - pass.start) * u64::from(times - 1);
        self.tempos.repeat(pass, times.into()).map_err(|many| many.at(bracket))
    }

    pub fn check_closed(&self) -> Result<(), NotationError> {
        let help =
            "end the repeat in the same voice, with `]` and a count, and on the same side of LOOP";
        let unclosed = self.open_repeats.last();
        unclosed.map_or(Ok(()), |open| Err(open.bracket.error("this `[` is never closed", help)))
    }

    /// Rests until the introduction is this long, then marks the loop point.
    pub fn begin_loop(&mut self, introduction: u64) -> Result<(), NotationError> {
        self.rest(introduction - self.pulses);
        self.tempos.begin_loop(introduction);
        (self.loop_start, self.pulses) = (Some(self.steps.len()), 0);
        self.check_closed()
    }

    /// `None` for a voice that never plays.
    pub fn finish(self) -> Option<Arc<Track>> {
        let Self { steps, loop_start, pulses, .. } = self;
        let is_used = pulses > 0 || steps.iter().any(|step| matches!(step, Step::Note(_)));
        is_used.then(|| Arc::new(Track { steps, loop_start: loop_start.filter(|_| pulses > 0) }))
    }
}
