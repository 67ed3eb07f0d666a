//! What a front end is told about a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{
    Map, Value,
    value::{RawValue, to_raw_value},
};

use super::{Best, BoundedSolution, Session, playback::Transcript};
use crate::{
    puzzle::{Recipe, Unsolvable},
    puzzles::{History, Kind, Playable},
};

/// For a puzzle's own views and moves, which are plain data.
fn to_json(value: &(impl Serialize + ?Sized)) -> Box<RawValue> {
    to_raw_value(value).expect("a view or a move is JSON")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum ChangeKind {
    Play,
    Undo,
    /// The position was replaced.
    Jump,
    None,
}

/// What an action did, so that a front end can show it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Change {
    pub kind: ChangeKind,
    /// The moves made or taken back, as they were first played and in their first order.
    #[cfg_attr(test, ts(type = "any[]"))]
    steps: Box<RawValue>,
    pub spoken: String,
}

impl Change {
    fn new(kind: ChangeKind, steps: &[impl Serialize], spoken: impl Into<String>) -> Self {
        Self {
            kind,
            steps: to_json(steps),
            spoken: spoken.into(),
        }
    }

    pub fn is_play(&self) -> bool {
        self.kind == ChangeKind::Play
    }

    pub fn is_none(&self) -> bool {
        self.kind == ChangeKind::None
    }

    pub(super) fn play(steps: &[impl Serialize], spoken: String) -> Self {
        Self::new(ChangeKind::Play, steps, spoken)
    }

    pub(super) fn undo(steps: &[impl Serialize], spoken: String) -> Self {
        Self::new(ChangeKind::Undo, steps, format!("Undone: {spoken}"))
    }

    pub(super) fn jump(spoken: impl Into<String>) -> Self {
        Self::new(ChangeKind::Jump, &[(); 0], spoken)
    }

    pub(super) fn none() -> Self {
        Self::new(ChangeKind::None, &[(); 0], "")
    }
}

/// All that the page draws of a game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Frame {
    puzzle: Kind,
    #[cfg_attr(test, ts(type = "any"))]
    view: Box<RawValue>,
    /// The position now, in the notation.
    position: String,
    /// The same, for the clipboard.
    copied: String,
    /// The fields that the look needs to go with that position, and not with the start.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    appearance: Map<String, Value>,
    /// The position at the start.
    start: String,
    /// The moves made, without those undone.
    moves: String,
    /// What they count for.
    length: usize,
    /// Other counts, such as pushes.
    tallies: BTreeMap<String, usize>,
    /// Whether the position is solved. A fresh cube is, and has not been won.
    solved: bool,
    /// Whether the player has solved it.
    won: bool,
    /// Whether it started solved, and going on to the next game counts as a win.
    won_by_default: bool,
    assisted: bool,
    can_undo: bool,
    can_redo: bool,
    can_restart: bool,
    /// How many moves lie ahead of the cursor, to be redone or played back.
    ahead: usize,
    playback: Option<Transcript>,
    /// Time played in this round.
    millis: u64,
    title: String,
    /// Empty where `title` only names a kind of game.
    own_title: String,
    /// What the start was dealt from.
    recipe: Option<Recipe>,
    /// What the view keeps with the game, such as its picture. May be null.
    #[cfg_attr(test, ts(type = "any"))]
    look: Value,
    /// The best solution known from the start.
    par: Option<BoundedSolution>,
    /// The best solution known from the position.
    plan: Option<BoundedSolution>,
    /// The plan's first move.
    hint: Option<Step>,
    /// The first move ahead of the cursor.
    upcoming: Option<Step>,
    /// Set where it takes no search to prove that there is no solution.
    lost: Option<Loss>,
    change: Change,
}

/// A move that could come next.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Step {
    #[cfg_attr(test, ts(type = "any"))]
    step: Box<RawValue>,
    pub spoken: String,
}

impl Step {
    pub(super) fn of<P: Playable>(game: &Session<P>, step: P::Move) -> Self {
        Self {
            step: to_json(&step),
            spoken: game.describe(&[step]),
        }
    }

    #[cfg(feature = "app")]
    pub fn as_move<P: Playable>(&self) -> Option<P::Move> {
        serde_json::from_str(self.step.get()).ok()
    }
}

/// The proof that a position has no solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Loss {
    pub reason: String,
    /// The cells at fault.
    pub cells: Vec<usize>,
}

impl From<Unsolvable> for Loss {
    fn from(proof: Unsolvable) -> Self {
        Self {
            reason: proof.to_string(),
            cells: proof.cells().to_vec(),
        }
    }
}

impl<P: Playable> Session<P> {
    pub fn history(&self) -> History<'_, P::Move> {
        History {
            scramble: &self.scramble,
            moves: self.made(),
        }
    }

    pub fn frame(&self, change: Change) -> Frame {
        let (round, made) = (self.round(), self.made());
        let step = |step| Step::of(self, step);
        Frame {
            puzzle: self.game().puzzle,
            view: to_json(&self.position().view(self.history())),
            position: self.position().to_string(),
            copied: self.position().copied(),
            appearance: self.position().appearance(),
            start: round.start.clone(),
            moves: self.made_text(),
            length: self.score(),
            tallies: Best::of::<P>(made).tallies,
            solved: self.position().is_solved(),
            won: self.is_won(),
            won_by_default: self.win_by_default().is_some(),
            assisted: self.is_assisted(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            can_restart: self.can_restart(),
            ahead: self.ahead().len(),
            playback: self.transcript(),
            millis: round.millis,
            title: self.title(),
            own_title: round.title.clone(),
            recipe: round.recipe.clone(),
            look: self.look().clone(),
            par: round.par.clone(),
            plan: round.plan.clone(),
            hint: self.next_step().map(step),
            upcoming: self.moves.get(made.len()).copied().map(step),
            lost: self.position().check_solvable().err().map(Loss::from),
            change,
        }
    }
}
