//! Crates' collections of rooms, in the form that is stored, and the place of a game among them.

mod sketch;

use serde::{Deserialize, Serialize};
use serde_json::json;

pub(crate) use sketch::{RoomSketch, Verdict};

use super::{GameError, Session, Start, category_of_start, naming::hash};
use crate::{
    puzzle::{Malformed, Puzzle},
    puzzles::{
        Kind, Playable,
        crates::{About, Collection, Crates, Level, StoredSolution},
    },
};

/// The key of the rooms that come with the program.
pub(crate) const BUILT_IN: &str = "built-in";
/// The key of the rooms that the player has made.
pub(crate) const MINE: &str = "mine";
pub(super) const MY_TITLE: &str = "My rooms";
/// A longer title is more likely a sentence, so the file's name stands in for it.
const MAX_TITLE: usize = 40;

/// Where a room is. It is the game's look.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Place {
    pub collection: String,
    pub index: usize,
}

impl Place {
    /// Where the room was when its game was last taken up. [`Rooms::find`] says where it is now.
    pub fn of<P: Playable>(game: &Session<P>) -> Option<Self> {
        let preset = game
            .round()
            .recipe
            .as_ref()
            .and_then(|it| it.preset.as_deref());
        let lesson = (preset == Some("lesson")).then(|| Self {
            collection: BUILT_IN.into(),
            index: 0,
        });
        let place = Self::deserialize(game.look()).ok().or(lesson);
        place.filter(|_| P::NAME == Crates::NAME)
    }
}

/// A room has either a position and a category of records, or a fault.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct Room {
    pub title: Option<String>,
    pub author: Option<String>,
    pub position: Option<String>,
    pub category: Option<String>,
    pub fault: Option<String>,
    pub solutions: Vec<StoredSolution>,
    /// The fewest steps, for a room that comes with the program.
    pub par: Option<usize>,
}

/// A collection.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rooms {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub key: String,
    pub title: Option<String>,
    pub author: Option<String>,
    pub rooms: Vec<Room>,
    /// The collection as a `.sok` file.
    pub text: String,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomsSummary {
    pub title: String,
    /// How many there are.
    pub rooms: usize,
}

/// Reads a player's file of rooms.
pub(crate) fn read_collection(file: &[u8]) -> Result<Collection, Malformed> {
    let collection = Collection::read(file)?;
    match collection.levels.is_empty() {
        true => Err(Malformed::new("the file is empty")),
        false => Ok(collection),
    }
}

/// Gives each room those of the solutions for its category that it lacks, and says whether
/// any was added.
pub(crate) fn add_solutions(
    collection: &mut Collection,
    for_category: impl Fn(&str) -> Vec<StoredSolution>,
    is_same: impl Fn(&StoredSolution, &StoredSolution) -> bool,
) -> bool {
    let mut added = false;
    for level in &mut collection.levels {
        let Ok(room) = &level.position else { continue };
        let kept = &mut level.about.solutions;
        for solution in for_category(&category_of_start(Kind::Crates, &room.to_string())) {
            if !kept.iter().any(|other| is_same(other, &solution)) {
                kept.push(StoredSolution::new(&solution.label, &solution.steps));
                added = true;
            }
        }
    }
    added
}

impl Room {
    pub(super) fn of(level: &Level) -> Self {
        // A room that is proven lost cannot be started either.
        let checked = match &level.position {
            Ok(room) => room
                .check_solvable()
                .map(|()| room)
                .map_err(|it| it.to_string()),
            Err(fault) => Err(fault.to_string()),
        };
        let position = checked.as_ref().ok().map(ToString::to_string);
        let shipped = checked
            .as_ref()
            .ok()
            .and_then(|room| room.shipped_solution());
        Self {
            title: level.about.title.clone(),
            author: level.about.author.clone(),
            category: (position.as_deref()).map(|start| category_of_start(Kind::Crates, start)),
            position,
            fault: checked.err(),
            solutions: level.about.solutions.clone(),
            par: shipped.map(|(steps, _)| steps.len()),
        }
    }

    /// A sound room, with a title that stays on its line of a file.
    pub fn new(
        position: &str,
        title: &str,
        solutions: Vec<StoredSolution>,
    ) -> Result<Self, GameError> {
        position.parse::<Crates>()?.check_solvable()?;
        let title = title.replace(char::is_control, " ");
        let room = Self {
            position: Some(position.into()),
            title: Some(title.trim())
                .filter(|it| !it.is_empty())
                .or(Some("Untitled"))
                .map(Into::into),
            solutions,
            ..Self::default()
        };
        Ok(Self::of(&room.level()))
    }

    fn level(&self) -> Level {
        let text = self.position.clone().unwrap_or_default();
        let about = About {
            title: self.title.clone(),
            author: self.author.clone(),
            solutions: self.solutions.clone(),
            ..About::default()
        };
        let position = text.parse();
        Level {
            about,
            text,
            position,
        }
    }

    /// Its title, less any part that only repeats its number.
    pub fn name(&self, index: usize) -> &str {
        let title = self.title.as_deref().unwrap_or_default();
        let after = |word: &str| {
            let (first, rest) = title.split_at_checked(word.len())?;
            first.eq_ignore_ascii_case(word).then_some(rest)
        };
        let rest = ["level", "room", "screen"].into_iter().find_map(after);
        let rest = rest.unwrap_or(title).trim_start_matches([' ', '.', '#']);
        let own = rest
            .trim_start_matches('0')
            .strip_prefix(&(index + 1).to_string());
        let own = own.filter(|own| !own.starts_with(char::is_alphanumeric));
        own.map_or(title, |own| own.trim_start_matches([' ', '.', ':']))
    }
}

impl Rooms {
    pub fn of(collection: &Collection) -> Self {
        Self {
            key: String::new(),
            title: collection.about.title.clone(),
            author: collection.about.author.clone(),
            rooms: collection.levels.iter().map(Room::of).collect(),
            text: collection.to_string(),
        }
    }

    /// A collection of sound rooms.
    pub fn holding(title: Option<&str>, rooms: &[Room]) -> Self {
        let title = title.map(Into::into);
        Self::of(&Collection {
            about: About {
                title,
                ..About::default()
            },
            levels: rooms.iter().map(Room::level).collect(),
        })
    }

    pub(super) fn built_in() -> Self {
        let key = BUILT_IN.into();
        Self {
            key,
            ..Self::of(Collection::built_in())
        }
    }

    /// A file's rooms. The key is the hash of their text in base 36, so the same file is kept once.
    pub(super) fn from_file(name: &str, file: &[u8]) -> Result<Self, Malformed> {
        let mut rooms = Self::of(&read_collection(file)?);
        let rests =
            std::iter::successors(Some(hash(&rooms.text)), |&it| (it >= 36).then_some(it / 36));
        let digits: Vec<_> = rests
            .filter_map(|it| char::from_digit((it % 36) as u32, 36))
            .collect();
        rooms.key = digits.into_iter().rev().collect();
        rooms
            .title
            .take_if(|title| !(1..=MAX_TITLE).contains(&title.chars().count()));
        rooms.title.get_or_insert_with(|| name.into());
        Ok(rooms)
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().unwrap_or_default()
    }

    pub(super) fn summary(&self) -> RoomsSummary {
        RoomsSummary {
            title: self.title().into(),
            rooms: self.rooms.len(),
        }
    }

    pub(super) fn place(&self, index: usize) -> Place {
        let collection = self.key.clone();
        Place { collection, index }
    }

    pub(super) fn start(&self, index: usize) -> Result<Start, GameError> {
        let room = self.rooms.get(index);
        let room = room.ok_or_else(|| GameError::because("there is no such room"))?;
        if let Some(fault) = &room.fault {
            return Err(GameError::because(fault));
        }
        let collection = if self.key == BUILT_IN {
            ""
        } else {
            self.title()
        };
        let parts = [&format!("Room {}", index + 1), room.name(index), collection];
        let parts: Vec<&str> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        Ok(Start {
            position: room.position.clone(),
            title: Some(parts.join(" · ")),
            look: json!(self.place(index)),
            ..Start::default()
        })
    }

    /// The index of the room with this start, which was last seen at `index`.
    pub(super) fn find(&self, start: &str, index: usize) -> Option<usize> {
        let is_it = |room: &Room| room.position.as_deref() == Some(start);
        let unmoved = self.rooms.get(index).is_some_and(is_it).then_some(index);
        unmoved.or_else(|| self.rooms.iter().position(is_it))
    }

    /// The last sound room before this one.
    pub(super) fn before(&self, start: &str, index: usize) -> Option<Place> {
        let end = self.find(start, index).unwrap_or(index);
        let mut earlier = self.rooms.iter().take(end);
        let found = earlier.rposition(|room| room.position.is_some());
        found.map(|index| self.place(index))
    }

    /// A name for a file of one room.
    pub(super) fn file_name(&self, index: usize) -> String {
        let number = format!("Room {}", index + 1);
        let parts = [self.title(), &number, self.rooms[index].name(index)];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" - ")
    }

    /// The next sound room. If the room itself has gone, another has moved up to its index.
    pub(super) fn after(&self, start: &str, index: usize) -> Option<Place> {
        let first = self.find(start, index).map_or(index, |index| index + 1);
        let mut later = self.rooms.iter().enumerate().skip(first);
        later
            .find(|(_, room)| room.position.is_some())
            .map(|(index, _)| self.place(index))
    }
}
