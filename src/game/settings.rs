//! The player's settings, which all front ends share.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{GameError, Profile, profile::SETTINGS};

/// A setting with two values.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    pub name: &'static str,
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "the page words its own")
    )]
    pub label: &'static str,
    pub default: bool,
    /// What is stored for off and for on, where that is not a boolean.
    pub words: Option<[&'static str; 2]>,
}

impl Setting {
    pub const LEFT: Self = Self::new("left", "Show the moves left", false);
    pub const STUCK: Self = Self::new("stuck", "Warn when the game is lost", true);
    pub const SPEED: Self = Self::new("speed", "Speed: time from the first move", false);
    pub const LAST_PIECE: Self =
        Self::new("slide.last", "New games leave out the last piece", false);
    pub const CFOP: Self = Self {
        words: Some(["beginner", "cfop"]),
        ..Self::new("cube.method", "Learn CFOP, the speedcubers' method", false)
    };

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

/// The settings that the player has changed, by name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, any>"))]
pub(crate) struct Settings(HashMap<String, Value>);

impl Settings {
    pub fn load(profile: &Profile<'_>) -> Result<Self, GameError> {
        let stored = profile.list(SETTINGS)?.into_iter();
        Ok(Self(stored.map(|it| (it.key, it.summary)).collect()))
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        let other = setting.value(!setting.default);
        setting.default != (self.0.get(setting.name) == Some(&other))
    }

    /// These settings with one changed, which is stored too.
    #[cfg(feature = "app")]
    pub fn with(
        &self,
        profile: &Profile<'_>,
        setting: Setting,
        on: bool,
    ) -> Result<Self, GameError> {
        let (mut values, value) = (self.0.clone(), setting.value(on));
        profile.set_setting(setting.name, &value)?;
        values.insert(setting.name.into(), value);
        Ok(Self(values))
    }
}

impl Profile<'_> {
    /// Each setting is a document of its own, so that two tabs keep both their changes.
    pub fn set_setting(&self, name: &str, value: &Value) -> Result<(), GameError> {
        self.put(SETTINGS, name, value, &()).map(drop)
    }
}
