//! The engine as the static site's WebAssembly module. `site/worker/engine.js` is the other half of each
//! function here.

use serde::{Deserialize, Serialize};

use crate::{
    api::{self, ApiError},
    game::{
        Profile,
        profile::{
            Bucket,
            staged::{Fetched, Read, Run, Staged, Write},
        },
    },
    search::Cancel,
    tables::{BuildProgress, Memory, TableCache, TableSpec, Tables, on_heap},
};

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// Writes the call's name and then its request, at the lengths given to [`answer`].
    fn read_call(to: *mut u8);
    fn write_reply(from: *const u8, length: usize);
    fn holds_table(name: *const u8, name_length: usize) -> bool;
    /// Writes at most `length` bytes, and says whether they were the whole table.
    fn read_table(name: *const u8, name_length: usize, to: *mut u8, length: usize) -> bool;
    fn share_table(name: *const u8, name_length: usize, from: *const u8, length: usize);
}

/// Answers one call, and says whether the reply is a result rather than a fault.
#[unsafe(no_mangle)]
extern "C" fn answer(name_length: usize, request_length: usize) -> bool {
    Tables::share_through(SharedByWorkers);
    let mut bytes = vec![0; name_length + request_length];
    // SAFETY: the buffer has the length that the worker asked for.
    unsafe { read_call(bytes.as_mut_ptr()) };
    let text = String::from_utf8_lossy(&bytes);
    let outcome = match text.split_at(name_length) {
        ("profile", request) => api::answer(request, run),
        // The page ends a search by ending its worker.
        (name, request) => api::call(name, request, &Cancel::default()),
    };
    let succeeded = outcome.is_ok();
    let reply = outcome.unwrap_or_else(|fault| serde_json::json!(fault).to_string());
    // SAFETY: the worker copies the bytes before it returns.
    unsafe { write_reply(reply.as_ptr(), reply.len()) };
    succeeded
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
    let reply = api::call_profile(&attempt.name, &attempt.request, &profile);
    let treasures = [
        Bucket::Saves,
        Bucket::Records,
        Bucket::Pictures,
        Bucket::Collections,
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

/// A table that one worker has built is copied to the others.
struct SharedByWorkers;

impl TableCache for SharedByWorkers {
    fn holds(&self, TableSpec { name, .. }: &TableSpec) -> bool {
        // SAFETY: the worker only reads the name.
        unsafe { holds_table(name.as_ptr(), name.len()) }
    }

    fn provide(&self, spec: &TableSpec, progress: &BuildProgress) -> Option<Memory> {
        let name = &spec.name;
        on_heap(spec.bytes, |table| {
            // SAFETY: the worker keeps within both slices, and holds on to neither.
            unsafe {
                if !read_table(name.as_ptr(), name.len(), table.as_mut_ptr(), table.len()) {
                    spec.fill(table, progress);
                    share_table(name.as_ptr(), name.len(), table.as_ptr(), table.len());
                }
            }
        })
    }
}
