//! Solitaire, judged by rules and a solver of the test's own.

mod hints;
mod player;
mod problems;
mod records;
mod referee;

use std::collections::HashSet;
use std::fs;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::support::{Random, Run, entries, repository, seeded};
use player::{Player, hinted, listed, word_after};
use referee::{Board, jumps, typed};

const SOLUTION: &str = "d2d4 f3d3 e1e3 e4e2 e6e4 g5e5 d5f5 g3g5 g5e5 c3e3 a3c3 b5d5 d5f5 f5f3 f3d3 \
    d3b3 c7c5 c4c6 e7c7 c7c5 a5a3 a3c3 c1e1 e1e3 e3e5 c2c4 c4c6 c6e6 e6e4 e4c4 b4d4";
/// The shortest way to be stuck.
const DEAD_END: &str = "d2d4 d5d3 b4d4 e4c4 g4e4 d7d5";

#[test]
fn a_solution_typed_within_one_frame_is_all_listed_and_solves_it() {
    let (mut game, solution) = (Player::in_mode('1'), jumps(SOLUTION));
    assert!(!game.keys(&typed(&solution[..30])).contains("SOLVED"));
    let screen = game.keys(&typed(&solution[30..]));
    assert!(screen.contains("SOLVED") && !screen.contains("NO MOVES LEFT"), "{screen}");
    assert!(screen.contains("12 B5-D5"));
    assert_eq!(listed(&screen), solution);
    assert!(game.keys("m\n").contains("Your best: 1 peg"));
}

#[test]
fn one_peg_off_the_centre_is_not_a_solution() {
    let mut game = Player::in_mode('1');
    game.keys(&typed(&jumps(SOLUTION)[..30]));
    let screen = game.keys("c4a4\n");
    assert!(screen.contains("NO MOVES LEFT") && screen.contains("1 PEG"), "{screen}");
    assert!(!screen.contains("SOLVED"));
}

#[test]
fn a_wrong_move_says_why_and_changes_nothing() {
    let mut game = Player::in_mode('1');
    game.keys("D2-d4\n");
    for (line, reason) in [
        ("a1a3", "A1 is off the board"),
        ("c1a1", "A1 is off the board"),
        ("d2d4", "there is no peg on D2"),
        ("b5d3", "jump across or down only"),
        ("d4d3", "jump over exactly one peg"),
        ("d4d4", "jump over exactly one peg"),
        ("a4c4", "C4 is not empty"),
        ("d1d3", "no peg to jump on D2"),
        ("z9x9", "name two holes"),
        ("d5", "name two holes"),
        ("d5d3d1", "name two holes"),
        ("rubbish", "name two holes"),
        ("[d5]d3", "name two holes"),
    ] {
        let screen = game.keys(&format!("{line}\n"));
        assert!(screen.contains(&format!("ILLEGAL: {reason}")), "{line}\n{screen}");
        assert_eq!(listed(&screen), jumps("d2d4"));
    }
    let screen = game.keys("d5 d33\x7f\n");
    assert!(!screen.contains("ILLEGAL"));
    assert_eq!(listed(&screen), jumps("d2d4 d5d3"));
}

#[test]
fn a_wrong_move_that_starts_with_a_shortcut_changes_nothing() {
    for steering in ["", "up"] {
        for wrong in ["u 2 u 4", "h 1 h 3", "x 1 x 3", "z 9 z 7"] {
            let mut game = Player::in_mode('1');
            game.keys("f4d4\n");
            game.tap(steering).tap(wrong).tap("enter").wait(30).expect("ILLEGAL: name two holes");
            assert_eq!(listed(&game.screen()), jumps("f4d4"), "{steering} {wrong}");
        }
    }
}

#[test]
fn an_undo_stands_unless_a_digit_follows_at_once() {
    let mut game = Player::in_mode('1');
    game.keys("f4d4\nu");
    assert_eq!(listed(&game.wait(90).keys("2\n")), []);
    assert_eq!(listed(&game.keys("f4d4\nua1a3\n")), []);
    assert_eq!(listed(&game.keys("f4d4\nr\nu2u4\n")), []);
    assert_eq!(listed(&game.keys("u")), jumps("f4d4"));
}

#[test]
fn the_word_undo_takes_back_one_jump() {
    let screen = Player::in_mode('1').keys("f4d4\ne2e4\nundo\n");
    assert!(listed(&screen) == jumps("f4d4") && !screen.contains("ILLEGAL"), "{screen}");
}

#[test]
fn the_list_is_one_column_clear_of_the_edge_until_it_needs_two() {
    let (mut game, solution) = (Player::in_mode('1'), jumps(SOLUTION));
    assert!(game.keys(&typed(&solution[..16])).contains("  12 B5-D5"));
    assert!(game.keys(&typed(&solution[16..17])).contains(" 1 D2-D4 17 C7-C5"));
}

#[test]
fn it_agrees_with_the_rules_through_random_games_with_undos() {
    let mut random = seeded(1);
    let mut game = Player::in_mode('1');
    for _ in 0..3 {
        let mut played = Vec::new();
        while let Some(&legal) = Board::after(&played).legal().choose(&mut random) {
            let near = |n: i8, random: &mut Random| (n + random.random_range(-2..=2)).clamp(0, 6);
            let wild = (legal.0, (near(legal.0.0, &mut random), near(legal.0.1, &mut random)));
            let tried = if random.random_bool(0.5) { legal } else { wild };
            let is_legal = Board::after(&played).play(tried).is_some();
            let mut screen = game.keys(&typed(&[tried]));
            assert_eq!(screen.contains("ILLEGAL"), !is_legal, "{screen}");
            played.extend(is_legal.then_some(tried));
            if random.random_bool(0.1) {
                played.pop();
                screen = game.keys("u");
            }
            assert_eq!(listed(&screen), played);
            assert_eq!(screen.contains("NO MOVES LEFT"), Board::after(&played).legal().is_empty());
        }
        assert!(game.wait(1).sees(&format!("{} PEGS REMAIN", 32 - played.len())));
        assert_eq!(listed(&game.keys("r\n")), []);
        assert_eq!(listed(&game.keys("u")), played);
        game.keys("r\n");
    }
}

#[test]
fn a_pad_jumps_in_two_presses_and_undoes_redoes_and_asks() {
    let mut game = Player::in_mode('?');
    assert_eq!(listed(&game.pad("a up up a down")), jumps("d2d4"));
    assert!(game.pad("a").contains("ILLEGAL: the peg on D4 cannot jump"));
    assert!(game.pad("down a left").contains("ILLEGAL: B5 is not empty"));
    assert_eq!(listed(&game.pad("b")), jumps("d2d4"), "the first b puts the peg down");
    assert_eq!(listed(&game.pad("b")), []);
    assert_eq!(listed(&game.pad("r")), jumps("d2d4"));
    assert_eq!(listed(&game.pad("l")), []);
    assert!(hinted(&game.pad("y")).is_some());
    assert!(game.pad("select up a").contains("Demonstration"));
    assert!(game.pad("down a").contains("ATTEMPT 1"));
    assert!(game.pad("b down a").contains("Chain 1 of 18"));
}

#[test]
fn the_d_pad_and_one_button_reach_the_menu() {
    let screen = Player::in_mode('1').pad("down down right right a up a");
    assert!(screen.contains("Demonstration"), "{screen}");
}

#[test]
fn a_jump_may_be_typed_in_words() {
    let screen = Player::in_mode('1').keys("d2 to d4\nF3 TO D3\ne1->e3\n");
    assert_eq!(listed(&screen), jumps("d2d4 f3d3 e1e3"));
}

#[test]
fn redo_lasts_until_another_jump_is_made() {
    let mut game = Player::in_mode('1');
    assert_eq!(listed(&game.keys("d2d4\nf3d3\ne1e3\nuuur\nredo\n")), jumps("d2d4 f3d3"));
    game.keys("ub3d3\n");
    assert!(game.pad("r").contains("nothing to redo"));
}

#[test]
fn the_demonstration_steps_both_ways() {
    let mut game = Player::in_mode('3');
    assert_eq!(listed(&game.pad("left right right right left")), jumps("d2d4 f3d3"));
    assert_eq!(listed(&game.wait(100).screen()).len(), 2, "a step pauses it");
    game.pad("a");
    assert!(listed(&game.wait(100).screen()).len() > 2);
}

#[test]
fn the_arrows_pick_with_enter_or_z() {
    let keys = "hold up, hold up, hold enter, hold down, hold down, hold z, hold up";
    assert_eq!(listed(&Player::in_mode('1').touch(keys)), jumps("d2d4 d5d3"));
}

#[test]
fn the_mouse_clicks_drags_and_works_the_buttons() {
    let mut game = Player::in_mode('?');
    let click = |game: &mut Player, x, y| game.touch(&format!("point {x} {y}, hold mouse.left"));
    click(&mut game, 200, 84);
    click(&mut game, 96, 48);
    assert_eq!(listed(&click(&mut game, 96, 96)), jumps("d2d4"));
    game.point(144, 72).send("hold mouse.left").wait(1);
    assert_eq!(listed(&game.touch("point 96 72, release mouse.left")), jumps("d2d4 f3d3"));
    assert_eq!(listed(&click(&mut game, 20, 20)), jumps("d2d4"));
    assert_eq!(listed(&click(&mut game, 20, 160)), jumps("d2d4 f3d3"));
    click(&mut game, 160, 160);
    assert_eq!(listed(&click(&mut game, 160, 92)), []);
    let passing = "point 96 48, point 160 160, hold enter, hold down";
    assert_eq!(listed(&game.touch(passing)), jumps("d2d4"), "the cursor stays on the board");
    click(&mut game, 160, 160);
    assert!(click(&mut game, 160, 124).contains("Demonstration"));
}

#[test]
fn the_computer_lists_only_legal_jumps_at_every_speed() {
    let mut game = Player::in_mode('2');
    let mut endings = HashSet::new();
    for frames in [700, 200, 100, 40] {
        for _ in 0..20 {
            let screen = game.wait(frames / 20).screen();
            let board = Board::after(&listed(&screen));
            assert_eq!(word_after(&screen, "PEGS "), Some(&*board.0.count_ones().to_string()));
            endings.extend(board.legal().is_empty().then_some(board));
        }
        game.keys("+");
    }
    let screen = game.wait(1).screen();
    let number = |label| word_after(&screen, label).unwrap().parse::<u32>().unwrap();
    assert!(endings.len() >= 20 && number("ATTEMPT ") > 1000, "{screen}");
    assert!(endings.iter().all(|board| board.0.count_ones() >= number("BEST ")));
}

#[test]
fn the_computer_stops_if_it_ever_succeeds() {
    // Luck is 74 million to one against, so this copy starts it one jump from the end.
    let folder = repository("roms/solitaire");
    let read = |path| fs::read_to_string(path).unwrap();
    let head_start = "FOR n = 0 TO 29 : make_jump computer_game, shortest(n) : NEXT\n";
    let call = "computer_tries computer_game";
    let main = read(folder.join("main.bas")).replace(call, &format!("{head_start}{call}"));
    let solves = |seed: &str| {
        let mut setup = Run::source(&main);
        for path in [entries(&folder), entries(folder.join("hints"))].concat() {
            if path.is_file() && !path.ends_with("main.bas") {
                let name = path.strip_prefix(&folder).unwrap().to_str().unwrap();
                setup = setup.file(name, read(path.clone()));
            }
        }
        let script = "tap 2\ntype \"+++\"\nwait 30";
        let screen = setup.script(script).args(["--seed", seed]).finish().ok().screen;
        screen.contains("SOLVED").then_some(screen)
    };
    let screen = (1..20).find_map(|seed| solves(&seed.to_string())).unwrap();
    assert!(screen.contains("ATTEMPT 1 ") && Board::after(&listed(&screen)) == Board::WON);
}

#[test]
fn the_demonstration_wins_in_18_chains_within_a_minute() {
    let mut game = Player::in_mode('3');
    let mut screens = (0..180).map(|_| game.wait(20).screen());
    let mut lengths = HashSet::new();
    let last = screens.find(|screen| {
        lengths.insert(listed(screen).len());
        screen.contains("SOLVED")
    });
    let played = listed(&last.unwrap());
    assert!(Board::after(&played) == Board::WON);
    assert_eq!(1 + played.windows(2).filter(|pair| pair[0].1 != pair[1].0).count(), 18);
    assert_eq!(lengths.len(), 32, "each jump is listed as it is made");
}

#[test]
fn it_survives_random_input() {
    let mut random = seeded(3);
    let controls = "pad1.a pad1.b pad1.x pad1.y pad1.l pad1.r pad1.select pad1.up pad1.down pad2.left pad1.right mouse.left \
        mouse.right enter enter space backspace up left z x u m r h d tab 1 2 3 4 5 6";
    let controls: Vec<_> = controls.split_whitespace().collect();
    let mut game = Player::in_mode('1');
    game.keys(&typed(&jumps(DEAD_END)));
    for _ in 0..800 {
        let (x, y) = (random.random_range(0..320), random.random_range(0..200));
        let control = controls.choose(&mut random).unwrap();
        game.point(x, y).tap(control);
    }
}

#[test]
fn junk_in_its_save_is_ignored() {
    let setup = Run::cartridge("solitaire").file("fewest pegs", "many");
    let screen = setup.args(["--import", "fewest pegs"]).frames(2).finish().ok().screen;
    assert!(screen.contains("Demonstration") && !screen.contains("Your best"));
}
