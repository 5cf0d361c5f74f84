//! Sprites, tile maps, and the tests for whether they touch.

use super::assets::{index, map, map_mut, paint_from, placed, scale, sprite, tiles};
use super::draw::{STROKE, charge, colour, picture_price, point, rect};
use super::{Builtin, Dialects};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::machine::Machine;
use crate::machine::art::{CLEAR, Orientation, Placed, Recolouring, Tile, Touch};
use crate::machine::canvas::{Area, Rect};

/// An example that has a sprite to work with.
macro_rules! with_sprite {
    ($($code:literal),*) => {
        concat!("SPRITE gem\n  .22.  .44.\n  2442  4224\n  .22.  .44.\nEND SPRITE\n", $($code),*)
    };
}

pub(super) use with_sprite;

/// An example that has a map to work with.
macro_rules! with_map {
    ($code:literal) => {
        with_sprite!("MAP cave\n  * = gem\n  *..*\n  ****\nEND MAP\n", $code)
    };
}

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "SPRITE sprite%, x%, y% [, frame%, flip%, turns%, scale]",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws a sprite with its top left at x, y. Frames count from 0 and wrap round. \
                  A flip of 1 or TRUE mirrors it, 2 puts it upside down, and 3 does both; \
                  then it takes the quarter turns clockwise, and is scaled.",
        example: with_sprite!("SPRITE gem, 100, 100\nSPRITE gem, 120, 100, 1, 0, 1, 4"),
        run: draw_sprite,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RECOLOUR [colour% [, new_colour%]]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Draws one colour of later sprites and maps as another, or not at all for -1. \
                  With one colour, they are drawn wholly in that. Alone, it undoes every change.",
        example: with_sprite!("RECOLOUR 2, 3\nSPRITE gem, 100, 100\nRECOLOUR"),
        run: recolour,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPRITEWIDTH(sprite%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "The width of a sprite in pixels.",
        example: with_sprite!("PRINT SPRITEWIDTH(gem)"),
        run: |machine, call| number(sprite(&machine.art, call, 0)?.width),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPRITEHEIGHT(sprite%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "The height of a sprite in pixels.",
        example: with_sprite!("PRINT SPRITEHEIGHT(gem)"),
        run: |machine, call| number(sprite(&machine.art, call, 0)?.height),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPRITEFRAMES(sprite%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How many frames a sprite has.",
        example: with_sprite!("PRINT SPRITEFRAMES(gem)"),
        run: |machine, call| number(sprite(&machine.art, call, 0)?.frames),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPRITEPIXEL(sprite%, x%, y% [, frame%]) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "The colour of one pixel of a sprite, or -1 if it is transparent or outside.",
        example: with_sprite!("PRINT SPRITEPIXEL(gem, 1, 0)"),
        run: |machine, call| {
            let pose = sprite(&machine.art, call, 0)?.pose(call.int(3), Orientation::default());
            let place = Area::sized(pose.width, pose.height).find(point(call, 1));
            let pixel = place.map(|(x, y)| pose.pixel(x, y)).filter(|&pixel| pixel != CLEAR);
            Ok(Reply::Int(pixel.map_or(-1, i64::from)))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MAP map%, x%, y% [, frame%]",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws a map with its top left at x, y. \
                  Tiles whose legend names no frame show this one.",
        example: with_map!("MAP cave, 100, 100"),
        run: |machine, call| {
            paint_from(machine, call, index(call, 0), |painter, art, call| {
                let (area, cells) = painter.map(art, map(art, call)?, point(call, 1), call.int(3));
                Ok(picture_price(area) + 4 * cells)
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MAPWIDTH(map%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How many columns a map has.",
        example: with_map!("PRINT MAPWIDTH(cave)"),
        run: |machine, call| number(map(&machine.art, call)?.columns),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MAPHEIGHT(map%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "How many rows a map has.",
        example: with_map!("PRINT MAPHEIGHT(cave)"),
        run: |machine, call| number(map(&machine.art, call)?.rows),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TILE$(map%, column%, row%)",
        dialects: Dialects::Cartridge,
        cost: Cost::units(4),
        summary: "The character in a cell of a map, or \"\" outside it. Cells count from 0.",
        example: with_map!("PRINT TILE$(cave, 3, 0)"),
        run: |machine, call| {
            let map = map(&machine.art, call)?;
            Ok(Reply::Text(
                map.find(point(call, 1)).map(|(x, y)| map.get(x, y).key()).unwrap_or_default(),
            ))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TILEAT$(map%, x%, y%)",
        dialects: Dialects::Cartridge,
        cost: Cost::units(6),
        summary: "The character under a pixel, measured from a map's top left, or \"\" outside it.",
        example: with_map!("PRINT TILEAT$(cave, 13, 2)"),
        run: |machine, call| {
            let map = map(&machine.art, call)?;
            let cell = map.cells_under(Rect::sized(point(call, 1), 1, 1));
            Ok(Reply::Text(
                cell.cells().next().map(|(x, y)| map.get(x, y).key()).unwrap_or_default(),
            ))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SETTILE map%, column%, row%, tile$",
        dialects: Dialects::Cartridge,
        cost: Cost::units(4),
        summary: "Puts a character of a map's legend, or \".\", in a cell. \
                  Several characters go in a row. Those outside the map are dropped.",
        example: with_map!("SETTILE cave, 1, 0, \"*\"\nMAP cave, 100, 100"),
        run: set_tiles,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TILECOUNT(map%, tiles$) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "How many cells of a map hold one of these characters.",
        example: with_map!("PRINT TILECOUNT(cave, \"*\")"),
        run: |machine, call| {
            let map = map(&machine.art, call)?;
            charge(call, map.columns * map.rows / 4)?;
            number(map.count(&tiles(map, call, 1)))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RESETMAP map%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(4),
        summary: "Puts a map back as it was written.",
        example: with_map!("SETTILE cave, 0, 0, \".\"\nRESETMAP cave\nPRINT TILE$(cave, 0, 0)"),
        run: |machine, call| {
            let map = map_mut(&mut machine.art, call)?;
            map.reset();
            charge(call, map.columns * map.rows / 32)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "BOXHIT(x1%, y1%, width1%, height1%, x2%, y2%, width2%, height2%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(2),
        summary: "Whether two boxes share a pixel.",
        example: "PRINT BOXHIT(0, 0, 8, 8, 7, 7, 8, 8)",
        run: |_, call| Ok(rect(call, 0).overlaps(rect(call, 4)).into()),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "SPRITEHIT(sprite1%, x1%, y1%, sprite2%, x2%, y2% \
                [, frame1%, frame2%, flip1%, flip2%, turns1%, turns2%]) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Whether two sprites, drawn at these places, would share a coloured pixel.",
        example: with_sprite!("PRINT SPRITEHIT(gem, 0, 0, gem, 3, 2)"),
        run: |machine, call| {
            let first = placed(&machine.art, call, 0, [6, 8, 10])?;
            let second = placed(&machine.art, call, 3, [7, 9, 11])?;
            answer(call, first.touches(second))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MAPHIT(map%, x%, y%, width%, height% [, tiles$]) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Whether a box, in pixels from a map's top left, lies on a cell that holds one of \
                  these characters; without them, on any but \".\".",
        example: with_map!("PRINT MAPHIT(cave, 4, 0, 4, 4, \"*\")"),
        run: |machine, call| {
            let map = map(&machine.art, call)?;
            let touch = map.touches_box(rect(call, 1), &tiles(map, call, 5));
            answer(call, touch)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MAPSPRITEHIT(map%, sprite%, x%, y% [, tiles$, frame%, flip%, turns%]) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Like MAPHIT, but to the pixel: whether a sprite would share a coloured pixel \
                  with one of these tiles.",
        example: with_map!("PRINT MAPSPRITEHIT(cave, gem, 2, 1)"),
        run: |machine, call| {
            let sprite = placed(&machine.art, call, 1, [5, 6, 7])?;
            let map = map(&machine.art, call)?;
            let touch = map.touches_sprite(&machine.art, sprite, &tiles(map, call, 4));
            answer(call, touch)
        },
        ..Builtin::PLAIN
    },
];

fn draw_sprite(machine: &mut Machine, call: &mut Call) -> Outcome {
    paint_from(machine, call, index(call, 0), |painter, art, call| {
        let Placed { pose, corner } = placed(art, call, 0, [3, 4, 5])?;
        let Some(scale) = scale(call, 6)? else {
            return Ok(picture_price(painter.sprite(pose, corner)));
        };
        let scaled = |side: usize| (side as f64 * scale).round() as usize;
        let target = Rect::sized(corner, scaled(pose.width), scaled(pose.height));
        Ok(picture_price(painter.stretch(pose, pose.bounds(), target)))
    })
}

fn recolour(machine: &mut Machine, call: &mut Call) -> Outcome {
    let recolouring = &mut machine.canvas.recolouring;
    match call.count() {
        0 => *recolouring = None,
        1 => *recolouring = Some(Recolouring([colour(call, 0); 16])),
        _ => {
            let new = if call.int(1) == -1 { CLEAR } else { colour(call, 1) };
            recolouring.get_or_insert_default().0[usize::from(colour(call, 0))] = new;
        }
    }
    Ok(Reply::Done)
}

fn set_tiles(machine: &mut Machine, call: &mut Call) -> Outcome {
    let (map, keys) = (map_mut(&mut machine.art, call)?, call.text(3));
    let each_key = keys.chunks(map.legend.key_length());
    if let Some(key) = each_key.clone().find(|key| map.legend.find(key).is_none()) {
        let key = key.escape_ascii();
        return Err(Fault::improper(format!("\"{key}\" is not in the map's legend")));
    }
    let mut cell = point(call, 1);
    for tile in each_key.filter_map(Tile::named) {
        if let Some((column, row)) = map.find(cell) {
            map.set(column, row, tile);
        }
        cell.x += 1;
    }
    charge(call, keys.len())
}

fn answer(call: &mut Call, touch: Touch) -> Outcome {
    charge(call, touch.extent / 2)?;
    Ok(touch.touching.into())
}

fn number(count: usize) -> Outcome {
    Ok(Reply::Int(count as i64))
}
