//! The games and examples that are compiled into the binary.

use std::collections::BTreeSet;

use super::archive::{Archive, Files};
use super::roms::{self, file};
use super::{Cartridge, Header, MAIN, Origin, text};

/// The names of the games, in order, each of which is a folder with a main file.
pub fn games() -> impl Iterator<Item = &'static str> {
    let folders =
        roms::all().iter().filter_map(|(path, _)| path.strip_suffix(MAIN)?.strip_suffix('/'));
    folders.filter(|name| !name.contains('/')).collect::<BTreeSet<_>>().into_iter()
}

/// All the files of a game such as `snake`, or of an example such as `examples/hello`.
pub fn archive(name: &str) -> Option<Archive> {
    let name = name.to_ascii_lowercase();
    let within = |path: &'static str| path.strip_prefix(&name)?.strip_prefix('/');
    let files: Files = roms::all()
        .iter()
        .filter_map(|&(path, bytes)| Some((within(path)?.into(), bytes.into())))
        .collect();
    if files.contains_key(MAIN) {
        return Some(Archive { main: MAIN.into(), files, ..Archive::default() });
    }
    let example = format!("{}.bas", name.strip_prefix("examples/")?);
    Some(Archive::of_one_file(&example, file(&format!("examples/{example}"))?))
}

pub fn open(name: &str) -> Option<Result<Cartridge, String>> {
    Some(archive(name)?.open(Origin::Bundled(name.to_ascii_lowercase())))
}

/// Whether a bundled game has this id, so that no other cartridge can claim it.
pub fn is_reserved(id: &str) -> bool {
    let id_of = |name| Header::parse(&text::decode(file(&format!("{name}/{MAIN}"))?)).ok()?.id;
    games().any(|name| name == id || id_of(name).as_deref() == Some(id))
}
