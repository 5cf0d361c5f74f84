//! Builtins about the running program itself.

use super::{Builtin, Dialects};
use crate::basic::service::{Cost, Reply};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "CPU AS REAL",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "The share of the budget that the last picture took, from FRAME to FRAME. \
                  Above 1, the game is slowing down.",
        example: "CLS\nFRAME\nPRINT CPU",
        run: |machine, _| Ok(Reply::Real(machine.pacing.load())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FRAME",
        dialects: Dialects::Both,
        cost: Cost::new(0, 0),
        summary: "Shows the picture and waits for the next frame.",
        example: "FOR x = 0 TO 59\n  PLOT x, 100, 1\n  FRAME\nNEXT",
        run: |_, _| Ok(Reply::EndFrame),
        ..Builtin::PLAIN
    },
];
