//! What helps an author: the reference, the profiler, and an editor's questions about a program.

pub mod profiler;
pub mod queries;
pub mod reference;
