//! The cube as 8 corners and 12 edges, in Kociemba's numbering. Solvers start from this form.

use std::array;

use super::{Cube, Face, face::FACELETS};

/// The facelets of URF, UFL, ULB, UBR, DFR, DLF, DBL and DRB: clockwise, from the one on U or D.
pub(super) const CORNERS: [[usize; 3]; 8] = [
    [8, 9, 20],
    [6, 18, 38],
    [0, 36, 47],
    [2, 45, 11],
    [29, 26, 15],
    [27, 44, 24],
    [33, 53, 42],
    [35, 17, 51],
];

/// The facelets of UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL and BR.
pub(super) const EDGES: [[usize; 2]; 12] = [
    [5, 10],
    [7, 19],
    [3, 37],
    [1, 46],
    [32, 16],
    [28, 25],
    [30, 43],
    [34, 52],
    [23, 12],
    [21, 41],
    [50, 39],
    [48, 14],
];

/// Which cubie is in each place of the cube as it is held, and which way round.
///
/// A cubie has the number of its home. Its twist or flip says on which facelet of its place its
/// first sticker lies. So U and D twist no corner, and only quarter turns of F and B flip edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Cubies {
    /// The corner in each of the places URF, UFL, ULB, UBR, DFR, DLF, DBL and DRB.
    pub corners: [u8; 8],
    /// By place, in thirds of a turn clockwise.
    pub twists: [u8; 8],
    /// The edge in each of the places UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL and BR.
    pub edges: [u8; 12],
    /// By place, 1 if the edge is flipped.
    pub flips: [u8; 12],
}

impl Cubies {
    /// Every cubie at home.
    pub const SOLVED: Self = Self {
        corners: [0, 1, 2, 3, 4, 5, 6, 7],
        twists: [0; 8],
        edges: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        flips: [0; 12],
    };

    /// The sum of the twists, in thirds of a turn. No move changes it.
    pub(super) fn total_twist(&self) -> u8 {
        self.twists.iter().sum::<u8>() % 3
    }

    /// The sum of the flips, in halves of a turn. No move changes it.
    pub(super) fn total_flip(&self) -> u8 {
        self.flips.iter().sum::<u8>() % 2
    }

    /// Whether it takes an odd number of swaps to bring every cubie home. No move changes it.
    pub(super) fn is_odd(&self) -> bool {
        (inversions(&self.corners) + inversions(&self.edges)) % 2 == 1
    }

    pub(super) fn is_solvable(&self) -> bool {
        self.total_twist() == 0 && self.total_flip() == 0 && !self.is_odd()
    }
}

fn inversions(order: &[u8]) -> usize {
    let larger_before = |place: usize| order[..place].iter().filter(|&&p| p > order[place]).count();
    (0..order.len()).map(larger_before).sum()
}

/// The cubie with these colours, and which way round it is. None for a cubie that no cube has.
pub(super) fn identify<const SIDES: usize>(
    homes: &[[usize; SIDES]],
    colours: [Face; SIDES],
) -> Option<(u8, u8)> {
    (0..SIDES).find_map(|turned| {
        let upright: [Face; SIDES] = array::from_fn(|side| colours[(side + turned) % SIDES]);
        let cubie = homes
            .iter()
            .position(|home| home.map(Face::of) == upright)?;
        Some((cubie as u8, turned as u8))
    })
}

fn read<const SIDES: usize, const COUNT: usize>(
    places: &[[usize; SIDES]; COUNT],
    facelets: &[Face; FACELETS],
) -> ([u8; COUNT], [u8; COUNT]) {
    let found = places.map(|place| {
        identify(places, place.map(|facelet| facelets[facelet])).expect("a cube has real cubies")
    });
    (found.map(|cubie| cubie.0), found.map(|cubie| cubie.1))
}

fn paint<const SIDES: usize>(
    stickers: &mut [Face; FACELETS],
    places: &[[usize; SIDES]],
    cubies: &[u8],
    turns: &[u8],
) {
    for ((place, &cubie), &turned) in places.iter().zip(cubies).zip(turns) {
        for (side, &home) in places[usize::from(cubie)].iter().enumerate() {
            stickers[place[(side + usize::from(turned)) % SIDES]] = Face::of(home);
        }
    }
}

impl Cube {
    /// The cubies, as the centres now define their homes.
    pub fn cubies(&self) -> Cubies {
        let facelets = self.facelets();
        let (corners, twists) = read(&CORNERS, &facelets);
        let (edges, flips) = read(&EDGES, &facelets);
        Cubies {
            corners,
            twists,
            edges,
            flips,
        }
    }

    /// The cube with these cubies, each of which must be there once.
    pub(crate) fn from_cubies(cubies: &Cubies) -> Self {
        let mut stickers = array::from_fn(Face::of);
        paint(&mut stickers, &CORNERS, &cubies.corners, &cubies.twists);
        paint(&mut stickers, &EDGES, &cubies.edges, &cubies.flips);
        Self::from_stickers(stickers)
    }
}
