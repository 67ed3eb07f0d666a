//! What front ends and the store are told about a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{Known, Session};
use crate::{
    puzzle::{History, Playable, Recipe},
    puzzles::Kind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
pub(crate) struct Change<M> {
    pub kind: ChangeKind,
    /// The moves made or taken back, as they were first played.
    pub steps: Vec<M>,
    pub spoken: String,
}

impl<M: Copy> Change<M> {
    fn new(kind: ChangeKind, steps: &[M], spoken: impl Into<String>) -> Self {
        Self {
            kind,
            steps: steps.to_vec(),
            spoken: spoken.into(),
        }
    }

    pub fn is_play(&self) -> bool {
        self.kind == ChangeKind::Play
    }

    pub(super) fn play(steps: &[M], spoken: String) -> Self {
        Self::new(ChangeKind::Play, steps, spoken)
    }

    pub(super) fn undo(steps: &[M], spoken: String) -> Self {
        Self::new(ChangeKind::Undo, steps, format!("Undone: {spoken}"))
    }

    pub(super) fn jump(spoken: impl Into<String>) -> Self {
        Self::new(ChangeKind::Jump, &[], spoken)
    }

    pub(super) fn none() -> Self {
        Self::new(ChangeKind::None, &[], "")
    }
}

/// All that the page draws. `web/shell/types.js` describes each field.
#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub(crate) struct Frame<'a, P: Playable> {
    puzzle: Kind,
    view: P::View,
    position: String,
    start: &'a str,
    moves: String,
    length: usize,
    tallies: BTreeMap<&'static str, usize>,
    solved: bool,
    won: bool,
    assisted: bool,
    can_undo: bool,
    can_redo: bool,
    ahead: usize,
    millis: u64,
    title: String,
    own_title: &'a str,
    recipe: Option<&'a Recipe>,
    look: &'a Value,
    par: Option<&'a Known>,
    plan: Option<&'a Known>,
    hint: Option<Step<P::Move>>,
    upcoming: Option<Step<P::Move>>,
    lost: Option<Loss>,
    change: Change<P::Move>,
}

/// A move that could come next.
#[derive(Serialize)]
struct Step<M> {
    step: M,
    spoken: String,
}

/// The proof that the position has no solution.
#[derive(Serialize)]
struct Loss {
    reason: String,
    cells: Vec<usize>,
}

/// A game in a list of games.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub puzzle: Kind,
    pub title: String,
    pub length: usize,
    pub millis: u64,
    pub won: bool,
}

/// A finished round, for the records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub puzzle: Kind,
    /// Wins with the same category compete: `PUZZLE/PRESET` for a plain preset, and otherwise
    /// `PUZZLE/#HASH`, which stands for the start.
    pub category: String,
    pub title: String,
    pub length: usize,
    pub tallies: BTreeMap<String, usize>,
    pub millis: u64,
    pub assisted: bool,
}

/// The category of the records for one particular start.
pub(crate) fn category_of_start(puzzle: Kind, start: &str) -> String {
    let hash = Sha256::digest(start);
    let hex: String = hash[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{puzzle}/#{hex}")
}

impl<P: Playable> Session<P> {
    /// The preset that the round was dealt from, with no change to its size or scramble.
    fn preset(&self) -> Option<&'static crate::puzzle::Preset> {
        let recipe = self.round().recipe.as_ref()?;
        let name = recipe.preset.as_deref()?;
        let mut presets = P::PRESETS.iter();
        let plain = recipe.size.is_none() && recipe.scramble.is_none();
        presets.find(|preset| plain && preset.name.eq_ignore_ascii_case(name))
    }

    /// The round's own title, or else its preset's.
    pub fn title(&self) -> String {
        match (self.round().title.as_str(), self.preset()) {
            ("", Some(preset)) => preset.label.into(),
            ("", None) => "Your own".into(),
            (title, _) => title.into(),
        }
    }

    pub fn history(&self) -> History<'_, P::Move> {
        History {
            scramble: &self.scramble,
            moves: self.made(),
        }
    }

    pub fn frame(&self, change: Change<P::Move>) -> Frame<'_, P> {
        let (round, made) = (self.round(), self.made());
        let step = |step| Step {
            step,
            spoken: self.position().describe(&[step]),
        };
        Frame {
            puzzle: self.game().puzzle,
            view: self.position().view(self.history()),
            position: self.position().to_string(),
            start: &round.start,
            moves: self.made_text(),
            length: P::length(made),
            tallies: P::tallies(made).into_iter().collect(),
            solved: self.position().is_solved(),
            won: self.is_won(),
            assisted: round.assisted,
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            ahead: self.moves.len() - made.len(),
            millis: round.millis,
            title: self.title(),
            own_title: &round.title,
            recipe: round.recipe.as_ref(),
            look: &round.look,
            par: round.par.as_ref(),
            plan: round.plan.as_ref(),
            hint: self.next_step().map(step),
            upcoming: self.moves.get(made.len()).copied().map(step),
            lost: self.position().check_solvable().err().map(|proof| Loss {
                reason: proof.to_string(),
                cells: proof.cells().to_vec(),
            }),
            change,
        }
    }

    pub fn summary(&self) -> Summary {
        Summary {
            puzzle: self.game().puzzle,
            title: self.title(),
            length: P::length(self.made()),
            millis: self.round().millis,
            won: self.is_won(),
        }
    }

    /// The result for the records. A round gives one when it is first won, and again only for a
    /// shorter win, so that undo and redo add no wins.
    pub fn take_win(&mut self) -> Option<Win> {
        let recorded = self.round().recorded.unwrap_or(usize::MAX);
        let win = self.win().filter(|win| win.length < recorded)?;
        self.round_mut().recorded = Some(win.length);
        Some(win)
    }

    /// A round with a title competes only with its own start.
    pub fn win(&self) -> Option<Win> {
        let (puzzle, round) = (self.game().puzzle, self.round());
        let tallies = P::tallies(self.made()).into_iter();
        self.is_won().then(|| Win {
            puzzle,
            category: match self.preset().filter(|_| round.title.is_empty()) {
                Some(preset) => format!("{puzzle}/{}", preset.name),
                None => category_of_start(puzzle, &round.start),
            },
            title: self.title(),
            length: P::length(self.made()),
            tallies: tallies.map(|(name, count)| (name.into(), count)).collect(),
            millis: round.millis,
            assisted: round.assisted,
        })
    }
}
