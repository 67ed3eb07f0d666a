//! The moves and time of each phase of a solve, beside what the method would have done.

use serde::{Deserialize, Serialize};

use crate::{game::Session, puzzles::Playable};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Split {
    pub name: String,
    /// How many moves came before it, and how many were made by its end.
    pub from: usize,
    pub to: usize,
    pub length: usize,
    /// Null if the moves were not made against the clock.
    pub millis: Option<u64>,
    pub taught: String,
    pub taught_length: usize,
}

impl<P: Playable> Session<P> {
    pub(super) fn splits(&self) -> Vec<Split> {
        let phases = self.start.phases(self.made()).into_iter();
        let splits = phases.map(|phase| Split {
            name: phase.name.into(),
            from: phase.moves.start,
            to: phase.moves.end,
            length: P::score(&self.made()[phase.moves.clone()]),
            millis: self.time_between(phase.moves.start, phase.moves.end),
            taught: P::format_moves(&phase.taught),
            taught_length: P::length(&phase.taught),
        });
        splits.collect()
    }
}
