//! The forms that a listing comes in, disc images, and the virtual disc.

mod beside;
mod images;
mod rows;
mod sets;
mod tapes;

use rand::RngExt;

use crate::support::{Run, Sandbox, Setup, run, seeded};

const BASIC: u8 = 0;
const PROTECTED_BASIC: u8 = 1;
const BINARY: u8 = 2;

/// The first sector's number, and how many tracks come before the directory.
type Format = (u8, usize);
const DATA: Format = (0xC1, 0);
const SYSTEM: Format = (0x41, 2);

const TRACKS: usize = 12;
const TRACK_SIZE: usize = 256 + 9 * 512;

/// `10 PRINT"text"`, tokenised.
fn printing(text: &str) -> Vec<u8> {
    let length = text.len() as u8 + 8;
    [&[length, 0, 10, 0, 0xBF, b'"'], text.as_bytes(), b"\"\0\0\0"].concat()
}

fn with_header(kind: u8, load: u16, contents: &[u8]) -> Vec<u8> {
    let mut header = [0; 128];
    header[1..12].copy_from_slice(b"ANY     BAS");
    header[18] = kind;
    let length = contents.len() as u16;
    for (at, word) in [(21, load), (24, length), (64, length)] {
        header[at..at + 2].copy_from_slice(&word.to_le_bytes());
    }
    let sum: u16 = header.iter().map(|&byte| u16::from(byte)).sum();
    header[67..69].copy_from_slice(&sum.to_le_bytes());
    [&header, contents].concat()
}

fn program(text: &str) -> Vec<u8> {
    with_header(BASIC, 0x170, &printing(text))
}

/// A short disc, with its sectors interleaved as a CPC formats them.
fn image(extended: bool, (first_sector, reserved): Format, files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut sectors = vec![0xE5; reserved * 9 * 512];
    sectors.extend(file_system(files));
    sectors.resize(TRACKS * 9 * 512, 0xE5);

    let mut image = Vec::from(if extended { "EXTENDED CPC DSK File" } else { "MV - CPCEMU Disk" });
    image.resize(0x30, 0);
    image.extend([TRACKS as u8, 1]);
    image.extend(if extended { [0, 0] } else { (TRACK_SIZE as u16).to_le_bytes() });
    image.extend([if extended { (TRACK_SIZE >> 8) as u8 } else { 0 }; TRACKS]);
    image.resize(256, 0);
    let order = [0, 5, 1, 6, 2, 7, 3, 8, 4];
    for (track, data) in (0..).zip(sectors.chunks(9 * 512)) {
        image.extend(b"Track-Info\r\n\0\0\0\0");
        image.extend([track, 0, 0, 0, 2, 9, 0x4E, 0xE5]);
        image.extend(order.iter().flat_map(|n| [track, 0, first_sector + n, 2, 0, 0, 0, 2]));
        image.resize(image.len().next_multiple_of(256), 0);
        image.extend(order.iter().flat_map(|&n| &data[usize::from(n) * 512..][..512]));
    }
    image
}

/// The directory, with its entries in reverse, and then the files' blocks.
fn file_system(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut directory, mut blocks) = (Vec::new(), Vec::new());
    for (name, contents) in files {
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        for (number, extent) in (0..).zip(contents.chunks(16 * 1024)) {
            let mut entry = format!("\0{stem:8}{extension:3}").into_bytes();
            entry.extend([number, 0, 0, extent.len().div_ceil(128) as u8]);
            entry.extend((2 + (blocks.len() / 1024) as u8..).take(extent.len().div_ceil(1024)));
            entry.resize(32, 0);
            directory.splice(..0, entry);
            blocks.extend(extent);
            blocks.resize(blocks.len().next_multiple_of(1024), 0x1A);
        }
    }
    directory.resize(2048, 0xE5);
    [directory, blocks].concat()
}

fn disc(files: &[(&str, &[u8])]) -> Setup {
    Run::cartridge("games.dsk").file("games.dsk", image(true, DATA, files))
}

#[test]
fn a_text_listing_runs_in_every_form() {
    let plain = "10 PRINT \"a£\";\n20 PRINT \"b\"\n";
    let utf_16: Vec<u8> =
        format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cut_at_40 = format!("{:>40}\nT \"b\"", "10 PRINT \"a\";CHR$(163);:PRIN");
    let forms: &[&[u8]] = &[
        plain.as_bytes(),
        &utf_16,
        cut_at_40.as_bytes(),
        b"10 PRINT \"a\xA3\";\r20 PRINT \"b\"",
        b"10\xA0PRINT \x93a\xA3\x94;\r\n20 PRINT \x93b\x94\r\n",
        "\u{FEFF}10\u{A0}print “a£”;\n\n20\tprint “b”".as_bytes(),
        b"3D Maze\nby a reader\n\n10 PRINT \"a\xA3\";\n20 PRINT \"b\"\nRUN\n",
        b"  20 STOP\n  10 PRINT \"a\xA3\";\n  20 PRINT \"b\"\n\0\0\0\0",
        b"10 PRINT \"a\xA3\";\r\n20 PRINT \"b\"\x1A\xE5\xE5\r\n30 STOP\r\n",
        b"10 PRINT \"a\xA3\";:IF 0 THEN STOP\nELSE PRINT\n   \"b\"\n",
        b"20 PRINT \"b\n10 PRINT \"a\xA3\";:a$=\"open",
        b"10 PRINT \"a\xA3\";:a$=\"open\n\n20 PRINT \"b",
    ];
    for form in forms {
        let screen = Run::source(form).finish().ok().screen;
        assert_eq!(screen, "a{163}b\n", "{}", form.escape_ascii());
    }
}

#[test]
fn a_string_keeps_its_control_codes_and_graphics() {
    let show = b"\"\n30 FOR i=1 TO LEN(a$):PRINT #8,ASC(MID$(a$,i));:NEXT\n";
    let strings: [(&[u8], &str); 4] = [
        (b"\x1A\t\x01", "26 9 1"),
        (b"a\n\n2", "97 10 10 50"),
        (b"\x96\x9A\xE0", "150 154 224"),
        ("\u{96}\u{A9}".as_bytes(), "150 169"),
    ];
    for (string, codes) in strings {
        let printed = Run::source([b"20 a$=\"", string, show].concat()).finish().ok().stdout;
        assert_eq!(printed.split_whitespace().collect::<Vec<_>>().join(" "), codes);
    }
}

#[test]
fn a_cpcs_own_save_keeps_its_graphics() {
    for string in [&b"\xF7"[..], b"\xA9\xA7", b"\x93\xA0", b"\xC8\x96"] {
        let source = [b"10 PRINT ASC(\"", string, b"\")\r\n\x1A"].concat();
        assert_eq!(Run::source(source).finish().ok().screen, format!(" {}\n", string[0]));
    }
    assert_eq!(run("10 PRINT ASC(\"©\")\r\n\x1A").ok().screen, " 164\n");
}

#[test]
fn rows_of_digits_do_not_make_a_cartridge_a_listing() {
    let source = "SPRITE dot\n1a1\n1a1\n1a1\nEND SPRITE\nPRINT 2000000000";
    assert_eq!(run(source).ok().screen, " 2000000000\n");
}

#[test]
fn a_file_with_a_header_is_known_by_its_contents() {
    let tokenised = Run::cartridge("x.txt").file("x.txt", program("hi"));
    assert_eq!(tokenised.finish().ok().screen, "hi\n");
    let key = [0xAB, 0x2C, 0xED, 0xEA, 0x6C, 0x37, 0x3F, 0xEC, 0x9B, 0xDF, 0x7A, 0x0C];
    let scrambled: Vec<u8> = printing("hi").iter().zip(key).map(|(byte, key)| byte ^ key).collect();
    let protected = with_header(PROTECTED_BASIC, 0x170, &scrambled);
    assert_eq!(Run::source(protected).finish().ok().screen, "hi\n");
    Run::source(with_header(BINARY, 0x4000, b"\xC9")).finish().fails(2, "no address to start at");
    Run::source(&program("hi")[..133]).finish().fails(2, "cut short");
}

#[test]
fn every_kind_of_image_gives_its_files() {
    let numbers: String = (1..=4000).map(|number| format!("{number}\r\n")).collect();
    let sum = b"10 OPENIN \"n.dat\":WHILE NOT EOF:INPUT #9,n:t=t+n:WEND:PRINT t\r\n";
    let files = [("N.DAT", numbers.as_bytes()), ("SUM.BAS", sum)];
    for (extended, format) in [(false, DATA), (true, DATA), (false, SYSTEM), (true, SYSTEM)] {
        let setup = Run::source(image(extended, format, &files)).args(["--turbo"]);
        assert_eq!(setup.finish().ok().screen, " 8002000\n");
    }
}

#[test]
fn the_asked_or_obvious_program_starts() {
    let (one, two) = (program("one"), program("two"));
    for obvious in ["DISC", "MENU.BAS", "GAMES.BAS"] {
        assert_eq!(disc(&[("A.BAS", &one), (obvious, &two)]).finish().ok().screen, "two\n");
    }
    let start = |name| disc(&[("A.BAS", &one), ("DISC", &two)]).args(["--start", name]).finish();
    assert_eq!(start("a").ok().screen, "one\n");
    start("b").fails(2, "it holds A.BAS, DISC");
    disc(&[("GAME.BIN", &with_header(BINARY, 0x4000, b"\xC9"))]).finish().fails(2, "no BASIC");
}

#[test]
fn keys_or_the_pad_choose_from_the_catalogue() {
    let (one, two) = (program("first"), program("second"));
    for (down, choose) in [("down", "enter"), ("pad1.down", "pad1.a")] {
        let script = format!(
            "until \"B.BAS\" 100\nwait 20\ntap {down}\nwait 20\ntap {choose}\nuntil \"second\" 100"
        );
        disc(&[("A.BAS", &one), ("B.BAS", &two)]).script(&script).finish().ok();
    }
}

#[test]
fn what_is_written_is_read_back() {
    let source = "10 OPENOUT \"!my scores\":WRITE #9,\"a, b\",-1.5:PRINT #9,1;2:PRINT #9,\" c,d\"
        20 CLOSEOUT:OPENIN \"A:MY SCORES\":INPUT #9,a$,a,b,c:LINE INPUT #9,b$
        30 WRITE a$,a,b,c,b$,EOF:INPUT #9,a";
    assert_eq!(run(source).screen, "\"a, b\",-1.5,1,2,\" c,d\",-1\nEOF met in 30\n");
}

#[test]
fn changes_last_and_the_image_is_untouched() {
    let change = b"10 a$=\"*.tmp\":|ERA,@a$:|REN,\"new\",\"old\"\r\n\
                   20 OPENOUT \"best.dat\":PRINT #9,2:CLOSEOUT\r\n";
    let files: [(&str, &[u8]); 5] = [
        ("BEST.DAT", b"1\r\n"),
        ("CHANGE", change),
        ("LOOK", b"10 CAT:OPENIN \"best.dat\":INPUT #9,n:PRINT n\r\n"),
        ("OLD", b"1\r\n"),
        ("X.TMP", b"1\r\n"),
    ];
    let (sandbox, original) = (Sandbox::new(), image(true, DATA, &files));
    sandbox.write("a.dsk", &original);
    let start = |name: &str| {
        sandbox
            .cpc16(&format!("run a.dsk --headless --data-dir data --screen-text - --start {name}"))
    };
    assert_eq!(start("change").ok().stdout, "");
    let expected = "
Drive A: user  0

BEST    .BAK   1K   LOOK    .      1K
BEST    .DAT   1K   NEW     .      1K
CHANGE  .      1K

173K free

 2
";
    assert_eq!(start("look").ok().stdout, expected);
    assert_eq!(sandbox.read("a.dsk"), original);
}

#[test]
fn the_files_beside_a_listing_are_its_disc() {
    let setup = Run::source("10 MEMORY &3FFF:LOAD \"art\":PRINT PEEK(&4001):RUN \"part2\"")
        .file("Art.bin", with_header(BINARY, 0x4000, &[6, 7]))
        .file("part2.bas", "Part two\n10 OPENIN \"words.txt\":INPUT #9,a$,b$:PRINT b$:|DIR")
        .file("words.txt", "one\n£2\n")
        .file("private.txt", "no");
    let screen = setup.finish().ok().screen;
    assert!(screen.starts_with(" 7\n{163}2\n"), "{screen}");
    assert!(screen.contains("WORDS   .TXT") && !screen.contains("PRIVATE"), "{screen}");
}

#[test]
fn a_directory_shows_what_its_pattern_matches() {
    for (pattern, shown) in [("", "A1      .BAS   MAIN    .BAS"), ("?2.*", "B2      .BAS")] {
        let screen = run(&format!("10 SAVE \"a1\":SAVE \"b2\":|DIR,\"{pattern}\"")).ok().screen;
        assert!(screen.lines().any(|line| line.starts_with(shown)), "{screen}");
    }
}

#[test]
fn the_drive_says_what_is_wrong() {
    for (statements, errors) in [
        ("OPENIN \"none\"", "32,146"),
        ("OPENIN \"../main.bas\"", "32,144"),
        ("OPENOUT \"/x\"", "32,144"),
        ("OPENOUT \"a*\"", "32,144"),
        ("OPENOUT \"a\":OPENOUT \"b\"", "27,0"),
        ("PRINT #9,1", "31,0"),
        ("SAVE \"a\":OPENIN \"a\"", "25,0"),
        ("SAVE \"a\":|REN,\"a.bas\",\"a.bas\":ERROR 99", "99,145"),
        ("FOR i=1 TO 99:SAVE STR$(i),B,0,60000:NEXT", "32,148"),
    ] {
        let source = format!("10 ON ERROR GOTO 30\n20 {statements}:END\n30 WRITE #8,ERR,DERR:END");
        assert_eq!(run(&source).ok().stdout.trim_end(), errors, "{statements}");
    }
}

#[test]
fn a_mistake_is_reported_on_its_row_of_the_file() {
    let source = "Title\n10 PRINT \"a\nb\"\n\n20 PRINT \"\x07\":OPENIN \"x\"";
    run(source).fails(1, "main.bas:5:").fails(1, "there is no file X on the disc");
}

#[test]
fn damage_costs_only_the_files_that_it_touches() {
    let files = [("DISC", &program("whole")[..]), ("BIG.BAS", &[b' '; 20_000])];
    let cut = &image(true, DATA, &files)[..256 + 2 * TRACK_SIZE];
    assert_eq!(Run::source(cut).finish().ok().screen, "whole\n");
    Run::source(cut).args(["--start", "big"]).finish().fails(2, "BIG.BAS is damaged");
    Run::source(&cut[..600]).finish().fails(2, "disc image");
}

#[test]
fn any_damaged_image_runs_or_is_refused() {
    let mut random = seeded(6128);
    let files = [("DISC", &b"10 CAT:RUN \"b\"\r\n"[..]), ("B.BAS", &program("b"))];
    // The headers of the image and its first track, the directory, and the second file.
    let tender = [0x30..0x36, 0x114..0x140, 0x200..0x240, 0x800..0x890];
    for round in 0..60 {
        let mut image = image(round % 2 == 0, DATA, &files);
        for _ in 0..random.random_range(1..4) {
            let part = tender[random.random_range(0..tender.len())].clone();
            image[random.random_range(part)] = random.random();
        }
        image.truncate(random.random_range(0..3 * image.len()));
        let run = Run::source(image).frames(60).finish();
        assert!(run.status == 0 || !run.stderr.is_empty(), "round {round}");
        assert!((0..=2).contains(&run.status), "round {round}: {}", run.stderr);
    }
}
