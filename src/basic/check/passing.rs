//! What is passed by reference to whom, followed through the whole program.
//!
//! A parameter written `name()` takes an array or a list. Knowing which it is given keeps the code
//! for each as quick as it can be, and finds an `APPEND` to a fixed array before the run.

use std::collections::{BTreeMap, BTreeSet};

use super::Checker;
use super::expression::{Typed, count};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::ir::{Expr, Place, Type, Var};
use crate::basic::source::Span;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Parameter {
    pub routine: usize,
    pub index: usize,
}

/// Stands for the parameters of whatever a routine value holds.
const OF_ANY_VALUE: Parameter = Parameter { routine: 0, index: 0 };

/// An array or a list that is passed.
struct Passed {
    to: Parameter,
    is_list: bool,
    rank: usize,
    span: Span,
}

#[derive(Default)]
pub struct Passing {
    /// Those that are not parameters themselves.
    sources: Vec<Passed>,
    /// A parameter that is passed on whole, and one of which any part is; each with its receiver.
    passed_on: Vec<(Parameter, Parameter)>,
    lent: Vec<(Parameter, Parameter)>,
    /// Parameters that are passed on after a use has shown their rank.
    ranked: Vec<Passed>,
    /// Each with a place where it has to be a list.
    must_be_lists: BTreeMap<Parameter, Span>,
    written: BTreeSet<Parameter>,
    values: BTreeSet<usize>,
}

impl Passing {
    pub fn take_as_value(&mut self, routine: usize) {
        self.values.insert(routine);
    }
}

/// Gives what each of the first has to all that the edges lead to.
fn spread<T: Copy>(
    first: impl IntoIterator<Item = (Parameter, T)>,
    edges: impl Iterator<Item = (Parameter, Parameter)>,
) -> BTreeMap<Parameter, T> {
    let mut next = BTreeMap::<_, Vec<_>>::new();
    edges.for_each(|(from, to)| next.entry(from).or_default().push(to));
    let mut reached: BTreeMap<_, _> = first.into_iter().collect();
    let mut pending: Vec<_> = reached.clone().into_iter().collect();
    while let Some((from, value)) = pending.pop() {
        for to in next.remove(&from).unwrap_or_default() {
            pending.push((to, *reached.entry(to).or_insert(value)));
        }
    }
    reached
}

impl Checker<'_> {
    pub(super) fn as_parameter(&self, place: &Place) -> Option<Parameter> {
        let routine = self.body.index;
        match *place {
            Place::Var(Var::Local(index))
                if index < self.program.routines[routine].parameter_count =>
            {
                Some(Parameter { routine, index })
            }
            _ => None,
        }
    }

    /// The parameters that a place may be a part of.
    fn roots_of(&self, place: &Place) -> Vec<Parameter> {
        match place.root() {
            Place::Current { cursor, .. } => {
                self.walk_of(*cursor).map_or(vec![], |walk| self.roots_of(&walk.over))
            }
            Place::Choose(choice) => {
                [&choice.1, &choice.2].map(|side| self.roots_of(side)).concat()
            }
            root => self.as_parameter(root).into_iter().collect(),
        }
    }

    pub(super) fn note_written(&mut self, place: &Place) {
        self.passing.written.extend(self.roots_of(place));
    }

    /// `to` is `None` for a call through a value.
    pub(super) fn note_passed(&mut self, value: &Typed, to: Option<Parameter>) {
        let (Expr::Load(place), None) = (&value.expr, value.ty.word()) else { return };
        let (to, span) = (to.unwrap_or(OF_ANY_VALUE), value.span);
        self.passing.lent.extend(self.roots_of(place).into_iter().map(|root| (root, to)));
        let passed = |is_list, rank| Passed { to, is_list, rank, span };
        match (&value.ty, self.as_parameter(place)) {
            (&Type::Array { rank, .. }, Some(from)) => {
                self.passing.passed_on.push((from, to));
                self.passing.ranked.extend(rank.map(|rank| passed(false, rank)));
            }
            (&Type::Array { rank, .. }, None) => {
                self.passing.sources.push(passed(false, rank.unwrap_or(1)))
            }
            (Type::List(_), _) => self.passing.sources.push(passed(true, 1)),
            _ => {}
        }
    }

    /// For an array or a list that is to change its length.
    pub(super) fn require_list(&mut self, place: &Place, ty: &Type, span: Span) -> Option<()> {
        match (ty, self.as_parameter(place)) {
            (Type::Array { rank: None | Some(1), .. }, Some(parameter)) => {
                self.passing.must_be_lists.entry(parameter).or_insert(span);
                Some(())
            }
            (Type::Array { .. }, _) => {
                self.mistake(span, "this array has a fixed size", FOR_A_LIST)
            }
            _ => Some(()),
        }
    }

    /// Once every routine has been checked, this gives each parameter its final type.
    pub(super) fn settle_parameters(&mut self) {
        let Passing { sources, mut passed_on, lent, ranked, must_be_lists, written, values } =
            std::mem::take(&mut self.passing);
        sources.iter().chain(&ranked).for_each(|passed| self.check_rank(passed));

        let backward = |&(from, to): &(Parameter, Parameter)| (to, from);
        let written = spread(
            written.into_iter().chain([OF_ANY_VALUE]).map(|it| (it, ())),
            lent.iter().map(backward),
        );
        self.program.written_parameters =
            written.into_keys().map(|it| (it.routine, it.index)).collect();

        let must_be_lists = spread(must_be_lists, passed_on.iter().map(backward));
        for passed in sources.iter().filter(|passed| !passed.is_list) {
            if let Some(&used) = must_be_lists.get(&passed.to) {
                let mistake = Diagnostic::error(
                    passed.span,
                    "this array has a fixed size, but must be a list",
                );
                self.report::<()>(
                    mistake.help(FOR_A_LIST).note(used, "its length is changed here"),
                );
            }
        }

        for &routine in &values {
            let indices = 0..self.program.routines[routine].parameter_count;
            passed_on.extend(indices.map(|index| (OF_ANY_VALUE, Parameter { routine, index })));
        }
        let given = |is_list: bool| {
            let first = sources.iter().filter(|it| it.is_list == is_list).map(|it| (it.to, ()));
            spread(first, passed_on.iter().copied())
        };
        let (given_lists, given_arrays) = (given(true), given(false));
        for parameter in
            given_lists.keys().chain(must_be_lists.keys()).filter(|&&it| it != OF_ANY_VALUE)
        {
            let ty = &mut self.program.routines[parameter.routine].locals[parameter.index].ty;
            if let Type::Array { element, rank: None | Some(1) } = ty.clone() {
                let takes_both =
                    given_arrays.contains_key(parameter) || values.contains(&parameter.routine);
                *ty = if takes_both { Type::ArrayOrList(element) } else { Type::List(element) };
            }
        }
    }

    fn check_rank(&mut self, &Passed { to, is_list, rank, span }: &Passed) {
        let routine = &self.program.routines[to.routine];
        if to != OF_ANY_VALUE
            && let Type::Array { rank: Some(wanted), .. } = routine.locals[to.index].ty
            && wanted != rank
        {
            let help = format!("`{}` uses it with {}", routine.name, count(wanted, "subscript"));
            let noun = if is_list { "list" } else { "array" };
            self.complain(span, format!("this {noun} has {}", count(rank, "dimension")), help);
        }
    }
}

const FOR_A_LIST: &str = "a list is declared with empty brackets, as in `DIM scores()`";
