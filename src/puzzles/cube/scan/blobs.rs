//! Patches of even colour that are shaped like a sticker, or like several side by side.
//!
//! A patch is a connected set of pixels whose gradient is under a threshold. No one threshold suits
//! both a faint seam and a noisy sticker, so several are tried.

use super::{
    grid::{Cell, Point},
    pyramid::{Level, difference},
};

const THRESHOLDS: [u8; 6] = [5, 9, 15, 24, 40, 70];
const FEWEST_PIXELS: usize = 24;

/// Adds the level's patches that `blobs` lacks.
pub(super) fn collect(level: &Level, blobs: &mut Vec<Cell>) {
    let gradients = gradients(level);
    let mut patch = Vec::new();
    for threshold in THRESHOLDS {
        let mut open: Vec<bool> = gradients.iter().map(|&it| it < threshold).collect();
        for start in 0..open.len() {
            if !open[start] {
                continue;
            }
            flood(start, level.width, &mut open, &mut patch);
            if (FEWEST_PIXELS..open.len() * 3 / 4).contains(&patch.len())
                && let Some(blob) = parallelogram(&patch, level)
                && !blobs.iter().any(|known| is_alike(known, &blob))
            {
                blobs.push(blob);
            }
        }
    }
}

/// The rim gets the steepest, so that no patch reaches it.
fn gradients(level: &Level) -> Vec<u8> {
    let Level { width, tones, .. } = level;
    let mut gradients = vec![u8::MAX; tones.len()];
    for row in 1..level.height.saturating_sub(1) {
        for at in row * width + 1..(row + 1) * width - 1 {
            let across = difference(tones[at - 1], tones[at + 1]);
            let down = difference(tones[at - width], tones[at + width]);
            gradients[at] = across.max(down).min(255) as u8;
        }
    }
    gradients
}

fn flood(start: usize, width: usize, open: &mut [bool], patch: &mut Vec<u32>) {
    patch.clear();
    patch.push(start as u32);
    open[start] = false;
    let mut done = 0;
    while let Some(&pixel) = patch.get(done) {
        let at = pixel as usize;
        for next in [at - 1, at + 1, at - width, at + width] {
            if open[next] {
                open[next] = false;
                patch.push(next as u32);
            }
        }
        done += 1;
    }
}

/// The parallelogram with the patch's moments, if the patch fills it.
fn parallelogram(patch: &[u32], level: &Level) -> Option<Cell> {
    let width = level.width as u32;
    let sample = patch.iter().step_by(1 + patch.len() / 1500);
    let points = sample.map(|&pixel| Point((pixel % width) as f32, (pixel / width) as f32));
    let share = (points.len() as f32).recip();
    let mean = points.clone().fold(Point::default(), |sum, it| sum + it) * share;
    let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
    for Point(x, y) in points.clone().map(|point| point - mean) {
        (xx, xy, yy) = (xx + x * x * share, xy + x * y * share, yy + y * y * share);
    }
    let spread = (xx * yy - xy * xy).max(0.0).sqrt();
    let (fills, slender) = (
        patch.len() as f32 > 0.8 * 12.0 * spread,
        xx + yy > 4.5 * spread,
    );
    if !fills || slender {
        return None;
    }
    // The square root of the covariance makes the patch of a square. That square's fourth moment,
    // as a complex number, points away from four times its tilt.
    let norm = (12.0 / (xx + yy + 2.0 * spread)).sqrt();
    let frame = Cell {
        middle: mean,
        across: Point(xx + spread, xy) * norm,
        down: Point(xy, yy + spread) * norm,
    };
    let squared = |Point(x, y)| Point(x * x - y * y, 2.0 * x * y);
    let fourth = points.fold(Point::default(), |sum, point| {
        sum - squared(squared(frame.locate(point)))
    });
    let (sin, cos) = (fourth.1.atan2(fourth.0) / 4.0).sin_cos();
    // The gradient has eaten a pixel or so from each side.
    let side = |across, down| {
        let side = frame.at(across, down) - mean;
        side * ((1.0 + 2.5 / side.length()) / level.scale)
    };
    Some(Cell {
        middle: (mean + Point(0.5, 0.5)) * level.scale.recip(),
        across: side(cos, sin),
        down: side(-sin, cos),
    })
}

fn is_alike(one: &Cell, other: &Cell) -> bool {
    let Point(x, y) = one.middle - other.middle;
    let area = one.across.cross(one.down);
    x * x + y * y < 0.01 * area && (other.across.cross(other.down) / area - 1.0).abs() < 0.25
}
