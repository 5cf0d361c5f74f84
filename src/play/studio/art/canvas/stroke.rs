//! What a tool does between a press and its release, by mouse or by keyboard alike.

use super::{Canvas, Change, Floating, Tool};
use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::shape::{Point, Region, Shape};

pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub action: StrokeAction,
}

#[derive(Clone, Copy, PartialEq)]
pub enum StrokeAction {
    Use(Tool),
    /// Drags the selection. It had been moved before, or not.
    Move {
        joins: bool,
    },
}

impl Stroke {
    /// Whether it goes on until a second press, when a key began it.
    pub fn is_open_ended(&self) -> bool {
        matches!(
            self.action,
            StrokeAction::Move { .. } | StrokeAction::Use(Tool::Shape(_) | Tool::Select)
        )
    }
}

impl Canvas {
    pub(super) fn begin(&mut self, tool: Tool, at: Point) {
        self.abandon();
        let is_on_selection = self.selection.is_some_and(|region| region.contains(at));
        let action = match tool {
            Tool::Select if is_on_selection => {
                StrokeAction::Move { joins: self.floating.is_some() }
            }
            _ => StrokeAction::Use(tool),
        };
        self.stroke = Some(Stroke { from: at, to: at, action });
        self.extend(at);
    }

    /// Takes the stroke to a cell, which may be outside the grid.
    pub(super) fn extend(&mut self, to: Point) {
        let Some(stroke) = &mut self.stroke else { return };
        let (from, last, action) =
            (stroke.from, std::mem::replace(&mut stroke.to, to), stroke.action);
        let StrokeAction::Use(tool) = action else {
            self.preview = Some(self.nudge(to - last).grid);
            return;
        };
        let within = self.selection.unwrap_or(self.grid.bounds());
        let cells = match tool {
            Tool::Pen => self.stamped(from, Shape::Line.points(last, to)),
            Tool::Eraser => Shape::Line.points(last, to),
            Tool::Shape(shape) => shape.points(from, to),
            Tool::Fill => self.grid.connected(self.wrapped(from), within),
            Tool::Replace => {
                let old = self.grid.get(self.wrapped(from));
                within.points().filter(|&at| self.grid.get(at) == old).collect()
            }
            Tool::Select => {
                let [from, to] = [from, to].map(|corner| self.grid.bounds().nearest(corner));
                (self.selection, self.floating) = (Some(Region::between(from, to)), None);
                return;
            }
            Tool::Pick => return,
        };
        let kept = self.preview.take().filter(|_| matches!(tool, Tool::Pen | Tool::Eraser));
        let mut grid = kept.unwrap_or_else(|| self.grid.clone());
        for at in cells {
            let ink =
                if tool == Tool::Eraser { Some(Cell::EMPTY) } else { self.pattern(at - from) };
            if let Some(ink) = ink {
                self.set_mirrored(&mut grid, at, ink);
            }
        }
        self.preview = Some(grid);
    }

    pub(super) fn end(&mut self) -> Option<Change> {
        let Stroke { from, to, action } = self.stroke.take()?;
        match action {
            StrokeAction::Use(Tool::Pick) => {
                let [from, to] = [from, to].map(|at| self.grid.bounds().nearest(self.wrapped(at)));
                self.brush = self.grid.cut(Region::between(from, to));
                if matches!(self.tool, Tool::Pick | Tool::Eraser) {
                    self.tool = Tool::Pen;
                }
                None
            }
            StrokeAction::Use(Tool::Select) => {
                // A click that goes nowhere is how a selection is dropped.
                self.selection.take_if(|_| from == to);
                None
            }
            StrokeAction::Use(tool) => Some(Change::new(tool.deed(), self.preview.take()?)),
            StrokeAction::Move { joins } => {
                Some(Change { label: MOVING, grid: self.preview.take()?, joins })
            }
        }
    }

    /// The cells of each whole stamp that a path touches. Stamps line up with the first.
    fn stamped(&self, origin: Point, path: Vec<Point>) -> Vec<Point> {
        let (width, height) = (self.brush.width() as i32, self.brush.height() as i32);
        let corner = |at: Point| {
            let Point { x, y } = at - origin;
            at - Point::new(x.rem_euclid(width), y.rem_euclid(height))
        };
        let mut corners: Vec<_> = path.into_iter().map(corner).collect();
        corners.dedup();
        corners.into_iter().flat_map(|corner| self.brush.bounds().moved(corner).points()).collect()
    }

    /// The brush, repeated for ever. The empty cells of a stamp leave what is there.
    fn pattern(&self, Point { x, y }: Point) -> Option<Cell> {
        let at = Point::new(
            x.rem_euclid(self.brush.width() as i32),
            y.rem_euclid(self.brush.height() as i32),
        );
        self.ink().or(Some(self.brush.get(at)).filter(|&cell| cell != Cell::EMPTY))
    }

    pub(super) fn wrapped(&self, at: Point) -> Point {
        let (width, height) = (self.grid.width() as i32, self.grid.height() as i32);
        if self.wraps { Point::new(at.x.rem_euclid(width), at.y.rem_euclid(height)) } else { at }
    }

    pub(super) fn set_mirrored(&self, grid: &mut Grid, at: Point, cell: Cell) {
        let (at, last) = (self.wrapped(at), grid.bounds().max);
        let x = if self.mirrors[0] { last.x - at.x } else { at.x };
        let y = if self.mirrors[1] { last.y - at.y } else { at.y };
        for place in [at, Point { x, ..at }, Point { y, ..at }, Point { x, y }] {
            grid.set(place, cell);
        }
    }

    /// Changes the selection, or else the whole grid, as a piece that floats over the rest.
    pub(super) fn float(&mut self, change: impl FnOnce(&mut Floating)) -> Change {
        let joins = self.floating.is_some();
        let mut floating = self.floating.take().unwrap_or_else(|| {
            let (region, mut under) =
                (self.selection.unwrap_or(self.grid.bounds()), self.grid.clone());
            under.clear(region);
            Floating { under, piece: self.grid.cut(region), corner: region.min }
        });
        change(&mut floating);
        // Some of it stays on the grid, so that it can be brought back.
        let (piece, grid) = (floating.piece.bounds(), self.grid.bounds());
        floating.corner = Region { min: grid.min - piece.max, ..grid }.nearest(floating.corner);
        let change = Change { label: MOVING, grid: floating.flattened(), joins };
        (self.selection, self.floating) = (Some(floating.region()), Some(floating));
        change
    }

    pub(super) fn nudge(&mut self, by: Point) -> Change {
        self.float(|floating| floating.corner = floating.corner + by)
    }
}

const MOVING: &str = "moving";
