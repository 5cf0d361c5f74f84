//! Numbers, `USING`, strings, maths and random numbers, in both dialects.

use rand::{Rng, RngExt};

use crate::support::{Run, run, seeded};

/// Checks what `WRITE` shows for each expression, in one program with this start to each line.
fn check(numbered: bool, cases: &[(&str, &str)]) {
    let lines = (1..).zip(cases).map(|(line, (expression, _))| {
        let number = if numbered { format!("{line} ") } else { String::new() };
        format!("{number}WRITE #8, {expression}\n")
    });
    let printed = run(&lines.collect::<String>()).ok().stdout;
    assert_eq!(printed.lines().count(), cases.len(), "{printed}");
    for (shown, (expression, expected)) in printed.lines().zip(cases) {
        assert_eq!(shown.trim_matches('"'), *expected, "{expression}");
    }
}

fn in_cartridge(cases: &[(&str, &str)]) {
    check(false, cases);
}

fn in_listing(cases: &[(&str, &str)]) {
    check(true, cases);
}

fn in_both(cases: &[(&str, &str)]) {
    in_cartridge(cases);
    in_listing(cases);
}

#[test]
fn reals_print_with_nine_digits() {
    in_both(&[
        ("2 / 3", "0.666666667"),
        ("STR$(-1 / 30)", "-3.33333E-02"),
        ("1.5E-08", "0.000000015"),
        ("999999999.75", "1E+09"),
        ("STR$(1.0000001E+09)", " 1.00000E+09"),
        ("-0.0", "0"),
        ("STR$(12.5)", " 12.5"),
    ]);
}

#[test]
fn a_cartridge_has_its_whole_range() {
    in_cartridge(&[
        ("1.5E+300", "1.5E+300"),
        ("1E-300", "1E-300"),
        ("STR$(9223372036854775807)", " 9223372036854775807"),
        ("DEC$(1234567890123, \"#,###,###,###,###\")", "1,234,567,890,123"),
        ("HEX$(-1)", "FFFFFFFFFFFFFFFF"),
        ("BIN$(5, 20)", "00000000000000000101"),
        ("LEN(STRING$(100000, \"x\"))", "100000"),
    ]);
}

#[test]
fn integers_stay_exact_and_mixtures_keep_their_fractions() {
    let big = "9007199254740993";
    for function in ["ABS", "INT", "FIX", "ROUND", "CINT", "MAX", "MIN"] {
        in_cartridge(&[(&format!("{function}({big})"), big)]);
    }
    in_cartridge(&[
        ("CLAMP(9007199254740993, 0, 9007199254740995)", big),
        ("MAX(1, 2.5)", "2.5"),
        ("MIN(0.5, 1)", "0.5"),
        ("CLAMP(0.25, 0, 1)", "0.25"),
        ("SGN(0.25)", "1"),
        ("ABS(-0.25)", "0.25"),
    ]);
}

#[test]
fn val_follows_its_dialect() {
    in_both(&[("VAL(\" -1.5e2x\")", "-150"), ("VAL(\"&X101\")", "5"), ("VAL(\"2else\")", "2")]);
    in_listing(&[("VAL(\"1 2\")", "12"), ("VAL(\"&FFFF\")", "-1")]);
    in_cartridge(&[("VAL(\"1 2\")", "1"), ("VAL(\"&FFFF\")", "65535"), ("VAL(\"-\")", "0")]);
}

#[test]
fn a_blank_ends_a_hexadecimal_number() {
    in_listing(&[("&1F AND 7", "7"), ("VAL(\"& 1 1\")", "1")]);
}

#[test]
fn number_fields_lay_out_signs_fills_and_exponents() {
    in_both(&[
        ("DEC$(-1234.5, \"**$#,###.##\")", "*-$1,234.50"),
        ("DEC$(1.005, \"#.##-\")", "1.01 "),
        ("DEC$(-0.001, \"##.#\")", " 0.0"),
        ("DEC$(100, \"##\")", "%100"),
        ("DEC$(12345.678, \"##.##^^^^\")", " 1.23E+04"),
        ("DEC$(-0.00999, \"+##.^^^^\")", "-10.E-03"),
        ("DEC$(0, \"##.##^^^^\")", " 0.00E+00"),
        ("DEC$(1E+30, \"##.#\")", "% 1.0E+30"),
    ]);
}

#[test]
fn using_starts_its_format_again() {
    let printed = run("PRINT #8, USING \"<!:##>\"; \"ab\"; 1; \"cd\"; 2; \"ef\"").ok().stdout;
    assert_eq!(printed, "<a: 1><c: 2><e:\n");
}

#[test]
fn strings_are_cut_and_searched_alike_in_both_dialects() {
    in_both(&[
        ("MID$(\"abcde\", 2, 3)", "bcd"),
        ("MID$(\"abcde\", 9)", ""),
        ("LEFT$(\"abc\", 9) + RIGHT$(\"abc\", 1)", "abcc"),
        ("INSTR(3, \"banana\", \"an\")", "4"),
        ("INSTR(4, \"abc\", \"\")", "0"),
        ("UPPER$(\"a1z\") + LOWER$(\"Q\")", "A1Zq"),
        ("STRING$(2, 65) + SPACE$(1) + STRING$(2, \"bc\")", "AA bb"),
    ]);
}

#[test]
fn rounding_and_right_angles_are_exact() {
    in_both(&[
        ("ROUND(1.005, 2)", "1.01"),
        ("ROUND(-2.5)", "-3"),
        ("ROUND(1250, -2)", "1300"),
        ("SIN(PI)", "0"),
        ("COS(3 * PI / 2)", "0"),
        ("SIN(1E-20)", "1E-20"),
    ]);
    let printed =
        run("DEG\nWRITE #8, COS(450), ATAN2(1, -1), ATAN2(-0.0, -1), TAN(45)").ok().stdout;
    assert_eq!(printed, "0,135,180,1\n");
}

#[test]
fn helpers_for_games() {
    in_cartridge(&[
        ("CLAMP(-5, 0, 9)", "0"),
        ("CLAMP(15, 0, 9)", "9"),
        ("TRIM$(\"  a b \")", "a b"),
        ("BITCOUNT(-1)", "64"),
        ("LOWBIT(&X10100)", "2"),
        ("LOWBIT(0)", "-1"),
        ("RANDOM(7, 7)", "7"),
    ]);
}

#[test]
fn a_cartridge_is_told_the_value_at_fault() {
    for (expression, message) in [
        ("EXP(1000)", "Overflow: EXP(1000) is too large"),
        ("LOG(-2)", "-2 has no logarithm"),
        ("TAN(PI / 2)", "Overflow: TAN(1.57079633)"),
        ("RANDOM(6, 1)", "the lowest is 6, which is above the highest, 1"),
        ("SPACE$(2000000)", "the length is 2000000, but must be 0 to 1048576"),
        ("VAL(\"1E999\")", "too large"),
        ("DEC$(1, \"a#\")", "one number field"),
    ] {
        let failed = run(&format!("PRINT {expression}"));
        assert_eq!(failed.status, 1, "{expression}");
        assert!(failed.stderr.contains(message), "{expression}: {}", failed.stderr);
    }
}

#[test]
fn a_seed_always_gives_the_same_numbers() {
    let first = seeded(464).next_u64();
    assert_eq!(first, 0xAA41_EA15_BB46_F864);
    let top_bits = format!("{}\n", first >> 48);
    let seeded = Run::source("WRITE #8, INT(RND * 65536)").args(["--seed", "464"]).finish();
    assert_eq!(seeded.ok().stdout, top_bits);
    assert_eq!(run("RANDOMIZE 464\nWRITE #8, RANDOM(0, 65535)").ok().stdout, top_bits);
    in_listing(&[("RND", "0.271940658"), ("RND(0)", "0.271940658"), ("RND", "0.528612386")]);
}

#[test]
fn dice_are_fair() {
    let source = "RANDOMIZE 1\nDIM n%(7)\nFOR i% = 1 TO 6000\nn%(RANDOM(1, 6)) += 1\nNEXT\n\
                  FOR i% = 0 TO 7\nWRITE #8, n%(i%)\nNEXT";
    let printed = run(source).ok().stdout;
    let counts: Vec<u32> = printed.lines().map(|count| count.parse().unwrap()).collect();
    assert_eq!((counts[0], counts[7]), (0, 0));
    assert!(counts[1..7].iter().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn any_real_prints_as_a_close_number() {
    let mut random = seeded(1);
    let values: Vec<f64> = (0..500)
        .map(|_| random.random_range(-10.0..10.0) * 10f64.powi(random.random_range(-20..20)))
        .collect();
    let source: String = values.iter().map(|value| format!("WRITE #8, {value:E}\n")).collect();
    let printed = run(&source).ok().stdout;
    assert_eq!(printed.lines().count(), values.len());
    for (text, value) in printed.lines().zip(values) {
        let tolerance = if text.contains('E') { 5.1e-6 } else { 5.1e-9 };
        assert!((text.parse::<f64>().unwrap() / value - 1.0).abs() < tolerance, "{value}: {text}");
    }
}

#[test]
fn any_format_gives_text_or_an_error() {
    let pieces = ["#", "##", ".", ",", "+", "-", "**", "$$", "^^^^", "_", "\\", " ", "!", "&"];
    let values = ["0", "-0.5", "99.999", "1E+38", "-1E-38", "\"text\""];
    let mut random = seeded(2);
    let mut source = String::from("1 ON ERROR GOTO 1000\n");
    for line in 2..400 {
        let format: String = (0..6).map(|_| pieces[random.random_range(0..pieces.len())]).collect();
        let value = values[random.random_range(0..values.len())];
        source += &format!("{line} PRINT #8, USING \"{format}\"; {value}; {value}\n");
    }
    source += "999 PRINT \"done\": END\n1000 IF ERR = 5 OR ERR = 13 THEN RESUME NEXT\n";
    assert_eq!(run(&source).ok().screen, "done\n");
}
