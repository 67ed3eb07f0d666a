//! How large a collection may be, where all of it is held at once.

use std::io::BufRead;

use super::{About, Draft, Drafts};
use crate::{
    puzzle::{Entry, Malformed, Text},
    puzzles::crates::Crates,
};

pub(crate) const MAX_COLLECTION_BYTES: usize = 64 << 20;
pub(super) const MAX_ROOMS: usize = 20_000;
/// Run lengths let a short file spell more squares than memory holds.
const MAX_SQUARES: usize = 100_000_000;

/// What `read` makes of a text, unless that is too long.
pub(super) fn within_limit<T>(
    text: impl BufRead + Send,
    read: impl FnOnce(Text<'_>) -> Result<T, Malformed>,
) -> Result<T, Malformed> {
    let mut text = text.take(MAX_COLLECTION_BYTES as u64 + 1);
    let outcome = read(Box::new(&mut text));
    match text.limit() {
        0 => Err(Malformed::new(format!(
            "a collection may have {} MiB",
            MAX_COLLECTION_BYTES >> 20
        ))),
        _ => outcome,
    }
}

/// Counts the rooms of a collection and their squares.
#[derive(Default)]
pub(super) struct Tally {
    rooms: usize,
    squares: usize,
}

impl Tally {
    /// Parses one more room, which `rest` follow.
    pub fn admit(
        &mut self,
        draft: Draft,
        rest: &mut dyn Drafts,
    ) -> Result<(About, Entry<Crates>), Malformed> {
        self.rooms += 1;
        if self.rooms > MAX_ROOMS {
            let count = self.rooms + rest.count();
            let reason = format!("there are {count} rooms, but a file may have {MAX_ROOMS}");
            return Err(Malformed::new(reason));
        }
        let (about, entry) = draft.parse();
        let room = entry.position.as_ref();
        self.squares += room.map_or(0, |at| at.room().squares().len());
        if self.squares > MAX_SQUARES {
            let reason = format!("a file's rooms may have {MAX_SQUARES} squares in all");
            return Err(Malformed::new(reason));
        }
        Ok((about, entry))
    }
}
