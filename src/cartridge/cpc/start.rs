//! Chooses the program that a disc starts with.

use super::ListingFile;
use crate::machine::disc::{Files, Kind, Name};

/// What a disc's first program was called by custom.
const CUSTOMARY_STEMS: [&str; 3] = ["DISC", "DISK", "MENU"];

/// The program that was asked for, or the obvious one, or else a catalogue to choose from.
pub fn choose(files: &Files, image_name: &str, asked: Option<&str>) -> Result<ListingFile, String> {
    if let Some(asked) = asked {
        let name = Name::parse(asked.as_bytes()).ok();
        let name = name.and_then(|name| name.candidates().find(|name| files.contains_key(name)));
        let missing = || format!("there is no {asked:?} on the disc; {}", contents(files));
        return load(files, &name.ok_or_else(missing)?);
    }
    let programs: Vec<&Name> = files.keys().filter(|name| is_program(files, name)).collect();
    let image_stem = image_name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let mut stems = CUSTOMARY_STEMS.into_iter().chain([image_stem.as_str()]);
    let named = stems.find_map(|stem| programs.iter().find(|name| name.stem() == stem));
    match (named, programs.as_slice()) {
        (Some(name), _) | (None, [name]) => load(files, name),
        (None, []) => Err(format!(
            "the disc has no BASIC program, and cpc16 has no Z80 to run machine code; {}",
            contents(files)
        )),
        (None, _) => catalogue(&programs),
    }
}

fn load(files: &Files, name: &Name) -> Result<ListingFile, String> {
    let bytes = files.get(name).and_then(Option::as_ref);
    let bytes =
        bytes.ok_or_else(|| format!("{name} is damaged: some of its sectors are missing"))?;
    ListingFile::stored(&name.to_string(), bytes)
}

/// A data file may start with a number too, so a text counts only if its name agrees.
fn is_program(files: &Files, name: &Name) -> bool {
    load(files, name).is_ok_and(|listing| match name.extension() {
        "BAK" => false,
        "BAS" => true,
        "" if listing.text.contains(char::is_alphabetic) => true,
        _ => listing.program.kind == Kind::Basic,
    })
}

fn contents(files: &Files) -> String {
    let names: Vec<String> = files.keys().map(Name::to_string).collect();
    if names.is_empty() { "it is empty".into() } else { format!("it holds {}", names.join(", ")) }
}

/// The menu is a listing itself, with the names as its `DATA`.
fn catalogue(programs: &[&Name]) -> Result<ListingFile, String> {
    let mut text = format!("{}1000 DATA {}\n", include_str!("catalogue.bas"), programs.len());
    for (line, name) in (1001..).zip(programs) {
        text += &format!("{line} DATA \"{name}\"\n");
    }
    ListingFile::stored("the catalogue", text.as_bytes())
}
