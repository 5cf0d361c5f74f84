//! Making, renaming, deleting and laying out the project's files.

use super::commands::Command;
use super::{CodeEditor, Context};
use crate::basic::mentioned_files;
use crate::basic::source::FileId;
use crate::basic::syntax::lex;
use crate::basic::syntax::token::{Keyword, Kind};
use crate::cartridge::{path, text};
use crate::play::studio::project::{Edit, Location, Project, is_basic};
use crate::play::studio::ui::{Dialog, Entry};
use crate::tools::queries;

const LONGEST_NAME: usize = 64;

/// The files that have tabs: the main one, then the rest of the BASIC.
pub fn sources(project: &Project) -> impl Iterator<Item = &str> {
    let others = project.paths().filter(|&path| is_basic(path) && path != project.main());
    [project.main()].into_iter().chain(others).filter(|path| project.text(path).is_some())
}

/// A name that every system allows, ending in `.bas`.
fn file_name(typed: &str) -> Option<String> {
    let name = if is_basic(typed) { typed.into() } else { format!("{typed}.bas") };
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
    let is_fit = name.len() <= LONGEST_NAME && name.chars().all(is_plain) && !name.starts_with('.');
    is_fit.then_some(name)
}

/// Each `INCLUDE` of a file: the whole statement, and the file that it leads to.
fn includes<'a>(path: &'a str, project: &'a Project) -> Vec<(Location, Option<&'a str>)> {
    let text = project.text(path).unwrap_or_default();
    let (tokens, _) = lex(FileId(0), text);
    let pairs = tokens
        .windows(2)
        .filter(|it| [it[0].kind, it[1].kind] == [Keyword::Include.into(), Kind::Text]);
    let include = |range: std::ops::Range<usize>| {
        let target =
            mentioned_files(path, &text[range.clone()]).iter().find_map(|it| project.spelling(it));
        (Location::new(path, range), target)
    };
    pairs.map(|pair| include(pair[0].span.to(pair[1].span).range())).collect()
}

impl CodeEditor {
    pub(super) fn list_files(&self, context: &mut Context) {
        let project = context.project();
        let others = project.paths().filter(|&path| !is_basic(path) && path != project.main());
        let entries = sources(project).chain(others).filter_map(|path| {
            let lines = project.text(path)?.lines().count();
            Some(Entry::new(path, format!("{lines} lines"), Command::Open(path.into())))
        });
        context.ask(Dialog::pick("Open a file", entries.collect()));
    }

    /// Goes along the tabs; forwards is positive.
    pub(super) fn step_file(&mut self, step: isize, project: &Project) {
        let paths: Vec<_> = sources(project).collect();
        let index = paths.iter().position(|&path| path == self.view.path).unwrap_or(0) as isize;
        if let Some(index) = (index + step).checked_rem_euclid(paths.len() as isize) {
            self.open(paths[index as usize], project);
        }
    }

    /// The main file includes the new one, after its other includes or else after its header.
    pub(super) fn new_file(&mut self, typed: &str, context: &mut Context) {
        let Some(path) = free_path("", typed, context) else { return };
        let project = context.project();
        let (main, text) = (project.main(), project.text(project.main()).unwrap_or_default());
        let header =
            text.split_inclusive('\n').take_while(|line| line.starts_with('\'')).map(str::len);
        let at = match includes(main, project).last() {
            Some((last, _)) => {
                text[last.range.end..].find('\n').map_or(text.len(), |at| last.range.end + at + 1)
            }
            None => header.sum(),
        };
        let lead = if at == 0 || text[..at].ends_with('\n') { "" } else { "\n" };
        let edit = Edit::new("making a file").write(&path, "");
        if self.apply(edit.splice(main, at..at, format!("{lead}INCLUDE \"{path}\"\n")), context) {
            self.open(&path, context.project());
        }
    }

    /// It stays in its folder, and each `INCLUDE` of it follows.
    pub(super) fn rename_file(&mut self, typed: &str, context: &mut Context) {
        let old = self.view.path.clone();
        let folder = &old[..old.rfind('/').map_or(0, |slash| slash + 1)];
        let Some(new) = free_path(folder, typed, context) else { return };
        let project = context.project();
        let mut edit = Edit::new("renaming a file")
            .remove(&old)
            .write(&new, project.bytes(&old).unwrap_or_default());
        let all =
            sources(project).filter(|&path| path != old).flat_map(|path| includes(path, project));
        for (Location { path, range }, _) in all.filter(|(_, target)| *target == Some(&old)) {
            let statement = &project.text(&path).unwrap_or_default()[range.start..range.end - 1];
            let start = range.start + statement.rfind(['"', '/', '\\']).map_or(0, |at| at + 1);
            edit = edit.splice(&path, start..range.end - 1, &new[folder.len()..]);
        }
        let selection = self.view.selection();
        if self.apply(edit, context) && self.open(&new, context.project()) {
            self.jump_to(selection);
        }
    }

    /// Each `INCLUDE` of it that has a line to itself goes too.
    pub(super) fn delete_file(&mut self, context: &mut Context) {
        let (old, project) = (self.view.path.clone(), context.project());
        let mut edit = Edit::new("deleting a file").remove(&old);
        let all =
            sources(project).filter(|&path| path != old).flat_map(|path| includes(path, project));
        for (Location { path, range }, _) in all.filter(|(_, target)| *target == Some(&old)) {
            let text = project.text(&path).unwrap_or_default();
            if (range.start == 0 || text[..range.start].ends_with('\n'))
                && text[range.end..].starts_with('\n')
            {
                edit = edit.splice(&path, range.start..range.end + 1, "");
            }
        }
        if self.apply(edit, context) {
            context.say(format!("Deleted {old}; Ctrl+Z brings it back"));
        }
    }

    pub(super) fn format(&mut self, context: &mut Context) {
        let (path, project) = (&self.view.path.clone(), context.project());
        let Some(bytes) = project.bytes(path).filter(|_| is_basic(path)) else {
            return context.refuse("Only the cartridge's own BASIC can be formatted");
        };
        let written = text::characters(bytes);
        match project.query(path, 0, |place| queries::format(place.model, place.file, &written)) {
            Some(Ok(tidy)) if tidy == written => {
                context.say(format!("{path} is already formatted"))
            }
            Some(Ok(tidy)) => {
                if self.apply(
                    Edit::new("formatting").write(path, text::encode_like(bytes, &tidy)),
                    context,
                ) {
                    context.say(format!("Formatted {path}"));
                }
            }
            Some(Err(reason)) => context.refuse(format!("{path} is left alone: {reason}")),
            None => context.refuse(format!("{path} is left alone: it cannot be read as a program")),
        }
    }
}

/// The path for a new file in a folder; or else the user is told what is wrong with the name.
fn free_path(folder: &str, typed: &str, context: &mut Context) -> Option<String> {
    let path = file_name(typed).and_then(|name| path::confine(&format!("{folder}{name}")).ok());
    match path {
        None => context.refuse("Use letters, digits, - and _ in a file's name"),
        Some(path) if context.project().spelling(&path).is_some() => {
            context.refuse(format!("There is a {path} already"))
        }
        free => return free,
    }
    None
}
