//! ARM64, where the compiler makes NEON of the other methods by itself.

use std::arch::aarch64::{vld1q_u8, vqtbl1q_u8, vst1q_u8};

use super::{Native, Simd};

impl Simd for Native {
    #[inline(always)]
    fn shuffle(self, table: [u8; 32], indices: [u8; 32]) -> [u8; 32] {
        let mut picked = [0; 32];
        for half in [0, 16] {
            // SAFETY: `self` proves NEON, and each slice has at least 16 bytes.
            unsafe {
                let table = vld1q_u8(table[half..].as_ptr());
                let indices = vld1q_u8(indices[half..].as_ptr());
                vst1q_u8(picked[half..].as_mut_ptr(), vqtbl1q_u8(table, indices));
            }
        }
        picked
    }
}
