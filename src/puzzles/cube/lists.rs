//! Lines of moves that are not one cube each: a name above its scramble, a scramble that is wrapped,
//! and a reconstruction with a line for each stage.

use std::iter::Peekable;

use super::{
    Cube,
    algorithm::{self, is_turn},
    notation,
    options::{Options, Split},
};
use crate::puzzle::{Entries, Entry, MAX_LINE};

/// How a reconstruction's comments begin, for the stages that a list of algorithms would not name.
const EARLY_STAGES: &[&str] = &[
    "inspection",
    "insp",
    "cross",
    "xcross",
    "xxcross",
    "eo",
    "eoline",
    "eocross",
    "dr",
    "htr",
    "fb",
    "sb",
    "block",
    "pair",
    "pairs",
    "f2l",
];
/// No scramble of a random cube is much shorter, and a wrapped one has a line that is.
const FULL_SCRAMBLE: usize = 17;
/// The most lines that are held back to see whether they are one cube.
const MAX_LINES: usize = 256;

pub(super) fn regroup(
    entries: Entries<'_, Cube>,
    options: Options,
    typed: bool,
) -> Entries<'_, Cube> {
    if options.split == Some(Split::Lines) {
        return Box::new(entries.map(titled_by_label));
    }
    let mut entries = with_names(entries).peekable();
    let joins = typed || options.split == Some(Split::Paragraphs);
    let paragraphs = std::iter::from_fn(move || {
        let first = entries.next()?;
        let may_go_on = is_moves(&first) && (joins || remark(&first).is_some());
        let mut lines = vec![first];
        let mut bytes = 0;
        while may_go_on
            && (lines.len() < MAX_LINES || options.split.is_some())
            && bytes < MAX_LINE
            && let Some(next) = entries.next_if(|next| next.follows && is_moves(next))
        {
            bytes += next.text.len() + next.title.as_ref().map_or(0, String::len);
            lines.push(next);
        }
        Some(paragraph(lines, &options, typed))
    });
    Box::new(paragraphs.flatten())
}

fn is_moves(entry: &Entry<Cube>) -> bool {
    entry.line.is_some() && notation::is_plain_moves(&entry.text)
}

/// The words beside a line's moves, or in a comment above them.
fn remark(entry: &Entry<Cube>) -> Option<&str> {
    let comment = entry.text.split_once("//").map(|(_, words)| words);
    let heading = entry.title.as_deref().filter(|title| names_stage(title));
    comment.or(algorithm::label(&entry.text)).or(heading)
}

fn names_stage(remark: &str) -> bool {
    let remark = remark.to_lowercase();
    let mut words = remark.split(|symbol: char| !symbol.is_alphanumeric());
    words.any(|word| EARLY_STAGES.contains(&word))
}

/// Reads neighbouring lines of moves as one cube or as one each, and says which.
fn paragraph(mut lines: Vec<Entry<Cube>>, options: &Options, typed: bool) -> Vec<Entry<Cube>> {
    let count = lines.len();
    let is_full = |line: &Entry<Cube>| line.text.split_whitespace().count() >= FULL_SCRAMBLE;
    let is_named =
        |line: &Entry<Cube>| line.title.is_some() || algorithm::label(&line.text).is_some();
    let is_list = count > 1 && (lines.iter().all(is_full) || lines[1..].iter().any(is_named));
    let is_staged = lines.iter().filter_map(remark).any(names_stage);
    if count == 1 || !(options.split.is_some() || is_staged || (typed && !is_list)) {
        if count > 1 && !lines[1..].iter().any(is_named) {
            lines[0].warnings.push(format!(
                "these {count} lines are read as a cube each (--split paragraphs reads them as one)"
            ));
        }
        return lines.into_iter().map(titled_by_label).collect();
    }
    let text = Vec::from_iter(lines.iter().map(|line| line.text.as_str())).join("\n");
    let mut entry = lines.swap_remove(0);
    entry.warnings.clear();
    let turns = algorithm::read(&text, options, &mut entry.warnings);
    let line = entry.line.unwrap_or(1);
    entry.position = match turns {
        Ok(turns) => Ok(Cube::solved().after(&turns)),
        // The fault counts lines from the paragraph's first.
        Err(fault) if line == 1 => Err(fault),
        Err(fault) => Err(fault.on_line(line)),
    };
    if options.split.is_none() {
        entry.warnings.push(format!(
            "these {count} lines are read as one scramble (--split lines reads a cube on each)"
        ));
    }
    vec![Entry { text, ..entry }]
}

fn titled_by_label(mut entry: Entry<Cube>) -> Entry<Cube> {
    if entry.title.is_none() && entry.position.is_ok() && is_moves(&entry) {
        let label = algorithm::label(&entry.text).filter(|it| !it.eq_ignore_ascii_case("scramble"));
        entry.title = label.map(Into::into);
    }
    entry
}

/// Whether a line is written as names are, such as `Ub`, `Sexy` or `F perm`. It may spell moves too.
fn is_name(entry: &Entry<Cube>) -> bool {
    let words: Vec<&str> = entry.text.split([' ', '-']).take(6).collect();
    let is_word = |word: &&str| {
        let is_spelled =
            word.chars().all(char::is_alphabetic) && word.chars().skip(1).all(char::is_lowercase);
        let is_case = matches!(*word, "F2L" | "OLL" | "PLL");
        (is_case || (is_spelled && (2..16).contains(&word.len()))) && !is_turn(word)
    };
    entry.line.is_some()
        && words.len() < 6
        && words.iter().any(is_word)
        && words.iter().filter(|word| is_turn(word)).count() <= 1
        && !entry.text.contains(['\'', ':', '/', '\n'])
}

/// Makes a name the title of the cube that is right under it.
fn with_names(entries: Entries<'_, Cube>) -> impl Iterator<Item = Entry<Cube>> + Send {
    let mut entries: Peekable<_> = entries.peekable();
    std::iter::from_fn(move || {
        let mut name = entries.next()?;
        if !is_name(&name) {
            return Some(name);
        }
        let is_under = |next: &Entry<Cube>| {
            next.follows && next.title.is_none() && next.position.is_ok() && !is_name(next)
        };
        let (words, spells_moves) = (&name.text, name.position.is_ok());
        let Some(mut cube) = entries.next_if(is_under) else {
            let warning = format!("“{words}” is read as moves; a title needs # before it");
            name.warnings.extend(spells_moves.then_some(warning));
            return Some(name);
        };
        let warning =
            format!("“{words}” is read as a title, not as moves (--split lines reads moves)");
        cube.warnings.extend(spells_moves.then_some(warning));
        cube.follows = false;
        cube.title = Some(name.text);
        Some(cube)
    })
}
