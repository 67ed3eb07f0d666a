//! WebAssembly. The site is optimised for size, so the compiler makes no vectors by itself.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{Lanes, Native, Simd};

impl Simd for Native {
    #[inline(always)]
    fn shuffle(self, table: [u8; 32], indices: [u8; 32]) -> [u8; 32] {
        let ([low, high], [first, second]): ([v128; 2], [v128; 2]) = (cast(table), cast(indices));
        cast([u8x16_swizzle(low, first), u8x16_swizzle(high, second)])
    }

    #[inline(always)]
    fn add(self, one: Lanes, other: Lanes) -> Lanes {
        let ([low, high], [first, second]): ([v128; 2], [v128; 2]) = (cast(one), cast(other));
        cast([i16x8_add(low, first), i16x8_add(high, second)])
    }

    #[inline(always)]
    fn widen(self, bytes: [u8; 16]) -> Lanes {
        let bytes = cast(bytes);
        cast([i16x8_extend_low_u8x16(bytes), i16x8_extend_high_u8x16(bytes)])
    }

    #[inline(always)]
    fn below(self, lanes: Lanes, limit: i16) -> u16 {
        let ([low, high], limit): ([v128; 2], _) = (cast(lanes), i16x8_splat(limit));
        i8x16_bitmask(i8x16_narrow_i16x8(i16x8_lt(low, limit), i16x8_lt(high, limit)))
    }
}
