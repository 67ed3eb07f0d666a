//! The settings that only say how a game is drawn. The browser shares them.

use crate::game::Setting;

pub(super) const CLOCK: Setting = Setting::new("clock", "Show the clock", true);
pub(super) const MARKS: Setting = Setting::new("marks", "Marks on colours", true);
