use std::collections::HashMap;

use super::*;
use crate::puzzle::{Size, read};

/// The distance of every solvable lock of a size, by breadth-first search.
pub(super) fn distances(rows: usize, columns: usize) -> HashMap<Lock, usize> {
    let open = Lock::solved(Size::new(rows, columns)).unwrap();
    let mut found = HashMap::from([(open.clone(), 0)]);
    let mut queue = std::collections::VecDeque::from([(open, 0)]);
    while let Some((lock, distance)) = queue.pop_front() {
        for key in lock.keys() {
            let mut next = lock.clone();
            next.apply(key).unwrap();
            found.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    found
}

#[test]
fn parity_test_agrees_with_exhaustive_search() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (3, 3), (3, 4), (4, 3), (3, 5)] {
        let reachable = distances(rows, columns);
        for mask in 0..1u32 << (rows * columns) {
            let mut lock = Lock::solved(Size::new(rows, columns)).unwrap();
            for (cell, key) in lock.keys().enumerate() {
                if mask >> cell & 1 == 1 {
                    lock.flip(key);
                }
            }
            assert_eq!(lock.check_solvable().is_ok(), reachable.contains_key(&lock));
        }
    }
}

#[test]
fn reads_a_lock_as_people_write_it() {
    let clean: Lock = "VHV/HHV".parse().unwrap();
    for text in [
        "vhv/hhv",
        "|-|\r\n--|\r\n",
        "0,1,0\n1,1,0",
        " V H V / H H V /",
    ] {
        assert_eq!(text.parse::<Lock>().unwrap(), clean, "{text}");
    }
    let moves = clean.parse_moves("R2C3, L12 r1 c1r2c2").unwrap();
    assert_eq!(Lock::format_moves(&moves), "r2c3 r1c2 r1c1 r2c2");
}

#[test]
fn faults_say_where_and_why() {
    let fault = |text: &str| text.parse::<Lock>().unwrap_err().to_string();
    assert_eq!(fault("VH/VX"), "“X” in row 2 is not a key: write V or H");
    assert_eq!(fault("VH/VHV"), "row 2 has 3 keys, but row 1 has 2");
    assert_eq!(
        fault("VH"),
        "the size is 1×2, but must be from 2×2 to 20×20"
    );
    let mut lock: Lock = "VH/VH".parse().unwrap();
    assert_eq!(
        lock.play("r1c1 r3c1").unwrap_err().to_string(),
        "move 2 (r3c1) is illegal: a 2×2 lock has no such key"
    );
    assert!(lock.parse_moves("r0c1").is_err());
}

#[test]
fn a_file_mixes_lines_grids_titles_and_faults() {
    let file = "\u{feff}My locks\r\nVH/HV\r\noops\r\n{\"position\":\"HH/HH\"}\r\n\r\n# Grid\r\nVV\r\nHV\r\n";
    let entries: Vec<_> = read::<Lock>(file.as_bytes(), Default::default())
        .map(|entry| match entry.position {
            Ok(lock) => format!("{} {lock}", entry.title.unwrap_or_default()),
            Err(fault) => fault.to_string(),
        })
        .collect();
    let fault = "line 3: “o” in row 1 is not a key: write V or H";
    assert_eq!(entries, ["My locks VH/HV", fault, " HH/HH", "Grid VV/HV"]);
}

#[test]
fn solutions_are_as_short_as_exhaustive_search_finds() {
    let known = [
        (2, 3, 32, 3),
        (3, 3, 32, 3),
        (3, 4, 512, 5),
        (4, 3, 512, 5),
        (3, 5, 512, 4),
        (4, 4, 65_536, 16),
        (4, 5, 131_072, 9),
        (5, 5, 131_072, 8),
    ];
    for (rows, columns, solvable, longest) in known {
        let distances = distances(rows, columns);
        assert_eq!(distances.len(), solvable);
        assert_eq!(distances.values().max(), Some(&longest));
        for (lock, distance) in distances {
            let solution = lock.solve(&Effort::default()).solution().unwrap();
            assert_eq!(
                (solution.length, solution.optimal),
                (distance, true),
                "{lock}"
            );
        }
    }
}

#[test]
fn large_locks_are_solved_in_no_more_turns_than_scrambled_them() {
    for (rows, columns) in [(19, 19), (20, 20), (19, 20), (20, 19), (3, 19), (19, 5)] {
        let lock = Lock::generate(&Recipe::seeded("large").size(rows, columns).scramble(25));
        let solution = lock.unwrap().solve(&Effort::default()).solution().unwrap();
        assert!(solution.optimal && solution.length <= 25);
    }
}
