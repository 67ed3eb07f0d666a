use std::sync::{
    Arc, Barrier,
    atomic::{AtomicUsize, Ordering::Relaxed},
};

use super::*;
use crate::{Puzzle, lock::Lock};

fn lock(moves: &str) -> Lock {
    let mut lock: Lock = "VVVV/VVVV/VVVV/VVVV".parse().unwrap();
    lock.play(moves).unwrap();
    lock
}

#[test]
fn a_solution_is_optimal_only_when_the_bound_meets_it() {
    let (lock, effort) = (lock("r1c1 r2c2"), Effort::first());
    let search = Search::new(&lock, &effort);
    assert!(search.offer(lock.parse_moves("r1c1 r2c2 r3c3 r3c3").unwrap()));
    let solution = search.run().solution().unwrap();
    assert_eq!(
        (solution.length, solution.optimal, solution.lower_bound),
        (4, false, 1)
    );
    assert!(lock.solve(&effort).solution().unwrap().optimal);
}

#[test]
fn a_limit_that_cannot_be_met_is_no_proof_of_unsolvability() {
    let expected = Outcome::GaveUp {
        reason: "every solution has at least 3 moves".into(),
        lower_bound: 3,
    };
    assert_eq!(lock("r1c1 r2c2 r3c3").solve(&Effort::at_most(2)), expected);
}

#[test]
fn a_solved_position_needs_no_moves() {
    let solution = lock("").solve(&Effort::at_most(0)).solution().unwrap();
    assert_eq!((solution.length, solution.optimal), (0, true));
}

#[test]
fn a_table_is_built_once_and_play_does_not_wait_for_it() {
    let (gate, builds) = (Arc::new(Barrier::new(2)), Arc::new(AtomicUsize::new(0)));
    let (inner_gate, inner_builds) = (gate.clone(), builds.clone());
    let spec = TableSpec::new("test-sevens", 1, 100, move |bytes, _| {
        inner_gate.wait();
        inner_builds.fetch_add(1, Relaxed);
        bytes.fill(7);
    });
    let in_play = Effort {
        in_play: true,
        ..Effort::default()
    };
    assert_eq!(Budget::new(&in_play).table(&spec), None);
    gate.wait();
    let patient = Effort::default();
    let budget = Budget::new(&patient);
    let table = budget.table(&spec).unwrap();
    assert_eq!((table, table.as_ptr().addr() % 64), (&[7; 100][..], 0));
    assert_eq!(Budget::new(&in_play).table(&spec), Some(table));
    assert_eq!(builds.load(Relaxed), 1);
}

#[test]
fn under_a_cap_tables_make_room_for_each_other() {
    let tables = crate::Tables::new();
    let effort = Effort::default().memory(250).tables(&tables);
    let specs =
        ["a", "b", "c", "d"].map(|name| TableSpec::new(name, 1, 100, |bytes, _| bytes.fill(1)));
    fork_join(0..4, |first| {
        for spec in specs.iter().cycle().skip(first).take(20) {
            let budget = Budget::new(&effort);
            assert_eq!(budget.table(spec), Some(&[1; 100][..]));
            assert!(tables.bytes() <= 250);
        }
    });
}

#[test]
fn giving_up_has_a_typed_cause() {
    let cause = |result| match result {
        Err(SolveError::GaveUp { cause, .. }) => Some(cause),
        _ => None::<Cause>,
    };
    let too_few = lock("r1c1 r2c2").try_solve(&Effort::at_most(1));
    assert_eq!(cause(too_few.map(drop)), Some(Cause::LimitTooLow));
    let cube: crate::cube::Cube = "R U".parse().unwrap();
    let cramped = cube.try_solve(&Effort::default().memory(1000));
    assert_eq!(cause(cramped.map(drop)), Some(Cause::OutOfMemory));
}
