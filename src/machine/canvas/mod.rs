#[derive(Clone, Default)]
pub struct Canvas {}
