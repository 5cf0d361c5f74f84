//! A menu of actions, dropped from the menu bar or opened at the mouse.

use super::{GLYPH, Painter, Point, ROW_HEIGHT, Rect, Reply, SCREEN, text_width, theme};
use crate::machine::input::Key;
use crate::play::studio::editor::Action;
use crate::play::studio::input::{Event, Gesture, Mouse, Stroke};

const MARGIN: i32 = 4;
/// Room for the mark of a checked action.
const INDENT: i32 = 16;
const GROUP_GAP: i32 = 5;

pub struct Popup<C> {
    actions: Vec<Action<C>>,
    area: Rect,
    selected: usize,
    /// Whether the mouse has been on it, so that letting go of a button is a choice.
    is_armed: bool,
}

impl<C: Clone> Popup<C> {
    pub fn new(corner: Point, actions: Vec<Action<C>>) -> Self {
        let widths = actions.iter().map(|action| {
            let chord = action.chord.map_or(0, |it| text_width(&it.to_string()) + 2 * GLYPH);
            text_width(&action.label) + chord
        });
        let width = INDENT + widths.max().unwrap_or(0) + GLYPH;
        let gaps = actions.iter().skip(1).filter(|action| action.starts_group).count() as i32;
        let height = actions.len() as i32 * ROW_HEIGHT + gaps * GROUP_GAP + 2 * MARGIN;
        let area = Rect::new(corner.x, corner.y, width, height).kept_within(SCREEN);
        let selected = actions.iter().position(|action| action.enabled).unwrap_or(0);
        Self { actions, area, selected, is_armed: false }
    }

    pub fn map<D>(self, convert: impl Fn(C) -> D) -> Popup<D> {
        let Self { actions, area, selected, is_armed } = self;
        let actions = actions.into_iter().map(|action| action.map(&convert)).collect();
        Popup { actions, area, selected, is_armed }
    }

    pub fn handle(&mut self, event: &Event) -> Reply<C> {
        match event {
            Event::Key(stroke) => self.strike(*stroke),
            Event::Mouse(mouse) => self.point(*mouse),
            _ => Reply::Waiting,
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        painter.window(self.area);
        for (index, (row, action)) in self.rows().zip(&self.actions).enumerate() {
            if action.starts_group && index > 0 {
                painter.fill(Rect { y: row.y - 3, height: 1, ..row }, theme::EDGE);
            }
            if index == self.selected && action.enabled {
                painter.fill(row, theme::SELECTION);
            }
            let (mark, rest) = row.split_left(INDENT - 1);
            if action.checked {
                painter.plate(mark.centred(6, 6), theme::ACCENT);
            }
            let [ink, quiet] =
                if action.enabled { [theme::TEXT, theme::QUIET] } else { [theme::DISABLED; 2] };
            painter.label(rest, &action.label, ink);
            if let Some(chord) = action.chord.map(|chord| chord.to_string()) {
                let (_, end) = row.split_left(row.width - text_width(&chord) - GLYPH + 1);
                painter.label(end, &chord, quiet);
            }
        }
    }

    fn strike(&mut self, stroke: Stroke) -> Reply<C> {
        let count = self.actions.len();
        let after = (1..=count).map(|step| (self.selected + step) % count);
        let before = (1..=count).map(|step| (self.selected + count - step) % count);
        let mut candidates: Vec<_> = match (stroke.key, stroke.character) {
            (Some(Key::Escape), _) => return Reply::Cancelled,
            (Some(Key::Enter | Key::Space), _) if !stroke.is_repeat => return self.choose(),
            (Some(Key::Down), _) => after.collect(),
            (Some(Key::Up), _) => before.collect(),
            (Some(Key::Home), _) => (0..count).collect(),
            (Some(Key::End), _) => (0..count).rev().collect(),
            (_, Some(letter)) => {
                let starts = |it: char| it.eq_ignore_ascii_case(&letter);
                after.filter(|&index| self.actions[index].label.starts_with(starts)).collect()
            }
            _ => Vec::new(),
        };
        candidates.retain(|&index| self.actions[index].enabled);
        self.selected = candidates.first().copied().unwrap_or(self.selected);
        Reply::Waiting
    }

    fn point(&mut self, mouse: Mouse) -> Reply<C> {
        let row = self.rows().position(|row| row.contains(mouse.at));
        match (mouse.gesture, row) {
            (Gesture::Down { .. }, _) if !self.area.contains(mouse.at) => return Reply::Cancelled,
            (Gesture::Up(_), Some(_)) if self.is_armed => return self.choose(),
            (Gesture::Down { .. } | Gesture::Drag(_) | Gesture::Move, Some(row)) => {
                (self.selected, self.is_armed) = (row, true)
            }
            _ => {}
        }
        Reply::Waiting
    }

    fn choose(&self) -> Reply<C> {
        let action = self.actions.get(self.selected).filter(|action| action.enabled);
        action.map_or(Reply::Waiting, |action| Reply::Chosen(action.command.clone()))
    }

    fn rows(&self) -> impl Iterator<Item = Rect> {
        let mut y = self.area.y + MARGIN - ROW_HEIGHT;
        self.actions.iter().enumerate().map(move |(index, action)| {
            y += ROW_HEIGHT + if action.starts_group && index > 0 { GROUP_GAP } else { 0 };
            Rect::new(self.area.x + 1, y, self.area.width - 2, ROW_HEIGHT)
        })
    }
}
