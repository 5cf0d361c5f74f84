//! Keys and the clipboard: moving the cursor, and changing the text at it.

use std::ops::Range;

use super::view::{Motion, indent_of, is_word};
use super::{CodeEditor, Context, indent};
use crate::machine::input::Key;
use crate::play::studio::input::Stroke;
use crate::play::studio::project::Edit;

impl CodeEditor {
    pub(super) fn strike(&mut self, stroke: Stroke, context: &mut Context) {
        let (control, shift) = (stroke.modifiers.control, stroke.modifiers.shift);
        let page = self.layout().rows() as isize - 1;
        let selection = self.view.selection();
        let motion = match (stroke.character, stroke.key) {
            (Some(character), _) => return self.type_character(character, context),
            (_, Some(Key::Enter)) => return self.break_line(context),
            (_, Some(Key::Tab)) => return self.tab(context),
            (_, Some(Key::Backspace)) if control => return self.erase(Motion::WordLeft, context),
            (_, Some(Key::Backspace)) => return self.erase(Motion::Left, context),
            (_, Some(Key::Delete)) if control => return self.erase(Motion::WordRight, context),
            (_, Some(Key::Delete)) => return self.erase(Motion::Right, context),
            (_, Some(Key::Up)) if control => return self.view.scroll(-1),
            (_, Some(Key::Down)) if control => return self.view.scroll(1),
            (_, Some(Key::Left)) if control => Motion::WordLeft,
            (_, Some(Key::Right)) if control => Motion::WordRight,
            (_, Some(key @ (Key::Left | Key::Right))) if !shift && !selection.is_empty() => {
                let end = if key == Key::Left { selection.start } else { selection.end };
                return self.move_to(end..end);
            }
            (_, Some(Key::Left)) => Motion::Left,
            (_, Some(Key::Right)) => Motion::Right,
            (_, Some(Key::Up)) => Motion::Lines(-1),
            (_, Some(Key::Down)) => Motion::Lines(1),
            (_, Some(key @ (Key::PageUp | Key::PageDown))) => {
                let lines = if key == Key::PageUp { -page } else { page };
                self.view.scroll(lines);
                Motion::Lines(lines)
            }
            (_, Some(Key::Home)) if control => Motion::Top,
            (_, Some(Key::End)) if control => Motion::Bottom,
            (_, Some(Key::Home)) => Motion::Home,
            (_, Some(Key::End)) => Motion::End,
            _ => return,
        };
        self.view.go(motion);
        if !shift {
            self.view.anchor = self.view.cursor;
        }
        self.cursor_moved();
    }

    pub(super) fn move_to(&mut self, selection: Range<usize>) {
        self.view.select(selection);
        self.cursor_moved();
    }

    /// Replaces some text, and leaves the cursor after the new. Typing that goes straight on from
    /// the last is undone with it, a word at a time.
    pub(super) fn replace(
        &mut self,
        label: &str,
        range: Range<usize>,
        text: &str,
        context: &mut Context,
    ) {
        let starts_word =
            text.starts_with(is_word) && !self.view.text()[..range.start].ends_with(is_word);
        let joins = self.assist.is_typing && !starts_word;
        let edit = Edit::new(label).splice(&self.view.path, range.clone(), text).joining(joins);
        if self.apply(edit, context) {
            let end = range.start + text.len();
            self.move_to(end..end);
        }
    }

    /// With nothing selected, the cursor's whole line is taken.
    pub(super) fn copy(&self, context: &mut Context) -> Range<usize> {
        let mut range = self.view.selection();
        if range.is_empty() {
            range = self.view.selected_lines();
            range.end = self.view.text().len().min(range.end + 1);
        }
        context.copy(self.view.text()[range.clone()].into());
        range
    }

    pub(super) fn paste(&mut self, text: &str, context: &mut Context) {
        self.assist.dismiss();
        self.replace("pasting", self.view.selection(), &text.replace('\0', ""), context);
    }

    fn type_character(&mut self, character: char, context: &mut Context) {
        let (completion, call) = (self.assist.completion.take(), self.assist.call.take());
        self.replace("typing", self.view.selection(), character.encode_utf8(&mut [0; 4]), context);
        self.assist.typed(completion.filter(|_| is_word(character)), &self.view);
        self.assist.call = call.filter(|_| !"(),:'".contains(character));
    }

    /// Deletes the selection, or else as far as a motion goes. In an indent that is one level.
    fn erase(&mut self, motion: Motion, context: &mut Context) {
        let (view, completion) = (&self.view, self.assist.completion.take());
        let before = &view.text()[view.source.line_range(view.line()).start..view.cursor];
        let is_level = before.trim().is_empty() && before.ends_with(indent::STEP);
        let range = match motion {
            _ if !view.selection().is_empty() => view.selection(),
            Motion::Left if is_level && before.len() % indent::STEP.len() == 0 => {
                view.cursor - indent::STEP.len()..view.cursor
            }
            _ => view.target(motion).min(view.cursor)..view.target(motion).max(view.cursor),
        };
        self.replace("deleting", range, "", context);
        self.assist.typed(completion, &self.view);
    }

    fn break_line(&mut self, context: &mut Context) {
        let (view, selection) = (&self.view, self.view.selection());
        let row = view.line_of(selection.start);
        let start = view.source.line_range(row).start;
        let line = &view.text()[start..selection.start];
        let text = if line.trim().is_empty() {
            format!("\n{line}")
        } else {
            let mut earlier = (1..row).rev().map(|row| view.source.line_text(row));
            let previous = earlier.find(|line| !line.trim().is_empty()).unwrap_or_default();
            let line = format!("{}{}", indent::corrected(line, previous), line.trim_start());
            format!("{line}\n{}", indent::after(&line))
        };
        self.assist.dismiss();
        self.replace("typing", start..selection.end, &text, context);
    }

    /// Indents the selected lines, completes a word, or goes on to the next level.
    fn tab(&mut self, context: &mut Context) {
        if !self.view.selection().is_empty() {
            return self.indent(context);
        }
        let ends_word =
            self.view.text()[..self.view.cursor].ends_with(|it| is_word(it) || it == '.');
        if !(ends_word && self.complete_now(context)) {
            let spaces =
                &indent::STEP[self.view.column_of(self.view.cursor) % indent::STEP.len()..];
            self.replace("typing", self.view.selection(), spaces, context);
        }
    }

    pub(super) fn indent(&mut self, context: &mut Context) {
        self.change_lines("indenting", context, |_| (0..0, indent::STEP));
    }

    pub(super) fn unindent(&mut self, context: &mut Context) {
        self.change_lines("unindenting", context, |line| {
            let level = [indent::STEP, " ", "\t"].into_iter().find(|it| line.starts_with(it));
            (0..level.map_or(0, str::len), "")
        });
    }

    /// Makes the selected lines comments, or code again if they all are.
    pub(super) fn toggle_comment(&mut self, context: &mut Context) {
        let text = &self.view.text()[self.view.selected_lines()];
        let lines = || text.lines().filter(|line| !line.trim().is_empty());
        let are_comments = lines().all(|line| line.trim_start().starts_with('\''));
        let least = lines().map(|line| indent_of(line).len()).min().unwrap_or(0);
        self.change_lines("commenting", context, |line| {
            let at = indent_of(line).len();
            match are_comments {
                true => (at..at + if line[at..].starts_with("' ") { 2 } else { 1 }, ""),
                false => (least..least, "' "),
            }
        });
    }

    pub(super) fn duplicate_lines(&mut self, context: &mut Context) {
        let (lines, selection) = (self.view.selected_lines(), self.view.selection());
        let copy = format!("\n{}", &self.view.text()[lines.clone()]);
        let edit = Edit::new("duplicating").splice(&self.view.path, lines.end..lines.end, &copy);
        if self.apply(edit, context) {
            self.move_to(selection.start + copy.len()..selection.end + copy.len());
        }
    }

    pub(super) fn move_lines_up(&mut self, context: &mut Context) {
        let lines = self.view.selected_lines();
        if lines.start > 0 {
            let above = self.view.source.line_range(self.view.line_of(lines.start - 1));
            let shift = -1 - above.len() as isize;
            self.swap_lines(above, lines, shift, context);
        }
    }

    pub(super) fn move_lines_down(&mut self, context: &mut Context) {
        let lines = self.view.selected_lines();
        if lines.end + 1 < self.view.text().len() {
            let below = self.view.source.line_range(self.view.line_of(lines.end + 1));
            let shift = 1 + below.len() as isize;
            self.swap_lines(lines, below, shift, context);
        }
    }

    /// The selection moves by `shift` bytes.
    fn swap_lines(
        &mut self,
        upper: Range<usize>,
        lower: Range<usize>,
        shift: isize,
        context: &mut Context,
    ) {
        let (text, selection) = (self.view.text(), self.view.selection());
        let swapped = format!("{}\n{}", &text[lower.clone()], &text[upper.clone()]);
        let edit =
            Edit::new("moving lines").splice(&self.view.path, upper.start..lower.end, swapped);
        if self.apply(edit, context) {
            let moved = |offset: usize| offset.saturating_add_signed(shift);
            self.move_to(moved(selection.start)..moved(selection.end));
        }
    }

    /// `change` gives the bytes to replace in a selected line that is not blank, and their new text.
    fn change_lines(
        &mut self,
        label: &str,
        context: &mut Context,
        change: impl Fn(&str) -> (Range<usize>, &'static str),
    ) {
        let (lines, had_selection) =
            (self.view.selected_lines(), !self.view.selection().is_empty());
        let (mut edit, mut start) = (Edit::new(label), lines.start);
        for line in self.view.text()[lines.clone()].split('\n') {
            if !line.trim().is_empty() {
                let (range, text) = change(line);
                edit = edit.splice(&self.view.path, start + range.start..start + range.end, text);
            }
            start += line.len() + 1;
        }
        let after = self.view.text().len() - lines.end;
        if self.apply(edit, context) && had_selection {
            self.move_to(lines.start..self.view.text().len() - after);
        }
    }
}
