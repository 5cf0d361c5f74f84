//! Draws the code editor.

use std::ops::Range;

use super::CodeEditor;
use super::assist::Completion;
use super::colours::{self, Style};
use super::layout::{LINE_HEIGHT, Layout, TABS, panel_lines};
use super::mistakes::MarkedDiagnostic;
use super::view::columns;
use crate::machine::screen::PALETTE;
use crate::play::studio::project::Project;
use crate::play::studio::ui::{BODY, GLYPH, Painter, Point, ROW_HEIGHT, Rect, text_width, theme};
use crate::tools::queries::{CandidateKind, Form};

/// Frames for which the cursor is shown, and then hidden.
const BLINK: u32 = 32;

/// Behind the other matches of a search, and what undo has brought back.
const MATCH: u8 = 4;

/// From here up, a colour has some green in it and is light enough for black ink.
const FIRST_LIGHT_COLOUR: u8 = 12;

fn ink_of(mistake: &MarkedDiagnostic) -> u8 {
    if mistake.is_error() { theme::ERROR } else { theme::WARNING }
}

impl CodeEditor {
    pub(super) fn paint_all(&self, project: &Project, painter: &mut Painter) {
        let layout = self.layout();
        self.paint_tabs(project, painter);
        let page = Rect { height: layout.rows() as i32 * LINE_HEIGHT, ..layout.page };
        painter.within(page, |painter| {
            self.paint_backgrounds(layout, painter);
            self.paint_scroll_bar(layout, painter);
            for line in (self.view.top..=self.view.last_line()).take(layout.rows()) {
                self.paint_line(line, layout, painter);
            }
        });
        if self.search.focus.is_none() && self.idle % (2 * BLINK) < BLINK {
            let cell = layout.cell(&self.view, self.view.cursor);
            let bar = Rect { x: (cell.x - 1).max(0), width: 2, ..cell };
            painter.fill(bar.intersection(page), theme::ACCENT);
        }
        if let Some(mistake) = self.shown_mistake() {
            paint_panel(mistake, layout.panel, painter);
        }
        if self.search.is_open {
            self.search.paint(painter);
        }
        if let Some(form) = self.assist.call.as_ref().filter(|_| self.assist.completion.is_none()) {
            paint_call(form, layout.cell(&self.view, self.view.cursor), painter);
        }
        if let Some(completion) = &self.assist.completion {
            paint_completion(completion, painter);
        }
    }

    fn paint_tabs(&self, project: &Project, painter: &mut Painter) {
        painter.fill(TABS, theme::PANEL);
        for (area, path) in self.tabs(project) {
            let is_open = path == self.view.path;
            if is_open {
                painter.plate(Rect { height: area.height + 1, ..area }, theme::PAPER);
            }
            let has_error =
                self.mistakes.iter().any(|it| it.is_error() && it.location.path == path);
            let ink = match (has_error, is_open) {
                (true, _) => theme::ERROR,
                (_, true) => theme::TEXT,
                _ => theme::QUIET,
            };
            painter.centred(area, path, ink);
        }
    }

    fn paint_backgrounds(&self, layout: Layout, painter: &mut Painter) {
        let view = &self.view;
        let row = |offset| Rect { x: 0, width: BODY.width, ..layout.cell(view, offset) };
        if view.selection().is_empty() {
            painter.fill(row(view.cursor), theme::PANEL);
        }
        if self.search.is_open {
            let start = view.source.line_range(view.top).start;
            let end = view.source.line_range(view.top + layout.rows()).end;
            for found in self.search.matches(&view.text()[start..end]) {
                for area in self.areas(start + found.start..start + found.end, layout) {
                    painter.fill(area, MATCH);
                }
            }
        }
        for mistake in self.mistakes.iter().filter(|it| it.location.path == view.path) {
            let Range { start, end } = mistake.location.range;
            let start = view.text().floor_char_boundary(start);
            let line_end = view.source.line_range(view.line_of(start)).end;
            for area in
                self.areas(start..view.text().floor_char_boundary(end.min(line_end)), layout)
            {
                let area = Rect { width: area.width.max(GLYPH), ..area };
                if mistake.is_error() {
                    painter.fill(area, theme::ERROR_PAPER);
                }
                for x in area.x..area.right() {
                    painter.pixel(Point::new(x, area.bottom() - 1 - x / 2 % 2), ink_of(mistake));
                }
            }
        }
        for area in self.areas(self.revealed.clone(), layout).filter(|_| self.idle < 2 * BLINK) {
            painter.fill(area, MATCH);
        }
        for area in self.areas(view.selection(), layout) {
            painter.fill(area, theme::SELECTION);
        }
    }

    /// The area of each visible line's share of some text. A line feed is half a cell wide.
    fn areas(&self, range: Range<usize>, layout: Layout) -> impl Iterator<Item = Rect> {
        let view = &self.view;
        let first = view.line_of(range.start).max(view.top);
        (first..=view.line_of(range.end).min(view.top + layout.rows())).map(move |line| {
            let own = view.source.line_range(line);
            let start = layout.cell(view, range.start.max(own.start));
            let end = layout.cell(view, range.end.min(own.end)).x;
            let feed = if range.end > own.end { GLYPH / 2 } else { 0 };
            Rect { width: end - start.x + feed, ..start }.intersection(layout.text)
        })
    }

    fn paint_line(&self, line: usize, layout: Layout, painter: &mut Painter) {
        let (view, range) = (&self.view, self.view.source.line_range(line));
        let y = layout.cell_at(view, line, 0).y;
        if self.has_line_numbers {
            let ink = if line == view.line() { theme::ACCENT } else { theme::DISABLED };
            painter.text(Point::new(0, y + 2), &format!("{:4}", line % 10_000), ink);
        }
        let text = &view.text()[range.clone()];
        let comment = text.find('\'').unwrap_or(text.len());
        for (at, column, character) in
            columns(text).filter(|it| it.1 >= view.left && !it.2.is_whitespace())
        {
            let cell = layout.cell_at(view, line, column);
            if cell.right() > layout.text.right() {
                return painter.fill(Rect::new(BODY.width - 2, y + 2, 2, GLYPH), theme::WARNING);
            }
            let offset = range.start + at;
            let ink = match (self.colouring.at(offset), character.to_digit(16)) {
                (Style::Ink(ink), _) => ink,
                (Style::Pixels, Some(pen))
                    if at < comment && !view.selection().contains(&offset) =>
                {
                    let colour = PALETTE[pen as usize];
                    painter.fill(cell, colour);
                    if colour >= FIRST_LIGHT_COLOUR { theme::PAPER } else { theme::TEXT }
                }
                (Style::Pixels, _) => theme::QUIET,
            };
            painter.character(cell.corner().moved(1, 2), character, ink);
        }
    }

    /// With a mark at the height of each mistake.
    fn paint_scroll_bar(&self, layout: Layout, painter: &mut Painter) {
        let (bar, lines) = (layout.scroll_bar(), self.view.last_line() + layout.rows() - 1);
        let share = |count: usize| (count as i64 * i64::from(bar.height) / lines as i64) as i32;
        if self.view.last_line() > layout.rows() || self.view.top > 1 {
            let (y, height) = (bar.y + share(self.view.top - 1), share(layout.rows()).max(GLYPH));
            painter.plate(Rect::new(bar.right() - 4, y, 4, height).kept_within(bar), theme::EDGE);
            for mistake in self.mistakes.iter().filter(|it| it.location.path == self.view.path) {
                painter.fill(
                    Rect::new(bar.right() - 4, bar.y + share(mistake.line), 4, 2),
                    ink_of(mistake),
                );
            }
        }
    }
}

fn paint_panel(mistake: &MarkedDiagnostic, area: Rect, painter: &mut Painter) {
    painter.fill(area, if mistake.is_error() { theme::ERROR_PAPER } else { theme::PANEL });
    painter.fill(Rect { height: 1, ..area }, ink_of(mistake));
    let [message, remedy] = panel_lines(mistake);
    let lines = message
        .iter()
        .map(|it| (it, theme::TEXT))
        .chain(remedy.iter().map(|it| (it, theme::ACCENT)));
    for (row, (line, ink)) in (0..).zip(lines) {
        painter.text(area.corner().moved(3, 4 + row * LINE_HEIGHT), line, ink);
    }
}

/// Above the cursor, with the parameter that it is at picked out.
fn paint_call(form: &Form, cursor: Rect, painter: &mut Painter) {
    let label = form.label.lines().next().unwrap_or_default();
    let active = form.parameters.get(form.active).filter(|it| it.end <= label.len());
    let Range { start, end } = active.cloned().unwrap_or(0..0);
    let (x, width) = (cursor.x - text_width(&label[..start]) - 4, text_width(label) + GLYPH);
    let area = Rect::new(x, cursor.y - ROW_HEIGHT - 3, width, ROW_HEIGHT + 2).kept_within(BODY);
    painter.window(area);
    let at = painter.text(area.corner().moved(4, 3), &label[..start], theme::TEXT);
    let at = painter.text(at, &label[start..end], theme::ACCENT);
    painter.text(at, &label[end..], theme::TEXT);
}

fn paint_completion(Completion { items, list, .. }: &Completion, painter: &mut Painter) {
    painter.window(list.area.inset(-1));
    let widest = items.iter().map(|item| text_width(&item.label)).max().unwrap_or(0);
    list.paint(painter, |painter, index, row| {
        let item = &items[index];
        let ink = match item.kind {
            CandidateKind::Keyword => colours::KEYWORD,
            CandidateKind::Routine => colours::BUILTIN,
            CandidateKind::Constant => colours::NUMBER,
            _ => theme::TEXT,
        };
        let (label, detail) = row.split_left(5).1.split_left(widest + 2 * GLYPH);
        painter.label(label, &item.label, ink);
        painter.label(detail, &item.detail, theme::QUIET);
    });
}
