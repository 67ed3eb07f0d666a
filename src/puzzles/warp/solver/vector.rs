//! The beam's inner loop, compiled a second time for processors with AVX2, where all the exchanges
//! of a line are scored in one register.

use super::{
    beam::{Batch, Beam},
    group::Exchanges,
    score::Changes,
    shortlist::Shortlist,
};

/// [`Beam::expand`], as fast as this processor can.
pub(super) fn expand<const N: usize>(
    beam: &Beam<'_, N>,
    batch: Batch<'_, N>,
    list: &mut Shortlist,
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
        // SAFETY: the processor has AVX2 and POPCNT.
        return unsafe { expand_with_avx2(beam, batch, list) };
    }
    beam.expand(batch, list, below);
}

/// The lanes that are less than `limit`.
#[inline(always)]
pub(super) fn below(changes: &Changes, limit: i16) -> Exchanges {
    if changes
        .iter()
        .fold(limit, |least, &change| least.min(change))
        == limit
    {
        return 0;
    }
    let lanes = changes.iter().rev();
    lanes.fold(0, |set, &change| set << 1 | Exchanges::from(change < limit))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn expand_with_avx2<const N: usize>(beam: &Beam<'_, N>, batch: Batch<'_, N>, list: &mut Shortlist) {
    use std::arch::x86_64::*;
    beam.expand(batch, list, |changes, limit| {
        let less = _mm256_cmpgt_epi16(_mm256_set1_epi16(limit), bytemuck::cast(*changes));
        let (low, high) = (
            _mm256_castsi256_si128(less),
            _mm256_extracti128_si256::<1>(less),
        );
        _mm_movemask_epi8(_mm_packs_epi16(low, high)) as Exchanges
    });
}
