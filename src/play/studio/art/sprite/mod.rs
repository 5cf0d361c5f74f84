//! The sprite editor.

mod commands;
mod paint;

use commands::Command;

use super::canvas::{Canvas, Change};
use super::gallery::Gallery;
use super::panel::{self, MIDDLE};
use super::shelf::Shelf;
use super::{commit, edit_of, text_of};
use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::row::Spelling;
use crate::assets::edit::sprite::SpriteText;
use crate::assets::edit::{BlockError, picture};
use crate::assets::notation::NotationError;
use crate::assets::quota::ArtQuota;
use crate::basic::asset::AssetKind;
use crate::play::studio::editor::{Context, Editor, Menu, Tab};
use crate::play::studio::input::{Event, Mouse, Stroke};
use crate::play::studio::project::{Edit, Location, Project};
use crate::play::studio::ui::{Painter, Point, Rect};

const FRAME_STRIP_HEIGHT: i32 = 50;
const CANVAS: Rect = MIDDLE.split_top(MIDDLE.height - FRAME_STRIP_HEIGHT).0;
const FRAME_STRIP: Rect = MIDDLE.split_top(CANVAS.height).1;
const WHITE: u8 = 4;
/// How long the preview shows each frame, in the console's frames.
const PACES: [u32; 6] = [30, 15, 10, 6, 5, 4];

pub struct SpriteEditor {
    shelf: Shelf,
    gallery: Gallery,
    canvas: Canvas,
    /// The place on the shelf of the sprite that is on the canvas.
    opened: Option<usize>,
    frame: usize,
    mistake: Option<NotationError>,
    shows_onion_skin: bool,
    is_playing: bool,
    /// An index of [`PACES`].
    pace: usize,
    ticks: u32,
}

impl Default for SpriteEditor {
    fn default() -> Self {
        Self {
            shelf: Shelf::new(AssetKind::Sprite),
            gallery: Gallery::default(),
            canvas: Canvas::new(
                CANVAS,
                Spelling::Pixels { lower_case: false },
                Cell::of_colour(WHITE),
            ),
            opened: None,
            frame: 0,
            mistake: None,
            shows_onion_skin: false,
            is_playing: true,
            pace: 2,
            ticks: 0,
        }
    }
}

impl SpriteEditor {
    /// Empty, if no sprite is open or it cannot be read.
    fn frames(&self) -> &[Grid] {
        self.shelf.index().and_then(|index| self.gallery.get(index)?.ok()).unwrap_or_default()
    }

    /// Brings the canvas into line with the shelf and the text.
    fn show(&mut self, project: &Project) {
        let is_another = std::mem::replace(&mut self.opened, self.shelf.index()) != self.opened;
        self.frame =
            if is_another { 0 } else { self.frame.min(self.frames().len().saturating_sub(1)) };
        let drawn =
            self.shelf.block().filter(|block| block.picture.is_none() && !self.frames().is_empty());
        self.mistake = drawn.and_then(|block| {
            let text = text_of(block, project);
            let parsed = crate::assets::sprite::parse(
                text.name,
                text.options,
                text.body,
                &mut ArtQuota::default(),
            );
            parsed.err()?.into_iter().next()
        });
        match self.frames().get(self.frame).cloned() {
            Some(frame) if is_another => self.canvas.open(frame, (1, 1)),
            Some(frame) => self.canvas.update(frame, (1, 1)),
            None => {}
        }
    }

    fn draw(&mut self, change: Option<Change>, context: &mut Context<Command>) {
        let Some(Change { label, grid, joins }) = change else { return };
        let mut frames = self.frames().to_vec();
        let is_colour = |cell: Cell| cell == Cell::EMPTY || cell.colour().is_some();
        let mut pairs = grid.cells().iter().zip(frames[self.frame].cells());
        if let Some((cell, _)) = pairs.find(|&(new, old)| new != old && !is_colour(*new)) {
            return context.refuse(BlockError::NotAColour(cell.spell(1)));
        }
        frames[self.frame] = grid;
        if let Some(edit) = self.redrawn(label, &frames, context.project()) {
            commit(edit.map(|edit| edit.joining(joins)), context);
        }
    }

    /// The edit that gives the sprite these frames, in its text or in its PNG.
    fn redrawn(
        &self,
        label: &str,
        frames: &[Grid],
        project: &Project,
    ) -> Option<Result<Edit, BlockError>> {
        let block = self.shelf.block()?;
        let text = text_of(block, project);
        Some(match &block.picture {
            Some(path) => picture::redraw(text, project.bytes(path)?, frames)
                .map(|png| Edit::new(label).write(path, png)),
            None => SpriteText::read(text)
                .and_then(|it| it.redraw(frames))
                .map(|splices| edit_of(label, block, splices)),
        })
    }

    fn type_key(&mut self, character: char, context: &mut Context<Command>) {
        let cell = match character.to_digit(16) {
            Some(colour) => Cell::of_colour(colour as u8),
            None if character == '.' => Cell::EMPTY,
            None => return context.refuse(BlockError::NotAColour(character.into())),
        };
        let change = self.canvas.type_cell(cell);
        self.draw(Some(change), context);
    }

    /// What a press on the palette, the preview or the strip of frames asks for.
    fn pressed(&self, mouse: Mouse) -> Option<Command> {
        self.controls()
            .find(|(area, _)| mouse.is_left_press() && area.contains(mouse.at))
            .map(|it| it.1)
    }

    /// Goes to the first pixel that differs from how these frames were.
    fn point_at_change(&mut self, before: &[Grid]) {
        let changed = |(index, (old, new)): (usize, (&Grid, &Grid))| {
            Some((index, new.bounds().points().find(|&at| old.get(at) != new.get(at))?))
        };
        let found = before.iter().zip(self.frames()).enumerate().find_map(changed);
        if let Some((frame, at)) =
            found.filter(|_| before.get(self.frame) == self.frames().get(self.frame))
        {
            self.frame = frame;
            self.canvas.update(self.frames()[frame].clone(), (1, 1));
            self.canvas.move_to(at);
        }
    }
}

impl Editor for SpriteEditor {
    type Command = Command;

    fn menus(&self, _project: &Project) -> Vec<Menu<Command>> {
        self.all_menus()
    }

    fn run(&mut self, command: Command, context: &mut Context<Command>) {
        let revision = context.project().revision();
        self.obey(command, context);
        if context.project().revision() == revision {
            self.show(context.project());
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context<Command>) {
        if let Event::Mouse(mouse) = event {
            let command = self.shelf.handle(mouse, context).map(Command::Shelf);
            if self.opened != self.shelf.index() {
                self.show(context.project());
            }
            let on_banner = mouse.is_left_press() && panel::banner_area(CANVAS).contains(mouse.at);
            if let Some((block, mistake)) =
                self.shelf.block().zip(self.mistake.as_ref()).filter(|_| on_banner)
            {
                return context.show(Tab::Code, Location::new(&block.path, mistake.range.clone()));
            }
            if let Some(command) = command.or_else(|| self.pressed(mouse)) {
                return self.run(command, context);
            }
        }
        match event {
            _ if self.frames().is_empty() => {}
            Event::Key(Stroke { character: Some(typed @ '!'..), .. }) => {
                self.type_key(typed, context)
            }
            _ => {
                let change = self.canvas.handle(&event, context);
                self.draw(change, context);
            }
        }
    }

    fn refresh(&mut self, project: &Project) {
        let (before, opened) = (self.frames().to_vec(), self.opened);
        self.gallery.refresh(project);
        self.shelf.refresh(project);
        self.show(project);
        // So an undo in another frame is seen, even in a PNG.
        if opened == self.opened && before.len() == self.frames().len() {
            self.point_at_change(&before);
        }
    }

    fn tick(&mut self, _context: &mut Context<Command>) {
        self.ticks = self.ticks.wrapping_add(1);
    }

    fn leave(&mut self) {
        self.canvas.abandon();
    }

    fn reveal(&mut self, location: &Location, project: &Project) -> bool {
        let is_found = self.shelf.reveal(location);
        self.show(project);
        let text = self.shelf.block().filter(|block| is_found && block.path == location.path);
        let text = text.and_then(|block| SpriteText::read(text_of(block, project)).ok());
        if let Some((frame, at)) = text.and_then(|text| text.place_of(location.range.start)) {
            self.frame = frame;
            self.show(project);
            self.canvas.move_to(at);
        }
        is_found
    }

    fn paint(&self, _project: &Project, painter: &mut Painter) {
        self.paint_all(painter);
    }

    fn status(&self, _project: &Project) -> String {
        if self.frames().is_empty() {
            return String::new();
        }
        let at = self.canvas.pointed();
        self.canvas.status(&paint::colour_name(self.canvas.grid().get(at)))
    }

    fn tooltip(&self, at: Point, _project: &Project) -> Option<String> {
        let control = self.controls().find(|(area, _)| area.contains(at));
        control.and_then(|(_, command)| paint::explain(&command)).or_else(|| self.shelf.tooltip(at))
    }
}
