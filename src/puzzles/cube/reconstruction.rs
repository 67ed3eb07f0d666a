//! A scramble and its solution in one text, as cubers share a solve.

use super::{
    Cube, algorithm, link,
    notation::{self, is_plain_moves},
    options::{Moment, Options},
};
use crate::puzzle::Puzzle;

/// How the label of a solution's first line begins.
const LABELS: [&str; 4] = ["solution", "solve", "inspection", "reconstruction"];
/// A longer text is a list of scrambles.
const MAX_LINES: usize = 200;

/// The text of the scramble, and that of the solution.
pub(super) fn split(text: &str) -> Option<(String, String)> {
    let text = text.trim();
    if link::is_link(text) {
        return split_link(text);
    }
    let lines: Vec<&str> = text.lines().take(MAX_LINES + 1).collect();
    let has_turns = |line: &&str| {
        let cube = notation::read_with_scramble(line, &Options::default(), &mut Vec::new());
        cube.is_ok()
    };
    let is_labelled = |line: &&str| {
        let words = line.trim_start_matches(['/', '#', ' ']).to_lowercase();
        LABELS.iter().any(|label| words.starts_with(label))
    };
    let first = lines.iter().position(has_turns)? + 1;
    let after = |found: Option<usize>| found.map(|index| first + index);
    let labelled = after(lines[first..].iter().position(is_labelled));
    let gap = after(lines[first..].iter().position(|it| it.trim().is_empty()));
    let (scramble, solution) = lines.split_at(labelled.or(gap).unwrap_or(first));
    let (scramble, solution) = (scramble.join("\n"), solution.join("\n"));
    let turns = algorithm::parse(&solution).ok()?;
    let start: Cube = scramble.parse().ok().filter(|_| lines.len() <= MAX_LINES)?;
    // With no label, only the solved cube at the end tells it from two scrambles.
    let is_solution = labelled.is_some() || start.clone().after(&turns).is_solved();
    (is_solution && !start.is_solved() && !turns.is_empty() && is_plain_moves(&solution))
        .then_some((scramble, solution))
}

fn split_link(text: &str) -> Option<(String, String)> {
    let options = Options {
        link: Some(Moment::Start),
        ..Options::default()
    };
    let scramble = link::scramble(text, &options, &mut Vec::new()).ok()?;
    let (_, solution) = link::fields(text).find(|(name, _)| name == "alg")?;
    let start = Cube::solved().after(&scramble);
    (!start.is_solved() && !solution.trim().is_empty())
        .then(|| (Cube::format_moves(&scramble), solution.into()))
}
