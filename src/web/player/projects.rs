//! Serves the studio from the browser's storage, where each project is one archive.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use rand::Rng;

use super::Player;
use super::boundary::page::{self, Refused};
use crate::cartridge::archive::{Archive, Files};
use crate::cartridge::{Cartridge, MAIN, Origin};
use crate::play::shell::CatalogueItem;
use crate::play::studio::{FileChange, NewCartridge, Stored, Studio, StudioEffect, Tone};
use crate::share::link;

/// Holds the projects' names, a line each.
const INDEX: &str = "cpc16/projects";

const NO_ROOM: &str =
    "this browser's storage is full or blocked; pack a cassette to keep your work";

/// One of the user's cartridges, by its name.
pub struct Project(String);

impl Project {
    pub fn of(cartridge: &Cartridge) -> Option<Self> {
        matches!(cartridge.origin(), Origin::Source(_)).then(|| Self(cartridge.name()))
    }

    pub fn all() -> impl Iterator<Item = CatalogueItem> {
        names().into_iter().map(Self).map(|project| CatalogueItem {
            key: project.key(),
            read: Box::new(move || archive(project.files()?).open(project.origin()).ok()),
        })
    }

    pub fn key(&self) -> String {
        format!("cpc16/project/{}", self.0)
    }

    fn draft_key(&self) -> String {
        format!("cpc16/draft/{}", self.0)
    }

    fn origin(&self) -> Origin {
        Origin::Source(format!("{}/{MAIN}", self.0).into())
    }

    fn create(new: &NewCartridge, id: u64) -> Result<Self, Refused> {
        let mut names = names();
        let is_free =
            |it: &NewCartridge| !matches!(page::load(&Self(it.name()).key()), Ok(Some(_)));
        let new = (1..).map(|number| new.numbered(number)).find(is_free).ok_or(Refused)?;
        let project = Self(new.name());
        names.push(new.name());
        project.write(new.files(id))?;
        page::store(INDEX, &names.join("\n")).map(|()| project)
    }

    fn files(&self) -> Option<Files> {
        Some(Archive::from_bytes(&load(&self.key())?).ok()?.files)
    }

    fn stored(&self) -> Option<Stored> {
        let draft = load(&self.draft_key()).filter(|draft| !draft.is_empty());
        Some(Stored { origin: self.origin(), main: MAIN.into(), files: self.files()?, draft })
    }

    fn write(&self, files: Files) -> Result<(), Refused> {
        page::store(&self.key(), &BASE64.encode(archive(files).to_bytes()))
    }

    /// A file that another tab has changed is left alone, and the studio merges it.
    fn save(&self, changes: Vec<FileChange>, studio: &mut Studio) {
        let Some(mut files) = self.files() else { return studio.saved(&[], Some(NO_ROOM)) };
        let mut written = Vec::new();
        for change in changes {
            let stored = files.remove(&change.path);
            let is_ours = stored == change.expected || stored == change.bytes;
            let kept = if is_ours { change.bytes.clone() } else { stored.clone() };
            files.extend(kept.map(|bytes| (change.path.clone(), bytes)));
            if is_ours {
                written.push(change);
            } else {
                studio.stored_file_is(&change.path, stored);
            }
        }
        match self.write(files) {
            Ok(()) => studio.saved(&written, None),
            Err(Refused) => studio.saved(&[], Some(NO_ROOM)),
        }
    }
}

impl Player {
    pub(super) fn serve_studio(&mut self, effect: StudioEffect) {
        match (effect, self.session.studio_mut(), &self.project) {
            (StudioEffect::Edit(_), ..) if self.game.is_some() => {
                self.session
                    .notify("The studio is on the whole console's page, and on the desktop");
            }
            (StudioEffect::Edit(cartridge), ..) => match Project::of(&cartridge) {
                Some(project) => self.open_project(project),
                None => self.create_project(&NewCartridge::copy_of(&cartridge)),
            },
            (StudioEffect::Create(new), ..) => self.create_project(&new),
            (StudioEffect::Close, ..) => self.project = None,
            (StudioEffect::Copy(text), ..) => page::copy(&text),
            (_, None, _) => {}
            (StudioEffect::Save(changes), Some(studio), Some(project)) => {
                project.save(changes, studio)
            }
            (StudioEffect::Save(_), Some(studio), None) => studio.saved(&[], Some(NO_ROOM)),
            (StudioEffect::KeepDraft(draft), Some(studio), project) => {
                let draft = BASE64.encode(draft.unwrap_or_default());
                if project.as_ref().is_none_or(|it| page::store(&it.draft_key(), &draft).is_err()) {
                    studio.draft_failed(NO_ROOM);
                }
            }
            (StudioEffect::ReadClipboard, Some(studio), _) => {
                studio.paste(self.pasted.take().as_deref())
            }
            (StudioEffect::Deliver { name, bytes }, Some(studio), _) => {
                page::download(&name, &bytes);
                studio.delivered(Ok(&format!("{name}, in your downloads")));
            }
            (StudioEffect::DeliverPage { name, cover }, Some(studio), _) => {
                page::download_page(&name, &cover);
                studio.delivered(Ok(&format!("{name}, in your downloads")));
            }
            (StudioEffect::ShareLink, Some(studio), _) => share_link(&self.address, studio),
        }
    }

    /// Another tab has written to the storage, perhaps to the open project.
    pub(super) fn notice_storage(&mut self, key: &str) {
        let files = self.project.as_ref().filter(|it| it.key() == key).and_then(Project::files);
        if let Some((files, studio)) = files.zip(self.session.studio_mut()) {
            for path in studio.watched_paths() {
                studio.stored_file_is(&path, files.get(&path).cloned());
            }
        }
    }

    fn create_project(&mut self, new: &NewCartridge) {
        let id = self.seeds.next_u64();
        match Project::create(new, id) {
            Ok(project) => self.open_project(project),
            Err(Refused) => {
                self.open_studio(new.unstored(id), None);
                self.session.notify(&format!("Not stored: {NO_ROOM}"));
            }
        }
    }

    fn open_project(&mut self, project: Project) {
        match project.stored() {
            Some(stored) => self.open_studio(stored, Some(project)),
            None => self.session.notify("This project can no longer be read from storage"),
        }
    }

    fn open_studio(&mut self, stored: Stored, project: Option<Project>) {
        self.project = project;
        self.session.open_studio(stored);
        if let Some(studio) = self.session.studio_mut() {
            studio.shares_links = true;
        }
    }
}

fn share_link(address: &str, studio: &mut Studio) {
    let fragment = |it: Cartridge| link::fragment(it.archive()).map_err(|error| error.to_string());
    match studio.cartridge().and_then(fragment) {
        Ok(fragment) => {
            page::copy(&format!("{address}{fragment}"));
            let reach = if address.starts_with("http") {
                ""
            } else {
                " Until this page is on the web, it works only here."
            };
            studio.say(Tone::Plain, format!("Link copied.{reach}"));
        }
        Err(reason) => studio.say(Tone::Bad, format!("No link: {reason}. Export a page instead.")),
    }
}

fn names() -> Vec<String> {
    page::load(INDEX).ok().flatten().unwrap_or_default().lines().map(String::from).collect()
}

fn load(key: &str) -> Option<Vec<u8>> {
    BASE64.decode(page::load(key).ok()??).ok()
}

fn archive(files: Files) -> Archive {
    Archive { main: MAIN.into(), files, ..Archive::default() }
}
