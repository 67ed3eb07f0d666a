//! Crates' own calls: collections of rooms, and where a crate can go.

use std::collections::HashMap;

use serde::Deserialize;

use super::{ApiError, bytes};
use crate::{
    game::{
        Game, GameError, Profile, Session,
        profile::{OwnRoom, RoomList, Snapshots},
        rooms::{Room, Rooms, add_solutions, read_collection},
    },
    puzzles::crates::{Collection, Crates, PushPaths, StoredSolution},
};

#[derive(Deserialize)]
pub(super) struct RoomsRequest {
    /// A file's bytes in Base64, or none for the built-in rooms.
    file: Option<String>,
    /// Solutions, by category, to join those of their rooms.
    #[serde(default)]
    solutions: HashMap<String, Vec<StoredSolution>>,
}

pub(super) fn rooms(request: RoomsRequest) -> Result<Rooms, ApiError> {
    let mut collection = match request.file {
        Some(file) => read_collection(&bytes(&file)?)?,
        None => Collection::built_in().clone(),
    };
    let solutions = |room: &str| request.solutions.get(room).cloned().unwrap_or_default();
    add_solutions(&mut collection, solutions, |one, other| {
        one.steps == other.steps
    });
    Ok(Rooms::of(&collection))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListRequest {
    /// Null for the collection in play.
    key: Option<String>,
    game: Game,
}

pub(super) fn list(profile: &Profile<'_>, request: ListRequest) -> Result<RoomList, ApiError> {
    let game = Session::<Crates>::open(request.game)?;
    Ok(profile.room_list(request.key.as_deref(), &game)?)
}

/// The room in play, a `.sok` file of it, and that file's name.
pub(super) type InPlay = (Room, String, String);

pub(super) fn in_play(profile: &Profile<'_>, game: Game) -> Result<InPlay, ApiError> {
    let (room, name) = profile.room_in_play(&Session::open(game)?)?;
    let file = write(&room);
    Ok((room, file, name + ".sok"))
}

pub(super) fn snapshots(profile: &Profile<'_>, game: Game) -> Result<Snapshots, ApiError> {
    Ok(profile.snapshots(&Session::<Crates>::open(game)?)?)
}

/// A `.sok` file of one room.
pub(super) fn write(room: &Room) -> String {
    Rooms::holding(None, std::slice::from_ref(room)).text
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct KeepRoom {
    room: OwnRoom,
    /// What the solver has found for it.
    solution: Option<String>,
    /// The room that it is an edit of. No other is replaced.
    pub opened: Option<OwnRoom>,
}

impl KeepRoom {
    pub fn room(&self) -> Result<Room, GameError> {
        self.room.room(self.solution.as_deref())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ReachRequest {
    position: String,
    /// The crate's square.
    from: usize,
}

/// The squares that one crate can be pushed to.
pub(super) fn reach(request: ReachRequest) -> Result<Vec<usize>, ApiError> {
    let position: Crates = request.position.parse()?;
    Ok(PushPaths::new(&position, request.from)?.reach())
}
