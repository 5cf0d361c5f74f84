//! Drawing that turns, stretches, textures and shades, and drawing on sprites.

use super::assets::{flip, index, paint_from, scale, sprite, wrong_asset};
use super::draw::{STROKE, all_or_none, charge, colour, picture_price, point, rect};
use super::sprites::with_sprite;
use super::{Builtin, Dialects};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::machine::Machine;
use crate::machine::art::{Orientation, Recolouring};
use crate::machine::canvas::{Rotation, Stride, Target, Texture};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "ROTATE sprite%, x%, y%, degrees [, scale, frame%]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(12),
        summary: "Draws a sprite turned clockwise round its centre, which is put at x, y. \
                  The angle is in degrees, whether or not DEG has been said.",
        example: with_sprite!("ROTATE gem, 160, 100, 30, 12"),
        run: rotate,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "STRETCH sprite%, from_x%, from_y%, from_width%, from_height%, \
                x%, y%, width%, height% [, frame%, flip%]",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws a part of a sprite into a box of any size. \
                  Whatever of the part lies outside the sprite is transparent.",
        example: with_sprite!("STRETCH gem, 0, 0, 4, 2, 60, 80, 200, 40"),
        run: |machine, call| {
            let orientation = Orientation::new(flip(call, 10)?, 0);
            paint_from(machine, call, index(call, 0), |painter, art, call| {
                let sprite = sprite(art, call, 0)?;
                let part = orientation.flipped(rect(call, 1), sprite.bounds());
                let pose = sprite.pose(call.int(9), orientation);
                Ok(picture_price(painter.stretch(pose, part, rect(call, 5))))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TEXLINE x1%, y1%, x2%, y2%, source%, u, v, du, dv [, frame%]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(8),
        summary: "Draws a line whose pixels come from a sprite or a map. The first is the one at \
                  u, v of the source, in pixels, and each of the rest is du, dv further on. \
                  The source repeats for ever.",
        example: with_sprite!(
            "FOR y = 100 TO 199\n  size = 12 / (y - 90)\n  \
             TEXLINE 0, y, 319, y, gem, -160 * size, 100 * size, size, 0\nNEXT"
        ),
        run: textured_line,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "REMAP x%, y%, width%, height%, table$",
        dialects: Dialects::Cartridge,
        cost: Cost::units(8),
        summary: "Changes the pixels in a box through a table of 16 hex digits: \
                  colour 0 becomes the first, colour 1 the second, and so on.",
        example: "CIRCLEFILL 160, 100, 40, 1\nREMAP 160, 0, 160, 200, \"598EF5050E63D555\"",
        run: |machine, call| {
            let table = colour_table(call.text(4))?;
            let area = machine.painter().remap(rect(call, 0), &table);
            charge(call, picture_price(area))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TINT [old%, new%]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Shows one colour as another in the whole picture, without changing any pixel. \
                  Changes add up but never chain. Alone, it undoes them all.",
        example: "CIRCLEFILL 160, 100, 40, 1\nTINT 1, 3\nFRAME\nTINT",
        run: |machine, call| {
            match all_or_none(call, 2)? {
                true => machine.screen.tint(colour(call, 0), colour(call, 1)),
                false => machine.screen.clear_tints(),
            }
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TARGET [sprite% [, frame%]]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "Sends later drawing, CLS and PIXEL to a frame of a sprite. There, CLS alone makes \
                  every pixel transparent. Alone, TARGET returns to the screen.",
        example: "SPRITE ball SIZE 16x16\nTARGET ball\nCIRCLEFILL 7, 7, 7, 3\nTARGET\n\
                  SPRITE ball, 152, 92",
        run: |machine, call| {
            if call.count() > 0 {
                sprite(&machine.art, call, 0)?;
            }
            let target = Target { sprite: index(call, 0), frame: call.int(1) };
            machine.canvas.target = call.given(0).then_some(target);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
];

fn rotate(machine: &mut Machine, call: &mut Call) -> Outcome {
    let rotation = Rotation { degrees: call.real(3), scale: scale(call, 4)?.unwrap_or(1.0) };
    paint_from(machine, call, index(call, 0), |painter, art, call| {
        let pose = sprite(art, call, 0)?.pose(call.int(5), Orientation::default());
        let area = painter.rotate(pose, point(call, 1), rotation);
        Ok(2 * area.height() + area.size() / 16)
    })
}

fn textured_line(machine: &mut Machine, call: &mut Call) -> Outcome {
    let (source, frame) = (index(call, 4), call.int(9));
    let path = [5, 6].map(|at| Stride { start: call.real(at), step: call.real(at + 2) });
    paint_from(machine, call, source, |painter, art, call| {
        let (texture, pixels_a_unit) = match (art.sprite(source), art.map(source)) {
            (Some(sprite), _) => (Texture::Sprite(sprite.pose(frame, Orientation::default())), 4),
            (_, Some(map)) => (Texture::Map { art, map, frame }, 2),
            _ => return Err(wrong_asset(call, 4, "SPRITE or MAP")),
        };
        Ok(painter.textured_line([point(call, 0), point(call, 2)], texture, path) / pixels_a_unit)
    })
}

fn colour_table(digits: &[u8]) -> Result<Recolouring, Fault> {
    let digits: &[u8; 16] = digits.try_into().map_err(|_| {
        let length = digits.len();
        Fault::improper(format!("the table has {length} characters, but must be 16 hex digits"))
    })?;
    let mut table = Recolouring::default();
    for (new, &digit) in table.0.iter_mut().zip(digits) {
        *new = char::from(digit).to_digit(16).ok_or_else(|| {
            let digit = digit.escape_ascii();
            Fault::improper(format!("the table has \"{digit}\", but must be 16 hex digits"))
        })? as u8;
    }
    Ok(table)
}
