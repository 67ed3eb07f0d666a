//! All that lies between the solvers and a player, written once for every puzzle and front end.
//!
//! A [`Game`] is plain data, and is also the saved-game document. A [`Session`] opens one, which
//! validates it, and takes [`Action`]s. A [`Play`] joins a session with its coach and its autosave,
//! and takes [`Command`]s: it is what a front end drives. The [`Profile`] is all that the player has
//! stored. Nothing here opens a file, reads a clock or starts a thread.

mod action;
mod coach;
mod command;
mod daily;
mod document;
mod error;
mod frame;
mod help;
mod improvement;
mod job;
mod json;
pub(crate) mod learn;
mod naming;
mod opening;
mod plan;
mod play;
mod playback;
mod preview;
pub(crate) mod profile;
mod record;
mod rescue;
mod review;
pub(crate) mod rooms;
mod session;
mod settings;
mod start;
mod summary;
pub(crate) mod swap_entry;
#[cfg(test)]
mod tests;
mod thumbnail;
pub(crate) mod times;
mod timing;
mod words;

pub(crate) use action::{Action, Origin, Start};
pub(crate) use coach::{Coaching, Terms, Wish};
pub(crate) use command::{Command, Effects};
pub(crate) use daily::Daily;
pub(crate) use document::{Game, Round};
pub(crate) use error::GameError;
pub(crate) use frame::{Change, Frame, Loss};
pub(crate) use improvement::Improvement;
pub(crate) use job::{Advice, Answer, Job, Question};
pub(crate) use json::read_json;
pub(crate) use naming::{category_of_start, digest};
pub(crate) use opening::Opening;
pub(crate) use plan::{BoundedSolution, advise};
pub(crate) use play::{Play, PlayState};
pub(crate) use playback::Show;
pub(crate) use profile::Profile;
pub(crate) use record::{Best, Record, Standing, Win};
pub(crate) use review::Review;
pub(crate) use session::Session;
pub(crate) use settings::{Setting, Settings};
pub(crate) use summary::Summary;
#[cfg(feature = "app")]
pub(crate) use thumbnail::picture_of;
pub(crate) use timing::Timing;
pub(crate) use words::counted;
