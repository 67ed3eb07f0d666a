//! What reaches the terminal. Users' text goes through [`printable`] first.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Makes text safe for one line of a terminal: white space becomes spaces, and other control
/// characters go, as do those that reverse the direction of writing.
pub(crate) fn printable(text: impl Display) -> String {
    let keep = |symbol: char| match symbol {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ if symbol.is_whitespace() => Some(' '),
        _ => (!symbol.is_control()).then_some(symbol),
    };
    text.to_string().chars().filter_map(keep).collect()
}

/// Writes an error on standard error.
pub(super) fn complain(reason: impl Display) {
    // If that is closed too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "error: {}", printable(reason));
}
