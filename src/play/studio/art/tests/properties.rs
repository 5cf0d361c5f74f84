//! What holds for any file and any run of edits.

use crate::assets::edit::grid::{Cell, Grid};
use crate::assets::edit::map::MapText;
use crate::assets::edit::shape::Point;
use crate::assets::edit::sprite::SpriteText;
use crate::cartridge::archive::Archive;
use crate::cartridge::{MAIN, bundled};
use crate::dialect::Dialect;
use crate::machine::random::Random;
use crate::play::studio::art::text_of;
use crate::play::studio::testing::Bench;

const ART: &str = "' Art\r\nSPRITE a ' two\r\n  .12 3.. ' top\r\n  ' between\r\n  456 789\r\n\r\n  abc\r\n  def\r\nEND SPRITE\r\n\
    MAP m\n\t# = a\n\t@ = NONE\n\t#.@. ' first\n\t' between\n\t..##\n\t@@@@\nEND MAP\n\
    MAP n SIZE 6x6\n  LEGEND m\n  #\nEND MAP\n\
    TUNE t\n  LOOP\n  A: o5 [c8 d8]2 e4^8 r8 ' tied\n  DRUMS: k s\nEND TUNE";

const KEYS: &str = "left right up down right down home end shift+right shift+down ctrl+right ctrl+up ctrl+left \
    space enter space enter tab pagedown delete backspace 1 7 c period shift+3 shift+2 z q k rightbracket leftbracket \
    ctrl+a ctrl+c ctrl+x ctrl+v ctrl+b ctrl+shift+b ctrl+g ctrl+l ctrl+k ctrl+o ctrl+u ctrl+m ctrl+h ctrl+j \
    ctrl+backslash ctrl+delete ctrl+shift+d ctrl+period ctrl+equals ctrl+minus ctrl+z";

fn below(random: &mut Random, count: usize) -> usize {
    random.up_to(count as u64 - 1) as usize
}

/// Presses keys and drags the mouse about the editor's middle and its right.
fn fiddle(bench: &mut Bench, random: &mut Random, steps: usize) {
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    for step in 0..steps {
        if below(random, 5) == 0 {
            bench.drag(
                &[(); 3]
                    .map(|()| (130 + below(random, 510) as i16, 62 + below(random, 320) as i16)),
            );
        } else {
            bench.press(keys[below(random, keys.len())]);
        }
        bench.studio.close_dialog();
        if step % 16 == 0 {
            bench.studio.picture();
        }
    }
}

fn undo_all(bench: &mut Bench, steps: usize) {
    for _ in 0..steps {
        bench.press("ctrl+z");
    }
    bench.press("ctrl+s");
}

#[test]
fn any_run_of_edits_leaves_no_mistake_and_can_be_undone() {
    let mut changed = 0;
    for seed in 0..18 {
        let (mut bench, mut random) = (Bench::new(ART), Random::new(Dialect::Cartridge, seed));
        fiddle(bench.press(["f3", "f4", "f6"][seed as usize % 3]), &mut random, 80);
        changed += usize::from(bench.press("ctrl+s").folder[MAIN][..] != *ART.as_bytes());
        assert_eq!(bench.main().matches('\'').count(), ART.matches('\'').count());
        let report = crate::console::check(&bench.studio.cartridge().unwrap());
        assert!(!report.diagnostics.iter().any(|it| it.is_error()), "{report}");
        undo_all(&mut bench, 160);
        assert_eq!(str::from_utf8(&bench.folder[MAIN]), Ok(ART), "seed {seed}");
    }
    assert!(changed > 14);
}

#[test]
fn mangled_blocks_open_and_can_be_undone() {
    for seed in 0..45 {
        let (mut text, mut random) = (ART.to_owned(), Random::new(Dialect::Cartridge, seed));
        for _ in 0..4 {
            let at = text.floor_char_boundary(below(&mut random, text.len()));
            let pieces =
                ["", " ", "\n", "é", "[", "]99", "^", "=", "'", "SIZE 4096x4096", "LOOP\n", "b#0"];
            let end = text.ceil_char_boundary(at + below(&mut random, 3));
            text.replace_range(at..end, pieces[below(&mut random, pieces.len())]);
        }
        let mut bench = Bench::new(&text);
        fiddle(bench.press(["f3", "f4", "f6"][seed as usize % 3]), &mut random, 30);
        undo_all(&mut bench, 60);
        assert_eq!(str::from_utf8(&bench.folder[MAIN]), Ok(&*text), "seed {seed}");
    }
}

/// The frames of the first sprite, or the cells of the first map.
fn grids(bench: &Bench, block: usize) -> Vec<Grid> {
    let project = &bench.studio.project;
    let text = text_of(&project.blocks()[block], project);
    match block {
        0 => SpriteText::read(text).unwrap().into_frames(),
        _ => vec![MapText::read(text).cells(1).unwrap()],
    }
}

#[test]
fn a_typed_cell_changes_no_other() {
    let mut random = Random::new(Dialect::Cartridge, 3);
    for (block, opening, keys) in [(0, "f3", "05AF."), (1, "f4", "#@."), (2, "f4 pagedown", "#@.")]
    {
        let mut bench = Bench::new(ART);
        let (mut wanted, mut at, mut frame) =
            (grids(bench.press(opening), block), Point::default(), 0);
        for _ in 0..60 {
            let (arrow, x, y) = [("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1)]
                [below(&mut random, 4)];
            let key = &keys[below(&mut random, keys.len())..][..1];
            bench.press(arrow).press(if block == 0 { "tab" } else { "" }).type_text(key);
            (at, frame) =
                (wanted[0].bounds().nearest(at + Point { x, y }), (frame + 1) % wanted.len());
            wanted[frame].set(at, Cell::parse(key));
            assert_eq!(grids(&bench, block), wanted);
        }
    }
}

#[test]
fn all_the_bundled_art_opens_and_is_saved_unchanged() {
    let mut opened = 0;
    for name in bundled::games().chain([
        "examples/maps",
        "examples/sprites",
        "examples/sound",
        "examples/png-art",
        "examples/starter",
    ]) {
        let Archive { main, mut files, .. } = bundled::archive(name).unwrap();
        let source = files.remove(&main).unwrap();
        files.insert(MAIN.into(), source);
        let mut bench = Bench::open(files.clone(), None);
        for (key, kind) in ["f3", "f4", "f6"].into_iter().zip(crate::basic::asset::AssetKind::ALL) {
            bench.press(key);
            for _ in
                0..bench.studio.project.blocks().iter().filter(|block| block.kind == kind).count()
            {
                let banner = bench.studio.screen_text();
                assert!(
                    !banner.contains("cannot be shown") && !banner.contains("too many"),
                    "{banner}"
                );
                bench.press("right down pagedown");
                opened += 1;
            }
        }
        assert_eq!(bench.press("ctrl+s").folder, files);
        assert_eq!(bench.studio.project.revision(), 0);
    }
    assert!(opened > 100);
}
