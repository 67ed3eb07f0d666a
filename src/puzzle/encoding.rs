//! Character encodings, by the labels of the WHATWG Encoding Standard.
//!
//! A browser has decoders for them all, so the static site uses those and carries no tables.

use std::io::{BufRead, Read};

/// A way to write text as bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Encoding {
    /// The standard's name for it, in lower case.
    name: String,
}

impl Default for Encoding {
    fn default() -> Self {
        Self::named("utf-8").expect("the standard requires UTF-8")
    }
}

impl Encoding {
    /// The encoding with a label such as `latin1` or `Shift_JIS`.
    pub fn named(label: &str) -> Option<Self> {
        decoders::name_of(label).map(|name| Self { name })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Gives UTF-8. A byte order mark overrides the encoding, and faulty bytes become U+FFFD.
    pub fn decode<'a>(&self, bytes: impl Read + Send + 'a) -> Box<dyn BufRead + Send + 'a> {
        decoders::decode(self.name(), Box::new(bytes))
    }
}

#[cfg(not(site))]
mod decoders {
    use std::io::{BufRead, BufReader, Read};

    use encoding_rs::Encoding;
    use encoding_rs_io::DecodeReaderBytesBuilder;

    pub fn name_of(label: &str) -> Option<String> {
        Encoding::for_label_no_replacement(label.as_bytes()).map(|it| it.name().to_lowercase())
    }

    pub fn decode<'a>(
        name: &str,
        bytes: Box<dyn Read + Send + 'a>,
    ) -> Box<dyn BufRead + Send + 'a> {
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder
            .encoding(Encoding::for_label(name.as_bytes()))
            .bom_override(true);
        Box::new(BufReader::new(decoder.build(bytes)))
    }
}

/// `site/worker/engine.js` is the other half.
#[cfg(site)]
mod decoders {
    use std::io::{BufRead, Cursor, Read};

    // The first two leave a text with the worker, and give its length in bytes.
    #[link(wasm_import_module = "worker")]
    unsafe extern "C" {
        /// The text is empty if no encoding has the label.
        fn name_encoding(label: *const u8, length: usize) -> usize;
        fn decode_text(
            name: *const u8,
            name_length: usize,
            from: *const u8,
            length: usize,
        ) -> usize;
        /// Writes at most `length` bytes of that text.
        fn read_text(to: *mut u8, length: usize);
    }

    fn text_of(length: usize) -> Vec<u8> {
        let mut text = vec![0; length];
        // SAFETY: the worker keeps within the buffer.
        unsafe { read_text(text.as_mut_ptr(), length) };
        text
    }

    pub fn name_of(label: &str) -> Option<String> {
        // SAFETY: the worker only reads the label.
        let name = text_of(unsafe { name_encoding(label.as_ptr(), label.len()) });
        String::from_utf8(name).ok().filter(|name| !name.is_empty())
    }

    pub fn decode<'a>(
        name: &str,
        mut bytes: Box<dyn Read + Send + 'a>,
    ) -> Box<dyn BufRead + Send + 'a> {
        let mut all = Vec::new();
        (bytes.read_to_end(&mut all)).expect("the site's files are in memory");
        let name = match all[..] {
            [0xef, 0xbb, 0xbf, ..] => "utf-8",
            [0xff, 0xfe, ..] => "utf-16le",
            [0xfe, 0xff, ..] => "utf-16be",
            _ => name,
        };
        // SAFETY: the worker only reads both slices.
        let length = unsafe { decode_text(name.as_ptr(), name.len(), all.as_ptr(), all.len()) };
        Box::new(Cursor::new(text_of(length)))
    }
}
