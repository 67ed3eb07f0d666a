//! What a puzzle offers to Learn, beside its methods: a first lesson, small pictures, and the ways
//! back onto a step's moves.

use serde_json::Value;

use crate::method::{Stage, Teachable};

/// A first lesson: a start, and pages whose moves solve it.
pub(crate) struct Lesson {
    pub start: &'static str,
    pub pages: &'static [Page],
}

/// One point of a first lesson.
pub(crate) struct Page {
    pub heading: &'static str,
    pub words: &'static str,
    /// The places of the pieces in question: as the page begins and, where they change, after each
    /// of its moves but the last.
    pub pieces: &'static [&'static [usize]],
    pub destinations: &'static [usize],
    /// What the player is to do. With no moves, the page is only read.
    pub moves: &'static str,
}

pub(crate) trait Learnable: Teachable {
    const LESSON: Lesson;
    /// The preset that is dealt to learn on.
    const LEARNING_PRESET: &'static str;
    /// Choices for that deal and for practice.
    const LEARNING_CHOICES: &'static [(&'static str, &'static str)] = &[];
    /// Runs of stages up to the end, which can be practised as one.
    const ENDINGS: &'static [Stage] = &[];
    /// What is said when the player's own move leaves finished work broken.
    const BROKEN: &'static str;
    /// Whether the lit pieces give the move away.
    const LIGHTS_TELL: bool = false;
    /// Offers the lesson, where the first game is too hard to begin with.
    const INVITATION: Option<&'static str> = None;

    /// The position in miniature, as lines with a symbol for each place.
    ///
    /// | Symbol | Shows |
    /// | --- | --- |
    /// | `w r g y o b c k` | A colour; `k` is black |
    /// | `n` | The tile whose home this is |
    /// | `\|` | An upright key |
    /// | `#`, `$` | A wall, a crate |
    /// | `?` | A place that is not among the `finished` |
    /// | A space | Nothing |
    fn sketch(&self, finished: &[usize]) -> String;

    /// What a player reads on a sliding tile under a round's look, if anything.
    fn label_of(&self, _tile: usize, _look: &Value) -> Option<String> {
        None
    }

    /// A move as it stands in a row of moves.
    fn symbol(step: Self::Move) -> String {
        step.to_string()
    }

    /// How many of these moves only lead up to the first that changes anything: a walk, or turns of
    /// the whole cube.
    fn approach(_moves: &[Self::Move]) -> usize {
        0
    }

    /// The moves that do from here what `rest` does from `waypoint`, if the two positions differ in
    /// nothing that matters.
    fn rejoin(&self, _waypoint: &Self, _rest: &[Self::Move]) -> Option<Vec<Self::Move>> {
        None
    }

    /// The cases of a stage that can be practised one by one: each key for `stage=`, with its name.
    fn cases(_stage: &Stage) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// Lays symbols out in lines of so many columns.
pub(super) fn in_lines(columns: usize, symbols: &mut dyn Iterator<Item = char>) -> String {
    let mut lines = String::new();
    for (index, symbol) in symbols.enumerate() {
        lines.extend((index > 0 && index % columns == 0).then_some('\n'));
        lines.push(symbol);
    }
    lines
}

/// For each of so many places, whether it is among some.
pub(super) fn marked(places: usize, some: &[usize]) -> Vec<bool> {
    let mut marks = vec![false; places];
    some.iter().for_each(|&place| marks[place] = true);
    marks
}
