//! The targets, one in each file.

use super::Target;

macro_rules! targets {
    ($($name:ident),*) => {
        #[cfg(fuzzing)]
        pub const ALL: &[(&str, Target)] = &[$((stringify!($name), $name::TARGET)),*];

        $(#[test]
        fn $name() {
            super::seeded::test(stringify!($name), &$name::TARGET);
        })*
    };
}

mod art;
mod cartridge;
mod disc;
mod editor;
mod import;
mod listing;
mod machine_code;
mod packed;
mod script;
mod stored;
mod studio;
mod tape;
mod tune;
mod zip;

targets! {
    art, cartridge, disc, editor, import, listing, machine_code, packed, script, stored, studio,
    tape, tune, zip
}
