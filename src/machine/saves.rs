#[derive(Clone, Default)]
pub struct Saves {}
