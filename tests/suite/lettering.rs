//! Fonts, boxes of text, accented letters, and what a script can read of them.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;

use crate::drawing::{draws, gives};
use crate::support::{Run, run, seeded};

const LETTERS: &str = "àâäáæçéèêëîïíñôöóœùûüúÿßÀÂÄÁÆÇÉÈÊËÎÏÍÑÔÖÓŒÙÛÜÚŸ«»°€";

fn wrapped(font: &str, text: &str, width: u32) -> String {
    run(&format!("FONT {font}\nPRINT #8, WRAP$(\"{text}\", {width});")).ok().stdout
}

#[test]
fn the_small_font_is_proportional() {
    draws(
        "FONT \"small\" : TEXT 0, 0, \"Hi\", 1",
        "...... 1.1.1. 1.1... 111.1. 1.1.1. 1.1.1. ......",
    );
    gives("FONT \"SMALL\"", "TEXTWIDTH(\"ii\"); TEXTWIDTH(\"MM\"); TEXTHEIGHT(\"a\")", "4 12 7");
    gives("FONT \"small\" : FONT", "TEXTWIDTH(\"ii\"); TEXTWIDTH(\"\")", "16 0");
    draws("FONT \"small\" : TEXT -4, -8, \"x\" + CHR$(10) + \"HH\", 1", "1.1. 1.1. 111.");
    run("FONT \"gothic\"").fails(1, "there is no such font");
}

#[test]
fn every_character_has_a_glyph_of_its_own_in_both_fonts() {
    for font in ["", "\"small\""] {
        let program = format!(
            "FONT {font} : all$ = \"{LETTERS}\"\nFOR i = 33 TO 126 : all$ += CHR$(i) : NEXT
            FOR i = 1 TO LEN(all$) : CLS : TEXT 0, 0, MID$(all$, i, 1), 1
            FOR p% = 0 TO 63 : PRINT #8, HEX$(PIXEL(p% MOD 8, p% \\ 8)); : NEXT : PRINT #8 : NEXT"
        );
        let shapes = run(&program).ok().stdout;
        assert_eq!(shapes.lines().collect::<BTreeSet<_>>().len(), LETTERS.chars().count() + 94);
    }
}

#[test]
fn clipped_text_is_that_part_of_the_whole() {
    let program = "FOR try = 1 TO 300
          x% = INT(RND * 36) - 16 : y% = INT(RND * 16) - 7 : t$ = LEFT$(\"MW@#Q\", 1 + INT(RND * 5))
          left% = INT(RND * 16) : top% = INT(RND * 8) : w% = 1 + INT(RND * 16) : h% = 1 + INT(RND * 8)
          CLS : TEXT x% + 100, y% + 100, t$, 1
          CLIP left%, top%, w%, h% : TEXT x%, y%, t$, 1 : CLIP
          FOR v% = 0 TO 15 : FOR u% = 0 TO 39
            inside% = u% >= left% AND u% < left% + w% AND v% >= top% AND v% < top% + h%
            wrong% -= PIXEL(u%, v%) <> (PIXEL(u% + 100, v% + 100) AND inside%) : inked% += PIXEL(u%, v%)
          NEXT : NEXT
        NEXT
        PRINT #8, wrong%; inked% > 1000";
    assert_eq!(run(program).ok().stdout, " 0 -1 \n");
}

#[test]
fn a_sprite_can_be_a_font() {
    draws("FONT flag : TEXT 0, 0, \"! ?\", 9", "999999... 9..9.....");
    draws("FONT flag, \"AB\" : TEXT 0, 0, \"b A\", -1", "456...123 8.....7..");
    draws("FONT flag, \"AB\" : TEXT -4, 0, \"AB\", 1, 2", "11111111 11111111 ..11....");
    gives("FONT flag", "TEXTWIDTH(\"four\"); TEXTHEIGHT(\"a\" + CHR$(10) + \"b\")", "12 4");
}

#[test]
fn text_wraps_at_spaces_and_long_words_are_cut() {
    assert_eq!(wrapped("", "one two three four", 56), "one two\nthree\nfour");
    assert_eq!(wrapped("", "abcdefgh  i", 24), "abc\ndef\ngh\ni");
    assert_eq!(wrapped("", "ab", 0), "a\nb");
    assert_eq!(wrapped("", "a\" + CHR$(10) + CHR$(10) + \" b", 80), "a\n\n b");
    assert_eq!(run("TEXTBOX 8, 0, 56, \"one two three\", 4").screen, " one two\n three\n");
}

#[test]
fn wrapping_loses_no_word_and_every_line_fits() {
    let mut random = seeded(3);
    let words = ["I", "will", "WOMBAT", "a", "minimum", "lilt"];
    for width in [40, 57, 90] {
        let text = [(); 40].map(|()| *words.choose(&mut random).unwrap()).join(" ");
        assert_eq!(wrapped("\"small\"", &text, width).replace('\n', " "), text);
        gives("FONT \"small\"", &format!("TEXTWIDTH(WRAP$(\"{text}\", {width})) <= {width}"), "-1");
    }
}

#[test]
fn a_script_reads_drawn_text_for_as_long_as_it_shows() {
    let finds = |drawing: &str, text: &str| {
        let program = format!("{drawing}\nDO : FRAME : LOOP");
        Run::source(program).script(&format!("wait 3\nexpect \"{text}\"")).finish().status == 0
    };
    let drawn = "TEXT 3, 5, \"SCORE 10\", 4";
    assert!(finds(drawn, "SCORE 10"));
    assert!(finds("TEXT 4, 6, \"BIG\", 5, 3 : TEXT 3, 5, \"BIG\", 4, 3", "BIG"));
    assert!(finds("FONT \"small\" : TEXTBOX 3, 5, 30, \"the old mill pond\", 4", "old mill pond"));
    assert!(finds(&format!("{drawn} : PLOT 4, 6, 3"), "SCORE 10"));
    assert!(!finds(&format!("{drawn} : FRAME : CLS"), "SCORE"));
    assert!(!finds(&format!("{drawn} : RECTFILL 0, 0, 99, 20, 4"), "SCORE"));
    assert!(!finds(&format!("{drawn} : FRAME : TEXT 3, 5, \"SCORE 18\", 4"), "SCORE 10"));
    assert!(!finds("TEXT 301, 5, \"SCORE\", 4", "SCORE"));
    assert!(!finds(&format!("SPRITE s SIZE 99x20\nTARGET s : {drawn}"), "SCORE"));
    assert!(finds(
        &format!("{drawn} : FOR i = 1 TO 5000 : TEXT 3, 99, STR$(i), 4 : NEXT"),
        "SCORE"
    ));
    assert!(!run(drawn).screen.contains("SCORE"));
}

#[test]
fn a_cartridge_shows_and_prints_accented_letters() {
    let shown = run(&format!("PRINT \"{LETTERS}\" : PRINT #8, \"{LETTERS}\"")).ok();
    assert_eq!((shown.screen.replace('\n', ""), shown.stdout.trim()), (LETTERS.into(), LETTERS));
    gives("", "LEN(\"año\"); UPPER$(\"été ß\"); LOWER$(\" ÑÜ\")", "3 ÉTÉ ß ñü");
    gives("DATA señor\nREAD a$", "a$; \"π\"", "señorπ");
    run("ASSERT FALSE, \"año\"").fails(1, ": año");
    run("PRINT \"Ÿ π\"").fails(1, "are both character 184");
}

#[test]
fn a_program_without_letters_keeps_every_graphic() {
    gives("' café", "CHR$(192); UPPER$(CHR$(192))", "🮠🮠");
}

#[test]
fn accented_letters_can_be_typed() {
    let typed = |program: &str| {
        Run::source(program).script("type \"é\"\nletter Ñ\nwait 1\ntap enter").finish().ok().stdout
    };
    assert_eq!(typed("INPUT a$ : PRINT #8, a$ = \"éÑ\""), "-1 \n");
    assert_eq!(typed("INPUT a$ : PRINT #8, a$; LOWER$(a$)"), "éÑéñ\n");
    assert_eq!(typed("10 INPUT a$ : PRINT #8, LEN(a$)"), " 0 \n");
}
