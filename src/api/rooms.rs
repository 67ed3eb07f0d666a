//! Crates' own calls: collections of rooms, and where a crate can go.

use std::collections::HashMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::Fault;
use crate::{
    game::category_of_start,
    puzzle::{Malformed, Playable, Puzzle, decode},
    puzzles::{
        Kind,
        crates::{Collection, Crates, Haul, Solution},
    },
};

#[derive(Deserialize)]
pub(super) struct RoomsRequest {
    /// A file's bytes in Base64, or none for the built-in rooms.
    file: Option<String>,
    /// The player's solutions, by category, to join those of their rooms.
    #[serde(default)]
    solutions: HashMap<String, Vec<Solution>>,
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
    solutions: Vec<Solution>,
    /// The fewest steps, for a room that comes with the program.
    par: Option<usize>,
}

pub(super) fn rooms(request: RoomsRequest) -> Result<RoomsReply, Fault> {
    let mut collection = match request.file {
        Some(file) => read(&file)?,
        None => Collection::built_in().clone(),
    };
    for level in &mut collection.levels {
        let Ok(room) = &level.position else { continue };
        let category = category_of_start(Kind::Crates, &room.to_string());
        let kept = &mut level.about.solutions;
        for Solution { label, steps } in request.solutions.get(&category).into_iter().flatten() {
            if kept.iter().all(|solution| solution.steps != *steps) {
                kept.push(Solution::new(label, steps));
            }
        }
    }
    Ok(list(&collection))
}

fn read(file: &str) -> Result<Collection, Malformed> {
    let bytes = BASE64_STANDARD
        .decode(file)
        .map_err(|error| Malformed::new(format!("the file is not in Base64: {error}")))?;
    let collection = Collection::read(decode(&bytes[..]))?;
    if collection.levels.is_empty() {
        return Err(Malformed::new("the file is empty"));
    }
    Ok(collection)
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
        let shipped = checked
            .as_ref()
            .ok()
            .and_then(|room| room.shipped_solution());
        Listing {
            title: level.about.title.clone(),
            author: level.about.author.clone(),
            category: (position.as_deref()).map(|start| category_of_start(Kind::Crates, start)),
            position,
            fault: checked.err(),
            solutions: level.about.solutions.clone(),
            par: shipped.map(|(steps, _)| steps.len()),
        }
    });
    RoomsReply {
        title: collection.about.title.clone(),
        author: collection.about.author.clone(),
        rooms: rooms.collect(),
        text: collection.to_string(),
    }
}

#[derive(Deserialize)]
pub(super) struct ReachRequest {
    position: String,
    /// The crate's square.
    from: usize,
}

/// The squares that one crate can be pushed to.
pub(super) fn reach(request: ReachRequest) -> Result<Vec<usize>, Fault> {
    let position: Crates = request.position.parse()?;
    Ok(Haul::new(&position, request.from)?.reach())
}
