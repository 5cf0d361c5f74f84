//! The frames of all a project's sprites, read again only where their text or picture has changed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::text_of;
use crate::assets::edit::grid::Grid;
use crate::assets::edit::sprite::SpriteText;
use crate::assets::edit::{BlockError, MOST_PIXELS, picture};
use crate::assets::quota::ArtQuota;
use crate::assets::sheet::Sheet;
use crate::basic::asset::AssetKind;
use crate::play::studio::project::{Block, Project};

#[derive(Default)]
pub struct Gallery {
    /// In the order of the project's blocks.
    sprites: Vec<Sprite>,
}

struct Sprite {
    name: String,
    source: Source,
    frames: Result<Vec<Grid>, BlockError>,
}

#[derive(PartialEq)]
struct Source {
    text: String,
    png: Option<Arc<[u8]>>,
}

/// Each file is decoded once, however many sprites it holds.
#[derive(Default)]
struct Reader {
    sheets: BTreeMap<String, Result<Sheet, BlockError>>,
    quota: ArtQuota,
    is_full: bool,
}

impl Gallery {
    pub fn refresh(&mut self, project: &Project) {
        let mut old: BTreeMap<_, _> =
            self.sprites.drain(..).map(|it| (it.name.clone(), it)).collect();
        let mut reader = Reader::default();
        for block in project.blocks().iter().filter(|block| block.kind == AssetKind::Sprite) {
            let png = block.picture.as_ref().and_then(|path| project.document(path));
            let source = Source {
                text: text_of(block, project).file[block.whole.clone()].into(),
                png: png.map(|document| document.bytes().clone()),
            };
            let frames = match old.remove(&block.name).filter(|it| it.source == source) {
                Some(Sprite { frames: Ok(frames), .. }) => Ok(frames),
                _ => reader.read(block, &source, project),
            };
            let pixels = frames.iter().flatten().map(|frame| frame.cells().len()).sum();
            reader.is_full |= reader.quota.take(pixels, text_of(block, project).name).is_err();
            self.sprites.push(Sprite { name: block.name.clone(), source, frames });
        }
    }

    pub fn get(&self, index: usize) -> Option<Result<&[Grid], &BlockError>> {
        self.sprites.get(index).map(|sprite| sprite.frames.as_deref())
    }

    /// Those that can be read.
    pub fn all(&self) -> impl Iterator<Item = (&str, &[Grid])> {
        self.sprites.iter().filter_map(|it| Some((it.name.as_str(), it.frames.as_deref().ok()?)))
    }

    pub fn named(&self, name: &str) -> Option<&[Grid]> {
        self.all().find(|(known, _)| *known == name).map(|(_, frames)| frames)
    }
}

impl Reader {
    fn read(
        &mut self,
        block: &Block,
        source: &Source,
        project: &Project,
    ) -> Result<Vec<Grid>, BlockError> {
        if self.is_full {
            return Err(BlockError::BadSize { most: MOST_PIXELS });
        }
        let text = text_of(block, project);
        let Some(path) = &block.picture else { return Ok(SpriteText::read(text)?.into_frames()) };
        let sheet = self.sheets.entry(path.clone()).or_insert_with(|| {
            let missing = || text.name.error(crate::cartridge::path::missing(path), "");
            Ok(Sheet::decode(source.png.as_ref().ok_or_else(missing)?, text.name, &mut self.quota)?)
        });
        picture::cut(text, sheet.as_ref().map_err(Clone::clone)?)
    }
}
