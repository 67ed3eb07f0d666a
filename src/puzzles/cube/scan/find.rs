//! Finds a face in a photo. Each blob proposes a lattice, the best nine cells of each lattice make a
//! grid, and the most promising grids are fitted to the photo by hill climbing.

use std::array;

use super::{
    blobs,
    grid::{Cell, Grid, Point},
    pyramid::Pyramid,
    ranking, score,
};

/// How many grids are fitted after each level.
const FITTED: usize = 6;
/// A score that ends the search before the larger levels.
const CONVINCING: f32 = 0.6;
/// The most blobs that a level adds. A busier photo keeps those of the lowest thresholds.
const MOST_BLOBS: usize = 1200;

/// The likeliest grid, in pixels of the largest level, and its score.
pub(super) fn best_grid(pyramid: &Pyramid) -> (Grid, f32) {
    let (width, height) = pyramid.photo.dimensions();
    let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
    let whole = Grid(corners.map(|(x, y)| Point(x * width as f32, y * height as f32)));
    let mut best = fit(pyramid, whole, 0.3);
    let mut blobs = Vec::new();
    for level in pyramid.levels.iter().rev() {
        if best.1 > CONVINCING && level.width.max(level.height) > 512 {
            break;
        }
        let known = blobs.len();
        blobs::collect(level, &mut blobs);
        blobs.truncate(known + MOST_BLOBS);
        let lattices = blobs[known..]
            .iter()
            .flat_map(|blob| lattices(blob, &blobs));
        let (grids, costs): (Vec<Grid>, Vec<f32>) = lattices
            .filter_map(|cell| best_window(pyramid, &cell))
            .unzip();
        let mut tried: Vec<Cell> = Vec::new();
        for index in ranking(&costs) {
            if tried.len() == FITTED || -costs[index] < 0.5 * best.1 {
                break;
            }
            let centre = grids[index].cell(1, 1);
            if !tried.iter().any(|other| is_near(other, &centre)) {
                tried.push(centre);
                let fitted = fit(pyramid, grids[index], best.1);
                if fitted.1 > best.1 {
                    best = fitted;
                }
            }
        }
    }
    (best.0.upright(), best.1)
}

fn is_near(one: &Cell, other: &Cell) -> bool {
    one.locate(other.middle).length() < 0.25 && (one.size() / other.size() - 1.0).abs() < 0.12
}

/// A cell of each lattice that the blob could belong to: as one sticker, or as up to nine.
fn lattices(blob: &Cell, blobs: &[Cell]) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (columns, rows) in (0..9).map(|index| ((index % 3 + 1) as f32, (index / 3 + 1) as f32)) {
        let part = blob.scaled(columns.recip(), rows.recip());
        let aspect = part.across.length() / part.down.length();
        if columns * rows == 1.0 && (0.5..2.0).contains(&aspect) {
            cells.extend(spaced(blob, blobs));
        } else if (0.75..1.33).contains(&aspect) && part.size() > 14.0 {
            let corner = part.shifted((1.0 - columns) / 2.0, (1.0 - rows) / 2.0);
            cells.push(corner.scaled(1.03, 1.03));
        }
    }
    cells
}

/// Takes the steps from one sticker to the next from its neighbours, or else guesses the gaps.
fn spaced(blob: &Cell, blobs: &[Cell]) -> Vec<Cell> {
    let (mut sums, mut counts) = ([Point::default(); 2], [0.0_f32; 2]);
    let size = blob.size();
    for other in blobs {
        let Point(x, y) = blob.locate(other.middle);
        for (axis, (along, aside)) in [(x, y), (y, x)].into_iter().enumerate() {
            if (0.85..1.8).contains(&along.abs())
                && aside.abs() < 0.35
                && (0.75..1.33).contains(&(other.size() / size))
            {
                sums[axis] = sums[axis] + (other.middle - blob.middle) * along.signum();
                counts[axis] += 1.0;
            }
        }
    }
    let step = |axis: usize| (counts[axis] > 0.0).then(|| sums[axis] * counts[axis].recip());
    let like = |side: Point, found: Point, own: Point| side * (found.length() / own.length());
    let (across, down) = match (step(0), step(1)) {
        (Some(across), Some(down)) => (across, down),
        (Some(across), None) => (across, like(blob.down, across, blob.across)),
        (None, Some(down)) => (like(blob.across, down, blob.down), down),
        (None, None) => return [1.05, 1.25].map(|by| blob.scaled(by, by)).into(),
    };
    vec![Cell {
        middle: blob.middle,
        across,
        down,
    }]
}

/// The best grid of the lattice that holds this cell, and its score, negated.
fn best_window(pyramid: &Pyramid, cell: &Cell) -> Option<(Grid, f32)> {
    let level = pyramid.level_for(cell.size());
    score::sticker(level, cell).filter(|it| it.score > 0.15)?;
    let shifted = |column: usize, row: usize| cell.shifted(column as f32 - 2.0, row as f32 - 2.0);
    let cells: [_; 25] = array::from_fn(|at| score::sticker(level, &shifted(at % 5, at / 5)));
    let costs: [f32; 9] = array::from_fn(|window| {
        let first = window / 3 * 5 + window % 3;
        -score::nine(|column, row| cells[first + 5 * row + column].unwrap_or_default())
    });
    let best = ranking(&costs)[0];
    let grid = Grid::around(&shifted(best % 3 + 1, best / 3 + 1));
    (costs[best] < -0.12).then(|| (grid, costs[best] + score::surroundings(level, &grid)))
}

/// Moves corners, sides and the whole grid, in ever smaller steps, for as long as the score rises.
/// Stops early where it has no hope of beating `rival`.
fn fit(pyramid: &Pyramid, mut grid: Grid, rival: f32) -> (Grid, f32) {
    const CORNER_SETS: [u8; 9] = [0b1111, 0b0011, 0b0110, 0b1100, 0b1001, 1, 2, 4, 8];
    let centre = grid.cell(1, 1);
    let level = pyramid.level_for(centre.size());
    let mut best = score::face(level, &grid);
    let penalty = score::surroundings(level, &grid);
    for (step, hope) in [(0.16, 2.5), (0.08, 1.3), (0.04, 1.08)] {
        if best * hope - penalty < rival {
            break;
        }
        for _ in 0..3 {
            let before = best;
            for set in CORNER_SETS {
                for shift in [centre.across, centre.down] {
                    for way in [step, -step] {
                        let moved = Grid(array::from_fn(|corner| {
                            grid.0[corner] + shift * (way * f32::from(set >> corner & 1))
                        }));
                        let score = score::face(level, &moved);
                        if score > best {
                            (grid, best) = (moved, score);
                            break;
                        }
                    }
                }
            }
            if best < before + 0.015 {
                break;
            }
        }
    }
    (grid, best - score::surroundings(level, &grid))
}
