//! Where the episodes of an environment begin: at new positions, or at some of the user's own.

use pyo3::prelude::*;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use unscramble::{AtDistance, Cancel, Effort, Malformed, Recipe, report};

use crate::{
    arrays::Observable,
    errors::{Raise, malformed},
    interrupt,
};

/// The rooms of the presets vary in size, and all fit in this.
const PRESET_ROOMS: [usize; 2] = [10, 10];

pub enum Starts<P> {
    Recipe(Recipe),
    AtDistance(AtDistance<P>),
    Own(Vec<P>),
}

/// The starts, one of them, and the shape of an array that holds any.
pub struct Source<P> {
    pub starts: Starts<P>,
    pub sample: P,
    pub shape: Vec<usize>,
}

impl<P: Observable> Source<P> {
    /// `options` are those of `unscramble new` that say what kind of position to make.
    pub fn dealing(py: Python<'_>, options: &[String]) -> PyResult<Self> {
        let prepare = |cancel: &Cancel| {
            let (recipe, distance) = report::recipe(options)?;
            let sample = P::generate(&recipe)?;
            let effort = Effort::default().cancelled_by(cancel);
            Ok::<_, Malformed>(match distance {
                Some(distance) => {
                    let starts = P::at_distance(&recipe, distance, &effort)?;
                    (Starts::AtDistance(starts), sample)
                }
                None => (Starts::Recipe(recipe), sample),
            })
        };
        let (starts, sample) = interrupt::run(py, prepare)?.raise()?;
        let mut shape = sample.shape();
        if P::PADS && !options.iter().any(|it| it.starts_with("--size")) {
            widen(&mut shape, &PRESET_ROOMS);
        }
        Ok(Self {
            starts,
            sample,
            shape,
        })
    }

    pub fn drawing_from(positions: Vec<P>) -> PyResult<Self> {
        let sample = positions.first().cloned();
        let sample = sample.ok_or_else(|| malformed("there are no positions to begin from"))?;
        let mut shape = sample.shape();
        if P::PADS {
            (positions.iter()).for_each(|position| widen(&mut shape, &position.shape()));
        }
        (positions.iter()).try_for_each(|position| check_fit(position, &shape))?;
        Ok(Self {
            starts: Starts::Own(positions),
            sample,
            shape,
        })
    }

    /// The start of a seed's episode, counted from 0.
    pub fn start(&self, seed: &str, episode: u64, cancel: &Cancel) -> Result<P, Malformed> {
        match &self.starts {
            Starts::Recipe(recipe) => P::generate(&recipe.clone().seed(seed).index(episode)),
            Starts::AtDistance(starts) => {
                starts.generate(seed, episode, &Effort::default().cancelled_by(cancel))
            }
            Starts::Own(positions) => {
                let mut key = [0; 32];
                (0..32)
                    .cycle()
                    .zip(seed.bytes())
                    .for_each(|(at, byte)| key[at] ^= byte);
                let mut rng = ChaCha8Rng::from_seed(key);
                rng.set_stream(episode);
                Ok(positions[(rng.next_u64() % positions.len() as u64) as usize].clone())
            }
        }
    }
}

fn widen(shape: &mut [usize], other: &[usize]) {
    (shape.iter_mut().zip(other)).for_each(|(side, &other)| *side = other.max(*side));
}

/// Refuses a position that an observation of this shape cannot show.
pub fn check_fit<P: Observable>(position: &P, shape: &[usize]) -> PyResult<()> {
    let own = position.shape();
    if own == shape || P::PADS && own.iter().zip(shape).all(|(own, most)| own <= most) {
        return Ok(());
    }
    let spelled = |shape: &[usize]| Vec::from_iter(shape.iter().map(usize::to_string)).join("×");
    let (own, shape) = (spelled(&own), spelled(shape));
    Err(malformed(format!(
        "a position of {own} does not fit observations of {shape}"
    )))
}
