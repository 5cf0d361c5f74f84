//! Compiles a cartridge, and loads its sprites, maps and tunes.

use std::collections::HashSet;
use std::sync::Arc;

use crate::basic::asset::Asset;
use crate::basic::compile::{self, Analysis};
use crate::basic::diagnostic::{Diagnostic, Report};
use crate::basic::source::{FileId, SourceFile, Sources, Span};
use crate::basic::support::Data;
use crate::basic::syntax::code_words;
use crate::basic::vm::{Code, Options};
use crate::basic::{self, Files, Loaded};
use crate::cartridge::{Cartridge, Header, roms};
use crate::dialect::Dialect;
use crate::listing::runtime;
use crate::machine::Machine;
use crate::wording::nearest;
use crate::{assets, firmware};

/// A cartridge that has no errors.
#[derive(Clone)]
pub struct Build {
    pub code: Arc<Code>,
    pub options: Options,
    pub sources: Arc<Sources>,
    pub data: Data,
    assets: Arc<[Asset]>,
}

impl Files for Cartridge {
    fn source(&self, path: &str) -> Result<SourceFile, String> {
        Cartridge::source(self, path)
    }

    fn is_library(&self, path: &str) -> bool {
        Cartridge::is_library(self, path)
    }

    fn library_file_like(&self, path: &str) -> Option<&str> {
        let slips = if path.starts_with("lib/") { 2 } else { 0 };
        nearest(
            &format!("lib/{}", path.trim_start_matches("lib/")),
            roms::library().map(|(path, _)| path),
            slips,
        )
    }
}

/// Every error and warning, without running anything.
pub fn check(cartridge: &Cartridge) -> Report {
    if let Some(file) = cartridge.listing() {
        return runtime::check(file, cartridge.main_source());
    }
    let mut analysis =
        analyse(load(cartridge), cartridge, &mut Machine::new(Dialect::Cartridge, 0));
    analysis.generate(Options::default());
    analysis.report
}

/// Parses the cartridge, which is the first half of the work.
pub fn load(cartridge: &Cartridge) -> Loaded {
    basic::load(cartridge.main_source(), cartridge, firmware::signatures(Dialect::Cartridge))
}

/// The assets go into the machine, unless they have mistakes.
pub fn analyse(loaded: Loaded, cartridge: &Cartridge, machine: &mut Machine) -> Analysis {
    analyse_after(&[], loaded, cartridge, machine)
}

fn analyse_after(
    running: &[Asset],
    loaded: Loaded,
    cartridge: &Cartridge,
    machine: &mut Machine,
) -> Analysis {
    let late_header = Header::misplaced(&loaded.sources[FileId(0)].text).map(|range| {
        let message = "this header is ignored, because a statement stands above it";
        Diagnostic::warning(Span::new(FileId(0), range), message).help("move it to the top")
    });
    let mut analysis = compile::analyse(loaded, firmware::signatures, running);
    analysis.add(late_header.into_iter().collect());
    analysis.add(assets::choose_letters(machine, &analysis.report.sources));
    let read = |path: &str| cartridge.read(path);
    analysis.add(assets::load(machine, &analysis.assets, &analysis.report.sources, &read));
    analysis
}

impl Build {
    pub fn of(
        cartridge: &Cartridge,
        machine: &mut Machine,
        options: Options,
    ) -> Result<Self, Report> {
        Self::from_analysis(analyse(load(cartridge), cartridge, machine), options)
    }

    /// A build of the edited cartridge, in which this one's assets have the same numbers.
    pub fn edited(&self, cartridge: &Cartridge, machine: &mut Machine) -> Result<Self, Report> {
        let analysis = analyse_after(&self.assets, load(cartridge), cartridge, machine);
        Self::from_analysis(analysis, self.options)
    }

    fn from_analysis(mut analysis: Analysis, options: Options) -> Result<Self, Report> {
        let Some(code) = analysis.generate(options) else {
            analysis.report.diagnostics.retain(|diagnostic| diagnostic.is_error());
            return Err(analysis.report);
        };
        Ok(Self {
            code: code.into(),
            options,
            sources: analysis.report.sources,
            data: analysis.data,
            assets: analysis.assets.into(),
        })
    }

    /// Whether the two differ in nothing but their sprites, maps, tunes, comments and layout.
    pub fn has_same_program(&self, other: &Self) -> bool {
        self.program_words() == other.program_words()
    }

    /// Each with whether it names an asset, for a new one can hide a builtin.
    fn program_words(&self) -> Vec<(&str, bool)> {
        let names: HashSet<&str> = self.assets.iter().map(|asset| asset.name.as_str()).collect();
        let mut words = vec![];
        for (id, file) in self.sources.iter() {
            let is_asset = |word: &str| names.contains(word.to_ascii_lowercase().as_str());
            let code = code_words(id, &file.text).into_iter();
            words.extend(code.map(|word| (word, is_asset(word))).chain([("", false)]));
        }
        words
    }
}
