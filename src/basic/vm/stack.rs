//! The words of the statics and the frames, seen as windows.

use std::cell::Cell;

use super::heap::WORD_BYTES;
use super::instruction::Window;

#[derive(Clone, Copy)]
pub struct Stack<'a> {
    words: &'a [Cell<u64>],
    statics: &'a Window,
}

impl<'a> Stack<'a> {
    pub fn new(words: &'a mut [u64]) -> Self {
        let words = Cell::from_mut(words).as_slice_of_cells();
        let statics = words.first_chunk().expect("there is always a window of words");
        Self { words, statics }
    }

    #[inline(always)]
    pub fn words(&self) -> &'a [Cell<u64>] {
        self.words
    }

    #[inline(always)]
    pub fn statics(&self) -> &'a Window {
        self.statics
    }

    #[inline(always)]
    pub fn window(&self, base: usize) -> Option<&'a Window> {
        self.words.get(base..)?.first_chunk()
    }

    #[inline(always)]
    pub fn base_of(&self, frame: &Window) -> usize {
        (frame.as_ptr().addr() - self.words.as_ptr().addr()) / WORD_BYTES
    }

    #[inline(always)]
    pub fn above(&self, frame: &Window, distance: usize) -> Option<&'a Window> {
        self.window(self.base_of(frame) + distance)
    }

    #[inline(always)]
    pub fn below(&self, frame: &Window, distance: usize) -> Option<&'a Window> {
        self.window(self.base_of(frame).wrapping_sub(distance))
    }
}
