use crate::firmware::Builtin;

pub const BUILTINS: &[Builtin] = &[];
