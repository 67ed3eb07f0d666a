//! Users' text, made safe for a terminal.

use std::fmt::Display;

/// Control characters, those that reverse the direction of writing, and the two that XML forbids.
pub(crate) fn is_unprintable(symbol: char) -> bool {
    symbol.is_control()
        || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        || matches!(symbol, '\u{fffe}' | '\u{ffff}')
}

/// Makes text safe for one line of a terminal: white space becomes spaces, and other control
/// characters go.
pub(crate) fn printable(text: impl Display) -> String {
    let keep = |symbol: char| match symbol.is_whitespace() {
        true => Some(' '),
        false => (!is_unprintable(symbol)).then_some(symbol),
    };
    text.to_string().chars().filter_map(keep).collect()
}
