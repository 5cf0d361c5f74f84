//! Tiled's maps and tilesets, and Aseprite's files. Whatever is imported must compile.

use std::path::Path;

use super::Target;
use super::art::SHEET;
use crate::assets::import::{Options, import};
use crate::fuzz::{Inputs, samples};
use crate::{Cartridge, console};

pub const TARGET: Target = Target { samples: files, generated: Vec::new, cases: 500, try_it };

/// Stands between a map and the tileset that it names.
const DIVIDER: &[u8] = b"\n---\n";

fn files() -> Inputs {
    let file = |name| samples::fixture(&format!("import/{name}"));
    let map = |name| [&file(name), DIVIDER, &file("rock.tsx")].concat();
    vec![map("cave.tmx"), map("cave.tmj"), file("bat.aseprite")]
}

fn try_it(bytes: &[u8]) {
    let (main, tileset) = match memchr::memmem::find(bytes, DIVIDER) {
        Some(at) => (&bytes[..at], &bytes[at + DIVIDER.len()..]),
        None => (bytes, &[][..]),
    };
    let read_file = |path: &Path| match path.extension() {
        None => Ok(main.to_vec()),
        Some(ending) if ending == "png" => Ok(SHEET.to_vec()),
        Some(_) => Ok(tileset.to_vec()),
    };
    let options = Options { distinct: bytes.len().is_multiple_of(2), ..Options::default() };
    if let Ok(done) = import(Path::new("art"), &options, &read_file) {
        let report = console::check(&Cartridge::from_text(&done.text).unwrap());
        assert!(!report.diagnostics.iter().any(|it| it.is_error()), "{report}");
    }
}
