//! Builtins for the text screen: windows, cursors, pens, glyphs, modes and inks.

use super::{Builtin, Dialects};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::dialect::Dialect;
use crate::machine::Machine;
use crate::machine::art::CLEAR;
use crate::machine::screen::Area;
use crate::machine::screen::Mode;
use crate::machine::text::{STREAMS, Stream, Symbols, Work};

/// What it costs to change a setting.
const SETTING: Cost = Cost::new(1, 900);

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "CLS [#stream%,] [colour%]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Fills the window with a colour, or else with its paper, and homes the cursor. \
                  The window is the whole screen until WINDOW changes it. With a TARGET, \
                  it fills that, or else makes it transparent.",
        example: "CLS 5\nCIRCLEFILL 160, 100, 40, 1",
        run: clear,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLS [#stream%]",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Fills the window with its paper, and homes the cursor.",
        example: "10 PAPER 3\n20 CLS",
        run: clear,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "LOCATE [#stream%,] column%, row%",
        dialects: Dialects::Both,
        cost: SETTING,
        summary: "Moves the cursor. The top left of the window is 1, 1.",
        example: "LOCATE 18, 13\nPRINT \"Hello\"",
        run: |machine, call| {
            let (column, row) = (from_one(call, 1, "the column")?, from_one(call, 2, "the row")?);
            stream(machine, call)?.locate(column, row);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PEN [#stream%,] [colour%] [, transparent%]",
        dialects: Dialects::Both,
        cost: SETTING,
        summary: "Sets the colour of printed characters. \
                  With transparent% 1 they leave their background alone; with 0 they cover it.",
        example: "PEN 3\nPRINT \"Danger\"",
        run: |machine, call| {
            let mode = machine.screen.mode();
            let stream = stream(machine, call)?;
            if let Some(pen) = optional_pen(call, 1)? {
                stream.set_pen(mode, pen);
            }
            stream.transparent = switch(call, 2, "transparent")?.unwrap_or(stream.transparent);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PAPER [#stream%,] colour%",
        dialects: Dialects::Both,
        cost: SETTING,
        summary: "Sets the colour behind printed characters, which CLS and scrolling also use.",
        example: "PAPER 3\nPRINT \" Stop \"",
        run: |machine, call| {
            let mode = machine.screen.mode();
            stream(machine, call)?.set_paper(mode, pen(call, 1)?);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "BORDER colour% [, flash%]",
        dialects: Dialects::Both,
        cost: Cost::new(1, 450),
        summary: "Sets the colour round the screen. Given a second, it flashes between the two.",
        example: "BORDER 5",
        run: |machine, call| {
            machine.screen.set_border(colours(call, 0)?);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "WINDOW [#stream%,] left%, right%, top%, bottom%",
        dialects: Dialects::Both,
        cost: Cost::new(1, 1500),
        summary: "Confines a stream, 0 to 7, to these columns and rows, and homes its cursor.",
        example: "WINDOW #1, 11, 30, 10, 15\nPAPER #1, 5\nCLS #1\nPRINT #1, \"In a window\"",
        run: |machine, call| {
            let edge = |index, name| from_one(call, index, name).map(|edge| edge - 1);
            let columns = [edge(1, "the left column")?, edge(2, "the right column")?];
            let rows = [edge(3, "the top row")?, edge(4, "the bottom row")?];
            let mode = machine.screen.mode();
            stream(machine, call)?.set_window(mode, columns, rows);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "WINDOW SWAP first% [, second%]",
        dialects: Dialects::Both,
        cost: SETTING,
        summary: "Exchanges the windows, cursors and colours of two streams. \
                  The second is 0 if left out.",
        example: "WINDOW #1, 21, 40, 1, 25\nWINDOW SWAP 0, 1\nPRINT \"On the right\"",
        run: |machine, call| {
            machine.text.streams.swap(stream_number(call, 0)?, stream_number(call, 1)?);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "VPOS(#stream%) AS INTEGER",
        dialects: Dialects::Both,
        cost: Cost::new(1, 300),
        summary: "The row of its window, from 1, where a stream will print next.",
        example: "LOCATE 1, 7\nPRINT VPOS(#0)",
        run: |machine, call| Ok(Reply::Int(stream(machine, call)?.position().1 as i64)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "COPYCHR$(#stream%)",
        dialects: Dialects::Both,
        cost: Cost::new(40, 7000),
        summary: "The character under a stream's cursor, or \"\" if the pixels there are not one.",
        example: "PRINT \"Hi\"\nLOCATE 2, 1\nfound$ = COPYCHR$(#0)\nLOCATE 1, 3\nPRINT found$",
        run: |machine, call| {
            let code = machine.text.copy_character(&mut machine.screen, stream_number(call, 0)?);
            Ok(Reply::Text(code.into_iter().collect()))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CURSOR [shown%] [, allowed%]",
        dialects: Dialects::Both,
        cost: SETTING,
        summary: "Sets the cursor's two switches to 0 or 1. It is seen while both are 1. \
                  INPUT turns the first on by itself.",
        example: "PRINT \"Your move: \";\nCURSOR 1",
        run: |machine, call| {
            let stream = &mut machine.text.streams[0];
            stream.cursor_on = switch(call, 0, "shown")?.unwrap_or(stream.cursor_on);
            stream.cursor_allowed = switch(call, 1, "allowed")?.unwrap_or(stream.cursor_allowed);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SYMBOL code% [, row%, ...]",
        dialects: Dialects::Both,
        cost: Cost::new(8, 2250),
        summary: "Redraws a character from up to eight rows, top first, with the leftmost pixel \
                  in bit 7. A listing can change 240 to 255 until it uses SYMBOL AFTER.",
        example: "SYMBOL 255, &18, &3C, &7E, &DB, &FF, &24, &5A, &A5\nPRINT CHR$(255)",
        run: define_symbol,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SYMBOL AFTER first%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(20),
        summary: "Restores the built-in font. A cartridge can redraw any character without it.",
        example: "SYMBOL 65, 255\nSYMBOL AFTER 0\nPRINT \"A\"",
        run: |machine, call| {
            call.int_in(0, "the first code", 0..=256)?;
            machine.text.symbols = Symbols::new(Dialect::Cartridge);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MODE number%",
        dialects: Dialects::Both,
        cost: Cost::new(1000, 120_000),
        summary: "Clears the screen to pen 0 and resets the windows. A cartridge has only mode 3. \
                  A listing has modes 0, 1 and 2, with 20, 40 and 80 columns.",
        example: "PRINT \"Gone\"\nMODE 3",
        run: set_mode,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "INK pen%, colour% [, flash%]",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 700),
        summary: "Gives a pen one of the CPC's 27 colours, or two to flash between.",
        example: "10 INK 1,26,6\n20 PRINT \"White and red\"",
        run: |machine, call| {
            machine.screen.set_ink(pen(call, 0)?, colours(call, 1)?);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPEED INK first%, second%",
        dialects: Dialects::Both,
        cost: SETTING,
        summary: "Sets how many frames each colour of a flashing ink or border lasts.",
        example: "BORDER 3, 1\nSPEED INK 30, 5",
        run: |machine, call| {
            let period = |index| from_one(call, index, "the number of frames");
            machine.screen.set_flash_periods([period(0)?, period(1)?]);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
];

/// Printing costs 4 units a byte, and 1 for each cell that is cleared or scrolled.
pub fn cost_of(work: Work) -> Cost {
    Cost::new(4 * work.bytes + work.cells, work.cpc_micros)
}

/// The stream in the call's first argument.
pub fn stream<'a>(machine: &'a mut Machine, call: &Call) -> Result<&'a mut Stream, Fault> {
    Ok(&mut machine.text.streams[stream_number(call, 0)?])
}

fn stream_number(call: &Call, index: usize) -> Result<usize, Fault> {
    Ok(call.int_in(index, "the stream", 0..=STREAMS as i64 - 1)? as usize)
}

pub fn pen(call: &Call, index: usize) -> Result<u8, Fault> {
    Ok(call.int_in(index, "the colour", 0..=15)? as u8)
}

pub fn optional_pen(call: &Call, index: usize) -> Result<Option<u8>, Fault> {
    call.given(index).then(|| pen(call, index)).transpose()
}

/// An argument that is 0, 1 or left out.
pub fn switch(call: &Call, index: usize, name: &str) -> Result<Option<bool>, Fault> {
    call.given(index).then(|| Ok(call.int_in(index, name, 0..=1)? == 1)).transpose()
}

fn from_one(call: &Call, index: usize, name: &str) -> Result<u8, Fault> {
    Ok(call.int_in(index, name, 1..=255)? as u8)
}

/// A colour, and the one that it flashes with, which is itself if that is left out.
fn colours(call: &Call, index: usize) -> Result<[u8; 2], Fault> {
    let last = match call.dialect {
        Dialect::Cartridge => 15,
        Dialect::Listing => 31,
    };
    let colour = |index| call.int_in(index, "the colour", 0..=last).map(|colour| colour as u8);
    Ok([colour(index)?, colour(index + usize::from(call.given(index + 1)))?])
}

fn clear(machine: &mut Machine, call: &mut Call) -> Outcome {
    let stream = stream_number(call, 0)?;
    let pen = optional_pen(call, 1)?;
    if machine.canvas.target.is_some() && !call.given(0) {
        let area = machine.painter().clear(pen.unwrap_or(CLEAR));
        call.charge(Cost::units(area.size() as u64 / 64));
        return Ok(Reply::Done);
    }
    let settings = &machine.text.streams[stream];
    if settings.window() == Area::whole(machine.screen.mode()) {
        machine.screen.captions.clear();
    }
    let pen = pen.unwrap_or(settings.paper());
    call.charge(cost_of(machine.text.clear(&mut machine.screen, stream, pen)));
    Ok(Reply::Done)
}

fn define_symbol(machine: &mut Machine, call: &mut Call) -> Outcome {
    let code = call.int_in(0, "the code", 0..=255)? as u8;
    let mut glyph = [0; 8];
    if call.count() > 1 + glyph.len() {
        return Err(Fault::new(ErrorCode::SYNTAX, "a character has only 8 rows"));
    }
    for (index, row) in (1..).zip(&mut glyph) {
        *row = call.int_in(index, "a row", 0..=255)? as u8;
    }
    if machine.text.symbols.define(code, glyph) {
        Ok(Reply::Done)
    } else {
        Err(Fault::improper(format!("character {code} cannot change without SYMBOL AFTER {code}")))
    }
}

fn set_mode(machine: &mut Machine, call: &mut Call) -> Outcome {
    let number = call.int(0);
    let mode = match call.dialect {
        Dialect::Cartridge => (number == 3).then_some(Mode::Three).ok_or("a cartridge has only 3"),
        Dialect::Listing => {
            u8::try_from(number).ok().and_then(Mode::of_cpc).ok_or("must be 0 to 2")
        }
    };
    let mode = mode.map_err(|rule| Fault::improper(format!("the mode is {number}, but {rule}")))?;
    machine.set_mode(mode);
    Ok(Reply::Done)
}
