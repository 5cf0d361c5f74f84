//! Knows a tokenised program that has lost its AMSDOS header, as many a tool leaves one.

use crate::listing::syntax::{Line, PROGRAM_START, lines_of};
use crate::machine::disc::{File, Kind};

/// What may follow the last line, beyond a length of zero: the rest of a disc's block.
const MOST_PADDING: usize = 1024;

/// The program, if the bytes are a chain of whole lines from start to end.
pub fn program(bytes: &[u8]) -> Option<File> {
    let lines: Vec<Line> = lines_of(bytes).collect();
    let offset = |address: u16| usize::from(address - PROGRAM_START);
    let end = offset(lines.last()?.end());
    let are_whole = lines.iter().all(|line| bytes[offset(line.end()) - 1] == 0);
    // Text, in UTF-16 too, has no zero as its second byte and a token as well.
    let has_tokens = lines[0].tokens.first() != Some(&0)
        && lines.iter().any(|line| line.tokens.iter().any(|byte| !byte.is_ascii()));
    let ends = bytes[end..].iter().take(2).all(|&byte| byte == 0);
    let image = [&bytes[..end], &[0, 0]].concat();
    (are_whole && has_tokens && ends && bytes.len() <= end + MOST_PADDING).then(|| File {
        kind: Kind::Basic,
        load: PROGRAM_START,
        ..File::text(image)
    })
}
