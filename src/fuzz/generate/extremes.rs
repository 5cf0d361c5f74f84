//! Programs that call builtins with the worst arguments that their signatures allow.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::basic::ir::Scalar;
use crate::basic::signature::Signature;
use crate::dialect::Dialect;
use crate::firmware::signatures;
use crate::fuzz::Rng;

#[rustfmt::skip]
const NUMBERS: &[&str] = &[
    "0", "0", "1", "1", "1", "2", "2", "3", "4", "7", "8", "9", "15", "40", "-1", "127", "200", "255", "256", "32767", "-32768", "65535",
    "0.5", "1E-30", "1E38", "-1E38",
];
const CARTRIDGE_NUMBERS: &[&str] = &[
    "1048576",
    "2147483647",
    "-2147483648",
    "4294967296",
    "9223372036854775807",
    "(-9223372036854775807 - 1)",
    "1E308",
];
const TEXTS: &[&str] = &[
    "\"\"",
    "\"a\"",
    "\"up\"",
    "\"*\"",
    "\"../x\"",
    "\"#,###.##^^^^\"",
    "STRING$(255, 0)",
    "STRING$(255, 31)",
    "STRING$(255, \"#\")",
];
const CARTRIDGE_TEXTS: &[&str] =
    &["STRING$(1048576, \"*\")", "STRING$(1048576, 12)", "STRING$(1048576, \"9\")"];

/// What a cartridge may have said before, which changes how it draws.
const SETTINGS: &[&str] = &[
    "CLIP",
    "CAMERA",
    "FONT",
    "TARGET dot",
    "TARGET canvas, 1",
    "FONT \"small\"",
    "FONT dot, \"a*9\"",
    "CLIP 1, 1, 400, 2",
    "RECOLOUR 1, -1",
    "CAMERA -9223372036854775807, 3",
];

const ASSETS: &str = "
SPRITE dot
  1.
  .2
END SPRITE
SPRITE canvas SIZE 700x3 FRAMES 2
MAP room
  # = dot FLIP 1 TURNS 1
  ##
  #.
END MAP
TUNE jingle
  A: c d e
END TUNE
";

/// A cartridge stops at its first error, so it makes few calls; a listing carries on.
pub fn program(dialect: Dialect, rng: &mut Rng) -> String {
    let builtins = signatures(dialect);
    let mut names: Vec<&str> = builtins.names().collect();
    names.sort_unstable();
    let settings = [(); 2].map(|()| *SETTINGS.choose(rng).unwrap()).join(" : ");
    let mut call = || {
        let name = names.choose(rng).unwrap();
        statement(builtins.named(name).choose(rng).unwrap(), dialect, rng)
    };
    match dialect {
        Dialect::Cartridge => format!("{settings}\n{}\n{}\n{}\n{ASSETS}", call(), call(), call()),
        Dialect::Listing => {
            let lines: String = (2..30).map(|line| format!("{line} {}\n", call())).collect();
            format!("1 ON ERROR GOTO 99\n{lines}98 END\n99 RESUME NEXT\n")
        }
    }
}

fn statement(builtin: &Signature, dialect: Dialect, rng: &mut Rng) -> String {
    let required =
        builtin.parameters.iter().rposition(|it| !it.optional).map_or(0, |last| last + 1);
    let count =
        rng.random_range(required..=builtin.parameters.len() + 15 * usize::from(builtin.repeats));
    let argument = |index| {
        let parameter = builtin.parameter(index).unwrap();
        let is_text = parameter.scalar.map_or(rng.random(), |scalar| scalar == Scalar::Text);
        let values = match (is_text, dialect == Dialect::Cartridge && rng.random_ratio(1, 3)) {
            (true, true) => CARTRIDGE_TEXTS,
            (true, false) => TEXTS,
            (false, true) => CARTRIDGE_NUMBERS,
            (false, false) => NUMBERS,
        };
        let value = match parameter.name {
            "sprite%" | "sprite1%" | "sprite2%" => "dot",
            "map%" => "room",
            "source%" => ["dot", "room"].choose(rng).unwrap(),
            "tune%" => "jingle",
            _ => values.choose(rng).unwrap(),
        };
        format!("{}{value}", if parameter.stream { "#" } else { "" })
    };
    let (name, arguments) = (builtin.name, (0..count).map(argument).collect::<Vec<_>>().join(", "));
    match builtin.result {
        None if name.starts_with('|') && count > 0 => format!("{name}, {arguments}"),
        None => format!("{name} {arguments}"),
        Some(_) if count == 0 => format!("PRINT {name}"),
        Some(_) => format!("PRINT {name}({arguments})"),
    }
}
