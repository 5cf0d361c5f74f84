//! Builtins about the running program itself.

use super::{Builtin, Dialects};
use crate::basic::service::{Cost, Reply};

pub const BUILTINS: &[Builtin] = &[Builtin {
    usage: "FRAME",
    dialects: Dialects::Both,
    cost: Cost::new(0, 0),
    summary: "Shows the picture and waits for the next frame.",
    example: "FOR x = 0 TO 59\n  PLOT x, 100, 1\n  FRAME\nNEXT",
    run: |_, _| Ok(Reply::EndFrame),
    ..Builtin::PLAIN
}];
