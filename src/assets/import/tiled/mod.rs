//! A Tiled map: each layer as a `MAP` of its name, and each tileset as a sprite.

mod format;
mod layers;
mod tilesets;
mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use format::{Layer, LayerKind, Orientation};
use layers::{Content, Extent};

use super::{ImportError, Map, Work};
use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::map::{Meaning, all_keys};
use crate::assets::edit::print::legend_line;
use crate::basic::asset::AssetKind;

/// The elements or objects in a map and its tilesets, besides cells. Each may take a kilobyte.
pub const MOST_PARTS: usize = 200_000;

pub fn read(path: &Path, bytes: &[u8], work: &mut Work) -> Result<(), ImportError> {
    let mut map: format::Map = format::parse(path, bytes, work)?;
    let tile_size = (map.tilewidth, map.tileheight);
    work.reserve(tile_size, 0)?;
    note_losses(&map, work);
    let tilesets = std::mem::take(&mut map.tilesets);
    let mut all = Vec::new();
    layers::flatten(&map.layers, &mut all, work);
    let (pictures, layers): (Vec<&Layer>, _) =
        all.into_iter().partition(|it| it.kind == LayerKind::ImageLayer);

    // The layers choose first, so that each keeps its name.
    let extent = Extent::of(&map, &layers, work)?;
    let mut maps = Vec::new();
    for layer in layers {
        let name = work.name(&layer.name, AssetKind::Map)?;
        maps.push((name, layers::contents(layer, extent, tile_size, path, work)?));
    }
    for layer in pictures {
        let Some(file) = layer.image.as_deref().filter(|file| !file.is_empty()) else { continue };
        let picture = tilesets::picture(path, file, layer.transparentcolor.as_deref(), work)?;
        work.reserve(picture.dimensions(), 1)?;
        work.add_sprite(&layer.name, vec![picture])?;
    }

    let kinds: BTreeSet<&Content> =
        maps.iter().flat_map(|(_, cells)| cells.iter().flatten()).collect();
    let gids = kinds
        .iter()
        .filter_map(|kind| if let Content::Tile(gid) = kind { Some(*gid) } else { None });
    let meanings = tilesets::add_sprites(path, tilesets, gids.collect(), tile_size, work)?;
    let key_length = if kinds.len() <= all_keys(1).count() { 1 } else { 2 };
    let keys: BTreeMap<_, _> = kinds.iter().copied().zip(all_keys(key_length)).collect();
    if keys.len() < kinds.len() {
        let reason =
            format!("it has {} kinds of tile, and a legend holds {}", kinds.len(), keys.len());
        return Err(ImportError::unreadable(path, reason));
    }
    let line = |(kind, &key): (&&Content, &Cell)| match kind {
        Content::Tile(gid) => {
            legend_line(key, key_length, meanings.get(gid).unwrap_or(&Meaning::None))
        }
        Content::Marker(name) => {
            format!("{}  ' {name}", legend_line(key, key_length, &Meaning::None))
        }
    };
    let mut legend: Vec<_> = keys.iter().map(line).collect();
    let is_drawn = meanings.values().any(|meaning| *meaning != Meaning::None);
    for (name, cells) in &maps {
        let (mut cells, width) = (cells.iter(), extent.width as usize);
        let key = |_| cells.next().and_then(Option::as_ref).map_or(Cell::EMPTY, |kind| keys[kind]);
        let cells = Grid::from_fn(width, extent.height as usize, key);
        let heading = if is_drawn {
            name.clone()
        } else {
            format!("{name} TILE {}x{}", tile_size.0, tile_size.1)
        };
        let legend = std::mem::replace(&mut legend, vec![format!("LEGEND {}", maps[0].0)]);
        work.maps.push(Map { name: name.clone(), heading, legend, cells, key_length });
    }
    Ok(())
}

fn note_losses(map: &format::Map, work: &mut Work) {
    if map.orientation != Orientation::Orthogonal {
        work.lose("the isometric or hexagonal layout: the cells are laid out as a plain grid");
    }
    if let Some(colour) = &map.backgroundcolor {
        work.lose(format!("the background colour, {colour}"));
    }
    if map.properties.is_some() {
        work.lose("the map's custom properties");
    }
}
