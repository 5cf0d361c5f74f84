//! Hands libFuzzer the target of `src/fuzz` that `CPC16_TARGET` names. `run` beside this drives it.

#![no_main]

use std::env;
use std::sync::LazyLock;

use cpc16::Guided;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

static TARGET: LazyLock<Guided> =
    LazyLock::new(|| Guided::named(&env::var("CPC16_TARGET").unwrap_or_default()));

fuzz_target!(
    init: if let Some(corpus) = env::var_os("CPC16_CORPUS") {
        TARGET.write_seeds(corpus.as_ref());
    },
    |input: &[u8]| TARGET.try_it(input)
);

// libFuzzer changes bytes, and knows what they are compared with. Ours changes words and lines.
fuzz_mutator!(|buffer: &mut [u8], size: usize, room: usize, seed: u32| {
    if seed.is_multiple_of(2) {
        return fuzzer_mutate(buffer, size, room);
    }
    let damaged = TARGET.damaged(&buffer[..size], seed.into());
    let size = damaged.len().min(room);
    buffer[..size].copy_from_slice(&damaged[..size]);
    size
});
