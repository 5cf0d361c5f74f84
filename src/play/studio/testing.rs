//! Drives a studio from a test, as a user would, over a folder that is only in memory.

use super::{Output, Stored, Studio, StudioEffect};
use crate::cartridge::archive::Files;
use crate::cartridge::{MAIN, Origin};
use crate::machine::input::{Control, Event, Input, Key, MouseButton};

pub struct Bench {
    pub studio: Studio,
    /// What has been saved.
    pub folder: Files,
    pub draft: Option<Vec<u8>>,
    /// The last frame's sound.
    pub samples: Vec<i16>,
    pub has_left: bool,
}

impl Bench {
    pub fn new(main: &str) -> Self {
        Self::open(Files::from([(MAIN.into(), main.as_bytes().into())]), None)
    }

    pub fn open(folder: Files, draft: Option<Vec<u8>>) -> Self {
        let (files, main) = (folder.clone(), MAIN.into());
        let studio =
            Studio::open(Stored { origin: Origin::Memory, main, files, draft: draft.clone() });
        Self { studio, folder, draft, samples: Vec::new(), has_left: false }
    }

    /// One frame.
    pub fn step(&mut self, events: Vec<Event>) -> &mut Self {
        self.samples = self.studio.step(&Input { events });
        while let outputs @ [_, ..] = &self.studio.take_outputs()[..] {
            for output in outputs {
                match output {
                    Output::Effect(effect) => self.serve(effect),
                    Output::Leave => self.has_left = true,
                    _ => {}
                }
            }
        }
        self
    }

    pub fn wait(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames {
            self.step(Vec::new());
        }
        self
    }

    /// Taps each of some chords, such as `f3 right ctrl+shift+z`.
    pub fn press(&mut self, chords: &str) -> &mut Self {
        for chord in chords.split_whitespace() {
            let keys = chord.split('+').map(|name| Control::Key(Key::named(name).expect(name)));
            self.step(
                keys.clone().map(Event::Press).chain(keys.rev().map(Event::Release)).collect(),
            );
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for byte in text.bytes() {
            let (down, up) = Event::tap_for(if byte == b'\n' { b'\r' } else { byte });
            self.step([down, up].concat());
        }
        self
    }

    /// Presses the left button at the first pixel, and lets go at the last.
    pub fn drag(&mut self, path: &[(i16, i16)]) -> &mut Self {
        let left = Control::Mouse(MouseButton::Left);
        let mut events: Vec<_> = path.iter().map(|&(x, y)| Event::Point(x, y)).collect();
        events.insert(1, Event::Press(left));
        events.push(Event::Release(left));
        self.step(events)
    }

    /// A file as it stands, saved or not.
    pub fn text(&self, path: &str) -> &str {
        self.studio.project.text(path).expect(path)
    }

    pub fn files(&self) -> Files {
        self.studio.project.files()
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        let screen = self.studio.screen_text();
        assert!(screen.contains(text), "{text:?} is not on the screen:\n{screen}");
        self
    }

    fn serve(&mut self, effect: &StudioEffect) {
        match effect {
            StudioEffect::Save(changes) => {
                for change in changes {
                    assert!(self.folder.remove(&change.path) == change.expected || self.has_left);
                    self.folder
                        .extend(change.bytes.clone().map(|bytes| (change.path.clone(), bytes)));
                }
                self.studio.saved(changes, None);
            }
            StudioEffect::KeepDraft(draft) => self.draft.clone_from(draft),
            StudioEffect::ReadClipboard => self.studio.paste(None),
            _ => {}
        }
    }
}
