//! Why a call failed, as the page is told.

use serde::Serialize;
use thiserror::Error;

use crate::{
    game::GameError,
    puzzle::{Illegal, Malformed, Unsolvable},
};

#[derive(Debug, Error, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub(crate) struct ApiError {
    /// `malformed`, `illegal`, `unsolvable`, `several`, `request`, `conflict` or `storage`.
    pub kind: &'static str,
    pub message: String,
    /// The cells to highlight.
    pub cells: Vec<usize>,
    /// Whether the message is about the request's JSON, and so means nothing to a player.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub technical: bool,
}

impl ApiError {
    fn new(kind: &'static str, cause: &dyn std::error::Error, cells: &[usize]) -> Self {
        Self {
            kind,
            message: cause.to_string(),
            cells: cells.to_vec(),
            technical: false,
        }
    }
}

impl From<Malformed> for ApiError {
    fn from(cause: Malformed) -> Self {
        Self::new("malformed", &cause, cause.cells())
    }
}

impl From<Illegal> for ApiError {
    fn from(cause: Illegal) -> Self {
        Self::new("illegal", &cause, &[])
    }
}

impl From<Unsolvable> for ApiError {
    fn from(cause: Unsolvable) -> Self {
        Self::new("unsolvable", &cause, cause.cells())
    }
}

impl From<GameError> for ApiError {
    fn from(refusal: GameError) -> Self {
        match refusal {
            GameError::Malformed(cause) => cause.into(),
            GameError::Illegal(cause) => cause.into(),
            GameError::Unsolvable(cause) => cause.into(),
            GameError::Several(_) => Self::new("several", &refusal, &[]),
            GameError::Key(_) => Self::new("request", &refusal, &[]),
            GameError::Conflict => Self::new("conflict", &refusal, &[]),
            GameError::Storage(_) => Self::new("storage", &refusal, &[]),
        }
    }
}

impl From<serde_json::Error> for ApiError {
    fn from(cause: serde_json::Error) -> Self {
        Self {
            technical: true,
            ..Self::new("malformed", &cause, &[])
        }
    }
}
