//! Keeping each solve, with what it takes to replay it.

use serde::Deserialize;
use serde_json::Value;

use super::{Profile, SOLVES};
use crate::{
    game::{
        Action, Game, GameError, Origin, Round, Session, Show, Win,
        times::{Penalty, Solve, Times, list_of, to_csv},
    },
    puzzle::Puzzle,
    puzzles::{Kind, Playable, cube::Cube},
};

/// A larger look, such as a photo, is not kept with every solve.
const MAX_LOOK: usize = 1024;

/// A solve of a real cube, from the position that a game is in.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RealSolve {
    game: Game,
    scramble: String,
    millis: u64,
    /// The milliseconds of inspection.
    inspected: u64,
}

impl Profile<'_> {
    pub(super) fn enter_solve<P: Playable>(
        &self,
        game: &Session<P>,
        win: &Win,
    ) -> Result<(), GameError> {
        let solve = Solve {
            puzzle: win.puzzle,
            list: list_of(win.puzzle, &win.category, false),
            title: win.title.clone(),
            date: self.now,
            millis: win.millis,
            length: Some(win.length),
            assisted: win.assisted,
            penalty: Penalty::None,
        };
        let mut round = Round {
            moves: game.made_text(),
            times: game.round().times.clone(),
            millis: win.millis,
            par: None,
            ..game.first_attempt()
        };
        if round.look.to_string().len() > MAX_LOOK {
            round.look = Value::Null;
        }
        self.put(SOLVES, &self.new_id(), &solve, &round).map(drop)
    }

    /// Gives the list that it has joined.
    pub fn enter_real_solve(&self, timed: RealSolve) -> Result<Times, GameError> {
        let game = Session::<Cube>::open(timed.game)?;
        let allowed = Cube::INSPECTION.unwrap_or(u64::MAX);
        let category = if game.made().is_empty() {
            game.category()
        } else {
            "#".into()
        };
        let solve = Solve {
            puzzle: Kind::Cube,
            list: list_of(Kind::Cube, &category, true),
            title: game.title(),
            date: self.now,
            millis: timed.millis,
            length: None,
            assisted: false,
            penalty: Penalty::of_inspection(timed.inspected, allowed),
        };
        let round = Round {
            start: game.position().to_string(),
            scramble: Cube::format_moves(&game.position().parse_moves(&timed.scramble)?),
            ..Round::default()
        };
        self.put(SOLVES, &self.new_id(), &solve, &round)?;
        self.times(Kind::Cube, &solve.list)
    }

    /// The list with this key, or else the puzzle's latest.
    pub fn times(&self, puzzle: Kind, list: &str) -> Result<Times, GameError> {
        let all = self.list(SOLVES)?.into_iter().rev();
        let own = all.filter(|it| it.summary.puzzle == puzzle);
        Ok(Times::of(
            own.map(|it| (it.key, it.summary)).collect(),
            list,
        ))
    }

    /// The list that a game's win would join.
    pub fn times_beside<P: Playable>(&self, game: &Session<P>) -> Result<Times, GameError> {
        let puzzle = game.game().puzzle;
        self.times(puzzle, &list_of(puzzle, &game.category(), false))
    }

    fn solve(&self, key: &str) -> Result<(Solve, Round), GameError> {
        let found = self.summary(SOLVES, key)?.zip(self.body(SOLVES, key)?);
        found.ok_or_else(|| GameError::because("that solve has been deleted"))
    }

    pub fn set_penalty(&self, key: &str, penalty: Penalty) -> Result<(), GameError> {
        let (solve, round) = self.solve(key)?;
        self.put(SOLVES, key, &Solve { penalty, ..solve }, &round)
            .map(drop)
    }

    pub fn export_times(&self, puzzle: Kind, list: &str) -> Result<String, GameError> {
        let mut solves = Vec::new();
        for listed in self.times(puzzle, list)?.solves {
            let round = self.body(SOLVES, &listed.key)?.unwrap_or_default();
            solves.push((listed, round));
        }
        Ok(to_csv(&solves))
    }

    /// A game with the solve's moves queued. That of a real cube has none, and is there to be played.
    pub(in crate::game) fn replay<P: Playable>(&self, key: &str) -> Result<Session<P>, GameError> {
        let (solve, mut round) = self.solve(key)?;
        let (moves, times) = (std::mem::take(&mut round.moves), round.times.split_off(0));
        round.origin = (!moves.is_empty()).then_some(Origin::Replayed);
        let mut game = Session::<P>::open(Game::new(solve.puzzle, round))?;
        let show = Show::Replay;
        game.act(Action::Queue { moves, show })?;
        game.round_mut().times = times;
        Ok(game)
    }
}
