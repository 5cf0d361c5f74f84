//! Collects the files that a program reaches, within the limits on their size.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::Arc;

use super::archive::{Archive, MOST_FILES};
use super::{Folder, LARGEST, path, text};
use crate::basic;

/// The most bytes of source, with includes. The built-in library is free.
const LONGEST_SOURCE: usize = 4 << 20;

pub fn check_source_size(bytes: usize) -> Result<(), String> {
    if bytes > LONGEST_SOURCE {
        return Err("the source, with its includes, is larger than the limit of 4 MiB".into());
    }
    Ok(())
}

/// A folder that keeps a copy of whatever is read from it.
pub struct Gatherer<'a> {
    folder: &'a dyn Folder,
    kept: RefCell<Archive>,
}

impl<'a> Gatherer<'a> {
    pub fn new(folder: &'a dyn Folder, main: &str, start: Option<&str>) -> Self {
        let empty =
            Archive { main: main.into(), start: start.map(Into::into), ..Default::default() };
        Self { folder, kept: RefCell::new(empty) }
    }

    pub fn into_archive(self) -> Archive {
        self.kept.into_inner()
    }

    /// Reads all that `main` leads to, and returns the paths that were refused, with the reasons.
    pub fn follow_mentions(
        &self,
        main: &str,
        text: String,
    ) -> Result<BTreeMap<String, String>, String> {
        let mut source_size = text.len();
        check_source_size(source_size)?;
        let mut refused = BTreeMap::new();
        let mut seen = HashSet::from([main.to_owned()]);
        let mut unread = VecDeque::from([(main.to_owned(), text)]);
        while let Some((file, text)) = unread.pop_front() {
            for path in basic::mentioned_files(&file, &text) {
                if seen.len() > 2 * MOST_FILES {
                    return Err(format!("the program mentions more than {MOST_FILES} files"));
                }
                if !seen.insert(path.clone()) {
                    continue;
                }
                match self.read_mentioned(&path, &mut source_size) {
                    Ok(Some(text)) => unread.push_back((path, text)),
                    Ok(None) => {}
                    Err(reason) => drop(refused.insert(path, reason)),
                }
            }
        }
        Ok(refused)
    }

    /// The text of a source file; `None` for a picture.
    fn read_mentioned(
        &self,
        path: &str,
        source_size: &mut usize,
    ) -> Result<Option<String>, String> {
        let path = path::confine(path)?;
        match self.read(&path) {
            Ok(bytes) if image::guess_format(&bytes).ok() == Some(image::ImageFormat::Png) => {
                Ok(None)
            }
            Ok(bytes) => {
                let text = text::decode(&bytes);
                *source_size += text.len();
                check_source_size(*source_size).map(|()| Some(text))
            }
            Err(reason) if reason == path::missing(&path) => {
                let bytes = self.folder.read_library(&path).ok_or(reason)?;
                let text = text::decode(&bytes);
                self.kept.borrow_mut().library.insert(path, bytes);
                Ok(Some(text))
            }
            Err(reason) => Err(reason),
        }
    }
}

impl Folder for Gatherer<'_> {
    fn names(&self) -> Vec<String> {
        self.folder.names()
    }

    fn size(&self, path: &str) -> Option<usize> {
        self.folder.size(path)
    }

    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        let mut kept = self.kept.borrow_mut();
        if let Some(bytes) = kept.files.get(path) {
            return Ok(bytes.clone());
        }
        if kept.files.len() >= MOST_FILES {
            return Err(format!("a cartridge has at most {MOST_FILES} files"));
        }
        let bytes = self.folder.read(path)?;
        if kept.size() + bytes.len() > LARGEST {
            return Err("the cartridge's files are larger than the limit of 16 MiB".into());
        }
        kept.files.insert(path.into(), bytes.clone());
        Ok(bytes)
    }
}
