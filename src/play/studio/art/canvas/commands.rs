//! A canvas's tools and commands, as the user meets them.

use super::view::Axis;
use super::{Canvas, Change, Tool};
use crate::assets::edit::grid::Transform;
use crate::assets::edit::shape::{Region, Shape};
use crate::machine::input::Key;
use crate::play::studio::art::icons;
use crate::play::studio::editor::Action;
use crate::play::studio::input::Chord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Take(Tool),
    Transform(Transform),
    Mirror(Axis),
    Stamp,
    Clear,
    Cancel,
    Zoom(i32),
    Fit,
    ToggleGrid,
}

impl Tool {
    /// For the history.
    pub(super) fn deed(self) -> &'static str {
        match self {
            Self::Eraser => "erasing",
            Self::Fill => "the fill",
            Self::Replace => "replacing",
            Self::Shape(Shape::Line) => "the line",
            Self::Shape(Shape::Box | Shape::FilledBox) => "the box",
            Self::Shape(Shape::Ellipse | Shape::FilledEllipse) => "the ellipse",
            Self::Pen | Self::Select | Self::Pick => "drawing",
        }
    }

    pub(super) fn hint(self) -> &'static str {
        match self {
            Self::Pen => "Pen: click or Space; right-click picks",
            Self::Eraser => "Eraser: click or Space",
            Self::Fill => "Fill: click or Space",
            Self::Replace => "Replace: click one to change all like it",
            Self::Shape(_) => "Drag, or Enter at each end; Shift squares",
            Self::Select => "Select: drag, or Shift+arrows",
            Self::Pick => "Pick: click one, or drag for a stamp",
        }
    }
}

impl Canvas {
    /// `unit` is what a cell holds: a colour or a tile.
    pub fn draw_actions(&self, unit: &str) -> Vec<Action<Command>> {
        let control = Chord::control;
        let tools = [
            (Tool::Pen, "Pen", icons::PEN, control(Key::B)),
            (Tool::Eraser, "Eraser", icons::ERASER, control(Key::E)),
            (Tool::Fill, "Fill", icons::FILL, control(Key::G)),
            (Tool::Shape(Shape::Line), "Line", icons::LINE, control(Key::L)),
            (Tool::Shape(Shape::Box), "Box", icons::BOX, control(Key::K)),
            (
                Tool::Shape(Shape::FilledBox),
                "Filled box",
                icons::FILLED_BOX,
                control(Key::K).shifted(),
            ),
            (Tool::Shape(Shape::Ellipse), "Ellipse", icons::ELLIPSE, control(Key::O)),
            (
                Tool::Shape(Shape::FilledEllipse),
                "Filled ellipse",
                icons::DISC,
                control(Key::O).shifted(),
            ),
            (Tool::Replace, &format!("Replace a {unit}"), icons::SWAP, control(Key::U)),
            (Tool::Pick, &format!("Pick a {unit}"), icons::PICK, control(Key::I)),
            (Tool::Select, "Select and move", icons::SELECT, control(Key::M)),
        ];
        let tools = tools.map(|(tool, label, icon, chord)| {
            Action::new(label, Command::Take(tool))
                .icon(icon)
                .chord(chord)
                .checked(self.tool == tool)
        });
        let transform = |label, transform| Action::new(label, Command::Transform(transform));
        let mirror = |label, axis| {
            Action::new(label, Command::Mirror(axis)).checked(self.mirrors[axis as usize])
        };
        let is_busy = self.has_selection() || self.stroke.is_some();
        let others = [
            transform("Flip left-right", Transform::Mirror)
                .icon(icons::FLIP)
                .chord(control(Key::H))
                .starts_group(),
            transform("Flip up-down", Transform::Invert)
                .icon(icons::INVERT)
                .chord(control(Key::H).shifted()),
            transform("Turn clockwise", Transform::Turn).icon(icons::TURN).chord(control(Key::J)),
            Action::new("Use as a stamp", Command::Stamp)
                .chord(control(Key::B).shifted())
                .enabled(self.has_selection()),
            Action::new("Clear", Command::Clear).chord(Chord::plain(Key::Delete)),
            Action::new("Deselect", Command::Cancel)
                .chord(Chord::plain(Key::Escape))
                .enabled(is_busy),
            mirror("Mirror drawing left-right", Axis::Across)
                .icon(icons::MIRROR_ACROSS)
                .chord(control(Key::Backslash))
                .starts_group(),
            mirror("Mirror drawing up-down", Axis::Down)
                .icon(icons::MIRROR_DOWN)
                .chord(control(Key::Backslash).shifted()),
        ];
        tools.into_iter().chain(others).collect()
    }

    pub fn view_actions(&self) -> Vec<Action<Command>> {
        vec![
            Action::new("Zoom in", Command::Zoom(1))
                .icon(icons::ZOOM_IN)
                .chord(Chord::control(Key::Equals)),
            Action::new("Zoom out", Command::Zoom(-1))
                .icon(icons::ZOOM_OUT)
                .chord(Chord::control(Key::Minus)),
            Action::new("Zoom to fit", Command::Fit).chord(Chord::control(Key::Digit0)),
            Action::new("Grid", Command::ToggleGrid).icon(icons::GRID).checked(self.shows_grid),
        ]
    }

    pub fn run(&mut self, command: Command) -> Option<Change> {
        if !matches!(command, Command::Zoom(_) | Command::Fit | Command::ToggleGrid) {
            self.abandon();
        }
        match command {
            Command::Take(tool) => self.tool = tool,
            Command::Transform(transform) => return Some(self.transform(transform)),
            Command::Mirror(axis) => self.mirrors[axis as usize] ^= true,
            Command::Stamp => {
                (self.brush, self.tool) = (self.selected(self.selection?), Tool::Pen);
                self.deselect();
            }
            Command::Clear => return Some(self.clear_here()),
            Command::Cancel => self.deselect(),
            Command::Zoom(step) => {
                let cursor = self.view.rect(Region::between(self.cursor, self.cursor));
                self.view.zoom(step, cursor.kept_within(self.view.area).centred(0, 0).corner());
            }
            Command::Fit => self.fit(),
            Command::ToggleGrid => self.shows_grid ^= true,
        }
        None
    }

    fn transform(&mut self, transform: Transform) -> Change {
        let label = if transform == Transform::Turn { "turning" } else { "flipping" };
        if !self.has_selection() {
            return Change::new(label, self.grid.transformed(transform));
        }
        Change::new(label, self.float(|it| it.piece = it.piece.transformed(transform)).grid)
    }
}
