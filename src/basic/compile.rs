//! A cartridge's source, all the way to the VM's code.

use std::sync::Arc;

use super::asset::Asset;
use super::check::{self, Builtins, Index, Query};
use super::diagnostic::{Diagnostic, Report};
use super::ir;
use super::load::{Files, Loaded, load};
use super::source::{SourceFile, Span};
use super::support::Data;
use super::syntax::parse;
use super::syntax::tree::{Stmt, StmtKind};
use super::vm::{Code, Options, Question};
use crate::dialect::Dialect;

/// All that the front end knows of a program, whether or not it has mistakes.
pub struct Analysis {
    pub report: Report,
    pub index: Index,
    pub assets: Vec<Asset>,
    pub data: Data,
    program: ir::Program,
}

/// Assets that are among the `running` ones keep their numbers.
pub fn analyse(mut loaded: Loaded, builtins: Builtins, running: &[Asset]) -> Analysis {
    loaded.asset_numbers = running.iter().map(|it| (it.name.clone(), it.number)).collect();
    let mut diagnostics = std::mem::take(&mut loaded.mistakes);
    let checked = check::check(&loaded, builtins, None);
    diagnostics.extend(checked.mistakes);
    // A mistake hides uses, so what seems unused beside one may not be.
    if diagnostics.is_empty() {
        diagnostics = checked.index.unused(&loaded.files);
    }
    diagnostics.extend(checked.warnings);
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

/// An expression that a debugger wants worked out, at a place in a routine.
pub struct Asked<'a> {
    pub text: &'a str,
    pub routine: usize,
    pub at: Span,
    pub is_condition: bool,
}

/// Compiles a program that has no errors once more, with the expression added.
pub fn question(
    main: SourceFile,
    files: &dyn Files,
    builtins: Builtins,
    Asked { text, routine, at, is_condition }: Asked,
) -> Result<Question, String> {
    let explain = |Diagnostic { message, help, .. }| match help {
        Some(help) => format!("{message} ({help})"),
        None => message,
    };
    let refuse_any =
        |mistakes: Vec<_>| mistakes.into_iter().next().map(explain).map_or(Ok(()), Err);

    let signatures = builtins(Dialect::Cartridge);
    let mut loaded = load(main, files, signatures);
    let file = loaded.add_aside(format!("RETURN {}", text.trim()), at);
    let (block, mistakes) = parse(file, &loaded.sources[file].text, signatures);
    refuse_any(mistakes)?;
    let [Stmt { kind: StmtKind::Return(Some(expression)), .. }] = &block[..] else {
        return Err("expected one expression".into());
    };
    let query = Query { expression, routine, at, is_condition };
    let check::Checked { program, mistakes, .. } = check::check(&loaded, builtins, Some(&query));
    refuse_any(mistakes)?;

    let mut asking = program.routines.iter().rev().nth(1).into_iter().flat_map(|it| &it.body);
    let changes_heap = program.needs.whole_statements
        || asking.any(|stmt| match stmt {
            ir::Stmt::Do(ir::Expr::Call(_, value, _)) => value[0].any(&mut |part| {
                matches!(part, ir::Expr::Call(..) | ir::Expr::Invoke(_) | ir::Expr::Start(_))
                    || matches!(part, ir::Expr::Load(place) if place.is_made())
            }),
            _ => false,
        });
    let code = Code::generate(&program, Options { optimise: false, trace: false });
    Ok(Question { code: code.map_err(explain)?.into(), changes_heap })
}
