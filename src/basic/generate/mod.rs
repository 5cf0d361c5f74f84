//! Turns a checked program into the VM's code.
//!
//! There is one pass. The optimiser is a choice of instructions within it, and fuses pairs as they
//! are laid down: with `Options::optimise` off, every operation gets an instruction of its own.
//! Either way values are worked out, faults are met and the budget is tested in the same order.

mod address;
mod analysis;
mod assembler;
mod call;
mod collection;
mod condition;
#[cfg(test)]
mod differential;
mod expression;
mod fusion;
mod hold;
mod operator;
mod place;
mod routine;
mod same_record;
mod statement;

use std::collections::HashMap;

use super::diagnostic::Diagnostic;
use super::ir::{Label, Program, Routine, Scalar, Type};
use super::vm::{Array, Code, Home, Layouts, LiteralList, Operand, Options, op};
use analysis::{Fill, LoopEnd};
use assembler::Assembler;

/// Globals may fill this much of the statics. The rest is kept for constants.
const GLOBAL_SLOTS: usize = 40_000;

struct Generator<'a> {
    program: &'a Program,
    options: Options,
    out: Assembler,
    constants: HashMap<u64, Operand>,
    literals: LiteralList,
    /// The arrays that are fields, by their lengths, as they would be at address 0.
    shapes: HashMap<&'a [u32], Array>,
    changed_by_routines: Vec<bool>,
    /// By label. One that is not would only keep two instructions from being fused.
    is_jumped_to: Vec<bool>,
    /// The label at which each routine starts.
    entries: Vec<Label>,
    frame: Frame<'a>,
    too_large: Option<Diagnostic>,
}

/// The routine that is being generated.
struct Frame<'a> {
    routine: &'a Routine,
    locals: Vec<Operand>,
    /// The first free slot, and the most that have been in use.
    top: usize,
    size: usize,
    /// For a routine that must tidy up before it returns: where it does, and where its result is.
    epilogue: Option<(Label, Operand)>,
    /// The addresses of the values that are being made, innermost last.
    making: Vec<Operand>,
    /// By the label of the loop's body.
    fills: HashMap<Label, Fill>,
    /// By the labels that stand before them.
    loop_ends: HashMap<Label, LoopEnd<'a>>,
}

impl<'a> Frame<'a> {
    fn new(routine: &'a Routine) -> Self {
        // Slot 0 is the link.
        Self {
            routine,
            locals: vec![],
            top: 1,
            size: 1,
            epilogue: None,
            making: vec![],
            fills: HashMap::new(),
            loop_ends: HashMap::new(),
        }
    }
}

impl Code {
    pub fn generate(program: &Program, options: Options) -> Result<Code, Diagnostic> {
        let mut out = Assembler::new(program.label_count, program.needs, options.optimise);
        out.code.heap.words = vec![0; program.needs.blank_words];
        out.code.layouts = Layouts::new(&program.records);
        out.code.records = program.records.clone();
        let mut generator = Generator {
            program,
            options,
            entries: program.routines.iter().map(|_| out.new_label()).collect(),
            out,
            constants: HashMap::new(),
            literals: LiteralList::default(),
            shapes: HashMap::new(),
            changed_by_routines: analysis::globals_changed_by_routines(program),
            is_jumped_to: analysis::labels_jumped_to(program),
            frame: Frame::new(&program.routines[0]),
            too_large: None,
        };
        generator.place_globals();
        generator.describe_fields();
        for index in 0..program.routines.len() {
            generator.routine(index);
        }
        if let Some(mistake) = generator.too_large {
            return Err(mistake);
        }
        let mut code = generator.out.finish();
        code.literals = generator.literals.finish();
        code.heap.seal();
        let mut top_level = program.globals.iter().chain(&program.routines[0].locals);
        code.has_text_variables =
            top_level.any(|variable| code.layouts.of(&variable.ty).owns_anything());
        Ok(code)
    }
}

/// How many slots a variable of this type takes.
fn width(ty: &Type) -> usize {
    if matches!(ty, Type::Array { .. } | Type::ArrayOrList(_) | Type::Cursor(_)) { 2 } else { 1 }
}

const TEXT: Type = Type::Scalar(Scalar::Text);

impl Generator<'_> {
    fn place_globals(&mut self) {
        let Code { statics, heap, globals, layouts, .. } = &mut self.out.code;
        for global in &self.program.globals {
            let is_addressed = global.ty.is_addressed();
            let home = if is_addressed || statics.len() >= GLOBAL_SLOTS {
                let size =
                    if is_addressed { layouts.of(&global.ty).size } else { width(&global.ty) };
                let address = heap.words.len();
                heap.words.resize(address + size, 0);
                Home::Heap(address as u32)
            } else {
                let slot = statics.len();
                statics.resize(slot + width(&global.ty), 0);
                Home::Slot(Operand::Static(slot as u16))
            };
            globals.push((global.clone(), home));
        }
    }

    /// Done before any code, so that the heap starts alike whichever fields are used.
    fn describe_fields(&mut self) {
        let fields = self.program.records.iter().flat_map(|record| &record.fields);
        for lengths in fields.map(|field| &field.lengths[..]).filter(|it| !it.is_empty()) {
            self.shapes.entry(lengths).or_insert_with(|| {
                let words = &mut self.out.code.heap.words;
                let shape = Array::shaped(lengths, words.len());
                words.extend(Array::listed_words(lengths));
                shape
            });
        }
    }

    fn constant(&mut self, word: u64) -> Operand {
        if let Some(&known) = self.constants.get(&word) {
            return known;
        }
        let statics = &mut self.out.code.statics;
        if let Ok(slot) = u16::try_from(statics.len()) {
            statics.push(word);
            self.constants.insert(word, Operand::Static(slot));
            return Operand::Static(slot);
        }
        let temporary = self.temporary();
        self.out.emit_with(op::CONSTANT, &[temporary], [word as i32, (word >> 32) as i32]);
        temporary
    }

    /// The first free slot, which stays free.
    fn next_slot(&self) -> Operand {
        Operand::Frame(self.frame.top as u16)
    }

    fn temporary(&mut self) -> Operand {
        self.slots(1)
    }

    /// The first of `count` fresh slots in a row.
    fn slots(&mut self, count: usize) -> Operand {
        let first = self.next_slot();
        self.frame.top += count;
        self.frame.size = self.frame.size.max(self.frame.top);
        if self.frame.top > usize::from(u16::MAX) && self.too_large.is_none() {
            let mistake =
                Diagnostic::error(self.out.statement(), "too many variables in one routine");
            self.too_large = Some(mistake.help("split it, or keep the values in an array"));
        }
        first
    }

    /// Frees the temporaries that `generate` took.
    fn scoped<T>(&mut self, generate: impl FnOnce(&mut Self) -> T) -> T {
        self.out.unwind_if_long();
        let top = self.frame.top;
        let result = generate(self);
        self.frame.top = top;
        result
    }

    fn copy(&mut self, to: Operand, from: Operand) {
        if to != from {
            self.out.emit(op::MOVE, &[to, from]);
        }
    }
}
