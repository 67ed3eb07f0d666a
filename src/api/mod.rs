//! The JSON calls that the page makes. Each is a function of its request alone.

mod catalogue;
mod coach;
mod pictures;
mod play;
mod rooms;

use serde::{Serialize, de::DeserializeOwned};
use thiserror::Error;

pub(crate) use play::{PlayReply, PlayRequest, play};

use crate::{
    game::Refusal,
    puzzle::{Illegal, Malformed, Unsolvable},
    search::Cancel,
};

/// Why a call failed, as the page is told.
#[derive(Debug, Error, Serialize)]
#[error("{message}")]
pub(crate) struct Fault {
    /// `malformed`, `illegal` or `unsolvable`.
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
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(cause: serde_json::Error) -> Self {
        Self::new("malformed", &cause, &[])
    }
}

/// Answers the call of this name. Request and reply are JSON. `cancel` ends a search early.
pub(crate) fn call(name: &str, request: &str, cancel: &Cancel) -> Result<String, Fault> {
    match name {
        "catalogue" => answer(request, catalogue::catalogue),

        "gallery" => answer(request, pictures::gallery),
        "photo" => answer(request, pictures::photo),
        "convert" => answer(request, pictures::convert),
        "study" => answer(request, pictures::study),
        "page" => answer(request, pictures::page),

        "play" => answer(request, play),
        "inspect" => answer(request, coach::inspect),
        "advise" => answer(request, |question| coach::advise(question, cancel)),
        "review" => answer(request, |game| coach::review(game, cancel)),
        "rescue" => answer(request, |game| coach::rescue(game, cancel)),

        "rooms" => answer(request, rooms::rooms),
        "reach" => answer(request, rooms::reach),

        _ => Err(Malformed::token(name, "is not a call").into()),
    }
}

pub(crate) fn answer<Q: DeserializeOwned, R: Serialize>(
    request: &str,
    handler: impl FnOnce(Q) -> Result<R, Fault>,
) -> Result<String, Fault> {
    let reply = handler(serde_json::from_str(request)?)?;
    Ok(serde_json::to_string(&reply)?)
}
