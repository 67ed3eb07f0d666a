//! The beginner's first two layers, a piece at a time.
//!
//! A piece goes home from the top layer, and one that is stuck lower down is first lifted there.
//! All work is at the front and the right, where it can be seen.

use std::ops::Range;

use super::{
    BEGINNER,
    goal::Want,
    hold::{Hold, Plan},
    pieces::{
        self, BOTTOM_CORNERS, BOTTOM_EDGES, DF, DFR, FR, MIDDLE_EDGES, Piece, UB, UF, UL, UR, URF,
        is_on_top,
    },
    sequences::{EDGE_FLIP, FRONT_TRIGGER, RIGHT_TRIGGER, then, turns},
};
use crate::{
    method::Step,
    puzzles::cube::{Cube, Face, Turn},
};

/// The homes that each stage fills.
const HOMES: [Range<usize>; 3] = [BOTTOM_EDGES, BOTTOM_CORNERS, MIDDLE_EDGES];

/// One piece of one stage.
#[derive(Clone, Copy)]
struct Job {
    stage: usize,
    piece: Piece,
}

impl Job {
    /// The unsolved piece with the least trouble. A turn of the top must not change that, so that a
    /// player who looks around is still on the same piece.
    fn easiest(cube: &Cube, stage: usize, trouble: &dyn Fn(Self) -> u8) -> Option<Self> {
        let pieces = Piece::all(cube, HOMES[stage].clone()).into_iter();
        let jobs = pieces.map(|piece| Self { stage, piece });
        jobs.filter(|job| !job.piece.is_solved(cube))
            .min_by_key(|&job| (trouble(job), job.piece))
    }

    fn finished(self, cube: &Cube) -> Vec<Piece> {
        let homes = HOMES[..=self.stage].iter().cloned().flatten();
        let solved = homes.filter(|&home| pieces::is_solved(cube, home));
        solved.map(|home| Piece::belonging(cube, home)).collect()
    }

    fn step(self, hold: &Hold, want: Want, how: String, turns: Vec<Turn>) -> Option<Step<Cube>> {
        let (name, bottom) = (hold.piece(self.piece), hold.bottom());
        let aim = match (want, self.stage) {
            (Want::Lifted, _) => {
                format!("Lift the {name} to the top layer, to bring it home from there.")
            }
            (_, 0) => format!("Bring the {name} home, between the centres of its colours."),
            (_, 1) => format!("Bring the {name} home, with {bottom} at the bottom."),
            _ => format!("Bring the {name} into the middle layer, between its centres."),
        };
        let plan = Plan {
            turns,
            pieces: vec![self.piece],
            want,
            kept: self.finished(&hold.cube),
        };
        Some(hold.step(&BEGINNER[self.stage], [aim, how], plan))
    }

    /// A turn of the front or the bottom that does the job, for a piece below the top layer.
    fn single_turn(self, cube: &Cube) -> Option<Turn> {
        if is_on_top(self.piece.place(cube)) || self.piece.home(cube) != DF {
            return None;
        }
        let kept = self.finished(cube);
        turns("F F' D D' D2").into_iter().find(|&turn| {
            let after = cube.clone().after(&[turn]);
            self.piece.is_solved(&after) && kept.iter().all(|piece| piece.is_solved(&after))
        })
    }
}

pub fn cross_edge(hold: &Hold) -> Option<Step<Cube>> {
    let facing_home = |job: Job| hold.rotated(&|cube| job.piece.home(cube) == DF);
    let single_turn = |job: Job| job.single_turn(&facing_home(job)?.cube);
    let job = Job::easiest(&hold.cube, 0, &|job| match job.piece.place(&hold.cube) {
        _ if single_turn(job).is_some() => 0,
        _ if job.piece.facing(&hold.cube) == Face::Up => 1,
        place if is_on_top(place) => 2,
        place if MIDDLE_EDGES.contains(&place) => 3,
        _ => 4,
    })?;
    let (piece, bottom, home) = (job.piece, hold.bottom(), facing_home(job)?);
    let front = home.colour(Face::Front);
    if let Some(turn) = single_turn(job) {
        let side = turn.face().name();
        let how = format!(
            "One turn of the {side} puts it under the {front} centre, with {bottom} facing down."
        );
        return job.step(&home, Want::Home, how, vec![turn]);
    }
    if !is_on_top(piece.place(&hold.cube)) {
        return lift_cross_edge(hold, job);
    }
    let (how, turns) = if piece.facing(&hold.cube) == Face::Up {
        let until = format!("it is over the {front} centre");
        let (turn, line_up) = home.turn_top(&until, &|cube| piece.place(cube) == UF)?;
        let how = format!(
            "It is in the top layer with {bottom} facing up. {line_up} Then turn the front twice."
        );
        (how, then(turn, &["F2"]))
    } else {
        let (turn, line_up) =
            home.turn_top("it is on the right", &|cube| piece.place(cube) == UR)?;
        let how = format!(
            "It is in the top layer with {bottom} facing sideways. {line_up} Then {EDGE_FLIP} \
             lowers it, takes it home, and puts the right side back."
        );
        (how, then(turn, &[EDGE_FLIP.1]))
    };
    job.step(&home, Want::Home, how, turns)
}

fn lift_cross_edge(hold: &Hold, job: Job) -> Option<Step<Cube>> {
    let (piece, bottom) = (job.piece, hold.bottom());
    let hold = hold.rotated(&|cube| [DF, FR].contains(&piece.place(cube)))?;
    if piece.place(&hold.cube) == DF {
        let fault = match piece.home(&hold.cube) {
            DF => "flipped",
            _ => "under the wrong centre",
        };
        let how = format!("It is at the bottom front, but {fault}. Turn the front twice.");
        return job.step(&hold, Want::Lifted, how, turns("F2"));
    }
    let facing = piece.facing(&hold.cube);
    let trigger = match facing {
        Face::Front => RIGHT_TRIGGER,
        _ => FRONT_TRIGGER,
    };
    let how = format!(
        "It is in the middle layer at the front right, with {bottom} on the {}. Use the other \
         side: {trigger} lifts it with {bottom} up, and puts that side back.",
        facing.name()
    );
    job.step(&hold, Want::Lifted, how, turns(trigger.1))
}

pub fn corner(hold: &Hold) -> Option<Step<Cube>> {
    let job = Job::easiest(&hold.cube, 1, &|job| match job.piece.facing(&hold.cube) {
        Face::Up => 1,
        _ if is_on_top(job.piece.place(&hold.cube)) => 0,
        _ => 2,
    })?;
    let (piece, bottom) = (job.piece, hold.bottom());
    let trigger = |facing| match facing {
        Face::Front => FRONT_TRIGGER,
        _ => RIGHT_TRIGGER,
    };
    if !is_on_top(piece.place(&hold.cube)) {
        let hold = hold.rotated(&|cube| piece.place(cube) == DFR)?;
        let fault = match piece.home(&hold.cube) {
            DFR => "twisted",
            _ => "between the wrong centres",
        };
        let facing = piece.facing(&hold.cube);
        let (side, trigger) = (facing.name(), trigger(facing));
        let how = format!(
            "It is at the bottom front right, but {fault}. It has {bottom} on the {side}, so lift \
             it with {trigger}."
        );
        return job.step(&hold, Want::Lifted, how, turns(trigger.1));
    }
    let hold = hold.rotated(&|cube| piece.home(cube) == DFR)?;
    let (turn, line_up) = hold.turn_top("it is just above", &|cube| piece.place(cube) == URF)?;
    let facing = piece.facing(&hold.cube.clone().after(&turn));
    let (side, trigger) = (facing.name(), trigger(facing));
    let (rest, turns) = match facing {
        Face::Up => (
            format!(
                "on top, first tip it over with R U2 R' and bring it back (U'). Then use \
                 {trigger}"
            ),
            then(turn, &["R U2 R' U'", trigger.1]),
        ),
        _ => (
            format!("on the {side}, use {trigger}"),
            then(turn, &[trigger.1]),
        ),
    };
    let how = format!("Its home is at the bottom front right. {line_up} With {bottom} {rest}.");
    job.step(&hold, Want::Home, how, turns)
}

/// The first trigger lifts the bottom corner. The second puts it back, and the edge with it.
pub fn middle_edge(hold: &Hold) -> Option<Step<Cube>> {
    let is_stuck = |job: Job| !is_on_top(job.piece.place(&hold.cube));
    let job = Job::easiest(&hold.cube, 2, &|job| is_stuck(job).into())?;
    let piece = job.piece;
    if is_stuck(job) {
        let hold = hold.rotated(&|cube| piece.place(cube) == FR)?;
        let fault = match piece.home(&hold.cube) {
            FR => "flipped",
            _ => "between the wrong centres",
        };
        let how = format!(
            "It is at the front right, but {fault}. Push it out by putting a top edge there: \
             use {RIGHT_TRIGGER}, turn the top (U'), and use {FRONT_TRIGGER}."
        );
        let turns = then(Vec::new(), &[RIGHT_TRIGGER.1, "U'", FRONT_TRIGGER.1]);
        return job.step(&hold, Want::Lifted, how, turns);
    }
    let hold = hold.rotated(&|cube| piece.home(cube) == FR)?;
    let (side, far, until, first, between, second) =
        match Face::of(piece.sticker(&hold.cube, Face::Front)) {
            Face::Up => (
                Face::Right,
                UB,
                "it is at the back",
                FRONT_TRIGGER,
                "U",
                RIGHT_TRIGGER,
            ),
            _ => (
                Face::Front,
                UL,
                "it is on the left",
                RIGHT_TRIGGER,
                "U'",
                FRONT_TRIGGER,
            ),
        };
    let (turn, line_up) = hold.turn_top(until, &|cube| piece.place(cube) == far)?;
    let how = format!(
        "Its side sticker is {colour}. Match that with the {colour} centre, then move it one turn \
         away from its home. {line_up} Then use {first}, turn the top ({between}), and use {second}.",
        colour = hold.colour(side),
    );
    job.step(
        &hold,
        Want::Home,
        how,
        then(turn, &[first.1, between, second.1]),
    )
}
