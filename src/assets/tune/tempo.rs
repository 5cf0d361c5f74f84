//! Gathers the `t` commands of a tune's voices into one tempo for each moment.

use crate::assets::notation::{Excerpt, NotationError};
use crate::machine::sound::tune::{Tempo, Timeline};

pub const USUAL_TEMPO: u32 = 120;
/// With its repeats written out. A change on every beat of an hour's music is 7,200.
const MOST_CHANGES: usize = 10_000;

/// The tempos that one voice sets, in order.
#[derive(Default)]
pub struct Changes {
    list: Vec<Tempo>,
    /// The length of the introduction, once the loop has begun.
    origin: u64,
}

impl Changes {
    /// `pulse` counts from the start of the loop, if that has begun.
    pub fn add(&mut self, pulse: u64, beats_a_minute: u32) {
        let pulse = self.origin + pulse;
        self.list.pop_if(|last| last.pulse == pulse);
        self.list.push(Tempo { pulse, beats_a_minute });
    }

    pub fn begin_loop(&mut self, introduction: u64) {
        self.origin = introduction;
    }

    /// Writes out the further passes of a part. Each starts at the tempo that the first did.
    pub fn repeat(&mut self, part: std::ops::Range<u64>, times: u64) -> Result<(), TooMany> {
        if times == 1 {
            return Ok(());
        }
        let (start, end) = (self.origin + part.start, self.origin + part.end);
        let (before, after) = self.list.split_at(self.list.partition_point(|it| it.pulse <= start));
        let Some(opening) = before.last().or(after.first()).map(|it| it.beats_a_minute) else {
            return Ok(());
        };
        if after.iter().all(|it| it.beats_a_minute == opening) {
            return Ok(());
        }
        let opening = Tempo { pulse: start, beats_a_minute: opening };
        let pass: Vec<_> = [opening].into_iter().chain(after.iter().copied()).collect();
        if self.list.len() as u64 + pass.len() as u64 * (times - 1) > MOST_CHANGES as u64 {
            return Err(TooMany);
        }
        for shift in (1..times).map(|passes| passes * (end - start)) {
            for tempo in &pass {
                self.add(tempo.pulse + shift - self.origin, tempo.beats_a_minute);
            }
        }
        Ok(())
    }
}

pub struct TooMany;

impl TooMany {
    pub fn at(self, place: Excerpt) -> NotationError {
        let help = "with its repeats written out, a voice may change it 10,000 times";
        place.error("the tempo changes too often", help)
    }
}

/// Where voices set a tempo at the same moment, the later voice wins.
pub fn timeline(voices: [&Changes; 4], loop_length: Option<u64>) -> Timeline {
    let mut tempos: Vec<Tempo> = voices.iter().flat_map(|it| &it.list).copied().collect();
    tempos.sort_by_key(|tempo| tempo.pulse);
    // The first also holds before it is reached, so a tune with one tempo may give it anywhere.
    let first = tempos.first().map_or(USUAL_TEMPO, |first| first.beats_a_minute);
    tempos.insert(0, Tempo { pulse: 0, beats_a_minute: first });
    tempos.dedup_by_key(|tempo| tempo.beats_a_minute);
    let origin = voices[0].origin;
    Timeline { tempos, looped: loop_length.map(|length| origin..origin + length) }
}
