//! Why a call failed, as the page is told.

use serde::Serialize;
use thiserror::Error;

use crate::{
    game::Refusal,
    puzzle::{Illegal, Malformed, Unsolvable},
};

#[derive(Debug, Error, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub(crate) struct Fault {
    /// `malformed`, `illegal`, `unsolvable`, `request`, `conflict` or `storage`.
    pub kind: &'static str,
    pub message: String,
    /// The cells to highlight.
    pub cells: Vec<usize>,
}

impl Fault {
    fn new(kind: &'static str, cause: &dyn std::error::Error, cells: &[usize]) -> Self {
        Self {
            kind,
            message: cause.to_string(),
            cells: cells.to_vec(),
        }
    }
}

impl From<Malformed> for Fault {
    fn from(cause: Malformed) -> Self {
        Self::new("malformed", &cause, cause.cells())
    }
}

impl From<Illegal> for Fault {
    fn from(cause: Illegal) -> Self {
        Self::new("illegal", &cause, &[])
    }
}

impl From<Unsolvable> for Fault {
    fn from(cause: Unsolvable) -> Self {
        Self::new("unsolvable", &cause, cause.cells())
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Malformed(cause) => cause.into(),
            Refusal::Illegal(cause) => cause.into(),
            Refusal::Unsolvable(cause) => cause.into(),
            Refusal::Key(_) => Self::new("request", &refusal, &[]),
            Refusal::Conflict => Self::new("conflict", &refusal, &[]),
            Refusal::Storage(_) => Self::new("storage", &refusal, &[]),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(cause: serde_json::Error) -> Self {
        Self::new("malformed", &cause, &[])
    }
}
