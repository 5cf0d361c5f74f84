//! The options on the opening line of a block, such as `SIZE 16x16`.

use super::notation::{Excerpt, NotationError};
use super::quota::LONGEST_SIDE;

/// The value given for each of `names`: all the text up to the next option.
pub fn read<'a, const N: usize>(
    line: Excerpt<'a>,
    names: [&str; N],
    help: &str,
) -> Result<[Option<Excerpt<'a>>; N], NotationError> {
    let is_name =
        |word: &Excerpt| word.text.len() > 1 && word.text.starts_with(|c: char| c.is_alphabetic());
    let mut values = [None; N];
    let mut words = line.words().peekable();
    while let Some(name) = words.next() {
        let Some(index) = names.iter().position(|known| name.is(known)) else {
            return Err(name.error(format!("{} is not an option here", name.quoted()), help));
        };
        let last = std::iter::from_fn(|| words.next_if(|word| !is_name(word))).last();
        let [start, end] = [name, last.unwrap_or(name)].map(|word| word.end().start - line.start);
        if values[index].replace(line.narrow(line.text[start..end].trim())).is_some() {
            return Err(name.error(format!("{} is given twice", name.quoted()), "remove one"));
        }
    }
    Ok(values)
}

/// Reads `16x8`.
pub fn size(value: Excerpt) -> Result<(usize, usize), NotationError> {
    let (width, height) = value.split('x').or(value.split('X')).ok_or_else(|| {
        value.error("expected a size", "write the width and the height, as in 16x8")
    })?;
    Ok((measure(width, "the width", 1)?, measure(height, "the height", 1)?))
}

/// Reads `32,0`.
pub fn place(value: Excerpt) -> Result<(usize, usize), NotationError> {
    let missing = || value.error("expected a place", "write x and y, as in 32,0");
    let (x, y) = value.split(',').ok_or_else(missing)?;
    Ok((measure(x, "x", 0)?, measure(y, "y", 0)?))
}

/// Reads `1`, or `1,2` for across and down.
pub fn spacing(value: Excerpt, what: &str) -> Result<(usize, usize), NotationError> {
    let (across, down) = value.split(',').unwrap_or((value, value));
    Ok((measure(across, what, 0)?, measure(down, what, 0)?))
}

/// Whether an option that takes no value is there.
pub fn flag(value: Option<Excerpt>) -> Result<bool, NotationError> {
    match value {
        Some(extra) if !extra.text.is_empty() => {
            Err(extra.error(format!("unexpected {}", extra.quoted()), "this option stands alone"))
        }
        _ => Ok(value.is_some()),
    }
}

fn measure(value: Excerpt, what: &str, least: i32) -> Result<usize, NotationError> {
    Ok(value.number(what, least..=LONGEST_SIDE as i32)? as usize)
}
