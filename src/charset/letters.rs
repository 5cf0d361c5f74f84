//! Accented letters, which a cartridge has in place of some of the rarest graphic characters.
//!
//! A string has one byte for a character and all 256 are taken, so a letter is in a cartridge's
//! [`Charset`] only if the cartridge asks for letters. Other programs keep every graphic.

/// Each with its code. The commonest have the codes whose graphics are used least.
#[rustfmt::skip]
const LETTERS: [(char, u8); 51] = [
    ('«', 161), ('»', 162), ('°', 167),
    ('È', 176), ('Á', 177), ('Ä', 178), ('Ö', 179), ('Ü', 180), ('Ñ', 181), ('û', 182), ('Í', 183),
    ('Ÿ', 184), ('ë', 185), ('ï', 186), ('œ', 187), ('À', 188), ('Ç', 189), ('Ó', 190), ('Ú', 191),
    ('é', 192), ('è', 193), ('à', 194), ('ç', 195), ('ù', 196), ('ñ', 197), ('ü', 198), ('ö', 199),
    ('ä', 200), ('ß', 201), ('á', 202), ('Ê', 203), ('Â', 204), ('Î', 205), ('€', 206), ('Æ', 207),
    ('Ô', 208), ('Œ', 209), ('æ', 210), ('ÿ', 211), ('Ë', 212), ('Ï', 213), ('Ù', 214), ('Û', 215),
    ('í', 216), ('ó', 217), ('ú', 218), ('ê', 219), ('â', 220), ('î', 221), ('ô', 222), ('É', 223),
];

/// A letter or sign of French, Spanish or German that the CPC's own set lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = LETTERS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn of(character: char) -> Option<Self> {
        Self::all().find(|letter| letter.character() == character)
    }

    /// The letter that may take this code.
    pub fn at(code: u8) -> Option<Self> {
        LETTERS.binary_search_by_key(&code, |&(_, code)| code).ok().map(|index| Self(index as u8))
    }

    /// Its place among [`all`](Self::all).
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn character(self) -> char {
        LETTERS[self.index()].0
    }

    pub fn code(self) -> u8 {
        LETTERS[self.index()].1
    }

    /// The capital of a small letter, or the other way round.
    pub fn other_case(self) -> Option<Self> {
        let character = self.character();
        let both = character.to_uppercase().chain(character.to_lowercase());
        both.filter(|&other| other != character).find_map(Self::of)
    }
}

/// The letters that have taken their codes. With none, it is the CPC's own set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Charset(u64);

impl Charset {
    pub fn has(self, letter: Letter) -> bool {
        self.0 >> letter.0 & 1 == 1
    }

    pub fn add(&mut self, letter: Letter) {
        self.0 |= 1 << letter.0;
    }

    fn letter(self, code: u8) -> Option<Letter> {
        (self.0 != 0).then(|| Letter::at(code))?.filter(|&letter| self.has(letter))
    }

    pub fn decode(self, code: u8) -> char {
        self.letter(code).map_or_else(|| super::decode(code), Letter::character)
    }

    /// Puts the letters into a message whose strings were decoded as the CPC's own characters.
    pub fn respell(self, message: &str) -> String {
        let letter = |character| self.letter(super::encode(character)?).map(Letter::character);
        message.chars().map(|character| letter(character).unwrap_or(character)).collect()
    }

    pub fn to_upper(self, code: u8) -> u8 {
        self.in_case(code, char::is_uppercase).unwrap_or(code.to_ascii_uppercase())
    }

    pub fn to_lower(self, code: u8) -> u8 {
        self.in_case(code, char::is_lowercase).unwrap_or(code.to_ascii_lowercase())
    }

    fn in_case(self, code: u8, is_wanted: fn(char) -> bool) -> Option<u8> {
        let other = self.letter(code)?.other_case()?;
        (self.has(other) && is_wanted(other.character())).then(|| other.code())
    }
}
