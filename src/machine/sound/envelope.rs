//! The CPC's software envelopes, which `ENV` and `ENT` define.
//!
//! An envelope is a few sections of steps. A step first makes its change, then pauses.

pub const MOST_SECTIONS: usize = 5;
/// How long an empty envelope lasts, in hundredths of a second.
const USUAL_LENGTH: u8 = 200;
const LONGEST_PAUSE: u8 = 0;

#[derive(Clone, Copy)]
pub enum VolumeSection {
    /// With no steps, `size` is the new volume.
    Steps { steps: u8, size: i8, pause: u8 },
    /// Hands the volume to the chip's own envelope, and takes no time.
    Hardware { shape: u8, period: u16 },
}

#[derive(Clone, Copy)]
pub enum ToneSection {
    Steps { steps: u8, size: i8, pause: u8 },
    Set { period: u16, pause: u8 },
}

#[derive(Clone, Default)]
pub struct ToneEnvelope {
    pub sections: Vec<ToneSection>,
    pub repeats: bool,
}

pub trait Section: Copy {
    fn steps(self) -> u8;
    /// After each step, in hundredths of a second.
    fn pause(self) -> u32;
}

/// A pause of 0 stands for 256.
fn hundredths(pause: u8) -> u32 {
    u32::from(pause.wrapping_sub(1)) + 1
}

impl Section for VolumeSection {
    fn steps(self) -> u8 {
        match self {
            Self::Steps { steps, .. } => steps.max(1),
            Self::Hardware { .. } => 1,
        }
    }

    fn pause(self) -> u32 {
        match self {
            Self::Steps { pause, .. } => hundredths(pause),
            Self::Hardware { .. } => 0,
        }
    }
}

impl Section for ToneSection {
    fn steps(self) -> u8 {
        match self {
            Self::Steps { steps, .. } => steps.max(1),
            Self::Set { .. } => 1,
        }
    }

    fn pause(self) -> u32 {
        let (Self::Steps { pause, .. } | Self::Set { pause, .. }) = self;
        hundredths(pause)
    }
}

/// The sections, with a pause added at the end if they have none there.
pub fn with_final_pause(sections: &[VolumeSection]) -> Vec<VolumeSection> {
    let mut sections = sections.to_vec();
    if !matches!(sections.last(), Some(VolumeSection::Steps { .. })) {
        let pause = if sections.is_empty() { USUAL_LENGTH } else { LONGEST_PAUSE };
        sections.push(VolumeSection::Steps { steps: 1, size: 0, pause });
    }
    sections
}

/// A note's way through an envelope, whose last section has a pause.
#[derive(Clone)]
pub struct Progress<S> {
    sections: Vec<S>,
    passes: u32,
    section: usize,
    steps_taken: u8,
    pause_left: u32,
}

impl<S: Section> Progress<S> {
    pub fn new(sections: Vec<S>, passes: u32) -> Self {
        Self { sections, passes, section: 0, steps_taken: 0, pause_left: 0 }
    }

    /// How long all its passes take, in hundredths of a second.
    pub fn length(&self) -> u64 {
        let section = |section: &S| u64::from(section.steps()) * u64::from(section.pause());
        u64::from(self.passes) * self.sections.iter().map(section).sum::<u64>()
    }

    /// Begins another hundredth of a second, and takes the steps that are due.
    pub fn advance(&mut self, mut take_step: impl FnMut(S)) {
        while self.pause_left == 0 && self.passes > 0 {
            let Some(&section) = self.sections.get(self.section) else { return };
            take_step(section);
            self.pause_left = section.pause();
            self.steps_taken = (self.steps_taken + 1) % section.steps();
            if self.steps_taken == 0 {
                self.section = (self.section + 1) % self.sections.len();
                self.passes -= u32::from(self.section == 0);
            }
        }
        self.pause_left = self.pause_left.saturating_sub(1);
    }
}
