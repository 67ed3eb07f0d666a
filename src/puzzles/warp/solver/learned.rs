//! The two terms that the learned score has beside the pairs, where squares are 4×4.
//!
//! - A *mask* is the set of places at which one square has one colour. Each of the 36 scores by its shape, whatever
//!   the order of its rows and columns.
//! - A *rectangle* is two places of one line, and the same two of a parallel line. It scores by how far both pairs
//!   differ in the same way, as they do where whole lines explain the differences.

use std::{array, sync::LazyLock};

use bytemuck::cast;

use super::{
    grid::{AXES, Grid},
    group::{EXCHANGES, GROUP, Group, ORDER, Perm},
    score::{Changes, OWN, StepChanges},
};
use crate::search::simd::Simd;

/// The shapes of masks, and the counts of things on which the pairs of a rectangle can agree.
pub(super) const SHAPES: usize = 192;
pub(super) const AGREEMENTS: usize = 7;

/// The shape of each mask, which has four bits for each line.
pub(super) static SHAPE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let (mut shapes, mut next) = (vec![u8::MAX; 1 << 16], 0);
    for first in 0..=u16::MAX {
        if shapes[usize::from(first)] != u8::MAX {
            continue;
        }
        let mut alike = vec![first];
        while let Some(mask) = alike.pop() {
            if std::mem::replace(&mut shapes[usize::from(mask)], next) != next {
                let swapped = mask & 0xff00 | (mask & 15) << 4 | mask >> 4 & 15;
                alike.extend([transposed(mask), mask.rotate_left(4), swapped]);
            }
        }
        next += 1;
    }
    shapes
});

#[inline(always)]
fn transposed(mask: u16) -> u16 {
    let near = (mask ^ mask >> 3) & 0x0a0a;
    let mask = mask ^ near ^ near << 3;
    let far = (mask ^ mask >> 6) & 0x00cc;
    mask ^ far ^ far << 6
}

/// For each of six things, what each lane's exchange makes of it.
const EXCHANGED: [[u8; 16]; 6] = {
    let mut images = [[0; 16], [1; 16], [2; 16], [3; 16], [4; 16], [5; 16]];
    let mut lane = 0;
    while lane < OWN {
        let [one, other] = EXCHANGES[lane];
        (images[one][lane], images[other][lane]) = (other as u8, one as u8);
        lane += 1;
    }
    images
};

/// One permutation, laid out for vectors.
#[repr(C, align(32))]
struct Layouts {
    /// For each thing, 16 bytes with a 1 at its image.
    images: [[u8; 32]; 3],
    /// For each thing and lane, its image under the conjugate by the lane's exchange.
    conjugates: [[u8; 32]; 3],
    /// For each square, a byte for each colour, which is 1 if it has that one. Then the same for each colour.
    matrices: [[u64; 6]; 2],
}

static LAYOUTS: LazyLock<Vec<Layouts>> = LazyLock::new(|| {
    let by_thing = |byte: &dyn Fn(usize, usize) -> u8| {
        array::from_fn(|two| array::from_fn(|at| byte(2 * two + at / 16, at % 16)))
    };
    let layouts = |perm| {
        let images = GROUP.images(perm);
        let conjugate = |thing: usize, lane: usize| {
            EXCHANGED[usize::from(images[usize::from(EXCHANGED[thing][lane])])][lane]
        };
        let matrix = |perm| {
            GROUP
                .images(perm)
                .map(|image| (1u64 << (8 * image)).to_le())
        };
        Layouts {
            images: by_thing(&|thing, at| u8::from(usize::from(images[thing]) == at)),
            conjugates: by_thing(&conjugate),
            matrices: [matrix(perm), matrix(GROUP.inverse(perm))],
        }
    };
    (0..ORDER as Perm).map(layouts).collect()
});

#[inline(always)]
fn add_bytes(simd: impl Simd, sums: &mut [Changes; 2], bytes: [u8; 32]) {
    let [low, high] = cast(bytes);
    *sums = [
        simd.add(sums[0], simd.widen(low)),
        simd.add(sums[1], simd.widen(high)),
    ];
}

/// For each lane, on how many things a conjugate of one permutation agrees with another, in two parts.
#[inline(always)]
fn agreements(simd: impl Simd, moved: &Layouts, still: &Layouts) -> [[u8; 16]; 2] {
    let mut counts = [0; 16];
    for two in 0..3 {
        counts = simd.add(
            counts,
            cast(simd.shuffle(still.images[two], moved.conjugates[two])),
        );
    }
    cast(counts)
}

/// Turns the score after each exchange into its change, and adds that to a line's. Gives the score as it is.
#[inline(always)]
fn add_changes(simd: impl Simd, changes: &mut Changes, scores: Changes) -> i32 {
    *changes = simd.add(*changes, simd.add(scores, [scores[OWN].wrapping_neg(); 16]));
    scores[OWN].into()
}

/// The weights of one stage, each raised by [`BIAS`] to fit a byte.
pub(super) struct Terms {
    /// By the other three lines of a mask, and then the one that a step changes.
    masks: Box<[[u8; 16]; 4096]>,
    rectangles: [u8; 16],
    layouts: &'static [Layouts],
}

const BIAS: i32 = 128;

impl Terms {
    pub fn new(shapes: &[i8], agreements: &[i8]) -> Self {
        let raised = |weight: i8| (i32::from(weight) + BIAS) as u8;
        let lines = SHAPE.as_chunks::<16>().0.iter();
        let masks = Vec::from_iter(lines.map(|all| all.map(|it| raised(shapes[usize::from(it)]))));
        Self {
            masks: masks.try_into().expect("a row for each three lines"),
            rectangles: array::from_fn(|count| agreements.get(count).map_or(0, |&it| raised(it))),
            layouts: &LAYOUTS,
        }
    }

    /// Adds what every step does to these terms, and gives their sum.
    #[inline(always)]
    pub fn score<const N: usize>(
        &self,
        simd: impl Simd,
        group: &Group,
        [grid, inverses]: [&Grid<N>; 2],
        changes: &mut StepChanges<N>,
    ) -> i32 {
        let [front, back] = changes;
        let rectangles = self.rectangles(simd, group, inverses, grid, front)
            + self.rectangles(simd, group, grid, inverses, back);
        // Each rectangle has two kinds of difference, and both ends count each.
        self.masks(simd, grid, changes) + rectangles / 2 - (36 + 72) * BIAS
    }

    #[inline(always)]
    fn masks<const N: usize>(
        &self,
        simd: impl Simd,
        grid: &Grid<N>,
        changes: &mut StepChanges<N>,
    ) -> i32 {
        // By axis and line, the four bits of each mask, in the layout of the matrices.
        let mut lines = [[[[0u64; 6]; 2]; 4]; 2];
        for row in 0..4 {
            for column in 0..4 {
                let matrices = &self.layouts[usize::from(grid.0[row][column])].matrices;
                for (at, word) in matrices.as_flattened().iter().enumerate() {
                    lines[0][row].as_flattened_mut()[at] |= word << column;
                    lines[1][column].as_flattened_mut()[at] |= word << row;
                }
            }
        }
        let mut own = 0;
        for (axis, lines) in lines.iter().enumerate() {
            for (line, [squares, colours]) in lines.iter().enumerate() {
                // The bits of the other three lines, as each mask's low byte and its high one.
                let [first, second, third] = [
                    &lines[(line + 1) % 4][0],
                    &lines[(line + 2) % 4][0],
                    &lines[(line + 3) % 4][0],
                ];
                let mut sums = [[0; 16]; 2];
                for square in 0..6 {
                    let low = (first[square] | second[square] << 4).to_ne_bytes();
                    let high = third[square].to_ne_bytes();
                    for colour in 0..6 {
                        // A step at the front brings the line of another square, and one at the back of another colour.
                        let sources = [
                            colours[colour],
                            colours[colour],
                            squares[square],
                            squares[square],
                        ];
                        let partners = [EXCHANGED[square], EXCHANGED[colour]];
                        let bits = simd.shuffle(cast(sources), cast(partners));
                        let others = usize::from(low[colour]) | usize::from(high[colour] & 15) << 8;
                        let weights = self.masks[others];
                        add_bytes(simd, &mut sums, simd.shuffle(cast([weights; 2]), bits));
                    }
                }
                let [front, back] = sums;
                add_changes(simd, &mut changes[0][axis][line], front);
                own = add_changes(simd, &mut changes[1][axis][line], back);
            }
        }
        own
    }

    /// A step conjugates the differences within its line, and so changes the line's rectangles.
    #[inline(always)]
    fn rectangles<const N: usize>(
        &self,
        simd: impl Simd,
        group: &Group,
        outer: &Grid<N>,
        inner: &Grid<N>,
        changes: &mut [[Changes; N]; 2],
    ) -> i32 {
        let (weights, mut own) = (cast([self.rectangles; 2]), 0);
        for (axis, changes) in changes.iter_mut().enumerate() {
            let mut differences = [[&self.layouts[0]; 6]; 4];
            for (line, differences) in differences.iter_mut().enumerate() {
                let [outer, inner] = [outer.line(AXES[axis], line), inner.line(AXES[axis], line)];
                for (difference, [a, b]) in differences.iter_mut().zip(EXCHANGES) {
                    *difference = &self.layouts[usize::from(group.product(outer[a], inner[b]))];
                }
            }
            for &[one, other] in &EXCHANGES[..6] {
                let (moved, still) = (&differences[one], &differences[other]);
                let mut sums = [[0; 16]; 2];
                for pair in [0, 2, 4] {
                    let [a, b] = agreements(simd, moved[pair], still[pair]);
                    let [c, d] = agreements(simd, moved[pair + 1], still[pair + 1]);
                    let counts = simd.add(cast([a, c]), cast([b, d]));
                    add_bytes(simd, &mut sums, simd.shuffle(weights, cast(counts)));
                }
                let scores = simd.add(sums[0], sums[1]);
                add_changes(simd, &mut changes[one], scores);
                own += add_changes(simd, &mut changes[other], scores);
            }
        }
        own
    }
}
