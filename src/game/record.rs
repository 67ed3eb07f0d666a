//! Wins, and the best results that they make.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Session;
use crate::{puzzles::Kind, puzzles::Playable};

/// What the first release called every game that had no name.
const OLD_NAME: &str = "Your own";

/// A finished round, for the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Win {
    pub puzzle: Kind,
    /// The key of its record.
    pub category: String,
    pub title: String,
    pub length: usize,
    pub tallies: BTreeMap<String, usize>,
    pub millis: u64,
    pub assisted: bool,
    #[serde(skip)]
    pub untitled: bool,
    /// Whether the round has been counted as a win before.
    #[serde(skip)]
    pub again: bool,
}

/// The results of one category. Wins that had the engine's help do not compete with the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Record {
    pub puzzle: Kind,
    pub title: String,
    /// Whether `title` only names a kind of game, which other records may share.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untitled: bool,
    pub wins: u64,
    pub unaided: Option<Best>,
    pub assisted: Option<Best>,
}

/// The least of each measure so far. They need not come from the same win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Best {
    pub length: usize,
    /// Null for a solution that was read from a file.
    pub millis: Option<u64>,
    pub tallies: BTreeMap<String, usize>,
}

/// What there is to say of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "is", rename_all = "camelCase")]
pub(crate) enum Standing {
    /// It is not the player's, and no record has it.
    Watched,
    Assisted,
    /// No solution is shorter.
    Shortest,
    First,
    Best,
    Behind {
        best: usize,
    },
    /// It was made on another occasion.
    Past,
}

impl Record {
    /// The record of one win alone.
    pub(super) fn of(win: &Win) -> Self {
        let best = Best {
            length: win.length,
            millis: Some(win.millis),
            tallies: win.tallies.clone(),
        };
        Self {
            puzzle: win.puzzle,
            title: win.title.clone(),
            untitled: win.untitled,
            wins: u64::from(!win.again),
            unaided: (!win.assisted).then(|| best.clone()),
            assisted: win.assisted.then_some(best),
        }
    }

    /// The record of the wins of both. A name of its own stays, whatever else the start is won as.
    pub(super) fn plus(self, other: Self) -> Self {
        let (title, untitled) = match (self.untitled || self.title == OLD_NAME, other.untitled) {
            (false, true) => (self.title, false),
            _ => (other.title, other.untitled),
        };
        Self {
            puzzle: self.puzzle,
            title,
            untitled,
            wins: self.wins.saturating_add(other.wins),
            unaided: Best::least(self.unaided, other.unaided),
            assisted: Best::least(self.assisted, other.assisted),
        }
    }

    /// The same for two records that may count the same wins, as a backup's and the present one do.
    pub(super) fn union(self, other: Self) -> Self {
        let wins = self.wins.max(other.wins);
        Self {
            wins,
            ..self.plus(other)
        }
    }

    /// The best result, and whether it had help. Wins without help come first.
    pub fn best(&self) -> Option<(&Best, bool)> {
        let unaided = self.unaided.as_ref().map(|best| (best, false));
        unaided.or(self.assisted.as_ref().map(|best| (best, true)))
    }
}

impl Best {
    /// The counts of some moves.
    pub(super) fn of<P: Playable>(moves: &[P::Move]) -> Self {
        let mut tallies = BTreeMap::new();
        for (name, count) in P::tallies(moves) {
            tallies.insert(name.into(), count);
        }
        Self {
            length: P::length(moves),
            millis: None,
            tallies,
        }
    }

    fn least(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        one.into_iter().chain(other).reduce(|mut best, other| {
            best.length = best.length.min(other.length);
            best.millis = best.millis.into_iter().chain(other.millis).min();
            for (name, count) in other.tallies {
                let least = best.tallies.entry(name).or_insert(count);
                *least = count.min(*least);
            }
            best
        })
    }
}

impl<P: Playable> Session<P> {
    /// The win that the player has made, if they have.
    pub fn win(&self) -> Option<Win> {
        (self.is_won() && !self.is_watched() && !self.is_lesson()).then(|| self.as_win())
    }

    /// A room that starts solved may allow no push that can be taken back. So going on from it as it
    /// stands is a win too.
    pub(super) fn win_by_default(&self) -> Option<Win> {
        let stands = self.start.is_solved() && self.position().is_solved() && !self.is_won();
        (stands && P::CAN_BE_LOST).then(|| self.as_win())
    }

    fn as_win(&self) -> Win {
        let round = self.round();
        Win {
            puzzle: self.game().puzzle,
            category: self.category(),
            title: self.title(),
            length: self.score(),
            tallies: Best::of::<P>(self.made()).tallies,
            millis: round.millis,
            assisted: self.is_assisted(),
            untitled: round.title.is_empty(),
            again: round.recorded.is_some(),
        }
    }

    /// The same, for the records. A round counts as one win however often it is finished.
    pub fn take_win(&mut self) -> Option<Win> {
        let win = self.win()?;
        let recorded = self.round_mut().recorded.get_or_insert(win.length);
        *recorded = win.length.min(*recorded);
        Some(win)
    }

    /// How a won round stands against the record that it has joined.
    pub(super) fn standing(&self, record: Option<&Record>) -> Option<Standing> {
        let length = self.score();
        let bound = self.round().par.as_ref().map(|par| par.lower_bound);
        let best = record.and_then(|it| Some((it.wins, it.unaided.as_ref()?.length)));
        self.is_won().then(|| match best {
            _ if self.is_watched() => Standing::Watched,
            _ if self.is_assisted() => Standing::Assisted,
            _ if bound == Some(length) => Standing::Shortest,
            Some((_, best)) if best < length => Standing::Behind { best },
            Some((1, _)) => Standing::First,
            Some(_) => Standing::Best,
            None => Standing::Past,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_measure_keeps_its_least_and_help_counts_apart() {
        let wins = [
            (30, 900, 7, false),
            (5, 100, 1, true),
            (20, 2000, 9, false),
            (40, 3000, 6, false),
        ];
        let records = wins.map(|(length, millis, pushes, assisted)| {
            Record::of(&Win {
                puzzle: Kind::Lock,
                category: "lock/easy".into(),
                title: "Easy".into(),
                length,
                tallies: [("pushes".into(), pushes)].into(),
                millis,
                assisted,
                untitled: false,
                again: false,
            })
        });
        let expected = json!({
            "puzzle": "lock", "title": "Easy", "wins": 4,
            "unaided": {"length": 20, "millis": 900, "tallies": {"pushes": 6}},
            "assisted": {"length": 5, "millis": 100, "tallies": {"pushes": 1}},
        });
        assert_eq!(json!(records.into_iter().reduce(Record::plus)), expected);
    }
}
