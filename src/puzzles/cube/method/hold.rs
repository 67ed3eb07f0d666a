//! How the cube is held for a step, and what its pieces are called.

use super::{
    goal::{Aim, Want},
    pieces::{self, Piece},
    sequences::turns,
};
use crate::{
    method::{Stage, Step, capitalised},
    puzzles::cube::{Cube, Face, Layers, Turn},
};

/// A cube with the bottom colour down.
#[derive(Clone)]
pub struct Hold<'a> {
    pub cube: Cube,
    /// What brought it there from the player's hold.
    rotations: Vec<Turn>,
    colours: [&'a str; 6],
}

/// The least turn about the upright axis that passes a test: none, or one move.
pub fn spin(cube: &Cube, layers: Layers, test: &dyn Fn(&Cube) -> bool) -> Option<Vec<Turn>> {
    let turns = [1, 3, 2].map(|quarters| vec![Turn::of(Face::Up, layers, quarters)]);
    let mut tries = std::iter::once(Vec::new()).chain(turns);
    tries.find(|turns| test(&cube.clone().after(turns)))
}

impl<'a> Hold<'a> {
    pub fn new(cube: &Cube, bottom: Face, colours: [&'a str; 6]) -> Self {
        let has_colour = |&face: &Face| pieces::centre(cube, face) == bottom;
        let face = Face::ALL.into_iter().find(has_colour).unwrap_or(Face::Down);
        let rotations = turns(["z2", "z", "x'", "", "z'", "x"][face as usize]);
        Self {
            cube: cube.clone().after(&rotations),
            rotations,
            colours,
        }
    }

    /// Turns the whole cube round until a test passes.
    pub fn rotated(&self, test: &dyn Fn(&Cube) -> bool) -> Option<Self> {
        let rotation = spin(&self.cube, Layers::Whole, test)?;
        Some(Self {
            cube: self.cube.clone().after(&rotation),
            rotations: [&self.rotations[..], &rotation].concat(),
            colours: self.colours,
        })
    }

    /// The turn of the top that passes a test, and a sentence that asks for it. `until` is a clause
    /// that says what the test does.
    pub fn turn_top(
        &self,
        until: &str,
        test: &dyn Fn(&Cube) -> bool,
    ) -> Option<(Vec<Turn>, String)> {
        let turn = spin(&self.cube, Layers::Outer, test)?;
        let words = match turn.is_empty() {
            true => format!("{} already.", capitalised(until)),
            false => format!("Turn the top until {until}."),
        };
        Some((turn, words))
    }

    pub fn name(&self, colour: Face) -> &'a str {
        self.colours[colour as usize]
    }

    /// The name of a centre's colour.
    pub fn colour(&self, face: Face) -> &'a str {
        self.name(pieces::centre(&self.cube, face))
    }

    pub fn bottom(&self) -> &'a str {
        self.colour(Face::Down)
    }

    pub fn top(&self) -> &'a str {
        self.colour(Face::Up)
    }

    /// Such as “white-red-green corner”, with the bottom colour first.
    pub fn piece(&self, piece: Piece) -> String {
        let mut names: Vec<&str> = piece.colours().map(|colour| self.name(colour)).collect();
        let first = names.iter().position(|&name| name == self.bottom());
        names[..=first.unwrap_or(0)].rotate_right(1);
        let kind = if names.len() == 2 { "edge" } else { "corner" };
        format!("{} {kind}", names.join("-"))
    }

    /// The step that takes this hold and then makes some turns.
    pub fn step(&self, stage: &'static Stage, words: [String; 2], plan: Plan) -> Step<Cube> {
        let [aim, how] = words;
        let goal = Aim {
            bottom: pieces::centre(&self.cube, Face::Down),
            pieces: plan.pieces,
            kept: plan.kept,
            want: plan.want,
        };
        let moves = [&self.rotations[..], &plan.turns].concat();
        let mut step = Step::new(stage, aim, how, moves, goal);
        let (bottom, front) = (self.bottom(), self.colour(Face::Front));
        step.hold = format!("Hold {bottom} down and {front} in front.");
        step.title = capitalised(&match stage.name.split_once(' ') {
            Some(("Bottom", rest)) => format!("{bottom} {rest}"),
            Some(("Top", rest)) => format!("{} {rest}", self.top()),
            _ if stage.key == "cross" => format!("{bottom} cross"),
            _ => stage.name.into(),
        });
        step
    }
}

/// What a step does to which pieces.
pub struct Plan {
    pub turns: Vec<Turn>,
    pub pieces: Vec<Piece>,
    pub want: Want,
    /// The pieces of the first two layers that are finished.
    pub kept: Vec<Piece>,
}
