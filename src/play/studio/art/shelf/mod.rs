//! The list of a project's sprites, maps or tunes, at the left of their editor.

mod manage;

pub use manage::plain_or_free_name;

use super::panel::{self, HEADING_HEIGHT, MARGIN, SHELF};
use super::{cycled, icons};
use crate::basic::asset::AssetKind;
use crate::machine::input::{Key, MouseButton};
use crate::play::studio::editor::{Action, Context, Tab};
use crate::play::studio::input::{Chord, Event, Gesture, Mouse};
use crate::play::studio::project::{Block, Location, Project};
use crate::play::studio::ui::{Dialog, Entry, List, ListEvent, Painter, Point, Rect, theme};

const ROW_HEIGHT: i32 = 20;

#[derive(Clone, Debug)]
pub enum Command {
    /// The editor itself answers this one.
    New,
    Step(i32),
    Find,
    Open(usize),
    AskCopy,
    Copy(String),
    AskRename,
    Rename(String),
    AskDelete,
    Delete,
    ShowText,
}

pub struct Shelf {
    kind: AssetKind,
    blocks: Vec<Block>,
    list: List,
    /// The name of the one that an edit has just made.
    awaited: Option<String>,
}

impl Shelf {
    pub fn new(kind: AssetKind) -> Self {
        let area = Rect { width: SHELF.width - 1, ..SHELF.split_top(HEADING_HEIGHT + 2).1 };
        Self { kind, blocks: Vec::new(), list: List::new(area, ROW_HEIGHT), awaited: None }
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn index(&self) -> Option<usize> {
        self.list.selected()
    }

    pub fn block(&self) -> Option<&Block> {
        self.blocks.get(self.index()?)
    }

    fn noun(&self) -> String {
        self.kind.keyword().to_lowercase()
    }

    /// Keeps to the same block by its name, or else by its place.
    pub fn refresh(&mut self, project: &Project) {
        let names = [self.awaited.take(), self.block().map(|block| block.name.clone())];
        self.blocks = project.blocks().iter().filter(|it| it.kind == self.kind).cloned().collect();
        self.list.set_count(self.blocks.len());
        let is_named = |name: &String| self.block().is_some_and(|block| block.name == *name);
        let find = |name: &String| match is_named(name) {
            true => self.index(),
            false => self.blocks.iter().position(|block| block.name == *name),
        };
        if let Some(index) =
            names.iter().flatten().find_map(find).filter(|&it| Some(it) != self.index())
        {
            self.list.select(index);
        }
    }

    /// Selects the block that holds a place, or that is cut from its file.
    pub fn reveal(&mut self, Location { path, range }: &Location) -> bool {
        let is_there = |block: &Block| match &block.picture {
            Some(picture) if picture == path => true,
            _ => {
                block.path == *path
                    && block.whole.start < range.end.max(range.start + 1)
                    && range.start < block.whole.end
            }
        };
        if self.block().is_some_and(is_there) {
            return true;
        }
        self.blocks.iter().position(is_there).map(|index| self.list.select(index)).is_some()
    }

    pub fn actions(&self) -> Vec<Action<Command>> {
        let (noun, any) = (self.noun(), !self.blocks.is_empty());
        let new =
            Action::new(format!("New {noun}..."), Command::New).chord(Chord::plain(Key::Insert));
        let others = [
            Action::new(format!("Copy {noun}..."), Command::AskCopy),
            Action::new("Rename...", Command::AskRename),
            Action::new("Delete...", Command::AskDelete),
            Action::new("Show its text", Command::ShowText).chord(Chord::control(Key::Enter)),
            Action::new(format!("Next {noun}"), Command::Step(1))
                .chord(Chord::plain(Key::PageDown))
                .starts_group(),
            Action::new(format!("Previous {noun}"), Command::Step(-1))
                .chord(Chord::plain(Key::PageUp)),
            Action::new(format!("Find {noun}..."), Command::Find).chord(Chord::control(Key::F)),
        ];
        [new].into_iter().chain(others.map(|action| action.enabled(any))).collect()
    }

    pub fn run<C: Clone + From<Command> + 'static>(
        &mut self,
        command: Command,
        context: &mut Context<C>,
    ) {
        let Some((index, block)) = self.index().zip(self.block().cloned()) else { return };
        match command {
            Command::New => {}
            Command::Step(step) => self.list.select(cycled(index, step, self.blocks.len())),
            Command::Open(index) => self.list.select(index),
            Command::Find => {
                let entry = |(index, block): (usize, &Block)| {
                    Entry::new(&block.name, &block.path, Command::Open(index).into())
                };
                let entries = self.blocks.iter().enumerate().map(entry).collect();
                context.ask(Dialog::pick(&format!("Find a {}", self.noun()), entries));
            }
            Command::ShowText => {
                context.show(Tab::Code, Location::new(&block.path, block.name_range))
            }
            Command::AskCopy => {
                let stem = block.name.trim_end_matches(|c: char| c.is_ascii_digit());
                let name = manage::free_name(stem, context.project());
                context.ask(Dialog::prompt("Name of the copy", &name, |name| {
                    Command::Copy(name).into()
                }));
            }
            Command::AskRename => {
                let title = format!("Rename {} and its uses", block.name);
                context
                    .ask(Dialog::prompt(&title, &block.name, |name| Command::Rename(name).into()));
            }
            Command::AskDelete => context.ask(manage::confirm_deletion(&block, context.project())),
            Command::Copy(name) => self.copy(&block, name.trim(), context),
            Command::Rename(name) => self.rename(&block, name.trim(), context),
            Command::Delete => manage::delete(&block, context),
        }
    }

    /// Whether the event was the shelf's, and what it then asks of the editor.
    pub fn handle<C: Clone + From<Command> + 'static>(
        &mut self,
        mouse: Mouse,
        context: &mut Context<C>,
    ) -> Option<Command> {
        if mouse.is_left_press() && self.new_button().any(|area| area.contains(mouse.at)) {
            return Some(Command::New);
        }
        let is_right = matches!(mouse.gesture, Gesture::Down { button: MouseButton::Right, .. });
        match self.list.handle(&Event::Mouse(mouse))? {
            ListEvent::Chosen(_) => return Some(Command::AskRename),
            ListEvent::Clicked(_) if is_right => {
                let actions = self.actions().into_iter().take_while(|action| !action.starts_group);
                context.ask(Dialog::menu(
                    mouse.at,
                    actions.map(|action| action.map(C::from)).collect(),
                ));
            }
            _ => {}
        }
        None
    }

    /// With nothing on the shelf, there is a large one in the middle as well.
    fn new_button(&self) -> impl Iterator<Item = Rect> {
        [panel::heading_button(SHELF)].into_iter().chain(self.blocks.is_empty().then(first_button))
    }

    pub fn tooltip(&self, at: Point) -> Option<String> {
        if panel::heading_button(SHELF).contains(at) {
            return Some(format!("New {} (Insert)", self.noun()));
        }
        (SHELF.contains(at) && !self.blocks.is_empty())
            .then(|| "Right-click to copy, rename or delete".into())
    }

    /// `picture` paints a block's small picture.
    pub fn paint(&self, painter: &mut Painter, picture: impl Fn(&mut Painter, usize, Rect)) {
        painter.fill(SHELF, theme::PANEL);
        painter.fill(SHELF.split_left(SHELF.width - 1).1, theme::EDGE);
        panel::heading(painter, SHELF, &format!("{}S", self.kind.keyword()));
        panel::button(painter, panel::heading_button(SHELF), icons::PLUS);
        self.list.paint(painter, |painter, index, row| {
            let (left, name) = row.split_left(ROW_HEIGHT + MARGIN - 2);
            picture(painter, index, left.centred(16, 16));
            let colour = if Some(index) == self.index() { theme::TEXT } else { theme::QUIET };
            painter.label(name, &self.blocks[index].name, colour);
        });
        if self.blocks.is_empty() {
            let (button, noun) = (first_button(), self.noun());
            let above = Rect { y: button.y - 32, ..button };
            panel::notice(painter, above, &[&format!("This cartridge has no {noun}s yet.")]);
            painter.plate(button, theme::ACCENT);
            painter.centred(button, &format!("New {noun} (Insert)"), theme::PANEL);
        }
    }
}

fn first_button() -> Rect {
    crate::play::studio::ui::BODY.split_left(SHELF.width).1.centred(176, 22)
}
