//! Expressions, worked out from left to right.

use super::hold::Access;
use super::{Generator, TEXT};
use crate::basic::ir::{Binary, Comparison, Expr, Intrinsic, Place, Scalar, Type, Var};
use crate::basic::vm::{Op, Operand, op};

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

    fn apply(&mut self, op: Op, to: Operand, exprs: &[&Expr]) {
        let operands = self.operands(exprs, false);
        self.out.emit(op, &[&[to], &operands[..]].concat());
    }

    /// Reduces any comparison to one of the first four kinds, of integers or of reals.
    pub(super) fn comparison(
        &mut self,
        comparison: Comparison,
        scalar: Scalar,
        a: &Expr,
        b: &Expr,
    ) -> (Comparison, bool, [Operand; 2]) {
        let [a, b] = if scalar == Scalar::Text {
            let order = self.next_slot();
            self.scoped(|this| this.apply(op::ORDER, order, &[a, b]));
            [self.temporary(), self.constant(0)]
        } else {
            let operands = self.operands(&[a, b], false);
            [operands[0], operands[1]]
        };
        match comparison {
            Comparison::Greater | Comparison::GreaterOrEqual => {
                (comparison.mirrored(), scalar == Scalar::Real, [b, a])
            }
            _ => (comparison, scalar == Scalar::Real, [a, b]),
        }
    }

    fn binary(&mut self, to: Operand, operator: Binary, a: &Expr, b: &Expr) {
        if self.options.optimise && self.fuse(to, operator, a, b) {
            return;
        }
        if !matches!(operator, Binary::And | Binary::Or) || b.is_simple() {
            return self.apply(binary_op(operator), to, &[a, b]);
        }
        let (result, done) = (self.temporary(), self.out.new_label());
        self.expression_into(result, a);
        let decided = self.constant(if operator == Binary::And { 0 } else { u64::MAX });
        self.out.jump(op::JUMP_EQUAL_INT, &[result, decided], done);
        let right = self.operand(b);
        self.out.emit(binary_op(operator), &[result, result, right]);
        self.out.label(done);
        self.copy(to, result);
    }

    /// Emits one instruction for two operations, if there is one.
    fn fuse(&mut self, to: Operand, outer: Binary, a: &Expr, b: &Expr) -> bool {
        use Binary::*;
        if outer == AddInt
            && let Some((array, subscript, span)) = self.as_row_element(b)
        {
            let a = self.operands(&[a], b.calls_routine())[0];
            let ([array, index], shift) = self.row_element(array, subscript, true);
            self.out.emit_with(op::ADD_ELEMENT, &[to, a, array, index], [shift, 0]).part = span;
            return true;
        }
        if outer == AddInt
            && let Some((operands, shifts, span)) = self.plain_cell(b)
            && !operands.contains(&to)
        {
            // Nothing can see `to` between the two instructions.
            self.expression_into(to, a);
            self.out.emit_with(op::ADD_CELL, &[&[to], &operands[..]].concat(), shifts).part = span;
            return true;
        }
        if let Expr::Binary(inner, x, y) = b {
            let fused = match (outer, inner) {
                (AddInt, MulInt) => Some(op::MUL_ADD_INT),
                (AddReal, MulReal) => Some(op::MUL_ADD_REAL),
                (SubReal, MulReal) => Some(op::SUB_MUL_REAL),
                _ => None,
            };
            if let Some(fused) = fused {
                let operands = self.operands(&[a, x, y], false);
                self.out.emit(fused, &[to, operands[1], operands[2], operands[0]]);
                return true;
            }
        }
        // The inner operation moves past `b`, which therefore must not be able to fail.
        let Expr::Binary(inner, x, y) = a else { return false };
        let fused = match (inner, outer) {
            _ if !b.is_simple() => return false,
            (MulInt, AddInt) => op::MUL_ADD_INT,
            (AddInt, AddInt) => op::ADD_ADD_INT,
            (MulReal, AddReal) => op::MUL_ADD_REAL,
            (MulReal, SubReal) => op::MUL_SUB_REAL,
            (MulReal, MulReal) => op::MUL_MUL_REAL,
            (SubReal, AddReal) => op::SUB_ADD_REAL,
            _ => return false,
        };
        self.apply(fused, to, &[x, y, b]);
        true
    }

    fn intrinsic(&mut self, to: Operand, intrinsic: Intrinsic, arguments: &[Expr]) {
        use Intrinsic::*;
        let (start, everything) = (Expr::Int(1), Expr::Int(i64::MAX));
        let mut arguments: Vec<&Expr> = arguments.iter().collect();
        match (intrinsic, arguments.len()) {
            (Left, _) => arguments.insert(1, &start),
            (Mid, 2) => arguments.push(&everything),
            (Find, _) => arguments.insert(0, &start),
            _ => {}
        }
        let op = match intrinsic {
            ToReal => op::TO_REAL,
            Round => op::ROUND,
            NegateInt => op::NEGATE_INT,
            NegateReal => op::NEGATE_REAL,
            Not => op::NOT,
            AbsInt => op::ABS_INT,
            AbsReal => op::ABS_REAL,
            SignInt => op::SIGN_INT,
            SignReal => op::SIGN_REAL,
            SameInt | SameReal => op::MOVE,
            Truncate => op::TRUNCATE,
            MinInt => op::MIN_INT,
            MaxInt => op::MAX_INT,
            MinReal => op::MIN_REAL,
            MaxReal => op::MAX_REAL,
            Floor => op::FLOOR,
            SquareRoot => op::SQUARE_ROOT,
            Length => op::LENGTH,
            Asc => op::ASC,
            Chr => op::CHR,
            Running => op::RUNNING,
            Left | Mid => op::MID,
            Right => op::RIGHT,
            Find | FindFrom => op::FIND,
        };
        if !matches!(intrinsic, MinInt | MaxInt | MinReal | MaxReal) {
            return self.apply(op, to, &arguments);
        }
        let operands = self.operands(&arguments, false);
        let (mut best, scratch) = (operands[0], self.temporary());
        for (index, &next) in operands.iter().enumerate().skip(1) {
            let result = if index + 1 == operands.len() { to } else { scratch };
            self.out.emit(op, &[result, best, next]);
            best = result;
        }
        self.copy(to, best);
    }
}

pub(super) fn binary_op(operator: Binary) -> Op {
    match operator {
        Binary::AddInt => op::ADD_INT,
        Binary::SubInt => op::SUB_INT,
        Binary::MulInt => op::MUL_INT,
        Binary::DivInt => op::DIV_INT,
        Binary::ModInt => op::MOD_INT,
        Binary::And => op::AND,
        Binary::Or => op::OR,
        Binary::Xor => op::XOR,
        Binary::ShiftLeft => op::SHIFT_LEFT,
        Binary::ShiftRight => op::SHIFT_RIGHT,
        Binary::AddReal => op::ADD_REAL,
        Binary::SubReal => op::SUB_REAL,
        Binary::MulReal => op::MUL_REAL,
        Binary::DivReal => op::DIV_REAL,
        Binary::Power => op::POWER,
        Binary::Join => op::JOIN,
    }
}
