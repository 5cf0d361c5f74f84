//! The CPC's three sound queues. Each holds four notes besides the one that is playing.

use std::collections::VecDeque;

use super::TICKS_PER_HUNDREDTH;
use super::chip::{Chip, Pan, Signal, Tone, Volume};
use super::envelope::{Progress, ToneEnvelope, ToneSection, VolumeSection, with_final_pause};

const SLOTS: usize = 4;

/// The first argument of `SOUND`: its channels, the channels that it waits for, hold and flush.
#[derive(Clone, Copy)]
pub struct ChannelFlags(pub u8);

impl ChannelFlags {
    pub const CHANNELS: u8 = 7;
    const HOLD: u8 = 64;
    pub const FLUSH: u8 = 128;

    /// The channels that must start together with this one. Playing on several implies it.
    fn partners(self, channel: usize) -> u8 {
        (self.0 | self.0 >> 3) & Self::CHANNELS & !(1 << channel)
    }

    fn is_held(self) -> bool {
        self.0 & Self::HOLD != 0
    }
}

/// The channels whose bits are set.
fn channels(bits: u8) -> impl Iterator<Item = usize> {
    (0..3).filter(move |channel| bits >> channel & 1 == 1)
}

#[derive(Clone, Copy)]
pub struct Note {
    pub state: ChannelFlags,
    pub period: u16,
    /// In hundredths of a second; from 0 down, the passes of the volume envelope.
    pub duration: i16,
    pub volume: u8,
    /// Each is 1 to 15, or 0 for none.
    pub volume_envelope: usize,
    pub tone_envelope: usize,
    pub noise_period: u8,
}

impl Default for Note {
    fn default() -> Self {
        Self {
            state: ChannelFlags(0),
            period: 0,
            duration: 20,
            volume: 12,
            volume_envelope: 0,
            tone_envelope: 0,
            noise_period: 0,
        }
    }
}

#[derive(Clone, Default)]
pub struct Queues {
    /// A note takes its envelopes as they are when it starts. Number 0 stays empty.
    pub volume_envelopes: [Vec<VolumeSection>; 16],
    pub tone_envelopes: [ToneEnvelope; 16],
    waiting: [VecDeque<Note>; 3],
    playing: [Option<Playing>; 3],
    /// The notes that are playing are silent, and get no further.
    paused: bool,
}

impl Queues {
    /// Queues a note on each of its channels, or on none if one is full.
    pub fn add(&mut self, note: Note) -> bool {
        self.resume();
        if note.state.0 & ChannelFlags::FLUSH != 0 {
            self.flush(note.state.0);
        }
        let fits = channels(note.state.0).all(|channel| self.free_slots(channel) > 0);
        if fits {
            channels(note.state.0).for_each(|channel| self.waiting[channel].push_back(note));
            self.start_what_is_ready();
        }
        fits
    }

    /// A note that is held behind one that still plays stays held.
    pub fn release(&mut self, channel_bits: u8) {
        self.resume();
        for channel in channels(channel_bits) {
            if let (None, Some(note)) = (&self.playing[channel], self.waiting[channel].front_mut())
            {
                note.state.0 &= !ChannelFlags::HOLD;
            }
        }
        self.start_what_is_ready();
    }

    /// Gives whether that has stopped a note.
    pub fn pause(&mut self) -> bool {
        !std::mem::replace(&mut self.paused, true) && self.busy().contains(&true)
    }

    pub fn resume(&mut self) {
        self.paused = false;
    }

    pub fn flush(&mut self, channel_bits: u8) {
        for channel in channels(channel_bits) {
            self.waiting[channel].clear();
            self.playing[channel] = None;
        }
    }

    pub fn free_slots(&self, channel: usize) -> usize {
        SLOTS - self.waiting[channel].len()
    }

    /// What `SQ` gives.
    pub fn status(&self, channel: usize) -> u8 {
        let activity = match (&self.playing[channel], self.waiting[channel].front()) {
            (Some(_), _) => 128,
            (None, Some(note)) if note.state.is_held() => ChannelFlags::HOLD,
            (None, Some(note)) => note.state.partners(channel) << 3,
            (None, None) => 0,
        };
        activity | self.free_slots(channel) as u8
    }

    pub(super) fn busy(&self) -> [bool; 3] {
        self.playing.each_ref().map(Option::is_some)
    }

    pub(super) fn tick(&mut self, chip: &mut Chip) -> [Signal; 3] {
        if self.paused {
            return Default::default();
        }
        let mut any_ended = false;
        let signals = std::array::from_fn(|channel| {
            let Some(playing) = &mut self.playing[channel] else { return Signal::default() };
            let signal = playing.tick(chip, Pan::OF_CHANNEL[channel]);
            any_ended |= self.playing[channel].take_if(|playing| playing.ticks_left == 0).is_some();
            signal
        });
        if any_ended {
            self.start_what_is_ready();
        }
        signals
    }

    fn start_what_is_ready(&mut self) {
        let mut ready: [Option<ChannelFlags>; 3] = std::array::from_fn(|channel| {
            let next = self.waiting[channel].front().map(|note| note.state);
            next.filter(|state| self.playing[channel].is_none() && !state.is_held())
        });
        // One that waits in vain holds up its partners, and they hold up theirs.
        for channel in (0..3).cycle().take(9) {
            let answers = |partner: usize| {
                ready[partner].is_some_and(|state| state.partners(partner) >> channel & 1 == 1)
            };
            ready[channel] =
                ready[channel].filter(|state| channels(state.partners(channel)).all(answers));
        }
        for channel in (0..3).filter(|&channel| ready[channel].is_some()) {
            self.playing[channel] = self.waiting[channel].pop_front().map(|note| self.begin(note));
        }
    }

    fn begin(&self, note: Note) -> Playing {
        let passes = note.duration.min(-1).unsigned_abs();
        let sections = with_final_pause(&self.volume_envelopes[note.volume_envelope]);
        let volumes = Progress::new(sections, passes.into());
        let ToneEnvelope { sections, repeats } = self.tone_envelopes[note.tone_envelope].clone();
        let tones = Progress::new(sections, if repeats { u32::MAX } else { 1 });
        let length = if note.duration > 0 { note.duration as u64 } else { volumes.length() };
        let ticks_left = length * u64::from(TICKS_PER_HUNDREDTH);
        Playing { note, ticks_left, volumes, tones, has_tone: note.period > 0, follows_chip: false }
    }
}

#[derive(Clone)]
struct Playing {
    /// With its volume and period as the envelopes have left them.
    note: Note,
    ticks_left: u64,
    volumes: Progress<VolumeSection>,
    tones: Progress<ToneSection>,
    /// A note that starts without a tone does not gain one from its envelope.
    has_tone: bool,
    follows_chip: bool,
}

impl Playing {
    fn tick(&mut self, chip: &mut Chip, pan: Pan) -> Signal {
        if self.ticks_left.is_multiple_of(TICKS_PER_HUNDREDTH.into()) {
            self.follow_envelopes(chip);
        }
        self.ticks_left -= 1;
        let Note { period, volume, noise_period, .. } = self.note;
        let volume =
            if self.follows_chip { Volume::Envelope } else { Volume::Level(volume.into()) };
        Signal {
            tone: Tone::of_period(period).filter(|_| self.has_tone),
            noise_period,
            volume,
            pan,
        }
    }

    fn follow_envelopes(&mut self, chip: &mut Chip) {
        let Self { note, volumes, tones, follows_chip, .. } = self;
        volumes.advance(|section| match section {
            // A step of nothing is how a program waits for the chip's envelope.
            VolumeSection::Steps { steps: 1.., size: 0, .. } => {}
            VolumeSection::Steps { steps, size, .. } => {
                let from = if steps == 0 { 0 } else { note.volume };
                (note.volume, *follows_chip) = (from.wrapping_add_signed(size) % 16, false);
            }
            VolumeSection::Hardware { shape, period } => {
                chip.start_envelope(shape, period);
                *follows_chip = true;
            }
        });
        tones.advance(|section| match section {
            ToneSection::Steps { size, .. } => {
                note.period = note.period.wrapping_add_signed(size.into()) % 4096;
            }
            ToneSection::Set { period, .. } => note.period = period,
        });
    }
}
