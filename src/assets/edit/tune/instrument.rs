//! A tune's instruments, as rows of knobs.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::Composer;
use crate::assets::edit::BlockError;
use crate::assets::edit::splice::{Splice, line_at};
use crate::assets::notation::Excerpt;
use crate::assets::tune::instrument::BUILT_IN;
use crate::assets::tune::voice::in_name;
use crate::machine::sound::tune::{Instrument, Wave};

/// The arpeggios that the knob steps through. The text may have any other.
pub const ARPEGGIOS: [(&str, &[i8]); 8] = [
    ("none", &[0]),
    ("major", &[0, 4, 7]),
    ("minor", &[0, 3, 7]),
    ("7th", &[0, 4, 7, 10]),
    ("sus4", &[0, 5, 7]),
    ("dim", &[0, 3, 6]),
    ("fifth", &[0, 7]),
    ("oct", &[0, 12]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
    Attack,
    Decay,
    Sustain,
    Release,
    Vibrato,
    Slide,
    /// An index of [`ARPEGGIOS`], or -1 for another.
    Arpeggio,
    Hiss,
    Noise,
}

impl Knob {
    pub const ALL: [Self; 9] = [
        Self::Attack,
        Self::Decay,
        Self::Sustain,
        Self::Release,
        Self::Vibrato,
        Self::Slide,
        Self::Arpeggio,
        Self::Hiss,
        Self::Noise,
    ];

    /// Its word in the notation.
    pub fn name(self) -> &'static str {
        match self {
            Self::Attack => "attack",
            Self::Decay => "decay",
            Self::Sustain => "sustain",
            Self::Release => "release",
            Self::Vibrato => "vibrato",
            Self::Slide => "slide",
            Self::Arpeggio => "arpeggio",
            Self::Hiss => "hiss",
            Self::Noise => "noise",
        }
    }

    /// The values that are useful, which may be fewer than the notation allows.
    pub fn range(self) -> RangeInclusive<i32> {
        match self {
            Self::Attack => 0..=60,
            Self::Decay | Self::Release => 0..=200,
            Self::Sustain => 0..=15,
            Self::Vibrato => 0..=300,
            Self::Slide => -300..=300,
            Self::Arpeggio => 0..=ARPEGGIOS.len() as i32 - 1,
            Self::Hiss => 0..=31,
            Self::Noise => 0..=1,
        }
    }

    pub fn value(self, instrument: &Instrument) -> i32 {
        let whole = |value: f32| libm::roundf(value) as i32;
        match (self, instrument.wave) {
            (Self::Attack, _) => whole(instrument.attack * 100.0),
            (Self::Decay, _) => whole(instrument.decay * 100.0),
            (Self::Sustain, _) => whole(instrument.sustain * 15.0),
            (Self::Release, _) => whole(instrument.release * 100.0),
            (Self::Vibrato, _) => whole(instrument.vibrato_depth * 100.0),
            (Self::Slide, _) => whole(instrument.slide),
            (Self::Arpeggio, _) if instrument.arpeggio.is_empty() => 0,
            (Self::Arpeggio, _) => {
                let own = || instrument.arpeggio.iter().map(|&step| step as i8);
                let found = ARPEGGIOS.iter().position(|(_, steps)| own().eq(steps.iter().copied()));
                found.map_or(-1, |index| index as i32)
            }
            (Self::Hiss, Wave::Tone { hiss }) => hiss.into(),
            (Self::Hiss, Wave::Noise) => 0,
            (Self::Noise, wave) => (wave == Wave::Noise).into(),
        }
    }
}

/// The lines of a tune that define instruments, each with the name in lower case.
pub(super) fn definitions(body: &str) -> impl Iterator<Item = (String, Excerpt<'_>)> {
    Excerpt { text: body, start: 0 }.lines().filter_map(|line| {
        Some((line.split('=')?.0.text.strip_prefix('@')?.to_ascii_lowercase(), line))
    })
}

/// A tune's own instruments, then the built-in ones.
pub fn instrument_names(body: &str) -> Vec<String> {
    let built_in = BUILT_IN.map(|(name, _)| String::from(name));
    let mut seen = BTreeSet::from(built_in.clone());
    let own = definitions(body).map(|(name, _)| name).filter(|name| seen.insert(name.clone()));
    own.chain(built_in).collect()
}

impl Composer {
    /// Defines an instrument, at first just like another.
    pub fn add_instrument(&mut self, name: &str, model: &str) -> Result<(), BlockError> {
        let is_name = !name.is_empty() && name.chars().all(in_name);
        if !is_name || instrument_names(self.text()).iter().any(|known| known == name) {
            return Err(BlockError::BadInstrumentName);
        }
        self.define(name, model);
        Ok(())
    }

    fn define(&mut self, name: &str, model: &str) {
        let below = |(_, settings): (_, Excerpt)| line_at(self.text(), settings.start).end;
        let at = self.definition(model).map_or(0, below);
        self.apply(vec![self.new_line(at, &format!("@{name} = @{model}"))]);
    }

    /// A built-in instrument is first defined afresh under its own name, for this tune alone.
    pub fn turn(&mut self, name: &str, knob: Knob, value: i32) {
        if self.definition(name).is_none() {
            self.define(name, name);
        }
        let value = value.clamp(*knob.range().start(), *knob.range().end());
        match (knob, value) {
            (Knob::Noise, 1) => {
                self.set(name, knob, String::new());
                self.unset(name, Knob::Hiss);
            }
            (Knob::Noise | Knob::Hiss, _) => {
                self.set(name, Knob::Hiss, format!(" {value}"));
                self.unset(name, Knob::Noise);
            }
            (Knob::Arpeggio, _) => {
                let steps = ARPEGGIOS[value as usize].1.iter().map(|step| format!(" {step}"));
                self.set(name, knob, steps.collect());
            }
            _ => self.set(name, knob, format!(" {value}")),
        }
    }

    fn set(&mut self, name: &str, knob: Knob, values: String) {
        let Some((line, settings)) = self.definition(name) else { return };
        let splice = match words_of(settings, knob)[..] {
            [] => Splice::insert(line.end().start, format!(" {}{values}", knob.name())),
            // A vibrato's second value is its rate.
            [word, depth, _] if knob == Knob::Vibrato => {
                Splice::replace(word.end().start..depth.end().start, values)
            }
            [word, .., last] => Splice::replace(word.end().start..last.end().start, values),
            [_] => return,
        };
        self.apply(vec![splice]);
    }

    fn unset(&mut self, name: &str, knob: Knob) {
        let Some((_, settings)) = self.definition(name) else { return };
        let words = words_of(settings, knob).into_iter();
        self.apply(words.map(|word| self.remove(word.start..word.end().start)).collect());
    }

    /// The last line that defines an instrument, and its settings.
    fn definition(&self, name: &str) -> Option<(Excerpt<'_>, Excerpt<'_>)> {
        let (_, line) = definitions(self.text()).filter(|(defined, _)| defined == name).last()?;
        Some((line, line.split('=')?.1))
    }
}

/// The last mention of a setting, with its values.
fn words_of(settings: Excerpt, knob: Knob) -> Vec<Excerpt> {
    let words: Vec<_> = settings.words().collect();
    let Some(at) = words.iter().rposition(|word| word.is(knob.name())) else { return Vec::new() };
    let count = words[at + 1..].iter().take_while(|it| !it.text.starts_with(char::is_alphabetic));
    words[at..=at + count.count()].to_vec()
}
