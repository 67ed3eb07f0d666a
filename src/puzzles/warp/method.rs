//! Brain Warp by single swaps and cycles of three.
//!
//! Each square takes the colour of its top left block. Swaps of the other columns sort the first
//! row, and swaps of the other rows the first column. Every place that is left is then an even
//! permutation, so cycles of three sort it, and each of those changes one place alone.

use super::{Axis, Colour, Swap, Warp, generate};
use crate::{
    method::{Goal, Stage, Step, Teachable, Teaching},
    puzzle::{Malformed, Puzzle, Rng},
};

const STAGES: &[Stage] = &[
    Stage::new(
        "first-row",
        "First row",
        "Swaps of columns give each square's first row the colour of its top left block.",
    ),
    Stage::new(
        "first-column",
        "First column",
        "Swaps of rows give each square's first column that colour too.",
    ),
    Stage::new(
        "cycles",
        "Cycles of three",
        "A column swap and a row swap with one square in common, made twice, send three blocks \
         round where the lines cross.",
    ),
];

impl Teachable for Warp {
    #[cfg(feature = "game")]
    fn stages(_: crate::Method) -> &'static [Stage] {
        STAGES
    }

    fn next_step(&self, _: &Teaching<'_, Swap>) -> Option<Step<Self>> {
        let place = first_wrong_place(self)?;
        let (side, stage) = (self.side(), stage_of(self, place));
        let (row, column) = (place / side, place % side);
        let is_wrong = |&square: &usize| !is_right(self, square, place);
        let square = (0..self.squares()).find(is_wrong)?;
        let block = |square: usize| self.square(square)[place];
        let colour = self.square(square)[0];
        let holder = self.stack(place).position(|other| other == colour)?;
        let (name, to, from) = (colour.name(), square + 1, holder + 1);
        let at = format!("row {}, column {}", row + 1, column + 1);
        let (aim, how, moves, colours) = if stage < 2 {
            let (axis, line) = [(Axis::Column, column), (Axis::Row, row)][stage];
            let aim = format!("Bring the {name} block at {at} to square {to}.");
            let how = format!(
                "Square {to} is to be {name}, like its top left block. Square {from} has {name} at \
                 {at}, so swap {axis} {} between the two.",
                line + 1
            );
            (
                aim,
                how,
                vec![Swap::new(square, holder, axis, line)],
                vec![colour],
            )
        } else {
            // Where the block that gives way belongs, unless that would make a cycle of two.
            let third = home(self, block(square)).filter(|&home| home != holder);
            let others = (square + 1..self.squares()).filter(|&other| other != holder);
            let third = third.or(others.into_iter().find(is_wrong))?;
            let columns = Swap::new(holder, third, Axis::Column, column);
            let rows = Swap::new(square, holder, Axis::Row, row);
            let aim =
                format!("Bring the {name} block at {at} to square {to}, by a cycle of three.");
            let how = format!(
                "It is in square {from}. The {} one in square {to} goes on to {third}, and the {} \
                 one there to {from}. Swap column {} between {from} and {third}, then row {} \
                 between {from} and {to}; then do both again.",
                block(square).name(),
                block(third).name(),
                column + 1,
                row + 1,
                third = third + 1,
            );
            let colours = vec![colour, block(square), block(third)];
            (aim, how, vec![columns, rows, columns, rows], colours)
        };
        // A single swap cannot spare what happens to be right further on.
        let is_finished = |&cell: &usize| {
            let (square, other) = (cell / self.places(), cell % self.places());
            let is_earlier = (stage_of(self, other), other) <= (stage, place);
            is_right(self, square, other) && (is_earlier || stage == 2)
        };
        let goal = Sorting {
            place,
            colours,
            finished: (0..self.blocks().len())
                .filter(is_finished)
                .map(|cell| (cell % self.places(), self.blocks()[cell]))
                .collect(),
        };
        Some(Step::new(&STAGES[stage], aim, how, moves, goal))
    }

    #[cfg(feature = "game")]
    fn stage_end(&self, _: crate::Method, stage: &Stage) -> Option<(Self, Vec<usize>)> {
        let stage = STAGES.iter().position(|other| other == stage)?;
        let (cells, places) = (0..self.blocks().len(), self.places());
        let solid = cells.clone().map(|cell| self.square(cell / places)[0]);
        let finished = cells.filter(|cell| stage_of(self, cell % places) <= stage);
        Some((
            Warp::new(self.side(), solid.collect()).ok()?,
            finished.collect(),
        ))
    }
}

/// A board like this one on which a stage comes next.
pub(super) fn deal(key: &str, mut warp: Warp, rng: &mut Rng) -> Result<Warp, Malformed> {
    let stage = Stage::find(STAGES, key)?;
    loop {
        generate::shuffle(&mut warp, rng);
        for place in 1..warp.places() {
            for square in 0..warp.squares() {
                let holder = warp
                    .stack(place)
                    .position(|it| it == warp.square(square)[0]);
                let (row, column) = (place / warp.side(), place % warp.side());
                let (axis, line) = if row == 0 {
                    (Axis::Column, column)
                } else {
                    (Axis::Row, row)
                };
                if let Some(holder) = holder.filter(|_| stage_of(&warp, place) < stage) {
                    // A block that is right already asks for no swap, and is refused one.
                    _ = warp.apply(Swap::new(square, holder, axis, line));
                }
            }
        }
        if first_wrong_place(&warp).is_some_and(|place| stage_of(&warp, place) == stage) {
            return Ok(warp);
        }
    }
}

/// The number of the stage that sorts a place.
fn stage_of(warp: &Warp, place: usize) -> usize {
    match (place / warp.side(), place % warp.side()) {
        (0, _) => 0,
        (_, 0) => 1,
        _ => 2,
    }
}

fn first_wrong_place(warp: &Warp) -> Option<usize> {
    let is_wrong = |&place: &usize| (0..warp.squares()).any(|it| !is_right(warp, it, place));
    let wrong = (0..warp.places()).filter(is_wrong);
    wrong.min_by_key(|&place| stage_of(warp, place))
}

fn is_right(warp: &Warp, square: usize, place: usize) -> bool {
    warp.square(square)[place] == warp.square(square)[0]
}

/// The square that is to have a colour.
fn home(warp: &Warp, colour: Colour) -> Option<usize> {
    warp.stack(0).position(|other| other == colour)
}

/// Blocks are known by their place and their colour.
struct Sorting {
    place: usize,
    /// Those that are moved. The first must get home.
    colours: Vec<Colour>,

    finished: Vec<(usize, Colour)>,
}

fn is_home(warp: &Warp, (place, colour): (usize, Colour)) -> bool {
    home(warp, colour).is_some_and(|square| is_right(warp, square, place))
}

impl Goal<Warp> for Sorting {
    fn is_reached(&self, warp: &Warp) -> bool {
        is_home(warp, (self.place, self.colours[0]))
    }

    fn is_kept(&self, warp: &Warp) -> bool {
        self.finished.iter().all(|&block| is_home(warp, block))
    }

    fn pieces(&self, warp: &Warp) -> Vec<usize> {
        let cells = (self.place..warp.blocks().len()).step_by(warp.places());
        cells
            .filter(|&cell| self.colours.contains(&warp.blocks()[cell]))
            .collect()
    }

    fn destinations(&self, warp: &Warp) -> Vec<usize> {
        let square = home(warp, self.colours[0]);
        Vec::from_iter(square.map(|square| square * warp.places() + self.place))
    }
}

#[cfg(all(test, feature = "game"))]
mod tests {
    use crate::{
        Method, Recipe,
        method::tests::{dealt, followed, lengths, numbers},
        warp::Warp,
    };

    #[test]
    fn every_shape_is_solved_as_the_steps_say() {
        for (squares, side) in (3..=6).flat_map(|it| (2..=5).map(move |side| (it, side))) {
            let recipe = Recipe::seeded("shapes").size(side, side);
            for start in dealt::<Warp>(recipe.with("squares", squares.to_string()), 8) {
                for (before, step, after) in followed(&start, Method::Beginner) {
                    let said = numbers(&step.aim);
                    let (place, square) = ((said[0] - 1) * side + said[1] - 1, said[2] - 1);
                    let colour = after.square(square)[place];
                    assert!(step.aim.contains(colour.name()), "{step:?}");
                    assert_eq!(colour, start.square(square)[0]);
                    if step.stage.key == "cycles" {
                        let blocks = before.blocks().iter().zip(after.blocks());
                        assert_eq!(blocks.filter(|(old, new)| old != new).count(), 3);
                        let holder = numbers(&step.how)[0] - 1;
                        assert_eq!(before.square(holder)[place], colour);
                    }
                }
            }
        }
    }

    #[test]
    fn it_is_within_its_length() {
        let (mean, _) = lengths::<Warp>(Recipe::seeded("lengths"), 200, Method::Beginner);
        assert!(mean <= 105, "{mean}");
    }
}
