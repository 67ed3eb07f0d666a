//! How much a place in a photo looks like a sticker, and nine of them like a face.
//!
//! A sticker is even inside, and ends on each side at the same distance from its middle. It does not
//! matter what follows: black plastic, white plastic, a seam or the next colour.

use super::{
    grid::{Cell, Grid, Point},
    pyramid::{Level, Tone, difference},
};

/// What an even patch earns with no edge at all.
const EVEN: f32 = 0.15;
/// A ray looks for the edge from here, in steps, as parts of the distance between stickers.
const NEAREST: f32 = 0.27;
const STEP: f32 = 0.045;
const STEPS: usize = 8;

/// Each figure is from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness {
    pub score: f32,
    /// How plainly it ends on its left, right, top and bottom.
    sides: [f32; 4],
}

/// None if the place is not wholly in the photo.
pub(super) fn sticker(level: &Level, cell: &Cell) -> Option<Likeness> {
    let mut tones = [[0; 3]; 16];
    for (row, line) in tones.chunks_mut(4).enumerate() {
        let start = cell.at(-0.21, 0.14 * row as f32 - 0.21);
        if level.walk(start, cell.across * 0.14, line) < 4 {
            return None;
        }
    }
    let tone = mean(&tones);
    let strays = tones.iter().map(|&other| difference(tone, other).min(90));
    let unevenness = strays.sum::<u32>() as f32 / 16.0;
    let evenness = 1.0 / (1.0 + (unevenness / 30.0).powi(2));
    if evenness < 0.2 {
        return Some(Likeness::default());
    }
    let (mut sides, mut off_centre) = ([0.0; 4], 0.0);
    for (axis, along, aside) in [(0, cell.across, cell.down), (2, cell.down, cell.across)] {
        for shift in [-0.16, 0.0, 0.16] {
            let from = cell.middle + aside * shift;
            let one = edge(level, from, along * -1.0, tone, unevenness);
            let other = edge(level, from, along, tone, unevenness);
            sides[axis] += one.strength / 3.0;
            sides[axis + 1] += other.strength / 3.0;
            let lopsided = ((one.reach - other.reach).abs() / 0.2).min(1.0);
            off_centre += one.strength.min(other.strength) * lopsided / 3.0;
        }
    }
    let edges = (sides.iter().sum::<f32>() - off_centre) / 4.0;
    let score = evenness * vividness(tone) * (EVEN + (1.0 - EVEN) * edges);
    Some(Likeness { score, sides })
}

fn mean(tones: &[Tone; 16]) -> Tone {
    let mut mean = [0; 3];
    for (channel, mean) in mean.iter_mut().enumerate() {
        *mean = (tones.iter().map(|it| u32::from(it[channel])).sum::<u32>() / 16) as u8;
    }
    mean
}

struct Edge {
    /// From 0 to 1.
    strength: f32,
    reach: f32,
}

/// Where the colour along a ray first changes. The photo's rim counts as a faint change.
fn edge(level: &Level, from: Point, along: Point, tone: Tone, unevenness: f32) -> Edge {
    let mut tones = [tone; STEPS];
    let inside = level.walk(from + along * NEAREST, along * STEP, &mut tones);
    let noise = (1.5 * unevenness) as u32 + 3;
    let (mut changes, mut peak) = ([0; STEPS], 0);
    for step in 0..STEPS {
        let change = if step < inside {
            difference(tone, tones[step])
        } else {
            40
        };
        changes[step] = change.saturating_sub(noise);
        peak = peak.max(changes[step]);
    }
    let half = (peak / 2).min(50);
    let steps = match changes.iter().position(|&change| change > half) {
        Some(step @ 1..) => {
            step as f32 - (changes[step] - half) as f32 / (changes[step] - changes[step - 1]) as f32
        }
        _ => 0.0,
    };
    let reach = NEAREST + STEP * steps;
    let likely = ((reach - NEAREST + 0.01) / 0.07).min((0.62 - reach) / 0.1);
    Edge {
        strength: peak as f32 / (peak + 14) as f32 * likely.min(1.0),
        reach,
    }
}

/// Stickers are colourful or light, more often than what surrounds them.
fn vividness(tone: Tone) -> f32 {
    let most = f32::from(tone[0].max(tone[1]).max(tone[2]));
    let chroma = most - f32::from(tone[0].min(tone[1]).min(tone[2]));
    0.5 + 0.5 * (chroma / 90.0).max((most - 110.0) / 110.0).min(1.0)
}

/// The mean of nine stickers, and less if their outline is broken. Neighbours of one colour may run
/// together, but every face ends.
pub(super) fn nine(sticker: impl Fn(usize, usize) -> Likeness) -> f32 {
    let (mut sum, mut outline) = (0.0, 0.0);
    for (column, row) in (0..9).map(|index| (index % 3, index / 3)) {
        let Likeness { score, sides } = sticker(column, row);
        sum += score;
        outline += [sides[0], 0.0, sides[1]][column] + [sides[2], 0.0, sides[3]][row];
    }
    sum / 9.0 * (0.4 + 0.6 * (outline / 9.0).min(1.0))
}

/// As [`nine`], and a little less for a shape that is far from square.
pub(super) fn face(level: &Level, grid: &Grid) -> f32 {
    let squareness = grid.squareness();
    if !grid.is_convex() || squareness < 0.4 {
        return 0.0;
    }
    let at = |column, row| sticker(level, &grid.cell(column as i32, row as i32));
    nine(|column, row| at(column, row).unwrap_or_default()) * (0.8 + 0.2 * squareness)
}

/// What to take off for a pattern that goes on outside the grid, as tiles and keyboards do.
pub(super) fn surroundings(level: &Level, grid: &Grid) -> f32 {
    let beside = (0..3).flat_map(|along| [(along, -1), (along, 3), (-1, along), (3, along)]);
    let (mut sum, mut count) = (0.0, 0);
    for it in beside.filter_map(|(column, row)| sticker(level, &grid.cell(column, row))) {
        sum += (it.score - 0.2).max(0.0);
        count += 1;
    }
    1.2 * sum / count.max(6) as f32
}
