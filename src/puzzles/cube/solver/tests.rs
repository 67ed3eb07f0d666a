use std::{collections::HashMap, time::Duration};

use super::{
    distances::{DistanceParams, DistanceTable},
    generation,
    moves::{self, MOVE_CUBES, Moves},
    pruning::{CornerClasses, Corners, Flips, PruningParams, PruningTable},
    state::{CORNERS_AT, State},
    symmetry::{AXES, UD_SYMMETRIES},
    tables::{BASE_BYTES, BaseTables, FIRST_PHASE, LargeTables, MOVE_MASKS, PROOFS},
    vector::Vector,
};
use crate::{
    puzzle::{Puzzle, Recipe},
    puzzles::cube::{Cube, Turn},
    search::{
        Aim, Budget, BuildProgress, Cancel, Effort, Outcome, Search, Solution,
        simd::{Portable, with_simd},
    },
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
fn breadth_first(steps: Moves, radius: usize, kind: impl Fn(&State) -> State) -> Vec<Vec<State>> {
    let mut seen = HashMap::from([(kind(&State::SOLVED), ())]);
    let mut layers = vec![vec![State::SOLVED]];
    for distance in 0..radius {
        let last = layers[distance].iter();
        let next = last.flat_map(|state| steps.map(|step| state.then(&MOVE_CUBES[step])));
        let new = next.filter(|state| seen.insert(kind(state), ()).is_none());
        layers.push(new.collect());
    }
    layers
}

fn sizes(layers: &[Vec<State>]) -> Vec<u64> {
    layers.iter().map(|layer| layer.len() as u64).collect()
}

/// A table's words, and its count of cosets at each distance.
fn generated(vector: impl Vector, params: PruningParams) -> (Vec<u64>, Vec<u64>) {
    let mut words = vec![0; params.bytes() as usize / 8];
    let histogram = generation::fill(vector, params, &mut words, &BuildProgress::default());
    (words, histogram)
}

/// Blanks all that is outside a table's coordinates.
fn projected(params: PruningParams, state: &State) -> State {
    let mut projected = *state;
    for edge in &mut projected.0[..12] {
        let unknown = params.flips == Flips::UdEdges && *edge & 8 != 0;
        *edge &= if unknown { 0x08 } else { 0x18 };
    }
    let first = state.0[CORNERS_AT] & 4;
    for corner in &mut projected.0[CORNERS_AT..][..8] {
        *corner = match params.corners {
            Corners::Ignored => *corner & 0x30,
            Corners::Separated => *corner & 0x34 ^ first,
            Corners::InLayers => *corner & 0x34,
        };
    }
    projected
}

#[test]
fn products_agree_with_stickers_on_every_path() {
    for seed in 0..54 {
        let (cube, step) = (random(seed), seed % 18);
        let (before, other) = (state(&cube), state(&random(seed + 100)));
        let after = state(&cube.after(&[moves::turn(step)]));
        assert_eq!(before.then(&MOVE_CUBES[step]), after);
        assert_eq!(before.then(&before.inverse()), State::SOLVED);
        let edges = Portable.edge_bits(&before);
        with_simd!(vector => {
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
    for symmetry in UD_SYMMETRIES.iter() {
        assert!(
            MOVE_CUBES
                .iter()
                .all(|step| MOVE_CUBES.contains(&symmetry.conjugate(step)))
        );
    }
    for (number, axis) in AXES.iter().enumerate() {
        assert!(Moves::about(0).all(|step| moves::axis(axis.originals[step]) == number));
    }
    for params in PROOFS {
        assert_eq!(
            CornerClasses::of(params.corners).representatives.len(),
            params.rows()
        );
    }
}

#[test]
fn the_first_phase_has_its_published_counts() {
    let histogram = with_simd!(vector => generated(vector, FIRST_PHASE).1);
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
    assert_eq!(histogram, published);
}

#[test]
fn every_kind_of_table_agrees_with_a_plain_search() {
    for (corners, flips) in [
        (Corners::Ignored, Flips::All),
        (Corners::Separated, Flips::UdEdges),
        (Corners::InLayers, Flips::UdEdges),
    ] {
        let params = PruningParams {
            corners,
            flips,
            max_depth: 5,
        };
        let layers = breadth_first(Moves::ALL, 4, |state| projected(params, state));
        let (words, histogram) = match flips {
            Flips::All => generated(Portable, params),
            Flips::UdEdges => with_simd!(vector => generated(vector, params)),
        };
        assert_eq!(histogram, sizes(&layers), "{params:?}");
        let table = PruningTable::new(params, &words);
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
        let solved = projected(params, &State::SOLVED);
        assert!(
            params
                .subgroup_moves(0)
                .all(|step| projected(params, &MOVE_CUBES[step]) == solved)
        );
    }
}

#[test]
fn distance_tables_hold_the_published_counts_and_are_admissible() {
    for (moves, published) in [
        (Moves::ALL, &[1, 18, 243, 3240, 43_239][..]),
        (Moves::SECOND_PHASE, &[1, 10, 67, 456, 3079, 19_948]),
    ] {
        let (radius, bits) = (published.len() - 1, 16);
        let layers = breadth_first(moves, radius, |state| *state);
        assert_eq!(sizes(&layers), published);
        let (params, mut words) = (
            DistanceParams {
                moves,
                radius,
                bits,
            },
            vec![0; 1 << bits],
        );
        with_simd!(vector => params.fill(vector, &mut words));
        let distances = DistanceTable::new(params, &words);
        let bound = |state: &State| distances.read(distances.locate(Portable, state));
        for (distance, layer) in layers.iter().enumerate() {
            assert!(layer.iter().all(|state| bound(state) <= distance));
            let exact = layer.iter().filter(|state| bound(state) == distance);
            assert!(exact.count() * 10 > layer.len() * 9);
        }
    }
}

#[test]
fn shortest_solutions_agree_with_a_search_from_both_ends() {
    let layers = breadth_first(Moves::ALL, 4, |state| *state);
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
fn ida_star_misses_no_scramble() {
    let effort = Effort::optimal();
    for seed in 0..60 {
        let (cube, threads) = (scrambled(seed, 12), 1 + seed % 3);
        let search = Search::new(&cube, &effort);
        let tables = BaseTables::get(&search).unwrap();
        let views = &super::symmetry::views(&state(&cube));
        search.prove(1);
        with_simd!(vector => {
            let (table, near) = (tables.first, tables.near);
            let optimal = super::Optimal { vector, search: &search, views, table, near };
            while !search.stopped() {
                assert!(search.lower_bound() <= 12, "{cube}");
                optimal.iterate(search.lower_bound(), threads);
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
    super::solve(Portable, &cube, &search, &BaseTables::get(&search).unwrap());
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
fn move_masks_have_the_published_counts_and_agree_with_the_first_phase() {
    let mut words = vec![0; 1 << MOVE_MASKS.bits];
    assert_eq!(
        MOVE_MASKS.fill(Portable, &mut words),
        [1, 4, 50, 592, 7156, 87236]
    );
    let effort = Effort::default();
    let budget = Budget::new(&effort);
    let tables = BaseTables::get(&budget).ok().unwrap();
    // A stripe's fallback is only a bound, so distances come from a plain search.
    let within = |state: &State, length| reaches_second_phase(&tables, state, length);
    let mut state = State::SOLVED;
    for step in [4, 6, 0, 17, 3, 10, 8, 1, 14, 2] {
        state = state.then(&MOVE_CUBES[step]);
        for length in 1..=MOVE_MASKS.radius {
            let offered = tables
                .move_masks
                .read(tables.move_masks.locate(Portable, &state), length);
            let onward =
                Moves::ALL.filter(|&step| within(&state.then(&MOVE_CUBES[step]), length - 1));
            assert_eq!(Vec::from_iter(offered), Vec::from_iter(onward));
        }
    }
}

fn reaches_second_phase(tables: &BaseTables<'_>, state: &State, length: usize) -> bool {
    let bound = tables.first.read(tables.first.locate(Portable, state)) as usize;
    let onward = |move_cube| reaches_second_phase(tables, &state.then(move_cube), length - 1);
    super::pruning::is_in_g1(Portable, state)
        || length > 0 && bound <= length && MOVE_CUBES.iter().any(onward)
}

#[test]
fn a_lone_deep_node_does_not_wait_for_the_shallow_ones() {
    let (mut layers, mut batch) = (super::batches::BatchStack::new(5), Vec::new());
    layers.layer(5).resize(100_000, "shallow");
    layers.layer(0).push("solution");
    let mut takes = std::iter::from_fn(|| layers.take(&mut batch));
    assert!(takes.position(|left| left == 0).unwrap() < 100);
}

#[test]
fn tables_stay_under_the_cap_on_memory() {
    const { assert!(BASE_BYTES < 64_000_000) };
    for cap in (60..4000)
        .step_by(20)
        .map(|megabytes| megabytes * 1_000_000)
    {
        let LargeTables {
            proofs,
            second,
            move_masks,
        } = LargeTables::within(Some(cap));
        assert!(
            BASE_BYTES
                + proofs.map_or(0, PruningParams::bytes)
                + second.map_or(0, DistanceParams::bytes)
                + move_masks.map_or(0, |params| params.bytes() + FIRST_PHASE.bytes())
                <= cap
        );
    }
    assert_eq!(LargeTables::within(None).proofs, None);
    let starved = random(4).solve(&Effort::default().memory(1_000_000));
    assert!(matches!(starved, Outcome::GaveUp { reason, .. } if reason.contains("59 MB")));
}

/// The solution's only long stretch of second-phase moves is in its middle, on every axis and for the inverse.
#[test]
fn premoves_let_a_second_phase_lie_within_a_solution() {
    let mut cube = Cube::solved();
    cube.play("R F' U R2 D' F2 U2 L2 D B2 F' R U' L F D' R' B")
        .unwrap();
    let effort = Effort::at_most(18);
    for with_premoves in [false, true] {
        let search = Search::new(&cube, &effort);
        let tables = BaseTables::get(&search).unwrap();
        let two_phase = super::TwoPhase {
            vector: Portable,
            search: &search,
            views: &super::symmetry::views(&state(&cube)),
            first: tables.first,
            move_masks: [tables.move_masks; 2],
            second: tables.second,
            with_premoves,
        };
        two_phase.iterate(10, 2, || false);
        assert_eq!(search.best().is_some(), with_premoves);
    }
}

#[cfg(feature = "disk-cache")]
#[test]
#[ignore = "a tool that prints times, for a release build"]
fn time_of_a_look_up() {
    use std::{hint::black_box, time::Instant};
    const READS: u64 = 20_000_000;
    let (cube, effort) = (random(0), Effort::optimal().memory(400_000_000));
    let tables = crate::Tables::on_disk(std::env::temp_dir().join("unscramble-look-ups"));
    let effort = effort.tables(&tables);
    let search = Search::new(&cube, &effort);
    let table = LargeTables::within(search.memory())
        .get_proofs(&search)
        .unwrap();
    let report = |what: &str, count: u64, began: Instant| {
        let each = began.elapsed().as_nanos() as f64 / count as f64;
        println!("{what}: {count} look-ups of {each:.1} ns");
    };
    with_simd!(vector => {
        let (views, near) = (&super::symmetry::views(&state(&cube)), BaseTables::get(&search).unwrap().near);
        let (optimal, began) = (super::Optimal { vector, search: &search, views, table, near }, Instant::now());
        report("ruling out 16 moves", optimal.iterate(16, 1), began);

        let mut rng = crate::puzzle::Rng::new("cube", "look-ups", 0);
        let cubes = std::iter::successors(Some(views[0]), |at| Some(at.then(&MOVE_CUBES[rng.below(18)])));
        let entries = Vec::from_iter(cubes.take(READS as usize).map(|at| table.locate(vector, &at)));
        let began = Instant::now();
        let read = |(&entry, &ahead)| {
            table.prefetch(vector, ahead);
            table.read(entry)
        };
        black_box(entries.iter().zip(&entries[32..]).map(read).fold(0, u32::wrapping_add));
        report("a bare loop of prefetched reads", READS, began);
    });
}
