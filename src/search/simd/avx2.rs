//! x86-64. A [`Native`] proves the features on which each `unsafe` here rests.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::{Lanes, Native, Simd};

impl Simd for Native {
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
    fn shuffle(self, table: [u8; 32], indices: [u8; 32]) -> [u8; 32] {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_shuffle_epi8(cast(table), cast(indices)) })
    }

    #[inline(always)]
    fn add(self, one: Lanes, other: Lanes) -> Lanes {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_add_epi16(cast(one), cast(other)) })
    }

    #[inline(always)]
    fn widen(self, bytes: [u8; 16]) -> Lanes {
        // SAFETY: `self` proves AVX2.
        cast(unsafe { _mm256_cvtepu8_epi16(cast(bytes)) })
    }

    #[inline(always)]
    fn below(self, lanes: Lanes, limit: i16) -> u16 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let [low, high] = cast(_mm256_cmpgt_epi16(_mm256_set1_epi16(limit), cast(lanes)));
            _mm_movemask_epi8(_mm_packs_epi16(low, high)) as u16
        }
    }
}
