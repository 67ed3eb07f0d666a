//! The rules, the solvability test and the generator, held against exhaustive search.

mod reading;
mod solving;

use std::collections::{HashMap, VecDeque};

use super::{generate::ORIGINAL, *};
use crate::puzzles::Playable;

/// Every count of squares with every side.
fn shapes() -> impl Iterator<Item = (usize, usize)> {
    (3..=6).flat_map(|squares| (2..=5).map(move |side| (squares, side)))
}

fn recipe(squares: usize, side: usize) -> Recipe {
    let recipe = Recipe::seeded("test").size(side, side);
    recipe.with("squares", squares.to_string())
}

/// Every board that differs from `warp` only in the order of the blocks at some places.
fn rearrangements(warp: &Warp, places: std::ops::Range<usize>) -> Vec<Warp> {
    let mut boards = vec![warp.clone()];
    for place in places {
        for last in 1..warp.squares() {
            for index in 0..boards.len() {
                for other in 0..last {
                    boards.push(boards[index].clone());
                    boards.last_mut().unwrap().exchange(place, last, other);
                }
            }
        }
    }
    boards
}

/// The distance of every solvable board of a shape, by breadth-first search.
pub(super) fn distances(squares: usize, side: usize) -> HashMap<Warp, usize> {
    let solid = Warp::solved(squares, side).unwrap();
    let swaps = solid.swaps();
    let goals = rearrangements(&solid, 0..1).into_iter().map(|corner| {
        let blocks = corner.stack(0).flat_map(|block| vec![block; side * side]);
        (Warp::new(side, blocks.collect()).unwrap(), 0)
    });
    let mut queue: VecDeque<(Warp, usize)> = goals.collect();
    let mut found: HashMap<Warp, usize> = queue.iter().cloned().collect();
    while let Some((mut warp, distance)) = queue.pop_front() {
        for &swap in &swaps {
            warp.apply(swap).unwrap();
            if !found.contains_key(&warp) {
                found.insert(warp.clone(), distance + 1);
                queue.push_back((warp.clone(), distance + 1));
            }
            warp.apply(swap).unwrap();
        }
    }
    found
}

#[test]
fn solvability_agrees_with_exhaustive_search() {
    // With four squares, the first place stays sorted: the rest differ only in the colours' names.
    for (squares, first_place) in [(3, 0), (4, 1)] {
        let reachable = distances(squares, 2);
        for warp in rearrangements(&Warp::solved(squares, 2).unwrap(), first_place..4) {
            let distance = reachable.get(&warp);
            assert_eq!(warp.check_solvable().is_ok(), distance.is_some(), "{warp}");
            assert_eq!(warp.is_solved(), distance == Some(&0), "{warp}");
        }
    }
}

/// The method of cycles knows nothing of parity but its effect, and its moves are replayed here.
fn solves_by_cycles(mut warp: Warp) -> bool {
    let moves = solver::cycles::solve(&warp);
    moves.is_some_and(|moves| warp.apply_all(&moves).is_ok() && warp.is_solved())
}

#[test]
fn boards_of_every_shape_are_solved_exactly_when_called_solvable() {
    let mut rng = Rng::new("warp", "faults", 0);
    for (squares, side) in shapes() {
        for index in 0..20 {
            let mut warp = Warp::generate(&recipe(squares, side).index(index)).unwrap();
            assert!(
                !warp.is_solved() && solves_by_cycles(warp.clone()),
                "{warp}"
            );
            for _ in 0..index {
                warp.exchange(rng.below(side * side), 0, 1 + rng.below(squares - 1));
            }
            let verdict = warp.check_solvable();
            assert_eq!(verdict.is_ok(), solves_by_cycles(warp.clone()), "{warp}");
            // The advice in the reason is true.
            for &cell in verdict.as_ref().err().map_or(&[][..], Unsolvable::cells) {
                if cell < side * side {
                    warp.exchange(cell, 1, 2);
                }
            }
            assert!(solves_by_cycles(warp));
        }
    }
}

#[test]
fn random_boards_are_uniform() {
    let mut counts = distances(3, 2);
    counts.retain(|_, distance| std::mem::take(distance) > 0);
    assert_eq!(counts.len(), 6 * 6 * 6 * 3 - 6);
    for index in 0..30 * counts.len() as u64 {
        let warp = Warp::generate(&recipe(3, 2).index(index)).unwrap();
        *counts.get_mut(&warp).unwrap() += 1;
    }
    // With 641 degrees of freedom, χ² has a mean of 641 and a standard deviation of 36.
    let chi_squared = counts
        .values()
        .map(|n| n.abs_diff(30).pow(2))
        .sum::<usize>()
        / 30;
    assert!((500..790).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn swaps_move_the_named_strips() {
    let mut warp = Warp::generate(&Recipe::seeded("any").preset("1983")).unwrap();
    assert_eq!(warp.to_string(), ORIGINAL);
    assert!(solves_by_cycles(warp.clone()));
    warp.play("25r3 14c2").unwrap();
    let after = "KRYR/CWCW/CYRC/BYKY RKRY/YBYY/RKBY/YWBK YWWK/RKBC/BWCK/KRYB \
                 BBCB/KRKR/WCWR/RCCW WCKC/BYRB/YRKW/CBRC CYBW/WCWK/KBYB/WKWR";
    assert_eq!(warp.to_string(), after);
    for (text, reason) in [
        ("17r1", "there are only 6 squares"),
        ("22r1", "a swap needs two different squares"),
        ("12c5", "a square has only 4 columns"),
    ] {
        let refusal = format!("move 1 ({text}) is illegal: {reason}");
        assert_eq!(warp.play(text).unwrap_err().to_string(), refusal);
    }
}

#[test]
fn an_unsolvable_board_names_the_blocks_at_fault() {
    let fault = |text: &str| text.parse::<Warp>().unwrap().check_solvable().unwrap_err();
    for (text, reason, cells) in [
        (
            "KK/KK WW/WW RW/RR",
            "row 1, column 2 is white in squares 2 and 3, but red in none;",
            &[5, 9][..],
        ),
        (
            "YK/KK WW/WW RR/RR",
            "row 1, column 1 is yellow in square 1, but black in none;",
            &[0],
        ),
        (
            "KKK/KKW/KKK WWW/WWK/WWW RRR/RRR/RRR",
            "two blocks are the wrong way round at row 2, column 3;",
            &[5, 14, 23],
        ),
    ] {
        assert!(fault(text).to_string().starts_with(reason), "{text}");
        assert_eq!(fault(text).cells(), cells);
    }
    assert!(!"KK/KK KK/KK RR/RR".parse::<Warp>().unwrap().is_solved());
    assert!("YY/YY BB/BB RR/RR".parse::<Warp>().unwrap().is_solved());
}

#[test]
fn a_recipe_that_cannot_be_honoured_is_refused() {
    let seeded = || Recipe::seeded("test");
    for recipe in [
        seeded().size(3, 4),
        seeded().size(1, 1),
        seeded().size(usize::MAX, usize::MAX),
        seeded().with("squares", "2"),
        seeded().with("squares", "7"),
        seeded().with("squares", "many"),
        seeded().preset("1983").scramble(3),
        seeded().preset("1983").size(3, 3),
    ] {
        assert!(Warp::generate(&recipe).is_err(), "{recipe:?}");
    }
}
