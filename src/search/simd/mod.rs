//! The processor's vector instructions, for the solvers' inner loops.

use std::array;

pub(crate) type Lanes = [i16; 16];

/// A set of instructions that this processor has. The methods' own bodies are plain Rust.
pub(crate) trait Simd: Copy + Send + Sync {
    /// Runs `work` with these instructions. It must be `#[inline(always)]`, as must all that it calls in its hot loops.
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Picks bytes from each half of `table`, by that half of `indices`. An index is below 16.
    #[inline]
    fn shuffle(self, table: [u8; 32], indices: [u8; 32]) -> [u8; 32] {
        array::from_fn(|at| table[at & 16 | usize::from(indices[at] & 15)])
    }

    /// Adds lane by lane, and wraps.
    #[inline(always)]
    fn add(self, mut one: Lanes, other: Lanes) -> Lanes {
        for lane in 0..16 {
            one[lane] = one[lane].wrapping_add(other[lane]);
        }
        one
    }

    #[inline(always)]
    fn widen(self, bytes: [u8; 16]) -> Lanes {
        array::from_fn(|lane| bytes[lane].into())
    }

    /// A bit for each lane that is less than `limit`.
    #[inline(always)]
    fn below(self, lanes: Lanes, limit: i16) -> u16 {
        if lanes.iter().fold(limit, |least, &lane| least.min(lane)) == limit {
            return 0;
        }
        let lanes = lanes.iter().rev();
        lanes.fold(0, |set, &lane| set << 1 | u16::from(lane < limit))
    }
}

/// Evaluates an expression with the best [`Simd`] that this processor has.
macro_rules! with_simd {
    ($simd:ident => $work:expr) => {
        match crate::search::simd::Native::detect() {
            Some($simd) => $work,
            None => {
                let $simd = crate::search::simd::Portable;
                $work
            }
        }
    };
}
pub(crate) use with_simd;

/// For every processor.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Simd for Portable {}

/// Proof that the processor has vector instructions: AVX2 with BMI1, BMI2 and POPCNT on x86-64, NEON
/// on ARM64, or SIMD128 in WebAssembly.
#[derive(Clone, Copy)]
pub(crate) struct Native(());

impl Native {
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        let present = cfg_select! {
            target_arch = "x86_64" => {
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("popcnt")
            }
            target_arch = "aarch64" => { cfg!(all(target_feature = "neon", target_endian = "little")) }
            _ => { cfg!(target_feature = "simd128") }
        };
        present.then_some(Self(()))
    }
}

cfg_select! {
    target_arch = "x86_64" => { mod avx2; }
    target_arch = "aarch64" => { mod neon; }
    all(target_arch = "wasm32", target_feature = "simd128") => { mod simd128; }
    _ => { impl Simd for Native {} }
}

/// Runs plain code, which is compiled a second time where [`Native`] has instructions that a build cannot assume.
#[inline(always)]
pub(crate) fn natively<T>(work: impl FnOnce() -> T) -> T {
    match Native::detect() {
        Some(simd) if cfg!(target_arch = "x86_64") => simd.enter(work),
        _ => work(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Rng;

    #[test]
    fn this_processors_instructions_agree_with_plain_rust() {
        let mut rng = Rng::new("search", "simd", 0);
        for _ in 0..1000 {
            let [table, indices] = [256, 16].map(|most| array::from_fn(|_| rng.below(most) as u8));
            let [one, other]: [Lanes; 2] =
                array::from_fn(|_| array::from_fn(|_| rng.below(1 << 16) as i16));
            let half = array::from_fn(|at| table[at]);
            with_simd!(simd => {
                assert_eq!(simd.shuffle(table, indices), Portable.shuffle(table, indices));
                assert_eq!(simd.add(one, other), Portable.add(one, other));
                assert_eq!(simd.widen(half), Portable.widen(half));
                assert_eq!(simd.below(one, one[5]), Portable.below(one, one[5]));
            });
        }
    }
}
