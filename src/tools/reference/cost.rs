//! What each word takes from the frame's budget, in words.
//!
//! The fixed part comes from the table of builtins. The formulas here describe what their `run`s
//! charge, and are frozen with the cartridge format's version.

use super::words::Word;
use crate::dialect::Dialect;
use crate::firmware::{Builtin, Dialects, TOPICS};

/// Each formula with the words that it is for, in a cartridge or in both dialects.
const VARYING: &[(&[&str], &str)] = &[
    (&["LINE", "RECT", "CIRCLE", "ELLIPSE", "TRIANGLE"], "h + w / 4 for a visible box of w by h"),
    (
        &["RECTFILL", "CIRCLEFILL", "ELLIPSEFILL", "TRIANGLEFILL", "COPYRECT"],
        "h + w * h / 64 for a visible box of w by h",
    ),
    (&["SPRITE", "STRETCH", "REMAP"], "h + w * h / 16 for a visible box of w by h"),
    (
        &["TEXT"],
        "h + w * h / 16 for a visible box of w by h; in any but the usual font, what TEXTBOX costs",
    ),
    (
        &["TEXTBOX"],
        "h + w * h / 16 for each line's visible box of w by h, 1 for each line, 1 for each 4 \
         characters, and in a sprite's font h / 2 for each that is visible",
    ),
    (&["WRAP$"], "1 for each line, and 1 for each 4 characters"),
    (&["TEXTWIDTH", "TEXTHEIGHT"], "1 for each 4 characters"),
    (&["ROTATE"], "2 * h + w * h / 16 for a visible box of w by h"),
    (&["TEXLINE"], "1 for each 4 visible steps from a sprite, or each 2 from a map"),
    (&["MAP"], "h + w * h / 16 for a visible box of w by h, and 4 for each visible cell"),
    (&["FILL"], "1 for each pixel filled"),
    (&["SETTILE"], "1 for each character"),
    (&["TILECOUNT"], "1 for each 4 cells of the map, and 1 for each 4 characters of tiles$"),
    (&["RESETMAP"], "1 for each 32 cells of the map"),
    (&["SPRITEHIT"], "1 for each 2 pixels that the two boxes share"),
    (&["MAPHIT"], "1 for each 2 cells under the box, and 1 for each 4 characters of tiles$"),
    (
        &["MAPSPRITEHIT"],
        "1 for each 2 pixels of the sprite, 4 for each cell under it, \
         and 1 for each 4 characters of tiles$",
    ),
    (&["CLS"], "1 for each character cell cleared, or each 64 pixels of a TARGET"),
    (&["LEFT$", "RIGHT$", "MID$"], "1 for each 128 bytes copied"),
    (&["INSTR"], "1 for each 32 bytes passed"),
    (&["UPPER$", "LOWER$", "TRIM$", "SPACE$", "STRING$"], "1 for each 16 bytes of the string"),
    (&["VAL"], "1 for each byte of the string"),
    (&["STORE", "FETCH$", "EXPORT"], "1 for each 16 bytes of the value"),
    (&["STORECOUNT", "STORENAME$"], "4 for each name in the saves"),
];

/// The same, for words that only a listing has.
const VARYING_IN_LISTINGS: &[(&[&str], &str)] = &[
    (&["DRAW", "DRAWR"], "1 for each pixel drawn"),
    (&["CLG"], "1 for each 64 pixels cleared"),
    (&["FILL"], "2 for each pixel filled"),
    (&["CLS"], "1 for each character cell cleared"),
    (&["|ERA", "|REN"], "200 for each file on the disc"),
    (&["CAT", "|DIR"], "200 for each file on the disc, and the cost of printing"),
];

const PRINTING: &str = "20 for each number, 4 for each character on the screen or 1 on the \
                        printer, and 1 for each cell scrolled";
const COPYING: &str = "1 unit for each 16 values, and 1 for each string";
const MOVING: &str =
    "1 unit for each 16 elements that move, which is few at either end or near the last change";

pub fn of_builtin(name: &str, builtin: &Builtin) -> String {
    let formulas = match builtin.dialects {
        Dialects::Listing => VARYING_IN_LISTINGS,
        _ => VARYING,
    };
    let formula = formulas.iter().find(|(names, _)| names.contains(&name)).map(|(_, it)| it);
    let fixed = if let Dialects::Inlined(_) = builtin.dialects { 0 } else { builtin.cost.units };
    let cost = match formula {
        Some(formula) => format!("{}, plus {formula}", units(fixed)),
        None => units(fixed),
    };
    match builtin.cost.cpc_micros {
        micros @ 1.. if builtin.dialects.has(Dialect::Listing) => {
            let from = if formula.is_some() { "from " } else { "" };
            format!("{cost}; at a CPC's pace, {from}{micros} µs")
        }
        _ => cost,
    }
}

/// `None` for a word that costs no more than any statement.
pub fn of_word(word: &Word) -> Option<String> {
    Some(match word.names[0] {
        _ if !word.dialects.has(Dialect::Cartridge) => return None,
        "PRINT" => format!(
            "{} for each item and {} for the line's end, plus {PRINTING}",
            part(".PRINT_ITEM "),
            part(".PRINT_LINE ")
        ),
        "USING" => format!("{}, plus {PRINTING}", part(".PRINT_USING ")),
        "WRITE" => format!("{}, plus {PRINTING}", part(".WRITE ")),
        "TAB" => format!("{}, plus the cost of printing the spaces", part(".PRINT_TAB ")),
        "SPC" => format!("{}, plus the cost of printing the spaces", part(".PRINT_SPC ")),
        "AFTER" => part(".AFTER "),
        "EVERY" => part(".EVERY "),
        "DIM" | "LOCAL" | "ERASE" => format!("for an array or a record, {COPYING}"),
        "APPEND" => "for a record, 1 unit and the cost of copying it".into(),
        "INSERT" => format!("as APPEND, plus {MOVING}"),
        "REMOVE" => format!("from a list, {MOVING}; from a dictionary, 2 units"),
        "SORT" => "for n elements, n * log2(n) / 2 units, or twice that for strings".into(),
        "SHUFFLE" => "1 unit for each element, and one RND".into(),
        "HAS" => "1 unit for each 64 bytes of a string key; adding a key costs 2 more".into(),
        "SPLIT" => "4 units for each part, and 1 for each 20 bytes or so".into(),
        "JOIN$" => "1 unit for each part, and 1 for each 128 bytes".into(),
        "$" => "8 units for each integer and 30 for each real, and the cost of joining".into(),
        "START" => "10 units; then 1 for each turn, and 1 for each 8 calls under way".into(),
        "CANCEL" => "1 unit for each call under way, and the cost of erasing its locals".into(),
        "SUB" | "FUNCTION" => "for a call, 1 unit for each 32 locals".into(),
        _ => return None,
    })
}

fn part(name: &str) -> String {
    let mut all = TOPICS.iter().flat_map(|(_, builtins)| *builtins);
    units(all.find(|it| it.usage.starts_with(name)).map_or(0, |it| it.cost.units))
}

fn units(count: u64) -> String {
    format!("{count} unit{}", if count == 1 { "" } else { "s" })
}
