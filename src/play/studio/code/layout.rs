//! Where the parts of the code editor are on the screen.

use super::mistakes::MarkedDiagnostic;
use super::view::View;
use super::{CodeEditor, files, search};
use crate::play::studio::project::Project;
use crate::play::studio::ui::{BODY, GLYPH, Point, Rect, text_width};
use crate::wording::wrap;

pub const LINE_HEIGHT: i32 = 11;
pub const TABS: Rect = BODY.split_top(14).0;

const TAB_PADDING: i32 = 6;
const GUTTER: i32 = 5 * GLYPH;
const SCROLL_BAR_WIDTH: i32 = 7;
const MOST_MESSAGE_LINES: usize = 2;

#[derive(Clone, Copy)]
pub struct Layout {
    /// The lines, with their numbers.
    pub page: Rect,
    pub text: Rect,
    /// Where a mistake is explained. It has no height if there is none.
    pub panel: Rect,
}

impl Layout {
    pub fn rows(self) -> usize {
        (self.text.height / LINE_HEIGHT) as usize
    }

    pub fn columns(self) -> usize {
        (self.text.width / GLYPH) as usize
    }

    /// It lies under the last column, so that the text keeps all 80.
    pub fn scroll_bar(self) -> Rect {
        self.page.split_left(self.page.width - SCROLL_BAR_WIDTH).1
    }

    pub fn cell_at(self, view: &View, line: usize, column: usize) -> Rect {
        let (across, down) = (column as i32 - view.left as i32, line as i32 - view.top as i32);
        Rect::new(
            self.text.x + across * GLYPH,
            self.text.y + down * LINE_HEIGHT,
            GLYPH,
            LINE_HEIGHT,
        )
    }

    pub fn cell(self, view: &View, offset: usize) -> Rect {
        self.cell_at(view, view.line_of(offset), view.column_of(offset))
    }

    /// The gap between characters that is nearest to a pixel.
    pub fn offset_at(self, view: &View, at: Point) -> usize {
        let down = (at.y - self.text.y).div_euclid(LINE_HEIGHT);
        let across = (at.x - self.text.x + GLYPH / 2 - 1).div_euclid(GLYPH);
        let line = view.top.saturating_add_signed(down as isize).max(1);
        view.offset_at(line, view.left.saturating_add_signed(across as isize))
    }
}

/// The lines that say what is wrong, and those of the remedy.
pub fn panel_lines(mistake: &MarkedDiagnostic) -> [Vec<String>; 2] {
    let message = format!("{}: {}", mistake.place(), mistake.message);
    [Some(&message), mistake.remedy.as_ref()].map(|text| {
        let lines = text.map(|text| wrap(text, (BODY.width / GLYPH - 1) as usize));
        lines.into_iter().flatten().take(MOST_MESSAGE_LINES).collect()
    })
}

impl CodeEditor {
    pub(super) fn layout(&self) -> Layout {
        let (_, mut rest) = BODY.split_top(TABS.height + 2);
        rest.height -= if self.search.is_open { search::BAR.height } else { 0 };
        let lines =
            self.shown_mistake().map_or(0, |mistake| panel_lines(mistake).concat().len() as i32);
        let (page, panel) = rest.split_top(rest.height - lines * LINE_HEIGHT - lines.min(1) * 4);
        let (_, text) = page.split_left(if self.has_line_numbers { GUTTER } else { 0 });
        Layout { page, text, panel }
    }

    /// The mistake on the cursor's line, or else the program's first error. A word that is being
    /// completed is not yet a mistake.
    pub(super) fn shown_mistake(&self) -> Option<&MarkedDiagnostic> {
        let line = self.view.source.line_range(self.view.line());
        let is_here = |mistake: &&MarkedDiagnostic| {
            let location = &mistake.location;
            location.path == self.view.path
                && (line.start..=line.end).contains(&location.range.start)
        };
        let mistake =
            self.mistakes.iter().find(is_here).or(self.mistakes.first().filter(|it| it.is_error()));
        mistake.filter(|_| self.assist.completion.is_none())
    }

    /// The tabs are slid along until the open file's, and some of the next, can be seen.
    pub(super) fn tabs<'a>(&'a self, project: &'a Project) -> Vec<(Rect, &'a str)> {
        let mut paths: Vec<_> = files::sources(project).collect();
        if !paths.contains(&self.view.path.as_str()) {
            paths.push(&self.view.path);
        }
        let mut x = 0;
        let place = |path| {
            let width = text_width(path) + 2 * TAB_PADDING;
            x += width;
            (Rect { x: x - width, width, ..TABS }, path)
        };
        let mut tabs: Vec<_> = paths.into_iter().map(place).collect();
        let open = tabs.iter().find(|(_, path)| *path == self.view.path);
        let shift =
            (open.map_or(0, |(area, _)| area.right() + 8 * GLYPH).min(x) - TABS.width).max(0);
        for (area, _) in &mut tabs {
            area.x -= shift;
        }
        tabs
    }
}
