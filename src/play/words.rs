//! Splits a script's line into words, and writes text so that it splits back the same.

const MOST_WORDS: usize = 50_000;

/// The words before any comment. Text in quotes is one word.
pub fn split(line: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('#') {
        let (word, after) = match rest.strip_prefix('"') {
            Some(text) => unquote(text)?,
            None => {
                let end = rest.find(|c: char| c.is_whitespace() || c == '#').unwrap_or(rest.len());
                (rest[..end].into(), &rest[end..])
            }
        };
        if words.len() == MOST_WORDS {
            return Err(format!("this line has more than {MOST_WORDS} words"));
        }
        words.push(word);
        rest = after.trim_start();
    }
    Ok(words)
}

pub fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"))
}

/// The text up to the closing quote, and what follows that.
fn unquote(rest: &str) -> Result<(String, &str), String> {
    let mut text = String::new();
    let mut characters = rest.chars();
    while let Some(character) = characters.next() {
        match character {
            '"' => return Ok((text, characters.as_str())),
            '\\' => match characters.next() {
                Some('n') => text.push('\n'),
                Some(escaped @ ('"' | '\\')) => text.push(escaped),
                other => text.extend(['\\'].into_iter().chain(other)),
            },
            _ => text.push(character),
        }
    }
    Err("this text has no closing quote".into())
}
