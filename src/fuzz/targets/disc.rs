//! Disc images, and the files on them.

use super::Target;
use crate::fuzz::{play, samples};

pub const TARGET: Target = Target {
    samples: || samples::files(&["tests/fixtures"], ".dsk"),
    generated: Vec::new,
    cases: 500,
    try_it: |bytes| play::file(bytes, 10),
};
