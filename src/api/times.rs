//! The calls about solves and their times.

use serde::{Deserialize, Serialize};

use super::ApiError;
use crate::{
    game::{
        Game, Profile, Session,
        times::{Penalty, Times},
    },
    puzzle::{Malformed, Puzzle},
    puzzles::{Kind, Playable, cube::Cube, with_puzzle},
    search::Cancel,
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct TimesRequest {
    pub puzzle: Kind,
    pub list: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetPenalty {
    pub key: String,
    pub penalty: Penalty,
}

/// What it takes to time a real cube.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct RealScramble {
    /// The face turns that make the position from a solved cube.
    moves: String,
    /// The milliseconds of inspection that are allowed.
    inspection: Option<u64>,
}

pub(super) fn beside(profile: &Profile<'_>, game: Game) -> Result<Times, ApiError> {
    with_puzzle!(game.puzzle, P => Ok(profile.times_beside(&Session::<P>::open(game)?)?))
}

pub(super) fn scramble(game: Game, cancel: &Cancel) -> Result<RealScramble, ApiError> {
    let game = Session::<Cube>::open(game)?;
    let turns = game.position().real_scramble(game.history(), cancel);
    let turns = turns.ok_or_else(|| Malformed::new("no scramble was found"))?;
    Ok(RealScramble {
        moves: Cube::format_moves(&turns),
        inspection: Cube::INSPECTION,
    })
}
