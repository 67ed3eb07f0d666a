//! Cubes in WebAssembly, with the edges in one vector and the corners in another.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::{
    super::state::{CORNERS_AT, CUBIE, ORIENTATION_MODULUS},
    EdgeBits, State, Vector,
};
use crate::search::simd::Native;

impl Vector for Native {
    #[inline(always)]
    fn product(self, first: &State, second: &State) -> State {
        let (first, second): ([v128; 2], [v128; 2]) = (cast(first.0), cast(second.0));
        let edges = half_product(first[0], second[0], ORIENTATION_MODULUS[0]);
        let corners = half_product(first[1], second[1], ORIENTATION_MODULUS[CORNERS_AT]);
        State(cast([edges, corners]))
    }

    #[inline(always)]
    fn edge_bits(self, state: &State) -> EdgeBits {
        let [edges, _]: [v128; 2] = cast(state.0);
        EdgeBits {
            slice: u32::from(u8x16_bitmask(u16x8_shl(edges, 4))) & 0xfff,
            flipped: u8x16_bitmask(u16x8_shl(edges, 3)).into(),
        }
    }
}

#[inline(always)]
fn half_product(first: v128, second: v128, modulus: u8) -> v128 {
    let cubie = u8x16_splat(CUBIE);
    let moved = u8x16_swizzle(first, v128_and(second, cubie));
    let sum = u8x16_add(moved, v128_andnot(second, cubie));
    u8x16_min(sum, u8x16_sub(sum, u8x16_splat(modulus)))
}
