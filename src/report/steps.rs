//! `solve --method`: a solution in steps, each with its reason.

use std::{
    fmt,
    time::{Duration, Instant},
};

use clap::builder::PossibleValue;
use serde::Serialize;

use crate::{
    method::{self, Method, Teachable},
    puzzle::{Effort, Malformed, Outcome},
};

impl clap::ValueEnum for Method {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Beginner, Self::Cfop]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

/// The field `steps` of `--json`. It prints as lines to go under the solution's own.
#[derive(Serialize)]
pub(crate) struct Steps(Vec<Line>);

#[derive(Serialize)]
struct Line {
    stage: String,
    why: String,
    moves: String,
}

/// Refuses what a method cannot do. `limits_length` says whether a length is asked for too.
pub(crate) fn check<P: Teachable>(
    method: Option<Method>,
    limits_length: bool,
) -> Result<(), Malformed> {
    match method {
        Some(_) if limits_length && !P::EXPLAINS_SOLVER => Err(Malformed::new(
            "a method does not search for short solutions: drop --optimal or --max-moves",
        )),
        Some(method) => method::check_offered::<P>(method).map_err(Malformed::new),
        None => Ok(()),
    }
}

/// Follows a method to the end, and fills in its steps if it gets there.
pub(crate) fn solve<P: Teachable>(
    position: &P,
    method: Method,
    effort: &Effort,
    lines: &mut Option<Steps>,
) -> (Outcome<P::Move>, Duration) {
    let began = Instant::now();
    let result = method::solve_by(position, method, effort).map(|(solution, steps)| {
        let line = |step: &method::Step<P>| Line {
            stage: step.stage().into(),
            why: step.why(),
            moves: P::format_moves(step.moves()),
        };
        *lines = Some(Steps(steps.iter().map(line).collect()));
        solution
    });
    (result.into(), began.elapsed())
}

impl fmt::Display for Steps {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut stage = "";
        for (number, line) in (1..).zip(&self.0) {
            if std::mem::replace(&mut stage, &line.stage) != line.stage {
                write!(out, "\n\n{stage}")?;
            }
            write!(out, "\n{number:>4}. {}\n      {}", line.why, line.moves)?;
        }
        out.write_str(if self.0.is_empty() { "" } else { "\n" })
    }
}
