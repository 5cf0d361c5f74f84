//! The instruction set. Each operation is declared once, with what it does.
//!
//! Those marked "fused" do the work of two others, and only the optimiser uses them. They fail
//! exactly as the two would.

mod arithmetic;
mod control;
mod memory;
mod text;

pub use arithmetic::*;
pub use control::*;
pub use memory::*;
pub use text::*;

use super::dispatch::{Context, Exit, Flow, Op, Operation, Slot, handler, operations};
use super::trap::{Rule, Trap};
