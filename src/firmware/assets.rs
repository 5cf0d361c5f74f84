//! Turns a program's SPRITE, MAP and TUNE blocks into art and music in the machine.

use std::sync::Arc;

use crate::basic::asset::Asset;
use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::Sources;
use crate::machine::Machine;

pub fn load(
    _machine: &mut Machine,
    _assets: &[Asset],
    _sources: &Sources,
    _read_file: &dyn Fn(&str) -> Result<Arc<[u8]>, String>,
) -> Vec<Diagnostic> {
    Vec::new()
}
