//! The player's settings, which the browser shares: one document for each, with the value as its summary.

use std::collections::HashMap;

use serde_json::{Value, value::to_raw_value};

use super::Trouble;
use crate::store::{Shelf, Store};

/// A setting with two values.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setting {
    pub name: &'static str,
    pub label: &'static str,
    pub default: bool,
    /// What is stored for off and for on, where that is not a boolean.
    pub words: Option<[&'static str; 2]>,
}

impl Setting {
    pub const fn new(name: &'static str, label: &'static str, default: bool) -> Self {
        Self {
            name,
            label,
            default,
            words: None,
        }
    }

    fn value(self, on: bool) -> Value {
        self.words
            .map_or(on.into(), |words| words[usize::from(on)].into())
    }
}

pub(super) const CLOCK: Setting = Setting::new("clock", "Show the clock", true);
pub(super) const MARKS: Setting = Setting::new("marks", "Marks on colours", true);
pub(super) const LEFT: Setting = Setting::new("left", "Show the moves left", false);
pub(super) const STUCK: Setting = Setting::new("stuck", "Warn when the game is lost", true);

pub(super) struct Settings(HashMap<String, Value>);

impl Settings {
    pub fn load(store: &Store) -> Result<Self, Trouble> {
        let mut values = HashMap::new();
        for listing in store.list(Shelf::Settings, None)? {
            values.insert(listing.key, serde_json::from_str(listing.summary.get())?);
        }
        Ok(Self(values))
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        let other = setting.value(!setting.default);
        setting.default != (self.0.get(setting.name) == Some(&other))
    }

    pub fn set(&mut self, store: &Store, setting: Setting, on: bool) -> Result<(), Trouble> {
        let value = setting.value(on);
        let (summary, body) = (to_raw_value(&value)?, to_raw_value(&())?);
        self.0.insert(setting.name.into(), value);
        store.put(Shelf::Settings, setting.name, &summary, &body, None)?;
        Ok(())
    }
}
