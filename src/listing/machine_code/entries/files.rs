//! The cassette pack, as the disc's ROM serves it, and that ROM's bar commands.
//!
//! A routine sets the carry if all went well. If not, A has the error's number, and the zero flag
//! says whether the drive has shown the error itself.

use super::{Entry, absent, entry, nothing};
use crate::basic::service::Cost;
use crate::firmware::disc::{self, DRIVE, drive};
use crate::listing::machine_code::system::System;
use crate::machine::Machine;
use crate::machine::disc::{Disc, DiscError, END_MARK, File, Kind};
use crate::machine::diversion::Patchable;
use crate::machine::memory::rom::{DISC_ROM, RETURN};
use crate::machine::saves::Saves;
use crate::machine::z80::Pair::IX;
use crate::machine::z80::Register::{A, B};

/// In the disc's ROM.
pub const DISC_COMMANDS: u16 = 0xC100;

/// Where the headers of the open files are kept: by the cassette, and within the disc's workspace.
const CASSETTE_HEADERS: [u16; 2] = [0xB11F, 0xB164];
const DISC_HEADERS: [u16; 2] = [0x55, 0x9F];
/// Places in a header.
const TYPE: u16 = 18;
const LOAD: u16 = 21;
const LENGTH: u16 = 24;
const ENTRY: u16 = 26;

const WRONG_STATE: u8 = 0x0E;
const END_OF_FILE: u8 = 0x0F;
const MOTOR_ON: u8 = 0x10;

#[derive(Clone, Copy)]
enum Direction {
    In,
    Out,
}

#[derive(Clone)]
pub struct Files {
    /// A binary file that is run has to ask for one, or else all of that memory is its own.
    pub workspace: Option<u16>,
    /// What the output file is to be, if it was written in one piece.
    whole_output: Option<File>,
}

impl Default for Files {
    fn default() -> Self {
        Self { workspace: Some(super::DISC_WORKSPACE), whole_output: None }
    }
}

pub const ENTRIES: &[Entry] = &[
    entry(0xBC65, "CAS INITIALISE", 200, nothing),
    entry(0xBC68, "CAS SET SPEED", 40, nothing),
    entry(0xBC6B, "CAS NOISY", 15, nothing),
    entry(0xBC6E, "CAS START MOTOR", 40, |s| s.answer(Some(0))),
    entry(0xBC71, "CAS STOP MOTOR", 40, |s| s.answer(Some(MOTOR_ON))),
    entry(0xBC74, "CAS RESTORE MOTOR", 40, |s| s.set_carry(true)),
    entry(0xBC77, "CAS IN OPEN", 0, open_input),
    entry(0xBC7A, "CAS IN CLOSE", 200, |s| {
        work(s, |disc, _| disc.input().map(drop).map(|()| disc.close_input()));
    }),
    entry(0xBC7D, "CAS IN ABANDON", 200, |s| s.machine.disc.close_input()),
    entry(0xBC80, "CAS IN CHAR", 250, |s| _ = read_byte(s)),
    entry(0xBC83, "CAS IN DIRECT", 0, read_whole),
    entry(0xBC86, "CAS RETURN", 150, |s| _ = s.machine.disc.input().map(|file| file.step_back())),
    entry(0xBC89, "CAS TEST EOF", 300, |s| {
        if read_byte(s).is_some() {
            _ = s.machine.disc.input().map(|file| file.step_back());
        }
    }),
    entry(0xBC8C, "CAS OUT OPEN", 0, |s| {
        let name = name(s);
        if work(s, |disc, _| disc.open_output(&name)).is_some() {
            s.firmware.files.whole_output = None;
            s.set_hl(header(s, Direction::Out));
        }
        s.charge(DRIVE);
    }),
    entry(0xBC8F, "CAS OUT CLOSE", 0, |s| {
        let whole = s.firmware.files.whole_output.take();
        work(s, |disc, saves| match whole {
            Some(file) => disc.close_output_as(saves, &file),
            None => disc.output().map(drop).and_then(|()| disc.close_output(saves)),
        });
        s.charge(DRIVE);
    }),
    entry(0xBC92, "CAS OUT ABANDON", 200, |s| s.machine.disc.abandon_output()),
    entry(0xBC95, "CAS OUT CHAR", 250, |s| {
        let byte = s[A];
        work(s, |disc, _| disc.output()?.write(&[byte]));
    }),
    entry(0xBC98, "CAS OUT DIRECT", 0, write_whole),
    entry(0xBC9B, "CAS CATALOG", 0, catalogue),
    absent(0xBC9E, "CAS WRITE"),
    absent(0xBCA1, "CAS READ"),
    absent(0xBCA4, "CAS CHECK"),
    entry(DISC_COMMANDS, "a choice of drive", 100, nothing),
    entry(DISC_COMMANDS + 3, "|USER", 100, |s| {
        let user = s.word(s.cpu.pair(IX));
        work(s, |disc, _| disc.select_user(user.into()));
    }),
    entry(DISC_COMMANDS + 6, "|DIR", 0, |s| {
        let pattern = if s[A] == 0 { Vec::new() } else { text_parameter(s, 0) };
        let cost = speaking(s, |machine| disc::show_directory(machine, &pattern));
        s.charge(cost);
    }),
    entry(DISC_COMMANDS + 9, "|ERA", 0, |s| {
        let pattern = text_parameter(s, 0);
        work(s, |disc, saves| disc.erase(saves, &pattern));
        s.charge(DRIVE);
    }),
    entry(DISC_COMMANDS + 12, "|REN", 0, |s| {
        let [old, new] = [0, 1].map(|place| text_parameter(s, place));
        work(s, |disc, saves| disc.rename(saves, &old, &new));
        s.charge(DRIVE);
    }),
    absent(DISC_COMMANDS + 15, "READ SECTOR"),
    absent(DISC_COMMANDS + 18, "WRITE SECTOR"),
    absent(DISC_COMMANDS + 21, "FORMAT TRACK"),
    absent(DISC_COMMANDS + 24, "CP/M"),
];

/// The address and the ROM of one of the built-in bar commands.
pub fn find_command(name: &[u8]) -> Option<(u16, u8)> {
    let index = match name {
        b"BASIC" => return Some((0xC006, 0)),
        b"A" | b"B" | b"DRIVE" | b"DISC" | b"DISC.IN" | b"DISC.OUT" => 0,
        b"TAPE" | b"TAPE.IN" | b"TAPE.OUT" | [1..=3 | 7..=9] => 0,
        b"USER" => 1,
        b"DIR" => 2,
        b"ERA" => 3,
        b"REN" => 4,
        [number @ 4..=6] => u16::from(*number) + 1,
        b"CPM" => 8,
        _ => return None,
    };
    Some((DISC_COMMANDS + 3 * index, DISC_ROM))
}

/// Counting back from the last.
fn text_parameter(s: &System, place: u16) -> Vec<u8> {
    let [length, low, high] =
        s.machine.memory.array(s.word(s.cpu.pair(IX).wrapping_add(2 * place)));
    s.bytes(u16::from_le_bytes([low, high]), length.into())
}

/// It is at HL, with its length in B. A disc takes no notice of bit 7.
fn name(s: &System) -> Vec<u8> {
    s.bytes(s.hl(), s[B].into()).iter().map(|byte| byte & 0x7F).collect()
}

fn header(s: &System, direction: Direction) -> u16 {
    let in_workspace = |start: u16| start.wrapping_add(DISC_HEADERS[direction as usize]);
    s.firmware.files.workspace.map_or(CASSETTE_HEADERS[direction as usize], in_workspace)
}

/// For work that may print. A program silences the drive by making `TXT OUTPUT` return at once.
fn speaking<T>(s: &mut System, work: impl FnOnce(&mut Machine) -> T) -> T {
    let was_muted = s.machine.text.streams[0].muted;
    s.machine.text.streams[0].muted |= s.byte(Patchable::TextOutput as u16) == RETURN;
    let result = work(s.machine);
    s.machine.text.streams[0].muted = was_muted;
    result
}

/// Prints it, and leaves it at DE: for each file a mark, its name and its size in K, and then a zero.
fn catalogue(s: &mut System) {
    const MOST_FILES: usize = 146;
    let cost = speaking(s, disc::show_catalogue);
    s.charge(cost.plus(DRIVE));
    let files = s.machine.disc.catalogue(&s.machine.saves, s.machine.disc.user_in(b""));
    let mut list = Vec::new();
    for (name, file) in files.iter().filter(|(_, file)| !file.attributes.hidden).take(MOST_FILES) {
        list.push(u8::MAX);
        list.extend(format!("{:8.8}{:3}", name.stem(), name.extension()).bytes());
        list.extend((file.size.div_ceil(1024) as u16).to_le_bytes());
    }
    list.push(0);
    s.machine.write_back();
    s.store(s.de(), &list);
    s.set_carry(true);
    s.set_zero(false);
}

/// Works the drive, and sets the flags.
fn work<T>(
    s: &mut System,
    task: impl FnOnce(&mut Disc, &mut Saves) -> Result<T, DiscError>,
) -> Option<T> {
    let mut failure = None;
    let noting = |error: &DiscError| failure = Some(error.clone());
    let result = speaking(s, |machine| {
        drive(machine, |disc, saves| task(disc, saves).inspect_err(noting)).ok()
    });
    s.set_carry(failure.is_none());
    s.set_zero(failure.as_ref().is_some_and(|error| error.number().is_some()));
    match failure {
        None => {}
        Some(DiscError::EndOfFile) => s[A] = END_OF_FILE,
        Some(error) => s[A] = error.number().unwrap_or(WRONG_STATE),
    }
    result
}

fn open_input(s: &mut System) {
    let name = name(s);
    s.charge(DRIVE);
    let Some(bytes) = work(s, |disc, saves| disc.open_any_input(saves, &name)) else { return };
    let header = header(s, Direction::In);
    s.store(header, &bytes);
    s[A] = s.byte(header.wrapping_add(TYPE));
    s.set_de(s.word(header.wrapping_add(LOAD)));
    s.set_bc(s.word(header.wrapping_add(LENGTH)));
    s.set_hl(header);
}

/// The end mark counts as the end, though a program may read on past it.
fn read_byte(s: &mut System) -> Option<u8> {
    s[A] = work(s, |disc, _| disc.input()?.byte())?;
    s.set_carry(s[A] != END_MARK);
    Some(s[A])
}

fn read_whole(s: &mut System) {
    let Some(bytes) = work(s, |disc, _| Ok(disc.input()?.rest())) else { return };
    let entry = s.word(header(s, Direction::In).wrapping_add(ENTRY));
    s.store(s.hl(), &bytes[..bytes.len().min(1 << 16)]);
    s.set_hl(entry);
    s.charge(Cost::new(bytes.len() as u64, 6 * bytes.len() as u64));
}

fn write_whole(s: &mut System) {
    if work(s, |disc, _| disc.output().map(drop)).is_some() {
        let (kind, protected) = (Kind::of_type(s[A]), s[A] & 1 == 1);
        let bytes = s.bytes(s.hl(), s.de().into()).into();
        s.firmware.files.whole_output =
            Some(File { kind, protected, load: s.hl(), entry: s.bc(), bytes });
        s.charge(Cost::new(s.de().into(), 6 * u64::from(s.de())));
    }
}
