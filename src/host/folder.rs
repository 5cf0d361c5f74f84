//! A cartridge's folder on disk. No path or link leads out of it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files;
use crate::cartridge::archive::{Files, MOST_FILES};
use crate::cartridge::{Folder, LARGEST, path};

pub struct DiskFolder {
    root: PathBuf,
    /// The file that the user named, which is read wherever it leads.
    main: Option<(String, Arc<[u8]>)>,
    /// For each folder that has been searched, its names by their folded form.
    spellings: RefCell<HashMap<PathBuf, HashMap<String, String>>>,
}

impl DiskFolder {
    pub fn new(root: &Path) -> Self {
        let root = if root.as_os_str().is_empty() { Path::new(".") } else { root };
        let root = root.canonicalize().unwrap_or_else(|_| root.into());
        Self { root, main: None, spellings: RefCell::default() }
    }

    pub fn beside(file: &Path) -> Self {
        Self::new(file.parent().unwrap_or(file))
    }

    /// The folder of a file that has been read already.
    pub fn around(file: &Path, name: &str, bytes: Arc<[u8]>) -> Self {
        Self { main: Some((name.into(), bytes)), ..Self::beside(file) }
    }

    /// Where a confined path is. The exact spelling counts only between names that are alike.
    pub fn locate(&self, path: &str) -> PathBuf {
        path.split('/').fold(self.root.clone(), |folder, name| {
            let exact = folder.join(name);
            if exact.exists() {
                return exact;
            }
            let mut spellings = self.spellings.borrow_mut();
            let names = spellings.entry(folder.clone()).or_insert_with(|| {
                names_in(&folder).into_iter().rev().map(|it| (path::folded(&it), it)).collect()
            });
            names.get(&path::folded(name)).map_or(exact, |name| folder.join(name))
        })
    }

    /// Every file at any depth under `prefix` whose path is `wanted`, except hidden ones.
    pub fn read_all(&self, prefix: &str, wanted: impl Fn(&str) -> bool) -> Result<Files, String> {
        let (mut files, mut size) = (Files::new(), 0);
        let mut unread = vec![prefix.to_owned()];
        while let Some(prefix) = unread.pop() {
            for name in names_in(&self.root.join(&prefix)) {
                let path = format!("{prefix}{name}");
                if fs::symlink_metadata(self.root.join(&path)).is_ok_and(|it| it.is_dir()) {
                    unread.push(path + "/");
                } else if wanted(&path) {
                    if path.contains([':', '\\']) {
                        return Err(format!(
                            "rename \"{path}\": not every system allows : or \\ in a name"
                        ));
                    }
                    let bytes = self.read(&path)?;
                    size += bytes.len();
                    files.insert(path, bytes);
                }
                if size > LARGEST || files.len() > MOST_FILES {
                    return Err(format!("a cartridge holds at most {MOST_FILES} files and 16 MiB"));
                }
            }
        }
        Ok(files)
    }
}

impl Folder for DiskFolder {
    fn names(&self) -> Vec<String> {
        names_in(&self.root).into_iter().filter(|name| self.root.join(name).is_file()).collect()
    }

    fn size(&self, path: &str) -> Option<usize> {
        self.locate(&path::confine(path).ok()?).metadata().ok()?.len().try_into().ok()
    }

    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        if let Some((_, bytes)) = self.main.as_ref().filter(|(name, _)| name == path) {
            return Ok(bytes.clone());
        }
        let unreadable = |error: std::io::Error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => path::missing(path),
            _ => files::cannot("read", Path::new(path), &error),
        };
        let file = self.locate(&path::confine(path)?).canonicalize().map_err(unreadable)?;
        if !file.starts_with(&self.root) {
            return Err(format!("\"{path}\" is a link that leads outside the cartridge's folder"));
        }
        if !file.is_file() {
            return Err(format!("\"{path}\" is not an ordinary file"));
        }
        files::read(&file, LARGEST).map(Arc::from).map_err(unreadable)
    }
}

/// What a folder holds that is not hidden, in order. Nothing, if it cannot be read.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}
