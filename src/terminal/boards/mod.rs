//! Each puzzle's board: how it is drawn, and what its keys and clicks mean. The rules are not here.

mod crates;
mod cube;
mod faces;
mod lock;
mod slide;
mod warp;

use std::{
    rc::Rc,
    time::{Duration, Instant},
};

use ratatui::style::Color;

pub(super) use faces::choose_face;

use super::{
    Context, TerminalError,
    canvas::{Area, Canvas, Cramped},
    command::Command,
    dialog::Row,
    inks::{self, pen},
    input::{Key, Touch},
};
use crate::{
    game::{Loss, Play, Session, Setting, Settings, learn::Guidance},
    puzzles::Playable,
    store::Store,
};

/// What is said and offered for a puzzle.
pub(super) struct About {
    pub goal: &'static str,
    pub rules: &'static str,
    pub credit: &'static str,
    pub colour: Color,
    /// For the home screen: 11 dots across and 12 down.
    pub picture: &'static str,
    /// How to ask for a custom game, if it has them.
    pub custom: Option<&'static str>,
    pub settings: &'static [Setting],
}

/// All that a board may look at.
pub(super) struct Scene<P: Playable> {
    pub context: Rc<Context>,
    pub settings: Settings,
    pub play: Play<P>,
    /// The move to point out.
    pub hint: Option<P::Move>,
    /// Set while Learn is open.
    pub guidance: Option<Guidance>,
    /// Set if the player is to be told that the position has no solution.
    pub lost: Option<Loss>,
    /// When the winning move was made, unless the game was opened or undone into its win.
    pub won_at: Option<Instant>,
}

impl<P: Playable> Scene<P> {
    pub fn session(&self) -> &Session<P> {
        self.play.session()
    }

    /// Shows what a place, which has been drawn in an area, is to Learn's step: one of its pieces,
    /// their destination, or neither. A `landmark` is never dimmed.
    fn light(&self, canvas: &mut Canvas<'_>, area: Area, place: usize, landmark: bool) {
        let Some(Guidance {
            pieces,
            destinations,
            ..
        }) = &self.guidance
        else {
            return;
        };
        if pieces.contains(&place) {
            canvas.stress(area);
        } else if !(landmark || pieces.is_empty() && destinations.is_empty()) {
            canvas.dim(area);
        }
        if destinations.contains(&place) {
            let y = area.y + area.height / 2;
            canvas.text(
                area.right() - 1,
                y,
                "◂",
                pen(inks::GOOD).bg(inks::BLACK).bold(),
            );
        }
    }
}

/// Keys, and what they do.
type Keys = &'static [(&'static str, &'static str)];

/// A puzzle in the terminal.
pub(super) trait Board: Playable {
    /// What the board remembers that is no part of the game, such as a cursor.
    type State: Default;

    const ABOUT: About;
    /// How long the board moves after a win.
    const CELEBRATION: Duration = Duration::ZERO;

    /// The state in which the screen opens.
    fn enter(_: &Store, _: &mut Settings) -> Result<Self::State, TerminalError> {
        Ok(Self::State::default())
    }

    /// Draws the board as large as suits the canvas.
    fn draw(
        state: &mut Self::State,
        scene: &Scene<Self>,
        canvas: &mut Canvas<'_>,
    ) -> Result<(), Cramped>;

    fn keys(scene: &Scene<Self>) -> Keys;

    /// Those capitals among the keys of every game that this board always takes for itself.
    fn letters_taken(_: &Scene<Self>) -> &'static str {
        ""
    }

    /// Returns `None` for a key that is not the board's.
    fn key(state: &mut Self::State, scene: &Scene<Self>, key: Key) -> Option<Command>;

    /// Takes a click on one of the places that `draw` marked.
    fn touch(
        state: &mut Self::State,
        scene: &Scene<Self>,
        touch: Touch,
        place: usize,
    ) -> Option<Command>;

    /// Drops what was half done, because the position has changed or a hint is to be seen.
    fn moved(_: &mut Self::State) {}

    /// Whether the game has yet to begin, so that the clock waits.
    fn is_waiting(_: &Self::State, _: &Scene<Self>) -> bool {
        false
    }

    /// The board's own lines of the menu.
    fn menu(_: &Scene<Self>) -> Vec<Row> {
        Vec::new()
    }
}
