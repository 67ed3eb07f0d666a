//! Rooms as Reasoning Gym prints them, with a space between squares and symbols of its own.

/// The room in XSB, if a text is in these symbols.
pub(super) fn to_xsb(text: &str) -> Option<String> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let square = |word: &str| {
        Some(match word {
            "+" => '#',
            "-" => '-',
            "X" => '.',
            "@" => '$',
            "$" => '*',
            "*" => '@',
            "%" => '+',
            _ => return None,
        })
    };
    let rows = text
        .starts_with("+ + +")
        .then(|| text.split(['\n', '\r', '/', '|']))?;
    let rows = rows.filter(|row| !row.trim().is_empty());
    let rows = rows.map(|row| row.split_whitespace().map(square).collect());
    let rows: Vec<String> = rows.collect::<Option<_>>()?;
    (rows.len() > 2).then(|| rows.join("|"))
}
