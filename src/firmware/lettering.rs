//! Text at any pixel: its fonts, its measures, and boxes of it.

use super::assets::{index, sprite};
use super::draw::{STROKE, charge, colour, picture_price, point};

use super::{Builtin, Dialects};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::machine::Machine;
use crate::machine::canvas::Point;
use crate::machine::lettering::{Caption, Font, Ink, LINE_FEED, Typeface};

const LARGEST_SCALE: i64 = 200;
/// How many characters are measured for one unit.
const MEASURED: usize = 4;

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "TEXT x%, y%, text$, colour% [, scale%]",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws text in the FONT, with its top left at x, y and no paper behind it. \
                  In the usual font a character is 8 pixels square, times the scale.",
        example: "TEXT 100, 88, \"HELLO\", 4, 3",
        run: text,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TEXTBOX x%, y%, width%, text$, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws text in the FONT, from x, y down, in the lines that WRAP$ would make of it.",
        example: "TEXTBOX 100, 80, 120, \"It is dark here, and something is breathing.\", 4",
        run: |machine, call| {
            let text = call.text(3);
            let lines: Vec<_> = typeface(machine).wrap(text, room(call, 2)).collect();
            let units = draw_lines(machine, point(call, 0), &lines, ink(machine, call, 4), 1);
            charge(call, units + text.len() / MEASURED + lines.len())
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FONT [name$]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "Picks the font of TEXT and TEXTBOX. \"small\" is proportional, with lines \
                  7 pixels apart. Alone, it picks the usual one.",
        example: "FONT \"small\"\nTEXT 100, 96, \"The small print\", 4\nFONT",
        run: |machine, call| {
            machine.canvas.font = match call.text(0) {
                [] => Font::Usual,
                name if name.eq_ignore_ascii_case(b"small") => Font::Small,
                _ => {
                    let detail = "there is no such font; write FONT \"small\", FONT and the \
                                  name of a sprite, or FONT alone";
                    return Err(Fault::improper(detail));
                }
            };
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FONT sprite% [, characters$]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(32),
        summary: "Makes a sprite's frames the font. They stand for these characters, or else for \
                  the codes from the space on. In it, a colour of -1 keeps the frames' own colours.",
        example: "SPRITE bits\n  444.  .4..\n  4.4.  .4..\n  444.  .4..\nEND SPRITE\n\
                  FONT bits, \"01\"\nTEXT 100, 96, \"0110\", 2, 4\nFONT",
        run: |machine, call| {
            sprite(&machine.art, call, 0)?;
            let characters = call.given(1).then(|| call.text(1));
            machine.canvas.font = Font::of_sprite(index(call, 0), characters);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TEXTWIDTH(text$) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "The width of text in the FONT, in pixels. Of several lines, that of the widest.",
        example: "TEXT 160 - TEXTWIDTH(\"Ready\") / 2, 96, \"Ready\", 4",
        run: |machine, call| {
            let (face, text) = (typeface(machine), call.text(0));
            charge(call, text.len() / MEASURED)?;
            Ok(Reply::Int(lines(text).map(|line| face.width(line)).max().unwrap_or(0) as i64))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TEXTHEIGHT(text$) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "The height of the lines of text in the FONT, in pixels.",
        example: "PRINT TEXTHEIGHT(WRAP$(\"How tall a box does this need?\", 80))",
        run: |machine, call| {
            let text = call.text(0);
            charge(call, text.len() / MEASURED)?;
            Ok(Reply::Int(lines(text).count() as i64 * typeface(machine).height() as i64))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "WRAP$(text$, width%)",
        dialects: Dialects::Cartridge,
        cost: Cost::units(8),
        summary: "The text broken at spaces into lines of at most this many pixels in the FONT, \
                  with CHR$(10) between them. A word that is wider than that is cut.",
        example: "TEXTBOX 0, 0, 320, WRAP$(\"one two three four\", 80), 4",
        run: |machine, call| {
            let text = call.text(0);
            let lines: Vec<_> = typeface(machine).wrap(text, room(call, 1)).collect();
            charge(call, text.len() / MEASURED + lines.len())?;
            Ok(Reply::Text(lines.join(&LINE_FEED)))
        },
        ..Builtin::PLAIN
    },
];

fn text(machine: &mut Machine, call: &mut Call) -> Outcome {
    let scale = if call.given(4) { call.int_in(4, "scale", 1..=LARGEST_SCALE)? } else { 1 };
    let (text, corner, ink) = (call.text(2), point(call, 0), ink(machine, call, 3));
    let units = match machine.canvas.font {
        // This font has a glyph for every code, the line feed too.
        Font::Usual => draw_lines(machine, corner, &[text], ink, scale as usize),
        _ => {
            let lines: Vec<_> = lines(text).collect();
            let units = draw_lines(machine, corner, &lines, ink, scale as usize);
            units + text.len() / MEASURED + lines.len()
        }
    };
    charge(call, units)
}

/// Gives the price of the pixels.
fn draw_lines(
    machine: &mut Machine,
    corner: Point,
    lines: &[&[u8]],
    ink: Ink,
    scale: usize,
) -> usize {
    let (font, time) = (machine.canvas.font.clone(), machine.clock.now());
    let is_on_screen = machine.canvas.target.is_none();
    let (symbols, mut captions) =
        (machine.text.symbols.clone(), std::mem::take(&mut machine.screen.captions));
    let (units, copied) =
        machine.paint_from(font.sprite().unwrap_or(usize::MAX), |painter, art| {
            let face = Typeface::new(&font, &symbols, art);
            let (mut units, mut continues) = (0, false);
            for (row, line) in (0..).zip(lines) {
                let corner = corner + Point { x: 0, y: row * (face.height() * scale) as i128 };
                let Some(shown) = painter.text(corner, line, &face, ink, scale) else { continue };
                units += picture_price(shown.area);
                if font.sprite().is_some() {
                    units += shown.text.len() * shown.area.height() / 2;
                }
                if is_on_screen {
                    let (corner, text, font) = (shown.corner, shown.text.into(), font.clone());
                    captions.add(Caption { corner, text, font, ink, scale, time, continues });
                    continues = true;
                }
            }
            units
        });
    machine.screen.captions = captions;
    units + copied / 64
}

fn typeface(machine: &Machine) -> Typeface<'_> {
    Typeface::new(&machine.canvas.font, &machine.text.symbols, &machine.art)
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&code| code == LINE_FEED)
}

fn room(call: &Call, at: usize) -> u64 {
    call.int(at).max(0) as u64
}

fn ink(machine: &Machine, call: &Call, at: usize) -> Ink {
    match machine.canvas.font {
        Font::Sprite { .. } if call.int(at) == -1 => Ink::Own,
        _ => Ink::Colour(colour(call, at)),
    }
}
