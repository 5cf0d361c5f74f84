//! Reads a `SPRITE` block: a hex digit for each pixel.

use super::notation::{Excerpt, NotationError, NotationErrors};
use super::options;
use super::quota::{ArtQuota, LONGEST_SIDE};
use crate::machine::art::{CLEAR, Sprite};

const MOST_FRAMES: i32 = 4096;

/// Reads text art. Frames stand side by side, or under one another with blank lines between.
pub fn parse(
    name: Excerpt,
    options: Excerpt,
    body: Excerpt,
    quota: &mut ArtQuota,
) -> Result<Sprite, Vec<NotationError>> {
    if let Some(word) = options.words().next() {
        if body.lines().all(|line| line.text.is_empty()) {
            return Ok(blank(name, options, quota)?);
        }
        let help = "to draw a sprite, put a comma after its name; one with rows takes no options";
        return Err(word.error(format!("unexpected {}", word.quoted()), help).into());
    }
    let lines: Vec<_> = body.lines().collect();
    let strips = || lines.split(|line| line.text.is_empty()).filter(|strip| !strip.is_empty());
    let Some(first) = strips().next() else {
        let help = "write a row on each line: a hex digit for a colour, or `.` for none";
        return Err(name.error("this sprite has no pixels", help).into());
    };
    let width = first[0].words().next().map_or(0, |row| row.text.chars().count());
    let height = first.len();
    if width.max(height) > LONGEST_SIDE {
        let help = format!("a side may be up to {LONGEST_SIDE} pixels");
        return Err(name.error(format!("this sprite is {width}x{height}"), help).into());
    }
    let mut mistakes = NotationErrors::default();
    let pixels: Vec<_> =
        strips().flat_map(|strip| read_strip(strip, width, height, &mut mistakes)).collect();
    mistakes.finish()?;
    quota.take(pixels.len(), name)?;
    Ok(Sprite::new(width, height, pixels.into()))
}

/// Reads `SIZE 320x200`, and perhaps `FRAMES 2`.
fn blank(name: Excerpt, options: Excerpt, quota: &mut ArtQuota) -> Result<Sprite, NotationError> {
    let help = "a blank sprite is written SPRITE canvas SIZE 320x200, perhaps with FRAMES 2";
    let [size, frames] = options::read(options, ["SIZE", "FRAMES"], help)?;
    let (width, height) = options::size(size.ok_or_else(|| name.error("it has no SIZE", help))?)?;
    let frames = frames.map_or(Ok(1), |it| it.number("the number of frames", 1..=MOST_FRAMES))?;
    let pixels = (width * height).saturating_mul(frames as usize);
    quota.take(pixels, name)?;
    Ok(Sprite::new(width, height, std::iter::repeat_n(CLEAR, pixels).collect()))
}

/// The pixels of the frames that stand side by side on these lines.
fn read_strip(
    lines: &[Excerpt],
    width: usize,
    height: usize,
    mistakes: &mut NotationErrors,
) -> Vec<u8> {
    if lines.len() != height {
        let message = format!("this frame has {} rows, but the first has {height}", lines.len());
        mistakes.add(lines[0].error(message, "make every frame the same size"));
    }
    let mut frames = vec![Vec::new(); lines[0].words().count()];
    for line in lines {
        let count = line.words().count();
        if count != frames.len() {
            let message = format!("this line has {count} frames, not {}", frames.len());
            mistakes.add(line.error(message, "a space parts frames; write `.` for no colour"));
            continue;
        }
        for (frame, row) in frames.iter_mut().zip(line.words()) {
            frame.extend(mistakes.check(read_row(row, width)).into_iter().flatten());
        }
    }
    frames.concat()
}

fn read_row(row: Excerpt, width: usize) -> Result<Vec<u8>, NotationError> {
    let pixel = |(character, place): (char, Excerpt)| match character.to_digit(16) {
        Some(colour) => Ok(colour as u8),
        None if character == '.' => Ok(CLEAR),
        None => Err(place.error(
            format!("{} is not a colour", place.quoted()),
            "a pixel is 0 to 9 or A to F, or `.` to let the background show",
        )),
    };
    let pixels = row.characters().map(pixel).collect::<Result<Vec<_>, _>>()?;
    if pixels.len() != width {
        let message = format!("this row has {} pixels, but the first has {width}", pixels.len());
        return Err(row.error(message, "make the rows the same length, with `.` for no colour"));
    }
    Ok(pixels)
}
