//! Turned, stretched and textured drawing, colour tables, and drawing on sprites.

use std::fmt::Write;

use cpc16::{Cartridge, Console, Input, Options};
use rand::RngExt;

use crate::drawing::{draws, gives};
use crate::support::{Run, run, seeded};

/// `same` says whether the screen holds what the sprite `other` does.
const COMPARING: &str = "
SPRITE other SIZE 64x64
SPRITE odd
  12345
  6789A
  BC.EF
END SPRITE
FUNCTION same()
  FOR y = 0 TO 63 : FOR x = 0 TO 63
    IF PIXEL(x, y) <> MAX(0, SPRITEPIXEL(other, x, y)) THEN RETURN FALSE
  NEXT : NEXT
  RETURN TRUE
END FUNCTION
";

/// Each pair of strokes must draw the same: one on the screen, the other on a sprite.
#[track_caller]
fn agree(pairs: impl Iterator<Item = (String, String)>) {
    let mut program = COMPARING.to_owned();
    for (first, second) in pairs {
        let both = format!("CLS : {first} : TARGET other : CLS : {second} : TARGET");
        writeln!(program, "{both} : IF NOT same() THEN PRINT #8, \"{first}\"").unwrap();
    }
    assert_eq!(run(&program).ok().stdout, "");
}

#[test]
fn a_blank_sprite_is_transparent_until_it_is_drawn_on() {
    let canvas = "SPRITE canvas SIZE 3x2 FRAMES 2\n";
    gives(canvas, "SPRITEWIDTH(canvas); SPRITEFRAMES(canvas); SPRITEPIXEL(canvas, 0, 0)", "3 2 -1");
    draws(&format!("{canvas}TARGET canvas : LINE 1, 0, 9, 0, 3 : TARGET"), ".... ....");
    let drawn =
        format!("{canvas}TARGET canvas, 1 : LINE 1, 0, 9, 0, 3 : seen = PIXEL(1, 0) : TARGET");
    draws(&format!("{drawn} : CLS 1 : SPRITE canvas, 0, 0, 1"), "1331 1111");
    gives(&drawn, "seen; PIXEL(1, 0); SPRITEPIXEL(canvas, 1, 0, 0)", "3 0 -1");
    gives(&format!("{canvas}TARGET canvas : FILL 0, 0, 4"), "PIXEL(2, 1); PIXEL(3, 1)", "4 -1");
    gives("TARGET flag : CLS 2 : a = PIXEL(2, 1) : CLS", "a; PIXEL(0, 0)", "2 -1");
    run("SPRITE big SIZE 4096x4096 FRAMES 2").fails(1, "too much art");
    run("TARGET 7").fails(1, "expected the name of a SPRITE block");
}

#[test]
fn a_sprite_that_is_drawn_on_is_read_as_it_was_and_shows_in_maps() {
    draws("TARGET flag : SPRITE flag, 1, 0 : TARGET : SPRITE flag, 0, 0", "112 77.");
    draws("TARGET block : PLOT 0, 0, 9 : TARGET : MAP room, 0, 0", "91 11");
    draws("TARGET block : MAP room, -5, 0 : TARGET : SPRITE block, 0, 0", "31 11");
    let wide = "SPRITE wide SIZE 700x2\nTARGET wide : STRETCH flag, 0, 0, 3, 1, 0, 0, 699, 1\n\
                TEXLINE 0, 1, 699, 1, flag, 0, 0, 1, 0";
    gives(wide, "PIXEL(400, 0); PIXEL(698, 0); PIXEL(699, 0); PIXEL(698, 1)", "2 3 -1 3");
}

#[test]
fn a_clone_keeps_its_own_sprites() {
    let program = "SPRITE s SIZE 1x1\nDO : TARGET s : PLOT 0, 0, PIXEL(0, 0) + 1 : TARGET\n\
                   SPRITE s, 0, 0 : FRAME : LOOP";
    let mut console =
        Console::new(&Cartridge::from_text(program).unwrap(), Options::default()).unwrap();
    console.step(&Input::default());
    let mut clone = console.clone();
    for _ in 0..5 {
        console.step(&Input::default());
    }
    clone.step(&Input::default());
    assert_eq!((console.pixels()[0], clone.pixels()[0]), (5, 1));
}

#[test]
fn quarter_turns_are_exact_and_centred() {
    let cases = (-5..9).flat_map(|turns| (1..4).map(move |scale| (turns, scale)));
    agree(cases.map(|(turns, scale): (i32, i32)| {
        let (width, height) = if turns % 2 == 0 { (5, 3) } else { (3, 5) };
        let (x, y) = (30 - width * scale / 2, 30 - height * scale / 2);
        let turned = format!("ROTATE odd, 30, 30, {}, {scale}", 90 * turns);
        (turned, format!("SPRITE odd, {x}, {y}, 0, 0, {turns}, {scale}"))
    }));
    draws("ROTATE flag, 1, 1, 90, 1, 1", "84 .5 .6");
    draws("ROTATE flag, 1, 1, 10, 0 : ROTATE flag, 1, 1, 10, 1E-300", "... ...");
    gives("ROTATE flag, 50, 50, 45, 10", "PIXEL(47, 39); PIXEL(61, 53)", "1 3");
    run("SPRITE s SIZE 1x1\nROTATE s, 0, 0, 0, -1").fails(1, "must be 0 to 1000");
}

#[test]
fn the_edges_of_the_target_move_no_pixel() {
    let mut random = seeded(1);
    agree((0..30).map(|case| {
        let [a, b, c, d] = [(); 4].map(|()| random.random_range(-40..110));
        let [u, v] = [(); 2].map(|()| random.random_range(-3.0..3.0));
        let stroke = match case % 3 {
            0 => format!("ROTATE odd, {a}, {b}, {}, 25", 60.0 * u),
            1 => format!("STRETCH odd, -1, 0, 7, 4, {a} - 30, {b} - 30, {c} + 50, {d} + 50"),
            _ => format!("TEXLINE {a}, {b}, {c}, {d}, odd, 0.5, 1, {u}, {v}"),
        };
        let shifted =
            format!("CAMERA -100, -60 : {stroke} : CAMERA : COPYRECT 100, 60, 64, 64, 200, 0");
        (format!("{shifted} : COPYRECT 200, 0, 64, 64, 0, 0"), stroke)
    }));
}

#[test]
fn stretch_takes_any_part_to_any_box() {
    draws("STRETCH flag, 1, 0, 2, 1, 0, 0, 4, 2", "2233. 2233. .....");
    draws("STRETCH flag, 0, 0, 3, 2, 0, 0, 1, 2, 1", "5 .");
    draws("STRETCH flag, -1, -1, 5, 2, 0, 0, 5, 2", "..... .123.");
    draws("STRETCH flag, 0, 0, 2, 1, 0, 0, 2, 1, 0, TRUE", "21.");
    draws("RECOLOUR 1, 9 : STRETCH flag, 0, 0, 1, 1, -5, -5, 9223372036854775807, 99", "99 99");
    draws("STRETCH flag, 0, 0, 0, 1, 0, 0, 2, 2 : STRETCH flag, 0, 0, 1, 1, 2, 2, -2, -2", ".. ..");
}

#[test]
fn a_textured_line_steps_from_its_first_end_and_wraps() {
    draws("TEXLINE 0, 0, 6, 0, flag, 0, 0, 1, 0", "1231231.");
    draws("TEXLINE 4, 0, 0, 0, flag, 0, 0, 1, 0", "21321");
    draws("TEXLINE 0, 0, 5, 0, flag, -1, 2, -0.5, 0, 1", "655446");
    draws("TEXLINE 0, 2, 0, 0, flag, 0, 0, 1, 0", "3 2 1");
    draws("CLS 9 : TEXLINE 0, 0, 2, 2, flag, 0, 1, 1, 0", "799 999 999");
    draws("TEXLINE -3000000000, 0, 10, 0, flag, 0, 0, 1, 0", "1231");
    draws("TEXLINE 0, 0, 10, 0, flag, 0, 0, 0.1, 0", "11111111112");
    draws("TEXLINE 0, 0, 7, 0, room, 0, 0, 1, 0, 1", "22...322");
    let mut random = seeded(2);
    agree((0..20).map(|_| {
        let ends = [(); 4].map(|()| random.random_range(-30..90).to_string()).join(", ");
        (format!("TEXLINE {ends}, odd, 0, 0, 0, 0"), format!("LINE {ends}, 1"))
    }));
}

#[test]
fn remap_changes_pixels_and_tint_only_their_look() {
    draws("SPRITE flag, 0, 0 : REMAP 1, 0, 3, 1, \"f09a456789abcdef\"", "19AF. 7....");
    run("REMAP 0, 0, 1, 1, \"123\"").fails(1, "must be 16 hex digits");
    run("REMAP 0, 0, 1, 1, \"0123456789ABCDEG\"").fails(1, "has \"G\"");
    let swapped = "PLOT 0, 0, 3 : PLOT 1, 0, 4 : TINT 3, 4 : TINT 4, 3 : PRINT #8, PIXEL(0, 0)";
    let tinted = Run::source(swapped).finish().ok();
    assert_eq!((tinted.pixel(0, 0), tinted.pixel(1, 0)), ([255; 3], [255, 0, 0]));
    assert_eq!(tinted.stdout.trim(), "3");
    assert_eq!(run(&format!("{swapped} : TINT")).pixel(0, 0), [255, 0, 0]);
}

#[test]
fn each_effect_costs_what_is_published() {
    let cost = |stroke: &str| {
        let program = format!(
            "SPRITE s SIZE 16x16\nMAP m SIZE 4x4\nEND MAP\n\
             FRAME : FRAME : idle = CPU\nFRAME : {stroke} : FRAME : PRINT #8, CINT((CPU - idle) * 250000)"
        );
        run(&program).ok().stdout.trim().parse::<i64>().unwrap()
    };
    let base = cost("TINT") - 1;
    assert_eq!(cost("ROTATE s, 50, 50, 90, 2") - base, 12 + 2 * 32 + 32 * 32 / 16);
    assert_eq!(cost("STRETCH s, 0, 0, 4, 4, 0, 0, 9999, 10") - base, 4 + 10 + 3200 / 16);
    assert_eq!(cost("TEXLINE 0, 0, 9999, 0, s, 0, 0, 1, 0") - base, 8 + 320 / 4);
    assert_eq!(cost("TEXLINE 0, 0, 9999, 0, m, 0, 0, 1, 0") - base, 8 + 320 / 2);
    assert_eq!(cost("REMAP 0, 0, 32, 8, \"0123456789ABCDEF\"") - base, 8 + 8 + 16);
}
