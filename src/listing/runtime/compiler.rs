//! Keeps the VM's code in step with the program, the direct command and the default types.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::ir::Label;
use crate::basic::service::Cost;
use crate::basic::vm::{Code, Options};
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::listing::syntax::{DefaultTypes, Names, Outline, Source, lower};

/// A program that switches between this many sets of default types is lowered once for each.
const MOST_VERSIONS: usize = 8;

/// A CPC has no such work, but a program that keeps asking for it must not stall the frame.
const COST_PER_BYTE: Cost = Cost::new(100, 2);
const BYTES_OF_OVERHEAD: u64 = 200;
const BYTES_PER_UNIT_TO_SWITCH: u64 = 16;
/// For leaving the VM and coming back, as every trapped error does too.
const LOOKING_UNITS: u64 = 100;

#[derive(Clone)]
struct Version {
    defaults: DefaultTypes,
    code: Arc<Code>,
    outline: Arc<Outline>,
}

#[derive(Clone, Default)]
pub struct Compiler {
    pub names: Arc<Names>,
    /// Of the code that the VM has.
    pub outline: Arc<Outline>,
    pub defaults: DefaultTypes,
    /// For lowering that has not yet been charged to a statement.
    pub unpaid: Cost,
    command: Vec<u8>,
    /// The program that the versions were made from.
    image: Arc<[u8]>,
    versions: Vec<Version>,
    /// The addresses of the jumps whose lines have been found, which a CPC notes in the program.
    searched: Arc<BTreeSet<u16>>,
}

impl Compiler {
    pub fn set_command(&mut self, tokens: Vec<u8>) {
        self.command = tokens;
        self.program_changed();
    }

    pub fn program_changed(&mut self) {
        self.versions.clear();
    }

    /// Whether the jump at this address has yet to look for its line.
    #[inline]
    pub fn is_first_search(&mut self, address: u16) -> bool {
        !self.searched.contains(&address) && Arc::make_mut(&mut self.searched).insert(address)
    }

    pub fn forget_searches(&mut self) {
        self.searched = Arc::default();
    }

    /// For when the program may have changed.
    pub fn compare(&mut self, image: &[u8]) {
        if *self.image != *image {
            self.program_changed();
        }
    }

    #[inline]
    pub fn is_stale(&self) -> bool {
        self.versions.is_empty()
    }

    /// The code for the program as it now stands, unless the VM has that already.
    pub fn refresh(&mut self, image: &[u8]) -> Result<Option<Arc<Code>>, Fault> {
        let known = self.versions.iter().find(|version| version.defaults == self.defaults).cloned();
        let version = known.map_or_else(|| self.compile(image), Ok)?;
        self.unpaid.units += LOOKING_UNITS;
        if Arc::ptr_eq(&self.outline, &version.outline) {
            return Ok(None);
        }
        self.unpaid.units += BYTES_OF_OVERHEAD + image.len() as u64 / BYTES_PER_UNIT_TO_SWITCH;
        self.outline = version.outline;
        Ok(Some(version.code))
    }

    pub fn label(&self, address: u16) -> Result<Label, Fault> {
        let moved = || Fault::new(ErrorCode::SYNTAX, "a POKE has changed the statement to go to");
        self.outline.labels.get(&address).copied().ok_or_else(moved)
    }

    fn compile(&mut self, image: &[u8]) -> Result<Version, Fault> {
        let source = Source { image, command: &self.command, defaults: self.defaults };
        let (program, outline) =
            lower(&source, Arc::make_mut(&mut self.names), signatures(Dialect::Listing));
        let code = Code::generate(&program, Options::default())
            .map_err(|refusal| Fault::new(ErrorCode::MEMORY_FULL, refusal.message))?;
        let bytes = image.len() as u64 + BYTES_OF_OVERHEAD;
        self.unpaid.units += bytes * COST_PER_BYTE.units;
        self.unpaid.cpc_micros += bytes * COST_PER_BYTE.cpc_micros;
        let version =
            Version { defaults: self.defaults, code: code.into(), outline: outline.into() };
        self.image = image.into();
        self.versions.truncate(MOST_VERSIONS - 1);
        self.versions.insert(0, version.clone());
        Ok(version)
    }
}
