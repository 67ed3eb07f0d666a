//! Shortens a given solution, a stretch at a time.
//!
//! The moves of a stretch shuffle the tiles of the rectangle that the gap keeps to. Named by where they
//! end, those tiles are a small board of their own, and any solution of it can stand for the stretch.

use std::ops::Range;

use super::super::{Direction, Slide};
use super::{BEAM_NODE, Solver, beam::Segment, linear_conflicts::LinearConflicts, lines};
use crate::{
    puzzle::{Puzzle, Size},
    search::{Aim, Search},
};

/// The most moves in the stretches of each pass. The last takes all that a beam can.
const LENGTHS: [usize; 4] = [24, 64, 200, 3000];
const PROOF_NODES: usize = 1000;
const FIRST_WIDTH: usize = 8;
/// The nodes of IDA*, or their like, that a search with no time limit may spend.
const QUICK_NODES: usize = 40_000_000;
const QUICK_ROUNDS: usize = 3;
/// At how many points of the solution the line-by-line method tries to take over.
const CUTS: usize = 12;

pub(super) fn shorten(board: &Slide, search: &Search<'_, Slide>) {
    // The solver's own beams take such a board whole, and soon do better.
    let is_small = Segment::suits(board.size());
    let (rounds, mut nodes) = match search.aim() {
        _ if is_small => (1, QUICK_NODES / 20),
        Aim::Short => (8, usize::MAX),
        _ => (QUICK_ROUNDS, QUICK_NODES),
    };
    for round in 0..rounds {
        for length in LENGTHS {
            let width = FIRST_WIDTH << (2 * round);
            // Each round cuts the solution in other places.
            pass(
                board,
                search,
                length + round * length / 5,
                width,
                &mut nodes,
            );
        }
        if round == 0 && !is_small {
            finish_by_lines(board, search);
        }
    }
}

/// A player may do well at first and worse later.
fn finish_by_lines(board: &Slide, search: &Search<'_, Slide>) {
    let (moves, mut board) = (search.best_moves().unwrap_or_default(), board.clone());
    let stride = moves.len().div_ceil(CUTS);
    for (number, part) in moves.chunks(stride).enumerate() {
        if search.stopped() {
            break;
        }
        let before = &moves[..number * stride];
        search.offer(lines::joined(before, &lines::solve(&board)));
        board.apply_all(part).expect("a solution is legal");
    }
}

/// Works from the end, where most is to be saved, through stretches that overlap by half.
fn pass(board: &Slide, search: &Search<'_, Slide>, length: usize, width: usize, nodes: &mut usize) {
    let mut moves = search.best_moves().unwrap_or_default();
    let (mut end, mut gap) = (moves.len(), board.gap_home());
    let back = |gap, way: &Direction| board.beside(gap, way.inverse()).unwrap_or(gap);
    while *nodes > 0 && !search.stopped() {
        let earliest = end.saturating_sub(length);
        let (part, taken) = cropped(board, gap, &moves[earliest..end]);
        let stretch = end - taken..end;
        let (shorter, spent) = solve(&part, &moves[stretch.clone()], width, search);
        *nodes = nodes.saturating_sub(spent);
        let kept = shorter.len() / 2;
        gap = shorter[kept..].iter().rev().fold(gap, back);
        end = stretch.start + kept;
        let is_first = stretch.start == 0;
        moves.splice(stretch, shorter);
        if is_first {
            break;
        }
    }
    search.offer(lines::joined(&[], &moves));
}

/// The small board that the last of some moves solve, and how many those are. They are as many as keep
/// to a rectangle that suits a beam, and leave the gap on `end`.
fn cropped(board: &Slide, end: usize, moves: &[Direction]) -> (Slide, usize) {
    let size = |[rows, columns]: &[Range<usize>; 2]| Size::new(rows.len(), columns.len());
    let (row, column) = board.place(end);
    let (mut spans, mut gap, mut taken) = ([row..row + 1, column..column + 1], end, 0);
    for way in moves.iter().rev() {
        gap = board.beside(gap, way.inverse()).unwrap_or(gap);
        let (place, mut wider) = (<[usize; 2]>::from(board.place(gap)), spans.clone());
        for (span, line) in wider.iter_mut().zip(place) {
            *span = span.start.min(line)..span.end.max(line + 1);
        }
        if !Segment::suits(size(&wider)) {
            break;
        }
        (spans, taken) = (wider, taken + 1);
    }
    // A shorter way may need a line more, and no board has fewer than two.
    for (axis, most) in [board.size().rows, board.size().columns]
        .into_iter()
        .enumerate()
    {
        let mut wider = spans.clone();
        wider[axis] = spans[axis].start.saturating_sub(1)..most.min(spans[axis].end + 1);
        if Segment::suits(size(&wider)) || spans[axis].len() == 1 {
            spans = wider;
        }
    }
    let home = (row - spans[0].start) * spans[1].len() + column - spans[1].start;
    let mut part = Slide::solved_with_gap(size(&spans), home).expect("it is a part of a board");
    for way in moves.iter().rev().take(taken) {
        part.slide(way.inverse()).expect("the gap keeps to it");
    }
    (part, taken)
}

/// A solution of a small board that is no longer than `moves`, and about how many nodes it took.
fn solve(
    board: &Slide,
    moves: &[Direction],
    width: usize,
    whole: &Search<'_, Slide>,
) -> (Vec<Direction>, usize) {
    let conflicts = LinearConflicts::new(board);
    let mut nodes = board.tiles().len() + moves.len();
    if conflicts.heuristic() == moves.len() {
        return (moves.to_vec(), nodes);
    } else if board.is_solved() {
        return (Vec::new(), nodes);
    }
    let effort = whole.effort_for_a_part();
    let search = Search::new(board, &effort);
    search.offer(moves.to_vec());
    search.prove(conflicts.heuristic());
    let solver = Solver {
        board,
        search: &search,
        tree: &conflicts,
        tables: 0,
    };
    solver.ida_star(PROOF_NODES, |_| {});
    nodes += PROOF_NODES;
    if !search.stopped() {
        solver.beam(&solver.segment(false), width);
        nodes += 2 * BEAM_NODE * width * moves.len();
    }
    (search.best_moves().unwrap_or_default(), nodes)
}
