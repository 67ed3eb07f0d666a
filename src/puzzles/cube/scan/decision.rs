//! Decides which cube six faces show, and how sure that is.
//!
//! The lighting and the cube are fitted in turn, from several starts. Each close rival then gets a
//! lighting of its own, since one that was fitted to the winner would flatter the winner.

use std::array;

use super::{
    assembly::{self, Assembly},
    candidate::Candidate,
    colour_names::{self, USUAL},
    least,
    lighting::{Lighting, Rgb},
    ranking,
    sighting::{Sticker, Stickers, repeated},
};
use crate::puzzles::cube::face::FACELETS;

/// A rival whose cost is within this of the best is a doubt: odds of 1 in 400.
const MARGIN: f32 = 6.0;
/// A sticker is a doubt if the other pieces overrule its look by this much,
const OVERRULED: f32 = 7.0;
/// or if it costs this much as the colour that it is given.
const STRANGE: f32 = 16.0;
/// With more noise than this, as a part of the colours' brightness, they are not six colours at all.
const NOISIEST: f32 = 0.09;
/// How many different colourings of the stickers get their own lighting, from each start.
const RIVALS: usize = 5;

/// What six faces show.
pub(crate) struct Scan {
    /// The cubes that fit the colours as they were read, from the likeliest. There is at least one.
    pub candidates: Vec<Candidate>,
    /// The stickers that may be of another colour, counted photo by photo. The worst comes first.
    pub doubts: Vec<usize>,
    /// Two photos that seem to show the same face, if that may be the cause of the doubts.
    pub twins: Option<[usize; 2]>,
}

/// The cubes that share one colouring of the stickers.
struct Reading<'a> {
    assemblies: Vec<Assembly>,
    lighting: Lighting<'a>,
    cost: f32,
}

impl Reading<'_> {
    fn colours(&self) -> &[usize; FACELETS] {
        &self.assemblies[0].colours
    }
}

/// For each sticker, the photo whose centre has its colour. Unlike the colours' numbers, this is the
/// same from every start.
fn homes(colours: &[usize; FACELETS]) -> [usize; FACELETS] {
    colours.map(|colour| {
        (0..6)
            .find(|photo| colours[9 * photo + 4] == colour)
            .unwrap_or(0)
    })
}

impl Scan {
    pub fn of(faces: &[Stickers; 6]) -> Self {
        let stickers = array::from_fn(|index| faces[index / 9][index % 9]);
        let readings = readings(&stickers);
        let costs: Vec<f32> = readings.iter().map(|reading| reading.cost).collect();
        let best = &readings[ranking(&costs)[0]];
        let doubts = doubts(best, &readings);
        let twins = (1..6).find_map(|at| Some([repeated(&faces[at], &faces[..at])?, at]));
        Self {
            candidates: candidates(best),
            twins: twins.filter(|_| !doubts.is_empty()),
            doubts,
        }
    }

    /// The one cube that fits or, of several, the one that the photos show if they are taken in the
    /// order U R F D L B and upright. Such a fit is hardly ever chance.
    #[cfg(feature = "app")]
    pub fn meant(&self) -> Option<Candidate> {
        let first = &self.candidates[0];
        if self.candidates.len() == 1 {
            return Some(first.clone());
        }
        let as_given = Candidate {
            layout: super::layout::Layout::as_given(),
            colours: first.colours,
        };
        let letters = as_given.stickers().map(|colour| colour.letter());
        crate::puzzles::cube::diagnosis::is_solvable(&letters).then_some(as_given)
    }
}

/// Guesses at the six colours: the centres, the usual ones, and the stickers that differ most.
fn starts(stickers: &[Sticker; FACELETS]) -> [[Rgb; 6]; 3] {
    let seen = stickers.map(|sticker| sticker.rgb.map(f32::from));
    let total = |colours: &[Rgb], at: usize| colours.iter().map(|it| it[at]).sum::<f32>();
    let light = [0, 1, 2].map(|at| total(&seen, at) / total(&USUAL, at) / 9.0);
    let mut apart = [seen[0]; 6];
    for count in 1..6 {
        let nearness = seen.map(|one| {
            let distances = apart.map(|other| colour_names::distance(one, other));
            -least(&distances[..count])
        });
        // The very farthest may be a stray.
        apart[count] = seen[ranking(&nearness)[2]];
    }
    [
        array::from_fn(|photo| seen[9 * photo + 4]),
        USUAL.map(|colour| [0, 1, 2].map(|at| colour[at] * light[at])),
        apart,
    ]
}

fn readings(stickers: &[Sticker; FACELETS]) -> Vec<Reading<'_>> {
    let (mut readings, mut settled) = (Vec::<Reading>::new(), Vec::new());
    for start in starts(stickers) {
        let mut lighting = Lighting::clustered(stickers, start);
        let looks = homes(&lighting.costs().map(|row| ranking(&row)[0]));
        if settled.contains(&looks) {
            continue;
        }
        settled.push(looks);
        let mut found = assembly::cheapest(&lighting.costs());
        for _ in 0..3 {
            let before = found[0].colours;
            lighting.fit(&before);
            found = assembly::cheapest(&lighting.costs());
            if found[0].colours == before {
                break;
            }
        }
        for _ in 0..RIVALS {
            let Some(first) = found.first().cloned() else {
                break;
            };
            let mut lighting = lighting.clone();
            let cost = lighting.fit(&first.colours) + first.prior_cost();
            let mut assemblies: Vec<Assembly> = found
                .extract_if(.., |it| it.colours == first.colours)
                .collect();
            assemblies.retain(|it| it.solvable == first.solvable);
            readings.push(Reading {
                assemblies,
                lighting,
                cost,
            });
        }
    }
    readings
}

fn doubts(best: &Reading<'_>, readings: &[Reading<'_>]) -> Vec<usize> {
    let (costs, colours) = (best.lighting.costs(), best.colours());
    let own = |sticker: usize| costs[sticker][colours[sticker]];
    let excess = |sticker: usize| own(sticker) - least(&costs[sticker]);
    let rivals = readings.iter().filter(|it| it.cost < best.cost + MARGIN);
    let rivals: Vec<_> = rivals.map(|rival| homes(rival.colours())).collect();
    let (home, noisy) = (homes(colours), best.lighting.relative_noise() > NOISIEST);
    let is_doubtful = |&sticker: &usize| {
        let contested = rivals.iter().any(|rival| rival[sticker] != home[sticker]);
        let odd = excess(sticker) > OVERRULED || own(sticker) > STRANGE;
        contested || noisy || (odd && sticker % 9 != 4)
    };
    let order: [f32; FACELETS] = array::from_fn(|sticker| -own(sticker) - excess(sticker));
    ranking(&order).into_iter().filter(is_doubtful).collect()
}

/// The different cubes, with those in the usual colour scheme first.
fn candidates(best: &Reading<'_>) -> Vec<Candidate> {
    let names = colour_names::name(&best.lighting.colours);
    let colours = best.colours().map(|colour| names[colour]);
    let candidate = |it: &Assembly| Candidate {
        layout: it.layout.held_as_given(),
        colours,
    };
    let mut others: Vec<Candidate> = best.assemblies.iter().map(candidate).collect();
    let usual: Vec<Candidate> = others.extract_if(.., |it| it.is_usual()).collect();
    let mut distinct: Vec<Candidate> = Vec::new();
    for one in usual.into_iter().chain(others) {
        if distinct.iter().all(|other| other.cube() != one.cube()) {
            distinct.push(one);
        }
    }
    distinct
}
