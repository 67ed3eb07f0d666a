//! The call that makes a worksheet.

use serde::Deserialize;

use super::ApiError;
use crate::{
    paper::{Exercise, Worksheet},
    puzzle::{self, Aim, Cancel, Effort, Malformed, Recipe},
    puzzles::{Kind, Playable, with_puzzle},
};

/// The most puzzles on a worksheet from the page.
const MOST: u64 = 60;
/// A preset with few positions gives fewer puzzles, once so many deals were repeats.
const MOST_REPEATS: u64 = 200;

/// For one position, or else for so many of a recipe.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub(super) struct WorksheetRequest {
    puzzle: Kind,
    position: Option<String>,
    title: Option<String>,
    recipe: Option<Recipe>,
    count: Option<u64>,
    /// Whether to add the key.
    answers: bool,
}

/// Gives one HTML element.
pub(super) fn worksheet(request: WorksheetRequest, cancel: &Cancel) -> Result<String, ApiError> {
    Ok(with_puzzle!(request.puzzle, P => worksheet_of::<P>(request, cancel)?).article())
}

fn worksheet_of<P: Playable>(
    request: WorksheetRequest,
    cancel: &Cancel,
) -> Result<Worksheet, Malformed> {
    let count = request.count.unwrap_or(1);
    if !(1..=MOST).contains(&count) {
        let reason = format!("a worksheet has 1 to {MOST} puzzles");
        return Err(Malformed::new(reason));
    }
    let effort = Effort::in_play(Aim::Quick, cancel);
    let effort = request.answers.then_some(&effort);
    let mut exercises = Vec::new();
    if let Some(position) = request.position {
        let position = position.parse::<P>()?;
        exercises.push(Exercise::new(&position, request.title, effort));
    } else {
        let (mut recipe, mut seen) = (request.recipe.unwrap_or_default(), Vec::new());
        for index in 0..count + MOST_REPEATS {
            if seen.len() as u64 == count || cancel.is_cancelled() {
                break;
            }
            recipe.index = index;
            let deal = puzzle::deal::<P>(&recipe)?;
            if !seen.contains(&deal.position) {
                exercises.push(Exercise::new(&deal.position, deal.title, effort));
                seen.push(deal.position);
            }
        }
    }
    Ok(Worksheet::new::<P>(None, exercises))
}
