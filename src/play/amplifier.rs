//! Brings the chips' sound up to the level of other programs, in the player's own balance.
//!
//! The chips leave room for all six channels at their loudest, which seldom come together. So the
//! gain is high, and is turned down for just as long as it would clip. It is all in integers.

use super::settings::Settings;
use crate::console::Frame;

/// A gain of 1.
const UNITY: i64 = 1 << 16;
const FULL_GAIN: i64 = 3 * UNITY;

/// One decibel below full scale.
const CEILING: i64 = 29_200;

/// What the gain wins back in each sample: from half to full in about half a second.
const RECOVERY: i64 = 2;

#[derive(Clone, Copy)]
pub struct Amplifier {
    gain: i64,
}

impl Default for Amplifier {
    fn default() -> Self {
        Self { gain: FULL_GAIN }
    }
}

impl Amplifier {
    pub fn amplify(&mut self, frame: &mut Frame, settings: &Settings) {
        if frame.samples.iter().all(|&sample| sample == 0) {
            self.gain = FULL_GAIN.min(self.gain + RECOVERY * frame.samples.len() as i64);
            return;
        }
        // Squared, so that equal steps sound about equal.
        let share = |percent: u8| i64::from(percent).pow(2) * UNITY / 10_000;
        let (music_share, effects_share) =
            (share(settings.music_volume), share(settings.effects_volume));
        let music = frame.music.iter().chain(std::iter::repeat(&0));
        for (sample, &music) in frame.samples.iter_mut().zip(music) {
            let (music, effects) = (i64::from(music), i64::from(*sample) - i64::from(music));
            *sample = saturate((music * music_share + effects * effects_share) / UNITY);
        }
        let peak = frame.samples.iter().map(|&sample| i64::from(sample).abs()).max().unwrap_or(0);
        let most = FULL_GAIN.min(CEILING * UNITY / peak.max(1));
        for sample in &mut frame.samples {
            self.gain = most.min(self.gain + RECOVERY);
            *sample = saturate(i64::from(*sample) * self.gain / UNITY);
        }
    }
}

fn saturate(sample: i64) -> i16 {
    sample.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
