//! Brings Tiled's XML to the shape of its JSON, so that one reader serves both.

use std::path::Path;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use serde_json::{Map, Value};

use crate::assets::import::{ImportError, MOST_CELLS, Work};

const DEEPEST: usize = 64;

/// The attributes that hold numbers.
const NUMBERS: [&str; 17] = [
    "width",
    "height",
    "tilewidth",
    "tileheight",
    "firstgid",
    "margin",
    "spacing",
    "id",
    "tileid",
    "gid",
    "x",
    "y",
    "opacity",
    "offsetx",
    "offsety",
    "parallaxx",
    "parallaxy",
];

struct Element {
    name: String,
    fields: Map<String, Value>,
    text: String,
}

pub fn to_json(path: &Path, text: &str, work: &mut Work) -> Result<Value, ImportError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut open: Vec<Element> = Vec::new();
    let mut commas = 0;
    loop {
        let event = reader.read_event();
        let read = &text.as_bytes()[..text.len().min(reader.buffer_position() as usize)];
        let malformed = || {
            let line = 1 + memchr::memchr_iter(b'\n', read).count();
            ImportError::unreadable(path, format_args!("its XML is broken at line {line}"))
        };
        match event.map_err(|_| malformed())? {
            Event::Start(_) if open.len() == DEEPEST => {
                let reason = format_args!("its XML is more than {DEEPEST} deep");
                return Err(ImportError::unreadable(path, reason));
            }
            Event::Start(tag) => {
                let is_cell =
                    tag.name().as_ref() == b"tile" && open.last().is_some_and(Element::has_cells);
                work.count_parts(usize::from(!is_cell))?;
                open.push(Element::new(&tag).ok_or_else(malformed)?);
            }
            Event::Text(text) => {
                if let Some(element) = open.last_mut() {
                    element.text += &String::from_utf8_lossy(text.as_ref());
                    if element.has_cells() {
                        commas += memchr::memchr_iter(b',', &text).count();
                    }
                }
                if commas > MOST_CELLS {
                    return Err(ImportError::TooLarge);
                }
            }
            Event::End(_) => match (open.pop().ok_or_else(malformed)?, open.last_mut()) {
                (child, Some(parent)) => parent.adopt(child).ok_or_else(malformed)?,
                (root, None) => return Ok(root.fields.into()),
            },
            Event::Eof => return Err(malformed()),
            _ => {}
        }
    }
}

impl Element {
    fn new(tag: &BytesStart) -> Option<Self> {
        let mut fields = Map::new();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.ok()?;
            let key = String::from_utf8_lossy(attribute.key.as_ref()).into_owned();
            let text = quick_xml::escape::unescape(str::from_utf8(&attribute.value).ok()?).ok()?;
            let value = match key.as_str() {
                "visible" => Value::Bool(text != "0"),
                key if NUMBERS.contains(&key) => text.parse().map_or(Value::Null, Value::Number),
                _ => text.into(),
            };
            fields.insert(key, value);
        }
        Some(Self {
            name: String::from_utf8_lossy(tag.name().as_ref()).into(),
            fields,
            text: String::new(),
        })
    }

    fn has_cells(&self) -> bool {
        matches!(self.name.as_str(), "data" | "chunk")
    }

    fn push(&mut self, list: &str, item: impl Into<Value>) {
        if let Value::Array(items) = self.fields.entry(list).or_insert(Value::Array(Vec::new())) {
            items.push(item.into());
        }
    }

    /// Takes over some of a child's fields, perhaps under other names.
    fn take(&mut self, child: &mut Self, names: &[(&str, &str)]) {
        for (from, to) in names {
            self.fields.extend(child.fields.remove(*from).map(|value| (to.to_string(), value)));
        }
    }

    fn adopt(&mut self, mut child: Self) -> Option<()> {
        match (self.name.as_str(), child.name.as_str()) {
            ("map", "tileset") => self.push("tilesets", child.fields),
            ("tileset", "tile") => self.push("tiles", child.fields),
            ("objectgroup", "object") => self.push("objects", child.fields),
            ("animation", "frame") => self.push("frames", child.fields),
            ("map" | "group", kind @ ("layer" | "objectgroup" | "imagelayer" | "group")) => {
                child
                    .fields
                    .insert("type".into(), if kind == "layer" { "tilelayer" } else { kind }.into());
                self.push("layers", child.fields);
            }
            ("data" | "chunk", "tile") => {
                self.push("data", child.fields.remove("gid").unwrap_or(0.into()))
            }
            ("data", "chunk") => {
                child.read_cells(&self.fields)?;
                self.push("chunks", child.fields);
            }
            ("layer", "data") => {
                child.read_cells(&child.fields.clone())?;
                self.take(
                    &mut child,
                    &[("data", "data"), ("chunks", "chunks"), ("compression", "compression")],
                );
            }
            (_, "image") => {
                self.take(&mut child, &[("source", "image"), ("trans", "transparentcolor")])
            }
            (_, "animation") => self.take(&mut child, &[("frames", "animation")]),
            (_, "properties" | "wangsets" | "objectgroup" | "tileoffset") => {
                self.fields.insert(child.name, true.into());
            }
            _ => {}
        }
        Some(())
    }

    /// Reads its text in the encoding that its `data` element names.
    fn read_cells(&mut self, data: &Map<String, Value>) -> Option<()> {
        let cells = match data.get("encoding").and_then(Value::as_str) {
            _ if self.text.trim().is_empty() => return Some(()),
            Some("csv") => {
                let numbers = self.text.trim().trim_end_matches(',').split(',');
                numbers
                    .map(|number| number.trim().parse::<u32>().ok())
                    .collect::<Option<Value>>()?
            }
            _ => std::mem::take(&mut self.text).into(),
        };
        self.fields.insert("data".into(), cells);
        Some(())
    }
}
