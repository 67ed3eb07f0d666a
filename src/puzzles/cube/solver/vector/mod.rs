//! The few operations that searches spend their time in, with and without vector instructions.

use super::state::{State, gather};
use crate::search::simd::{Portable, Simd};

/// A bit for each of the 12 places of edges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct EdgeBits {
    /// It holds an edge of the UD slice.
    pub slice: u32,
    pub flipped: u32,
}

/// A way to work on cubes, which is fast only inside [`Simd::enter`].
pub(super) trait Vector: Simd {
    /// As [`State::then`].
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

    /// Packs the bits that `mask` selects.
    #[inline]
    fn extract(self, bits: u32, mask: u32) -> u32 {
        let places = set_bits(mask).enumerate();
        places.fold(0, |packed, (to, from)| packed | (bits >> from & 1) << to)
    }

    /// The reverse of [`Vector::extract`].
    #[inline]
    fn deposit(self, bits: u32, mask: u32) -> u32 {
        let places = set_bits(mask).enumerate();
        places.fold(0, |spread, (from, to)| spread | (bits >> from & 1) << to)
    }

    /// Starts to bring an item into the cache. WebAssembly has no instruction for that.
    #[inline]
    fn prefetch<T>(self, _items: &[T], _index: usize) {}
}

fn set_bits(mut mask: u32) -> impl Iterator<Item = u32> {
    (0..mask.count_ones()).map(move |_| {
        let place = mask.trailing_zeros();
        mask &= mask - 1;
        place
    })
}

impl Vector for Portable {}

cfg_select! {
    target_arch = "x86_64" => { mod avx2; }
    target_arch = "aarch64" => { mod neon; }
    all(target_arch = "wasm32", target_feature = "simd128") => { mod simd128; }
    _ => { impl Vector for crate::search::simd::Native {} }
}
