//! The few operations that searches spend their time in, with and without vector instructions.

use super::state::{State, gather};

/// A bit for each of the 12 places of edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct EdgeBits {
    /// It holds an edge of the UD slice.
    pub slice: u32,
    pub flipped: u32,
}

/// A way to work on cubes. The other methods are fast only inside [`Vector::enter`].
pub(super) trait Vector: Copy + Send + Sync {
    /// Runs `work`, which must be `#[inline(always)]`, as must all that it calls in its hot loops.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;
    /// As [`State::then`].
    fn product(self, first: &State, second: &State) -> State;
    fn edge_bits(self, state: &State) -> EdgeBits;
    /// Packs the bits that `mask` selects.
    fn extract(self, bits: u32, mask: u32) -> u32;
    /// The reverse of [`Vector::extract`].
    fn deposit(self, bits: u32, mask: u32) -> u32;
    /// Starts to bring a word into the cache.
    fn prefetch(self, words: &[u64], index: usize);
}

/// Evaluates an expression with the best [`Vector`] that this processor has.
macro_rules! with_vector {
    ($vector:ident => $work:expr) => {
        match crate::puzzles::cube::solver::vector::fastest() {
            Some($vector) => $work,
            None => {
                let $vector = crate::puzzles::cube::solver::vector::Portable;
                $work
            }
        }
    };
}
pub(super) use with_vector;

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Vector for Portable {
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    fn product(self, first: &State, second: &State) -> State {
        first.then(second)
    }

    #[inline]
    fn edge_bits(self, state: &State) -> EdgeBits {
        let [low, high, ..] = state.words();
        let bits = |bit: u32| (gather(low >> bit) | gather(high >> bit) << 8) & 0xfff;
        EdgeBits {
            slice: bits(3),
            flipped: bits(4),
        }
    }

    #[inline]
    fn extract(self, bits: u32, mask: u32) -> u32 {
        let places = set_bits(mask).enumerate();
        places.fold(0, |packed, (to, from)| packed | (bits >> from & 1) << to)
    }

    #[inline]
    fn deposit(self, bits: u32, mask: u32) -> u32 {
        let places = set_bits(mask).enumerate();
        places.fold(0, |spread, (from, to)| spread | (bits >> from & 1) << to)
    }

    #[inline]
    fn prefetch(self, _: &[u64], _: usize) {}
}

fn set_bits(mut mask: u32) -> impl Iterator<Item = u32> {
    (0..mask.count_ones()).map(move |_| {
        let place = mask.trailing_zeros();
        mask &= mask - 1;
        place
    })
}

/// A faster way than [`Portable`], if this processor has one.
pub(super) fn fastest() -> Option<impl Vector> {
    #[cfg(target_arch = "x86_64")]
    return avx2::Avx2::detect();
    #[cfg(not(target_arch = "x86_64"))]
    None::<Portable>
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::{
        super::state::{CUBIE, ORIENTATION_MODULUS},
        EdgeBits, State, Vector,
    };

    /// Proof that the processor has AVX2, BMI1, BMI2 and POPCNT, on which each `unsafe` here rests.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let present = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            present.then_some(Self(()))
        }
    }

    impl Vector for Avx2 {
        #[inline(always)]
        fn enter<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn enabled<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` proves the features.
            unsafe { enabled(work) }
        }

        #[inline(always)]
        fn product(self, first: &State, second: &State) -> State {
            let (first, second) = (cast(first.0), cast(second.0));
            // SAFETY: `self` proves AVX2.
            State(cast(unsafe {
                let turns = _mm256_and_si256(second, _mm256_set1_epi8(!CUBIE as i8));
                let sum = _mm256_add_epi8(_mm256_shuffle_epi8(first, second), turns);
                _mm256_min_epu8(sum, _mm256_sub_epi8(sum, cast(ORIENTATION_MODULUS)))
            }))
        }

        #[inline(always)]
        fn edge_bits(self, state: &State) -> EdgeBits {
            // SAFETY: `self` proves AVX2.
            unsafe {
                let edges = _mm256_castsi256_si128(cast(state.0));
                EdgeBits {
                    slice: _mm_movemask_epi8(_mm_slli_epi16::<4>(edges)) as u32 & 0xfff,
                    flipped: _mm_movemask_epi8(_mm_slli_epi16::<3>(edges)) as u32,
                }
            }
        }

        #[inline(always)]
        fn extract(self, bits: u32, mask: u32) -> u32 {
            // SAFETY: `self` proves BMI2.
            unsafe { _pext_u32(bits, mask) }
        }

        #[inline(always)]
        fn deposit(self, bits: u32, mask: u32) -> u32 {
            // SAFETY: `self` proves BMI2.
            unsafe { _pdep_u32(bits, mask) }
        }

        #[inline(always)]
        fn prefetch(self, words: &[u64], index: usize) {
            // SAFETY: a prefetch cannot fault, whatever the address.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(words.as_ptr().wrapping_add(index).cast()) }
        }
    }
}
