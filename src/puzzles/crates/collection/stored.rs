//! The moves that a collection gives as solutions, right or wrong, to be checked or improved.

use super::{
    Level, StoredSolution, drafts,
    remark::{names_saved_game, names_solution},
    within_limit,
};
use crate::{
    puzzle::{Format, Malformed, Metric, Puzzle},
    puzzles::crates::{Crates, Step},
    search::Searchable,
};

/// A room, and what its file claims to be solutions of it.
pub(crate) struct Claims {
    /// The first line of its board.
    pub line: usize,
    pub title: Option<String>,
    pub position: Result<Crates, Malformed>,
    pub solutions: Vec<StoredSolution>,
}

impl Claims {
    /// Those of each room in a collection.
    pub fn read(text: &[u8]) -> Result<Vec<Self>, Malformed> {
        within_limit(text, |text| {
            let mut tally = super::Tally::default();
            let mut drafts = drafts(text, &Format::default(), true)?;
            let mut rooms = Vec::new();
            while let Some(draft) = drafts.next().transpose()? {
                let line = draft.line;
                let (mut about, entry) = tally.admit(draft, &mut *drafts)?;
                let room = entry.position.as_ref().ok();
                for moves in &mut about.solutions {
                    moves.steps.retain(|symbol| symbol != '*');
                }
                about.solutions.retain(|moves| is_claimed(moves, room));
                rooms.push(Self {
                    line,
                    title: about.title,
                    position: entry.position,
                    solutions: about.solutions,
                });
            }
            Ok(rooms)
        })
    }

    /// Drops all but the best solution or, if none is sound, the first.
    pub fn keep_best(&mut self, metric: Metric) {
        if let (Ok(room), true) = (&self.position, self.solutions.len() > 1) {
            let unsound = (usize::MAX, usize::MAX);
            let rank = |moves: &StoredSolution| rank(room, &moves.steps, metric).unwrap_or(unsound);
            self.solutions = Vec::from_iter(self.solutions.drain(..).min_by_key(rank));
        }
    }
}

impl Level {
    /// Adds a solution if it is better than all that the room has, and says whether it was.
    pub(crate) fn add_if_best(&mut self, steps: &str, metric: Metric) -> bool {
        let Ok(room) = &self.position else {
            return false;
        };
        let known = self.solutions().filter_map(|it| rank(room, it, metric));
        let known = known.min();
        let is_best = rank(room, steps, metric).is_some_and(|new| known.is_none_or(|it| new < it));
        if is_best {
            self.about.solutions.push(StoredSolution::new("", steps));
        }
        is_best
    }
}

/// Legal steps, and whether they solve the room.
fn replay(room: &Crates, text: &str) -> Option<(Vec<Step>, bool)> {
    let (steps, mut end) = (room.parse_moves(text).ok()?, room.clone());
    end.apply_all(&steps).ok()?;
    Some((steps, end.is_solved()))
}

fn rank(room: &Crates, text: &str, metric: Metric) -> Option<(usize, usize)> {
    let (steps, solves) = replay(room, text)?;
    solves.then(|| Crates::rank(&steps, metric))
}

/// Moves under a name of the player's own are a snapshot if they are legal and unfinished.
fn is_claimed(moves: &StoredSolution, room: Option<&Crates>) -> bool {
    let StoredSolution { label, steps, .. } = moves;
    let is_unfinished = |room| replay(room, steps).is_some_and(|(_, solves)| !solves);
    // These are played backwards, or by several players.
    !steps.contains(['[', '{'])
        && (label.is_empty()
            || names_solution(label)
            || !names_saved_game(label) && !room.is_some_and(is_unfinished))
}
