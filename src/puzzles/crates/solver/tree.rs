//! The positions that a search from one end has reached, where one from the other end can meet them.

use super::{board::Position, transposition::TranspositionTable};

pub(super) enum Ending<const N: usize> {
    /// The positions from this search's root to the other's, a macro move apart.
    Met(Vec<Position<N>>),
    Exhausted,
    OutOfMemory,
    Paused,
}

const ROOT: u32 = u32::MAX;

pub(super) struct SearchTree<const N: usize> {
    pub table: TranspositionTable<N>,
    parents: Vec<u32>,
    /// The number of the position that the search ranks highest.
    pub best: usize,
}

impl<const N: usize> SearchTree<N> {
    pub fn new(roots: &[Position<N>]) -> Self {
        let mut tree = Self {
            table: TranspositionTable::new(),
            parents: Vec::new(),
            best: 0,
        };
        roots.iter().for_each(|&root| tree.add(root, ROOT));
        tree
    }

    /// The position must be new.
    #[inline]
    pub fn add(&mut self, position: Position<N>, parent: u32) {
        self.table.insert(position);
        self.parents.push(parent);
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes() + size_of_val(&self.parents[..])
    }

    pub fn best(&self) -> &Position<N> {
        &self.table[self.best]
    }

    /// From a root to the position with this number.
    pub fn path(&self, number: usize) -> Vec<Position<N>> {
        let parent = |&at: &usize| (self.parents[at] != ROOT).then(|| self.parents[at] as usize);
        let numbers = std::iter::successors(Some(number), parent);
        let mut path: Vec<_> = numbers.map(|at| self.table[at]).collect();
        path.reverse();
        path
    }

    /// For when a move leads from one of these positions to one of the other's.
    pub fn meeting(&self, number: usize, other: &Self, theirs: usize) -> Ending<N> {
        let mut path = self.path(number);
        path.extend(other.path(theirs).into_iter().rev());
        Ending::Met(path)
    }
}
