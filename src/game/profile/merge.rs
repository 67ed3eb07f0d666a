//! Bringing a document in from a backup or the trash, so that neither it nor what is there is lost.
//! Bringing the same one in again changes nothing.

use serde_json::Value;

use super::{Bucket, Document, Json, OwnSolution, Profile, StageRecord, from_json, to_json};
use crate::{
    game::{Game, GameError, Record, Session, Summary, rooms::MINE},
    puzzles::{Playable, with_puzzle},
    search::sort_by_rank,
};

/// The key for a document whose own is taken. The first copy is the key itself.
pub(super) fn numbered(bucket: Bucket, key: &str, copy: usize) -> String {
    match (bucket, copy) {
        (_, 1) => key.into(),
        (Bucket::Saves, _) => format!("{key} ({copy})"),
        (Bucket::Pictures, _) => format!("{key} {copy}"),
        _ => format!("{key}-{copy}"),
    }
}

/// What becomes of a document that meets another under its key.
enum Meeting {
    /// What is there holds all of it.
    Contained,
    /// This summary and body hold both.
    Joined(Json, Json),
    /// It needs a key of its own.
    Apart,
}

/// Whether `later` holds every move of `earlier`, and has come at least as far.
fn continues<P: Playable>(later: &Game, earlier: &Game) -> Option<bool> {
    let start = Session::<P>::open(later.clone()).ok()?.start;
    let mut covered = later.rounds.len() >= earlier.rounds.len();
    for (later, earlier) in later.rounds.iter().zip(&earlier.rounds) {
        let [moves, before] = [later, earlier].map(|round| start.parse_moves(&round.moves).ok());
        covered &= later.start == earlier.start && moves?.starts_with(&before?);
    }
    Some(covered)
}

fn meet(there: &Document, coming: &Document) -> Option<Meeting> {
    let both =
        |part: fn(&Document) -> &Json| [there, coming].map(|it| from_json::<Value>(part(it)));
    let ([summary, other_summary], [body, other_body]) =
        (both(|it| &it.summary), both(|it| &it.body));
    let replace = || Meeting::Joined(coming.summary.clone(), coming.body.clone());
    let join = |joined: Value| match Some(&joined) == summary.as_ref() {
        true => Meeting::Contained,
        false => Meeting::Joined(to_json(&joined), there.body.clone()),
    };
    Some(match there.bucket {
        _ if summary == other_summary && body == other_body => Meeting::Contained,
        Bucket::Games => {
            let read = |it: &Document| Some(Game::read(it.body.get()).ok()?.split().0);
            let (old, new) = (read(there)?, read(coming)?);
            let holds = |one: &Game, other: &Game| {
                one.puzzle == other.puzzle
                    && with_puzzle!(one.puzzle, P => continues::<P>(one, other)) == Some(true)
            };
            let played = |game: &Game| {
                game.rounds
                    .iter()
                    .map(|it| it.millis)
                    .fold(0, u64::saturating_add)
            };
            match (holds(&old, &new), holds(&new, &old)) {
                (true, true) if played(&new) > played(&old) => replace(),
                (true, _) => Meeting::Contained,
                (false, true) => replace(),
                (false, false) => Meeting::Apart,
            }
        }
        Bucket::Saves if body == other_body => Meeting::Contained,
        Bucket::Records => {
            let (old, new): (Record, Record) =
                (from_json(&there.summary)?, from_json(&coming.summary)?);
            join(serde_json::to_value(new.union(old)).ok()?)
        }
        Bucket::Solutions => {
            let read = |it: &Document| from_json::<Vec<OwnSolution>>(&it.summary);
            let all = [read(there)?, read(coming)?].concat();
            join(serde_json::to_value(OwnSolution::best_of(&all)).ok()?)
        }
        Bucket::Stages => {
            let mut both = [there, coming];
            sort_by_rank(&mut both, |it| it.updated);
            let [earlier, later] = both.map(|it| from_json::<StageRecord>(&it.summary));
            join(serde_json::to_value(later?.union(earlier?)).ok()?)
        }
        Bucket::Settings | Bucket::Solves if coming.updated > there.updated => replace(),
        Bucket::Settings | Bucket::Solves => Meeting::Contained,
        _ => Meeting::Apart,
    })
}

impl Profile<'_> {
    /// Says whether that changed anything.
    pub(super) fn merge(&self, coming: Document) -> Result<bool, GameError> {
        let bucket = coming.bucket;
        if bucket == Bucket::Collections
            && let Some(rooms) = from_json(&coming.body)
        {
            if coming.key == MINE {
                return self.join_own_rooms(rooms, None);
            }
            if let Some(changed) = self.join_collection(&coming.key, &rooms)? {
                return Ok(changed);
            }
        }
        let mut copy = 1;
        let (key, updated, summary, body) = loop {
            let key = numbered(bucket, &coming.key, copy);
            let Some(there) = self.document(bucket, &key)? else {
                break (key, coming.updated, coming.summary, coming.body);
            };
            match meet(&there, &coming).unwrap_or(Meeting::Apart) {
                Meeting::Contained => return Ok(false),
                Meeting::Joined(summary, body) => {
                    break (key, there.updated.max(coming.updated), summary, body);
                }
                Meeting::Apart => copy += 1,
            }
        };
        let game = from_json::<Summary>(&summary).filter(|_| bucket == Bucket::Games);
        // A date in the future would date every later write there too.
        self.put_dated(bucket, &key, updated.clamp(0, self.now), (summary, body))?;
        if let Some(game) = game {
            self.bookmark(&key, &game, false)?;
        }
        Ok(true)
    }
}
