//! Reads a real cube from six photos of its faces.
//!
//! [`Sighting::find`] locates a face in one photo and measures its stickers. [`Scan::of`] then
//! decides all 54 colours together, and how the faces join. `docs/scanning.md` gives the method.

mod assembly;
mod blobs;
mod candidate;
mod colour_names;
mod decision;
mod find;
mod grid;
mod layout;
mod lighting;
mod pyramid;
mod score;
mod sighting;
#[cfg(all(test, feature = "app"))]
mod tests;

pub(crate) use candidate::Candidate;
pub(crate) use decision::Scan;
pub(crate) use grid::Grid;
pub(crate) use sighting::{Sighting, Stickers, repeated};

/// The indices of some costs, from the least. Equal ones keep their order.
fn ranking(costs: &[f32]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..costs.len()).collect();
    order.sort_by(|&one, &other| costs[one].total_cmp(&costs[other]));
    order
}

fn least(costs: &[f32]) -> f32 {
    costs.iter().copied().fold(f32::INFINITY, f32::min)
}

/// Every order of six things.
fn permutations() -> impl Iterator<Item = [usize; 6]> {
    (0..720).map(|mut code| {
        let mut order = [0, 1, 2, 3, 4, 5];
        for place in 0..5 {
            order.swap(place, place + code % (6 - place));
            code /= 6 - place;
        }
        order
    })
}
