//! Reads a `MAP` block: a legend, and a character for each cell.

use std::sync::Arc;

use super::notation::{Excerpt, NotationError, NotationErrors};
use super::options;
use super::quota::{ArtQuota, LONGEST_SIDE};
use crate::machine::art::{EMPTY, Map, Sprite, Tile};

const MOST_CELLS: usize = 1 << 20;
/// What a map counts as, on top of its cells, against the cartridge's quota.
const OVERHEAD: usize = 4096;

/// Finds the sprite that a legend names.
type Legend<'a> = &'a dyn Fn(Excerpt) -> Result<Sprite, NotationError>;
/// Finds the map that a `LEGEND` line names.
type Lender<'a> = &'a dyn Fn(Excerpt) -> Result<Map, NotationError>;

pub fn parse(
    name: Excerpt,
    options: Excerpt,
    body: Excerpt,
    legend: Legend,
    lender: Lender,
    quota: &mut ArtQuota,
) -> Result<Map, Vec<NotationError>> {
    let help = "the options are SIZE 40x25 and TILE 8x8; to draw a map, put a comma after its name";
    let [size, tile_size] = options::read(options, ["SIZE", "TILE"], help)?;
    let size = size.map(options::size).transpose()?;
    let tile_size = tile_size.map(options::size).transpose()?;
    let mut reader = Reader { tiles: vec![Tile::Unknown; 128], tile_size, legend };
    let mut mistakes = NotationErrors::default();
    let lines = body.lines().filter(|line| !line.text.is_empty());
    let (entries, lines): (Vec<_>, Vec<_>) = lines.partition(|line| is_entry(*line));
    let (loans, lines): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| is_loan(*line));
    for entry in entries {
        mistakes.check(reader.entry(entry));
    }
    // Without the lender's legend every row would be at fault, so stop at once.
    for name in loans.iter().flat_map(|line| line.words().skip(1)) {
        reader.borrow(name, &lender(name)?)?;
    }
    if let empty @ Tile::Unknown = &mut reader.tiles[usize::from(EMPTY)] {
        *empty = Tile::Invisible;
    }

    let written = lines.first().map(|first| (first.text.chars().count(), lines.len()));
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
    let mut cells = vec![EMPTY; columns * rows];
    for (line, row) in lines.into_iter().zip(cells.chunks_mut(columns)) {
        mistakes.check(reader.row(line, row, size.is_some()));
    }
    mistakes.finish()?;
    Ok(Map::new(columns, cells, reader.tiles, reader.tile_size.unwrap_or((8, 8))))
}

/// A row has no spaces in it, so a line with a space and an `=` belongs to the legend.
fn is_entry(line: Excerpt) -> bool {
    line.words().nth(1).is_some_and(|word| word.text.starts_with('='))
}

fn is_loan(line: Excerpt) -> bool {
    let mut words = line.words();
    words.next().is_some_and(|word| word.is("LEGEND")) && words.next().is_some()
}

struct Reader<'a> {
    tiles: Vec<Tile>,
    /// As the options give it, or else the first sprite.
    tile_size: Option<(usize, usize)>,
    legend: Legend<'a>,
}

impl Reader<'_> {
    /// Reads `# = sprite`, `# = sprite frame` or `# = NONE`.
    fn entry(&mut self, line: Excerpt) -> Result<(), NotationError> {
        let key = line.words().next().unwrap_or(line);
        let &[code @ b'!'..=b'~'] = key.text.as_bytes() else {
            let message = format!("{} cannot stand for a tile", key.quoted());
            return Err(key.error(message, "use one ASCII letter, digit or sign"));
        };
        if !matches!(self.tiles[usize::from(code)], Tile::Unknown) {
            let message = format!("{} is in the legend twice", key.quoted());
            return Err(key.error(message, "give each tile a character of its own"));
        }
        // Known from here on, so that a faulty entry does not fault the rows as well.
        self.tiles[usize::from(code)] = Tile::Invisible;
        let meaning = line.narrow(&line.text[1..].trim_start()[1..]);
        let help = "write `# = sprite`, `# = sprite frame` or `# = NONE`";
        let (name, frame) = match meaning.words().take(3).collect::<Vec<_>>()[..] {
            [name] if name.is("NONE") => return Ok(()),
            [name] => (name, None),
            [name, frame] => (name, Some(frame)),
            _ => return Err(line.error("this line of the legend cannot be read", help)),
        };
        let sprite = (self.legend)(name)?;
        let frame = frame.map(|frame| frame.number("the frame", 0..=sprite.frames as i32 - 1));
        let (width, height) = *self.tile_size.get_or_insert((sprite.width, sprite.height));
        if (sprite.width, sprite.height) != (width, height) {
            let message = format!("{} is {}x{}", name.quoted(), sprite.width, sprite.height);
            return Err(name.error(message, format!("this map's tiles are all {width}x{height}")));
        }
        self.tiles[usize::from(code)] = Tile::Drawn(Arc::new(sprite), frame.transpose()?);
        Ok(())
    }

    /// Takes another map's meaning for each character that has none yet.
    fn borrow(&mut self, name: Excerpt, lender: &Map) -> Result<(), NotationError> {
        let lent = (lender.tile_width, lender.tile_height);
        let (width, height) = *self.tile_size.get_or_insert(lent);
        if lent != (width, height) {
            let message = format!("{} has tiles of {}x{}", name.quoted(), lent.0, lent.1);
            return Err(name.error(message, format!("this map's tiles are all {width}x{height}")));
        }
        for (own, lent) in self.tiles.iter_mut().zip(lender.tiles()) {
            if matches!(own, Tile::Unknown) {
                own.clone_from(lent);
            }
        }
        Ok(())
    }

    fn row(
        &self,
        line: Excerpt,
        cells: &mut [u8],
        may_be_short: bool,
    ) -> Result<(), NotationError> {
        let known = |c: char| !matches!(self.tiles.get(c as usize), None | Some(Tile::Unknown));
        if let Some((character, place)) = line.characters().find(|&(c, _)| !known(c)) {
            return Err(if character.is_whitespace() {
                place.error("a row cannot have a space in it", "write `.` for an empty cell")
            } else {
                let help = "add a line such as `# = wall`, with a space on each side of the `=`, \
                    or share another map's legend with `LEGEND name`";
                place.error(format!("{} is not in the map's legend", place.quoted()), help)
            });
        }
        let (length, columns) = (line.text.len(), cells.len());
        if length > columns || length < columns && !may_be_short {
            let message = format!("this row has {length} cells, but the map is {columns} wide");
            return Err(line.error(message, "make the rows the same length, with `.` for empty"));
        }
        cells[..length].copy_from_slice(line.text.as_bytes());
        Ok(())
    }
}
