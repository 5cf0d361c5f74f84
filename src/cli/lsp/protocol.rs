//! The few structures of the protocol that the server reads or keeps. Answers are plain JSON.

use serde::{Deserialize, Serialize};

/// In the editor's own spelling, which is how it knows the document.
#[derive(Clone, PartialEq, Eq, Deserialize, Serialize)]
pub struct Uri(pub String);

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Position {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

#[derive(Serialize)]
pub struct Location {
    pub uri: Uri,
    pub range: Range,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextEdit {
    pub range: Range,
    pub new_text: String,
}

#[derive(Deserialize)]
pub struct Document {
    pub uri: Uri,
    pub version: i32,
    pub text: String,
}

/// Without a range, it replaces the whole document.
#[derive(Deserialize)]
pub struct Change {
    pub range: Option<Range>,
    pub text: String,
}

/// An object without its null fields, which the protocol wants left out.
pub fn without_nulls(mut object: serde_json::Value) -> serde_json::Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}
