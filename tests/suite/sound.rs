//! The sound queues, music and effects, heard through `--wav`.

use std::f64::consts::TAU;
use std::ops::Range;

use rand::seq::IndexedRandom;

use crate::support::{Run, run, seeded};

const RATE: f64 = 44_100.0;

/// The left side of a recording.
#[derive(PartialEq)]
struct Recording(Vec<i16>);

impl Recording {
    /// Of a cartridge, or of a listing on line 10, that then waits.
    fn of(program: &str, seconds: f64) -> Self {
        let (wait, rate) = if program.starts_with("10 ") {
            ("20 FRAME:GOTO 20", 50.0)
        } else {
            ("DO : FRAME : LOOP", 60.0)
        };
        let setup = Run::source(format!("{program}\n{wait}")).args(["--wav", "out.wav"]);
        let wav = setup.frames((seconds * rate) as u64).finish().ok().file("out.wav");
        let reader = hound::WavReader::new(&wav[..]).unwrap();
        Self(reader.into_samples().step_by(2).map(Result::unwrap).collect())
    }

    fn of_music(tune: &str, seconds: f64) -> Self {
        Self::of(&format!("TUNE song\n{tune}\nEND TUNE\nMUSIC song"), seconds)
    }

    fn part(&self, seconds: Range<f64>) -> &[i16] {
        &self.0[(seconds.start * RATE) as usize..(seconds.end * RATE) as usize]
    }

    /// From the first sound to the last, in seconds.
    fn length(&self) -> f64 {
        let first = self.0.iter().position(|&sample| sample != 0).unwrap_or(0);
        (self.0.iter().rposition(|&sample| sample != 0).unwrap_or(0) - first) as f64 / RATE
    }

    fn hertz(&self, seconds: Range<f64>) -> f64 {
        let pairs = self.part(seconds).windows(2).enumerate();
        let rises: Vec<_> = pairs.filter(|(_, pair)| pair[0] < 0 && pair[1] >= 0).collect();
        (rises.len() - 1) as f64 * RATE / (rises[rises.len() - 1].0 - rises[0].0) as f64
    }

    fn loudness(&self, seconds: Range<f64>) -> f64 {
        let part = self.part(seconds);
        (part.iter().map(|&sample| f64::from(sample).powi(2)).sum::<f64>() / part.len() as f64)
            .sqrt()
    }

    /// How strong one frequency is.
    fn strength(&self, hertz: f64, seconds: Range<f64>) -> f64 {
        let part = self.part(seconds);
        let along = |wave: fn(f64) -> f64| -> f64 {
            let window = |at: f64| 1.0 - (TAU * at / part.len() as f64).cos();
            let samples =
                part.iter().enumerate().map(|(at, &sample)| (at as f64, f64::from(sample)));
            samples.map(|(at, sample)| sample * window(at) * wave(TAU * hertz * at / RATE)).sum()
        };
        2.0 * along(f64::sin).hypot(along(f64::cos)) / part.len() as f64
    }

    /// Asserts the pitch in the middle of each note, where they all last `each` seconds.
    #[track_caller]
    fn plays(&self, each: f64, pitches: &[f64]) {
        for (note, &pitch) in pitches.iter().enumerate() {
            near(self.hertz((note as f64 + 0.2) * each..(note as f64 + 0.8) * each), pitch);
        }
    }
}

#[track_caller]
fn near(actual: f64, expected: f64) {
    assert!((actual / expected - 1.0).abs() < 0.01, "{actual} is not within 1% of {expected}");
}

#[test]
fn period_142_is_a_second_of_440_hertz_in_both_dialects() {
    for program in ["SOUND 1,142,100,15", "10 SOUND 1,142,100,15"] {
        let recording = Recording::of(program, 1.5);
        near(recording.length(), 1.0);
        near(recording.hertz(0.1..0.9), 440.0);
    }
}

#[test]
fn tones_have_no_aliases_or_offset() {
    let high = Recording::of("SOUND 1, 7, 100, 15", 0.5);
    let pitch = 62_500.0 / 7.0;
    for alias in [RATE - 3.0 * pitch, 5.0 * pitch - RATE, 7.0 * pitch - RATE, 0.0] {
        assert!(high.strength(alias, 0.1..0.4) < high.strength(pitch, 0.1..0.4) / 300.0);
    }
    for silent in ["SOUND 1, 1, 100, 15", "SOUND 1, 0, 100, 15", "SOUND 1, 142, 100, 0"] {
        assert_eq!(Recording::of(silent, 0.2).length(), 0.0);
    }
}

#[test]
fn notes_in_a_queue_join_without_a_click() {
    let in_parts = Recording::of("FOR i = 1 TO 10 : SOUND 1, 142, 7 : NEXT", 1.0);
    assert!(in_parts == Recording::of("SOUND 1, 142, 70", 1.0));
}

#[test]
fn volume_envelopes_step_first_and_set_the_length() {
    let falling = Recording::of("ENV 1, 3, -2, 10 : SOUND 1, 142, -2, 15, 1", 1.0);
    near(falling.length(), 0.6);
    let steady = Recording::of("SOUND 1, 142, 0, 13", 2.5);
    near(steady.length(), 2.0);
    near(falling.loudness(0.01..0.09), steady.loudness(0.01..0.09));
    near(falling.loudness(0.31..0.39), steady.loudness(0.01..0.09) / 8.0);
}

#[test]
fn the_chips_own_envelope_decays_or_buzzes() {
    let decay = Recording::of("10 ENV 1,=9,2000:SOUND 1,142,100,0,1", 1.0);
    assert!(decay.loudness(0.0..0.1) > 4.0 * decay.loudness(0.2..0.3));
    near(decay.length(), 15.0 * 2000.0 * 16e-6);
    near(Recording::of("10 ENV 1,=8,30:SOUND 1,0,100,0,1", 1.0).hertz(0.1..0.9), 3906.25 / 30.0);
}

#[test]
fn tone_envelopes_step_and_repeat() {
    let steps = Recording::of("10 ENT -1,=100,20,1,25,20:SOUND 1,500,80,12,0,1", 1.0);
    steps.plays(0.2, &[625.0, 500.0, 625.0, 500.0]);
    Recording::of("ENT 1, 2, 25, 20 : SOUND 1, 75, 60, 12, 0, 1", 1.0)
        .plays(0.2, &[625.0, 500.0, 500.0]);
}

#[test]
fn channels_wait_for_one_another() {
    let program =
        "SOUND 1 + 16, 100 : PRINT #8, SQ(1); : SOUND 2 + 8 + 64, 100 : PRINT #8, SQ(1); SQ(2);
        RELEASE 2 : PRINT #8, SQ(1); SQ(2); : SOUND 6, 100 : PRINT #8, SQ(4)";
    assert_eq!(run(program).ok().stdout, " 19  19  67  132  132  19 \n");
    assert_eq!(run("FOR i = 1 TO 6 : SOUND 1, 100, 100 : NEXT").ok().stats.frames, 61);
}

#[test]
fn mml_gives_pitches_and_lengths() {
    let scale = Recording::of_music("t150 q8 a > c+ < b- o2 [a > a]2 a8^8 c", 4.0);
    scale.plays(0.4, &[440.0, 554.4, 466.2, 110.0, 220.0, 110.0, 220.0, 220.0, 130.8]);
    near(
        Recording::of_music("@cut = release 0\n@cut q8 c2. d12 e12 f12 [[g16]2]2", 3.0).length(),
        2.5,
    );
    let glide = Recording::of_music("a64 ~ > a1", 2.0);
    near(glide.hertz(1.0..1.06), 622.3);
}

#[test]
fn music_loops_after_its_introduction_with_voices_in_step() {
    Recording::of_music("t240 c\nLOOP\na > a", 2.0)
        .plays(0.25, &[261.6, 440.0, 880.0, 440.0, 880.0]);
    let duet = Recording::of_music("t997\nLOOP\nA: l3 a r r\nB: l1 q2 > e", 8.0);
    let bar = 33.0 * 240.0 / 997.0;
    for hertz in [440.0, 659.3] {
        assert!(duet.strength(hertz, bar..bar + 0.05) > 1000.0);
        assert!(duet.strength(hertz, bar - 0.1..bar) < 10.0);
    }
}

#[test]
fn effects_sound_together_and_never_cut_the_music() {
    let tunes = ["a", "> c", "> e", "> g"].iter().enumerate();
    let tunes: String = tunes.map(|(n, note)| format!("TUNE t{n}\n{note}1\nEND TUNE\n")).collect();
    let chord = Recording::of(&format!("{tunes}MUSIC t0 : SFX t1 : SFX t2 : SFX t3, 12"), 0.5);
    for hertz in [440.0, 523.3, 659.3, 1568.0] {
        assert!(chord.strength(hertz, 0.1..0.4) > 1000.0, "{hertz}");
    }
    let stopped = format!("{tunes}MUSIC t0 : SFX t1 : FRAME : STOPMUSIC : STOPSFX t1");
    assert!(Recording::of(&stopped, 0.5).length() < 0.02);
}

#[test]
fn music_ends_and_is_not_restarted_by_asking_again() {
    let program = "TUNE song\nc d\nEND TUNE\nMUSICSPEED 200\nDO : MUSIC song : FRAME : LOOP WHILE MUSICPLAYING";
    assert!((30..=33).contains(&run(program).ok().stats.frames));
}

#[test]
fn every_instrument_and_drum_sounds_and_dies_away() {
    let names = "plain lead flute pad pluck bell bass major minor zap rise noise boom".split(' ');
    let drums = "ksthoc".chars().map(|drum| format!("DRUMS: {drum}"));
    for tune in names.map(|name| format!("@{name} c")).chain(drums) {
        let recording = Recording::of_music(&tune, 2.0);
        assert!(recording.loudness(0.0..0.3) > 100.0 && recording.length() < 1.8, "{tune}");
    }
}

#[test]
fn mistakes_in_tunes_name_the_place_and_the_cause() {
    for (tune, place, message) in [
        ("c d h", ":2:5", "`h` is not a note"),
        ("c7", ":2:2", "`7` is not a length"),
        ("o8 >", ":2:4", "no octave 9"),
        ("v16", ":2:2", "from 0 to 15"),
        ("c [d\ne", ":2:3", "never closed"),
        ("c []9", ":2:4", "no notes"),
        ("[[[[c]255]255]255]255", ":2:10", "too long"),
        ("@piano c", ":2:1", "@pluck"),
        ("@x = decay", ":2:11", "is missing"),
        ("D: c", ":2:1", "A, B, C and DRUMS"),
        ("DRUMS: k e", ":2:10", "not a drum"),
        ("t100 c t1200", ":2:9", "20 to 999"),
        ("LOOP\nA: c1\nB: c2.", ":4:4", "voice B has 3 beats in a loop of 4"),
        ("c\nLOOP", ":3:1", "nothing comes after LOOP"),
    ] {
        run(&format!("TUNE song\n{tune}\nEND TUNE\nMUSIC song")).fails(1, place).fails(1, message);
    }
}

#[test]
fn jumbled_tunes_are_refused_or_play_alike_every_time() {
    let pieces = [
        "c",
        "b+++128",
        "r",
        "k",
        "l128",
        "l1...",
        "o0",
        "o8",
        "t999",
        "[",
        "]255",
        "[c]",
        "[[r128]255]",
        "^1",
        "&",
        "~",
        "q1",
        "v15",
        "@zap ",
        "@boom ",
        "\nLOOP\n",
        "\nB:",
        "\nC:",
        "\nDRUMS:",
        "é",
        "\n@x = slide 2000 vibrato 2400 50 arpeggio 48 -48 hiss 1\n@x ",
    ];
    let mut random = seeded(16);
    let mut played = 0;
    for _ in 0..40 {
        let tune: String = (0..5).map(|_| *pieces.choose(&mut random).unwrap()).collect();
        let program = format!(
            "TUNE song\nc128{tune}\nEND TUNE\nMUSICSPEED 400 : MUSIC song : SFX song, 1E300 : SFX song, -1E300"
        );
        match run(&program).status {
            0 => {
                assert!(Recording::of(&program, 0.3) == Recording::of(&program, 0.3));
                played += 1;
            }
            status => assert_eq!(status, 1),
        }
    }
    assert!(played > 4);
}

#[test]
fn extreme_notes_and_envelopes_play() {
    let program = "10 ENV 1,=8,0,127,-128,1:ENV 2,=14,-1,0,127,0:ENT -1,239,-128,1,0,127,1:\
        FOR i=1 TO 40:SOUND 135,RND*4095,-32768,15,RND*2,RND,RND*31:FRAME:NEXT";
    assert!(Recording::of(program, 1.0).loudness(0.0..1.0) > 100.0);
    run("ENV 1, 1, 1").fails(1, "Syntax error");
    run("SOUND 1, 9223372036854775807").fails(1, "0 to 4095");
}
