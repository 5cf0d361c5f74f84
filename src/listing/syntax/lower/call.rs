//! `CALL` and the bar commands, which take the same parameters.

use super::emit::{ask, int};
use super::expression::Kind;
use super::{Lowered, Lowerer};
use crate::basic::ir::{Expr, Scalar, Stmt};
use crate::listing::syntax::operation::{RESET, Session, Storage};
use crate::listing::syntax::pace;
use crate::listing::syntax::token::Name;

const MOST_PARAMETERS: usize = 32;

impl Lowerer<'_> {
    /// `CALL address [, parameter, ...]`
    pub(super) fn call(&mut self) -> Lowered {
        self.spend(pace::OTHER);
        let address = self.address_expression()?;
        self.call_with_parameters(address)
    }

    /// `|name [, parameter, ...]`. A command that the program has installed hides a built-in one.
    pub(super) fn bar_command(&mut self, name: Name) -> Lowered {
        self.take();
        let name = name.in_capitals();
        let about = |operation| ask(operation, Scalar::Int, [Expr::Text(name.as_bytes().into())]);
        let (with_bar, is_reset) = (format!("|{name}"), name == "BASIC");
        if !is_reset && self.builtins.named(&with_bar).is_empty() {
            self.spend(pace::BAR_COMMAND);
            return self.call_with_parameters(about(Session::FindCommand));
        }
        // The parameters are read once for each command, but paid for once.
        let (parameters, statement) = (self.tokens, self.outline.statements.last().copied());
        let built_in = self.skip_unless(about(Session::HasCommand));
        if self.call_with_parameters(about(Session::FindCommand)).is_ok() {
            self.jump(self.after()?);
        }
        self.body.push(Stmt::Label(built_in));
        self.tokens = parameters;
        self.outline.statements.pop();
        self.outline.statements.extend(statement);
        if is_reset {
            self.perform(Session::Call, [int(RESET)]);
            return Ok(());
        }
        self.disc_command(&with_bar)
    }

    fn call_with_parameters(&mut self, address: Expr) -> Lowered {
        let mut arguments = vec![address];
        while arguments.len() <= MOST_PARAMETERS && self.accept(',') {
            let operand = self.expression()?;
            arguments.push(match operand.kind {
                Kind::Text => string_parameter(operand.expr),
                _ => self.address(operand)?,
            });
        }
        self.finish(Session::Call, arguments)
    }
}

/// A variable or an element goes by its own place, so that the code can change it.
fn string_parameter(text: Expr) -> Expr {
    let Expr::Service(call) = &text else { return text };
    match call.arguments.as_slice() {
        [Some(name)] if call.service == u32::from(Storage::Variable) => {
            ask(Storage::Place, Scalar::Int, [name.clone()])
        }
        [_, Some(place)] if call.service == u32::from(Storage::Load) => place.clone(),
        _ => text,
    }
}
