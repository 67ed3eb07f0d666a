//! A first lesson: a game of its own, whose steps are its pages.

use serde_json::{Value, json};

use crate::{
    game::Start,
    method::{Goal, Stage, Step},
    puzzles::{Kind, Page, Playable},
};

const STAGE: Stage = Stage::new("lesson", "First lesson", "");

pub(in crate::game) fn lesson_start<P: Playable>() -> Start {
    Start {
        position: Some(P::LESSON.start.into()),
        title: Some(STAGE.name.into()),
        // Its words name the tiles by number.
        look: match P::NAME == Kind::Slide.name() {
            true => json!({"face": "numbers"}),
            false => Value::Null,
        },
        ..Start::default()
    }
}

/// A page as a step, with the position that it begins from.
pub(super) fn page<P: Playable>(index: usize) -> Option<(P, Step<P>)> {
    let (page, mut position) = (
        P::LESSON.pages.get(index)?,
        P::LESSON.start.parse::<P>().ok()?,
    );
    for earlier in &P::LESSON.pages[..index] {
        position.play(earlier.moves).ok()?;
    }
    let moves = position.parse_moves(page.moves).ok()?;
    let mut step = Step::new(&STAGE, page.words.into(), String::new(), moves, page);
    step.title = page.heading.into();
    Some((position, step))
}

/// A page has no other way: only its own moves lead on.
impl<P> Goal<P> for &'static Page {
    fn is_reached(&self, _: &P) -> bool {
        false
    }

    fn is_kept(&self, _: &P) -> bool {
        false
    }

    /// They go by the moves made, not by the position.
    fn pieces(&self, _: &P) -> Vec<usize> {
        Vec::new()
    }

    fn destinations(&self, _: &P) -> Vec<usize> {
        self.destinations.into()
    }
}
