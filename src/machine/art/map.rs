//! Tile maps: a grid of characters, and a legend that says how each is drawn.

use std::sync::Arc;

use super::{Allowance, LONGEST_SIDE, Orientation, Pose, Sprite, options};
use crate::machine::canvas::{Area, Point, Rect};
use crate::machine::notation::{Excerpt, Mistake, Mistakes};

/// The cell with nothing in it.
const EMPTY: u8 = b'.';
const MOST_CELLS: usize = 1 << 20;
/// What a map counts as, on top of its cells, against the cartridge's allowance.
const OVERHEAD: usize = 4096;

/// Finds the sprite that a legend names.
type Legend<'a> = &'a dyn Fn(Excerpt) -> Result<Sprite, Mistake>;
/// Finds the map that a `LEGEND` line names.
type Lender<'a> = &'a dyn Fn(Excerpt) -> Result<Map, Mistake>;

#[derive(Clone)]
enum Tile {
    Unknown,
    Invisible,
    /// Without a frame of its own, it shows the one that the map is drawn with.
    Drawn(Arc<Sprite>, Option<i32>),
}

#[derive(Clone)]
pub struct Map {
    pub columns: usize,
    pub rows: usize,
    pub tile_width: usize,
    pub tile_height: usize,
    /// By character code.
    tiles: Arc<[Tile]>,
    cells: Arc<[u8]>,
    as_written: Arc<[u8]>,
}

impl Map {
    pub fn parse(
        name: Excerpt,
        options: Excerpt,
        body: Excerpt,
        legend: Legend,
        lender: Lender,
        allowance: &mut Allowance,
    ) -> Result<Self, Vec<Mistake>> {
        let help =
            "the options are SIZE 40x25 and TILE 8x8; to draw a map, put a comma after its name";
        let [size, tile_size] = options::read(options, ["SIZE", "TILE"], help)?;
        let size = size.map(options::size).transpose()?;
        let tile_size = tile_size.map(options::size).transpose()?;
        let mut reader = Reader { tiles: vec![Tile::Unknown; 128], tile_size, legend };
        let mut mistakes = Mistakes::default();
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
        let (columns, rows) =
            size.or(written).ok_or_else(|| name.mistake("this map is empty", help))?;
        if columns.max(rows) > LONGEST_SIDE || columns * rows > MOST_CELLS {
            let help = "a map may have up to 1,048,576 cells, and 4,096 along a side";
            return Err(name.mistake(format!("this map is {columns}x{rows}"), help).into());
        }
        allowance.take(columns * rows + OVERHEAD, name)?;
        if let Some(extra) = lines.get(rows) {
            mistakes.add(extra.mistake(format!("the map has only {rows} rows"), "raise its SIZE"));
        }
        let mut cells = vec![EMPTY; columns * rows];
        for (line, row) in lines.into_iter().zip(cells.chunks_mut(columns)) {
            mistakes.check(reader.row(line, row, size.is_some()));
        }
        mistakes.finish()?;
        let (tile_width, tile_height) = reader.tile_size.unwrap_or((8, 8));
        let (tiles, cells) = (reader.tiles.into(), Arc::<[u8]>::from(cells));
        Ok(Self { columns, rows, tile_width, tile_height, tiles, as_written: cells.clone(), cells })
    }

    /// Takes over the changes made to `old`, if both were written alike.
    pub(super) fn inherit(&mut self, old: &Self) {
        if self.columns == old.columns && self.as_written == old.as_written {
            self.cells = old.cells.clone();
        }
    }

    /// The bytes that it holds beyond what was written.
    pub(super) fn footprint(&self) -> usize {
        if Arc::ptr_eq(&self.cells, &self.as_written) { 0 } else { self.cells.len() }
    }

    pub fn reset(&mut self) {
        self.cells = self.as_written.clone();
    }

    pub fn knows(&self, code: u8) -> bool {
        !matches!(self.tiles.get(usize::from(code)), None | Some(Tile::Unknown))
    }

    /// The column and row, if the map has such a cell.
    pub fn find(&self, cell: Point) -> Option<(usize, usize)> {
        Area::sized(self.columns, self.rows).find(cell)
    }

    pub fn get(&self, column: usize, row: usize) -> u8 {
        self.cells[row * self.columns + column]
    }

    /// `code` is one that the map [knows](Self::knows).
    pub fn set(&mut self, column: usize, row: usize, code: u8) {
        Arc::make_mut(&mut self.cells)[row * self.columns + column] = code;
    }

    /// How many cells hold one of these tiles.
    pub fn count(&self, tiles: &TileSet) -> usize {
        self.cells.iter().filter(|&&code| tiles.has(code)).count()
    }

    #[inline]
    pub fn pose(&self, column: usize, row: usize, frame: i64) -> Option<Pose<'_>> {
        match &self.tiles[usize::from(self.get(column, row))] {
            Tile::Drawn(sprite, fixed) => {
                Some(sprite.pose(fixed.map_or(frame, i64::from), Orientation::default()))
            }
            _ => None,
        }
    }

    /// The pixels that it covers, with its top left at `corner`.
    pub fn bounds(&self, corner: Point) -> Rect {
        let far = self.corner_of(self.columns, self.rows);
        Rect { corner, width: far.x, height: far.y }
    }

    pub fn corner_of(&self, column: usize, row: usize) -> Point {
        Point {
            x: column as i128 * self.tile_width as i128,
            y: row as i128 * self.tile_height as i128,
        }
    }

    /// The cells that a box touches, measured in pixels from the map's top left.
    pub fn cells_under(&self, rect: Rect) -> Area {
        let Area { left, top, right, bottom } =
            rect.within(Area::sized(self.columns * self.tile_width, self.rows * self.tile_height));
        Area {
            left: left / self.tile_width,
            top: top / self.tile_height,
            right: right.div_ceil(self.tile_width),
            bottom: bottom.div_ceil(self.tile_height),
        }
    }
}

/// Some of a map's characters.
pub struct TileSet(u128);

impl TileSet {
    pub const NOT_EMPTY: Self = Self(!(1 << EMPTY));

    pub fn of(codes: &[u8]) -> Self {
        Self(codes.iter().filter(|code| code.is_ascii()).fold(0, |set, code| set | 1 << code))
    }

    pub(super) fn has(&self, code: u8) -> bool {
        self.0 >> code & 1 == 1
    }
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
    fn entry(&mut self, line: Excerpt) -> Result<(), Mistake> {
        let key = line.words().next().unwrap_or(line);
        let &[code @ b'!'..=b'~'] = key.text.as_bytes() else {
            let message = format!("{} cannot stand for a tile", key.quoted());
            return Err(key.mistake(message, "use one ASCII letter, digit or sign"));
        };
        if !matches!(self.tiles[usize::from(code)], Tile::Unknown) {
            let message = format!("{} is in the legend twice", key.quoted());
            return Err(key.mistake(message, "give each tile a character of its own"));
        }
        // Known from here on, so that a faulty entry does not fault the rows as well.
        self.tiles[usize::from(code)] = Tile::Invisible;
        let meaning = line.narrow(&line.text[1..].trim_start()[1..]);
        let help = "write `# = sprite`, `# = sprite frame` or `# = NONE`";
        let (name, frame) = match meaning.words().take(3).collect::<Vec<_>>()[..] {
            [name] if name.is("NONE") => return Ok(()),
            [name] => (name, None),
            [name, frame] => (name, Some(frame)),
            _ => return Err(line.mistake("this line of the legend cannot be read", help)),
        };
        let sprite = (self.legend)(name)?;
        let frame = frame.map(|frame| frame.number("the frame", 0..=sprite.frames as i32 - 1));
        let (width, height) = *self.tile_size.get_or_insert((sprite.width, sprite.height));
        if (sprite.width, sprite.height) != (width, height) {
            let message = format!("{} is {}x{}", name.quoted(), sprite.width, sprite.height);
            return Err(name.mistake(message, format!("this map's tiles are all {width}x{height}")));
        }
        self.tiles[usize::from(code)] = Tile::Drawn(Arc::new(sprite), frame.transpose()?);
        Ok(())
    }

    /// Takes another map's meaning for each character that has none yet.
    fn borrow(&mut self, name: Excerpt, lender: &Map) -> Result<(), Mistake> {
        let lent = (lender.tile_width, lender.tile_height);
        let (width, height) = *self.tile_size.get_or_insert(lent);
        if lent != (width, height) {
            let message = format!("{} has tiles of {}x{}", name.quoted(), lent.0, lent.1);
            return Err(name.mistake(message, format!("this map's tiles are all {width}x{height}")));
        }
        for (own, lent) in self.tiles.iter_mut().zip(&*lender.tiles) {
            if matches!(own, Tile::Unknown) {
                own.clone_from(lent);
            }
        }
        Ok(())
    }

    fn row(&self, line: Excerpt, cells: &mut [u8], may_be_short: bool) -> Result<(), Mistake> {
        let known = |c: char| !matches!(self.tiles.get(c as usize), None | Some(Tile::Unknown));
        if let Some((character, place)) = line.characters().find(|&(c, _)| !known(c)) {
            return Err(if character.is_whitespace() {
                place.mistake("a row cannot have a space in it", "write `.` for an empty cell")
            } else {
                let help = "add a line such as `# = wall`, with a space on each side of the `=`, \
                    or share another map's legend with `LEGEND name`";
                place.mistake(format!("{} is not in the map's legend", place.quoted()), help)
            });
        }
        let (length, columns) = (line.text.len(), cells.len());
        if length > columns || length < columns && !may_be_short {
            let message = format!("this row has {length} cells, but the map is {columns} wide");
            return Err(line.mistake(message, "make the rows the same length, with `.` for empty"));
        }
        cells[..length].copy_from_slice(line.text.as_bytes());
        Ok(())
    }
}
