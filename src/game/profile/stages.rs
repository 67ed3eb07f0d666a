//! What the player has managed of each stage that Learn teaches.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Profile, STAGES};
use crate::game::GameError;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct StageRecord {
    /// How often it was finished.
    pub finished: u32,
    /// How often with no help.
    pub alone: u32,
    pub last_alone: bool,
}

impl StageRecord {
    pub fn plus(self, alone: bool) -> Self {
        Self {
            finished: self.finished.saturating_add(1),
            alone: self.alone.saturating_add(alone.into()),
            last_alone: alone,
        }
    }

    /// Joins two copies that may share their past.
    pub(super) fn union(self, earlier: Self) -> Self {
        Self {
            finished: self.finished.max(earlier.finished),
            alone: self.alone.max(earlier.alone),
            ..self
        }
    }
}

impl Profile<'_> {
    pub(in crate::game) fn stage_records(&self) -> Result<HashMap<String, StageRecord>, GameError> {
        let listings = self.list(STAGES)?.into_iter();
        Ok(listings.map(|it| (it.key, it.summary)).collect())
    }

    pub(in crate::game) fn stage_record(
        &self,
        key: &str,
    ) -> Result<Option<StageRecord>, GameError> {
        self.summary(STAGES, key)
    }

    pub(in crate::game) fn amend_stage_record(
        &self,
        key: &str,
        amend: &dyn Fn(StageRecord) -> StageRecord,
    ) -> Result<(), GameError> {
        let record = amend(self.stage_record(key)?.unwrap_or_default());
        self.put(STAGES, key, &record, &()).map(drop)
    }
}
