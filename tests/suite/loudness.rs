//! How loud the console is, heard through `--wav`.

use crate::support::Run;

const SONG: &str = "TUNE song\nA: v15 l1 c c\nB: v15 l1 e e\nC: v15 l1 g g\nEND TUNE\n";

/// In decibels below full scale.
fn peak(program: &str, settings: &str) -> f64 {
    let setup = Run::source(program).file("d/settings.toml", settings).frames(20);
    let wav = setup.args(["--wav", "a.wav", "--data-dir", "d"]).finish().ok().file("a.wav");
    let samples = hound::WavReader::new(&wav[..]).unwrap().into_samples::<i16>();
    let peak = samples.map(|sample| sample.unwrap().unsigned_abs()).max().unwrap();
    20.0 * (f64::from(peak) / 32768.0).log10()
}

#[test]
fn one_channel_is_loud_and_six_do_not_clip() {
    assert!((-7.0..-4.0).contains(&peak("SOUND 1, 142, 99, 15", "")));
    let all = peak(&format!("{SONG}MUSIC song : SOUND 7, 142, 99, 15"), "");
    assert!((-1.5..-0.5).contains(&all), "{all}");
}

#[test]
fn music_and_effects_have_a_volume_each() {
    let (music, effect) = (format!("{SONG}MUSIC song"), "SOUND 1, 142, 99, 15");
    assert_eq!(peak(&music, "music_volume = 0"), f64::NEG_INFINITY);
    assert_eq!(peak(&music, "effects_volume = 0"), peak(&music, ""));
    assert_eq!(peak(effect, "music_volume = 0"), peak(effect, ""));
    assert!((peak(effect, "") - peak(effect, "effects_volume = 50") - 12.0).abs() < 0.1);
}

#[test]
fn a_listing_has_the_real_chips_uneven_steps() {
    let step = |line: &str, volume: u8| {
        let level = |volume: u8| peak(&format!("{line}SOUND 1, 142, 99, {volume}"), "");
        (10.0 * (level(volume) - level(volume - 1))).round()
    };
    assert_eq!([step("", 15), step("", 8)], [30.0, 30.0]);
    assert_eq!([step("10 ", 15), step("10 ", 9), step("10 ", 8)], [15.0, 41.0, 14.0]);
}
