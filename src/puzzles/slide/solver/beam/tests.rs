use super::super::tests::{random, solves};
use super::features::FEATURES;
use super::fit::Counter;
use super::lanes::{LANES, PADDING, Sums};
use super::*;
use crate::Effort;

const SIZES: [(usize, usize); 6] = [(2, 3), (4, 4), (3, 12), (7, 5), (7, 7), (10, 10)];

/// The changes that the tables give, against features that are counted from nothing.
#[test]
fn the_score_of_each_move_is_the_sum_of_its_features() {
    for (rows, columns) in SIZES {
        let board = random(rows, columns, rows + 1, 0);
        let set = weights::of(board.size());
        let (grid, score) = (grid(&board), Score::new(grid(&board), set));
        let mut beam = Beam::new(&score, &homes(&board), 8);
        let (counter, mut offsets) = (Counter::new(grid), Vec::new());
        for _ in 0..40 {
            let ranks = beam.ranks();
            for (index, way) in (0..beam.width()).flat_map(|i| (0..4).map(move |way| (i, way))) {
                let Some(rank) = ranks[index][way] else {
                    continue;
                };
                let mut homes = beam.member(index).0;
                let gap = homes
                    .iter()
                    .position(|&home| home == grid.gap_home)
                    .unwrap();
                homes.swap(gap, grid.beside(gap, way).unwrap());
                let terms = counter.counts(&homes, way).into_iter().zip(set);
                let sum: i32 = terms.map(|(n, &it)| i32::from(n) * i32::from(it)).sum();
                offsets.push(sum - rank);
            }
            beam.advance(8, 1000);
        }
        assert!(
            offsets.len() > 20 && offsets.iter().all(|&offset| offset == offsets[0]),
            "{board}"
        );
    }
}

#[test]
fn vectors_agree_with_the_plain_sums() {
    for (rows, columns) in SIZES {
        let grid = grid(&random(rows, columns, 0, 0));
        let score = Score::new(grid, weights::of(Size::new(rows, columns)));
        let boards: [_; LANES] = std::array::from_fn(|lane| {
            let homes = homes(&random(rows, columns, 0, lane as u64));
            let mut board = Vec::from_iter(homes.into_iter().map(|home| grid.packed(home)));
            board.resize(board.len().next_multiple_of(PADDING), 0);
            board
        });
        let boards = boards.each_ref().map(Vec::as_slice);
        for job in (0..grid.cells()).map(|gap| score.job(gap)) {
            assert_ne!(job.sum_plainly(&boards), Sums::default());
            assert_eq!(job.sum(&boards, LANES), job.sum_plainly(&boards));
        }
    }
}

#[test]
fn beams_in_both_directions_halve_the_line_by_line_solution() {
    for (side, home, backwards) in [(6, 0, false), (6, 14, true), (7, 3, true), (10, 55, false)] {
        let (board, effort) = (random(side, side, home, 0), Effort::default());
        let (search, long) = (Search::new(&board, &effort), lines::solve(&board));
        search.offer(long.clone());
        Segment::new(Vec::new(), board.clone(), backwards).run(&search, Width::Fixed(200), 200);
        let short = search.best_moves().unwrap();
        assert!(
            solves(&board, &short) && 2 * short.len() < long.len(),
            "{board}"
        );
    }
}

/// Under weights of zero, a beam is soon lost.
#[test]
fn a_stalled_beam_hands_over_to_another() {
    let (board, effort) = (random(7, 7, 48, 0), Effort::default());
    let (search, long) = (Search::new(&board, &effort), lines::solve(&board));
    search.offer(long.clone());
    let mut segment = Segment::new(Vec::new(), board.clone(), false);
    segment.score = Score::new(grid(&board), &vec![0; FEATURES.count]);
    segment.run(&search, Width::Fixed(100), 100);
    assert!(5 * search.best().unwrap() < 4 * long.len());
}
