//! Reads the MML of one voice into a track.
//!
//! Settings such as the octave belong to the text: each pass of a repeat plays the same notes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::instrument::{self, Band};
use super::tempo::{Changes, TooMany};
use crate::assets::notation::{Excerpt, NotationError};
use crate::machine::sound::tune::{
    DEEPEST_REPEAT, Instrument, Join, Note, PULSES_PER_WHOLE_NOTE, Step, Track,
};

/// Over five hours at the usual tempo.
const MOST_PULSES: u64 = 10_000 * PULSES_PER_WHOLE_NOTE;
const OCTAVES: RangeInclusive<i32> = 0..=8;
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
            octave: 4,
            usual_pulses: PULSES_PER_WHOLE_NOTE / 4,
            gate: 7,
            volume: 12,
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
        if let Some((pitch, drum)) = instrument::drum(letter).filter(|_| self.is_drums) {
            return self.note(pitch, drum, cursor);
        }
        match letter {
            'r' => self.rest(cursor.length(self.usual_pulses)?),
            'l' => self.usual_pulses = cursor.length(PULSES_PER_WHOLE_NOTE / 4)?,
            'v' => self.volume = cursor.digits().number("the volume", 0..=15)? as u8,
            '^' => self.tie(place, cursor.length(self.usual_pulses)?)?,
            '[' => self.open_repeat(place)?,
            ']' => self.close_repeat(place, cursor.digits())?,
            '|' => {}
            _ if self.is_drums => {
                let help =
                    "the drums are k kick, s snare, t tom, h hat, o open hat and c crash; r rests";
                return Err(place.error(format!("{} is not a drum", place.quoted()), help));
            }
            'a'..='g' => {
                let signs = cursor.take_while(|sign| "+#♯-♭".contains(sign)).text.chars();
                let shift: i32 = signs.map(|sign| if "-♭".contains(sign) { -1 } else { 1 }).sum();
                let pitch = 12 * (self.octave + 1) + SCALE[letter as usize - 'a' as usize] + shift;
                self.note(pitch as f32, self.instrument.clone(), cursor)?;
            }
            'o' => self.octave = cursor.digits().number("the octave", OCTAVES)?,
            '>' => self.shift_octave(place, 1)?,
            '<' => self.shift_octave(place, -1)?,
            'q' => self.gate = cursor.digits().number("the eighths to hold", 1..=8)? as u8,
            '&' => self.join(place, Join::Slurred)?,
            '~' => self.join(place, Join::Glided)?,
            '@' => self.instrument = instrument::find(place, band)?,
            't' => {
                self.tempos.add(self.pulses, cursor.digits().number("the tempo", 20..=999)? as u32)
            }
            _ => {
                let help = "the notes are c d e f g a b, and r rests; the rest is o l v q t @ < > ^ & ~ [ ]";
                return Err(place.error(format!("{} is not a note", place.quoted()), help));
            }
        }
        Ok(())
    }

    fn note(
        &mut self,
        pitch: f32,
        instrument: Arc<Instrument>,
        cursor: &mut Cursor,
    ) -> Result<(), NotationError> {
        let pulses = cursor.length(self.usual_pulses)?;
        let join = std::mem::replace(&mut self.join, Join::Struck);
        let gate = if join == Join::Glided { 8 } else { self.gate };
        self.steps.push(Step::Note(Note {
            pitch,
            pulses,
            gate,
            volume: self.volume,
            instrument,
            join,
        }));
        self.pulses += pulses;
        Ok(())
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

    fn close_repeat(&mut self, bracket: Excerpt, count: Excerpt) -> Result<(), NotationError> {
        let help = "a repeat is written [c d e]4";
        let open =
            self.open_repeats.pop().ok_or_else(|| bracket.error("this `]` has no `[`", help))?;
        let times =
            if count.text.is_empty() { 2 } else { count.number("the count", 1..=255)? as u8 };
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

/// What is left of a line.
struct Cursor<'a>(Excerpt<'a>);

impl<'a> Cursor<'a> {
    fn take(&mut self, bytes: usize) -> Excerpt<'a> {
        let (taken, rest) = self.0.text.split_at(bytes);
        let taken = self.0.narrow(taken);
        self.0 = self.0.narrow(rest);
        taken
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> Excerpt<'a> {
        self.take(self.0.text.find(|c| !wanted(c)).unwrap_or(self.0.text.len()))
    }

    /// The next character that is not a space, in lower case, and where it is.
    fn next_command(&mut self) -> Option<(char, Excerpt<'a>)> {
        self.take_while(char::is_whitespace);
        let letter = self.0.text.chars().next()?;
        let length = if letter == '@' {
            self.0.text[1..].chars().take_while(|&c| in_name(c)).count()
        } else {
            0
        };
        Some((letter.to_ascii_lowercase(), self.take(letter.len_utf8() + length)))
    }

    fn digits(&mut self) -> Excerpt<'a> {
        self.take_while(|c| c.is_ascii_digit())
    }

    /// Reads a length such as `8` or `4.`, in pulses. Without digits it is `usual`.
    fn length(&mut self, usual: u64) -> Result<u64, NotationError> {
        let digits = self.digits();
        let dots = self.take_while(|c| c == '.').text.len().min(8);
        let pulses = match digits.text.parse::<u64>() {
            _ if digits.text.is_empty() => usual,
            Ok(part @ 1..=128) if PULSES_PER_WHOLE_NOTE.is_multiple_of(part) => {
                PULSES_PER_WHOLE_NOTE / part
            }
            _ => {
                let help = "use 1, 2, 4, 8, 16, 32, 64 or 128, or 3, 6, 12, 24 or 48 for triplets; \
                            `.` adds half and `^` adds a length";
                return Err(digits.error(format!("{} is not a length", digits.quoted()), help));
            }
        };
        Ok(2 * pulses - (pulses >> dots))
    }
}
