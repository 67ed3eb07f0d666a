//! Which game a link, a button or a command means.
//!
//! One start is one game, and a new game never replaces another. A start with a name of its own,
//! such as a daily or a room, resumes the game that was left there.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Action, Daily, GameError, Profile, Session, Setting, Settings, Show, Start,
    learn::lesson_start,
    profile::Slot,
    rooms::{Place, Rooms},
};
use crate::{
    puzzle::Recipe,
    puzzles::{Kind, Playable},
};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "by", rename_all = "camelCase")]
pub(crate) enum Opening {
    /// The last game of this puzzle, or else a first one.
    Latest,
    /// The first of these that is given and is there, or else the latest.
    Link {
        /// The id of an autosave.
        game: Option<String>,
        start: Option<Start>,
        /// A date.
        daily: Option<String>,
    },
    /// The autosave with this id.
    Game { id: String },
    /// A game that carries on from the named save with this key. The save stays as it is.
    Save { key: String },
    /// The daily puzzle of a date.
    Daily { date: String },
    /// A start exactly as it is given.
    Given(Start),
    /// A start that is fitted to the settings and the game before. A recipe gets a new seed.
    New(Start),
    /// A room of a collection. Given its position, it is found even if another tab has moved it.
    Room {
        #[serde(flatten)]
        place: Place,
        position: Option<String>,
    },
    /// The room that was left unfinished in this collection, or else its first unsolved one.
    Collection { key: String },
    /// A game to learn on: see [`Opening::to_learn`].
    Learn,
    /// The puzzle's first lesson.
    Lesson,
    /// A room or a given start, with these moves queued. It is a game of its own, so that watching
    /// them disturbs no other.
    Watch {
        room: Box<Opening>,
        moves: String,
        #[serde(skip)]
        show: Option<Show>,
    },
    /// The same for the solve with this key.
    Solve { key: String },
    /// The same for a snapshot that came with the room in play, at the point that it keeps.
    Snapshot { index: usize },
}

impl Opening {
    /// A new game from a recipe.
    pub fn dealt(recipe: Recipe) -> Self {
        Self::New(Start {
            recipe: Some(recipe),
            ..Start::default()
        })
    }

    pub fn room(place: Place) -> Self {
        Self::Room {
            place,
            position: None,
        }
    }

    /// A pasted text that holds a position and its solution opens as a replay.
    pub(super) fn or_replay<P: Playable>(self) -> Self {
        let Self::New(start) = self else { return self };
        let Some((position, moves)) = start.position.as_deref().and_then(P::replay_in) else {
            return Self::New(start);
        };
        let position = Some(position);
        Self::Watch {
            room: Box::new(Self::Given(Start { position, ..start })),
            moves,
            show: Some(Show::Replay),
        }
    }

    /// Whether the game opens with a playback that is to run.
    pub(super) fn plays_back(&self) -> bool {
        matches!(self, Self::Watch { .. } | Self::Solve { .. })
    }

    /// The start of a room, or a given one.
    fn start(self, profile: &Profile<'_>) -> Result<Start, GameError> {
        match self {
            Self::Given(start) => Ok(start),
            Self::Room { place, position } => {
                let rooms = profile.existing_rooms(&place.collection)?;
                let index = position.map_or(Some(place.index), |it| rooms.find(&it, place.index));
                rooms.start(index.ok_or_else(|| GameError::because("that room has been removed"))?)
            }
            _ => Err(GameError::because(
                "only a room or a given start can be watched",
            )),
        }
    }

    /// The game that follows one: the next room, or else another of its kind. May come with words.
    pub(super) fn after<P: Playable>(
        profile: &Profile<'_>,
        game: &Session<P>,
    ) -> Result<(Self, Option<String>), GameError> {
        let usual = Recipe::default().preset(P::DAILY_PRESET);
        if let Some(place) = Place::of(game)
            && let Some(rooms) = profile.rooms(&place.collection)?
        {
            let words = format!(
                "That was the last room of {}. Here is a new one.",
                rooms.title()
            );
            return Ok(match rooms.after(&game.round().start, place.index) {
                Some(next) => (Self::room(next), None),
                None => (Self::dealt(usual), Some(words)),
            });
        }
        let recipe = match game.round().recipe.clone() {
            // The 1983 board is the same every time, so a random one of its size follows it.
            Some(recipe) if recipe.preset.as_deref() == Some("1983") => usual.preset("classic"),
            Some(recipe) => recipe,
            None => usual,
        };
        Ok((Self::dealt(recipe), None))
    }

    /// The room before the one in play.
    pub(super) fn before<P: Playable>(
        profile: &Profile<'_>,
        game: &Session<P>,
    ) -> Result<Self, GameError> {
        let place = Place::of(game);
        let place = place.ok_or_else(|| GameError::because("this room is in no collection"))?;
        let rooms = profile.existing_rooms(&place.collection)?;
        let room = rooms
            .before(&game.round().start, place.index)
            .map(Self::room);
        room.ok_or_else(|| GameError::because("this is the first room"))
    }

    /// Finds the game, or begins and stores it. `before` is the game that the player is leaving.
    pub(super) fn resolve<P: Playable>(
        self,
        profile: &Profile<'_>,
        settings: &Settings,
        before: Option<&Session<P>>,
    ) -> Result<(Session<P>, Slot), GameError> {
        let instead = |opening: Self| opening.resolve(profile, settings, before);
        let apart = |game: Session<P>| {
            let (slot, _) = profile.autosave(None, &game)?;
            Ok((game, slot))
        };
        match self {
            Self::Latest => match profile.latest_game(|_| true)? {
                Some(found) => Ok(found),
                None => instead(Self::dealt(Recipe::default().preset(P::FIRST_PRESET))),
            },
            Self::Link { game, start, daily } => {
                let found = game.map(|id| profile.resume(&id)).transpose()?;
                match (found.flatten(), start, daily) {
                    (Some(found), ..) => Ok(found),
                    (_, Some(start), _) => instead(Self::Given(start)),
                    (.., Some(date)) => instead(Self::Daily { date }),
                    (.., None) => instead(Self::Latest),
                }
            }
            Self::Game { id } => {
                let found = profile.resume(&id)?;
                found.ok_or_else(|| GameError::because("that game has been deleted"))
            }
            Self::Save { key } => instead(Self::Game {
                id: profile.load_save(&key)?,
            }),
            // It is the same for everyone, so no setting may change it.
            Self::Daily { date } => instead(Self::Given(date.parse::<Daily>()?.start::<P>())),
            Self::Given(_) | Self::Room { .. } => {
                resume_or_begin(profile, Session::new(self.start(profile)?)?)
            }
            Self::New(mut start) => {
                if let (Some(recipe), None) = (&mut start.recipe, &start.position) {
                    (recipe.seed, recipe.index) = (profile.new_id(), 0);
                }
                if P::NAME == Kind::Slide.name() {
                    fit_slide(&mut start, settings, before.map(Session::look));
                }
                instead(Self::Given(start))
            }
            Self::Collection { key } => {
                let rooms = profile.existing_rooms(&key)?;
                match left_in(profile, &rooms)? {
                    Some(found) => Ok(found),
                    None => instead(Self::room(profile.first_unsolved(&rooms)?)),
                }
            }
            Self::Learn => instead(Self::to_learn::<P>(profile)?),
            Self::Lesson => instead(Self::Given(lesson_start::<P>())),
            Self::Watch { room, moves, show } => {
                let mut game = Session::new(room.start(profile)?)?;
                let show = show.unwrap_or(Show::Solution);
                game.act(Action::Queue { moves, show })?;
                apart(game)
            }
            Self::Solve { key } => apart(profile.replay(&key)?),
            Self::Snapshot { index } => {
                let room = before.ok_or_else(|| GameError::because("no room is in play"))?;
                apart(profile.play_snapshot(room, index)?)
            }
        }
    }
}

/// A daily resumes even after its win, to show its result. A room that was won begins anew.
fn resume_or_begin<P: Playable>(
    profile: &Profile<'_>,
    mut fresh: Session<P>,
) -> Result<(Session<P>, Slot), GameError> {
    let is_daily = Daily::of::<P>(fresh.round()).is_some();
    if let Some(key) = fresh.bookmark()
        && let Some(left) = profile.bookmarked_game(&key)?
        && (is_daily || !left.summary.won || left.summary.is_unfinished())
        && let Some((mut game, slot)) = profile.resume::<P>(&left.key)?
    {
        // The same room may have come to stand at another place.
        if Place::of(&fresh).is_some() && !fresh.look().is_null() {
            game.game.set_look(fresh.look().clone());
            for round in &mut game.game.rounds {
                round.title.clone_from(&fresh.round().title);
            }
        }
        return Ok((game, slot));
    }
    fresh.game.lineage = Some(profile.new_id());
    let slot = profile.begin(&fresh)?;
    Ok((fresh, slot))
}

/// The latest game in a collection, unless it is won.
fn left_in<P: Playable>(
    profile: &Profile<'_>,
    rooms: &Rooms,
) -> Result<Option<(Session<P>, Slot)>, GameError> {
    let latest = profile.latest_game(|game| game.title.ends_with(rooms.title()))?;
    let is_there = |game: &Session<P>| Place::of(game).is_some_and(|it| it.collection == rooms.key);
    Ok(latest.filter(|(game, _)| !game.is_won() && is_there(game)))
}

/// A new sliding puzzle keeps the picture of the one before, to be memorised anew.
fn fit_slide(start: &mut Start, settings: &Settings, before: Option<&Value>) {
    if start.look.is_null() {
        start.look = before
            .filter(|look| look.is_object())
            .cloned()
            .unwrap_or(json!({}));
        start.look["shuffled"] = false.into();
    }
    // The next game inherits this one's choices, so the setting must also take its own back.
    if let (Some(recipe), None) = (&mut start.recipe, &start.position) {
        (recipe.with).retain(|name, value| name != "missing" || value != "last");
        if settings.is_on(Setting::LAST_PIECE) {
            recipe.with.insert("missing".into(), "last".into());
        }
    }
}
