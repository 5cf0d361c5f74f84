//! The editor queries, asked of a project and answered in its terms.

use std::rc::Rc;

use super::{Edit, Location, Project};
use crate::basic::source::{FileId, Span};
use crate::cartridge::archive::Archive;
use crate::cartridge::path;
use crate::console;
use crate::tools::queries::{self, Model, Place, RenameError};

impl Project {
    /// The program as it stands, or why it cannot even be read. It is analysed once a revision.
    pub fn model(&self) -> Result<&Rc<Model>, &str> {
        let analyse = || Ok(Rc::new(Model::unbuilt_from(&self.cartridge()?, self.loaded.take())));
        self.model.get_or_init(analyse).as_ref().map_err(String::as_str)
    }

    /// Does the first half of the work of [`Self::model`].
    pub fn load_ahead(&self) {
        let wanted =
            self.cartridge().ok().filter(|it| !self.is_analysed() && it.listing().is_none());
        self.loaded.set(wanted.as_ref().map(console::load));
    }

    /// Whether [`Self::model`] would cost nothing.
    pub fn is_analysed(&self) -> bool {
        self.model.get().is_some()
    }

    /// Asks about a place. A file that the program does not include is taken as a program itself.
    pub fn query<T>(&self, path: &str, offset: usize, ask: impl FnOnce(Place) -> T) -> Option<T> {
        let (model, file) = match self.model().ok().and_then(|it| Some((it, file_of(it, path)?))) {
            Some((model, file)) => (model.clone(), file),
            None => {
                let archive = Archive { main: path.into(), ..self.archive() };
                (Rc::new(Model::unbuilt(&archive.open(self.origin.clone()).ok()?)), FileId(0))
            }
        };
        let offset = model.sources()[file].text.floor_char_boundary(offset) as u32;
        Some(ask(Place { model: &model, file, offset }))
    }

    /// A span of a model as a place here, or in the built-in library.
    pub fn locate(&self, model: &Model, span: Span) -> Location {
        let path = &model.sources()[span.file].path;
        Location::new(self.spelling(path).unwrap_or(path), span.range())
    }

    /// Where the name at a place is written, other than where it is defined.
    pub fn uses(&self, name: &Location) -> Vec<Location> {
        let uses = self.query(&name.path, name.range.start, |place| {
            let definition = queries::definition(place);
            let spans =
                queries::mentions(place).into_iter().filter(|&span| Some(span) != definition);
            spans.map(|span| self.locate(place.model, span)).collect()
        });
        uses.unwrap_or_default()
    }

    /// The edit that gives the name at a place another, wherever it is written.
    pub fn rename(&self, name: &Location, wanted: &str) -> Result<Edit, RenameError> {
        let edit = self.query(&name.path, name.range.start, |place| {
            let mut changes = queries::rename(place, wanted)?;
            changes.sort_by_key(|(span, _)| span.file != place.file);
            Ok(changes.into_iter().fold(Edit::new("renaming"), |edit, (span, spelling)| {
                let Location { path, range } = self.locate(place.model, span);
                edit.splice(&path, range, spelling)
            }))
        });
        edit.unwrap_or(Err(RenameError::NothingHere))
    }
}

fn file_of(model: &Model, path: &str) -> Option<FileId> {
    let mut files = model.sources().iter();
    files.find(|(_, source)| path::is_alike(&source.path, path)).map(|(file, _)| file)
}
