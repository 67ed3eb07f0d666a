//! The call that lists the puzzles and their presets.

use serde::{Serialize, de::IgnoredAny};

use super::Fault;
use crate::{
    puzzle::{Playable, Preset},
    puzzles::{Kind, with_puzzle},
};

#[derive(Serialize)]
pub(super) struct Listing {
    name: Kind,
    title: &'static str,
    presets: &'static [Preset],
    first: &'static str,
    daily: &'static str,
}

pub(super) fn catalogue(_: IgnoredAny) -> Result<Vec<Listing>, Fault> {
    let listing = |&name| {
        with_puzzle!(name, P => Listing {
            name,
            title: P::TITLE,
            presets: P::PRESETS,
            first: P::FIRST_PRESET,
            daily: P::DAILY_PRESET,
        })
    };
    Ok(Kind::ALL.iter().map(listing).collect())
}
