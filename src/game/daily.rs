//! The daily puzzles: one of each kind for each date, the same for everyone.

use std::{fmt, str::FromStr};

use chrono::{DateTime, NaiveDate};

use super::{Round, Start, category_of_start};
use crate::{
    puzzle::{Malformed, Recipe},
    puzzles::{Kind, Playable},
};

const DAY_MILLIS: i64 = 24 * 60 * 60 * 1000;
const SEED_PREFIX: &str = "daily-";

/// The date of a daily puzzle. It prints as YYYY-MM-DD.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily(NaiveDate);

impl Daily {
    /// The one for a time, in milliseconds since 1970 by the player's own clock.
    pub fn at(local_millis: i64) -> Self {
        let time = DateTime::from_timestamp_millis(local_millis).unwrap_or_default();
        Self(time.date_naive())
    }

    /// How long that one lasts from that time.
    pub fn millis_left(local_millis: i64) -> i64 {
        DAY_MILLIS - local_millis.rem_euclid(DAY_MILLIS)
    }

    /// The daily that a round is an attempt at.
    pub(super) fn of<P: Playable>(round: &Round) -> Option<Self> {
        let recipe = round.recipe.as_ref()?;
        let daily: Self = recipe.seed.strip_prefix(SEED_PREFIX)?.parse().ok()?;
        (*recipe == daily.recipe::<P>() && round.title == daily.title()).then_some(daily)
    }

    fn recipe<P: Playable>(self) -> Recipe {
        Recipe::seeded(format!("{SEED_PREFIX}{self}")).preset(P::DAILY_PRESET)
    }

    fn title(self) -> String {
        format!("Daily {self}")
    }

    pub(super) fn start<P: Playable>(self) -> Start {
        Start {
            recipe: Some(self.recipe::<P>()),
            title: Some(self.title()),
            ..Start::default()
        }
    }

    pub(super) fn bookmark(self, puzzle: Kind) -> String {
        format!("{puzzle}/daily {self}")
    }

    /// The category of its record.
    pub(super) fn category<P: Playable>(self) -> Result<String, Malformed> {
        let start = P::generate(&self.recipe::<P>())?;
        Ok(category_of_start(P::NAME.parse()?, &start.to_string()))
    }
}

impl fmt::Display for Daily {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for Daily {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let complaint = "is not the date of a daily puzzle: write one such as 2026-01-31";
        let date = text.parse().map_err(|_| Malformed::token(text, complaint));
        date.map(Self)
    }
}
