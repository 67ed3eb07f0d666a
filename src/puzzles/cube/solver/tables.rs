//! Which tables the solver has, and which of them fit in a user's memory.

use bytemuck::{cast_slice, cast_slice_mut};

use super::{
    distances::{DistanceParams, DistanceTable},
    generation,
    move_masks::{MoveMaskParams, MoveMaskTable},
    moves::Moves,
    pruning::{Corners, Flips, PruningParams, PruningTable},
};
use crate::search::{Budget, Cause, Halt, TableSpec, simd::with_simd};

const VERSION: u32 = 1;

/// The first phase's pruning table, which also serves for proofs until a larger one does.
pub(super) const FIRST_PHASE: PruningParams = pruning(Corners::Ignored, Flips::All, 9);
const SECOND_PHASE: DistanceParams = distances(Moves::SECOND_PHASE, 7, 20);
const NEAR: DistanceParams = distances(Moves::ALL, 5, 19);
pub(super) const MOVE_MASKS: MoveMaskParams = MoveMaskParams {
    radius: 5,
    bits: 18,
};
pub(super) const BASE_BYTES: u64 =
    FIRST_PHASE.bytes() + MOVE_MASKS.bytes() + SECOND_PHASE.bytes() + NEAR.bytes();

/// The same size with a greater maximum depth, which takes ten times as long to build. It is vague
/// about near cosets, so it needs the large table of move masks beside it.
const DEEP_FIRST_PHASE: PruningParams = pruning(Corners::Ignored, Flips::All, 10);
const LARGE_MOVE_MASKS: MoveMaskParams = MoveMaskParams {
    radius: 7,
    bits: 25,
};
const LARGE_SECOND_PHASE: DistanceParams = distances(Moves::SECOND_PHASE, 8, 23);
/// The pruning tables for IDA*, largest first. Each maximum depth is about the table's commonest
/// distance.
pub(super) const PROOFS: [PruningParams; 4] = [
    pruning(Corners::InLayers, Flips::All, 11),
    pruning(Corners::Separated, Flips::All, 11),
    pruning(Corners::InLayers, Flips::UdEdges, 10),
    pruning(Corners::Separated, Flips::UdEdges, 10),
];

const fn pruning(corners: Corners, flips: Flips, max_depth: u8) -> PruningParams {
    PruningParams {
        corners,
        flips,
        max_depth,
    }
}

const fn distances(moves: Moves, radius: usize, bits: u32) -> DistanceParams {
    DistanceParams {
        moves,
        radius,
        bits,
    }
}

fn pruning_spec(params: PruningParams) -> TableSpec {
    let PruningParams {
        corners,
        flips,
        max_depth,
    } = params;
    let corners = match corners {
        Corners::Ignored => "twist",
        Corners::Separated => "twist-separation",
        Corners::InLayers => "twist-layers",
    };
    let flips = match flips {
        Flips::UdEdges => 8,
        Flips::All => 12,
    };
    let name = format!("cube-pruning-{corners}-flip{flips}-depth{max_depth}");
    TableSpec::new(
        name,
        VERSION,
        params.bytes() as usize,
        move |bytes, progress| {
            with_simd!(vector => generation::fill(vector, params, cast_slice_mut(bytes), progress));
        },
    )
}

fn distance_spec(params: DistanceParams) -> TableSpec {
    let DistanceParams {
        moves,
        radius,
        bits,
    } = params;
    let moves = moves.bits();
    let name = format!("cube-distances-moves{moves:06o}-radius{radius}-bits{bits}");
    TableSpec::new(name, VERSION, params.bytes() as usize, move |bytes, _| {
        with_simd!(vector => params.fill(vector, cast_slice_mut(bytes)));
    })
}

fn move_mask_spec(params: MoveMaskParams) -> TableSpec {
    let MoveMaskParams { radius, bits } = params;
    let name = format!("cube-move-masks-radius{radius}-bits{bits}");
    TableSpec::new(name, VERSION, params.bytes() as usize, move |bytes, _| {
        with_simd!(vector => params.fill(vector, cast_slice_mut(bytes)));
    })
}

/// The tables that every search needs.
pub(super) struct BaseTables<'a> {
    pub first: PruningTable<'a>,
    pub move_masks: MoveMaskTable<'a>,
    pub second: DistanceTable<'a>,
    pub near: DistanceTable<'a>,
}

impl<'a> BaseTables<'a> {
    pub fn get(budget: &'a Budget<'_>) -> Result<Self, Halt> {
        let out_of_memory = || {
            let megabytes = BASE_BYTES.div_ceil(1_000_000);
            Halt::GaveUp(
                Cause::OutOfMemory,
                format!("the cube's tables need {megabytes} MB of memory"),
            )
        };
        if budget.memory().is_some_and(|cap| cap < BASE_BYTES) {
            return Err(out_of_memory());
        }
        // These take a moment to build, and no good answer comes sooner, so even a player waits.
        let wait = |spec: TableSpec| budget.essential_table(&spec).ok_or_else(out_of_memory);
        Ok(Self {
            first: PruningTable::new(FIRST_PHASE, cast_slice(wait(pruning_spec(FIRST_PHASE))?)),
            move_masks: MoveMaskTable::new(
                MOVE_MASKS,
                cast_slice(wait(move_mask_spec(MOVE_MASKS))?),
            ),
            second: DistanceTable::new(
                SECOND_PHASE,
                cast_slice(wait(distance_spec(SECOND_PHASE))?),
            ),
            near: DistanceTable::new(NEAR, cast_slice(wait(distance_spec(NEAR))?)),
        })
    }
}

/// The large tables that fit together under a user's cap. The one for proofs has first claim.
pub(super) struct LargeTables {
    pub proofs: Option<PruningParams>,
    pub second: Option<DistanceParams>,
    pub move_masks: Option<MoveMaskParams>,
}

impl LargeTables {
    pub fn within(cap: Option<u64>) -> Self {
        let cap = cap.unwrap_or(0).min(isize::MAX as u64);
        let room = cap.saturating_sub(BASE_BYTES);
        let proofs = PROOFS.into_iter().find(|params| params.bytes() <= room);
        let room = room - proofs.map_or(0, PruningParams::bytes);
        let second = Some(LARGE_SECOND_PHASE).filter(|params| params.bytes() <= room);
        let room = room - second.map_or(0, DistanceParams::bytes);
        let move_masks = Some(LARGE_MOVE_MASKS)
            .filter(|params| params.bytes() + DEEP_FIRST_PHASE.bytes() <= room);
        Self {
            proofs,
            second,
            move_masks,
        }
    }

    pub fn has_proofs_built(&self, budget: &Budget<'_>) -> bool {
        self.proofs
            .is_some_and(|params| budget.has_built(&pruning_spec(params)))
    }

    pub fn get_proofs<'a>(&self, budget: &'a Budget<'_>) -> Option<PruningTable<'a>> {
        let params = self.proofs?;
        Some(PruningTable::new(
            params,
            cast_slice(budget.table(&pruning_spec(params))?),
        ))
    }

    pub fn get_first<'a>(
        &self,
        budget: &'a Budget<'_>,
    ) -> Option<(PruningTable<'a>, MoveMaskTable<'a>)> {
        let params = self.move_masks?;
        let deep = cast_slice(budget.table(&pruning_spec(DEEP_FIRST_PHASE))?);
        let near = cast_slice(budget.table(&move_mask_spec(params))?);
        Some((
            PruningTable::new(DEEP_FIRST_PHASE, deep),
            MoveMaskTable::new(params, near),
        ))
    }

    pub fn get_second<'a>(&self, budget: &'a Budget<'_>) -> Option<DistanceTable<'a>> {
        let params = self.second?;
        Some(DistanceTable::new(
            params,
            cast_slice(budget.table(&distance_spec(params))?),
        ))
    }
}

/// If a table's checksum changes and its name does not, raise `VERSION`, or caches keep the old bytes.
#[cfg(all(test, feature = "disk-cache", target_endian = "little"))]
mod tests {
    use super::*;
    use crate::Effort;

    #[test]
    fn base_tables_keep_their_checksums() {
        let effort = Effort::default();
        let budget = Budget::new(&effort);
        let specs = [
            pruning_spec(FIRST_PHASE),
            move_mask_spec(MOVE_MASKS),
            distance_spec(SECOND_PHASE),
            distance_spec(NEAR),
        ];
        let lines = specs.map(|spec| spec.checksum_line(budget.table(&spec).unwrap()));
        insta::assert_snapshot!("base_tables", lines.concat());
    }

    #[test]
    #[ignore = "builds 4816 MB of tables"]
    fn large_tables_keep_their_checksums() {
        let mut specs = vec![
            pruning_spec(DEEP_FIRST_PHASE),
            move_mask_spec(LARGE_MOVE_MASKS),
            distance_spec(LARGE_SECOND_PHASE),
        ];
        specs.extend(PROOFS.map(pruning_spec));
        let lines = String::from_iter(specs.iter().map(TableSpec::build_checksum_line));
        insta::assert_snapshot!("large_tables", lines);
    }
}
