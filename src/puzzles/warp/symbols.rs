//! What each character means in the text of a board or a move.

use super::Colour;

/// The colour of a letter, or of one of the VIC-20's codes.
pub(super) fn colour(symbol: char) -> Option<Colour> {
    match symbol.to_ascii_uppercase() {
        'K' | '0' => Some(Colour::Black),
        'W' | '1' => Some(Colour::White),
        'R' | '2' => Some(Colour::Red),
        'C' | '3' => Some(Colour::Cyan),
        'B' | '6' => Some(Colour::Blue),
        'Y' | '7' => Some(Colour::Yellow),
        _ => None,
    }
}

/// Spaces, punctuation and the lines of a drawn frame.
pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            ',' | ';'
                | ':'
                | '"'
                | '\''
                | '['
                | ']'
                | '('
                | ')'
                | '|'
                | '+'
                | '-'
                | '='
                | '\u{feff}'
        )
        || ('\u{2500}'..='\u{257f}').contains(&symbol)
}
