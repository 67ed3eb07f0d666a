use std::collections::HashSet;

use super::{cubies::Cubies, *};
use crate::puzzle::read;
use crate::puzzles::{History, Playable};

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const AFTER_R: &str = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB";

fn cube(text: &str) -> Cube {
    text.parse()
        .unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

fn turns(text: &str) -> Vec<Turn> {
    algorithm::parse(text).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

/// The solved cube's facelets, with some repainted.
fn repainted(changes: &[(usize, char)]) -> String {
    let mut facelets: Vec<char> = SOLVED.chars().collect();
    for &(facelet, letter) in changes {
        facelets[facelet] = letter;
    }
    String::from_iter(facelets)
}

fn entries(file: &str) -> Vec<Result<Cube, String>> {
    read::<Cube>(file.as_bytes(), Default::default())
        .map(|entry| entry.position.map_err(|fault| fault.to_string()))
        .collect()
}

#[test]
fn face_turns_reach_the_published_numbers_of_cubes() {
    let faces = Face::ALL.into_iter();
    let moves: Vec<Turn> = faces
        .flat_map(|face| [1, 2, 3].map(|quarters| Turn::new(face, quarters)))
        .collect();
    let mut seen = HashSet::from([Cube::solved()]);
    let mut level = vec![Cube::solved()];
    for count in [18, 243, 3240] {
        level = (level.iter())
            .flat_map(|cube| moves.iter().map(|&turn| cube.clone().after(&[turn])))
            .filter(|cube| seen.insert(cube.clone()))
            .collect();
        assert_eq!(level.len(), count);
    }
}

#[test]
fn known_algorithms_do_what_they_are_known_for() {
    assert_eq!(cube("R").to_string(), AFTER_R);
    let superflip = cube("U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2");
    let flips = [1; 12];
    assert_eq!(
        superflip.cubies(),
        Cubies {
            flips,
            ..Cubies::SOLVED
        }
    );
    assert_eq!(cube("((M' U)4 x y')3"), superflip);
    assert!(cube("(R U)105").is_solved() && !cube("(R U)35").is_solved());
    assert!(cube("(R U2 D' B D')1260").is_solved());
    let front = cube("F").cubies();
    assert_eq!(front.corners, [1, 5, 2, 3, 0, 4, 6, 7]);
    assert_eq!(front.twists, [1, 2, 0, 0, 2, 1, 0, 0]);
    assert_eq!(front.flips, [0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 0]);
}

#[test]
fn slices_and_rotations_carry_the_stickers_and_rename_the_faces() {
    for (one, other) in [
        ("M", "R L' x'"),
        ("E", "U D' y'"),
        ("S", "F' B z"),
        ("Rw", "L x"),
        ("d", "U y'"),
        ("x U x'", "F"),
        ("y F y'", "R"),
        ("z U z'", "L"),
    ] {
        assert_eq!(cube(one).stickers(), cube(other).stickers(), "{one}");
    }
    assert_eq!(cube("x").stickers()[0], Face::Front);
    assert_eq!(cube("x y").to_string(), SOLVED);
    assert_eq!(cube("x y R"), cube("R"));
    assert_eq!(Cube::length(&turns("R2 M x Rw")), 4);
}

#[test]
fn a_drag_is_the_move_with_the_same_geometry() {
    for turn in turns("R R' L L2 U D' F B M M' E E2 S S'") {
        let mut shown = serde_json::to_value(turn).unwrap();
        shown["layer"] = shown["from"].clone();
        let drag = serde_json::from_value(shown).unwrap();
        assert_eq!(Cube::solved().resolve(drag), Ok(vec![turn]));
    }
}

#[test]
fn reads_moves_as_cubers_write_them() {
    for (text, plain) in [
        ("R2' R'2 R1 R3 Ri R3'", "R2 R2 R R' R' R"),
        ("R’ R′ R´ Rʼ R`", "R' R' R' R' R'"),
        ("RUR'U'", "R U R' U'"),
        ("Rw r2", "Rw Rw2"),
        ("M E' S2 x y' Z2", "M E' S2 x y' z2"),
        ("(R U)2 (F D)' (L)*2", "R U R U D' F' L L"),
        ("[R,U][R,U]", "R U R' U' R U R' U'"),
        ("[F:[R,U]]", "F R U R' U' F'"),
        ("[R U, F D]'", "F D R U D' F' U' R'"),
        ("R // first (pair\r\nU,\u{a0}F  (3f*)", "R U F"),
    ] {
        assert_eq!(Cube::format_moves(&turns(text)), plain);
    }
}

#[test]
fn faults_in_moves_point_at_the_token() {
    let deep = "(".repeat(100_000);
    for (text, fault) in [
        ("R U Q2 F", "“Q2” (character 5) is not a move"),
        ("R\nU R22", "“R22” (line 2, character 3) is not a move"),
        ("R''", "“R''” (character 1) is not a move"),
        ("F (R U", "“(R” (character 3) is never closed"),
        ("R U) F", "“)” (character 4) closes no bracket"),
        ("[R, U, F]", "“,” (character 6) stands where ] should"),
        ("(R)10001", "“)10001” (character 3) is no count from 1 to"),
        ("((R)9999)9999", "(character 9) makes over 1000000 moves"),
        (&deep, "(character 33) is over 32 brackets deep"),
    ] {
        let found = algorithm::parse(text).unwrap_err().to_string();
        assert!(found.contains(fault), "{found}");
    }
}

#[test]
fn reads_facelets_in_any_letters_and_layout() {
    let clean = cube("R U F' L2 D B");
    let text = clean.to_string();
    let split = |width: usize, between: &str| {
        let starts = (0..54).step_by(width);
        Vec::from_iter(starts.map(|start| &text[start..start + width])).join(between)
    };
    let colour = |letter| b"wrgyob"["URFDLB".find(letter).unwrap()] as char;
    for form in [
        text.chars().map(colour).collect(),
        split(1, " "),
        split(1, ","),
        split(9, " / "),
        split(9, "\r\n"),
        split(3, "\n"),
        clean.diagram(),
    ] {
        assert_eq!(cube(&form), clean, "{form}");
        assert_eq!(entries(&format!("My cube\n{form}")), [Ok(clean.clone())]);
    }
    let short = text[1..].parse::<Cube>().unwrap_err().to_string();
    assert_eq!(short, "there are 53 facelets, but a cube has 54");
}

#[test]
fn a_file_has_a_scramble_on_each_line() {
    let lines = ["R U F", "L D B", "R", "U3 L2 F1 ", "RUR'U'", "Ri Di R D"];
    assert_eq!(entries(&lines.join("\n")), lines.map(|line| Ok(cube(line))));
    for faulty in ["R U Q F", "12.34;2024-05-01 10:00:00;R U2 F';first"] {
        assert!(entries(&format!("{faulty}\nR"))[0].is_err(), "{faulty}");
    }
}

#[test]
fn reads_what_cstimer_exports() {
    let expected = ["R U2 F'", "D' L", "B2 U"].map(|text| Ok(cube(text)));
    let list = "Generated By csTimer on 2024-05-01\nsolves/total: 2/3\n\nsingle\n    best: 12.34\n\n\
        mean of 3\n    current: DNF (σ = 1.00)\n\nTime List:\n\
        1. 12.34   R U2 F'   @2024-05-01 10:00:00 \n2. (DNF(9.10))[a bad pop]   D' L \n3. 1:02.50+   B2 U";
    assert_eq!(entries(list), expected);
    let csv = "No.;Time;Comment;Scramble;Date;P.1\n1;;;R U2 F';2024-05-01 10:00:00;12.34\n\
        2;DNF(9.10);\"pop; \"\"bad\"\"\";D' L;2024-05-01 10:01:00;9.10\n3;1:02.50+;;\"B2 U\";;";
    for separator in [";", ",", "\t"] {
        assert_eq!(entries(&csv.replace(';', separator)), expected);
    }
}

#[test]
fn stickers_of_no_real_cube_are_malformed() {
    let check = |changes: &[(usize, char)], reason: &str, cells: &[usize]| {
        let fault = repainted(changes).parse::<Cube>().unwrap_err();
        assert!(fault.to_string().contains(reason), "{fault}");
        assert_eq!(fault.cells(), cells, "{fault}");
    };
    check(&[(0, 'R')], "U has 8 and R has 10", &[0]);
    check(&[(7, 'Q')], "“Q” (facelet 8) is the colour of no", &[7]);
    check(&[(13, 'U')], "top and right centres are both U", &[13]);
    check(&[(9, 'F'), (20, 'R')], "wrong way round", &[8, 9, 20]);
    check(&[(10, 'D'), (28, 'R')], "top-right edge cannot", &[5, 10]);
    check(&[(10, 'F'), (25, 'R')], "UF appears twice", &[5, 10, 7, 19]);
}

#[test]
fn one_wrong_sticker_is_named_and_mended() {
    let right = cube("D2 R' B U2 L F' D R2 B' U L2 F")
        .facelets()
        .map(Face::letter);
    for (facelet, face) in (0..54).flat_map(|facelet| Face::ALL.map(|face| (facelet, face))) {
        let mut slipped = right;
        slipped[facelet] = face.letter();
        if slipped != right {
            let fault = String::from_iter(slipped).parse::<Cube>().unwrap_err();
            assert!(fault.to_string().contains("only one sticker"), "{fault}");
            assert_eq!(fault.cells(), [facelet]);
            assert_eq!(mends(&slipped)[0].symbols, right);
        }
    }
    assert!(mends(&right).is_empty());
}

#[test]
fn faces_that_were_copied_the_wrong_way_up_are_named_and_mended() {
    let right = cube("D2 R' B U2 L F' D R2 B' U L2 F")
        .facelets()
        .map(Face::letter);
    for (quarters, slip) in [
        (
            [0, 0, 0, 0, 0, 2],
            "the back face seems to be copied upside down",
        ),
        (
            [1, 0, 0, 0, 0, 0],
            "the top face seems to be copied sideways",
        ),
        (
            [3, 0, 0, 2, 0, 0],
            "the top and bottom faces seem to be copied",
        ),
    ] {
        let copied = |at: usize| right[at / 9 * 9 + face::turned(at % 9, quarters[at / 9])];
        let slipped = std::array::from_fn(copied);
        let fault = String::from_iter(slipped).parse::<Cube>().unwrap_err();
        assert!(fault.to_string().contains(slip), "{fault}");
        assert!(fault.cells().iter().all(|cell| quarters[cell / 9] != 0));
        assert_eq!(mends(&slipped)[0].symbols, right);
    }
}

#[test]
fn wrongly_assembled_cubes_are_unsolvable_however_they_are_turned() {
    let check = |changes: &[(usize, char)], cause: &str, named: &str, cells: &[usize]| {
        let cube = cube(&repainted(changes));
        let fault = cube.check_solvable().unwrap_err();
        assert!(fault.to_string().contains(named), "{fault}");
        assert_eq!(fault.cells(), cells);
        let turned = cube.after(&turns("R F' x M U2 B y L S D"));
        let fault = turned.check_solvable().unwrap_err().to_string();
        assert!(fault.contains(cause) && !fault.contains(';'), "{fault}");
    };
    check(
        &[(7, 'F'), (19, 'U')],
        "flipped",
        "top-front edge",
        &[7, 19],
    );
    let twist = [(8, 'F'), (9, 'U'), (20, 'R')];
    check(&twist, "twisted clockwise", "top-right-front", &[8, 9, 20]);
    let pair = "top-right and top-front edges";
    check(&[(10, 'F'), (19, 'R')], "swapped", pair, &[5, 7, 10, 19]);
}

#[test]
fn random_cubes_are_solvable_and_put_every_piece_everywhere() {
    let (mut corners, mut edges) = (HashSet::new(), HashSet::new());
    for index in 0..500 {
        let cube = Cube::generate(&Recipe::seeded("spread").index(index)).unwrap();
        assert_eq!(cube.check_solvable(), Ok(()));
        let pieces = cube.cubies();
        assert_eq!(Cube::from_cubies(&pieces), cube);
        corners.extend((0..8).map(|at| (at, pieces.corners[at], pieces.twists[at])));
        edges.extend((0..12).map(|at| (at, pieces.edges[at], pieces.flips[at])));
    }
    assert_eq!((corners.len(), edges.len()), (8 * 24, 12 * 24));
    assert!(Cube::generate(&Recipe::seeded("big").size(4, 4)).is_err());
}

#[test]
fn the_history_merges_cancelling_turns_and_leads_back() {
    for (scramble, moves, merged) in [
        ("R U", "U' R", "R2"),
        ("R L", "R' F F F", "L F'"),
        ("F R U", "U2 U R' F'", ""),
        ("R", "x M Rw x' U y", "R M Rw U y"),
    ] {
        let (scramble, moves) = (&turns(scramble)[..], &turns(moves)[..]);
        let past = history::merged(History { scramble, moves });
        let left: Vec<Turn> = past.iter().map(|past| past.turn).collect();
        assert_eq!(Cube::format_moves(&left), merged);
        let cube = Cube::solved().after(scramble).after(moves);
        assert!(cube.after(&history::unscramble(&past)).is_solved());
    }
}
