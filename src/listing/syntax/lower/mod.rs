//! Lowers a tokenised program to the checked program that the VM's code is made from.
//!
//! Promises:
//! - Any bytes can be lowered. A bad statement does what it can, and then raises its error.
//! - Every statement starts with a checkpoint, so the run-time can go to any by its address. That
//!   is the address of its line if it is the first there, and otherwise of the colon before it.
//! - The result depends on the default types, so it must be made again when they change.

mod builtin;
mod call;
mod command;
mod cursor;
mod emit;
mod expression;
mod flow;
mod function;
mod print;
mod scan;
mod statement;
mod variable;

use std::collections::{BTreeMap, HashMap};

use self::emit::{Labels, int};
use self::function::Functions;
use self::scan::{Lexeme, Pairs, end_of_statement, scan};
use super::hidden::lines_as_run;
use super::keyword::Keyword;
use super::names::{DefaultTypes, Names};
use super::operation::{ErrorHandling, Session, Step};
use super::pace;
use super::program::{Line, PROGRAM_START, lines_of};
use super::token::Token;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::ir::{self, Label, Routine, Scalar, Stmt, Type, Var, Variable};
use crate::basic::service::Cost;
use crate::basic::signature::Signatures;

/// The address that a direct command has, below the program.
pub const DIRECT_COMMAND: u16 = 0x40;

/// The most bytes of tokens in a direct command.
pub const LONGEST_COMMAND: usize = 296;

/// The one variable of the VM's own, for a stream or a choice that a statement uses twice.
const SCRATCH: Var = Var::Global(0);

pub struct Source<'a> {
    /// The program, which starts at [`PROGRAM_START`].
    pub image: &'a [u8],
    /// The tokens of the direct command; none if there is none.
    pub command: &'a [u8],
    pub defaults: DefaultTypes,
}

/// Some tokens of one line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    /// The line's number; a direct command has none.
    pub number: Option<u16>,
    pub start: u16,
    pub end: u16,
}

#[derive(Clone, Debug)]
pub struct LocatedFault {
    pub location: Location,
    pub fault: Fault,
}

/// A statement, or a part of one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statement {
    pub location: Location,
    /// Where to go to run it again.
    pub address: u16,
    /// Where the next statement is.
    pub after: u16,
    pub starts_line: bool,
    pub cost: Cost,
}

/// What the run-time needs to know of a lowered program.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub statements: Vec<Statement>,
    pub mistakes: Vec<LocatedFault>,
    /// The text of each `DATA` statement, in order.
    pub data: Vec<Location>,
    /// The checkpoint at each address.
    pub labels: BTreeMap<u16, Label>,
    /// The address of each line.
    pub lines: HashMap<u16, u16>,
    /// Whether a bare name can be a string in some places and a number in others.
    pub has_defstr: bool,
}

pub fn lower(source: &Source, names: &mut Names, builtins: &Signatures) -> (ir::Program, Outline) {
    let (lines, listed): (_, Vec<_>) =
        (lines_as_run(source.image), lines_of(source.image).collect());
    let tokens = &source.command[..source.command.len().min(LONGEST_COMMAND)];
    let command = Line { address: DIRECT_COMMAND, number: 0, tokens };
    let scanned: Vec<_> = lines.iter().map(|line| scan(line, Some(line.number))).collect();
    let scanned_command = [scan(&command, None)];
    let mut lowerer = Lowerer {
        names,
        builtins,
        defaults: source.defaults,
        pairs: Pairs::default(),
        pointed_at: lines.iter().map(|line| (line.address - 1, line.number)).collect(),
        listed: listed.iter().map(|line| line.address).collect(),
        tokens: &[],
        operands: 0,
        body: Vec::new(),
        labels: Labels::default(),
        functions: Functions::default(),
        outline: Outline::default(),
    };
    lowerer.pairs.add(&scanned);
    lowerer.pairs.add(&scanned_command);
    let findable = listed.iter().chain(lines.first());
    lowerer.outline.lines = findable.rev().map(|line| (line.number, line.address)).collect();

    lowerer.line(command.address, &scanned_command[0]);
    lowerer.finish_at(command.end(), Session::EndOfCommand);
    for (line, tokens) in lines.iter().zip(&scanned) {
        lowerer.line(line.address, tokens);
    }
    lowerer.finish_at(lines.last().map_or(PROGRAM_START, Line::end), Session::EndOfProgram);
    lowerer.into_program()
}

type Lowered<T = ()> = Result<T, LocatedFault>;

struct Lowerer<'a> {
    names: &'a mut Names,
    builtins: &'a Signatures,
    defaults: DefaultTypes,
    pairs: Pairs<'a>,
    /// The number of the line that each line pointer stands for.
    pointed_at: HashMap<u16, u16>,
    /// The address of each line that a search passes, which leaves out hidden ones.
    listed: Vec<u16>,
    /// What is left of the line, always with its end.
    tokens: &'a [Lexeme<'a>],
    /// How many there are so far in the expression under way.
    operands: usize,
    body: Vec<Stmt>,
    labels: Labels,
    functions: Functions<'a>,
    outline: Outline,
}

impl<'a> Lowerer<'a> {
    fn line(&mut self, mut address: u16, tokens: &'a [Lexeme<'a>]) {
        self.tokens = tokens;
        let mut starts_line = true;
        loop {
            self.place_checkpoint(address);
            let statement = Statement { address, starts_line, ..self.statement_here() };
            self.begin(Step::Statement, statement);
            self.spend(pace::STATEMENT);
            self.note_data();
            if let Err(mistake) = self.statement() {
                self.raise(ErrorHandling::LocatedFault, mistake);
            }
            self.skip_statement();
            let end = self.take();
            if end.token == Token::EndOfLine {
                return;
            }
            (address, starts_line) = (end.address(), false);
        }
    }

    /// `READ` does not look after `THEN` or `ELSE`, nor in a direct command.
    fn note_data(&mut self) {
        if self.sees(Keyword::Data) && self.peek().location.number.is_some() {
            self.outline.data.push(self.tokens[1].location);
        }
    }

    fn statement(&mut self) -> Lowered {
        let mut more = !self.peek().ends_statement();
        if self.peek().token == Token::Keyword(Keyword::Else) {
            more = self.else_part()?;
        }
        while more && self.peek().token == Token::Keyword(Keyword::If) {
            more = self.if_part()?;
        }
        if more {
            self.simple_statement()?;
        }
        self.expect_end()
    }

    /// From the next token to the end of its statement.
    fn statement_here(&self) -> Statement {
        let end = end_of_statement(self.tokens);
        let location = Location { end: end.location.start, ..self.peek().location };
        Statement { location, after: end.address(), cost: Cost::units(1), ..Statement::default() }
    }

    /// Starts something that is paid for as a whole.
    fn begin(&mut self, step: Step, statement: Statement) {
        self.perform(step, [int(self.outline.statements.len())]);
        self.outline.statements.push(statement);
    }

    fn begin_clause(&mut self) {
        self.begin(Step::Clause, self.statement_here());
    }

    /// Adds to the cost of what was last begun.
    fn charge(&mut self, cost: Cost) {
        if let Some(statement) = self.outline.statements.last_mut() {
            statement.cost.units += cost.units;
            statement.cost.cpc_micros += cost.cpc_micros;
        }
    }

    fn spend(&mut self, cpc_micros: u32) {
        self.charge(Cost::new(0, cpc_micros.into()));
    }

    fn raise(&mut self, operation: ErrorHandling, mistake: LocatedFault) {
        self.perform(operation, [int(self.outline.mistakes.len())]);
        self.outline.mistakes.push(mistake);
    }

    fn finish_at(&mut self, address: u16, operation: Session) {
        self.place_checkpoint(address);
        self.perform(operation, []);
        self.body.push(Stmt::End);
    }

    fn into_program(mut self) -> (ir::Program, Outline) {
        // Some jumps lead into the part of a bad statement that was never lowered.
        for address in self.labels.unplaced() {
            self.place_checkpoint(address);
        }
        self.perform(ErrorHandling::Raise, [int(ErrorCode::SYNTAX.0)]);
        self.body.push(Stmt::End);
        let top_level = Routine { body: std::mem::take(&mut self.body), ..Routine::default() };
        let program = ir::Program {
            routines: std::iter::once(top_level).chain(self.function_routines()).collect(),
            globals: vec![unnamed(Scalar::Int)],
            label_count: self.labels.count(),
            ..ir::Program::default()
        };
        (program, Outline { labels: self.labels.into_checkpoints(), ..self.outline })
    }
}

fn unnamed(scalar: Scalar) -> Variable {
    Variable { name: String::new(), ty: Type::Scalar(scalar) }
}
