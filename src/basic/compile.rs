//! A cartridge's source, all the way to the VM's code.

use std::sync::Arc;

use super::asset::Asset;
use super::check::{self, Builtins, Index};
use super::diagnostic::{Diagnostic, Report};
use super::ir;
use super::load::{Files, load};
use super::source::SourceFile;
use super::support::Data;
use super::vm::{Code, Options};
use crate::dialect::Dialect;

/// All that the front end knows of a program, whether or not it has mistakes.
pub struct Analysis {
    pub report: Report,
    pub index: Index,
    pub assets: Vec<Asset>,
    pub data: Data,
    program: ir::Program,
}

pub fn analyse(main: SourceFile, files: &dyn Files, builtins: Builtins) -> Analysis {
    let mut loaded = load(main, files, builtins(Dialect::Cartridge));
    let mut diagnostics = std::mem::take(&mut loaded.mistakes);
    let checked = check::check(&loaded, builtins, None);
    diagnostics.extend(checked.mistakes);
    // A mistake hides uses, so what seems unused beside one may not be.
    if diagnostics.is_empty() {
        diagnostics = checked.index.unused(&loaded.files);
    }
    let mut analysis = Analysis {
        report: Report { sources: Arc::new(loaded.sources), diagnostics: vec![] },
        index: checked.index,
        assets: checked.assets,
        data: checked.data,
        program: checked.program,
    };
    analysis.add(diagnostics);
    analysis
}

impl Analysis {
    /// Adds to the report, which is kept in the order of the text with errors first.
    pub fn add(&mut self, diagnostics: Vec<Diagnostic>) {
        let all = &mut self.report.diagnostics;
        all.extend(diagnostics);
        all.sort_by_key(|diagnostic| (!diagnostic.is_error(), diagnostic.span));
        all.dedup_by_key(|diagnostic| diagnostic.span);
    }

    /// Gives nothing if the report has an error, or gains one.
    pub fn generate(&mut self, options: Options) -> Option<Code> {
        if self.report.has_errors() {
            return None;
        }
        Code::generate(&self.program, options).map_err(|mistake| self.add(vec![mistake])).ok()
    }
}
