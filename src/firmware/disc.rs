//! Builtins for a listing's files, and the commands that AMSDOS adds.

use super::text::cost_of;
use super::{Builtin, Dialects};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply, Value};
use crate::machine::Machine;
use crate::machine::disc::{CAPACITY, Disc, DiscError, Listed, Name, Pattern};
use crate::machine::saves::Saves;

/// What it costs to use the drive, which is far quicker than a real one.
pub const DRIVE: Cost = Cost::new(2000, 100_000);
const BLOCK_SIZE: usize = 1024;

/// A command that picks a device. There is only the one drive, so it does nothing.
macro_rules! selector {
    ($usage:literal, $example:literal) => {
        Builtin {
            usage: $usage,
            dialects: Dialects::Listing,
            cost: Cost::new(1, 1000),
            summary: "Does nothing: the tape and both drives are the one drive.",
            example: $example,
            run: |_, _| Ok(Reply::Done),
            ..Builtin::PLAIN
        }
    };
}

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "OPENIN name$",
        dialects: Dialects::Listing,
        cost: DRIVE,
        summary: "Opens a text file for INPUT #9 and LINE INPUT #9.",
        example: "10 OPENOUT \"notes\":PRINT #9,\"hello\":CLOSEOUT\n20 OPENIN \"notes\":LINE INPUT #9,a$:CLOSEIN\n30 PRINT a$",
        run: open_input,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLOSEIN",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 500),
        summary: "Closes the input file, if one is open.",
        example: "10 CLOSEIN",
        run: close_input,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "EOF AS INTEGER",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 500),
        summary: "True if the input file has nothing left, or none is open.",
        example: "10 PRINT EOF",
        run: |machine, _| Ok(machine.disc.input().map_or(true, |file| file.at_end()).into()),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "OPENOUT name$",
        dialects: Dialects::Listing,
        cost: DRIVE,
        summary: "Starts a text file for PRINT #9 and WRITE #9.",
        example: "10 OPENOUT \"scores\":WRITE #9,\"Ann\",1200:CLOSEOUT",
        run: open_output,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLOSEOUT",
        dialects: Dialects::Listing,
        cost: DRIVE,
        summary: "Puts the output file on the disc. A file that is never closed is lost.",
        example: "10 OPENOUT \"scores\":PRINT #9,1200:CLOSEOUT",
        run: close_output,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CAT",
        dialects: Dialects::Listing,
        cost: DRIVE,
        summary: "Lists the disc's files and their sizes.",
        example: "10 CAT",
        run: catalogue,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "DERR AS INTEGER",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 500),
        summary: "Why the drive last gave error 32: 144 bad name, 145 already exists, 146 not found, 148 disc full, 150 read only, 196 damaged.",
        example: "10 ON ERROR GOTO 30\n20 OPENIN \"nothing\":END\n30 PRINT DERR:RESUME NEXT",
        run: |machine, _| Ok(Reply::Int(machine.disc.latest_error.into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPEED WRITE fast%",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 500),
        summary: "Takes the cassette's speed, 0 or 1, which makes no difference here.",
        example: "10 SPEED WRITE 1",
        run: |_, call| call.int_in(0, "the speed", 0..=1).map(|_| Reply::Done),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "|DIR [pattern*]",
        dialects: Dialects::Listing,
        cost: DRIVE,
        summary: "Lists the names that match a pattern, in which ? is any character and * is the rest.",
        example: "10 |DIR,\"*.BAS\"",
        run: directory,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "|ERA pattern*",
        dialects: Dialects::Listing,
        cost: DRIVE,
        summary: "Erases the files that match a pattern.",
        example: "10 |ERA,\"*.BAK\"",
        run: erase,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "|REN new*, old*",
        dialects: Dialects::Listing,
        cost: DRIVE,
        summary: "Renames a file. The new name comes first.",
        example: "10 |REN,\"best.dat\",\"scores.dat\"",
        run: rename,
        ..Builtin::PLAIN
    },
    selector!("|A", "10 |A"),
    selector!("|B", "10 |B"),
    selector!("|DISC", "10 |DISC"),
    selector!("|DISC.IN", "10 |DISC.IN"),
    selector!("|DISC.OUT", "10 |DISC.OUT"),
    selector!("|TAPE", "10 |TAPE"),
    selector!("|TAPE.IN", "10 |TAPE.IN"),
    selector!("|TAPE.OUT", "10 |TAPE.OUT"),
    selector!("|DRIVE letter*", "10 |DRIVE,\"A\""),
    Builtin {
        usage: "|USER number%",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 1000),
        summary: "Chooses one of a disc image's user areas, 0 to 15, each with its own files.",
        example: "10 |USER,1",
        run: |machine, call| command(machine, |disc, _| disc.select_user(call.int(0))),
        ..Builtin::PLAIN
    },
];

impl From<DiscError> for Fault {
    fn from(error: DiscError) -> Self {
        let broken = |detail: &str| Self::new(ErrorCode::BROKEN_IN, detail);
        match error {
            DiscError::NotOpen => ErrorCode::FILE_NOT_OPEN.into(),
            DiscError::AlreadyOpen => ErrorCode::FILE_ALREADY_OPEN.into(),
            DiscError::EndOfFile => ErrorCode::END_OF_FILE.into(),
            DiscError::WrongKind => ErrorCode::FILE_TYPE.into(),
            DiscError::BadCommand => broken("a file name has up to 16 characters and no path"),
            DiscError::NotFound(name) => broken(&format!("there is no file {name} on the disc")),
            DiscError::AlreadyExists(name) => broken(&format!("{name} is on the disc already")),
            DiscError::ReadOnly(name) => broken(&format!("{name} is read only")),
            DiscError::Damaged(name) => broken(&format!("part of {name} is missing")),
            DiscError::Full => broken("the disc is full"),
        }
    }
}

/// Works the drive. As on a CPC, it shows its own errors on the screen and keeps them for `DERR`.
pub fn drive<T>(
    machine: &mut Machine,
    work: impl FnOnce(&mut Disc, &mut Saves) -> Result<T, DiscError>,
) -> Result<T, Fault> {
    work(&mut machine.disc, &mut machine.saves).map_err(|error| {
        if let Some(number) = error.number() {
            machine.disc.latest_error = number;
            show(machine, &error);
        }
        error.into()
    })
}

/// AMSDOS starts a new row for a word that would not fit, and takes a file's name for one word.
fn show(machine: &mut Machine, error: &DiscError) {
    let width = machine.text.streams[0].window().width;
    let (text, name) = (error.to_string(), error.name().map(Name::padded).unwrap_or_default());
    let words = text[name.len()..].split_whitespace();
    let mut rows = vec![name];
    for word in words {
        match rows.last_mut() {
            Some(row) if row.is_empty() => *row += word,
            Some(row) if row.len() + 1 + word.len() <= width => *row += &format!(" {word}"),
            _ => rows.push(word.into()),
        }
    }
    machine.write(0, format!("\r\n{}\r\n", rows.join("\r\n")).as_bytes());
}

/// A bar command shows its error, but the program goes on.
fn command(
    machine: &mut Machine,
    work: impl FnOnce(&mut Disc, &mut Saves) -> Result<(), DiscError>,
) -> Outcome {
    drive(machine, work).ok();
    Ok(Reply::Done)
}

/// A bar command's string, which the CPC 464 could pass only by its address, as `@name$`.
fn text_argument(machine: &Machine, call: &Call, index: usize) -> Vec<u8> {
    if let Some(Value::Text(text)) = call.value(index) {
        return text.into();
    }
    match *machine.memory.bytes(call.real(index) as i64 as u16, 3) {
        [length, low, high] => {
            machine.memory.bytes(u16::from_le_bytes([low, high]), length.into()).into()
        }
        _ => Vec::new(),
    }
}

fn open_input(machine: &mut Machine, call: &mut Call) -> Outcome {
    drive(machine, |disc, saves| disc.open_input(saves, call.text(0))).map(|()| Reply::Done)
}

fn close_input(machine: &mut Machine, _: &mut Call) -> Outcome {
    machine.disc.close_input();
    Ok(Reply::Done)
}

fn open_output(machine: &mut Machine, call: &mut Call) -> Outcome {
    drive(machine, |disc, _| disc.open_output(call.text(0))).map(|()| Reply::Done)
}

fn close_output(machine: &mut Machine, _: &mut Call) -> Outcome {
    drive(machine, Disc::close_output).map(|()| Reply::Done)
}

fn erase(machine: &mut Machine, call: &mut Call) -> Outcome {
    let pattern = text_argument(machine, call, 0);
    call.charge(cost_of_search(machine));
    command(machine, |disc, saves| disc.erase(saves, &pattern))
}

fn rename(machine: &mut Machine, call: &mut Call) -> Outcome {
    let [new, old] = [0, 1].map(|index| text_argument(machine, call, index));
    call.charge(cost_of_search(machine));
    command(machine, |disc, saves| disc.rename(saves, &old, &new))
}

fn cost_of_search(machine: &Machine) -> Cost {
    let files = machine.saves.iter().len() as u64;
    Cost::new(200 * files, 1000 * files)
}

fn catalogue(machine: &mut Machine, call: &mut Call) -> Outcome {
    call.charge(show_catalogue(machine));
    Ok(Reply::Done)
}

pub fn show_catalogue(machine: &mut Machine) -> Cost {
    list(machine, b"", 20, |name, file| {
        let mark = if file.attributes.read_only { '*' } else { ' ' };
        Some(format!("{}{mark}{:3}K", name.padded(), blocks(file)))
    })
}

fn directory(machine: &mut Machine, call: &mut Call) -> Outcome {
    let given = call.given(0).then(|| text_argument(machine, call, 0));
    call.charge(show_directory(machine, &given.unwrap_or_default()));
    Ok(Reply::Done)
}

/// An empty pattern matches every file.
pub fn show_directory(machine: &mut Machine, pattern: &[u8]) -> Cost {
    let pattern = if pattern.is_empty() { b"*.*" } else { pattern };
    match drive(machine, |_, _| Pattern::parse(pattern)) {
        Ok(parsed) => {
            list(machine, pattern, 15, |name, _| parsed.matches(name).then(|| name.padded()))
        }
        Err(_) => Cost::default(),
    }
}

fn blocks(file: &Listed) -> usize {
    file.size.div_ceil(BLOCK_SIZE)
}

/// Prints entries down as many columns as fit, for the user area that `pattern` leads to.
fn list(
    machine: &mut Machine,
    pattern: &[u8],
    column_width: usize,
    entry: impl Fn(&Name, &Listed) -> Option<String>,
) -> Cost {
    let user = machine.disc.user_in(pattern);
    let files = machine.disc.catalogue(&machine.saves, user);
    let shown = files.iter().filter(|(_, file)| !file.attributes.hidden);
    let entries: Vec<String> = shown.filter_map(|(name, file)| entry(name, file)).collect();
    let columns = (machine.text.streams[0].window().width / column_width).max(1);
    let rows = entries.len().div_ceil(columns);

    let mut text = format!("\r\nDrive A: user {user:2}\r\n\r\n");
    for row in 0..rows {
        let cells = entries[row..].iter().step_by(rows);
        text += cells.map(|cell| format!("{cell:column_width$}")).collect::<String>().trim_end();
        text += "\r\n";
    }
    let free = (CAPACITY / BLOCK_SIZE).saturating_sub(files.values().map(blocks).sum());
    text += &format!("\r\n{free:3}K free\r\n\r\n");
    cost_of_search(machine).plus(cost_of(machine.write(0, text.as_bytes())))
}
