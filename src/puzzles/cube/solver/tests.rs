use std::{collections::HashMap, time::Duration};

use super::{
    ball::{Ball, Reach},
    cosets::{Corners, Cosets, Flips, Rows, Shape},
    moves::{self, EFFECTS, Moves},
    state::{CORNERS_AT, State},
    survey,
    symmetry::{AXES, UPRIGHT},
    tables::{DESCENTS, FIRST_PHASE, Large, PROOFS, SMALL_BYTES, Small},
    vector::{Portable, Vector, with_vector},
};
use crate::{
    puzzle::{Puzzle, Recipe},
    puzzles::cube::{Cube, Turn},
    search::{Aim, Budget, BuildProgress, Cancel, Effort, Outcome, Search, Solution},
};

fn random(seed: usize) -> Cube {
    Cube::generate(&Recipe::seeded(seed.to_string()).preset("random")).unwrap()
}

fn scrambled(seed: usize, turns: usize) -> Cube {
    Cube::generate(&Recipe::seeded(seed.to_string()).scramble(turns)).unwrap()
}

fn state(cube: &Cube) -> State {
    State::of(&cube.cubies())
}

fn solved(cube: &Cube, effort: &Effort) -> Solution<Turn> {
    let solution = cube.solve(effort).solution().unwrap();
    assert!(cube.clone().after(&solution.moves).is_solved());
    solution
}

/// A cube of each kind that `kind` tells apart, with its distance, by plain breadth-first search.
fn explore(steps: Moves, radius: usize, kind: impl Fn(&State) -> State) -> Vec<Vec<State>> {
    let mut seen = HashMap::from([(kind(&State::SOLVED), ())]);
    let mut layers = vec![vec![State::SOLVED]];
    for distance in 0..radius {
        let last = layers[distance].iter();
        let next = last.flat_map(|state| steps.map(|step| state.then(&EFFECTS[step])));
        let new = next.filter(|state| seen.insert(kind(state), ()).is_none());
        layers.push(new.collect());
    }
    layers
}

fn sizes(layers: &[Vec<State>]) -> Vec<u64> {
    layers.iter().map(|layer| layer.len() as u64).collect()
}

/// A table's words, and its count of cosets at each distance.
fn surveyed(vector: impl Vector, shape: Shape) -> (Vec<u64>, Vec<u64>) {
    let mut words = vec![0; shape.bytes() as usize / 8];
    let census = survey::fill(vector, shape, &mut words, &BuildProgress::default());
    (words, census)
}

/// Blanks what a table of this shape does not know.
fn blurred(shape: Shape, state: &State) -> State {
    let mut blurred = *state;
    for edge in &mut blurred.0[..12] {
        let unknown = shape.flips == Flips::Outer && *edge & 8 != 0;
        *edge &= if unknown { 0x08 } else { 0x18 };
    }
    let first = state.0[CORNERS_AT] & 4;
    for corner in &mut blurred.0[CORNERS_AT..][..8] {
        *corner = match shape.corners {
            Corners::Anywhere => *corner & 0x30,
            Corners::Parted => *corner & 0x34 ^ first,
            Corners::Layered => *corner & 0x34,
        };
    }
    blurred
}

#[test]
fn products_agree_with_stickers_on_every_path() {
    for seed in 0..54 {
        let (cube, step) = (random(seed), seed % 18);
        let (before, other) = (state(&cube), state(&random(seed + 100)));
        let after = state(&cube.after(&[moves::turn(step)]));
        assert_eq!(before.then(&EFFECTS[step]), after);
        assert_eq!(before.then(&before.inverse()), State::SOLVED);
        let edges = Portable.edge_bits(&before);
        with_vector!(vector => {
            assert_eq!(vector.product(&before, &other), before.then(&other));
            assert_eq!(vector.edge_bits(&before), edges);
            let (bits, mask) = (edges.flipped, edges.slice ^ 0xfff);
            assert_eq!(vector.extract(bits, mask), Portable.extract(bits, mask));
            assert_eq!(vector.deposit(bits, mask), Portable.deposit(bits, mask));
        });
    }
}

#[test]
fn symmetries_take_moves_to_moves() {
    for symmetry in UPRIGHT.iter() {
        assert!(
            EFFECTS
                .iter()
                .all(|step| EFFECTS.contains(&symmetry.show(step)))
        );
    }
    for (number, axis) in AXES.iter().enumerate() {
        assert!(Moves::about(0).all(|step| moves::axis(axis.originals[step]) == number));
    }
    for shape in PROOFS {
        assert_eq!(Rows::of(shape.corners).members.len(), shape.rows());
    }
}

#[test]
fn the_first_phase_has_its_published_counts() {
    let census = with_vector!(vector => surveyed(vector, FIRST_PHASE).1);
    let published = [
        1,
        4,
        50,
        592,
        7156,
        87_236,
        1_043_817,
        12_070_278,
        124_946_368,
    ];
    assert_eq!(census, published);
}

#[test]
fn every_kind_of_table_agrees_with_a_plain_search() {
    for (corners, flips) in [
        (Corners::Anywhere, Flips::All),
        (Corners::Parted, Flips::Outer),
        (Corners::Layered, Flips::Outer),
    ] {
        let shape = Shape {
            corners,
            flips,
            horizon: 5,
        };
        let layers = explore(Moves::ALL, 4, |state| blurred(shape, state));
        let (words, census) = match flips {
            Flips::All => surveyed(Portable, shape),
            Flips::Outer => with_vector!(vector => surveyed(vector, shape)),
        };
        assert_eq!(census, sizes(&layers), "{shape:?}");
        let table = Cosets::new(shape, &words);
        let bound = |state: &State| table.read(table.locate(Portable, state)) as usize;
        for (distance, layer) in layers.iter().enumerate() {
            let least = if distance < 3 { 0 } else { distance };
            assert!(
                layer
                    .iter()
                    .all(|state| (least..=distance).contains(&bound(state)))
            );
        }
        assert_eq!(bound(&state(&random(0))), 5);
        let solved = blurred(shape, &State::SOLVED);
        assert!(
            shape
                .idle_moves(0)
                .all(|step| blurred(shape, &EFFECTS[step]) == solved)
        );
    }
}

#[test]
fn balls_hold_the_published_counts_and_never_overstate() {
    for (moves, published) in [
        (Moves::ALL, &[1, 18, 243, 3240, 43_239][..]),
        (Moves::SECOND_PHASE, &[1, 10, 67, 456, 3079, 19_948]),
    ] {
        let (radius, bits) = (published.len() - 1, 16);
        let layers = explore(moves, radius, |state| *state);
        assert_eq!(sizes(&layers), published);
        let (reach, mut words) = (
            Reach {
                moves,
                radius,
                bits,
            },
            vec![0; 1 << bits],
        );
        with_vector!(vector => reach.fill(vector, &mut words));
        let ball = Ball::new(reach, &words);
        let bound = |state: &State| ball.read(ball.locate(Portable, state));
        for (distance, layer) in layers.iter().enumerate() {
            assert!(layer.iter().all(|state| bound(state) <= distance));
            let exact = layer.iter().filter(|state| bound(state) == distance);
            assert!(exact.count() * 10 > layer.len() * 9);
        }
    }
}

#[test]
fn shortest_solutions_agree_with_a_search_from_both_ends() {
    let layers = explore(Moves::ALL, 4, |state| *state);
    let numbered = layers.iter().enumerate();
    let near: HashMap<State, usize> = numbered
        .flat_map(|(distance, layer)| layer.iter().map(move |&state| (state, distance)))
        .collect();
    let odd = [
        "R L",
        "R2 L2 U2 D2 F2 B2",
        "(R2 U2)4",
        "M2 U M2 U'",
        "x R y U",
    ];
    let cubes = (0..24).map(|seed| scrambled(seed, 1 + seed % 8));
    for cube in cubes.chain(odd.map(|moves| moves.parse().unwrap())) {
        let start = state(&cube);
        let meetings = near
            .iter()
            .filter_map(|(way, out)| Some(out + near.get(&start.then(way))?));
        let distance = meetings.min().unwrap();
        for effort in [Effort::default(), Effort::first(), Effort::optimal()] {
            let solution = solved(&cube, &effort);
            assert_eq!(
                (solution.length, solution.optimal),
                (distance, true),
                "{cube}"
            );
        }
    }
}

#[test]
fn the_exhaustive_search_misses_no_scramble() {
    let effort = Effort::optimal();
    for seed in 0..60 {
        let (cube, threads) = (scrambled(seed, 12), 1 + seed % 3);
        let search = Search::new(&cube, &effort);
        let tables = Small::get(&search).unwrap();
        let views = &super::symmetry::views(&state(&cube));
        search.prove(1);
        with_vector!(vector => {
            let (table, near) = (tables.first, tables.near);
            let prover = super::Optimal { vector, search: &search, views, table, near };
            while !search.stopped() {
                assert!(search.lower_bound() <= 12, "{cube}");
                prover.sweep(search.lower_bound(), threads);
            }
        });
        assert_eq!(search.best(), Some(search.lower_bound()));
    }
}

#[test]
fn the_default_effort_proves_thirteen_turns_and_reaches_twenty() {
    for seed in 0..8 {
        let short = solved(&scrambled(seed, 13), &Effort::default());
        assert!(short.optimal && short.length <= 13);
        let long = solved(&random(seed), &Effort::default());
        assert!(long.length <= 20 && long.lower_bound == 14 && !long.optimal);
        assert_eq!(solved(&random(seed), &Effort::default().threads(2)), long);
    }
}

#[test]
fn the_portable_path_gives_the_same_solution() {
    let (cube, effort) = (random(1), Effort::at_most(20));
    let search = Search::new(&cube, &effort);
    search.prove(1);
    super::solve(Portable, &cube, &search, &Small::get(&search).unwrap());
    assert_eq!(search.best_moves(), Some(solved(&cube, &effort).moves));
}

#[test]
fn a_limit_is_met_or_proven_out_of_reach() {
    let cube = random(2);
    assert!(solved(&cube, &Effort::at_most(19).threads(2)).length <= 19);
    let refusal = cube.solve(&Effort::at_most(12));
    assert!(matches!(
        refusal,
        Outcome::GaveUp {
            lower_bound: 13,
            ..
        }
    ));
}

#[test]
fn there_is_an_answer_however_short_the_time() {
    let superflip = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";
    for cube in [random(3), superflip.parse().unwrap()] {
        let playing = Effort::in_play(Aim::Short, &Cancel::default());
        for effort in [playing, Effort::default(), Effort::optimal()] {
            let solution = solved(&cube, &effort.within(Duration::ZERO));
            assert!(!solution.optimal && solution.length <= 25);
        }
    }
}

#[test]
fn descents_have_the_published_counts_and_agree_with_the_first_phase() {
    let mut words = vec![0; 1 << DESCENTS.bits];
    assert_eq!(
        DESCENTS.fill(Portable, &mut words),
        [1, 4, 50, 592, 7156, 87236]
    );
    let effort = Effort::default();
    let budget = Budget::new(&effort);
    let tables = Small::get(&budget).ok().unwrap();
    // A stripe's fallback is only a bound, so distances come from a plain search.
    let within = |state: &State, length| reaches_second_phase(&tables, state, length);
    let mut state = State::SOLVED;
    for step in [4, 6, 0, 17, 3, 10, 8, 1, 14, 2] {
        state = state.then(&EFFECTS[step]);
        for length in 1..=DESCENTS.radius {
            let offered = tables
                .descents
                .read(tables.descents.locate(Portable, &state), length);
            let onward = Moves::ALL.filter(|&step| within(&state.then(&EFFECTS[step]), length - 1));
            assert_eq!(Vec::from_iter(offered), Vec::from_iter(onward));
        }
    }
}

fn reaches_second_phase(tables: &Small<'_>, state: &State, length: usize) -> bool {
    let bound = tables.first.read(tables.first.locate(Portable, state)) as usize;
    let onward = |effect| reaches_second_phase(tables, &state.then(effect), length - 1);
    super::cosets::is_oriented(Portable, state)
        || length > 0 && bound <= length && EFFECTS.iter().any(onward)
}

#[test]
fn a_lone_deep_node_does_not_wait_for_the_shallow_ones() {
    let (mut layers, mut batch) = (super::layers::Layers::new(5), Vec::new());
    layers.layer(5).resize(100_000, "shallow");
    layers.layer(0).push("solution");
    let mut takes = std::iter::from_fn(|| layers.take(&mut batch));
    assert!(takes.position(|left| left == 0).unwrap() < 100);
}

#[test]
fn tables_stay_under_the_cap_on_memory() {
    const { assert!(SMALL_BYTES < 64_000_000) };
    for cap in (60..4000)
        .step_by(20)
        .map(|megabytes| megabytes * 1_000_000)
    {
        let Large {
            proofs,
            second,
            descents,
        } = Large::within(Some(cap));
        assert!(
            SMALL_BYTES
                + proofs.map_or(0, Shape::bytes)
                + second.map_or(0, Reach::bytes)
                + descents.map_or(0, |slope| slope.bytes() + FIRST_PHASE.bytes())
                <= cap
        );
    }
    assert_eq!(Large::within(None).proofs, None);
    let starved = random(4).solve(&Effort::default().memory(1_000_000));
    assert!(matches!(starved, Outcome::GaveUp { reason, .. } if reason.contains("59 MB")));
}
