//! `unscramble solve`: solves each position of the input, on all cores and in order.

use std::{
    collections::BTreeMap,
    fmt,
    io::{self, Write},
    num::NonZeroUsize,
    process, thread,
    time::Duration,
};

use bytesize::ByteSize;
use serde::Serialize;

use super::{
    CliError, Exit,
    batch::{Crew, in_order},
    input::Input,
    printing::{complain, json_line, label, printable, remark},
    progress::Meter,
    reading::Carried,
    steps::{self, Steps},
};
use crate::{
    method::Method,
    puzzle::Entry,
    puzzles::{Kind, Playable, with_puzzle},
    search::{Aim, Cancel, Effort, Metric, Outcome, Search},
};

/// More threads than this only cost memory.
const MAX_THREADS: u64 = 1024;
/// The most bytes of input that are read ahead, and the most of `--memory` that they may be.
const READ_AHEAD: u64 = 32_000_000;
const READ_AHEAD_SHARE: u64 = 16;

const EXAMPLES: &str = "\
With no effort named, each position gets a short solution soon. Ctrl-C prints the best so far.

Exit status: 0 if all are solved, 1 if any is unsolvable or given up, 2 if any is invalid,
130 if Ctrl-C left any without an answer.

Examples:
  unscramble solve lock VHVV/VHVV/HHHH/VHVV
  unscramble new warp --count 10 | unscramble solve warp --time 1s
  unscramble solve slide '1 2 3/4 5 6/7 0 8' --optimal --json
  unscramble solve cube \"R U F' D2 L\" --method beginner
  unscramble solve crates --file rooms.sok --first --time 10s";

/// Solve positions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Which puzzle
    #[arg(ignore_case = true)]
    puzzle: Kind,
    #[command(flatten)]
    input: Input,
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
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MAX_THREADS))]
    threads: Option<u64>,
    /// Cap tables and search at this size, such as 1G, and allow the large tables that fit
    #[arg(long, value_name = "SIZE")]
    memory: Option<ByteSize>,
    /// For crates: what to have few of [default: steps]
    #[arg(long, ignore_case = true)]
    metric: Option<CratesMetric>,
    /// Solve as a person would, in steps that each give their reason
    #[arg(long, ignore_case = true)]
    method: Option<Method>,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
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

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Solved,
    Unsolvable,
    GaveUp,
    #[default]
    Invalid,
}

/// What became of one position, and a line of `--json`.
#[derive(Default, Serialize)]
struct Answer {
    puzzle: &'static str,
    index: usize,
    position: String,
    status: Status,
    #[serde(flatten)]
    found: Option<Found>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<usize>,
    seconds: f64,
    #[serde(skip_serializing_if = "String::is_empty")]
    reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Steps>,
    #[serde(flatten)]
    carried: Carried,
}

#[derive(Serialize)]
struct Found {
    moves: String,
    length: usize,
    #[serde(flatten)]
    tallies: BTreeMap<&'static str, usize>,
    optimal: bool,
}

impl Arguments {
    fn effort(&self) -> Result<Effort, CliError> {
        if self.metric.is_some() && self.puzzle != Kind::Crates {
            return Err(CliError::because("only crates has a --metric"));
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
        effort.memory = self.memory.map(|size| size.0);
        Ok(effort.metric(match self.metric {
            Some(CratesMetric::Pushes) => Metric::Pushes,
            Some(CratesMetric::Steps) | None => Metric::Moves,
        }))
    }
}

pub(super) fn run(arguments: Arguments) -> Result<Exit, CliError> {
    let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = arguments.threads.map_or_else(cores, |count| count as usize);
    // Tables are built on this pool. It can only fail to start where no thread can.
    let _ = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build_global();
    with_puzzle!(arguments.puzzle, P => solve_all::<P>(&arguments, threads))
}

/// The first Ctrl-C stops the searches, and a second ends the program.
fn cancel_on_interrupt() -> Cancel {
    let cancel = Cancel::default();
    let own = cancel.clone();
    // Without the handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || match own.is_cancelled() {
        true => process::exit(Exit::Interrupted as i32),
        false => own.cancel(),
    });
    cancel
}

fn solve_all<P: Playable>(arguments: &Arguments, threads: usize) -> Result<Exit, CliError> {
    let effort = arguments.effort()?;
    steps::check::<P>(
        arguments.method,
        arguments.optimal || arguments.max_moves.is_some(),
    )?;
    let entries = arguments.input.entries::<P>()?;
    let (meter, cancel) = (Meter::new(), cancel_on_interrupt());
    let effort = effort.cancelled_by(&cancel);
    let [alone, together] = [true, false].map(|bounds| meter.watch(effort.clone(), bounds));
    let work = |index: usize, entry, crew: Crew| {
        let mut effort = if crew.workers == 1 { &alone } else { &together }.clone();
        (effort.threads, effort.sharers) = (crew.threads, crew.workers);
        Answer::of(index + 1, entry, &effort, arguments.method)
    };
    let (mut exit, mut done) = (Exit::Success, 0);
    let ahead = effort
        .memory
        .map_or(READ_AHEAD, |cap| READ_AHEAD.min(cap / READ_AHEAD_SHARE));
    let sized = entries.map(|entry| {
        let bytes = entry.bytes();
        (entry, bytes)
    });
    let outcome = in_order(
        sized,
        ahead as usize,
        threads,
        &cancel,
        work,
        |answers: Vec<Answer>| {
            done += answers.len();
            exit = answers.iter().map(Answer::exit).fold(exit, Exit::max);
            meter.count(done);
            meter.aside(|| print(&answers, arguments.json))
        },
    );
    meter.finish();
    if outcome? > 0 {
        exit = Exit::Interrupted;
    }
    if cancel.is_cancelled() {
        remark(format_args!("Interrupted after position {done}."));
    }
    Ok(exit)
}

fn print(answers: &[Answer], json: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for answer in answers {
        if !answer.carried.warnings.is_empty() {
            out.flush()?;
            answer
                .carried
                .warn(Some(label(answer.index, answer.title.as_deref())));
        }
        if json {
            writeln!(out, "{}", json_line(answer)?)?;
        } else if answer.status == Status::Invalid {
            out.flush()?;
            complain(answer);
        } else {
            writeln!(out, "{answer}")?;
        }
    }
    out.flush()
}

impl Answer {
    fn of<P: Playable>(
        index: usize,
        mut entry: Entry<P>,
        effort: &Effort,
        method: Option<Method>,
    ) -> Self {
        let mut answer = Self {
            puzzle: P::NAME,
            index,
            carried: Carried::take(&mut entry),
            position: entry.position.as_ref().map_or(entry.text, P::to_string),
            title: entry.title,
            ..Self::default()
        };
        match entry.position {
            Ok(position) => {
                let (outcome, time) = match method {
                    Some(method) => steps::solve(&position, method, effort, &mut answer.steps),
                    None => Search::new(&position, effort).run_timed(),
                };
                answer.seconds = time.as_secs_f64();
                answer.record::<P>(outcome);
            }
            Err(fault) => answer.reason = fault.to_string(),
        }
        answer
    }

    fn record<P: Playable>(&mut self, outcome: Outcome<P::Move>) {
        match outcome {
            Outcome::Solved(solution) => {
                (self.status, self.lower_bound) = (Status::Solved, Some(solution.lower_bound));
                self.found = Some(Found {
                    moves: P::format_moves(&solution.moves),
                    length: solution.length,
                    tallies: P::tallies(&solution.moves).into_iter().collect(),
                    optimal: solution.optimal,
                });
            }
            Outcome::Unsolvable(proof) => {
                (self.status, self.reason) = (Status::Unsolvable, proof.to_string());
            }
            Outcome::GaveUp {
                reason,
                lower_bound,
            } => {
                (self.status, self.reason) = (Status::GaveUp, reason);
                self.lower_bound = Some(lower_bound);
            }
        }
    }

    fn exit(&self) -> Exit {
        match self.status {
            Status::Solved => Exit::Success,
            Status::Unsolvable | Status::GaveUp => Exit::Unsolved,
            Status::Invalid => Exit::Invalid,
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: ", label(self.index, self.title.as_deref()))?;
        let Some(found) = &self.found else {
            let status = match self.status {
                Status::Unsolvable => "unsolvable",
                Status::GaveUp => "gave up",
                Status::Solved | Status::Invalid => "invalid",
            };
            return write!(out, "{status}: {}", printable(&self.reason));
        };
        write!(out, "length {}", found.length)?;
        for (name, count) in &found.tallies {
            write!(out, ", {name} {count}")?;
        }
        match self.lower_bound {
            Some(bound) if !found.optimal => write!(out, ", lower bound {bound}")?,
            _ => write!(out, ", optimal")?,
        }
        write!(out, ": {}", found.moves)?;
        self.steps.iter().try_for_each(|steps| steps.fmt(out))
    }
}
