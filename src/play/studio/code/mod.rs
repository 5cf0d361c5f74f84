//! The code editor. What it knows of the program comes from the language server's own queries.

mod assist;
mod colours;
mod commands;
mod files;
mod indent;
mod layout;
mod mistakes;
mod mouse;
mod navigation;
mod paint;
mod search;
mod typing;
mod view;

use std::ops::Range;
use std::sync::Arc;

use super::editor::{self, Editor, Menu};
use super::input::Event;
use super::project::{Document, Edit, Location, Project, difference, is_basic};
use super::ui::{Painter, Point};
use crate::basic::source::SourceFile;
use crate::cartridge::roms;
use assist::Assist;
use colours::Colouring;
use commands::Command;
use mistakes::MarkedDiagnostic;
use mouse::Drag;
use search::Search;
use view::View;

type Context<'a> = editor::Context<'a, Command>;

/// Frames without a key before the program is checked and help is offered.
const PAUSE: u32 = 7;

/// A program with more bytes than this is checked only when asked, as that takes many frames.
const LONGEST_CHECKED_UNASKED: usize = 512 << 10;

pub struct CodeEditor {
    view: View,
    /// The other files that have been looked at.
    others: Vec<View>,
    /// Places to go back to.
    trail: Vec<Location>,
    colouring: Colouring,
    mistakes: Vec<MarkedDiagnostic>,
    /// The revision that the mistakes were found in.
    checked: Option<u64>,
    assist: Assist,
    search: Search,
    drag: Option<Drag>,
    /// Text that undo or another editor has led to. It is lit for a moment, and not selected, lest
    /// the next key replace it.
    revealed: Range<usize>,
    /// Frames since the cursor moved or the text changed.
    idle: u32,
    has_line_numbers: bool,
}

impl Default for CodeEditor {
    fn default() -> Self {
        Self {
            view: View::new(
                "",
                Arc::new(SourceFile::new(String::new(), String::new(), String::new())),
            ),
            others: Vec::new(),
            trail: Vec::new(),
            colouring: Colouring::default(),
            mistakes: Vec::new(),
            checked: None,
            assist: Assist::default(),
            search: Search::default(),
            drag: None,
            revealed: 0..0,
            idle: 0,
            has_line_numbers: false,
        }
    }
}

/// One of the project's texts, or else a file of the built-in library.
fn source_of(path: &str, project: &Project) -> Option<Arc<SourceFile>> {
    let library = || roms::library_file(path).map(Document::new);
    project.document(path).cloned().or_else(library)?.source().cloned()
}

impl Editor for CodeEditor {
    type Command = Command;

    fn menus(&self, project: &Project) -> Vec<Menu<Command>> {
        self.all_menus(project)
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        self.obey(command, context);
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if !self.completion_takes(&event, context) && !self.search_takes(&event, context) {
            self.take(event, context);
        }
    }

    fn refresh(&mut self, project: &Project) {
        match source_of(&self.view.path, project) {
            Some(source) if Arc::ptr_eq(&source, &self.view.source) => {}
            Some(source) => {
                let change = difference(self.view.text(), &source.text);
                mistakes::follow(&mut self.mistakes, &self.view.path, &change);
                self.view.follow(source);
                self.recolour(project);
                (self.assist.completion, self.revealed, self.idle) = (None, 0..0, 0);
            }
            None => _ = self.open(project.main(), project),
        }
    }

    fn tick(&mut self, context: &mut Context) {
        self.go_on_dragging();
        self.idle = self.idle.saturating_add(1);
        let project = context.project();
        if project.is_analysed() {
            self.check(project);
        }
        let sizes = files::sources(project).filter_map(|path| project.text(path)).map(str::len);
        if sizes.sum::<usize>() > LONGEST_CHECKED_UNASKED {
            return;
        }
        // Each step has a frame to itself.
        match self.idle.checked_sub(PAUSE) {
            Some(0) => _ = project.cartridge(),
            Some(1) => project.load_ahead(),
            Some(3) if self.assist.is_typing => {
                self.show_cursor();
                self.offer_help(project);
            }
            Some(_) => self.check(project),
            None if self.checked.is_none() => self.check(project),
            None => {}
        }
    }

    fn leave(&mut self) {
        self.assist.dismiss();
        (self.drag, self.revealed) = (None, 0..0);
    }

    fn reveal(&mut self, location: &Location, project: &Project) -> bool {
        let is_open = self.open(&location.path, project);
        if is_open {
            self.jump_to(location.range.end..location.range.end);
            self.revealed =
                self.view.text().floor_char_boundary(location.range.start)..self.view.cursor;
        }
        is_open
    }

    fn paint(&self, project: &Project, painter: &mut Painter) {
        self.paint_all(project, painter);
    }

    fn status(&self, project: &Project) -> String {
        let (view, path) = (&self.view, &self.view.path);
        let errors = self.mistakes.iter().filter(|mistake| mistake.is_error()).count();
        let count = |count: usize, noun| {
            format!("{count} {noun}{} (F8)", if count == 1 { "" } else { "s" })
        };
        let remark = match self.mistakes.len() {
            _ if self.search.focus.is_some() => {
                format!(
                    "{} found. Enter: next  Tab: replace  Ctrl+Enter: all",
                    self.search.matches(view.text()).len()
                )
            }
            _ if project.document(path).is_none() => "Built in: it can be read and copied".into(),
            _ if errors > 0 => count(errors, "mistake"),
            0 => "F1: help  Esc: menu".into(),
            warnings => count(warnings, "warning"),
        };
        format!("Line {}:{:<4}{remark}", view.line(), view.column_of(view.cursor) + 1)
    }

    fn tooltip(&self, at: Point, _project: &Project) -> Option<String> {
        let layout = self.layout();
        let offset = Some(layout.offset_at(&self.view, at)).filter(|_| layout.text.contains(at))?;
        let mistake = self.mistakes.iter().find(|MarkedDiagnostic { location, .. }| {
            location.path == self.view.path
                && (location.range.start..=location.range.end).contains(&offset)
        })?;
        Some(format!("{}\n{}", mistake.message, mistake.remedy.as_deref().unwrap_or_default()))
    }
}

impl CodeEditor {
    /// Takes an event that is meant for the text itself.
    fn take(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Key(stroke) => self.strike(stroke, context),
            Event::KeyUp(_) => {}
            Event::Mouse(mouse) => self.point(mouse, context),
            Event::Cut => {
                let range = self.copy(context);
                self.replace("cutting", range, "", context);
            }
            Event::Copy => _ = self.copy(context),
            Event::Paste(text) => self.paste(&text, context),
            Event::SelectAll => {
                self.assist.dismiss();
                self.view.select(0..self.view.text().len())
            }
        }
    }

    /// Shows a file as it was last left. `false` if there is no such text.
    fn open(&mut self, path: &str, project: &Project) -> bool {
        let Some(source) = source_of(path, project) else { return false };
        if path != self.view.path {
            let known = self.others.iter().position(|view| view.path == path);
            let mut view =
                known.map_or_else(|| View::new(path, source.clone()), |at| self.others.remove(at));
            view.follow(source);
            self.others.push(std::mem::replace(&mut self.view, view));
            self.recolour(project);
            self.leave();
        }
        true
    }

    fn apply(&mut self, edit: Edit, context: &mut Context) -> bool {
        let is_done = context.edit(edit);
        self.refresh(context.project());
        is_done
    }

    fn recolour(&mut self, project: &Project) {
        let is_code = is_basic(&self.view.path) || self.view.path == project.main();
        self.colouring =
            if is_code { Colouring::of(self.view.text()) } else { Colouring::default() };
    }

    fn check(&mut self, project: &Project) {
        if self.checked.replace(project.revision()) != self.checked {
            self.mistakes = mistakes::find(project);
        }
    }

    fn cursor_moved(&mut self) {
        self.assist.dismiss();
        (self.revealed, self.idle) = (0..0, 0);
        self.show_cursor();
    }

    fn show_cursor(&mut self) {
        let layout = self.layout();
        self.view.show_cursor(layout.columns(), layout.rows());
    }
}
