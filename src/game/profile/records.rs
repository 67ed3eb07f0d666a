//! Entering wins: in the records and, for a room, among the player's own solutions.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Nothing, Profile, RECORDS, SOLUTIONS};
use crate::{
    game::{Action, Game, GameError, Record, Session, Show, Win, category_of_start, counted},
    puzzles::{Kind, Playable, crates::StoredSolution},
};

/// One of the player's solutions of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OwnSolution {
    /// LURD.
    #[serde(alias = "steps")]
    pub moves: String,
    #[serde(default)]
    pub assisted: bool,
    /// Whether the solver has shortened it, which is help too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub improved: bool,
}

fn pushes(moves: &str) -> usize {
    moves.bytes().filter(u8::is_ascii_uppercase).count()
}

/// A solution as a file gives it.
pub(super) fn labelled(moves: &str, whose: &str) -> StoredSolution {
    let (steps, pushes) = (
        counted(moves.len(), "steps"),
        counted(pushes(moves), "pushes"),
    );
    StoredSolution::new(&format!("Solution ({steps}, {pushes}, {whose})"), moves)
}

impl OwnSolution {
    const WHOSE: [&str; 3] = ["mine", "mine, with help", "mine, improved"];

    pub(super) fn labelled(&self) -> StoredSolution {
        let kind = if self.improved {
            2
        } else {
            self.assisted.into()
        };
        labelled(&self.moves, Self::WHOSE[kind])
    }

    /// Knows one by the label that an export gave it.
    pub(super) fn exported(solution: &StoredSolution) -> Option<Self> {
        let is_labelled = |whose| solution.label.ends_with(&format!(", {whose})"));
        let kind = Self::WHOSE.into_iter().position(is_labelled)?;
        Some(Self {
            moves: solution.steps.clone(),
            assisted: kind > 0,
            improved: kind == 2,
        })
    }

    /// The one with fewest steps, and the one with fewest pushes. As in the records, one with help
    /// never displaces one without. The best improved ones are kept beside them.
    pub(super) fn best_of(all: &[Self]) -> Vec<Self> {
        let by_steps = |it: &&Self| (it.assisted, it.moves.len(), pushes(&it.moves));
        let by_pushes = |it: &&Self| (it.assisted, pushes(&it.moves), it.moves.len());
        let best = [false, true].into_iter().flat_map(|improved| {
            let kind = all.iter().filter(move |it| it.improved == improved);
            [
                kind.clone().min_by_key(by_steps),
                kind.min_by_key(by_pushes),
            ]
        });
        let mut best: Vec<Self> = best.flatten().cloned().collect();
        best.dedup();
        best
    }
}

impl Profile<'_> {
    /// Gives the record with the win in it.
    pub fn enter_win<P: Playable>(
        &self,
        game: &Session<P>,
        win: &Win,
    ) -> Result<Record, GameError> {
        if win.puzzle == Kind::Crates && game.is_won() {
            let solution = OwnSolution {
                moves: game.made_text(),
                assisted: win.assisted,
                improved: false,
            };
            let room = category_of_start(win.puzzle, &game.round().start);
            self.enter_solution(&room, solution)?;
        }
        if game.is_won() && !win.again {
            self.enter_solve(game, win)?;
        }
        let mut record = Record::of(win);
        match self.summary(RECORDS, &win.category)? {
            Some(before) => record = before.plus(record),
            None => record.wins = 1,
        }
        self.put(RECORDS, &win.category, &record, &())?;
        Ok(record)
    }

    /// Keeps a shorter form of a game's solution as a named save and, for a room, among the player's
    /// solutions. It is no win. Gives a sentence that says where it is.
    pub(in crate::game) fn keep_improved<P: Playable>(
        &self,
        game: &mut Session<P>,
        moves: &str,
    ) -> Result<String, GameError> {
        let puzzle = game.game().puzzle;
        let mut kept = Session::<P>::open(Game::new(puzzle, game.first_attempt()))?;
        let (moves, show) = (moves.into(), Show::Improved);
        kept.act(Action::Queue { moves, show })?;
        kept.act(Action::Seek { cursor: usize::MAX })?;
        if !kept.is_won() {
            return Err(GameError::because("those moves do not solve the puzzle"));
        }
        game.note_help();
        let save = self.save_as(&format!("Improved: {}", game.title()), kept.game())?;
        if puzzle == Kind::Crates {
            let solution = OwnSolution {
                moves: kept.made_text(),
                assisted: true,
                improved: true,
            };
            self.enter_solution(&category_of_start(puzzle, &game.round().start), solution)?;
        }
        Ok(format!("Kept under Saved games as “{}”.", save.name))
    }

    pub(super) fn enter_solution(
        &self,
        room: &str,
        solution: OwnSolution,
    ) -> Result<(), GameError> {
        let before = self.summary(SOLUTIONS, room)?.unwrap_or_default();
        let best = OwnSolution::best_of(&[&before[..], &[solution]].concat());
        if best != before {
            self.put(SOLUTIONS, room, &best, &Nothing {})?;
        }
        Ok(())
    }

    /// The best results, the latest first. Starts with no name of their own are taken together by
    /// their kind and size.
    pub fn results(&self) -> Result<Vec<Record>, GameError> {
        let (mut results, mut kinds) = (Vec::<Record>::new(), HashMap::new());
        for record in self.list(RECORDS)?.into_iter().map(|it| it.summary) {
            let kind = record
                .untitled
                .then(|| (record.puzzle, record.title.clone()));
            match kind.map(|kind| *kinds.entry(kind).or_insert(results.len())) {
                Some(row) if row < results.len() => {
                    results[row] = results[row].clone().plus(record)
                }
                _ => results.push(record),
            }
        }
        Ok(results)
    }

    /// The record of each of a puzzle's presets.
    pub fn preset_results<P: Playable>(&self) -> Result<Vec<Option<Record>>, GameError> {
        let keys = P::PRESETS
            .iter()
            .map(|preset| format!("{}/{}", P::NAME, preset.name));
        keys.map(|key| self.summary(RECORDS, &key)).collect()
    }
}
