//! The column of each comment.
//!
//! Comments beside code that were in one column stay in one, as far from the longest line as before.

use super::Line;

pub fn place(lines: &mut [Line]) {
    let groups = aligned_groups(lines);
    indent_lone_comments(lines);
    for (column, rows) in groups {
        let members = || rows.iter().map(|&row| &lines[row]);
        let gap = column - members().map(|line| line.was.end).max().unwrap_or(0);
        let column = members().map(Line::width).max().unwrap_or(0) + gap.max(1);
        for row in rows {
            if let Some(comment) = &mut lines[row].comment {
                comment.column = column;
            }
        }
    }
}

/// Each column of comments in a paragraph, with its rows. A comment that is alone on its line
/// belongs to one only if it carries on from the line above.
fn aligned_groups(lines: &[Line]) -> Vec<(usize, Vec<usize>)> {
    let mut groups: Vec<(usize, Vec<usize>)> = Vec::new();
    let mut paragraph = 0;
    for (row, line) in lines.iter().enumerate() {
        let has_code = !line.code.is_empty();
        let Some(comment) = &line.comment else {
            paragraph = if has_code { paragraph } else { row };
            continue;
        };
        let reaches = |last: usize| if has_code { last >= paragraph } else { last + 1 == row };
        match groups.last_mut() {
            Some((column, rows)) if *column == comment.column && reaches(rows[rows.len() - 1]) => {
                rows.push(row)
            }
            _ if has_code => groups.push((comment.column, vec![row])),
            _ => {}
        }
    }
    groups
}

/// A comment above a `CASE` or an `ELSE` goes with it, unless it was indented further.
fn indent_lone_comments(lines: &mut [Line]) {
    let mut divider = None;
    for line in lines.iter_mut().rev() {
        if !line.code.is_empty() {
            divider = line.divides.then_some((line.was.start, line.indent));
        } else if let Some(comment) = &mut line.comment {
            let divider = divider.filter(|&(was, _)| comment.column <= was);
            comment.column = divider.map_or(line.indent, |(_, indent)| indent);
        }
    }
}
