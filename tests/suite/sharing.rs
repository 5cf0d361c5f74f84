//! Cassettes and exported programs.

use std::fs;

use image::DynamicImage;
use rand::RngExt;

use crate::support::{Run, Sandbox, entries, repository, seeded};

const FILES: [(&str, &str); 4] = [
    ("main.bas", "' title: Gift\r\nINCLUDE \"parts/say.bas\"\r\n"),
    ("parts/say.bas", "PRINT \"Hello\" : PRINT #8, \"Hello\""),
    ("tests/hello.txt", "until \"Hello\" 5"),
    ("notes é.md", "Not mentioned by the program."),
];

fn game() -> Sandbox {
    let sandbox = Sandbox::new();
    for (path, text) in FILES {
        sandbox.write(&format!("game/{path}"), text);
    }
    sandbox
}

fn packed_game() -> Sandbox {
    let sandbox = game();
    sandbox.cpc16("pack game -o gift.png --frames 1").ok();
    sandbox
}

#[test]
fn a_cassette_plays_and_gives_the_same_files_back() {
    let sandbox = game();
    sandbox.write("game/.secret", "stays behind");
    for _ in 0..2 {
        sandbox.cpc16("pack game -o game/gift.png --frames 1").ok();
    }
    assert_eq!(sandbox.cpc16("game/gift.png --headless").ok().stdout, "Hello\n");
    sandbox.cpc16("test game/gift.png").ok();
    sandbox.cpc16("unpack game/gift.png -o copy").ok();
    for (path, text) in FILES {
        assert_eq!(sandbox.read(&format!("copy/{path}")), text.as_bytes());
    }
    assert_eq!(entries(sandbox.path("copy")).len(), 4);
}

#[test]
fn a_cassette_survives_a_lossless_copy_and_no_other() {
    let sandbox = packed_game();
    let image = image::open(sandbox.path("gift.png")).unwrap();
    let play = |copy: DynamicImage| {
        copy.save(sandbox.path("copy.png")).unwrap();
        sandbox.cpc16("copy.png --headless")
    };
    assert_eq!(play(image.to_rgba16().into()).ok().stdout, "Hello\n");
    play(image.fliph()).fails(2, "no cartridge");
    for (x, y, bit) in [(60, 0, 1), (400, 300, 64)] {
        let mut damaged = image.to_rgb8();
        damaged[(x, y)][0] ^= bit;
        play(damaged.into()).fails(2, "damaged");
    }
    play(DynamicImage::new_luma8(9000, 1)).fails(2, "too large");
    sandbox
        .write("cut.png", &sandbox.read("gift.png")[..999])
        .cpc16("check cut.png")
        .fails(2, "damaged");
}

#[test]
fn a_large_cartridge_makes_a_larger_picture() {
    let sandbox = game();
    let mut random = seeded(1);
    let noise: Vec<u8> = (0..320_000).map(|_| random.random()).collect();
    sandbox.write("game/noise", &noise).cpc16("pack game -o big.png --frames 1").ok();
    assert_eq!(image::image_dimensions(sandbox.path("big.png")).unwrap(), (1600, 1024));
    sandbox.cpc16("unpack big.png -o copy").ok();
    assert!(sandbox.read("copy/noise") == noise);
}

#[test]
fn nothing_is_overwritten() {
    let sandbox = packed_game();
    sandbox.cpc16("pack game -o game/main.bas").fails(2, "part of the cartridge");
    sandbox.write("copy/tests/hello.txt", "mine");
    sandbox.cpc16("unpack gift.png -o copy").fails(2, "already exists");
    assert_eq!(sandbox.read("copy/tests/hello.txt"), b"mine");
    assert!(!sandbox.path("copy/main.bas").exists());
}

#[cfg(unix)]
#[test]
fn unpack_follows_no_link() {
    let sandbox = packed_game();
    sandbox.write("copy/keep", "").write("elsewhere/keep", "");
    std::os::unix::fs::symlink("../elsewhere", sandbox.path("copy/parts")).unwrap();
    sandbox.cpc16("unpack gift.png -o copy").fails(2, "parts");
    assert!(!sandbox.path("elsewhere/say.bas").exists());
}

/// A cassette made here from the format's description, with one file.
fn forge(sandbox: &Sandbox, version: u32, path: &str) {
    let field = |bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), bytes].concat();
    let seal = |line: &str, contents: &[u8]| {
        let bytes = [line.as_bytes(), contents].concat();
        [&bytes[..], &crc32fast::hash(&bytes).to_le_bytes()].concat()
    };
    let fields = [path, "", "own", path, "PRINT 1"].map(|text| field(text.as_bytes())).concat();
    let archive = seal("cpc16 cartridge 1\n", &miniz_oxide::deflate::compress_to_vec(&fields, 1));
    let mut image = image::RgbImage::new(40, 40);
    let contents = [&crc32fast::hash(&image).to_le_bytes(), &archive[..]].concat();
    let data = field(&seal(&format!("cpc16 cassette {version}\n"), &contents));
    let bits = data.iter().flat_map(|byte| [6, 4, 2, 0].map(|shift| byte >> shift & 3));
    image.iter_mut().zip(bits).for_each(|(channel, bits)| *channel = bits);
    image.save(sandbox.path("forged.png")).unwrap();
}

#[test]
fn a_packed_name_cannot_leave_the_folder() {
    let sandbox = Sandbox::new();
    forge(&sandbox, 1, "fair.bas");
    sandbox.cpc16("unpack forged.png -o copy").ok();
    for path in
        ["../out.bas", "a/../../out.bas", "..\\out.bas", sandbox.path("out.bas").to_str().unwrap()]
    {
        forge(&sandbox, 1, path);
        sandbox.cpc16("unpack forged.png -o copy").fails(2, "damaged");
    }
    assert!(!sandbox.path("out.bas").exists());
}

#[test]
fn the_first_format_still_plays_and_a_newer_one_is_refused() {
    let run = Run::cartridge(repository("tests/fixtures/cassette-1.png")).finish();
    assert_eq!(run.ok().screen, "Side A\n");
    let sandbox = Sandbox::new();
    forge(&sandbox, 2, "main.bas");
    sandbox.cpc16("forged.png --headless").fails(2, "version 2");
}

#[test]
fn a_broken_cartridge_is_not_shared() {
    let sandbox = game();
    sandbox.write("game/parts/say.bas", "PRINT (");
    sandbox.cpc16("pack game -o out").fails(1, "say.bas:1");
    sandbox.cpc16("export game -o out").fails(1, "say.bas:1");
    assert!(!sandbox.path("out").exists());
}

#[test]
fn an_exported_program_stands_alone_and_takes_the_flags_of_run() {
    let sandbox = game();
    sandbox.cpc16("export game -o gift").ok();
    fs::remove_dir_all(sandbox.path("game")).unwrap();
    let mut program = sandbox.command(sandbox.path("gift"));
    let output = program.args(["--headless", "--screen-text", "-"]).output().unwrap();
    assert_eq!(Run::from(output).ok().stdout, "Hello\nHello\n");
}

#[test]
fn export_makes_a_page_for_an_html_name_and_refuses_a_name_of_another_kind() {
    let sandbox = Sandbox::new();
    sandbox.write("g.bas", "' title: <b>&\n' id: g\nPRINT 1").cpc16("export g.bas -o g.HTML").ok();
    let page = String::from_utf8(sandbox.read("g.HTML")).unwrap();
    assert!(page.starts_with("<!doctype html>") && page.contains("<title>&lt;b&gt;&amp;</title>"));
    assert!(page.len() <= 1_500_000, "{}", page.len());
    sandbox.cpc16("export g.bas -o g.HTML").ok();

    sandbox.cpc16("export g.bas -o g.zip").fails(2, "g.html plays on any computer");
    sandbox.cpc16("export g.bas -o g.png").fails(2, "cpc16 pack");
    sandbox.cpc16("export --console -o console").fails(2, "index.html");
    if !cfg!(windows) {
        sandbox.cpc16("export g.bas -o g.exe").fails(2, "for Windows");
    }
    assert!(["g.zip", "g.png", "g.exe", "console"].iter().all(|it| !sandbox.path(it).exists()));
}
