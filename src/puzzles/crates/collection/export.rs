//! Writes a collection as a `.sok` file, by version 0.19 of that format's description.
//!
//! There, a line that stands apart before a board or moves is their title. So titles and labels are
//! written so, and no other line is. A text that some reader would take for a board, moves or a key goes
//! after a key itself.

use std::fmt;

use super::{
    About, Collection, Level, StoredSolution,
    lines::{Piece, sort},
    look::{Look, look},
    remark::{ESCAPE, Remark, is_lurd},
};

/// It tells a reader that the file keeps to the rule on titles.
const HEADER: &str = "::\n:: Sokoban file format 0.19\n::";
/// Stands for a faulty room that would not be read back as one, so that the others keep their numbers.
const NO_ROOM: &str = "###\n# #\n###";
/// The keys that readers act on.
const KEYS: [&str; 9] = [
    "title",
    "author",
    "collection",
    "set",
    "game",
    "note",
    "comment",
    "comment-end",
    "comment_end",
];
/// The letters that some reader takes for squares, and those for steps.
const ALPHABETS: [&str; 2] = ["bmopwx", "delnrsuw"];

/// Text on one line, with nothing that a terminal would obey.
fn cleaned(text: &str) -> String {
    let is_control = |symbol: char| {
        symbol.is_control() || matches!(symbol, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_control, " ").trim_end().into()
}

/// Whether any reader takes a line for nothing but these words.
fn is_text(line: &str) -> bool {
    let lower = line.to_lowercase();
    let key = lower.split([':', '=']).next().unwrap_or_default();
    let is_beyond =
        |letters: &&str| lower.contains(|c: char| c.is_alphabetic() && !letters.contains(c));
    line.starts_with(char::is_alphanumeric)
        && !KEYS.contains(&key.trim())
        && (ALPHABETS.iter().all(is_beyond) || line.chars().all(|c| c.is_ascii_digit()))
        && look(line) == Look::Words
        && matches!(
            Remark::read(line, &mut Vec::new(), true),
            Remark::Plain(_) | Remark::Note(_)
        )
}

fn title_line(title: &str) -> Option<String> {
    let line = cleaned(title).trim().to_owned();
    (is_text(&line) && Remark::read(&line, &mut Vec::new(), true).is_plain()).then_some(line)
}

fn keyed(key: &str, value: Option<&str>) -> Option<String> {
    let value = cleaned(value?);
    (!value.is_empty()).then(|| format!("{key}: {}", value.trim()))
}

fn note_lines(note: &str) -> impl Iterator<Item = String> {
    let lines = note
        .split(['\n', '\r'])
        .map(cleaned)
        .filter(|line| !line.is_empty());
    lines.map(|line| {
        if is_text(&line) {
            line
        } else {
            format!("{ESCAPE} {line}")
        }
    })
}

fn lines_of(about: &About, title_key: &str) -> Vec<String> {
    let keys = [(title_key, &about.title), ("Author", &about.author)].into_iter();
    let keys = keys.filter_map(|(key, value)| keyed(key, value.as_deref()));
    keys.chain(about.notes.iter().flat_map(|note| note_lines(note)))
        .collect()
}

fn is_one_board(text: &str) -> bool {
    let rows: Vec<String> = text.lines().map(Into::into).collect();
    let is_sound = |row: &String| !row.trim().is_empty() && *row == cleaned(row);
    rows.iter().all(is_sound) && matches!(&sort(1, &rows, true)[..], [Piece::Board(_)])
}

/// A title, a board or moves, and the notes on them.
struct Section {
    title: Option<String>,
    body: String,
    notes: Vec<String>,
}

impl Section {
    fn of_room(level: &Level) -> Self {
        let mut notes = lines_of(&level.about, "Title");
        let grid = level.position.as_ref().map(|room| room.grid());
        let body = match (
            &level.position,
            grid.as_deref().unwrap_or(&level.text).trim_end(),
        ) {
            (_, grid) if is_one_board(grid) => grid.into(),
            // A reader would take its outer rows of ornament for a banner.
            (Ok(room), _) => room.to_string(),
            (Err(_), text) => {
                notes.extend(note_lines(text));
                NO_ROOM.into()
            }
        };
        let title = level.about.title.as_deref().and_then(title_line);
        Self { title, body, notes }
    }

    fn of_moves(moves: &StoredSolution) -> Option<Self> {
        let title = title_line(&moves.label);
        let label = keyed("Title", Some(&moves.label)).filter(|_| title.is_none());
        let mut notes = Vec::from_iter(label);
        for note in &moves.notes {
            match note.strip_prefix("Author: ") {
                Some(author) => notes.extend(keyed("Author", Some(author))),
                None => notes.extend(note_lines(note)),
            }
        }
        is_lurd(&moves.steps).then(|| Self {
            title: title.or(Some("Moves".into())),
            body: moves.steps.clone(),
            notes,
        })
    }
}

fn write_notes(
    notes: &[String],
    before_untitled: bool,
    out: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    notes.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    // One line alone would be the next board's title.
    match notes.len() == 1 && before_untitled {
        true => writeln!(out, "{ESCAPE}"),
        false => Ok(()),
    }
}

#[cfg(feature = "app")]
impl Collection {
    /// The `.sok` file that replaces the text that it was read from. The lines of that text that begin
    /// with `::`, which no reader shows, stay at its top.
    pub(crate) fn rewriting(&self, original: &str) -> String {
        let is_kept =
            |line: &String| line.starts_with("::") && !HEADER.lines().any(|it| it == line);
        let lines = original.split(['\n', '\r']);
        let comments = lines.map(|line| cleaned(line.trim())).filter(is_kept);
        let mut text = self.to_string();
        let comments: String = comments.map(|line| line + "\n").collect();
        text.insert_str(HEADER.len() + 1, &comments);
        text
    }
}

/// Prints a `.sok` file.
impl fmt::Display for Collection {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sections = self.levels.iter().flat_map(|level| {
            let moves = level.about.solutions.iter().chain(&level.about.saved_games);
            std::iter::once(Section::of_room(level)).chain(moves.filter_map(Section::of_moves))
        });
        let mut sections = sections.peekable();
        let is_untitled = |next: Option<&Section>| next.is_some_and(|it| it.title.is_none());
        writeln!(out, "{HEADER}")?;
        write_notes(
            &lines_of(&self.about, "Collection"),
            is_untitled(sections.peek()),
            out,
        )?;
        while let Some(Section { title, body, notes }) = sections.next() {
            writeln!(out)?;
            title
                .into_iter()
                .try_for_each(|title| writeln!(out, "{title}"))?;
            writeln!(out, "{body}")?;
            if !notes.is_empty() {
                writeln!(out)?;
                write_notes(&notes, is_untitled(sections.peek()), out)?;
            }
        }
        Ok(())
    }
}
