//! OLL and PLL: the last layer's cases, under their usual numbers and names.
//!
//! A case is known by trying its algorithm, so no table of patterns can disagree with the turns.

use super::{
    CFOP,
    goal::Want,
    hold::{Hold, spin},
    last_layer::{self, SIDES, count_up, top_row, work_left},
    pieces::{self, Piece, TOP_CORNERS, TOP_EDGES},
    sequences::turns,
};
use crate::{
    method::{Step, counted, listed},
    puzzle::Puzzle,
    puzzles::cube::{Cube, Face, Layers, Turn},
};

/// The facelets of the top, in order.
const SPOTS: [&str; 9] = [
    "back left",
    "back",
    "back right",
    "left",
    "centre",
    "right",
    "front left",
    "front",
    "front right",
];

/// A row of `oll.txt` or `pll.txt`.
#[derive(Clone, Copy)]
pub struct Case {
    /// Whether it is one of PLL.
    pub permutes: bool,
    /// Its number, or its letters.
    pub id: &'static str,
    /// An OLL's name and shape, or what a PLL does.
    about: &'static str,
    pub algorithm: &'static str,
}

impl Case {
    pub fn all() -> impl Iterator<Item = Self> {
        let tables = [
            (false, include_str!("oll.txt")),
            (true, include_str!("pll.txt")),
        ];
        tables.into_iter().flat_map(|(permutes, table)| {
            table.lines().filter_map(move |row| {
                let mut cells = row.split('|').map(str::trim);
                Some(Self {
                    permutes,
                    id: cells.next()?,
                    about: cells.next()?,
                    algorithm: cells.next()?,
                })
            })
        })
    }

    /// The name in `--with stage=`, such as `oll-27` or `pll-ua`.
    pub fn key(self) -> String {
        format!("{}-{}", self.stage(), self.id.to_ascii_lowercase())
    }

    /// The key of its stage.
    pub fn stage(self) -> &'static str {
        if self.permutes { "pll" } else { "oll" }
    }

    /// Such as “OLL 27, Sune” or “Ua perm”.
    fn name(self) -> String {
        match self.about.split_once(':') {
            Some((name, _)) => format!("OLL {}, {name}", self.id),
            None => format!("{} perm", self.id),
        }
    }

    /// The turn of the top after which the algorithm does its job, if the cube has this case.
    pub fn fit(self, cube: &Cube) -> Option<Vec<Turn>> {
        let algorithm = turns(self.algorithm);
        spin(
            cube,
            Layers::Outer,
            &|cube| match work_left(&cube.clone().after(&algorithm)) {
                [0, 0, corners, _, edges] => !self.permutes || corners + edges == 0,
                _ => false,
            },
        )
    }

    fn find(cube: &Cube, permutes: bool) -> Option<(Self, Vec<Turn>)> {
        let mut cases = Self::all().filter(|case| case.permutes == permutes);
        cases.find_map(|case| Some((case, case.fit(cube)?)))
    }
}

/// Each case that can be practised: its stage's key, its own key for `stage=`, and its name.
#[cfg(feature = "game")]
pub fn cases() -> Vec<(&'static str, String, String)> {
    let row = |case: Case| (case.stage(), case.key(), case.name());
    Case::all().map(row).collect()
}

fn step(hold: &Hold, stage: usize, words: [String; 2], turns: Vec<Turn>) -> Option<Step<Cube>> {
    let (task, done) = if stage == 2 { (1, 0) } else { (4, 2) };
    let want = Want::Less {
        task,
        than: 1,
        done,
    };
    let pieces = [TOP_EDGES, TOP_CORNERS].map(|homes| Piece::all(&hold.cube, homes));
    let plan = last_layer::plan(&hold.cube, turns, pieces.concat(), want);
    Some(hold.step(&CFOP[stage], words, plan))
}

/// How a sentence on the look of the case begins.
fn lead(turn: &[Turn]) -> String {
    turn.first()
        .map_or("Now".into(), |turn| format!("After {turn},"))
}

pub fn orient(hold: &Hold) -> Option<Step<Cube>> {
    if work_left(&hold.cube)[..2] == [0, 0] {
        return None;
    }
    let (case, turn) = Case::find(&hold.cube, false)?;
    let (cube, top) = (hold.cube.clone().after(&turn), hold.top());
    let shows = |facelet: &usize| cube.stickers()[*facelet] == pieces::centre(&cube, Face::Up);
    let on_side = |side: Face| (side as usize * 9..).take(3).filter(shows).count();
    let has_cross = count_up(&cube, TOP_EDGES) == 4;
    let spots = (0..9).filter(|&at| shows(&at) && at != 4 && !(has_cross && at % 2 == 1));
    let spots: Vec<String> = spots.map(|at| SPOTS[at].into()).collect();
    let spots = match spots.is_empty() {
        true => String::new(),
        false => format!("{top} is up at the {}; ", listed(&spots)),
    };
    let algorithm = turns(case.algorithm);
    let how = format!(
        "This is {}:{} with {} up. {} {spots}the front has {} and the right {}. Then {}.",
        case.name(),
        case.about.split_once(':')?.1,
        counted(count_up(&cube, TOP_CORNERS), "corner"),
        lead(&turn),
        counted(on_side(Face::Front), &format!("{top} sticker")),
        ["none", "1", "2", "3"][on_side(Face::Right)],
        Cube::format_moves(&algorithm),
    );
    let aim = format!("Make the whole top {top}.");
    step(hold, 2, [aim, how], [turn, algorithm].concat())
}

pub fn permute(hold: &Hold) -> Option<Step<Cube>> {
    let aim = String::from("Move the top pieces home.");
    let align = |cube: &Cube| spin(cube, Layers::Outer, &Cube::is_solved);
    if let Some(turn) = align(&hold.cube) {
        let how = "They match each other, so one turn of the top is all that is left.";
        return step(hold, 3, [aim, how.into()], turn);
    }
    let (case, turn) = Case::find(&hold.cube, true)?;
    let (cube, algorithm) = (hold.cube.clone().after(&turn), turns(case.algorithm));
    let last = align(&cube.clone().after(&algorithm))?;
    let how = format!(
        "This is the {}, which {}. {} it shows {}. Then {}{}.",
        case.name(),
        case.about,
        lead(&turn),
        landmarks(&cube),
        Cube::format_moves(&algorithm),
        last.first()
            .map_or(String::new(), |turn| format!(", and {turn} to finish")),
    );
    step(hold, 3, [aim, how], [turn, algorithm, last].concat())
}

/// The runs and pairs of one colour in the sides' top rows, by which a PLL is known.
fn landmarks(cube: &Cube) -> String {
    let kind = |side| match top_row(cube, side) {
        [left, edge, right] if left == right => usize::from(left != edge),
        [left, edge, right] if left == edge || edge == right => 2,
        _ => 3,
    };
    let mut seen = Vec::new();
    for (index, name) in ["a bar of three", "headlights", "a block of two"]
        .iter()
        .enumerate()
    {
        let sides = SIDES.into_iter().filter(|&side| kind(side) == index);
        match &sides.map(|side| side.name().into()).collect::<Vec<_>>()[..] {
            [] => {}
            [_, _, _, _] => seen.push(format!("{name} on every side")),
            sides => seen.push(format!("{name} on the {}", listed(sides))),
        }
    }
    match seen.is_empty() {
        true => "no headlights and no blocks".into(),
        false => seen.join(", and "),
    }
}
