//! The first round of a game, from what a player or a link gives.

use serde_json::Value;

use super::{BoundedSolution, GameError, Round, Start};
use crate::{
    puzzle::{self, Deal, Entry, Malformed},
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
        learn: _,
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

/// The position in a text that a player brought.
fn given<P: Playable>(text: &str, reading: Value) -> Result<Deal<P>, GameError> {
    let entry = only_entry::<P>(text, reading)?;
    let position = entry.position?;
    position.check_solvable()?;
    Ok(Deal {
        title: entry.title,
        scramble: position.scramble_in(&entry.text),
        position,
    })
}

/// No part of the text is dropped.
fn only_entry<P: Playable>(text: &str, reading: Value) -> Result<Entry<P>, GameError> {
    let reading = serde_json::from_value::<Option<P::Options>>(reading);
    let reading = reading
        .map_err(|error| Malformed::new(error.to_string()))?
        .unwrap_or_default();
    let whole = puzzle::entry::<P>(text.into(), &reading);
    let mut entries = puzzle::read_text::<P>(text, None, reading);
    let Some(first) = entries.next() else {
        return Ok(whole);
    };
    let mut others = entries.map(|entry| entry.position.map(drop)).peekable();
    if others.peek().is_none() {
        let is_record = !first.fields.is_empty();
        return Ok(if first.position.is_ok() || is_record {
            first
        } else {
            whole
        });
    }
    let count = others.try_fold(1, |count, entry| entry.map(|()| count + 1));
    match first.position.and(count) {
        Ok(count) => Err(GameError::Several(count)),
        // A grid may have empty lines in it, where a file's would part two.
        Err(_) if whole.position.is_ok() => Ok(whole),
        Err(fault) => Err(fault.into()),
    }
}

/// What a player is to know of how their position was read.
pub(super) fn notice_of_start<P: Playable>(start: &Start) -> Option<String> {
    let entry = only_entry::<P>(start.position.as_deref()?, start.reading.clone());
    notice(&entry.ok()?.warnings)
}

/// The same for their moves.
pub(super) fn notice_of_moves<P: Playable>(position: &P, moves: &str) -> Option<String> {
    let mut warnings = Vec::new();
    position
        .read_moves(moves, "", &Default::default(), &mut warnings)
        .ok()?;
    notice(&warnings)
}

/// Warnings less their advice for the command line.
fn notice(warnings: &[String]) -> Option<String> {
    let clauses = warnings
        .iter()
        .filter_map(|warning| warning.split(" (--").next());
    (!warnings.is_empty()).then(|| format!("Note: {}.", Vec::from_iter(clauses).join("; ")))
}
