//! Bitboards: sets of squares, a bit for each, in as few words as the room needs.
//!
//! Rows are `stride` bits apart, with a wall between them, so shifting a set moves all its squares.

use std::ops::{BitAnd, BitOr, Sub};

/// Sets of up to this many words have a stride below 64, which makes their shifts cheap.
pub(super) const NARROW: usize = 8;

#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Bitboard<const N: usize>([u64; N]);

impl<const N: usize> Bitboard<N> {
    pub const NONE: Self = Self([0; N]);

    pub fn of(squares: impl IntoIterator<Item = usize>) -> Self {
        let mut set = Self::NONE;
        squares.into_iter().for_each(|square| set.add(square));
        set
    }

    /// Built word by word, which the compiler keeps in registers.
    #[inline(always)]
    pub fn one(square: usize) -> Self {
        Self::build(|index| u64::from(index == square / 64) << (square % 64))
    }

    #[inline(always)]
    fn build(word: impl Fn(usize) -> u64) -> Self {
        let mut set = Self::NONE;
        for (index, slot) in set.0.iter_mut().enumerate() {
            *slot = word(index);
        }
        set
    }

    /// Zero beyond both ends.
    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        if index < N { self.0[index] } else { 0 }
    }

    #[inline(always)]
    pub fn has(&self, square: usize) -> bool {
        self.word(square / 64) >> (square % 64) & 1 == 1
    }

    pub fn add(&mut self, square: usize) {
        self.0[square / 64] |= 1 << (square % 64);
    }

    #[inline(always)]
    pub fn moved(self, from: usize, to: usize) -> Self {
        (self - Self::one(from)) | Self::one(to)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn first(&self) -> Option<usize> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index * 64 + self.0[index].trailing_zeros() as usize)
    }

    #[inline]
    pub fn squares(self) -> impl Iterator<Item = usize> {
        let (mut index, mut word) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    }

    #[inline]
    pub fn hash(&self, seed: u64) -> u64 {
        self.0.iter().fold(seed, |hash, word| {
            let mixed = (hash ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93)
        })
    }

    /// One word of the set moved to higher squares.
    #[inline(always)]
    fn raised(&self, index: usize, by: usize) -> u64 {
        let index = index.wrapping_sub(if N > NARROW { by / 64 } else { 0 });
        self.word(index) << (by % 64) | self.word(index.wrapping_sub(1)) >> 1 >> (63 - by % 64)
    }

    #[inline(always)]
    fn lowered(&self, index: usize, by: usize) -> u64 {
        let index = index + if N > NARROW { by / 64 } else { 0 };
        self.word(index) >> (by % 64) | self.word(index + 1) << 1 << (63 - by % 64)
    }

    /// The set moved one square. Directions are numbered left, up, right, down.
    #[inline(always)]
    pub fn shifted(self, direction: usize, stride: usize) -> Self {
        match direction % 4 {
            0 => Self::build(|index| self.lowered(index, 1)),
            1 => Self::build(|index| self.lowered(index, stride)),
            2 => Self::build(|index| self.raised(index, 1)),
            _ => Self::build(|index| self.raised(index, stride)),
        }
    }

    #[inline(always)]
    fn dilated_word(&self, index: usize, stride: usize) -> u64 {
        let across = self.raised(index, 1) | self.lowered(index, 1);
        self.0[index] | across | self.raised(index, stride) | self.lowered(index, stride)
    }

    /// With the four neighbours of each square.
    #[inline(always)]
    pub fn dilated4(self, stride: usize) -> Self {
        Self::build(|index| self.dilated_word(index, stride))
    }

    /// With the eight neighbours of each square.
    #[inline(always)]
    pub fn dilated8(self, stride: usize) -> Self {
        let wide = self | self.shifted(0, stride) | self.shifted(2, stride);
        wide | wide.shifted(1, stride) | wide.shifted(3, stride)
    }

    /// Takes in the set's neighbours in `free`, and maybe more that connect. Says whether it grew.
    #[inline(always)]
    pub fn spread(&mut self, free: &Self, stride: usize) -> bool {
        let mut news = 0;
        let mut spread = |index: usize| {
            let (old, free) = (self.0[index], free.0[index]);
            let mut word = self.dilated_word(index, stride) & free;
            // The carry of a sum runs along a row to the next wall.
            word |= (free.wrapping_add(word) ^ free) & free;
            if N > NARROW {
                let (back, free) = (word.reverse_bits(), free.reverse_bits());
                word |= ((free.wrapping_add(back) ^ free) & free).reverse_bits();
            }
            news |= word ^ old;
            self.0[index] = word;
        };
        (0..N).for_each(&mut spread);
        if N > NARROW {
            (0..N).rev().for_each(&mut spread);
        }
        news != 0
    }

    /// The squares of `free` that connect to this part of it.
    #[cfg_attr(not(site), inline(always))]
    pub fn flood(mut self, free: Self, stride: usize) -> Self {
        while self.spread(&free, stride) {}
        self
    }

    /// The connected parts of the set.
    pub fn parts(mut self, stride: usize) -> impl Iterator<Item = Self> {
        std::iter::from_fn(
            #[inline(always)]
            move || {
                let part = Self::one(self.first()?).flood(self, stride);
                self = self - part;
                Some(part)
            },
        )
    }
}

impl<const N: usize> PartialEq for Bitboard<N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        Self::build(|index| self.0[index] ^ other.0[index]).is_empty()
    }
}

impl<const N: usize> BitAnd for Bitboard<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::build(|index| self.0[index] & other.0[index])
    }
}

impl<const N: usize> BitOr for Bitboard<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::build(|index| self.0[index] | other.0[index])
    }
}

impl<const N: usize> Sub for Bitboard<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::build(|index| self.0[index] & !other.0[index])
    }
}
