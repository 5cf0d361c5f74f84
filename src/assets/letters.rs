//! Gives a cartridge the accented letters, if it writes any in a string.

use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::{Sources, Span};
use crate::basic::syntax::code_words;
use crate::charset::{self, Letter};
use crate::machine::Machine;

/// A graphic that is written out keeps its code, so the letter which would take that is a mistake.
pub fn choose_letters(machine: &mut Machine, sources: &Sources) -> Vec<Diagnostic> {
    // For each code that a letter can take, where it is first written as either.
    let (mut letters, mut graphics) = ([None; Letter::COUNT], [None; Letter::COUNT]);
    for (id, file) in sources.iter().filter(|(_, file)| !file.text.is_ascii()) {
        for word in code_words(id, &file.text) {
            for (at, character) in word.char_indices().filter(|(_, it)| !it.is_ascii()) {
                let start = word.as_ptr().addr() - file.text.as_ptr().addr() + at;
                let span = Span::new(id, start..start + character.len_utf8());
                if let Some(letter) = Letter::of(character) {
                    letters[letter.index()].get_or_insert(span);
                } else if let Some(letter) = charset::encode(character).and_then(Letter::at) {
                    graphics[letter.index()].get_or_insert(span);
                }
            }
        }
    }
    let wants_letters = letters.iter().any(Option::is_some);
    let mut mistakes = Vec::new();
    for letter in Letter::all() {
        if let Some(graphic) = graphics[letter.index()] {
            machine.text.symbols.bar(letter);
            mistakes.extend(letters[letter.index()].map(|span| clash(letter, span, graphic)));
        } else if wants_letters {
            machine.text.symbols.admit(letter);
        }
    }
    mistakes
}

fn clash(letter: Letter, span: Span, graphic: Span) -> Diagnostic {
    let (code, character) = (letter.code(), letter.character());
    let message =
        format!("`{character}` and `{}` are both character {code}", charset::decode(code));
    Diagnostic::error(span, message).note(graphic, "the graphic is written here").help(
        "a cartridge can have either; draw the graphic as a sprite, or with SYMBOL at another code",
    )
}
