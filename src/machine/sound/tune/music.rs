//! The tune on the second chip. Its drums borrow voice C's channel for the moment of each hit.

use super::{Player, Tune, USUAL_SPEED};
use crate::machine::sound::chip::{Pan, Signal};

/// A drum gives the channel back when it has faded to this part of its volume.
const DRUM_FADED: f32 = 0.55;

#[derive(Clone)]
pub struct Music {
    /// 0 to 15.
    pub volume: u8,
    /// A percentage of the written tempo.
    pub speed: u32,
    /// Silent, and keeping its place.
    pub paused: bool,
    /// With its asset index.
    tune: Option<(usize, Tune)>,
    players: [Option<Player>; 4],
}

impl Default for Music {
    fn default() -> Self {
        Self {
            volume: 15,
            speed: USUAL_SPEED,
            paused: false,
            tune: None,
            players: Default::default(),
        }
    }
}

impl Music {
    /// Starts a tune, unless it is the one playing.
    pub fn play(&mut self, index: usize, tune: Tune) {
        self.paused = false;
        if self.playing().is_none_or(|(playing, _)| playing != index) {
            self.players = tune.players(true);
            self.tune = Some((index, tune));
        }
    }

    pub fn stop(&mut self) {
        (self.tune, self.players) = Default::default();
    }

    /// The quarter notes from the start of the tune, going back when it loops.
    pub fn position(&self) -> f64 {
        self.players.iter().flatten().next().map_or(0.0, Player::beats)
    }

    /// Goes on, unheard, to a position within the first pass.
    pub fn skip_to(&mut self, beats: f64) {
        /// At this speed no tempo takes a tick further than `NEAR` beats.
        const FAST: u32 = 64 * USUAL_SPEED;
        const NEAR: f64 = 4.0;
        let mut last = -1.0;
        while self.tune.is_some() && last < self.position() && self.position() < beats {
            last = self.position();
            let speed = if beats - last > NEAR { FAST } else { USUAL_SPEED };
            for player in self.players.iter_mut().flatten() {
                player.advance(speed);
            }
        }
    }

    pub fn playing(&self) -> Option<(usize, &Tune)> {
        self.tune.as_ref().map(|(index, tune)| (*index, tune))
    }

    pub(in crate::machine::sound) fn tick(&mut self) -> [Signal; 3] {
        if self.paused {
            return Default::default();
        }
        for player in self.players.iter_mut().flatten() {
            player.advance(self.speed);
        }
        if self.players.iter().flatten().all(Player::is_finished) {
            self.stop();
        }
        let [a, b, c, drums] = self.players.each_ref().map(Option::as_ref);
        let strength = |player: Option<&Player>| player.map_or(0.0, Player::strength);
        let drumming = strength(drums) > DRUM_FADED || strength(c) <= 0.0;
        // The first voice usually has the melody, so it goes in the middle.
        let third = if drumming { (drums, Pan::Centre) } else { (c, Pan::Right) };
        [(a, Pan::Centre), (b, Pan::Left), third].map(|(player, pan)| match player {
            Some(player) => Signal { pan, ..player.signal(0.0, f32::from(15 - self.volume)) },
            None => Signal::default(),
        })
    }
}
