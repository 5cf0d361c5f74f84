#[derive(Clone, Default)]
pub struct Plotter {}
