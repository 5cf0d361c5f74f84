//! The files of `roms/`, which are compiled into the binary, and the BASIC library among them.

use std::sync::Arc;

/// Every file under `roms/`, in order of path.
pub static ROMS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/roms.rs"));

/// A file of the library, whose paths start with `lib/`.
pub fn library_file(path: &str) -> Option<Arc<[u8]>> {
    let path = path.to_ascii_lowercase();
    file(&path).filter(|_| path.starts_with("lib/")).map(Arc::from)
}

/// The path and text of each file of the library.
pub fn library() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    ROMS.iter().copied().filter(|(path, _)| path.starts_with("lib/") && path.ends_with(".bas"))
}

pub fn file(path: &str) -> Option<&'static [u8]> {
    ROMS.iter().find(|(name, _)| *name == path).map(|&(_, bytes)| bytes)
}
