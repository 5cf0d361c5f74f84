//! `SPRITE` and `MAP` blocks, read and drawn.

use super::Target;
use crate::basic::asset::AssetKind;
use crate::cartridge::MAIN;
use crate::cartridge::archive::Archive;
use crate::fuzz::{Inputs, play, samples};

pub const TARGET: Target = Target { samples: programs, generated: Vec::new, cases: 1000, try_it };

pub const SHEET: &[u8] = include_bytes!("../../../roms/examples/png-art/sheet.png");

const WITH_OPTIONS: [&str; 3] = [
    "SPRITE s FROM \"a.png\" SIZE 8x8 AT 0,16 FRAMES 2 CLEAR 5\nSPRITE s, 0, 0, 1",
    "SPRITE s FROM \"a.png\" SIZE 9x7 MARGIN 1 GAP 1,2 FRAMES 9 DISTINCT COLOURS #000080=. #FFFFFF=D",
    "SPRITE s SIZE 2x2 FRAMES 2\nMAP m\na0 = s 1 FLIP 2 TURNS 1\n#b = NONE\na0..#b\nEND MAP\n\
     MAP n SIZE 9x2\nLEGEND m\nzz = s\na0zz\nEND MAP\nSETTILE n, 1, 1, \"a0\" : MAP n, 0, 0",
];

fn programs() -> Inputs {
    let drawn = |block| block + "SPRITE 1, -1, 3, 1, 1, 1, 2";
    let sprites = samples::blocks(AssetKind::Sprite).into_iter().map(drawn);
    let maps = samples::examples().filter(|it| it.contains("END MAP"));
    let with_options = WITH_OPTIONS.repeat(20).into_iter().map(String::from);
    sprites.chain(maps).chain(with_options).map(String::into_bytes).collect()
}

fn try_it(bytes: &[u8]) {
    let mut archive = Archive::of_one_file(MAIN, bytes);
    archive.files.insert("a.png".into(), SHEET.into());
    play::archive(&archive, 1);
}
