//! One test for each parser. The samples are the project's own files.

use std::fs;
use std::path::Path;

use rand::RngExt;

use super::mangle::{corrupted, mangled};
use super::{Rng, extremes, fuzz, machine_code};
use crate::Console;
use crate::Input;
use crate::Options;
use crate::State;
use crate::basic::asset::AssetKind;
use crate::cartridge::archive::Archive;
use crate::cartridge::seal::Format;
use crate::cartridge::{Origin, bundled, text};
use crate::console;
use crate::dialect::Dialect;
use crate::machine::saves::Saved;
use crate::play::saves::format;
use crate::play::script::Script;
use crate::play::settings::Settings;
use crate::share::{cassette, link};

/// Every file with this ending in these folders of the repository, or below them.
fn samples(folders: &[&str], ending: &str) -> Vec<Vec<u8>> {
    let mut unread: Vec<_> =
        folders.iter().map(|it| Path::new(env!("CARGO_MANIFEST_DIR")).join(it)).collect();
    let mut found = Vec::new();
    while let Some(path) = unread.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            unread.extend(entries.map(|entry| entry.unwrap().path()));
            unread.sort();
        } else if path.to_string_lossy().ends_with(ending) {
            found.push(fs::read(path).unwrap());
        }
    }
    assert!(!found.is_empty(), "no {ending} in {folders:?}");
    found
}

/// The parts of the manual and the games that run from one line to another, both included.
fn excerpts(opening: &str, closing: &str) -> Vec<String> {
    let files = [samples(&["docs"], ".md"), samples(&["roms"], ".bas")].concat();
    let within = |file: &Vec<u8>| -> Vec<String> {
        let text = text::decode(file);
        let pieces = text.split_inclusive(closing).filter(|piece| piece.ends_with(closing));
        pieces.filter_map(|piece| Some(piece[piece.rfind(opening)?..].into())).collect()
    };
    files.iter().flat_map(within).collect()
}

fn blocks(kind: AssetKind) -> Vec<String> {
    excerpts(&format!("\n{} ", kind.keyword()), &format!("END {}\n", kind.keyword()))
}

fn examples() -> impl Iterator<Item = String> {
    excerpts("```basic\n", "\n```\n")
        .into_iter()
        .map(|it| it.replace("```basic", "").replace("```", ""))
}

/// Checks and runs a program. Whatever it says must be fit for a terminal.
fn play(archive: &Archive, frames: u32) {
    let is_harmless = |text: &str| !text.contains(|c: char| c.is_control() && c != '\n');
    let Ok(cartridge) = archive.open(Origin::Memory) else { return };
    let mut reports = vec![console::check(&cartridge)];
    if let Ok(mut console) = Console::new(&cartridge, Options::default()) {
        while console.state() == State::Running && console.frames() < frames.into() {
            assert!(is_harmless(&console.step(&Input::default()).printed));
        }
        console.machine().live_picture();
        reports.extend(console.error());
    }
    for report in reports.iter().map(ToString::to_string) {
        assert!(
            report.len() < 16_000 && is_harmless(&report) && !report.contains("console itself"),
            "{report}"
        );
    }
}

fn play_file(bytes: &[u8], frames: u32) {
    play(&Archive::of_one_file("main.bas", bytes), frames);
}

#[test]
fn cartridges() {
    let mut all = samples(&["tests/language", "benches/programs", "roms/lib"], ".bas");
    all.extend(examples().map(String::into_bytes));
    fuzz("cartridge", 1500, |rng| mangled(&all, rng), |bytes| play_file(bytes, 1));
}

#[test]
fn listings() {
    let mut all = samples(&["tests/conformance"], ".bas");
    all.retain(|bytes| bytes.is_ascii());
    fuzz("listing", 1500, |rng| mangled(&all, rng), |bytes| play_file(bytes, 20));
}

#[test]
fn tokenised_files() {
    let all = samples(&["tests/conformance/tokenised"], ".bas");
    let make = |rng: &mut Rng| {
        let mut bytes = corrupted(&all, rng);
        if let Some((header, [low, high, ..])) = bytes.split_at_mut_checked(67) {
            [*low, *high] = header.iter().map(|&byte| u16::from(byte)).sum::<u16>().to_le_bytes();
        }
        bytes
    };
    fuzz("tokenised", 1000, make, |bytes| play_file(bytes, 10));
}

#[test]
fn binary_files() {
    fuzz("binary", 300, machine_code::binary, |bytes| play_file(bytes, 60));
}

#[test]
fn machine_code_under_basic() {
    fuzz("call", 300, machine_code::listing, |bytes| play_file(bytes, 60));
}

#[test]
fn disc_images() {
    let all = samples(&["tests/fixtures"], ".dsk");
    fuzz("disc", 500, |rng| corrupted(&all, rng), |bytes| play_file(bytes, 10));
}

#[test]
fn tapes() {
    let all = samples(&["tests/fixtures"], ".cdt");
    fuzz("tape", 500, |rng| corrupted(&all, rng), |bytes| play_file(bytes, 10));
}

/// A zip's directory is at its end, so that is where half of the damage goes.
#[test]
fn zips() {
    let all = samples(&["tests/fixtures"], ".zip");
    let reversed = |bytes: &Vec<u8>| bytes.iter().rev().copied().collect();
    let backwards: Vec<Vec<u8>> = all.iter().map(reversed).collect();
    let make = |rng: &mut Rng| match rng.random() {
        true => corrupted(&all, rng),
        false => reversed(&corrupted(&backwards, rng)),
    };
    fuzz("zip", 500, make, |bytes| play_file(bytes, 5));
}

#[test]
fn playlists() {
    let all = [b"#EXTM3U\n#COMMAND:RUN\"DISC\na.dsk|One\nb.zip\n".to_vec()];
    let [disc, zip] = ["standard.dsk", ".zip"].map(|it| samples(&["tests/fixtures"], it).remove(0));
    let try_it = |bytes: &[u8]| {
        let mut archive = Archive::of_one_file("game.m3u", bytes);
        archive.files.extend([("a.dsk".into(), disc[..].into()), ("b.zip".into(), zip[..].into())]);
        play(&archive, 1);
    };
    fuzz("playlist", 200, |rng| mangled(&all, rng), try_it);
}

#[test]
fn headerless_programs() {
    let all = samples(&["tests/conformance/tokenised"], ".bas");
    let all: Vec<_> = all.iter().map(|bytes| bytes[128..].to_vec()).collect();
    fuzz("headerless", 500, |rng| corrupted(&all, rng), |bytes| play_file(bytes, 10));
}

#[test]
fn tunes() {
    let all: Vec<_> = blocks(AssetKind::Tune).into_iter().map(String::into_bytes).collect();
    let played = |bytes: &[u8]| [b"MUSIC 1 : SFX 1 : DO : FRAME : LOOP", bytes].concat();
    fuzz("tune", 500, |rng| mangled(&all, rng), |bytes| play_file(&played(bytes), 30));
}

#[test]
fn sprites_and_maps() {
    let sprites =
        blocks(AssetKind::Sprite).into_iter().map(|it| it + "SPRITE 1, -1, 3, 1, 1, 1, 2");
    let with_options = [
        "SPRITE s FROM \"a.png\" SIZE 8x8 AT 0,16 FRAMES 2 CLEAR 5\nSPRITE s, 0, 0, 1",
        "SPRITE s FROM \"a.png\" SIZE 9x7 MARGIN 1 GAP 1,2 FRAMES 9 DISTINCT COLOURS #000080=. #FFFFFF=D",
        "SPRITE s SIZE 2x2 FRAMES 2\nMAP m\na0 = s 1 FLIP 2 TURNS 1\n#b = NONE\na0..#b\nEND MAP\n\
         MAP n SIZE 9x2\nLEGEND m\nzz = s\na0zz\nEND MAP\nSETTILE n, 1, 1, \"a0\" : MAP n, 0, 0",
    ];
    let maps = examples().filter(|it| it.contains("END MAP"));
    let all = sprites.chain(maps).chain(with_options.repeat(20).into_iter().map(String::from));
    let all: Vec<_> = all.map(String::into_bytes).collect();
    let picture = samples(&["tests/fixtures"], ".png").remove(0);
    let try_it = |bytes: &[u8]| {
        let mut archive = Archive::of_one_file("main.bas", bytes);
        archive.files.insert("a.png".into(), picture[..].into());
        play(&archive, 1);
    };
    fuzz("art", 1000, |rng| mangled(&all, rng), try_it);
}

/// Checksums would turn nearly every case away, so the damage is done inside them too.
#[test]
fn packed_pictures() {
    const INSIDE: Format = Format { kind: "cartridge", version: 1 };
    let fixture = cassette::read(&samples(&["tests/fixtures"], "cassette-1.png")[0]).unwrap();
    let picture = [cassette::write(&image::RgbImage::new(16, 16), &fixture).unwrap()];
    let fields =
        [miniz_oxide::inflate::decompress_to_vec(INSIDE.unseal(&fixture.to_bytes()).unwrap())
            .unwrap()];
    let make = |rng: &mut Rng| match rng.random() {
        true => corrupted(&picture, rng),
        false => INSIDE.seal(&miniz_oxide::deflate::compress_to_vec(&corrupted(&fields, rng), 1)),
    };
    let try_it = |bytes: &[u8]| {
        if let Some(archive) =
            cassette::read(bytes).ok().or_else(|| Archive::from_bytes(bytes).ok())
        {
            assert!(
                archive
                    .files
                    .keys()
                    .all(|path| !path.starts_with('/') && path.split('/').all(|it| it != ".."))
            );
            play(&archive, 1);
        }
    };
    fuzz("cassette", 1000, make, try_it);
}

#[test]
fn input_scripts() {
    let all =
        [samples(&["tests/conformance"], ".keys"), samples(&["tests/fixtures", "roms"], ".txt")]
            .concat();
    let try_it = |bytes: &[u8]| {
        if let Err(message) = Script::parse("script", &text::decode(bytes)) {
            assert!(message.starts_with("script:"), "{message}");
        }
    };
    fuzz("script", 2000, |rng| mangled(&all, rng), try_it);
}

#[test]
fn links() {
    let archive = Archive::of_one_file("main.bas", b"PRINT 1");
    let all = [link::fragment(&archive).unwrap().into_bytes()];
    assert_eq!(link::read(&text::decode(&all[0])).unwrap().unwrap(), archive);
    let try_it = |bytes: &[u8]| {
        if let Some(Ok(archive)) = link::read(&text::decode(bytes)) {
            play(&archive, 1);
        }
    };
    fuzz("link", 2000, |rng| corrupted(&all, rng), try_it);
}

#[test]
fn saves() {
    const SAVES: Format = Format { kind: "saves", version: 1 };
    let fields = [SAVES.unseal(&samples(&["tests/fixtures"], "saves-1.dat")[0]).unwrap().to_vec()];
    let try_it = |bytes: &[u8]| {
        if let Ok(saves) = format::decode(bytes) {
            let again = format::encode(&saves);
            assert_eq!(format::encode(&format::decode(&again).unwrap()), again);
        }
    };
    fuzz("saves", 5000, |rng| SAVES.seal(&corrupted(&fields, rng)), try_it);
}

#[test]
fn settings() {
    let all = samples(&["tests/fixtures"], ".toml");
    let try_it = |bytes: &[u8]| {
        if let Ok(settings) = Settings::parse(&text::decode(bytes)) {
            assert!(Settings::parse(&settings.to_string()) == Ok(settings));
        }
    };
    fuzz("settings", 2000, |rng| mangled(&all, rng), try_it);
}

/// This parser is Evasion's own, in BASIC, so a run-time error is its way to panic.
#[test]
fn level_codes() {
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

    let all = samples(&["tests/fixtures"], ".evasion");
    let make = |rng: &mut Rng| {
        let mut code = mangled(&all, rng);
        // Most of the damage is made of the code's own symbols, so that it gets past the first test.
        if rng.random_ratio(7, 8) {
            code.iter_mut()
                .filter(|it| !it.is_ascii_uppercase() && **it != b' ')
                .for_each(|it| *it = b'0' + *it % 16 % 10);
        }
        code
    };
    let try_it = |code: &[u8]| {
        let mut console = reader.clone();
        console.machine_mut().saves.set(b"code", Saved::Bytes(code.into())).ok().unwrap();
        while console.state() == State::Running {
            console.step(&Input::default());
        }
        assert!(console.error().is_none(), "{}", console.error().unwrap());
    };
    fuzz("level-code", 1000, make, try_it);
}

#[test]
fn extreme_arguments_in_cartridges() {
    let make = |rng: &mut Rng| extremes::program(Dialect::Cartridge, rng).into_bytes();
    fuzz("cartridge-builtins", 2000, make, |bytes| play_file(bytes, 2));
}

#[test]
fn extreme_arguments_in_listings() {
    let make = |rng: &mut Rng| extremes::program(Dialect::Listing, rng).into_bytes();
    fuzz("listing-builtins", 200, make, |bytes| play_file(bytes, 60));
}

#[cfg(feature = "cli")]
#[test]
fn imports() {
    use crate::assets::import::{Options, import};

    let of = |endings: &[&str]| -> Vec<_> {
        endings.iter().flat_map(|ending| samples(&["tests/fixtures/import"], ending)).collect()
    };
    let (maps, aseprite, tileset) = (of(&[".tmx", ".tmj"]), of(&[".aseprite"]), of(&[".tsx"]));
    let sheet = samples(&["roms/examples"], ".png").swap_remove(0);
    let make = |rng: &mut Rng| match rng.random() {
        true => mangled(&maps, rng),
        false => corrupted(&aseprite, rng),
    };
    fuzz("import", 300, make, |bytes| {
        let read_file = |path: &Path| match path.extension() {
            None => Ok(bytes.to_vec()),
            Some(ending) if ending == "tsx" => Ok(tileset[0].clone()),
            Some(_) => Ok(sheet.clone()),
        };
        if let Ok(done) = import(Path::new("art"), &Options::default(), &read_file) {
            let archive = Archive::of_one_file("main.bas", done.text.as_bytes());
            let report = console::check(&archive.open(Origin::Memory).unwrap());
            assert!(!report.diagnostics.iter().any(|it| it.is_error()), "{report}");
        }
    });
}
