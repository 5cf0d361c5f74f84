//! Sound effects: tunes that play once, on whichever channels of the first chip can be spared.

use super::chip::Signal;
use super::tune::{Player, Tune, USUAL_SPEED};

#[derive(Clone)]
struct Effect {
    /// The asset, and which of its voices this is.
    source: (usize, usize),
    player: Player,
    semitones: f32,
    age: u64,
}

#[derive(Clone, Default)]
pub struct Effects {
    channels: [Option<Effect>; 3],
}

impl Effects {
    /// Each voice restarts itself if it is playing. Otherwise it takes a silent channel, or else
    /// that of the oldest effect, or else it covers a note of the queues, which are `busy` there.
    pub(super) fn play(&mut self, index: usize, tune: &Tune, semitones: f32, busy: [bool; 3]) {
        for (voice, player) in tune.players(false).into_iter().enumerate() {
            let Some(player) = player else { continue };
            let source = (index, voice);
            let claim = |channel: &usize| match &self.channels[*channel] {
                Some(effect) if effect.source == source => u64::MAX,
                Some(effect) => 2 * effect.age,
                None if busy[*channel] => 1,
                None => u64::MAX - 1,
            };
            let channel = (0..3).max_by_key(claim).unwrap_or(0);
            self.channels[channel] = Some(Effect { source, player, semitones, age: 0 });
        }
    }

    /// Stops one effect, or all.
    pub fn stop(&mut self, index: Option<usize>) {
        for channel in &mut self.channels {
            channel.take_if(|effect| index.is_none_or(|index| effect.source.0 == index));
        }
    }

    /// Puts the effects in place of what their channels would have played.
    pub(super) fn tick(&mut self, signals: &mut [Signal; 3]) {
        for (channel, signal) in self.channels.iter_mut().zip(signals) {
            if let Some(effect) = channel {
                effect.player.advance(USUAL_SPEED);
                effect.age += 1;
                *signal = effect.player.signal(effect.semitones, 0.0);
            }
            channel.take_if(|effect| effect.player.is_finished());
        }
    }
}
