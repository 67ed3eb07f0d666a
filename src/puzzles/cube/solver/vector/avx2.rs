//! Cubes on x86-64, in one register each.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{
    super::state::{CUBIE, ORIENTATION_MODULUS},
    EdgeBits, State, Vector,
};
use crate::search::simd::Native;

impl Vector for Native {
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
    fn prefetch<T>(self, items: &[T], index: usize) {
        // SAFETY: a prefetch cannot fault, whatever the address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast()) }
    }
}
