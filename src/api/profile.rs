//! The requests of the profile's smaller calls.

use std::io::Read;

use serde::Deserialize;
use serde_json::Value;

use super::{ApiError, bytes};
use crate::{
    game::{
        Game, Profile, Record, Session, Settings,
        learn::Course,
        profile::{Bucket, Draft, Imported, NamedSave, Slot, TitledPicture},
    },
    puzzle::{Malformed, decode},
    puzzles::{Kind, with_puzzle},
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SetSetting {
    pub name: String,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub value: Value,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct SaveAs {
    name: String,
    game: Game,
    /// Time played that the game has not been told of.
    millis: u64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct NamedFile {
    name: String,
    /// In Base64.
    pub file: String,
}

impl NamedFile {
    /// The name without its extension.
    pub fn stem(&self) -> &str {
        self.name
            .rsplit_once('.')
            .map_or(&self.name, |(stem, _)| stem)
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Removal {
    pub bucket: Bucket,
    pub key: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct KeepDraft {
    /// As the last such call gave it. Null for a new draft.
    pub slot: Option<Slot>,
    pub draft: Draft,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct KeepPicture {
    pub picture: TitledPicture,
    /// The PNG file that this is an edit of. No other is replaced.
    pub opened: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Renaming {
    pub from: String,
    pub to: String,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CourseRequest {
    puzzle: Kind,
    settings: Settings,
}

pub(super) fn course(profile: &Profile<'_>, request: CourseRequest) -> Result<Course, ApiError> {
    with_puzzle!(request.puzzle, P => Ok(Course::of::<P>(profile, &request.settings)?))
}

pub(super) fn preset_results(
    profile: &Profile<'_>,
    puzzle: Kind,
) -> Result<Vec<Option<Record>>, ApiError> {
    with_puzzle!(puzzle, P => Ok(profile.preset_results::<P>()?))
}

pub(super) fn save_as(profile: &Profile<'_>, request: SaveAs) -> Result<NamedSave, ApiError> {
    with_puzzle!(request.game.puzzle, P => {
        let mut session = Session::<P>::open(request.game)?;
        session.spend(request.millis);
        Ok(profile.save_as(&request.name, session.game())?)
    })
}

pub(super) fn import(profile: &Profile<'_>, file: NamedFile) -> Result<Imported, ApiError> {
    let mut text = String::new();
    let read = decode(&bytes(&file.file)?[..]).read_to_string(&mut text);
    read.map_err(|error| Malformed::new(format!("cannot read the file: {error}")))?;
    Ok(profile.import(file.stem(), &text)?)
}
