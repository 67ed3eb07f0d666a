//! The game layer's error.

use thiserror::Error;

use super::profile::MAX_KEY;
use crate::puzzle::{Illegal, Malformed, Unsolvable};

/// Why a game did not open, an action did not happen, or something was not stored.
#[derive(Debug, Error)]
pub(crate) enum GameError {
    #[error(transparent)]
    Malformed(#[from] Malformed),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    #[error("there are {0} positions here, and a game starts from one")]
    Several(usize),
    #[error("a name takes 1 to {MAX_KEY} bytes, and this one takes {0}")]
    Key(usize),
    #[error("another tab or program has changed this in the meantime")]
    Conflict,
    /// The database's own complaint.
    #[error("{0}")]
    Storage(String),
}

impl GameError {
    /// For a request that names something which is not there, or is not what it should be.
    pub(super) fn because(reason: impl Into<String>) -> Self {
        Malformed::new(reason).into()
    }
}
