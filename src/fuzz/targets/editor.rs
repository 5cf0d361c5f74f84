//! What an editor asks: the formatter, the queries, and the framing of its messages.

use serde_json::Value;

use super::Target;
use crate::Cartridge;
use crate::basic::source::FileId;
use crate::cartridge::text;
use crate::cli::framing;
use crate::fuzz::{Inputs, samples};
use crate::tools::queries::{self, Model, Place};

pub const TARGET: Target = Target { samples: sources, generated: Vec::new, cases: 500, try_it };

/// Marks a place to ask about, and is no part of the program. The end is always one.
const CURSOR: char = '`';
const MOST_CURSORS: usize = 4;

const MESSAGES: &str = "Content-Length: 8\r\n\r\n{\"id\":1}content-length:2\nContent-Type: a\n\n[]";

fn sources() -> Inputs {
    let with_cursors = |mut source: Vec<u8>| {
        for quarters in 1..4 {
            source.insert(source.len() * quarters / 4, CURSOR as u8);
        }
        source
    };
    let listings = samples::listings().into_iter().step_by(10);
    let programs = samples::cartridges().into_iter().chain(listings);
    programs.map(with_cursors).chain(vec![MESSAGES.into(); 20]).collect()
}

fn try_it(bytes: &[u8]) {
    let mut stream = bytes;
    while framing::read::<Value>(&mut stream).is_some() {}

    let marked = text::decode(bytes);
    let written = marked.replace(CURSOR, "");
    let Ok(model) = Cartridge::from_text(&written).map(|it| Model::unbuilt(&it)) else { return };
    let compiled = &model.sources()[FileId(0)].text;
    let cursors = marked.match_indices(CURSOR).enumerate().map(|(before, (at, _))| at - before);
    let place = |at| Place {
        model: &model,
        file: FileId(0),
        offset: compiled.floor_char_boundary(at) as u32,
    };
    cursors.take(MOST_CURSORS).chain([compiled.len()]).map(place).for_each(ask_everything);
    queries::outline(place(0));

    if let Ok(tidy) = queries::format(&model, FileId(0), &written) {
        let model = Model::unbuilt(&Cartridge::from_text(&tidy).unwrap());
        assert_eq!(queries::format(&model, FileId(0), &tidy).ok(), Some(tidy));
    }
}

/// Every span in an answer must be a piece of the text.
fn ask_everything(place: Place) {
    let mut spans = queries::mentions(place);
    spans.extend(queries::definition(place));
    spans.extend(queries::explain(place).map(|(span, _)| span));
    spans.extend(queries::rename(place, "renamed").into_iter().flatten().map(|(span, _)| span));
    if let Some((span, candidates)) = queries::complete(place, &["other.bas".into()]) {
        spans.push(span);
        for candidate in candidates {
            let _ = (candidate.kind(), candidate.detail(), candidate.comment());
        }
    }
    for span in spans {
        assert!(
            place.model.sources()[span.file]
                .text
                .get(span.start as usize..span.end as usize)
                .is_some()
        );
    }
    for form in queries::call_help(place).into_iter().flat_map(|help| help.forms) {
        assert!(form.parameters.iter().all(|bytes| form.label.get(bytes.clone()).is_some()));
    }
}
