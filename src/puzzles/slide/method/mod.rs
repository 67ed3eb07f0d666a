//! The sliding puzzle a line at a time.
//!
//! Rows are finished from the outside in until two are left, and then their columns until four
//! cells are. The gap's home is always among the cells that are left, so whichever piece is missing,
//! nothing finished ever moves again.

mod goal;
mod line;
mod route;
#[cfg(all(test, feature = "game"))]
mod tests;

use super::{Direction, Slide};
use crate::{
    method::{Stage, Step, Teachable, Teaching, counted},
    puzzle::{Malformed, Puzzle, Rng},
};
use goal::Placing;
use line::{Line, Side};
use route::Route;

const STAGES: &[Stage] = &[
    Stage::new(
        "first-row",
        "First row",
        "One outer row is filled a tile at a time, and its last two tiles go in together.",
    ),
    Stage::new(
        "next-rows",
        "Next rows",
        "More rows are filled in the same way, until only two are left.",
    ),
    Stage::new(
        "last-two-rows",
        "Last two rows",
        "The last two rows are filled a column at a time, both tiles together.",
    ),
    Stage::new(
        "last-square",
        "Last square",
        "The last three tiles go round their square until they are home.",
    ),
];

impl Teachable for Slide {
    #[cfg(feature = "game")]
    fn stages(_: crate::Method) -> &'static [Stage] {
        STAGES
    }

    fn next_step(&self, teaching: &Teaching<'_, Direction>) -> Option<Step<Self>> {
        let line = Line::first_unfinished(self);
        let lesson = Lesson {
            board: self,
            tile_name: teaching.tile_name,
            line,
        };
        match lesson.line.side {
            None => lesson.last_square(),
            Some(_) if lesson.line.done + 2 < lesson.line.length() => lesson.single(),
            Some(_) => lesson.last_two(),
        }
    }

    #[cfg(feature = "game")]
    fn stage_end(&self, _: crate::Method, stage: &Stage) -> Option<(Self, Vec<usize>)> {
        let stage = STAGES.iter().position(|other| other == stage)?;
        Line::start_of(self, stage).filter(|line| line.stage() == stage)?;
        let next = Line::start_of(self, stage + 1);
        let is_finished = |&cell: &usize| next.as_ref().is_none_or(|line| !line.is_open(cell));
        let solved = Slide::solved_with_gap(self.size(), self.gap_home()).ok()?;
        Some((
            solved,
            (0..self.tiles().len()).filter(is_finished).collect(),
        ))
    }
}

/// A board of this shape on which a stage comes next.
pub(super) fn deal(key: &str, solved: &Slide, rng: &mut Rng) -> Result<Slide, Malformed> {
    let stage = Stage::find(STAGES, key)?;
    let line = Line::start_of(solved, stage).filter(|line| line.stage() == stage);
    let line = line.ok_or_else(|| {
        Malformed::new(format!("a {} board is too small for {key}", solved.size()))
    })?;
    let mut tiles = solved.tiles().to_vec();
    let open: Vec<usize> = (0..tiles.len()).filter(|&at| line.is_open(at)).collect();
    loop {
        for last in 1..open.len() {
            tiles.swap(open[last], open[rng.below(last + 1)]);
        }
        let board = Slide::arranged(solved.size(), tiles.clone());
        let is_next = Line::first_unfinished(&board).stage() == stage;
        if is_next && board.parities_agree() && !board.is_solved() {
            return Ok(board);
        }
    }
}

/// The cell of the tile that has a home.
fn find(board: &Slide, home: usize) -> usize {
    let is_it = |&tile: &u16| usize::from(tile) == home + 1;
    board.tiles().iter().position(is_it).unwrap_or(board.gap())
}

/// The line that a board is at. Here a tile is known by its home.
struct Lesson<'a> {
    board: &'a Slide,
    tile_name: &'a dyn Fn(u16) -> String,
    line: Line,
}

impl Lesson<'_> {
    fn name(&self, tile: usize) -> String {
        (self.tile_name)(tile as u16 + 1)
    }

    fn cell_name(&self, cell: usize) -> String {
        let (row, column) = self.board.place(cell);
        format!("row {}, column {}", row + 1, column + 1)
    }

    /// Such as “2 up and 1 left”.
    fn trip(&self, tile: usize, to: usize) -> String {
        let (from, to) = (
            self.board.place(find(self.board, tile)),
            self.board.place(to),
        );
        let leg = |from: usize, to: usize, ways: [&str; 2]| {
            (from != to).then(|| format!("{} {}", from.abs_diff(to), ways[usize::from(to > from)]))
        };
        let legs = [
            leg(from.0, to.0, ["up", "down"]),
            leg(from.1, to.1, ["left", "right"]),
        ];
        legs.into_iter().flatten().collect::<Vec<_>>().join(" and ")
    }

    /// How to move one tile.
    fn advice(&self, tile: usize, to: usize, route: &Route) -> String {
        let (trip, from) = (self.trip(tile, to), find(self.board, tile));
        let side =
            ["above", "below", "to the left of", "to the right of"][route.first_way as usize];
        let again = match self.board.distance(from, to) {
            1 => "",
            _ => ", and go round to its front again for each cell",
        };
        match self.board.mover(route.first_way) == Some(from) {
            true => format!("It has to go {trip}. The gap is {side} it, so slide it in{again}."),
            false => {
                format!("It has to go {trip}. Get the gap {side} it, then slide it in{again}.")
            }
        }
    }

    /// `goals` are tiles, each with the cell that it is to reach.
    fn step(&self, words: [String; 2], route: Route, goals: &[[usize; 2]]) -> Option<Step<Slide>> {
        let ([aim, how], stage) = (words, self.line.stage());
        let goal = Placing {
            goals: goals.to_vec(),
            frees: self.line.is_trapped(self.board),
            line: self.line.clone(),
        };
        let mut step = Step::new(&STAGES[stage], aim, how, route.moves, goal);
        if stage < 2 {
            step.title = format!("Row {}", self.board.place(self.line.cell(0, 0)).0 + 1);
        }
        Some(step)
    }

    fn single(&self) -> Option<Step<Slide>> {
        let tile = self.line.cell(self.line.done, 0);
        let mut route = Route::new(self.board, &self.line);
        route.bring(tile, tile, None)?;
        let aim = format!(
            "Bring {} home, to {}.",
            self.name(tile),
            self.cell_name(tile)
        );
        let mut how = self.advice(tile, tile, &route);
        if self.line.done > 0 {
            how += " Leave the finished tiles where they are.";
        } else if self.line.side == Some(Side::Bottom) {
            let row = self.board.place(self.board.gap_home()).0 + 1;
            how += &format!(" The gap ends in row {row}, so now work up from the bottom.");
        }
        self.step([aim, how], route, &[[tile, tile]])
    }

    /// The last cell of a line cannot be filled without moving the one before it. So the first of the
    /// two tiles waits on the last cell, the second joins it, and they go in together.
    fn last_two(&self) -> Option<Step<Slide>> {
        let (line, board) = (&self.line, self.board);
        let cell = |back: usize, inward| line.cell(line.length() - back, inward);
        let (first, second, next_to) = (cell(2, 0), cell(1, 0), cell(1, 1));
        let [one, other] = [first, second].map(|tile| self.name(tile));
        let at = [first, second].map(|tile| find(board, tile));
        let (beside, [along, outward], noun) = line.words()?;
        let home = [[first, first], [second, second]];
        let mut route = Route::new(board, line);
        if at == [first, next_to] && board.gap() == second {
            route.bring(second, second, Some(first))?;
            let aim = format!("Finish the {noun} with {other}.");
            let how = format!("The gap is on its home, so slide it {outward}.");
            self.step([aim, how], route, &home)
        } else if at == [second, next_to] {
            route.bring(first, first, Some(next_to))?;
            route.bring(second, second, Some(first))?;
            let aim = format!("Finish the {noun}: {one} and {other} go in together.");
            let ready = match board.gap() == first {
                true => "The gap is ready, so".into(),
                false => format!("Take the gap round them to {}. Then", self.cell_name(first)),
            };
            let how = format!("{ready} slide {one} {along}, and {other} {outward}.");
            self.step([aim, how], route, &home)
        } else if at[0] != second {
            route.bring(first, second, None)?;
            let aim = format!(
                "Park {one} one cell past its home, at {}.",
                self.cell_name(second)
            );
            let how = format!(
                "The last two tiles of a {noun} go in together, so it waits there for {other}. {}",
                self.advice(first, second, &route)
            );
            self.step([aim, how], route, &[[first, second]])
        } else if line.is_trapped(board) {
            let away = cell(2, 2);
            route.bring(second, away, None)?;
            route.bring(first, second, Some(away))?;
            let aim = format!("Free {other}, which is trapped by {one}.");
            let how = format!(
                "It cannot get round while that one stays parked. Take it {}, to {}, and then park \
                 {one} again without moving it.",
                self.trip(second, away),
                self.cell_name(away)
            );
            self.step([aim, how], route, &[[first, second], [second, away]])
        } else {
            route.bring(second, next_to, Some(second))?;
            let aim = format!("Bring {other} directly {beside} {one}.");
            let how = format!(
                "{} Leave {one} parked.",
                self.advice(second, next_to, &route)
            );
            self.step([aim, how], route, &[[first, second], [second, next_to]])
        }
    }

    fn last_square(&self) -> Option<Step<Slide>> {
        let ring = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| self.line.cell(x, y));
        let start = ring.iter().position(|&cell| cell == self.board.gap())?;
        // The tiles go round the other way from the gap.
        let ways = [(3, "clockwise"), (1, "anticlockwise")].map(|(stride, way)| {
            let mut route = Route::new(self.board, &self.line);
            for made in 1..=6 {
                if !route.board.is_solved() {
                    route.move_gap(ring[(start + made * stride) % 4]);
                }
            }
            (route, way)
        });
        let (route, way) = ways
            .into_iter()
            .find(|(route, _)| route.board.is_solved())?;
        let aim = "Send the last three tiles round their square until all are home.";
        let how = format!(
            "They keep their order as they go round. Moving them {way} takes {}.",
            counted(route.moves.len(), "slide")
        );
        let tiles = ring
            .into_iter()
            .filter(|&tile| tile != self.board.gap_home());
        let goals: Vec<[usize; 2]> = tiles.map(|tile| [tile, tile]).collect();
        route.moves.first()?;
        self.step([aim.into(), how], route, &goals)
    }
}
