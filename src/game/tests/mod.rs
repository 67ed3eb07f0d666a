//! The game layer, driven as the page drives it: by JSON calls, over buckets that are staged as the
//! static site's are.

mod backup;
mod coach;
mod drafts;
mod games;
mod improve;
mod input;
mod learn;
mod model;
mod playback;
mod practice;
mod records;
mod rooms;
mod session;
mod swap_entry;
mod times;

use std::{
    cell::{Cell, RefCell},
    cmp::Reverse,
    collections::BTreeMap,
};

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::{
    Profile,
    profile::{
        Bucket, Listing,
        staged::{Fetched, Read, Run, Staged},
    },
};
use crate::{
    api::{self, ApiError},
    search::Cancel,
};

/// `r3c2` opens it.
const LOCK: &str = "VHVV/VHVV/HHHH/VHVV";
/// 2026-12-27 at noon, in milliseconds since 1970.
const NOON: i64 = 1_798_372_800_000;

/// A listing, and its body.
type Stored = (Listing<String>, String);

/// Everything that one player has stored.
#[derive(Default)]
struct Player {
    documents: RefCell<BTreeMap<(Bucket, String), Stored>>,
    transactions: Cell<u64>,
    /// How many listings and bodies have been read.
    reads: Cell<usize>,
}

impl Player {
    fn fetch(&self, read: Read) -> Fetched {
        let documents = self.documents.borrow();
        let at = |bucket: &Bucket, key: &String| documents.get(&(*bucket, key.clone())).cloned();
        let (listings, body) = match &read {
            Read::Bucket { bucket, limit } => {
                let own = documents.iter().filter(|(place, _)| place.0 == *bucket);
                let mut listings: Vec<_> = own.map(|(_, it)| it.0.clone()).collect();
                listings.sort_by_key(|listing| Reverse(listing.updated));
                listings.truncate(limit.map_or(usize::MAX, |limit| limit as usize));
                (listings, None)
            }
            Read::Listing { bucket, key } => (Vec::from_iter(at(bucket, key).map(|it| it.0)), None),
            Read::Body { bucket, key } => (Vec::new(), at(bucket, key).map(|it| it.1)),
        };
        self.reads.set(self.reads.get() + listings.len().max(1));
        Fetched {
            read,
            listings,
            body,
        }
    }

    fn transact<T>(
        &self,
        work: impl Fn(&Profile<'_>) -> Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        let count = self.transactions.replace(self.transactions.get() + 1);
        let mut reads = Vec::new();
        loop {
            let database = Staged::new(reads.clone());
            let outcome = work(&Profile::new(&database, NOON + 1000 * count as i64, count));
            match database.finish() {
                Run::Lacked(lacked) => reads.extend(lacked.into_iter().map(|it| self.fetch(it))),
                Run::Wrote(writes) => {
                    let mut documents = self.documents.borrow_mut();
                    for write in writes.into_iter().filter(|_| outcome.is_ok()) {
                        match write.document {
                            Some(document) => documents.insert((write.bucket, write.key), document),
                            None => documents.remove(&(write.bucket, write.key)),
                        };
                    }
                    return outcome;
                }
            }
        }
    }

    fn try_call(&self, name: &str, request: Value) -> Result<Value, ApiError> {
        let request = request.to_string();
        let reply = self.transact(|profile| api::call_profile(name, &request, profile))?;
        Ok(serde_json::from_str(&reply).unwrap())
    }

    #[track_caller]
    fn call(&self, name: &str, request: Value) -> Value {
        self.try_call(name, request).unwrap()
    }

    /// Sends a file with a call.
    fn send(&self, call: &str, name: &str, file: &str) -> Result<Value, ApiError> {
        self.try_call(
            call,
            json!({"name": name, "file": BASE64_STANDARD.encode(file)}),
        )
    }

    /// Stores a document as it is, as the first release would have.
    fn put(&self, bucket: Bucket, key: &str, summary: &Value, body: &Value) {
        let parts = || [summary, body].map(|it| serde_json::value::to_raw_value(it).unwrap());
        let put =
            self.transact(|profile| Ok(profile.put_json(bucket, key, parts().into(), None)?));
        put.unwrap();
    }

    fn count(&self, bucket: Bucket) -> usize {
        let documents = self.documents.borrow();
        documents.keys().filter(|place| place.0 == bucket).count()
    }

    fn try_open(&self, puzzle: &str, opening: Value) -> Result<Tab<'_>, ApiError> {
        let request = json!({"puzzle": puzzle, "opening": opening, "settings": {}});
        let mut tab = Tab {
            player: self,
            reply: Value::Null,
            jobs: Vec::new(),
            settings: json!({}),
        };
        tab.take(self.try_call("open", request)?);
        Ok(tab)
    }

    #[track_caller]
    fn open(&self, puzzle: &str, opening: Value) -> Tab<'_> {
        self.try_open(puzzle, opening).unwrap()
    }

    fn given(&self, puzzle: &str, position: &str) -> Tab<'_> {
        self.open(puzzle, json!({"by": "given", "position": position}))
    }

    fn home(&self) -> Value {
        self.call("home", json!(NOON))
    }

    /// The title and length of each game under Continue.
    fn unfinished(&self) -> Vec<String> {
        let line = |game: &Value| {
            format!(
                "{}: {}",
                text(&game["summary"]["title"]),
                game["summary"]["length"]
            )
        };
        items(&self.home()["unfinished"]).iter().map(line).collect()
    }
}

/// A tab with a game open.
struct Tab<'a> {
    player: &'a Player,
    reply: Value,
    /// Those that have not been answered, whether or not they are still wanted.
    jobs: Vec<Value>,
    settings: Value,
}

impl Tab<'_> {
    fn take(&mut self, reply: Value) {
        self.jobs.extend(items(&reply["jobs"]).iter().cloned());
        self.reply = reply;
    }

    fn try_obey(&mut self, command: Value, millis: u64) -> Result<(), ApiError> {
        let (play, settings) = (&self.reply["play"], &self.settings);
        let request =
            json!({"play": play, "command": command, "millis": millis, "settings": settings});
        self.player
            .try_call("obey", request)
            .map(|reply| self.take(reply))
    }

    #[track_caller]
    fn obey(&mut self, command: Value) -> &mut Self {
        self.try_obey(command, 0).unwrap();
        self
    }

    /// Obeys commands that have nothing but a name.
    #[track_caller]
    fn press(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.obey(json!({"do": name}));
        }
        self
    }

    #[track_caller]
    fn play(&mut self, moves: &str) -> &mut Self {
        self.obey(json!({"do": "play", "moves": moves}))
    }

    fn switch(&mut self, opening: Value) -> &mut Self {
        self.obey(json!({"do": "switch", "to": opening}))
    }

    /// Asks the coach, and runs the searches that it needs for that.
    fn ask(&mut self, wish: &str) -> &mut Self {
        self.obey(json!({"do": "ask", "wish": wish}));
        self.settle()
    }

    /// Runs the searches that the coach waits for.
    fn settle(&mut self) -> &mut Self {
        while let Some(id) = self.reply["coaching"]["waiting"]["job"].as_u64() {
            let job = self.jobs.iter().find(|job| job["id"] == id).unwrap();
            let answer = engine("search", job);
            self.obey(json!({"do": "hear", "answer": answer}));
        }
        self
    }

    fn frame(&self) -> &Value {
        &self.reply["frame"]
    }

    fn game(&self) -> &Value {
        &self.reply["play"]["game"]
    }

    fn id(&self) -> String {
        text(&self.reply["play"]["slot"]["id"]).into()
    }

    fn standing(&self) -> &str {
        text(&self.reply["standing"]["is"])
    }

    /// Stores the clock, as a tab does when it is closed after so much more time.
    fn leave_after(&self, millis: u64) {
        let millis = self.frame()["millis"].as_u64().unwrap() + millis;
        let (slot, round) = (&self.reply["play"]["slot"], &self.game()["round"]);
        (self.player).call(
            "keepClock",
            json!({"slot": slot, "round": round, "millis": millis}),
        );
    }
}

#[track_caller]
fn engine(name: &str, request: &Value) -> Value {
    let reply = api::call(name, &request.to_string(), &Cancel::default());
    serde_json::from_str(&reply.unwrap()).unwrap()
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[track_caller]
fn items(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn room(collection: &str, index: usize) -> Value {
    json!({"by": "room", "collection": collection, "index": index})
}

fn daily(date: &str) -> Value {
    json!({"by": "daily", "date": date})
}

fn preset(name: &str) -> Value {
    json!({"by": "new", "recipe": {"preset": name}})
}
