//! Plain-text collections: `.xsb`, `.sok` and `.txt`.
//!
//! No standard says which board a remark belongs to. Here the remarks between two boards belong to
//! the first, except for a heading at their end. A file that puts its titles after its boards has
//! no headings.

use super::{
    About, Draft, StoredSolution,
    lines::{self, Remark, Sorted},
};

pub(super) fn read(text: &str) -> (About, Vec<Draft>) {
    let Sorted { mut boards, gaps } = lines::sort(text);
    let titles_follow = titles_follow(&gaps);
    let mut header = About::default();
    // Whether the board before the gap in hand had a heading.
    let mut headed = false;
    for (index, gap) in gaps.iter().enumerate() {
        let split = match index {
            _ if titles_follow || index == boards.len() => gap.len(),
            0 => first_heading(gap),
            _ => heading(gap, headed),
        };
        let (after, before) = gap.split_at(split);
        match index {
            0 => take(&mut header, after, after.iter().position(is_plain)),
            _ => {
                let about = &mut boards[index - 1].about;
                let untitled = about.title.is_none();
                take(
                    about,
                    after,
                    after.iter().position(is_plain).filter(|_| untitled),
                );
            }
        }
        headed = before.iter().any(may_be_title);
        if let Some(board) = boards.get_mut(index) {
            take_heading(&mut board.about, before);
        }
    }
    (header, boards)
}

fn is_plain(remark: &Remark) -> bool {
    matches!(remark, Remark::Plain(_))
}

fn is_title(remark: &Remark) -> bool {
    matches!(remark, Remark::Title(_))
}

fn may_be_title(remark: &Remark) -> bool {
    is_plain(remark) || is_title(remark)
}

/// Where the last paragraph of a gap begins and ends.
fn last_paragraph(gap: &[Remark]) -> (usize, usize) {
    let last = gap.iter().rposition(|&remark| remark != Remark::Blank);
    let end = last.map_or(0, |at| at + 1);
    let blank = gap[..end].iter().rposition(|&r| r == Remark::Blank);
    (blank.map_or(0, |at| at + 1), end)
}

/// Whether the last board is followed by a title, and the other boards bear that out.
fn titles_follow(gaps: &[Vec<Remark>]) -> bool {
    let [first, between @ .., last] = gaps else {
        return false;
    };
    let clings_to_last_board = |gap: &Vec<Remark>| {
        let (start, end) = last_paragraph(gap);
        start == 0 && end < gap.len()
    };
    last.iter().any(may_be_title)
        && (!first.iter().any(may_be_title)
            || match between {
                [] => last.iter().any(is_title) && first.last() == Some(&Remark::Blank),
                _ => {
                    between.iter().all(clings_to_last_board)
                        && between.iter().flatten().any(may_be_title)
                }
            })
}

/// Where the file's header ends and the first board's heading begins.
fn first_heading(gap: &[Remark]) -> usize {
    let (start, end) = last_paragraph(gap);
    let paragraph = &gap[start..end];
    let names_collection = |remark: &Remark| matches!(remark, Remark::CollectionTitle(_));
    let title = paragraph
        .iter()
        .rposition(is_title)
        .or(title_line(paragraph));
    match title {
        Some(at) if !paragraph[at..].iter().any(names_collection) => start + at,
        _ => gap.len(),
    }
}

/// Where the remarks on one board end and the heading of the next begins.
fn heading(gap: &[Remark], headed: bool) -> usize {
    let (start, end) = last_paragraph(gap);
    let paragraph = &gap[start..end];
    let touches_next = end == gap.len();
    if start > 0 {
        let is_steps = |remark: &Remark| matches!(remark, Remark::Solution(..));
        let heads = paragraph.iter().any(may_be_title)
            && (touches_next || headed || !paragraph.iter().any(is_title));
        return match paragraph.iter().position(is_steps) {
            Some(_) if paragraph.last().is_some_and(is_plain) => end - 1,
            None if heads => start,
            _ => gap.len(),
        };
    }
    // The one paragraph touches the board before it.
    match paragraph.iter().rposition(is_title) {
        Some(at) if headed && touches_next => at,
        Some(_) if !touches_next => gap.len(),
        _ if (headed || touches_next) && paragraph.last().is_some_and(is_plain) => end - 1,
        _ => gap.len(),
    }
}

/// The line of a heading that is most like a title: a short one that ends in a number, or the last.
fn title_line(heading: &[Remark]) -> Option<usize> {
    let numbered = |remark: &Remark| matches!(remark, Remark::Plain(text) if text.len() <= 24 && text.ends_with(|c: char| c.is_ascii_digit()));
    let last = || heading.iter().rposition(is_plain);
    heading.iter().rposition(numbered).or_else(last)
}

fn take_heading(about: &mut About, heading: &[Remark]) {
    match heading {
        // A number, and under it a name in quotes.
        [Remark::Plain(number), Remark::Plain(name), rest @ ..]
            if name.starts_with(['\'', '"']) =>
        {
            about.title = Some(format!("{number} {name}"));
            take(about, rest, None);
        }
        _ => take(about, heading, title_line(heading)),
    }
}

/// Files remarks. The plain one at `title` is the title, unless another says that it is.
fn take(about: &mut About, remarks: &[Remark], title: Option<usize>) {
    let names = |remark: &Remark| matches!(remark, Remark::Title(_) | Remark::CollectionTitle(_));
    let title = title.filter(|_| !remarks.iter().any(names));
    for (index, &remark) in remarks.iter().enumerate() {
        match remark {
            Remark::Blank | Remark::Note("") | Remark::Title("") | Remark::Author("") => {}
            Remark::Plain(text) if title == Some(index) => about.title = Some(text.into()),
            Remark::Plain(text) | Remark::Note(text) => about.notes.push(text.into()),
            Remark::Title(text) | Remark::CollectionTitle(text) => about.title = Some(text.into()),
            Remark::Author(text) => about.author = Some(text.into()),
            Remark::Solution(label, steps) => {
                about.solutions.push(StoredSolution::new(label, steps))
            }
            Remark::Steps(steps) => match about.solutions.last_mut() {
                Some(solution) => solution.steps.push_str(steps),
                None => about.solutions.push(StoredSolution::new("", steps)),
            },
        }
    }
    if about.author.is_none() {
        let holder = |note: &String| Some(note.strip_prefix("Copyright:")?.trim().into());
        about.author = about.notes.iter().find_map(holder);
    }
}
