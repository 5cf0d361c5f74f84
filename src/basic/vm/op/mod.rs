//! The instruction set. Each operation is declared once, with what it does.
//!
//! Those marked "fused" do the work of two others, and only the optimiser uses them. They fail
//! exactly as the two would.

mod arithmetic;
mod collection;
mod control;
mod forwarding;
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

use super::dispatch::{Context, Exit, Flow, Kind, Operation, entry, handler};
use super::instruction::{Op, Slot};
use super::raw_fault::{RawFault, Rule};

/// Goes on, and charges for the work that has been counted.
#[inline(always)]
fn worked(vm: &mut Context) -> Flow {
    Flow::Worked(vm.state.strings.take_work())
}

/// Declares operations of one [`Kind`] as `NAME(operands; numbers) => what it does`. The body gives a
/// [`Flow`], may use `?` on a [`RawFault`], and sees the context and the fuel under the names given
/// first. A long one may have `shortcut { ... }` before its arrow, which may use `?` on an `Option`.
macro_rules! operations {
    ($kind:ident |$vm:pat_param, $fuel:pat_param| $(
        $(#[$doc:meta])*
        $name:ident($($slot:ident),* $(; $($number:ident),+)?) $(shortcut $shortcut:block)? => $body:expr;
    )*) => {$(
        // The type and the constant share a name, as a struct with braces allows.
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        pub struct $name {}

        $(#[$doc])*
        pub const $name: Op = Op {
            name: stringify!($name),
            kind: Kind::$kind,
            entries: operations!(@variants $kind $name $($slot)*),
        };

        impl Operation for $name {
            const KIND: Kind = Kind::$kind;

            #[inline(always)]
            fn execute<'a>(
                $vm: &mut Context<'a>,
                [$($slot,)* ..]: [Slot<'a>; 4],
                &[$($($number,)+)? ..]: &[i32; 2],
                $fuel: i64,
            ) -> Result<Flow, RawFault> {
                Ok($body)
            }

            operations!(@shortcut |$vm| [$($slot,)* ..] [$($($number,)+)? ..] $($shortcut)?);
        }
    )*};
    (@shortcut |$vm:pat_param| $slots:tt $numbers:tt) => {};
    (@shortcut |$vm:pat_param| $slots:tt $numbers:tt $shortcut:block) => {
        #[inline(always)]
        #[allow(unused_variables, reason = "it is given all that the whole operation is")]
        fn shortcut<'a>($vm: &mut Context<'a>, $slots: [Slot<'a>; 4], &$numbers: &[i32; 2]) -> Option<Flow> {
            Some($shortcut)
        }
    };
    (@variants $kind:ident $name:ident) => { operations!(@entries $kind $name 0) };
    (@variants $kind:ident $name:ident $a:tt) => { operations!(@entries $kind $name 0 1) };
    (@variants $kind:ident $name:ident $a:tt $b:tt) => { operations!(@entries $kind $name 0 1 2 3) };
    (@variants $kind:ident $name:ident $a:tt $b:tt $c:tt) => {
        operations!(@entries $kind $name 0 1 2 3 4 5 6 7)
    };
    (@variants $kind:ident $name:ident $a:tt $b:tt $c:tt $d:tt) => {
        operations!(@entries $kind $name 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    (@entries $kind:ident $name:ident $($statics:literal)*) => {
        &[$(entry!($kind $name $statics)),*]
    };
}
use operations;
