//! `cpc16 import` takes a file at each of its limits, and names the limit that a file is past.
#![cfg(target_os = "linux")]

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::limits::capped;
use crate::support::{Run, Sandbox};

const LARGEST_FILE: usize = 16 << 20;
const TOO_MANY_PARTS: &str = "200000 layers, chunks, objects";
const TOO_MANY_CELLS: &str = "1500000 pixels and cells";

fn import_in(sandbox: &Sandbox, contents: impl AsRef<[u8]>) -> Run {
    capped(sandbox.write("art", contents), "import art -o out.bas --force")
}

fn import(contents: impl AsRef<[u8]>) -> Run {
    import_in(&Sandbox::new(), contents)
}

/// As many of a piece as fit in a file.
fn flood(piece: &str) -> String {
    piece.repeat((LARGEST_FILE - 200) / piece.len())
}

fn tmx((width, height): (u32, u32), contents: &str) -> String {
    format!("<map width='{width}' height='{height}' tilewidth='1' tileheight='1'>{contents}</map>")
}

fn csv(cells: &str) -> String {
    format!("<layer><data encoding='csv'>{cells}</data></layer>")
}

#[test]
fn a_file_may_be_16_mib() {
    let mut map = tmx((1, 1), &csv("0")).into_bytes();
    map.resize(LARGEST_FILE, b' ');
    import(&map).ok();
    map.push(b' ');
    import(&map).fails(2, "limit of 16 MiB");
}

#[test]
fn a_map_may_have_200000_parts() {
    let objects = |count| format!("<objectgroup>{}</objectgroup>", "<object x='0'/>".repeat(count));
    import(tmx((1, 1), &objects(199_998))).ok();
    import(tmx((1, 1), &objects(199_999))).fails(2, TOO_MANY_PARTS);
    import(tmx((1, 1), &flood("<layer/>"))).fails(2, TOO_MANY_PARTS);
    for piece in ["{},", "[],"] {
        import(format!("{{\"layers\":[{}{{}}]}}", flood(piece))).fails(2, TOO_MANY_PARTS);
    }
}

#[test]
fn cells_are_not_parts_and_have_a_limit_of_their_own() {
    import(tmx((500, 500), &format!("<layer><data>{}</data></layer>", "<tile/>".repeat(250_000))))
        .ok();
    import(tmx((1500, 1000), &csv(&"0,".repeat(1_500_000)))).ok();
    import(tmx((1, 1), &csv(&flood("0,")))).fails(2, TOO_MANY_CELLS);
    let chunk = |x: i32| format!("<chunk x='{x}' y='0' width='1' height='1'>1</chunk>");
    import(tmx((1, 1), &csv(&(chunk(i32::MIN) + &chunk(i32::MAX))))).fails(2, TOO_MANY_CELLS);
}

#[test]
fn a_layer_is_unpacked_no_further_than_its_size() {
    // A header, and then blocks that each stand for 128K of zeros: 12 GiB in all.
    let zstd = [&b"\x28\xB5\x2F\xFD\0\x68"[..], &b"\x02\0\x10\0".repeat(100_000)].concat();
    for (method, bomb) in [("zstd", zstd), ("zlib", compress_to_vec_zlib(&[0; 100_000], 1))] {
        let data = format!("encoding='base64' compression='{method}'>{}", BASE64.encode(bomb));
        import(tmx((9, 9), &format!("<layer><data {data}</data></layer>"))).fails(2, "damaged");
    }
}

#[test]
fn a_tileset_counts_each_time_that_it_is_used() {
    let sandbox = Sandbox::new();
    sandbox.write("t.tsx", format!("<tileset/>{}", " ".repeat(15 << 20)));
    let map = |count: u32| {
        let tilesets = (1..=count).map(|gid| format!("<tileset firstgid='{gid}' source='t.tsx'/>"));
        tmx((5, 1), &(tilesets.collect::<String>() + &csv("1,2,3,4,5")))
    };
    import_in(&sandbox, map(4)).ok();
    import_in(&sandbox, map(5)).fails(2, "may read 64 MiB");
}

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// Aseprite's files, frames and chunks all start with their own length.
fn sized(parts: &[&[u8]]) -> Vec<u8> {
    let contents = parts.concat();
    [&(4 + contents.len() as u32).to_le_bytes()[..], &contents].concat()
}

/// A square file. Every frame but the first has the same chunks.
fn aseprite(side: u16, frames: u16, first: &[Vec<u8>], others: &[Vec<u8>]) -> Vec<u8> {
    let frame = |chunks: &[Vec<u8>]| {
        let count = chunks.len() as u16;
        sized(&[&words(&[0xF1FA, count, 100, 0, count, 0]), &chunks.concat()])
    };
    let header = words(&[0xA5E0, frames, side, side, 32, 1, 0]);
    sized(&[&header, &[0; 110], &frame(first), &frame(others).repeat(usize::from(frames) - 1)])
}

fn layer() -> Vec<u8> {
    sized(&[&words(&[0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 0])])
}

/// Of kind 1, it links to a frame; of kind 2, it has a size and compressed pixels.
fn cel(kind: u16, fields: &[u16], pixels: &[u8]) -> Vec<u8> {
    sized(&[
        &words(&[0x2005, 0, 0, 0]),
        &[255],
        &words(&[kind, 0]),
        &[0; 5],
        &words(fields),
        pixels,
    ])
}

#[test]
fn an_aseprite_file_has_limits_on_its_canvas_frames_and_cels() {
    import(aseprite(u16::MAX, 1, &[layer()], &[])).fails(2, "4096 along a side");
    import(aseprite(64, u16::MAX, &[layer()], &[])).fails(2, TOO_MANY_CELLS);
    import(aseprite(1, 256, &vec![layer(); 256], &[])).ok();
    import(aseprite(1, 257, &vec![layer(); 256], &[])).fails(2, "65536 cels");
    import(aseprite(1, 1, &[layer(), cel(2, &[u16::MAX; 2], &[])], &[]))
        .fails(2, "33554432 pixels");
}

#[test]
fn a_padded_cel_counts_each_time_that_it_is_linked() {
    let mut pixel = compress_to_vec_zlib(&[0; 4], 1);
    pixel.resize(15 << 20, 0);
    let (first, link) = ([layer(), cel(2, &[1, 1], &pixel)], [cel(1, &[0], &[])]);
    import(aseprite(1, 2, &first, &link)).ok();
    import(aseprite(1, 10_000, &first, &link)).fails(2, "33554432 pixels");
}

#[test]
fn tags_beyond_the_last_frame_are_passed_over() {
    let tag = [&words(&[1, u16::MAX])[..], &[0; 15]].concat();
    let tags = sized(&[&words(&[0x2018, u16::MAX]), &[0; 8], &tag.repeat(u16::MAX.into())]);
    let run = import(aseprite(1, 1, &[vec![layer()], vec![tags; 10]].concat(), &[])).ok();
    assert_eq!(run.stdout.matches("SPRITE").count(), 1, "{}", run.stdout);
}
