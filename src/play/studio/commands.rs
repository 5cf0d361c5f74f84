//! The commands that every editor shares, and their menus.

use super::editor::{Action, Menu, Tab};
use super::editors::{AnyCommand, Task};
use super::input::{Chord, Event};
use super::products::Product;
use super::project::Direction;
use super::storage::Resolution;
use super::ui::{Dialog, Entry, icons};
use super::{Output, Studio, Tone};
use crate::cartridge::Cartridge;
use crate::machine::input::{Control, Key};

#[derive(Clone)]
pub enum Command {
    Show(Tab),
    Run,
    Restart,
    Save,
    Share(Product),
    ShareLink,
    Travel(Direction),
    /// Cut, copy or select all.
    Send(Event),
    Paste,
    FindByName,
    AskToLeave,
    SaveAndLeave,
    DiscardAndLeave,
    Resolve(Resolution),
    Editor(AnyCommand),
}

/// The buttons at the right of the menu bar.
pub const DESTINATIONS: [(Key, &str, Option<Tab>); 5] = [
    (Key::F2, "Code", Some(Tab::Code)),
    (Key::F3, "Sprites", Some(Tab::Sprites)),
    (Key::F4, "Maps", Some(Tab::Maps)),
    (Key::F6, "Tunes", Some(Tab::Tunes)),
    (Key::F5, "Run", None),
];

impl Tab {
    /// The editor that a key leads to.
    pub fn of_control(control: Control) -> Option<Self> {
        DESTINATIONS.into_iter().find(|(key, ..)| Control::Key(*key) == control)?.2
    }
}

impl Command {
    /// The command of a chord that works in every editor, and that no menu shows.
    pub fn of_chord(chord: Chord) -> Option<Self> {
        let others = [
            (Chord::plain(Key::F5).shifted(), Self::Restart),
            (Chord::control(Key::Z).shifted(), Self::Travel(Direction::Redo)),
            (Chord::control(Key::Insert), Self::Send(Event::Copy)),
            (Chord::plain(Key::Insert).shifted(), Self::Paste),
        ];
        let places = DESTINATIONS.map(|(key, _, tab)| (Chord::plain(key), Self::go_to(tab)));
        places.into_iter().chain(others).find(|(own, _)| *own == chord).map(|(_, command)| command)
    }

    pub fn go_to(tab: Option<Tab>) -> Self {
        tab.map_or(Self::Run, Self::Show)
    }
}

impl Studio {
    /// The shared menus, then those of the editor that is shown.
    pub(super) fn menus(&self) -> Vec<Menu<Command>> {
        let own =
            self.pane().menus(&self.project).into_iter().map(|menu| menu.map(Command::Editor));
        self.shared_menus().into_iter().chain(own).collect()
    }

    pub(super) fn shared_menus(&self) -> [Menu<Command>; 2] {
        let control = Chord::control;
        let travel = |verb: &str, direction| {
            let step = self.project.next_step(direction);
            let label = step.map_or(verb.into(), |step| format!("{verb} {step}"));
            Action::new(label, Command::Travel(direction))
        };
        let file = vec![
            Action::new("Save", Command::Save).chord(control(Key::S)).icon(icons::SAVE),
            Action::new("Run", Command::Run).chord(Chord::plain(Key::F5)),
            Action::new("Run from the start", Command::Restart).chord(control(Key::R)),
            Action::new("Export a web page", Command::Share(Product::WebPage)).starts_group(),
            Action::new("Pack a cassette", Command::Share(Product::Cassette)),
            Action::new("Share a link", Command::ShareLink).enabled(self.shares_links),
            Action::new("Find a command...", Command::FindByName)
                .chord(control(Key::P))
                .starts_group(),
            Action::new("Leave the studio", Command::AskToLeave).starts_group(),
        ];
        let edit = vec![
            travel("Undo", Direction::Undo).chord(control(Key::Z)).icon(icons::UNDO),
            travel("Redo", Direction::Redo).chord(control(Key::Y)).icon(icons::REDO),
            Action::new("Cut", Command::Send(Event::Cut)).chord(control(Key::X)).starts_group(),
            Action::new("Copy", Command::Send(Event::Copy)).chord(control(Key::C)),
            Action::new("Paste", Command::Paste).chord(control(Key::V)),
            Action::new("Select all", Command::Send(Event::SelectAll)).chord(control(Key::A)),
        ];
        [Menu { title: "File", actions: file }, Menu { title: "Edit", actions: edit }]
    }

    pub(super) fn run(&mut self, command: Command) {
        match command {
            Command::Show(tab) => self.show(tab),
            Command::Run => self.play(Output::Run),
            Command::Restart => self.play(Output::Restart),
            Command::Save => self.save(),
            Command::Share(product) => self.share(product),
            Command::ShareLink => self.share_link(),
            Command::Travel(direction) => self.travel(direction),
            Command::Send(event) => self.deliver(event),
            Command::Paste => self.ask_for_clipboard(),
            Command::FindByName => self.find_command(),
            Command::AskToLeave if self.has_unsaved_work() => {
                let answers =
                    vec![("Save", Command::SaveAndLeave), ("Discard", Command::DiscardAndLeave)];
                self.ask(Dialog::question("Leave the studio", "Save your changes first?", answers))
            }
            Command::AskToLeave => self.outputs.push(Output::Leave),
            Command::SaveAndLeave => self.save_and_leave(),
            Command::DiscardAndLeave => self.discard_and_leave(),
            Command::Resolve(resolution) => self.resolve(resolution),
            Command::Editor(command) => self.perform(Task::Run(command)),
        }
    }

    fn play(&mut self, how: fn(Cartridge) -> Output) {
        let cartridge = self.playable();
        self.outputs.extend(cartridge.map(how));
    }

    /// Undoes or redoes, and shows the place in the editor that made the change.
    fn travel(&mut self, direction: Direction) {
        let (verb, done) = match direction {
            Direction::Undo => ("undo", "Undid"),
            Direction::Redo => ("redo", "Redid"),
        };
        self.panes[self.tab as usize].leave();
        let Some(step) = self.project.travel(direction) else {
            return self.say(Tone::Plain, format!("There is nothing to {verb}"));
        };
        self.reveal(step.tab, &step.location);
        self.say(Tone::Plain, format!("{done} {} in {}", step.label, step.location.path));
    }

    fn find_command(&mut self) {
        let actions = self.menus().into_iter().flat_map(|menu| menu.actions);
        let entries = actions.filter(|action| action.enabled).map(|action| {
            let chord = action.chord.map(|chord| chord.to_string()).unwrap_or_default();
            Entry::new(action.label, chord, action.command)
        });
        self.ask(Dialog::pick("Find a command", entries.collect()));
    }
}
