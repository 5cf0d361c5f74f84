//! Serves the studio from the disk and the system's clipboard.

mod drafts;
mod folder;

use std::path::{Path, PathBuf};

use super::driver::seed_or_random;
use super::places::Places;
use super::{files, package};
use crate::cartridge::{Cartridge, MAIN, Origin};
use crate::play::Session;
use crate::play::studio::{NewCartridge, Studio, StudioEffect};
use crate::web;
use folder::OpenFolder;

const NOWHERE: &str = "this run has no --data-dir";

pub trait Clipboard {
    fn copy(&mut self, text: String);
    fn paste(&mut self) -> Option<String>;
}

/// What the studio is to be opened on.
pub enum Subject {
    /// The main file of a folder, or a program in a file of its own.
    Source(PathBuf),
    New(NewCartridge),
}

impl Subject {
    pub fn of(cartridge: &Cartridge) -> Self {
        match cartridge.origin() {
            Origin::Source(main) => Self::Source(main.clone()),
            _ => Self::New(NewCartridge::copy_of(cartridge)),
        }
    }
}

#[derive(Default)]
pub struct StudioHost {
    pub clipboard: Option<Box<dyn Clipboard>>,
    folder: Option<OpenFolder>,
}

impl StudioHost {
    pub fn open(
        &mut self,
        subject: Subject,
        places: Option<&Places>,
        session: &mut Session,
    ) -> Result<(), String> {
        let (main, is_new) = match (subject, places) {
            (Subject::Source(main), _) => (main, false),
            (Subject::New(new), Some(places)) => (store(&new, &places.cartridges())?, true),
            (Subject::New(new), None) => {
                session.open_studio(new.unstored(seed_or_random(None)));
                return Ok(());
            }
        };
        let (folder, stored) = OpenFolder::open(&main, places)?;
        self.folder = Some(folder);
        session.open_studio(stored);
        if is_new {
            session.notify(&format!("Made {}", main.display()));
        }
        Ok(())
    }

    /// Once a frame.
    pub fn watch(&mut self, session: &mut Session) {
        if let Some((folder, studio)) = self.folder.as_mut().zip(session.studio_mut()) {
            folder.watch(studio);
        }
    }

    pub fn carry_out(
        &mut self,
        effect: StudioEffect,
        places: Option<&Places>,
        session: &mut Session,
    ) {
        let mut outcome = Ok(());
        match (effect, session.studio_mut(), &mut self.folder) {
            (StudioEffect::Edit(it), ..) => outcome = self.open(Subject::of(&it), places, session),
            (StudioEffect::Create(it), ..) => {
                outcome = self.open(Subject::New(it), places, session)
            }
            (StudioEffect::Close, ..) => self.folder = None,
            (StudioEffect::KeepDraft(draft), studio, Some(folder)) => {
                if let Some((reason, studio)) =
                    folder.drafts.keep(draft.as_deref()).err().zip(studio)
                {
                    studio.draft_failed(&reason);
                }
            }
            (StudioEffect::Save(changes), Some(studio), Some(folder)) => {
                folder.save(changes, studio)
            }
            (StudioEffect::Save(_), Some(studio), None) => studio.saved(&[], Some(NOWHERE)),
            (StudioEffect::Copy(text), ..) => {
                if let Some(clipboard) = &mut self.clipboard {
                    clipboard.copy(text);
                }
            }
            (StudioEffect::ReadClipboard, Some(studio), _) => {
                studio.paste(self.clipboard.as_mut().and_then(|it| it.paste()).as_deref())
            }
            (StudioEffect::Deliver { name, bytes }, Some(studio), _) => {
                deliver(places, &name, &bytes, studio)
            }
            (StudioEffect::DeliverPage { name, cover }, Some(studio), _) => {
                deliver(places, &name, (cover + &web::engine::html()).as_bytes(), studio)
            }
            _ => {}
        }
        if let Err(reason) = outcome {
            session.notify(&reason);
        }
    }
}

/// Writes a new cartridge to a folder of its own, and gives its main file.
fn store(new: &NewCartridge, parent: &Path) -> Result<PathBuf, String> {
    let names = (1..).map(|number| new.numbered(number)).take(10_000);
    let mut free = names.map(|new| (parent.join(files::plain_name(&new.name())), new));
    let (folder, new) =
        free.find(|(folder, _)| !folder.exists()).ok_or("no folder name is free")?;
    package::extract(&new.files(seed_or_random(None)), &folder).map(|()| folder.join(MAIN))
}

/// No earlier export is replaced, for it may be another cartridge's of the same title.
fn deliver(places: Option<&Places>, name: &str, bytes: &[u8], studio: &mut Studio) {
    let Some(places) = places else { return studio.delivered(Err(NOWHERE)) };
    let (folder, name) = (places.shared(), files::plain_name(name));
    let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, ""));
    let path = Some(folder.join(&name)).filter(|path| !path.exists());
    let path = path.unwrap_or_else(|| files::unused_name(&folder, stem, extension));
    match files::replace(&path, bytes) {
        Ok(()) => studio.delivered(Ok(&path.display().to_string())),
        Err(error) => studio.delivered(Err(&files::cannot("write", &path, &error))),
    }
}
