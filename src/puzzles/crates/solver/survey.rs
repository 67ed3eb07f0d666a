//! Lists and scores the moves of a position for the feature search, and tells which are lost.

use super::{
    bits::Bits,
    corral::{Corrals, urgent},
    course::{Course, Position},
    features::{self, Features, Hotspots},
    grid::Way,
    matching::Matching,
    pace::Pace,
    plan::Plan,
    stint::{Arrival, Stint, Stints},
    store::Store,
};

/// Where a stint ends if its crate vanishes.
const GONE: u16 = u16::MAX;

/// What counts as progress.
pub(super) enum Guide<const N: usize> {
    /// Following a plan.
    Plan(Plan<N>),
    /// Crates on goals, in any order.
    Goals,
    /// Only a clear floor and a short distance.
    Room,
    /// Crates that leave `origins` and vanish at `sinks`, as when making a plan.
    Vanish {
        origins: Bits<N>,
        sinks: Bits<N>,
        nearness: Vec<u16>,
    },
}

/// What all feature searches in one direction share.
pub(super) struct Surveyor<const N: usize> {
    pub course: Course<N>,
    matching: Matching<N>,
    corrals: Corrals<N>,
    hotspots: Hotspots<N>,
    by_walls: Bits<N>,
    stints: Stints,
    pub moves: Vec<(Stint, Features)>,
}

pub(super) enum Survey {
    Lost,
    /// The position's own features. Its moves are in `moves`.
    Open(Features),
    /// A stint leads to the position of this number in the other search.
    Met(usize),
}

pub(super) fn after<const N: usize>(position: &Position<N>, stint: Stint) -> Position<N> {
    let crates = match stint.to {
        GONE => position.crates - Bits::one(stint.from.into()),
        to => position.crates.moved(stint.from.into(), to.into()),
    };
    Position::new(crates, stint.player.into())
}

impl<const N: usize> Surveyor<N> {
    pub fn new(course: Course<N>, bytes: usize, pace: &mut Pace) -> Self {
        Self {
            matching: Matching::new(&course, bytes / 2),
            corrals: Corrals::new(bytes / 4),
            hotspots: Hotspots::new(&course, pace),
            by_walls: features::by_walls(&course),
            stints: Stints::new(course.size()),
            moves: Vec::new(),
            course,
        }
    }

    /// Whether a stint has frozen a crate or closed a corral for good.
    pub fn is_lost(&mut self, position: &Position<N>, stint: Stint, pace: &mut Pace) -> bool {
        let course = &self.course;
        if stint.to == GONE {
            return false;
        }
        pace.spend(3 * N);
        course.is_jammed(position.crates) || {
            let region = course.region(position.crates, position.player.into());
            let near = Bits::one(stint.to.into());
            let lost = self
                .corrals
                .lost(course, position.crates, region, near, pace);
            lost.is_some()
        }
    }

    pub fn survey(
        &mut self,
        position: Position<N>,
        guide: &Guide<N>,
        other: &Store<N>,
        pace: &mut Pace,
    ) -> Survey {
        let Self {
            course,
            matching,
            moves,
            hotspots,
            ..
        } = self;
        let (crates, stride) = (position.crates, course.stride);
        let home = course.region(crates, position.player.into());
        let mut chosen = crates;
        let bound: i32;
        if let Guide::Vanish { nearness, .. } = guide {
            bound = crates
                .squares()
                .map(|at| i32::from(nearness[at].min(255)))
                .sum();
        } else {
            match matching.bound(course, crates, course.frozen(crates), pace) {
                Some(pushes) => bound = pushes as i32,
                None => return Survey::Lost,
            }
            if course.way == Way::Push {
                chosen = urgent(course, crates, home, pace);
            }
        }
        let share = |square: u16| match guide {
            Guide::Vanish { nearness, .. } => Some(nearness[usize::from(square)].min(255).into()),
            _ => matching.share(square.into()),
        };
        let small = |count: usize| count.min(u8::MAX.into()) as u8;
        let measure = |crates: Bits<N>, regions: usize, distance: i32| {
            let (unpacked, stranded) = match guide {
                Guide::Plan(plan) => {
                    let (packed, stranded) = plan.progress(crates);
                    (usize::from(u16::MAX).saturating_sub(packed), stranded)
                }
                Guide::Goals => ((crates - course.goals).count(), 0),
                Guide::Room => (0, 0),
                Guide::Vanish { origins, .. } => (crates.count(), (crates & *origins).count()),
            };
            let distance = distance.clamp(0, u16::MAX.into()) as u16;
            Features {
                unpacked: unpacked as u16,
                regions: small(regions),
                blocked: (features::blocked(course, crates, self.by_walls) + 128).clamp(0, 255)
                    as u8,
                stranded: small(stranded),
                hotspots: small(hotspots.count(crates)),
                distance,
                unopened: u8::MAX,
            }
        };
        let regions = |crates: Bits<N>| (course.floor - crates).parts(stride).take(255).count();
        let (mut met, mut gone, mut last) = (None, Vec::new(), (GONE, 0));
        moves.clear();
        let mut note = |arrival: &Arrival<N>| {
            let (mut stint, next) = (arrival.stint, &arrival.position);
            if last.0 != stint.from {
                last = (stint.from, bound - share(stint.from).unwrap_or(0));
            }
            if let Guide::Vanish { sinks, .. } = guide {
                if sinks.has(stint.to.into()) {
                    let crates = crates - Bits::one(stint.from.into());
                    let region = arrival.region.flood(course.floor - crates, stride);
                    (stint.to, stint.player) = (GONE, Position::roaming(crates, region).player);
                    if gone
                        .last()
                        .is_none_or(|(old, _): &(Stint, _)| old.from != stint.from)
                    {
                        // The nearest crates leave first, so that the farthest are packed first.
                        let distance = share(stint.from).unwrap_or(0);
                        gone.push((stint, measure(crates, regions(crates), distance)));
                    }
                }
                if !gone.is_empty() {
                    return true;
                }
            }
            met = other.find(next);
            if let Some(share) = share(stint.to) {
                let mut features = measure(next.crates, arrival.regions, last.1 + share);
                let opened = arrival.region - home - Bits::one(stint.from.into());
                if !opened.is_empty() {
                    features.unopened -= small(opened.count());
                }
                moves.push((stint, features));
            }
            met.is_none()
        };
        self.stints.each(course, position, chosen, pace, &mut note);
        pace.spend(moves.len() * (N + 2));
        // Taking a crate away never hurts, so nothing else need be tried.
        if !gone.is_empty() {
            *moves = gone;
        }
        match met {
            Some(number) => Survey::Met(number),
            None => Survey::Open(measure(crates, regions(crates), bound)),
        }
    }
}
