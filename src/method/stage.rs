//! The parts that a method is learnt in.

use crate::puzzle::Malformed;

/// One part of a method.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    /// The name in `--with stage=`, and in stored progress. It never changes.
    pub key: &'static str,
    /// The name that players see.
    pub name: &'static str,
    /// One sentence on what it does.
    pub about: &'static str,
}

impl Stage {
    pub const fn new(key: &'static str, name: &'static str, about: &'static str) -> Self {
        Self { key, name, about }
    }

    /// Where the stage with a key comes among some.
    pub fn find(stages: &[Self], key: &str) -> Result<usize, Malformed> {
        let found = stages.iter().position(|stage| stage.key == key);
        found.ok_or_else(|| no_such_stage(key, stages.iter().map(|stage| stage.key).collect()))
    }
}

pub(crate) fn no_such_stage(key: &str, known: Vec<&str>) -> Malformed {
    Malformed::token(key, format!("is not a stage: try {}", known.join(", ")))
}
