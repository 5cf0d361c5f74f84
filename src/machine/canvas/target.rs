//! Where drawing goes: the screen, or a frame of a sprite.

use std::sync::Arc;

use super::{Area, Painter};
use crate::machine::Machine;
use crate::machine::art::Art;

#[derive(Clone, Copy)]
pub struct Target {
    /// An asset index.
    pub sprite: usize,
    pub frame: i64,
}

impl Machine {
    /// For strokes that read no art.
    #[inline(always)]
    pub fn painter(&mut self) -> Painter<'_> {
        match self.canvas.target {
            None => Painter::new(&self.canvas, self.screen.pixels_mut(), Area::SCREEN),
            Some(_) => self.target_painter(),
        }
    }

    fn target_painter(&mut self) -> Painter<'_> {
        let target = self.canvas.target;
        match target.and_then(|it| Some((self.art.sprite_mut(it.sprite)?, it.frame))) {
            Some((sprite, frame)) => {
                let (bounds, range) = (sprite.bounds(), sprite.range_of(frame));
                Painter::new(&self.canvas, &mut Arc::make_mut(&mut sprite.pixels)[range], bounds)
            }
            None => Painter::new(&self.canvas, self.screen.pixels_mut(), Area::SCREEN),
        }
    }

    /// Draws from the sprite or map with the asset index `source`, which is read as it was before
    /// the stroke. Also gives the pixels that had to be copied for that.
    #[inline]
    pub fn paint_from<T>(
        &mut self,
        source: usize,
        stroke: impl FnOnce(&mut Painter, &Art) -> T,
    ) -> (T, usize) {
        let target = self.canvas.target.map(|it| (it, self.art.reads(source, it.sprite)));
        let Some((sprite, (target, is_read))) =
            target.and_then(|it| Some((self.art.sprite_mut(it.0.sprite)?, it)))
        else {
            let mut painter = Painter::new(&self.canvas, self.screen.pixels_mut(), Area::SCREEN);
            return (stroke(&mut painter, &self.art), 0);
        };
        let (bounds, range) = (sprite.bounds(), sprite.range_of(target.frame));
        // The pixels leave the art for the length of the stroke, so that the rest can be read.
        let mut pixels =
            if is_read { sprite.pixels.clone() } else { std::mem::take(&mut sprite.pixels) };
        let copied = if is_read { pixels.len() } else { 0 };
        let frame = &mut Arc::make_mut(&mut pixels)[range];
        let result = stroke(&mut Painter::new(&self.canvas, frame, bounds), &self.art);
        if let Some(sprite) = self.art.sprite_mut(target.sprite) {
            sprite.pixels = pixels;
        }
        (result, copied)
    }
}
