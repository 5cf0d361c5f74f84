//! Reads a stopped listing's variables, and works out expressions about them.

use super::Listing;
use super::storage::number_at;
use super::workspace::Workspace;
use crate::basic::fault::ErrorCode;
use crate::basic::ir::Type;
use crate::basic::vm::{Contents, Elements, ElementsKind};
use crate::charset;
use crate::listing::syntax::{VariableId, VariableType};
use crate::machine::Machine;

/// The variable that an expression's value is put in, on a copy of the listing.
const RESULT: &str = "debugger.result";

impl Listing {
    /// Every variable that has been assigned and every array, in order of name.
    pub fn variables(&self, machine: &Machine) -> Vec<(String, Contents)> {
        let (names, workspace) = (&self.runtime.compiler.names, &self.runtime.workspace);
        let mut variables = Vec::new();
        for id in names.ids() {
            let scalar = workspace.variable(id).map(|place| contents_at(machine, id.ty(), place));
            let array = workspace.elements(id).map(|(place, lengths)| array(id, place, lengths));
            variables.extend(scalar.into_iter().chain(array).map(|it| (names.describe(id), it)));
        }
        variables.sort_by(|(a, _), (b, _)| a.cmp(b));
        variables
    }

    /// What an expression comes to, or an array that it names. Nothing is changed.
    pub fn evaluate(&self, machine: &Machine, text: &str) -> Result<Contents, String> {
        if let Some(array) = self.array_named(text.trim()) {
            return Ok(array);
        }
        let text: Option<Vec<u8>> = text.chars().map(charset::encode).collect();
        let text = text.ok_or("the expression has a character that a CPC lacks")?;
        let attempt = |ty: VariableType| {
            let command = [RESULT.as_bytes(), &[ty.suffix(), b'=', b'('], &text, b")"].concat();
            let (listing, machine) = self.try_command(machine, &command)?;
            let names = &listing.runtime.compiler.names;
            let place =
                names.find(RESULT, ty).and_then(|id| listing.runtime.workspace.variable(id));
            place
                .map(|place| contents_at(&machine, ty, place))
                .ok_or("that is not an expression".to_owned())
        };
        attempt(VariableType::Real).or_else(|error| {
            let may_be_text = error.starts_with(ErrorCode::TYPE_MISMATCH.message());
            if may_be_text { attempt(VariableType::Text) } else { Err(error) }
        })
    }

    /// A name alone means its array only if there is no such variable.
    fn array_named(&self, text: &str) -> Option<Contents> {
        let (compiler, workspace) = (&self.runtime.compiler, &self.runtime.workspace);
        let name = text.trim_end_matches("()");
        let suffixed = VariableType::ALL
            .into_iter()
            .find_map(|ty| Some((name.strip_suffix(char::from(ty.suffix()))?, ty)));
        let (stem, ty) =
            suffixed.unwrap_or((name, compiler.defaults.of(&name.to_ascii_uppercase())));
        let id = compiler.names.find(stem, ty)?;
        let (place, lengths) = workspace.elements(id)?;
        (name != text || workspace.variable(id).is_none()).then(|| array(id, place, lengths))
    }
}

/// An element of one of a listing's arrays, in which the first subscript changes fastest.
pub fn element(machine: &Machine, of: &Elements, index: usize) -> Contents {
    let ty = VariableType::ALL
        .into_iter()
        .find(|ty| of.ty == Type::Scalar(ty.scalar()))
        .unwrap_or_default();
    let subscripts = of.subscripts(index).into_iter().zip(&of.lengths).rev();
    let offset = subscripts.fold(0, |offset, (at, &length)| offset * length as usize + at);
    contents_at(machine, ty, (of.address + offset * usize::from(ty.size())) as u16)
}

fn array(id: VariableId, place: u16, lengths: &[u16]) -> Contents {
    let lengths = lengths.iter().copied().map(u32::from).collect();
    Contents::Array(Elements {
        ty: Type::Scalar(id.ty().scalar()),
        kind: ElementsKind::Array,
        lengths,
        address: place.into(),
    })
}

fn contents_at(machine: &Machine, ty: VariableType, place: u16) -> Contents {
    match ty {
        VariableType::Integer => Contents::Int(number_at(&machine.memory, ty, place) as i64),
        VariableType::Real => Contents::Real(number_at(&machine.memory, ty, place)),
        VariableType::Text => Contents::Text(Workspace::string(&machine.memory, place).into()),
    }
}
