//! Keeps a running cartridge's saves on disk, from a thread of its own so that no frame waits.

mod file;
mod shelf;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::files;
use super::folder::names_in;
use super::places::Places;
use crate::cartridge::Cartridge;
use crate::machine::saves::{CAPACITY, Export, Saves};
use file::SaveFile;
use shelf::Shelf;

/// The pause after a write, in which further changes gather.
const REST: Duration = Duration::from_millis(100);

const BETWEEN_TRIES: Duration = Duration::from_secs(1);

/// How long a failure goes unrepeated, for a game that stores all the time.
const BETWEEN_COMPLAINTS: Duration = Duration::from_secs(10);

const MOST_EXPORTED_FILES: usize = 1000;

pub struct Store {
    /// The newest saves that the writer has yet to take.
    unwritten: Arc<Mutex<Option<Saves>>>,
    signals: Sender<Signal>,
    notices: Receiver<String>,
    exports: PathBuf,
}

enum Signal {
    Changed,
    /// Write now. The sender is dropped when that is done.
    Flush(Sender<()>),
}

impl Store {
    /// The store, and the saves that it holds.
    pub fn open(places: &Places, cartridge: &Cartridge) -> Result<(Self, Saves), String> {
        let mut file = SaveFile::open(places.saves(cartridge))?;
        let saves = file.saves().clone();
        let (signals, signal_receiver) = mpsc::channel();
        let (notice_sender, notices) = mpsc::channel();
        let unwritten = Arc::new(Mutex::new(None));
        announce(&mut file, &notice_sender);
        let shelf = cartridge.is_prompt().then(|| Shelf::new(places.cartridges()));
        let writer = Writer { file, shelf, unwritten: unwritten.clone(), notices: notice_sender };
        thread::spawn(move || writer.run(&signal_receiver));
        Ok((Self { unwritten, signals, notices, exports: places.exports(cartridge) }, saves))
    }

    pub fn write(&self, saves: &Saves) {
        if self.unwritten.lock().is_ok_and(|mut slot| slot.replace(saves.clone()).is_none()) {
            self.signals.send(Signal::Changed).ok();
        }
    }

    /// Waits until everything is on disk, or has failed.
    pub fn flush(&self) {
        let (sender, done) = mpsc::channel();
        self.signals.send(Signal::Flush(sender)).ok();
        done.recv().ok();
    }

    /// What the player must be told.
    pub fn take_notices(&self) -> Vec<String> {
        self.notices.try_iter().collect()
    }

    /// Writes a file for the player, and returns where.
    pub fn export(&self, export: &Export) -> Result<PathBuf, String> {
        let name = files::plain_name(&String::from_utf8_lossy(&export.name));
        let others: Vec<_> = names_in(&self.exports).into_iter().filter(|it| *it != name).collect();
        let used: u64 = others.iter().map(|other| size_of_file(&self.exports.join(other))).sum();
        if others.len() >= MOST_EXPORTED_FILES || used + export.bytes.len() as u64 > CAPACITY as u64
        {
            return Err(format!("{} is full; move some files out", self.exports.display()));
        }
        let path = self.exports.join(name);
        files::replace(&path, &export.bytes)
            .map_err(|error| files::cannot("write", &path, &error))?;
        Ok(path)
    }
}

fn size_of_file(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

fn announce(file: &mut SaveFile, notices: &Sender<String>) {
    for notice in file.notices.drain(..) {
        notices.send(notice).ok();
    }
}

struct Writer {
    file: SaveFile,
    shelf: Option<Shelf>,
    unwritten: Arc<Mutex<Option<Saves>>>,
    notices: Sender<String>,
}

impl Writer {
    /// Files that cannot be shelved stay among the saves, to be tried again.
    fn write(&mut self, saves: &Saves) -> Result<(), String> {
        match self.shelf.as_mut().map(|shelf| shelf.write(saves)) {
            Some(Ok(rest)) => self.file.write(&rest),
            Some(Err(reason)) => self.file.write(saves).and(Err(reason)),
            None => self.file.write(saves),
        }
    }

    /// Works until the store is dropped. A write that fails is tried again until it succeeds.
    fn run(mut self, signals: &Receiver<Signal>) {
        let (mut failed, mut last_complaint) = (None, None::<Instant>);
        let mut rest_ends = Instant::now();
        loop {
            let timeout = if failed.is_some() { BETWEEN_TRIES } else { Duration::MAX };
            let mut signal = match signals.recv_timeout(timeout) {
                Ok(signal) => signal,
                Err(RecvTimeoutError::Timeout) => Signal::Changed,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            if matches!(signal, Signal::Changed) {
                let rest = rest_ends.saturating_duration_since(Instant::now());
                signal = signals.recv_timeout(rest).unwrap_or(signal);
            }
            let newest = self.unwritten.lock().ok().and_then(|mut slot| slot.take());
            if let Some(saves) = newest.or(failed.take()) {
                if let Err(reason) = self.write(&saves) {
                    if last_complaint.is_none_or(|then| then.elapsed() > BETWEEN_COMPLAINTS) {
                        self.file.notices.push(format!("Not saved: {reason}"));
                        last_complaint = Some(Instant::now());
                    }
                    failed = Some(saves);
                }
                rest_ends = Instant::now() + REST;
            }
            announce(&mut self.file, &self.notices);
            if let Signal::Flush(done) = signal {
                drop(done);
            }
        }
    }
}
