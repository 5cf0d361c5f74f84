//! A grid with a cursor, a selection and drawing tools: a sprite's frame, or a map's cells.
//!
//! It changes no text. When a stroke ends it gives the grid that its editor is to write.

mod commands;
mod input;
mod paint;
mod stroke;
mod view;

pub use commands::Command;

use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::row::Spelling;
use crate::assets::edit::shape::{Point, Region, Shape};
use crate::play::studio::ui::{self, Rect};
use stroke::Stroke;
use view::{Axis, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Pen,
    Eraser,
    Fill,
    Replace,
    Shape(Shape),
    Select,
    Pick,
}

/// What the user has done to the grid.
pub struct Change {
    pub label: &'static str,
    pub grid: Grid,
    /// It is undone with the last change.
    pub joins: bool,
}

impl Change {
    fn new(label: &'static str, grid: Grid) -> Self {
        Self { label, grid, joins: false }
    }
}

/// A selection that has been moved or pasted. What it covers comes back if it moves on.
struct Floating {
    under: Grid,
    piece: Grid,
    corner: Point,
}

impl Floating {
    fn region(&self) -> Region {
        self.piece.bounds().moved(self.corner)
    }

    fn flattened(&self) -> Grid {
        let mut grid = self.under.clone();
        grid.overlay(self.corner, &self.piece);
        grid
    }
}

/// How the mouse is moving the view.
#[derive(Clone, Copy)]
enum Pan {
    /// By dragging the grid itself, last from this point.
    Grab(ui::Point),
    ScrollBar(Axis),
}

pub struct Canvas {
    pub view: View,
    /// One cell, or a stamp of several.
    pub brush: Grid,
    pub spelling: Spelling,
    /// Drawing goes on across the edges, as on a tile.
    pub wraps: bool,
    /// As the text has it.
    grid: Grid,
    /// With the stroke that is being made.
    preview: Option<Grid>,
    cursor: Point,
    tool: Tool,
    mirrors: [bool; 2],
    shows_grid: bool,
    selection: Option<Region>,
    floating: Option<Floating>,
    stroke: Option<Stroke>,
    /// The corner that stays while Shift and the arrows select.
    anchor: Option<Point>,
    panning: Option<Pan>,
    /// The cell under the mouse, while that is in use.
    hover: Option<Point>,
}

impl Canvas {
    pub fn new(area: Rect, spelling: Spelling, brush: Cell) -> Self {
        Self {
            view: View::new(area),
            brush: Grid::from_fn(1, 1, |_| brush),
            spelling,
            wraps: false,
            grid: Grid::empty(1, 1),
            preview: None,
            cursor: Point::default(),
            tool: Tool::Pen,
            mirrors: [false; 2],
            shows_grid: true,
            selection: None,
            floating: None,
            stroke: None,
            anchor: None,
            panning: None,
            hover: None,
        }
    }

    /// Starts on the top left of another sprite or map, whose cells are `unit` pixels.
    pub fn open(&mut self, grid: Grid, unit: (usize, usize)) {
        self.deselect();
        self.cursor = Point::default();
        self.update(grid, unit);
        self.fit();
    }

    /// Takes the grid as the text now has it.
    pub fn update(&mut self, grid: Grid, unit: (usize, usize)) {
        self.floating.take_if(|floating| floating.flattened() != grid);
        if grid != self.grid {
            self.abandon();
        }
        self.cursor = grid.bounds().nearest(self.cursor);
        if self.view.measure(grid.bounds(), unit) {
            self.deselect();
            self.fit();
        }
        self.grid = grid;
    }

    pub fn fit(&mut self) {
        self.view.fit(if self.wraps { 3 } else { 1 });
        self.view.show(self.cursor);
    }

    /// Drops a stroke that has not ended.
    pub fn abandon(&mut self) {
        (self.stroke, self.preview, self.panning) = (None, None, None);
    }

    fn deselect(&mut self) {
        self.abandon();
        (self.selection, self.floating, self.anchor) = (None, None, None);
    }

    /// What is to be shown.
    pub fn grid(&self) -> &Grid {
        self.preview.as_ref().unwrap_or(&self.grid)
    }

    pub fn move_to(&mut self, cell: Point) {
        self.cursor = self.grid.bounds().nearest(cell);
        self.view.show(self.cursor);
    }

    pub fn has_selection(&self) -> bool {
        self.selection.is_some()
    }

    /// The cell in hand, unless that is a stamp.
    pub fn ink(&self) -> Option<Cell> {
        <[Cell; 1]>::try_from(self.brush.cells()).ok().map(|[cell]| cell)
    }

    /// Takes a cell in hand. A tool that draws stays as it is.
    pub fn set_ink(&mut self, cell: Cell) {
        self.brush = Grid::from_fn(1, 1, |_| cell);
        if matches!(self.tool, Tool::Eraser | Tool::Pick | Tool::Select) {
            self.tool = Tool::Pen;
        }
    }

    /// Paints the cell at the cursor, and keeps that ink in hand.
    pub fn type_cell(&mut self, cell: Cell) -> Change {
        self.abandon();
        self.brush = Grid::from_fn(1, 1, |_| cell);
        let mut grid = self.grid.clone();
        self.set_mirrored(&mut grid, self.cursor, cell);
        Change::new("painting", grid)
    }

    /// The cell that the status line speaks of.
    pub fn pointed(&self) -> Point {
        self.hover.unwrap_or(self.cursor)
    }

    /// Where it is, and what the tool in hand does.
    pub fn status(&self, contents: &str) -> String {
        let Point { x, y } = self.pointed();
        let hint = match (&self.stroke, self.selection) {
            (Some(stroke), _) if stroke.is_open_ended() => {
                let span = Region::between(stroke.from, stroke.to);
                format!("{}x{}  Enter ends it", span.width(), span.height())
            }
            (_, Some(it)) => format!("{}x{}  drag or Ctrl+arrows move it", it.width(), it.height()),
            _ => self.tool.hint().into(),
        };
        format!("{x},{y} {contents}  {hint}")
    }
}
