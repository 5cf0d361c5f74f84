//! The files of `roms/`, which are compiled into the binary, and the BASIC library among them.

use std::sync::Arc;

/// Every file under `roms/`, in order of path.
#[cfg(not(web_player))]
pub fn all() -> &'static [(&'static str, &'static [u8])] {
    include!(concat!(env!("OUT_DIR"), "/roms.rs"))
}

/// The web player gets them from its page, and only if that is the whole console's.
#[cfg(web_player)]
mod from_page {
    static FILES: std::sync::OnceLock<Vec<(&str, &[u8])>> = std::sync::OnceLock::new();

    pub fn install(files: impl IntoIterator<Item = (String, super::Arc<[u8]>)>) {
        let files = files.into_iter().map(|(path, bytes)| (&*path.leak(), &*bytes.to_vec().leak()));
        FILES.get_or_init(|| files.collect());
    }

    pub fn all() -> &'static [(&'static str, &'static [u8])] {
        FILES.get().map_or(&[], Vec::as_slice)
    }
}

#[cfg(web_player)]
pub use from_page::{all, install};

/// A file of the library, whose paths start with `lib/`.
pub fn library_file(path: &str) -> Option<Arc<[u8]>> {
    let path = path.to_ascii_lowercase();
    file(&path).filter(|_| path.starts_with("lib/")).map(Arc::from)
}

/// The path and text of each file of the library.
pub fn library() -> impl Iterator<Item = (&'static str, &'static [u8])> {
    all().iter().copied().filter(|(path, _)| path.starts_with("lib/") && path.ends_with(".bas"))
}

pub fn file(path: &str) -> Option<&'static [u8]> {
    all().iter().find(|(name, _)| *name == path).map(|&(_, bytes)| bytes)
}
