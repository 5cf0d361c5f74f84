//! Breakpoints, each on one statement and perhaps with a condition.

use std::collections::BTreeMap;

use crate::basic::compile::Asked;
use crate::basic::source::{FileId, Span};
use crate::basic::vm::{Contents, Question};
use crate::console::{self, Console};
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
    condition: Option<Question>,
}

pub struct Breakpoints {
    /// Every statement, with the instructions that belong to it.
    statements: BTreeMap<Span, Vec<usize>>,
    placed: BTreeMap<Span, Vec<Breakpoint>>,
}

impl Breakpoints {
    pub fn new(console: &Console) -> Self {
        let mut statements = BTreeMap::<_, Vec<_>>::new();
        for (instruction, site) in console.vm().code().sites.iter().enumerate() {
            statements.entry(site.statement).or_default().push(instruction);
        }
        statements.remove(&Span::default());
        Self { statements, placed: BTreeMap::new() }
    }

    pub fn clear(&mut self, file: FileId) {
        self.placed.retain(|span, _| span.file != file);
    }

    /// Puts a breakpoint on the first statement from its place onward, and gives that statement.
    pub fn place(&mut self, game: &Game, file: FileId, wish: &Wish) -> Result<Span, String> {
        let source = &game.console.sources()[file];
        let line = source.line_range(wish.line);
        let before = source.line_text(wish.line).chars().take(wish.column.unwrap_or(1).max(1) - 1);
        let start = line.start + before.map(char::len_utf8).sum::<usize>();
        let next = self.statements.range(Span::new(file, start..start)..).next();
        let (&at, instructions) = next
            .filter(|(span, _)| span.file == file)
            .ok_or("there is no statement from here on")?;

        let routine = game.console.vm().code().routine_number(instructions[0]);
        let condition = wish.condition.as_deref().filter(|text| !text.trim().is_empty());
        let compile = |text| {
            console::question(&game.cartridge, Asked { text, routine, at, is_condition: true })
        };
        let condition = condition.map(compile).transpose()?;
        self.placed.entry(at).or_default().push(Breakpoint { id: wish.id, condition });
        Ok(at)
    }

    /// For a console that is about to run a statement.
    pub fn hit(&self, console: &mut Console) -> Option<Hit> {
        self.placed.get(&console.vm().span())?.iter().find_map(|Breakpoint { id, condition }| {
            let within = console.vm().activations().next()?;
            match condition.as_ref().map(|condition| console.answer(condition, within)) {
                Some(Ok(Contents::Int(0))) => None,
                answer => Some(Hit { id: *id, trouble: answer.and_then(Result::err) }),
            }
        })
    }

    /// Whether any is on an instruction that has been visited.
    pub fn any_among(&self, visits: &[bool]) -> bool {
        self.placed.keys().flat_map(|span| &self.statements[span]).any(|&at| visits[at])
    }
}
