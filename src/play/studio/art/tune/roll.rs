//! Where times and pitches are on the piano roll.

use std::ops::Range;

use crate::assets::edit::tune::{BAR, DRUMS, PITCHES};
use crate::play::studio::art::panel::MIDDLE;
use crate::play::studio::ui::{Point, Rect};

pub const DRUM_NAMES: [&str; 6] = ["kick", "snare", "tom", "hat", "open", "crash"];
pub const KEYS_WIDTH: i32 = 46;
const KEY_HEIGHT: i32 = 7;
const DRUM_HEIGHT: i32 = 9;
const KEYS_SHOWN: i32 = 36;

pub const VOICE_BAR: Rect = MIDDLE.split_top(22).0;
pub const RULER: Rect =
    Rect::new(MIDDLE.x + KEYS_WIDTH, VOICE_BAR.bottom(), MIDDLE.width - KEYS_WIDTH, 15);
pub const NOTES: Rect = Rect { y: RULER.bottom(), height: KEYS_SHOWN * KEY_HEIGHT, ..RULER };
pub const KIT: Rect =
    Rect { y: MIDDLE.bottom() - 6 * DRUM_HEIGHT, height: 6 * DRUM_HEIGHT, ..RULER };
/// The notes and the drums together.
pub const LANES: Rect = Rect { height: KIT.bottom() - NOTES.y, ..NOTES };

/// The pixels that a bar may take.
const BAR_WIDTHS: [i32; 7] = [20, 40, 80, 160, 320, 640, 1280];
const USUAL_ZOOM: usize = 3;

#[derive(Clone)]
pub struct Roll {
    /// The time at the left.
    start: u64,
    /// The pitch at the top.
    top: i32,
    zoom: usize,
}

impl Default for Roll {
    fn default() -> Self {
        Self { start: 0, top: 90, zoom: USUAL_ZOOM }
    }
}

impl Roll {
    /// From the start of a tune. A short one is made to fill the roll.
    pub fn opening(length: u64) -> Self {
        let fits =
            |&zoom: &usize| 3 * length * BAR_WIDTHS[zoom] as u64 <= 2 * BAR * NOTES.width as u64;
        Self {
            zoom: (USUAL_ZOOM..BAR_WIDTHS.len() - 1).rfind(fits).unwrap_or(USUAL_ZOOM),
            ..Self::default()
        }
    }

    pub fn width_of(&self, length: u64) -> i32 {
        (length * BAR_WIDTHS[self.zoom] as u64 / BAR).min(1 << 24) as i32
    }

    fn length_of(&self, width: i32) -> u64 {
        width.max(0) as u64 * BAR / BAR_WIDTHS[self.zoom] as u64
    }

    pub fn x_of(&self, time: u64) -> i32 {
        let offset = self.width_of(time.abs_diff(self.start));
        NOTES.x + if time < self.start { -offset } else { offset }
    }

    pub fn time_at(&self, x: i32) -> u64 {
        (self.start + self.length_of(x - NOTES.x)).saturating_sub(self.length_of(NOTES.x - x))
    }

    pub fn times(&self) -> Range<u64> {
        self.start..self.time_at(NOTES.right())
    }

    pub fn pitches(&self) -> Range<i32> {
        self.top + 1 - KEYS_SHOWN..self.top + 1
    }

    /// The area in which a voice's notes are.
    pub fn lane(voice: usize) -> Rect {
        if voice == DRUMS { KIT } else { NOTES }
    }

    /// All the way across.
    pub fn row(&self, voice: usize, pitch: i32) -> Rect {
        match voice {
            DRUMS => {
                Rect { y: KIT.bottom() - (pitch + 1) * DRUM_HEIGHT, height: DRUM_HEIGHT, ..KIT }
            }
            _ => Rect { y: NOTES.y + (self.top - pitch) * KEY_HEIGHT, height: KEY_HEIGHT, ..NOTES },
        }
    }

    pub fn span(&self, row: Rect, time: Range<u64>) -> Rect {
        let x = self.x_of(time.start);
        Rect { x, width: (self.x_of(time.end) - x).max(2), ..row }
    }

    /// The nearest that a voice has.
    pub fn pitch_at(&self, voice: usize, at: Point) -> i32 {
        let pitch = match voice {
            DRUMS => (KIT.bottom() - 1 - at.y).div_euclid(DRUM_HEIGHT),
            _ => self.top - (at.y - NOTES.y).div_euclid(KEY_HEIGHT),
        };
        nearest_pitch(voice, pitch)
    }

    pub fn scroll_pitch(&mut self, semitones: i32) {
        self.top = (self.top + semitones).clamp(PITCHES.start + KEYS_SHOWN - 1, PITCHES.end - 1);
    }

    pub fn centre_on(&mut self, pitch: i32) {
        self.scroll_pitch(pitch + KEYS_SHOWN / 2 - self.top);
    }

    /// By about a quarter of its width for each click, and no further than `end`.
    pub fn scroll_time(&mut self, clicks: i32, end: u64) {
        let step = self.length_of(BAR_WIDTHS[USUAL_ZOOM] / 2) as i64;
        self.start = self.start.saturating_add_signed(i64::from(clicks) * step).min(end);
    }

    pub fn zoom(&mut self, step: i32, centre: u64) {
        let offset = (self.x_of(centre) - NOTES.x).clamp(0, NOTES.width);
        self.zoom =
            self.zoom.saturating_add_signed(step.signum() as isize).min(BAR_WIDTHS.len() - 1);
        self.start = centre.saturating_sub(self.length_of(offset));
    }

    /// Turns the page, if a time is not on this one.
    pub fn show_time(&mut self, time: u64) {
        if !(self.start..self.time_at(NOTES.right() - 16)).contains(&time) {
            let half = self.length_of(BAR_WIDTHS[USUAL_ZOOM]);
            self.start = time - time % half;
        }
    }

    pub fn show_pitch(&mut self, pitch: i32) {
        let Range { start, end } = self.pitches();
        self.scroll_pitch(pitch - pitch.clamp(start + 2, end - 3));
    }
}

pub fn nearest_pitch(voice: usize, pitch: i32) -> i32 {
    let all = if voice == DRUMS { 0..DRUM_NAMES.len() as i32 } else { PITCHES };
    pitch.clamp(all.start, all.end - 1)
}

pub fn pitch_name(voice: usize, pitch: i32) -> String {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    match DRUM_NAMES.get(pitch as usize).filter(|_| voice == DRUMS) {
        Some(drum) => (*drum).into(),
        None => format!("{}{}", NAMES[pitch.rem_euclid(12) as usize], pitch.div_euclid(12) - 1),
    }
}
