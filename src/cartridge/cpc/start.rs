//! Chooses the program that a disc or a tape starts with.

use super::ListingFile;
use super::error::OpenError;
use crate::machine::disc::{Disc, Entry, Kind, Medium, Volume};

/// What a disc's first program was called by custom.
const CUSTOMARY_STEMS: [&str; 3] = ["DISC", "DISK", "MENU"];

/// A program, and the entry of its volume that it is or goes with.
type Choice = (ListingFile, usize);

/// The program that was asked for, or the obvious one, or else a catalogue to choose from. The
/// first volume that has such a program is put in the drive.
pub fn choose(
    volumes: Vec<Volume>,
    name: &str,
    asked: Option<&str>,
) -> Result<ListingFile, OpenError> {
    let choice = volumes.iter().enumerate().find_map(|(index, volume)| {
        let choice = asked.map_or_else(|| obvious(volume, name), |asked| named(volume, asked))?;
        Some((index, choice))
    });
    let Some((index, choice)) = choice else {
        let entries = volumes.iter().flat_map(|volume| &volume.entries);
        if let Some(entry) = entries.clone().find(|it| asked.is_none() && it.bytes.is_none()) {
            return Err(OpenError::FileDamaged(entry.name.clone()));
        }
        let names = entries.map(|entry| entry.name.to_string()).collect();
        return Err(match asked {
            Some(asked) => OpenError::NoSuchFile { asked: asked.into(), names },
            None => OpenError::NoProgram(names),
        });
    };
    let ((listing, entry), mut disc) = (choice?, Disc::new(volumes));
    disc.insert(index);
    disc.pass(entry);
    Ok(ListingFile { disc, ..listing })
}

fn named(volume: &Volume, asked: &str) -> Option<Result<Choice, OpenError>> {
    let name = volume.name(asked.as_bytes()).ok()?;
    let places = name
        .candidates()
        .filter_map(|name| volume.entries.iter().position(|entry| entry.name == name));
    Some(choice_at(volume, places.min_by_key(|&at| volume.entries[at].user)?))
}

fn obvious(volume: &Volume, game: &str) -> Option<Result<Choice, OpenError>> {
    let entries = &volume.entries;
    if volume.medium == Medium::Tape {
        let first = entries.iter().position(|it| it.bytes.is_none() || load(it).is_ok())?;
        return Some(choice_at(volume, first));
    }
    let programs = programs(entries);
    let own_stems = [game, &volume.label].map(|name| name.split(['.', ',']).next().unwrap_or(name));
    let named = CUSTOMARY_STEMS.into_iter().chain(own_stems).find_map(|stem| {
        programs.iter().find(|&&at| entries[at].name.stem().eq_ignore_ascii_case(stem))
    });
    match (named, programs.as_slice()) {
        (Some(&at), _) | (None, &[at]) => Some(choice_at(volume, at)),
        (None, []) => None,
        (None, &[first, ..]) => {
            Some(catalogue(programs.iter().map(|&at| &entries[at])).map(|menu| (menu, first)))
        }
    }
}

/// The places of the programs in the lowest user area that has any. Machine code counts only where
/// there is no BASIC, which would otherwise be its loader.
fn programs(entries: &[Entry]) -> Vec<usize> {
    let rank = |entry: &Entry| Some((entry.user, program_kind(entry)? == Kind::Binary));
    let ranks: Vec<_> = entries.iter().map(rank).collect();
    let best = ranks.iter().flatten().min();
    (0..entries.len()).filter(|&at| best.is_some() && ranks[at].as_ref() == best).collect()
}

/// A data file may start with a number too, so a text counts only if its name agrees.
fn program_kind(entry: &Entry) -> Option<Kind> {
    let listing = load(entry).ok()?;
    let is_program = match entry.name.extension() {
        "BAK" => false,
        "BAS" => true,
        "" if listing.text.contains(char::is_alphabetic) => true,
        _ => listing.program.kind != Kind::Text,
    };
    is_program.then_some(listing.program.kind)
}

fn choice_at(volume: &Volume, at: usize) -> Result<Choice, OpenError> {
    load(&volume.entries[at]).map(|listing| (listing, at))
}

fn load(entry: &Entry) -> Result<ListingFile, OpenError> {
    let bytes = entry.bytes.as_ref().ok_or_else(|| OpenError::FileDamaged(entry.name.clone()))?;
    ListingFile::stored(&entry.name.to_string(), bytes)
}

/// The menu is a listing itself, with the names as its `DATA`.
fn catalogue<'a>(programs: impl Iterator<Item = &'a Entry>) -> Result<ListingFile, OpenError> {
    /// What fits on its screen.
    const MOST_SHOWN: usize = 66;
    let names: Vec<_> = programs.take(MOST_SHOWN).map(|entry| &entry.name).collect();
    let mut text = format!("{}1000 DATA {}\n", include_str!("catalogue.bas"), names.len());
    for (line, name) in (1001..).zip(names) {
        text += &format!("{line} DATA \"{name}\"\n");
    }
    ListingFile::stored("the catalogue", text.as_bytes())
}
