//! Tape images.

use super::{BASIC, BINARY, PROTECTED_BASIC, printing};
use crate::support::{Run, repository};

const TEXT: u8 = 0x16;

fn checksum(segment: &[u8]) -> [u8; 2] {
    let mut sum = u16::MAX;
    for bit in segment.iter().flat_map(|byte| (0..8).rev().map(move |at| u16::from(byte >> at & 1)))
    {
        sum = sum << 1 ^ ((sum >> 15 ^ bit) * 0x1021);
    }
    (!sum).to_be_bytes()
}

fn record(sync: u8, bytes: &[u8]) -> Vec<u8> {
    let mut record = vec![sync];
    for segment in bytes.chunks(256) {
        let segment = [segment, &vec![0; 256 - segment.len()]].concat();
        record.extend(&segment);
        record.extend(checksum(&segment));
    }
    record.extend([0xFF; 4]);
    [&[0x11][..], &[0; 15], &record.len().to_le_bytes()[..3], &record].concat()
}

fn file(name: &str, file_type: u8, contents: &[u8]) -> Vec<u8> {
    let count = contents.len().div_ceil(2048) as u8;
    let block = |(number, bytes): (u8, &[u8])| {
        let mut header = format!("{name:\0<16}").into_bytes();
        header.extend([number, u8::from(number == count), file_type]);
        header.extend((bytes.len() as u16).to_le_bytes());
        header.extend((0x4000 + 2048 * (u16::from(number - 1) % 16)).to_le_bytes());
        header.push(u8::from(number == 1));
        [record(0x2C, &header), record(0x16, bytes)].concat()
    };
    (1..).zip(contents.chunks(2048)).flat_map(block).collect()
}

pub fn tape(files: &[(&str, u8, &[u8])]) -> Vec<u8> {
    let files =
        files.iter().flat_map(|&(name, file_type, contents)| file(name, file_type, contents));
    b"ZXTape!\x1A\x01\x14\x20\0\0".iter().copied().chain(files).collect()
}

#[test]
fn the_first_file_runs_and_no_name_means_the_next() {
    let fixture = Run::cartridge(repository("tests/fixtures/tape.cdt"));
    assert_eq!(fixture.finish().ok().screen, "FIRST\nSECOND\n");

    let loader =
        b"10 MEMORY &3FFF:LOAD \"\":PRINT PEEK(&5387):LOAD \"!part\":PRINT PEEK(&4000)\r\n\
                   20 RUN \"last: 1/2\"\r\n";
    let tape = tape(&[
        ("Z", TEXT, loader),
        ("PART", BINARY, &[1; 5000]),
        ("PART", BINARY, &[2]),
        ("Last: 1/2", PROTECTED_BASIC, &printing("end")),
    ]);
    assert_eq!(Run::source(&tape).finish().ok().screen, " 1\n 2\nend\n");
    assert_eq!(Run::source(&tape).args(["--start", "last: 1/2"]).finish().ok().screen, "end\n");
}

#[test]
fn a_tape_with_its_own_loader_is_refused_by_name() {
    let loader = tape(&[("GAME", BASIC, &printing("loading"))]);
    for sync in [0x16, 0x99] {
        let tape = [loader.clone(), record(sync, &[7; 3000])].concat();
        Run::source(tape).finish().fails(2, "tape (.cdt) with its own loader");
    }
}

#[test]
fn damage_costs_only_its_own_file() {
    let mut tape = tape(&[("A", BASIC, &printing("whole")), ("B", BASIC, &printing("spoilt"))]);
    let at = tape.len() - 100;
    Run::source(&tape[..at]).args(["--start", "b"]).finish().fails(2, "B is damaged");
    tape[at] ^= 1;
    assert_eq!(Run::source(&tape).finish().ok().screen, "whole\n");
    Run::source(&tape).args(["--start", "b"]).finish().fails(2, "B is damaged");
    Run::source(&tape[..40]).finish().fails(2, "tape (.cdt) is damaged");
}

#[test]
fn a_tape_has_at_most_256_files() {
    let program = printing("ok");
    let of = |count| Run::source(tape(&vec![("A", BASIC, &program[..]); count])).finish();
    assert_eq!(of(256).ok().screen, "ok\n");
    of(257).fails(2, "limit of 256");
}

#[test]
fn a_tape_and_a_file_on_it_have_limits_on_their_lengths() {
    let text = |length| {
        let mut text = b"10 PRINT \"ok\"\r\n".to_vec();
        text.resize(length, 0x1A);
        tape(&[("A", TEXT, &text)])
    };
    assert_eq!(Run::source(text(178 << 10)).finish().ok().screen, "ok\n");
    Run::source(text((178 << 10) + 1)).finish().fails(2, "limit of 64K, or 178K for text");

    const END_OF_GROUP: u8 = 0x22;
    let mut endless = text(20);
    endless.resize((16 << 20) + 1, END_OF_GROUP);
    Run::source(&endless[..16 << 20]).finish().ok();
    Run::source(endless).finish().fails(2, "limit of 16 MiB");
}
