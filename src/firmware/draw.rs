//! A cartridge's drawing: shapes, and the camera, clip and pattern that they obey.
//!
//! A price depends only on the visible part of a shape's bounding box.

use super::{Builtin, Dialects};
use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::machine::Machine;
use crate::machine::canvas::{Area, Oval, Painter, Pattern, Point, Rect};

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "PLOT x%, y%, colour%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Sets one pixel. The top left of the screen is 0, 0 and the bottom right 319, 199.",
        example: "PLOT 160, 100, 3",
        run: |machine, call| {
            machine.painter().plot(point(call, 0), colour(call, 2));
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PIXEL(x%, y%) AS INTEGER",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "The colour of a pixel, or -1 if it is off the screen. On a TARGET, \
                  a transparent pixel is -1 too.",
        example: "PLOT 160, 100, 3\nPRINT PIXEL(160, 100)",
        run: |machine, call| {
            let pixel = machine.painter().pixel(point(call, 0));
            Ok(Reply::Int(pixel.map_or(-1, i64::from)))
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "LINE x1%, y1%, x2%, y2%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws a line, with both of its ends.",
        example: "LINE 0, 0, 319, 199, 2",
        run: |machine, call| {
            stroke(machine, call, outline_price, |painter, call| {
                painter.line(point(call, 0), point(call, 2), colour(call, 4))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RECT x%, y%, width%, height%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws the edge of a box whose top left is x, y.",
        example: "RECT 100, 60, 120, 80, 4",
        run: |machine, call| {
            stroke(machine, call, outline_price, |painter, call| {
                painter.outline_rect(rect(call, 0), colour(call, 4))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "RECTFILL x%, y%, width%, height%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Fills a box whose top left is x, y.",
        example: "RECTFILL 100, 60, 120, 80, 3",
        run: |machine, call| {
            stroke(machine, call, fill_price, |painter, call| {
                painter.fill_rect(rect(call, 0), colour(call, 4))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CIRCLE x%, y%, radius%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws a ring round x, y.",
        example: "CIRCLE 160, 100, 40, 2",
        run: |machine, call| {
            stroke(machine, call, outline_price, |painter, call| {
                painter.outline_oval(oval(call, 2, 2), colour(call, 3))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CIRCLEFILL x%, y%, radius%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Fills a disc round x, y.",
        example: "CIRCLEFILL 160, 100, 40, 9",
        run: |machine, call| {
            stroke(machine, call, fill_price, |painter, call| {
                painter.fill_oval(oval(call, 2, 2), colour(call, 3))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ELLIPSE x%, y%, radius_x%, radius_y%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws the edge of an ellipse round x, y.",
        example: "ELLIPSE 160, 100, 80, 30, 11",
        run: |machine, call| {
            stroke(machine, call, outline_price, |painter, call| {
                painter.outline_oval(oval(call, 2, 3), colour(call, 4))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ELLIPSEFILL x%, y%, radius_x%, radius_y%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Fills an ellipse round x, y.",
        example: "ELLIPSEFILL 160, 100, 80, 30, 12",
        run: |machine, call| {
            stroke(machine, call, fill_price, |painter, call| {
                painter.fill_oval(oval(call, 2, 3), colour(call, 4))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TRIANGLE x1%, y1%, x2%, y2%, x3%, y3%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Draws the three sides of a triangle.",
        example: "TRIANGLE 160, 40, 220, 150, 100, 150, 1",
        run: |machine, call| {
            stroke(machine, call, outline_price, |painter, call| {
                painter.outline_triangle([0, 2, 4].map(|at| point(call, at)), colour(call, 6))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TRIANGLEFILL x1%, y1%, x2%, y2%, x3%, y3%, colour%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Fills a triangle.",
        example: "TRIANGLEFILL 160, 40, 220, 150, 100, 150, 13",
        run: |machine, call| {
            stroke(machine, call, fill_price, |painter, call| {
                painter.fill_triangle([0, 2, 4].map(|at| point(call, at)), colour(call, 6))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FILL x%, y%, colour%",
        dialects: Dialects::Cartridge,
        cost: Cost::units(16),
        summary: "Floods the patch of one colour that holds x, y.",
        example: "CIRCLE 160, 100, 40, 4\nFILL 160, 100, 3",
        run: |machine, call| {
            let flooded = machine.painter().flood(point(call, 0), colour(call, 2));
            charge(call, flooded)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "COPYRECT x%, y%, width%, height%, to_x%, to_y%",
        dialects: Dialects::Cartridge,
        cost: STROKE,
        summary: "Copies a box of the screen to another place on it. The two may overlap.",
        example: "TEXT 0, 0, \"ECHO\", 2\nCOPYRECT 0, 0, 32, 8, 40, 16",
        run: |machine, call| {
            stroke(machine, call, fill_price, |painter, call| {
                painter.copy(rect(call, 0), point(call, 4))
            })
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CAMERA [x%, y%]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Scrolls later drawing, so that x, y is at the top left of the screen. \
                  Alone, it goes back to 0, 0.",
        example: "CAMERA 1000, 0\nCIRCLEFILL 1160, 100, 20, 3\nCAMERA",
        run: |machine, call| {
            machine.canvas.camera =
                if all_or_none(call, 2)? { point(call, 0) } else { Point::default() };
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLIP [x%, y%, width%, height%]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Keeps later drawing inside a box of the screen, wherever the camera is. \
                  Alone, it allows the whole screen again.",
        example: "CLIP 0, 0, 320, 100\nCIRCLEFILL 160, 100, 40, 9\nCLIP",
        run: |machine, call| {
            machine.canvas.clip_to(all_or_none(call, 4)?.then(|| rect(call, 0)));
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PATTERN [bits% [, background%]]",
        dialects: Dialects::Cartridge,
        cost: Cost::units(1),
        summary: "Fills later shapes with a 4x4 pattern, a hex digit to a row. A 1 bit takes the \
                  shape's colour; a 0 bit takes the background, or is not drawn. Alone, it fills solidly again.",
        example: "PATTERN &5A5A\nRECTFILL 100, 60, 120, 80, 4\nPATTERN",
        run: |machine, call| {
            let bits = call.int_in(0, "the pattern", 0..=0xFFFF)? as u16;
            let background = call.given(1).then(|| colour(call, 1));
            machine.canvas.pattern = call.given(0).then_some(Pattern { bits, background });
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
];

/// What setting up any shape costs.
pub(super) const STROKE: Cost = Cost::units(4);

fn outline_price(area: Area) -> usize {
    area.width() / 4 + area.height()
}

fn fill_price(area: Area) -> usize {
    area.height() + area.size() / 64
}

/// For what has a colour of its own at each pixel.
pub(super) fn picture_price(area: Area) -> usize {
    area.height() + area.size() / 16
}

#[inline]
pub(super) fn charge(call: &mut Call, units: usize) -> Outcome {
    call.charge(Cost::units(units as u64));
    Ok(Reply::Done)
}

#[inline]
fn stroke(
    machine: &mut Machine,
    call: &mut Call,
    price: impl FnOnce(Area) -> usize,
    draw: impl FnOnce(&mut Painter, &Call) -> Area,
) -> Outcome {
    let area = draw(&mut machine.painter(), call);
    charge(call, price(area))
}

#[inline]
pub(super) fn point(call: &Call, index: usize) -> Point {
    Point::new(call.int(index), call.int(index + 1))
}

#[inline]
pub(super) fn rect(call: &Call, index: usize) -> Rect {
    let Point { x: width, y: height } = point(call, index + 2);
    Rect { corner: point(call, index), width, height }
}

/// Colours wrap round, so that a counter can cycle through them.
#[inline]
pub(super) fn colour(call: &Call, index: usize) -> u8 {
    (call.int(index) & 15) as u8
}

fn oval(call: &Call, radius_x: usize, radius_y: usize) -> Oval {
    Oval { centre: point(call, 0), radius_x: call.int(radius_x), radius_y: call.int(radius_y) }
}

/// Whether a setting was given its `count` values, rather than none to reset it.
pub(super) fn all_or_none(call: &Call, count: usize) -> Result<bool, Fault> {
    match call.count() {
        0 => Ok(false),
        given if given == count => Ok(true),
        given => Err(Fault::improper(format!("this takes {count} values or none, not {given}"))),
    }
}
