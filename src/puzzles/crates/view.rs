//! The room as front ends draw it, speak it and act on it.

use serde::{Deserialize, Serialize};

use super::{Crates, Direction, Ground, PushPaths, Step};
use crate::{
    puzzle::{Illegal, Puzzle, Size},
    puzzles::Drawing,
};

#[derive(Debug, Serialize)]
pub(crate) struct View {
    rows: usize,
    columns: usize,
    /// A symbol for each square: `#`, `-` and `.`; outside, a space or a decoration's `$`, `*`, `o`.
    ground: String,
    crates: Vec<usize>,
    player: usize,
    astray: usize,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Gesture {
    Step(Direction),
    /// A tap on a square: the player walks there, or pushes the crate on it if it is next to them.
    Tap(usize),
    /// A drag: the player pushes the crate on one square to another, and moves no other crate.
    Haul {
        from: usize,
        to: usize,
    },
}

pub(super) fn view(position: &Crates) -> View {
    let room = position.room();
    let Size { rows, columns } = room.size();
    let symbol = |square| match room.ground(square) {
        Ground::Wall => '#',
        Ground::Floor => '-',
        Ground::Target => '.',
        Ground::Outside { target, with_crate } => {
            [[' ', 'o'], ['$', '*']][usize::from(with_crate)][usize::from(target)]
        }
    };
    View {
        rows,
        columns,
        ground: room.squares().map(symbol).collect(),
        crates: position.crates().collect(),
        player: position.player(),
        astray: position.astray(),
    }
}

pub(super) fn resolve(position: &Crates, gesture: Gesture) -> Result<Vec<Step>, Illegal> {
    let step = |direction| vec![position.step_towards(direction)];
    match gesture {
        Gesture::Step(direction) => Ok(step(direction)),
        Gesture::Tap(square) => Direction::ALL
            .into_iter()
            .find(|&direction| position.room().beside(position.player(), direction) == square)
            .map(step)
            .or_else(|| position.walk_to(square))
            .ok_or_else(|| Illegal::new("there is no way to walk there")),
        Gesture::Haul { from, to } => PushPaths::new(position, from)?.steps_to(to),
    }
}

pub(super) fn describe(position: &Crates, steps: &[Step]) -> String {
    let mut after = position.clone();
    if after.apply_all(steps).is_err() {
        return String::new();
    }
    let (room, astray) = (position.room(), after.astray());
    let place = room.name(after.player());
    match *steps {
        [Step { direction, push }] if push => {
            let square = room.beside(after.player(), direction);
            let (way, place) = (direction.name(), room.name(square));
            match room.is_target(square) {
                true => format!("Push {way} onto the target at {place}, leaving {astray} to go."),
                false => format!("Push {way} to {place}."),
            }
        }
        [step] => format!("Step {} to {place}.", step.direction.name()),
        _ if steps.iter().any(|step| step.push) => {
            let count = steps.len();
            format!("Take {count} steps to {place}, leaving {astray} to go.")
        }
        _ => format!("Walk {} steps to {place}.", steps.len()),
    }
}

pub(super) fn drawing(position: &Crates) -> Drawing {
    const CELL: usize = 32;
    const CRATE: &str = "M4 4h24v24H4zM9 9h14v14H9zM9 9l14 14M23 9L9 23";
    const RING: &str = "M16 8a8 8 0 1 0 .01 0zM16 15a1 1 0 1 0 .01 0z";
    const PLAYER: &str = "M16 4a3 3 0 1 0 .01 0zM8 20l3-7h10l3 7M16 11v10l-5 8M16 21l5 8";
    let room = position.room();
    let Size { rows, columns } = room.size();
    let mut drawing = Drawing::new(columns * CELL + 16, rows * CELL + 16, "#000");
    for square in room.squares() {
        let (path, fill, ink) = match position.symbol(square) {
            '#' => (
                "M1 1h30v14H1zM1 17h14v14H1zM17 17h14v14H17z",
                "#2438e8",
                "#000",
            ),
            '$' => (CRATE, "none", "#ffe600"),
            '*' => (CRATE, "#064d17", "#2bf052"),
            '.' => (RING, "none", "#1ee8f0"),
            '@' => (PLAYER, "none", "#fff"),
            '+' => (PLAYER, "none", "#1ee8f0"),
            _ => continue,
        };
        let (x, y) = (8 + square % columns * CELL, 8 + square / columns * CELL);
        drawing.add(format_args!(
            r#"<path transform="translate({x} {y})" d="{path}" fill="{fill}" stroke="{ink}" stroke-width="2"/>"#
        ));
    }
    drawing
}
