//! The editors of sprites, maps and tunes.
//!
//! Each reads its block from the project's text, and changes it through `assets::edit`. Every
//! character that can be typed is a pixel, a tile or a note, so shortcuts take Control.

mod canvas;
mod gallery;
mod icons;
mod map;
mod panel;
mod shelf;
mod sprite;
#[cfg(test)]
mod tests;
mod tune;

pub use map::MapEditor;
pub use sprite::SpriteEditor;
pub use tune::TuneEditor;

use super::editor::Context;
use super::project::{Block, Edit, Project};
use crate::assets::edit::splice::Splice;
use crate::assets::edit::{BlockError, BlockText};

fn text_of<'a>(block: &Block, project: &'a Project) -> BlockText<'a> {
    let ranges = [&block.name_range, &block.options, &block.body].map(Clone::clone);
    BlockText::new(project.text(&block.path).unwrap_or_default(), ranges)
}

/// The edit that makes some splices in a block's file.
fn edit_of(label: &str, block: &Block, splices: impl IntoIterator<Item = Splice>) -> Edit {
    let add = |edit: Edit, Splice { range, text }| edit.splice(&block.path, range, text);
    splices.into_iter().fold(Edit::new(label), add)
}

/// Makes an edit, or tells the user why there is none.
fn commit<C>(edit: Result<Edit, BlockError>, context: &mut Context<C>) -> bool {
    edit.map_err(|refusal| context.refuse(refusal)).is_ok_and(|edit| context.edit(edit))
}

/// Reads `16x8`.
fn parse_size(text: &str) -> Result<(usize, usize), BlockError> {
    let (width, height) = text.split_once(['x', 'X', ',']).ok_or(BlockError::NotASize)?;
    let side = |text: &str| text.trim().parse().map_err(|_| BlockError::NotASize);
    let size = (side(width)?, side(height)?);
    crate::assets::edit::check_map_size(size.0, size.1).map(|()| size)
}

/// The index that is `step` further on among `count`, going round.
fn cycled(index: usize, step: i32, count: usize) -> usize {
    (index as i32 + step).rem_euclid(count.max(1) as i32) as usize
}

/// Reads `hero 16x8`, where the size may be left out.
fn parse_name_and_size(
    text: &str,
    usual: (usize, usize),
) -> Result<(&str, (usize, usize)), BlockError> {
    match text.trim().split_once(' ') {
        Some((name, size)) => Ok((name, parse_size(size)?)),
        None => Ok((text.trim(), usual)),
    }
}
