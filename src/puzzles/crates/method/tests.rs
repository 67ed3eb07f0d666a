use std::collections::HashSet;

use crate::{
    Effort, Method, Puzzle, Recipe,
    crates::{Crates, Direction, Step},
    method::tests::{dealt, followed, numbers},
};

/// The squares that a sentence names.
fn squares(position: &Crates, text: &str) -> Vec<usize> {
    let places = text.split("row ").skip(1).map(numbers);
    places
        .map(|it| (it[0] - 1) * position.size().columns + it[1] - 1)
        .collect()
}

/// Whether any steps at all bring a crate to a target, while no crate and no player is on a square.
fn can_fill(start: &Crates, target: usize, closed: usize) -> bool {
    let (mut open, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(position) = open.pop() {
        if position.has_crate(target) {
            return true;
        }
        for direction in Direction::ALL {
            let mut next = position.clone();
            let is_legal = next.apply(Step::new(direction)).is_ok();
            if is_legal
                && next.player() != closed
                && !next.has_crate(closed)
                && seen.insert(next.clone())
            {
                open.push(next);
            }
        }
    }
    false
}

#[test]
fn journeys_are_the_solution_and_their_reasons_hold() {
    let easy = dealt::<Crates>(Recipe::seeded("journeys").preset("easy"), 25);
    let (mut walls, mut openings, mut obstacles) = (0, 0, 0);
    let corridor = "#########|####----#|#..-$-$-#|####--@-#|#########"
        .parse()
        .unwrap();
    for start in easy
        .chain(dealt(Recipe::seeded("journeys"), 3))
        .chain([corridor])
    {
        let steps = followed(&start, Method::Beginner);
        let moves: Vec<Step> = steps.iter().flat_map(|it| it.1.moves()).copied().collect();
        assert_eq!(moves, start.try_solve(&Effort::first()).unwrap().moves);
        for (index, (before, step, after)) in steps.iter().enumerate() {
            // One crate moves, between the squares that are named.
            let (ends, named) = (squares(before, &step.aim), squares(before, &step.how));
            let (from, to) = (ends[0], ends[ends.len() - 1]);
            let moved = before.crates().map(|it| if it == from { to } else { it });
            assert_eq!(moved.collect::<HashSet<_>>(), after.crates().collect());
            let stays = steps[index..].iter().all(|it| it.2.has_crate(to));
            assert!(stays || step.stage() == "Park a crate", "{step:?}");
            if step.how.contains("a crate left there would wall it in") {
                assert!(!can_fill(before, to, named[0]), "{before}: {step:?}");
                walls += 1;
            } else if step.how.contains("opens the way") {
                let says = |way: &Direction| step.how.contains(&format!("one {}.", way.name()));
                let way = Direction::ALL.into_iter().find(says).unwrap();
                let stand = before.room().beside(named[0], way.opposite());
                assert!(before.has_crate(named[0]), "{step:?}");
                assert!(before.walk_to(stand).is_none() && after.walk_to(stand).is_some());
                openings += 1;
            } else if step.how.contains("in the way of") || step.how.contains("in its way") {
                assert!(named[0] != from && before.has_crate(named[0]), "{step:?}");
                obstacles += 1;
            }
        }
    }
    assert!(walls > 0 && openings > 0 && obstacles > 0);
}
