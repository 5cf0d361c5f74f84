//! What to say of a name that means nothing.

use super::command::{SPECIAL_FORMS, SPECIAL_FUNCTIONS};
use super::scope::Usage;
use super::{Checker, Meaning};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::syntax::NO_CONTINUATION_MARK;
use crate::basic::syntax::token::Keyword;
use crate::basic::syntax::tree::Name;
use crate::dialect::Dialect;
use crate::wording::nearest;

/// Words from other languages and consoles, and what this one has for them.
const HABITS: &[(&str, &str)] = &[
    ("add", "write `APPEND list, value`"),
    ("break", "write `EXIT FOR`, `EXIT DO` or `EXIT WHILE`"),
    ("btn", "write `HELD(\"a\")`"),
    ("btnp", "write `PRESSED(\"a\")`"),
    ("call", "a SUB is called by its name alone: `move 1, 2`"),
    ("color", "write `PEN` and `PAPER`"),
    ("def", "write `FUNCTION name(x)` ... `END FUNCTION`, or `SUB`"),
    ("del", "write `REMOVE list, index`"),
    ("elif", "write `ELSEIF condition THEN`"),
    ("flip", "write `FRAME`"),
    ("flr", "write `INT`"),
    ("floor", "write `INT`"),
    ("global", "a variable that the top level assigns is global already"),
    ("iif", "write `IF(test, a, b)`"),
    ("import", "write `INCLUDE \"file.bas\"`"),
    ("map", "a map is a block of lines that ends with `END MAP`"),
    ("pset", "write `PLOT x, y, colour`"),
    ("push", "write `APPEND list, value`"),
    ("redim", "a list grows: `DIM name()`, then `APPEND name, value`"),
    ("repeat", "write `DO` ... `LOOP UNTIL condition`"),
    ("require", "write `INCLUDE \"file.bas\"`"),
    ("screen", "the screen is ready: 320 by 200, in 16 colours"),
    ("shl", "write `<<`"),
    ("shr", "write `>>`"),
    ("sleep", "`FRAME` waits a sixtieth of a second, and `FRAME 60` a second"),
    ("spr", "write `SPRITE name, x, y`"),
    ("sprite", "a sprite is a block of lines that ends with `END SPRITE`"),
    ("sqrt", "write `SQR`"),
    ("switch", "write `SELECT CASE`"),
    ("tune", "a tune is a block of lines that ends with `END TUNE`"),
    ("var", "just assign to it; in a routine, declare it with `LOCAL`"),
    ("wait", "`FRAME` waits a sixtieth of a second, and `FRAME 60` a second"),
    ("yield", "a task gives way at `FRAME`"),
];

/// Among more names than this, none is suggested: the search would take too long.
pub const MOST_CANDIDATES: usize = 10_000;

/// How many more places of one unknown name are shown.
const MOST_REPEATS: usize = 8;

/// The candidate that is a slip or two away from the word.
pub fn closest<'c>(word: &str, candidates: impl Iterator<Item = &'c str>) -> Option<&'c str> {
    let slips = word.len().div_ceil(4).min(3).min(word.len().saturating_sub(1));
    nearest(word, candidates.filter(|it| !it.eq_ignore_ascii_case(word)), slips)
}

impl Checker<'_> {
    /// Reports a name that has no meaning in this usage, once in each routine.
    pub(super) fn unknown<T>(&mut self, name: &Name, usage: Usage) -> Option<T> {
        if self.is_swamped() || self.is_excused(name) {
            self.note_again(name);
            return None;
        }
        let written = self.text(name.span);
        let message = match usage {
            Usage::Alone if self.in_routine() => {
                format!("`{written}` is not a parameter, a LOCAL or a global")
            }
            Usage::Alone if !self.has_globals => {
                format!("`{written}` is not a constant that is defined above")
            }
            Usage::Alone => format!("nothing assigns `{written}`"),
            Usage::WithBrackets => format!("there is no array or function `{written}`"),
            Usage::Command => format!("there is no command or SUB `{written}`"),
            Usage::Type => format!("there is no type `{written}`"),
            Usage::Label => format!("there is no label `{written}` here"),
        };
        let help = self.other_meaning(name, usage).or_else(|| self.likely_meaning(name, usage)).unwrap_or_else(|| match usage {
            Usage::Alone if self.in_routine() => format!("declare it with `LOCAL {written}`, or assign it at the top level to share it"),
            Usage::Alone if !self.has_globals => "only numbers, strings, builtins and earlier constants can be used here".into(),
            Usage::Alone => format!("give it a value first: `{written} = ...`"),
            Usage::WithBrackets => format!("an array needs `DIM {written}(10)`, or `LOCAL` in a routine"),
            Usage::Command => format!("define it with `SUB {written}`; a label stands alone on its line"),
            Usage::Type => "a suffix makes an integer (`n%`) or a string (`s$`); AS is for a TYPE of your own".into(),
            Usage::Label => format!("put `{written}:` on a line of its own; a jump cannot leave its routine"),
        });
        // The top level's names are everyone's, so a slip there must not excuse one in a routine.
        let id = self.new_symbol(name, Meaning::Unknown, None);
        self.body.scope.entry(name.base.clone()).or_default().push(id);
        self.unknown_reports.insert(name.base.clone(), self.mistakes.len());
        self.report(Diagnostic::error(name.span, message).help(help))
    }

    /// Reports a name after `@`.
    pub(super) fn unknown_routine<T>(&mut self, name: &Name) -> Option<T> {
        if self.is_excused(name) {
            return None;
        }
        let written = self.text(name.span);
        let routines =
            self.program.routines.iter().take(MOST_CANDIDATES).map(|it| it.name.as_str());
        let same_stem = routines
            .clone()
            .find(|it| it.trim_end_matches(['%', '!', '$']).eq_ignore_ascii_case(&name.base));
        let help = match same_stem.or_else(|| closest(written, routines)) {
            _ if !self.signatures(name).is_empty() => {
                "for a builtin, write a routine that calls it".into()
            }
            _ if self.find(name, Usage::Alone).is_some() => {
                "a variable that holds a routine needs no `@`".into()
            }
            Some(likely) => format!("did you mean `@{likely}`?"),
            None => format!("define it with `SUB {written}`"),
        };
        self.mistake(name.span, format!("there is no SUB or FUNCTION `{written}`"), help)
    }

    /// Adds this place to the name's latest report, if it has one.
    fn note_again(&mut self, name: &Name) {
        let Some(&index) = self.unknown_reports.get(&name.base) else { return };
        let Diagnostic { notes, span, .. } = &mut self.mistakes[index];
        if notes.len() < MOST_REPEATS && *span != name.span {
            notes.push((name.span, "it is here too".into()));
        }
    }

    /// The name exists, but with another suffix or for another usage.
    fn other_meaning(&self, name: &Name, usage: Usage) -> Option<String> {
        let same_base = self.scopes(name.span).filter_map(|scope| scope.get(&name.base)).flatten();
        let symbol =
            same_base.map(|&id| &self.index[id]).max_by_key(|symbol| symbol.meaning.fits(usage))?;
        let theirs = self.text(symbol.span);
        Some(match symbol.meaning {
            Meaning::Label(_) if usage == Usage::Label => {
                "that label is outside this routine, and a jump cannot leave it".into()
            }
            _ if symbol.meaning.fits(usage) => {
                format!("did you mean `{theirs}`? The suffix is part of the name")
            }
            Meaning::Array(_)
                if let Some(ty) = symbol.ty.as_ref().filter(|ty| ty.is_addressed()) =>
            {
                format!(
                    "`{theirs}` is {}: write `{theirs}(i)` for an element, or `COUNT({theirs})`",
                    self.describe(ty)
                )
            }
            Meaning::Array(_) => format!(
                "`{theirs}` is an array: write `{theirs}(i)` for an element, or `{theirs}()` to pass it"
            ),
            Meaning::Sub(_) => {
                format!(
                    "`{theirs}` is a SUB, which has no value: call it as a statement, or write `@{theirs}` for the SUB itself"
                )
            }
            Meaning::Function(_) => {
                format!("`{theirs}` is a FUNCTION: use its value, as in `x = {theirs}(...)`")
            }
            Meaning::Label(_) => {
                format!("`{theirs}` is a label: write `GOSUB {theirs}` or `GOTO {theirs}`")
            }
            Meaning::Type(_) => {
                format!("`{theirs}` is a type: declare a record with `DIM name AS {theirs}`")
            }
            _ if usage == Usage::Command => format!("`{theirs}` holds a value: is an `=` missing?"),
            _ => format!("`{theirs}` holds a single value"),
        })
    }

    fn likely_meaning(&self, name: &Name, usage: Usage) -> Option<String> {
        let written = self.text(name.span);
        if written == "_" {
            return Some(NO_CONTINUATION_MARK.into());
        }
        if let Some((_, help)) =
            HABITS.iter().find(|(word, _)| usage != Usage::Alone && *word == name.base)
        {
            return Some((*help).into());
        }
        if usage != Usage::Alone
            && !(self.builtins)(Dialect::Listing).named(&written.to_ascii_uppercase()).is_empty()
        {
            return Some("only a numbered listing has this builtin".into());
        }
        let symbols = self
            .scopes(name.span)
            .filter(|scope| scope.len() <= MOST_CANDIDATES)
            .flat_map(|scope| scope.values().flatten())
            .map(|&id| &self.index[id]);
        let own = symbols
            .filter(|symbol| symbol.meaning.fits(usage))
            .map(|symbol| self.text(symbol.span));
        let builtins = (self.builtins)(Dialect::Cartridge);
        let fitting = builtins.names().filter(|builtin| {
            builtins.named(builtin).iter().any(|it| match usage {
                Usage::Command => it.result.is_none(),
                Usage::WithBrackets => it.result.is_some(),
                Usage::Alone => {
                    it.result.is_some() && it.parameters.iter().all(|parameter| parameter.optional)
                }
                Usage::Type | Usage::Label => false,
            })
        });
        let words = Keyword::ALL
            .iter()
            .map(|keyword| keyword.text())
            .chain(SPECIAL_FORMS.iter().map(|(word, _)| *word));
        let functions = SPECIAL_FUNCTIONS
            .iter()
            .map(|(word, _)| *word)
            .filter(|_| usage == Usage::WithBrackets);
        let words = words.filter(|_| usage == Usage::Command).chain(functions);
        let found = closest(written, own).or_else(|| closest(written, fitting.chain(words)))?;
        Some(format!("did you mean `{found}`?"))
    }
}
