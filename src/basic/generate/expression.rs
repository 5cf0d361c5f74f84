//! Expressions, worked out from left to right.

use super::hold::Access;
use super::{Generator, TEXT};
use crate::basic::ir::{Expr, Place, Scalar, Type, Var};
use crate::basic::vm::{Operand, op};

impl Generator<'_> {
    pub(super) fn scalar_of(&self, expr: &Expr) -> Scalar {
        match expr {
            Expr::Int(_)
            | Expr::Compare(..)
            | Expr::UpperBound(..)
            | Expr::Count(_)
            | Expr::Has(..)
            | Expr::Start(_) => Scalar::Int,
            Expr::Real(_) => Scalar::Real,
            Expr::Text(_) | Expr::Joined(..) => Scalar::Text,
            Expr::Choose(parts) => self.scalar_of(&parts[1]),
            Expr::Invoke(call) => {
                call.ty.result.as_ref().and_then(Type::word).unwrap_or(Scalar::Int)
            }
            Expr::Load(place) if let Type::Scalar(scalar) = self.type_of(place) => *scalar,
            Expr::Load(_) => Scalar::Int,
            Expr::Binary(operator, ..) => operator.result(),
            Expr::Intrinsic(intrinsic, _) => intrinsic.result(),
            Expr::Call(routine, ..) => {
                self.program.routines[*routine].result.unwrap_or(Scalar::Int)
            }
            Expr::Service(call) => call.result.unwrap_or(Scalar::Int),
        }
    }

    /// Where the value is: a constant, the variable itself, or a new temporary.
    pub(super) fn operand(&mut self, expr: &Expr) -> Operand {
        match expr {
            Expr::Int(value) => self.constant(*value as u64),
            Expr::Real(value) => self.constant(value.to_bits()),
            Expr::Text(text) => {
                let handle = self.literals.add(text);
                self.constant(handle)
            }
            Expr::Load(place) if let Some(slot) = self.slot_of(place) => slot,
            Expr::Call(routine, arguments, span) => self.call(*routine, arguments, *span),
            Expr::Invoke(call) => self.invoke(call),
            Expr::Start(call) => self.start(call),
            Expr::Service(call) => self.service(call),
            _ => {
                // It is written last, so the parts may use it meanwhile.
                let to = self.next_slot();
                self.expression_into(to, expr);
                self.temporary()
            }
        }
    }

    /// Like [`Self::operand`] for each, but a value that a later call might change is copied first.
    pub(super) fn operands(&mut self, exprs: &[&Expr], call_follows: bool) -> Vec<Operand> {
        let mut operands = Vec::with_capacity(exprs.len());
        for (index, expr) in exprs.iter().enumerate() {
            let mut operand = self.operand(expr);
            let keep = match expr {
                _ if self.is_borrowed_text(expr) => Some(op::SNAPSHOT),
                Expr::Load(Place::Var(var)) if self.may_change_in_a_call(*var) => Some(op::MOVE),
                _ => None,
            };
            if let Some(keep) = keep
                && (call_follows || exprs[index + 1..].iter().any(|later| later.calls_routine()))
            {
                let original = std::mem::replace(&mut operand, self.temporary());
                self.out.emit(keep, &[operand, original]);
                if self.scalar_of(expr) == Scalar::Text {
                    self.out.string_made(operand);
                }
            }
            operands.push(operand);
        }
        operands
    }

    /// Whether it is a string that a call might change or free.
    pub(super) fn is_borrowed_text(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Load(place) if *self.type_of(place) != TEXT => false,
            Expr::Load(Place::Var(var @ Var::Global(_))) => self.may_change_in_a_call(*var),
            Expr::Load(place) => !matches!(place, Place::Var(_)),
            _ => false,
        }
    }

    /// Puts the values in consecutive temporaries, and gives the first.
    pub(super) fn in_a_row(&mut self, exprs: &[Expr]) -> Operand {
        let first = self.next_slot();
        for expr in exprs {
            let slot = self.temporary();
            self.expression_into(slot, expr);
        }
        first
    }

    /// `to` is written only when nothing more can read it.
    pub(super) fn expression_into(&mut self, to: Operand, expr: &Expr) {
        self.scoped(|this| match expr {
            Expr::Load(place)
            | Expr::UpperBound(place, _)
            | Expr::Count(place)
            | Expr::Has(place, _)
            | Expr::Joined(place, _) => this.read(to, place, expr),
            Expr::Choose(parts) => {
                let [test, a, b] = &**parts;
                this.choose(test, [a, b], |this, side| {
                    this.expression_into(to, side);
                    if matches!(side, Expr::Load(place) if *this.type_of(place) == TEXT) {
                        this.out.emit(op::SNAPSHOT, &[to, to]);
                    }
                    this.out.string_used(to);
                });
            }
            Expr::Binary(operator, a, b) => this.binary(to, *operator, a, b),
            Expr::Compare(comparison, scalar, a, b) => {
                let (comparison, is_real, [a, b]) = this.comparison(*comparison, *scalar, a, b);
                let ops = if is_real {
                    [op::EQUAL_REAL, op::UNEQUAL_REAL, op::LESS_REAL, op::AT_MOST_REAL]
                } else {
                    [op::EQUAL_INT, op::UNEQUAL_INT, op::LESS_INT, op::AT_MOST_INT]
                };
                this.out.emit(ops[comparison as usize], &[to, a, b]);
            }
            Expr::Intrinsic(intrinsic, arguments) => this.intrinsic(to, *intrinsic, arguments),
            _ => {
                // A fresh temporary can take a call's result itself.
                if matches!(to, Operand::Frame(slot) if usize::from(slot) + 1 == this.frame.top)
                    && this.frame.locals.last().is_none_or(|&last| last != to)
                    && this.frame.epilogue.is_none_or(|(_, result)| result != to)
                {
                    this.frame.top -= 1;
                }
                let from = this.operand(expr);
                this.copy(to, from);
            }
        });
        if self.scalar_of(expr) == Scalar::Text && !matches!(expr, Expr::Load(_) | Expr::Text(_)) {
            self.out.string_made(to);
        }
    }

    /// Generates both sides, of which only one runs.
    pub(super) fn choose<T>(&mut self, test: &Expr, [a, b]: [T; 2], side: impl Fn(&mut Self, T)) {
        let [otherwise, done] = [(); 2].map(|()| self.out.new_label());
        self.jump_if(test, false, otherwise);
        self.scoped(|this| side(this, a));
        self.out.jump(op::JUMP, &[], done);
        self.out.label(otherwise);
        self.scoped(|this| side(this, b));
        self.out.label(done);
    }

    /// An expression that reads a place.
    fn read(&mut self, to: Operand, place: &Place, expr: &Expr) {
        if !self.needs_holds(&[place], || expr.calls_routine()) {
            return self.read_with(to, place, expr, Access::READ);
        }
        let result = self.temporary();
        let is_text = *self.type_of(place) == TEXT;
        self.holding(|this| {
            this.read_with(result, place, expr, Access::READ.holding(true));
            if is_text {
                this.out.emit(op::SNAPSHOT, &[result, result]);
            }
        });
        self.copy(to, result);
        if is_text {
            self.out.string_made(to);
        }
    }

    fn read_with(&mut self, to: Operand, place: &Place, expr: &Expr, access: Access) {
        match expr {
            Expr::UpperBound(_, dimension) => {
                let operands = [to, self.array(place, access), self.operand(dimension)];
                self.out.emit(op::UPPER_BOUND, &operands);
            }
            Expr::Count(_) if self.type_of(place).is_addressed() => {
                let cell = self.cell(place, access);
                self.out.emit(op::COUNT, &[to, cell]);
            }
            Expr::Count(_) => {
                let sequence = self.array(place, access);
                self.out.emit(op::COUNT_EITHER, &[to, sequence]);
            }
            Expr::Has(_, key) => {
                let operands = [to, self.cell(place, access), self.operand(key)];
                self.out.emit_with(op::HAS_KEY, &operands, self.key_numbers(place));
            }
            Expr::Joined(_, separator) => {
                let operands = [to, self.array(place, access), self.operand(separator)];
                self.out.emit(op::JOIN_ALL, &operands);
            }
            _ => {
                let location = self.locate(place, access);
                self.load(to, &location);
            }
        }
    }
}
