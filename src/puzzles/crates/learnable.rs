//! What the puzzle offers to Learn.

use super::{Crates, Ground, Step};
use crate::puzzles::learnable::{Learnable, Lesson, Page, in_lines, marked};

const PAGES: &[Page] = &[
    Page {
        heading: "Never a corner",
        words: "You can push a crate, and never pull it. So a crate in a corner like these is \
                lost, and one against a wall can only slide along it.",
        pieces: &[],
        destinations: &[8, 10, 29, 31],
        moves: "",
    },
    Page {
        heading: "Far target first",
        words: "A crate on the near target would block the passage. So walk behind the lit crate, \
                and push it all the way to the far one.",
        pieces: &[&[16], &[16], &[16], &[17], &[18]],
        destinations: &[19],
        moves: "uuRRR",
    },
    Page {
        heading: "Get behind it",
        words: "To push a crate up, you must stand below it. Walk round, and bring this one in \
                line with the passage.",
        pieces: &[&[23]],
        destinations: &[16],
        moves: "lddlU",
    },
    Page {
        heading: "Journeys",
        words: "Think of a room as journeys: which crate goes where, and which must go first. \
                This is the last.",
        pieces: &[&[16], &[16], &[16], &[17]],
        destinations: &[18],
        moves: "luRR",
    },
];

impl Learnable for Crates {
    const LESSON: Lesson = Lesson {
        start: "#######|#---###|#-$-..#|#-$-###|#@--###|#######",
        pages: PAGES,
    };
    const LEARNING_PRESET: &'static str = "easy";
    const BROKEN: &'static str = "That moved a crate which was where it belongs.";

    fn sketch(&self, finished: &[usize]) -> String {
        let room = self.room();
        let marks = marked(room.squares().len(), finished);
        let symbol = |square| match room.ground(square) {
            Ground::Wall => '#',
            Ground::Outside { .. } => ' ',
            _ if marks[square] && self.has_crate(square) => '$',
            _ => '?',
        };
        in_lines(room.size().columns, &mut room.squares().map(symbol))
    }

    fn symbol(step: Step) -> String {
        [["←", "↑", "→", "↓"], ["⇐", "⇑", "⇒", "⇓"]][usize::from(step.push)]
            [step.direction as usize]
            .into()
    }

    fn approach(moves: &[Step]) -> usize {
        moves.iter().position(|step| step.push).unwrap_or(0)
    }

    /// Any walk will do.
    fn rejoin(&self, waypoint: &Self, rest: &[Step]) -> Option<Vec<Step>> {
        if !rest.first()?.push || !self.crates().eq(waypoint.crates()) {
            return None;
        }
        Some([&self.walk_to(waypoint.player())?, rest].concat())
    }
}
