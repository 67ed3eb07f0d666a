//! Corrals: parts of the floor that crates shut the player out of.
//!
//! Taking crates away never makes a position harder. So if the crates round a corral, alone in the
//! room, can neither open it nor all reach goals, the position is lost.

use super::{
    bits::Bits,
    course::{Course, Position},
    pace::Pace,
    store::Store,
};

/// A corral that takes more positions than this to settle gets the benefit of the doubt.
const PATIENCE: usize = 120;
const MOST_CRATES: usize = 12;

pub(super) struct Corrals<const N: usize> {
    known: Store<N>,
    lost: Vec<bool>,
    most_bytes: usize,
    seen: Store<N>,
}

impl<const N: usize> Corrals<N> {
    pub fn new(most_bytes: usize) -> Self {
        Self {
            known: Store::new(),
            lost: Vec::new(),
            most_bytes,
            seen: Store::new(),
        }
    }

    /// Looks at the corrals whose crates touch `near`, and gives the crates of one that is lost.
    pub fn lost(
        &mut self,
        course: &Course<N>,
        crates: Bits<N>,
        region: Bits<N>,
        near: Bits<N>,
        pace: &mut Pace,
    ) -> Option<Bits<N>> {
        let (stride, beyond) = (course.stride, course.floor - region);
        let shut = beyond - crates;
        if shut.is_empty() {
            return None;
        }
        let whole = (near & beyond).flood(beyond, stride);
        let mut tried = Bits::NONE;
        for corral in (shut & whole).parts(stride) {
            let fence = corral.grown(stride) & crates;
            let fence = fence.haloed(stride) & crates;
            if pace.spend(2 * N) {
                return None;
            }
            if fence.meets(near) && fence != tried {
                tried = fence;
                if self.is_lost(course, fence, region, pace) {
                    return Some(fence);
                }
            }
        }
        let all = (shut & whole).haloed(stride) & crates;
        (!all.within(tried) && self.is_lost(course, all, region, pace)).then_some(all)
    }

    fn is_lost(
        &mut self,
        course: &Course<N>,
        fence: Bits<N>,
        region: Bits<N>,
        pace: &mut Pace,
    ) -> bool {
        if fence.within(course.goals) || fence.count() > MOST_CRATES {
            return false;
        }
        if self.known.bytes() > self.most_bytes {
            self.known.clear();
            self.lost.clear();
        }
        pace.spend(2 * N);
        let region = region.flood(course.floor - fence, course.stride);
        let start = Position::roaming(fence, region);
        let (number, new) = self.known.insert(start);
        if new {
            let pen = (course.floor - region).haloed(course.stride);
            let lost = self.exhausts(course, start, Some(pen), PATIENCE, pace);
            self.lost.push(lost);
        }
        self.lost[number]
    }

    /// Whether trying everything, within `patience` positions, fails to bring these crates to goals.
    /// With a `pen`, a crate that leaves it is taken away, and opening all corrals is enough.
    pub fn exhausts(
        &mut self,
        course: &Course<N>,
        start: Position<N>,
        pen: Option<Bits<N>>,
        patience: usize,
        pace: &mut Pace,
    ) -> bool {
        self.seen.clear();
        let mut open = vec![self.seen.insert(start).0];
        while let Some(number) = open.pop() {
            let Position { crates, player, .. } = self.seen[number];
            if crates.within(course.goals) || self.seen.len() > patience {
                return false;
            }
            let (region, free) = (course.region(crates, player.into()), course.floor - crates);
            for direction in 0..4 {
                for from in (crates & course.movable(direction, region, free)).squares() {
                    let (to, player) = course.after(from, direction);
                    let crates = crates.moved(from, to);
                    if pace.spend(3 * N) {
                        return false;
                    }
                    if course.is_jammed(crates) {
                        continue;
                    }
                    let crates = crates & pen.unwrap_or(crates);
                    let region = course.region(crates, player);
                    if pen.is_some() && region | crates == course.floor {
                        return false;
                    }
                    if let (number, true) = self.seen.insert(Position::roaming(crates, region)) {
                        open.push(number);
                    }
                }
            }
        }
        true
    }
}

/// The crates that are worth pushing next: all, unless there is a PI-corral.
///
/// That is a corral which must be disturbed, where any first push of its fence goes inwards and can
/// be made now. Such a push is in the way of nothing that could come before it, so it may as well
/// come first. This keeps the fewest pushes, but not the fewest steps.
pub(super) fn urgent<const N: usize>(
    course: &Course<N>,
    crates: Bits<N>,
    region: Bits<N>,
    pace: &mut Pace,
) -> Bits<N> {
    let (stride, shut) = (course.stride, course.floor - region - crates);
    let mut best = (usize::MAX, crates);
    for mut corral in shut.parts(stride) {
        let mut fence = Bits::NONE;
        while !pace.spend(2 * N) {
            fence = fence | (corral.grown(stride) & crates);
            let free = course.floor - fence;
            let (mut needed, mut pushes, mut leaks) = (Bits::NONE, Bits::NONE, false);
            for direction in 0..4 {
                let first = fence & course.movable(direction, free - corral, free);
                let behind = first.shifted(direction + 2, stride);
                let ahead = first.shifted(direction, stride);
                let now = (behind & region).shifted(direction, stride);
                let now = now.shifted(direction, stride);
                leaks |= now.meets(region);
                needed = needed | (behind - region) | (now - corral);
                pushes = pushes | ahead;
            }
            if leaks {
                break;
            }
            if needed.is_empty() {
                let unfinished = !fence.within(course.goals) || corral.meets(course.goals);
                if unfinished && pushes.count() < best.0 {
                    best = (pushes.count(), fence);
                }
                break;
            }
            fence = fence | (needed & crates);
            corral = (corral | (needed & shut)).flood(shut, stride);
        }
    }
    best.1
}
