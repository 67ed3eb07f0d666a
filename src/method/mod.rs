//! Human methods: ways of solving that a person can see and remember.
//!
//! A method looks at a position and gives the next [`Step`], with no memory of those before it. So
//! it resumes wherever a player has wandered. Each puzzle's own are in its `method` module.

mod stage;
mod step;
#[cfg(all(test, feature = "game"))]
pub(crate) mod tests;
mod words;

use std::fmt;

pub(crate) use stage::{Stage, no_such_stage};
pub(crate) use step::Goal;
pub use step::Step;
pub(crate) use words::{capitalised, counted, listed};

use crate::{
    puzzle::{Cause, Effort, Generator, Puzzle, Solution, SolveError},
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

impl Method {
    /// The name in commands and JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Cfop => "cfop",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// What a method is told, apart from the position.
#[derive(Clone, Copy)]
pub(crate) struct Teaching<'a, M> {
    pub method: Method,
    /// What a sliding tile is called within a sentence, given its number: “tile 7”, or “G”.
    pub tile_name: &'a dyn Fn(u16) -> String,
    /// What the Cube's colours are called, in the order of the faces that have them when it is new.
    pub colours: [&'a str; 6],
    /// Moves that solve the position. Only a method that [explains](Teachable::EXPLAINS_SOLVER) a
    /// solution reads them.
    pub solution: &'a [M],
}

impl<M> Teaching<'_, M> {
    /// With tiles named by number, the usual colours, and no solution.
    pub fn new(method: Method) -> Self {
        Self {
            method,
            tile_name: &|tile| format!("tile {tile}"),
            colours: ["white", "red", "green", "yellow", "orange", "blue"],
            solution: &[],
        }
    }
}

/// What a puzzle offers to those who learn it.
pub(crate) trait Teachable: Generator + Searchable {
    /// Whether its steps are the parts of [`Teaching::solution`].
    const EXPLAINS_SOLVER: bool = false;

    /// The stages of one of [`Puzzle::METHODS`], in order. A board may be too small for some.
    #[cfg(feature = "game")]
    fn stages(method: Method) -> &'static [Stage];

    /// What to do next, or `None` if the position is solved. It must be solvable.
    fn next_step(&self, teaching: &Teaching<'_, Self::Move>) -> Option<Step<Self>>;

    /// What the method itself proves: no solution of this solvable position is shorter.
    fn lower_bound(&self) -> usize {
        usize::from(!self.is_solved())
    }

    /// What the end of a stage looks like on this board: a position, and those of its places that
    /// are finished by then. `None` if a board of this shape has no such stage.
    #[cfg(feature = "game")]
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

/// A solution, and its moves again as steps.
pub(crate) type Explained<P> = (Solution<<P as Puzzle>::Move>, Vec<Step<P>>);

/// [`Puzzle::solve_by`], for every puzzle. It also gives the steps' moves as one solution.
pub(crate) fn solve_by<P: Teachable>(
    start: &P,
    method: Method,
    effort: &Effort,
) -> Result<Explained<P>, SolveError> {
    check_offered::<P>(method).map_err(gave_up)?;
    let mut teaching = Teaching::new(method);
    if P::EXPLAINS_SOLVER {
        let solution = start.try_solve(effort)?;
        teaching.solution = &solution.moves;
        let steps = steps(start, teaching)?;
        return Ok((solution, steps));
    }
    start.check_solvable()?;
    let steps = steps(start, teaching)?;
    let moves: Vec<P::Move> = steps.iter().flat_map(Step::moves).copied().collect();
    let (length, lower_bound) = (P::length(&moves), start.lower_bound());
    let solution = Solution {
        moves,
        length,
        optimal: length == lower_bound,
        lower_bound,
    };
    Ok((solution, steps))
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
