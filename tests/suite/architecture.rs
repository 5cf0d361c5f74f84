//! Holds the source to the layers that ARCHITECTURE.md describes.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{entries, repository};

/// From the bottom up. A module may use only those of earlier layers.
const LAYERS: &[&[&str]] = &[
    &["charset", "dialect", "wording"],
    &["basic", "machine"],
    &["assets"],
    &["firmware"],
    &["listing"],
    &["cartridge"],
    &["console"],
    &["share", "tools"],
    &["play"],
    &["debugger", "web"],
    &["host"],
    &["desktop"],
    &["cli"],
    &["fuzz"],
];

/// The lowest layer that may touch the world.
const HOST: &str = "host";

const OF_THE_WORLD: &[&str] = &[
    "std::fs",
    "fs::read",
    "fs::write",
    "File::open",
    "File::create",
    "std::env",
    "std::net",
    "std::process",
    "std::thread",
    "thread::spawn",
    "thread_local!",
    "Instant",
    "SystemTime",
    "RandomState",
    "stdin()",
    "stdout()",
    "stderr()",
    "println!",
    "print!",
    "dbg!",
    ".exists()",
    ".is_file()",
    ".is_dir()",
    ".canonicalize()",
    ".metadata()",
];

const MOST_HOST_LINES: usize = 3000;

fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        return entries(path).iter().flat_map(|entry| files_in(entry)).collect();
    }
    path.extension().filter(|it| *it == "rs").map(|_| path.to_owned()).into_iter().collect()
}

fn files_of(module: &str) -> Vec<PathBuf> {
    let folder = repository("src").join(module);
    let path = if folder.is_dir() { folder } else { folder.with_extension("rs") };
    if path.exists() { files_in(&path) } else { Vec::new() }
}

/// Without comments and unit tests.
fn code(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let product = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    product
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect::<Vec<_>>()
        .join("\n")
}

fn layer_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The words that come straight after `crate::`, alone or in braces.
fn modules_used(code: &str) -> BTreeSet<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths
        .filter_map(|path| path.trim_start().split(|c| !is_name(c)).next())
        .filter(|it| !it.is_empty())
        .collect()
}

/// Only tests compile these, and a test may use any layer.
fn is_test_only(file: &Path) -> bool {
    file.iter().any(|part| part == "differential" || part == "fuzz") || file.ends_with("tests.rs")
}

#[test]
fn every_module_has_a_layer() {
    for path in entries(repository("src")) {
        let module = path.file_stem().unwrap().to_str().unwrap();
        assert!(["lib", "main"].contains(&module) || layer_of(module).is_some(), "{module}");
    }
}

#[test]
fn imports_point_down() {
    let mut imports = 0;
    for (layer, modules) in LAYERS.iter().enumerate().skip(1) {
        for module in *modules {
            for file in files_of(module).iter().filter(|file| !is_test_only(file)) {
                for used in modules_used(&code(file)).into_iter().filter(|used| used != module) {
                    let is_below = layer_of(used).is_some_and(|its| its < layer);
                    assert!(is_below, "{} uses {used}", file.display());
                    imports += 1;
                }
            }
        }
    }
    assert!(imports > 300, "only {imports} imports were found");
}

#[test]
fn nothing_below_the_host_has_a_file_thread_clock_or_terminal() {
    let pure = LAYERS[..layer_of(HOST).unwrap()].concat();
    let files: Vec<_> =
        pure.into_iter().flat_map(files_of).filter(|it| !is_test_only(it)).collect();
    assert!(files.len() > 200, "only {} files were found", files.len());
    for file in files {
        let code = code(&file);
        for word in OF_THE_WORLD {
            assert!(!code.contains(word), "{} has {word}", file.display());
        }
    }
}

#[test]
fn the_host_is_small() {
    let lines = |file| fs::read_to_string(file).unwrap().lines().count();
    let total: usize = files_of(HOST).into_iter().map(lines).sum();
    assert!((1..MOST_HOST_LINES).contains(&total), "{total}");
}
