//! What `show` says of a position.

use serde::Serialize;

use super::Carried;
use crate::{paper, puzzles::Playable};

/// A line of `--json`.
#[derive(Serialize)]
pub(crate) struct Shown<P> {
    puzzle: &'static str,
    index: usize,
    pub position: P,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prompt: Option<String>,
    #[serde(flatten)]
    carried: Carried,
}

impl<P: Playable> Shown<P> {
    pub fn new(
        index: usize,
        position: P,
        title: Option<String>,
        mut carried: Carried,
        prompt: bool,
    ) -> Self {
        if prompt {
            carried.give_way(&["prompt"]);
        }
        Self {
            puzzle: P::NAME,
            index,
            prompt: prompt.then(|| paper::prompt(&position)),
            position,
            title,
            carried,
        }
    }
}
