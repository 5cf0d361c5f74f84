//! `cpc16 fmt`: the layout, and all that it must leave alone.

use std::fs;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::support::{Sandbox, run};

/// A program in the standard layout, with every form that the layout has a rule for.
const TIDY: &str = r##"DEFINT a-m, n-z
CONST low = -1, high = 2 * (3 - low)

TYPE Node
  next, to(2)
  step
END TYPE

DIM n AS Node, grid(3, 3)
n.next = -low : n.to(1) = NOT high
n.step = high - -low
n.step AND= 3 : n.step <<= 1
LET text$ = "a  :b'c"
MID$(text$, 2) = "x"
PRINT #0, USING "=##"; high; : PRINT TAB(4); text$
PRINT -high, -2; (low) - 1
PRINT (low) = high
PEN , 1
ENV 1, =9, 2000
show -1
show(2)
show (1 + 2) * 3
FOR i = 0 TO 3 : FOR j = 3 TO 0 STEP -1
    grid(i, j) = i MOD 2 ^ j
NEXT j, i
SELECT CASE grid(1, 1)
  CASE -1, 0: PRINT "few"
  CASE IS > -2
    IF high THEN FOR i = 1 TO 2 : show i : NEXT ELSE show 0
  CASE ELSE: STOP
END SELECT
ENUM near = 1, far
DIM nodes() AS Node = [
  Node{next = -1, to = [1, 2]},
  Node{
    step = IF(high, 1, -2),
  },
], seen($), action AS SUB(n) = @show
FOR EACH item IN nodes
  IF (item.step) AND
      far THEN
    seen($"a {item.next + 1} {{b}}") = COUNT([near, -far])
  END IF
NEXT
SORT nodes BY next
action -1
ON -low GOSUB ring
END

ring:
DO
  WHILE FALSE : WEND
LOOP UNTIL TRUE
RETURN

SUB show(value)
  IF value < 0 THEN
    WINDOW SWAP 0, 0
  ELSEIF value = 0 THEN
    EXIT SUB
  ELSE
    PRINT ABS(value); n.step
  END IF
END SUB
"##;

#[track_caller]
fn formatted(source: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("main.bas", source).cpc16("fmt main.bas").ok();
    sandbox.cpc16("fmt --check main.bas").ok();
    String::from_utf8(sandbox.read("main.bas")).unwrap()
}

/// The same program with other blanks and other case, outside its strings.
fn disarranged(source: &str, random: &mut Xoshiro256PlusPlus) -> String {
    let (mut text, mut quoted) = (String::new(), false);
    let characters: Vec<char> = source.trim_start().chars().collect();
    for (index, &character) in characters.iter().enumerate() {
        let blank = *[" ", "  ", "\t"].choose(random).unwrap();
        quoted ^= character == '"';
        let after_mark = text.ends_with([',', ';', '=', ':', '\n']);
        let before_mark = characters.get(index + 1).is_some_and(|next| "=:*^".contains(*next));
        match character {
            _ if quoted => text.push(character),
            ' ' if (after_mark || before_mark) && random.random() => {}
            ' ' => text += blank,
            '\n' | ',' | ')' | '.' if random.random() => text += &format!("{blank}{character}"),
            '\n' | '(' if random.random() => text += &format!("{character}{blank}"),
            _ if random.random() => text.push(character.to_ascii_lowercase()),
            _ => text.push(character),
        }
    }
    text
}

#[test]
fn the_standard_layout_is_left_as_it_is() {
    assert_eq!(formatted(TIDY), TIDY);
}

#[test]
fn any_spacing_and_case_come_to_the_same_tokens_in_the_same_layout() {
    let tidy = TIDY.replace("Node", "node");
    let screen = run(&tidy).ok().screen;
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..40 {
        let untidy = disarranged(&tidy, random);
        assert_eq!(formatted(&untidy), tidy, "from:\n{untidy}");
        if round < 5 {
            assert_eq!(run(&untidy).ok().screen, screen);
        }
    }
}

#[test]
fn comments_keep_their_words_and_their_columns() {
    let source = "\n\nrem  Ada’s “game”  \nif 1 then\nx=1    ' one\ny=x+10 ' two\n       ' more\n\
                  ' the other way\nelse\n      ' nothing\nend if'done\n\n\n\nprint y\n\n";
    let tidy = "REM  Ada’s “game”\nIF 1 THEN\n  x = 1      ' one\n  y = x + 10 ' two\n             \
                ' more\n' the other way\nELSE\n  ' nothing\nEND IF 'done\n\nPRINT y\n";
    assert_eq!(formatted(source), tidy);
}

#[test]
fn data_and_art_are_untouched() {
    let art = "    .a1.  ' top \n\n\n\t1..b\n";
    let source = format!(" sprite  gem\n{art}  end   sprite\n data   1,if ,  it's:sprite gem,1,2");
    let tidy = format!("SPRITE gem\n{art}END SPRITE\nDATA   1,if ,  it's : SPRITE gem, 1, 2\n");
    assert_eq!(formatted(&source), tidy);
}

#[test]
fn a_name_that_hides_a_builtin_keeps_its_case_in_every_file() {
    let sandbox = Sandbox::new();
    sandbox.write("game/main.bas", "include \"parts/a.bas\"\ntime=1\nsub line\ncls\nend sub\n");
    sandbox.write("game/parts/a.bas", "on=2:line:print time;on;len(\"a\")\n");
    sandbox.cpc16("fmt game/parts/a.bas").ok();
    let tidy = "on = 2 : line : PRINT time; on; LEN(\"a\")\n";
    assert_eq!(sandbox.read("game/parts/a.bas"), tidy.as_bytes());
}

#[test]
fn check_names_the_files_and_changes_none() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a/one.bas", "CLS\nprint 1\n")
        .write("a/b/two.BAS", "cls")
        .write("a/c.txt", "cls");
    let check = sandbox.cpc16("fmt --check a").fails(1, "one.bas:2:1");
    assert!(check.stderr.contains("two.BAS") && !check.stderr.contains("c.txt"));
    assert_eq!(sandbox.read("a/b/two.BAS"), b"cls");
    sandbox.cpc16("fmt a").ok();
    sandbox.cpc16("fmt --check a").ok();
    assert_eq!(fs::read_dir(sandbox.path("a")).unwrap().count(), 3);
}

#[test]
fn listings_and_broken_files_are_left_alone() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.bas", "10 print  1\n")
        .write("b.bas", "if x then\nprint")
        .write("c.bas", "cls");
    sandbox.cpc16("fmt a.bas").fails(0, "a.bas is left alone: it is a CPC listing");
    sandbox.cpc16("fmt .").fails(1, "b.bas:1:1").fails(1, "b.bas is left alone");
    assert_eq!(sandbox.read("a.bas"), b"10 print  1\n");
    assert_eq!(sandbox.read("b.bas"), b"if x then\nprint");
    assert_eq!(sandbox.read("c.bas"), b"CLS\n");
    sandbox.cpc16("fmt nothing.bas").fails(2, "cannot read nothing.bas");
    sandbox.write("d.bas", [0, 0, 0, 200]).cpc16("fmt d.bas").fails(2, "cannot format d.bas");
}

#[test]
fn line_ends_and_encodings_are_kept() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let cases: [(&[u8], &[u8]); 4] = [
        (b"\xEF\xBB\xBFcls\r\ncls", b"\xEF\xBB\xBFCLS\r\nCLS\r\n"),
        (b"cls\rcls\r", b"CLS\rCLS\r"),
        (b"print\"\xA3\"\n", b"PRINT \"\xA3\"\n"),
        (&utf_16("\u{FEFF}cls ' £\r\n"), &utf_16("\u{FEFF}CLS ' £\r\n")),
    ];
    for (before, after) in cases {
        let sandbox = Sandbox::new();
        sandbox.write("main.bas", before).cpc16("fmt main.bas").ok();
        assert_eq!(sandbox.read("main.bas"), after);
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    sandbox.write("real.bas", "cls");
    fs::set_permissions(sandbox.path("real.bas"), fs::Permissions::from_mode(0o750)).unwrap();
    symlink("real.bas", sandbox.path("link.bas")).unwrap();
    sandbox.cpc16("fmt link.bas").ok();
    assert!(sandbox.path("link.bas").is_symlink());
    assert_eq!(sandbox.read("real.bas"), b"CLS\n");
    assert_eq!(fs::metadata(sandbox.path("real.bas")).unwrap().permissions().mode() & 0o777, 0o750);
}

/// A line of random statements, most of them sound, with random blanks between their tokens.
fn random_line(random: &mut Xoshiro256PlusPlus) -> String {
    let statements = [
        "a = V",
        "a mod = V",
        "print V ; V , V",
        "print ( V ) = V",
        "print \"a\" V",
        "jump V , , V",
        "sprite V , V",
        "if V then a = V else jump",
        "data V , \"x:y\" z",
        "defint a - c",
        "on V goto a",
        "for a = V to V step V : next",
        "env 1 , = V",
        "a ( V ) . b <<= V",
    ];
    let values = [
        "V - V",
        "- V",
        "+ V",
        "( V )",
        "not V",
        "V < V",
        "V => V",
        "V and V",
        "len ( V )",
        "a",
        "e%",
        "b!",
        "a . e",
        "1",
        "1.",
        ".5",
        "2e3",
        "&f",
        "true",
        "\" A  b \"",
    ];
    let count = random.random_range(0..3);
    let chosen: Vec<_> = (0..count).map(|_| *statements.choose(random).unwrap()).collect();
    let mut line = format!(" {} ", chosen.join(" : "));
    while line.contains('V') {
        line = line.replacen('V', values.choose(random).unwrap(), 1);
    }
    let mut text = String::new();
    for word in line.split(' ') {
        let may_touch =
            !(text.ends_with(char::is_alphanumeric) && word.starts_with(char::is_alphanumeric));
        text += [" ", "   ", "\t", ""][random.random_range(0..3 + usize::from(may_touch))];
        text += word;
    }
    text + ["\n", "' note \n", "\n\n"].choose(random).unwrap()
}

/// `fmt` compares the lexer's tokens before it writes, and says so if they differ.
#[test]
fn random_programs_keep_their_tokens_and_settle_at_once() {
    let (sandbox, random) = (Sandbox::new(), &mut Xoshiro256PlusPlus::seed_from_u64(2));
    let programs: Vec<String> =
        (0..200).map(|_| (0..4).map(|_| random_line(random)).collect()).collect();
    let path = |number: usize| format!("all/{number}/main.bas");
    for (number, program) in programs.iter().enumerate() {
        sandbox.write(&path(number), program);
    }
    let first = sandbox.cpc16("fmt all");
    assert!(!first.stderr.contains("change its meaning"), "{}", first.stderr);
    assert!(first.stdout.lines().count() > 100, "too few of the programs are sound");
    assert_eq!(sandbox.cpc16("fmt all").stdout, "");
    let letters = |text: &str| text.split_whitespace().collect::<String>().to_lowercase();
    for (number, program) in programs.iter().enumerate() {
        assert_eq!(
            letters(&String::from_utf8(sandbox.read(&path(number))).unwrap()),
            letters(program)
        );
    }
}
