//! The transposition table, which numbers positions in the order that they are met. It is two flat
//! arrays, so it is freed at once.

use super::board::Position;

pub(super) struct TranspositionTable<const N: usize> {
    positions: Vec<Position<N>>,
    /// Open addressing. A slot holds a hash and a position's number plus one, or is zero.
    slots: Vec<(u32, u32)>,
}

impl<const N: usize> TranspositionTable<N> {
    const FIRST_SLOTS: usize = 256;

    pub fn new() -> Self {
        Self {
            positions: Vec::new(),
            slots: vec![(0, 0); Self::FIRST_SLOTS],
        }
    }

    pub fn clear(&mut self) {
        self.positions.clear();
        self.slots.truncate(Self::FIRST_SLOTS);
        self.slots.fill((0, 0));
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// With room for the slots to double.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.positions[..]) + 3 * size_of_val(&self.slots[..])
    }

    /// The slot where the position is or belongs, and its hash.
    #[inline(always)]
    fn probe(&self, position: &Position<N>) -> (usize, u32) {
        let seed = u64::from(position.player) << 16 | u64::from(position.script_index);
        let hash = position
            .crates
            .hash(seed.wrapping_mul(0x2545_f491_4f6c_dd1d));
        let (hash, mask) = ((hash >> 32) as u32, self.slots.len() - 1);
        let mut slot = hash as usize & mask;
        loop {
            let (known, number) = self.slots[slot];
            if number == 0 || known == hash && self[number as usize - 1] == *position {
                return (slot, hash);
            }
            slot = (slot + 1) & mask;
        }
    }

    #[inline]
    pub fn find(&self, position: &Position<N>) -> Option<usize> {
        (self.slots[self.probe(position).0].1 as usize).checked_sub(1)
    }

    /// Gives the position's number, and whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, position: Position<N>) -> (usize, bool) {
        let (slot, hash) = self.probe(&position);
        if let Some(number) = self.slots[slot].1.checked_sub(1) {
            return (number as usize, false);
        }
        self.positions.push(position);
        self.slots[slot] = (hash, self.len() as u32);
        if self.len() * 8 > self.slots.len() * 5 {
            self.grow();
        }
        (self.len() - 1, true)
    }

    #[cold]
    fn grow(&mut self) {
        let mut slots = vec![(0, 0); self.slots.len() * 2];
        let mask = slots.len() - 1;
        for &entry in self.slots.iter().filter(|entry| entry.1 != 0) {
            let mut slot = entry.0 as usize & mask;
            while slots[slot].1 != 0 {
                slot = (slot + 1) & mask;
            }
            slots[slot] = entry;
        }
        self.slots = slots;
    }
}

impl<const N: usize> std::ops::Index<usize> for TranspositionTable<N> {
    type Output = Position<N>;

    fn index(&self, number: usize) -> &Position<N> {
        &self.positions[number]
    }
}
