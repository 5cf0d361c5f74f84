//! Tiled's files, in the shape of its JSON. Its XML is first brought to the same shape.

use std::io::Read;
use std::path::Path;

use base64::Engine;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::xml;
use crate::assets::import::{ImportError, Work};

#[derive(Deserialize)]
pub struct Map {
    pub tilewidth: u32,
    pub tileheight: u32,
    pub width: u32,
    pub height: u32,
    #[serde(default)]
    pub orientation: Orientation,
    pub backgroundcolor: Option<String>,
    pub properties: Option<IgnoredAny>,
    #[serde(default)]
    pub tilesets: Vec<Tileset>,
    #[serde(default)]
    pub layers: Vec<Layer>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    #[default]
    Orthogonal,
    #[serde(other)]
    Other,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    /// The file that holds all the rest.
    pub source: Option<String>,
    pub name: String,
    pub tilewidth: u32,
    pub tileheight: u32,
    pub margin: u32,
    pub spacing: u32,
    pub image: Option<String>,
    pub transparentcolor: Option<String>,
    pub tiles: Vec<Tile>,
    pub properties: Option<IgnoredAny>,
    pub wangsets: Option<IgnoredAny>,
    pub tileoffset: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tile {
    pub id: u32,
    /// In a tileset that is a collection of pictures.
    pub image: Option<String>,
    pub animation: Vec<AnimationFrame>,
    pub properties: Option<IgnoredAny>,
    pub objectgroup: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct AnimationFrame {
    pub tileid: u32,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum LayerKind {
    #[default]
    TileLayer,
    ObjectGroup,
    ImageLayer,
    Group,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    #[serde(rename = "type")]
    pub kind: LayerKind,
    pub name: String,
    pub data: Option<Data>,
    pub compression: Option<Compression>,
    /// In place of `data`, in a map with no edges.
    pub chunks: Vec<Chunk>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
    pub image: Option<String>,
    pub transparentcolor: Option<String>,
    pub visible: Option<bool>,
    pub opacity: Option<f64>,
    pub offsetx: f64,
    pub offsety: f64,
    pub parallaxx: Option<f64>,
    pub parallaxy: Option<f64>,
    pub tintcolor: Option<String>,
    pub properties: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub gid: u32,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Data {
    Numbers(Vec<u32>),
    Base64(String),
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Compression {
    #[serde(rename = "")]
    None,
    Zlib,
    Gzip,
    Zstd,
}

impl Data {
    /// `None` unless it has just this many cells.
    pub fn cells(&self, compression: Option<Compression>, count: usize) -> Option<Vec<u32>> {
        let text = match self {
            Self::Numbers(cells) => return (cells.len() == count).then(|| cells.clone()),
            Self::Base64(text) => text.split_whitespace().collect::<String>(),
        };
        let packed = base64::engine::general_purpose::STANDARD.decode(text).ok()?;
        let reader: Box<dyn Read> = match compression.unwrap_or(Compression::None) {
            Compression::None => Box::new(&packed[..]),
            Compression::Zlib => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
            Compression::Gzip => Box::new(flate2::read::GzDecoder::new(&packed[..])),
            Compression::Zstd => {
                Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).ok()?)
            }
        };
        let mut bytes = Vec::new();
        reader.take(4 * count as u64 + 1).read_to_end(&mut bytes).ok()?;
        (bytes.len() == 4 * count)
            .then(|| bytes.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }
}

/// Reads a map or a tileset, in either format.
pub fn parse<T: DeserializeOwned>(
    path: &Path,
    bytes: &[u8],
    work: &mut Work,
) -> Result<T, ImportError> {
    let text = String::from_utf8_lossy(bytes);
    let text = text.trim_start_matches('\u{FEFF}').trim_start();
    let parsed = match text.chars().next() {
        Some('{') => {
            work.count_parts(memchr::memchr2_iter(b'{', b'[', text.as_bytes()).count())?;
            serde_json::from_str(text)
        }
        Some('<') => serde_json::from_value(xml::to_json(path, text, work)?),
        _ => return Err(ImportError::UnknownFormat),
    };
    parsed.map_err(|error| {
        ImportError::unreadable(path, format_args!("it is not as Tiled writes it: {error}"))
    })
}
