//! EFFORT: the options that say how hard a search is to work.

use std::{num::NonZeroUsize, thread, time::Duration};

use bytesize::ByteSize;

use crate::{
    puzzle::Malformed,
    puzzles::Kind,
    search::{Aim, Effort, Metric},
};

/// More threads than this only cost memory.
const MAX_THREADS: u64 = 1024;

#[derive(clap::Args)]
pub(crate) struct EffortArguments {
    /// The time for each position, such as 100ms or 2s. Alone, it keeps shortening for that long
    #[arg(long, value_parser = parse_time)]
    time: Option<Duration>,
    /// Stop at the first solution
    #[arg(long, conflicts_with = "optimal")]
    first: bool,
    /// Stop at the first solution of at most N moves
    #[arg(long, value_name = "N", conflicts_with = "optimal")]
    max_moves: Option<usize>,
    /// Go on until the solution is proven shortest
    #[arg(long)]
    optimal: bool,
    #[command(flatten)]
    threads: Threads,
    /// Cap tables and search at this size, such as 1G, and allow the large tables that fit
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
    /// For crates: what to have few of [default: steps]
    #[arg(long, ignore_case = true)]
    metric: Option<CratesMetric>,
}

#[derive(Default, clap::Args)]
pub(crate) struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_THREADS))]
    threads: Option<u64>,
}

impl Threads {
    pub fn count(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, |count| count as usize)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum CratesMetric {
    Steps,
    Pushes,
}

/// A bare number is seconds.
fn parse_time(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).map_err(|error| error.to_string()),
        Err(_) => humantime::parse_duration(text).map_err(|error| error.to_string()),
    }
}

impl EffortArguments {
    /// Whether any option is given that only a search would heed.
    pub fn asks_for_search(&self) -> bool {
        let limits = self.time.is_some() || self.max_moves.is_some() || self.memory.is_some();
        limits || self.first || self.optimal || self.metric.is_some()
    }

    /// Its threads are those of the whole command.
    pub fn of(&self, puzzle: Kind) -> Result<Effort, Malformed> {
        if self.metric.is_some() && puzzle != Kind::Crates {
            return Err(Malformed::new("only crates has a --metric"));
        }
        let mut effort = Effort::aiming(match self.max_moves {
            Some(limit) => Aim::AtMost(limit),
            None if self.first => Aim::First,
            None if self.optimal => Aim::Optimal,
            None => Aim::Quick,
        });
        if let Some(time) = self.time {
            effort = effort.within(time);
        }
        effort.threads = self.threads.count();
        effort.memory = self.memory.map(|size| size.0);
        Ok(effort.metric(match self.metric {
            Some(CratesMetric::Pushes) => Metric::Pushes,
            Some(CratesMetric::Steps) | None => Metric::Moves,
        }))
    }
}
