//! The sprite editor's menus, and what they do.

use super::{PACES, SpriteEditor};
use crate::assets::edit::grid::{Cell, Grid, Transform};
use crate::assets::edit::splice::Splice;
use crate::assets::edit::sprite::{self, SpriteText};
use crate::assets::edit::{BlockError, print};
use crate::machine::input::Key;
use crate::play::studio::art::{
    canvas, commit, cycled, edit_of, icons, parse_name_and_size, parse_size, shelf, text_of,
};
use crate::play::studio::editor::{Action, Context, Menu};
use crate::play::studio::input::Chord;
use crate::play::studio::ui::Dialog;

const USUAL_SIZE: (usize, usize) = (16, 16);
/// The 16 colours, and none.
pub const INKS: usize = 17;

#[derive(Clone, Debug)]
pub enum Command {
    Shelf(shelf::Command),
    Canvas(canvas::Command),
    Create(String),
    AskSize,
    Resize(String),
    ToText,
    Ink(Cell),
    StepInk(i32),
    Frame(usize),
    StepFrame(i32),
    CopyFrame,
    BlankFrame,
    DeleteFrame,
    MoveFrame(i32),
    ToggleOnionSkin,
    ToggleTiled,
    TogglePreview,
    NextPace,
}

impl From<shelf::Command> for Command {
    fn from(command: shelf::Command) -> Self {
        Self::Shelf(command)
    }
}

impl SpriteEditor {
    pub(super) fn all_menus(&self) -> Vec<Menu<Command>> {
        let (control, count) = (Chord::control, self.frames().len());
        let sprite = [
            Action::new("Resize...", Command::AskSize).icon(icons::RESIZE).starts_group(),
            Action::new("Turn the PNG into text", Command::ToText).enabled(self.is_picture()),
        ];
        let frame = [
            Action::new("Copy as a new frame", Command::CopyFrame).chord(control(Key::D)),
            Action::new("New blank frame", Command::BlankFrame).chord(control(Key::D).shifted()),
            Action::new("Delete frame", Command::DeleteFrame)
                .chord(control(Key::Delete))
                .enabled(count > 1),
            Action::new("Next frame", Command::StepFrame(1))
                .chord(Chord::plain(Key::Tab))
                .starts_group(),
            Action::new("Previous frame", Command::StepFrame(-1))
                .chord(Chord::plain(Key::Tab).shifted()),
            Action::new("Move frame earlier", Command::MoveFrame(-1))
                .chord(control(Key::Comma))
                .enabled(self.frame > 0),
            Action::new("Move frame later", Command::MoveFrame(1))
                .chord(control(Key::Period))
                .enabled(self.frame + 1 < count),
        ];
        let inks = [
            Action::new("Next colour", Command::StepInk(1))
                .chord(control(Key::RightBracket))
                .starts_group(),
            Action::new("Previous colour", Command::StepInk(-1)).chord(control(Key::LeftBracket)),
        ];
        let view = [
            Action::new("Onion skin", Command::ToggleOnionSkin)
                .icon(icons::ONION)
                .checked(self.shows_onion_skin),
            Action::new("Tiled view", Command::ToggleTiled)
                .icon(icons::TILED)
                .checked(self.canvas.wraps),
            Action::new("Play the preview", Command::TogglePreview)
                .checked(self.is_playing)
                .starts_group(),
            Action::new("Change its speed", Command::NextPace),
        ];
        let of_canvas =
            |actions: Vec<Action<_>>| actions.into_iter().map(|it| it.map(Command::Canvas));
        let if_open =
            |action: Action<Command>| Action { enabled: action.enabled && count > 0, ..action };
        let shelf = self.shelf.actions().into_iter().map(|action| action.map(Command::Shelf));
        let draw = of_canvas(self.canvas.draw_actions("colour")).chain(inks);
        let view = of_canvas(self.canvas.view_actions()).chain(view);
        vec![
            Menu { title: "Sprite", actions: shelf.chain(sprite.map(if_open)).collect() },
            Menu { title: "Frame", actions: frame.map(if_open).into() },
            Menu { title: "Draw", actions: draw.map(if_open).collect() },
            Menu { title: "View", actions: view.map(if_open).collect() },
        ]
    }

    pub(super) fn is_picture(&self) -> bool {
        self.shelf.block().is_some_and(|block| block.picture.is_some())
    }

    fn size(&self) -> (usize, usize) {
        self.frames().first().map_or(USUAL_SIZE, |frame| (frame.width(), frame.height()))
    }

    pub(super) fn obey(&mut self, command: Command, context: &mut Context<Command>) {
        let (count, (width, height)) = (self.frames().len(), self.size());
        let turn = canvas::Command::Transform(Transform::Turn);
        // Every frame is one size, so all must turn together.
        let turns_all = width != height && !self.canvas.has_selection();
        match command {
            Command::Shelf(shelf::Command::New) => {
                self.shelf.ask_new("sprite", Some((width, height)), Command::Create, context)
            }
            Command::Shelf(command) => self.shelf.run(command, context),
            Command::Create(answer) => match parse_name_and_size(&answer, (width, height)) {
                Ok((name, (width, height))) => {
                    self.shelf.add(
                        name,
                        &print::sprite(name, &[Grid::empty(width, height)]),
                        context,
                    );
                }
                Err(refusal) => context.refuse(refusal),
            },
            _ if count == 0 => {}
            Command::Canvas(command) if command == turn && turns_all => {
                let frames: Vec<_> =
                    self.frames().iter().map(|it| it.transformed(Transform::Turn)).collect();
                self.reshape("turning", context, |text| text.redraw(&frames));
            }
            Command::Canvas(command) => {
                let change = self.canvas.run(command);
                self.draw(change, context);
            }
            Command::AskSize if self.is_picture() => offer_text(context),
            Command::AskSize => context.ask(Dialog::prompt(
                "Size in pixels",
                &format!("{width}x{height}"),
                Command::Resize,
            )),
            Command::Resize(answer) => {
                let old = self.frames().to_vec();
                self.reshape("resizing", context, |text| {
                    let (width, height) = parse_size(&answer)?;
                    crate::assets::edit::check_sprite_size(width, height, count)?;
                    text.redraw(&old.iter().map(|it| it.resized(width, height)).collect::<Vec<_>>())
                });
            }
            Command::ToText => {
                let Some(block) = self.shelf.block() else { return };
                let splices = sprite::write_out(text_of(block, context.project()), self.frames());
                context.edit(edit_of("turning it into text", block, splices));
            }
            Command::Ink(cell) => self.canvas.set_ink(cell),
            Command::StepInk(step) => {
                let index = self.canvas.ink().and_then(Cell::colour).map_or(INKS - 1, usize::from);
                self.canvas.set_ink(Cell::of_colour(cycled(index, step, INKS) as u8));
            }
            Command::Frame(frame) => self.frame = frame,
            Command::StepFrame(step) => self.frame = cycled(self.frame, step, count),
            Command::CopyFrame => self.add_frame(self.frames()[self.frame].clone(), context),
            Command::BlankFrame => self.add_frame(Grid::empty(width, height), context),
            Command::DeleteFrame => {
                self.reshape("deleting the frame", context, |text| text.delete_frame(self.frame));
            }
            Command::MoveFrame(step) => {
                let (mut frames, other) = (self.frames().to_vec(), cycled(self.frame, step, count));
                frames.swap(self.frame, other);
                if self
                    .redrawn("moving the frame", &frames, context.project())
                    .is_some_and(|edit| commit(edit, context))
                {
                    self.frame = other;
                }
            }
            Command::ToggleOnionSkin => self.shows_onion_skin ^= true,
            Command::ToggleTiled => {
                self.canvas.wraps ^= true;
                self.canvas.fit();
            }
            Command::TogglePreview => self.is_playing ^= true,
            Command::NextPace => self.pace = cycled(self.pace, 1, PACES.len()),
        }
    }

    fn add_frame(&mut self, frame: Grid, context: &mut Context<Command>) {
        if self.reshape("the new frame", context, |text| text.insert_frame(self.frame, &frame)) {
            self.frame += 1;
        }
    }

    /// Makes a change that a PNG, whose sheet holds other sprites too, has no room for.
    fn reshape(
        &self,
        label: &str,
        context: &mut Context<Command>,
        change: impl FnOnce(SpriteText) -> Result<Vec<Splice>, BlockError>,
    ) -> bool {
        let Some(block) = self.shelf.block().filter(|block| block.picture.is_none()) else {
            offer_text(context);
            return false;
        };
        let splices = SpriteText::read(text_of(block, context.project())).and_then(change);
        commit(splices.map(|splices| edit_of(label, block, splices)), context)
    }
}

fn offer_text(context: &mut Context<Command>) {
    let text = "This sprite is cut from a PNG, which fixes its size and its number of frames. \
        As text it can have any. The PNG stays as it is.";
    context.ask(Dialog::question(
        "Turn it into text?",
        text,
        vec![("Turn into text", Command::ToText)],
    ));
}
