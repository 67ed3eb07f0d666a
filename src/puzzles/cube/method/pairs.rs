//! F2L: a corner and its edge go home together, by triggers.
//!
//! A *trigger* turns a side to lift one slot, turns the top, and turns the side back. It changes
//! only that slot and the top layer. The pair's own slot is held at the front right, and another is
//! lifted only while it has one of the pair's pieces, so no solved pair is touched.

use std::sync::LazyLock;

use super::{
    CFOP,
    goal::Want,
    hold::{Hold, Plan},
    pieces::{self, BOTTOM_EDGES, DFR, FR, Piece, is_on_top},
    sequences::turns,
};
use crate::{
    method::Step,
    puzzle::Puzzle,
    puzzles::cube::{Cube, Face, Turn, face::FACELETS},
};

const SLOTS: [&str; 4] = ["front right", "front left", "back left", "back right"];

/// The turns that lift each slot. None is of the back, which is awkward.
const LIFTS: [&str; 4] = ["R F'", "L' F", "L", "R'"];

/// The facelets of the corner's bottom colour, and of the edge's front colour.
type Pair = [usize; 2];

/// A trigger, after any turn of the top.
struct Trigger {
    slot: usize,
    turns: Vec<Turn>,
}

struct Routes {
    triggers: Vec<Trigger>,
    /// For each pair: its cost to solve, and the trigger that begins it.
    best: Vec<[(u8, u8); FACELETS]>,
}

static ROUTES: LazyLock<Routes> = LazyLock::new(Routes::new);

impl Trigger {
    fn carry(&self, pair: Pair) -> Pair {
        let carry = |facelet, turn: &Turn| turn.carry(facelet);
        pair.map(|facelet| self.turns.iter().fold(facelet, carry))
    }

    fn suits(&self, [corner, edge]: Pair) -> bool {
        self.slot == 0
            || pieces::facelets(DFR + self.slot).contains(&corner)
            || pieces::facelets(FR + self.slot).contains(&edge)
    }

    /// Four for each turn, and a little more for the front, which is slower than a side.
    fn cost(&self) -> u8 {
        let is_front = self.turns.iter().any(|turn| turn.face() == Face::Front);
        4 * self.turns.len() as u8 + u8::from(is_front)
    }
}

impl Routes {
    fn new() -> Self {
        let (tops, mut triggers) = (turns("U U' U2"), Vec::new());
        for (slot, lifts) in LIFTS.into_iter().enumerate() {
            for lift in turns(lifts) {
                for &top in &tops {
                    for first in [&[][..], &tops[..1], &tops[1..2], &tops[2..]] {
                        let turns = [first, &[lift, top, lift.inverse()]].concat();
                        triggers.push(Trigger { slot, turns });
                    }
                }
            }
        }
        let mut best = vec![[(u8::MAX, 0); FACELETS]; FACELETS];
        let solved = [DFR, FR].map(|place| pieces::facelets(place)[0]);
        best[solved[0]][solved[1]].0 = 0;
        let mut queue = std::collections::VecDeque::from([solved]);
        while let Some(pair) = queue.pop_front() {
            for (index, trigger) in triggers.iter().enumerate() {
                let undo = |facelet, turn: &Turn| turn.inverse().carry(facelet);
                let before = pair.map(|facelet| trigger.turns.iter().rfold(facelet, undo));
                let cost = best[pair[0]][pair[1]].0 + trigger.cost();
                if cost < best[before[0]][before[1]].0 && trigger.suits(before) {
                    best[before[0]][before[1]] = (cost, index as u8);
                    queue.push_back(before);
                }
            }
        }
        Self { triggers, best }
    }

    fn route(&self, mut pair: Pair) -> Vec<&Trigger> {
        let mut route = Vec::new();
        while let (1.., index) = self.best[pair[0]][pair[1]] {
            let trigger = &self.triggers[usize::from(index)];
            pair = trigger.carry(pair);
            route.push(trigger);
        }
        route
    }
}

/// The pieces of the solved pairs.
pub fn solved(cube: &Cube) -> Vec<Piece> {
    let slots = (0..4).map(|slot| [DFR + slot, FR + slot]);
    let solved = slots.filter(|slot| slot.iter().all(|&home| pieces::is_solved(cube, home)));
    let homes = solved.flatten();
    homes.map(|home| Piece::belonging(cube, home)).collect()
}

/// The corner and the edge whose homes are at the front right, and where they are.
fn front_right(cube: &Cube) -> ([Piece; 2], Pair) {
    let [corner, edge] = [DFR, FR].map(|home| Piece::belonging(cube, home));
    let pair = [
        corner.sticker(cube, Face::Down),
        edge.sticker(cube, Face::Front),
    ];
    ([corner, edge], pair)
}

/// The easiest pair, as it would be after the best turn of the top. So such a turn does not change it.
pub fn step(hold: &Hold) -> Option<Step<Cube>> {
    let rank = |hold: &Hold| {
        let (pieces, mut pair) = front_right(&hold.cube);
        let costs = [(); 4].map(|()| {
            pair = pair.map(|facelet| Turn::clockwise(Face::Up).carry(facelet));
            ROUTES.best[pair[0]][pair[1]].0
        });
        (costs.into_iter().min(), pieces[1])
    };
    let edges = Piece::all(&hold.cube, pieces::MIDDLE_EDGES).into_iter();
    let kept = [solved(&hold.cube), Piece::all(&hold.cube, BOTTOM_EDGES)].concat();
    let hold = edges
        .filter(|edge| !kept.contains(edge))
        .filter_map(|edge| hold.rotated(&|cube| edge.home(cube) == FR))
        .min_by_key(rank)?;
    let ([corner, edge], pair) = front_right(&hold.cube);
    let route = ROUTES.route(pair);
    let aim = format!(
        "Pair the {} with the {}, and bring both home.",
        hold.piece(corner),
        hold.piece(edge)
    );
    let how = format!("{} {}", whereabouts(&hold, corner, edge), roles(&route));
    let plan = Plan {
        turns: route
            .iter()
            .flat_map(|trigger| &trigger.turns)
            .copied()
            .collect(),
        pieces: vec![corner, edge],
        want: Want::Home,
        kept,
    };
    Some(hold.step(&CFOP[1], [aim, how], plan))
}

fn whereabouts(hold: &Hold, corner: Piece, edge: Piece) -> String {
    let cube = &hold.cube;
    let corner = match corner.place(cube) {
        place if is_on_top(place) => {
            let way = match corner.facing(cube) {
                Face::Up => "up".into(),
                side => format!("on the {}", side.name()),
            };
            format!("in the top layer with {} {way}", hold.bottom())
        }
        _ if corner.is_solved(cube) => "home".into(),
        DFR => "twisted in its slot".into(),
        place => format!("in the {} slot", SLOTS[place - DFR]),
    };
    let edge = match edge.place(cube) {
        place if is_on_top(place) => {
            let colour = hold.name(cube.stickers()[pieces::facelets(place)[0]]);
            format!("in the top layer with {colour} up")
        }
        _ if edge.is_solved(cube) => "home".into(),
        FR => "flipped in its slot".into(),
        place => format!("in the {} slot", SLOTS[place - FR]),
    };
    match corner == edge {
        true => format!("Both are {corner}."),
        false => format!("The corner is {corner}, and the edge is {edge}."),
    }
}

/// What each trigger is for. The last starts from one of two shapes, which its middle turn tells.
fn roles(route: &[&Trigger]) -> String {
    let is_joined = route.last().is_some_and(|last| {
        let [.., top, back] = last.turns[..] else {
            return false;
        };
        top.quarters() == back.quarters() || top.quarters() == 2
    });
    let role = |(index, trigger): (usize, &&Trigger)| {
        let purpose = match (route.len() - index, is_joined) {
            (1, true) => "inserts the pair",
            (1, false) => "joins and inserts them",
            (2, true) => "leaves them joined on top",
            (2, false) => "leaves them apart and ready",
            _ if trigger.slot > 0 => &format!("lifts the {} slot", SLOTS[trigger.slot]),
            _ => "rearranges them",
        };
        format!("{} {purpose}", Cube::format_moves(&trigger.turns))
    };
    let roles: Vec<String> = route.iter().enumerate().map(role).collect();
    roles.join("; ") + "."
}
