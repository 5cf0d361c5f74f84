//! A cartridge's shapes, sprites and maps.

use std::fmt::Write;
use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{Random, Run, Setup, run, seeded};

const ART: &str = "
SPRITE flag
  123  456   ' two frames
  7..  8..
END SPRITE
SPRITE block
  11  22  .3
  11  22  ..
END SPRITE
MAP room
  # = block
  / = block 2
  @ = NONE
  #@/
  ###
END MAP
";

/// A program that ends by printing the top left of the screen, at the size of `expected`.
pub fn showing(program: &str, expected: &str) -> Setup {
    let rows: Vec<_> = expected.split(' ').collect();
    let (right, bottom) = (rows[0].len() - 1, rows.len() - 1);
    Run::source(format!(
        "{ART}{program}\nCAMERA\nFOR row% = 0 TO {bottom}\nFOR column% = 0 TO {right}
        PRINT #8, HEX$(PIXEL(column%, row%));\nNEXT\nPRINT #8\nNEXT"
    ))
}

#[track_caller]
pub fn assert_shows(setup: Setup, expected: &str) {
    assert_eq!(setup.finish().ok().stdout.replace('0', ".").trim().replace('\n', " "), expected);
}

/// `expected` is rows of hex digits with spaces between, and `.` for colour 0.
#[track_caller]
pub fn draws(program: &str, expected: &str) {
    assert_shows(showing(program, expected), expected);
}

#[track_caller]
pub fn gives(program: &str, expressions: &str, expected: &str) {
    let printed = run(&format!("{ART}{program}\nPRINT #8, {expressions}")).ok().stdout;
    assert_eq!(printed.split_whitespace().collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn shapes_have_the_right_pixels() {
    draws("PLOT 1, 0, 19", ".3. ...");
    draws("LINE 0, 0, 5, 2, 1", "11.... ..11.. ....11");
    draws("LINE 0, 3, 1, 0, 1", ".1 .1 1. 1.");
    draws("RECT 0, 0, 4, 3, 1", "1111. 1..1. 1111. .....");
    draws(
        "RECTFILL 1, 1, 2, 1, 2 : RECTFILL 0, 0, 0, 5, 1 : RECT 2, 2, -2, -2, 1",
        ".... .22. ....",
    );
    draws("CIRCLE 2, 2, 2, 1", ".111. 1...1 1...1 1...1 .111.");
    draws("CIRCLEFILL 1, 1, 1, 1 : CIRCLE 4, 1, 0, 2 : CIRCLE 4, 0, -1, 3", ".1... 111.2 .1...");
    draws("ELLIPSEFILL 3, 1, 3, 1, 1", ".11111. 1111111 .11111.");
    draws("TRIANGLE 0, 0, 3, 3, 0, 3, 1", "1... 11.. 1.1. 1111");
    draws("TRIANGLEFILL 0, 0, 3, 3, 0, 3, 1", "1... 11.. 111. 1111");
}

#[test]
fn the_screenshot_shows_what_was_drawn() {
    let run = run("RECTFILL 310, 190, 50, 50, 3").ok();
    assert_eq!([run.pixel(319, 199), run.pixel(309, 199)], [[255, 0, 0], [0, 0, 128]]);
}

#[test]
fn text_is_readable_and_scales() {
    assert_eq!(run("TEXT 8, 8, \"Hello\", 4").ok().screen, "\n Hello\n");
    let symbol = "SYMBOL 255, &A0, &40\n";
    draws(&format!("{symbol}TEXT 1, 0, CHR$(255), 2"), ".2.2 ..2.");
    draws(&format!("{symbol}TEXT -1, 0, CHR$(255), 2, 2"), "2..22 2..22 .22..");
}

#[test]
fn camera_clip_and_pattern_apply_until_undone() {
    draws("CAMERA 100, -50 : PLOT 101, -50, 1 : CAMERA : PLOT 0, 0, 2", "21.");
    draws("CLIP 1, 1, 2, 1 : RECTFILL 0, 0, 9, 9, 1 : CLIP : PLOT 0, 0, 2", "2... .11. ....");
    draws("PATTERN &8400 : RECTFILL 0, 0, 6, 2, 1", "1...1. .1...1");
    draws(
        "PATTERN &8400, 2 : RECTFILL 1, 0, 4, 2, 1 : PATTERN : RECTFILL 0, 0, 1, 2, 3",
        "32221 31222",
    );
    run("CAMERA 5").fails(1, "2 values or none");
    draws("PRINT CHR$(4); CHR$(2); : PLOT 1, 0, 1", ".1");
}

#[test]
fn flooding_stops_at_edges_even_with_a_pattern() {
    draws("CIRCLE 2, 2, 2, 1 : FILL 2, 2, 2", ".111. 12221 12221 12221 .111.");
    draws("RECT 0, 0, 5, 4, 1 : PATTERN &5A5A : FILL 1, 1, 2", "11111. 1.2.1. 12.21. 11111.");
    draws("CLIP 0, 0, 2, 1 : FILL 0, 0, 0 : FILL 0, 0, 3", "33. ...");
}

#[test]
fn copies_may_overlap_and_leave_the_screen() {
    draws("SPRITE flag, 0, 0 : COPYRECT 0, 0, 3, 2, 1, 1", "123. 7123 .7..");
    draws("SPRITE flag, 1, 1 : COPYRECT 1, 1, 3, 2, 0, 0", "123. 7..3 .7..");
    draws("SPRITE flag, 0, 0 : COPYRECT -1, 0, 3, 1, 0, 2", "123 7.. .12");
}

#[test]
fn sprites_animate_flip_turn_and_scale() {
    draws("CLS 9 : SPRITE flag, 0, 0", "1239 7999");
    draws("SPRITE flag, 0, 0, -3", "456 8..");
    draws("SPRITE flag, 0, 0, 0, TRUE", "321 ..7");
    draws("SPRITE flag, 0, 0, 0, 2", "7.. 123");
    draws("SPRITE flag, 0, 0, 0, 0, 1", "71 .2 .3");
    draws("SPRITE flag, 0, 0, 0, 1, -1", "17 2. 3.");
    draws("SPRITE flag, -1, -1, 0, 0, 0, 2", "12233. 7..... 7.....");
    gives("", "SPRITEWIDTH(flag); SPRITEHEIGHT(flag); SPRITEFRAMES(flag)", "3 2 2");
    gives(
        "",
        "SPRITEPIXEL(flag, 0, 1, 1); SPRITEPIXEL(flag, 1, 1); SPRITEPIXEL(flag, 3, 0)",
        "8 -1 -1",
    );
}

#[test]
fn wide_sprites_keep_their_holes() {
    for width in [7, 8, 13, 16, 21, 40] {
        let row: String = "12.".chars().cycle().take(width).collect();
        let program = format!("SPRITE wide\n{row}\nEND SPRITE\nCLS 9 : SPRITE wide, 0, 0");
        draws(&program, &(row.replace('.', "9") + "9"));
    }
}

#[test]
fn recolouring_swaps_hides_and_flashes() {
    draws("RECOLOUR 1, 2 : RECOLOUR 2, 1 : RECOLOUR 3, -1 : SPRITE flag, 0, 0", "21. 7..");
    draws("RECOLOUR 4 : SPRITE flag, 0, 0 : RECOLOUR : SPRITE flag, 3, 0", "444123 4..7..");
}

#[test]
fn maps_draw_scroll_and_change() {
    draws("MAP room, 0, 0", "11...3 11.... 111111");
    draws("CAMERA 1, 1 : MAP room, 0, 0, 1", "2..... 22222. 22222. ......");
    draws("SETTILE room, -1, 0, \"#.#\" : MAP room, 0, 0", "..11.3");
    gives(
        "",
        "TILE$(room, 1, 0); TILE$(room, 3, 0); TILEAT$(room, 5, 1); TILEAT$(room, -1, 0)",
        "@/",
    );
    gives(
        "SETTILE room, 0, 0, \"//\"",
        "TILECOUNT(room, \"/\"); MAPWIDTH(room); MAPHEIGHT(room)",
        "3 3 2",
    );
    gives("SETTILE room, 0, 0, \"//\" : RESETMAP room", "TILECOUNT(room, \"/@\")", "2");
    gives("MAP field SIZE 50x4\n# = block\n.#\nEND MAP", "TILECOUNT(field, \".\")", "199");
    run(&format!("{ART}SETTILE room, 0, 0, \"x\"")).fails(1, "\"x\" is not in the map's legend");
    run(&format!("{ART}MAP flag, 0, 0")).fails(1, "expected a MAP, but this is a SPRITE");
    run(&format!("{ART}n% = flag : MAP n%, 0, 0")).fails(1, "expected the name of a MAP");
}

#[test]
fn collisions_go_by_box_or_by_pixel() {
    gives(
        "",
        "BOXHIT(0,0,8,8, 7,7,8,8); BOXHIT(0,0,8,8, 8,0,8,8); BOXHIT(0,0,8,8, 2,2,0,3)",
        "-1 0 0",
    );
    gives("", "SPRITEHIT(flag,0,0, flag,1,1); SPRITEHIT(flag,0,0, flag,1,1, 0,0, 1,0)", "0 -1");
    gives(
        "",
        "MAPHIT(room,2,0,2,2,\"#/\"); MAPHIT(room,2,0,3,2,\"#/\"); MAPHIT(room,2,0,2,2)",
        "0 -1 -1",
    );
    gives("", "MAPSPRITEHIT(room, block, 3, 0); MAPSPRITEHIT(room, block, 4, 0)", "0 -1");
    gives("", "MAPSPRITEHIT(room, block, 4, 0, \"#\"); MAPHIT(room, -9, -9, 9, 99)", "0 0");
}

fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

#[test]
fn a_png_is_brought_to_the_palette_and_cut_up() {
    let pixels = [[250, 10, 5, 255], [240, 240, 20, 200], [255, 255, 255, 20], [9, 9, 9, 255]];
    let sheet = png(&RgbaImage::from_fn(4, 2, |x, y| Rgba(pixels[(x + y) as usize % 4])));
    for (options, frame, expected) in [
        ("", 0, "31.5 1.53"),
        ("SIZE 2x1", 2, "1... ...."),
        ("SIZE 1x2 AT 1, 0 FRAMES 2", 2, "1... ...."),
        ("CLEAR 5", 0, "31.. 1..3"),
    ] {
        let program = format!("SPRITE art FROM \"art.png\" {options}\nSPRITE art, 0, 0, {frame}");
        assert_shows(showing(&program, expected).file("art.png", &sheet), expected);
    }
}

#[test]
fn bad_pngs_are_refused_with_the_reason() {
    let good = png(&RgbaImage::new(2, 2));
    let mut huge = good.clone();
    huge[16..24].copy_from_slice(&[0, 0, 0xEA, 0x60, 0, 0, 0xEA, 0x60]);
    let checksum = crc32fast::hash(&huge[12..29]);
    huge[29..33].copy_from_slice(&checksum.to_be_bytes());
    for (file, options, message) in [
        (&huge[..], "", "60000x60000"),
        (&good[..45], "", "cannot be read"),
        (&good, "SIZE 3x3", "the picture is 2x2"),
        (&good, "SIZE 1x1 FRAMES 5", "from 1 to 4"),
        (&good, "WIDE 3", "`WIDE` is not an option"),
    ] {
        let program = format!("SPRITE art FROM \"art.png\" {options}\nSPRITE art, 0, 0");
        Run::source(program).file("art.png", file).finish().fails(1, message);
    }
}

#[test]
fn a_map_shares_an_earlier_legend_but_for_its_own_lines() {
    let art = "SPRITE dot\n1 2 3\nEND SPRITE\nMAP first\na = dot 0\nb = dot 1\nab\nEND MAP";
    let second = "MAP second\nlegend First\nb = dot 2\nba\nEND MAP\nMAP second, 0, 0";
    let printed = run(&format!("{art}\n{second}\nPRINT #8, PIXEL(0, 0); PIXEL(1, 0)")).ok().stdout;
    assert_eq!(printed, " 3  1 \n");
}

#[test]
fn mistakes_in_art_name_the_place_and_the_cause() {
    let map = |lines| format!("MAP m\n{lines}\nEND MAP\nSPRITE wall\n1\nEND SPRITE");
    let too_much = (0..16).map(|n| format!("MAP m{n} SIZE 1024x1024\nEND MAP\n")).collect();
    for (source, place, message) in [
        ("SPRITE s\n12\n1g\nEND SPRITE".into(), ":3:2", "`g` is not a colour"),
        ("SPRITE s\n12\n  123\nEND SPRITE".into(), ":3:3", "has 3 pixels, but the first has 2"),
        ("SPRITE s\n1\n2\n\n3\nEND SPRITE".into(), ":5:1", "the first has 2"),
        ("SPRITE s\nEND SPRITE".into(), ":1:8", "no pixels"),
        (map("# = wal\n#"), ":2:5", "did you mean `wall`?"),
        (map("# = wall 1\n#"), ":2:10", "from 0 to 0"),
        (map("# = wall\n#é"), ":3:2", "not in the map's legend"),
        (map("# = wall\n##\n#"), ":4:1", "the map is 2 wide"),
        (map("LEGEND m\n#"), ":2:8", "no map called `m` above"),
        ("MAP a\n.\nEND MAP\nMAP b TILE 4x4\nLEGEND a\n.\nEND MAP".into(), ":5:8", "tiles of 8x8"),
        ("MAP m SIZE 1024x1025\nEND MAP".into(), ":1:5", "1,048,576 cells"),
        (too_much, ":31:5", "too much art"),
    ] {
        run(&source).fails(1, place).fails(1, message);
    }
}

/// A stroke within 24 pixels of `x%`, `y%`.
fn random_stroke(random: &mut Random) -> String {
    let forms = [
        "LINE P, P, 1",
        "RECT P, N, N, 1",
        "RECTFILL P, N, N, 1",
        "CIRCLE x% + 12, y% + 12, N, 1",
        "CIRCLEFILL x% + 12, y% + 12, N, 1",
        "ELLIPSE x% + 12, y% + 12, N, N, 1",
        "TRIANGLE P, P, P, 1",
        "TRIANGLEFILL P, P, P, 1",
        "TEXT P, \"ab\", 1, 1 + N \\ 8",
        "SPRITE flag, P, N, N AND 3, N, N / 2",
        "MAP room, P",
    ];
    let (keyword, arguments) = forms.choose(random).unwrap().split_once(' ').unwrap();
    let arguments = arguments.replace("AND", "and").replace('P', "x% + 2 * N, y% + N + N");
    let number =
        |c| if c == 'N' { random.random_range(0..12).to_string() } else { String::from(c) };
    format!("{keyword} {}", arguments.chars().map(number).collect::<String>())
}

#[test]
fn clipping_and_distance_change_no_pixel() {
    let mut random = seeded(16);
    let mut program = format!(
        "{ART}SUB compare(n%, dx%, dy%)
          FOR v% = 0 TO 23
            FOR u% = 0 TO 23
              IF PIXEL(u%, v%) <> PIXEL(100 + dx% + u%, 100 + dy% + v%) THEN PRINT #8, n% : EXIT SUB
            NEXT
          NEXT
        END SUB\n"
    );
    for case in 0..200 {
        let stroke = random_stroke(&mut random);
        let [dx, dy] = [(); 2].map(|()| random.random_range(0..16));
        let [x, y] = [(); 2].map(|()| random.random::<i64>() / 2);
        writeln!(program, "CLS : x% = 100 : y% = 100 : {stroke}").unwrap();
        writeln!(program, "x% = {x} : y% = {y} : CAMERA x% + {dx}, y% + {dy} : {stroke}").unwrap();
        writeln!(program, "CAMERA : compare {case}, {dx}, {dy}").unwrap();
    }
    assert_eq!(run(&program).ok().stdout, "");
}

#[test]
fn vast_shapes_cross_the_screen_exactly() {
    let far = "far% = 9223372036854775807\n";
    draws(&format!("{far}LINE -far%, -far%, far%, far%, 1"), "1.. .1. ..1");
    draws(&format!("{far}TRIANGLEFILL -far%, -far%, far%, far%, -far%, far%, 1"), "1.. 11. 111");
    draws(&format!("{far}CIRCLEFILL 0, far%, far% - 1, 1"), "... 111 111");
    draws(&format!("{far}RECT 1, 1, far%, far%, 1"), "... .11 .1.");
}

#[test]
fn no_arguments_are_too_extreme() {
    let forms = "PLOT ?,?,?|LINE ?,?,?,?,?|RECT ?,?,?,?,?|RECTFILL ?,?,?,?,?|CIRCLE ?,?,?,?|\
        CIRCLEFILL ?,?,?,?|ELLIPSE ?,?,?,?,?|ELLIPSEFILL ?,?,?,?,?|TRIANGLE ?,?,?,?,?,?,?|\
        TRIANGLEFILL ?,?,?,?,?,?,?|FILL ?,?,?|TEXT ?,?,\"wide\",?,200|TEXT ?,?,\"a\",?|\
        COPYRECT ?,?,?,?,?,?|CAMERA ?,?|CAMERA|CLIP ?,?,?,?|CLIP|PATTERN 77,?|PATTERN|RECOLOUR ?,?|\
        RECOLOUR|SPRITE flag,?,?,?|SPRITE flag,?,?,?,3,?,1000|MAP room,?,?,?|SETTILE room,?,?,\"#/\"|\
        n% = PIXEL(?,?) + SPRITEPIXEL(flag,?,?,?) + BOXHIT(?,?,?,?,?,?,?,?)|\
        n% = SPRITEHIT(flag,?,?,block,?,?,?,?,1,2,?,?) + MAPHIT(room,?,?,?,?)|\
        n% = MAPSPRITEHIT(room,flag,?,?) + LEN(TILE$(room,?,?) + TILEAT$(room,?,?))";
    let forms: Vec<_> = forms.split('|').collect();
    let values =
        ["far%", "-far%", "-far% - 1", "4294967296", "-1", "0", "1", "3", "199", "320", "999"];
    let mut random = seeded(16);
    let mut program = format!("{ART}far% = 9223372036854775807\n");
    for _ in 0..5000 {
        let mut pieces = forms.choose(&mut random).unwrap().split('?');
        program += pieces.next().unwrap();
        program.extend(pieces.flat_map(|piece| [values.choose(&mut random).unwrap(), piece]));
        program.push('\n');
    }
    assert_eq!(run(&program).ok().stats.state, "ended");
}

#[test]
fn large_drawing_is_charged_for() {
    let frames = |stroke| run(&format!("FOR i = 1 TO 1000\n{stroke}\nNEXT")).ok().stats.frames;
    assert_eq!(frames("RECTFILL -9999, -9999, 99999, 99999, 1"), 5);
    assert_eq!(frames("RECTFILL 9999, 9999, 99999, 99999, 1"), 1);
}

#[test]
fn jumbled_art_is_only_ever_a_mistake() {
    let pieces =
        ["1", "A.", " ", "\n", "\n\n", "#", " = ", "=", "flag", "NONE", "é", "'", "-1", "\u{a0}"];
    let options = ["", "", "SIZE 2x2", "SIZE", "TILE 3x2", "SIZE x", "é 0"];
    let mut random = seeded(16);
    for _ in 0..10 {
        let mut program = String::from(ART);
        for (n, kind) in ["SPRITE", "MAP"].iter().cycle().take(30).enumerate() {
            let option = if *kind == "MAP" { options.choose(&mut random).unwrap() } else { "" };
            let body: String = (0..n).map(|_| *pieces.choose(&mut random).unwrap()).collect();
            writeln!(program, "{kind} art{n} {option}\n{body}\nEND {kind}").unwrap();
        }
        run(&program).fails(1, "main.bas:");
    }
}
