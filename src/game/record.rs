//! Best results, and how a win improves them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Win;
use crate::puzzles::Kind;

/// The results of one category. Wins that had the engine's help do not compete with the others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub puzzle: Kind,
    pub title: String,
    pub wins: u64,
    pub unaided: Option<Best>,
    pub assisted: Option<Best>,
}

/// The least of each measure so far. They need not come from the same win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Best {
    pub length: usize,
    pub millis: u64,
    pub tallies: BTreeMap<String, usize>,
}

impl Record {
    /// The record after a win, given the one before it.
    pub fn after(before: Option<Self>, win: &Win) -> Self {
        let (wins, mut unaided, mut assisted) = match before {
            Some(record) => (record.wins, record.unaided, record.assisted),
            None => (0, None, None),
        };
        let best = if win.assisted {
            &mut assisted
        } else {
            &mut unaided
        };
        *best = Some(Best::after(best.take(), win));
        Self {
            puzzle: win.puzzle,
            title: win.title.clone(),
            wins: wins.saturating_add(1),
            unaided,
            assisted,
        }
    }
}

impl Best {
    fn after(before: Option<Self>, win: &Win) -> Self {
        let mut best = before.unwrap_or(Self {
            length: win.length,
            millis: win.millis,
            tallies: BTreeMap::new(),
        });
        best.length = best.length.min(win.length);
        best.millis = best.millis.min(win.millis);
        for (name, &count) in &win.tallies {
            let least = best.tallies.entry(name.clone()).or_insert(count);
            *least = count.min(*least);
        }
        best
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
        let record = wins.into_iter().fold(None, |before, result| {
            let (length, millis, pushes, assisted) = result;
            let win = Win {
                puzzle: Kind::Lock,
                category: "lock/easy".into(),
                title: "Easy".into(),
                length,
                tallies: [("pushes".into(), pushes)].into(),
                millis,
                assisted,
            };
            Some(Record::after(before, &win))
        });
        let expected = json!({
            "puzzle": "lock", "title": "Easy", "wins": 4,
            "unaided": {"length": 20, "millis": 900, "tallies": {"pushes": 6}},
            "assisted": {"length": 5, "millis": 100, "tallies": {"pushes": 1}},
        });
        assert_eq!(json!(record), expected);
    }
}
