//! The quiet sounds of the launcher.

use crate::machine::sound::SAMPLE_RATE;

/// Before the amplifier, this is a fifth of one channel at its loudest.
const LOUDEST: i32 = 1100;

#[derive(Clone, Copy)]
pub enum Chime {
    Move,
    Open,
}

impl Chime {
    /// Each note's pitch in hertz, and its length in milliseconds.
    fn notes(self) -> &'static [(u32, u32)] {
        match self {
            Self::Move => &[(880, 30)],
            Self::Open => &[(659, 45), (988, 90)],
        }
    }

    /// Square waves that die away, left and right in turn.
    fn samples(self) -> impl Iterator<Item = i16> {
        self.notes().iter().flat_map(|&(hertz, milliseconds)| {
            let length = SAMPLE_RATE * milliseconds / 1000;
            (0..length).flat_map(move |at| {
                let level = (LOUDEST * (length - at) as i32 / length as i32) as i16;
                [if (2 * at * hertz / SAMPLE_RATE).is_multiple_of(2) { level } else { -level }; 2]
            })
        })
    }
}

/// What is still to be heard.
#[derive(Default)]
pub struct Chimes(Vec<i16>);

impl Chimes {
    pub fn play(&mut self, chime: Chime) {
        self.0 = chime.samples().collect();
    }

    /// Adds a frame's worth to its samples, of which there are none while no game plays.
    pub fn mix_into(&mut self, samples: &mut Vec<i16>, frames_per_second: u32) {
        if self.0.is_empty() {
            return;
        }
        samples.resize(2 * (SAMPLE_RATE / frames_per_second) as usize, 0);
        let due = self.0.drain(..self.0.len().min(samples.len()));
        for (sample, chime) in samples.iter_mut().zip(due) {
            *sample = sample.saturating_add(chime);
        }
    }
}
