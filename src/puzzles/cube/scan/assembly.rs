//! The cubes that fit six faces best, given what each sticker would cost as each colour.
//!
//! Six faces join in 30 × 4⁶ ways. Giving each place its cheapest piece bounds the cost of a way from
//! below, and rules out nearly all. The rest are searched depth first, with each piece used once.

use std::array;

use super::{layout::Layout, least, lighting::Table, permutations, ranking};
use crate::puzzles::cube::{
    Cube, Cubies,
    cubies::{CORNERS, EDGES},
    face::{FACELETS, turned},
};

/// How much more than the best a cube may cost, and still be listed.
const WINDOW: f32 = 12.0;
/// What it costs that a cube was put together wrongly. It happens, and must not be read as another.
const UNSOLVABLE: f32 = 9.0;
/// The most cubes that are listed, and the most ways of joining the faces that are searched.
const MOST_CUBES: usize = 64;
const MOST_LAYOUTS: usize = 600;

#[derive(Clone)]
pub(super) struct Assembly {
    pub layout: Layout,
    /// By sticker.
    pub colours: [usize; FACELETS],
    pub solvable: bool,
    cost: f32,
}

impl Assembly {
    /// What is known against it before any sticker is seen.
    pub fn prior_cost(&self) -> f32 {
        if self.solvable { 0.0 } else { UNSOLVABLE }
    }
}

/// From the cheapest. There is at least one.
pub(super) fn cheapest(costs: &Table) -> Vec<Assembly> {
    let schemes: Vec<[usize; 6]> = permutations().collect();
    let centre_cost = |scheme: &[usize; 6]| (0..6).map(|at| costs[9 * at + 4][scheme[at]]).sum();
    let centre_costs: Vec<f32> = schemes.iter().map(centre_cost).collect();
    let mut found = Vec::new();
    for index in ranking(&centre_costs).into_iter().take(4) {
        if centre_costs[index] < least(&centre_costs) + WINDOW {
            join_faces(costs, schemes[index], centre_costs[index], &mut found);
        }
    }
    found
}

/// The cost that a cube must stay under to be listed.
fn limit(found: &[Assembly]) -> f32 {
    let last = found
        .get(MOST_CUBES - 1)
        .map_or(f32::INFINITY, |it| it.cost);
    found
        .first()
        .map_or(last, |best| last.min(best.cost + WINDOW))
}

/// `centres` has the colour of each photo's centre.
fn join_faces(costs: &Table, centres: [usize; 6], centre_cost: f32, found: &mut Vec<Assembly>) {
    // One hold of each cube: the first photo is on top, and the earliest of its neighbours in front.
    let is_usual_hold = |on: &[usize; 6]| on[0] == 0 && [1, 4, 5].iter().all(|&at| on[2] < on[at]);
    let distinct: [usize; 6] = array::from_fn(|photo| distinct_turns(&costs[9 * photo..][..9]));
    let (mut ways, mut bounds, mut cutoff) = (Vec::new(), Vec::new(), f32::INFINITY);
    for photos in permutations().filter(is_usual_hold) {
        let colours = photos.map(|photo| centres[photo]);
        let corners = cheapest_pieces(costs, &CORNERS, photos, colours);
        let edges = cheapest_pieces(costs, &EDGES, photos, colours);
        for code in 0..4096 {
            let quarters: [usize; 6] = array::from_fn(|face| code >> (2 * face) & 3);
            if (0..6).all(|face| quarters[face] < distinct[photos[face]]) {
                let bound = centre_cost
                    + bound(&corners, &CORNERS, quarters)
                    + bound(&edges, &EDGES, quarters);
                cutoff = cutoff.min(bound + 4.0 * WINDOW);
                if bound < cutoff {
                    ways.push((photos, quarters));
                    bounds.push(bound);
                }
            }
        }
    }
    for index in ranking(&bounds).into_iter().take(MOST_LAYOUTS) {
        if bounds[index] >= limit(found) {
            break;
        }
        let (photos, quarters) = ways[index];
        let (layout, colours) = (Layout::new(photos, quarters), photos.map(|it| centres[it]));
        let mut search = Search {
            corners: Pieces::new(costs, &CORNERS, &layout, colours),
            edges: Pieces::new(costs, &EDGES, &layout, colours),
            cubies: Cubies::SOLVED,
            layout,
            colours,
            found,
        };
        search.place(0, 0, centre_cost);
    }
}

/// 1 or 2 for a face that plainly looks the same after so many quarter turns, and otherwise 4.
fn distinct_turns(face: &[[f32; 6]]) -> usize {
    let plain_colour = |sticker: usize| {
        let (row, order) = (face[sticker], ranking(&face[sticker]));
        (row[order[1]] > row[order[0]] + 3.0).then_some(order[0])
    };
    let repeats_after = |quarters: &usize| {
        let same =
            |at| plain_colour(at).is_some_and(|it| plain_colour(turned(at, *quarters)) == Some(it));
        (0..9).filter(|&at| at != 4).all(same)
    };
    [1, 2].into_iter().find(repeats_after).unwrap_or(4)
}

/// What some stickers cost as the piece from `home`, with its first side on sticker `turn`.
fn piece_cost<const SIDES: usize>(
    costs: &Table,
    stickers: [usize; SIDES],
    home: &[usize; SIDES],
    turn: usize,
    colours: [usize; 6],
) -> f32 {
    let side = |side: usize| costs[stickers[(side + turn) % SIDES]][colours[home[side] / 9]];
    (0..SIDES).map(side).sum()
}

/// For each place, and each rotation of the photos that meet there, the cost of its cheapest piece.
fn cheapest_pieces<const SIDES: usize>(
    costs: &Table,
    places: &[[usize; SIDES]],
    photos: [usize; 6],
    colours: [usize; 6],
) -> Vec<f32> {
    let mut table = Vec::new();
    for place in places {
        for code in 0..1 << (2 * SIDES) {
            let stickers = array::from_fn(|side| {
                9 * photos[place[side] / 9] + turned(place[side] % 9, code >> (2 * side) & 3)
            });
            let cost =
                |it: usize| piece_cost(costs, stickers, &places[it / SIDES], it % SIDES, colours);
            table.push(least(&array::from_fn::<_, 24, _>(cost)));
        }
    }
    table
}

fn bound<const SIDES: usize>(
    table: &[f32],
    places: &[[usize; SIDES]],
    quarters: [usize; 6],
) -> f32 {
    let code = |place: &[usize; SIDES]| {
        place
            .iter()
            .rfold(0, |code, at| code << 2 | quarters[at / 9])
    };
    let rows = table.chunks(1 << (2 * SIDES)).zip(places);
    rows.map(|(row, place)| row[code(place)]).sum()
}

/// The corners or the edges of one layout.
struct Pieces {
    /// By place, then by piece and turn.
    costs: Vec<[f32; 24]>,
    /// For each set of pieces that fills the first places, the least that the others can cost.
    rest: Vec<f32>,
}

impl Pieces {
    fn new<const SIDES: usize>(
        costs: &Table,
        places: &[[usize; SIDES]],
        layout: &Layout,
        colours: [usize; 6],
    ) -> Self {
        let row = |place: &[usize; SIDES]| {
            let stickers = place.map(|facelet| layout.0[facelet]);
            array::from_fn(|it| {
                piece_cost(costs, stickers, &places[it / SIDES], it % SIDES, colours)
            })
        };
        let costs: Vec<[f32; 24]> = places.iter().map(row).collect();
        let best_turns: Vec<f32> = costs.as_flattened().chunks(SIDES).map(least).collect();
        let all = (1_usize << places.len()) - 1;
        let mut rest = vec![0.0; all + 1];
        for used in (0..all).rev() {
            let row = &best_turns[used.count_ones() as usize * places.len()..];
            let (mut free, mut best) = (all & !used, f32::INFINITY);
            while free != 0 {
                let piece = free.trailing_zeros() as usize;
                best = best.min(row[piece] + rest[used | 1 << piece]);
                free &= free - 1;
            }
            rest[used] = best;
        }
        Self { costs, rest }
    }
}

struct Search<'a> {
    corners: Pieces,
    edges: Pieces,
    cubies: Cubies,
    layout: Layout,
    /// By face.
    colours: [usize; 6],
    found: &'a mut Vec<Assembly>,
}

impl Search<'_> {
    /// Fills the places from `depth` on: 8 corners, then 12 edges. `used` has the pieces of this kind.
    fn place(&mut self, depth: usize, used: usize, spent: f32) {
        let (pieces, place, sides, later) = match depth {
            ..8 => (&self.corners, depth, 3, self.edges.rest[0]),
            8..20 => (&self.edges, depth - 8, 2, 0.0),
            _ => return self.offer(spent),
        };
        let costs = pieces.costs[place];
        let bounds: [f32; 24] = array::from_fn(|choice| match 1 << (choice / sides) {
            piece if used & piece != 0 => f32::INFINITY,
            piece => spent + costs[choice] + pieces.rest[used | piece] + later,
        });
        for choice in ranking(&bounds) {
            // The slack keeps rounding from reopening a whole tree of equal cubes.
            if bounds[choice] + 0.01 >= limit(self.found) {
                break;
            }
            let (piece, turn) = ((choice / sides) as u8, (choice % sides) as u8);
            let cubies = &mut self.cubies;
            match depth {
                ..8 => (cubies.corners[place], cubies.twists[place]) = (piece, turn),
                _ => (cubies.edges[place], cubies.flips[place]) = (piece, turn),
            }
            let used = if depth == 7 { 0 } else { used | 1 << piece };
            self.place(depth + 1, used, spent + costs[choice]);
        }
    }

    fn offer(&mut self, spent: f32) {
        let solvable = self.cubies.is_solvable();
        let cost = spent + if solvable { 0.0 } else { UNSOLVABLE };
        if cost >= limit(self.found) {
            return;
        }
        let mut colours = [0; FACELETS];
        for (sticker, face) in
            (self.layout.0.iter()).zip(Cube::from_cubies(&self.cubies).facelets())
        {
            colours[*sticker] = self.colours[face as usize];
        }
        let assembly = Assembly {
            layout: self.layout,
            colours,
            solvable,
            cost,
        };
        let rank = self.found.partition_point(|other| other.cost <= cost);
        self.found.insert(rank, assembly);
        let ceiling = self.found[0].cost + WINDOW;
        self.found.retain(|other| other.cost < ceiling);
        self.found.truncate(MOST_CUBES);
    }
}
