//! What a lowered listing asks of its run-time, beyond the table of builtins.
//!
//! Each comment gives the arguments. A `type` is a [`VariableType`](super::VariableType), a `name`
//! is a [`VariableId`](super::VariableId), a `place` is the address of a value, and `line`, `after`
//! and `key` are addresses in the program.

/// A call to this address starts the machine afresh.
pub const RESET: u16 = 0;

/// The service numbers of each topic start at a multiple of this, far past the table of builtins.
const TOPIC_SIZE: u32 = 1 << 16;

macro_rules! operations {
    ($($number:literal $topic:ident { $($(#[$comment:meta])* $name:ident,)* })*) => {
        #[derive(Clone, Copy, Debug)]
        pub enum Operation {
            $($topic($topic),)*
        }

        impl Operation {
            #[inline]
            pub fn from_service(service: u32) -> Option<Self> {
                let index = (service % TOPIC_SIZE) as usize;
                match service / TOPIC_SIZE {
                    $($number => [$($topic::$name),*].get(index).copied().map(Self::$topic),)*
                    _ => None,
                }
            }
        }

        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum $topic {
                $($(#[$comment])* $name,)*
            }

            impl From<$topic> for u32 {
                fn from(operation: $topic) -> Self {
                    $number * TOPIC_SIZE + operation as u32
                }
            }
        )*
    };
}

operations! {
    1 Step {
        /// `index` in the outline. Events are seen to before it.
        Statement,
        /// `index`: a part of a statement that may not run, such as what follows `THEN`.
        Clause,
        /// `index`: work that has no place of its own for errors, such as the body of a function.
        Charge,
        /// `microseconds`: the search for a line.
        Search,
        /// `microseconds, address`: what the jump at that address costs the first time.
        FindLine,
        /// `on`
        Trace,
        /// `line`
        OnBreakGosub,
        OnBreakContinue,
        OnBreakStop,
        /// `channel, line`
        OnSoundGosub,
    }
    2 Arithmetic {
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        /// Of two integers, as are the next three.
        Quotient,
        Modulo,
        And,
        Or,
        /// Of two strings.
        Join,
        /// From a real, to -32768..32767.
        ToInteger,
        /// From a real, to 0..65535.
        ToAddress,
        /// From an integer, to 0..255.
        ToByte,
    }
    3 Storage {
        /// `name`: gives the value.
        Variable,
        /// `name`: gives the place, making the variable if need be.
        Place,
        /// `name`: gives the place of a variable that must exist.
        ExistingPlace,
        /// `type, place`: for `@`. A string is first copied out of the program, so it can be poked.
        Address,
        /// `name, subscript...`: gives the place.
        Element,
        /// `type, place`
        Load,
        /// `name, depth`: gives the key of the function's latest definition.
        Definition,
        /// `value`: gives the free bytes, after tidying the strings if the value is one.
        Free,
    }
    4 Change {
        /// `type, place, value`
        Store,
        /// `place, address, length`: a string that stays where it is in the program.
        StoreLiteral,
        /// `place, start, length, text`: the statement `MID$`.
        Overwrite,
        /// `name, bound...`
        Dimension,
        /// `name`
        Erase,
        /// `type, letters, after`
        SetDefaultType,
        /// `name, key`
        Define,
        /// `address`
        SetTop,
        /// `code`: the statement `SYMBOL AFTER`.
        SymbolsAfter,
    }
    5 Flow {
        /// `key, type, place, start, limit, step`: gives whether the body runs.
        For,
        /// `key`: gives whether the body runs again.
        Next,
        /// `key`
        While,
        /// `key`
        Wend,
        /// The condition of the innermost loop is false.
        LeaveWhile,
        /// `after`
        Gosub,
        Return,
    }
    6 Data {
        /// `type, place`
        Read,
        /// `line`
        Restore,
    }
    7 ErrorHandling {
        /// `index` of a mistake in the outline.
        LocatedFault,
        /// The same, in a function, so that the caller's line is at fault.
        MistakeInFormula,
        /// `number`
        Raise,
        /// `line`
        OnErrorGoto,
        OnErrorOff,
        Resume,
        ResumeNext,
        /// `line`
        ResumeAt,
        ErrorNumber,
        ErrorLine,
    }
    8 Session {
        /// `line`
        Run,
        /// `after`
        Clear,
        /// `after`
        End,
        /// `after`
        Stop,
        Continue,
        EndOfProgram,
        EndOfCommand,
        /// `address, parameter...`: a string that is no variable's comes as itself.
        Call,
        /// `text`: gives whether the program has installed a bar command of this name.
        HasCommand,
        /// `text`: gives that command's address.
        FindCommand,
    }
    9 Editing {
        New,
        /// `first, last`, which are line numbers, as in the rest of these.
        StartList,
        /// `stream`: gives whether there was a line.
        ListLine,
        /// `first, last`
        Delete,
        /// `new, old, step`
        Renumber,
        /// `first, step`
        Auto,
        /// `number`
        Edit,
    }
    10 Filing {
        /// `file [, address]`
        Load,
        /// `file`
        Run,
        /// `file`
        Merge,
        /// `file, number`: keeps the variables.
        Chain,
        /// `file, number, first, last`: also keeps the lines outside that range.
        ChainMerge,
        /// `file`
        Save,
        /// `file`
        SaveProtected,
        /// `file`
        SaveText,
        /// `file, address, length, entry`
        SaveBinary,
    }
    11 Printing {
        /// `format`, for the values that follow.
        StartUsing,
        /// `stream, value`
        UsingValue,
        /// `stream`
        EndUsing,
        /// `stream, value`
        WriteValue,
        /// `stream`
        WriteComma,
        /// `stream`
        EndWrite,
    }
}
