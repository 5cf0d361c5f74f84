//! What the console keeps for a player: saves, drafts, settings and Evasion's level codes.
//!
//! Each reader is given every input. The first two get it as their fields, sealed.

use std::sync::LazyLock;

use super::Target;
use crate::cartridge::archive::Files;
use crate::cartridge::seal::Format;
use crate::cartridge::{MAIN, Origin, bundled, text};
use crate::fuzz::{Inputs, samples};
use crate::machine::saves::Saved;
use crate::play::saves::format;
use crate::play::settings::Settings;
use crate::play::studio::is_readable_draft;
use crate::play::studio::testing::Bench;
use crate::{Console, Input, Options, State};

pub const TARGET: Target = Target {
    samples: stored,
    generated: Vec::new,
    cases: 8000,
    try_it: |bytes| [saves, draft, settings, level_code].iter().for_each(|read| read(bytes)),
};

const SAVES: Format = Format { kind: "saves", version: 1 };
const DRAFT: Format = Format { kind: "draft", version: 1 };

fn stored() -> Inputs {
    let fields = |format: Format, name| format.unseal(&samples::fixture(name)).unwrap().to_vec();
    let texts = ["settings-1.toml", "settings-2.toml", "level-1.evasion"].map(samples::fixture);
    [&[fields(SAVES, "saves-1.dat"), fields(DRAFT, "draft-1.unsaved")][..], &texts].concat()
}

fn saves(fields: &[u8]) {
    if let Ok(saves) = format::decode(&SAVES.seal(fields)) {
        let again = format::encode(&saves);
        assert_eq!(format::encode(&format::decode(&again).unwrap()), again);
    }
}

fn draft(fields: &[u8]) {
    let draft = DRAFT.seal(fields);
    if is_readable_draft(&draft) {
        let folder = Files::from([(MAIN.into(), b"PRINT 1\nPRINT 3\n"[..].into())]);
        Bench::open(folder, Some(draft)).wait(1).press("enter ctrl+z");
    }
}

fn settings(bytes: &[u8]) {
    if let Ok(settings) = Settings::parse(&text::decode(bytes)) {
        assert!(Settings::parse(&settings.to_string()) == Ok(settings));
    }
}

static LEVEL_READER: LazyLock<Console> = LazyLock::new(|| {
    const READER: &str = r#"
        INCLUDE "art.bas" : INCLUDE "tiles.bas" : INCLUDE "level.bas" : INCLUDE "code.bas"
        DIM read AS Level, again AS Level
        FRAME
        IF decode$(FETCH$("code"), read) = "" THEN ASSERT decode$(encode$(read), again) = """#;
    let mut archive = bundled::archive("evasion").unwrap();
    archive.files.insert(archive.main.clone(), READER.as_bytes().into());
    let reader = Console::new(&archive.open(Origin::Memory).unwrap(), Options::default());
    let mut reader = reader.unwrap_or_else(|report| panic!("{report}"));
    reader.step(&Input::default());
    reader
});

/// This parser is in BASIC, so a run-time error is its way to panic.
fn level_code(code: &[u8]) {
    if !code.starts_with(b"E") {
        return;
    }
    // It is also tried in the code's own symbols, so that it gets past the first test.
    let symbol = |&byte: &u8| if byte.is_ascii_uppercase() { byte } else { b'0' + byte % 16 % 10 };
    for code in [code.to_vec(), code.iter().filter(|&&it| it != b' ').map(symbol).collect()] {
        let mut console = LEVEL_READER.clone();
        console.machine_mut().saves.set(b"code", Saved::Bytes(code.into())).ok().unwrap();
        while console.state() == State::Running {
            console.step(&Input::default());
        }
        assert!(console.error().is_none(), "{}", console.error().unwrap());
    }
}
