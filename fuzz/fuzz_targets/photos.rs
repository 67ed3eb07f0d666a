//! Any bytes, as a photo to convert.
#![no_main]

use base64::{Engine, prelude::BASE64_STANDARD};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let request = serde_json::json!({"file": BASE64_STANDARD.encode(file)}).to_string();
    for call in ["photo", "convert"] {
        let _ = unscramble::answer_page(call, &request);
    }
});
