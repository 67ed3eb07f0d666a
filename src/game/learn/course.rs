//! A method's stages as things to practise, with what the player has managed of each.

use serde::Serialize;

use super::following::Finished;
use crate::{
    Method,
    game::{GameError, Profile, Setting, Settings, profile::StageRecord},
    puzzle::Recipe,
    puzzles::Playable,
};

/// In place of a method and a stage, in the key of a first lesson's record.
pub(super) const LESSON: &str = "lesson";

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Course {
    pub method: Method,
    /// All that the puzzle has.
    pub methods: &'static [Method],
    pub lesson_finished: bool,
    pub stages: Vec<Exercise>,
}

/// A stage, or one case of a stage.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Exercise {
    pub name: String,
    pub about: &'static str,
    /// Deals a position to practise it on.
    pub recipe: Recipe,
    /// Whether it needed no help the last time.
    pub alone: bool,
    /// The player's progress in a few words. Empty if it has never been finished.
    pub progress: String,
    pub cases: Vec<Exercise>,
}

impl Course {
    pub fn of<P: Playable>(profile: &Profile<'_>, settings: &Settings) -> Result<Self, GameError> {
        let (method, records) = (method::<P>(settings), profile.stage_records()?);
        let record = |key: &str| {
            let found = records.get(&record_key(P::NAME, key));
            found.copied().unwrap_or_default()
        };
        let exercise = |key: &str, name| {
            Exercise::new(
                recipe::<P>().with("stage", key),
                name,
                record(&format!("{method}/{key}")),
            )
        };
        let stages = P::stages(method).iter().chain(P::ENDINGS).map(|stage| {
            let cases = P::cases(stage).into_iter();
            Exercise {
                about: stage.about,
                cases: cases.map(|(key, name)| exercise(&key, name)).collect(),
                ..exercise(stage.key, stage.name.into())
            }
        });
        Ok(Self {
            method,
            methods: P::METHODS,
            lesson_finished: record(LESSON).finished > 0,
            stages: stages.collect(),
        })
    }
}

impl Exercise {
    fn new(recipe: Recipe, name: String, record: StageRecord) -> Self {
        let StageRecord {
            finished, alone, ..
        } = record;
        Self {
            name,
            about: "",
            recipe,
            alone: record.last_alone,
            progress: match (finished, alone) {
                (0, _) => String::new(),
                (_, 0) => "With help so far".into(),
                (1, _) => "Managed alone".into(),
                _ if record.last_alone => format!("Managed alone: {alone} of {finished}"),
                _ => format!("Last with help; alone: {alone} of {finished}"),
            },
            cases: Vec::new(),
        }
    }
}

/// What every deal to learn on has in common.
pub(super) fn recipe<P: Playable>() -> Recipe {
    let choices = P::LEARNING_CHOICES.iter();
    choices.fold(Recipe::default(), |recipe, &(name, value)| {
        recipe.with(name, value)
    })
}

pub(super) fn method<P: Playable>(settings: &Settings) -> Method {
    match P::METHODS.contains(&Method::Cfop) && settings.is_on(Setting::CFOP) {
        true => Method::Cfop,
        false => Method::Beginner,
    }
}

/// The name of the stage or case with a key, in any of the puzzle's methods.
pub(in crate::game) fn exercise_name<P: Playable>(key: &str) -> Option<String> {
    let stages = P::METHODS
        .iter()
        .flat_map(|&method| P::stages(method))
        .chain(P::ENDINGS);
    let mut named =
        stages.flat_map(|it| [vec![(it.key.into(), it.name.into())], P::cases(it)].concat());
    named.find(|(other, _)| other == key).map(|(_, name)| name)
}

fn record_key(puzzle: &str, key: &str) -> String {
    format!("{puzzle}/{key}")
}

pub(super) fn enter(profile: &Profile<'_>, puzzle: &str, it: &Finished) -> Result<(), GameError> {
    profile.amend_stage_record(&record_key(puzzle, &it.key), &|record| {
        record.plus(it.alone)
    })
}

/// A lesson that was skipped is not offered again either.
pub(super) fn note_lesson_seen(profile: &Profile<'_>, puzzle: &str) -> Result<(), GameError> {
    profile.amend_stage_record(&record_key(puzzle, LESSON), &|record| record)
}

pub(in crate::game) fn is_newcomer(profile: &Profile<'_>, puzzle: &str) -> Result<bool, GameError> {
    Ok(profile.stage_record(&record_key(puzzle, LESSON))?.is_none())
}
