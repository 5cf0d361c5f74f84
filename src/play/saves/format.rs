//! Saves as bytes: for each entry a name, a kind and a value.

use crate::cartridge::seal::{Format, Unreadable, put_field, take_field};
use crate::machine::saves::{Saved, Saves};

const FORMAT: Format = Format { kind: "saves", version: 1 };

const INTEGER: &[u8] = b"%";
const REAL: &[u8] = b"!";
const BYTES: &[u8] = b"$";

pub fn encode(saves: &Saves) -> Vec<u8> {
    let mut fields = Vec::new();
    for (name, value) in saves.iter() {
        let (kind, bytes): (_, &[u8]) = match value {
            Saved::Integer(number) => (INTEGER, &number.to_le_bytes()),
            Saved::Real(number) => (REAL, &number.to_le_bytes()),
            Saved::Bytes(bytes) => (BYTES, bytes),
        };
        for field in [name, kind, bytes] {
            put_field(&mut fields, field);
        }
    }
    FORMAT.seal(&fields)
}

pub fn decode(bytes: &[u8]) -> Result<Saves, Unreadable> {
    let fields = &mut FORMAT.unseal(bytes)?;
    let mut saves = Saves::default();
    while !fields.is_empty() {
        let (name, kind, bytes) = (take_field(fields)?, take_field(fields)?, take_field(fields)?);
        let value = match (kind, bytes.try_into()) {
            (INTEGER, Ok(word)) => Saved::Integer(i64::from_le_bytes(word)),
            (REAL, Ok(word)) if f64::from_le_bytes(word).is_finite() => {
                Saved::Real(f64::from_le_bytes(word))
            }
            (BYTES, _) => Saved::Bytes(bytes.into()),
            _ => return Err(Unreadable::Damaged),
        };
        saves.set(name, value).map_err(|_| Unreadable::Damaged)?;
    }
    saves.take_changed();
    Ok(saves)
}
