//! The sound chip's registers, as machine code writes and reads them.
//!
//! A write is heard from the 300th of a second in which it was made. While a sound queue plays on a
//! channel, that sets the channel's registers.

use super::chip::{Chip, Pan, Signal, Tone, Volume};

const NOISE_PERIOD: usize = 6;
/// Its bits silence the three tones, and then the three noises.
const MIXER: usize = 7;
const VOLUMES: usize = 8;
const ENVELOPE_PERIOD: usize = 11;
const ENVELOPE_SHAPE: usize = 13;
const FOLLOWS_ENVELOPE: u8 = 16;

const MASKS: [u8; 16] = [255, 15, 255, 15, 255, 15, 31, 255, 31, 31, 31, 255, 255, 15, 255, 255];
const SILENCE: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0x3F, 0, 0, 0, 0, 0, 0, 0, 0];

#[derive(Clone)]
pub struct Registers {
    /// As far as the sound has been made.
    heard: [u8; 16],
    /// For each tick of this frame, the last byte that was written to each register.
    writes: [[Option<u8>; 16]; 6],
    /// The channels that the queues were playing on in the last tick.
    queued: [bool; 3],
}

impl Default for Registers {
    fn default() -> Self {
        Self { heard: SILENCE, writes: Default::default(), queued: [false; 3] }
    }
}

impl Registers {
    pub fn read(&self, register: u8) -> u8 {
        let register = usize::from(register);
        let Some(&heard) = self.heard.get(register) else { return u8::MAX };
        self.writes.iter().rev().find_map(|writes| writes[register]).unwrap_or(heard)
    }

    pub fn write(&mut self, register: u8, byte: u8, tick: usize) {
        if let Some(mask) = MASKS.get(usize::from(register)) {
            self.writes[tick][usize::from(register)] = Some(byte & mask);
        }
    }

    /// Gives the channels on which no queue is `playing` the signals that their registers ask for.
    pub(super) fn tick(
        &mut self,
        tick: usize,
        playing: [bool; 3],
        signals: &mut [Signal; 3],
        chip: &mut Chip,
    ) {
        let writes = std::mem::take(&mut self.writes[tick]);
        for (heard, write) in self.heard.iter_mut().zip(writes) {
            *heard = write.unwrap_or(*heard);
        }
        let envelope_period = self.word(ENVELOPE_PERIOD);
        if let Some(shape) = writes[ENVELOPE_SHAPE] {
            chip.start_envelope(shape, envelope_period);
        }
        for (channel, signal) in signals.iter_mut().enumerate() {
            if playing[channel] || self.queued[channel] {
                self.mirror(channel, *signal);
            } else if self.heard[VOLUMES + channel] != 0 {
                *signal = self.signal(channel);
                if matches!(signal.volume, Volume::Envelope) {
                    chip.set_envelope_period(envelope_period);
                }
            }
        }
        self.queued = playing;
    }

    fn word(&self, register: usize) -> u16 {
        u16::from_le_bytes([self.heard[register], self.heard[register + 1]])
    }

    fn signal(&self, channel: usize) -> Signal {
        let is_on = |bit: usize| self.heard[MIXER] >> bit & 1 == 0;
        Signal {
            tone: Tone::of_period(self.word(2 * channel)).filter(|_| is_on(channel)),
            noise_period: if is_on(3 + channel) { self.heard[NOISE_PERIOD].max(1) } else { 0 },
            volume: match self.heard[VOLUMES + channel] {
                FOLLOWS_ENVELOPE.. => Volume::Envelope,
                level => Volume::Level(level.into()),
            },
            pan: Pan::OF_CHANNEL[channel],
        }
    }

    fn mirror(&mut self, channel: usize, signal: Signal) {
        let mut mixer = self.heard[MIXER] | 0b1001 << channel;
        if let Some(tone) = signal.tone {
            self.heard[2 * channel..][..2].copy_from_slice(&tone.period().to_le_bytes());
            mixer ^= 1 << channel;
        }
        if signal.noise_period > 0 {
            self.heard[NOISE_PERIOD] = signal.noise_period;
            mixer ^= 8 << channel;
        }
        self.heard[MIXER] = mixer;
        self.heard[VOLUMES + channel] = match signal.volume {
            Volume::Level(level) => level as u8,
            Volume::Envelope => FOLLOWS_ENVELOPE,
        };
    }
}
