//! What surrounds every editor: the menu bar, the toolbar, the status line and tooltips.

use super::commands::{Command, DESTINATIONS};
use super::editor::{Action, Menu};
use super::ui::{
    BODY, GLYPH, MENU_BAR, Painter, Point, ROW_HEIGHT, Rect, SCREEN, STATUS_LINE, TOOLBAR,
    text_width, theme,
};
use super::{Studio, Tone};
use crate::wording::wrap;

const PADDING: i32 = 5;
const BUTTON: i32 = 20;
const GROUP_GAP: i32 = 7;

/// The shared menus come first; their buttons go at the right of the toolbar.
const SHARED_MENUS: usize = 2;

/// Frames for which the mouse must rest before a tooltip shows.
const TOOLTIP_DELAY: u32 = 18;
const TOOLTIP_COLUMNS: usize = 64;
const MOST_LINES: usize = 6;

pub fn titles(menus: &[Menu<Command>]) -> Vec<Rect> {
    let mut x = 0;
    let area = |menu: &Menu<Command>| {
        let width = text_width(menu.title) + 2 * PADDING;
        x += width;
        Rect { x: x - width, width, ..MENU_BAR }
    };
    menus.iter().map(area).collect()
}

pub fn destinations() -> [Rect; DESTINATIONS.len()] {
    let widths = DESTINATIONS.map(|(_, name, _)| text_width(name) + 2 * GLYPH + 3 * PADDING - 1);
    let mut x = MENU_BAR.width - widths.iter().sum::<i32>();
    widths.map(|width| {
        x += width;
        Rect { x: x - width, width, ..MENU_BAR }
    })
}

pub fn buttons(menus: &[Menu<Command>]) -> Vec<(Rect, &Action<Command>)> {
    let (shared, own) = menus.split_at(SHARED_MENUS);
    let mut right = row_of_buttons(shared);
    let shift = TOOLBAR.width - 2 - right.last().map_or(0, |(area, _)| area.right());
    for (area, _) in &mut right {
        area.x += shift;
    }
    let mut all = row_of_buttons(own);
    all.retain(|(area, _)| area.right() <= shift);
    all.extend(right);
    all
}

fn row_of_buttons(menus: &[Menu<Command>]) -> Vec<(Rect, &Action<Command>)> {
    let (mut buttons, mut x, mut gap) = (Vec::new(), 2, 0);
    for (index, action) in menus.iter().flat_map(|menu| menu.actions.iter().enumerate()) {
        if (index == 0 || action.starts_group) && !buttons.is_empty() {
            gap = GROUP_GAP;
        }
        if action.icon.is_some() {
            x += std::mem::take(&mut gap) + BUTTON;
            buttons.push((Rect::new(x - BUTTON, TOOLBAR.y + 2, BUTTON, BUTTON - 2), action));
        }
    }
    buttons
}

impl Studio {
    pub(super) fn paint(&self) -> Painter {
        let (mut painter, menus) = (Painter::default(), self.menus());
        painter.within(BODY, |painter| self.pane().paint(&self.project, painter));
        self.paint_menu_bar(&mut painter, &menus);
        self.paint_toolbar(&mut painter, &menus);
        self.paint_status_line(&mut painter);
        match &self.dialog {
            Some(dialog) => dialog.paint(&mut painter),
            None => self.paint_tooltip(&mut painter, &menus),
        }
        painter
    }

    fn is_under_mouse(&self, area: Rect) -> bool {
        self.dialog.is_none() && self.input.pointer().is_some_and(|at| area.contains(at))
    }

    fn paint_menu_bar(&self, painter: &mut Painter, menus: &[Menu<Command>]) {
        for (index, (area, menu)) in titles(menus).into_iter().zip(menus).enumerate() {
            if self.open_menu == Some(index) || self.is_under_mouse(area) {
                painter.fill(area, theme::SELECTION);
            }
            painter.centred(area, menu.title, theme::TEXT);
        }
        for (area, (key, name, tab)) in destinations().into_iter().zip(DESTINATIONS) {
            let is_shown = tab == Some(self.tab);
            if is_shown || self.is_under_mouse(area) {
                painter.plate(Rect { y: 1, ..area }, theme::PANEL);
            }
            if is_shown {
                painter.fill(Rect::new(area.x + 1, 0, area.width - 2, 2), theme::ACCENT);
            }
            let ink = match tab {
                None => theme::SUCCESS,
                Some(_) if is_shown => theme::ACCENT,
                Some(_) => theme::TEXT,
            };
            let at = Point::new(area.x + PADDING, (area.height - GLYPH) / 2);
            let after = painter.text(at, &key.name().to_ascii_uppercase(), theme::QUIET);
            painter.text(after.moved(PADDING - 1, 0), name, ink);
        }
    }

    fn paint_toolbar(&self, painter: &mut Painter, menus: &[Menu<Command>]) {
        painter.fill(TOOLBAR, theme::PANEL);
        for (area, action) in buttons(menus) {
            let is_due = matches!(action.command, Command::Save) && self.has_unsaved_work();
            let (paper, ink) = match action {
                Action { enabled: false, .. } => (theme::PANEL, theme::DISABLED),
                Action { checked: true, .. } => (theme::ACCENT, theme::PANEL),
                _ if self.is_under_mouse(area) => (theme::SELECTION, theme::TEXT),
                _ if is_due => (theme::PANEL, theme::ACCENT),
                _ => (theme::PANEL, theme::TEXT),
            };
            painter.plate(area, paper);
            if let Some(icon) = action.icon {
                painter.icon(area, icon, ink);
            }
        }
    }

    fn paint_status_line(&self, painter: &mut Painter) {
        let Some(news) = &self.news else {
            painter.fill(STATUS_LINE, theme::PANEL);
            let (state, ink) = match self.has_unsaved_work() {
                true => ("Unsaved", theme::ACCENT),
                false => ("", theme::QUIET),
            };
            let line = STATUS_LINE.inset(3);
            let (left, right) = line.split_left(line.width - text_width(state));
            painter.label(left, &self.pane().status(&self.project), theme::QUIET);
            return painter.label(right, state, ink);
        };
        let (paper, ink) = match news.tone {
            Tone::Plain => (theme::PANEL, theme::SUCCESS),
            Tone::Bad => (theme::ERROR_PAPER, theme::TEXT),
        };
        let mut lines = wrap(&news.text, (SCREEN.width / GLYPH - 1) as usize);
        lines.truncate(MOST_LINES);
        let more = (lines.len() as i32 - 1) * ROW_HEIGHT;
        let area =
            Rect { y: STATUS_LINE.y - more, height: STATUS_LINE.height + more, ..STATUS_LINE };
        painter.cover(area, paper);
        for (row, line) in (0..).zip(&lines) {
            painter.text(area.corner().moved(3, 3 + row * ROW_HEIGHT), line, ink);
        }
    }

    fn paint_tooltip(&self, painter: &mut Painter, menus: &[Menu<Command>]) {
        let Some(at) = self.input.pointer() else { return };
        let Some(rest) = self.mouse_rest else { return };
        let button = buttons(menus).into_iter().find(|(area, _)| area.contains(at));
        let text = match button {
            Some((_, action)) => {
                let label = action.label.trim_end_matches('.');
                Some(action.chord.map_or(label.into(), |chord| format!("{label} ({chord})")))
            }
            None if BODY.contains(at) && rest >= TOOLTIP_DELAY => {
                self.pane().tooltip(at, &self.project)
            }
            None => None,
        };
        let Some(text) = text else { return };
        let lines = text.lines().flat_map(|line| wrap(line, TOOLTIP_COLUMNS));
        let lines: Vec<_> = lines.take(MOST_LINES).collect();
        let width = lines.iter().map(|line| text_width(line)).max().unwrap_or(0) + 2 * PADDING;
        let area = Rect::new(at.x, at.y + 16, width, lines.len() as i32 * ROW_HEIGHT + 4);
        let area = area.kept_within(SCREEN);
        painter.window(area);
        for (row, line) in (0..).zip(&lines) {
            painter.text(area.corner().moved(PADDING, 4 + row * ROW_HEIGHT), line, theme::TEXT);
        }
    }
}
