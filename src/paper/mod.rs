//! Puzzles for a reader who has no program: worksheets to print, and prompts for a language model.

mod figure;
mod worksheet;

pub(crate) use figure::{CELL, Figure};
pub(crate) use worksheet::{Exercise, Worksheet};

/// How a puzzle is put to such a reader.
pub(crate) trait Paper {
    /// What a move does, and what the goal is.
    const RULES: &'static str;
    /// How moves are written.
    const NOTATION: &'static str;
    /// What the marks of a [`Paper::figure`] mean.
    const LEGEND: &'static str;

    /// The position with its rows and columns numbered. It needs no colour to be read.
    fn figure(&self) -> Figure;

    /// What the rules leave open about this position's goal, as a sentence.
    fn remark(&self) -> Option<String> {
        None
    }

    /// About how many characters a person's answer takes.
    fn answer_length(&self) -> usize;

    /// The position as plain text, under a legend.
    #[cfg(feature = "app")]
    fn in_words(&self) -> String;
}

/// The rules, the position and the answer's form. `check --lenient` reads a reply to it.
#[cfg(feature = "app")]
pub(crate) fn prompt<P: Paper>(position: &P) -> String {
    format!(
        "{}\n\n{}\n\n{} Use as few moves as you can. End your reply with the moves, and nothing \
         else, between <answer> and </answer>.",
        P::RULES,
        position.in_words().trim_end(),
        P::NOTATION,
    )
}
