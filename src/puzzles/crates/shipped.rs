//! The pars of the rooms that come with the program.
//!
//! Each room's first solution in `assets/rooms/unscramble.sok` is one that the solver has proven
//! shortest in steps, so its length is also its lower bound.

use super::{Collection, Crates, Step};
use crate::puzzle::Puzzle;

pub(super) fn solution(start: &Crates) -> Option<(Vec<Step>, usize)> {
    let mut levels = Collection::built_in().levels.iter();
    let level = levels.find(|level| level.position.as_ref() == Ok(start))?;
    let steps = start.parse_moves(&level.about.solutions.first()?.steps);
    steps.ok().map(|steps| {
        let bound = steps.len();
        (steps, bound)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        puzzles::crates::tests::distance,
        search::{Effort, Outcome},
    };

    /// Each room with its par.
    fn rooms() -> impl Iterator<Item = (Crates, usize)> {
        Collection::built_in().levels.iter().map(|level| {
            let room = level.position.clone().unwrap();
            let (_, par) = solution(&room).unwrap();
            (room, par)
        })
    }

    #[test]
    fn sixty_different_rooms_have_titles_and_solutions_that_replay() {
        let levels = &Collection::built_in().levels;
        let titles: HashSet<_> = levels.iter().flat_map(|level| &level.about.title).collect();
        let starts: HashSet<_> = rooms().map(|(room, _)| room).collect();
        assert_eq!((levels.len(), titles.len(), starts.len()), (60, 60, 60));
        for mut room in starts {
            for step in solution(&room).unwrap().0 {
                assert!(!room.is_solved());
                room.check_solvable().unwrap();
                room.apply(step).unwrap();
            }
            assert!(room.is_solved(), "{room}");
        }
    }

    #[test]
    fn the_solver_proves_the_pars_of_rooms_with_up_to_four_crates() {
        for (room, par) in rooms().filter(|(room, _)| room.crates().count() <= 4) {
            let Outcome::Solved(found) = room.solve(&Effort::optimal()) else {
                panic!("{room}");
            };
            assert_eq!((found.length, found.lower_bound), (par, par), "{room}");
        }
    }

    #[test]
    fn the_pars_of_rooms_with_few_crates_match_exhaustive_search() {
        for (room, par) in rooms().filter(|(room, _)| room.crates().count() <= 3) {
            assert_eq!(distance(&room), Some(par), "{room}");
        }
    }
}
