//! Which board a remark belongs to.
//!
//! A *gap* is the remarks between two boards. They belong to the first, except for a *heading* at their
//! end. The description of `.sok` has a rule for that, but most files are older, so their habits decide.

use super::{
    About,
    remark::{Remark, file},
};

/// Where the last paragraph of a gap begins and ends.
fn last_paragraph(gap: &[Remark]) -> (usize, usize) {
    let last = gap.iter().rposition(|remark| *remark != Remark::Blank);
    let end = last.map_or(0, |at| at + 1);
    let blank = gap[..end].iter().rposition(|it| *it == Remark::Blank);
    (blank.map_or(0, |at| at + 1), end)
}

pub(super) fn has_title(gap: &[Remark]) -> bool {
    gap.iter().any(Remark::may_be_title)
}

/// What the gaps so far say on whether a file puts its titles after its boards, and so has no headings.
#[derive(Default)]
pub(super) struct Evidence {
    gaps: usize,
    /// Of the gap before the first board.
    first_has_title: bool,
    first_ends_blank: bool,
    /// Of those between boards.
    any_title: bool,
    any_apart: bool,
    any_heading: bool,
}

impl Evidence {
    /// Takes a gap that a board follows.
    pub fn add(&mut self, gap: &[Remark]) {
        let (start, end) = last_paragraph(gap);
        if self.gaps == 0 {
            self.first_has_title = has_title(gap);
            self.first_ends_blank = end < gap.len();
        } else {
            self.any_title |= has_title(gap);
            self.any_apart |= start > 0 || end == gap.len();
            self.any_heading |= start > 0 && end == gap.len() && has_title(&gap[start..]);
        }
        self.gaps += 1;
    }

    pub fn is_empty(&self) -> bool {
        self.gaps == 0
    }

    /// Whether the boards so far are read as if titles came first, whatever is yet to come.
    pub fn is_clear(&self) -> bool {
        match self.first_has_title {
            true => self.any_apart,
            false => !self.any_title,
        }
    }

    /// Whether the last board is followed by a title, and the other boards bear that out. `last` is
    /// `None` where the end is too far off to wait for.
    pub fn titles_follow(&self, last: Option<&[Remark]>) -> bool {
        last.map_or(self.any_title && !self.any_heading, has_title)
            && self.gaps > 0
            && (!self.first_has_title
                || match self.gaps {
                    1 => {
                        self.first_ends_blank
                            && last.unwrap_or_default().iter().any(Remark::is_title)
                    }
                    _ => self.any_title && !self.any_apart,
                })
    }
}

/// Where the heading begins by the rule of `.sok`: it is the last line, if that stands apart.
pub(super) fn by_rule(gap: &[Remark]) -> usize {
    let end = last_paragraph(gap).1;
    let stands_apart =
        |at: usize| at == 0 || gap[at - 1] == Remark::Blank || gap[at - 1].is_moves();
    let is_title =
        |at: usize| gap[at].is_plain() || (gap[at].is_title() && at > 0 && end == gap.len());
    let last = end
        .checked_sub(1)
        .filter(|&at| stands_apart(at) && is_title(at));
    last.unwrap_or(gap.len())
}

fn is_sentence(remark: &Remark) -> bool {
    let Remark::Plain(text) = remark else {
        return false;
    };
    let words = text.split_whitespace().count();
    words >= 8 || (words >= 4 && text.ends_with(['.', ':'])) || (words >= 6 && text.ends_with('!'))
}

fn is_numbered(remark: &Remark) -> bool {
    matches!(remark, Remark::Plain(text) if text.len() <= 24 && text.ends_with(|c: char| c.is_ascii_digit()))
}

/// Where the file's header ends and the first board's heading begins. `second` is the next board's.
pub(super) fn first(gap: &[Remark], second: &[Remark]) -> usize {
    let (start, end) = last_paragraph(gap);
    let paragraph = &gap[start..end];
    let is_prose = |&at: &usize| {
        let before = at.checked_sub(1).map(|at| &paragraph[at]);
        let runs_on =
            before.is_some_and(|it| is_sentence(it) || (it.is_plain() && end < gap.len()));
        !is_numbered(&paragraph[at])
            && match has_title(second) {
                true => is_sentence(&paragraph[at]) && !second.iter().any(is_sentence),
                false => {
                    is_sentence(&paragraph[at]) || (runs_on && !before.is_some_and(is_numbered))
                }
            }
    };
    let names_collection = |remark: &Remark| matches!(remark, Remark::CollectionTitle(_));
    let title = paragraph.iter().rposition(Remark::is_title);
    match title.or(title_line(paragraph).filter(|at| !is_prose(at))) {
        Some(at) if !paragraph[at..].iter().any(names_collection) => start + at,
        _ => gap.len(),
    }
}

/// Where the remarks on one board end and the heading of the next begins.
pub(super) fn between(gap: &[Remark], headed: bool) -> usize {
    let (start, end) = last_paragraph(gap);
    let paragraph = &gap[start..end];
    let touches_next = end == gap.len();
    let ends_plain = paragraph.last().is_some_and(Remark::is_plain);
    if start > 0 {
        let heads = has_title(paragraph)
            && (touches_next || headed || !paragraph.iter().any(Remark::is_title));
        return match paragraph.iter().any(Remark::is_moves) {
            true if ends_plain => end - 1,
            false if heads => start,
            _ => gap.len(),
        };
    }
    // The one paragraph touches the board before it.
    match paragraph.iter().rposition(Remark::is_title) {
        Some(at) if headed && touches_next => at,
        Some(_) if !touches_next => gap.len(),
        _ if (headed || touches_next) && ends_plain => end - 1,
        _ => gap.len(),
    }
}

/// The line of a heading that is most like a title: a short one that ends in a number, or the last.
fn title_line(heading: &[Remark]) -> Option<usize> {
    let last = || heading.iter().rposition(Remark::is_plain);
    heading.iter().rposition(is_numbered).or_else(last)
}

pub(super) fn take(about: &mut About, heading: &[Remark]) {
    match heading {
        // A number, and under it a name in quotes.
        [Remark::Plain(number), Remark::Plain(name), rest @ ..]
            if name.starts_with(['\'', '"']) =>
        {
            about.title = Some(format!("{number} {name}"));
            file(about, rest, None, false);
        }
        _ => file(about, heading, title_line(heading), false),
    }
}
