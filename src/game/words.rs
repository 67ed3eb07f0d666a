//! Numbers in words.

/// A number with its unit, which is given in the plural.
pub(crate) fn counted(count: usize, unit: &str) -> String {
    let unit = match (count, unit) {
        (1, "pushes") => "push",
        (1, _) => unit.trim_end_matches('s'),
        _ => unit,
    };
    format!("{count} {unit}")
}
