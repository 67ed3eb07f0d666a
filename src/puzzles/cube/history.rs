//! The turns since the cube was solved, with those that cancel merged, and the way back.

use super::Turn;
use crate::puzzles::History;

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
