//! The options of `new`, and what it says of each position.

use serde::Serialize;

use super::effort::Threads;
use crate::{
    distance::Series,
    puzzle::{Cancel, Deal, Effort, Malformed, Recipe, Scramble, Size, Warnings},
    puzzles::Playable,
};

/// What kind of position to make.
#[derive(clap::Args)]
pub(super) struct RecipeArguments {
    /// Start from a named kind of game, which the other options override
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// The size of the board
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// From a solved position, make this many random moves, or these very moves
    #[arg(long, value_name = "MOVES", value_parser = scramble)]
    scramble: Option<Scramble>,
    /// Set one of the puzzle's own choices; may be repeated
    #[arg(long, value_name = "NAME=VALUE", value_parser = choice)]
    with: Vec<(String, String)>,
    /// Make positions whose shortest solution has exactly this length
    #[arg(long, value_name = "N", conflicts_with = "scramble")]
    pub distance: Option<usize>,
}

#[derive(clap::Args)]
pub(crate) struct Dealing {
    #[command(flatten)]
    kind: RecipeArguments,
    /// The same seed gives the same positions in every release [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<String>,
    /// How many positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Make no position twice
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    pub(super) threads: Threads,
}

fn scramble(text: &str) -> Result<Scramble, &'static str> {
    let text = text.trim();
    if text.is_empty() {
        Err("give a number of moves, or the moves themselves")
    } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
        // A count too large to parse is refused later, with the limit.
        Ok(Scramble::Count(text.parse().unwrap_or(usize::MAX)))
    } else {
        Ok(Scramble::Moves(text.into()))
    }
}

fn choice(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write NAME=VALUE")?;
    Ok((name.trim().into(), value.trim().into()))
}

/// A line of `--json`.
#[derive(Serialize)]
pub(crate) struct Dealt<'a> {
    puzzle: &'static str,
    index: u64,
    position: String,
    seed: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    scramble: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<usize>,
}

impl RecipeArguments {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            preset: self.preset.clone(),
            size: self.size,
            scramble: self.scramble.clone(),
            with: self.with.iter().cloned().collect(),
            ..Recipe::default()
        }
    }
}

impl Dealing {
    /// Settles on a seed, if none was given.
    pub fn series<P: Playable>(&mut self, cancel: &Cancel) -> Result<Series<P>, Malformed> {
        let seed = self.seed.take().map_or_else(random_seed, Ok)?;
        let recipe = self.kind.recipe().seed(&*self.seed.insert(seed));
        let effort = Effort::default().threads(self.threads.count());
        let effort = effort.cancelled_by(cancel);
        Series::new(&recipe, self.kind.distance, self.count, self.unique, effort)
    }

    /// How a scramble that was spelled out has been read.
    pub fn warnings<P: Playable>(&self, dealt: &P) -> Warnings {
        let mut warnings = Vec::new();
        if let Some(Scramble::Moves(moves)) = &self.kind.scramble {
            // The deal has read them already, so they have no fault.
            let _ = dealt.read_moves(moves, "", &Default::default(), &mut warnings);
        }
        warnings
    }

    pub fn record<P: Playable>(&self, index: u64, deal: &Deal<P>, cancel: &Cancel) -> Dealt<'_> {
        let found = deal
            .scramble
            .is_empty()
            .then(|| deal.position.find_scramble(cancel));
        Dealt {
            puzzle: P::NAME,
            index,
            position: deal.position.to_string(),
            seed: self.seed.as_deref(),
            title: deal.title.clone(),
            scramble: P::format_moves(found.flatten().as_ref().unwrap_or(&deal.scramble)),
            distance: self.kind.distance,
        }
    }
}

pub(crate) fn random_seed() -> Result<String, Malformed> {
    let number = getrandom::u64()
        .map_err(|error| Malformed::new(format!("give a --seed, as none is at hand: {error}")))?;
    Ok(format!("{number:016x}"))
}
