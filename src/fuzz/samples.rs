//! Finds samples among the project's own files.

use std::fs;
use std::path::{Path, PathBuf};

use super::Inputs;
use crate::basic::asset::AssetKind;
use crate::cartridge::text;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file with this ending in these folders of the repository, or below them.
pub fn files(folders: &[&str], ending: &str) -> Inputs {
    let mut unread: Vec<_> = folders.iter().copied().map(in_repository).collect();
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

pub fn fixture(name: &str) -> Vec<u8> {
    fs::read(in_repository("tests/fixtures").join(name)).unwrap()
}

/// The inputs that are kept for a target: what once broke it, and forms that no other file has.
pub fn kept(target: &str) -> Inputs {
    let folder = format!("tests/fixtures/fuzz/{target}");
    if in_repository(&folder).exists() { files(&[&folder], "") } else { Vec::new() }
}

/// The parts of the manual and the games that run from one line to another, both included.
fn excerpts(opening: &str, closing: &str) -> Vec<String> {
    let files = [files(&["docs"], ".md"), files(&["roms"], ".bas")].concat();
    let within = |file: &Vec<u8>| -> Vec<String> {
        let text = text::decode(file);
        let pieces = text.split_inclusive(closing).filter(|piece| piece.ends_with(closing));
        pieces.filter_map(|piece| Some(piece[piece.rfind(opening)?..].into())).collect()
    };
    files.iter().flat_map(within).collect()
}

pub fn blocks(kind: AssetKind) -> Vec<String> {
    excerpts(&format!("\n{} ", kind.keyword()), &format!("END {}\n", kind.keyword()))
}

/// The manual's programs.
pub fn examples() -> impl Iterator<Item = String> {
    excerpts("```basic\n", "\n```\n")
        .into_iter()
        .map(|it| it.replace("```basic", "").replace("```", ""))
}

pub fn cartridges() -> Inputs {
    let mut all = files(&["tests/language", "benches/programs", "roms/lib"], ".bas");
    all.extend(examples().map(String::into_bytes));
    all
}

/// Those that are text.
pub fn listings() -> Inputs {
    let mut all = files(&["tests/conformance"], ".bas");
    all.retain(|bytes| bytes.is_ascii());
    all
}
