//! The prompt's disc, which is the user's cartridge folder.

use super::{at_prompt, typing};
use crate::support::{Sandbox, entries};

#[test]
fn data_reads_back_unchanged_when_the_prompt_next_opens() {
    for (name, items, codes) in [
        ("d", "chr$(200);chr$(150)", "200 150"),
        ("d", "chr$(194);chr$(163);", "194 163"),
        ("d", "chr$(255);chr$(254);\"ab\"", "255 254 97 98"),
        ("d", "\"a\";chr$(10);chr$(0);", "97 10 0"),
        ("d.bas", "\"a\":?#9,\"10 b\"", "97"),
    ] {
        let sandbox = Sandbox::new();
        at_prompt(&sandbox, &typing(&[&format!("openout\"{name}\":?#9,{items}:closeout")]));
        let read = format!("openin\"{name}\":line input#9,a$");
        let show = "?\"=\":for i=1 to len(a$):?asc(mid$(a$,i));:next:?";
        let screen = at_prompt(&sandbox, &typing(&[&read, show]));
        let shown = screen.rsplit_once("=\n").unwrap().1.split_whitespace().collect::<Vec<_>>();
        assert_eq!(shown.join(" "), format!("{codes} Ready"), "{items}");
    }
}

#[test]
fn saving_over_the_users_own_work_keeps_it() {
    let too_large_for_the_disc = "' a remark\n".repeat(20_000);
    for own in ["PRINT 1\r\n", "My game\n10 print 1\n", &too_large_for_the_disc] {
        let sandbox = Sandbox::new();
        sandbox.write("data/cartridges/mine.bas", own);
        at_prompt(&sandbox, &typing(&["10 ?2", "save\"mine\"", "10 ?3", "save\"mine\""]));
        assert_eq!(sandbox.read("data/cartridges/.erased/MINE.BAS-1.old"), own.as_bytes());
        assert!(at_prompt(&sandbox, &typing(&["new", "run\"mine\""])).ends_with(" 3\nReady\n"));
    }
}

#[test]
fn saving_over_a_saved_program_keeps_only_the_bak() {
    let sandbox = Sandbox::new();
    for line in ["10 ?1", "10 ?2", "10 ?3"] {
        at_prompt(&sandbox, &typing(&[line, "save\"a\"", "save\"b.bas\",a"]));
    }
    assert_eq!(entries(sandbox.path("data/cartridges")).len(), 4);
    assert!(!sandbox.path("data/cartridges/.erased").exists());
}
