//! The seven sequences that a beginner has to remember.

use std::fmt;

use crate::puzzles::cube::{Turn, algorithm};

/// A name and its turns. It prints as both.
pub struct Sequence(pub &'static str, pub &'static str);

pub const EDGE_FLIP: Sequence = Sequence("the edge flip", "R' F R");
pub const RIGHT_TRIGGER: Sequence = Sequence("the right trigger", "R U R'");
pub const FRONT_TRIGGER: Sequence = Sequence("the front trigger", "F' U' F");
pub const FRURUF: Sequence = Sequence("Fruruf", "F R U R' U' F'");
pub const SUNE: Sequence = Sequence("Sune", "R U R' U R U2 R'");
pub const CORNER_CYCLE: Sequence = Sequence("the corner cycle", "R' F R' B2 R F' R' B2 R2");
pub const EDGE_CYCLE: Sequence = Sequence("the edge cycle", "F2 U L R' F2 L' R U F2");

impl fmt::Display for Sequence {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} ({})", self.0, self.1)
    }
}

/// Reads turns that are written in this module's source.
pub fn turns(text: &str) -> Vec<Turn> {
    algorithm::parse(text).expect("the method's own turns are well formed")
}

/// A turn that lines something up, and then some written turns.
pub fn then(mut first: Vec<Turn>, rest: &[&str]) -> Vec<Turn> {
    first.extend(turns(&rest.join(" ")));
    first
}
