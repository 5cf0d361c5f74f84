//! The program counter: a pointer into instructions that have been checked once and for all.
//!
//! It is the core's only `unsafe`. With a slice in its place every instruction tests for the end,
//! and every jump for its target: the benchmarks then take a fifth more machine instructions, and 8%
//! more time in the mean.

use std::marker::PhantomData;
use std::ops::Deref;
use std::ptr::NonNull;

use super::instruction::Instruction;
use super::op;

const SIZE: usize = size_of::<Instruction>();

/// Where an instruction leads when it does not go on to the next. The default leads to itself.
#[derive(Clone, Copy, Default)]
pub struct Jump {
    bytes: i32,
    /// What taking it pays out of the fuel.
    pub cost: i32,
}

impl Jump {
    pub fn new(from: usize, to: usize, cost: i32) -> Self {
        Self { bytes: (to as i32 - from as i32) * SIZE as i32, cost }
    }
}

/// Every jump lands on one of these, and the last is [`op::END`], which leads nowhere.
pub struct Instructions(Box<[Instruction]>);

impl Instructions {
    pub fn new(mut list: Vec<Instruction>) -> Self {
        list.push(op::END.with(&[], [0, 0]));
        for (index, instruction) in list.iter().enumerate() {
            let target = index.checked_add_signed(instruction.jump.bytes as isize / SIZE as isize);
            let is_whole = instruction.jump.bytes % SIZE as i32 == 0;
            assert!(is_whole && target.is_some_and(|it| it < list.len()), "a jump leads out");
        }
        Self(list.into())
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        View(&self.0)
    }
}

impl Default for Instructions {
    fn default() -> Self {
        Self::new(vec![])
    }
}

/// [`Instructions`] borrowed, with one pointer fewer to follow.
#[derive(Clone, Copy)]
pub struct View<'a>(&'a [Instruction]);

impl<'a> View<'a> {
    #[inline(always)]
    pub fn at(self, index: usize) -> Option<Pc<'a>> {
        // The pointer comes from the whole slice, so that it may reach the others.
        let first = NonNull::from(self.0).cast::<Instruction>();
        // SAFETY: the index is within the slice.
        (index < self.0.len()).then(|| Pc(unsafe { first.add(index) }, PhantomData))
    }

    #[inline(always)]
    pub fn index_of(self, pc: Pc) -> usize {
        (pc.0.addr().get() - self.0.as_ptr().addr()) / SIZE
    }
}

/// Always points at one of some [`Instructions`], which are borrowed for `'a`.
#[derive(Clone, Copy)]
pub struct Pc<'a>(NonNull<Instruction>, PhantomData<&'a Instructions>);

impl Pc<'_> {
    /// # Safety
    /// This must not be the last instruction.
    #[inline(always)]
    pub unsafe fn next(self) -> Self {
        // SAFETY: the caller promises that one follows.
        Self(unsafe { self.0.add(1) }, PhantomData)
    }

    #[inline(always)]
    pub fn target(self) -> Self {
        // SAFETY: `Instructions::new` has checked every jump, and nothing can change one since.
        Self(unsafe { self.0.byte_offset(self.jump.bytes as isize) }, PhantomData)
    }
}

impl Deref for Pc<'_> {
    type Target = Instruction;

    #[inline(always)]
    fn deref(&self) -> &Instruction {
        // SAFETY: every way to make a `Pc` points it at an instruction that is still borrowed.
        unsafe { self.0.as_ref() }
    }
}
