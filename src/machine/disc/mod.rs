#[derive(Clone, Default)]
pub struct Disc {}
