//! The commands of a voice with their places in the text, for those who edit it.

use std::fmt;
use std::ops::Range;

use crate::machine::sound::tune::Join;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub range: Range<usize>,
    pub symbol: Symbol,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Symbol {
    /// A drum's pitch is its place in the kit.
    Note {
        pitch: i32,
        pulses: u64,
    },
    Rest {
        pulses: u64,
    },
    Tie {
        pulses: u64,
    },
    Join(Join),
    Open,
    Close {
        times: u8,
    },
    Set(Setting),
    /// By this many octaves.
    Shift(i32),
    Length(u64),
    Tempo(u32),
    Bar,
}

/// Something that holds for all the notes after it.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Octave(i32),
    /// In lower case, without its `@`.
    Instrument(String),
    Volume(u8),
    Gate(u8),
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Octave(octave) => write!(f, "o{octave}"),
            Self::Instrument(name) => write!(f, "@{name}"),
            Self::Volume(volume) => write!(f, "v{volume}"),
            Self::Gate(gate) => write!(f, "q{gate}"),
        }
    }
}
