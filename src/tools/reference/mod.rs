//! Every word that an author can look up: the language's own, the builtins and the library's.

mod cost;
mod library;
pub mod markdown;
mod words;

use std::sync::LazyLock;

use self::words::{WORDS, Word};
use crate::basic::signature::Signature;
use crate::dialect::Dialect;
use crate::firmware::{Builtin, Dialects, TOPICS};

/// The topic of the routines in `roms/lib`.
pub const LIBRARY: &str = "Library";

/// One meaning of a word.
pub struct Entry {
    pub topic: &'static str,
    /// Its own name, then the other words that it explains.
    pub names: Vec<String>,
    /// One form a line.
    pub usage: String,
    pub dialects: Dialects,
    pub summary: String,
    /// What it takes from the budget, on top of its statement.
    pub cost: Option<String>,
    /// For a name of the library, the line that includes it.
    pub example: String,
}

static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let words =
        WORDS.iter().flat_map(|(topic, all)| all.iter().map(|it| Entry::of_word(topic, it)));
    let builtins =
        TOPICS.iter().flat_map(|(topic, all)| all.iter().map(|it| Entry::of_builtin(topic, it)));
    let mut entries: Vec<_> = words.chain(builtins).chain(library::entries()).collect();
    entries.retain(|entry| !entry.name().starts_with('.'));
    entries
});

pub fn entries() -> &'static [Entry] {
    &ENTRIES
}

/// The meanings of a word in any case. Those that have it as their own name come first.
pub fn named(word: &str) -> Vec<&'static Entry> {
    let explains = |entry: &&Entry| entry.names.iter().any(|name| name.eq_ignore_ascii_case(word));
    let mut found: Vec<_> = entries().iter().filter(explains).collect();
    found.sort_by_key(|entry| !entry.name().eq_ignore_ascii_case(word));
    found
}

/// The language first, then the builtins, then what only listings have, and last the library.
pub fn topics() -> Vec<&'static str> {
    let of_builtins: Vec<_> = TOPICS.iter().map(|(topic, _)| *topic).collect();
    let others = WORDS.iter().map(|(topic, _)| *topic).filter(|it| !of_builtins.contains(it));
    let mut topics: Vec<_> = others.chain(of_builtins.iter().copied()).collect();
    topics.sort_by_key(|topic| topic.starts_with("CPC"));
    topics.push(LIBRARY);
    topics
}

/// A topic's name for the command line and for its page, such as `text-screen`.
pub fn slug(topic: &str) -> String {
    topic.trim_start_matches("The ").to_ascii_lowercase().replace(' ', "-")
}

/// The words of a topic in order, each with its meanings there.
pub fn articles(topic: &str) -> Vec<Vec<&'static Entry>> {
    let mut articles: Vec<Vec<&Entry>> = Vec::new();
    for entry in entries().iter().filter(|entry| entry.topic == topic) {
        match articles.iter_mut().find(|article| article[0].name() == entry.name()) {
            Some(article) => article.push(entry),
            None => articles.push(vec![entry]),
        }
    }
    articles
}

impl Entry {
    fn of_word(topic: &'static str, word: &Word) -> Self {
        Self {
            topic,
            names: word.names.iter().map(|&name| name.into()).collect(),
            usage: word.usage.into(),
            dialects: word.dialects,
            summary: word.summary.into(),
            cost: cost::of_word(word),
            example: word.example.into(),
        }
    }

    fn of_builtin(topic: &'static str, builtin: &Builtin) -> Self {
        let name = Signature::parse(0, builtin.usage, None).name;
        Self {
            topic,
            names: vec![name.into()],
            usage: builtin.usage.into(),
            dialects: builtin.dialects,
            summary: builtin.summary.into(),
            cost: Some(cost::of_builtin(name, builtin)),
            example: builtin.example.into(),
        }
    }

    pub fn name(&self) -> &str {
        &self.names[0]
    }

    /// The kinds of program that have it.
    pub fn found_in(&self) -> &'static str {
        match [Dialect::Cartridge, Dialect::Listing].map(|dialect| self.dialects.has(dialect)) {
            [true, true] => "cartridges and listings",
            [true, false] => "cartridges",
            [false, _] => "listings",
        }
    }
}
