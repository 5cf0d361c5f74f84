use std::collections::BTreeSet;

use super::*;
use crate::assets::edit::BlockError;
use crate::assets::edit::splice::Draft;
use crate::dialect::Dialect;
use crate::machine::random::Random;
use crate::machine::sound::tune::{Join, Step, Track};

const BEAT: u64 = BAR / 4;

fn edited(
    body: &str,
    change: impl FnOnce(&mut Composer) -> Result<(), BlockError>,
) -> Result<String, BlockError> {
    let mut composer = Composer::new(Excerpt { text: body, start: 0 })?;
    change(&mut composer)?;
    let mut draft = Draft::new(body, 0);
    draft.apply(composer.finish()?);
    Ok(draft.text().into())
}

/// Puts a note that sounds like its neighbours.
fn put(body: &str, voice: usize, start: u64, length: u64, pitch: i32) -> String {
    let tone = Tone { pitch, ..Score::read(body).parts[voice].tone_near(start) };
    edited(body, |it| it.put(voice, start, length, &tone)).unwrap()
}

fn transposed(body: &str, items: &[usize], semitones: i32) -> String {
    let items = items.iter().copied().collect();
    edited(body, |it| it.restyle(0, &items, |tone| tone.pitch += semitones)).unwrap()
}

#[test]
fn a_change_of_pitch_rewrites_one_note_and_mends_the_octave() {
    assert_eq!(transposed("c  d2^8 e ' tied\n", &[1], 1), "c  d+2^8 e ' tied\n");
    assert_eq!(transposed("c d e\n", &[1], 12), "c > d < e\n");
    assert_eq!(transposed("c > d < e\n", &[1], -12), "c d e\n");
    assert_eq!(transposed("o5 c [d > e <]4 f\n", &[0, 1, 2, 3], 12), "o6 c [d > e <]4 f\n");
    assert_eq!(transposed("o1 c <\n", &[0], -12), "o0 c\n");
    assert_eq!(transposed("B- C\n", &[1], 1), "B- D-\n");
    assert_eq!(transposed("c@lead>d\n", &[1], -12), "c@lead d\n");
}

#[test]
fn a_note_trades_time_with_rests() {
    assert_eq!(put("l8 r1\n", 0, BEAT, BEAT / 2, 64), "l8 r4 e r r2\n");
    assert_eq!(put("c r d\n", 0, 0, 2 * BEAT, 60), "c2 d\n");
    assert_eq!(put("c2^8 d\n", 0, 0, 2 * BEAT, 60), "c2 r8 d\n");
    assert_eq!(put("c\n", 0, 2 * BEAT, BEAT / 3, 62), "c r d12\n");
    assert_eq!(put("[c r]4 e\n", 0, 3 * BEAT, BAR, 62), "[c d]4 e\n");
}

#[test]
fn erasing_leaves_a_rest_and_no_loose_slur() {
    let erase = |it: &mut Composer| {
        it.erase(0, &BTreeSet::from([1]));
        Ok(())
    };
    assert_eq!(edited("c&d+2^8~e\n", erase).unwrap(), "c r2^8 e\n");
}

#[test]
fn a_loop_still_fits_when_it_grows() {
    let body = "  LOOP\n  A: c1 | d1\n  DRUMS: k2 s2 ' a bar\n";
    let grown = "  LOOP\n  A: c1 | d1\n  A: e r2.\n  DRUMS: k2 s2 ' a bar\n";
    assert_eq!(put(body, 0, 2 * BAR, BEAT, 64), grown);
    assert_eq!(put(body, 1, BAR, BAR, 60), format!("{body}  B: r1 | c1\n"));
    assert_eq!(put("c\nLOOP\nd\n", 1, 0, BEAT, 64), "c\nB: e\nLOOP\nA: d\n");
}

#[test]
fn the_form_can_change() {
    assert_eq!(edited("[c > d]2 e\n", |it| it.unroll(0, 0)).unwrap(), "c > d o4 c > d e\n");
    assert_eq!(edited("A: c1 | d1\nA: [e1]2\n", |it| it.end_at(BAR / 2)).unwrap(), "A: c2\n");
    assert_eq!(edited("[c d]4\n", |it| it.end_at(BAR)), Err(BlockError::InRepeat));
    assert_eq!(
        edited("t90\nA: c1\nB: e2\n", Composer::toggle_loop).unwrap(),
        "t90\nLOOP\nA: c1\nB: e2 r2\n"
    );
}

#[test]
fn a_knob_changes_one_setting() {
    let turn = |body, name, knob, value| {
        let turn = |it: &mut Composer| {
            it.turn(name, knob, value);
            Ok(())
        };
        edited(body, turn).unwrap()
    };
    let own = "@Own = vibrato 30 4  noise ' mine\n@own c\n";
    assert_eq!(turn(own, "own", Knob::Vibrato, 9), "@Own = vibrato 9 4  noise ' mine\n@own c\n");
    assert_eq!(turn(own, "own", Knob::Hiss, 3), "@Own = vibrato 30 4  hiss 3 ' mine\n@own c\n");
    assert_eq!(turn("@lead c\n", "lead", Knob::Decay, 5), "@lead = @lead decay 5\n@lead c\n");
}

#[test]
fn every_random_effect_is_a_sound_tune() {
    for effect in Effect::ALL {
        let bodies: BTreeSet<_> = (0..40).map(|seed| effect.lines(seed).join("\n")).collect();
        assert!(bodies.len() > 30);
        for body in bodies {
            assert!(Score::read(&body).tune.is_ok(), "{body}");
            assert_eq!(Effect::of(&body), Some(effect));
        }
    }
}

/// The start, length and pitch of each note, as the console's player goes through a track once.
fn heard(track: &Track) -> Vec<(u64, u64, i32, u8)> {
    let (mut notes, mut time, mut next, mut passes) = (Vec::new(), 0, 0, [0; 8]);
    while let Some(step) = track.steps.get(next) {
        next += 1;
        match *step {
            Step::Note(ref note) => {
                notes.push((time, note.pulses, note.pitch as i32, note.volume));
                time += note.pulses;
            }
            Step::Rest { pulses } => time += pulses,
            Step::Repeat { start, times, depth } => {
                passes[depth] = (passes[depth] + 1) % times;
                next = if passes[depth] > 0 { start } else { next };
            }
        }
    }
    notes
}

const HAND_WRITTEN: [&str; 4] = [
    "  ' An air\n  t132\n  A: @bell o5 c2^8 r8 d4 ' intro\n  LOOP\n  @lead l8 e4 g&e d4 c~d | [e g [a >c<]2 ]2 e2\n  \
     B: @bass o2 l8 [c > c <]4 | [< a > a]4 | r1\n  DRUMS: l8 k h v9 s h\n",
    "@own=decay 9\n@own v3q2L12C#DE-r4^6f..>>g<a\nB: r1 [[c16]3 r16]2 ' deep\n",
    "LOOP\nA: c1 | d1\nC: e2 f2 | [g ' open\nB: c\nC: a]2\n",
    "t200 o3 c32~>>g4\n",
];

#[test]
fn an_edit_changes_no_other_note() {
    let mut random = Random::new(Dialect::Cartridge, 17);
    let mut below = |count: u64| random.up_to(count - 1);
    let mut done = 0;
    for first in HAND_WRITTEN.iter().cycle().take(24) {
        let mut body = first.to_string();
        for _ in 0..25 {
            let old = Score::read(&body);
            let (voice, step) = (below(4) as usize, [BAR / 16, BAR / 12][below(5) as usize / 4]);
            let (time, length) = (below(old.length / step + 3) * step, (1 + below(6)) * step);
            let pitch = if voice == DRUMS { below(6) } else { 36 + below(48) } as i32;
            let near = old.parts[voice].tone_near(time);
            let tone = Tone { pitch, volume: [near.volume, 5][below(2) as usize], ..near };
            let items: BTreeSet<_> =
                old.parts[voice].note_at(time).map(|note| note.item).into_iter().collect();
            let kind = below(8);
            let new_body = edited(&body, |it| match kind {
                0 => {
                    it.erase(voice, &items);
                    Ok(())
                }
                1 => it.restyle(voice, &items, |old| old.clone_from(&tone)),
                2 => it.unroll(voice, time),
                3 => it.toggle_loop(),
                _ => it.put(voice, time, length, &tone),
            });
            let new_body = match new_body {
                Err(BlockError::NoRepeat) => continue,
                other => other
                    .unwrap_or_else(|refusal| panic!("{refusal}: {kind} {voice} {time}\n{body}")),
            };
            let (new, story) =
                (Score::read(&new_body), format!("{kind} {voice} {time}\n{body}\n{new_body}"));

            let is_put = kind > 3;
            let covered = |note: &Note| {
                let Some(played) = old.parts[voice].played_at(time) else { return false };
                let passes =
                    old.parts[voice].played.iter().filter(|other| other.item == played.item);
                let mut starts = passes.map(|other| other.start + (time - played.start));
                starts.any(|start| note.end() > start && note.start < start + length)
            };
            for (index, part) in old.parts.iter().enumerate() {
                let is_touched = |note: &Note| match kind {
                    _ if index != voice => false,
                    0 | 1 => items.contains(&note.item),
                    _ => is_put && covered(note),
                };
                let facts = |note: Note| (note.start, note.length, note.tone.clone());
                for note in part.notes().filter(|note| !is_touched(note)) {
                    assert_eq!(
                        new.parts[index].note_at(note.start).map(facts),
                        Some(facts(note)),
                        "{story}"
                    );
                }
                let is_new =
                    |note: &Note| note.start < old.length && part.note_at(note.start).is_none();
                let added: BTreeSet<_> =
                    new.parts[index].notes().filter(is_new).map(|it| it.item).collect();
                assert!(added.len() <= usize::from(is_put && index == voice), "{story}");
            }
            if is_put {
                let note = new.parts[voice].note_at(time).expect(&story);
                assert_eq!((note.start, note.tone), (time, &tone), "{story}");
            }
            let comments = |text: &str| {
                text.lines()
                    .filter_map(|it| Some(it.split_once('\'')?.1.to_owned()))
                    .collect::<Vec<_>>()
            };
            assert_eq!(comments(&new_body), comments(&body));
            if kind != 2 {
                assert!(new_body.matches('[').count() >= body.matches('[').count(), "{story}");
            }
            // The roll shows what the console plays.
            for (part, track) in new.parts[..DRUMS].iter().zip(&new.tune.as_ref().unwrap().tracks) {
                let heard = track.as_deref().map(heard).unwrap_or_default();
                let shown =
                    part.notes().map(|it| (it.start, it.length, it.tone.pitch, it.tone.volume));
                assert_eq!(shown.take(heard.len()).collect::<Vec<_>>(), heard, "{story}");
            }
            (body, done) = (new_body, done + 1);
        }
    }
    assert!(done > 400);
}

#[test]
fn a_phrase_survives_the_clipboard() {
    let score = Score::read("@own = decay 9\nr @own o5 c8&d8 r v3 > e2^8\n");
    let text = Phrase::of(&score, 0, BEAT..2 * BAR).text().unwrap();
    let facts = |phrase: Phrase| {
        phrase
            .notes
            .into_iter()
            .map(|it| (it.start, it.length, it.tone, it.join))
            .collect::<Vec<_>>()
    };
    let copied = facts(Phrase::parse(&text).unwrap());
    assert_eq!(copied, facts(Phrase::of(&score, 0, BEAT..2 * BAR)));
    assert_eq!(copied[1].3, Join::Slurred);
    assert!(Phrase::parse("PRINT \"a face\"").is_none());
}
