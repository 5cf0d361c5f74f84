//! The reference as Markdown: the pages of `docs/reference`, and what an editor shows of a word.

use super::{Entry, LIBRARY, articles, slug, topics};

const NOTICE: &str = "<!-- Made by `cpc16 help --markdown docs/reference`. Do not edit. -->";

const INTRODUCTION: &str = "\
Every word of both dialects, by topic. `cpc16 help WORD` shows the same entries in the terminal, and also those of
[the BASIC library](../library.md). [The language](../language.md) is the place to start.

| In a usage line | Means |
|---|---|
| `n%`, `text$`, `x` | an integer, a string, a real; an integer and a real stand in for each other |
| `value*` | a value of any type |
| `[, frame%]` | this may be left out |
| `...` | more of the same, or the statements of a block |
| `A \\| B` | one or the other |
| `AS INTEGER`, `AS REAL` | the type of a function's result; one whose name ends in `$` gives a string |

A cost is in the units of [the budget](../language.md#the-budget), of which a frame has 250,000. It comes on top of the
statement's own, and divisions in it round down. A visible box is the part of a shape's bounding box that is inside the
clip. A listing is charged the time that a CPC would take, or units with `--turbo`.
";

/// Each page's file name and text.
pub fn pages() -> Vec<(String, String)> {
    let mut index =
        format!("{NOTICE}\n# Reference\n\n{INTRODUCTION}\n| Topic | Words |\n|---|---|\n");
    let mut pages = Vec::new();
    for topic in topics().into_iter().filter(|&topic| topic != LIBRARY) {
        let (file, articles) = (format!("{}.md", slug(topic)), articles(topic));
        let names = articles.iter().map(|it| format!("`{}`", it[0].name().replace('|', "\\|")));
        index += &format!("| [{topic}]({file}) | {} |\n", names.collect::<Vec<_>>().join(" "));

        let mut page = format!("{NOTICE}\n# {topic}\n\nPart of the [reference](README.md).\n");
        for article in articles {
            page += &format!("\n## `{}`\n", article[0].name());
            article.iter().for_each(|it| page += &format!("\n{}", entry(it, "text", "basic")));
        }
        pages.push((file, page));
    }
    pages.push(("README.md".into(), index));
    pages
}

/// The usage and the example are in blocks of the languages named.
pub fn entry(entry: &Entry, usage_language: &str, example_language: &str) -> String {
    let Entry { usage, summary, example, .. } = entry;
    let cost = entry.cost.iter().map(|cost| format!(" Cost: {cost}.")).collect::<String>();
    format!(
        "```{usage_language}\n{usage}\n```\n\n{summary}\n\nIn {}.{cost}\n\n\
         ```{example_language}\n{example}\n```\n",
        entry.found_in()
    )
}
