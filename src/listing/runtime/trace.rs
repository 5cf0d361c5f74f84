//! A listing taken a statement at a time, for the debugger. Its pace and its frames are unchanged.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::report::spans;
use super::{Activity, Listing};
use crate::basic::source::{SourceFile, Sources, Span};
use crate::listing::syntax::{
    DIRECT_COMMAND, Keyword, LONGEST_COMMAND, Outline, PROGRAM_START, Statement, Token, tokenise,
    tokens,
};
use crate::machine::Machine;

/// Of a direct command that works out an expression.
const MOST_FRAMES: usize = 30;

/// Where each statement of the program, as it now stands, is written.
pub struct Places {
    /// The file as it was opened, and the program as `LIST` gives it.
    pub sources: Sources,
    outline: Arc<Outline>,
    statements: BTreeMap<u16, (Statement, Span)>,
}

impl Places {
    pub(super) fn of(file: &SourceFile, image: &[u8], outline: Arc<Outline>) -> Self {
        let statements: Vec<_> =
            outline.statements.iter().filter(|it| does_work(it, image)).collect();
        let locations: Vec<_> = statements.iter().map(|it| it.location).collect();
        let (sources, spans) = spans(file, image, &locations);
        let placed = statements.into_iter().zip(spans).map(|(it, span)| (it.address, (*it, span)));
        Self { sources, statements: placed.collect(), outline }
    }

    /// Each statement, with the number of its line.
    pub fn statements(&self) -> impl Iterator<Item = (Span, u16)> {
        self.statements.values().filter_map(|(it, span)| Some((*span, it.location.number?)))
    }

    /// The statement that holds an address, or else the last before it.
    fn span_at(&self, address: u16) -> Span {
        self.statements
            .range(..=address)
            .next_back()
            .map(|(_, &(_, span))| span)
            .unwrap_or_default()
    }
}

/// The debugger passes over remarks, `DATA`, and an `ELSE` that is only the end of its `THEN`.
fn does_work(statement: &Statement, image: &[u8]) -> bool {
    let Some(start) = statement.location.start.checked_sub(PROGRAM_START) else { return false };
    let first = image.get(start.into()..).and_then(|rest| tokens(rest).next());
    statement.address >= PROGRAM_START
        && first.is_some_and(|(token, _)| {
            use Keyword::{Apostrophe, Data, Else, Rem};
            !matches!(token, Token::Colon | Token::Keyword(Apostrophe | Data | Else | Rem))
        })
}

impl Listing {
    /// From now on [`Self::advance`] stops before each statement.
    pub fn start_tracing(&mut self, machine: &Machine) {
        let image = self.runtime.workspace.program(&machine.memory);
        let outline = super::report::outline(image).into();
        self.places = Some(Places::of(&self.source, image, outline).into());
        self.runtime.single_steps = true;
    }

    pub fn places(&self) -> Option<&Places> {
        self.places.as_deref()
    }

    /// Whether the statement that is about to run is one to stop at.
    pub(super) fn stops_here(&mut self, machine: &Machine) -> bool {
        let Some(places) = &mut self.places else { return false };
        let outline = &self.runtime.compiler.outline;
        if !Arc::ptr_eq(&places.outline, outline) {
            let image = self.runtime.workspace.program(&machine.memory);
            *places = Places::of(&self.source, image, outline.clone()).into();
        }
        places.statements.contains_key(&self.runtime.statement.address)
    }

    /// The line of the statement under way.
    pub fn line_number(&self) -> u16 {
        self.runtime.statement.location.number.unwrap_or(0)
    }

    /// The statement under way, and then each `GOSUB` that has not returned, innermost first.
    pub fn stack(&self) -> impl Iterator<Item = Span> {
        let callers = self.runtime.stack.callers();
        let addresses = std::iter::once(self.runtime.statement.address).chain(callers);
        addresses.map(|address| self.places().map(|it| it.span_at(address)).unwrap_or_default())
    }

    /// Runs a direct command on copies of the listing and its machine, and gives the copies.
    pub(super) fn try_command(
        &self,
        machine: &Machine,
        text: &[u8],
    ) -> Result<(Self, Machine), String> {
        let (mut listing, mut machine) = (self.clone(), machine.clone());
        let tokens = tokenise(text).bytes;
        if tokens.len() > LONGEST_COMMAND {
            return Err("the expression is too long".into());
        }
        listing.runtime.compiler.set_command(tokens);
        (listing.runtime.single_steps, listing.runtime.events) = (false, Default::default());
        (listing.vm, listing.prompt, listing.activity) =
            (None, None, Activity::Starting(DIRECT_COMMAND));
        // Lowering a long program is charged for, and may use up some frames.
        for _ in 0..MOST_FRAMES {
            listing.run_frame(&mut machine, true);
            match &listing.activity {
                Activity::Ended => return Ok((listing, machine)),
                Activity::Failed(report) => return Err(report.diagnostics[0].message.clone()),
                _ => {}
            }
        }
        Err("the expression takes too long".into())
    }
}
