//! What a user may say about a text that has two readings.

use serde::Deserialize;

use super::order::Order;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub order: Option<Order>,
    pub split: Option<Split>,
    pub x2: Option<X2>,
    pub link: Option<Moment>,
}

/// What ends one scramble of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Split {
    Lines,
    Paragraphs,
}

/// What `x2` means after a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum X2 {
    Rotation,
    Twice,
}

/// Which cube of a link's playback is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Moment {
    Start,
    End,
}
