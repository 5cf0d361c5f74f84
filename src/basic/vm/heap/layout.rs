//! The size of each type, and which of its words own something.

use std::sync::Arc;

use crate::basic::ir::{Record, Scalar, Type};

/// Which of a program's layouts a value has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LayoutId(pub u32);

impl LayoutId {
    pub const NUMBER: Self = Self(0);
    pub const TEXT: Self = Self(1);
    pub const CELL: Self = Self(2);
    const FIRST_RECORD: u32 = 3;

    /// For an array, its element's.
    pub fn of(ty: &Type) -> Self {
        match ty {
            Type::Scalar(Scalar::Text) => Self::TEXT,
            Type::Scalar(_) | Type::Routine(_) | Type::Cursor(_) => Self::NUMBER,
            Type::List(_) | Type::Dictionary { .. } => Self::CELL,
            Type::Record(record) => Self(Self::FIRST_RECORD + *record as u32),
            Type::Array { element, .. } | Type::ArrayOrList(element) => Self::of(element),
        }
    }

    #[inline(always)]
    pub fn is_record(self) -> bool {
        self.0 >= Self::FIRST_RECORD
    }
}

/// What a word owns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owned {
    Text,
    Collection,
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub size: usize,
    pub has_collections: bool,
    parts: Parts,
}

#[derive(Clone, Debug)]
enum Parts {
    Whole(Owned),
    /// The offset, the count and the layout of each field that owns anything.
    Fields(Vec<(usize, usize, Arc<Layout>)>),
}

#[derive(Clone, Debug, Default)]
pub struct Layouts(Vec<Arc<Layout>>);

impl Layouts {
    pub fn new(records: &[Record]) -> Self {
        let words =
            [Parts::Fields(vec![]), Parts::Whole(Owned::Text), Parts::Whole(Owned::Collection)];
        let word = |parts: Parts| {
            let has_collections = matches!(parts, Parts::Whole(Owned::Collection));
            Some(Arc::new(Layout { size: 1, has_collections, parts }))
        };
        let mut known: Vec<_> = words.map(word).into();
        known.resize(known.len() + records.len(), None);
        Self((0..known.len()).map(|id| lay_out(LayoutId(id as u32), records, &mut known)).collect())
    }

    #[inline]
    pub fn get(&self, id: LayoutId) -> &Layout {
        &self.0[id.0 as usize]
    }

    pub fn of(&self, ty: &Type) -> &Layout {
        self.get(LayoutId::of(ty))
    }

    pub fn record_size(&self, id: LayoutId) -> Option<usize> {
        id.is_record().then(|| self.get(id).size)
    }
}

/// The checker has bounded how deep records nest.
fn lay_out(id: LayoutId, records: &[Record], known: &mut [Option<Arc<Layout>>]) -> Arc<Layout> {
    if let Some(layout) = &known[id.0 as usize] {
        return layout.clone();
    }
    let record = &records[(id.0 - LayoutId::FIRST_RECORD) as usize];
    let fields = record.fields.iter().filter_map(|field| {
        let layout = lay_out(LayoutId::of(&field.ty), records, known);
        let count = field.lengths.iter().product::<u32>() as usize;
        layout.owns_anything().then_some((field.offset as usize, count, layout))
    });
    let fields: Vec<_> = fields.collect();
    let has_collections = fields.iter().any(|(.., layout)| layout.has_collections);
    let layout =
        Layout { size: record.size as usize, has_collections, parts: Parts::Fields(fields) };
    known[id.0 as usize].insert(layout.into()).clone()
}

impl Layout {
    #[inline]
    pub fn owns_anything(&self) -> bool {
        !matches!(&self.parts, Parts::Fields(fields) if fields.is_empty())
    }

    /// Visits each owning word of `count` values.
    #[inline(always)]
    pub fn each_owner(&self, address: usize, count: usize, mut visit: impl FnMut(usize, Owned)) {
        let fields = match &self.parts {
            &Parts::Whole(owned) => {
                return (address..address + count).for_each(|at| visit(at, owned));
            }
            Parts::Fields(fields) if fields.is_empty() => return,
            Parts::Fields(fields) => fields,
        };
        for record in (0..count).map(|n| address + n * self.size) {
            for (offset, count, layout) in fields {
                match (count, &layout.parts) {
                    (1, &Parts::Whole(owned)) => visit(record + offset, owned),
                    _ => layout.each_owner_within(record + offset, *count, &mut visit),
                }
            }
        }
    }

    /// Ends the inlining, which could not recurse.
    fn each_owner_within(&self, address: usize, count: usize, visit: &mut dyn FnMut(usize, Owned)) {
        self.each_owner(address, count, visit);
    }
}
