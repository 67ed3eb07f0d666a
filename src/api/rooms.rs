//! The call that reads a collection of rooms for Crates.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::Fault;
use crate::{
    game::category_of_start,
    puzzle::{Malformed, Puzzle, decode},
    puzzles::{Kind, crates::Collection},
};

#[derive(Deserialize)]
pub(super) struct RoomsRequest {
    /// A file's bytes in Base64, or none for the built-in rooms.
    file: Option<String>,
}

#[derive(Serialize)]
pub(super) struct RoomsReply {
    title: Option<String>,
    author: Option<String>,
    rooms: Vec<Listing>,
    /// The collection as a `.sok` file.
    text: String,
}

/// A room has either a position and a category of records, or a fault.
#[derive(Serialize)]
struct Listing {
    title: Option<String>,
    author: Option<String>,
    position: Option<String>,
    category: Option<String>,
    fault: Option<String>,
}

pub(super) fn rooms(request: RoomsRequest) -> Result<RoomsReply, Fault> {
    let Some(file) = request.file else {
        return Ok(list(Collection::built_in()));
    };
    let bytes = BASE64_STANDARD
        .decode(file)
        .map_err(|error| Malformed::new(format!("the file is not in Base64: {error}")))?;
    let collection = Collection::read(decode(&bytes[..]))?;
    if collection.levels.is_empty() {
        return Err(Malformed::new("the file is empty").into());
    }
    Ok(list(&collection))
}

fn list(collection: &Collection) -> RoomsReply {
    let rooms = collection.levels.iter().map(|level| {
        // A room that is proven lost cannot be started either.
        let checked = match &level.position {
            Ok(room) => room
                .check_solvable()
                .map(|()| room)
                .map_err(|e| e.to_string()),
            Err(fault) => Err(fault.to_string()),
        };
        let position = checked.as_ref().ok().map(ToString::to_string);
        Listing {
            title: level.about.title.clone(),
            author: level.about.author.clone(),
            category: (position.as_deref()).map(|start| category_of_start(Kind::Crates, start)),
            position,
            fault: checked.err(),
        }
    });
    RoomsReply {
        title: collection.about.title.clone(),
        author: collection.about.author.clone(),
        rooms: rooms.collect(),
        text: collection.to_string(),
    }
}
