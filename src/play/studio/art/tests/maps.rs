use crate::play::studio::art::panel::{MIDDLE, SIDE};
use crate::play::studio::testing::Bench;

const TILES: &str =
    "SPRITE wall\n  33\n  33\nEND SPRITE\nSPRITE coin\n  1. .1\n  .. ..\nEND SPRITE\n";

fn map(heading: &str, lines: &str) -> String {
    format!(
        "{TILES}MAP {heading}\n{}END MAP\n",
        lines.split('/').map(|line| format!("  {line}\n")).collect::<String>()
    )
}

fn opened(text: &str) -> Bench {
    let mut bench = Bench::new(text);
    bench.press("f4");
    bench
}

#[test]
fn a_typed_key_paints_the_cell_at_the_cursor() {
    let mut bench = opened(&map("m", "# = wall/O = coin ' big/o = coin 1/### ' top/..."));
    bench.type_text(".").press("right").type_text("O").press("down").type_text("o");
    bench.press("right").type_text("x").expect("`x` is not in the map's legend");
    assert_eq!(bench.main(), map("m", "# = wall/O = coin ' big/o = coin 1/.O# ' top/.o."));
}

#[test]
fn a_wide_map_takes_two_characters() {
    let mut bench = opened(&map("m", "w1 = wall/w1w1"));
    bench.type_text("..").press("right down").type_text("w").expect("second character");
    assert_eq!(bench.main(), map("m", "w1 = wall/..w1"));
}

#[test]
fn a_map_with_a_size_grows_only_the_rows_that_it_must() {
    let mut bench = opened(&map("m SIZE 9x9", "# = wall/#"));
    bench.press("down down right right").type_text("#");
    assert_eq!(bench.main(), map("m SIZE 9x9", "# = wall/#/./..#"));
    bench.command("Resize").answer("2x2");
    assert_eq!(bench.main(), map("m SIZE 2x2", "# = wall/#/."));
}

#[test]
fn a_stamp_paints_and_fills_with_several_tiles() {
    let mut bench = opened(&map("m", "# = wall/o = coin/#o.../....."));
    bench.press("shift+right ctrl+shift+b down home ctrl+g space");
    assert_eq!(bench.main(), map("m", "# = wall/o = coin/#o#o#/#o#o#"));

    let mut bench = opened(&map("m", "# = wall/o = coin/..."));
    let (x, y) = (SIDE.x as i16 + 45, SIDE.y as i16 + 32);
    bench.drag(&[(x, y), (x + 29, y)]).expect("stamp of 2x1").press("space");
    assert_eq!(bench.main(), map("m", "# = wall/o = coin/#o."));
}

#[test]
fn the_legend_can_be_built_and_shared() {
    let mut bench = opened(TILES);
    bench
        .press("insert")
        .answer("ground 3x1")
        .press("ctrl+d")
        .type_text("wall\n")
        .answer("#")
        .press("space");
    bench.command("Add it flipped").press("enter");
    let ground = format!("{TILES}\nMAP ground\n  # = wall\n  w = wall FLIP 1\n  #..\nEND MAP\n");
    assert_eq!(bench.main(), ground);
    bench.press("insert").answer("top").type_text("w").press("pageup");
    assert_eq!(bench.main(), format!("{ground}\nMAP top\n  LEGEND ground\n  w..\nEND MAP\n"));
    bench.command("Remove it").expect("`w` is still used");
}

#[test]
fn the_scroll_bar_brings_a_far_cell_under_the_mouse() {
    let mut bench = opened(&map("m SIZE 4000x1", "# = wall"));
    let y = MIDDLE.y + MIDDLE.height / 2;
    bench.click(MIDDLE.right() - 1, MIDDLE.bottom() - 3).click(MIDDLE.right() - 11, y);
    assert_eq!(bench.main(), map("m SIZE 4000x1", &format!("# = wall/{}#", ".".repeat(3999))));
}

#[test]
fn another_map_shows_behind() {
    let mut bench =
        opened(&(map("top", "# = wall/../..") + "MAP under\n  LEGEND top\n  ##\n  ##\nEND MAP\n"));
    let red =
        |bench: &Bench| bench.studio.picture().pixels.iter().filter(|&&pixel| pixel == 6).count();
    let before = red(&bench);
    bench.command("Show a map behind").press("enter");
    assert!(red(&bench) > before + 1000);
}

#[test]
fn a_map_with_a_mistake_opens_and_can_be_mended() {
    let mut bench = opened(&map("m", "# = wall/#?/#"));
    bench
        .expect("`?` is not in the map's legend")
        .press("right")
        .type_text("#")
        .press("down")
        .type_text("#");
    assert_eq!(bench.main(), map("m", "# = wall/##/##"));
}
