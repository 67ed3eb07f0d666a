//! Any bytes, as a collection of rooms. What is written must read back.
#![no_main]

use unscramble::crates::{Collection, Crates};

fn rooms(collection: &Collection) -> Vec<&Crates> {
    let levels = collection.levels().iter();
    levels.filter_map(|level| level.position().ok()).collect()
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(collection) = Collection::read(file)
        && !rooms(&collection).is_empty()
    {
        let again = Collection::read(collection.to_string().as_bytes()).unwrap();
        assert_eq!(rooms(&again), rooms(&collection));
    }
});
