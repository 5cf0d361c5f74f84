//! A listing's graphics builtins, which count 640 by 400 from the bottom left.

use super::text::{optional_pen, pen, stream, switch};
use super::{Builtin, Dialects};
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::machine::Machine;
use crate::machine::diversion::Patchable;
use crate::machine::plotter::{Point, Stroke};
use crate::machine::screen::Mode;

const SETTING: Cost = Cost::new(1, 400);
const MOVE: Cost = Cost::new(1, 550);
const PLOT: Cost = Cost::new(2, 950);
const DRAW: Cost = Cost::new(4, 2200);
const TEST: Cost = Cost::new(2, 1250);

pub const BUILTINS: &[Builtin] = &[
    Builtin {
        usage: "MOVE x%, y% [, pen%] [, mode%]",
        dialects: Dialects::Listing,
        cost: MOVE,
        summary: "Moves the graphics cursor. A pen or write mode given here stays set. \
                  The modes are 0 replace, 1 XOR, 2 AND and 3 OR.",
        example: "10 MOVE 100,100\n20 DRAW 540,300",
        run: |machine, call| move_to(machine, call, absolute(call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MOVER x%, y% [, pen%] [, mode%]",
        dialects: Dialects::Listing,
        cost: MOVE,
        summary: "MOVE, by a distance from the graphics cursor.",
        example: "10 MOVE 100,100\n20 MOVER 50,0\n30 PRINT XPOS",
        run: |machine, call| move_to(machine, call, relative(machine, call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PLOT x%, y% [, pen%] [, mode%]",
        dialects: Dialects::Listing,
        cost: PLOT,
        summary: "Moves the graphics cursor, as MOVE does, and paints the pixel there.",
        example: "10 PLOT 320,200,3",
        run: |machine, call| plot(machine, call, absolute(call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "PLOTR x%, y% [, pen%] [, mode%]",
        dialects: Dialects::Listing,
        cost: PLOT,
        summary: "PLOT, at a distance from the graphics cursor.",
        example: "10 FOR i=1 TO 30\n20 PLOTR 16,10\n30 NEXT",
        run: |machine, call| plot(machine, call, relative(machine, call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "DRAW x%, y% [, pen%] [, mode%]",
        dialects: Dialects::Listing,
        cost: DRAW,
        summary: "Moves the graphics cursor, as MOVE does, and draws a line on the way.",
        example: "10 DRAW 639,399,2",
        run: |machine, call| draw(machine, call, absolute(call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "DRAWR x%, y% [, pen%] [, mode%]",
        dialects: Dialects::Listing,
        cost: DRAW,
        summary: "DRAW, by a distance from the graphics cursor.",
        example: "10 MOVE 270,150\n20 DRAWR 100,0:DRAWR -50,100:DRAWR -50,-100",
        run: |machine, call| draw(machine, call, relative(machine, call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TEST(x%, y%) AS INTEGER",
        dialects: Dialects::Listing,
        cost: TEST,
        summary: "Moves the graphics cursor and gives the pen there. \
                  Outside the graphics window it gives the graphics paper.",
        example: "10 PLOT 320,200,3\n20 PRINT TEST(320,200)",
        run: |machine, call| test(machine, absolute(call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TESTR(x%, y%) AS INTEGER",
        dialects: Dialects::Listing,
        cost: TEST,
        summary: "TEST, at a distance from the graphics cursor.",
        example: "10 PLOT 320,200,3\n20 PRINT TESTR(2,0)",
        run: |machine, call| test(machine, relative(machine, call)),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "XPOS AS INTEGER",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 200),
        summary: "How far the graphics cursor is to the right of the origin.",
        example: "10 MOVE 100,50\n20 PRINT XPOS",
        run: |machine, _| Ok(Reply::Int(machine.plotter.cursor.x.into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "YPOS AS INTEGER",
        dialects: Dialects::Listing,
        cost: Cost::new(1, 200),
        summary: "How far the graphics cursor is above the origin.",
        example: "10 MOVE 100,50\n20 PRINT YPOS",
        run: |machine, _| Ok(Reply::Int(machine.plotter.cursor.y.into())),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "ORIGIN x%, y% [, left%, right%, top%, bottom%]",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Puts 0,0 and the graphics cursor at this place. The edges set the graphics window.",
        example: "10 ORIGIN 320,200,200,439,279,120\n20 CLG 3\n30 DRAW 300,300",
        run: set_origin,
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "CLG [paper%]",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Fills the graphics window with the graphics paper, which it can also set.",
        example: "10 CLG 2",
        run: |machine, call| {
            if let Some(paper) = optional_pen(call, 0)? {
                machine.plotter.set_paper(paper);
            }
            let pixels = machine.plotter.clear(&mut machine.screen);
            call.charge(cost_of_clearing(pixels, machine.screen.mode()));
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "FILL pen%",
        dialects: Dialects::Listing,
        cost: Cost::new(4, 2000),
        summary: "Paints outwards from the graphics cursor, up to pixels of this pen or the graphics pen.",
        example: "10 DRAW 639,399\n20 MOVE 600,10\n30 FILL 3",
        run: |machine, call| {
            let pixels = machine.plotter.fill(&mut machine.screen, pen(call, 0)?);
            call.charge(cost_of_filling(pixels));
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "MASK [pattern%] [, first%]",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Sets the dashes of lines, from bit 7. With first% 0 a line omits its first pixel.",
        example: "10 MASK &F0\n20 DRAW 639,399",
        run: |machine, call| {
            let plotter = &mut machine.plotter;
            if call.given(0) {
                plotter.mask = call.int_in(0, "the pattern", 0..=255)? as u8;
            }
            plotter.draws_first_point =
                switch(call, 1, "first")?.unwrap_or(plotter.draws_first_point);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "GRAPHICS PEN [pen%] [, transparent%]",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Sets the pen for graphics. With transparent% 1 the gaps in lines, and the \
                  background of TAG's characters, are not drawn.",
        example: "10 GRAPHICS PEN 3\n20 DRAW 639,399",
        run: |machine, call| {
            let plotter = &mut machine.plotter;
            if let Some(pen) = optional_pen(call, 0)? {
                plotter.set_pen(pen);
            }
            plotter.transparent = switch(call, 1, "transparent")?.unwrap_or(plotter.transparent);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "GRAPHICS PAPER paper%",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Sets the pen for CLG, the gaps in lines and the background of TAG's characters.",
        example: "10 GRAPHICS PAPER 3\n20 CLG",
        run: |machine, call| {
            machine.plotter.set_paper(pen(call, 0)?);
            Ok(Reply::Done)
        },
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TAG [#stream%]",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Makes a stream print at the graphics cursor. Control codes are drawn too, \
                  so end each PRINT with a semicolon.",
        example: "10 TAG\n20 MOVE 285,207\n30 PRINT \"Here\";",
        run: |machine, call| set_tagged(machine, call, true),
        ..Builtin::PLAIN
    },
    Builtin {
        usage: "TAGOFF [#stream%]",
        dialects: Dialects::Listing,
        cost: SETTING,
        summary: "Makes a stream print at its text cursor again.",
        example: "10 TAG\n20 TAGOFF\n30 PRINT \"At the top\"",
        run: |machine, call| set_tagged(machine, call, false),
        ..Builtin::PLAIN
    },
];

/// The point in the first two arguments. A listing's integers have 16 bits.
fn absolute(call: &Call) -> Point {
    Point { x: call.int(0) as i16, y: call.int(1) as i16 }
}

fn relative(machine: &Machine, call: &Call) -> Point {
    machine.plotter.cursor.offset(absolute(call))
}

/// Takes up the pen and write mode that may follow a point.
fn choose_pen(machine: &mut Machine, call: &Call) -> Result<(), Fault> {
    if let Some(pen) = optional_pen(call, 2)? {
        machine.plotter.set_pen(pen);
    }
    if call.given(3) {
        machine.plotter.write_mode = (call.int_in(3, "the write mode", 0..=3)? as u8).into();
    }
    Ok(())
}

fn move_to(machine: &mut Machine, call: &Call, point: Point) -> Outcome {
    choose_pen(machine, call)?;
    machine.plotter.cursor = point;
    Ok(Reply::Done)
}

fn plot(machine: &mut Machine, call: &Call, point: Point) -> Outcome {
    choose_pen(machine, call)?;
    if !machine.diversions.take_point(Patchable::Plot, point.x, point.y) {
        machine.plotter.plot(&mut machine.screen, point);
    }
    Ok(Reply::Done)
}

fn draw(machine: &mut Machine, call: &mut Call, point: Point) -> Outcome {
    choose_pen(machine, call)?;
    if !machine.diversions.take_point(Patchable::Line, point.x, point.y) {
        call.charge(cost_of_stroke(machine.plotter.draw(&mut machine.screen, point)));
    }
    Ok(Reply::Done)
}

/// A CPC draws a line as straight runs, and is slow to start each one.
pub fn cost_of_stroke(stroke: Stroke) -> Cost {
    let micros_per_pixel = if stroke.level { 30 } else { 70 };
    Cost::new(stroke.pixels, stroke.pixels * micros_per_pixel + stroke.sidesteps * 560)
}

pub fn cost_of_clearing(pixels: u64, mode: Mode) -> Cost {
    Cost::new(pixels / 64, pixels * mode.pixel_width() as u64 * 15 / 16)
}

pub fn cost_of_filling(pixels: u64) -> Cost {
    Cost::new(2 * pixels, 120 * pixels)
}

fn test(machine: &mut Machine, point: Point) -> Outcome {
    Ok(Reply::Int(machine.plotter.test(&machine.screen, point).into()))
}

fn set_origin(machine: &mut Machine, call: &mut Call) -> Outcome {
    if call.count() > 2 {
        if !(2..6).all(|index| call.given(index)) {
            return Err(Fault::new(ErrorCode::SYNTAX, "a window needs all four edges"));
        }
        let edges = |first: usize| [call.int(first) as i16, call.int(first + 1) as i16];
        machine.plotter.set_sides(edges(2));
        machine.plotter.set_ends(edges(4));
    }
    machine.plotter.set_origin(absolute(call));
    Ok(Reply::Done)
}

fn set_tagged(machine: &mut Machine, call: &Call, tagged: bool) -> Outcome {
    stream(machine, call)?.tagged = tagged;
    Ok(Reply::Done)
}
