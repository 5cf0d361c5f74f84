//! The instruction set. Each operation is declared once, with what it does.
//!
//! Those marked "fused" do the work of two others, and only the optimiser uses them. They fail
//! exactly as the two would.

mod arithmetic;
mod collection;
mod control;
mod memory;
mod pair;
mod task;
mod text;

pub use arithmetic::*;
pub use collection::*;
pub use control::*;
pub use memory::*;
pub use pair::*;
pub use task::*;
pub use text::*;

use super::dispatch::{Context, Exit, Flow, Operation, entry, handler};
use super::instruction::{Op, Slot};
use super::raw_fault::{RawFault, Rule};

/// Goes on, and charges for the work that has been counted.
#[inline(always)]
fn worked(vm: &mut Context) -> Flow {
    Flow::Worked(vm.state.strings.take_work())
}

/// Declares operations as `NAME(operands; numbers) => what it does`. The body gives a [`Flow`], may
/// use `?` on a [`RawFault`], and sees the context and the fuel under the names given first.
///
/// | Mark | The operation |
/// |---|---|
/// | none | is short: it calls no function, and changes nothing before it fails |
/// | `calling` | is the same, but may call one |
/// | `long` | may do anything, and then goes on to the next |
macro_rules! operations {
    (|$vm:pat_param, $fuel:pat_param| $($rest:tt)*) => {
        operations!(@all short false |$vm, $fuel| $($rest)*);
    };
    (calling |$vm:pat_param, $fuel:pat_param| $($rest:tt)*) => {
        operations!(@all calling false |$vm, $fuel| $($rest)*);
    };
    (long |$vm:pat_param| $($rest:tt)*) => {
        operations!(@all long true |$vm, _| $($rest)*);
    };
    (@all $length:ident $is_long:literal |$vm:pat_param, $fuel:pat_param| $(
        $(#[$doc:meta])*
        $name:ident($($slot:ident),* $(; $($number:ident),+)?) => $body:expr;
    )*) => {$(
        // The type and the constant share a name, as a struct with braces allows.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        pub struct $name {}

        $(#[$doc])*
        pub const $name: Op = Op { name: stringify!($name), entries: operations!(@variants $length $name $($slot)*) };

        impl Operation for $name {
            const IS_LONG: bool = $is_long;

            #[inline(always)]
            fn execute<'a>(
                $vm: &mut Context<'a>,
                [$($slot,)* ..]: [Slot<'a>; 4],
                &[$($($number,)+)? ..]: &[i32; 2],
                $fuel: i64,
            ) -> Result<Flow, RawFault> {
                Ok($body)
            }
        }
    )*};
    (@variants $length:ident $name:ident) => { operations!(@entries $length $name 0) };
    (@variants $length:ident $name:ident $a:tt) => { operations!(@entries $length $name 0 1) };
    (@variants $length:ident $name:ident $a:tt $b:tt) => { operations!(@entries $length $name 0 1 2 3) };
    (@variants $length:ident $name:ident $a:tt $b:tt $c:tt) => {
        operations!(@entries $length $name 0 1 2 3 4 5 6 7)
    };
    (@variants $length:ident $name:ident $a:tt $b:tt $c:tt $d:tt) => {
        operations!(@entries $length $name 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    (@entries $length:ident $name:ident $($statics:literal)*) => {
        &[$(entry!($length $name $statics)),*]
    };
}
use operations;
