//! Each solve with its time, and the averages that cubers keep.

mod average;
mod csv;

use serde::{Deserialize, Serialize};

pub(crate) use average::Time;
use average::{Score, mean, rolling};
pub(super) use csv::to_csv;

use crate::{puzzles::Kind, search::sort_by_rank};

/// By the WCA's regulations, so much inspection past the limit costs two seconds, and more the solve.
const LATE_MILLIS: u64 = 2000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Penalty {
    #[default]
    #[serde(rename = "")]
    None,
    #[serde(rename = "+2")]
    TwoSeconds,
    /// Did not finish.
    #[serde(rename = "DNF")]
    Dnf,
}

impl Penalty {
    pub fn of_inspection(millis: u64, allowed: u64) -> Self {
        match millis.saturating_sub(allowed) {
            0 => Self::None,
            1..=LATE_MILLIS => Self::TwoSeconds,
            _ => Self::Dnf,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Solve {
    pub puzzle: Kind,
    /// The key of the list that it is in.
    pub list: String,
    pub title: String,
    /// Milliseconds since 1970.
    pub date: i64,
    pub millis: u64,
    /// Null for a solve of a real cube.
    pub length: Option<usize>,
    pub assisted: bool,
    #[serde(default)]
    pub penalty: Penalty,
}

/// A solve in its list, with the averages that end in it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ListedSolve {
    pub key: String,
    pub solve: Solve,
    pub time: Time,
    pub ao5: Option<Time>,
    pub ao12: Option<Time>,
}

/// One list of a puzzle's solves.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Times {
    pub key: String,
    pub title: String,
    /// The key and title of each of the puzzle's lists, the latest first.
    pub lists: Vec<(String, String)>,
    /// The oldest first.
    pub solves: Vec<ListedSolve>,
    /// A name, the latest figure and the best one. They leave out solves with help.
    pub figures: Vec<(&'static str, Option<Time>, Option<Time>)>,
}

/// The key of the list that a game of this category is in. Starts that compete only with themselves
/// share one list, whose times make no average.
pub(super) fn list_of(puzzle: Kind, category: &str, real: bool) -> String {
    match (category.contains('#'), real) {
        (false, false) => category.into(),
        (false, true) => format!("{category} real"),
        (true, false) => format!("{puzzle}/other"),
        (true, true) => format!("{puzzle}/real"),
    }
}

impl Solve {
    fn is_among_others(&self) -> bool {
        self.list.ends_with("/other")
    }

    fn list_title(&self) -> String {
        match self.length {
            _ if self.is_among_others() => "Other games".into(),
            _ if self.list.ends_with("/real") => "Real cube".into(),
            None => format!("Real cube: {}", self.title),
            Some(_) => self.title.clone(),
        }
    }
}

impl Times {
    /// Of all a puzzle's solves with their keys, the list with this key, or else the latest.
    pub(super) fn of(mut all: Vec<(String, Solve)>, wanted: &str) -> Self {
        sort_by_rank(&mut all, |(_, solve)| solve.date);
        let mut lists: Vec<(String, String)> = Vec::new();
        for (_, solve) in all.iter().rev() {
            if lists.iter().all(|(key, _)| *key != solve.list) {
                lists.push((solve.list.clone(), solve.list_title()));
            }
        }
        let shown = lists
            .iter()
            .find(|(key, _)| key == wanted)
            .or(lists.first());
        let Some((key, title)) = shown.cloned() else {
            return Self::default();
        };
        all.retain(|(_, solve)| solve.list == key);
        let counts = |solve: &Solve| !solve.assisted && !solve.is_among_others();
        let counted = all.iter().map(|(_, solve)| solve).filter(|it| counts(it));
        let scores: Vec<Score> = counted.map(Score::of).collect();
        let [ao5, ao12] = [5, 12].map(|count| rolling(&scores, count));
        let figure = |name, series: Vec<Score>| {
            let [latest, best] = [series.last(), series.iter().min()];
            (name, latest.map(Score::time), best.map(Score::time))
        };
        let known = |series: &[Option<Score>]| series.iter().flatten().copied().collect();
        let figures = (!scores.is_empty()).then(|| {
            vec![
                figure("Single", scores.clone()),
                figure("Average of 5", known(&ao5)),
                figure("Average of 12", known(&ao12)),
                ("Mean of all", mean(&scores).map(|it| it.time()), None),
            ]
        });
        let mut averages = ao5.into_iter().zip(ao12);
        let solves = all.into_iter().map(|(key, solve)| {
            let own = counts(&solve).then(|| averages.next()).flatten();
            let (ao5, ao12) = own.unwrap_or_default();
            ListedSolve {
                key,
                time: Score::of(&solve).time(),
                ao5: ao5.map(|it| it.time()),
                ao12: ao12.map(|it| it.time()),
                solve,
            }
        });
        Self {
            key,
            title,
            lists,
            solves: solves.collect(),
            figures: figures.unwrap_or_default(),
        }
    }
}
