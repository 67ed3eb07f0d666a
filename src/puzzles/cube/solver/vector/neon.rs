//! Cubes on ARM64, with the edges in one register and the corners in another.

use std::arch::{aarch64::*, asm};

use super::{
    super::state::{CORNERS_AT, CUBIE, ORIENTATION_MODULUS},
    State, Vector,
};
use crate::search::simd::Native;

impl Vector for Native {
    #[inline(always)]
    fn product(self, first: &State, second: &State) -> State {
        let mut product = State::SOLVED;
        for half in [0, CORNERS_AT] {
            // SAFETY: `self` proves NEON, and each slice has at least 16 bytes.
            unsafe {
                let (cubie, second) = (vdupq_n_u8(CUBIE), vld1q_u8(second.0[half..].as_ptr()));
                let moved = vqtbl1q_u8(vld1q_u8(first.0[half..].as_ptr()), vandq_u8(second, cubie));
                let sum = vaddq_u8(moved, vbicq_u8(second, cubie));
                let less = vsubq_u8(sum, vdupq_n_u8(ORIENTATION_MODULUS[half]));
                vst1q_u8(product.0[half..].as_mut_ptr(), vminq_u8(sum, less));
            }
        }
        product
    }

    #[inline(always)]
    fn prefetch<T>(self, items: &[T], index: usize) {
        let address = items.as_ptr().wrapping_add(index);
        // SAFETY: a prefetch cannot fault, whatever the address, and changes nothing that a program can see.
        unsafe { asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, preserves_flags, readonly)) }
    }
}
