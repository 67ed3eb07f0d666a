//! Drops the loops of a solution, in a time that does not grow with the room.

use super::{Crates, Step};
use crate::search::{skip_loops, zobrist};

/// The steps that are kept say whether they push. They are a part of those given, so they have no more
/// in either metric.
pub(super) fn without_loops(start: &Crates, steps: &[Step]) -> Vec<Step> {
    let (player_on, crate_on) = (|at| zobrist(2 * at), |at| zobrist(2 * at + 1));
    let (mut position, mut taken, mut crates) = (start.clone(), Vec::new(), 0);
    let mut hashes = vec![player_on(start.player())];
    for step in steps {
        if position.astray() == 0 {
            break;
        }
        let step = position.step_towards(step.direction);
        position.take(step).expect("a solution is legal");
        let at = position.player();
        if step.push {
            crates ^= crate_on(at) ^ crate_on(position.room().beside(at, step.direction));
        }
        taken.push(step);
        hashes.push(crates ^ player_on(at));
    }
    skip_loops(&taken, &hashes, |_| 1)
}
