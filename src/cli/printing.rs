//! What reaches the terminal. Users' text goes through [`printable`] or [`print_json`] first.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

use crate::printable::is_unprintable;
pub(super) use crate::printable::printable;

/// One line of JSON. Strings keep every character, but those that a
/// terminal might obey are escaped, also where JSON does not ask for it.
pub(super) fn json_line(record: &impl Serialize) -> io::Result<String> {
    let mut line = String::new();
    for symbol in serde_json::to_string(record)?.chars() {
        match is_unprintable(symbol) {
            true => line += &format!("\\u{:04x}", u32::from(symbol)),
            false => line.push(symbol),
        }
    }
    Ok(line)
}

/// Writes one line of JSON on standard output.
pub(super) fn print_json(record: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", json_line(record)?)
}

/// Writes one line on standard error.
pub(super) fn remark(line: impl Display) {
    // If that is closed too, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}

/// Writes an error on standard error.
pub(super) fn complain(reason: impl Display) {
    remark(format_args!("error: {reason}"));
}

/// Names a position of a batch, counted from 1, for a person.
pub(super) fn label(index: usize, title: Option<&str>) -> String {
    match title {
        Some(title) => format!("position {index} ({})", printable(title)),
        None => format!("position {index}"),
    }
}
