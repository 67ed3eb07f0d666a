//! What a game is called, and the keys that its record and its bookmark have.

use sha2::{Digest, Sha256};

use super::{Daily, Origin, Session, counted, learn::exercise_name};
use crate::{
    puzzle::{Preset, Scramble},
    puzzles::{Kind, Playable},
};

/// The first 64 bits of a text's SHA-256.
pub(super) fn hash(text: &str) -> u64 {
    let hash = Sha256::digest(text);
    (hash[..8].iter()).fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// The same in hexadecimal.
pub(crate) fn digest(text: &str) -> String {
    format!("{:016x}", hash(text))
}

/// The category of the records for one particular start.
pub(crate) fn category_of_start(puzzle: Kind, start: &str) -> String {
    format!("{puzzle}/#{}", digest(start))
}

impl<P: Playable> Session<P> {
    /// The preset that the round was dealt from, with no change to its size or scramble.
    fn preset(&self) -> Option<&'static Preset> {
        let recipe = self.round().recipe.as_ref()?;
        let name = recipe.preset.as_deref()?;
        let mut presets = P::PRESETS.iter();
        let plain = recipe.size.is_none() && recipe.scramble.is_none();
        presets.find(|preset| plain && preset.name.eq_ignore_ascii_case(name))
    }

    /// The size and scramble of a round that chance dealt, but from no preset.
    fn custom(&self) -> Option<String> {
        let size = self.start.size_name();
        match self.round().recipe.as_ref()?.scramble {
            Some(Scramble::Moves(_)) => None,
            _ if self.scramble.is_empty() => Some(size),
            Some(Scramble::Count(count)) => Some(scrambled::<P>(size, count)),
            None => Some(scrambled::<P>(size, self.scramble.len())),
        }
    }

    /// The round's own title, or its preset's, or else its kind and size.
    pub fn title(&self) -> String {
        let round = self.round();
        if !round.title.is_empty() {
            return round.title.clone();
        }
        if let Some(key) = self.practised() {
            return format!(
                "Practice: {}",
                exercise_name::<P>(key).as_deref().unwrap_or(key)
            );
        }
        let kind = match (self.preset(), self.custom(), round.origin) {
            (Some(preset), ..) => return preset.label.into(),
            (_, Some(custom), _) => return format!("Custom {custom}"),
            (.., Some(Origin::Painted)) => "Painted",
            (.., Some(Origin::Pasted)) => "Pasted",
            (.., Some(Origin::Replayed) | None) => "Position",
        };
        format!("{kind} {}", self.start.size_name())
    }

    /// Wins with the same category compete. Games that chance dealt compete by their preset, or by
    /// their size and scramble. Any other competes only with its own start.
    pub(super) fn category(&self) -> String {
        let (puzzle, round) = (self.game().puzzle, self.round());
        let preset = self.preset().map(|preset| preset.name.into());
        let custom = || Some(format!("custom {}", self.custom()?));
        let practice = self.practised().map(|key| format!("practice {key}"));
        match (practice.or(preset).or_else(custom)).filter(|_| round.title.is_empty()) {
            Some(kind) => format!("{puzzle}/{kind}"),
            None => category_of_start(puzzle, &round.start),
        }
    }

    /// The key by which a start with a name of its own, such as a daily or a room, finds its game.
    pub(super) fn bookmark(&self) -> Option<String> {
        let (puzzle, round) = (self.game().puzzle, self.round());
        match Daily::of::<P>(round) {
            Some(daily) => Some(daily.bookmark(puzzle)),
            None => (!round.title.is_empty()).then(|| category_of_start(puzzle, &round.start)),
        }
    }
}

fn scrambled<P: Playable>(size: String, moves: usize) -> String {
    format!("{size}, scrambled by {}", counted(moves, P::UNIT))
}
