//! The collections of rooms that the player has: adding, listing and exporting them.

use std::collections::HashMap;

use serde::Serialize;

use super::{COLLECTIONS, GAMES, Listing, MAX_KEY, OwnSolution, Profile, RECORDS, SOLUTIONS};
use crate::{
    game::{
        Best, GameError, Record, Session, counted,
        rooms::{BUILT_IN, MINE, MY_TITLE, Place, Room, Rooms, add_solutions, read_collection},
    },
    puzzle::Puzzle,
    puzzles::{
        Kind, Playable,
        crates::{Collection, Crates, StoredSolution},
    },
};

/// A room, with what the player has done in it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomCard {
    /// Its solutions include the player's own.
    pub room: Room,
    /// Its title, less any part that only repeats its number.
    pub name: String,
    /// The best win. One without help comes first.
    pub best: Option<Best>,
    /// Whether that had help.
    pub assisted: bool,
    /// Whether it was won in its par, without help.
    pub star: bool,
    /// The steps made in a game of it that was left unfinished.
    pub begun: Option<usize>,
}

/// A collection, as the player chooses a room from it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RoomList {
    pub key: String,
    pub title: String,
    pub author: Option<String>,
    /// Whether it is one that the player can remove, and whether they made its rooms.
    pub removable: bool,
    pub own: bool,
    pub cards: Vec<RoomCard>,
    /// The index of the room in play.
    pub current: Option<usize>,
    /// The key, title and count of rooms of every collection.
    pub collections: Vec<(String, String, usize)>,
}

/// What became of a file of rooms.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Added {
    /// The collection that now holds them.
    pub key: String,
    /// A sentence for the player, if it is not simply a new collection.
    pub notice: Option<String>,
}

fn by_key<S>(listings: Vec<Listing<S>>) -> HashMap<String, S> {
    listings
        .into_iter()
        .map(|it| (it.key, it.summary))
        .collect()
}

/// A solution of the player's is the same only as itself, so that an export says whose it is even
/// where the room came with the same steps.
fn is_same(one: &StoredSolution, other: &StoredSolution) -> bool {
    one.steps == other.steps && OwnSolution::exported(one) == OwnSolution::exported(other)
}

fn card(mut room: Room, index: usize, record: Option<&Record>, own: &[OwnSolution]) -> RoomCard {
    for solution in own.iter().map(OwnSolution::labelled) {
        if !room.solutions.iter().any(|other| is_same(other, &solution)) {
            room.solutions.push(solution);
        }
    }
    let (best, assisted) = record.and_then(Record::best).unzip();
    let assisted = assisted == Some(true);
    RoomCard {
        name: room.name(index).into(),
        star: !assisted
            && best
                .zip(room.par)
                .is_some_and(|(best, par)| best.length <= par),
        best: best.cloned(),
        assisted,
        begun: None,
        room,
    }
}

impl Profile<'_> {
    /// `None` for one that is not here, as a link may name.
    pub(in crate::game) fn rooms(&self, key: &str) -> Result<Option<Rooms>, GameError> {
        Ok(match key {
            BUILT_IN => Some(Rooms::built_in()),
            _ if key.len() > MAX_KEY => None,
            _ => self.body(COLLECTIONS, key)?.map(|rooms| Rooms {
                key: key.into(),
                ..rooms
            }),
        })
    }

    pub(in crate::game) fn existing_rooms(&self, key: &str) -> Result<Rooms, GameError> {
        let rooms = self.rooms(key)?;
        rooms.ok_or_else(|| GameError::because("that collection has been removed"))
    }

    pub(super) fn put_rooms(&self, rooms: &Rooms) -> Result<(), GameError> {
        self.put(COLLECTIONS, &rooms.key, &rooms.summary(), rooms)
            .map(drop)
    }

    /// The first room that has no record or, if all have, the first.
    pub(in crate::game) fn first_unsolved(&self, rooms: &Rooms) -> Result<Place, GameError> {
        let records = by_key(self.list(RECORDS)?);
        let playable = (rooms.rooms.iter().enumerate()).filter_map(|(index, room)| {
            Some((records.contains_key(room.category.as_ref()?), index))
        });
        Ok(rooms.place(playable.min().map_or(0, |(_, index)| index)))
    }

    /// Lists the collection with this key, or else the one in play, or else the built-in one.
    pub fn room_list<P: Playable>(
        &self,
        key: Option<&str>,
        game: &Session<P>,
    ) -> Result<RoomList, GameError> {
        let place = Place::of(game);
        let key = key.or(place.as_ref().map(|it| it.collection.as_str()));
        let rooms = self
            .rooms(key.unwrap_or(BUILT_IN))?
            .unwrap_or_else(Rooms::built_in);
        let (records, own) = (by_key(self.list(RECORDS)?), by_key(self.list(SOLUTIONS)?));
        let games = self.list(GAMES)?.into_iter().rev().map(|it| it.summary);
        let games = games.filter(|game| game.is_unfinished() && !game.won && game.length > 0);
        let begun = games.filter_map(|game| Some((game.progress?.bookmark?, game.length)));
        let begun: HashMap<_, _> = begun.collect();
        let built_in = Collection::built_in();
        let title = built_in.about.title.clone().unwrap_or_default();
        let mut collections = vec![(BUILT_IN.into(), title, built_in.levels.len())];
        let mut kept = self.list(COLLECTIONS)?;
        // An order that using them does not change.
        kept.sort_by_key(|it| {
            (
                it.key != MINE,
                it.summary.title.to_lowercase(),
                it.key.clone(),
            )
        });
        collections.extend(
            kept.into_iter()
                .map(|it| (it.key, it.summary.title, it.summary.rooms)),
        );
        let index = place
            .filter(|it| it.collection == rooms.key)
            .map_or(0, |it| it.index);
        let (title, current) = (rooms.title().into(), rooms.find(&game.round().start, index));
        let cards = rooms.rooms.into_iter().enumerate().map(|(index, room)| {
            let category = room.category.clone().unwrap_or_default();
            let own = own.get(&category).map(Vec::as_slice).unwrap_or_default();
            RoomCard {
                begun: begun.get(&category).copied(),
                ..card(room, index, records.get(&category), own)
            }
        });
        Ok(RoomList {
            removable: rooms.key != BUILT_IN,
            own: rooms.key == MINE,
            key: rooms.key,
            title,
            author: rooms.author,
            cards: cards.collect(),
            current,
            collections,
        })
    }

    /// The collection that a game's room is in, and its index there.
    pub(super) fn home_of<P: Playable>(
        &self,
        game: &Session<P>,
    ) -> Result<Option<(Rooms, usize)>, GameError> {
        let Some(place) = Place::of(game) else {
            return Ok(None);
        };
        let rooms = self.rooms(&place.collection)?;
        Ok(rooms.and_then(|rooms| {
            let index = rooms.find(&game.round().start, place.index)?;
            Some((rooms, index))
        }))
    }

    /// The room in play, as its collection lists it if it has one, and a name for a file of it.
    pub fn room_in_play(&self, game: &Session<Crates>) -> Result<(Room, String), GameError> {
        let (start, home) = (&game.round().start, self.home_of(game)?);
        let name = (home.as_ref()).map_or(game.title(), |(rooms, index)| rooms.file_name(*index));
        let listed = home.map(|(mut rooms, index)| {
            let room = rooms.rooms.swap_remove(index);
            let author = room.author.or(rooms.author);
            Room { author, ..room }
        });
        let mut room = listed.map_or_else(|| Room::new(start, &game.title(), Vec::new()), Ok)?;
        room.title.get_or_insert_with(|| game.title());
        let own = self.summary(SOLUTIONS, room.category.as_deref().unwrap_or_default())?;
        Ok((card(room, 0, None, &own.unwrap_or_default()).room, name))
    }

    /// A collection as a `.sok` file, with the player's solutions.
    pub fn export_rooms(&self, key: &str) -> Result<String, GameError> {
        let (rooms, own) = (self.existing_rooms(key)?, by_key(self.list(SOLUTIONS)?));
        let mut collection = read_collection(rooms.text.as_bytes())?;
        let own = |room: &str| {
            own.get(room)
                .into_iter()
                .flatten()
                .map(OwnSolution::labelled)
                .collect()
        };
        add_solutions(&mut collection, own, is_same);
        Ok(collection.to_string())
    }

    /// Keeps a file's rooms. If they are those of a collection that is here, as in an export, they
    /// join that one. Solutions that an export marked as the player's count as wins.
    pub fn add_rooms(&self, name: &str, file: &[u8]) -> Result<Added, GameError> {
        let mut rooms = Rooms::from_file(name, file)?;
        let wins = self.count_own_solutions(&mut rooms)?;
        let garbled = rooms.text.contains('\u{fffd}').then(|| {
            "Some letters are lost, as the file is in another encoding: save it as UTF-8.".into()
        });
        let (key, joined) = self.find_home(rooms)?;
        let joined = joined.map(|title| format!("These rooms are in “{title}”."));
        let wins = (wins > 0)
            .then(|| format!("Your solutions of {} count as won.", counted(wins, "rooms")));
        let notice = [joined, wins, garbled]
            .into_iter()
            .flatten()
            .reduce(|one, other| one + " " + &other);
        Ok(Added { key, notice })
    }

    /// Gives the key of the collection that now holds the rooms, and its title if it was here before.
    fn find_home(&self, rooms: Rooms) -> Result<(String, Option<String>), GameError> {
        if rooms.title() == MY_TITLE && rooms.rooms.iter().all(|room| room.position.is_some()) {
            self.join_own_rooms(rooms, None)?;
            return Ok((MINE.into(), Some(MY_TITLE.into())));
        }
        let kept = self.list(COLLECTIONS)?.into_iter();
        let alike = kept.filter(|it| it.summary.rooms == rooms.rooms.len());
        let alike = alike.map(|it| (it.key, it.summary.title));
        let built_in = (
            BUILT_IN.to_owned(),
            Collection::built_in()
                .about
                .title
                .clone()
                .unwrap_or_default(),
        );
        for (key, title) in [built_in].into_iter().chain(alike) {
            if self.join_collection(&key, &rooms)?.is_some() {
                return Ok((key, Some(title)));
            }
        }
        self.put_rooms(&rooms)?;
        Ok((rooms.key, None))
    }

    /// If the collection with this key has the same rooms, gives it their solutions, and says whether
    /// any was new. The built-in one can take none.
    pub(super) fn join_collection(
        &self,
        key: &str,
        coming: &Rooms,
    ) -> Result<Option<bool>, GameError> {
        let positions = |it: &Rooms| {
            it.rooms
                .iter()
                .map(|room| room.position.clone())
                .collect::<Vec<_>>()
        };
        let is_sound = coming.rooms.iter().any(|room| room.position.is_some());
        let same = |there: &Rooms| is_sound && positions(there) == positions(coming);
        let Some(there) = self.rooms(key)?.filter(same) else {
            return Ok(None);
        };
        let solutions = coming
            .rooms
            .iter()
            .filter_map(|it| Some((it.category.as_deref()?, &it.solutions)));
        let solutions: HashMap<_, _> = solutions.collect();
        let mut collection = read_collection(there.text.as_bytes())?;
        let coming = |room: &str| {
            solutions
                .get(room)
                .map(|it| it.to_vec())
                .unwrap_or_default()
        };
        let changed = add_solutions(&mut collection, coming, is_same);
        if changed && key == BUILT_IN {
            return Ok(None);
        }
        if changed {
            let (key, title) = (there.key, there.title);
            self.put_rooms(&Rooms {
                key,
                title,
                ..Rooms::of(&collection)
            })?;
        }
        Ok(Some(changed))
    }

    /// Moves the player's solutions that replay from the rooms to the records, and counts their rooms.
    fn count_own_solutions(&self, rooms: &mut Rooms) -> Result<usize, GameError> {
        let mut won = 0;
        for index in 0..rooms.rooms.len() {
            let room = &mut rooms.rooms[index];
            let (Some(position), Some(category)) = (room.position.clone(), room.category.clone())
            else {
                continue;
            };
            let mut own = Vec::new();
            room.solutions.retain(|solution| {
                let replayed = OwnSolution::exported(solution).and_then(|it| replay(&position, it));
                let stays = replayed.is_none();
                own.extend(replayed);
                stays
            });
            won += usize::from(!own.is_empty());
            for (solution, best) in own {
                let mut record = Record {
                    puzzle: Kind::Crates,
                    title: rooms.start(index)?.title.unwrap_or_default(),
                    untitled: false,
                    wins: 1,
                    unaided: (!solution.assisted).then(|| best.clone()),
                    assisted: solution.assisted.then_some(best),
                };
                let before = self.summary(RECORDS, &category)?;
                if let Some(before) = before.clone() {
                    record = record.union(before);
                }
                if before.as_ref() != Some(&record) {
                    self.put(RECORDS, &category, &record, &())?;
                }
                self.enter_solution(&category, solution)?;
            }
        }
        Ok(won)
    }
}

/// The solution as we write it, and its result, if it does win the room.
fn replay(position: &str, solution: OwnSolution) -> Option<(OwnSolution, Best)> {
    let mut room: Crates = position.parse().ok()?;
    let steps = room.parse_moves(&solution.moves).ok();
    let steps = steps.filter(|steps| !room.is_solved() || Crates::wins_from_solved(steps))?;
    room.apply_all(&steps).ok().filter(|()| room.is_solved())?;
    let best = Best::of::<Crates>(&steps);
    let moves = Crates::format_moves(&steps);
    Some((OwnSolution { moves, ..solution }, best))
}
