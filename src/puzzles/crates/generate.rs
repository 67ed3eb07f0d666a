//! New rooms.
//!
//! A layout of floor and targets is worth as much as the best start that pulls reach in it. The
//! generator tries random layouts, then changes the best one a square at a time and keeps each
//! change that is no worse. It counts nodes, never time. Seeds depend on every number here.

use super::{
    Collection, Crates,
    pulls::{self, Pulled, SIDE, Squares, each, first, flood, shifts},
    sized::Order,
};
use crate::{
    method::Stage,
    puzzle::{Deal, Malformed, Preset, ResolvedRecipe, Rng},
};

pub(super) const PRESETS: &[Preset] = &[
    Preset::new(
        "lesson",
        "Room 1",
        "The lesson's room, and the rooms after it",
    ),
    Preset::new("easy", "Easy", "A new room with two crates"),
    Preset::new("medium", "Medium", "Three crates in each other's way"),
    Preset::new("hard", "Hard", "Four crates and little space"),
];

/// What a preset asks for.
struct Grade {
    crates: usize,
    /// The rows and the columns within the outer wall are at least these, and at most one more.
    inside: (usize, usize),
    /// The least and the most squares of floor.
    floor: (u32, u32),
    /// More macro moves or pulls than these make a room no better.
    macro_moves: usize,
    pulls: usize,
    nodes: usize,
    /// The effort for a room of a chosen size or number of crates, which is made in another way.
    walks: usize,
}

const EASY: Grade = Grade {
    crates: 2,
    inside: (4, 5),
    floor: (16, 22),
    macro_moves: 3,
    pulls: 8,
    nodes: 20_000,
    walks: 1,
};

const MEDIUM: Grade = Grade {
    crates: 3,
    inside: (5, 6),
    floor: (22, 30),
    macro_moves: 7,
    pulls: 18,
    nodes: 200_000,
    walks: 6,
};

const HARD: Grade = Grade {
    crates: 4,
    inside: (6, 7),
    floor: (27, 35),
    macro_moves: 16,
    pulls: 45,
    nodes: 800_000,
    walks: 2000,
};

/// The nodes that a layout is charged however little there is to search in it.
const LAYOUT_COST: usize = 40;

pub(super) fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Crates>, Malformed> {
    if recipe.scramble.is_some() {
        let reason = "a room takes no scramble: choose a preset, a size or a number of crates";
        return Err(Malformed::new(reason));
    }
    if let Some(stage) = recipe.choice("stage") {
        // Every room begins with the only stage.
        Stage::find(super::method::STAGES, stage)?;
    }
    let crates = recipe.choice("crates");
    let is_sized = recipe.size.is_some() || crates.is_some();
    let grade = match recipe.preset {
        Some("lesson") if is_sized => {
            let reason = "the lesson's room is fixed: it takes no size or number of crates";
            return Err(Malformed::new(reason));
        }
        Some("lesson") => return lesson(),
        Some("easy") => EASY,
        Some("hard") => HARD,
        _ => MEDIUM,
    };
    if is_sized {
        let order = Order::new(recipe.size, crates, grade.crates)?;
        return Ok(Deal::of(order.deal(grade.walks, rng)));
    }
    let best = grade.search(rng);
    let player = pick(best.start.region, rng);
    Ok(Deal::of(best.sketch(player).parse()?))
}

fn lesson() -> Result<Deal<Crates>, Malformed> {
    let room = Collection::built_in().levels[0].position.clone()?;
    Ok(Deal {
        title: Some("Room 1".into()),
        ..Deal::of(room)
    })
}

/// One square of a set that is not empty.
fn pick(set: Squares, rng: &mut Rng) -> Squares {
    let index = rng.below(set.count_ones() as usize);
    each(set).nth(index).expect("the index is below the count")
}

fn rectangle(top: usize, left: usize, rows: usize, columns: usize) -> Squares {
    let line: Squares = ((1 << columns) - 1) << left;
    (top..top + rows).fold(0, |set, row| set | line << (row * SIDE))
}

fn neighbours(set: Squares) -> Squares {
    shifts(set).into_iter().fold(0, |all, side| all | side)
}

#[derive(Clone, Copy)]
struct Layout {
    floor: Squares,
    targets: Squares,
}

impl Layout {
    /// Walls up the dead ends that hold no target.
    fn tidied(mut self) -> Self {
        loop {
            let [a, b, c, d] = shifts(self.floor);
            let two_ways = (a | b) & (c | d) | a & b | c & d;
            let kept = self.floor & (two_ways | self.targets);
            if kept == self.floor {
                return self;
            }
            self.floor = kept;
        }
    }

    /// Moves a target, or turns a square or two from wall to floor or back.
    fn varied(mut self, inside: Squares, rng: &mut Rng) -> Self {
        let kind = rng.below(4);
        if kind == 0 {
            self.targets ^= pick(self.targets, rng) | pick(self.floor & !self.targets, rng);
            return self;
        }
        let square = pick(inside & !self.targets, rng);
        let second = match kind {
            1 => 0,
            2 => pick(inside, rng),
            _ => pick(neighbours(square), rng),
        };
        self.floor ^= (square | second) & inside & !self.targets;
        self.tidied()
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    layout: Layout,
    start: Pulled,
    merit: usize,
}

impl Candidate {
    /// The room in XSB, with only those walls that touch the floor.
    fn sketch(&self, player: Squares) -> String {
        let Layout { floor, targets } = self.layout;
        let wide = floor | floor << 1 | floor >> 1;
        let walled = wide | wide << SIDE | wide >> SIDE;
        let mut text = String::new();
        for index in 0..SIDE * SIDE {
            let holds = |set: Squares| set >> index & 1 == 1;
            let kind = match holds(floor) {
                true if holds(player) => ['@', '+'],
                true if holds(self.start.crates) => ['$', '*'],
                false if holds(walled) => ['#', '#'],
                _ => ['-', '.'],
            };
            text.push(kind[usize::from(holds(targets))]);
            if index % SIDE == SIDE - 1 {
                text.push('|');
            }
        }
        text
    }
}

impl Grade {
    fn search(&self, rng: &mut Rng) -> Candidate {
        let (rows, columns) = (self.inside.0 + rng.below(2), self.inside.1 + rng.below(2));
        let inside = rectangle(1, 1, rows, columns);
        let perfect = self.merit(self.macro_moves, self.pulls, self.crates);
        let mut best: Option<Candidate> = None;
        let mut nodes = 0;
        loop {
            let layout = match best {
                Some(best) if nodes >= self.nodes || best.merit == perfect => return best,
                Some(best) if nodes >= self.nodes / 5 => best.layout.varied(inside, rng),
                _ => self.random_layout(rows, columns, rng),
            };
            nodes += LAYOUT_COST;
            if !self.allows(layout) {
                continue;
            }
            let Layout { floor, targets } = layout;
            nodes += pulls::explore(floor, targets, self.macro_moves, self.nodes / 20, |start| {
                let astray = (start.crates & !targets).count_ones() as usize;
                let merit = self.merit(start.macro_moves, start.pulls, astray);
                if best.is_none_or(|best| merit >= best.merit) {
                    best = Some(Candidate {
                        layout,
                        start,
                        merit,
                    });
                }
            });
        }
    }

    /// Switching between crates counts most, then crates that start off a target, then length.
    fn merit(&self, macro_moves: usize, pulls: usize, astray: usize) -> usize {
        12 * macro_moves + 10 * astray + pulls.min(self.pulls)
    }

    /// Whether the floor is of a fit size, in one piece, and without a wide empty hall.
    fn allows(&self, Layout { floor, .. }: Layout) -> bool {
        let wide = floor & floor << 1 & floor >> 1;
        let centres = wide & wide << SIDE & wide >> SIDE;
        (self.floor.0..=self.floor.1).contains(&floor.count_ones())
            && centres & neighbours(centres) == 0
            && flood(first(floor), floor) == floor
    }

    /// Carves small chambers and passages, each touching those before it.
    fn random_layout(&self, rows: usize, columns: usize, rng: &mut Rng) -> Layout {
        const SHAPES: [(usize, usize); 6] = [(2, 2), (2, 2), (2, 3), (3, 2), (1, 3), (3, 1)];
        let mut floor: Squares = 0;
        while floor.count_ones() < self.floor.0 + 2 {
            let (height, width) = SHAPES[rng.below(SHAPES.len())];
            let top = 1 + rng.below(rows - height + 1);
            let left = 1 + rng.below(columns - width + 1);
            let shape = rectangle(top, left, height, width);
            if floor == 0 || shape & neighbours(floor) != 0 {
                floor |= shape;
            }
        }
        let mut targets = 0;
        for _ in 0..self.crates {
            // Targets side by side make the order of filling them matter.
            let near = neighbours(targets) & floor & !targets;
            let together = near != 0 && rng.below(3) > 0;
            targets |= pick(if together { near } else { floor & !targets }, rng);
        }
        Layout { floor, targets }.tidied()
    }
}
