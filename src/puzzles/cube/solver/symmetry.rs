//! The cube's symmetries: rotations and reflections. Conjugating by one changes no distance.

use std::{array, sync::LazyLock};

use super::{
    moves::{self, MOVE_CUBES, MOVES},
    state::{CORNERS_AT, CUBIE, State},
};
use crate::puzzles::cube::{
    cubies::{CORNERS, Cubies, EDGES},
    face::{FACELETS, Vector, locate},
};

/// The conjugate of a cube `x` is `before · x · after`.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    pub before: State,
    pub after: State,
    /// A mirror also reverses twists, which the product leaves out.
    mirrored: bool,
}

/// The 16 symmetries that keep the axis through U and D.
pub(super) static UD_SYMMETRIES: LazyLock<[Symmetry; 16]> = LazyLock::new(|| {
    array::from_fn(|number| {
        let sign = |bit: usize| 1 - 2 * (number >> bit & 1) as i8;
        Symmetry::new(number.count_ones() % 2 == 1, |[x, y, z]| {
            let (x, z) = if number & 8 == 0 { (x, z) } else { (z, x) };
            [x * sign(0), y * sign(1), z * sign(2)]
        })
    })
});

/// For each axis, the rotation that makes it the UD axis.
pub(super) static AXES: LazyLock<[Axis; 3]> = LazyLock::new(|| {
    let rotations: [fn(Vector) -> Vector; 3] =
        [|same| same, |[x, y, z]| [y, z, x], |[x, y, z]| [z, x, y]];
    rotations.map(|rotation| {
        let rotation = Symmetry::new(false, rotation);
        let move_cubes = MOVE_CUBES.map(|move_cube| rotation.conjugate(&move_cube));
        let originals = MOVE_CUBES.map(|conjugated| {
            let original = move_cubes
                .iter()
                .position(|&move_cube| move_cube == conjugated);
            original.expect("a rotation takes moves to moves")
        });
        Axis {
            rotation,
            move_cubes: array::from_fn(|step| [move_cubes[step], move_cubes[moves::inverse(step)]]),
            originals,
        }
    })
});

pub(super) struct Axis {
    rotation: Symmetry,
    /// How each move, and its inverse, looks after the rotation.
    pub move_cubes: [[State; 2]; MOVES],
    /// For each move of the rotated cube, the move that it is of the cube as it was.
    pub originals: [usize; MOVES],
}

/// A cube on each of the three axes, and then its inverse on each.
pub(super) fn views(state: &State) -> [State; 6] {
    let sides = [*state, state.inverse()];
    array::from_fn(|view| AXES[view % 3].rotation.conjugate(&sides[view / 3]))
}

impl Symmetry {
    fn new(mirrored: bool, map: impl Fn(Vector) -> Vector) -> Self {
        let image = |facelet| {
            let (cubie, normal) = locate(facelet);
            (0..FACELETS).find(|&other| locate(other) == (map(cubie), map(normal)))
        };
        let (corners, twists) = map_cubies(&CORNERS, image);
        let (edges, flips) = map_cubies(&EDGES, image);
        let after = State::of(&Cubies {
            corners,
            twists,
            edges,
            flips,
        });
        Self {
            before: after.inverse(),
            after,
            mirrored,
        }
    }

    pub fn inverse(&self) -> Self {
        Self {
            before: self.after,
            after: self.before,
            mirrored: self.mirrored,
        }
    }

    pub fn conjugate(&self, state: &State) -> State {
        let mut conjugated = self.before.then(state).then(&self.after);
        if self.mirrored {
            for corner in &mut conjugated.0[CORNERS_AT..] {
                *corner = *corner & CUBIE | (*corner >> 1 & 0x10) | (*corner << 1 & 0x20);
            }
        }
        conjugated
    }
}

/// For each place, the cubie that a map of facelets brings there, and which way round.
fn map_cubies<const SIDES: usize, const COUNT: usize>(
    places: &[[usize; SIDES]; COUNT],
    image: impl Fn(usize) -> Option<usize>,
) -> ([u8; COUNT], [u8; COUNT]) {
    let found = places.map(|place| {
        let source = image(place[0]);
        let mut facelets = places.as_flattened().iter();
        let found = facelets.position(|&facelet| Some(facelet) == source);
        found.expect("a symmetry takes cubies to cubies")
    });
    (
        found.map(|at| (at / SIDES) as u8),
        found.map(|at| ((SIDES - at % SIDES) % SIDES) as u8),
    )
}
