//! The shortest cross, by a search that meets in the middle.
//!
//! Every cross takes at most eight turns. A small table holds those within four of solved, so the
//! fewest turns that reach the table begin a shortest solution.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{
    CFOP,
    goal::Want,
    hold::{Hold, Plan},
    pieces::{self, BOTTOM_EDGES, Piece},
};
use crate::{
    method::{Step, counted, listed},
    puzzle::Puzzle,
    puzzles::cube::{Cube, Face, Turn},
};

/// Where the four stickers of the bottom colour are, in the order of their homes.
type Cross = [u8; 4];

const HALF: u8 = 4;

static TURNS: LazyLock<Vec<Turn>> = LazyLock::new(|| Cube::solved().legal_moves());

/// For each cross near solved, a turn that brings it nearer.
static NEAR: LazyLock<FxHashMap<Cross, Option<Turn>>> = LazyLock::new(|| {
    let solved = std::array::from_fn(|edge| pieces::facelets(BOTTOM_EDGES.start + edge)[0] as u8);
    let (mut near, mut newest) = (FxHashMap::default(), vec![solved]);
    near.insert(solved, None);
    for _ in 0..HALF {
        for cross in std::mem::take(&mut newest) {
            for &turn in TURNS.iter() {
                let next = after(cross, turn);
                near.entry(next).or_insert_with(|| {
                    newest.push(next);
                    Some(turn.inverse())
                });
            }
        }
    }
    near
});

fn after(cross: Cross, turn: Turn) -> Cross {
    cross.map(|facelet| turn.carry(facelet.into()) as u8)
}

/// Adds `depth` turns that reach the table, and then the table's own.
fn search(mut cross: Cross, depth: u8, turns: &mut Vec<Turn>) -> bool {
    if depth == 0 {
        while let Some(&Some(turn)) = NEAR.get(&cross) {
            turns.push(turn);
            cross = after(cross, turn);
        }
        return NEAR.contains_key(&cross);
    }
    let last = turns.last().map(|turn| turn.face());
    for &turn in TURNS.iter().filter(|turn| Some(turn.face()) != last) {
        turns.push(turn);
        if search(after(cross, turn), depth - 1, turns) {
            return true;
        }
        turns.pop();
    }
    false
}

pub fn step(hold: &Hold) -> Option<Step<Cube>> {
    let (edges, bottom) = (Piece::all(&hold.cube, BOTTOM_EDGES), hold.bottom());
    let start: Cross =
        std::array::from_fn(|edge| edges[edge].sticker(&hold.cube, Face::Down) as u8);
    let mut turns = Vec::new();
    (0..=HALF).find(|&depth| search(start, depth, &mut turns))?;
    // For each edge, the turn that brings it to the bottom for good, counted from 1.
    let (mut cross, mut landings) = (start, [0; 4]);
    for (made, &turn) in turns.iter().enumerate() {
        for (landing, facelet) in landings.iter_mut().zip(cross) {
            if Face::of(facelet.into()) != Face::Down {
                *landing = made + 1;
            }
        }
        cross = after(cross, turn);
    }
    let mut order = Vec::new();
    for number in 1..=turns.len() {
        for edge in (0..4).filter(|&edge| landings[edge] == number) {
            let side = Face::of(pieces::facelets(BOTTOM_EDGES.start + edge)[1]);
            let verb = if order.is_empty() { " lands" } else { "" };
            order.push(format!("{}{verb} on turn {number}", hold.colour(side)));
        }
    }
    let aim = format!("Bring all four {bottom} edges home, planning every turn before the first.");
    let mut how = format!("The shortest way takes {}.", counted(turns.len(), "turn"));
    if !order.is_empty() {
        how += &format!(" Follow each edge by its other colour: {}.", listed(&order));
    }
    if turns.last()?.face() == Face::Down {
        how += " The last turn lines them up with the centres.";
    }
    let plan = Plan {
        turns,
        pieces: edges,
        want: Want::Home,
        kept: Vec::new(),
    };
    Some(hold.step(&CFOP[0], [aim, how], plan))
}
