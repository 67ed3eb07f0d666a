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

/// If a table's checksum changes and its name does not, raise its version in `Pattern::specs`, or caches
/// keep the old bytes.
#[cfg(all(feature = "disk-cache", target_endian = "little"))]
mod checksums {
    use super::*;
    use crate::search::TableSpec;

    /// The tables for every home of the gap, once each and in the order of their names.
    fn specs(choices: impl IntoIterator<Item = (Size, usize)>) -> Vec<&'static TableSpec> {
        let mut specs = BTreeMap::new();
        for (size, tiles) in choices {
            for home in 0..size.rows * size.columns {
                let tables = partition_set(size, home, tiles).tables.values().flatten();
                specs.extend(tables.map(|spec| (&spec.name, spec)));
            }
        }
        specs.into_values().collect()
    }

    #[test]
    fn small_tables_keep_their_checksums() {
        let choices = [(3, 4, 4), (3, 4, 6), (4, 4, 5)];
        let specs = specs(choices.map(|(rows, columns, tiles)| (Size::new(rows, columns), tiles)));
        let effort = Effort::default();
        let line = |spec: &TableSpec| spec.checksum_line(Budget::new(&effort).table(spec).unwrap());
        let lines = String::from_iter(specs.into_iter().map(line));
        insta::assert_snapshot!("small_tables", lines);
    }

    #[test]
    #[ignore = "builds 3520 MB of tables"]
    fn all_tables_keep_their_checksums() {
        let sizes = (2..=8).flat_map(|rows| (2..=8).map(move |columns| Size::new(rows, columns)));
        let choices = sizes.flat_map(|size| {
            let choices = pattern_sizes(size, true).into_iter().flatten();
            choices.map(move |tiles| (size, tiles))
        });
        let lines = specs(choices)
            .into_iter()
            .map(TableSpec::build_checksum_line);
        insta::assert_snapshot!("all_tables", String::from_iter(lines));
    }
}
