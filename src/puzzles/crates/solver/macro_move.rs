//! Macro moves: any number of pushes, or pulls, of one crate. They are the moves of FESS.

use super::{
    bitboard::Bitboard,
    board::{Board, Position, Push},
    meter::WorkMeter,
};

/// In a huge room, the macro moves of all crates together end on about this many squares at most.
const MOST_MACRO_MOVES: usize = 100_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct MacroMove {
    pub from: u16,
    pub to: u16,
    /// The first square that the player can then walk to.
    pub player: u16,
    pub pushes: u16,
}

/// Where a macro move leaves things.
pub(super) struct Arrival<const N: usize> {
    pub macro_move: MacroMove,
    pub position: Position<N>,
    pub region: Bitboard<N>,
    /// How many parts the free floor is in.
    pub regions: usize,
}

#[derive(Clone, Copy)]
struct Visit {
    square: usize,
    /// The side of the crate that the player is on.
    side: usize,
    pushes: u16,
    parent: usize,
}

pub(super) struct MacroMoveGenerator {
    /// For each square, the sides that the player has been on with the crate there.
    seen: Vec<u8>,
    queue: Vec<Visit>,
}

/// The squares that might split `free`: those whose free sides do not all join round the corners.
#[inline(always)]
fn narrows<const N: usize>(free: Bitboard<N>, stride: usize) -> Bitboard<N> {
    let side = |direction: usize| free.shifted(direction + 2, stride);
    let run_starts = |direction: usize| {
        let corner = side(direction).shifted(direction + 1, stride);
        side(direction) - (side(direction + 3) & corner)
    };
    let [a, b, c, d] = [run_starts(0), run_starts(1), run_starts(2), run_starts(3)];
    (a & b) | (c & d) | ((a | b) & (c | d))
}

impl MacroMoveGenerator {
    pub fn new(squares: usize) -> Self {
        Self {
            seen: vec![0; squares],
            queue: Vec::new(),
        }
    }

    /// Shows `visit` each macro move of the `chosen` crates, by its fewest pushes, until it returns
    /// false.
    #[cfg_attr(not(site), inline(always))]
    pub fn each<const N: usize>(
        &mut self,
        board: &Board<N>,
        position: Position<N>,
        chosen: Bitboard<N>,
        meter: &mut WorkMeter,
        mut visit: impl FnMut(&Arrival<N>) -> bool,
    ) {
        let (stride, free) = (board.stride, board.floor - position.crates);
        let parts: Vec<Bitboard<N>> = free.parts(stride).take_while(|_| !meter.spend(N)).collect();
        let Some(&home) = parts.iter().find(|part| part.has(position.player.into())) else {
            return;
        };
        let movable = |direction| board.movable(direction, home, free);
        let chosen = chosen & (movable(0) | movable(1) | movable(2) | movable(3));
        let most = (MOST_MACRO_MOVES / chosen.count().max(1)).max(8);
        for from in chosen.squares() {
            let (mut whole, mut apart) = (Bitboard::one(from), 0);
            let around = whole.dilated4(stride);
            for &part in &parts {
                match part.meets(around) {
                    true => whole = whole | part,
                    false => apart += 1,
                }
            }
            let narrows = narrows(whole, stride);
            self.queue
                .drain(..)
                .for_each(|old| self.seen[old.square] = 0);
            self.queue.push(Visit {
                square: from,
                side: (0..4)
                    .find(|&side| home.has(board.beside(from, side)))
                    .unwrap_or(0),
                pushes: 0,
                parent: 0,
            });
            let mut next = 0;
            while let Some(&Visit {
                square,
                side,
                pushes,
                ..
            }) = self.queue.get(next)
            {
                next += 1;
                if self.seen[square] >> side & 1 == 1 {
                    continue;
                }
                let free = whole - Bitboard::one(square);
                let (region, regions) = match (pushes, narrows.has(square)) {
                    (0, _) => (home, 0),
                    (_, false) => (free, 1),
                    (_, true) => {
                        meter.spend(N);
                        split(board, free, square, side)
                    }
                };
                for side in (0..4).filter(|&side| region.has(board.beside(square, side))) {
                    self.seen[square] |= 1 << side;
                    let direction = board.direction_from(side);
                    let (to, player) = board.after(square, direction);
                    let open = whole.has(to) && whole.has(player) && board.live.has(to);
                    if open && self.seen[to] >> side & 1 == 0 && next < most {
                        self.queue.push(Visit {
                            square: to,
                            side,
                            pushes: pushes.saturating_add(1),
                            parent: next - 1,
                        });
                    }
                }
                if pushes == 0 {
                    continue;
                }
                let position = Position::normalized(position.crates.moved(from, square), region);
                let macro_move = MacroMove {
                    from: from as u16,
                    to: square as u16,
                    player: position.player,
                    pushes,
                };
                let regions = regions + apart;
                let arrival = Arrival {
                    macro_move,
                    position,
                    region,
                    regions,
                };
                if !visit(&arrival) || meter.spend(N + 2) {
                    self.queue.push(self.queue[next - 1]);
                    return;
                }
            }
        }
    }

    /// The pushes of the macro move that joins two positions.
    pub fn between<const N: usize>(
        &mut self,
        board: &Board<N>,
        (from, to): (Position<N>, Position<N>),
        meter: &mut WorkMeter,
    ) -> Option<Vec<Push>> {
        let moved = from.crates - to.crates;
        let chosen = if moved.is_empty() { from.crates } else { moved };
        let mut found = false;
        self.each(board, from, chosen, meter, |arrival| {
            found = arrival.position == to;
            !found
        });
        // A search that was ended leaves its last visit at the end of the queue.
        let (mut visit, mut pushes) = (*self.queue.last().filter(|_| found)?, Vec::new());
        while visit.pushes > 0 {
            let before = self.queue[visit.parent];
            pushes.push(Push::new(before.square, visit.side + 2));
            visit = before;
        }
        pushes.reverse();
        Some(pushes)
    }
}

/// The player's part of `free`, which a crate on `square` may have split, and the number of parts.
#[inline(always)]
fn split<const N: usize>(
    board: &Board<N>,
    free: Bitboard<N>,
    square: usize,
    side: usize,
) -> (Bitboard<N>, usize) {
    let (stride, player) = (board.stride, board.beside(square, side));
    let (mut runs, mut count) = ([0; 4], 0);
    for direction in 0..4 {
        let next = board.beside(square, direction);
        let [before, corner] = [square, next].map(|at| free.has(board.beside(at, direction + 3)));
        runs[count] = next;
        count += usize::from(free.has(next) & !(before & corner));
    }
    // Two floods soon meet, or the smaller one ends. Either tells all.
    if count == 2 {
        let (mut one, mut other) = (Bitboard::one(runs[0]), Bitboard::one(runs[1]));
        let part = loop {
            let grew = [one.spread(&free, stride), other.spread(&free, stride)];
            match grew {
                _ if one.meets(other) => return (free, 1),
                [false, _] => break one,
                [_, false] => break other,
                _ => {}
            }
        };
        return (if part.has(player) { part } else { free - part }, 2);
    }
    let region = Bitboard::one(player).flood(free, stride);
    let rest = free - region;
    let others = match (0..4)
        .filter(|&side| rest.has(board.beside(square, side)))
        .count()
    {
        few @ ..=1 => few,
        _ => rest.parts(stride).count(),
    };
    (region, 1 + others)
}
