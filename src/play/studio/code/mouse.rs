//! The mouse in the code editor: placing the cursor, selecting, scrolling and following names.

use super::layout::TABS;
use super::{CodeEditor, Context};
use crate::machine::input::MouseButton;
use crate::play::studio::input::{Gesture, Mouse};
use crate::play::studio::ui::{Dialog, Point};

const LINES_PER_WHEEL_CLICK: isize = 3;
const COLUMNS_PER_WHEEL_CLICK: isize = 8;

#[derive(Clone, Copy)]
pub enum Drag {
    /// Where the mouse is. Past the top or bottom, the text goes on scrolling.
    Selecting(Point),
    Scrolling,
}

impl CodeEditor {
    pub(super) fn point(&mut self, mouse: Mouse, context: &mut Context) {
        match (mouse.gesture, self.drag) {
            (Gesture::Wheel(clicks), _) if TABS.contains(mouse.at) => {
                self.step_file(clicks.signum() as isize, context.project())
            }
            (Gesture::Wheel(clicks), _) => {
                self.assist.dismiss();
                let (view, clicks) = (&mut self.view, clicks as isize);
                if mouse.modifiers.shift {
                    let widest = view.text().lines().map(str::len).max().unwrap_or(0);
                    view.left = view
                        .left
                        .saturating_add_signed(clicks * COLUMNS_PER_WHEEL_CLICK)
                        .min(widest);
                } else {
                    view.scroll(clicks * LINES_PER_WHEEL_CLICK);
                }
            }
            (Gesture::Down { button, clicks }, _) => self.press(mouse, button, clicks, context),
            (Gesture::Drag(_), Some(Drag::Selecting(_))) => self.select_to(mouse.at),
            (Gesture::Drag(_), Some(Drag::Scrolling)) => self.scroll_to(mouse.at),
            (Gesture::Up(_), _) => self.drag = None,
            _ => {}
        }
    }

    /// Once a frame.
    pub(super) fn go_on_dragging(&mut self) {
        let page = self.layout().page;
        if let Some(Drag::Selecting(at)) = self.drag
            && !(page.y..page.bottom()).contains(&at.y)
        {
            self.view.scroll(if at.y < page.y { -1 } else { 1 });
            self.select_to(at);
        }
    }

    fn press(&mut self, mouse: Mouse, button: MouseButton, clicks: u32, context: &mut Context) {
        let (layout, at) = (self.layout(), mouse.at);
        let offset = layout.offset_at(&self.view, at);
        self.assist.dismiss();
        (self.revealed, self.idle) = (0..0, 0);
        if at.y < layout.page.y {
            let tab = self.tabs(context.project()).into_iter().find(|(area, _)| area.contains(at));
            if let Some(path) = tab.map(|(_, path)| path.to_owned()) {
                self.open(&path, context.project());
            }
        } else if let Some(mistake) = self.shown_mistake().filter(|_| layout.panel.contains(at)) {
            self.visit(&mistake.location.clone(), context.project());
        } else if layout.scroll_bar().contains(at) {
            self.scroll_to(at);
        } else if button == MouseButton::Right {
            if !self.view.selection().contains(&offset) {
                self.view.select(offset..offset);
            }
            context.ask(Dialog::menu(at, self.word_actions(context.project())));
        } else if mouse.modifiers.control {
            self.view.select(offset..offset);
            self.go_to_definition(context);
        } else {
            let line = self.view.source.line_range(self.view.line_of(offset));
            self.view.select(match clicks {
                1 if mouse.modifiers.shift => self.view.anchor..offset,
                1 => offset..offset,
                2 => self.view.word_at(offset),
                _ => line.start..line.end + 1,
            });
            self.drag = (clicks == 1).then_some(Drag::Selecting(at));
        }
    }

    fn select_to(&mut self, at: Point) {
        let layout = self.layout();
        let within = Point::new(at.x, at.y.clamp(layout.page.y, layout.page.bottom() - 1));
        self.view.select(self.view.anchor..layout.offset_at(&self.view, within));
        self.drag = Some(Drag::Selecting(at));
    }

    fn scroll_to(&mut self, at: Point) {
        let (layout, view) = (self.layout(), &mut self.view);
        let lines = (view.last_line() + layout.rows()) as i64;
        let middle = i64::from(at.y - layout.page.y) * lines / i64::from(layout.page.height);
        view.scroll(middle as isize - (view.top + layout.rows() / 2) as isize);
        self.drag = Some(Drag::Scrolling);
    }
}
