//! `cpc16 help`: a word of BASIC, a topic or a command.

use std::path::{Path, PathBuf};

use clap::{Args, Command, CommandFactory};

use super::Arguments;
use crate::host::{files, terminal};
use crate::play::session::RunError;
use crate::tools::reference::{self, Entry, LIBRARY, markdown};

const WIDTH: usize = 79;
const MOST_SUGGESTIONS: usize = 4;

/// Explain a word of BASIC, a topic or a command
#[derive(Args)]
pub struct Help {
    /// Such as PRINT, `line input`, drawing or run; without one, list the commands and the topics
    word: Vec<String>,
    /// Write the whole reference into this folder, as Markdown
    #[arg(long, value_name = "DIR", conflicts_with = "word")]
    markdown: Option<PathBuf>,
}

impl Help {
    pub fn execute(self) -> Result<(), RunError> {
        if let Some(folder) = self.markdown {
            return write_reference(&folder);
        }
        let mut console = Arguments::command();
        console.build();
        let word = self.word.join(" ").split_whitespace().collect::<Vec<_>>().join(" ");
        let text =
            if word.is_empty() { overview(&mut console) } else { explain(&word, &mut console)? };
        terminal::print(&text);
        Ok(())
    }
}

fn write_reference(folder: &Path) -> Result<(), RunError> {
    for (name, page) in markdown::pages() {
        let path = folder.join(name);
        files::replace(&path, page.as_bytes()).map_err(|it| files::cannot("write", &path, &it))?;
    }
    Ok(())
}

fn overview(console: &mut Command) -> String {
    let mut text = format!("{}\n\nCommands:\n", console.get_about().unwrap_or_default());
    for command in console.get_subcommands().filter(|command| !command.is_hide_set()) {
        let about = command.get_about().unwrap_or_default().to_string();
        text += &wrapped(&format!("  {:12}", command.get_name()), about.split(' '));
    }
    text += "\nTopics:\n";
    for topic in reference::topics() {
        let names = reference::articles(topic).into_iter().map(|article| article[0].name());
        let mut names: Vec<_> = names.collect();
        if topic == LIBRARY {
            names.splice(6.., ["..."]);
        }
        text += &wrapped(&format!("  {:23}", reference::slug(topic)), names.join(", ").split(' '));
    }
    text + "\n`cpc16 help WORD` explains any of these.\n"
}

/// All that a word can mean. In capitals it is only BASIC's, if BASIC has it.
fn explain(word: &str, console: &mut Command) -> Result<String, String> {
    let entries = meanings(word);
    let mut sections = Vec::new();
    let is_only_basic = !entries.is_empty() && !word.contains(char::is_lowercase);
    if let Some(command) = console.find_subcommand_mut(word.to_ascii_lowercase())
        && !is_only_basic
    {
        sections.push(command.render_long_help().to_string());
    }
    sections.extend(entries.iter().map(|entry| describe(entry)));
    sections.extend(entries.first().and_then(|entry| see_also(entry)));
    let wanted = reference::slug(word);
    let is_topic = |topic: &&str| {
        let slug = reference::slug(topic);
        slug == wanted || (entries.is_empty() && slug.starts_with(&format!("{wanted}-")))
    };
    if let Some(topic) = reference::topics().into_iter().find(is_topic)
        && !is_only_basic
    {
        sections.push(contents(topic));
    }
    if sections.is_empty() { Err(unknown(word, console)) } else { Ok(sections.join("\n")) }
}

/// A suffix or a bar may be left out, for a shell makes them awkward to type.
/// Failing those, the word may be the first of two.
fn meanings(word: &str) -> Vec<&'static Entry> {
    let bare = word.trim_end_matches(['%', '$', '!', '(', ')']);
    let spellings =
        [word.into(), format!("{bare}$"), format!("{bare}!"), format!("|{bare}"), bare.into()];
    let mut found = spellings.iter().map(|spelling: &String| reference::named(spelling));
    found.find(|entries| !entries.is_empty()).unwrap_or_else(|| {
        let starts_name = |entry: &&Entry| {
            entry.name().split(' ').next().is_some_and(|first| first.eq_ignore_ascii_case(word))
        };
        reference::entries().iter().filter(starts_name).collect()
    })
}

fn describe(entry: &Entry) -> String {
    let mut text = format!("{}\n\n", entry.usage) + &wrapped("  ", entry.summary.split(' ')) + "\n";
    if entry.topic == LIBRARY {
        return text + &format!("  Needs:    {}\n", entry.example);
    }
    text += &format!("  In:       {}\n", entry.found_in());
    if let Some(cost) = &entry.cost {
        text += &wrapped("  Cost:     ", cost.split(' '));
    }
    let labels = std::iter::once("Example:").chain(std::iter::repeat(""));
    for (label, line) in labels.zip(entry.example.lines()) {
        text += format!("  {label:10}{line}").trim_end();
        text.push('\n');
    }
    text
}

/// The entry's topic, and the longer words that its own is part of.
fn see_also(entry: &Entry) -> Option<String> {
    let name = entry.name();
    let is_related = |other: &&str| {
        *other != name && other.trim_end_matches(['$', '%']).split(' ').any(|word| word == name)
    };
    let mut related: Vec<_> =
        reference::entries().iter().map(Entry::name).filter(is_related).collect();
    related.dedup();
    let topic = reference::slug(entry.topic);
    related.push(&topic);
    (!topic.eq_ignore_ascii_case(name)).then(|| format!("See also: {}\n", related.join(", ")))
}

fn contents(topic: &str) -> String {
    let mut text = format!("{topic}\n");
    for entry in reference::articles(topic).into_iter().flatten() {
        let sentence = entry.summary.split_inclusive(". ").next().unwrap_or_default();
        text += &format!("\n  {}\n", entry.usage.lines().next().unwrap_or_default());
        text += &wrapped("      ", sentence.split_whitespace());
    }
    text
}

fn unknown(word: &str, console: &Command) -> String {
    let names = reference::entries().iter().flat_map(|entry| entry.names.iter().cloned());
    let commands = console.get_subcommands().map(|command| command.get_name().to_owned());
    let topics = reference::topics().into_iter().map(reference::slug);
    let wanted: String = word.to_lowercase().chars().take(WIDTH).collect();
    let slips = wanted.len().div_ceil(4).min(3);
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let distance = strsim::osa_distance(&wanted, name.trim_end_matches('$'));
        let is_part = wanted.len() >= 3 && name.contains(&wanted);
        let is_slip = distance <= slips && distance < wanted.len();
        is_slip.then_some(distance).or(is_part.then_some(slips + 1))
    };
    let scored = names.chain(commands).chain(topics).filter_map(|it| Some((distance(&it)?, it)));
    let mut near: Vec<_> = scored.collect();
    near.sort();
    near.dedup();
    let best = near.iter().take_while(|it| it.0 == near[0].0).take(MOST_SUGGESTIONS);
    match best.map(|(_, name)| format!("`{name}`")).collect::<Vec<_>>().join(" or ").as_str() {
        "" => format!("there is no help for `{word}`; `cpc16 help` lists all that there is"),
        names => format!("there is no help for `{word}`; did you mean {names}?"),
    }
}

/// Words after a label, on lines that all start under the first word.
fn wrapped<'a>(label: &str, words: impl IntoIterator<Item = &'a str>) -> String {
    let mut lines = vec![label.to_owned()];
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() == label.len() => *line += word,
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(" ".repeat(label.len()) + word),
        }
    }
    lines.join("\n") + "\n"
}
