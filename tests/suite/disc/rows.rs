//! Which rows of a text are lines, which are parts of lines, and which are neither.

use crate::support::{Run, run};

/// The lines that a text loads as, after a first one that lists them.
fn loaded(text: &str) -> String {
    let margin = &text[..text.len() - text.trim_start().len()];
    let printed = run(&format!("{margin}1 WIDTH 255:LIST 2-,#8\n{text}")).ok().stdout;
    printed.trim_end().into()
}

/// A row of this width, in which `~` stretches.
fn filling(width: usize, row: &str) -> String {
    row.replace('~', &"x".repeat(width + 1 - row.len()))
}

#[test]
fn a_line_as_wide_as_a_screen_or_printer_is_not_taken_for_a_cut_one() {
    for width in [40, 80, 132] {
        let full = filling(width, "10 PRINT \"~\"");
        for (next, listed) in [
            ("20PRINT 2", "20 PRINT 2"),
            ("20'x", "20 'x"),
            ("20a(1)=2", "20 a(1)=2"),
            ("20 PRNT 2", "20 PRNT 2"),
            ("20:\n30 END", "20 :\n30 END"),
        ] {
            assert_eq!(loaded(&format!("{full}\n{next}")), format!("{full}\n{listed}"));
        }
        assert_eq!(loaded(&format!("{full}\n10 END")), "10 END");
        assert_eq!(loaded(&format!("{full}\n5 END")), format!("5 END\n{full}"));
    }
}

#[test]
fn a_line_that_was_cut_before_a_digit_is_joined() {
    for (start, rest) in [
        ("10 a$=\"~\":GOTO 1", "00"),
        ("10 a$=\"~\":IF a=", "15 THEN END"),
        ("10 DATA ~,", "12,13"),
        ("10 PRINT \"~ ", "15 lives\""),
        ("10 PRINT \"~ ", "2 for two\""),
    ] {
        let start = filling(40, start);
        assert_eq!(loaded(&format!("{start}\n{rest}\n20 END")), format!("{start}{rest}\n20 END"));
    }
    let (cut, whole) = (filling(40, "10 a$=\"~\":PRI"), filling(40, "20 a$=\"~\""));
    assert_eq!(loaded(&format!("{cut}\nNT\n{whole}\n30END")), format!("{cut}NT\n{whole}\n30 END"));
}

#[test]
fn a_closing_command_is_no_part_of_the_program() {
    for last in ["10 PRINT 1", "10 PRINT \"hi", "10 PRINT \"hi:", &filling(40, "10 PRINT \"~\"")] {
        for command in ["RUN", "  run 10", "SAVE \"game\"\nRUN", "RUN\nhi\nReady"] {
            assert_eq!(loaded(&format!("{last}\n{command}\n")), last, "{command}");
        }
    }
    assert_eq!(loaded("  10 PRINT\n    a\n  20 END\n  Have fun\n  RUN"), "10 PRINT a\n20 END");
}

#[test]
fn run_is_kept_where_a_line_needs_it() {
    assert_eq!(loaded("10 IF a THEN\n  RUN"), "10 IF a THEN RUN");
    let cut = filling(40, "10 a$=\"~\":");
    assert_eq!(loaded(&format!("{cut}\nRUN")), format!("{cut}RUN"));
    assert_eq!(Run::source("10 PRINT LEN(\"a\nRUN\nb\")").finish().ok().screen, " 7\n");
}

#[test]
fn a_title_may_start_with_a_number_but_a_misplaced_line_is_a_line() {
    let screen = |first: &str| run(&format!("{first}\n10 PRINT 1\n20 PRINT 2")).screen;
    for title in ["1984 Space game", "1984 SPACE GAME\nby a reader", "1942 Raid\n"] {
        assert_eq!(screen(title), " 1\n 2\n", "{title}");
    }
    for line in ["30 PRINT 3\n", "30 a=3:PRINT a", "30 print abs(3)"] {
        assert_eq!(screen(line), " 1\n 2\n 3\n", "{line}");
    }
    for slip in ["30 PRNT a", "30 PRNT \"a b\"\n", "30 RETRUN", "30 PRNT score\n25 GOTO 30"] {
        assert_eq!(screen(slip), " 1\n 2\nSyntax error in 30\n", "{slip}");
    }
    assert_eq!(screen("5 PRNT score"), "Syntax error in 5\n");
    let sandbox = crate::support::Sandbox::new();
    sandbox.write("a.bas", "100 PRNT score\n10 PRINT 1");
    sandbox.cpc16("check a.bas").fails(0, "taken for a title");
}
