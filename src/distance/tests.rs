//! Distances, against a breadth-first search forwards that shares no code with the dealers.

use std::collections::HashSet;

use super::{Measurable, Series};
use crate::{
    Effort, Malformed, Puzzle, Recipe, crates::Crates, cube::Cube, lock::Lock, slide::Slide,
    warp::Warp,
};

fn distance_of<P: Puzzle>(start: &P) -> usize {
    let (mut seen, mut layer) = (HashSet::from([start.clone()]), vec![start.clone()]);
    let mut distance = 0;
    while !layer.iter().any(P::is_solved) {
        assert!(!layer.is_empty(), "{start} has no solution");
        let mut next = Vec::new();
        for position in &layer {
            for step in position.legal_moves() {
                let mut after = position.clone();
                after.apply(step).unwrap();
                next.extend(seen.insert(after.clone()).then_some(after));
            }
        }
        (layer, distance) = (next, distance + 1);
    }
    distance
}

fn recipe() -> Recipe {
    Recipe::seeded("distance")
}

/// The positions that came, and the error that ended them.
fn unique<P: Measurable>(recipe: Recipe, distance: Option<usize>, count: u64) -> (Vec<P>, String) {
    let series = Series::<P>::new(&recipe, distance, count, true, Effort::default().threads(2));
    let deals: Vec<Result<_, Malformed>> =
        series.map_or_else(|fault| vec![Err(fault)], Vec::from_iter);
    let fault = deals.last().and_then(|last| last.as_ref().err());
    let fault = fault.map(ToString::to_string).unwrap_or_default();
    let positions: Vec<P> = deals.into_iter().flatten().map(|it| it.position).collect();
    assert_eq!(HashSet::<&P>::from_iter(&positions).len(), positions.len());
    (positions, fault)
}

fn is_exact<P: Measurable>(recipe: Recipe, distance: usize) {
    let (positions, fault) = unique::<P>(recipe, Some(distance), 4);
    assert_eq!((positions.len(), fault.as_str()), (4, ""));
    for position in positions {
        assert_eq!(distance_of(&position), distance, "{position}");
    }
}

#[test]
fn the_shortest_solution_has_the_length_asked_for() {
    is_exact::<Slide>(recipe().size(2, 3), 20);
    is_exact::<Slide>(recipe().size(3, 4), 13);
    is_exact::<Slide>(recipe().preset("easy").size(2, 5), 18);
    is_exact::<Cube>(recipe(), 3);
    is_exact::<Lock>(recipe().size(3, 3), 2);
    is_exact::<Lock>(recipe().size(4, 3), 5);
    is_exact::<Lock>(recipe().size(2, 4), 7);
    is_exact::<Warp>(recipe().preset("tiny"), 3);
    is_exact::<Warp>(recipe().size(3, 3).with("squares", "3"), 4);
    is_exact::<Crates>(recipe().preset("easy"), 22);
    is_exact::<Crates>(recipe().size(7, 8).with("crates", "3"), 15);
    is_exact::<Crates>(recipe().preset("easy"), 1);
}

/// The counts are those published for the Cube's face turns, and for the 15-puzzle from a corner.
#[test]
fn unique_positions_run_out_at_the_known_counts() {
    let (cubes, fault) = unique::<Cube>(recipe(), Some(2), 300);
    assert_eq!(cubes.len(), 243);
    assert!(fault.contains("only 243 positions"), "{fault}");
    let (boards, fault) = unique::<Slide>(recipe().with("missing", "last"), Some(6), 200);
    assert_eq!(boards.len(), 107, "{fault}");
    let (locks, fault) = unique::<Lock>(recipe().size(2, 2), None, 16);
    assert_eq!(locks.len(), 15);
    assert!(fault.contains("run out: after 15 positions"), "{fault}");
    assert_eq!(unique::<Cube>(recipe(), Some(1), 18).1, "");
}

#[test]
fn a_distance_out_of_reach_is_refused() {
    let refusals = [
        (
            unique::<Slide>(recipe().size(2, 3), Some(22), 1).1,
            "more than 21",
        ),
        (
            unique::<Slide>(recipe().size(3, 3), Some(32), 1).1,
            "more than 31",
        ),
        (
            unique::<Slide>(recipe().size(9, 9), Some(99), 1).1,
            "too long",
        ),
        (unique::<Cube>(recipe(), Some(21), 1).1, "more than 20"),
        (unique::<Cube>(recipe(), Some(19), 1).1, "too long"),
        (
            unique::<Cube>(recipe().scramble(3), Some(3), 1).1,
            "no scramble",
        ),
        (unique::<Lock>(recipe(), Some(17), 1).1, "more than 16"),
        (
            unique::<Lock>(recipe().size(4, 3), Some(6), 1).1,
            "more than 5",
        ),
        (unique::<Warp>(recipe(), Some(usize::MAX), 1).1, "too long"),
        (
            unique::<Crates>(recipe().size(5, 5), Some(90), 1).1,
            "too long",
        ),
    ];
    for (fault, why) in refusals {
        assert!(fault.contains(why), "{fault}");
    }
}

#[test]
fn a_room_has_the_size_and_the_crates_asked_for() {
    for (rows, columns, crates) in [(5, 5, 2), (5, 30, 1), (10, 10, 4), (9, 8, 10), (30, 30, 10)] {
        let recipe = recipe()
            .size(rows, columns)
            .with("crates", crates.to_string());
        for index in 0..4 {
            let room = Crates::generate(&recipe.clone().index(index)).unwrap();
            assert_eq!(room.size(), crate::Size::new(rows, columns));
            assert_eq!(room.crates().count(), crates);
            assert_eq!(room.to_string().parse(), Ok(room.clone()));
            let solution = room.try_solve(&Effort::first());
            assert!(solution.is_ok_and(|it| it.length > 0), "{room}");
        }
    }
    for (recipe, why) in [
        (recipe().with("crates", "11"), "from 1 to 10"),
        (recipe().size(5, 5).with("crates", "3"), "space for 2"),
        (recipe().size(31, 9), "to 30×30"),
    ] {
        let fault = Crates::generate(&recipe).unwrap_err().to_string();
        assert!(fault.contains(why), "{fault}");
    }
}
