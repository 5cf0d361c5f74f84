//! Compiles a cartridge, and loads its sprites, maps and tunes.

use std::sync::Arc;

use crate::basic::Files;
use crate::basic::compile::{self, Analysis};
use crate::basic::diagnostic::Report;
use crate::basic::source::{SourceFile, Sources, Span};
use crate::basic::support::Data;
use crate::basic::vm::{Code, Options};
use crate::cartridge::Cartridge;
use crate::dialect::Dialect;
use crate::firmware;
use crate::machine::Machine;

/// A cartridge that has no errors.
#[derive(Clone)]
pub struct Build {
    pub code: Arc<Code>,
    pub options: Options,
    pub sources: Arc<Sources>,
    pub data: Data,
    /// The text of the sprites, maps and tunes, in order.
    art: Arc<[Span]>,
}

impl Files for Cartridge {
    fn source(&self, path: &str) -> Result<SourceFile, String> {
        Cartridge::source(self, path)
    }

    fn is_library(&self, path: &str) -> bool {
        Cartridge::is_library(self, path)
    }
}

/// Every error and warning, without running anything.
pub fn check(cartridge: &Cartridge) -> Report {
    if cartridge.dialect() == Dialect::Listing {
        return firmware::listing::check(cartridge);
    }
    let mut analysis = analyse(cartridge, &mut Machine::new(Dialect::Cartridge, 0));
    analysis.generate(Options::default());
    analysis.report
}

/// The assets go into the machine, unless they have mistakes.
pub fn analyse(cartridge: &Cartridge, machine: &mut Machine) -> Analysis {
    let main = cartridge.source(cartridge.main()).expect("a cartridge holds its main file");
    let mut analysis = compile::analyse(main, cartridge, firmware::signatures);
    let read = |path: &str| cartridge.read(path);
    analysis.add(firmware::assets::load(
        machine,
        &analysis.assets,
        &analysis.report.sources,
        &read,
    ));
    analysis
}

impl Build {
    pub fn of(
        cartridge: &Cartridge,
        machine: &mut Machine,
        options: Options,
    ) -> Result<Self, Report> {
        let mut analysis = analyse(cartridge, machine);
        let Some(code) = analysis.generate(options) else {
            analysis.report.diagnostics.retain(|diagnostic| diagnostic.is_error());
            return Err(analysis.report);
        };
        let mut art: Vec<Span> =
            analysis.assets.iter().map(|asset| asset.options.to(asset.body)).collect();
        art.sort();
        Ok(Self {
            code: code.into(),
            options,
            sources: analysis.report.sources,
            data: analysis.data,
            art: art.into(),
        })
    }

    /// Whether the two differ in nothing but their sprites, maps and tunes.
    pub fn has_same_program(&self, other: &Self) -> bool {
        self.program_text() == other.program_text()
    }

    fn program_text(&self) -> Vec<&str> {
        let mut pieces = Vec::new();
        for (id, file) in self.sources.iter() {
            let mut start = 0;
            for art in self.art.iter().filter(|art| art.file == id) {
                pieces.push(&file.text[start..art.range().start]);
                start = art.range().end;
            }
            pieces.push(&file.text[start..]);
        }
        pieces
    }
}
