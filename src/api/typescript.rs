//! Writes the page's types from the Rust ones, and checks that the two agree.

use std::{
    any::TypeId,
    collections::{BTreeMap, HashSet},
    env, fs, mem,
};

use ts_rs::{Config, TS, TypeVisitor};

use crate::game::{
    Game, Record, Round, Summary,
    profile::{
        Draft, OwnSolution, PictureFile, StageRecord,
        staged::{Fetched, Write},
    },
    rooms::{Rooms, RoomsSummary},
    times::Solve,
};

const FILE: &str = "web/shell/engine.d.ts";
const HEAD: &str = "// Generated from the Rust types. To write it again: UPDATE_TYPES=1 cargo test --lib typescript";

pub(super) struct Declarations {
    config: Config,
    visited: HashSet<TypeId>,
    /// By name.
    types: BTreeMap<String, String>,
    members: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let text = format!(
                "{}export {}\n",
                T::docs().unwrap_or_default(),
                T::decl(&self.config)
            );
            let name = T::ident(&self.config);
            let other = self.types.insert(name.clone(), text.clone());
            assert!(
                other.is_none_or(|other| other == text),
                "two types are called {name}"
            );
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Declarations {
    /// Adds a member that is a pair of types, such as a call's request and reply.
    pub fn call<Q: TS + 'static, R: TS + 'static>(&mut self, name: &str) {
        self.visit::<Q>();
        self.visit::<R>();
        let (first, second) = (Q::name(&self.config), R::name(&self.config));
        self.members += &format!("  {name}: [{first}, {second}];\n");
    }

    fn table(&mut self, name: &str, about: &str, fill: impl FnOnce(&mut Self)) {
        fill(self);
        let members = mem::take(&mut self.members);
        let text = format!("/** {about} */\nexport type {name} = {{\n{members}}};\n");
        self.types.insert(name.into(), text);
    }
}

#[test]
fn the_pages_types_are_those_of_the_engine() {
    let mut all = Declarations {
        config: Config::new().with_large_int("number"),
        visited: HashSet::new(),
        types: BTreeMap::new(),
        members: String::new(),
    };
    all.table(
        "EngineCalls",
        "Each call's request and reply.",
        super::engine_calls,
    );
    all.table(
        "ProfileCalls",
        "Each call's request and reply.",
        super::profile_calls,
    );
    all.table(
        "Documents",
        "The summary and body of each bucket's documents.",
        |all| {
            all.call::<Summary, Game>("games");
            all.call::<Summary, Game>("saves");
            all.call::<Record, ()>("records");
            all.call::<RoomsSummary, Rooms>("collections");
            all.call::<Vec<OwnSolution>, ()>("solutions");
            all.call::<PictureFile, ()>("pictures");
            all.call::<(), Draft>("drafts");
            all.call::<StageRecord, ()>("stages");
            all.call::<Solve, Round>("solves");
        },
    );
    all.visit::<Fetched>();
    all.visit::<Write>();
    let types: Vec<String> = all.types.into_values().collect();
    let text = format!("{HEAD}\n\n{}", types.join("\n"));
    let text: String = text
        .lines()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect();
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    let written = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(
        written == text,
        "{FILE} is out of date; its first line says how to write it"
    );
}
