//! The first round of a game, from what a player or a link gives.

use serde_json::Value;

use super::{BoundedSolution, GameError, Round, Start};
use crate::{
    puzzle::{self, Deal, Malformed},
    puzzles::Playable,
};

/// The most bytes of JSON that a view may keep with a round. A picture of noise takes 257 KiB.
const MAX_LOOK: usize = 300 << 10;
/// The most characters of a title that are kept.
const MAX_TITLE: usize = 200;

pub(super) fn checked_look(look: Value) -> Result<Value, Malformed> {
    match look.to_string().len() {
        0..=MAX_LOOK => Ok(look),
        _ => Err(Malformed::new("the round's picture is too large to keep")),
    }
}

pub(super) fn first_round<P: Playable>(start: Start) -> Result<Round, GameError> {
    let Start {
        recipe,
        position,
        reading,
        title,
        origin,
        mut look,
    } = start;
    let mut deal = match (&position, &recipe) {
        (Some(text), _) => given::<P>(text, reading)?,
        (None, Some(recipe)) => puzzle::deal(recipe)?,
        (None, None) => return Err(Malformed::new("a game needs a recipe or a position").into()),
    };
    // A link carries both. Its recipe counts only if it really makes its position.
    let recipe = recipe.filter(|recipe| {
        position.is_none() || {
            let dealt = puzzle::deal::<P>(recipe).ok();
            let same = dealt.filter(|dealt| dealt.position == deal.position);
            same.map(|dealt| deal = dealt).is_some()
        }
    });
    for (field, value) in deal.position.appearance() {
        if !value.is_null() && (look.is_null() || look.is_object()) {
            look[field] = value;
        }
    }
    let title = title.or(deal.title).unwrap_or_default();
    let shipped = deal.position.shipped_solution();
    let par = shipped.map(|(moves, lower_bound)| BoundedSolution::new::<P>(&moves, lower_bound));
    Ok(Round {
        plan: par.clone(),
        par,
        start: deal.position.to_string(),
        scramble: P::format_moves(&deal.scramble),
        title: title.chars().take(MAX_TITLE).collect(),
        recipe,
        origin,
        look: checked_look(look)?,
        ..Round::default()
    })
}

/// The position in a text that a player brought. No part of the text is dropped.
fn given<P: Playable>(text: &str, reading: Value) -> Result<Deal<P>, GameError> {
    let reading = serde_json::from_value::<Option<P::Options>>(reading);
    let reading = reading
        .map_err(|error| Malformed::new(error.to_string()))?
        .unwrap_or_default();
    let deal = match P::parse_with(text, &reading) {
        Ok(position) => Deal::of(position),
        Err(fault) => {
            let mut entries = puzzle::read::<P>(text.as_bytes(), reading);
            let first = entries.next().ok_or(fault.clone())?;
            let mut others = entries.map(|entry| entry.position.map(drop)).peekable();
            if others.peek().is_some() {
                first.position?;
                let count = others.try_fold(1, |count, entry| entry.map(|()| count + 1))?;
                return Err(GameError::Several(count));
            }
            Deal {
                title: first.title,
                ..Deal::of(first.position.map_err(|_| fault)?)
            }
        }
    };
    deal.position.check_solvable()?;
    Ok(deal)
}
