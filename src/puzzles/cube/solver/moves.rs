//! The 18 face turns as numbers, with sets and sequences of them.
//!
//! A move's number is three times its face's, plus its quarters less one. So the faces of the axes
//! 0, 1 and 2 are U and D, R and L, and F and B.

use std::{array, sync::LazyLock};

use super::state::State;
use crate::puzzles::cube::{Cube, Face, Turn};

pub(super) const MOVES: usize = 18;

/// Each move as a cube: what it makes of a solved one.
pub(super) static MOVE_CUBES: LazyLock<[State; MOVES]> = LazyLock::new(|| {
    array::from_fn(|step| State::of(&Cube::solved().after(&[turn(step)]).cubies()))
});

pub(super) fn turn(step: usize) -> Turn {
    Turn::new(Face::ALL[step / 3], step as u8 % 3 + 1)
}

#[inline(always)]
pub(super) const fn inverse(step: usize) -> usize {
    step + 2 - step % 3 * 2
}

#[inline(always)]
pub(super) const fn axis(step: usize) -> usize {
    step / 3 % 3
}

/// A set of moves. An octal digit stands for a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Moves(u32);

impl Moves {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0o777_777);
    pub const HALF_TURNS: Self = Self(0o222_222);
    /// U, D and the half turns.
    pub const SECOND_PHASE: Self = Self::about(0).with(Self::HALF_TURNS);

    /// The moves whose numbers are those of the lowest set bits.
    #[inline(always)]
    pub const fn of_bits(bits: u64) -> Self {
        Self::ALL.among(Self(bits as u32))
    }

    pub const fn bits(self) -> u32 {
        self.0
    }

    #[inline(always)]
    pub const fn about(axis: usize) -> Self {
        Self(0o007_007 << (3 * axis))
    }

    #[inline(always)]
    pub const fn of_face(step: usize) -> Self {
        Self(7 << (step / 3 * 3))
    }

    /// The moves worth making after `step`. Opposite faces commute, so they come in one order only.
    #[inline(always)]
    pub const fn after(step: usize) -> Self {
        let face = Self::of_face(step).0;
        Self::ALL.without(Self(face | face >> 9))
    }

    #[inline(always)]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline(always)]
    pub const fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    pub const fn size(self) -> u32 {
        self.0.count_ones()
    }
}

impl Iterator for Moves {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.0 == 0 {
            return None;
        }
        let step = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(step as usize)
    }
}

/// A sequence of at most 25 moves, at five bits each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Path(u128);

impl Path {
    #[inline(always)]
    pub fn then(self, step: usize) -> Self {
        Self(self.0 << 5 | (step as u128 + 1))
    }

    #[inline(always)]
    pub fn last(self) -> Option<usize> {
        (self.0 as usize & 31).checked_sub(1)
    }

    #[inline(always)]
    pub fn without_last(self) -> Self {
        Self(self.0 >> 5)
    }

    /// The moves worth making next.
    #[inline(always)]
    pub fn successors(self) -> Moves {
        match self.last() {
            Some(step) => Moves::after(step),
            None => Moves::ALL,
        }
    }

    pub fn steps(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..25)
            .rev()
            .filter_map(move |back| Self(self.0 >> (5 * back)).last())
    }
}
