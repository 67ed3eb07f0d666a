use super::{
    astar::Verdict,
    bidirectional::BidirectionalSearch,
    bitboard::Bitboard,
    board::Position,
    evaluation::MoveEvaluator,
    greedy::greedy_pass,
    macro_move::{MacroMove, MacroMoveGenerator},
    matching::Matching,
    meter::{WORK_PER_MS, WorkMeter},
    shorten::{Objective, Shortener},
    *,
};
use crate::{
    Effort, Outcome, Puzzle, Recipe,
    puzzle::Rng,
    puzzles::crates::{Direction, Room, Step, tests::distance},
    search::Metric,
    search::Searchable,
};

fn room(text: &str) -> Crates {
    text.parse().unwrap()
}

/// Small rooms of three or four crates, many of them unsolvable. Crates keep off the outer wall.
fn random_rooms(seed: &str, count: usize) -> Vec<Crates> {
    let mut rng = Rng::new("crates", seed, 0);
    let mut draw = move || {
        let mut rows = [['-'; 5]; 5];
        let mut inner: Vec<char> = ["$$*------", "$$$#-----", "$**$-----"][rng.below(3)]
            .chars()
            .collect();
        rng.shuffle(&mut inner);
        (0..9).for_each(|at| rows[1 + at / 3][1 + at % 3] = inner[at]);
        let targets = inner.iter().filter(|&&square| square == '$').map(|_| '.');
        for mark in targets.chain("@####".chars()) {
            let free: Vec<usize> = (0..25).filter(|at| rows[at / 5][at % 5] == '-').collect();
            let at = free[rng.below(free.len())];
            rows[at / 5][at % 5] = mark;
        }
        format!("7#|#{}#|7#", rows.map(String::from_iter).join("#|#"))
            .parse::<Crates>()
            .ok()
    };
    let whole =
        |room: &Crates| room.crates().count() == room.room().targets().count() && !room.is_solved();
    std::iter::repeat_with(&mut draw)
        .flatten()
        .filter(whole)
        .take(count)
        .collect()
}

/// The fewest pushes that put all crates on targets, by a search with no pruning.
fn fewest_pushes(start: &Crates) -> Option<usize> {
    let mut seen = rustc_hash::FxHashSet::default();
    let mut queue = std::collections::VecDeque::from([(start.clone(), 0)]);
    while let Some((position, pushes)) = queue.pop_front() {
        if position.crates().all(|at| position.room().is_target(at)) {
            return Some(pushes);
        }
        if !seen.insert((position.player(), position.crates().collect::<Vec<_>>())) {
            continue;
        }
        for step in Direction::ALL.map(|direction| position.step_towards(direction)) {
            let mut next = position.clone();
            match next.apply(step) {
                Ok(()) if step.push => queue.push_back((next, pushes + 1)),
                Ok(()) => queue.push_front((next, pushes)),
                Err(_) => {}
            }
        }
    }
    None
}

fn solves(start: &Crates, steps: &[Step]) -> bool {
    let mut end = start.clone();
    end.apply_all(steps).is_ok() && end.is_solved()
}

/// An open hall with a block of crates on the left and a block of targets on the right.
fn hall(side: usize, block: usize) -> Crates {
    let mut rows = vec![vec!['-'; side]; side];
    for (row, column) in (0..block * block).map(|at| (at / block, at % block)) {
        rows[2 + 2 * row][2 + 2 * column] = '$';
        rows[side - 1 - row][side - 1 - column] = '.';
    }
    rows[0][0] = '@';
    let rows: Vec<String> = rows.into_iter().map(String::from_iter).collect();
    room(&format!("{0}#|#{1}#|{0}#", side + 2, rows.join("#|#")))
}

#[test]
fn optimal_answers_match_exhaustive_search() {
    let (mut solved, mut lost_by_search) = (0, 0);
    for start in random_rooms("optimal", 300) {
        let pushes = fewest_pushes(&start);
        let steps = pushes.and_then(|_| distance(&start));
        for (metric, least) in [(Metric::Moves, steps), (Metric::Pushes, pushes)] {
            match start.solve(&Effort::optimal().metric(metric)) {
                Outcome::Solved(found) => {
                    assert!(found.optimal, "{start}");
                    assert_eq!(Some(Crates::cost(&found.moves, metric)), least, "{start}");
                    solved += 1;
                }
                outcome => {
                    assert!(
                        matches!(outcome, Outcome::Unsolvable(_)) && least.is_none(),
                        "{start}"
                    );
                    lost_by_search += usize::from(start.check_solvable().is_ok());
                }
            }
        }
    }
    assert!(
        solved > 40 && lost_by_search > 10,
        "{solved} {lost_by_search}"
    );
}

#[test]
fn every_strategy_solves_or_exhausts_as_exhaustive_search_does() {
    let open = random_rooms("strategies", 500)
        .into_iter()
        .filter(|start| start.check_solvable().is_ok());
    for (number, start) in (0..).zip(open) {
        let (mapping, mut meter) = (RoomMapping::new(&start), WorkMeter::new(&|| false));
        let mut bidirectional =
            BidirectionalSearch::<2>::new(&mapping.problem, 1 << 28, &mut meter);
        match bidirectional.run(
            strategy::nth(number, &bidirectional.round()).0,
            number,
            1000 * WORK_PER_MS,
            &mut meter,
        ) {
            Verdict::Found(pushes) => assert!(solves(&start, &mapping.steps(&pushes).unwrap())),
            Verdict::Exhausted => assert_eq!(fewest_pushes(&start), None, "{start}"),
            _ => panic!("{start} was not settled"),
        }
    }
}

#[test]
fn no_position_along_a_solution_is_pruned_or_overestimated() {
    let generated = (0..4).map(|index| {
        Crates::generate(&Recipe::seeded("pruning").preset("medium").index(index)).unwrap()
    });
    for mut position in generated
        .chain([hall(11, 3)])
        .chain(random_rooms("along", 300))
    {
        let Some(solution) = position.solve(&Effort::first()).solution() else {
            continue;
        };
        let mut meter = WorkMeter::new(&|| false);
        let (board, _) = RoomMapping::new(&position).problem.forwards::<8>();
        let mut evaluator = MoveEvaluator::new(board.clone(), 1 << 24, &mut meter);
        let mut matching = Matching::new(&board, 1 << 24);
        for (done, &step) in solution.moves.iter().enumerate() {
            assert_eq!(position.check_solvable(), Ok(()), "{position}");
            let problem = RoomMapping::new(&position).problem;
            let crates = Bitboard::of(problem.crates.iter().copied());
            for &square in &problem.crates {
                let macro_move = MacroMove {
                    to: square as u16,
                    ..MacroMove::default()
                };
                assert!(
                    !evaluator.is_deadlocked(
                        &Position::new(crates, problem.player),
                        macro_move,
                        &mut meter
                    ),
                    "{position}"
                );
            }
            let bound = matching.bound(&board, crates, board.frozen(crates), &mut meter);
            assert!(bound.unwrap() <= Crates::cost(&solution.moves[done..], Metric::Pushes));
            position.apply(step).unwrap();
        }
    }
}

#[test]
fn short_cuts_agree_with_whole_floods_and_freeze_tests() {
    let (mut meter, mut split) = (WorkMeter::new(&|| false), 0);
    for start in random_rooms("stints", 400) {
        let (board, position) = RoomMapping::new(&start).problem.forwards::<2>();
        let was_deadlocked = board.has_freeze_deadlock(position.crates);
        let mut generator = MacroMoveGenerator::new(board.size());
        generator.each(&board, position, position.crates, &mut meter, |end| {
            let Position { crates, player, .. } = end.position;
            let parts = (board.floor - crates).parts(board.stride).count();
            assert_eq!(end.region, board.region(crates, player.into()), "{start}");
            assert_eq!(end.regions, parts, "{start}");
            let freezes = board.push_freezes(crates, end.macro_move.to.into());
            assert!(
                was_deadlocked || freezes == board.has_freeze_deadlock(crates),
                "{start}"
            );
            split += usize::from(parts > 1);
            true
        });
    }
    assert!(split > 100);
}

#[test]
fn a_lost_room_names_its_crates() {
    let blamed = |text| match room(text).solve(&Effort::first()) {
        Outcome::Unsolvable(proof) => (proof.cells().to_vec(), proof.to_string()),
        _ => panic!("{text} is lost"),
    };
    for (text, cells, words) in [
        // The player cannot get behind the crate.
        (
            "7#|#.-#--#|#-@$--#|4#--#|7#",
            &[17][..],
            "never reach a target",
        ),
        (
            "9#|#.-$-$--#|#---@-$-#|#----..-#|#-------#|9#",
            &[12, 14],
            "each have a target",
        ),
        (
            "8#|#--#---#|#.-$$-@#|#--#--.#|8#",
            &[19, 20],
            "never be pushed",
        ),
    ] {
        let (found, reason) = blamed(text);
        assert!(
            found == cells && reason.contains(words),
            "{text}: {found:?} {reason}"
        );
    }
}

#[test]
fn every_lost_room_marks_a_crate() {
    let mut lost = 0;
    for start in random_rooms("marks", 400) {
        if let Outcome::Unsolvable(proof) = start.solve(&Effort::first()) {
            let is_marked = |at| proof.cells().contains(&at);
            assert!(start.crates().any(is_marked), "{start}: {proof}");
            lost += 1;
        }
    }
    assert!(lost > 100);
}

#[test]
fn crates_that_a_search_blames_are_lost_on_their_own() {
    let mut narrowed = 0;
    for start in random_rooms("blame", 400) {
        let mapping = RoomMapping::new(&start);
        let deadlocked_crates = mapping.squares(deadlock_set::deadlocked_crates::<2>(
            &mapping.problem,
            &|| false,
        ));
        if deadlocked_crates.len() < start.crates().count() {
            let room = start.room();
            let ground = room.squares().map(|at| room.ground(at)).collect();
            let alone = Crates::new(
                Room::new(room.size(), ground).into(),
                start.player(),
                &deadlocked_crates,
            );
            assert_eq!(fewest_pushes(&alone), None, "{start}");
            narrowed += 1;
        }
    }
    assert!(narrowed > 20);
}

#[test]
fn shortening_keeps_a_solution_and_removes_detours() {
    let start = room("9#|#-------#|#-$---.-#|#-$---.-#|#@------#|#-------#|9#");
    let mapping = RoomMapping::new(&start);
    let mut wandered = start.clone();
    let mut steps = start.parse_moves("uRRdrruLL").unwrap();
    wandered.apply_all(&steps).unwrap();
    steps.extend(wandered.solve(&Effort::optimal()).solution().unwrap().moves);
    for (by_steps, least) in [(true, distance(&start)), (false, fewest_pushes(&start))] {
        let objective = [Objective::Pushes, Objective::Steps][usize::from(by_steps)];
        let mut shortener = Shortener::new(&mapping.problem, objective, 1 << 24, 0);
        shortener.adopt(&mapping.pushes(&steps));
        assert!(Some(shortener.cost()) > least);
        for _ in 0..60 {
            shortener.trial::<2>(&mut WorkMeter::new(&|| false));
            let steps = mapping.steps(&shortener.pushes).unwrap();
            assert!(solves(&start, &steps) && (!by_steps || steps.len() == shortener.cost()));
        }
        assert_eq!(Some(shortener.cost()), least);
    }
}

/// The least of a metric and then of the other, by Dijkstra's search with no pruning.
fn best_rank(start: &Crates, metric: Metric) -> Option<(usize, usize)> {
    let mut seen = rustc_hash::FxHashSet::default();
    let mut open = std::collections::BTreeMap::from([((0, 0), vec![start.clone()])]);
    while let Some((rank, positions)) = open.pop_first() {
        for position in positions.into_iter().filter(|it| seen.insert(it.clone())) {
            if position.is_solved() {
                return Some(rank);
            }
            for step in position.legal_moves() {
                let (mut next, more) = (position.clone(), Crates::rank(&[step], metric));
                next.apply(step).unwrap();
                let rank = (rank.0 + more.0, rank.1 + more.1);
                open.entry(rank).or_default().push(next);
            }
        }
    }
    None
}

#[test]
fn improving_breaks_ties_as_exhaustive_search_does() {
    let mut gains = 0;
    for start in random_rooms("ties", 150) {
        let Ok(given) = start.try_solve(&Effort::first().metric(Metric::Pushes)) else {
            continue;
        };
        for metric in [Metric::Moves, Metric::Pushes] {
            let better = start.improve(&given.moves, &Effort::default().metric(metric));
            let rank = Crates::rank(&better.unwrap().moves, metric);
            assert_eq!(Some(rank), best_rank(&start, metric), "{start}");
            gains += usize::from(rank < Crates::rank(&given.moves, metric));
        }
    }
    assert!(gains > 0);
}

#[test]
fn trials_and_rivals_keep_a_solution_in_rooms_of_every_size() {
    fn check<const N: usize>(start: Crates, trials: usize) {
        let (mapping, mut meter) = (RoomMapping::new(&start), WorkMeter::new(&|| false));
        let given = greedy_pass(&mapping.problem, &mut meter).unwrap();
        let given = mapping.steps(&given).unwrap();
        let mut shortener = Shortener::new(&mapping.problem, Objective::Steps, 1 << 24, 0);
        shortener.adopt(&mapping.pushes(&given));
        (0..trials).for_each(|_| shortener.trial::<N>(&mut meter));
        if N == 2 {
            (0..4).for_each(|number| shortener.challenge::<N>(number, &mut meter));
        }
        let steps = mapping.steps(&shortener.pushes).unwrap();
        assert!(solves(&start, &steps) && steps.len() == shortener.cost());
        assert!(steps.len() < given.len());
    }
    check::<2>(hall(9, 2), 100);
    check::<LARGE>(hall(40, 6), 100);
    check::<LARGEST>(hall(60, 6), 40);
}

#[test]
fn rooms_of_every_size_are_solved() {
    for (side, block) in [(9, 2), (14, 3), (20, 4), (40, 6), (120, 15)] {
        let start = hall(side, block);
        assert!(start.solve(&Effort::first()).solution().is_some(), "{side}");
        let mapping = RoomMapping::new(&start);
        let pushes = greedy_pass(&mapping.problem, &mut WorkMeter::new(&|| false)).unwrap();
        assert!(solves(&start, &mapping.steps(&pushes).unwrap()));
    }
    let corridor = room("255#|#@$249-.-#|#253-#|255#");
    let found = corridor.solve(&Effort::optimal()).solution().unwrap();
    assert_eq!((found.length, found.optimal), (250, true));
}

#[test]
fn every_effort_is_served() {
    let start = hall(9, 2);
    let quick = start.solve(&Effort::default());
    assert_eq!(quick, start.solve(&Effort::default()));
    let least = start
        .solve(&Effort::optimal().metric(Metric::Pushes).threads(2))
        .solution()
        .unwrap()
        .lower_bound;
    let within = |limit| start.solve(&Effort::at_most(limit).metric(Metric::Pushes));
    assert!(within(least).solution().is_some());
    assert!(
        matches!(within(least - 1), Outcome::GaveUp { lower_bound, .. } if lower_bound == least)
    );
    let starved = hall(10, 3).solve(&Effort::optimal().memory(1));
    assert!(starved.solution().is_none_or(|found| !found.optimal));
}

#[test]
fn a_matching_that_starts_from_the_last_equals_a_fresh_one() {
    let mut rng = Rng::new("crates", "matching", 0);
    for position in random_rooms("matching", 100)
        .into_iter()
        .chain([hall(11, 3)])
    {
        let (board, start) = RoomMapping::new(&position).problem.forwards::<8>();
        let [mut kept, mut fresh] = [0; 2].map(|_| Matching::new(&board, 1 << 24));
        let (mut crates, mut meter) = (start.crates, WorkMeter::new(&|| false));
        for _ in 0..50 {
            let frozen = board.frozen(crates) & board.goals;
            assert_eq!(
                kept.next_bound(&board, crates, frozen, &mut meter),
                fresh.bound(&board, crates, frozen, &mut meter),
                "{position}"
            );
            let [from, to] = [crates, board.live - crates]
                .map(|set| set.squares().nth(rng.below(set.count().max(1))));
            crates = from
                .zip(to)
                .map_or(crates, |(from, to)| crates.moved(from, to));
        }
    }
}
