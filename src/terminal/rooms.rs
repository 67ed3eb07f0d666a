//! Collections of rooms for Crates, kept on their shelf in the form that the browser reads.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::{Value, json, value::to_raw_value};
use sha2::{Digest, Sha256};

use super::Trouble;
use crate::{
    api,
    game::{Round, Start},
    search::Cancel,
    store::{Shelf, Store},
};

pub(super) const BUILT_IN: &str = "built-in";
/// A longer title is more likely a sentence, so the file's name stands in for it.
const MAX_TITLE: usize = 40;

/// Where a room is. It is the round's look.
#[derive(Deserialize)]
pub(super) struct Place {
    pub collection: String,
    pub index: usize,
}

impl Place {
    pub fn of(round: &Round) -> Option<Self> {
        let preset = round.recipe.as_ref().and_then(|it| it.preset.as_deref());
        let lesson = (preset == Some("lesson")).then(|| Self {
            collection: BUILT_IN.into(),
            index: 0,
        });
        Self::deserialize(&round.look).ok().or(lesson)
    }
}

/// A room has either a position and a category of records, or a fault.
#[derive(Deserialize)]
pub(super) struct Room {
    title: Option<String>,
    pub position: Option<String>,
    pub category: Option<String>,
    pub fault: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Rooms {
    #[serde(default)]
    pub key: String,
    pub title: String,
    pub rooms: Vec<Room>,
}

fn read(request: &Value) -> Result<Value, Trouble> {
    let reply = api::call("rooms", &request.to_string(), &Cancel::default());
    Ok(serde_json::from_str(
        &reply.map_err(|fault| fault.message)?,
    )?)
}

impl Rooms {
    pub fn get(store: &Store, key: &str) -> Result<Self, Trouble> {
        let rooms = match key {
            BUILT_IN => serde_json::from_value(read(&json!({}))?)?,
            _ => {
                let kept = store.get(Shelf::Collections, key)?;
                serde_json::from_str(kept.ok_or("that collection has been removed")?.body.get())?
            }
        };
        let key = key.into();
        Ok(Self { key, ..rooms })
    }

    /// Reads a file and keeps it. Its key comes from its content, so the same file is kept once.
    pub fn add(store: &Store, name: &str, file: &[u8]) -> Result<Self, Trouble> {
        let mut body = read(&json!({"file": BASE64_STANDARD.encode(file)}))?;
        let key = key_of(body["text"].as_str().unwrap_or_default());
        let title = body["title"].as_str();
        let title = title.filter(|title| (1..=MAX_TITLE).contains(&title.chars().count()));
        body["title"] = title.unwrap_or(name).into();
        body["key"] = key.as_str().into();
        let rooms = Self::deserialize(&body)?;
        if rooms.rooms.iter().all(|room| room.position.is_none()) {
            rooms.start(0)?;
        }
        let summary = to_raw_value(&json!({"title": rooms.title, "rooms": rooms.rooms.len()}))?;
        let body = to_raw_value(&body)?;
        store.put(Shelf::Collections, &key, &summary, &body, None)?;
        Ok(rooms)
    }

    /// A room's number, and its title less any part that only repeats the number.
    pub fn name(&self, index: usize) -> String {
        let number = (index + 1).to_string();
        let title = self.rooms[index].title.as_deref().unwrap_or_default();
        let after = |word: &str| {
            let (first, rest) = title.split_at_checked(word.len())?;
            first.eq_ignore_ascii_case(word).then_some(rest)
        };
        let rest = ["level", "room", "screen"].into_iter().find_map(after);
        let rest = rest.unwrap_or(title).trim_start_matches([' ', '.', '#']);
        let own = rest.trim_start_matches('0').strip_prefix(&number);
        let own = own.filter(|own| !own.starts_with(char::is_alphanumeric));
        match own.map_or(title, |own| own.trim_start_matches([' ', '.', ':'])) {
            "" => format!("Room {number}"),
            own => format!("Room {number} · {own}"),
        }
    }

    pub fn start(&self, index: usize) -> Result<Start, Trouble> {
        let room = self.rooms.get(index).ok_or("there is no such room")?;
        if let Some(fault) = &room.fault {
            return Err(fault.as_str().into());
        }
        Ok(Start {
            position: room.position.clone(),
            title: Some(match self.key.as_str() {
                BUILT_IN => self.name(index),
                _ => format!("{} · {}", self.name(index), self.title),
            }),
            look: json!({"collection": self.key, "index": index}),
            ..Start::default()
        })
    }
}

/// The first 64 bits of the text's SHA-256, in base 36.
fn key_of(text: &str) -> String {
    let hash = Sha256::digest(text);
    let number = (hash[..8].iter()).fold(0, |number, &byte| number << 8 | u64::from(byte));
    let rests = std::iter::successors(Some(number), |&rest| (rest >= 36).then_some(rest / 36));
    let digits = rests.filter_map(|rest| char::from_digit((rest % 36) as u32, 36));
    digits.collect::<Vec<_>>().into_iter().rev().collect()
}
