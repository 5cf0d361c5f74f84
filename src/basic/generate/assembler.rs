//! Lays instructions down in a row, and works out what each jump pays.
//!
//! A statement's cost is only added to a running sum. A jump pays the difference between that sum
//! and the one at its target, so straight code pays nothing and the total is exact on every path.

use std::collections::BTreeMap;

use super::fusion::Pending;
use super::same_record::LastRecord;
use crate::basic::ir::{Label, Needs};
use crate::basic::source::Span;
use crate::basic::vm::{
    Code, Instruction, Instructions, Jump, Kind, Landing, MAX_UNPAID, Op, Operand, Site,
    StringOwner, op,
};

/// About the most instructions in a row that run in one chain. Unoptimised, each takes up to 8 KiB of
/// stack, and a thread may have only 2 MiB.
const LONGEST_RUN: usize = 160;

pub struct Assembler {
    pub code: Code,
    instructions: Vec<Instruction>,
    optimises: bool,
    /// The last instruction, unless something refers to the place after it.
    fusable: Option<Pending>,
    last_record: LastRecord,
    statement: Span,
    unpaid: u32,
    /// Whether each label is a checkpoint.
    checkpoints: Vec<bool>,
    jumps: Vec<(usize, Label)>,
    /// Where the present run of instructions began.
    run_start: usize,
    needs: Needs,
    /// The routine that is being laid down.
    pub routine: u32,
    /// The temporaries that own a string now, each with the instruction since which it has.
    owning: BTreeMap<u16, usize>,
    string_owners: Vec<StringOwner>,
}

impl Assembler {
    pub fn new(label_count: u32, needs: Needs, optimises: bool) -> Self {
        let labels = vec![Landing::default(); label_count as usize];
        let checkpoints = vec![false; labels.len()];
        let code = Code { labels, ..Code::default() };
        Self {
            code,
            instructions: vec![],
            statement: Span::default(),
            unpaid: 0,
            checkpoints,
            optimises,
            fusable: None,
            last_record: LastRecord::default(),
            jumps: vec![],
            run_start: 0,
            needs,
            routine: 0,
            owning: BTreeMap::new(),
            string_owners: vec![],
        }
    }

    /// The place of the next instruction, which will then not be fused with the last.
    pub fn here(&mut self) -> usize {
        self.fusable = None;
        self.last_record.forget();
        self.pc()
    }

    fn pc(&self) -> usize {
        self.instructions.len()
    }

    pub fn statement(&self) -> Span {
        self.statement
    }

    pub fn unpaid(&self) -> i32 {
        self.unpaid as i32
    }

    pub fn begin(&mut self, statement: Span, cost: u32, trace: bool) {
        self.statement = statement;
        if trace {
            self.emit(op::STATEMENT, &[]);
        }
        self.unpaid += cost;
        if self.unpaid > MAX_UNPAID {
            self.pay();
        }
    }

    /// Pays for all that has run, by a jump to the next instruction.
    pub fn pay(&mut self) {
        if self.unpaid > 0 {
            let next = self.new_label();
            self.jump(op::JUMP, &[], next);
            self.unpaid = 0;
            self.label(next);
        }
    }

    /// For a place between any two operations.
    pub fn unwind_if_long(&mut self) {
        if self.pc() - self.run_start > LONGEST_RUN {
            self.emit(op::UNWIND, &[]).tests_budget = false;
            self.run_start = self.here();
        }
    }

    pub fn test_budget(&mut self) {
        let next = self.new_label();
        self.jump(op::JUMP, &[], next);
        self.label(next);
        self.checkpoints[next.0 as usize] = true;
    }

    pub fn emit(&mut self, op: Op, operands: &[Operand]) -> &mut Site {
        self.emit_with(op, operands, [0, 0])
    }

    pub fn emit_with(&mut self, op: Op, operands: &[Operand], numbers: [i32; 2]) -> &mut Site {
        let (statement, unpaid) = (self.statement, self.unpaid);
        let (tests_budget, routine) = (!self.needs.whole_statements, self.routine);
        let mut site = Site { statement, part: statement, unpaid, tests_budget, routine };
        let mut pending = Pending::new(op, operands, numbers);
        if self.optimises {
            pending = self.last_record.shorten(pending);
        }
        if let (Some(last), Some(&last_site)) = (self.fusable, self.code.sites.last())
            && let Some(fused) = last.fused_with(&pending, last_site.statement == statement)
        {
            self.instructions.pop();
            self.code.sites.pop();
            // A fault is the first's, if it can have one.
            if last.op != op::MOVE {
                (site.statement, site.part) = (last_site.statement, last_site.part);
            }
            pending = fused;
        } else if let Some(last) = self.fusable.filter(|last| last.op.kind == Kind::Forwarding) {
            pending.op = pending.op.taking(last.operands()[0], pending.operands());
        }
        self.instructions.push(pending.op.with(pending.operands(), pending.numbers));
        self.fusable = self.optimises.then_some(pending);
        operands.iter().for_each(|&operand| self.string_used(operand));
        self.code.sites.push_mut(site)
    }

    /// From here until an instruction names it, a temporary owns a string.
    pub fn string_made(&mut self, operand: Operand) {
        if let (Operand::Frame(slot), true) = (operand, self.needs.tasks) {
            let here = self.here();
            self.owning.entry(slot).or_insert(here);
        }
    }

    pub fn string_used(&mut self, operand: Operand) {
        if let Operand::Frame(slot) = operand
            && let Some(since) = self.owning.remove(&slot)
        {
            let instructions = since..self.here();
            self.string_owners.push(StringOwner { slot, instructions });
        }
    }

    /// The last instruction took over the strings in this slot and all after it.
    pub fn strings_used_from(&mut self, first: Operand) {
        let Operand::Frame(first) = first else { return };
        while let Some((&slot, _)) = self.owning.range(first..).next() {
            self.string_used(Operand::Frame(slot));
        }
    }

    pub fn take_string_owners(&mut self) -> Vec<StringOwner> {
        std::mem::take(&mut self.string_owners)
    }

    pub fn jump(&mut self, op: Op, operands: &[Operand], target: Label) -> &mut Site {
        self.jump_with(op, operands, [0, 0], target)
    }

    pub fn jump_with(
        &mut self,
        op: Op,
        operands: &[Operand],
        numbers: [i32; 2],
        target: Label,
    ) -> &mut Site {
        self.emit_with(op, operands, numbers);
        let pc = self.pc() - 1;
        self.jumps.push((pc, target));
        &mut self.code.sites[pc]
    }

    /// A jump that comes back, with everything paid.
    pub fn call(&mut self, op: Op, operands: &[Operand], target: Label, span: Span) {
        self.jump(op, operands, target).part = span;
        self.last_record.forget();
        self.unpaid = 0;
    }

    /// A jump whose target is not known until it runs. It pays for everything, and tests the budget.
    pub fn jump_anywhere(&mut self, op: Op, operands: &[Operand]) -> &mut Site {
        let unpaid = std::mem::take(&mut self.unpaid);
        self.emit(op, operands).tests_budget = true;
        self.last_record.forget();
        let pc = self.pc() - 1;
        self.instructions[pc].jump = Jump::new(pc, pc, unpaid as i32);
        &mut self.code.sites[pc]
    }

    pub fn new_label(&mut self) -> Label {
        self.code.labels.push(Landing::default());
        self.checkpoints.push(false);
        Label(self.code.labels.len() as u32 - 1)
    }

    pub fn label(&mut self, label: Label) {
        self.code.labels[label.0 as usize] =
            Landing { pc: self.here() as u32, unpaid: self.unpaid };
    }

    pub fn checkpoint(&mut self, label: Label) {
        self.label(label);
        self.checkpoints[label.0 as usize] = true;
        self.run_start = self.pc();
    }

    pub fn finish(mut self) -> Code {
        self.code.task_end = self.here();
        self.emit(op::END_TASK, &[]);
        for (pc, Label(target)) in self.jumps {
            let landing = self.code.labels[target as usize];
            let site = &mut self.code.sites[pc];
            let cost = site.unpaid as i32 - landing.unpaid as i32;
            self.instructions[pc].jump = Jump::new(pc, landing.pc as usize, cost);
            site.unpaid = landing.unpaid;
            site.tests_budget = self.checkpoints[target as usize];
        }
        Code { instructions: Instructions::new(self.instructions), ..self.code }
    }
}
