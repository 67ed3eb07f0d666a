//! The turns since the cube was solved, with those that cancel merged, and the way back.

use super::{Cube, Layers, Turn, setup};
use crate::{puzzle::Cancel, puzzles::History};

/// The longest history that is offered as a scramble. Timers once dealt so many turns.
const LONGEST_SCRAMBLE: usize = 25;

/// A turn of the merged history.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Past {
    pub turn: Turn,
    /// Whether it began as a turn of the scramble.
    pub dealt: bool,
}

/// Joins turns of the same layers. Turns about one axis commute, so `R L R'` leaves `L`.
pub(crate) fn merged(history: History<'_, Turn>) -> Vec<Past> {
    let mut past: Vec<Past> = Vec::new();
    for (index, &turn) in history.scramble.iter().chain(history.moves).enumerate() {
        let (face, layers) = (turn.face(), turn.layers());
        let same = (0..past.len())
            .rev()
            .take_while(|&place| past[place].turn.face().axis() == face.axis())
            .find(|&place| (past[place].turn.face(), past[place].turn.layers()) == (face, layers));
        let Some(place) = same else {
            let dealt = index < history.scramble.len();
            past.push(Past { turn, dealt });
            continue;
        };
        match (past[place].turn.quarters() + turn.quarters()) % 4 {
            0 => drop(past.remove(place)),
            quarters => past[place].turn = Turn::of(face, layers, quarters),
        }
    }
    past
}

/// The turns that play a history backwards.
pub(crate) fn unscramble(past: &[Past]) -> Vec<Turn> {
    past.iter().rev().map(|past| past.turn.inverse()).collect()
}

impl Cube {
    /// Face turns that make this cube from a solved one: its history, if that will do.
    pub(crate) fn real_scramble(
        &self,
        history: History<'_, Turn>,
        cancel: &Cancel,
    ) -> Option<Vec<Turn>> {
        let turns = Vec::from_iter(merged(history).iter().map(|past| past.turn));
        let is_plain =
            turns.len() <= LONGEST_SCRAMBLE && turns.iter().all(|it| it.layers() == Layers::Outer);
        match is_plain && Self::solved().after(&turns) == *self {
            true => Some(turns),
            false => setup::scramble(self, cancel),
        }
    }
}
