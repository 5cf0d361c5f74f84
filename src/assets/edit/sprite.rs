//! A sprite's text art: its frames, and the splices that change them.

use super::grid::Grid;
use super::print::{STRIP_WIDTH, frame_lines};
use super::row::Spelling;
use super::shape::Point;
use super::splice::{Splice, delete_code, indent_at, insert_below, insert_lines, line_at};
use super::{BlockError, BlockText, check_sprite_size};
use crate::assets::notation::Excerpt;
use crate::assets::options;

/// What a sprite with no pixels is shown as.
const USUAL_SIDE: usize = 8;

pub struct SpriteText<'a> {
    block: BlockText<'a>,
    strips: Vec<Strip<'a>>,
    spelling: Spelling,
    /// At least one, and all the size of the first, whatever the text has.
    frames: Vec<Grid>,
}

/// Frames that stand side by side.
struct Strip<'a> {
    /// Each line's rows, one for each frame.
    lines: Vec<Vec<Excerpt<'a>>>,
}

impl<'a> Strip<'a> {
    fn count(&self) -> usize {
        self.lines[0].len()
    }

    fn row(&self, column: usize, y: usize) -> Option<Excerpt<'a>> {
        self.lines.get(y)?.get(column).copied()
    }

    fn last_line(&self) -> usize {
        self.lines[self.lines.len() - 1][0].start
    }
}

impl<'a> SpriteText<'a> {
    pub fn read(block: BlockText<'a>) -> Result<Self, BlockError> {
        let lines: Vec<Vec<_>> = block.body.lines().map(|line| line.words().collect()).collect();
        let strips = lines.split(Vec::is_empty).filter(|lines| !lines.is_empty());
        let strips: Vec<_> = strips.map(|lines| Strip { lines: lines.to_vec() }).collect();
        let has = |letters: std::ops::RangeInclusive<char>| {
            lines.iter().flatten().any(|row| row.text.contains(|c| letters.contains(&c)))
        };
        let spelling = Spelling::Pixels { lower_case: has('a'..='f') && !has('A'..='F') };
        let frames = match strips.first() {
            None => blank_frames(block.options)?,
            Some(first) => {
                let (width, height) = (first.lines[0][0].text.chars().count(), first.lines.len());
                check_sprite_size(width, height, strips.iter().map(Strip::count).sum())?;
                let frame = |(strip, column): (&Strip, usize)| {
                    let row = |y| strip.row(column, y).map_or("", |row| row.text);
                    let rows: Vec<_> = (0..height).map(|y| spelling.read(row(y))).collect();
                    Grid::from_rows(width, &rows)
                };
                places(&strips).map(frame).collect()
            }
        };
        Ok(Self { block, strips, spelling, frames })
    }

    pub fn into_frames(self) -> Vec<Grid> {
        self.frames
    }

    /// The frame and the pixel that are written at a byte of the file.
    pub fn place_of(&self, offset: usize) -> Option<(usize, Point)> {
        places(&self.strips).enumerate().find_map(|(frame, (strip, column))| {
            let rows = (0..strip.lines.len()).map_while(|y| strip.row(column, y));
            Some((frame, self.spelling.place_of(rows, offset)?))
        })
    }

    /// Changes the pixels that differ. There are as many frames as before, of any one size.
    pub fn redraw(&self, frames: &[Grid]) -> Result<Vec<Splice>, BlockError> {
        if frames == self.frames {
            return Ok(Vec::new());
        }
        let size = |frame: &Grid| (frame.width(), frame.height());
        if self.strips.is_empty() {
            return self.write_out(frames);
        }
        if size(&frames[0]) != size(&self.frames[0]) {
            return self.resize(frames);
        }
        let mut splices = Vec::new();
        for ((strip, column), (old, new)) in
            places(&self.strips).zip(self.frames.iter().zip(frames))
        {
            for y in (0..new.height()).filter(|&y| old.row(y) != new.row(y)) {
                let row = strip.row(column, y).ok_or(BlockError::Misshapen)?;
                splices.extend(self.spelling.repaint(row, new.row(y)));
            }
        }
        Ok(splices)
    }

    fn resize(&self, frames: &[Grid]) -> Result<Vec<Splice>, BlockError> {
        let height = frames[0].height();
        check_sprite_size(frames[0].width(), height, frames.len())?;
        self.check_shape()?;
        let (mut splices, mut rest) = (Vec::new(), frames);
        for strip in &self.strips {
            let own;
            (own, rest) = rest.split_at(strip.count());
            for (y, rows) in strip.lines.iter().enumerate() {
                if y >= height {
                    splices.push(self.delete_line(rows));
                    continue;
                }
                for (&row, frame) in rows.iter().zip(own) {
                    splices.extend(self.spelling.refit(row, frame.row(y)));
                }
            }
            let line = |y| {
                let rows: Vec<_> = own.iter().map(|it| self.spelling.write(it.row(y))).collect();
                rows.join(self.gap())
            };
            let added = (strip.lines.len()..height).map(line);
            splices.push(insert_below(self.block.file, strip.last_line(), added));
        }
        Ok(splices)
    }

    /// Adds a frame after frame `index`: beside it, or under it if there is no room.
    pub fn insert_frame(&self, index: usize, frame: &Grid) -> Result<Vec<Splice>, BlockError> {
        check_sprite_size(frame.width(), frame.height(), self.frames.len() + 1)?;
        self.check_shape()?;
        let Some((strip, column)) = places(&self.strips).nth(index) else {
            let mut frames = self.frames.clone();
            frames.insert(index + 1, frame.clone());
            return self.write_out(&frames);
        };
        let is_stacked = self.strips.len() > 1 && self.strips.len() == self.frames.len();
        let is_full = (strip.count() + 1) * (frame.width() + self.gap().len()) > STRIP_WIDTH;
        let rows = (0..frame.height()).map(|y| self.spelling.write(frame.row(y)));
        if column + 1 == strip.count() && (is_stacked || is_full) {
            let lines = [String::new()].into_iter().chain(rows);
            return Ok(vec![insert_below(self.block.file, strip.last_line(), lines)]);
        }
        let beside = |(line, row): (&Vec<Excerpt>, String)| {
            Splice::insert(line[column].end().start, format!("{}{row}", self.gap()))
        };
        Ok(strip.lines.iter().zip(rows).map(beside).collect())
    }

    pub fn delete_frame(&self, index: usize) -> Result<Vec<Splice>, BlockError> {
        if self.frames.len() == 1 {
            return Err(BlockError::OnlyFrame);
        }
        self.check_shape()?;
        let Some((strip, column)) = places(&self.strips).nth(index) else {
            return self.write_out(&self.frames[1..]);
        };
        if strip.count() > 1 {
            let cut = |rows: &Vec<Excerpt>| match column {
                0 => Splice::delete(rows[0].start..rows[1].start),
                _ => Splice::delete(rows[column - 1].end().start..rows[column].end().start),
            };
            return Ok(strip.lines.iter().map(cut).collect());
        }
        let file = self.block.file;
        let beside = match index {
            0 => line_at(file, strip.last_line()).end,
            _ => line_at(file, strip.lines[0][0].start).start - 1,
        };
        let blank = Some(line_at(file, beside)).filter(|line| file[line.clone()].trim().is_empty());
        let lines = strip.lines.iter().map(|rows| self.delete_line(rows));
        Ok(lines.chain(blank.map(Splice::delete)).collect())
    }

    fn write_out(&self, frames: &[Grid]) -> Result<Vec<Splice>, BlockError> {
        check_sprite_size(frames[0].width(), frames[0].height(), frames.len())?;
        Ok(write_out(self.block, frames))
    }

    fn delete_line(&self, rows: &[Excerpt]) -> Splice {
        delete_code(self.block.file, rows[0].start..rows[rows.len() - 1].end().start)
    }

    /// What stands between frames.
    fn gap(&self) -> &'a str {
        let line = self.strips.iter().map(|strip| &strip.lines[0]).find(|rows| rows.len() > 1);
        line.map_or("  ", |rows| &self.block.file[rows[0].end().start..rows[1].start])
    }

    fn check_shape(&self) -> Result<(), BlockError> {
        let is_regular = |strip: &Strip| {
            strip.lines.len() == self.frames[0].height()
                && strip.lines.iter().all(|rows| rows.len() == strip.count())
        };
        if self.strips.iter().all(is_regular) { Ok(()) } else { Err(BlockError::Misshapen) }
    }
}

/// Each frame's strip, and its place in that.
fn places<'s, 'a>(strips: &'s [Strip<'a>]) -> impl Iterator<Item = (&'s Strip<'a>, usize)> {
    strips.iter().flat_map(|strip| (0..strip.count()).map(move |column| (strip, column)))
}

fn blank_frames(options: Excerpt) -> Result<Vec<Grid>, BlockError> {
    let [size, count] = options::read(options, ["SIZE", "FRAMES"], "")?;
    let (width, height) = size.map_or(Ok((USUAL_SIDE, USUAL_SIDE)), options::size)?;
    let count = count.map_or(Ok(1), |count| count.number("the number of frames", 1..=i32::MAX))?;
    check_sprite_size(width, height, count as usize)?;
    Ok(vec![Grid::empty(width, height); count as usize])
}

/// Gives rows to a sprite that has none: an empty block, a blank sprite, or one from a PNG.
pub fn write_out(block: BlockText, frames: &[Grid]) -> Vec<Splice> {
    let indent = block.inner_indent();
    let lines = frame_lines(frames, Spelling::Pixels { lower_case: false });
    let mut rows = insert_lines(block.file, block.second_line(), &indent, lines);
    let is_one_line =
        block.body.start < block.second_line() || block.body.start == block.file.len();
    if is_one_line {
        rows.text.extend([indent_at(block.file, block.name.start), "END SPRITE\n"]);
    }
    let heading = &block.file[block.name.end().start..block.options.end().start];
    let start = block.name.end().start;
    vec![Splice::delete(start..start + heading.trim_end().len()), rows]
}
