//! Reads a `MAP` block: a legend, and a key for each cell.

use std::sync::Arc;

use super::notation::{Excerpt, NotationError, NotationErrors};
use super::options;
use super::quota::{ArtQuota, LONGEST_SIDE};
use crate::machine::art::{Legend, Look, Map, Orientation, Sprite, Tile};

const MOST_CELLS: usize = 1 << 20;
/// What a map counts as, on top of its cells, against the cartridge's quota.
const OVERHEAD: usize = 4096;
/// The same for a legend of its own whose keys are two characters long.
const WIDE_LEGEND: usize = 1 << 16;

/// Finds the sprite that a legend names, with its asset index.
type FindSprite<'a> = &'a dyn Fn(Excerpt) -> Result<(usize, Sprite), NotationError>;
/// Finds the map that a `LEGEND` line names.
type FindMap<'a> = &'a dyn Fn(Excerpt) -> Result<Map, NotationError>;

pub fn parse(
    name: Excerpt,
    options: Excerpt,
    body: Excerpt,
    find_sprite: FindSprite,
    find_map: FindMap,
    quota: &mut ArtQuota,
) -> Result<Map, Vec<NotationError>> {
    let help = "the options are SIZE 40x25 and TILE 8x8; to draw a map, put a comma after its name";
    let [size, tile_size] = options::read(options, ["SIZE", "TILE"], help)?;
    let size = size.map(options::size).transpose()?;
    let tile_size = tile_size.map(options::size).transpose()?;
    let Lines { entries, loans, rows: lines } = Lines::of(body);

    let mut mistakes = NotationErrors::default();
    let mut reader = Reader { legend: None, tile_size, find_sprite };
    for &entry in &entries {
        mistakes.check(reader.entry(entry));
    }
    // Without the lender's legend every row would be at fault, so stop at once.
    for name in loans.iter().flat_map(|line| line.words().skip(1)) {
        reader.borrow(name, &find_map(name)?)?;
    }
    let (legend, tile_size) = reader.finish();
    let key_length = legend.key_length();
    if key_length > 1 && Arc::strong_count(&legend) == 1 {
        quota.take(WIDE_LEGEND, name)?;
    }

    let columns_in = |line: &Excerpt| line.text.chars().count().div_ceil(key_length);
    let written = lines.first().map(|first| (columns_in(first), lines.len()));
    let help = "write its rows, or give it a size: MAP name SIZE 40x25";
    let (columns, rows) = size.or(written).ok_or_else(|| name.error("this map is empty", help))?;
    if columns.max(rows) > LONGEST_SIDE || columns * rows > MOST_CELLS {
        let help = "a map may have up to 1,048,576 cells, and 4,096 along a side";
        return Err(name.error(format!("this map is {columns}x{rows}"), help).into());
    }
    quota.take(columns * rows + OVERHEAD, name)?;
    if let Some(extra) = lines.get(rows) {
        mistakes.add(extra.error(format!("the map has only {rows} rows"), "raise its SIZE"));
    }
    let mut cells = vec![legend.empty(); columns * rows];
    for (line, row) in lines.into_iter().zip(cells.chunks_mut(columns)) {
        let Some(tiles) = mistakes.check(read_row(&legend, line)) else { continue };
        if tiles.len() == columns || tiles.len() < columns && size.is_some() {
            row[..tiles.len()].copy_from_slice(&tiles);
        } else {
            let length = tiles.len();
            let message = format!("this row has {length} cells, but the map is {columns} wide");
            mistakes.add(line.error(message, "make the rows the same length, with `.` for empty"));
        }
    }
    mistakes.finish()?;
    Ok(Map::new(columns, cells, legend, tile_size))
}

/// The lines of a map's block, by what they are.
pub struct Lines<'a> {
    pub entries: Vec<Excerpt<'a>>,
    pub loans: Vec<Excerpt<'a>>,
    pub rows: Vec<Excerpt<'a>>,
}

impl<'a> Lines<'a> {
    pub fn of(body: Excerpt<'a>) -> Self {
        let lines = body.lines().filter(|line| !line.text.is_empty());
        let (entries, lines): (_, Vec<_>) = lines.partition(|line| is_entry(*line));
        let (loans, rows) = lines.into_iter().partition(|line| is_loan(*line));
        Self { entries, loans, rows }
    }
}

/// What follows the `=` of a line of the legend, unless that is `NONE`.
pub struct WrittenLook<'a> {
    pub sprite: Excerpt<'a>,
    pub frame: Option<Excerpt<'a>>,
    pub orientation: Orientation,
}

/// The line is one of [`Lines::entries`].
pub fn read_look(line: Excerpt) -> Result<Option<WrittenLook>, NotationError> {
    let key = line.words().next().unwrap_or(line);
    let meaning = line.narrow(line.text[key.text.len()..].trim_start()[1..].trim_start());
    let help = "write `# = sprite`, `# = sprite frame` or `# = NONE`; \
            a sprite may be followed by FLIP 1 and TURNS 1";
    if meaning.is("NONE") {
        return Ok(None);
    }
    let mut words = meaning.words().peekable();
    let unreadable = || line.error("this line of the legend cannot be read", help);
    let name = words.next().ok_or_else(unreadable)?;
    let frame = words.next_if(|word| !word.is("FLIP") && !word.is("TURNS"));
    if words.peek().is_some_and(|word| !word.is("FLIP") && !word.is("TURNS")) {
        return Err(unreadable());
    }
    let rest = &meaning.text[frame.unwrap_or(name).end().start - meaning.start..];
    let [flip, turns] = options::read(meaning.narrow(rest), ["FLIP", "TURNS"], help)?;
    let flip = flip.map_or(Ok(0), |flip| flip.number("the flip", 0..=3))?;
    let turns = turns.map_or(Ok(0), |turns| turns.number("the number of turns", 0..=3))?;
    let orientation = Orientation::new(flip as u8, turns as u8);
    Ok(Some(WrittenLook { sprite: name, frame, orientation }))
}

/// A row has no spaces in it, so a line with a space and an `=` belongs to the legend.
fn is_entry(line: Excerpt) -> bool {
    line.words().nth(1).is_some_and(|word| word.text.starts_with('='))
}

fn is_loan(line: Excerpt) -> bool {
    let mut words = line.words();
    words.next().is_some_and(|word| word.is("LEGEND")) && words.next().is_some()
}

fn read_row(legend: &Legend, line: Excerpt) -> Result<Vec<Tile>, NotationError> {
    let mut tiles = Vec::new();
    let mut rest = line.text;
    while !rest.is_empty() {
        let length = rest.chars().take(legend.key_length()).map(char::len_utf8).sum();
        let key = line.narrow(&rest[..length]);
        tiles.push(legend.find(key.text.as_bytes()).ok_or_else(|| unknown_key(legend, key))?);
        rest = &rest[length..];
    }
    Ok(tiles)
}

fn unknown_key(legend: &Legend, key: Excerpt) -> NotationError {
    if key.text.contains(char::is_whitespace) {
        let empty = ".".repeat(legend.key_length());
        key.error("a row cannot have a space in it", format!("write `{empty}` for an empty cell"))
    } else if key.text.chars().count() < legend.key_length() {
        key.error("this row ends with half a cell", "each cell of this map is two characters")
    } else {
        let help = "add a line such as `# = wall`, with a space on each side of the `=`, \
            or share another map's legend with `LEGEND name`";
        key.error(format!("{} is not in the map's legend", key.quoted()), help)
    }
}

struct Reader<'a> {
    /// The first key decides how long they all are.
    legend: Option<Arc<Legend>>,
    /// As the options give it, or else the first sprite.
    tile_size: Option<(usize, usize)>,
    find_sprite: FindSprite<'a>,
}

impl Reader<'_> {
    /// Reads `# = NONE`, or `# = sprite` and perhaps a frame, `FLIP` and `TURNS`.
    fn entry(&mut self, line: Excerpt) -> Result<(), NotationError> {
        let key = line.words().next().unwrap_or(line);
        let tile = Tile::named(key.text.as_bytes()).ok_or_else(|| {
            let help = "use one ASCII letter, digit or sign, or two for every tile of the map";
            key.error(format!("{} cannot stand for a tile", key.quoted()), help)
        })?;
        let legend = self.legend.get_or_insert_with(|| Legend::new(key.text.len()).into());
        if legend.key_length() != key.text.len() {
            return Err(mixed_lengths(key));
        }
        if legend.knows(tile) {
            let message = format!("{} is in the legend twice", key.quoted());
            return Err(key.error(message, "give each tile a character of its own"));
        }
        let look = self.look(line);
        // A faulty entry is known too, so that it does not fault the rows as well.
        if let Some(legend) = &mut self.legend {
            Arc::make_mut(legend).define(tile, look.clone().unwrap_or(None));
        }
        look.map(drop)
    }

    fn look(&mut self, line: Excerpt) -> Result<Option<Look>, NotationError> {
        let Some(WrittenLook { sprite: name, frame, orientation }) = read_look(line)? else {
            return Ok(None);
        };
        let (index, sprite) = (self.find_sprite)(name)?;
        let pose = sprite.pose(0, orientation);
        let turned = if orientation.quarter_turns % 2 == 1 { ", turned," } else { "" };
        self.fit(name, (pose.width, pose.height), &format!("{turned} is"))?;
        let frame = frame.map(|frame| frame.number("the frame", 0..=sprite.frames as i32 - 1));
        Ok(Some(Look { sprite: index, frame: frame.transpose()?, orientation }))
    }

    /// Holds a sprite or a lender to the map's size of tile.
    fn fit(&mut self, name: Excerpt, size: (usize, usize), is: &str) -> Result<(), NotationError> {
        let (width, height) = *self.tile_size.get_or_insert(size);
        if size == (width, height) {
            return Ok(());
        }
        let message = format!("{}{is} {}x{}", name.quoted(), size.0, size.1);
        Err(name.error(message, format!("this map's tiles are all {width}x{height}")))
    }

    /// Takes another map's meaning for each key that has none yet.
    fn borrow(&mut self, name: Excerpt, lender: &Map) -> Result<(), NotationError> {
        self.fit(name, (lender.tile_width, lender.tile_height), " has tiles of")?;
        let own = self.legend.get_or_insert_with(|| lender.legend.clone());
        if own.key_length() != lender.legend.key_length() {
            return Err(mixed_lengths(name));
        }
        for &(tile, look) in lender.legend.entries() {
            if !own.knows(tile) {
                Arc::make_mut(own).define(tile, look);
            }
        }
        Ok(())
    }

    /// The legend, and the size of a tile.
    fn finish(self) -> (Arc<Legend>, (usize, usize)) {
        let mut legend = self.legend.unwrap_or_else(|| Legend::new(1).into());
        let empty = legend.empty();
        if !legend.knows(empty) {
            Arc::make_mut(&mut legend).define(empty, None);
        }
        (legend, self.tile_size.unwrap_or((8, 8)))
    }
}

fn mixed_lengths(place: Excerpt) -> NotationError {
    let message = format!("{} mixes keys of one character and of two", place.quoted());
    place.error(message, "give every tile of a map one character, or every tile two")
}
