use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};

use crate::cartridge::MAIN;
use crate::cartridge::archive::Files;
use crate::play::studio::art::panel::MIDDLE;
use crate::play::studio::testing::Bench;

fn sprite(rows: &str) -> String {
    format!(
        "SPRITE dot\n{}END SPRITE\n",
        rows.split('/').map(|row| format!("  {row}\n")).collect::<String>()
    )
}

#[track_caller]
fn check(before: &str, keys: &str, after: &str) {
    assert_eq!(Bench::new(&sprite(before)).press("f3").press(keys).main(), sprite(after));
}

#[test]
fn typing_changes_one_byte_of_the_file() {
    let old = b"' caf\xe9\r\nsprite ship ' mine\r\n\t.a.   ... ' top\r\n\r\n' next\r\n\t... ...\nend sprite";
    let mut bench = Bench::open(Files::from([(MAIN.into(), old[..].into())]), None);
    bench.press("f3 right right c ctrl+s");
    let changed =
        bench.folder[MAIN].iter().zip(old).enumerate().filter(|(_, (new, old))| new != old);
    assert_eq!(changed.map(|(at, (&new, _))| (at, new)).collect::<Vec<_>>(), [(31, b'c')]);
    assert_eq!(bench.press("ctrl+z ctrl+s").folder[MAIN][..], old[..]);
}

#[test]
fn every_tool_works_from_the_keyboard() {
    let blank = "..../..../..../....";
    check(blank, "ctrl+l enter right right right down down down enter", "4.../.4../..4./...4");
    check(blank, "ctrl+k enter end down down enter", "4444/4..4/4444/....");
    check(blank, "ctrl+o enter end down down down enter", ".44./4..4/4..4/.44.");
    check(blank, "ctrl+shift+o enter end down down down enter", ".44./4444/4444/.44.");
    check(".1./1../..1", "down right ctrl+g space", ".14/144/441");
    check("12/21", "ctrl+u space", "42/24");
    check("12/..", "ctrl+i space down space up ctrl+e space", ".2/1.");
    check(blank, "ctrl+backslash 3 ctrl+shift+backslash down right 2", "3..3/.22./.22./....");
    check("12/34", "ctrl+h", "21/43");
    check("12/34", "ctrl+shift+h", "34/12");
    check("123  456", "ctrl+j", "1  4/2  5/3  6");
}

#[test]
fn a_selection_floats_over_what_it_passes() {
    check("12.3.", "shift+right ctrl+right ctrl+right", "..12.");
    check("12.3..", "shift+right ctrl+right ctrl+right ctrl+right ctrl+right", "...312");
    check("12.3..", "shift+right ctrl+right ctrl+right ctrl+z", "12.3..");
    check("12../....", "shift+right ctrl+x escape down ctrl+v", "..../.12.");
}

#[test]
fn a_drag_is_one_step_of_the_history() {
    let mut bench = Bench::new(&sprite("..../...."));
    let (x, y) = ((MIDDLE.x + MIDDLE.width / 2) as i16, MIDDLE.y as i16 + 140);
    bench.press("f3").drag(&[(x - 50, y), (x, y), (x + 50, y)]);
    assert_eq!(bench.main(), sprite("4444/...."));
    assert_eq!(bench.press("ctrl+z").main(), sprite("..../...."));
}

#[test]
fn frames_come_and_go_around_the_comments() {
    check("1 2 ' top/3 4", "ctrl+d 5", "1 5 2 ' top/3 3 4");
    check("1 2 ' top/3 4", "ctrl+delete", "2 ' top/4");
    check("1 2/3 4", "ctrl+period", "2 1/4 3");
    let mut bench = Bench::new(&sprite("12 34/56 78 ' feet"));
    bench.press("f3").command("Resize").answer("3x1");
    assert_eq!(bench.main(), sprite("12. 34./' feet"));
    bench.command("Resize").answer("9999x1").expect("a side may be");
}

#[test]
fn undo_goes_to_the_frame_that_it_changes() {
    check("11 11", "tab right 2 tab left ctrl+z 3", "11 13");
}

#[test]
fn a_sprite_with_a_mistake_opens_and_can_be_mended() {
    let mut bench = Bench::new(&sprite("1z/1"));
    bench.press("f3").expect("`z` is not a colour").press("right 2 down 3");
    assert_eq!(bench.main(), sprite("12/13"));
}

#[test]
fn a_blank_sprite_gets_rows_when_it_is_painted() {
    let mut bench = Bench::new("SPRITE pad SIZE 2x1 FRAMES 2 ' kept");
    assert_eq!(bench.press("f3 1").main(), "SPRITE pad ' kept\n  1.  ..\nEND SPRITE\n");
}

#[test]
fn a_png_changes_in_the_painted_pixel_alone() {
    let old = RgbaImage::from_fn(6, 2, |x, y| Rgba([250 - x as u8, 3 * y as u8, 0, 200]));
    let mut png = Cursor::new(Vec::new());
    old.write_to(&mut png, ImageFormat::Png).unwrap();
    let main = "SPRITE fire FROM \"fire.png\" SIZE 2x2 AT 2,0 NEAREST ' hot\n";
    let files = Files::from([
        (MAIN.into(), main.as_bytes().into()),
        ("fire.png".into(), png.get_ref()[..].into()),
    ]);
    let mut bench = Bench::open(files.clone(), None);
    bench.press("f3 tab down 1 ctrl+s");
    let mut wanted = old.clone();
    wanted[(4, 1)] = Rgba([255, 255, 0, 255]);
    assert_eq!(image::load_from_memory(&bench.folder["fire.png"]).unwrap().into_rgba8(), wanted);
    assert_eq!(bench.press("ctrl+z ctrl+s").folder, files);
    bench.press("ctrl+d").expect("Turn it into text?").press("enter");
    assert_eq!(bench.main(), "SPRITE fire ' hot\n  33  33\n  33  33\nEND SPRITE\n");
}

#[test]
fn sprites_are_made_copied_renamed_and_deleted() {
    let mut bench = Bench::new("CLS");
    bench
        .press("f3 insert")
        .answer("cls")
        .expect("BASIC's own words")
        .answer("rock 2x1")
        .press("1");
    let rock = "CLS\n\nSPRITE rock\n  1.\nEND SPRITE\n";
    assert_eq!(bench.main(), rock);
    bench.command("Copy sprite").answer("rock").expect("already").answer("gem").press("2");
    assert_eq!(bench.main(), format!("{rock}\nSPRITE gem\n  2.\nEND SPRITE\n"));
    assert_eq!(bench.command("Delete...").press("enter").main(), rock);

    let used =
        "SPRITE rock, 0, 0 ' rock\nSPRITE rock\n  1\nEND SPRITE\nMAP m\n  # = rock\n  #\nEND MAP\n";
    let mut bench = Bench::new(used);
    bench.press("f3").command("Rename").answer("stone");
    assert_eq!(bench.main(), used.replace("rock", "stone").replace("' stone", "' rock"));
    bench.command("Delete...").expect("used 2 times");
}
