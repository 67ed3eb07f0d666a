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
    let blueprint = Blueprint::new("test-sevens", 1, 100, move |bytes, _| {
        inner_gate.wait();
        inner_builds.fetch_add(1, Relaxed);
        bytes.fill(7);
    });
    let in_play = Effort {
        in_play: true,
        ..Effort::default()
    };
    assert_eq!(Budget::new(&in_play).table(&blueprint), None);
    gate.wait();
    let table = Budget::new(&Effort::default()).table(&blueprint).unwrap();
    assert_eq!((table, table.as_ptr().addr() % 64), (&[7; 100][..], 0));
    assert_eq!(Budget::new(&in_play).table(&blueprint), Some(table));
    assert_eq!(builds.load(Relaxed), 1);
}
