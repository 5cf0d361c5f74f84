//! The code editor's commands, and their menus.

use super::search::Focus;
use super::{CodeEditor, Context, navigation};
use crate::charset;
use crate::machine::input::Key;
use crate::play::studio::editor::{Action, Menu};
use crate::play::studio::input::{Chord, Event};
use crate::play::studio::project::{Location, Project};
use crate::play::studio::ui::{Dialog, Entry, icons};
use crate::tools::queries::{self, Explanation, RenameError};
use crate::tools::reference;

#[derive(Clone)]
pub enum Command {
    ListFiles,
    Open(String),
    StepFile(isize),
    AskNewFile,
    NewFile(String),
    AskFileName,
    RenameFile(String),
    DeleteFile,
    Search(Focus),
    FindNext,
    FindPrevious,
    Replace,
    ReplaceAll,
    AskFindEverywhere,
    FindEverywhere(String),
    ToggleMatchCase,
    ToggleWholeWords,
    /// Closes the list of words, the search bar or the selection, whichever is uppermost.
    Dismiss,
    AskLine,
    GoToLine(String),
    GoToDefinition,
    GoToEditor,
    GoBack,
    Visit(Location),
    ListUses,
    ListDefinitions,
    NextMistake,
    ListMistakes,
    Complete,
    AskName,
    Rename(String),
    Format,
    ToggleComment,
    Indent,
    Unindent,
    DuplicateLines,
    MoveLinesUp,
    MoveLinesDown,
    ListSymbols,
    ToggleLineNumbers,
    Explain,
    ListWords,
    ExplainEntry(&'static reference::Entry),
    Send(Event),
}

impl CodeEditor {
    pub(super) fn all_menus(&self, project: &Project) -> Vec<Menu<Command>> {
        vec![
            Menu { title: "Go", actions: self.go_actions() },
            Menu { title: "Find", actions: self.find_actions() },
            Menu { title: "Code", actions: self.code_actions(project) },
            Menu { title: "Help", actions: self.help_actions() },
        ]
    }

    fn go_actions(&self) -> Vec<Action<Command>> {
        use Command::*;
        let control = Chord::control;
        vec![
            Action::new("Open a file...", ListFiles).chord(control(Key::O)).icon(icons::FILES),
            Action::new("Next file", StepFile(1)).chord(control(Key::Tab)),
            Action::new("Previous file", StepFile(-1)).chord(control(Key::Tab).shifted()),
            Action::new("Go to a line...", AskLine).chord(control(Key::G)).starts_group(),
            Action::new("Go to a name...", ListDefinitions)
                .chord(control(Key::O).shifted())
                .icon(icons::OUTLINE),
            Action::new("Go to the definition", GoToDefinition).chord(control(Key::D)),
            Action::new("Open in its editor", GoToEditor).chord(control(Key::D).shifted()),
            Action::new("Go back", GoBack)
                .chord(control(Key::B))
                .icon(icons::BACK)
                .enabled(!self.trail.is_empty()),
            Action::new("Next mistake", NextMistake)
                .chord(Chord::plain(Key::F8))
                .icon(icons::MISTAKE)
                .starts_group(),
            Action::new("List the mistakes...", ListMistakes)
                .chord(Chord::plain(Key::F8).shifted()),
        ]
    }

    fn find_actions(&self) -> Vec<Action<Command>> {
        use Command::*;
        let control = Chord::control;
        let can_dismiss = self.search.is_open
            || self.assist.completion.is_some()
            || self.assist.call.is_some()
            || !self.view.selection().is_empty();
        vec![
            Action::new("Find...", Search(Focus::Find)).chord(control(Key::F)).icon(icons::FIND),
            Action::new("Find the next", FindNext).chord(control(Key::K)),
            Action::new("Find the previous", FindPrevious).chord(control(Key::K).shifted()),
            Action::new("Replace...", Search(Focus::Replace))
                .chord(control(Key::H))
                .icon(icons::REPLACE),
            Action::new("Find in every file...", AskFindEverywhere)
                .chord(control(Key::F).shifted()),
            Action::new("Find the uses of a name", ListUses).chord(control(Key::U)),
            Action::new("Match case", ToggleMatchCase)
                .checked(self.search.matches_case)
                .starts_group(),
            Action::new("Whole words", ToggleWholeWords).checked(self.search.whole_words),
            Action::new("Dismiss", Dismiss)
                .chord(Chord::plain(Key::Escape))
                .enabled(can_dismiss)
                .starts_group(),
        ]
    }

    fn code_actions(&self, project: &Project) -> Vec<Action<Command>> {
        use Command::*;
        let control = Chord::control;
        let path = &self.view.path;
        let is_movable = path != project.main() && project.document(path).is_some();
        let is_in_text = self.search.focus.is_none();
        vec![
            Action::new("Complete the word", Complete).chord(control(Key::Space)),
            Action::new("Rename a name...", AskName).chord(control(Key::E)),
            Action::new("Format the file", Format).chord(control(Key::L)).icon(icons::FORMAT),
            Action::new("Insert a symbol...", ListSymbols),
            Action::new("Comment or uncomment", ToggleComment)
                .chord(control(Key::Slash))
                .starts_group(),
            Action::new("Indent", Indent).chord(control(Key::RightBracket)),
            Action::new("Unindent", Unindent)
                .chord(Chord::plain(Key::Tab).shifted())
                .enabled(is_in_text),
            Action::new("Duplicate lines", DuplicateLines).chord(control(Key::J)),
            Action::new("Move lines up", MoveLinesUp).chord(control(Key::Up).shifted()),
            Action::new("Move lines down", MoveLinesDown).chord(control(Key::Down).shifted()),
            Action::new("New file...", AskNewFile)
                .chord(control(Key::N))
                .icon(icons::NEW_FILE)
                .starts_group(),
            Action::new("Rename this file...", AskFileName).enabled(is_movable),
            Action::new("Delete this file", DeleteFile).enabled(is_movable),
            Action::new("Line numbers", ToggleLineNumbers)
                .checked(self.has_line_numbers)
                .starts_group(),
        ]
    }

    fn help_actions(&self) -> Vec<Action<Command>> {
        let f1 = Chord::plain(Key::F1);
        vec![
            Action::new("Explain the word", Command::Explain).chord(f1).icon(icons::HELP),
            Action::new("Look up a word...", Command::ListWords).chord(f1.shifted()),
        ]
    }

    /// The menu of the right button.
    pub(super) fn word_actions(&self, project: &Project) -> Vec<Action<Command>> {
        use Command::*;
        let all = self.all_menus(project).into_iter().flat_map(|menu| menu.actions);
        let fits = |it: &Action<_>| {
            matches!(
                it.command,
                GoToDefinition | GoToEditor | ListUses | AskName | ToggleComment | Explain
            )
        };
        let own = all.filter(fits).map(|action| Action { starts_group: false, ..action });
        let cut = Action::new("Cut", Send(Event::Cut)).starts_group();
        own.chain([cut, Action::new("Copy", Send(Event::Copy))]).collect()
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context) {
        use Command::*;
        if !matches!(command, Dismiss) {
            self.assist.dismiss();
        }
        match command {
            ListFiles => self.list_files(context),
            Open(path) => _ = self.open(&path, context.project()),
            StepFile(step) => self.step_file(step, context.project()),
            AskNewFile => context.ask(Dialog::prompt("Name of the new file", "", NewFile)),
            NewFile(name) => self.new_file(&name, context),
            AskFileName => {
                let name = self.view.path.rsplit('/').next().unwrap_or_default();
                context.ask(Dialog::prompt("New name of this file", name, RenameFile))
            }
            RenameFile(name) => self.rename_file(&name, context),
            DeleteFile => self.delete_file(context),
            Search(focus) => self.open_search(focus),
            FindNext => self.find_next(context),
            FindPrevious => self.find_previous(context),
            Replace => self.replace_match(context),
            ReplaceAll => self.replace_all(context),
            AskFindEverywhere => context.ask(Dialog::prompt(
                "Find in every file",
                &self.search.wanted(),
                FindEverywhere,
            )),
            FindEverywhere(wanted) => self.find_everywhere(&wanted, context),
            ToggleMatchCase => self.search.matches_case ^= true,
            ToggleWholeWords => self.search.whole_words ^= true,
            Dismiss => self.dismiss(),
            AskLine => context.ask(Dialog::prompt("Go to line", "", GoToLine)),
            GoToLine(number) => self.go_to_line(&number, context),
            GoToDefinition => self.go_to_definition(context),
            GoToEditor => self.go_to_editor(context),
            GoBack => self.go_back(context.project()),
            Visit(location) => self.visit(&location, context.project()),
            ListUses => self.list_uses(context),
            ListDefinitions => self.list_definitions(context),
            NextMistake => self.go_to_next_mistake(context),
            ListMistakes => self.list_mistakes(context),
            Complete if self.complete_now(context) => {}
            Complete => context.say("Nothing fits here"),
            AskName => self.ask_name(context),
            Rename(name) => match context.project().rename(&self.here(), &name) {
                Ok(edit) => _ = self.apply(edit, context),
                Err(error) => context.refuse(error),
            },
            Format => self.format(context),
            ToggleComment => self.toggle_comment(context),
            Indent => self.indent(context),
            Unindent => self.unindent(context),
            DuplicateLines => self.duplicate_lines(context),
            MoveLinesUp => self.move_lines_up(context),
            MoveLinesDown => self.move_lines_down(context),
            ListSymbols => {
                let symbols = (128..=u8::MAX).map(|code| {
                    let symbol = charset::decode(code).to_string();
                    Entry::new(&symbol, format!("CHR$({code})"), Send(Event::Paste(symbol.clone())))
                });
                context.ask(Dialog::pick("Insert a symbol", symbols.collect()))
            }
            ToggleLineNumbers => self.has_line_numbers ^= true,
            Explain => self.explain(context),
            ListWords => navigation::list_words(context),
            ExplainEntry(entry) => {
                let text = navigation::wording(&Explanation::Reference(vec![entry]));
                context.ask(Dialog::question(entry.name(), &text, Vec::new()))
            }
            Send(event) => self.take(event, context),
        }
    }

    fn dismiss(&mut self) {
        if self.assist.completion.is_some() || self.assist.call.is_some() {
            self.assist.dismiss();
        } else if self.search.is_open {
            (self.search.is_open, self.search.focus) = (false, None);
        } else {
            self.view.anchor = self.view.cursor;
        }
    }

    fn ask_name(&self, context: &mut Context) {
        let name = context.project().query(&self.view.path, self.view.cursor, queries::renamable);
        match name.unwrap_or(Err(RenameError::NothingHere)) {
            Ok(span) => {
                let name = self.view.text().get(span.range()).unwrap_or_default();
                context.ask(Dialog::prompt(
                    &format!("Rename {name} everywhere"),
                    name,
                    Command::Rename,
                ))
            }
            Err(error) => context.refuse(error),
        }
    }
}
