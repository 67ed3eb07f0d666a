//! Work that is not finished: each room, picture, position or menu that was begun has a draft of
//! its own. A draft forks as a game does, so two tabs never write over each other.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Bucket, DRAFTS, Nothing, OwnRoom, Profile, Slot, TitledPicture};
use crate::{game::GameError, picture::Sketch, puzzles::Kind};

/// Each kind is known by its fields, as the first release wrote no tag.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Draft {
    Room(RoomDraft),
    Picture(PictureDraft),
    Position(PositionDraft),
    Menu(MenuDraft),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomDraft {
    /// Rows of XSB, sound or not.
    pub text: String,
    pub title: String,
    /// The room that it is an edit of.
    #[serde(default)]
    pub opened: Option<OwnRoom>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PictureDraft {
    /// What undo and redo pass through.
    pub states: Vec<Sketch>,
    /// The index of the present state.
    pub at: usize,
    /// The title to save under.
    pub slot: String,
    /// The PNG file that the states before the first of `begun` are edits of. Saving may replace it.
    pub origin: Option<String>,
    /// The indices of the states at which another picture was begun, such as by Delete all.
    #[serde(default)]
    pub begun: Vec<usize>,
}

/// What a painter holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PositionDraft {
    pub puzzle: Kind,
    /// The cells in a row of each grid.
    pub columns: usize,
    /// What each cell holds, in the painter's own terms.
    #[cfg_attr(test, ts(type = "any[]"))]
    pub values: Vec<Value>,
}

/// A menu of puzzles to send.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct MenuDraft {
    pub title: String,
    /// The photos that were added to it.
    pub pictures: Vec<TitledPicture>,
    /// The names of the sets of pictures that it holds too, once the player has chosen any.
    #[serde(default)]
    pub sets: Option<Vec<String>>,
    /// The keys of the pictures, added or of a set, that the player has taken out.
    #[serde(default)]
    pub removed: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum DraftKind {
    Room,
    Picture,
    Position,
    Menu,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct KeptDraft {
    pub slot: Slot,
    pub updated: i64,
    pub draft: Draft,
}

impl Draft {
    fn kind(&self) -> DraftKind {
        match self {
            Self::Room(_) => DraftKind::Room,
            Self::Picture(_) => DraftKind::Picture,
            Self::Position(_) => DraftKind::Position,
            Self::Menu(_) => DraftKind::Menu,
        }
    }

    pub(super) fn title(&self) -> &str {
        match self {
            Self::Room(RoomDraft { title, .. }) | Self::Menu(MenuDraft { title, .. }) => title,
            Self::Picture(draft) => &draft.slot,
            Self::Position(draft) => draft.puzzle.title(),
        }
    }
}

impl DraftKind {
    fn prefix(self) -> &'static str {
        ["room:", "picture:", "position:", "menu:"][self as usize]
    }
}

impl Profile<'_> {
    /// Newest first.
    pub fn drafts(&self, kind: DraftKind) -> Result<Vec<KeptDraft>, GameError> {
        let mut drafts = Vec::new();
        for listing in self.list(DRAFTS)? {
            // The first release's keys name no kind.
            if (listing.key.starts_with(kind.prefix()) || !listing.key.contains(':'))
                && let Some(draft) = self.body(DRAFTS, &listing.key)?
                && draft.kind() == kind
            {
                let (id, revision, updated) = (listing.key, listing.revision, listing.updated);
                let slot = Slot { id, revision };
                drafts.push(KeptDraft {
                    slot,
                    updated,
                    draft,
                });
            }
        }
        Ok(drafts)
    }

    /// Keeps a draft in its slot, or in a new one if it has none or another tab has written there.
    pub fn keep_draft(&self, slot: Option<&Slot>, draft: &Draft) -> Result<Slot, GameError> {
        let (id, _) = self.claim(Bucket::Drafts, slot, draft.kind().prefix())?;
        let revision = self.put(DRAFTS, &id, &Nothing {}, draft)?;
        Ok(Slot { id, revision })
    }

    /// Forgets a draft whose work is now kept elsewhere, unless another tab has gone on with it.
    pub fn finish_draft(&self, slot: &Slot) -> Result<(), GameError> {
        match self.revision(Bucket::Drafts, &slot.id)? == slot.revision {
            true => self.delete(Bucket::Drafts, &slot.id),
            false => Ok(()),
        }
    }
}
