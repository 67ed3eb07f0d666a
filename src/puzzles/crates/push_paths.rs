//! Taking one crate to a square while the others stay: what a drag asks for.
//!
//! The search is over the crate's square and the way that it was last pushed. Whether the player
//! can get round to another side is read from the floor's biconnected blocks, found once, so the
//! work grows with the room's area and not with its square.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Crates, Direction, Step};
use crate::puzzle::Illegal;

/// A walk round the crate is measured over this many squares. All longer ones count alike.
const MEASURED_SQUARES: usize = 96;

/// A crate on a square, just pushed in a direction, as `4 * square + direction`.
type Arrival = usize;
/// Pushes, then steps.
type Cost = (usize, usize);

/// Every way that one crate can go.
pub(crate) struct PushPaths<'a> {
    position: &'a Crates,
    from: usize,
    /// The cost of each arrival, and the arrival before it.
    best: Vec<Option<(Cost, Option<Arrival>)>>,
}

impl<'a> PushPaths<'a> {
    pub fn new(position: &'a Crates, from: usize) -> Result<Self, Illegal> {
        let squares = position.room().squares();
        if !squares.contains(&from) || !position.has_crate(from) {
            return Err(Illegal::new("there is no crate there"));
        }
        let mut paths = Self {
            position,
            from,
            best: vec![None; 4 * squares.len()],
        };
        paths.search();
        Ok(paths)
    }

    /// The other squares that the crate can be taken to.
    pub fn reach(&self) -> Vec<usize> {
        let reached = |&square: &usize| square != self.from && self.cheapest(square).is_some();
        self.position.room().squares().filter(reached).collect()
    }

    /// The steps that take the crate to a square in the fewest pushes.
    pub fn steps_to(&self, goal: usize) -> Result<Vec<Step>, Illegal> {
        let refusal = || Illegal::new("the crate cannot be pushed there");
        let last = self.cheapest(goal).filter(|_| goal != self.from);
        let last = last.ok_or_else(refusal)?;
        let route: Vec<Arrival> =
            std::iter::successors(Some(last), |&arrival| self.best[arrival]?.1).collect();
        let (mut now, mut at, mut steps) = (self.position.clone(), self.from, Vec::new());
        for &arrival in route.iter().rev() {
            let direction = Direction::ALL[arrival % 4];
            let behind = self.beside(at, direction.opposite());
            let mut leg = match now.player() == behind {
                true => Vec::new(),
                false => now.walk_to(behind).ok_or_else(refusal)?,
            };
            let push = true;
            leg.push(Step { direction, push });
            leg.iter().try_for_each(|&step| now.take(step))?;
            steps.extend(leg);
            at = arrival / 4;
        }
        Ok(steps)
    }

    fn cheapest(&self, square: usize) -> Option<Arrival> {
        let arrivals = self.best.chunks(4).nth(square)?.iter().enumerate();
        let costs = arrivals.filter_map(|(way, &best)| Some((best?.0, 4 * square + way)));
        costs.min().map(|(_, arrival)| arrival)
    }

    fn beside(&self, square: usize, direction: Direction) -> usize {
        self.position.room().beside(square, direction)
    }

    /// Whether a square is floor with none of the other crates on it.
    fn is_open(&self, square: usize) -> bool {
        square == self.from || self.position.is_free(square)
    }

    fn search(&mut self) {
        let blocks = Blocks::of(self);
        let mut visits = vec![usize::MAX; self.position.room().squares().len()];
        let mut queue = BinaryHeap::new();
        for direction in Direction::ALL {
            let ahead = self.beside(self.from, direction);
            let behind = self.beside(self.from, direction.opposite());
            if let Some(walk) = self.position.walk_to(behind)
                && self.is_open(ahead)
            {
                let arrival = 4 * ahead + direction as usize;
                queue.push(Reverse(((1, walk.len() + 1), arrival, None)));
            }
        }
        let mut walks = 0;
        while let Some(Reverse((cost, arrival, before))) = queue.pop() {
            if self.best[arrival].is_some() {
                continue;
            }
            self.best[arrival] = Some((cost, before));
            let at = arrival / 4;
            let player = self.beside(at, Direction::ALL[arrival % 4].opposite());
            for direction in Direction::ALL {
                let ahead = self.beside(at, direction);
                let behind = self.beside(at, direction.opposite());
                let next = 4 * ahead + direction as usize;
                let possible = self.is_open(ahead)
                    && self.is_open(behind)
                    && blocks.holding(at, player) == blocks.holding(at, behind);
                if possible && self.best[next].is_none() {
                    walks += 1;
                    let walk = self.walk_round(at, [player, behind], &mut visits, walks);
                    let cost = (cost.0 + 1, cost.1 + walk + 1);
                    queue.push(Reverse((cost, next, Some(arrival))));
                }
            }
        }
    }

    /// The length of a walk between two sides of the crate. It writes `mark` on what it visits.
    fn walk_round(&self, at: usize, ends: [usize; 2], visits: &mut [usize], mark: usize) -> usize {
        let mut found = [(ends[0], 0); MEASURED_SQUARES + 4];
        let (mut next, mut count) = (0, 1);
        (visits[at], visits[ends[0]]) = (mark, mark);
        while next < count {
            let (square, steps) = found[next];
            next += 1;
            if square == ends[1] {
                return steps;
            }
            for side in Direction::ALL.map(|direction| self.beside(square, direction)) {
                if count < found.len() && self.is_open(side) && visits[side] != mark {
                    visits[side] = mark;
                    found[count] = (side, steps + 1);
                    count += 1;
                }
            }
        }
        MEASURED_SQUARES
    }
}

/// The biconnected blocks of the open floor, by Hopcroft and Tarjan's depth-first search. Two sides
/// of a square are joined by a walk that avoids it just when the links to them lie in one block.
struct Blocks {
    /// When each square was found, from 1.
    found: Vec<usize>,
    /// The block of the link by which it was found.
    block: Vec<usize>,
}

impl Blocks {
    fn of(paths: &PushPaths) -> Self {
        let squares = paths.position.room().squares().len();
        let (mut found, mut earliest) = (vec![0; squares], vec![usize::MAX; squares]);
        // Each square but the first, with the one that it was found from.
        let mut links = Vec::new();
        let mut path = vec![(paths.from, Direction::ALL.into_iter())];
        found[paths.from] = 1;
        while let Some((square, directions)) = path.last_mut() {
            let square = *square;
            let Some(direction) = directions.next() else {
                path.pop();
                if let Some(&(parent, _)) = path.last() {
                    earliest[parent] = earliest[parent].min(earliest[square]);
                }
                continue;
            };
            let side = paths.beside(square, direction);
            if found[side] > 0 {
                earliest[square] = earliest[square].min(found[side]);
            } else if paths.is_open(side) {
                links.push((side, square));
                found[side] = links.len() + 1;
                path.push((side, Direction::ALL.into_iter()));
            }
        }
        let mut block = vec![0; squares];
        for (square, parent) in links {
            let cut_off = earliest[square] >= found[parent];
            block[square] = if cut_off { square } else { block[parent] };
        }
        Self { found, block }
    }

    /// The block of the link between two neighbours.
    fn holding(&self, a: usize, b: usize) -> usize {
        self.block[if self.found[a] > self.found[b] { a } else { b }]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, HashSet};

    use super::*;
    use crate::puzzle::{Puzzle, Rng};

    /// The fewest pushes, then steps, to each square, by trying single steps under the rules.
    fn costs(start: &Crates, from: usize) -> BTreeMap<usize, Cost> {
        let (mut costs, mut seen) = (BTreeMap::new(), HashSet::new());
        let mut open = vec![((0, 0), from, start.clone())];
        while let Some(least) = (0..open.len()).min_by_key(|&index| open[index].0) {
            let (cost, at, position) = open.swap_remove(least);
            if !seen.insert((at, position.player())) {
                continue;
            }
            costs.entry(at).or_insert(cost);
            for direction in Direction::ALL {
                let (mut next, step) = (position.clone(), position.step_towards(direction));
                if next.take(step).is_ok() && step.push == (next.player() == at) {
                    let beyond = start.room().beside(at, direction);
                    let cost = (cost.0 + usize::from(step.push), cost.1 + 1);
                    open.push((cost, if step.push { beyond } else { at }, next));
                }
            }
        }
        costs.remove(&from);
        costs
    }

    #[test]
    fn a_path_matches_a_search_by_single_steps() {
        let (mut rng, mut routes) = (Rng::new("crates", "hauls", 0), 0);
        for _ in 0..400 {
            let mut squares: Vec<char> = format!("{:-<42}", "@**#########").chars().collect();
            rng.shuffle(&mut squares);
            let rows: Vec<String> = squares.chunks(7).map(String::from_iter).collect();
            let Ok(start) = format!("9#|#{}#|9#", rows.join("#|#")).parse::<Crates>() else {
                continue;
            };
            for from in start.crates() {
                let (paths, costs) = (PushPaths::new(&start, from).unwrap(), costs(&start, from));
                assert!(paths.reach().iter().eq(costs.keys()), "{start}");
                for (goal, cost) in costs {
                    let (mut end, steps) = (start.clone(), paths.steps_to(goal).unwrap());
                    end.apply_all(&steps).unwrap();
                    assert!(end.has_crate(goal) && !end.has_crate(from), "{start}");
                    let pushes = steps.iter().filter(|step| step.push).count();
                    assert_eq!((pushes, steps.len()), cost, "{start}");
                    routes += 1;
                }
            }
        }
        assert!(routes > 1000);
    }

    #[test]
    fn a_crate_crosses_the_largest_room_and_goes_nowhere_impossible() {
        let hall: Crates = "255#|#@.251-#|#-$251-#|251(#253-#|)255#".parse().unwrap();
        let paths = PushPaths::new(&hall, 2 * 255 + 2).unwrap();
        assert_eq!(paths.reach().len(), 253 * 253 - 1);
        assert_eq!(paths.steps_to(253 * 255 + 253).unwrap().len(), 2 * 251 + 3);
        for square in [0, 2 * 255 + 2, usize::MAX] {
            assert!(paths.steps_to(square).is_err());
        }
        assert!(PushPaths::new(&hall, 0).is_err() && PushPaths::new(&hall, usize::MAX).is_err());
    }
}
