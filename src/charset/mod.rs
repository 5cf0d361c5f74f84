//! The console's 256 characters, and the Unicode character that stands for each.
//!
//! Every code has its own Unicode character, so text survives the round trip. None of them is a
//! control character, so decoded text is always safe to show in a terminal.

mod letters;

pub use letters::{Charset, Letter};

/// The control pictures, `␀` to `␟`, stand for codes 0 to 31.
const FIRST_CONTROL_PICTURE: u32 = 0x2400;

const CHEQUER: char = '▒';

/// Codes 128 to 255.
#[rustfmt::skip]
const UPPER_HALF: [char; 128] = [
    '⠀', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
    '·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼',
    'ˆ', '´', '¨', '£', '©', '¶', '§', '‛', '¼', '½', '¾', '±', '÷', '¬', '¿', '¡',
    'α', 'β', 'γ', 'δ', 'ε', 'θ', 'λ', 'μ', 'π', 'σ', 'φ', 'ψ', 'χ', 'ω', 'Σ', 'Ω',
    '🮠', '🮡', '🮣', '🮢', '🮧', '🮥', '🮦', '🮤', '🮨', '🮩', '🮮', '╳', '╱', '╲', '🮕', '░',
    '▔', '▕', '▁', '▏', '◤', '◥', '◢', '◣', '🮎', '🮍', '🮏', '🮌', '🮜', '🮝', '🮞', '🮟',
    '☺', '☹', '♣', '♦', '♥', '♠', '○', '●', '□', '■', '♂', '♀', '♩', '♪', '☼', '🚀',
    '↑', '↓', '←', '→', '▲', '▼', '▶', '◀', '🯆', '🯅', '🯇', '🯈', '💣', '🍄', '↕', '↔',
];

/// Characters that look like one in the font, and so may be written for it.
const LOOKALIKES: [(char, char); 12] = [
    ('╰', '└'),
    ('╭', '┌'),
    ('╯', '┘'),
    ('╮', '┐'),
    ('\u{b5}', 'μ'),
    ('\u{2126}', 'Ω'),
    ('∑', 'Σ'),
    ('•', '·'),
    ('►', '▶'),
    ('◄', '◀'),
    ('◆', '♦'),
    ('❤', '♥'),
];

/// The code for a character, if the font has it. ASCII, with its control codes, is unchanged.
pub fn encode(character: char) -> Option<u8> {
    if character.is_ascii() {
        return Some(character as u8);
    }
    let lookalike = LOOKALIKES.iter().find(|(written, _)| *written == character);
    match lookalike.map_or(character, |&(_, meant)| meant) {
        ascii @ '\0'..='\x7f' => Some(ascii as u8),
        other => (0..=u8::MAX).find(|&code| decode(code) == other),
    }
}

/// The character for a code. A control code gives its picture, such as `␍`.
pub fn decode(code: u8) -> char {
    match code {
        0..32 => char::from_u32(FIRST_CONTROL_PICTURE + u32::from(code)).unwrap_or(CHEQUER),
        32..127 => char::from(code),
        127 => CHEQUER,
        128.. => UPPER_HALF[usize::from(code - 128)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_survives_the_round_trip_and_is_printable() {
        for code in 0..=u8::MAX {
            assert_eq!(encode(decode(code)), Some(code));
            assert!(!decode(code).is_control());
        }
    }
}
