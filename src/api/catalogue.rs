//! The call that lists the puzzles and their presets.

use serde::{Deserialize, Serialize, de::IgnoredAny};

use crate::{
    Puzzle,
    puzzle::Preset,
    puzzles::{Kind, Playable, with_puzzle},
};

/// The request of a call that needs none.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "null"))]
pub(super) struct Any(IgnoredAny);

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PuzzleListing {
    name: Kind,
    title: &'static str,
    /// One sentence on what to do.
    blurb: &'static str,
    /// What its moves are called, in the plural.
    unit: &'static str,
    presets: &'static [Preset],
    first: &'static str,
    daily: &'static str,
}

pub(super) fn catalogue() -> Vec<PuzzleListing> {
    let listing = |&name| {
        with_puzzle!(name, P => PuzzleListing {
            name,
            title: P::TITLE,
            blurb: P::BLURB,
            unit: P::UNIT,
            presets: P::PRESETS,
            first: P::FIRST_PRESET,
            daily: P::DAILY_PRESET,
        })
    };
    Kind::ALL.iter().map(listing).collect()
}
