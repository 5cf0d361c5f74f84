//! Tunes: music and effects, written in MML.
//!
//! Repeats are kept as marks, never written out, so a tune takes memory in proportion to its text.

mod instrument;
mod music;
mod player;
mod timeline;

use std::sync::Arc;

pub use music::Music;
pub use player::{Player, USUAL_SPEED};
use timeline::Playhead;
pub use timeline::{Tempo, Timeline};

pub use instrument::{Instrument, Wave};

/// The unit of length. It divides into triplets and quintuplets, and down to a 128th.
pub const PULSES_PER_WHOLE_NOTE: u64 = 5760;
pub const DEEPEST_REPEAT: usize = 8;

/// Three voices, then the drums. Cheap to clone.
#[derive(Clone, PartialEq)]
pub struct Tune {
    pub timeline: Arc<Timeline>,
    pub tracks: [Option<Arc<Track>>; 4],
}

impl Tune {
    /// A player for each track. Unless `looping`, they stop at the end whatever the tune says.
    pub fn players(&self, looping: bool) -> [Option<Player>; 4] {
        let playhead = Playhead::new(self.timeline.clone(), looping);
        self.tracks.clone().map(|track| Some(Player::new(track?, playhead.clone())))
    }
}

#[derive(PartialEq)]
pub struct Track {
    /// Every repeat, and the loop, has something in it that takes time.
    pub steps: Vec<Step>,
    /// The step to go back to at the end.
    pub loop_start: Option<usize>,
}

#[derive(PartialEq)]
pub enum Step {
    Note(Note),
    Rest {
        pulses: u64,
    },
    /// Goes back to step `start` until it has been reached this many times.
    Repeat {
        start: usize,
        times: u8,
        depth: usize,
    },
}

#[derive(Clone, PartialEq)]
pub struct Note {
    /// In semitones; 69 is the A at 440 Hz.
    pub pitch: f32,
    pub pulses: u64,
    /// The eighths of its length for which it is held, before its release.
    pub gate: u8,
    pub volume: u8,
    pub instrument: Arc<Instrument>,
    pub join: Join,
}

/// How a note follows the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Join {
    Struck,
    /// It carries on the same sound at a new pitch.
    Slurred,
    /// It carries on the same sound, and takes its whole length to reach the new pitch.
    Glided,
}
