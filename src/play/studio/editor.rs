//! What an editor is to the studio, and what it may ask for.
//!
//! An editor keeps no copy of the work: it reads the project, and changes it only by edits. It
//! declares its commands once, and the studio makes its menus, toolbar, tooltips and shortcuts from
//! them, so the mouse and the keyboard can each do everything.

use std::fmt::Display;

use super::input::{Chord, Event};
use super::project::{Edit, Location, Project};
use super::ui::{Dialog, Icon, Painter, Point};

pub trait Editor {
    type Command: Clone + 'static;

    /// The commands as things stand. The titles of all the menus must fit in 22 characters.
    fn menus(&self, project: &Project) -> Vec<Menu<Self::Command>>;

    fn run(&mut self, command: Self::Command, context: &mut Context<Self::Command>);

    /// Takes the input that is no enabled action's shortcut.
    fn handle(&mut self, event: Event, context: &mut Context<Self::Command>);

    /// Catches up with the project. It is called before anything else whenever the project's
    /// revision is one that this editor has not seen, whoever changed it.
    fn refresh(&mut self, project: &Project);

    /// Once a frame while it is shown, after the input.
    fn tick(&mut self, _context: &mut Context<Self::Command>) {}

    /// Another editor or the game takes the screen: end any drag and any sound.
    fn leave(&mut self) {}

    /// Shows a place, such as one that undo has changed. `false` if it is not this editor's kind.
    fn reveal(&mut self, location: &Location, project: &Project) -> bool;

    /// Paints [`BODY`](super::ui::BODY), which has been cleared.
    fn paint(&self, project: &Project, painter: &mut Painter);

    /// For the status line.
    fn status(&self, project: &Project) -> String;

    /// What the mouse is resting on in the body.
    fn tooltip(&self, _at: Point, _project: &Project) -> Option<String> {
        None
    }
}

/// The editors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Code,
    Sprites,
    Maps,
    Tunes,
}

pub struct Menu<C> {
    pub title: &'static str,
    pub actions: Vec<Action<C>>,
}

impl<C> Menu<C> {
    pub fn map<D>(self, convert: impl Fn(C) -> D) -> Menu<D> {
        let actions = self.actions.into_iter().map(|action| action.map(&convert)).collect();
        Menu { title: self.title, actions }
    }
}

/// A command as the user meets it.
#[derive(Clone)]
pub struct Action<C> {
    pub command: C,
    pub label: String,
    pub chord: Option<Chord>,
    /// With an icon, it is also a button of the toolbar.
    pub icon: Option<Icon>,
    /// A disabled action leaves its chord to [`Editor::handle`].
    pub enabled: bool,
    /// The tool in hand, or a switch that is on.
    pub checked: bool,
    /// A line goes before it in its menu, and a gap in the toolbar.
    pub starts_group: bool,
}

impl<C> Action<C> {
    pub fn new(label: impl Into<String>, command: C) -> Self {
        Self {
            command,
            label: label.into(),
            chord: None,
            icon: None,
            enabled: true,
            checked: false,
            starts_group: false,
        }
    }

    pub fn chord(self, chord: Chord) -> Self {
        Self { chord: Some(chord), ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        Self { checked, ..self }
    }

    pub fn starts_group(self) -> Self {
        Self { starts_group: true, ..self }
    }

    pub fn map<D>(self, convert: impl FnOnce(C) -> D) -> Action<D> {
        let Self { command, label, chord, icon, enabled, checked, starts_group } = self;
        Action { command: convert(command), label, chord, icon, enabled, checked, starts_group }
    }
}

/// What an editor has asked of the studio.
pub(super) enum Request<C> {
    Say(String),
    Refuse(String),
    Ask(Dialog<C>),
    Copy(String),
    Show(Tab, Location),
    Sound(Vec<i16>),
}

/// An editor's way to the project and to the rest of the studio.
pub struct Context<'a, C> {
    project: &'a mut Project,
    tab: Tab,
    pub(super) requests: Vec<Request<C>>,
}

impl<'a, C> Context<'a, C> {
    pub(super) fn new(project: &'a mut Project, tab: Tab) -> Self {
        Self { project, tab, requests: Vec::new() }
    }

    pub fn project(&self) -> &Project {
        self.project
    }

    /// Makes an edit, whole or not at all. If it is refused, the user is told why.
    pub fn edit(&mut self, edit: Edit) -> bool {
        self.project.apply(edit, self.tab).map_err(|error| self.refuse(error)).is_ok()
    }

    /// Shows a few words on the status line.
    pub fn say(&mut self, news: impl Display) {
        self.requests.push(Request::Say(news.to_string()));
    }

    /// Says why a command was not done. If a prompt gave the command, it stays open.
    pub fn refuse(&mut self, reason: impl Display) {
        self.requests.push(Request::Refuse(reason.to_string()));
    }

    /// Opens a dialog, whose answer comes to [`Editor::run`].
    pub fn ask(&mut self, dialog: Dialog<C>) {
        self.requests.push(Request::Ask(dialog));
    }

    /// Puts text on the system's clipboard.
    pub fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
    }

    /// Goes to a place in an editor.
    pub fn show(&mut self, tab: Tab, location: Location) {
        self.requests.push(Request::Show(tab, location));
    }

    /// This frame's sound, as a cartridge's `Sound::end_frame` gives it.
    pub fn play(&mut self, samples: Vec<i16>) {
        self.requests.push(Request::Sound(samples));
    }
}
