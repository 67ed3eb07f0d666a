//! A list of solves for a spreadsheet. `unscramble check` reads it too.

use chrono::DateTime;

use super::{ListedSolve, Penalty, Time};
use crate::game::Round;

/// The mark has Excel read the file as UTF-8.
const HEADER: &str = "\u{feff}number,date (UTC),title,seconds,penalty,ao5,ao12,length,help,position,scramble,moves\r\n";

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// An apostrophe keeps a spreadsheet from reading a title as a formula, a number or a date.
fn as_text(title: &str) -> String {
    let is_plain = title.starts_with(char::is_alphabetic);
    quoted(&format!("{}{title}", if is_plain { "" } else { "'" }))
}

fn seconds(time: Option<&Time>) -> String {
    match time.map(|it| it.hundredths) {
        Some(Some(hundredths)) => format!("{}.{:02}", hundredths / 100, hundredths % 100),
        Some(None) => "DNF".into(),
        None => String::new(),
    }
}

pub(in crate::game) fn to_csv(solves: &[(ListedSolve, Round)]) -> String {
    let mut file = String::from(HEADER);
    for ((listed, round), number) in solves.iter().zip(1..) {
        let solve = &listed.solve;
        let date = DateTime::from_timestamp(solve.date / 1000, 0).unwrap_or_default();
        // A room's floor is `_` as well as `-`, which would begin a formula.
        let start = round.start.strip_prefix('-').map(|rest| format!("_{rest}"));
        let penalty = match solve.penalty {
            Penalty::None => "",
            Penalty::TwoSeconds => "2",
            Penalty::Dnf => "DNF",
        };
        let cells = [
            usize::to_string(&number),
            date.naive_utc().to_string(),
            as_text(&solve.title),
            seconds(Some(&listed.time)),
            penalty.into(),
            seconds(listed.ao5.as_ref()),
            seconds(listed.ao12.as_ref()),
            solve.length.map(|it| it.to_string()).unwrap_or_default(),
            if solve.assisted { "yes" } else { "no" }.into(),
            quoted(start.as_ref().unwrap_or(&round.start)),
            quoted(&round.scramble),
            quoted(&round.moves),
        ];
        file += &(cells.join(",") + "\r\n");
    }
    file
}
