//! Sorts the lines of a text file into boards and the words between them, a paragraph at a time.

use std::collections::VecDeque;

use super::{
    Draft,
    look::{Look, foreign_room, look},
    remark::words,
};
use crate::{
    puzzle::{Format, Front, Item, Malformed, Text},
    puzzles::crates::Crates,
};

/// The most lines and bytes that are held back, as one paragraph or as a comment that may close.
const MAX_LINES: usize = 4096;
const MAX_BYTES: usize = 1 << 20;

pub(super) enum Piece {
    Board(Box<Draft>),
    /// A line that is no part of a board.
    Words(String),
    /// A line of a comment.
    Note(String),
    /// The file says that it keeps to the description of `.sok`.
    Strict,
    Broken(Malformed),
    Pause,
}

pub(super) struct Sorter<'a> {
    front: Front<'a>,
    /// What followed a `Comment:` that never closed.
    ahead: VecDeque<Item>,
    /// Lines with no empty one among them, and the number of the first.
    paragraph: Vec<String>,
    first: usize,
    bytes: usize,
    /// Whether one of those is a whole room.
    has_room: bool,
    ready: VecDeque<Piece>,
}

fn is_room(text: &str) -> bool {
    text.parse::<Crates>().is_ok()
}

fn is_joined(row: &&str) -> bool {
    look(row) == Look::Joined
}

/// Dashes are also floor, so they part two rooms only where there are two players.
fn is_ruler(row: &&str) -> bool {
    row.trim().len() > 2
        && row.trim().chars().all(|symbol| "-_*. ".contains(symbol))
        && !row.contains("* ")
}

/// What follows a key, such as `Comment`, on a line that has it.
fn value_of<'a>(line: &'a str, keys: &[&str]) -> Option<&'a str> {
    let (key, value) = words(line).split_once(':').unwrap_or((words(line), ""));
    keys.iter()
        .any(|it| it.eq_ignore_ascii_case(key))
        .then(|| value.trim())
}

impl<'a> Sorter<'a> {
    pub fn new(text: Text<'a>, format: &Format) -> Self {
        Self {
            front: Front::new::<Crates>(text, format),
            ahead: VecDeque::new(),
            paragraph: Vec::new(),
            first: 0,
            bytes: 0,
            has_room: false,
            ready: VecDeque::new(),
        }
    }

    fn next_item(&mut self) -> Option<Item> {
        self.ahead.pop_front().or_else(|| self.front.next())
    }

    fn take_line(&mut self, number: usize, line: String) {
        if line.starts_with("::") && line.to_lowercase().contains("file format 0.") {
            self.front.plain = true;
            self.ready.push_back(Piece::Strict);
        }
        if line.trim().is_empty() {
            self.end_paragraph();
            return self.ready.push_back(Piece::Words(String::new()));
        }
        if let Some(first) = value_of(&line, &["comment"])
            && let Some(more) = self.rest_of_comment()
        {
            self.end_paragraph();
            let lines = [first.into()]
                .into_iter()
                .chain(more)
                .chain([String::new()]);
            return self.ready.extend(lines.map(Piece::Note));
        }
        let (look, held) = (look(&line), self.paragraph.len());
        let is_whole = look == Look::Joined && is_room(&line);
        let is_long = held > MAX_LINES / 2 || self.bytes > MAX_BYTES;
        if (is_whole && self.has_room)
            || (is_long && look != Look::Row)
            || held > MAX_LINES
            || self.bytes > 2 * MAX_BYTES
        {
            self.end_paragraph();
        }
        if self.paragraph.is_empty() {
            self.first = number;
        }
        self.has_room |= is_whole;
        self.bytes += line.len();
        self.paragraph.push(line);
    }

    /// The lines up to `Comment-End:`. If another comment comes first, they stay to be read.
    fn rest_of_comment(&mut self) -> Option<Vec<String>> {
        let (mut taken, mut bytes) = (Vec::new(), 0);
        while taken.len() < MAX_LINES
            && bytes < MAX_BYTES
            && let Some(item) = self.next_item()
        {
            let Item::Line(_, line) = &item else {
                taken.push(item);
                break;
            };
            if value_of(line, &["comment-end", "comment_end"]).is_some() {
                let text = |item| match item {
                    Item::Line(_, line) => Some(String::from(line.trim_end())),
                    _ => None,
                };
                return Some(taken.into_iter().filter_map(text).collect());
            }
            let reopens = value_of(line, &["comment"]).is_some();
            bytes += line.len();
            taken.push(item);
            if reopens {
                break;
            }
        }
        taken
            .into_iter()
            .rev()
            .for_each(|item| self.ahead.push_front(item));
        None
    }

    fn end_paragraph(&mut self) {
        let paragraph = std::mem::take(&mut self.paragraph);
        (self.bytes, self.has_room) = (0, false);
        self.ready
            .extend(sort(self.first, &paragraph, self.front.plain));
    }

    /// Whoever waits for an answer has written a whole room.
    fn pause(&mut self) {
        let pieces = sort(self.first, &self.paragraph, self.front.plain);
        let is_sound = |piece: &Piece| matches!(piece, Piece::Board(draft) if is_room(&draft.text));
        if self.has_room || pieces.iter().any(is_sound) {
            self.end_paragraph();
        }
        self.ready.push_back(Piece::Pause);
    }
}

impl Iterator for Sorter<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.ready.is_empty() {
            let piece = match self.next_item() {
                Some(Item::Line(number, line)) => {
                    self.take_line(number, line);
                    continue;
                }
                Some(Item::Pause) => {
                    self.pause();
                    continue;
                }
                Some(Item::Record(record)) => Piece::Board(Box::new(Draft::of_record(record))),
                Some(Item::Faulty(text, fault)) => Piece::Board(Box::new(Draft {
                    text,
                    fault: Some(fault),
                    ..Draft::default()
                })),
                Some(Item::Broken(fault)) => Piece::Broken(fault),
                None => {
                    self.end_paragraph();
                    break;
                }
            };
            self.end_paragraph();
            self.ready.push_back(piece);
        }
        self.ready.pop_front()
    }
}

/// Sorts a paragraph whose first line has this number. A `strict` file has only XSB's symbols.
pub(super) fn sort(first: usize, paragraph: &[String], strict: bool) -> Vec<Piece> {
    let lines: Vec<&str> = paragraph.iter().map(String::as_str).collect();
    let mut pieces = Vec::new();
    // The lines in hand, which look like a board, begin at `from`.
    let (mut from, mut at) = (0, 0);
    while at < lines.len() {
        let is_inside = lines[from..at]
            .last()
            .is_some_and(|row| look(row) == Look::Row);
        let foreign = (!strict && !is_inside)
            .then(|| foreign_room(&lines[at..]))
            .flatten();
        if foreign.is_none() && look(lines[at]) != Look::Words {
            at += 1;
            continue;
        }
        add_run(&mut pieces, first + from, &lines[from..at]);
        from = at + foreign.unwrap_or(1);
        pieces.push(match foreign {
            Some(_) => board(first + at, &lines[at..from]),
            None => Piece::Words(lines[at].into()),
        });
        at = from;
    }
    add_run(&mut pieces, first + from, &lines[from..]);
    pieces
}

fn board(line: usize, rows: &[&str]) -> Piece {
    let text = rows.join("\n");
    Piece::Board(Box::new(Draft {
        line,
        text,
        ..Draft::default()
    }))
}

/// Takes neighbouring lines that look like boards: a grid, several rooms, or a banner.
fn add_run(pieces: &mut Vec<Piece>, mut line: usize, run: &[&str]) {
    let players = run
        .iter()
        .filter(|row| row.contains(['@', '+', 'p', 'P']))
        .count();
    let parts = |row: &&str| is_joined(row) || (players > 1 && is_ruler(row));
    if run.len() > 1 && run.iter().any(parts) && !is_room(&run.join("\n")) {
        for part in run.chunk_by(|a, b| !parts(a) && !parts(b)) {
            add_run(pieces, line, part);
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
    let words = |row: &&str| Piece::Words((*row).into());
    if !is_board {
        return pieces.extend(run.iter().map(words));
    }
    pieces.extend(run[..start].iter().map(words));
    pieces.push(board(line + start, rows));
    pieces.extend(run[end..].iter().map(words));
}
