//! `TUNE` blocks, read and played.

use super::Target;
use crate::basic::asset::AssetKind;
use crate::fuzz::{play, samples};

pub const TARGET: Target = Target {
    samples: || samples::blocks(AssetKind::Tune).into_iter().map(String::into_bytes).collect(),
    generated: Vec::new,
    cases: 500,
    try_it: |bytes| play::file(&[b"MUSIC 1 : SFX 1 : DO : FRAME : LOOP", bytes].concat(), 30),
};
