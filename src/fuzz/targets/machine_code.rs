//! The Z80, and the firmware that it calls. The bytes are the code.

use super::Target;
use crate::cartridge::MAIN;
use crate::cartridge::archive::Archive;
use crate::fuzz::generate::machine_code::code;
use crate::fuzz::generate::several;
use crate::fuzz::{Inputs, play};
use crate::machine::disc::{File, Kind, Name};

pub const TARGET: Target = Target {
    samples: || programs(20, 3),
    generated: || [programs(150, 150), programs(150, 6)].concat(),
    cases: 100,
    try_it: |code| play::archive(&program(code), FRAMES),
};

const ORIGIN: u16 = 0x8000;
const FRAMES: u64 = 40;

/// Code that starts with this is called from BASIC. Any other runs by itself.
const NOP: u8 = 0;

/// It goes on with whatever the code has left it.
const CALLER: &str = r#"10 MEMORY &7FFF:LOAD "code.bin"
20 ON ERROR GOTO 40:a$="text":DIM n(9)
30 CALL &8000,a$,@n(0):PRINT a$+"!";FRE(""):PLOT 9,9:DRAW 99,99:|A:GOTO 30
40 RESUME NEXT
"#;

fn programs(count: u64, pieces: usize) -> Inputs {
    let alone = several(count, |rng| code(rng, pieces));
    [alone.iter().map(|code| [&[NOP], &code[..]].concat()).collect(), alone].concat()
}

fn program(code: &[u8]) -> Archive {
    let bytes = code.into();
    let file = File { kind: Kind::Binary, protected: false, load: ORIGIN, entry: ORIGIN, bytes };
    let file = file.encode(&Name::parse(b"code.bin").unwrap());
    if code.first() != Some(&NOP) {
        return Archive::of_one_file(MAIN, &file);
    }
    let mut archive = Archive::of_one_file(MAIN, CALLER.as_bytes());
    archive.files.insert("code.bin".into(), file.into());
    archive
}

#[test]
fn the_caller_reaches_the_code() {
    let print_a_star = [NOP, 0x3E, b'*', 0xC3, 0x5A, 0xBB];
    let archive = program(&print_a_star).open(crate::cartridge::Origin::Memory).unwrap();
    let mut console = crate::Console::new(&archive, Default::default()).unwrap();
    for _ in 0..FRAMES / 4 {
        console.step(&Default::default());
    }
    assert!(console.screen_text().contains("*text!"), "{}", console.screen_text());
}
