//! One AY-3-8912: three square waves, and a noise source and an envelope that they share.
//!
//! The real chip swings between zero and its volume. This one swings either side of zero, so a
//! note starts and stops without a thump.

use super::SAMPLE_RATE;
use super::mixer::{Mixer, TIME_PER_SAMPLE, TIME_PER_TICK};
use crate::dialect::Dialect;

/// The mixer's time in 8 µs, which is what the chip's counters count.
const COUNT: u32 = SAMPLE_RATE * TIME_PER_SAMPLE / 125_000;
/// Six channels at once just fit in a sample.
const LOUDEST: f32 = 6000.0;

/// What one channel is to do for a tick.
#[derive(Clone, Copy, Default)]
pub struct Signal {
    pub tone: Option<Tone>,
    /// 1 to 31, or 0 for none. The last channel to ask sets it for all.
    pub noise_period: u8,
    pub volume: Volume,
    pub pan: Pan,
}

/// The time from one edge of a square wave to the next.
#[derive(Clone, Copy)]
pub struct Tone(u32);

impl Tone {
    /// The pitch is 62,500 / `period` Hz; 0 is no tone.
    pub fn of_period(period: u16) -> Option<Self> {
        (period > 0).then_some(Self(u32::from(period) * COUNT))
    }

    /// A pitch between the chip's own steps, which are out of tune in the high octaves.
    pub fn of_hertz(hertz: f32) -> Self {
        Self(((62_500.0 / hertz).clamp(1.0, 4095.0) * COUNT as f32) as u32)
    }

    pub fn period(self) -> u16 {
        (self.0 / COUNT) as u16
    }

    fn is_audible(self) -> bool {
        self.0 > TIME_PER_SAMPLE
    }
}

#[derive(Clone, Copy)]
pub enum Volume {
    /// 0 to 15.
    Level(f32),
    /// Follows the chip's envelope.
    Envelope,
}

impl Default for Volume {
    fn default() -> Self {
        Self::Level(0.0)
    }
}

/// As on a CPC, A is on the left and C on the right, but only by enough to suit headphones.
#[derive(Clone, Copy, Default)]
pub enum Pan {
    Left,
    #[default]
    Centre,
    Right,
}

impl Pan {
    pub const OF_CHANNEL: [Self; 3] = [Self::Left, Self::Centre, Self::Right];

    fn spread(self, wave: i32) -> [i16; 2] {
        let sixteenths = match self {
            Self::Left => [16, 11],
            Self::Centre => [14, 14],
            Self::Right => [11, 16],
        };
        sixteenths.map(|part| (wave * part / 16) as i16)
    }
}

/// How the sixteen volumes are spaced.
#[derive(Clone, Copy)]
enum Steps {
    /// By 3 dB, so that a tune can fade smoothly between them.
    Even,
    Measured,
}

impl Steps {
    /// The output of a real AY at each volume, in thousandths of its loudest.
    const MEASURED: [i32; 16] =
        [0, 13, 18, 27, 40, 59, 82, 135, 159, 255, 356, 447, 564, 708, 842, 1000];

    fn amplitude(self, level: f32) -> i32 {
        match self {
            _ if level <= 0.0 => 0,
            Self::Even => (LOUDEST * level.min(1.0) * libm::exp2f((level - 15.0) / 2.0)) as i32,
            Self::Measured => LOUDEST as i32 * Self::MEASURED[(level as usize).min(15)] / 1000,
        }
    }

    /// Of the amplitude, over a ramp.
    fn twice_the_mean(self) -> i32 {
        match self {
            Self::Even => (LOUDEST * 0.425) as i32,
            Self::Measured => LOUDEST as i32 * Self::MEASURED.iter().sum::<i32>() / 8000,
        }
    }
}

#[derive(Clone)]
pub struct Chip {
    steps: Steps,
    channels: [Channel; 3],
    noise: Noise,
    envelope: Envelope,
}

impl Chip {
    pub fn new(dialect: Dialect) -> Self {
        let steps = if dialect == Dialect::Listing { Steps::Measured } else { Steps::Even };
        Self {
            steps,
            channels: Default::default(),
            noise: Noise::default(),
            envelope: Envelope::default(),
        }
    }

    pub fn start_envelope(&mut self, shape: u8, period: u16) {
        self.envelope = Envelope { shape, step_time: 0, due: u32::MAX, step: 0 };
        self.set_envelope_period(period);
    }

    pub fn set_envelope_period(&mut self, period: u16) {
        self.envelope.step_time = 2 * COUNT * u32::from(period.max(1));
        self.envelope.due = self.envelope.due.min(self.envelope.step_time);
    }

    /// Plays one tick.
    pub fn run(&mut self, signals: [Signal; 3], mixer: &mut Mixer) {
        if let Some(noisy) = signals.iter().rfind(|signal| signal.noise_period > 0) {
            self.noise.step_time = 2 * COUNT * u32::from(noisy.noise_period);
        }
        // Each channel plays through the tick from the same noise and envelope.
        let (noise, envelope) = (self.noise, self.envelope);
        for (channel, signal) in self.channels.iter_mut().zip(signals) {
            let mut sources = Sources {
                noise: (signal.noise_period > 0).then_some(noise),
                envelope: matches!(signal.volume, Volume::Envelope).then_some(envelope),
            };
            channel.run(signal, self.steps, &mut sources, mixer);
            self.noise = sources.noise.unwrap_or(self.noise);
            self.envelope = sources.envelope.unwrap_or(self.envelope);
        }
    }
}

/// The shared sources that a channel is using.
struct Sources {
    noise: Option<Noise>,
    envelope: Option<Envelope>,
}

/// Every `due` is the time of the next change, from the start of the tick.
#[derive(Clone, Default)]
struct Channel {
    due: u32,
    low: bool,
    output: [i16; 2],
}

impl Channel {
    fn run(
        &mut self,
        signal: Signal,
        steps: Steps,
        Sources { noise, envelope }: &mut Sources,
        mixer: &mut Mixer,
    ) {
        let mut loudness = match signal.volume {
            Volume::Level(level) => steps.amplitude(level),
            Volume::Envelope => envelope.map_or(0, |it| steps.amplitude(it.level())),
        };
        let tone =
            signal.tone.filter(|tone| tone.is_audible() && (loudness > 0 || envelope.is_some()));
        self.due = tone.map_or(u32::MAX, |Tone(time)| self.due.min(time));
        let mut now = 0;
        while now < TIME_PER_TICK {
            if now == self.due
                && let Some(Tone(time)) = tone
            {
                (self.low, self.due) = (!self.low, now + time);
            }
            if let Some(noise) = noise.as_mut().filter(|noise| noise.due == now) {
                noise.advance();
            }
            if let Some(envelope) = envelope.as_mut().filter(|envelope| envelope.due == now) {
                envelope.advance();
                loudness = steps.amplitude(envelope.level());
            }
            // The channel is on while its tone and its noise are both high. Its average is taken off.
            let wave = match (tone.map(|_| !self.low), noise.map(Noise::is_high)) {
                (Some(true), Some(true)) => loudness * 3 / 2,
                (Some(_), Some(_)) => -loudness / 2,
                (Some(high), None) | (None, Some(high)) => {
                    if high {
                        loudness
                    } else {
                        -loudness
                    }
                }
                (None, None) if envelope.is_some_and(Envelope::repeats) => {
                    2 * loudness - steps.twice_the_mean()
                }
                (None, None) => 0,
            };
            self.move_to(signal.pan.spread(wave), now, mixer);
            let others = noise.map_or(u32::MAX, |noise| noise.due);
            now = self.due.min(others).min(envelope.map_or(u32::MAX, |envelope| envelope.due));
        }
        self.due -= TIME_PER_TICK;
        if let Some(noise) = noise {
            noise.due -= TIME_PER_TICK;
        }
        if let Some(envelope) = envelope {
            envelope.due -= TIME_PER_TICK;
        }
    }

    #[inline]
    fn move_to(&mut self, output: [i16; 2], time: u32, mixer: &mut Mixer) {
        if output != self.output {
            mixer.edge(time, [output[0] - self.output[0], output[1] - self.output[1]]);
            self.output = output;
        }
    }
}

/// The chip's 17-bit shift register.
#[derive(Clone, Copy)]
struct Noise {
    bits: u32,
    step_time: u32,
    due: u32,
}

impl Default for Noise {
    fn default() -> Self {
        Self { bits: 0x1_5A3C, step_time: 0, due: 0 }
    }
}

impl Noise {
    fn advance(&mut self) {
        self.bits = self.bits >> 1 | ((self.bits ^ self.bits >> 3) & 1) << 16;
        self.due += self.step_time;
    }

    fn is_high(self) -> bool {
        self.bits & 1 == 1
    }
}

/// A ramp of 16 steps, and then whatever the shape's bits say.
#[derive(Clone, Copy, Default)]
struct Envelope {
    shape: u8,
    step_time: u32,
    due: u32,
    /// 0 to 15 in the first ramp, and 16 to 31 in the second.
    step: u8,
}

impl Envelope {
    const HOLD: u8 = 1;
    const ALTERNATE: u8 = 2;
    const ATTACK: u8 = 4;
    const CONTINUE: u8 = 8;

    fn has(self, bit: u8) -> bool {
        self.shape & bit != 0
    }

    fn repeats(self) -> bool {
        self.has(Self::CONTINUE) && !self.has(Self::HOLD)
    }

    fn advance(&mut self) {
        self.step = if self.repeats() { (self.step + 1) % 32 } else { 16.min(self.step + 1) };
        self.due += self.step_time;
    }

    fn level(self) -> f32 {
        let second = self.step >= 16;
        let rising = self.has(Self::ATTACK) != (second && self.has(Self::ALTERNATE));
        let level = if second && !self.repeats() {
            if rising && self.has(Self::CONTINUE) { 15 } else { 0 }
        } else if rising {
            self.step % 16
        } else {
            15 - self.step % 16
        };
        level.into()
    }
}
