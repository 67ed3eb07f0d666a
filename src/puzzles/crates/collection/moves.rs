//! Tells a room's solutions from the other moves that a file keeps with it.

use super::{
    Level, StoredSolution,
    remark::{names_saved_game, names_solution},
};
use crate::puzzle::{MAX_MOVES, Puzzle};

impl Level {
    /// Keeps as solutions the moves that solve the room, and the others as saved games.
    ///
    /// Run lengths let a short file spell more steps than there is time for, so each is taken from
    /// `budget`. Without that, or without a sound room, the label decides.
    pub(super) fn sort_moves(&mut self, budget: &mut usize) {
        for mut moves in std::mem::take(&mut self.about.solutions) {
            let room = self.position.as_ref().ok().filter(|_| *budget > 0);
            let solves = match room.map(|room| (room.clone(), room.parse_moves(&moves.steps))) {
                // These are played backwards, or by several players.
                _ if moves.steps.contains(['[', '{']) => false,
                Some((mut room, steps)) => {
                    *budget = budget.saturating_sub(steps.as_ref().map_or(MAX_MOVES, Vec::len));
                    steps.is_ok_and(|steps| room.apply_all(&steps).is_ok()) && room.is_solved()
                }
                None => moves.label.is_empty() || names_solution(&moves.label),
            };
            let is_solution =
                solves && (names_solution(&moves.label) || !names_saved_game(&moves.label));
            if moves.label.is_empty() {
                moves.label = if is_solution {
                    "Solution"
                } else {
                    "Saved game"
                }
                .into();
            }
            match is_solution {
                true => self.about.solutions.push(StoredSolution {
                    steps: moves.steps.replace('*', ""),
                    ..moves
                }),
                false => self.about.saved_games.push(moves),
            }
        }
    }
}
