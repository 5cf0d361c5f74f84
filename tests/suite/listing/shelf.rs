//! The prompt's disc, which is the user's cartridge folder.

use super::{at_prompt, typing};
use crate::support::Sandbox;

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
