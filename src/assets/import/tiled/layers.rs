//! The cells of a Tiled map's layers.

use std::path::Path;
use std::rc::Rc;

use super::format::{Data, Layer, LayerKind, Map};
use crate::assets::import::{ImportError, Work};

const LONGEST_LABEL: usize = 60;

/// What is in a cell that is not empty.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    /// With its flips in its top bits.
    Tile(u32),
    /// An object, by its class or else its name.
    Marker(Rc<str>),
}

/// The cells that every layer covers.
#[derive(Clone, Copy)]
pub struct Extent {
    left: i64,
    top: i64,
    pub width: u32,
    pub height: u32,
}

impl Extent {
    /// A map with no edges goes as far as its chunks do.
    pub fn of(map: &Map, layers: &[&Layer], work: &mut Work) -> Result<Self, ImportError> {
        let chunks = || layers.iter().flat_map(|layer| &layer.chunks);
        let span = |starts: &mut dyn Iterator<Item = (i32, u32)>, usual: u32| {
            let spans = starts
                .map(|(start, length)| (i64::from(start), i64::from(start) + i64::from(length)));
            let (start, end) =
                spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0, usual.into()));
            (start, u32::try_from(end - start).unwrap_or(u32::MAX))
        };
        let (left, width) = span(&mut chunks().map(|chunk| (chunk.x, chunk.width)), map.width);
        let (top, height) = span(&mut chunks().map(|chunk| (chunk.y, chunk.height)), map.height);
        work.reserve((width, height), layers.len())?;
        if (left, top) != (0, 0) {
            work.lose(format!("the origin: Tiled's cell {left},{top} is the maps' cell 0,0"));
        }
        Ok(Self { left, top, width, height })
    }

    fn index(self, x: i64, y: i64) -> Option<usize> {
        let along = |at: i64, start: i64, length: u32| {
            usize::try_from(at.checked_sub(start)?).ok().filter(|&it| it < length as usize)
        };
        Some(
            along(y, self.top, self.height)? * self.width as usize
                + along(x, self.left, self.width)?,
        )
    }
}

/// Gathers the layers from out of their groups, and notes the looks that a map cannot have.
pub fn flatten<'a>(layers: &'a [Layer], all: &mut Vec<&'a Layer>, work: &mut Work) {
    for layer in layers {
        let differs = |value: Option<f64>| value.is_some_and(|value| value != 1.0);
        let looks = [
            (layer.visible == Some(false), "being hidden"),
            (differs(layer.opacity), "opacity"),
            ((layer.offsetx, layer.offsety) != (0.0, 0.0), "offset"),
            (differs(layer.parallaxx) || differs(layer.parallaxy), "parallax"),
            (layer.tintcolor.is_some(), "tint"),
            (layer.properties.is_some(), "custom properties"),
        ];
        let lost: Vec<_> =
            looks.into_iter().filter_map(|(has, look)| has.then_some(look)).collect();
        if !lost.is_empty() {
            work.lose(format!("of layer \"{}\": {}", layer.name, lost.join(", ")));
        }
        match layer.kind {
            LayerKind::Group => flatten(&layer.layers, all, work),
            _ => all.push(layer),
        }
    }
}

/// In reading order. `path` is the map's.
pub fn contents(
    layer: &Layer,
    extent: Extent,
    tile_size: (u32, u32),
    path: &Path,
    work: &mut Work,
) -> Result<Vec<Option<Content>>, ImportError> {
    let mut cells = vec![None; extent.width as usize * extent.height as usize];
    let mut cells_left = cells.len();
    let mut lay = |data: &Data, part: Extent| {
        let count = part.width as usize * part.height as usize;
        cells_left = cells_left.checked_sub(count)?;
        for (at, gid) in
            (0..).zip(data.cells(layer.compression, count)?).filter(|&(_, gid)| gid != 0)
        {
            let width = i64::from(part.width);
            cells[extent.index(part.left + at % width, part.top + at / width)?] =
                Some(Content::Tile(gid));
        }
        Some(())
    };
    let chunks = layer.chunks.iter().map(|chunk| {
        (
            &chunk.data,
            Extent {
                left: chunk.x.into(),
                top: chunk.y.into(),
                width: chunk.width,
                height: chunk.height,
            },
        )
    });
    if layer
        .data
        .iter()
        .map(|data| (data, extent))
        .chain(chunks)
        .try_for_each(|(data, part)| lay(data, part))
        .is_none()
    {
        let reason =
            format!("the cells of layer \"{}\" are damaged, or do not fill it", layer.name);
        return Err(ImportError::unreadable(path, reason));
    }
    place_objects(layer, &mut cells, extent, tile_size, work);
    Ok(cells)
}

/// Each object marks the cell that its top left is in; one that is a tile, the cell it mostly covers.
fn place_objects(
    layer: &Layer,
    cells: &mut [Option<Content>],
    extent: Extent,
    (width, height): (u32, u32),
    work: &mut Work,
) {
    let mut left_out = 0;
    for object in &layer.objects {
        let (x, y) = (object.x / f64::from(width), object.y / f64::from(height));
        // A tile object's place is its bottom left.
        let (x, y, content) = match object.gid {
            0 => {
                let label = [&object.class, &object.kind, &object.name]
                    .into_iter()
                    .find(|it| !it.is_empty());
                let label = label.map_or("an object", String::as_str).chars().take(LONGEST_LABEL);
                let label: String =
                    label.map(|c| if c.is_ascii_graphic() { c } else { ' ' }).collect();
                (x.floor(), y.floor(), Content::Marker(label.trim().into()))
            }
            gid => (x.round(), y.round() - 1.0, Content::Tile(gid)),
        };
        match extent.index(x as i64, y as i64).map(|index| &mut cells[index]) {
            Some(cell @ None) => *cell = Some(content),
            _ => left_out += 1,
        }
    }
    if !layer.objects.is_empty() {
        let name = &layer.name;
        work.lose(format!("of the objects in layer \"{name}\": exact places, shapes and properties; each marks one cell"));
    }
    if left_out > 0 {
        work.lose(format!(
            "{left_out} of the objects in layer \"{}\", which share a cell or lie outside the map",
            layer.name
        ));
    }
}
