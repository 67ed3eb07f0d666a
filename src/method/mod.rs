//! Human methods: ways of solving that a person can see and remember.
//!
//! A method looks at a position and gives the next [`Step`], with no memory of those before it. So
//! it resumes wherever a player has wandered. Each puzzle's own are in its `method` module.

mod stage;
mod step;

use std::fmt;

pub(crate) use stage::{Stage, no_such_stage};
pub use step::Step;
pub(crate) use step::{Goal, capitalised};

use crate::{
    puzzle::{Cause, Effort, Generator, Puzzle, SolveError},
    search::Searchable,
};

/// A way of solving that people use, for [`Puzzle::solve_by`].
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Method {
    /// The easiest to learn. Every puzzle has one.
    #[default]
    Beginner,
    /// For the Cube: cross, first two layers, then the last layer's orientation and permutation.
    Cfop,
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Beginner => "beginner",
            Self::Cfop => "cfop",
        })
    }
}

/// What a method is told, apart from the position.
#[derive(Clone, Copy)]
pub(crate) struct Teaching<'a, M> {
    pub method: Method,
    /// What a sliding tile is called within a sentence, given its number: “tile 7”, or “G”.
    pub tile_name: &'a dyn Fn(u16) -> String,
    /// Moves that solve the position. Only a method that [explains](Teachable::EXPLAINS_SOLVER) a
    /// solution reads them.
    pub solution: &'a [M],
}

impl<M> Teaching<'_, M> {
    /// With tiles named by number, and no solution.
    pub fn new(method: Method) -> Self {
        Self {
            method,
            tile_name: &|tile| format!("tile {tile}"),
            solution: &[],
        }
    }
}

/// What a puzzle offers to those who learn it.
pub(crate) trait Teachable: Generator + Searchable {
    /// Whether its steps are the parts of [`Teaching::solution`].
    const EXPLAINS_SOLVER: bool = false;

    /// The stages of one of [`Puzzle::METHODS`], in order. A board may be too small for some.
    fn stages(method: Method) -> &'static [Stage];

    /// What to do next, or `None` if the position is solved. It must be solvable.
    fn next_step(&self, teaching: &Teaching<'_, Self::Move>) -> Option<Step<Self>>;

    /// What the end of a stage looks like on this board: a position, and those of its places that
    /// are finished by then. `None` if a board of this shape has no such stage.
    #[cfg(feature = "game")]
    #[allow(dead_code)]
    fn stage_end(&self, method: Method, stage: &Stage) -> Option<(Self, Vec<usize>)>;
}

/// Every step from a solvable position to the end. Each is replayed, and held to its goal.
pub(crate) fn steps<P: Teachable>(
    start: &P,
    mut teaching: Teaching<'_, P::Move>,
) -> Result<Vec<Step<P>>, SolveError> {
    let (mut position, mut steps) = (start.clone(), Vec::new());
    while let Some(step) = position.next_step(&teaching) {
        let is_legal = step.moves.iter().all(|&it| position.apply(it).is_ok());
        if !(is_legal && step.is_reached_by(&position) && step.is_kept_by(&position)) {
            return Err(gave_up(format!("this step fails: {}", step.why())));
        }
        teaching.solution = teaching.solution.get(step.moves.len()..).unwrap_or(&[]);
        steps.push(step);
    }
    match position.is_solved() {
        true => Ok(steps),
        false => Err(gave_up("the method has no next step".into())),
    }
}

/// [`Puzzle::solve_by`], for every puzzle.
pub(crate) fn solve_by<P: Teachable>(
    start: &P,
    method: Method,
    effort: &Effort,
) -> Result<Vec<Step<P>>, SolveError> {
    check_offered::<P>(method).map_err(gave_up)?;
    start.check_solvable()?;
    let solution = &match P::EXPLAINS_SOLVER {
        true => start.try_solve(effort)?.moves,
        false => Vec::new(),
    };
    let teaching = Teaching {
        solution,
        ..Teaching::new(method)
    };
    steps(start, teaching)
}

/// Refuses a method that is another puzzle's.
pub(crate) fn check_offered<P: Puzzle>(method: Method) -> Result<(), String> {
    match P::METHODS.contains(&method) {
        true => Ok(()),
        false => Err(format!(
            "{method} is not a method of {}: try {}",
            P::NAME,
            P::METHODS[0]
        )),
    }
}

fn gave_up(reason: String) -> SolveError {
    SolveError::GaveUp {
        cause: Cause::Exhausted,
        reason,
        lower_bound: 0,
    }
}
