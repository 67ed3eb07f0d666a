//! What reaches the terminal. Users' text goes through [`printable`] or [`print_json`] first.

use std::{
    fmt::Display,
    io::{self, Write},
};

use serde::Serialize;

use crate::printable::is_unprintable;
pub(super) use crate::{printable::printable, report::label};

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

/// Writes warnings on standard error, with the label of their position if it has one.
pub(super) fn warn(warnings: &[String], label: Option<String>) {
    let label = label.map_or_else(String::new, |label| label + ": ");
    for warning in warnings {
        remark(format_args!("warning: {label}{warning}"));
    }
}
