//! The commands' options and results, for the command line and for bindings to other languages.
//!
//! The program reads files and prints. What lies between is here, so [`run`] takes the same options
//! and gives the same JSON.

mod answer;
mod attempt;
mod call;
mod dealt;
mod effort;
mod lenient;
mod reading;
mod shown;
mod steps;
mod verdict;

pub use call::{Input, diagram, recipe, run, svg};

pub(crate) use self::{
    answer::{Answer, Solving, Status, improve, solve},
    attempt::Attempt,
    dealt::{Dealing, random_seed},
    effort::{EffortArguments, Threads},
    reading::{Carried, MoveReading, Reading},
    shown::Shown,
    verdict::{Checking, Verdict},
};
use crate::printable::printable;

/// Names a position of a batch, counted from 1, for a person.
pub(crate) fn label(index: usize, title: Option<&str>) -> String {
    match title {
        Some(title) => format!("position {index} ({})", printable(title)),
        None => format!("position {index}"),
    }
}
