//! What FESS measures in a position, and the advisors that pick moves by it.

use super::{
    bitboard::{Bitboard, NARROW},
    board::Board,
    grid::{SingleCrateGraph, UNREACHABLE},
    meter::WorkMeter,
    strategy::{FessOptions, Ranking},
};

/// Less is better in each.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Features {
    /// The steps of the packing order that are left, from an arbitrary base.
    pub unpacked: u16,
    /// Connectivity: the parts that the free floor is in.
    pub regions: u8,
    /// The passages that crates block, from an arbitrary base.
    pub blocked: u8,
    /// The crates that the packing order is about to strand.
    pub stranded: u8,
    /// The crates that keep others from every goal.
    pub hotspots: u8,
    /// Settles ties.
    pub distance: u16,
    /// The squares that the move did not open to the player, from an arbitrary base.
    pub unopened: u8,
}

impl Features {
    /// Orders positions, best first.
    #[inline]
    pub fn rank(&self, options: &FessOptions) -> u64 {
        let [regions, stranded, blocked] =
            [self.regions, self.stranded, self.blocked].map(u64::from);
        let unpacked = u64::from(self.unpacked);
        let main = match options.ranking {
            Ranking::PackingFirst => unpacked << 24 | regions << 16 | stranded << 8 | blocked,
            Ranking::ConnectivityFirst => regions << 32 | unpacked << 16 | stranded << 8 | blocked,
            Ranking::WeightedSum => unpacked + 2 * regions + 2 * stranded + blocked,
        };
        let distance = if options.prefer_near {
            self.distance
        } else {
            !self.distance
        };
        main << 24 | u64::from(self.hotspots) << 16 | u64::from(distance)
    }

    /// The part of the feature space that the position falls in.
    pub fn cell(&self, options: &FessOptions) -> (u16, [u8; 4]) {
        let hotspots = if options.hotspot_cells {
            self.hotspots
        } else {
            0
        };
        (
            self.unpacked,
            [self.regions, self.blocked, self.stranded, hotspots],
        )
    }
}

/// Each advisor picks the best of the moves that improve on a position in its own way.
pub(super) const ADVISORS: usize = 7;

/// A bit for each advisor that would consider a move.
#[inline]
pub(super) fn approvals(before: &Features, after: &Features, options: &FessOptions) -> u8 {
    let gains = [
        after.unpacked < before.unpacked,
        after.regions < before.regions,
        after.blocked < before.blocked,
        after.stranded < before.stranded,
        after.hotspots < before.hotspots,
        after.unopened < u8::MAX && after.regions <= before.regions,
        options.distance_advisor
            && after.distance < before.distance
            && after.regions <= before.regions,
    ];
    let bits = gains
        .iter()
        .rev()
        .fold(0, |bits, &gain| bits << 1 | u8::from(gain));
    if after.unpacked > before.unpacked {
        0
    } else {
        bits
    }
}

/// The Euler number of the floor without the crates that lean on walls: its parts less its loops.
/// Each chain of crates from wall to wall adds one, since it cuts off a part or breaks a loop.
#[inline]
pub(super) fn blocked<const N: usize>(
    board: &Board<N>,
    crates: Bitboard<N>,
    by_walls: Bitboard<N>,
) -> isize {
    let stride = board.stride;
    let mut leaning = crates & by_walls;
    while leaning != crates {
        let more = leaning.dilated8(stride) & crates;
        if more == leaning {
            break;
        }
        leaning = more;
    }
    let free = board.floor - leaning;
    // Runs along the rows, less the runs in which two rows touch.
    let (starts, pairs) = (
        free - free.shifted(2, stride),
        free & free.shifted(3, stride),
    );
    starts.count() as isize - (pairs - pairs.shifted(2, stride)).count() as isize
}

/// The floor that touches a wall, if only at a corner.
pub(super) fn by_walls<const N: usize>(board: &Board<N>) -> Bitboard<N> {
    let (floor, stride) = (board.floor, board.stride);
    let inner = floor & floor.shifted(0, stride) & floor.shifted(2, stride);
    floor - (inner & inner.shifted(1, stride) & inner.shifted(3, stride))
}

/// For each square, the squares from which a crate on it would keep another from every goal.
pub(super) struct Hotspots<const N: usize> {
    squares: Bitboard<N>,
    victims: Vec<Bitboard<N>>,
}

impl<const N: usize> Hotspots<N> {
    /// Large rooms get none, since the work grows with the square of the floor.
    pub fn new(board: &Board<N>, meter: &mut WorkMeter) -> Self {
        let (mut squares, mut victims) = (Bitboard::NONE, Vec::new());
        if N <= NARROW {
            victims.resize(board.size(), Bitboard::NONE);
            let on_the_way = board.live - board.goals;
            for square in on_the_way
                .squares()
                .take_while(|_| !meter.spend(board.size()))
            {
                let graph = SingleCrateGraph::new(board.grid(Bitboard::one(square)));
                let distances = graph.distances(board.kind, board.goals.squares());
                let cut_off = |&at: &usize| at != square && distances[at] == UNREACHABLE;
                victims[square] = Bitboard::of(on_the_way.squares().filter(cut_off));
                if !victims[square].is_empty() {
                    squares.add(square);
                }
            }
        }
        Self { squares, victims }
    }

    #[inline]
    pub fn count(&self, crates: Bitboard<N>) -> usize {
        let blocks = |&square: &usize| self.victims[square].meets(crates);
        (crates & self.squares).squares().filter(blocks).count()
    }
}
