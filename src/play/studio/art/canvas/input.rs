//! The keys and the mouse on a canvas.

use super::stroke::StrokeAction;
use super::view::Axis;
use super::{Canvas, Change, Floating, Pan, Tool};
use crate::assets::edit::grid::Grid;
use crate::assets::edit::shape::{Point, Region};
use crate::machine::input::{Key, MouseButton};
use crate::play::studio::editor::Context;
use crate::play::studio::input::{Event, Gesture, Modifiers, Mouse, Stroke};
use crate::play::studio::ui::{self, SCREEN};

/// The cells that Control and an arrow go.
const LEAP: i32 = 8;
const PIXELS_PER_WHEEL_CLICK: i32 = 32;

impl Canvas {
    pub fn handle<C>(&mut self, event: &Event, context: &mut Context<C>) -> Option<Change> {
        match event {
            Event::Key(stroke) => self.key(*stroke),
            Event::KeyUp(Key::Space | Key::Enter) => {
                self.stroke.as_ref().filter(|stroke| !stroke.is_open_ended())?;
                self.end()
            }
            Event::KeyUp(_) => None,
            Event::Mouse(mouse) => self.mouse(*mouse),
            Event::SelectAll => {
                self.deselect();
                (self.selection, self.tool) = (Some(self.grid.bounds()), Tool::Select);
                None
            }
            Event::Copy | Event::Cut => {
                let region = self.selection.unwrap_or(self.grid.bounds());
                let piece = self.selected(region);
                context.copy(
                    (0..piece.height()).map(|y| self.spelling.write(piece.row(y)) + "\n").collect(),
                );
                context.say(format!("Copied {}x{}", region.width(), region.height()));
                (*event == Event::Cut).then(|| self.clear(region))
            }
            Event::Paste(text) => self.paste(text),
        }
    }

    pub(super) fn selected(&self, region: Region) -> Grid {
        self.floating
            .as_ref()
            .map_or_else(|| self.grid.cut(region), |floating| floating.piece.clone())
    }

    pub(super) fn clear(&mut self, region: Region) -> Change {
        self.abandon();
        let grid = self.floating.take().map(|floating| floating.under).unwrap_or_else(|| {
            let mut grid = self.grid.clone();
            grid.clear(region);
            grid
        });
        Change::new("clearing", grid)
    }

    /// At the cursor, or as near as lets it fit.
    fn paste(&mut self, text: &str) -> Option<Change> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let rows: Vec<_> =
            lines.take(self.grid.height()).map(|line| self.spelling.read(line)).collect();
        let piece = Grid::from_rows(rows.iter().map(Vec::len).max()?.min(self.grid.width()), &rows);
        let room =
            Region { max: self.grid.bounds().max - piece.bounds().max, ..self.grid.bounds() };
        let corner = room.nearest(self.selection.map_or(self.cursor, |region| region.min));
        self.deselect();
        self.floating = Some(Floating { under: self.grid.clone(), piece, corner });
        self.tool = Tool::Select;
        Some(Change::new("pasting", self.nudge(Point::default()).grid))
    }

    fn key(&mut self, Stroke { key, modifiers, is_repeat, .. }: Stroke) -> Option<Change> {
        self.hover = None;
        let step = match key? {
            Key::Left => Point::new(-1, 0),
            Key::Right => Point::new(1, 0),
            Key::Up => Point::new(0, -1),
            Key::Down => Point::new(0, 1),
            Key::Home => Point::new(-self.cursor.x, 0),
            Key::End => Point::new(self.grid.bounds().max.x - self.cursor.x, 0),
            Key::Space | Key::Enter if !is_repeat => return self.press(),
            Key::Backspace => return Some(self.clear_here()),
            _ => return None,
        };
        self.step(step, modifiers)
    }

    pub(super) fn clear_here(&mut self) -> Change {
        self.clear(self.selection.unwrap_or(Region::between(self.cursor, self.cursor)))
    }

    fn press(&mut self) -> Option<Change> {
        if self.stroke.is_some() {
            return self.end();
        }
        self.begin(self.tool, self.cursor);
        None
    }

    fn step(&mut self, step: Point, Modifiers { control, shift }: Modifiers) -> Option<Change> {
        let before = self.cursor;
        if control && !shift && self.stroke.is_none() && self.selection.is_some() {
            self.move_to(before + step);
            return Some(self.nudge(step));
        }
        let times = if control { LEAP } else { 1 };
        self.move_to(before + Point::new(step.x * times, step.y * times));
        if self.stroke.is_some() {
            self.extend(self.cursor);
        } else if shift {
            let anchor = *self.anchor.get_or_insert(before);
            (self.selection, self.floating) = (Some(Region::between(anchor, self.cursor)), None);
        } else {
            self.anchor = None;
        }
        None
    }

    fn mouse(&mut self, Mouse { at, gesture, modifiers }: Mouse) -> Option<Change> {
        // A drag far off the screen would make a shape of millions of cells.
        let at = ui::Point::new(at.x.clamp(0, SCREEN.width), at.y.clamp(0, SCREEN.height));
        let (cell, is_inside) = (self.view.cell_under(at), self.view.area.contains(at));
        let is_on =
            |&axis: &Axis| self.view.scroll_bar(axis).is_some_and(|(bar, _)| bar.contains(at));
        let bar = Axis::BOTH.into_iter().find(is_on);
        let is_on_grid =
            is_inside && bar.is_none() && self.grid.bounds().contains(self.wrapped(cell));
        self.hover = is_on_grid.then(|| self.wrapped(cell));
        match gesture {
            Gesture::Wheel(clicks) if is_inside && modifiers.shift => {
                self.view.pan(-clicks * PIXELS_PER_WHEEL_CLICK, 0)
            }
            Gesture::Wheel(clicks) if is_inside && modifiers.control => {
                self.view.pan(0, -clicks * PIXELS_PER_WHEEL_CLICK)
            }
            Gesture::Wheel(clicks) if is_inside => self.view.zoom(-clicks, at),
            Gesture::Down { button: MouseButton::Left, .. } if is_on_grid && !modifiers.control => {
                (self.cursor, self.anchor) = (self.wrapped(cell), None);
                self.begin(self.tool, cell);
            }
            Gesture::Down { button: MouseButton::Right, .. } if is_on_grid => {
                self.begin(Tool::Pick, cell)
            }
            Gesture::Down { .. } if is_inside => {
                self.pan(bar.map_or(Pan::Grab(at), Pan::ScrollBar), at)
            }
            Gesture::Drag(_) => match self.panning {
                Some(pan) => self.pan(pan, at),
                None => self.drag(cell, modifiers),
            },
            Gesture::Up(_) => {
                self.panning = None;
                return self.end();
            }
            _ => {}
        }
        None
    }

    fn pan(&mut self, pan: Pan, to: ui::Point) {
        self.panning = Some(match pan {
            Pan::Grab(last) => {
                self.view.pan(to.x - last.x, to.y - last.y);
                Pan::Grab(to)
            }
            Pan::ScrollBar(axis) => {
                self.view.scroll_to(axis, to);
                pan
            }
        });
    }

    fn drag(&mut self, cell: Point, modifiers: Modifiers) {
        let Some(stroke) = &self.stroke else { return };
        let cell = match stroke.action {
            StrokeAction::Use(Tool::Shape(shape)) if modifiers.shift => {
                shape.constrain(stroke.from, cell)
            }
            _ => cell,
        };
        if cell != stroke.to {
            self.extend(cell);
        }
    }
}
