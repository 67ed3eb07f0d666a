//! My rooms: the collection of the rooms that the player has made.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::{Bucket, Deleted, Document, Profile, Trashed, records::labelled, to_json};
use crate::game::{
    GameError,
    rooms::{MINE, MY_TITLE, Place, Room, Rooms},
};

/// One of the player's rooms. It is known by these and not by its index, which another tab may shift.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OwnRoom {
    pub position: String,
    pub title: String,
}

impl OwnRoom {
    fn of(room: &Room) -> Self {
        Self {
            position: room.position.clone().unwrap_or_default(),
            title: room.title.clone().unwrap_or_default(),
        }
    }

    fn index_in(&self, rooms: &[Room]) -> Option<usize> {
        rooms.iter().position(|room| Self::of(room) == *self)
    }

    /// The room, with the solver's solution if there is one.
    pub fn room(&self, solution: Option<&str>) -> Result<Room, GameError> {
        let solution = solution.map(|moves| labelled(moves, "by the solver"));
        Room::new(&self.position, &self.title, solution.into_iter().collect())
    }
}

fn collection_of(rooms: &[Room]) -> Rooms {
    Rooms {
        key: MINE.into(),
        ..Rooms::holding(Some(MY_TITLE), rooms)
    }
}

impl Profile<'_> {
    fn own_rooms(&self) -> Result<Vec<Room>, GameError> {
        Ok(self.rooms(MINE)?.map(|mine| mine.rooms).unwrap_or_default())
    }

    fn put_own_rooms(&self, rooms: &[Room]) -> Result<(), GameError> {
        match rooms {
            [] => self.delete(Bucket::Collections, MINE),
            rooms => self.put_rooms(&collection_of(rooms)),
        }
    }

    /// The player's room with this start, and where it is. Of several, one with this title is it.
    pub fn own_room(
        &self,
        position: &str,
        title: &str,
    ) -> Result<Option<(OwnRoom, Place)>, GameError> {
        let rooms = self.own_rooms()?;
        let same = rooms
            .iter()
            .map(OwnRoom::of)
            .zip(0..)
            .filter(|(it, _)| it.position == position);
        let found = same.min_by_key(|(room, _)| room.title != title);
        Ok(found.map(|(room, index)| (room, place(index))))
    }

    /// Keeps a room. It takes the place of the one that was `opened` if it has that one's title or
    /// its position, and the old version goes to the trash. It never replaces any other.
    pub fn keep_room(
        &self,
        mut room: Room,
        opened: Option<&OwnRoom>,
    ) -> Result<(OwnRoom, Place), GameError> {
        let (mut rooms, kept) = (self.own_rooms()?, OwnRoom::of(&room));
        let opened = opened.filter(|it| it.title == kept.title || it.position == kept.position);
        let index = kept
            .index_in(&rooms)
            .or(opened.and_then(|it| it.index_in(&rooms)));
        match index {
            None => rooms.push(room),
            Some(index) => {
                let old = rooms[index].clone();
                if old.position != room.position {
                    self.discard_room(&old, index, true)?;
                } else if room.solutions.is_empty() {
                    room.solutions = old.solutions;
                }
                rooms[index] = room;
            }
        }
        self.put_own_rooms(&rooms)?;
        Ok((kept, place(index.unwrap_or(rooms.len() - 1))))
    }

    /// Gives its key in the trash. `None` if it was gone already.
    pub fn remove_room(&self, room: &OwnRoom) -> Result<Option<String>, GameError> {
        let mut rooms = self.own_rooms()?;
        let Some(index) = room.index_in(&rooms) else {
            return Ok(None);
        };
        let trashed = self.discard_room(&rooms.remove(index), index, false)?;
        self.put_own_rooms(&rooms)?;
        Ok(Some(trashed))
    }

    fn discard_room(&self, room: &Room, index: usize, replaced: bool) -> Result<String, GameError> {
        let alone = collection_of(std::slice::from_ref(room));
        let document = Document {
            bucket: Bucket::Collections,
            key: MINE.into(),
            revision: 0,
            updated: self.now,
            summary: to_json(&alone.summary()),
            body: to_json(&alone),
        };
        let (kind, name) = ("Room".into(), OwnRoom::of(room).title);
        let index = Some(index);
        self.discard(
            &Deleted {
                kind,
                name,
                replaced,
            },
            &Trashed { document, index },
        )
    }

    /// Adds those of some rooms that are not here, at an index or at the end. Says whether any was new.
    pub(super) fn join_own_rooms(
        &self,
        coming: Rooms,
        index: Option<usize>,
    ) -> Result<bool, GameError> {
        let mut rooms = self.own_rooms()?;
        let here: HashSet<_> = rooms.iter().map(OwnRoom::of).collect();
        let is_new = |it: &Room| it.position.is_some() && !here.contains(&OwnRoom::of(it));
        let new: Vec<Room> = coming.rooms.into_iter().filter(is_new).collect();
        if new.is_empty() {
            return Ok(false);
        }
        let index = index.unwrap_or(usize::MAX).min(rooms.len());
        rooms.splice(index..index, new);
        self.put_own_rooms(&rooms).map(|()| true)
    }
}

fn place(index: usize) -> Place {
    let collection = MINE.into();
    Place { collection, index }
}
