//! Whether a board can be solved, and if not, which blocks are to blame.
//!
//! Blocks keep their places, so every place must hold each colour once: a permutation. A swap
//! changes the parity of the permutations along one line, so the parities are always a row term
//! plus a column term. Nothing else stands in the way. A row swap and a column swap that share one
//! square, made in turn twice, cycle three colours where the lines cross and change nothing else.
//! With three squares or more, such cycles reach every even permutation of every place.

use super::{Colour, Warp};
use crate::{puzzle::Unsolvable, search::sort_by_rank};

pub(super) fn check(warp: &Warp) -> Result<(), Unsolvable> {
    check_colours(warp)?;
    check_parity(warp)
}

/// Whether it takes an odd number of exchanges to sort the colours at a place.
pub(super) fn is_odd(warp: &Warp, place: usize) -> bool {
    let stack = warp.stack(place);
    let inversions = stack.clone().enumerate().map(|(square, colour)| {
        let earlier = stack.clone().take(square);
        earlier.filter(|&other| other > colour).count()
    });
    inversions.sum::<usize>() % 2 == 1
}

fn name(warp: &Warp, place: usize) -> String {
    let side = warp.side();
    format!("row {}, column {}", place / side + 1, place % side + 1)
}

/// The colours that the board was most likely meant to have: those found at the most places.
fn palette(warp: &Warp) -> Vec<Colour> {
    let mut colours = Colour::ALL.to_vec();
    sort_by_rank(&mut colours, |&colour| {
        let holds = |&place: &usize| warp.stack(place).any(|block| block == colour);
        -((0..warp.places()).filter(holds).count() as i64)
    });
    colours.truncate(warp.squares());
    colours
}

fn check_colours(warp: &Warp) -> Result<(), Unsolvable> {
    let palette = palette(warp);
    let mut cells = Vec::new();
    let mut reasons = Vec::new();
    for place in 0..warp.places() {
        let stack: Vec<Colour> = warp.stack(place).collect();
        let Some(missing) = palette.iter().find(|colour| !stack.contains(colour)) else {
            continue;
        };
        let holders = |colour| (0..stack.len()).filter(|&s| stack[s] == colour).collect();
        let holders: Vec<Vec<usize>> = stack.iter().copied().map(holders).collect();
        let is_spare = |&s: &usize| holders[s].len() > 1 || !palette.contains(&stack[s]);
        let spare: Vec<usize> = (0..stack.len()).filter(is_spare).collect();
        cells.extend(spare.iter().map(|square| square * warp.places() + place));
        let numbers = holders[spare[0]].iter().map(|s| (s + 1).to_string());
        let numbers: Vec<String> = numbers.collect();
        reasons.push(format!(
            "{} is {} in square{} {}, but {} in none",
            name(warp, place),
            stack[spare[0]].name(),
            if numbers.len() > 1 { "s" } else { "" },
            numbers.join(" and "),
            missing.name(),
        ));
    }
    let others = match reasons.len() {
        0 => return Ok(()),
        1 => String::new(),
        2 => " (1 more place is wrong)".into(),
        count => format!(" ({} more places are wrong)", count - 1),
    };
    cells.sort_unstable();
    let reason = format!(
        "{}{others}; blocks never leave their row and column, so each place needs each of the {} \
         colours once",
        reasons[0],
        warp.squares(),
    );
    Err(Unsolvable::new(reason, cells))
}

/// The fewest places whose parities must change to become a row term plus a column term.
fn out_of_step(warp: &Warp) -> Vec<usize> {
    let side = warp.side();
    let odd: Vec<bool> = (0..warp.places()).map(|p| is_odd(warp, p)).collect();
    let misfits = |row_terms: usize| {
        let mut places = Vec::new();
        for column in 0..side {
            let (ones, zeros): (Vec<usize>, Vec<usize>) = (column..side * side)
                .step_by(side)
                .partition(|&place| odd[place] != (row_terms >> (place / side) & 1 == 1));
            places.extend(std::cmp::min_by_key(ones, zeros, Vec::len));
        }
        places.sort_unstable();
        places
    };
    // Flipping every row term and every column term changes nothing, so the last row's stays 0.
    let choices = (0..1 << (side - 1)).map(misfits);
    choices.min_by_key(Vec::len).unwrap_or_default()
}

fn check_parity(warp: &Warp) -> Result<(), Unsolvable> {
    let places = out_of_step(warp);
    if places.is_empty() {
        return Ok(());
    }
    let names: Vec<String> = places.iter().map(|&place| name(warp, place)).collect();
    let reason = format!(
        "two blocks are the wrong way round at {}; swaps move whole lines, and can never exchange \
         two blocks alone, so exchange any two {} to make the board solvable",
        names.join(" and at "),
        if names.len() > 1 {
            "at each of those places"
        } else {
            "at that place"
        },
    );
    let firsts = (0..warp.squares()).map(|square| square * warp.places());
    let cells = firsts.flat_map(|first| places.iter().map(move |place| first + place));
    Err(Unsolvable::new(reason, cells))
}
