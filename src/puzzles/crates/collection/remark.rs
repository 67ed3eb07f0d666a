//! What the words between two boards say, and how they are filed.

use super::{About, StoredSolution};

/// A line that is no part of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Blank,
    /// Words that may be a title.
    Plain(String),
    /// Words that cannot be.
    Note(String),
    Title(String),
    CollectionTitle(String),
    Author(String),
    /// The start of a solution or a saved game, with its label and its first steps.
    Moves(String, String),
    /// More of them.
    Steps(String),
}

/// What an export puts before a note that would otherwise be read as something else.
pub(super) const ESCAPE: &str = "Note:";

const NOTE_KEYS: &[&str] = &[
    "comment",
    "copyright",
    "date",
    "date created",
    "date of last change",
    "e-mail",
    "email",
    "homepage",
    "url",
    "web site",
    "website",
    "solver",
];

/// A line without its comment sign.
pub(super) fn words(line: &str) -> &str {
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

pub(super) fn names_saved_game(text: &str) -> bool {
    let text = text.to_lowercase();
    ["snapshot", "saved game", "savegame", "save game"]
        .iter()
        .any(|name| text.contains(name))
}

fn names_moves(text: &str) -> bool {
    names_solution(text) || names_saved_game(text)
}

/// Steps, with counts and the marks for jumps, other players and the place where a game stands.
pub(super) fn is_lurd(text: &str) -> bool {
    let is_step = |c: char| "lurdLURD".contains(c);
    let fits = |c: char| is_step(c) || c.is_ascii_digit() || "()[]{}* ".contains(c);
    text.contains(is_step) && text.chars().all(fits)
}

impl Remark {
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Plain(_))
    }

    pub fn is_title(&self) -> bool {
        matches!(self, Self::Title(_))
    }

    pub fn may_be_title(&self) -> bool {
        self.is_plain() || self.is_title()
    }

    pub fn is_moves(&self) -> bool {
        matches!(self, Self::Moves(..) | Self::Steps(_))
    }

    /// Reads the next line of a gap. Moves take their label out of it.
    pub fn read(line: &str, gap: &mut Vec<Self>, strict: bool) -> Self {
        if let Some(note) = line.strip_prefix(ESCAPE).filter(|_| strict) {
            return Self::Note(note.strip_prefix(' ').unwrap_or(note).trim_end().into());
        }
        let text = words(line);
        let (key, value) = text.split_once(':').unwrap_or_default();
        let value = value.trim();
        match key.trim().to_lowercase().as_str() {
            _ if matches!(text, "*" | "[]") && gap.last().is_some_and(Self::is_moves) => {
                Self::Steps(text.into())
            }
            // A ruler divides as an empty line does. So does a line that is not meant to be shown.
            _ if !text.contains(char::is_alphanumeric) || line.trim_start().starts_with("::") => {
                Self::Blank
            }
            "title" => Self::Title(value.into()),
            "collection" | "set" => Self::CollectionTitle(value.into()),
            "author" => Self::Author(value.into()),
            _ if names_moves(key) && is_lurd(value) => Self::Moves(key.into(), value.into()),
            _ if is_lurd(text) => Self::moves(text, gap, strict),
            key if NOTE_KEYS.contains(&key) => Self::Note(text.into()),
            _ => Self::Plain(text.into()),
        }
    }

    fn moves(text: &str, gap: &mut Vec<Self>, strict: bool) -> Self {
        // A short word such as “Dull” is more likely a title.
        let is_short = text.len() <= 5 && !text.contains(['*', '[']);
        let is_word = text.len() == 1
            || (text.starts_with(char::is_uppercase) && !text[1..].contains(char::is_uppercase));
        let touches = gap.last() != Some(&Self::Blank);
        let at = gap.len().saturating_sub(if touches { 1 } else { 2 });
        let stands_apart = at > 0 && (gap[at - 1] == Self::Blank || gap[at - 1].is_moves());
        let is_label = match gap.get(at) {
            Some(Self::Moves(..) | Self::Steps(_)) if touches => return Self::Steps(text.into()),
            Some(Self::Plain(head) | Self::Note(head)) if names_moves(head) && touches => true,
            Some(Self::Plain(_)) if is_short && (!touches || (is_word && !strict)) => false,
            Some(Self::Plain(head)) if names_moves(head) => true,
            Some(Self::Plain(_)) => (stands_apart && (touches || strict)) || (strict && at == 0),
            _ => false,
        };
        match gap.get(at).cloned() {
            Some(Self::Plain(head) | Self::Note(head)) if is_label => {
                gap.truncate(at);
                Self::Moves(head, text.into())
            }
            _ if is_short => Self::Plain(text.into()),
            _ => Self::Moves(String::new(), text.into()),
        }
    }
}

/// Files remarks. The plain one at `title` is the title, unless another says that it is.
///
/// What follows moves is said of them. A file that is not `strict` may return to its room with `Title:`.
pub(super) fn file(about: &mut About, remarks: &[Remark], title: Option<usize>, strict: bool) {
    let names = |remark: &Remark| matches!(remark, Remark::Title(_) | Remark::CollectionTitle(_));
    let title = title.filter(|_| !remarks.iter().any(names));
    let mut after_moves = false;
    for (index, remark) in remarks.iter().enumerate() {
        let moves = about.solutions.last_mut().filter(|_| after_moves);
        match (remark, moves) {
            (Remark::Blank, _) => {}
            (Remark::Note(text) | Remark::Title(text) | Remark::Author(text), _)
                if text.is_empty() => {}
            (Remark::Plain(text), _) if title == Some(index) => about.title = Some(text.clone()),
            (Remark::Plain(text) | Remark::Note(text), Some(moves)) => {
                moves.notes.push(text.clone())
            }
            (Remark::Plain(text) | Remark::Note(text), None) => about.notes.push(text.clone()),
            (Remark::Title(text), Some(moves)) if strict => moves.label = text.clone(),
            (Remark::Title(text) | Remark::CollectionTitle(text), _) => {
                (about.title, after_moves) = (Some(text.clone()), false);
            }
            (Remark::Author(text), Some(moves)) => moves.notes.push(format!("Author: {text}")),
            (Remark::Author(text), None) => about.author = Some(text.clone()),
            (Remark::Steps(steps), Some(moves)) => moves.steps.push_str(steps),
            (Remark::Steps(steps), None) => about.notes.push(steps.clone()),
            (Remark::Moves(label, steps), _) => {
                about.solutions.push(StoredSolution {
                    label: label.trim_end_matches(':').trim().into(),
                    steps: steps.clone(),
                    notes: Vec::new(),
                });
                after_moves = true;
            }
        }
    }
    if about.author.is_none() {
        let holder = |note: &String| Some(note.strip_prefix("Copyright:")?.trim().into());
        about.author = about
            .notes
            .iter()
            .find_map(holder)
            .filter(|it: &String| !it.is_empty());
    }
}
