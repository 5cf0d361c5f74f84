//! Getting about: definitions, uses, the outline, mistakes, and what a word means.

use std::ops::Range;

use super::commands::Command;
use super::view::indent_of;
use super::{CodeEditor, Context, source_of};
use crate::basic::asset::AssetKind;
use crate::dialect::Dialect;
use crate::play::studio::editor::Tab;
use crate::play::studio::project::{Location, Project};
use crate::play::studio::ui::{Dialog, Entry};
use crate::tools::queries::{self, Explanation};
use crate::tools::reference::{self, LIBRARY};
use crate::wording::opening;

const MOST_PLACES: usize = 1000;
const LONGEST_TRAIL: usize = 100;

impl CodeEditor {
    /// Selects some text, and puts it in the middle if it was out of sight.
    pub(super) fn jump_to(&mut self, range: Range<usize>) {
        self.view.select(range);
        let (line, rows) = (self.view.line(), self.layout().rows());
        if !(self.view.top..self.view.top + rows).contains(&line) {
            self.view.top = line.saturating_sub(rows / 2).max(1);
        }
        self.cursor_moved();
    }

    /// Goes to a place, leaving a way back.
    pub(super) fn visit(&mut self, location: &Location, project: &Project) {
        if self.trail.len() == LONGEST_TRAIL {
            self.trail.remove(0);
        }
        self.trail.push(self.here());
        if self.open(&location.path, project) {
            self.jump_to(location.range.clone());
        }
    }

    pub(super) fn go_back(&mut self, project: &Project) {
        if let Some(location) = self.trail.pop().filter(|it| self.open(&it.path, project)) {
            self.jump_to(location.range);
        }
    }

    pub(super) fn here(&self) -> Location {
        Location::new(&self.view.path, self.view.cursor..self.view.cursor)
    }

    pub(super) fn go_to_line(&mut self, number: &str, context: &mut Context) {
        let Ok(line @ 1..) = number.parse() else {
            return context.refuse(format!("Type a number from 1 to {}", self.view.last_line()));
        };
        let range = self.view.source.line_range(self.view.last_line().min(line));
        let start = range.start + indent_of(&self.view.text()[range]).len();
        self.visit(&Location::new(&self.view.path, start..start), context.project());
    }

    pub(super) fn go_to_definition(&mut self, context: &mut Context) {
        match self.definition(context.project()) {
            Some(location) => self.visit(&location, context.project()),
            None => context
                .refuse("The program defines nothing at the cursor; F1 explains BASIC's words"),
        }
    }

    /// Opens the sprite, map or tune that the cursor names or is in.
    pub(super) fn go_to_editor(&mut self, context: &mut Context) {
        let project = context.project();
        let block = self.definition(project).into_iter().chain([self.here()]).find_map(|at| {
            project
                .blocks()
                .iter()
                .find(|it| it.path == at.path && it.whole.contains(&at.range.start))
        });
        let Some(block) = block else {
            return context.refuse("Put the cursor on a sprite, a map or a tune first");
        };
        let tab = match block.kind {
            AssetKind::Sprite => Tab::Sprites,
            AssetKind::Map => Tab::Maps,
            AssetKind::Tune => Tab::Tunes,
        };
        context.show(tab, Location::new(&block.path, block.name_range.clone()));
    }

    pub(super) fn list_uses(&self, context: &mut Context) {
        let uses = context.project().uses(&self.here());
        if uses.is_empty() {
            return context.refuse("The cursor is on none of the program's names that is used");
        }
        let name = &self.view.text()[self.view.word_at(self.view.cursor)];
        self.offer_places(&format!("Uses of {name}"), uses, context);
    }

    pub(super) fn offer_places(&self, title: &str, places: Vec<Location>, context: &mut Context) {
        let title = format!("{title}: {}", places.len());
        let entry = |location: Location| {
            let source = source_of(&location.path, context.project())?;
            let line = source.line_of(location.range.start as u32);
            let (place, text) =
                (format!("{}:{line}", location.path), source.line_text(line).trim());
            Some(Entry::new(place, opening(text, 80), Command::Visit(location)))
        };
        let entries = places.into_iter().take(MOST_PLACES).filter_map(entry).collect();
        context.ask(Dialog::pick(&title, entries));
    }

    /// What every file of the program defines, this one's first.
    pub(super) fn list_definitions(&self, context: &mut Context) {
        let project = context.project();
        let entries = project.query(&self.view.path, 0, |place| {
            let model = place.model;
            let mut files: Vec<_> = model.sources().iter().map(|(file, _)| file).collect();
            files.retain(|&file| model.is_own(file));
            files.sort_by_key(|&file| file != place.file);
            let all = files
                .into_iter()
                .flat_map(|file| queries::outline(queries::Place { file, ..place }));
            let entry = |definition: crate::basic::outline::Definition| {
                let location = project.locate(model, definition.name);
                let label = opening(model.sources().text(definition.heading), 48);
                Entry::new(label, location.path.clone(), Command::Visit(location))
            };
            all.map(entry).collect()
        });
        context.ask(Dialog::pick("Go to a name", entries.unwrap_or_default()));
    }

    pub(super) fn go_to_next_mistake(&mut self, context: &mut Context) {
        self.check(context.project());
        let is_here =
            |at: &Location| at.path == self.view.path && at.range.start == self.view.cursor;
        let current = self.mistakes.iter().position(|mistake| is_here(&mistake.location));
        let next = current.and_then(|index| self.mistakes.get(index + 1)).or(self.mistakes.first());
        let Some(Location { path, range }) = next.map(|mistake| &mistake.location) else {
            return context.say("There are no mistakes");
        };
        self.visit(&Location::new(path, range.start..range.start), context.project());
    }

    pub(super) fn list_mistakes(&mut self, context: &mut Context) {
        self.check(context.project());
        let entries = self.mistakes.iter().map(|mistake| {
            Entry::new(mistake.place(), &mistake.message, Command::Visit(mistake.location.clone()))
        });
        match entries.collect::<Vec<_>>() {
            entries if entries.is_empty() => context.say("There are no mistakes"),
            entries => context.ask(Dialog::pick("Mistakes", entries)),
        }
    }

    /// With no word at the cursor, it offers them all.
    pub(super) fn explain(&self, context: &mut Context) {
        let found = context.project().query(&self.view.path, self.view.cursor, queries::explain);
        let Some((span, explanation)) = found.flatten() else { return list_words(context) };
        let word = self.view.text().get(span.range()).unwrap_or_default();
        context.ask(Dialog::question(word, &wording(&explanation), Vec::new()));
    }

    fn definition(&self, project: &Project) -> Option<Location> {
        project.query(&self.view.path, self.view.cursor, |place| {
            Some(project.locate(place.model, queries::definition(place)?))
        })?
    }
}

pub fn list_words(context: &mut Context) {
    let all = reference::entries().iter().filter(|entry| entry.dialects.has(Dialect::Cartridge));
    let entries =
        all.map(|entry| Entry::new(entry.name(), &entry.summary, Command::ExplainEntry(entry)));
    context.ask(Dialog::pick("Look up a word", entries.collect()));
}

/// Code is indented, which is how a dialog knows it.
pub fn wording(explanation: &Explanation) -> String {
    let code = |text: &str| text.lines().map(|line| format!("  {line}\n")).collect::<String>();
    let describe = |entry: &&reference::Entry| {
        let cost = entry.cost.as_ref().map(|cost| format!(" Cost: {cost}.")).unwrap_or_default();
        let lead = if entry.topic == LIBRARY { "It needs:" } else { "For example:" };
        format!(
            "{}\n{}{cost}\n\n{lead}\n{}",
            code(&entry.usage),
            entry.summary,
            code(&entry.example)
        )
    };
    match explanation {
        Explanation::Reference(entries) => {
            entries.iter().map(describe).collect::<Vec<_>>().join("\n")
        }
        Explanation::Definition { code: text, nature, comment } => {
            let remarks = [nature, comment].into_iter().filter(|remark| !remark.is_empty());
            remarks.fold(code(text), |text, remark| format!("{text}\n{remark}\n"))
        }
    }
}
