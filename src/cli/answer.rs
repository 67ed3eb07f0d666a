//! How `solve`, `improve` and `check --grade` work through a batch.

use std::{
    fmt,
    io::{self, Write},
    process,
};

use serde::Serialize;

use super::{
    CliError, Exit,
    batch::{Crew, in_order},
    printing::{complain, json_line, label, remark, warn},
    progress::Meter,
    write_back::WriteBack,
};
use crate::{
    report::{Answer, Status},
    search::{Cancel, Effort},
};

/// The most bytes of input that are read ahead, and the most of `--memory` that they may be.
const READ_AHEAD: u64 = 32_000_000;
const READ_AHEAD_SHARE: u64 = 16;

/// A result that is printed on a line of its own: as JSON, or as words that begin with its label.
pub(super) trait Reported: Serialize + fmt::Display + Send {
    /// Its number in the input, its title and its warnings.
    fn heading(&self) -> (usize, Option<&str>, &[String]);

    fn exit(&self) -> Exit;

    /// A solution to write back.
    fn solution(&self) -> Option<&str> {
        None
    }
}

impl Reported for Answer {
    fn heading(&self) -> (usize, Option<&str>, &[String]) {
        (self.index, self.title.as_deref(), &self.carried.warnings)
    }

    fn exit(&self) -> Exit {
        self.status.into()
    }

    fn solution(&self) -> Option<&str> {
        self.moves()
    }
}

impl From<Status> for Exit {
    fn from(status: Status) -> Self {
        match status {
            Status::Solved => Self::Success,
            Status::Invalid => Self::Invalid,
            _ => Self::Unsolved,
        }
    }
}

/// The first Ctrl-C stops the searches, and a second ends the program.
fn cancel_on_interrupt() -> Cancel {
    let cancel = Cancel::default();
    let own = cancel.clone();
    // Without the handler, Ctrl-C still ends the program.
    let _ = ctrlc::set_handler(move || match own.is_cancelled() {
        true => process::exit(Exit::Interrupted as i32),
        false => own.cancel(),
    });
    cancel
}

/// Answers each item, on the effort's threads and in order. An item comes with its size in bytes, and
/// `work` is given its number, from 1.
pub(super) fn answer_all<T: Send + 'static, R: Reported>(
    items: impl Iterator<Item = (T, usize)> + Send + 'static,
    effort: Effort,
    json: bool,
    mut out: Option<WriteBack>,
    work: impl Fn(usize, T, &Effort) -> R + Sync,
) -> Result<Exit, CliError> {
    // Tables are built on this pool. It can only fail to start where no thread can.
    let _ = rayon::ThreadPoolBuilder::new()
        .num_threads(effort.threads)
        .build_global();
    let (meter, cancel) = (Meter::new(), cancel_on_interrupt());
    let effort = effort.cancelled_by(&cancel);
    let [alone, together] = [true, false].map(|bounds| meter.watch(effort.clone(), bounds));
    let work = |index: usize, item, crew: Crew| {
        let mut effort = if crew.workers == 1 { &alone } else { &together }.clone();
        (effort.threads, effort.sharers) = (crew.threads, crew.workers);
        work(index + 1, item, &effort)
    };
    let (mut exit, mut done, mut last) = (Exit::Success, 0, 0);
    let ahead = effort
        .memory
        .map_or(READ_AHEAD, |cap| READ_AHEAD.min(cap / READ_AHEAD_SHARE));
    let deliver = |answers: Vec<R>| {
        for answer in &answers {
            (exit, done, last) = (exit.max(answer.exit()), done + 1, answer.heading().0);
            if let (Some(out), Some(moves)) = (&mut out, answer.solution()) {
                out.add(last, moves, effort.metric);
            }
        }
        meter.count(done);
        meter.aside(|| print(&answers, json))?;
        out.iter_mut().try_for_each(WriteBack::save_if_due)
    };
    let outcome = in_order(
        items,
        ahead as usize,
        effort.threads,
        &cancel,
        work,
        deliver,
    );
    meter.finish();
    out.map(WriteBack::finish).transpose()?;
    if outcome? > 0 {
        exit = Exit::Interrupted;
    }
    if cancel.is_cancelled() {
        remark(format_args!("Interrupted after position {last}."));
    }
    Ok(exit)
}

pub(super) fn print(answers: &[impl Reported], json: bool) -> io::Result<()> {
    let mut out = io::BufWriter::new(io::stdout().lock());
    for answer in answers {
        let (index, title, warnings) = answer.heading();
        if !warnings.is_empty() {
            out.flush()?;
            warn(warnings, Some(label(index, title)));
        }
        if json {
            writeln!(out, "{}", json_line(answer)?)?;
        } else if answer.exit() == Exit::Invalid {
            out.flush()?;
            complain(answer);
        } else {
            writeln!(out, "{answer}")?;
        }
    }
    out.flush()
}
