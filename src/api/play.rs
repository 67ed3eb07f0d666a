//! The calls behind every move. A play comes with each, and goes back with what to draw.

use serde::{Deserialize, Serialize};

use super::ApiError;
use crate::{
    game::{
        Coaching, Command, Effects, Frame, Improvement, Job, Opening, Play, PlayState, Profile,
        Review, Settings, Standing, Timing, learn::Guidance, profile::Slot,
    },
    puzzles::{Kind, Playable, with_puzzle},
};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct OpenRequest {
    puzzle: Kind,
    opening: Opening,
    settings: Settings,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ObeyRequest {
    /// As the last reply gave it.
    play: PlayState,
    command: Command,
    /// Time played since that reply.
    millis: u64,
    settings: Settings,
}

/// The time that a round has been played for.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ClockReading {
    pub slot: Slot,
    pub round: usize,
    pub millis: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayReply {
    play: PlayState,
    frame: Frame,
    coaching: Coaching,
    timing: Timing,
    /// Whether the frame is of a preview, and not of the game.
    previewing: bool,
    /// Set while Learn is open.
    guidance: Option<Guidance>,
    /// Words that offer the first lesson.
    invitation: Option<&'static str>,
    /// Set if the game is won.
    standing: Option<Standing>,
    /// Searches to begin.
    jobs: Vec<Job>,
    /// The ids of the searches that are still wanted.
    running: Vec<u32>,
    /// A sentence for the player.
    notice: Option<String>,
    /// Whether a hint was just given.
    hinted: bool,
    /// Whether moves were just queued, to be played back.
    queued: bool,
    review: Option<Review>,
    improvement: Option<Improvement>,
}

fn reply<P: Playable>((play, effects): (Play<P>, Effects), settings: &Settings) -> PlayReply {
    PlayReply {
        frame: play.session().frame(effects.change),
        coaching: play.coaching(settings),
        timing: play.timing(settings),
        previewing: play.is_previewing(),
        guidance: play.guidance(),
        invitation: play.invitation(),
        standing: play.standing(),
        jobs: effects.jobs,
        running: play.running(),
        notice: effects.notice,
        hinted: effects.hinted,
        queued: effects.queued,
        review: effects.review,
        improvement: effects.improvement,
        play: play.into_state(),
    }
}

pub(super) fn open(profile: &Profile<'_>, request: OpenRequest) -> Result<PlayReply, ApiError> {
    let settings = &request.settings;
    with_puzzle!(request.puzzle, P => {
        Ok(reply(Play::<P>::open(profile, settings, request.opening)?, settings))
    })
}

pub(super) fn obey(profile: &Profile<'_>, request: ObeyRequest) -> Result<PlayReply, ApiError> {
    let settings = &request.settings;
    with_puzzle!(request.play.game.puzzle, P => {
        let mut play = Play::<P>::from_state(request.play)?;
        play.spend(request.millis, settings);
        Ok(reply(play.obey(profile, settings, request.command)?, settings))
    })
}
