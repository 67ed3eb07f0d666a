//! Progress on standard error. Bars are drawn only on a terminal.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use bytesize::ByteSize;
use indicatif::{ProgressBar, ProgressStyle};

use super::printing::remark;
use crate::search::{Effort, Progress};

/// A table of more bytes than this is announced even where no bar is drawn.
const LARGE_TABLE: usize = 100_000_000;

/// One line that tells what the solvers are doing.
#[derive(Clone)]
pub(super) struct Meter {
    bar: ProgressBar,
    announced: Arc<Mutex<BTreeSet<String>>>,
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the template is our own")
}

impl Meter {
    pub fn new() -> Self {
        let bar = ProgressBar::new(1000).with_style(style("{spinner} {elapsed} {prefix} {msg}"));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        Self {
            bar,
            announced: Arc::default(),
        }
    }

    /// Shows an effort's tables being built and, if `bounds`, its best solution and lower bound.
    pub fn watch(&self, effort: Effort, bounds: bool) -> Effort {
        let meter = self.clone();
        let bounds = bounds && !self.bar.is_hidden();
        effort.watched_by(move |progress| match progress {
            Progress::Table { name, bytes, done } => meter.show_table(name, bytes, done),
            Progress::Bounds { best, lower_bound } if bounds => {
                let best = best.map_or("none yet".into(), |best| best.to_string());
                meter
                    .bar
                    .set_message(format!("best {best}, at least {lower_bound}"));
            }
            Progress::Bounds { .. } => {}
        })
    }

    fn show_table(&self, name: &str, bytes: usize, done: f32) {
        const WIDTH: usize = 24;
        let size = ByteSize(bytes as u64).display().si();
        let mut announced = self
            .announced
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if bytes > LARGE_TABLE && announced.insert(name.into()) {
            self.aside(|| remark(format_args!("Building the table {name}, of {size}.")));
        }
        let filled = "█".repeat((done * WIDTH as f32) as usize);
        let percent = (done * 100.0) as u32;
        self.bar
            .set_message(format!("{name} ({size}) {filled:░<WIDTH$} {percent}%"));
    }

    /// Shows how many positions are done.
    pub fn count(&self, done: usize) {
        if !self.bar.is_hidden() {
            self.bar.set_prefix(format!("{done} done"));
            self.bar.set_message("");
        }
    }

    /// Takes the line away while something else is written.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn finish(&self) {
        self.bar.finish_and_clear();
    }
}
