//! Not written yet.

pub use super::lock::Lock as Cube;
