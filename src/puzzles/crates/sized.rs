//! New rooms of a given size, with a given number of crates.
//!
//! Chambers are carved out of solid wall. The crates start on their targets and are pulled about at
//! random, so the same pushes solve the room. Of several such walks, the one that ends best is
//! kept. Seeds depend on every number here.

use std::sync::Arc;

use super::{Crates, Ground, Room};
use crate::puzzle::{Malformed, Rng, Size};

pub(super) const MAX_CRATES: usize = 10;
/// With the outer wall.
const MIN_SIDE: usize = 5;
const MAX_SIDE: usize = 30;
/// The squares within the outer wall that each crate needs.
const SQUARES_FOR_A_CRATE: usize = 4;
/// The walks in one layout, and the further ones that may be spent on getting every crate off its target.
const WALKS_IN_A_LAYOUT: usize = 4;
const SPARE_WALKS: usize = 40;

/// A square is its row times this, plus its column.
const STRIDE: usize = 32;
const WAYS: [isize; 4] = [-1, -(STRIDE as isize), 1, STRIDE as isize];

/// A bit for each square, in a word for each row.
#[derive(Clone, Copy, Default)]
struct Squares([u32; MAX_SIDE]);

impl Squares {
    fn has(&self, square: usize) -> bool {
        self.0[square / STRIDE] >> (square % STRIDE) & 1 == 1
    }

    fn flip(&mut self, square: usize) {
        self.0[square / STRIDE] ^= 1 << (square % STRIDE);
    }

    fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// One square of a set that is not empty.
    fn pick(&self, rng: &mut Rng) -> usize {
        let (mut index, mut row) = (rng.below(self.count()) as u32, 0);
        while let Some(later) = index.checked_sub(self.0[row].count_ones()) {
            (index, row) = (later, row + 1);
        }
        let bits = (0..index).fold(self.0[row], |bits, _| bits & (bits - 1));
        row * STRIDE + bits.trailing_zeros() as usize
    }

    /// Those of these squares that connect to one of them, in a room of so many rows.
    fn flood(&self, from: usize, rows: usize) -> Self {
        let mut region = Self::default();
        region.flip(from);
        let mut stale = 7u32 << (from / STRIDE - 1);
        loop {
            stale &= (1 << (rows - 1)) - 2;
            if stale == 0 {
                return region;
            }
            let row = stale.trailing_zeros() as usize;
            stale ^= 1 << row;
            let free = self.0[row];
            let mut bits = (region.0[row - 1] | region.0[row] | region.0[row + 1]) & free;
            while (bits << 1 | bits >> 1) & free & !bits != 0 {
                bits |= (bits << 1 | bits >> 1) & free;
            }
            if std::mem::replace(&mut region.0[row], bits) != bits {
                stale |= 5 << (row - 1);
            }
        }
    }
}

/// A room, and a position in it that pulls have reached.
#[derive(Clone, Copy)]
struct Pulled {
    floor: Squares,
    /// The floor without a crate.
    free: Squares,
    targets: [usize; MAX_CRATES],
    /// Each began on the target with its index.
    crates: [usize; MAX_CRATES],
    player: usize,
    /// The crates off a target, and then how far they are from one and from their own.
    merit: (usize, usize),
}

/// What is asked for.
pub(super) struct Order {
    size: Size,
    crates: usize,
}

impl Order {
    /// What is not given is chosen to suit the other. `usual` is the preset's number of crates.
    pub fn new(size: Option<Size>, crates: Option<&str>, usual: usize) -> Result<Self, Malformed> {
        let count = |text: &str| {
            let count = text.parse().ok().filter(|it| (1..=MAX_CRATES).contains(it));
            let complaint = || format!("is not a count of crates from 1 to {MAX_CRATES}");
            count.ok_or_else(|| Malformed::token(text, complaint()))
        };
        let crates = crates.map(count).transpose()?;
        let side = 7 + crates.unwrap_or(usual).div_ceil(2);
        let size = (size.unwrap_or(Size::new(side, side))).within(MIN_SIDE, MAX_SIDE)?;
        let most = (size.rows - 2) * (size.columns - 2) / SQUARES_FOR_A_CRATE;
        match crates.unwrap_or(usual.min(most)) {
            crates if crates <= most => Ok(Self { size, crates }),
            crates => Err(Malformed::new(format!(
                "a {size} room, walls included, has space for {most} crates, not {crates}"
            ))),
        }
    }

    /// More walks make a room that takes longer to solve.
    pub fn deal(&self, walks: usize, rng: &mut Rng) -> Crates {
        let mut solved = self.layout(rng);
        let (mut best, mut made) = (solved, 0);
        while made < walks
            || best.merit.0 == 0
            || (best.merit.0 < self.crates && made < walks + SPARE_WALKS)
        {
            if made > 0 && made % WALKS_IN_A_LAYOUT == 0 {
                solved = self.layout(rng);
            }
            let mut from = best;
            if made % 2 == 0 {
                from = solved;
                from.player = from.free.pick(rng);
            }
            self.walk(from, &mut best, rng);
            made += 1;
        }
        best.player = best.free.flood(best.player, self.size.rows).pick(rng);
        self.position(&best)
    }

    /// Carves small chambers and passages, each touching those before it, and puts the crates on targets.
    fn layout(&self, rng: &mut Rng) -> Pulled {
        const SHAPES: [(usize, usize); 6] = [(2, 2), (2, 2), (2, 3), (3, 2), (1, 3), (3, 1)];
        let (rows, columns) = (self.size.rows - 2, self.size.columns - 2);
        let wanted = (rows * columns * 11 / 20).max(3 * self.crates + 5);
        let (mut floor, mut carved) = (Squares::default(), 0);
        while carved < wanted.min(rows * columns) {
            let (height, width) = SHAPES[rng.below(SHAPES.len())];
            let top = 1 + rng.below(rows - height + 1);
            let line = ((1 << width) - 1) << (1 + rng.below(columns - width + 1));
            let beside = floor.0[top..top + height].iter();
            let touches = (floor.0[top - 1] | floor.0[top + height]) & line != 0
                || beside.fold(0, |all, row| all | row) & (line << 1 | line >> 1) != 0;
            if carved == 0 || touches {
                for row in &mut floor.0[top..top + height] {
                    carved += (line & !*row).count_ones() as usize;
                    *row |= line;
                }
            }
        }
        let (mut free, mut targets) = (floor, [0; MAX_CRATES]);
        for target in &mut targets[..self.crates] {
            *target = free.pick(rng);
            free.flip(*target);
        }
        Pulled {
            floor,
            free,
            targets,
            crates: targets,
            player: free.pick(rng),
            merit: (0, 0),
        }
    }

    /// Pulls crates a few squares at a time, and keeps any position on the way that beats the best.
    fn walk(&self, mut at: Pulled, best: &mut Pulled, rng: &mut Rng) {
        let mut pulls = Vec::with_capacity(12 * MAX_CRATES);
        for _ in 0..2 + 3 * self.crates {
            let region = at.free.flood(at.player, self.size.rows);
            pulls.clear();
            for (index, &square) in at.crates[..self.crates].iter().enumerate() {
                for way in WAYS {
                    let to = square.wrapping_add_signed(way);
                    if region.has(to) && region.has(to.wrapping_add_signed(way)) {
                        let weight = if at.targets.contains(&square) { 3 } else { 1 };
                        pulls.extend(std::iter::repeat_n((index, way), weight));
                    }
                }
            }
            if pulls.is_empty() {
                return;
            }
            let (index, way) = pulls[rng.below(pulls.len())];
            at.free.flip(at.crates[index]);
            at.player = at.crates[index].wrapping_add_signed(way);
            for _ in 0..=rng.below(self.size.rows.max(self.size.columns) / 3) {
                let behind = at.player.wrapping_add_signed(way);
                if at.free.has(behind) {
                    (at.crates[index], at.player) = (at.player, behind);
                }
            }
            at.free.flip(at.crates[index]);
            at.merit = self.merit(&at);
            if at.merit > best.merit {
                *best = at;
            }
        }
    }

    fn merit(&self, at: &Pulled) -> (usize, usize) {
        let apart = |a: usize, b: usize| {
            (a / STRIDE).abs_diff(b / STRIDE) + (a % STRIDE).abs_diff(b % STRIDE)
        };
        let targets = &at.targets[..self.crates];
        let (mut astray, mut far) = (0, 0);
        for (&square, &home) in at.crates.iter().zip(targets) {
            let nearest = targets.iter().map(|&target| apart(square, target)).min();
            astray += usize::from(nearest != Some(0));
            far += 2 * nearest.unwrap_or(0) + apart(square, home);
        }
        (astray, far)
    }

    fn position(&self, at: &Pulled) -> Crates {
        let Size { rows, columns } = self.size;
        let packed = |square: usize| square / STRIDE * columns + square % STRIDE;
        let mut ground = Vec::with_capacity(rows * columns);
        for row in &at.floor.0[..rows] {
            let kind = |column| [Ground::Wall, Ground::Floor][*row as usize >> column & 1];
            ground.extend((0..columns).map(kind));
        }
        for &target in &at.targets[..self.crates] {
            ground[packed(target)] = Ground::Target;
        }
        let room = Arc::new(Room::new(self.size, ground));
        let crates = at.crates.map(packed);
        Crates::new(room, packed(at.player), &crates[..self.crates])
    }
}
