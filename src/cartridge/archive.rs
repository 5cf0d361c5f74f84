//! A cartridge's files as one value, and as the bytes inside cassettes, recordings and programs.

use std::collections::BTreeMap;
use std::sync::Arc;

use miniz_oxide::inflate::TINFLStatus;

use super::seal::{Format, Unreadable, put_field, take_field};
use super::{Cartridge, Folder, LARGEST, Origin, path, roms};

const FORMAT: Format = Format { kind: "cartridge", version: 1 };

pub const MOST_FILES: usize = 2000;

/// Room for the names and the library, beside the files themselves.
const LARGEST_UNPACKED: usize = LARGEST + (2 << 20);

const OWN: &[u8] = b"own";
const LIBRARY: &[u8] = b"library";

pub type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    pub main: String,
    /// The file to start, if `main` is a disc image.
    pub start: Option<String>,
    pub files: Files,
    /// The parts of the built-in library that it uses, so that it outlives changes to them.
    pub library: Files,
}

impl Archive {
    pub fn of_one_file(name: &str, bytes: &[u8]) -> Self {
        let files = Files::from([(name.into(), bytes.into())]);
        Self { main: name.into(), files, ..Self::default() }
    }

    pub fn open(&self, origin: Origin) -> Result<Cartridge, String> {
        Cartridge::load(origin, self, &self.main, self.start.as_deref())
    }

    /// The bytes in the cartridge's own files.
    pub fn size(&self) -> usize {
        self.files.values().map(|bytes| bytes.len()).sum()
    }

    /// With these files, and any of its own that they lack.
    pub fn among(&self, mut files: Files) -> Self {
        for (path, bytes) in &self.files {
            if find(&files, path).is_none() {
                files.insert(path.clone(), bytes.clone());
            }
        }
        Self { files, ..self.clone() }
    }

    /// Whether the files are the same, whatever the main one is called.
    pub fn is_same_program(&self, other: &Self) -> bool {
        let others = |it: &Self| -> Files {
            it.files.clone().into_iter().filter(|(path, _)| *path != it.main).collect()
        };
        self.files.get(&self.main) == other.files.get(&other.main)
            && (others(self), &self.library) == (others(other), &other.library)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut fields = Vec::new();
        put_field(&mut fields, self.main.as_bytes());
        put_field(&mut fields, self.start.as_deref().unwrap_or_default().as_bytes());
        for (kind, files) in [(OWN, &self.files), (LIBRARY, &self.library)] {
            for (path, bytes) in files {
                for field in [kind, path.as_bytes(), bytes] {
                    put_field(&mut fields, field);
                }
            }
        }
        FORMAT.seal(&miniz_oxide::deflate::compress_to_vec(&fields, 6))
    }

    /// Refuses an archive with any path that could lead out of a folder.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let packed = FORMAT.unseal(bytes)?;
        let unpacked = miniz_oxide::inflate::decompress_to_vec_with_limit(packed, LARGEST_UNPACKED);
        let unpacked = unpacked.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => Unreadable::TooLarge,
            _ => Unreadable::Damaged,
        })?;
        let fields = &mut &unpacked[..];
        let main = take_text(fields)?;
        let start = Some(take_text(fields)?).filter(|start| !start.is_empty());
        let mut archive = Self { main, start, ..Self::default() };
        while !fields.is_empty() {
            let files = match take_field(fields)? {
                OWN => &mut archive.files,
                LIBRARY => &mut archive.library,
                _ => return Err(Unreadable::Damaged),
            };
            let path = take_text(fields)?;
            if files.len() == MOST_FILES {
                return Err(Unreadable::TooLarge);
            } else if path::confine(&path).as_ref() != Ok(&path) {
                return Err(Unreadable::Damaged);
            }
            files.insert(path, take_field(fields)?.into());
        }
        Ok(archive)
    }
}

fn take_text(fields: &mut &[u8]) -> Result<String, Unreadable> {
    String::from_utf8(take_field(fields)?.into()).map_err(|_| Unreadable::Damaged)
}

/// Letter case counts only between files that differ in nothing else.
fn find(files: &Files, path: &str) -> Option<Arc<[u8]>> {
    let any_case = || files.iter().find(|(name, _)| path::is_alike(name, path));
    files.get_key_value(path).or_else(any_case).map(|(_, bytes)| bytes.clone())
}

impl Folder for Archive {
    fn names(&self) -> Vec<String> {
        self.files.keys().filter(|path| !path.contains('/')).cloned().collect()
    }

    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        find(&self.files, path).ok_or_else(|| path::missing(path))
    }

    fn read_library(&self, path: &str) -> Option<Arc<[u8]>> {
        find(&self.library, path).or_else(|| roms::library_file(path))
    }

    fn packed(&self) -> Option<&Files> {
        Some(&self.files)
    }
}
