//! Breakpoints, each on one statement and perhaps with a condition.

use std::collections::BTreeMap;

use crate::basic::compile::Asked;
use crate::basic::source::{FileId, Span};
use crate::basic::vm::Contents;
use crate::console::{self, Console, Question};
use crate::play::Game;

/// A breakpoint as the user asks for it. Lines and columns count from 1.
#[derive(Clone)]
pub struct Wish {
    pub id: u64,
    pub line: usize,
    pub column: Option<usize>,
    pub condition: Option<String>,
}

/// A breakpoint that stops the program.
#[derive(Clone)]
pub struct Hit {
    pub id: u64,
    /// Why its condition could not be worked out.
    pub trouble: Option<String>,
}

struct Breakpoint {
    id: u64,
    sites: Vec<usize>,
    condition: Option<Question>,
}

#[derive(Default)]
pub struct Breakpoints {
    placed: BTreeMap<Span, Vec<Breakpoint>>,
}

impl Breakpoints {
    pub fn clear(&mut self, file: FileId) {
        self.placed.retain(|span, _| span.file != file);
    }

    /// Puts a breakpoint on the first statement from its place onward, and gives that statement.
    pub fn place(&mut self, game: &Game, file: FileId, wish: &Wish) -> Result<Span, String> {
        let source = &game.console.sources()[file];
        let line = source.line_range(wish.line);
        let before = source.line_text(wish.line).chars().take(wish.column.unwrap_or(1).max(1) - 1);
        let start = line.start + before.map(char::len_utf8).sum::<usize>();
        let next = game.console.statements().split_off(&Span::new(file, start..start)).pop_first();
        let (at, sites) = next
            .filter(|(span, _)| span.file == file)
            .ok_or("there is no statement from here on")?;

        let routine = game.console.routine_at(sites[0]);
        let condition = wish.condition.as_deref().filter(|text| !text.trim().is_empty());
        let compile = |text| {
            console::question(&game.cartridge, Asked { text, routine, at, is_condition: true })
        };
        let condition = condition.map(compile).transpose()?;
        self.placed.entry(at).or_default().push(Breakpoint { id: wish.id, sites, condition });
        Ok(at)
    }

    /// For a console that is about to run a statement.
    pub fn hit(&self, console: &mut Console) -> Option<Hit> {
        self.placed.get(&console.position().statement)?.iter().find_map(
            |Breakpoint { id, condition, .. }| {
                let within = *console.stack(console.position().thread).first()?;
                match condition.as_ref().map(|condition| console.answer(condition, within)) {
                    Some(Ok(Contents::Int(0) | Contents::Real(0.0))) => None,
                    answer => Some(Hit { id: *id, trouble: answer.and_then(Result::err) }),
                }
            },
        )
    }

    /// Whether any is on a site that has been visited.
    pub fn any_among(&self, visits: &[bool]) -> bool {
        self.placed.values().flatten().flat_map(|it| &it.sites).any(|&at| visits[at])
    }
}
