//! How wide a beam is at each step.

use super::beam::FINISHING_WIDTH;
use crate::search::Budget;

/// Near the end, the score is a sure guide, and a beam can narrow.
#[derive(Clone, Copy)]
pub(super) struct Taper {
    /// With how many steps left that begins.
    pub sure: usize,
}

impl Taper {
    /// The part of its full width that a beam needs with so many steps left.
    pub fn at(self, left: usize) -> f64 {
        0.6f64.powi(self.sure.saturating_sub(left) as i32)
    }

    /// How many full levels a beam's last steps add up to.
    pub fn levels(self, left: usize) -> f64 {
        (1..=left).map(|left| self.at(left)).sum()
    }
}

/// Sizes the levels of one beam so that it ends just before the time does.
pub(super) struct WidthSchedule<'a> {
    budget: &'a Budget<'a>,
    taper: Taper,
    longest: usize,
    widest: usize,
    seconds_per_grid: f64,
    /// When the last width was asked for.
    asked: f64,
    /// The last two widths. A level is expanded one step after it is chosen.
    widths: [usize; 2],
}

impl<'a> WidthSchedule<'a> {
    pub fn new(
        budget: &'a Budget<'a>,
        taper: Taper,
        longest: usize,
        widest: usize,
        seconds_per_grid: f64,
    ) -> Self {
        Self {
            budget,
            taper,
            longest,
            widest,
            seconds_per_grid,
            asked: 0.0,
            widths: [1; 2],
        }
    }

    pub fn width(&mut self, made: usize) -> usize {
        /// The first levels have too few grids to fill a beam, and so say nothing of its speed.
        const UNFILLED: usize = 4;
        const MARGIN: f64 = 0.96;
        let now = self.budget.elapsed().as_secs_f64();
        if made >= UNFILLED {
            let latest = (now - self.asked) / self.widths[0] as f64;
            self.seconds_per_grid += (latest - self.seconds_per_grid) / 3.0;
        }
        let seconds = self.budget.remaining().unwrap_or_default().as_secs_f64();
        let grids = MARGIN * seconds / self.seconds_per_grid - self.widths[1] as f64;
        let left = self.longest - made;
        let width = ((grids * self.taper.at(left) / self.taper.levels(left)) as usize)
            .max(FINISHING_WIDTH)
            .min(self.widest);
        (self.asked, self.widths) = (now, [self.widths[1], width]);
        width
    }
}
