//! Wide and flipped legends, the options for a PNG, changes of tempo, and editing art in a running game.

use std::fmt::Write;
use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage};

use crate::drawing::{draws, gives};
use crate::session::edit;
use crate::support::{Run, Sandbox, run};

const GREENS: [u32; 4] = [0x0F380F, 0x306230, 0x8BAC0F, 0x9BBC0F];

fn png(width: u32, height: u32, colour: impl Fn(u32, u32) -> u32) -> Vec<u8> {
    let pixel = |x, y| Rgb([16, 8, 0].map(|shift| (colour(x, y) >> shift) as u8));
    let mut file = Cursor::new(Vec::new());
    RgbImage::from_fn(width, height, pixel).write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

/// The pens that a row of colours becomes, and what `check` says.
fn imported(colours: &[u32], options: &str) -> (Vec<i32>, String) {
    let sandbox = Sandbox::new();
    let program = format!(
        "SPRITE s FROM \"s.png\" {options}\nFOR x = 1 TO SPRITEWIDTH(s) : PRINT #8, SPRITEPIXEL(s, x - 1, 0) : NEXT"
    );
    sandbox.write("s.png", png(colours.len() as u32, 1, |x, _| colours[x as usize]));
    sandbox.write("main.bas", program);
    let pens = sandbox.cpc16("run main.bas --headless").ok().stdout;
    let check = sandbox.cpc16("check main.bas").ok();
    (pens.split_whitespace().map(|it| it.parse().unwrap()).collect(), check.stdout + &check.stderr)
}

fn count_different(mut pens: Vec<i32>) -> usize {
    pens.sort_unstable();
    pens.dedup();
    pens.len()
}

#[test]
fn check_names_the_colours_that_merge() {
    let (pens, said) = imported(&GREENS, "");
    assert_eq!(count_different(pens.clone()), 3);
    assert!(said.contains("#8BAC0F and #9BBC0F merge into colour"), "{said}");
    let (accepted, said) = imported(&GREENS, "NEAREST");
    assert!(accepted == pens && !said.contains("merge"), "{said}");
}

#[test]
fn colours_stay_apart_on_request_or_by_a_stated_mapping() {
    let greys: Vec<u32> = (0..16).map(|level| level * 0x111111).collect();
    let (pens, said) = imported(&greys, "DISTINCT");
    assert_eq!((pens[0], pens[15], count_different(pens)), (5, 4, 16));
    assert!(!said.contains("merge"), "{said}");
    let (_, said) = imported(&[&greys[..], &[0x010101]].concat(), "DISTINCT");
    assert!(said.contains("too many colours"), "{said}");
    let (pens, said) = imported(&GREENS, "COLOURS #0f380f=. #306230=D #8BAC0F=12, #9BBC0F=12");
    assert!(pens == [-1, 13, 12, 12] && !said.contains("merge"), "{said}");
    assert_eq!(count_different(imported(&GREENS, "COLOURS #9BBC0F=5 DISTINCT").0), 4);
}

#[test]
fn a_sheet_may_have_a_margin_and_gaps() {
    let tiles = [0xFF0000, 0x00FF00, 0xFFFF00, 0xFFFFFF];
    let is_between = |at: u32| at.is_multiple_of(3);
    let sheet = png(7, 7, |x, y| match is_between(x) || is_between(y) {
        true => 0xFF00FF,
        false => tiles[(y / 3 * 2 + x / 3) as usize],
    });
    let program = "SPRITE s FROM \"s.png\" SIZE 2x2 MARGIN 1 GAP 1
        FOR f = 0 TO SPRITEFRAMES(s) - 1 : PRINT #8, HEX$(SPRITEPIXEL(s, 0, 0, f)); HEX$(SPRITEPIXEL(s, 1, 1, f)); : NEXT";
    assert_eq!(Run::source(program).file("s.png", sheet).finish().ok().stdout, "33CC1144");
}

#[test]
fn a_map_with_keys_of_two_characters_has_thousands_of_tiles() {
    let keys: Vec<_> =
        ('a'..='z').flat_map(|a| ('A'..='Z').map(move |b| format!("{a}{b}"))).collect();
    let mut map = "MAP wide\n".to_owned();
    for (number, key) in keys.iter().enumerate() {
        writeln!(map, "{key} = block {}", number % 2).unwrap();
    }
    writeln!(map, "..{}\nEND MAP\nMAP more\nLEGEND wide\nzZ..\nEND MAP", keys.concat()).unwrap();
    gives(
        &map,
        "MAPWIDTH(wide); TILE$(wide, 676, 0); TILEAT$(more, 2, 0); TILECOUNT(wide, \"aBzZ\")",
        "677 zZ.. 2",
    );
    gives(
        &map,
        "MAPHIT(wide, 0, 0, 2, 2); MAPHIT(wide, 0, 0, 3, 2); MAPHIT(wide, 0, 0, 9, 2, \"Aa\")",
        "0 -1 0",
    );
    draws(&format!("{map}SETTILE wide, 0, 0, \"aB..\" : MAP wide, 0, 0"), "22..2211");
    run("MAP m\nab = NONE\nc = NONE\nab\nEND MAP").fails(1, "mixes keys");
    run("MAP m\nab = NONE\naba\nEND MAP").fails(1, "half a cell");
}

#[test]
fn a_legend_can_flip_and_turn_a_tile() {
    let map = "MAP m\n< = flag FLIP 1\nv = flag 1 FLIP 2\n@ = flag TURNS 2\n<v@\nEND MAP\n";
    draws(&format!("{map}MAP m, 0, 0"), "3218....7 ..7456321");
    draws(&format!("{map}TEXLINE 0, 0, 8, 0, m, 0, 1, 1, 0"), "..7456321");
    gives(map, "MAPSPRITEHIT(m, block, -1, 1); MAPSPRITEHIT(m, block, 1, 1)", "0 -1");
    run("SPRITE s SIZE 2x1\nMAP m\na = s\nb = s TURNS 1\nab\nEND MAP").fails(1, "turned, is 1x2");
}

/// The frames that music takes to reach each of these beats.
fn frames_to(notes: &str, beats: &[u32]) -> Vec<u32> {
    let mut program = format!("TUNE t\n{notes}\nEND TUNE\nMUSIC t\n");
    for beat in beats {
        writeln!(program, "WHILE MUSICPOSITION < {beat} : FRAME : n += 1 : WEND : PRINT #8, n")
            .unwrap();
    }
    run(&program).ok().stdout.split_whitespace().map(|it| it.parse().unwrap()).collect()
}

#[test]
fn the_tempo_can_change_for_all_voices() {
    assert_eq!(frames_to("t120 c d t60 e f g", &[2, 4]), [60, 180]);
    assert_eq!(frames_to("A: c1 c\nB: t120 c d t60 e", &[2, 4]), [60, 180]);
    assert_eq!(frames_to("c d t60 e f", &[2]), [120]);
    assert_eq!(frames_to("t120 [c t60 d]2 e f", &[2, 3, 4, 5]), [90, 120, 180, 240]);
    run("TUNE t\n[[t60 c64 t80 c64]255]255\nEND TUNE").fails(1, "changes too often");
}

#[test]
fn music_pauses_and_its_position_follows_the_loop() {
    let tune = "TUNE t\nt120 c\nLOOP\nd t60 e\nEND TUNE\nMUSIC t\n\
                SUB pass(n) \nFOR i = 1 TO n : FRAME : NEXT\nEND SUB\n";
    gives(&format!("{tune}pass 135"), "MUSICPOSITION", "1.5");
    let paused = format!("{tune}pass 15 : PAUSEMUSIC : pass 99");
    gives(&paused, "MUSICPOSITION; MUSICPLAYING", "0.5 0");
    gives(&format!("{paused} : RESUMEMUSIC : pass 15"), "MUSICPOSITION; MUSICPLAYING", "1 -1");
}

#[test]
fn an_edit_changes_only_the_cells_and_pixels_that_were_edited() {
    let program = |row: &str, pixels: &str| {
        format!(
            "SPRITE s\n{pixels}\nEND SPRITE\nMAP m\no = NONE\nx = NONE\n{row}\nEND MAP
            SETTILE m, 0, 0, \"xx\" : TARGET s : LINE 0, 0, 1, 0, 9 : TARGET
            DO : CLS : FOR i = 0 TO 2 : PRINT TILE$(m, i, 0); HEX$(SPRITEPIXEL(s, i, 0)); : NEXT : FRAME : LOOP"
        )
    };
    let sandbox = Sandbox::new();
    sandbox.write("main.bas", program("...", "111"));
    let mut talk = sandbox.converse("main.bas");
    assert_eq!(talk.say("wait 2\nscreen"), "x9x9.1\n");
    assert_eq!(edit(&sandbox, &mut talk, "main.bas", &program(".oo", "122")), "x9o2o2\n");
    talk.finish().ok();
}
