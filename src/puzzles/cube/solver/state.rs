//! The cube at the cubie level, as 32 bytes, so that a product of two cubes is a byte shuffle.

use std::array;

use bytemuck::cast;

use crate::puzzles::cube::cubies::Cubies;

/// Where the corners begin.
pub(super) const CORNERS_AT: usize = 16;
/// The bits of a byte that name a cubie.
pub(super) const CUBIE: u8 = 0x0f;
/// One flip or twist.
pub(super) const ORIENTATION_UNIT: u8 = 0x10;
/// For each byte, the modulus of its orientation: two flips or three twists.
pub(super) const ORIENTATION_MODULUS: [u8; 32] = {
    let (mut full, mut place) = ([2 * ORIENTATION_UNIT; 32], CORNERS_AT);
    while place < 32 {
        full[place] = 3 * ORIENTATION_UNIT;
        place += 1;
    }
    full
};

/// Sixteen places for edges and sixteen for corners. Those to spare hold their own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, align(32))]
pub(super) struct State(pub [u8; 32]);

impl State {
    pub const SOLVED: Self = {
        let (mut bytes, mut place) = ([0; 32], 0);
        while place < 32 {
            bytes[place] = place as u8 & CUBIE;
            place += 1;
        }
        Self(bytes)
    };

    pub fn of(cubies: &Cubies) -> Self {
        let mut bytes = Self::SOLVED.0;
        for (place, byte) in bytes[..12].iter_mut().enumerate() {
            *byte = cubies.edges[place] + cubies.flips[place] * ORIENTATION_UNIT;
        }
        for (place, byte) in bytes[CORNERS_AT..][..8].iter_mut().enumerate() {
            *byte = cubies.corners[place] + cubies.twists[place] * ORIENTATION_UNIT;
        }
        Self(bytes)
    }

    /// This cube after the moves that make `next`.
    #[inline]
    pub fn then(&self, next: &Self) -> Self {
        let moved: [u8; 32] =
            array::from_fn(|place| self.0[place & CORNERS_AT | usize::from(next.0[place] & CUBIE)]);
        Self(array::from_fn(|place| {
            let sum = moved[place].wrapping_add(next.0[place] & !CUBIE);
            sum.min(sum.wrapping_sub(ORIENTATION_MODULUS[place]))
        }))
    }

    pub fn inverse(&self) -> Self {
        let mut bytes = [0; 32];
        for (place, byte) in self.0.into_iter().enumerate() {
            let back = (ORIENTATION_MODULUS[place] - (byte & !CUBIE)) % ORIENTATION_MODULUS[place];
            bytes[place & CORNERS_AT | usize::from(byte & CUBIE)] = place as u8 & CUBIE | back;
        }
        Self(bytes)
    }

    /// The bytes, eight at a time. The third word holds the corners.
    #[inline(always)]
    pub fn words(&self) -> [u64; 4] {
        cast::<_, [u64; 4]>(self.0).map(u64::from_le)
    }

    /// The twist coordinate: the twists of the first seven corners, as a number in base 3.
    #[inline(always)]
    pub fn twist(&self) -> usize {
        let digits = self.words()[2] >> 4 & 0x0003_0303_0303_0303;
        let pairs = (digits + 3 * (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
        (pairs.wrapping_mul(1 << 48 | 9 << 32 | 81 << 16 | 729) >> 48) as usize
    }

    /// A bit for each place that holds a corner of the bottom layer.
    #[inline(always)]
    pub fn lower_corners(&self) -> usize {
        gather(self.words()[2] >> 2) as usize
    }
}

/// The lowest bit of each byte.
#[inline(always)]
pub(super) fn gather(bytes: u64) -> u32 {
    ((bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
}
