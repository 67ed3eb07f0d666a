//! What the puzzle offers to games.

use std::borrow::Cow;

use serde_json::{Map, Value, json};

use super::{Cube, Turn, drag::Drag, history, method, notation, reconstruction, view};
use crate::{
    puzzle::Illegal,
    puzzles::{Drawing, History, Phase, Playable},
};

impl Playable for Cube {
    type View = view::View;
    type Gesture = Drag;

    const TITLE: &'static str = "The Cube";
    const BLURB: &'static str = "Turn the layers until each face is one colour.";
    const UNIT: &'static str = "turns";
    const INSPECTION: Option<u64> = Some(15_000);
    const HAS_PHASES: bool = true;
    const FIRST_PRESET: &'static str = "classic";
    const DAILY_PRESET: &'static str = "random";

    fn size_name(&self) -> String {
        "3×3×3".into()
    }

    fn view(&self, history: History<'_, Turn>) -> view::View {
        view::view(self, history)
    }

    fn resolve(&self, drag: Drag) -> Result<Vec<Turn>, Illegal> {
        Ok(drag.turn()?.into_iter().collect())
    }

    fn describe(&self, moves: &[Turn], _: &Value) -> String {
        view::describe(moves)
    }

    /// As the history lists them, so that two quarter turns of a face are one half turn.
    fn merged(moves: &[Turn]) -> Cow<'_, [Turn]> {
        let scramble = &[];
        let past = history::merged(History { scramble, moves });
        past.iter().map(|past| past.turn).collect()
    }

    fn phases(&self, moves: &[Turn]) -> Vec<Phase<Turn>> {
        method::phases(self, moves)
    }

    fn scramble_in(&self, text: &str) -> Vec<Turn> {
        let read = notation::read_with_scramble(text, &Default::default(), &mut Vec::new());
        let own = read.ok().filter(|(cube, _)| cube == self);
        own.map(|(_, turns)| turns).unwrap_or_default()
    }

    fn replay_in(text: &str) -> Option<(String, String)> {
        reconstruction::split(text)
    }

    fn appearance(&self) -> Map<String, Value> {
        let scheme = self.scheme().map(|scheme| scheme.map(|face| face as u8));
        Map::from_iter([("scheme".into(), json!(scheme))])
    }

    fn dressed(self, look: &Value) -> Self {
        self.wearing(&look["scheme"])
    }

    fn copied(&self) -> String {
        match self.scheme() {
            Some(_) => self.initials(),
            None => self.to_string(),
        }
    }

    #[cfg(feature = "app")]
    fn diagram(&self) -> String {
        view::diagram(self)
    }

    fn drawing(&self) -> Drawing {
        view::drawing(self)
    }
}
