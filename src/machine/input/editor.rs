//! Edits one line of text on the screen, for `INPUT` and the BASIC prompt.
//!
//! It moves the cursor only by printing, so the line wraps and scrolls with its window.

use std::ops::RangeInclusive;

use super::code;
use super::copy::CopyCursor;
use super::on_screen::OnScreenKeyboard;
use crate::dialect::Dialect;
use crate::machine::{Edition, Machine};

const LONGEST_LINE: usize = 255;

/// Control codes of the text screen.
const GLYPH: u8 = 1;
const BACK: u8 = 8;
const RETURN: u8 = 13;

/// What Shift adds to an arrow's code.
const SHIFTED: u8 = 4;
const SHIFTED_ARROWS: RangeInclusive<u8> = code::UP + SHIFTED..=code::RIGHT + SHIFTED;

#[derive(Clone)]
pub struct LineEditor {
    stream: usize,
    text: Vec<u8>,
    /// How many characters come before the cursor.
    cursor: usize,
    /// The stream's own setting, which would leave deleted characters on the screen.
    transparent: bool,
    keyboard: OnScreenKeyboard,
    copy_cursor: Option<CopyCursor>,
}

impl Machine {
    /// Does this frame's editing in one of the streams 0 to 7. The first call starts the line with
    /// `preset`. Gives the line once it is entered, and leaves the cursor at its end.
    pub fn edit_line(&mut self, stream: usize, preset: &[u8]) -> Option<Vec<u8>> {
        let editor = self.controls.editor.take();
        let mut editor = editor.unwrap_or_else(|| LineEditor::open(self, stream, preset));
        if editor.work(self) {
            return Some(editor.close(self));
        }
        self.controls.editor = Some(editor);
        None
    }

    /// The cell of the screen that the copy cursor is on, if it is out.
    pub fn copy_cursor(&self) -> Option<(usize, usize)> {
        let editor = self.controls.editor.as_ref()?;
        Some(editor.copy_cursor?.cell(self, editor.stream))
    }

    /// Gives up the line that is being edited, if there is one.
    pub fn abandon_line(&mut self) {
        if let Some(editor) = self.controls.editor.take() {
            editor.close(self);
        }
    }
}

impl LineEditor {
    fn open(machine: &mut Machine, stream: usize, preset: &[u8]) -> Self {
        machine.controls.typing.prepare_for_line();
        machine.controls.discard_presses();
        machine.text.drop_control_code();
        let settings = &mut machine.text.streams[stream];
        settings.cursor_on = true;
        let mut editor = Self {
            stream,
            text: preset.iter().copied().take(LONGEST_LINE).collect(),
            cursor: 0,
            transparent: std::mem::take(&mut settings.transparent),
            keyboard: OnScreenKeyboard::default(),
            copy_cursor: None,
        };
        editor.move_to(machine, usize::MAX);
        editor.reveal_cursor(machine);
        editor
    }

    fn close(mut self, machine: &mut Machine) -> Vec<u8> {
        self.keyboard.erase(&mut machine.screen);
        self.move_to(machine, usize::MAX);
        let settings = &mut machine.text.streams[self.stream];
        (settings.cursor_on, settings.transparent) = (false, self.transparent);
        // The press that ended the line must not also work whatever comes next.
        machine.controls.discard_presses();
        self.text
    }

    /// Obeys the keys and the pads. True once the line is entered.
    fn work(&mut self, machine: &mut Machine) -> bool {
        let before = self.keyboard.state();
        let mut picked = self.keyboard.work(&mut machine.controls);
        if picked.is_none() && machine.controls.typing.is_empty() && before == self.keyboard.state()
        {
            return false;
        }
        self.keyboard.erase(&mut machine.screen);
        if !machine.controls.typing.is_empty() {
            self.keyboard.close();
        }
        while let Some(key) = picked.take().or_else(|| machine.controls.typing.read()) {
            if key == code::ENTER {
                return true;
            }
            self.obey(machine, key);
        }
        self.reveal_cursor(machine);
        let rows = self.rows(machine);
        self.keyboard.draw(&mut machine.screen, &machine.text.streams[self.stream], rows);
        false
    }

    fn obey(&mut self, machine: &mut Machine, key: u8) {
        let (cursor, length) = (self.cursor, self.text.len());
        let width = machine.text.streams[self.stream].window().width;
        match key {
            code::LEFT => self.move_to(machine, cursor.saturating_sub(1)),
            code::RIGHT => self.move_to(machine, cursor + 1),
            code::UP if cursor >= width => self.move_to(machine, cursor - width),
            code::DOWN if cursor + width <= length => self.move_to(machine, cursor + width),
            code::CONTROL_LEFT | code::CONTROL_UP => self.move_to(machine, 0),
            code::CONTROL_RIGHT | code::CONTROL_DOWN => self.move_to(machine, length),
            code::DEL if cursor > 0 => {
                self.move_to(machine, cursor - 1);
                self.delete(machine);
            }
            code::CLR if cursor < length => self.delete(machine),
            b' '..code::DEL | 128..code::COPY => self.insert(machine, key),
            _ if machine.dialect == Dialect::Cartridge || machine.edition == Edition::First => {}
            1..b' ' if key != code::CLR => self.insert(machine, key),
            code::COPY => self.copy(machine),
            _ if SHIFTED_ARROWS.contains(&key) => {
                let from = self.copy_cursor.unwrap_or(CopyCursor::of_stream(machine, self.stream));
                self.copy_cursor = Some(from.moved(machine, self.stream, key - SHIFTED));
            }
            _ => {}
        }
    }

    fn insert(&mut self, machine: &mut Machine, character: u8) {
        if self.text.len() == LONGEST_LINE {
            return;
        }
        let (cursor, first_row) = (self.cursor, *self.rows(machine).start());
        self.text.insert(cursor, character);
        self.move_to(machine, usize::MAX);
        self.move_to(machine, cursor + 1);
        if self.copy_cursor.is_some() {
            self.reveal_cursor(machine);
            if *self.rows(machine).start() < first_row {
                self.copy_cursor = self.copy_cursor.and_then(CopyCursor::scrolled);
            }
        }
    }

    fn copy(&mut self, machine: &mut Machine) {
        let Some(cursor) = self.copy_cursor else { return };
        self.copy_cursor = Some(cursor.moved(machine, self.stream, code::RIGHT));
        if let Some(character) = cursor.character(machine, self.stream) {
            self.insert(machine, character);
        }
    }

    fn delete(&mut self, machine: &mut Machine) {
        let cursor = self.cursor;
        self.text.remove(cursor);
        self.text.push(b' ');
        self.move_to(machine, usize::MAX);
        self.move_to(machine, cursor);
        self.text.pop();
    }

    /// Moving right prints the characters that it passes.
    fn move_to(&mut self, machine: &mut Machine, place: usize) {
        let place = place.min(self.text.len());
        while self.cursor < place {
            self.write(machine, &[GLYPH, self.text[self.cursor]]);
            self.cursor += 1;
        }
        while self.cursor > place {
            self.reveal_cursor(machine);
            let stream = &machine.text.streams[self.stream];
            if stream.position() == (1, 1) {
                // The row above has scrolled out of the window, so it is printed again.
                let row =
                    &self.text[self.cursor.saturating_sub(stream.window().width)..self.cursor];
                row.iter().for_each(|_| self.write(machine, &[BACK]));
                row.iter().for_each(|&character| self.write(machine, &[GLYPH, character]));
                let (column, row) = (machine.text.streams[self.stream].window().width, 1);
                machine.text.streams[self.stream].locate(column as u8, row);
            } else {
                self.write(machine, &[BACK]);
            }
            self.cursor -= 1;
        }
    }

    /// Scrolls the window if the cursor has left it.
    fn reveal_cursor(&self, machine: &mut Machine) {
        if machine.text.streams[self.stream].position().0 == 1 {
            self.write(machine, &[RETURN]);
        }
    }

    /// The rows of the screen that the line lies on, from 0.
    fn rows(&self, machine: &Machine) -> RangeInclusive<usize> {
        let stream = &machine.text.streams[self.stream];
        let (window, (column, row)) = (stream.window(), stream.position());
        let start = ((row - 1) * window.width + column - 1).saturating_sub(self.cursor);
        let row_of = |cell: usize| window.top + (cell / window.width).min(window.height - 1);
        row_of(start)..=row_of(start + self.text.len())
    }

    fn write(&self, machine: &mut Machine, bytes: &[u8]) {
        machine.text.write(&mut machine.screen, self.stream, bytes);
    }
}
