//! Quick deadlock detection: dead squares, freeze deadlocks, bipartite matching and corrals. Each test
//! names the crates at fault.
//!
//! Each test allows the player more than the rules do, so what fails here fails in play too.

use super::{
    Crates, Direction, Ground, Room,
    blame::blame,
    solver::{
        self,
        grid::{ANY_SIDE, Grid, MoveKind, SingleCrateGraph, UNREACHABLE},
    },
};
use crate::puzzle::Unsolvable;

/// Crates are matched to targets only if their number times the room's squares is below this.
const MOST_TO_MATCH: usize = 100_000;

pub(super) fn check(position: &Crates) -> Result<(), Unsolvable> {
    let room = position.room();
    let crates: Vec<usize> = position.crates().collect();
    if crates.len() != room.targets().count() {
        let odd = |&square: &usize| matches!(room.ground(square), Ground::Outside { target, with_crate } if target != with_crate);
        let reason = "a crate or a target is walled off from the player";
        return Err(Unsolvable::new(reason, room.squares().filter(odd)));
    }
    if position.astray() == 0 {
        return Ok(());
    }
    let mut relaxed = Relaxation::new(position, &crates, &[]);
    blame(room, relaxed.dead(), "can never reach a target")?;
    let live: Vec<bool> = relaxed.live.iter().map(|&sides| sides != 0).collect();
    let is_frozen = frozen_crates(position, &live);
    let (frozen, loose): (Vec<usize>, Vec<_>) = crates.iter().partition(|&&at| is_frozen[at]);
    let astray = frozen.iter().copied().filter(|&at| !room.is_target(at));
    blame(
        room,
        astray.collect(),
        "can never be pushed to any use again",
    )?;
    if !frozen.is_empty() {
        relaxed = Relaxation::new(position, &loose, &frozen);
        let fate = "can never get past the crates that are stuck on their targets";
        blame(room, relaxed.dead(), fate)?;
    }
    relaxed.check_targets(&frozen)?;
    blame(room, relaxed.unmatchable(), "cannot each have a target")?;
    blame(
        room,
        solver::corral_deadlock(position),
        "can never be pushed clear",
    )
}

/// Where each crate could go, if the only other crates were some that never move.
struct Relaxation<'a> {
    room: &'a Room,
    graph: SingleCrateGraph,
    /// Each crate's square, and the sides of it that the player can get to.
    crates: Vec<(usize, u8)>,
    targets: Vec<usize>,
    /// For each square, the sides from which the player could bring a crate on it to a target.
    live: Vec<u8>,
}

impl<'a> Relaxation<'a> {
    fn new(position: &'a Crates, crates: &[usize], frozen: &[usize]) -> Self {
        let room = position.room();
        let mut open: Vec<bool> = room.squares().map(|at| room.is_floor(at)).collect();
        frozen.iter().for_each(|&at| open[at] = false);
        let targets: Vec<usize> = room.targets().filter(|&at| open[at]).collect();
        let stride = room.size().columns;
        let graph = SingleCrateGraph::new(Grid { stride, open });
        let walks = graph.grid.walks([position.player()]);
        // The shortest walk to the nearest side does not cross the crate.
        let sides = |at: usize| {
            let nearest = (0..4).min_by_key(|&side| walks[graph.grid.beside(at, side)]);
            nearest
                .filter(|_| walks[at] != UNREACHABLE)
                .map_or(0, |side| graph.joined(at, side))
        };
        Self {
            room,
            crates: crates.iter().map(|&at| (at, sides(at))).collect(),
            live: graph.spread(
                MoveKind::Pull,
                targets.iter().map(|&at| (at, ANY_SIDE)),
                |_, _| (),
            ),
            targets,
            graph,
        }
    }

    fn dead(&self) -> Vec<usize> {
        let dead =
            |&&(at, sides): &&(usize, u8)| self.live[at] & sides == 0 && !self.room.is_target(at);
        self.crates.iter().filter(dead).map(|dead| dead.0).collect()
    }

    /// For each square, whether one of these crates could get there.
    fn reachable(&self, crates: &[(usize, u8)]) -> Vec<bool> {
        let mut reached = vec![false; self.live.len()];
        self.graph
            .spread(MoveKind::Push, crates.iter().copied(), |at, _| {
                reached[at] = true
            });
        reached
    }

    /// Blames a target that no crate can reach, with the frozen crates that border its approaches or,
    /// if there are none, with the crates that are left with too few targets.
    fn check_targets(&self, frozen: &[usize]) -> Result<(), Unsolvable> {
        let reached = self.reachable(&self.crates);
        let Some(&target) = self.targets.iter().find(|&&at| !reached[at]) else {
            return Ok(());
        };
        let (grid, mut near) = (&self.graph.grid, vec![false; reached.len()]);
        self.graph
            .spread(MoveKind::Pull, [(target, ANY_SIDE)], |at, _| {
                for direction in 0..4 {
                    let side = grid.beside(at, direction);
                    near[side] = true;
                    if self.room.is_floor(side) {
                        near[grid.beside(side, direction)] = true;
                    }
                }
            });
        let reason = format!(
            "no crate can reach the target at {}",
            self.room.name(target)
        );
        let mut at_fault: Vec<usize> = frozen.iter().copied().filter(|&at| near[at]).collect();
        if at_fault.is_empty() {
            at_fault = self.unmatchable();
        }
        if at_fault.is_empty() {
            let crates = self.crates.iter().map(|entry| entry.0);
            at_fault.extend(crates.filter(|&at| !self.room.is_target(at)));
        }
        at_fault.push(target);
        Err(Unsolvable::new(reason, at_fault))
    }

    /// Crates that have too few targets between them (Hall's condition), if there are any.
    fn unmatchable(&self) -> Vec<usize> {
        if self.crates.len() * self.live.len() > MOST_TO_MATCH {
            return Vec::new();
        }
        let options = |&one: &(usize, u8)| {
            let reached = self.reachable(&[one]);
            (0..self.targets.len())
                .filter(|&target| reached[self.targets[target]])
                .collect()
        };
        let options: Vec<Vec<usize>> = self.crates.iter().map(options).collect();
        let mut owners = vec![None; self.targets.len()];
        for newcomer in 0..options.len() {
            let mut visited = vec![false; options.len()];
            if !augment(newcomer, &options, &mut owners, &mut visited) {
                let unmatchable = self
                    .crates
                    .iter()
                    .zip(visited)
                    .filter(|&(_, visited)| visited);
                return unmatchable.map(|(entry, _)| entry.0).collect();
            }
        }
        Vec::new()
    }
}

/// Matches a crate to a target, along an augmenting path if need be.
fn augment(
    one: usize,
    options: &[Vec<usize>],
    owners: &mut [Option<usize>],
    visited: &mut [bool],
) -> bool {
    if std::mem::replace(&mut visited[one], true) {
        return false;
    }
    let free = options[one]
        .iter()
        .find(|&&target| owners[target].is_none());
    let yields = |&&target: &&usize| {
        owners[target].is_some_and(|owner| augment(owner, options, owners, visited))
    };
    let found = free.or_else(|| options[one].iter().find(yields));
    found
        .inspect(|&&target| owners[target] = Some(one))
        .is_some()
}

/// For each square, whether it holds a crate that no solution moves.
///
/// All crates begin as frozen, and one thaws if it could be pushed to a live square with only the
/// frozen ones in its way. Of those that remain, none can be the first to move.
fn frozen_crates(position: &Crates, live: &[bool]) -> Vec<bool> {
    let room = position.room();
    let mut frozen: Vec<bool> = room.squares().map(|at| position.has_crate(at)).collect();
    let mut doubtful: Vec<usize> = position.crates().collect();
    while let Some(square) = doubtful.pop() {
        let around = Direction::ALL.map(|direction| room.beside(square, direction));
        let clear = |side: usize| room.is_floor(side) && !frozen[side];
        let slides = |a: usize, b: usize| clear(a) && clear(b) && (live[a] || live[b]);
        let [left, up, right, down] = around;
        if frozen[square] && (slides(left, right) || slides(up, down)) {
            frozen[square] = false;
            doubtful.extend(around.into_iter().filter(|&side| frozen[side]));
        }
    }
    frozen
}
