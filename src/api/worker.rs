//! The calls as the static site's worker makes them: it has no threads, and keeps the stored data itself.

use serde::{Deserialize, Serialize};

use super::{ApiError, answer, call, call_profile};
use crate::{
    game::{
        Profile,
        profile::{
            Bucket,
            staged::{Fetched, Read, Run, Staged, Write},
        },
    },
    search::Cancel,
};

/// Answers one call. The request, the reply and the error are JSON.
///
/// This is the way into the game layer for a host other than the program. It changes with the page, and
/// is no part of the library's contract.
#[doc(hidden)]
pub fn answer_page(name: &str, request: &str) -> Result<String, String> {
    let outcome = match name {
        "profile" => answer(request, run),
        // The page ends a search by ending its worker.
        _ => call(name, request, &Cancel::default()),
    };
    outcome.map_err(|error| serde_json::json!(error).to_string())
}

/// A call of the profile, with what has been read for it so far.
#[derive(Deserialize)]
struct Attempt {
    name: String,
    request: String,
    now: i64,
    seed: u64,
    fetched: Vec<Fetched>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Progress {
    Lacking {
        reads: Vec<Read>,
    },
    Done {
        reply: String,
        writes: Vec<Write>,
        /// Whether the writes hold something that the player would miss if the browser cleared them.
        treasured: bool,
    },
}

fn run(attempt: Attempt) -> Result<Progress, ApiError> {
    let database = Staged::new(attempt.fetched);
    let profile = Profile::new(&database, attempt.now, attempt.seed);
    let reply = call_profile(&attempt.name, &attempt.request, &profile);
    let treasures = [
        Bucket::Saves,
        Bucket::Records,
        Bucket::Pictures,
        Bucket::Collections,
        Bucket::Stages,
        Bucket::Solves,
    ];
    Ok(match database.finish() {
        Run::Lacked(reads) => Progress::Lacking { reads },
        Run::Wrote(writes) => Progress::Done {
            reply: reply?,
            treasured: writes.iter().any(|write| treasures.contains(&write.bucket)),
            writes,
        },
    })
}
