#[derive(Clone, Default)]
pub struct Art {}
