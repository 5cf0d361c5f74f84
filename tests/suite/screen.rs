//! The text screen as a cartridge uses it, and the video hardware that only a listing can reach.

use rand::RngExt;

use crate::support::{Run, run, seeded};

const BLUE: [u8; 3] = [0, 0, 128];
const YELLOW: [u8; 3] = [255, 255, 0];
const RED: [u8; 3] = [255, 0, 0];
const BLACK: [u8; 3] = [0, 0, 0];

#[track_caller]
fn screen(source: &str) -> String {
    run(source).ok().screen
}

#[test]
fn the_palette_has_the_published_colours() {
    let run = run("FOR c% = 0 TO 15\nPAPER c% : PRINT \" \";\nNEXT").ok();
    let published = [
        0x000080,
        0xffff00,
        0x00ffff,
        0xff0000,
        0xffffff,
        0x000000,
        0x0000ff,
        0x800080,
        0x008080,
        0xff8000,
        0x0080ff,
        0xff8080,
        0x00ff00,
        0x008000,
        0x800000,
        0x808080_u32,
    ];
    for (pen, colour) in (0..).zip(published) {
        assert_eq!(run.pixel(pen * 8, 0), colour.to_be_bytes()[1..], "pen {pen}");
    }
    assert_eq!(run.screen, "", "a plain cell is blank in any colour");
}

#[test]
fn every_character_is_read_back_in_any_colours() {
    let name = |code: u8| match code {
        128 | 143 => " ".to_string(),
        b' '..=b'~' => char::from(code).to_string(),
        _ => format!("{{{code:03}}}"),
    };
    let codes: Vec<u8> = (0..=255).collect();
    let row = |codes: &[u8]| codes.iter().copied().map(name).collect::<String>();
    let expected: String = codes.chunks(40).map(|codes| row(codes) + "\n").collect();
    for colours in ["PEN 1", "PEN 0 : PAPER 1", "PEN 15 : PAPER 9"] {
        let source = format!("{colours}\nFOR c% = 0 TO 255\nPRINT CHR$(1); CHR$(c%);\nNEXT");
        assert_eq!(screen(&source), expected, "{colours}");
    }
}

#[test]
fn a_tie_goes_to_the_current_paper_and_then_to_the_lowest_code() {
    assert_eq!(screen("PRINT CHR$(142)"), "{142}\n");
    assert_eq!(screen("PRINT CHR$(142) : PAPER 1"), "{129}\n");
    assert_eq!(screen("PRINT CHR$(142) : PAPER 7"), "{129}\n");
}

#[test]
fn a_redrawn_or_spoilt_character_is_not_recognised() {
    assert_eq!(screen("SYMBOL 65, 1, 2, 3 : PRINT \"AB\""), "{?}B\n");
    assert_eq!(screen("PRINT \"AB\" : PLOT 7, 7, 3"), "{?}B\n");
    assert_eq!(screen("SYMBOL 65, 1 : SYMBOL AFTER 32 : PRINT \"A\""), "A\n");
}

#[test]
fn control_codes_overprint_in_two_colours() {
    let run = run("SYMBOL 1, &F0 : SYMBOL 2, &30
        PRINT CHR$(1); CHR$(1); CHR$(8); CHR$(22); CHR$(1); CHR$(15); CHR$(3); CHR$(1); CHR$(2)")
    .ok();
    assert_eq!([0, 2, 4].map(|x| run.pixel(x, 0)), [YELLOW, RED, BLUE]);
}

#[test]
fn items_are_laid_out_in_zones_and_kept_whole() {
    assert_eq!(screen("PRINT 1, -2; \"x\""), " 1           -2 x\n");
    assert_eq!(
        screen("ZONE 4 : PRINT \"a\", \"b\"; TAB(8); \"c\"; SPC(2); \"d\""),
        "a   b  c  d\n"
    );
    assert_eq!(screen("WINDOW 1, 8, 1, 5 : PRINT \"hello\"; \"world\""), "hello\nworld\n");
    assert_eq!(screen("PRINT USING \"##.# &\"; 3.14; \"pi\""), " 3.1 pi\n");
    assert_eq!(screen("WRITE 1, \"a\", -2.5"), "1,\"a\",-2.5\n");
}

#[test]
fn a_window_scrolls_alone_and_only_when_it_must() {
    let start = "PRINT \"abcd\" : PRINT \"efgh\" : WINDOW #1, 2, 3, 1, 2 : PRINT #1, \"1234\";";
    assert_eq!(screen(start), "a12d\ne34h\n");
    assert_eq!(screen(&format!("{start} \"5\";")), "a34d\ne5 h\n");
}

#[test]
fn cls_fills_the_window_and_keeps_the_paper() {
    let run = run("LOCATE 9, 9 : CLS 5 : PRINT \" \" : WINDOW #1, 3, 3, 1, 1 : CLS #1, 3").ok();
    assert_eq!([0, 8, 16, 24].map(|x| run.pixel(x, 0)), [BLUE, BLACK, RED, BLACK]);
    assert_eq!(screen("PRINT \"old\" : WINDOW #1, 2, 2, 1, 1 : CLS #1"), "o d\n");
}

#[test]
fn the_cursor_can_be_asked_about_but_is_never_captured() {
    let source =
        "PRINT \"Hi\" : LOCATE 2, 1 : CURSOR 1 : PRINT #8, COPYCHR$(#0); POS(#0); VPOS(#0)";
    let run = run(source).ok();
    assert_eq!(run.stdout, "i 2  1 \n");
    assert_eq!(run.pixel(15, 7), BLUE);
}

#[test]
fn a_cartridge_keeps_its_mode_and_colours() {
    run("MODE 1").fails(1, "a cartridge has only 3");
    let run =
        run("PRINT CHR$(4); CHR$(0); CHR$(28); CHR$(0); CHR$(6); CHR$(6); STRING$(40, \"x\")");
    assert_eq!(run.screen, "x".repeat(40) + "\n");
    assert_eq!(run.pixel(0, 100), BLUE);
}

#[test]
fn a_bad_argument_is_named_with_its_range() {
    run("LOCATE 0, 1").fails(1, "the column is 0, but must be 1 to 255");
    run("PEN 16").fails(1, "the colour is 16, but must be 0 to 15");
    run("PRINT #9, 1").fails(1, "the stream is 9, but must be 0 to 8");
    run("SYMBOL 65, 1, 2, 3, 4, 5, 6, 7, 8, 9").fails(1, "only 8 rows");
    run("PRINT #8, SPC(1E12)").fails(1, "32767 columns at most");
}

#[test]
fn the_printer_gives_utf8_and_no_escape_sequences() {
    let run = run("PRINT #8, \"£5 ♥\"; CHR$(27); \"[2J\"; CHR$(7); CHR$(127); CHR$(155)").ok();
    assert_eq!(run.stdout, "£5 ♥[2J▒┴\n");
}

#[test]
fn a_cartridges_printer_never_wraps() {
    let run = run("PRINT #8, \"a\"; STRING$(600000, \"x\"); \"b\"").ok();
    assert!(run.stdout == format!("a{}b\n", "x".repeat(600_000)));
}

#[test]
fn a_costly_string_is_spread_over_frames() {
    let run = run("PRINT STRING$(5000, 12) + \"done\"").ok();
    assert_eq!(run.screen, "done\n");
    assert!((15..25).contains(&run.stats.frames), "{:?}", run.stats);
}

#[test]
fn any_bytes_leave_the_cursor_on_the_screen() {
    for (dialect, start) in [("cartridge", ""), ("listing", "10 ")] {
        let mut random = seeded(16);
        for _ in 0..4 {
            let seed: u16 = random.random();
            let source = format!(
                "{start}RANDOMIZE {seed} : FOR i = 1 TO 2000 : s = INT(RND * 8) : \
                 PRINT #s, CHR$(INT(RND * RND * RND * 256)); : \
                 PRINT #8, POS(#s); VPOS(#s) : NEXT"
            );
            let run = Run::source(source).args(["--turbo"]).finish().ok();
            assert_eq!(run.stdout.lines().count(), 2000);
            for line in run.stdout.lines() {
                let place: Vec<u8> = line.split_whitespace().map(|n| n.parse().unwrap()).collect();
                assert!(matches!(place[..], [1..=80, 1..=25]), "{dialect} {seed}: {line}");
            }
        }
    }
}

#[test]
fn hidden_screen_bytes_are_kept_and_move_with_a_scroll() {
    let source = "10 POKE &C7D0,7:POKE &C020,9:a=PEEK(&C7D0)
        20 LOCATE 1,26:PRINT CHR$(13);:PRINT #8,a;PEEK(&C7D0);PEEK(&C020)";
    assert_eq!(run(source).ok().stdout, " 7  0  9 \n");
}

#[test]
fn the_crtc_narrows_moves_and_scrolls_the_picture() {
    let with = |register: u8, value: u8| {
        let source =
            format!("10 BORDER 0:POKE &C050,255:OUT &BC00,{register}:OUT &BD00,{value}:FRAME");
        run(&source).ok()
    };
    assert_eq!(with(1, 40).pixel(0, 8), RED);
    let narrow = with(1, 32);
    assert_eq!(
        [narrow.pixel(64, 8), narrow.pixel(255, 0), narrow.pixel(256, 0)],
        [RED, BLUE, BLACK]
    );
    assert_eq!(with(2, 45).pixel(8, 8), RED);
    assert_eq!([79, 80].map(|y| with(6, 10).pixel(0, y)), [BLUE, BLACK]);
    assert_eq!(with(7, 29).pixel(0, 16), RED);
    assert_eq!(with(13, 40).pixel(0, 0), RED);
}

#[test]
fn the_crtc_can_show_another_page() {
    let run = run("10 POKE &4000,255:OUT &BC00,12:OUT &BD00,&10:FRAME:FRAME").ok();
    assert_eq!([0, 4].map(|x| run.pixel(x, 0)), [RED, BLUE]);
}

#[test]
fn screen_text_has_a_listings_own_cursor_but_not_that_of_input() {
    assert_eq!(run("10 PRINT \"a\";:CURSOR 1").ok().screen, "a{143}\n");
    assert_eq!(run("10 INPUT a").ok().screen, "?\n");
}
