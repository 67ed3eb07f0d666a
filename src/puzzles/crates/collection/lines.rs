//! Sorts the lines of a text file into boards and the remarks between them.

use super::Draft;
use crate::{
    puzzle::{JsonLine, Line},
    puzzles::crates::{Crates, notation::square_symbol},
};

/// A line that is no part of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark<'a> {
    Blank,
    /// Words that may be a title.
    Plain(&'a str),
    /// Words that cannot be.
    Note(&'a str),
    Title(&'a str),
    CollectionTitle(&'a str),
    Author(&'a str),
    /// The start of a solution, with its label and its first steps.
    Solution(&'a str, &'a str),
    /// More of a solution.
    Steps(&'a str),
}

/// A file's boards. Gap `n` comes before board `n`, and one more gap after the last.
pub(super) struct Sorted<'a> {
    pub boards: Vec<Draft>,
    pub gaps: Vec<Vec<Remark<'a>>>,
}

/// How much a line looks like a part of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    /// Rows joined by bars.
    Joined,
    Row,
    /// A board's symbols with no wall among them.
    Loose,
    /// Walls at both ends and something strange between: a typing error, or a banner.
    Doubtful,
    Words,
}

fn look(line: &str) -> Look {
    let line = line.trim();
    let is_count = |c: char| c.is_ascii_digit();
    let fits = |c: char| square_symbol(c).is_some() || is_count(c) || "|()".contains(c);
    let strangers = line.chars().filter(|&c| !fits(c)).count();
    let walled = line.contains('#');
    let barred = line.trim_end_matches('|').contains('|');
    // In a title such as “#12” or “#3 (2)”, the numbers count nothing.
    let numbered = line.trim_end_matches([')', ' ']).ends_with(is_count);
    if line.is_empty() || line.starts_with(';') {
        Look::Words
    } else if walled && barred && 4 * strangers < line.len() {
        Look::Joined
    } else if numbered {
        Look::Words
    } else if strangers == 0 && walled {
        Look::Row
    } else if strangers == 0 && !line.contains(|c: char| c.is_alphanumeric()) {
        Look::Loose
    } else if line.starts_with('#') && line.ends_with('#') {
        Look::Doubtful
    } else {
        Look::Words
    }
}

pub(in crate::puzzles::crates) fn classify(line: &str) -> Line {
    match look(line) {
        Look::Joined => Line::Whole,
        Look::Row | Look::Loose | Look::Doubtful => Line::Row,
        Look::Words => Line::Prose,
    }
}

/// A line without its comment sign.
fn words(line: &str) -> &str {
    let line = line.trim().trim_start_matches(';');
    let line = line
        .strip_prefix("# ")
        .or(line.strip_prefix("//"))
        .unwrap_or(line);
    line.trim()
}

pub(super) fn names_solution(text: &str) -> bool {
    text.to_lowercase().contains("solution")
}

fn is_lurd(text: &str) -> bool {
    let is_step = |c: char| "lurdLURD".contains(c);
    let fits = |c: char| is_step(c) || c.is_ascii_digit() || "() ".contains(c);
    text.contains(is_step) && text.chars().all(fits)
}

/// For each line, whether it lies in a closed `Comment:` block, and if so what it says.
fn comment_blocks<'a>(lines: &[&'a str]) -> Vec<Option<Remark<'a>>> {
    let mut remarks = vec![None; lines.len()];
    let mut opened = None;
    for (index, line) in lines.iter().enumerate() {
        let (key, value) = words(line).split_once(':').unwrap_or((words(line), ""));
        let is = |name: &str| key.eq_ignore_ascii_case(name);
        if is("comment") {
            opened = Some((index, value.trim()));
        } else if (is("comment-end") || is("comment_end"))
            && let Some((from, first)) = opened.take()
        {
            for inner in from + 1..index {
                remarks[inner] = Some(Remark::Note(lines[inner].trim_end()));
            }
            remarks[from] = Some(Remark::Note(first));
            remarks[index] = Some(Remark::Note(""));
        }
    }
    remarks
}

pub(super) fn sort(text: &str) -> Sorted<'_> {
    let lines: Vec<&str> = text.lines().flat_map(|line| line.split('\r')).collect();
    let comments = comment_blocks(&lines);
    let mut sorted = Sorted {
        boards: Vec::new(),
        gaps: vec![Vec::new()],
    };
    // The lines in hand, which look like a board, begin here.
    let mut from = 0;
    for (index, (&line, comment)) in lines.iter().zip(comments).enumerate() {
        let is_json = line.trim_start().starts_with("{\"");
        if comment.is_none() && !is_json && look(line) != Look::Words {
            continue;
        }
        sorted.add_run(from + 1, &lines[from..index]);
        from = index + 1;
        match comment {
            Some(remark) => sorted.gap().push(remark),
            None if is_json => sorted.add_json(index + 1, line),
            None => sorted.add_remark(line),
        }
    }
    sorted.add_run(from + 1, &lines[from..]);
    sorted
}

impl<'a> Sorted<'a> {
    fn gap(&mut self) -> &mut Vec<Remark<'a>> {
        self.gaps.last_mut().expect("there is always a gap")
    }

    fn add_board(&mut self, line: usize, text: String, title: Option<String>) {
        let about = super::About {
            title,
            ..Default::default()
        };
        self.boards.push(Draft { about, line, text });
        self.gaps.push(Vec::new());
    }

    fn add_json(&mut self, line: usize, text: &str) {
        match text.parse() {
            Ok(JsonLine {
                position, title, ..
            }) => self.add_board(line, position, title),
            Err(_) => self.add_board(line, text.into(), None),
        }
    }

    /// Takes neighbouring lines that look like boards: a grid, rooms of one line each, or a banner.
    fn add_run(&mut self, line: usize, run: &[&'a str]) {
        let is_room = |text: &str| text.parse::<Crates>().is_ok();
        let is_joined = |row: &&str| look(row) == Look::Joined;
        if run.len() > 1 && run.iter().any(is_joined) && !is_room(&run.join("\n")) {
            let mut line = line;
            for part in run.chunk_by(|a, b| !is_joined(a) && !is_joined(b)) {
                self.add_run(line, part);
                line += part.len();
            }
            return;
        }
        let is_drawn = |row: &&str| match look(row) {
            Look::Loose => row.contains(['$', '*']) && row.contains([' ', '-', '_']),
            look => look != Look::Doubtful,
        };
        let start = run.iter().position(is_drawn).unwrap_or(run.len());
        let end = run.iter().rposition(is_drawn).map_or(start, |at| at + 1);
        let rows = &run[start..end];
        let walled = rows.iter().filter(|row| look(row) == Look::Row).count();
        let is_board = walled >= 3
            || rows.iter().any(is_joined)
            || (walled > 0 && rows.iter().any(|row| row.contains(['@', '$'])));
        if !is_board {
            return run.iter().for_each(|row| self.add_remark(row));
        }
        run[..start].iter().for_each(|row| self.add_remark(row));
        self.add_board(line + start, rows.join("\n"), None);
        run[end..].iter().for_each(|row| self.add_remark(row));
    }

    fn add_remark(&mut self, line: &'a str) {
        let (text, gap) = (words(line), self.gap());
        let (key, value) = text.split_once(':').unwrap_or_default();
        let value = value.trim();
        let remark = match key.trim().to_lowercase().as_str() {
            // A ruler divides as an empty line does.
            _ if !text.contains(char::is_alphanumeric) => Remark::Blank,
            "title" => Remark::Title(value),
            "collection" | "set" => Remark::CollectionTitle(value),
            "author" => Remark::Author(value),
            _ if names_solution(key) && is_lurd(value) => Remark::Solution(key, value),
            _ if is_lurd(text) => match gap.last() {
                Some(Remark::Solution(..) | Remark::Steps(_)) => Remark::Steps(text),
                Some(&(Remark::Plain(head) | Remark::Note(head))) if names_solution(head) => {
                    gap.pop();
                    Remark::Solution(head, text)
                }
                // A short word such as “Dull” is more likely a title.
                _ if text.len() > 5 => Remark::Solution("", text),
                _ => Remark::Plain(text),
            },
            "comment"
            | "copyright"
            | "date"
            | "date created"
            | "date of last change"
            | "e-mail"
            | "email"
            | "homepage"
            | "url"
            | "web site"
            | "website" => Remark::Note(text),
            _ if text.starts_with("::") => Remark::Note(text),
            _ => Remark::Plain(text),
        };
        gap.push(remark);
    }
}
