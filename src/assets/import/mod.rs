//! Turns other programs' art into text blocks: a PNG sheet, an Aseprite file or a Tiled map.
//!
//! Whatever the text cannot hold is listed as a loss. Every size is checked before it is allocated.

mod aseprite;
mod png;
mod tiled;

use std::collections::BTreeSet;
use std::fmt;
use std::path::{Path, PathBuf};

use image::{Rgba, RgbaImage};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::colours::{Census, Mapping};
use super::edit::grid::{Cell, Grid};
use super::edit::print;
use super::quota::{ArtQuota, LONGEST_SIDE};
use crate::basic::asset::AssetKind;
use crate::machine::screen::{PALETTE, rgb};

pub use png::Cutting;

/// The pixels and cells of one import. Their text then fits in a program, with room for a game.
const MOST_CELLS: usize = 1_500_000;
const MOST_BLOCKS: usize = 1024;
/// In all the files of one import. A file counts each time that it is read.
const MOST_BYTES: usize = 64 << 20;
const LONGEST_NAME: usize = 40;

/// Gives the bytes of a file, or the reason why it cannot.
pub type ReadFile<'a> = &'a dyn Fn(&Path) -> Result<Vec<u8>, String>;

#[derive(Default)]
pub struct Options {
    /// For a picture's sprites, in place of the file's name.
    pub name: Option<String>,
    pub cutting: Option<Cutting>,
    /// Keeps up to 16 colours apart, where the nearest would merge some.
    pub distinct: bool,
}

pub struct Import {
    pub text: String,
    /// A line for each block.
    pub contents: Vec<String>,
    pub losses: Vec<String>,
}

#[derive(Debug)]
pub enum ImportError {
    Unreadable { path: PathBuf, reason: String },
    UnknownFormat,
    NotASheet,
    TooLarge,
    TooMuchToRead,
    TooManyParts,
    TooManyCels,
    Nothing,
}

impl ImportError {
    fn unreadable(path: &Path, reason: impl fmt::Display) -> Self {
        Self::Unreadable {
            path: path.into(),
            reason: crate::wording::clip(&reason.to_string(), 200),
        }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable { path, reason } => {
                write!(f, "cannot read {}: {reason}", path.display())
            }
            Self::UnknownFormat => {
                f.write_str("it is not a PNG, an Aseprite file or a Tiled map (.tmx or .tmj)")
            }
            Self::NotASheet => f.write_str("only a PNG is cut with --size"),
            Self::TooLarge => write!(
                f,
                "it is too large: an import may have {MOST_BLOCKS} sprites and maps, \
                {LONGEST_SIDE} along a side, and {MOST_CELLS} pixels and cells in all"
            ),
            Self::TooMuchToRead => write!(
                f,
                "it is too large: an import may read {} MiB, counting a file each time it is used",
                MOST_BYTES >> 20
            ),
            Self::TooManyParts => write!(
                f,
                "it is too large: a map and its tilesets may have {} layers, chunks, objects, \
                tiles and other parts",
                tiled::MOST_PARTS
            ),
            Self::TooManyCels => write!(
                f,
                "it is too large: an Aseprite file may have {} cels (layers times frames), \
                with {} pixels in all",
                aseprite::MOST_CELS,
                aseprite::MOST_PIXELS
            ),
            Self::Nothing => f.write_str("it has no pictures and no layers"),
        }
    }
}

impl std::error::Error for ImportError {}

/// The format is told from the file's contents.
pub fn import(path: &Path, options: &Options, read_file: ReadFile) -> Result<Import, ImportError> {
    let mut work = Work::new(read_file);
    let bytes = work.read(path)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = options.name.as_deref().unwrap_or(&stem);
    if bytes.starts_with(b"\x89PNG") {
        png::read(path, &bytes, name, options.cutting, &mut work)?;
    } else if options.cutting.is_some() {
        return Err(ImportError::NotASheet);
    } else if aseprite::is_one(&bytes) {
        aseprite::read(path, &bytes, name, &mut work)?;
    } else {
        tiled::read(path, &bytes, &mut work)?;
    }
    work.finish(options)
}

struct Sprite {
    name: String,
    /// Of one size, and at least one.
    frames: Vec<RgbaImage>,
}

struct Map {
    name: String,
    /// With its options.
    heading: String,
    legend: Vec<String>,
    cells: Grid,
    key_length: usize,
}

/// An import as it is gathered.
struct Work<'a> {
    read_file: ReadFile<'a>,
    sprites: Vec<Sprite>,
    maps: Vec<Map>,
    losses: Vec<String>,
    names: BTreeSet<String>,
    cells_left: usize,
    bytes_left: usize,
    /// Of a Tiled map and its tilesets.
    parts_left: usize,
    /// For the pictures that are decoded.
    quota: ArtQuota,
}

impl<'a> Work<'a> {
    fn new(read_file: ReadFile<'a>) -> Self {
        let (sprites, maps, losses, names, quota) = Default::default();
        let (cells_left, bytes_left, parts_left) = (MOST_CELLS, MOST_BYTES, tiled::MOST_PARTS);
        Self { read_file, sprites, maps, losses, names, quota, cells_left, bytes_left, parts_left }
    }

    fn read(&mut self, path: &Path) -> Result<Vec<u8>, ImportError> {
        let bytes =
            (self.read_file)(path).map_err(|reason| ImportError::unreadable(path, reason))?;
        self.bytes_left =
            self.bytes_left.checked_sub(bytes.len()).ok_or(ImportError::TooMuchToRead)?;
        Ok(bytes)
    }

    fn count_parts(&mut self, parts: usize) -> Result<(), ImportError> {
        self.parts_left = self.parts_left.checked_sub(parts).ok_or(ImportError::TooManyParts)?;
        Ok(())
    }

    /// Makes sure of room for `count` grids of a size.
    fn reserve(&mut self, (width, height): (u32, u32), count: usize) -> Result<(), ImportError> {
        let is_side = |side: u32| (1..=LONGEST_SIDE).contains(&(side as usize));
        let cells = (width as usize).saturating_mul(height as usize).saturating_mul(count);
        let left = self.cells_left.checked_sub(cells).filter(|_| is_side(width) && is_side(height));
        self.cells_left = left.ok_or(ImportError::TooLarge)?;
        Ok(())
    }

    fn lose(&mut self, loss: impl Into<String>) {
        const MOST_LOSSES: usize = 200;
        let loss = crate::wording::clip(&loss.into(), 400);
        if self.losses.len() < MOST_LOSSES && !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    /// The nearest to a name that BASIC allows and that no other block has.
    fn name(&mut self, wanted: &str, kind: AssetKind) -> Result<String, ImportError> {
        if self.names.len() >= MOST_BLOCKS {
            return Err(ImportError::TooLarge);
        }
        let wanted: String = wanted.nfd().filter(|&c| !is_combining_mark(c)).collect();
        let words =
            wanted.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut stem = words.collect::<Vec<_>>().join("_").to_ascii_lowercase();
        stem.truncate(LONGEST_NAME);
        let noun = kind.keyword().to_ascii_lowercase();
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem = format!("{noun}_{stem}").trim_end_matches('_').into();
        } else if print::is_reserved(&stem) {
            stem = format!("{stem}_{noun}");
        }
        let numbered = (2..).map(|number| format!("{stem}_{number}"));
        let name =
            [stem.clone()].into_iter().chain(numbered).find(|name| !self.names.contains(name));
        self.names.extend(name.clone());
        name.ok_or(ImportError::TooLarge)
    }

    /// Gives the sprite's name. Room for the frames has been reserved.
    fn add_sprite(&mut self, wanted: &str, frames: Vec<RgbaImage>) -> Result<String, ImportError> {
        let name = self.name(wanted, AssetKind::Sprite)?;
        self.sprites.push(Sprite { name: name.clone(), frames });
        Ok(name)
    }

    fn pixels(&self) -> impl Iterator<Item = &Rgba<u8>> {
        self.sprites.iter().flat_map(|sprite| &sprite.frames).flat_map(RgbaImage::pixels)
    }

    /// One for all the sprites, so that a colour has the same pen in each.
    fn map_colours(&mut self, options: &Options) -> Mapping {
        let (census, mut mapping) =
            (Census::of(self.pixels().filter_map(opaque)), Mapping::default());
        let is_crowded = options.distinct && !mapping.keep_apart(&census);
        if self.pixels().filter_map(opaque).any(|colour| !PALETTE.map(rgb).contains(&colour)) {
            self.lose("exact colours: each has become one of the console's 16");
        }
        if let Some(merges) = mapping.merges(&census) {
            let advice = if is_crowded {
                "there are too many to keep apart"
            } else {
                "--distinct keeps up to 16 apart"
            };
            self.lose(format!("{merges} ({advice})"));
        }
        if self.pixels().any(|pixel| (1..u8::MAX).contains(&pixel[3])) {
            self.lose("partial transparency: a pixel is clear if it was less than half opaque");
        }
        mapping
    }

    fn finish(mut self, options: &Options) -> Result<Import, ImportError> {
        let mapping = self.map_colours(options);
        let (mut blocks, mut contents) = (Vec::new(), Vec::new());
        for Sprite { name, frames } in &self.sprites {
            let (width, height) = frames[0].dimensions();
            let grid = |frame: &RgbaImage| {
                let pen = |pixel| {
                    opaque(pixel).map_or(Cell::EMPTY, |it| Cell::of_colour(mapping.pen(it)))
                };
                Grid::from_fn(width as usize, height as usize, |at| {
                    pen(&frame[(at.x as u32, at.y as u32)])
                })
            };
            blocks.push(print::sprite(name, &frames.iter().map(grid).collect::<Vec<_>>()));
            let count =
                if frames.len() > 1 { format!(", {} frames", frames.len()) } else { String::new() };
            contents.push(format!("SPRITE {name}: {width}x{height}{count}"));
        }
        for Map { name, heading, legend, cells, key_length } in self.maps {
            blocks.push(print::block(
                AssetKind::Map,
                &heading,
                legend.into_iter().chain(cells.lines(key_length)),
            ));
            contents.push(format!("MAP {name}: {}x{}", cells.width(), cells.height()));
        }
        let text = blocks.join("\n");
        match text.len() {
            0 => Err(ImportError::Nothing),
            length if length > 2 * MOST_CELLS + (1 << 19) => Err(ImportError::TooLarge),
            _ => Ok(Import { text, contents, losses: self.losses }),
        }
    }
}

fn opaque(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> Option<[u8; 3]> {
    (alpha >= 128).then_some([red, green, blue])
}
