use super::super::super::tests::distances;
use super::super::{ida_star::SearchTree, linear_conflicts::LinearConflicts, tests::solves};
use super::*;
use crate::{Effort, Puzzle, Recipe};

fn tree(board: &Slide, tiles: usize) -> PatternSearch<'_> {
    let set = partition_set(board.size(), board.gap_home(), tiles);
    static EFFORT: std::sync::LazyLock<Effort> = std::sync::LazyLock::new(Effort::default);
    PatternSearch::new(board, set, Box::leak(Box::new(Budget::new(&EFFORT)))).unwrap()
}

/// Finds a solution of this length, and none shorter.
fn assert_distance(board: &Slide, tree: &PatternSearch<'_>, distance: usize) {
    let moves = tree.depth_first(&[], distance, &mut |_| true).unwrap();
    assert!(moves.len() == distance && solves(board, &moves), "{board}");
    if let Some(less) = distance.checked_sub(2) {
        assert_eq!(tree.depth_first(&[], less, &mut |_| true), None, "{board}");
    }
}

#[test]
fn bounds_and_search_agree_with_exhaustive_search_for_every_home_of_the_gap() {
    for (rows, columns, step) in [(2, 3, 7), (2, 4, 499), (4, 2, 499), (3, 3, 4999)] {
        for home in 0..rows * columns {
            let mut all = Vec::from_iter(distances(rows, columns, home));
            all.sort_by_cached_key(|(board, _)| board.tiles().to_vec());
            for (board, distance) in all.into_iter().step_by(step) {
                let small = tree(&board, 3);
                assert!((board.manhattan()..=distance).contains(&small.heuristic()));
                assert_distance(&board, &small, distance);
                // One pattern of all tiles is exact.
                assert_eq!(
                    tree(&board, rows * columns - 1).heuristic(),
                    distance,
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn larger_boards_agree_with_the_search_without_tables() {
    for (rows, columns, tiles) in [(4, 4, 5), (3, 4, 4)] {
        for home in 1..=rows * columns {
            let recipe = Recipe::seeded("patterns").size(rows, columns).scramble(36);
            let board = Slide::generate(&recipe.with("missing", home.to_string())).unwrap();
            let plain = LinearConflicts::new(&board);
            let mut limits = (plain.heuristic()..).step_by(2);
            let distance =
                limits.find(|&limit| plain.depth_first(&[], limit, &mut |_| true).is_some());
            assert_distance(&board, &tree(&board, tiles), distance.unwrap());
        }
    }
}

#[test]
fn every_partition_of_4x4_has_each_tile_once_and_keeps_to_its_memory() {
    for home in 0..16 {
        for (memory, tiles) in [(None, 7), (Some(1_000_000_000), 8), (Some(30_000_000), 6)] {
            let set = choose(Size::new(4, 4), home, memory).unwrap();
            assert!(set.bytes() <= memory.unwrap_or(USUAL_BYTES));
            let largest = set
                .tables
                .keys()
                .map(|pattern| pattern.dimensions.tiles)
                .max();
            assert_eq!(largest, Some(tiles));
            for partition in &set.partitions {
                let homes = partition
                    .iter()
                    .flat_map(|group| index::cells_of(group.homes));
                let mut homes = Vec::from_iter(homes.chain([home]));
                homes.sort();
                assert_eq!(homes, Vec::from_iter(0..16));
            }
        }
    }
}
