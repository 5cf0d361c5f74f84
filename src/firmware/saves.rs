//! Builtins that keep things between runs, and that hand files to the player.

use super::{Builtin, Dialects};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply, Value, Waiting};
use crate::machine::Machine;
use crate::machine::saves::{CAPACITY, Export, LONGEST_NAME, SaveError, Saved, Saves};

/// Looking a name up.
const LOOK_UP: Cost = Cost::units(20);

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "STORE name$, value*",
        dialects: Dialects::Cartridge,
        cost: Cost::units(50),
        summary: "Saves a number or a string under a name, for this and later runs.",
        example: "score = 120\nIF score > FETCH(\"best\", 0) THEN STORE \"best\", score",
        run: store,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FETCH(name$ [, default]) AS REAL",
        dialects: Dialects::Cartridge,
        cost: LOOK_UP,
        summary: "The number saved under a name, or else the default, or else 0.",
        example: "PRINT \"Best so far:\"; FETCH(\"best\", 100)",
        run: |machine, call| fetch_number(machine, call, Reply::Real(call.real(1))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FETCH%(name$ [, default%]) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: LOOK_UP,
        summary: "Like FETCH, but keeps all 64 bits of an integer.",
        example: "STORE \"board\", 9007199254740993\nPRINT FETCH%(\"board\")",
        run: |machine, call| fetch_number(machine, call, Reply::Int(call.int(1))),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FETCH$(name$ [, default$])",
        dialects: Dialects::Cartridge,
        cost: LOOK_UP,
        summary: "The string saved under a name, or else the default, or else \"\".",
        example: "PRINT \"Hello, \"; FETCH$(\"player\", \"stranger\")",
        run: fetch_text,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STORED(name$) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: LOOK_UP,
        summary: "True if anything is saved under a name.",
        example: "IF STORED(\"game\") THEN PRINT \"Continue\" ELSE PRINT \"New game\"",
        run: |machine, call| Ok(machine.saves.get(call.text(0)).is_some().into()),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FORGET name$",
        dialects: Dialects::Cartridge,
        cost: Cost::units(50),
        summary: "Deletes whatever is saved under a name.",
        example: "STORE \"game\", \"e2e4\"\nFORGET \"game\"\nPRINT STORED(\"game\")",
        run: |machine, call| {
            machine.saves.remove(call.text(0));
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STORECOUNT(pattern$) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: LOOK_UP,
        summary: "How many saved names fit a pattern, in which one * stands for any text.",
        example: "STORE \"maze.level\", \"1203\"\nPRINT STORECOUNT(\"*.level\")",
        run: |machine, call| Ok(Reply::Int(matching(&machine.saves, call).count() as i64)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STORENAME$(pattern$, index%)",
        dialects: Dialects::Cartridge,
        cost: LOOK_UP,
        summary: "One of the saved names that fit a pattern, counting from 0 in alphabetical \
                  order; \"\" past the last.",
        example: "STORE \"maze.level\", \"1203\"\nFOR i% = 0 TO STORECOUNT(\"*.level\") - 1\n  \
                  PRINT STORENAME$(\"*.level\", i%)\nNEXT",
        run: |machine, call| {
            let index = usize::try_from(call.int(1)).unwrap_or(usize::MAX);
            Ok(Reply::Text(matching(&machine.saves, call).nth(index).unwrap_or_default().into()))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STOREFREE AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How many more bytes can be saved before Disc full.",
        example: "PRINT STOREFREE; \"bytes free\"",
        run: |machine, _| Ok(Reply::Int((CAPACITY - machine.saves.size()) as i64)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "EXPORT name$, text$",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1000),
        summary: "Writes a file for the player to share. The console says on the screen where it \
                  went, and --import brings it into a friend's saves.",
        example: "EXPORT \"maze.level\", \"1203\"",
        run: export,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "IMPORTED$",
        dialects: Dialects::Cartridge,
        cost: LOOK_UP,
        summary: "The name under which --import saved a file for this run, or \"\".",
        example: "IF IMPORTED$ <> \"\" THEN PRINT FETCH$(IMPORTED$)",
        run: |machine, _| Ok(Reply::Text(machine.saves.imported.clone())),
        ..Builtin::PLAIN
    },
];

fn store(machine: &mut Machine, call: &mut Call) -> Outcome {
    let value = match call.value(1) {
        Some(Value::Int(number)) => Saved::Integer(number),
        Some(Value::Real(number)) => Saved::Real(number),
        _ => Saved::Bytes(call.text(1).into()),
    };
    charge_bytes(call, value.size());
    machine.saves.set(call.text(0), value).map_err(fault)?;
    Ok(Reply::Done)
}

/// A value of the other kind counts as none, for an import can put text under any name.
fn fetch_number(machine: &Machine, call: &Call, default: Reply) -> Outcome {
    match machine.saves.fetch(call.text(0)) {
        Some(&Saved::Integer(number)) => Ok(Reply::Int(number)),
        Some(&Saved::Real(number)) => Ok(Reply::Real(number)),
        Some(Saved::Bytes(_)) | None => Ok(default),
    }
}

fn fetch_text(machine: &mut Machine, call: &mut Call) -> Outcome {
    let text = match machine.saves.fetch(call.text(0)) {
        Some(Saved::Bytes(bytes)) => bytes,
        _ => call.text(1),
    };
    if text.len() > call.dialect.longest_string() {
        let detail = format!("the saved file has {} bytes", text.len());
        return Err(Fault::new(ErrorCode::STRING_TOO_LONG, detail));
    }
    charge_bytes(call, text.len());
    Ok(Reply::Text(text.into()))
}

fn export(machine: &mut Machine, call: &mut Call) -> Outcome {
    let (name, text) = (call.text(0), call.text(1));
    if !(1..=LONGEST_NAME).contains(&name.len()) {
        return Err(fault(SaveError::BadName));
    }
    charge_bytes(call, text.len());
    let queued = machine.saves.export(Export { name: name.into(), bytes: text.into() });
    Ok(if queued { Reply::Done } else { Reply::Wait(Waiting::Time) })
}

/// The saved names that fit the pattern in argument 0.
fn matching<'a>(saves: &'a Saves, call: &mut Call) -> impl Iterator<Item = &'a [u8]> + use<'a> {
    call.charge(Cost::units(4 * saves.iter().len() as u64));
    let pattern: Vec<u8> = call.text(0).iter().copied().take(LONGEST_NAME + 2).collect();
    saves.iter().map(|(name, _)| name).filter(move |name| fits(name, &pattern))
}

fn fits(name: &[u8], pattern: &[u8]) -> bool {
    let Some(star) = pattern.iter().position(|&byte| byte == b'*') else {
        return name.eq_ignore_ascii_case(pattern);
    };
    let (start, end) = (&pattern[..star], &pattern[star + 1..]);
    name.len() >= start.len() + end.len()
        && name[..start.len()].eq_ignore_ascii_case(start)
        && name[name.len() - end.len()..].eq_ignore_ascii_case(end)
}

fn charge_bytes(call: &mut Call, bytes: usize) {
    call.charge(Cost::units(bytes as u64 / 16));
}

fn fault(refusal: SaveError) -> Fault {
    match refusal {
        SaveError::BadName => Fault::improper(refusal.to_string()),
        SaveError::Full => Fault::Fatal(refusal.to_string()),
    }
}
