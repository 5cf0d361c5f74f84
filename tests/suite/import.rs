//! `cpc16 import`: what comes out is run, and compared with what went in.

use std::io::{Cursor, Write};

use base64::Engine;
use image::{ImageFormat, Rgba, RgbaImage};

use crate::support::{Run, Sandbox, repository};

const RED: Rgba<u8> = Rgba([255, 0, 0, 255]);
const YELLOW: Rgba<u8> = Rgba([255, 255, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);
const CLEAR: Rgba<u8> = Rgba([0; 4]);

fn png<const W: usize>(rows: &[[Rgba<u8>; W]]) -> Vec<u8> {
    let picture =
        RgbaImage::from_fn(W as u32, rows.len() as u32, |x, y| rows[y as usize][x as usize]);
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Two tiles of 2x2, the first with no symmetry.
fn with_tiles() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("art/tiles.png", png(&[[RED, YELLOW, WHITE, WHITE], [WHITE, CLEAR, WHITE, WHITE]]));
    sandbox
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(repository("tests/fixtures/import").join(name)).unwrap()
}

/// The text that is written, which has no mistakes, and what is said of it.
fn import(sandbox: &Sandbox, arguments: &str) -> (String, String) {
    let said = sandbox.cpc16(&format!("import {arguments} -o out.bas --force")).ok().stdout;
    sandbox.cpc16("check out.bas").ok();
    (String::from_utf8(sandbox.read("out.bas")).unwrap(), said)
}

#[test]
fn a_png_is_one_sprite_or_a_sheet() {
    let sandbox = with_tiles();
    let (text, said) = import(&sandbox, "art/tiles.png");
    assert_eq!(text, "SPRITE tiles\n  3144\n  4.44\nEND SPRITE\n");
    assert!(!said.contains("Not carried over"), "{said}");
    let (text, _) = import(&sandbox, "art/tiles.png --size 2x2 --name End");
    assert_eq!(text, "SPRITE end_sprite\n  31  44\n  4.  44\nEND SPRITE\n");
    let (text, said) = import(&sandbox, "art/tiles.png --size 1x2 --gap 1");
    assert_eq!(text, "SPRITE tiles\n  3  4\n  4  4\nEND SPRITE\n");
    assert!(said.contains("3 pixels that lie in no frame"), "{said}");
}

#[test]
fn it_says_which_colours_merged_and_can_keep_them_apart() {
    let sandbox = Sandbox::new();
    sandbox.write("reds.png", png(&[[RED, Rgba([240, 10, 0, 200])]]));
    let (text, said) = import(&sandbox, "reds.png");
    assert!(text.contains("  33\n") && said.contains("#F00A00 and #FF0000 merge"), "{said}");
    assert!(said.contains("partial transparency"), "{said}");
    let (text, said) = import(&sandbox, "reds.png --distinct");
    assert!(!text.contains("33") && !said.contains("merge"), "{text}");
}

#[test]
fn it_replaces_nothing_unasked() {
    let sandbox = with_tiles();
    sandbox.write("main.bas", "PRINT 1\n");
    sandbox.cpc16("import art/tiles.png -o main.bas").fails(2, "--force");
    sandbox.cpc16("import art/tiles.png -o art/tiles.png --force").fails(2, "is being imported");
    sandbox.cpc16("import main.bas -o main.bas --force").fails(2, "not a PNG");
    assert_eq!(sandbox.read("main.bas"), b"PRINT 1\n");
}

#[test]
fn an_aseprite_file_is_flattened_with_a_sprite_for_each_tag() {
    let sandbox = Sandbox::new();
    sandbox.write("bat.aseprite", fixture("bat.aseprite"));
    let (text, said) = import(&sandbox, "bat.aseprite");
    assert_eq!(
        text,
        "SPRITE bat\n  31  3.  34\nEND SPRITE\n\nSPRITE bat_fly_back\n  34  3.\nEND SPRITE\n"
    );
    for loss in ["hidden layer \"sketch\"", "100 to 250 ms", "flattened"] {
        assert!(said.contains(loss), "{said}");
    }
}

#[test]
fn a_blend_mode_that_cannot_be_drawn_is_drawn_as_normal_and_named() {
    const LAYER_CHUNK: [u8; 2] = [0x04, 0x20];
    let (sandbox, mut file) = (Sandbox::new(), fixture("bat.aseprite"));
    let (normal, _) = import(sandbox.write("bat.aseprite", &file), "bat.aseprite");
    let mode = 12 + file.windows(2).position(|bytes| bytes == LAYER_CHUNK).unwrap();
    for hue_or_unknown in [12, 13, 14, 15, 127] {
        file[mode] = hue_or_unknown;
        let (text, said) = import(sandbox.write("bat.aseprite", &file), "bat.aseprite");
        assert_eq!(text, normal);
        assert!(said.contains("the blend mode of layer"), "{said}");
    }
}

#[test]
fn both_of_tileds_formats_give_a_map_for_each_layer() {
    let sandbox = with_tiles();
    for name in ["cave.tmx", "cave.tmj"] {
        sandbox.write(name, fixture(name));
    }
    sandbox.write("art/rock.tsx", fixture("rock.tsx"));
    let (text, said) = import(&sandbox, "cave.tmx");
    assert_eq!(import(&sandbox, "cave.tmj"), (text.clone(), said.clone()));
    let wanted = "SPRITE rock\n  31  44\n  4.  44\nEND SPRITE\n\nSPRITE rock_1\n  44  31\n  44  4.\nEND SPRITE\n\n\
        MAP ground\n  a = rock 0\n  b = rock_1\n  c = rock 0 FLIP 1\n  d = NONE  ' player\n  ab.\n  .ca\nEND MAP\n\n\
        MAP tree_tops\n  LEGEND ground\n  ..b\n  ...\nEND MAP\n\nMAP things\n  LEGEND ground\n  ...\n  .d.\nEND MAP\n";
    assert_eq!(text, wanted);
    for loss in ["\"Tree tops\": opacity", "objects in layer \"things\"", "times of animations"] {
        assert!(said.contains(loss), "{said}");
    }
}

fn tmx(size: &str, data: &str) -> String {
    format!(
        "<map {size} tilewidth='2' tileheight='2'><tileset firstgid='1' name='t' tilewidth='2' \
        tileheight='2'><image source='art/tiles.png'/></tileset><layer name='m'>{data}</layer></map>"
    )
}

#[test]
fn flipped_tiles_are_drawn_as_tiled_draws_them() {
    let (sandbox, gids) = (with_tiles(), (0..8u32).map(|flags| (flags << 29 | 1).to_string()));
    let data = format!("<data encoding='csv'>{}</data>", gids.collect::<Vec<_>>().join(","));
    sandbox.write("m.tmx", tmx("width='8' height='1'", &data));
    let run = Run::source(import(&sandbox, "m.tmx").0 + "CLS 5\nMAP m, 0, 0\n").finish().ok();
    for (flags, x, y) in (0..32).map(|at| (at / 4, at % 2, at / 2 % 2)) {
        let (across, down) = (x ^ flags >> 2 & 1, y ^ flags >> 1 & 1);
        let place = if flags & 1 == 1 { 2 * across + down } else { 2 * down + across };
        assert_eq!(run.pixel(2 * flags + x, y), [RED, YELLOW, WHITE, CLEAR][place as usize].0[..3]);
    }
}

#[test]
fn every_encoding_of_a_layer_is_read() {
    let cells = [2u32, 0, 1].map(u32::to_le_bytes).concat();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    gzip.write_all(&cells).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&cells[..], ruzstd::encoding::CompressionLevel::Fastest);
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(&cells, 6);
    let packed = [("", cells), ("zlib", zlib), ("gzip", gzip.finish().unwrap()), ("zstd", zstd)]
        .map(|(name, bytes)| {
            let text = base64::engine::general_purpose::STANDARD.encode(bytes);
            format!("<data encoding='base64' compression='{name}'>\n {text}\n</data>")
        });
    let plain = [
        "<data><tile gid='2'/><tile/><tile gid='1'/></data>",
        "<data encoding='csv'><chunk x='-2' y='4' width='1' height='1'>2</chunk>\
            <chunk x='0' y='4' width='1' height='1'>1</chunk></data>",
    ];
    let sandbox = with_tiles();
    for data in packed.iter().map(String::as_str).chain(plain) {
        sandbox.write("m.tmx", tmx("width='3' height='1'", data));
        assert!(import(&sandbox, "m.tmx").0.ends_with("  b.a\nEND MAP\n"), "{data}");
    }
}

#[test]
fn many_kinds_of_tile_get_keys_of_two_characters() {
    let (sandbox, gids) =
        (Sandbox::new(), (1..=100).map(|gid| gid.to_string()).collect::<Vec<_>>());
    sandbox.write("art/tiles.png", png(&[[RED; 20]; 20]));
    sandbox.write(
        "m.tmx",
        tmx("width='10' height='10'", &format!("<data encoding='csv'>{}</data>", gids.join(","))),
    );
    assert!(import(&sandbox, "m.tmx").0.contains("\n  aaabacadaeafagahaiaj\n"));
}

#[test]
fn a_name_keeps_its_accented_letters_however_they_are_encoded() {
    for name in ["For\u{EA}t", "Fore\u{302}t"] {
        let map = tmx("width='1' height='1'", "<data encoding='csv'>1</data>");
        let (text, _) =
            import(with_tiles().write("a.tmx", map.replace("'m'", &format!("'{name}'"))), "a.tmx");
        assert!(text.contains("MAP foret\n"), "{text}");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let sandbox = with_tiles();
    let csv = "<data encoding='csv'>1</data>";
    for (contents, cause) in [
        (tmx("width='100000' height='100000'", csv).into_bytes(), "too large"),
        (tmx("width='2' height='1'", csv).into(), "do not fill it"),
        (tmx("width='1' height='1'", csv).replace("tiles.png", "gone.png").into(), "gone.png"),
        ("<map>\n<layer>".into(), "broken at line 2"),
        ("<a>".repeat(100).into(), "deep"),
        ("{}".into(), "missing field"),
        (fixture("bat.aseprite")[..200].into(), "damaged"),
    ] {
        sandbox.write("bad", contents).cpc16("import bad -o out.bas").fails(2, cause);
        assert!(!sandbox.path("out.bas").exists());
    }
}
