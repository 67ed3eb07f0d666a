//! Finds the JSON objects in a file, whether they stand on a line each, in an array or spread over
//! lines. Each is parsed alone, so that an array streams and a broken object costs no other.

use super::{MAX_LINE, lines::Lines};

/// What stands between the objects of an array.
fn is_between(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '[' | ']' | ',')
}

/// Whether a line is only the start or the end of an array.
pub(super) fn is_bracket(line: &str) -> bool {
    matches!(line.trim(), "[" | "]")
}

/// Whether a line begins an object. Braces with no names in them may be a grid, as C writes it.
pub(super) fn begins_object(line: &str, lines: &mut Lines<'_>) -> bool {
    let Some(rest) = line.trim_start_matches(is_between).strip_prefix('{') else {
        return false;
    };
    let is_name = |next: String| next.trim_start().starts_with('"');
    rest.contains('"') || (rest.trim().is_empty() && lines.peek().is_some_and(is_name))
}

/// The objects of some lines, one at a time.
pub(super) struct Objects {
    number: usize,
    line: String,
    /// How much of the line has been read.
    done: usize,
}

impl Objects {
    pub fn new(number: usize, line: String) -> Self {
        Self {
            number,
            line,
            done: 0,
        }
    }

    /// The text of the next object, which may be broken, and its first line.
    pub fn next(&mut self, lines: &mut Lines<'_>) -> Option<(usize, String)> {
        self.done = self.line.len() - self.line[self.done..].trim_start_matches(is_between).len();
        if self.done == self.line.len() {
            return None;
        }
        let (first, mut text, mut depth) = (self.number, String::new(), 0);
        loop {
            let rest = &self.line[self.done..];
            let end = end_of_object(rest, &mut depth);
            let piece = &rest[..end.unwrap_or(rest.len())];
            text += piece;
            self.done += piece.len();
            if end.is_some() || depth == 0 || text.len() > MAX_LINE {
                return Some((first, text));
            }
            match lines.next_line() {
                Some((number, line)) if line.starts_with([' ', '\t', '"', '}', ']', '[']) => {
                    *self = Self::new(number, line);
                    text.push('\n');
                }
                other => {
                    other.into_iter().for_each(|line| lines.put_back(line));
                    return Some((first, text));
                }
            }
        }
    }
}

/// Counts the braces that are in no string, and stops after the one that closes the first.
fn end_of_object(line: &str, depth: &mut usize) -> Option<usize> {
    let (mut quoted, mut escaped) = (false, false);
    for (at, byte) in line.bytes().enumerate() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = quoted,
            b'"' => quoted = !quoted,
            b'{' if !quoted => *depth += 1,
            b'}' if !quoted && *depth <= 1 => return Some(at + 1),
            b'}' if !quoted => *depth -= 1,
            _ => {}
        }
    }
    None
}
