//! Rooms whose shortest solution has a given number of steps.
//!
//! The generator makes a room, and a breadth-first search takes steps back from its solved
//! positions, pulling crates or leaving them. The layer in which a position first appears is its
//! distance. Of the layer that is asked for, one with the most crates off their targets is drawn.

use rustc_hash::FxHashSet;

use super::{Crates, Direction, generate, sized::MAX_CRATES};
use crate::{
    distance::{Dealer, Measurable, interrupted},
    puzzle::{Cancel, Effort, Malformed, Puzzle, ResolvedRecipe, Rng},
};

/// No recipe is tried for a greater distance.
const REACH: usize = 200;
/// The most positions that are searched in one room. Seeds depend on it.
const ROOM_POSITIONS: usize = 600_000;
/// What a room is charged, however few positions it has.
const ROOM_COST: usize = 25_000;
/// A recipe is taken if so many rooms are found for so many positions in all.
const TRIAL_ROOMS: usize = 2;
const TRIAL_POSITIONS: usize = 3_000_000;
/// A deal may take so many times as long, which a recipe that passed its trial hardly ever needs.
const PATIENCE: usize = 100;

impl Measurable for Crates {
    fn provable(&self) -> usize {
        match self.targets().count() {
            ..=MAX_CRATES => usize::MAX,
            _ => 0,
        }
    }

    fn dealer(
        recipe: &ResolvedRecipe,
        distance: usize,
        effort: &Effort,
    ) -> Result<Box<dyn Dealer<Self>>, Malformed> {
        let recipe = recipe.clone();
        let rooms = Rooms { recipe, distance };
        if distance > REACH {
            return Err(Malformed::new(format!(
                "distance {distance} would take too long to find and prove: the most for any room is {REACH}"
            )));
        }
        // The trial has a seed of its own, so that a recipe is taken for every seed or for none.
        let (mut rng, mut budget) = (Rng::new(Self::NAME, "trial", 0), TRIAL_POSITIONS);
        for _ in 0..TRIAL_ROOMS {
            rooms.find(&mut rng, &mut budget, &effort.cancel)?;
        }
        Ok(Box::new(rooms))
    }
}

struct Rooms {
    recipe: ResolvedRecipe,
    distance: usize,
}

impl Dealer<Crates> for Rooms {
    fn deal(&self, rng: &mut Rng, effort: &Effort) -> Result<Crates, Malformed> {
        self.find(rng, &mut (PATIENCE * TRIAL_POSITIONS), &effort.cancel)
    }
}

/// Squares fit in 16 bits, as a room has at most 255×255.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// In descending order, and then zeroes. Square 0 is never floor.
    crates: [u16; MAX_CRATES],
    player: u16,
}

impl State {
    fn crates(&self) -> impl Iterator<Item = usize> {
        let squares = self.crates.iter().map(|&square| usize::from(square));
        squares.take_while(|&square| square != 0)
    }

    fn sorted(mut self) -> Self {
        self.crates.sort_unstable_by(|a, b| b.cmp(a));
        self
    }
}

impl Rooms {
    fn find(&self, rng: &mut Rng, budget: &mut usize, stop: &Cancel) -> Result<Crates, Malformed> {
        let mut reached = Vec::new();
        while *budget > 0 {
            let start = generate::deal(&self.recipe, rng)?.position;
            let (mut layer, depth, searched) = search(&start, self.distance, stop)?;
            *budget = budget.saturating_sub(searched.max(ROOM_COST));
            if depth < self.distance {
                reached.push(depth);
                continue;
            }
            let room = start.room();
            let astray = |state: &State| state.crates().filter(|&at| !room.is_target(at)).count();
            let most = layer.iter().map(astray).max();
            layer.retain(|state| Some(astray(state)) == most);
            let state = layer[rng.below(layer.len())];
            let crates: Vec<usize> = state.crates().collect();
            return Ok(start.rearranged(state.player.into(), &crates));
        }
        reached.sort_unstable();
        let usual = reached.get(reached.len() / 2).copied();
        let advice = usual.map(|usual| format!(": rooms of this kind reach about {usual}"));
        Err(Malformed::new(format!(
            "distance {} would take too long to find and prove{}",
            self.distance,
            advice.unwrap_or_default()
        )))
    }
}

/// Gives the last whole layer up to `distance`, its distance, and how many positions were searched.
fn search(
    start: &Crates,
    distance: usize,
    stop: &Cancel,
) -> Result<(Vec<State>, usize, usize), Malformed> {
    let room = start.room();
    let mut crates = [0; MAX_CRATES];
    for (slot, target) in crates.iter_mut().zip(room.targets()) {
        *slot = target as u16;
    }
    let is_bare = |&square: &usize| room.is_floor(square) && !room.is_target(square);
    let players = room.squares().filter(is_bare).map(|square| square as u16);
    let mut layer: Vec<State> = (players.map(|player| State { crates, player }.sorted())).collect();
    let mut seen: FxHashSet<State> = layer.iter().copied().collect();
    for depth in 0..distance {
        if stop.is_cancelled() {
            return Err(interrupted());
        }
        let mut next = Vec::new();
        for state in &layer {
            let here = usize::from(state.player);
            for direction in Direction::ALL {
                let back = room.beside(here, direction);
                if !room.is_floor(back) || state.crates().any(|at| at == back) {
                    continue;
                }
                let mut walked = *state;
                walked.player = back as u16;
                let ahead = room.beside(here, direction.opposite());
                let pulled = state.crates().position(|at| at == ahead).map(|index| {
                    let mut pulled = walked;
                    pulled.crates[index] = state.player;
                    pulled.sorted()
                });
                let before = [walked].into_iter().chain(pulled);
                next.extend(before.filter(|&state| seen.insert(state)));
            }
            if seen.len() > ROOM_POSITIONS {
                next.clear();
                break;
            }
        }
        if next.is_empty() {
            return Ok((layer, depth, seen.len()));
        }
        layer = next;
    }
    Ok((layer, distance, seen.len()))
}
