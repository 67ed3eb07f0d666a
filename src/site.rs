//! The engine as the static site's WebAssembly module. `site/worker/engine.js` is the other half of each
//! function here.

use crate::{
    answer_page,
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

/// Answers one call, and says whether the reply is a result rather than an error.
#[unsafe(no_mangle)]
extern "C" fn answer(name_length: usize, request_length: usize) -> bool {
    Tables::share_through(SharedByWorkers);
    let mut bytes = vec![0; name_length + request_length];
    // SAFETY: the buffer has the length that the worker asked for.
    unsafe { read_call(bytes.as_mut_ptr()) };
    let text = String::from_utf8_lossy(&bytes);
    let (name, request) = text.split_at(name_length);
    let outcome = answer_page(name, request);
    let (Ok(reply) | Err(reply)) = &outcome;
    // SAFETY: the worker copies the bytes before it returns.
    unsafe { write_reply(reply.as_ptr(), reply.len()) };
    outcome.is_ok()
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
