//! Puts a deadlock into words, for the quick tests and for the solver.

use super::Room;
use crate::puzzle::Unsolvable;

/// An error that names these crates and their `fate`, unless there are none.
pub(super) fn blame(room: &Room, crates: Vec<usize>, fate: &str) -> Result<(), Unsolvable> {
    let reason = match crates[..] {
        [] => return Ok(()),
        [only] => format!("the crate at {} {fate}", room.name(only)),
        [first, ..] => {
            let (first, more) = (room.name(first), crates.len() - 1);
            format!("the crate at {first} and {more} more {fate}")
        }
    };
    Err(Unsolvable::new(reason, crates))
}
