//! Results and averages by the WCA's regulations.
//!
//! A time is cut to hundredths, and an average is rounded to them. An average drops its best and its
//! worst result, so one DNF does not spoil it, and two do.

use serde::Serialize;

use super::{Penalty, Solve};

/// Any time comes before a DNF.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Score {
    Hundredths(u64),
    Dnf,
}

/// A result, to show and to plot.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Time {
    pub text: String,
    /// Null for a DNF.
    pub hundredths: Option<u64>,
}

impl Time {
    /// As in 9.58 or 1:02.50.
    pub fn exact(millis: u64) -> String {
        let (seconds, hundredths) = (millis / 1000, millis / 10 % 100);
        match seconds / 60 {
            0 => format!("{seconds}.{hundredths:02}"),
            minutes => format!("{minutes}:{:02}.{hundredths:02}", seconds % 60),
        }
    }
}

impl Score {
    pub fn of(solve: &Solve) -> Self {
        match solve.penalty {
            Penalty::None => Self::Hundredths(solve.millis / 10),
            Penalty::TwoSeconds => Self::Hundredths(solve.millis / 10 + 200),
            Penalty::Dnf => Self::Dnf,
        }
    }

    fn hundredths(&self) -> Option<u64> {
        match *self {
            Self::Hundredths(count) => Some(count),
            Self::Dnf => None,
        }
    }

    pub fn time(&self) -> Time {
        let hundredths = self.hundredths();
        let text = hundredths.map_or("DNF".into(), |it| Time::exact(it.saturating_mul(10)));
        Time { text, hundredths }
    }
}

/// The mean of the solves that were finished.
pub(super) fn mean(scores: &[Score]) -> Option<Score> {
    let times = scores.iter().filter_map(Score::hundredths);
    let (sum, count) = times.fold((0, 0), |(sum, count), it| (sum + u128::from(it), count + 1));
    let mean = (sum + count / 2).checked_div(count)?;
    Some(Score::Hundredths(mean as u64))
}

fn average(scores: &[Score]) -> Option<Score> {
    let mut scores = scores.to_vec();
    scores.sort_unstable();
    match &scores[1..scores.len() - 1] {
        [.., Score::Dnf] => Some(Score::Dnf),
        counted => mean(counted),
    }
}

/// For each score, the average of so many that end in it.
pub(super) fn rolling(scores: &[Score], count: usize) -> Vec<Option<Score>> {
    let ending = |end: usize| average(&scores[end.checked_sub(count)?..end]);
    (1..=scores.len()).map(ending).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_average_drops_its_best_and_worst_and_survives_one_dnf() {
        let scores = [1000, 1201, 900, 0, 1301, 0].map(|count| match count {
            0 => Score::Dnf,
            count => Score::Hundredths(count),
        });
        let texts = rolling(&scores, 5)
            .into_iter()
            .flatten()
            .map(|it| it.time().text);
        assert_eq!(Vec::from_iter(texts), ["11.67", "DNF"]);
        assert_eq!(mean(&scores), Some(Score::Hundredths(1101)));
        assert_eq!(Time::exact(62_509), "1:02.50");
    }
}
