//! The one table of builtins, which the compiler, `help`, the reference and the editor all read.

use std::sync::LazyLock;

use super::*;
use crate::basic::ir::Intrinsic;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::basic::signature::{Signature, Signatures, Validator};
use crate::dialect::Dialect;
use crate::machine::Machine;

pub struct Builtin {
    /// The name and parameters, in the form that [`Signature`] reads.
    pub usage: &'static str,
    pub dialects: Dialects,
    /// Charged for every call, on top of its statement. `run` charges for work that varies.
    pub cost: Cost,
    pub summary: &'static str,
    /// A whole program that needs no input. Empty for a part, whose name starts with a dot.
    pub example: &'static str,
    pub run: Run,
    /// For a function of one real: what `run` gives in a cartridge, wherever that is finite.
    pub shortcut: Option<fn(&Machine, f64) -> f64>,
    /// Lets `check` refuse a wrong name in the first argument before the line is reached.
    pub validator: Option<Validator>,
    pub listing_hook: Option<ListingHook>,
}

/// What a listing's interpreter must do round a builtin, besides calling it.
#[derive(Clone, Copy)]
pub enum ListingHook {
    Logarithm,
    Peek,
    Poke,
    SoundQueue,
    Tangent,
}

pub type Run = fn(&mut Machine, &mut Call) -> Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialects {
    Both,
    Cartridge,
    Listing,
    /// Both, but in a cartridge the VM has an instruction for it.
    Inlined(Intrinsic),
}

impl Dialects {
    pub fn has(self, dialect: Dialect) -> bool {
        !matches!(
            (self, dialect),
            (Self::Cartridge, Dialect::Listing) | (Self::Listing, Dialect::Cartridge)
        )
    }
}

/// The table, under the headings of the reference.
pub const TOPICS: &[(&str, &[Builtin])] = &[
    ("Printing", print::BUILTINS),
    ("The text screen", text::BUILTINS),
    ("Drawing", draw::BUILTINS),
    ("Sprites and maps", sprites::BUILTINS),
    ("Effects", effects::BUILTINS),
    ("Fonts", lettering::BUILTINS),
    ("Sound", sound::BUILTINS),
    ("The keyboard", input::keyboard::BUILTINS),
    ("Typed replies", input::line::BUILTINS),
    ("Pads and the mouse", input::pads::BUILTINS),
    ("Saves", saves::BUILTINS),
    ("Strings", strings::BUILTINS),
    ("Maths", maths::BUILTINS),
    ("Time", timers::BUILTINS),
    ("System", system::BUILTINS),
    ("CPC graphics", plotter::BUILTINS),
    ("CPC files", disc::BUILTINS),
    ("CPC hardware", hardware::BUILTINS),
];

const COUNT: usize = {
    let (mut count, mut topic) = (0, 0);
    while topic < TOPICS.len() {
        (count, topic) = (count + TOPICS[topic].1.len(), topic + 1);
    }
    count
};

/// The topics end to end. It is a constant so that a call need not ask whether it has been made.
static BY_SERVICE: [&Builtin; COUNT] = {
    let (mut all, mut service, mut topic) = ([&Builtin::PLAIN; COUNT], 0, 0);
    while topic < TOPICS.len() {
        let mut rest = TOPICS[topic].1;
        while let [builtin, others @ ..] = rest {
            (all[service], rest) = (builtin, others);
            service += 1;
        }
        topic += 1;
    }
    all
};

/// The builtin with this service number. Numbers past the table are free for a listing's own use.
#[inline]
pub fn builtin(service: u32) -> Option<&'static Builtin> {
    BY_SERVICE.get(service as usize).copied()
}

impl Builtin {
    /// The base of every entry, so that an entry names only the hooks that it has.
    pub const PLAIN: Self = Self {
        usage: "",
        dialects: Dialects::Both,
        cost: Cost::units(0),
        summary: "",
        example: "",
        run: |_, _| Ok(Reply::Done),
        shortcut: None,
        validator: None,
        listing_hook: None,
    };

    pub const fn validated_by(self, validator: Validator) -> Self {
        Self { validator: Some(validator), ..self }
    }

    #[inline]
    pub fn call(&self, machine: &mut Machine, call: &mut Call) -> Outcome {
        call.charge(self.cost);
        (self.run)(machine, call)
    }
}

pub fn signatures(dialect: Dialect) -> &'static Signatures {
    static CARTRIDGE: LazyLock<Signatures> = LazyLock::new(|| collect(Dialect::Cartridge));
    static LISTING: LazyLock<Signatures> = LazyLock::new(|| collect(Dialect::Listing));
    match dialect {
        Dialect::Cartridge => &CARTRIDGE,
        Dialect::Listing => &LISTING,
    }
}

fn collect(dialect: Dialect) -> Signatures {
    let available = (0..).zip(BY_SERVICE).filter(|(_, builtin)| builtin.dialects.has(dialect));
    available
        .map(|(service, builtin)| {
            let intrinsic = match (builtin.dialects, dialect) {
                (Dialects::Inlined(intrinsic), Dialect::Cartridge) => Some(intrinsic),
                _ => None,
            };
            let signature = Signature::parse(service, builtin.usage, intrinsic);
            Signature { validator: builtin.validator, ..signature }
        })
        .collect()
}
