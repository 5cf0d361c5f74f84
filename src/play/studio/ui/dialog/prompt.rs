//! Asks for a line of text.

use super::{BUTTON_HEIGHT, Buttons, PADDING, Reply, TITLE_HEIGHT, interior, paint_window};
use crate::play::studio::input::Event;
use crate::play::studio::ui::{Field, GLYPH, Painter, ROW_HEIGHT, Rect, SCREEN, text_width, theme};
use crate::wording::wrap;

const LEAST_WIDTH: i32 = 360;
const MOST_COMPLAINT_LINES: usize = 6;

pub struct Prompt<C> {
    title: String,
    pub field: Field,
    buttons: Buttons,
    answer: Box<dyn Fn(String) -> C>,
    pub complaint: String,
}

impl<C: 'static> Prompt<C> {
    pub fn new(title: &str, text: &str, answer: Box<dyn Fn(String) -> C>) -> Self {
        let (field, buttons) = (Field::new(text), Buttons::new(["OK", "Cancel"]));
        Self { title: title.into(), field, buttons, answer, complaint: String::new() }
    }

    pub fn map<D>(self, convert: impl Fn(C) -> D + 'static) -> Prompt<D> {
        let Self { title, field, buttons, answer, complaint } = self;
        let answer = Box::new(move |text| convert(answer(text)));
        Prompt { title, field, buttons, answer, complaint }
    }

    pub fn handle(&mut self, event: &Event) -> Reply<C> {
        match self.buttons.pressed(event, self.area()) {
            Some(0) => return Reply::Chosen((self.answer)(self.field.text().trim().into())),
            Some(_) => return Reply::Cancelled,
            None => self.field.handle(event, self.field_area()),
        };
        Reply::Waiting
    }

    pub fn paint(&self, painter: &mut Painter) {
        paint_window(painter, self.area(), &self.title);
        let field = self.field_area();
        self.field.paint_focused(painter, field);
        for (row, line) in (0..).zip(self.complaint_lines()) {
            let at = field.corner().moved(0, field.height + 6 + row * ROW_HEIGHT);
            painter.text(at, &line, theme::ERROR);
        }
        self.buttons.paint(painter, self.area());
    }

    fn width(&self) -> i32 {
        (text_width(&self.title) + 2 * PADDING).clamp(LEAST_WIDTH, SCREEN.width)
    }

    fn complaint_lines(&self) -> Vec<String> {
        let lines = wrap(&self.complaint, ((self.width() - 2 * PADDING) / GLYPH) as usize);
        lines.into_iter().filter(|line| !line.is_empty()).take(MOST_COMPLAINT_LINES).collect()
    }

    fn area(&self) -> Rect {
        let plain = TITLE_HEIGHT + Field::HEIGHT + BUTTON_HEIGHT + 3 * PADDING;
        let height = plain + self.complaint_lines().len() as i32 * ROW_HEIGHT;
        Rect { height, ..SCREEN.centred(self.width(), plain) }
    }

    fn field_area(&self) -> Rect {
        interior(self.area()).split_top(Field::HEIGHT).0
    }
}
