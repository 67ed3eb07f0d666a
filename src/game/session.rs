//! An open game, and what each action does to it.

use serde_json::Value;

use super::{
    Action, Change, Game, GameError, Origin, Round, Start,
    start::{checked_look, first_round},
};
use crate::{
    puzzle::{Illegal, MAX_MOVES, Malformed},
    puzzles::{Kind, Playable},
};

/// A game whose current round is known to be valid.
#[derive(Clone, Debug)]
pub(crate) struct Session<P: Playable> {
    pub(super) game: Game,
    pub(super) start: P,
    pub(super) scramble: Vec<P::Move>,
    /// Every move of the round, also those past the cursor.
    pub(super) moves: Vec<P::Move>,
    /// Whether the round's text of those moves is known to be as the puzzle prints it.
    printed: bool,
    position: P,
}

impl<P: Playable> Session<P> {
    /// Begins a game.
    pub fn new(start: Start) -> Result<Self, GameError> {
        let kind: Kind = P::NAME.parse()?;
        Self::open(Game::new(kind, first_round::<P>(start)?))
    }

    /// Opens a game, replaying its current round to be sure of it.
    pub fn open(game: Game) -> Result<Self, GameError> {
        game.check()?;
        let round = &game.rounds[game.round];
        let start = round.start.parse::<P>()?.dressed(game.look());
        let scramble = start.parse_moves(&round.scramble)?;
        let moves = start.parse_moves(&round.moves)?;
        let sound = |&(from, to): &(usize, usize)| from < to && to <= moves.len();
        if round.cursor > moves.len() || !round.runs.iter().all(sound) {
            return Err(Malformed::new("the saved game points past its last move").into());
        }
        let mut position = start.clone();
        position.apply_all(&moves[..round.cursor])?;
        position.clone().apply_all(&moves[round.cursor..])?;
        for (known, position) in [(&round.par, &start), (&round.plan, &position)] {
            known
                .as_ref()
                .map(|known| known.checked(position))
                .transpose()?;
        }
        Ok(Self {
            game,
            start,
            scramble,
            moves,
            printed: false,
            position,
        })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn round(&self) -> &Round {
        &self.game.rounds[self.game.round]
    }

    pub(super) fn round_mut(&mut self) -> &mut Round {
        &mut self.game.rounds[self.game.round]
    }

    /// What the view keeps with the round, such as its picture.
    pub fn look(&self) -> &Value {
        self.game.look()
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    /// The moves made, without those undone.
    pub fn made(&self) -> &[P::Move] {
        &self.moves[..self.round().cursor]
    }

    /// What the moves made count for.
    pub fn score(&self) -> usize {
        P::score(self.made())
    }

    /// Says what moves from the position do.
    pub fn describe(&self, moves: &[P::Move]) -> String {
        self.position.describe(moves, self.look())
    }

    /// The indices of the moves that lie ahead of the cursor.
    pub fn ahead(&self) -> std::ops::Range<usize> {
        self.round().cursor..self.moves.len()
    }

    /// Each position of the round, from the start to the cursor.
    pub(super) fn positions(&self) -> impl Iterator<Item = P> {
        let step = |position: &mut P, &step| position.apply(step).ok().map(|()| position.clone());
        let later = self.made().iter().scan(self.start.clone(), step);
        std::iter::once(self.start.clone()).chain(later)
    }

    /// The moves made, as text. Printing is most of the work that a move in a long game takes.
    pub(super) fn made_text(&self) -> String {
        match self.printed && self.round().cursor == self.moves.len() {
            true => self.round().moves.clone(),
            false => P::format_moves(self.made()),
        }
    }

    /// Whether the player has solved the puzzle, which is more than finding it solved.
    pub fn is_won(&self) -> bool {
        self.position.is_solved() && (!self.start.is_solved() || P::wins_from_solved(self.made()))
    }

    pub fn can_undo(&self) -> bool {
        self.round().cursor > 0 || self.game.round > 0
    }

    pub fn can_redo(&self) -> bool {
        self.round().cursor < self.moves.len() || self.game.round + 1 < self.game.rounds.len()
    }

    /// A restart also gives a clean slate to a player who has had help and made no move.
    pub fn can_restart(&self) -> bool {
        self.round().cursor > 0 || self.round().assisted
    }

    /// Adds time to the round's clock, which stands still after a win.
    pub fn spend(&mut self, millis: u64) {
        if !self.is_won() {
            let round = self.round_mut();
            round.millis = round.millis.saturating_add(millis);
        }
    }

    /// Carries out an action. A refused one changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Change, GameError> {
        let cursor = self.round().cursor;
        match action {
            Action::Open => Ok(Change::jump("")),
            Action::Start(start) => self.begin(first_round::<P>(start)?, "New game."),
            Action::Restart => self.restart(),
            Action::Gesture { gesture } => {
                let gesture = serde_json::from_value(gesture)
                    .map_err(|error| Malformed::new(format!("no such gesture: {error}")))?;
                self.play(&self.position.resolve(gesture)?)
            }
            Action::Play { moves } => self.play(&self.position.parse_moves(&moves)?),
            Action::Paste { moves } => {
                let mut helped = self.clone();
                helped.note_help();
                let change = helped.play(&self.position.parse_moves(&moves)?)?;
                if change.is_play() {
                    *self = helped;
                }
                Ok(change)
            }
            Action::Queue { moves: text, show } => {
                let moves = self.position.parse_moves(&text)?;
                self.check_room_for(&moves)?;
                if !moves.is_empty() {
                    self.note_help();
                    let earlier = self.round().queued_from.unwrap_or(cursor);
                    self.queue(&moves, Some(earlier.min(cursor)));
                    self.open_playback(show, &text);
                }
                Ok(Change::none())
            }
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Forward => Ok(self.seek(cursor + 1)),
            Action::Back => Ok(self.seek(cursor.saturating_sub(1))),
            Action::Seek { cursor } => {
                self.seek(cursor);
                Ok(Change::jump(format!("At move {}.", self.round().cursor)))
            }
            Action::Learn { position, known } => {
                self.learn(&position.parse()?, known)?;
                Ok(Change::none())
            }
            Action::Hint => {
                if !self.is_won() {
                    self.note_help();
                }
                Ok(Change::none())
            }
            Action::SetLook { look } => {
                let mut game = self.game.clone();
                game.set_look(checked_look(look)?);
                *self = Self::open(game)?;
                Ok(Change::none())
            }
        }
    }

    /// Plays moves as one step for undo.
    pub fn play(&mut self, moves: &[P::Move]) -> Result<Change, GameError> {
        if self.is_won() {
            return Err(Illegal::new("the puzzle is solved").into());
        }
        self.check_room_for(moves)?;
        if !moves.is_empty() {
            self.queue(moves, None);
        }
        Ok(self.seek(self.round().cursor + moves.len()))
    }

    /// Passes moves that are legal from the cursor, and not too many.
    fn check_room_for(&self, moves: &[P::Move]) -> Result<(), Illegal> {
        match moves {
            &[step] => self.position.clone().apply(step)?,
            _ => self.position.clone().apply_all(moves)?,
        }
        match self.round().cursor + moves.len() {
            0..=MAX_MOVES => Ok(()),
            _ => Err(Illegal::new(format!(
                "a round has at most {MAX_MOVES} moves"
            ))),
        }
    }

    /// Puts moves ahead of the cursor, in place of all that could have been redone.
    fn queue(&mut self, moves: &[P::Move], queued: Option<usize>) {
        let cursor = self.round().cursor;
        self.close_playback();
        self.moves.truncate(cursor);
        self.moves.extend(moves);
        self.game.rounds.truncate(self.game.round + 1);
        let text = P::format_moves(&self.moves);
        self.printed = true;
        self.time_moves(cursor, queued.is_none());
        let round = self.round_mut();
        (round.moves, round.queued_from) = (text, queued);
        round.runs.retain_mut(|(from, to)| {
            *to = cursor.min(*to);
            *from + 1 < *to
        });
        if moves.len() > 1 {
            round.runs.push((cursor, cursor + moves.len()));
        }
    }

    fn seek(&mut self, target: usize) -> Change {
        const CHECKED: &str = "every move of a round is checked when it enters";
        let (cursor, target) = (self.round().cursor, target.min(self.moves.len()));
        self.round_mut().cursor = target;
        if self.playback().is_none() {
            self.close_playback();
        }
        let before = self.position.clone();
        let change = if target > cursor {
            let steps = &self.moves[cursor..target];
            let spoken = self.describe(steps);
            self.position.apply_all(steps).expect(CHECKED);
            Change::play(steps, spoken)
        } else if target < cursor {
            self.position = self.start.clone();
            self.position
                .apply_all(&self.moves[..target])
                .expect(CHECKED);
            let steps = &self.moves[target..cursor];
            Change::undo(steps, self.describe(steps))
        } else {
            return Change::none();
        };
        self.carry_plan(&before, cursor);
        change
    }

    /// The stretch that undo and redo take as one, around the move with this index.
    fn run_around(&self, index: usize) -> (usize, usize) {
        let mut runs = self.round().runs.iter().copied();
        runs.find(|&(from, to)| (from..to).contains(&index))
            .unwrap_or((index, index + 1))
    }

    fn undo(&mut self) -> Result<Change, GameError> {
        match (self.round().cursor, self.game.round) {
            (0, 0) => Ok(Change::none()),
            (0, round) => self.enter(round - 1, "Back in the round before."),
            (cursor, _) => Ok(self.seek(self.run_around(cursor - 1).0)),
        }
    }

    /// Where a later round began from this place, redo leads there before any undone moves.
    fn redo(&mut self) -> Result<Change, GameError> {
        let cursor = self.round().cursor;
        let left_here = self.round().left_at.is_none_or(|place| cursor >= place);
        if left_here && self.game.round + 1 < self.game.rounds.len() {
            return self.enter(self.game.round + 1, "On to the next round.");
        }
        Ok(self.seek(self.run_around(cursor).1))
    }

    fn enter(&mut self, round: usize, spoken: &str) -> Result<Change, GameError> {
        let mut game = self.game.clone();
        (game.round, game.playback) = (round, None);
        *self = Self::open(game)?;
        Ok(Change::jump(spoken))
    }

    fn restart(&mut self) -> Result<Change, GameError> {
        if !self.can_restart() {
            return Ok(Change::none());
        }
        let round = Round {
            origin: self.round().origin.filter(|&it| it != Origin::Replayed),
            look: Value::Null,
            plan: self.par_as_plan(),
            restarted: true,
            ..self.first_attempt()
        };
        self.begin(round, "Restarted.")
    }

    fn begin(&mut self, round: Round, spoken: &str) -> Result<Change, GameError> {
        let mut game = self.game.clone();
        game.begin(round);
        *self = Self::open(game)?;
        Ok(Change::jump(spoken))
    }
}
