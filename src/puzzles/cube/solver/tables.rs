//! Which tables the solver has, and which of them fit in a user's memory.

use bytemuck::{cast_slice, cast_slice_mut};

use super::{
    ball::{Ball, Reach},
    cosets::{Corners, Cosets, Flips, Shape},
    descents::{Descents, Slope},
    moves::Moves,
    survey,
    vector::with_vector,
};
use crate::search::{Budget, Cause, Halt, TableSpec};

const VERSION: u32 = 1;

/// The first phase's table, which also serves for proofs until a larger one does.
pub(super) const FIRST_PHASE: Shape = shape(Corners::Anywhere, Flips::All, 9);
pub(super) const SECOND_PHASE: Reach = reach(Moves::SECOND_PHASE, 7, 20);
pub(super) const NEAR: Reach = reach(Moves::ALL, 5, 19);
pub(super) const DESCENTS: Slope = Slope {
    radius: 5,
    bits: 18,
};
pub(super) const SMALL_BYTES: u64 =
    FIRST_PHASE.bytes() + DESCENTS.bytes() + SECOND_PHASE.bytes() + NEAR.bytes();

/// The same size with a further horizon, which takes ten times as long to build. It is vague about
/// near cosets, so it needs the large descents beside it.
const FAR_FIRST_PHASE: Shape = shape(Corners::Anywhere, Flips::All, 10);
const LARGE_DESCENTS: Slope = Slope {
    radius: 7,
    bits: 25,
};
const LARGE_SECOND_PHASE: Reach = reach(Moves::SECOND_PHASE, 8, 23);
/// The tables for proofs, largest first. Each horizon is about the table's commonest distance.
pub(super) const PROOFS: [Shape; 4] = [
    shape(Corners::Layered, Flips::All, 11),
    shape(Corners::Parted, Flips::All, 11),
    shape(Corners::Layered, Flips::Outer, 10),
    shape(Corners::Parted, Flips::Outer, 10),
];

const fn shape(corners: Corners, flips: Flips, horizon: u8) -> Shape {
    Shape {
        corners,
        flips,
        horizon,
    }
}

const fn reach(moves: Moves, radius: usize, bits: u32) -> Reach {
    Reach {
        moves,
        radius,
        bits,
    }
}

fn of_cosets(shape: Shape) -> TableSpec {
    let name = match shape {
        FIRST_PHASE => "cube-first-phase".into(),
        FAR_FIRST_PHASE => "cube-first-phase-far".into(),
        _ => format!("cube-optimal-{}", shape.bytes() / 1_000_000),
    };
    TableSpec::new(
        name,
        VERSION,
        shape.bytes() as usize,
        move |bytes, progress| {
            with_vector!(vector => survey::fill(vector, shape, cast_slice_mut(bytes), progress));
        },
    )
}

fn of_ball(reach: Reach) -> TableSpec {
    let name = match reach.moves {
        Moves::ALL => "cube-near".into(),
        _ => format!("cube-second-phase-{}", reach.radius),
    };
    TableSpec::new(name, VERSION, reach.bytes() as usize, move |bytes, _| {
        with_vector!(vector => reach.fill(vector, cast_slice_mut(bytes)));
    })
}

fn of_descents(slope: Slope) -> TableSpec {
    let name = format!("cube-descents-{}", slope.radius);
    TableSpec::new(name, VERSION, slope.bytes() as usize, move |bytes, _| {
        with_vector!(vector => slope.fill(vector, cast_slice_mut(bytes)));
    })
}

/// The tables that every search needs.
pub(super) struct Small<'a> {
    pub first: Cosets<'a>,
    pub descents: Descents<'a>,
    pub second: Ball<'a>,
    pub near: Ball<'a>,
}

impl<'a> Small<'a> {
    pub fn get(budget: &'a Budget<'_>) -> Result<Self, Halt> {
        let lack = || {
            let megabytes = SMALL_BYTES.div_ceil(1_000_000);
            Halt::GaveUp(
                Cause::OutOfMemory,
                format!("the cube's tables need {megabytes} MB of memory"),
            )
        };
        if budget.memory().is_some_and(|cap| cap < SMALL_BYTES) {
            return Err(lack());
        }
        // These take a moment to build, and no good answer comes sooner, so even a player waits.
        let wait = |spec: TableSpec| budget.essential_table(&spec).ok_or_else(lack);
        Ok(Self {
            first: Cosets::new(FIRST_PHASE, cast_slice(wait(of_cosets(FIRST_PHASE))?)),
            descents: Descents::new(DESCENTS, cast_slice(wait(of_descents(DESCENTS))?)),
            second: Ball::new(SECOND_PHASE, cast_slice(wait(of_ball(SECOND_PHASE))?)),
            near: Ball::new(NEAR, cast_slice(wait(of_ball(NEAR))?)),
        })
    }
}

/// The large tables that fit together under a user's cap. The one for proofs has first claim.
pub(super) struct Large {
    pub proofs: Option<Shape>,
    pub second: Option<Reach>,
    pub descents: Option<Slope>,
}

impl Large {
    pub fn within(cap: Option<u64>) -> Self {
        let cap = cap.unwrap_or(0).min(isize::MAX as u64);
        let room = cap.saturating_sub(SMALL_BYTES);
        let proofs = PROOFS.into_iter().find(|shape| shape.bytes() <= room);
        let room = room - proofs.map_or(0, Shape::bytes);
        let second = Some(LARGE_SECOND_PHASE).filter(|reach| reach.bytes() <= room);
        let room = room - second.map_or(0, Reach::bytes);
        let descents =
            Some(LARGE_DESCENTS).filter(|slope| slope.bytes() + FAR_FIRST_PHASE.bytes() <= room);
        Self {
            proofs,
            second,
            descents,
        }
    }

    pub fn has_proofs_built(&self, budget: &Budget<'_>) -> bool {
        self.proofs
            .is_some_and(|shape| budget.has_built(&of_cosets(shape)))
    }

    pub fn get_proofs<'a>(&self, budget: &'a Budget<'_>) -> Option<Cosets<'a>> {
        let shape = self.proofs?;
        Some(Cosets::new(
            shape,
            cast_slice(budget.table(&of_cosets(shape))?),
        ))
    }

    pub fn get_first<'a>(&self, budget: &'a Budget<'_>) -> Option<(Cosets<'a>, Descents<'a>)> {
        let slope = self.descents?;
        let far = cast_slice(budget.table(&of_cosets(FAR_FIRST_PHASE))?);
        let near = cast_slice(budget.table(&of_descents(slope))?);
        Some((
            Cosets::new(FAR_FIRST_PHASE, far),
            Descents::new(slope, near),
        ))
    }

    pub fn get_second<'a>(&self, budget: &'a Budget<'_>) -> Option<Ball<'a>> {
        let reach = self.second?;
        Some(Ball::new(reach, cast_slice(budget.table(&of_ball(reach))?)))
    }
}
