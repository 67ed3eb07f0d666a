//! The part of the score that looks at every cell, for 32 boards at once.
//!
//! Boards with the gap on one cell use the same rows of weights, and differ only in which entry of a
//! row they need. With a board in each lane of a vector, a few shuffles do 32 look-ups.

use super::features::heading;

pub(super) const LANES: usize = 32;
/// Boards are padded to a multiple of this.
pub(super) const PADDING: usize = 16;
/// The largest board.
pub(super) const MOST_CELLS: usize = 100;

/// A cell's row in the high four bits, and its column in the low four.
pub(super) type Place = u8;

/// A weight for each `lie`.
pub(super) type Row = [i8; 64];

/// How one place lies from another: for rows and for columns, the offset capped at three, plus three.
/// Where the two share a line of the rim, that is 7.
pub(super) fn lie(from: Place, to: Place, last: Place) -> usize {
    let [row, column] = [4, 0].map(|shift| {
        let [from, to, last] = [from, to, last].map(|place| i32::from(place >> shift & 15));
        match from == to && (from == 0 || from == last) {
            true => 7,
            false => (to - from).clamp(-3, 3) + 3,
        }
    });
    (8 * row + column) as usize
}

/// What the tile on one cell adds to the score of each way, as numbers of rows.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub cell: u8,
    pub place: Place,
    /// By how its home lies from the home of the tile that moves.
    pub pair: [u16; 4],
    /// By how its home lies from its place.
    pub near_gap: [u16; 4],
}

/// A block of 2×2 tiles that a move makes or breaks, since the gap leaves or enters it.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub way: u8,
    /// 1 if the move makes it, and otherwise -1.
    pub sign: i16,
    /// For each tile, its cell before the move and its place in the block.
    pub tiles: [(u8, Place); 4],
}

/// The sums to make for boards with the gap on one cell.
pub(super) struct Job<'a> {
    pub terms: &'a [Term],
    pub rows: &'a [Row],
    pub blocks: &'a [Block],
    pub block_weights: &'a [i8],
    /// By way, the cell of the tile that moves.
    pub movers: [Option<u8>; 4],
    /// The place of the last cell.
    pub last: Place,
}

/// By way and board.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Sums {
    /// For pairs and blocks.
    pub pair: [[i16; LANES]; 4],
    pub near_gap: [[i16; LANES]; 4],
}

impl Job<'_> {
    /// A board is the place of each cell's tile's home. Lanes from `count` on mean nothing.
    pub fn sum(&self, boards: &[&[Place]; LANES], count: usize) -> Sums {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { avx2::sum(self, boards) };
        }
        self.sum_plainly(&boards[..count])
    }

    pub fn sum_plainly(&self, boards: &[&[Place]]) -> Sums {
        let mut sums = Sums::default();
        let mut homes = [0; LANES];
        let lies = |from: &[Place; LANES], to: &[Place; LANES]| -> [u8; LANES] {
            std::array::from_fn(|lane| lie(from[lane], to[lane], self.last) as u8)
        };
        let mut read = |cell: u8| {
            (homes.iter_mut().zip(boards))
                .for_each(|(home, board)| *home = board[usize::from(cell)]);
            homes
        };
        let add = |sums: &mut [i16; LANES], row: u16, lies: &[u8; LANES]| {
            let row = &self.rows[usize::from(row)];
            for (sum, &lie) in sums.iter_mut().zip(&lies[..boards.len()]) {
                *sum += i16::from(row[usize::from(lie % 64)]);
            }
        };
        let movers = self.movers.map(|cell| cell.map(&mut read));
        for term in self.terms {
            let homes = read(term.cell);
            let bearings = lies(&[term.place; LANES], &homes);
            for (way, mover) in movers.iter().enumerate() {
                if let Some(mover) = mover {
                    add(&mut sums.pair[way], term.pair[way], &lies(mover, &homes));
                    add(&mut sums.near_gap[way], term.near_gap[way], &bearings);
                }
            }
        }
        self.add_blocks(&mut sums, boards.len(), read);
        sums
    }

    /// `homes` gives those of a cell's tiles on all boards.
    #[inline(always)]
    fn add_blocks(
        &self,
        sums: &mut Sums,
        count: usize,
        mut homes: impl FnMut(u8) -> [Place; LANES],
    ) {
        for block in self.blocks {
            let mut numbers = [0u16; LANES];
            for (cell, place) in block.tiles {
                let homes = homes(cell);
                for lane in 0..LANES {
                    numbers[lane] = 9 * numbers[lane] + u16::from(heading(place, homes[lane]));
                }
            }
            for (sum, &number) in sums.pair[usize::from(block.way)]
                .iter_mut()
                .zip(&numbers[..count])
            {
                *sum += block.sign * i16::from(self.block_weights[usize::from(number)]);
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::{cast, pod_read_unaligned};

    use super::{Job, LANES, PADDING, Place, Row, Sums};

    type Bytes = __m256i;

    /// One coordinate of places that others are seen from.
    #[derive(Clone, Copy)]
    struct Origin {
        line: Bytes,
        /// 4 on the rim, and otherwise 0.
        rim: Bytes,
    }

    #[target_feature(enable = "avx2")]
    fn all(byte: u8) -> Bytes {
        _mm256_set1_epi8(byte as i8)
    }

    #[target_feature(enable = "avx2")]
    fn coordinates(places: Bytes) -> [Bytes; 2] {
        let rows = _mm256_srli_epi16::<4>(places);
        [
            _mm256_and_si256(rows, all(15)),
            _mm256_and_si256(places, all(15)),
        ]
    }

    #[target_feature(enable = "avx2")]
    fn origins(places: Bytes, last: Place) -> [Origin; 2] {
        let origin = |line, last| {
            let ends = _mm256_or_si256(
                _mm256_cmpeq_epi8(line, all(0)),
                _mm256_cmpeq_epi8(line, all(last)),
            );
            Origin {
                line,
                rim: _mm256_and_si256(ends, all(4)),
            }
        };
        let [row, column] = coordinates(places);
        [origin(row, last >> 4), origin(column, last & 15)]
    }

    #[target_feature(enable = "avx2")]
    fn lies(from: [Origin; 2], to: [Bytes; 2]) -> Bytes {
        let offset = |from: Origin, to| {
            let offset = _mm256_subs_epu8(_mm256_add_epi8(to, all(3)), from.line);
            let rim = _mm256_and_si256(_mm256_cmpeq_epi8(to, from.line), from.rim);
            _mm256_or_si256(_mm256_min_epu8(offset, all(6)), rim)
        };
        _mm256_or_si256(
            _mm256_slli_epi16::<3>(offset(from[0], to[0])),
            offset(from[1], to[1]),
        )
    }

    /// Adds entries of a row to the sums of the even lanes and of the odd lanes.
    #[target_feature(enable = "avx2")]
    fn add(sums: &mut [__m256i; 2], row: &Row, lies: Bytes) {
        let quarters: [__m128i; 4] = cast(*row);
        let part = |n: usize| _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(quarters[n]), lies);
        let (odd, late) = (_mm256_slli_epi16::<3>(lies), _mm256_slli_epi16::<2>(lies));
        let half = |n| _mm256_blendv_epi8(part(n), part(n + 1), odd);
        let entries = _mm256_blendv_epi8(half(0), half(2), late);
        sums[0] = _mm256_add_epi16(sums[0], _mm256_maddubs_epi16(_mm256_set1_epi16(1), entries));
        sums[1] = _mm256_add_epi16(sums[1], _mm256_srai_epi16::<8>(entries));
    }

    #[target_feature(enable = "avx2")]
    fn in_order([even, odd]: [__m256i; 2]) -> [i16; LANES] {
        let (low, high) = (
            _mm256_unpacklo_epi16(even, odd),
            _mm256_unpackhi_epi16(even, odd),
        );
        cast([
            _mm256_permute2x128_si256::<0x20>(low, high),
            _mm256_permute2x128_si256::<0x31>(low, high),
        ])
    }

    /// Sixteen cells of all boards, as a vector for each cell.
    #[target_feature(enable = "avx2")]
    fn transposed(boards: &[&[Place]; LANES], first: usize) -> [Bytes; PADDING] {
        let part = |lane: usize| pod_read_unaligned(&boards[lane][first..first + PADDING]);
        let mut cells = [all(0); PADDING];
        for (lane, vector) in cells.iter_mut().enumerate() {
            *vector = _mm256_set_m128i(part(lane + 16), part(lane));
        }
        for _ in 0..4 {
            let old = cells;
            for n in 0..8 {
                cells[2 * n] = _mm256_unpacklo_epi8(old[n], old[n + 8]);
                cells[2 * n + 1] = _mm256_unpackhi_epi8(old[n], old[n + 8]);
            }
        }
        cells
    }

    #[target_feature(enable = "avx2")]
    pub fn sum(job: &Job<'_>, boards: &[&[Place]; LANES]) -> Sums {
        let mut homes = [[all(0); PADDING]; super::MOST_CELLS.div_ceil(PADDING)];
        for (part, first) in homes.iter_mut().zip((0..boards[0].len()).step_by(PADDING)) {
            *part = transposed(boards, first);
        }
        let homes = homes.as_flattened();
        let mut near_gap = [[all(0); 2]; 4];
        for term in job.terms {
            let home = coordinates(homes[usize::from(term.cell)]);
            let bearings = lies(origins(all(term.place), job.last), home);
            for (sums, row) in near_gap.iter_mut().zip(term.near_gap) {
                add(sums, &job.rows[usize::from(row)], bearings);
            }
        }
        let mut sums = Sums::default();
        for (way, mover) in job.movers.into_iter().enumerate() {
            let Some(mover) = mover else { continue };
            let (mover, mut pair) = (origins(homes[usize::from(mover)], job.last), [all(0); 2]);
            for term in job.terms {
                let lies = lies(mover, coordinates(homes[usize::from(term.cell)]));
                add(&mut pair, &job.rows[usize::from(term.pair[way])], lies);
            }
            (sums.pair[way], sums.near_gap[way]) = (in_order(pair), in_order(near_gap[way]));
        }
        job.add_blocks(&mut sums, LANES, |cell| cast(homes[usize::from(cell)]));
        sums
    }
}
