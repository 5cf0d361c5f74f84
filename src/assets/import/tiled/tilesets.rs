//! A Tiled map's tilesets as sprites, and its tile numbers as lines of a legend.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::format::{self, Tileset};
use crate::assets::edit::map::Meaning;
use crate::assets::import::png::{self, Cutting};
use crate::assets::import::{ImportError, MOST_BLOCKS, Work};
use crate::machine::art::Orientation;
use crate::wording::clip;

/// The flags in a tile's number. The fourth turns a hexagon.
const MIRRORED: u32 = 1 << 31;
const INVERTED: u32 = 1 << 30;
const TRANSPOSED: u32 = 1 << 29;
const FLAGS: u32 = 0xF << 28;

/// A sheet of up to this many pixels is kept whole, so that its frames have Tiled's numbers.
const LARGEST_WHOLE_SHEET: usize = 256 * 256;

const LONGEST_QUOTED_NAME: usize = 200;

fn beside(file: &Path, name: &str) -> PathBuf {
    file.with_file_name(name.replace('\\', "/"))
}

/// Reads a picture that a file names, and clears the colour that it calls transparent.
pub fn picture(
    file: &Path,
    name: &str,
    clear: Option<&str>,
    work: &mut Work,
) -> Result<RgbaImage, ImportError> {
    let path = beside(file, name);
    let mut picture = png::decode(&path, &work.read(&path)?, work)?;
    if let Some(clear) =
        clear.and_then(|hex| u32::from_str_radix(hex.trim_start_matches('#'), 16).ok())
    {
        for pixel in picture.pixels_mut().filter(|pixel| pixel.0[..3] == clear.to_be_bytes()[1..]) {
            pixel[3] = 0;
        }
    }
    Ok(picture)
}

/// Gives the meaning of each of the tile numbers that can be drawn.
pub fn add_sprites(
    path: &Path,
    mut tilesets: Vec<Tileset>,
    gids: Vec<u32>,
    tile_size: (u32, u32),
    work: &mut Work,
) -> Result<BTreeMap<u32, Meaning>, ImportError> {
    if tilesets.len() > MOST_BLOCKS {
        return Err(ImportError::TooLarge);
    }
    let (mut meanings, mut unplaced) = (BTreeMap::new(), gids.clone());
    tilesets.sort_by_key(|tileset| std::cmp::Reverse(tileset.firstgid));
    for tileset in tilesets {
        let first = tileset.firstgid;
        let own: Vec<_> = unplaced.extract_if(.., |gid| *gid & !FLAGS >= first).collect();
        if own.is_empty() {
            work.lose(format!(
                "the tileset \"{}\", which no layer uses",
                tileset.source.unwrap_or(tileset.name)
            ));
            continue;
        }
        let id = |gid: u32| (gid & !FLAGS) - first;
        let looks = Tiles::open(path, tileset, tile_size, work)?
            .add_sprites(own.iter().map(|&gid| id(gid)).collect(), work)?;
        for gid in own {
            let Some((name, frame)) = looks.get(&id(gid)).cloned() else { continue };
            let is_turnable = tile_size.0 == tile_size.1;
            if gid & TRANSPOSED != 0 && !is_turnable {
                work.lose("the turns of tiles that are not square");
            }
            let orientation = orientation(if is_turnable { gid } else { gid & !TRANSPOSED });
            meanings.insert(gid, Meaning::Sprite { name, frame, orientation });
        }
    }
    if meanings.len() < gids.len() {
        work.lose(format!(
            "the pictures of {} kinds of tile that no tileset has",
            gids.len() - meanings.len()
        ));
    }
    Ok(meanings)
}

/// Tiled transposes a tile and then flips it; a legend flips it and then turns it.
fn orientation(gid: u32) -> Orientation {
    let (mirrored, inverted) = (gid & MIRRORED != 0, gid & INVERTED != 0);
    match gid & TRANSPOSED {
        0 => Orientation { mirrored, inverted, quarter_turns: 0 },
        _ => Orientation { mirrored: inverted, inverted: !mirrored, quarter_turns: 1 },
    }
}

struct Tiles {
    /// The file that holds the tileset, which its pictures are found from.
    file: PathBuf,
    set: Tileset,
    /// `None` for a collection of pictures.
    sheet: Option<RgbaImage>,
    /// Of the map's cells.
    size: (u32, u32),
}

impl Tiles {
    fn open(
        map: &Path,
        set: Tileset,
        size: (u32, u32),
        work: &mut Work,
    ) -> Result<Self, ImportError> {
        let file = set.source.as_ref().map_or(map.into(), |source| beside(map, source));
        let mut set: Tileset = match set.source {
            None => set,
            Some(_) => {
                format::parse(&file, &work.read(&file)?, work).map_err(|error| match error {
                    ImportError::UnknownFormat => {
                        ImportError::unreadable(&file, "it is not a tileset")
                    }
                    other => other,
                })?
            }
        };
        // A loss may quote it for every tile.
        set.name = clip(&set.name, LONGEST_QUOTED_NAME);
        set.tiles.sort_by_key(|tile| tile.id);
        let extras = [
            (
                set.properties.is_some() || set.tiles.iter().any(|it| it.properties.is_some()),
                "custom properties",
            ),
            (set.tiles.iter().any(|it| it.objectgroup.is_some()), "collision shapes"),
            (set.tiles.iter().any(|it| !it.animation.is_empty()), "the times of animations"),
            (set.wangsets.is_some(), "terrains"),
            (set.tileoffset.is_some(), "the drawing offset"),
        ];
        let lost: Vec<_> =
            extras.into_iter().filter_map(|(has, extra)| has.then_some(extra)).collect();
        if !lost.is_empty() {
            work.lose(format!("of tileset \"{}\": {}", set.name, lost.join(", ")));
        }
        let sheet = set
            .image
            .as_ref()
            .map(|name| picture(&file, name, set.transparentcolor.as_deref(), work));
        Ok(Self { sheet: sheet.transpose()?, file, set, size })
    }

    fn cutting(&self) -> Cutting {
        Cutting {
            size: (self.set.tilewidth.max(1), self.set.tileheight.max(1)),
            margin: self.set.margin,
            gap: self.set.spacing,
        }
    }

    fn tile(&self, id: u32) -> Option<&format::Tile> {
        self.set.tiles.binary_search_by_key(&id, |tile| tile.id).ok().map(|at| &self.set.tiles[at])
    }

    /// A tile's picture, at the bottom left of a cell.
    fn frame(&self, id: u32, work: &mut Work) -> Result<Option<RgbaImage>, ImportError> {
        let whole = match (&self.sheet, self.tile(id).and_then(|tile| tile.image.as_ref())) {
            (Some(sheet), _) => match self.cutting().count(sheet) {
                (columns, rows) if id < columns * rows => {
                    self.cutting().frame(sheet, id % columns, id / columns)
                }
                _ => return Ok(None),
            },
            (None, Some(name)) => picture(&self.file, name, None, work)?,
            (None, None) => return Ok(None),
        };
        let (width, height) = self.size;
        work.reserve((width.max(whole.width()), height.max(whole.height())), 1)?;
        if whole.width() > width || whole.height() > height {
            work.lose(format!(
                "of tileset \"{}\": the parts of tiles beyond the map's {width}x{height} cells",
                self.set.name
            ));
        }
        let mut frame = RgbaImage::new(width, height);
        image::imageops::replace(
            &mut frame,
            &whole,
            0,
            i64::from(height) - i64::from(whole.height()),
        );
        Ok(Some(frame))
    }

    /// Gives the sprite and the frame of each tile. An animated one has a sprite of its own.
    fn add_sprites(
        &self,
        used: BTreeSet<u32>,
        work: &mut Work,
    ) -> Result<BTreeMap<u32, (String, Option<usize>)>, ImportError> {
        let small = self.sheet.as_ref().filter(|sheet| sheet.pixels().len() <= LARGEST_WHOLE_SHEET);
        let kept = match small.map(|sheet| self.cutting().count(sheet)) {
            Some((columns, rows)) => (0..columns * rows).collect(),
            None => {
                work.lose(format!(
                    "of tileset \"{}\": the tiles that no layer uses",
                    self.set.name
                ));
                used.clone()
            }
        };
        let (mut ids, mut frames, mut looks) = (Vec::new(), Vec::new(), BTreeMap::new());
        for id in kept {
            if let Some(frame) = self.frame(id, work)? {
                ids.push(id);
                frames.push(frame);
            }
        }
        if frames.is_empty() {
            return Ok(looks);
        }
        let name = work.add_sprite(&self.set.name, frames)?;
        for (frame, id) in ids.into_iter().enumerate().filter(|(_, id)| used.contains(id)) {
            let steps = self.tile(id).map_or(&[][..], |tile| &tile.animation);
            let steps = steps.iter().filter_map(|step| self.frame(step.tileid, work).transpose());
            let look = match steps.collect::<Result<Vec<_>, _>>()? {
                none if none.is_empty() => (name.clone(), Some(frame)),
                frames => (work.add_sprite(&format!("{name}_{id}"), frames)?, None),
            };
            looks.insert(id, look);
        }
        Ok(looks)
    }
}
