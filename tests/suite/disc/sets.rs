//! Zips and lists, and games of several discs.

use super::tapes::tape;
use super::{BASIC, DATA, image, printing, program};
use crate::support::{Run, Sandbox, Setup, repository};

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut zip, mut directory) = (Vec::new(), Vec::new());
    for (name, contents) in files {
        let packed = miniz_oxide::deflate::compress_to_vec(contents, 1);
        let mut fields = vec![20, 0, 0, 0, 8, 0, 0, 0, 0, 0];
        for field in [crc32fast::hash(contents), packed.len() as u32, contents.len() as u32] {
            fields.extend(field.to_le_bytes());
        }
        fields.extend((name.len() as u32).to_le_bytes());
        let (name, offset) = (name.as_bytes(), (zip.len() as u32).to_le_bytes());
        directory.extend([b"PK\x01\x02\x14\0", &fields[..], &[0; 10], &offset, name].concat());
        zip.extend([b"PK\x03\x04", &fields[..], name, &packed].concat());
    }
    let count = (files.len() as u16).to_le_bytes();
    let [size, offset] = [&directory, &zip].map(|part| (part.len() as u32).to_le_bytes());
    [&zip[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &size, &offset, &[0, 0]].concat()
}

fn zipped(files: &[(&str, &[u8])]) -> Setup {
    Run::cartridge("game.zip").file("game.zip", zip(files))
}

fn disc_saying(text: &str) -> Vec<u8> {
    image(true, DATA, &[("DISC", &program(text))])
}

#[test]
fn a_zip_gives_its_disc_or_else_its_tape_or_else_its_listing() {
    let (disc, tape) = (disc_saying("disc"), tape(&[("T", BASIC, &printing("tape"))]));
    let files: [(&str, &[u8]); 5] = [
        ("z/x.dsk", &disc),
        ("y.cdt", &tape),
        ("a name far too long for a disc.bas", b"10 PRINT \"listing\""),
        ("notes.txt", b"1 PRINT the notes\n2 Play\n"),
        ("__MACOSX/._x.bas", b"10 STOP"),
    ];
    for (first, shown) in ["disc\n", "tape\n", "listing\n"].into_iter().enumerate() {
        assert_eq!(zipped(&files[first..]).finish().ok().screen, shown);
    }
}

#[test]
fn the_files_in_a_zip_are_its_listings_disc() {
    let fixture = Run::cartridge(repository("tests/fixtures/listings.zip"));
    assert_eq!(fixture.finish().ok().screen, "HELLO\nPART TWO\n");
    let files: [(&str, &[u8]); 2] = [("a.bas", b"10 PRINT 1"), ("b.bas", b"10 PRINT 2")];
    assert_eq!(zipped(&files).args(["--start", "b"]).finish().ok().screen, " 2\n");
    zipped(&files).script("until \"B.BAS\" 100\ntap enter\nuntil \" 1\" 100").finish().ok();
}

#[test]
fn discs_are_in_the_order_of_their_numbers_or_of_a_list() {
    let (two, ten) = (disc_saying("two"), disc_saying("ten"));
    let files: [(&str, &[u8]); 3] =
        [("g/Disc 10.dsk", &ten), ("g/disc 2.dsk", &two), ("g/g.m3u", b"disc 10.dsk\r\n")];
    assert_eq!(zipped(&files[..2]).finish().ok().screen, "two\n");
    assert_eq!(zipped(&files).finish().ok().screen, "ten\n");
}

#[test]
fn a_list_may_name_zips_and_the_program_to_start() {
    let other = image(false, DATA, &[("OTHER.BAS", &program("other"))]);
    let list = |text: &str| {
        let setup = Run::cartridge("game.m3u").file("game.m3u", text);
        setup.file("a.zip", zip(&[("a.dsk", &disc_saying("a"))])).file("d/b.dsk", &other).finish()
    };
    assert_eq!(list("# A note\n\na.zip\nd\\b.dsk|Two\n").ok().screen, "a\n");
    assert_eq!(list("#COMMAND:RUN\"OTHER\na.zip\nd/b.dsk").ok().screen, "other\n");
    list("a.zip\nc.dsk").fails(2, "there is no file \"c.dsk\"");
    list("../a.dsk").fails(2, "outside");
    list("game.m3u").fails(2, "not a disc image or a tape");
    list("# Nothing").fails(2, "names no disc");
    list(&"d/b.dsk\n".repeat(64)).ok();
    list(&"d/b.dsk\n".repeat(65)).fails(2, "limit of 64");
}

#[test]
fn a_zip_that_cannot_be_used_says_why() {
    zipped(&[]).finish().fails(2, "it is empty");
    zipped(&[("a.jpg", b"\xFF\xD8\0")]).finish().fails(2, "it holds a.jpg");
    zipped(&[("a.sna", b"MV - SNA\0")]).finish().fails(2, "a.sna: this is a snapshot");
    zipped(&vec![("a", &b""[..]); 2001]).finish().fails(2, "limit of 2000 files");

    let whole = zip(&[("a.bas", b"10 PRINT 1")]);
    let entry = whole.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    for (at, byte, reason) in
        [(8, 1, "password"), (10, 14, "Deflate"), (16, 0, "damaged"), (27, 1, "16 MiB")]
    {
        let mut zip = whole.clone();
        zip[entry + at] = byte;
        Run::source(zip).finish().fails(2, reason);
    }
    Run::source(&whole[..entry]).finish().fails(2, "zip is damaged");
}

#[test]
fn a_list_has_limits_on_its_length_and_on_its_files() {
    let mut disc = disc_saying("a");
    disc.resize(4 << 20, 0);
    let list =
        |text: String| Run::cartridge("a.m3u").file("a.m3u", text).file("a.dsk", &disc).finish();
    list("a.dsk\n".repeat(4)).ok();
    list("a.dsk\n".repeat(5)).fails(2, "limit of 16 MiB");
    let of_length = |length: usize| list(format!("a.dsk\n{}", "#".repeat(length - 6)));
    of_length(64 << 10).ok();
    of_length((64 << 10) + 1).fails(2, "limit of 64K");
}

#[test]
fn a_zip_may_unpack_to_16_mib() {
    let mut disc = disc_saying("a");
    disc.resize(16 << 20, 0);
    zipped(&[("a.dsk", &disc)]).finish().ok();
    zipped(&[("a.dsk", &disc), ("b", b"1")]).finish().fails(2, "16 MiB");
}

#[test]
fn the_longest_names_in_a_zip_are_sorted_by_how_they_start() {
    let [second, first] =
        ["disc 10", "disc 2"].map(|start| format!("{start}{}.dsk", "a1".repeat(30_000)));
    let run =
        zipped(&[(&second, &disc_saying("second")), (&first, &disc_saying("first"))]).finish();
    assert_eq!(run.ok().screen, "first\n");
}

/// The pause menu's entry for the disc follows those for turbo and the joystick.
fn changing_disc(entry: &str) -> String {
    let down = "tap down\n".repeat(7);
    format!("wait 30\ntap f10\n{down}expect \"{entry}\"\ntap enter\nwait 10\n")
}

#[test]
fn the_menu_changes_the_disc_in_a_file_a_cassette_and_a_recording() {
    for (game, entry, shown) in [
        ("swap-disc.m3u", "Change disc", "DISC TWO"),
        ("two-sided-disc.dsk", "Turn disc over", "SIDE TWO"),
    ] {
        let sandbox = Sandbox::new();
        for file in [game, "swap-disc-a.dsk", "swap-disc-b.dsk"] {
            let fixture = repository("tests/fixtures/discs").join(file);
            sandbox.write(&format!("discs/{file}"), std::fs::read(fixture).unwrap());
        }
        sandbox.write("keys.txt", changing_disc(entry) + "tap space\nwait 30");
        let shows = |arguments: &str| {
            let run = sandbox.cpc16(&format!("run {arguments} --headless --screen-text -")).ok();
            assert!(run.stdout.contains(shown), "{arguments}: {}", run.stdout);
        };
        shows(&format!("discs/{game} --input keys.txt --record run.txt"));
        sandbox.cpc16(&format!("pack discs/{game} -o game.png")).ok();
        std::fs::remove_dir_all(sandbox.path("discs")).unwrap();
        shows("run.txt");
        shows("game.png --input keys.txt");
    }
}

#[test]
fn each_disc_keeps_its_own_changes() {
    let source = b"10 SAVE \"one\":CALL &BB18:SAVE \"two\":CAT\r\n";
    let (first, second) = (image(true, DATA, &[("DISC", source)]), image(true, DATA, &[]));
    let script = changing_disc("Change disc") + "tap space\nwait 300";
    let screen = zipped(&[("1.dsk", &first), ("2.dsk", &second)]).script(&script).finish().screen;
    assert!(screen.contains("TWO     .BAS") && !screen.contains("ONE"), "{screen}");
}
