//! What the compiler knows of a builtin, read from the usage line that people read too.
//!
//! ```text
//! LOCATE [#stream%,] column%, row%      a statement; the stream is always argument 0
//! MID$(text$, start% [, length%])       a function; brackets mark what may be left out
//! MAX(a, b, ...) AS REAL                the last parameter repeats; AS INTEGER is the other result
//! RND[(x)] AS REAL                      a function that can do without its parentheses
//! .PRINT_ITEM stream%, value*           a part that statements are lowered to; * takes any type
//! ```
//!
//! Several builtins may share a name. The first that takes the arguments as they are is chosen, or
//! else the first that takes them converted.

use std::collections::HashMap;

use super::fault::Fault;
use super::ir::{Intrinsic, Scalar};

#[derive(Clone, Debug)]
pub struct Signature {
    /// The service number that a call goes out with.
    pub service: u32,
    pub usage: &'static str,
    /// In capitals, and perhaps two words.
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    pub repeats: bool,
    pub result: Option<Scalar>,
    pub intrinsic: Option<Intrinsic>,
    pub validator: Option<Validator>,
}

/// Judges a builtin's first argument, if that is a string which is known before the run.
pub type Validator = fn(&[u8]) -> Option<Objection>;

/// Why a builtin refuses a string.
pub struct Objection {
    pub message: String,
    pub help: String,
}

impl From<Objection> for Fault {
    fn from(Objection { message, help }: Objection) -> Self {
        Self::improper(format!("{message}; {help}"))
    }
}

#[derive(Clone, Debug)]
pub struct Parameter {
    /// As in the usage, with its suffix.
    pub name: &'static str,
    /// `None` takes any type.
    pub scalar: Option<Scalar>,
    pub optional: bool,
    /// It is written with a `#`.
    pub stream: bool,
}

impl Signature {
    pub fn parse(service: u32, usage: &'static str, intrinsic: Option<Intrinsic>) -> Self {
        let (head, result) = match usage.rsplit_once(" AS ") {
            Some((head, "INTEGER")) => (head, Some(Scalar::Int)),
            Some((head, _)) => (head, Some(Scalar::Real)),
            None => (usage, None),
        };
        let name_end = head.find(|c: char| c.is_ascii_lowercase() || "([#".contains(c));
        let (name, list) = head.split_at(name_end.unwrap_or(head.len()));
        let name = name.trim_end();
        Self {
            service,
            usage,
            name,
            parameters: parameters(list),
            repeats: list.contains("..."),
            result: if name.ends_with('$') { Some(Scalar::Text) } else { result },
            intrinsic,
            validator: None,
        }
    }

    /// The parameter that takes the argument with this index.
    pub fn parameter(&self, index: usize) -> Option<&Parameter> {
        self.parameters.get(index).or(self.parameters.last().filter(|_| self.repeats))
    }
}

fn parameters(list: &'static str) -> Vec<Parameter> {
    let mut brackets = 0;
    let mut parameters = Vec::new();
    for piece in list.split_inclusive(['[', ']', ',']) {
        let word = piece.trim_matches(|c| "[],(). ".contains(c));
        if !word.is_empty() {
            let scalar = match word.as_bytes()[word.len() - 1] {
                b'%' => Some(Scalar::Int),
                b'$' => Some(Scalar::Text),
                b'*' => None,
                _ => Some(Scalar::Real),
            };
            let (optional, stream) = (brackets > 0, word.starts_with('#'));
            parameters.push(Parameter { name: word, scalar, optional, stream });
        }
        brackets += i32::from(piece.ends_with('[')) - i32::from(piece.ends_with(']'));
    }
    parameters
}

/// The builtins of one dialect, by name.
#[derive(Debug, Default)]
pub struct Signatures {
    by_name: HashMap<&'static str, Vec<Signature>>,
}

impl Signatures {
    /// Every builtin with this name, which is in capitals.
    pub fn named(&self, name: &str) -> &[Signature] {
        self.by_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// The names that a program can write, in no order.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.by_name.keys().copied().filter(|name| !name.starts_with('.'))
    }
}

impl FromIterator<Signature> for Signatures {
    fn from_iter<I: IntoIterator<Item = Signature>>(signatures: I) -> Self {
        let mut by_name: HashMap<_, Vec<_>> = HashMap::new();
        for signature in signatures {
            by_name.entry(signature.name).or_default().push(signature);
        }
        Self { by_name }
    }
}
