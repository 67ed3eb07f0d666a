//! Asking for a new position: presets, sizes, scrambles and seeds.

use std::{collections::BTreeMap, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{MAX_MOVES, Malformed, Puzzle, Rng};

/// How a puzzle makes positions.
pub(crate) trait Generator: Puzzle {
    /// The names of the choices that [`ResolvedRecipe::choice`] may be asked for.
    const CHOICES: &'static [&'static str] = &[];

    /// All chance comes from `rng`.
    fn deal(recipe: &ResolvedRecipe, rng: &mut Rng) -> Result<Deal<Self>, Malformed>;

    /// Searches for moves that make this position from a solved one, if the puzzle is one that people
    /// set up by hand. They are the same on every machine. `None` also if there are none, or after `cancel`.
    #[cfg(feature = "app")]
    fn find_scramble(&self, _cancel: &super::Cancel) -> Option<Vec<Self::Move>> {
        None
    }
}

/// Says which position [`Puzzle::generate`](super::Puzzle::generate) is to make.
///
/// With only a seed, that is a uniformly random solvable position of the original size, or for
/// Crates a medium room. The other settings override those of the preset.
///
/// ```
/// use unscramble::{Puzzle, Recipe, lock::Lock};
///
/// let recipe = Recipe::seeded("monday").size(6, 8).scramble(5);
/// assert_eq!(Lock::generate(&recipe)?, Lock::generate(&recipe)?);
/// # Ok::<(), unscramble::Malformed>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
#[serde(default)]
pub struct Recipe {
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub(crate) seed: String,
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub(crate) index: u64,
    pub(crate) preset: Option<String>,
    pub(crate) size: Option<Size>,
    pub(crate) scramble: Option<Scramble>,
    #[cfg_attr(test, ts(as = "Option<_>", optional))]
    pub(crate) with: BTreeMap<String, String>,
}

impl Recipe {
    /// The recipe for the first position of a seed.
    pub fn seeded(seed: impl Into<String>) -> Self {
        Self {
            seed: seed.into(),
            ..Self::default()
        }
    }

    /// Takes another seed.
    pub fn seed(mut self, seed: impl Into<String>) -> Self {
        self.seed = seed.into();
        self
    }

    /// Takes a later position of the same seed, counted from 0, as `new --count` does.
    pub fn index(mut self, index: u64) -> Self {
        self.index = index;
        self
    }

    /// Starts from one of the puzzle's presets.
    pub fn preset(mut self, name: impl Into<String>) -> Self {
        self.preset = Some(name.into());
        self
    }

    /// Sets the size of the board.
    pub fn size(mut self, rows: usize, columns: usize) -> Self {
        self.size = Some(Size { rows, columns });
        self
    }

    /// Makes this many random moves from a solved position.
    pub fn scramble(mut self, moves: usize) -> Self {
        self.scramble = Some(Scramble::Count(moves));
        self
    }

    /// Sets a choice that is particular to the puzzle, as `new --with NAME=VALUE` does.
    pub fn with(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.with.insert(name.into(), value.into());
        self
    }
}

/// Rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Size {
    /// How many there are from top to bottom.
    pub rows: usize,
    /// How many there are from left to right.
    pub columns: usize,
}

impl Size {
    /// Rows come first, as they do wherever a size is written.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// Passes a size whose sides are both in `least..=most`.
    pub(crate) fn within(self, least: usize, most: usize) -> Result<Self, Malformed> {
        let fits = |side: usize| (least..=most).contains(&side);
        if fits(self.rows) && fits(self.columns) {
            return Ok(self);
        }
        Err(Malformed::new(format!(
            "the size is {self}, but must be from {least}×{least} to {most}×{most}"
        )))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}×{}", self.rows, self.columns)
    }
}

/// Reads `ROWSxCOLS`, or one number for a square.
impl FromStr for Size {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        match (rows.trim().parse(), columns.trim().parse()) {
            (Ok(rows), Ok(columns)) => Ok(Self { rows, columns }),
            _ => Err(Malformed::token(text, "is not a size such as 4x5")),
        }
    }
}

/// The moves that lead from a solved position to the start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum Scramble {
    /// So many random ones.
    Count(usize),
    /// These, in the puzzle's notation.
    Moves(String),
}

/// A named kind of game, from [`Puzzle::PRESETS`].
///
/// ```
/// use unscramble::{Puzzle, lock::Lock};
///
/// for preset in Lock::PRESETS {
///     let lock = Lock::generate(&preset.recipe("monday"))?;
///     println!("{}: {}", preset.label(), lock.size());
/// }
/// # Ok::<(), unscramble::Malformed>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preset {
    /// The name in commands and links.
    pub(crate) name: &'static str,
    /// The name that players see.
    pub(crate) label: &'static str,
    /// A few words on what to expect.
    pub(crate) about: &'static str,
    pub(crate) size: Option<Size>,
    pub(crate) scramble: Option<usize>,
    pub(crate) with: &'static [(&'static str, &'static str)],
}

impl Preset {
    /// The name in commands and links.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The name that players see.
    pub fn label(&self) -> &'static str {
        self.label
    }

    /// A few words on what to expect.
    pub fn description(&self) -> &'static str {
        self.about
    }

    /// The recipe for the first position of this kind that a seed gives.
    pub fn recipe(&self, seed: impl Into<String>) -> Recipe {
        Recipe::seeded(seed).preset(self.name)
    }

    pub(crate) const fn new(name: &'static str, label: &'static str, about: &'static str) -> Self {
        Self {
            name,
            label,
            about,
            size: None,
            scramble: None,
            with: &[],
        }
    }

    pub(crate) const fn size(mut self, rows: usize, columns: usize) -> Self {
        self.size = Some(Size { rows, columns });
        self
    }

    pub(crate) const fn scramble(mut self, moves: usize) -> Self {
        self.scramble = Some(moves);
        self
    }

    pub(crate) const fn with(mut self, choices: &'static [(&'static str, &'static str)]) -> Self {
        self.with = choices;
        self
    }
}

/// A recipe with its preset filled in, and its names and counts checked.
#[derive(Clone, Debug)]
pub(crate) struct ResolvedRecipe {
    pub preset: Option<&'static str>,
    pub size: Option<Size>,
    pub scramble: Option<Scramble>,
    with: BTreeMap<String, String>,
}

impl ResolvedRecipe {
    /// The value of one of the puzzle's own choices.
    pub fn choice(&self, name: &str) -> Option<&str> {
        self.with.get(name).map(String::as_str)
    }

    pub fn new<P: Generator>(recipe: &Recipe) -> Result<Self, Malformed> {
        let preset = recipe.preset.as_deref().map(find_preset::<P>).transpose()?;
        let mut with = BTreeMap::<String, String>::new();
        for &(name, value) in preset.iter().flat_map(|preset| preset.with) {
            with.insert(name.into(), value.into());
        }
        for (name, value) in &recipe.with {
            let name = name.to_lowercase();
            if !P::CHOICES.contains(&name.as_str()) {
                let known = match P::CHOICES {
                    [] => "none".into(),
                    choices => choices.join(", "),
                };
                let complaint = format!("is not a choice of {}, which has {known}", P::NAME);
                return Err(Malformed::token(&name, complaint));
            }
            with.insert(name, value.to_lowercase());
        }
        if matches!(recipe.scramble, Some(Scramble::Count(count)) if count > MAX_MOVES) {
            let reason = format!("a scramble has at most {MAX_MOVES} moves");
            return Err(Malformed::new(reason));
        }
        let has_stage = with.contains_key("stage");
        if has_stage && recipe.scramble.is_some() {
            return Err(Malformed::new(
                "a stage is dealt at random, and takes no scramble",
            ));
        }
        let preset_scramble = preset.and_then(|preset| preset.scramble.map(Scramble::Count));
        let preset_scramble = preset_scramble.filter(|_| !has_stage);
        Ok(Self {
            preset: preset.map(|preset| preset.name),
            size: recipe.size.or(preset.and_then(|preset| preset.size)),
            scramble: recipe.scramble.clone().or(preset_scramble),
            with,
        })
    }
}

fn find_preset<P: Generator>(name: &str) -> Result<&'static Preset, Malformed> {
    let found = P::PRESETS
        .iter()
        .find(|p| p.name.eq_ignore_ascii_case(name));
    found.ok_or_else(|| {
        let names: Vec<&str> = P::PRESETS.iter().map(|preset| preset.name).collect();
        let complaint = format!("is not a preset of {}: try {}", P::NAME, names.join(", "));
        Malformed::token(name, complaint)
    })
}

/// A new position, and what is known of it.
#[derive(Clone, Debug)]
pub(crate) struct Deal<P: Puzzle> {
    pub position: P,
    /// The moves that made it from a solved position; empty if it was not made so.
    pub scramble: Vec<P::Move>,
    /// Its own name, if it has one.
    #[cfg_attr(
        not(feature = "game"),
        expect(dead_code, reason = "only a game shows it")
    )]
    pub title: Option<String>,
}

impl<P: Puzzle> Deal<P> {
    /// A position with no name and no known past.
    pub fn of(position: P) -> Self {
        Self {
            position,
            scramble: Vec::new(),
            title: None,
        }
    }

    /// Scrambles a solved position. `pick` chooses a legal move, given the position and the moves so
    /// far. A random scramble that ends solved goes on until it is not.
    pub fn scrambled(
        solved: P,
        scramble: &Scramble,
        mut pick: impl FnMut(&P, &[P::Move]) -> P::Move,
    ) -> Result<Self, Malformed> {
        let refused = |illegal| Malformed::new(format!("in the scramble, {illegal}"));
        let mut deal = Self::of(solved);
        let Self {
            position,
            scramble: moves,
            ..
        } = &mut deal;
        match *scramble {
            Scramble::Moves(ref text) => {
                *moves = position.parse_moves(text)?;
                position.apply_all(moves).map_err(refused)?;
            }
            Scramble::Count(count) => {
                while moves.len() < count || (count > 0 && position.is_solved()) {
                    let step = pick(position, moves);
                    position.apply(step).map_err(refused)?;
                    moves.push(step);
                }
            }
        }
        Ok(deal)
    }
}

/// Makes the position that a recipe asks for.
pub(crate) fn deal<P: Generator>(recipe: &Recipe) -> Result<Deal<P>, Malformed> {
    let mut rng = Rng::new(P::NAME, &recipe.seed, recipe.index);
    P::deal(&ResolvedRecipe::new::<P>(recipe)?, &mut rng)
}
