//! Making, copying, renaming and deleting blocks.

use std::fmt;

use super::{Command, Shelf};
use crate::assets::edit::splice::{Splice, insert_lines, line_at};
use crate::basic::outline::outline;
use crate::basic::source::FileId;
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::play::studio::art::text_of;
use crate::play::studio::editor::Context;
use crate::play::studio::project::{Block, Edit, Location, Project, is_basic};
use crate::play::studio::ui::Dialog;

/// Where a blank cartridge keeps its blocks.
const ART_FILE: &str = "art.bas";
const LONGEST_NAME: usize = 40;

#[derive(Debug)]
pub enum NameError {
    Malformed,
    Reserved(String),
    Taken(String),
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Malformed => write!(f, "a name is a letter, then letters, digits or _"),
            Self::Reserved(name) => write!(f, "`{name}` is one of BASIC's own words"),
            Self::Taken(name) => write!(f, "something is already called `{name}`"),
        }
    }
}

impl std::error::Error for NameError {}

fn check_name(name: &str, project: &Project) -> Result<(), NameError> {
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if !is_word || name.len() > LONGEST_NAME {
        return Err(NameError::Malformed);
    }
    if crate::assets::edit::print::is_reserved(name) || is_builtin(name) {
        return Err(NameError::Reserved(name.into()));
    }
    match defined_names(project).contains(&name.to_ascii_lowercase()) {
        true => Err(NameError::Taken(name.into())),
        false => Ok(()),
    }
}

fn is_builtin(name: &str) -> bool {
    signatures(Dialect::Cartridge).names().any(|word| word.eq_ignore_ascii_case(name))
}

/// In lower case, without their suffixes.
fn defined_names(project: &Project) -> Vec<String> {
    let files = project.paths().filter(|path| is_basic(path) || *path == project.main());
    let files = files.filter_map(|path| project.document(path)?.source());
    let names = files.flat_map(|file| {
        let definitions = outline(FileId(0), file, signatures(Dialect::Cartridge)).into_iter();
        definitions
            .map(|it| file.text[it.name.range()].trim_end_matches(['%', '!']).to_ascii_lowercase())
    });
    names.collect()
}

/// The stem with the lowest number that nothing has yet.
pub(super) fn free_name(stem: &str, project: &Project) -> String {
    let taken = defined_names(project);
    let first = if taken.iter().any(|name| name == stem) { 2 } else { 1 };
    (first..)
        .map(|number| format!("{stem}{number}"))
        .find(|name| !taken.contains(name))
        .unwrap_or_default()
}

pub fn plain_or_free_name(stem: &str, project: &Project) -> String {
    check_name(stem, project).map_or_else(|_| free_name(stem, project), |()| stem.into())
}

impl Shelf {
    /// Asks for the name of a new block, followed by whatever else it needs.
    pub fn ask_new<C: Clone + 'static>(
        &self,
        stem: &str,
        size: Option<(usize, usize)>,
        answer: impl Fn(String) -> C + 'static,
        context: &mut Context<C>,
    ) {
        let (name, noun) = (free_name(stem, context.project()), self.noun());
        context.ask(match size {
            Some((width, height)) => {
                let title = format!("Name and size of the new {noun}");
                Dialog::prompt(&title, &format!("{name} {width}x{height}"), answer)
            }
            None => Dialog::prompt(&format!("Name of the new {noun}"), &name, answer),
        });
    }

    /// Puts a block's text after the one that is open, or else at the end of the art.
    pub fn add<C>(&mut self, name: &str, text: &str, context: &mut Context<C>) -> bool {
        let project = context.project();
        if let Err(error) = check_name(name, project) {
            context.refuse(error);
            return false;
        }
        let beside = self.block().or(project.blocks().last()).map(|block| block.path.as_str());
        let path = beside.or(project.spelling(ART_FILE)).unwrap_or(project.main());
        let file = project.text(path).unwrap_or_default();
        let at = self.block().map_or(file.len(), |block| block.whole.end);
        let is_apart = at == 0 || file[..at].ends_with("\n\n") || text.lines().count() == 1;
        let lines = (!is_apart).then_some("").into_iter().chain(text.lines());
        let Splice { range, text } = insert_lines(file, at, "", lines);
        let edit = Edit::new(format!("new {}", self.noun())).splice(path, range, text);
        self.open_after(edit, name, context)
    }

    fn open_after<C>(&mut self, edit: Edit, name: &str, context: &mut Context<C>) -> bool {
        let is_done = context.edit(edit);
        self.awaited = is_done.then(|| name.to_ascii_lowercase());
        is_done
    }

    pub(super) fn copy<C>(&mut self, block: &Block, name: &str, context: &mut Context<C>) {
        let file = text_of(block, context.project()).file;
        let before = &file[block.whole.start..block.name_range.start];
        let text = [before, name, &file[block.name_range.end..block.whole.end]].concat();
        if self.add(name, &text, context) && block.picture.is_some() {
            context.say("The copy shares the PNG's pixels, until one is turned into text");
        }
    }

    pub(super) fn rename<C>(&mut self, block: &Block, name: &str, context: &mut Context<C>) {
        match context.project().rename(&name_of(block), name) {
            Ok(edit) => {
                self.open_after(edit, name, context);
            }
            Err(error) => context.refuse(error),
        }
    }
}

fn name_of(block: &Block) -> Location {
    Location::new(&block.path, block.name_range.clone())
}

pub(super) fn confirm_deletion<C: Clone + From<Command> + 'static>(
    block: &Block,
    project: &Project,
) -> Dialog<C> {
    let text = match project.uses(&name_of(block)).len() {
        0 => "Nothing uses it.".into(),
        1 => "It is used once, which will become a mistake.".into(),
        uses => format!("It is used {uses} times, which will become mistakes."),
    };
    Dialog::question(
        &format!("Delete {}?", block.name),
        &text,
        vec![("Delete", Command::Delete.into())],
    )
}

/// Takes out the block, and the blank line that set it apart. Comments above it stay.
pub(super) fn delete<C>(block: &Block, context: &mut Context<C>) {
    let (file, mut range) = (text_of(block, context.project()).file, block.whole.clone());
    let is_blank = |at| file[line_at(file, at)].trim().is_empty();
    match range.start.checked_sub(1) {
        Some(above) if is_blank(above) && is_blank(range.end) => {
            range.start = line_at(file, above).start
        }
        None if is_blank(range.end) => range.end = line_at(file, range.end).end,
        _ => {}
    }
    context.edit(Edit::new(format!("deleting {}", block.name)).splice(&block.path, range, ""));
}
