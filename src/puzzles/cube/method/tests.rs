//! The methods are held against the cubies, which they never read, and against published counts.

use std::collections::{BTreeMap, BTreeSet};

use super::{cases::Case, sequences::turns};
use crate::{
    Method, Puzzle, Recipe,
    cube::{Cube, Cubies, Face, Layers, Turn},
    method::{
        Teachable, Teaching,
        tests::{dealt, followed, lengths},
    },
};

const COLOURS: [&str; 6] = ["white", "red", "green", "yellow", "orange", "blue"];

fn colour(cube: &Cube, facelet: usize) -> &'static str {
    COLOURS[cube.stickers()[facelet] as usize]
}

fn random(count: u64) -> impl Iterator<Item = Cube> {
    dealt(Recipe::seeded("methods"), count)
}

/// The cube after the rotations that open some moves.
fn held(cube: &Cube, moves: &[Turn]) -> Cube {
    let rotations = moves.iter().take_while(|it| it.layers() == Layers::Whole);
    cube.clone().after(&moves[..rotations.count()])
}

/// How many of the beginner's first five stages are finished, as the cube is held.
fn stages_done(cube: &Cube) -> usize {
    let Cubies {
        corners,
        twists,
        edges,
        flips,
    } = cube.cubies();
    let edge = |at: usize| usize::from(edges[at]) == at && flips[at] == 0;
    let corner = |at: usize| usize::from(corners[at]) == at && twists[at] == 0;
    let done = [
        (4..8).all(edge),
        (4..8).all(corner),
        (8..12).all(edge),
        flips == [0; 12],
        twists == [0; 8],
    ];
    done.iter().take_while(|&&is_done| is_done).count()
}

#[test]
fn the_beginner_is_within_its_lengths() {
    let (mean, worst) = lengths::<Cube>(Recipe::seeded("lengths"), 300, Method::Beginner);
    assert!(mean <= 150 && worst <= 220, "{mean}, {worst}");
}

#[test]
fn cfop_is_within_its_length() {
    let (mean, _) = lengths::<Cube>(Recipe::seeded("lengths"), 150, Method::Cfop);
    assert!(mean <= 65, "{mean}");
}

#[test]
fn the_beginner_says_what_is_there_and_undoes_nothing() {
    let mut sequences = BTreeSet::new();
    for start in random(60) {
        for (before, step, after) in followed(&start, Method::Beginner) {
            let (cube, how) = (held(&before, step.moves()), &step.how);
            assert!(stages_done(&after) >= stages_done(&cube), "{step:?}");
            let front = colour(&cube, Face::Front.centre());
            assert_eq!(step.hold, format!("Hold white down and {front} in front."));
            assert_eq!(colour(&cube, Face::Down.centre()), "white");
            // Each sequence that is named is made.
            let made = Cube::format_moves(step.moves());
            for sequence in how.split('(').skip(1).filter_map(|it| it.split(')').next()) {
                assert!(made.contains(sequence), "{step:?}");
                sequences.insert(sequence.to_owned());
            }
            let Some(name) = step.aim.split(' ').find(|word| word.contains('-')) else {
                continue;
            };
            // The named piece is the one that lights up, and it ends where the step says.
            let lit = step.pieces(&cube);
            let colours: BTreeSet<&str> = lit.iter().map(|&at| colour(&cube, at)).collect();
            assert_eq!(colours, name.split('-').collect(), "{step:?}");
            let (end, facelets) = (step.pieces(&after), after.facelets());
            match step.aim.starts_with("Lift") {
                true => assert!(end.iter().any(|&at| at < 9), "{step:?}"),
                false => assert!(
                    end.iter().all(|&at| facelets[at] == Face::of(at)),
                    "{step:?}"
                ),
            }
            let white = lit.iter().find(|&&at| colour(&cube, at) == "white");
            let is_up = how.contains("white facing up") || how.contains("white on top");
            assert_eq!(is_up, white.is_some_and(|&at| at < 9), "{step:?}");
        }
    }
    sequences.retain(|turns| turns.contains(' '));
    assert_eq!(sequences.len(), 7, "{sequences:?}");
}

#[test]
fn finished_layers_are_kept_in_any_colour_and_any_hold() {
    let holds = ["y", "x", "z2", "x' y", "z", "z' y2"].into_iter().cycle();
    let starts = dealt::<Cube>(Recipe::seeded("kept").with("stage", "last-layer"), 24);
    for (start, hold) in starts.zip(holds) {
        // As text, the cube takes the colours of the way that it is held.
        let start: Cube = start.after(&turns(hold)).to_string().parse().unwrap();
        for &method in Cube::METHODS {
            let steps = followed(&start, method);
            assert!(steps.iter().all(|it| stages_done(&it.2) >= 3), "{start}");
        }
    }
    for &method in Cube::METHODS {
        let steps = followed(&"R".parse::<Cube>().unwrap(), method);
        assert_eq!((steps.len(), Cube::length(steps[0].1.moves())), (1, 1));
    }
}

#[test]
fn short_scrambles_are_solved_too() {
    for length in 2..8 {
        for start in dealt::<Cube>(Recipe::seeded("short").scramble(length), 15) {
            assert!(!followed(&start, Method::Beginner).is_empty());
            assert!(!followed(&start, Method::Cfop).is_empty());
        }
    }
}

#[test]
fn looking_around_changes_neither_the_piece_nor_the_goal() {
    for (start, &method) in random(12).zip(Cube::METHODS.iter().cycle()) {
        for (before, step, after) in followed(&start, method).into_iter().skip(1) {
            let tipped = after.after(&turns("x y'"));
            assert!(step.is_reached_by(&tipped) && step.is_kept_by(&tipped));
            let turned = before.clone().after(&turns("U y"));
            assert!(step.is_kept_by(&turned), "{step:?}");
            if stages_done(&before) < 3 {
                let next = turned.next_step(&Teaching::new(method)).unwrap();
                assert_eq!(next.aim, step.aim);
            }
            if stages_done(&before) > 0 {
                assert!(!step.is_kept_by(&before.after(&turns("R"))), "{step:?}");
            }
        }
    }
}

/// Each bottom edge's place and flip, as a number below 24.
fn cross_of(cubies: &Cubies) -> [usize; 4] {
    [4, 5, 6, 7].map(|edge| {
        let place = cubies.edges.iter().position(|&it| it == edge).unwrap();
        2 * place + usize::from(cubies.flips[place])
    })
}

#[test]
fn the_cross_is_as_short_as_exhaustive_search_finds() {
    let index = |cross: [usize; 4]| cross.iter().fold(0, |index, edge| 24 * index + edge);
    let table = |turn: Turn| {
        let (cubies, mut table) = (Cube::solved().after(&[turn]).cubies(), [0; 24]);
        for to in 0..24 {
            let flip = (to % 2) ^ usize::from(cubies.flips[to / 2]);
            table[2 * usize::from(cubies.edges[to / 2]) + flip] = to;
        }
        table
    };
    let tables: Vec<_> = Cube::solved()
        .legal_moves()
        .into_iter()
        .map(table)
        .collect();
    let (mut distances, mut counts) = (vec![usize::MAX; 24usize.pow(4)], Vec::new());
    let mut level = vec![cross_of(&Cubies::SOLVED)];
    distances[index(level[0])] = 0;
    while !level.is_empty() {
        counts.push(level.len());
        for cross in std::mem::take(&mut level) {
            for next in tables.iter().map(|table| cross.map(|edge| table[edge])) {
                if distances[index(next)] == usize::MAX {
                    distances[index(next)] = counts.len();
                    level.push(next);
                }
            }
        }
    }
    assert_eq!(counts, [1, 15, 158, 1394, 9809, 46381, 97254, 34966, 102]);
    for start in random(100) {
        let step = start.next_step(&Teaching::new(Method::Cfop)).unwrap();
        let cross = cross_of(&held(&start, step.moves()).cubies());
        assert_eq!(
            Cube::length(step.moves()),
            distances[index(cross)],
            "{start}"
        );
    }
}

/// How many of some last layers each case fits. None may have two cases, and only `skips` none.
fn census(stage: &str, layers: Vec<Cubies>, skips: usize) -> BTreeMap<&'static str, usize> {
    let cubes = layers.iter().map(Cube::from_cubies);
    let (mut counts, mut skipped) = (BTreeMap::new(), 0);
    for cube in cubes.filter(|cube| cube.check_solvable().is_ok()) {
        let fits = |case: &Case| case.stage() == stage && case.fit(&cube).is_some();
        match Case::all().filter(fits).collect::<Vec<_>>()[..] {
            [] => skipped += 1,
            [case] => *counts.entry(case.id).or_default() += 1,
            _ => panic!("two cases fit {cube}"),
        }
        let steps = followed(&cube, Method::Cfop);
        assert!(steps.len() <= 2 && steps.iter().all(|it| stages_done(&it.2) == 5));
    }
    assert_eq!(skipped, skips);
    counts
}

#[test]
fn the_57_orientations_have_their_published_chances() {
    let layer = |number: usize| {
        let mut cubies = Cubies::SOLVED;
        for at in 0..4 {
            cubies.flips[at] = (number >> at & 1) as u8;
            cubies.twists[at] = (number / 16 / 3usize.pow(at as u32) % 3) as u8;
        }
        cubies
    };
    let counts = census("oll", (0..16 * 81).map(layer).collect(), 1);
    assert_eq!(counts.len(), 57);
    for number in 1..=57 {
        let in_216 = match number {
            20 => 1,
            1 | 21 | 55..=57 => 2,
            _ => 4,
        };
        assert_eq!(counts[number.to_string().as_str()], in_216, "OLL {number}");
    }
}

#[test]
fn the_21_permutations_have_their_published_chances() {
    let orders = (0..256u16).map(|number| [0, 2, 4, 6].map(|shift| (number >> shift & 3) as u8));
    let orders: Vec<[u8; 4]> = orders.filter(|it| BTreeSet::from(*it).len() == 4).collect();
    let layer = |number: usize| {
        let mut cubies = Cubies::SOLVED;
        cubies.corners[..4].copy_from_slice(&orders[number / 24]);
        cubies.edges[..4].copy_from_slice(&orders[number % 24]);
        cubies
    };
    let counts = census("pll", (0..24 * 24).map(layer).collect(), 4);
    assert_eq!(counts.len(), 21);
    for (name, count) in counts {
        let in_72 = match name {
            "H" | "Na" | "Nb" => 1,
            "E" | "Z" => 2,
            _ => 4,
        };
        assert_eq!(count, 4 * in_72, "{name} perm");
    }
}

#[test]
fn each_case_is_dealt_by_its_key_and_has_the_shape_of_its_name() {
    for case in Case::all() {
        let cube = Cube::generate(&Recipe::seeded("cases").with("stage", case.key())).unwrap();
        let how = cube.next_step(&Teaching::new(Method::Cfop)).unwrap().how;
        let name = [format!("OLL {},", case.id), format!("the {} perm", case.id)];
        assert!(how.contains(&name[usize::from(case.permutes)]), "{how}");
        let flips = cube.cubies().flips;
        let flipped = flips.iter().sum::<u8>();
        assert_eq!(how.contains(": a dot"), flipped == 4, "{how}");
        assert_eq!(
            how.contains(": a cross") || case.permutes,
            flipped == 0,
            "{how}"
        );
        let straight = [
            ": a line",
            ": a T",
            ": a C",
            ": an H",
            ": a knight",
            ": a big",
        ];
        let has_line = flipped == 2 && flips[0] == flips[2];
        assert_eq!(
            straight.iter().any(|it| how.contains(it)),
            has_line,
            "{how}"
        );
    }
}
