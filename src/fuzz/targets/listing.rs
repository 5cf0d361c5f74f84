//! Locomotive BASIC: as text, and tokenised, with a header or without.

use super::Target;
use crate::dialect::Dialect;
use crate::fuzz::generate::{extremes, several};
use crate::fuzz::{Inputs, play, repair, samples};

pub const TARGET: Target = Target {
    samples: listings,
    generated: || several(200, |rng| extremes::program(Dialect::Listing, rng)),
    cases: 3000,
    try_it: |bytes| play::file(&repair::amsdos_file(bytes), 40),
};

/// As many are tokenised as are not.
fn listings() -> Inputs {
    let (texts, files) =
        (samples::listings(), samples::files(&["tests/conformance/tokenised"], ".bas"));
    let both_ways = files.iter().flat_map(|file| [file.clone(), file[128..].into()]);
    [both_ways.cycle().take(texts.len()).collect(), texts].concat()
}
