//! Operations on strings. Each uses up the operands that are temporary.

use memchr::memmem;

use super::*;
use crate::basic::vm::literals::{character, code_of, order_if_short};
use crate::basic::vm::strings::Strings;

operations! { Long |vm, _|
    /// A string for a variable that has none yet, such as a parameter.
    OWN(to, from) shortcut {
        to.set(Strings::take_over(from.word())?);
        worked(vm)
    } => {
        to.set(vm.state.strings.own(from.word())?);
        worked(vm)
    };
    ASSIGN_TEXT(variable, from) shortcut {
        let text = Strings::take_over(from.word())?;
        vm.state.strings.free_if_small(variable.word())?;
        variable.set(text);
        worked(vm)
    } => {
        let text = vm.state.strings.own(from.word())?;
        vm.state.strings.free(variable.word());
        variable.set(text);
        worked(vm)
    };
    SNAPSHOT(to, from) => {
        to.set(vm.state.strings.snapshot(from.word())?);
        worked(vm)
    };
    USE_UP(text) => {
        vm.state.strings.use_up(text.word());
        Flow::Next
    };
    FREE(variable) shortcut {
        vm.state.strings.free_if_small(variable.word())?;
        Flow::Next
    } => {
        vm.state.strings.free(variable.word());
        Flow::Next
    };
    APPEND(variable, tail) shortcut {
        vm.state.strings.push(variable.word(), code_of(tail.word())?)?;
        worked(vm)
    } => {
        variable.set(vm.state.strings.append(variable.word(), tail.word())?);
        worked(vm)
    };
    JOIN(to, a, b) => {
        to.set(vm.state.strings.join(a.word(), b.word())?);
        worked(vm)
    };
    /// `MID$(variable, start, length) = with`.
    OVERWRITE(variable, start, length, with) => {
        let text = vm.state.strings.get(variable.word());
        let range = middle(text.len(), start.int(), length.int())?;
        if range.start == text.len() {
            return Err(RawFault::Argument(Rule::WithinString, start.int()));
        }
        variable.set(vm.state.strings.overwrite(variable.word(), range, with.word())?);
        worked(vm)
    };
    /// Gives -1, 0 or 1.
    ORDER(to, a, b) shortcut {
        to.set_int(order_if_short(a.word(), b.word())? as i64);
        worked(vm)
    } => {
        to.set_int(order(&mut vm.state.strings, a.word(), b.word()));
        worked(vm)
    };
    LENGTH(to, text) shortcut { to.set(vm.state.strings.lasting(text.word())?.len() as u64) } => {
        let length = vm.state.strings.get(text.word()).len();
        vm.state.strings.use_up(text.word());
        to.set(length as u64)
    };
    ASC(to, text) shortcut { to.set((*vm.state.strings.lasting(text.word())?.first()?).into()) } => {
        let code = *vm.state.strings.get(text.word()).first().ok_or(RawFault::EmptyAsc)?;
        vm.state.strings.use_up(text.word());
        to.set(code.into())
    };
    MID(to, text, start, length) shortcut {
        let text = vm.state.strings.lasting(text.word()).filter(|_| length.int() == 1)?;
        to.set(character(*text.get(usize::try_from(start.word().wrapping_sub(1)).ok()?)?));
        worked(vm)
    } => {
        let range = middle(vm.state.strings.get(text.word()).len(), start.int(), length.int())?;
        to.set(vm.state.strings.slice(text.word(), range)?);
        worked(vm)
    };
    RIGHT(to, text, length) => {
        let whole = vm.state.strings.get(text.word()).len();
        let kept = middle(whole, 1, length.int())?.len();
        to.set(vm.state.strings.slice(text.word(), whole - kept..whole)?);
        worked(vm)
    };
    FIND(to, start, text, wanted) => {
        to.set_int(find(&mut vm.state.strings, start.int(), text.word(), wanted.word())?);
        worked(vm)
    };
}

operations! { Short |_, _|
    CHR(to, code) => {
        let code = u8::try_from(code.int()).map_err(|_| RawFault::Argument(Rule::Character, code.int()))?;
        to.set(character(code))
    };
    /// Hands a local's string over as a function's result.
    GIVE(to, variable) => {
        let text = Strings::give(variable.word());
        variable.set(0);
        to.set(text)
    };
}

/// The bytes that `MID$` means, in a string of `whole` bytes.
#[inline(always)]
fn middle(whole: usize, start: i64, length: i64) -> Result<std::ops::Range<usize>, RawFault> {
    if start < 1 {
        return Err(RawFault::Argument(Rule::Start, start));
    }
    if length < 0 {
        return Err(RawFault::Argument(Rule::Length, length));
    }
    let first = (start - 1).min(whole as i64) as usize;
    Ok(first..first + length.min((whole - first) as i64) as usize)
}

#[inline(never)]
fn order(strings: &mut Strings, a: u64, b: u64) -> i64 {
    let (left, right) = (strings.get(a), strings.get(b));
    let compared = left.len().min(right.len());
    let order = match (left.first(), right.first()) {
        (x, y) if x != y => x.cmp(&y),
        _ if compared <= 1 => left.len().cmp(&right.len()),
        _ => left.cmp(right),
    };
    strings.charge(compared);
    strings.use_up(a);
    strings.use_up(b);
    order as i64
}

#[inline(never)]
fn find(strings: &mut Strings, start: i64, text: u64, wanted: u64) -> Result<i64, RawFault> {
    let (whole, needle) = (strings.get(text), strings.get(wanted));
    let range = middle(whole.len(), start, i64::MAX)?;
    let rest = &whole[range.clone()];
    let found = match *needle {
        _ if rest.is_empty() => None,
        [byte] => memchr::memchr(byte, rest),
        // Setting up the linear search takes longer than a plain one over a short string.
        [a, b, ..] if rest.len() <= 256 => {
            let goes_on = |at| rest[at..].iter().take(needle.len()).eq(needle);
            rest.array_windows().enumerate().position(|(at, pair)| *pair == [a, b] && goes_on(at))
        }
        _ => memmem::find(rest, needle),
    };
    strings.charge_search(found.unwrap_or(rest.len()) + needle.len());
    strings.use_up(text);
    strings.use_up(wanted);
    Ok(found.map_or(0, |at| (range.start + at) as i64 + 1))
}
