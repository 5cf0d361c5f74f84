//! Reads an instrument's settings, and knows the built-in ones.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use crate::assets::notation::{Excerpt, NotationError};
use crate::machine::sound::tune::{Instrument, Wave};

/// The instruments that every tune has, in the notation that tunes use for their own.
pub const BUILT_IN: [(&str, &str); 13] = [
    ("plain", ""),
    ("lead", "decay 25 sustain 13 release 10 vibrato 20"),
    ("flute", "attack 5 release 14 vibrato 14 5"),
    ("pad", "attack 20 decay 40 sustain 13 release 50 vibrato 8 4"),
    ("pluck", "decay 45 sustain 0 release 20"),
    ("bell", "decay 160 sustain 0 release 120"),
    ("bass", "decay 18 sustain 12 release 4"),
    ("major", "decay 40 sustain 11 release 10 arpeggio 0 4 7"),
    ("minor", "decay 40 sustain 11 release 10 arpeggio 0 3 7"),
    ("zap", "decay 40 sustain 0 slide -140"),
    ("rise", "decay 60 sustain 0 slide 90"),
    ("noise", "noise"),
    ("boom", "noise decay 110 sustain 0 release 110 slide -30"),
];

pub const DRUM_LETTERS: [char; 6] = ['k', 's', 't', 'h', 'o', 'c'];

/// The pitch and instrument of each.
const DRUMS: [(f32, &str); 6] = [
    (55.0, "decay 28 sustain 0 release 200 slide -330"),
    (57.0, "decay 24 sustain 0 release 200 slide -110 hiss 5"),
    (55.0, "decay 36 sustain 0 release 200 slide -60"),
    (84.0, "noise decay 6 sustain 0 release 200"),
    (84.0, "noise decay 26 sustain 0 release 200"),
    (76.0, "noise decay 90 sustain 0 release 200"),
];

/// Instruments by name, in lower case.
pub type Band = HashMap<String, Arc<Instrument>>;

pub fn plain() -> Arc<Instrument> {
    Arc::new(Instrument::PLAIN)
}

/// The instrument that `@name` names: one of the tune's own, or else a built-in one.
pub fn find(name: Excerpt, band: &Band) -> Result<Arc<Instrument>, NotationError> {
    static USUAL: LazyLock<Band> =
        LazyLock::new(|| BUILT_IN.map(|(name, text)| (name.into(), built_in(text))).into());
    let key = name.text[1..].to_ascii_lowercase();
    band.get(&key).or_else(|| USUAL.get(&key)).cloned().ok_or_else(|| {
        let names = BUILT_IN.map(|(name, _)| name).join(", @");
        let help = format!("define it above, as in `@name = decay 30 sustain 8`, or use @{names}");
        name.error(format!("there is no instrument called {}", name.quoted()), help)
    })
}

/// The pitch and instrument of the drum at this place in the kit.
pub fn drum(index: usize) -> (f32, Arc<Instrument>) {
    static KIT: LazyLock<[Arc<Instrument>; 6]> =
        LazyLock::new(|| DRUMS.map(|(_, text)| built_in(text)));
    (DRUMS[index].0, KIT[index].clone())
}

fn built_in(text: &str) -> Arc<Instrument> {
    let instrument = parse(Excerpt { text, start: 0 }, &Band::new());
    Arc::new(instrument.expect("the built-in instruments are well written"))
}

/// Reads settings such as `@lead decay 30 vibrato 40 7`.
pub fn parse(settings: Excerpt, band: &Band) -> Result<Instrument, NotationError> {
    let mut words = settings.words().peekable();
    let mut instrument = match words.next_if(|word| word.text.starts_with('@')) {
        Some(model) => Instrument::clone(&*find(model, band)?),
        None => Instrument::PLAIN,
    };
    while let Some(setting) = words.next() {
        let is_value = |word: &Excerpt| !word.text.starts_with(char::is_alphabetic);
        let values: Vec<_> = std::iter::from_fn(|| words.next_if(is_value)).collect();
        let taken = set(&mut instrument, setting, &values)?;
        if let Some(extra) = values.get(taken) {
            let message = format!("{} has too many values", setting.quoted());
            return Err(extra.error(message, format!("it takes at most {taken}")));
        }
    }
    Ok(instrument)
}

/// Returns how many values the setting can take.
fn set(
    instrument: &mut Instrument,
    setting: Excerpt,
    values: &[Excerpt],
) -> Result<usize, NotationError> {
    let first = values.first().copied().unwrap_or(setting.end());
    let number = |what, range| first.number(what, range).map(|value| value as f32);
    let seconds = || number("the time in hundredths of a second", 0..=1000).map(|t| t / 100.0);
    match setting.text.to_ascii_lowercase().as_str() {
        "attack" => instrument.attack = seconds()?,
        "decay" => instrument.decay = seconds()?,
        "release" => instrument.release = seconds()?,
        "sustain" => instrument.sustain = number("the level", 0..=15)? / 15.0,
        "slide" => instrument.slide = number("the slide in semitones a second", -2000..=2000)?,
        "hiss" => instrument.wave = Wave::Tone { hiss: number("the noise period", 0..=31)? as u8 },
        "noise" => {
            instrument.wave = Wave::Noise;
            return Ok(0);
        }
        "vibrato" => {
            instrument.vibrato_depth = number("the depth in cents", 0..=2400)? / 100.0;
            if let Some(rate) = values.get(1) {
                instrument.vibrato_hertz = rate.number("the rate in Hz", 1..=50)? as f32;
            }
            return Ok(2);
        }
        "arpeggio" => {
            let steps = std::iter::once(&first).chain(values.iter().take(16).skip(1));
            let steps =
                steps.map(|step| Ok(step.number("the step in semitones", -48..=48)? as f32));
            instrument.arpeggio = steps.collect::<Result<_, NotationError>>()?;
            return Ok(16);
        }
        _ => {
            let help = "the settings are attack, decay, sustain, release, vibrato, arpeggio, \
                            slide, hiss and noise";
            return Err(setting.error(format!("{} is not a setting", setting.quoted()), help));
        }
    }
    Ok(1)
}
