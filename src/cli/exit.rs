//! How a command ends: its exit status, or the failure that stopped it.

use std::{fmt::Display, io};

use super::printing::complain;
use crate::puzzle::Malformed;

/// An exit status. A batch ends with the greatest of its positions' statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Exit {
    Success = 0,
    /// Unsolvable, given up, illegal or unfinished.
    Unsolved = 1,
    /// Invalid input or usage.
    Invalid = 2,
    /// Ctrl-C left positions without an answer. Shells report a program that it ends in the same way.
    Interrupted = 130,
}

/// What stops a command before its work is done.
#[derive(Debug)]
pub(super) enum CliError {
    /// Nobody reads the output any more.
    ClosedPipe,
    /// A lower-case clause for the user.
    Because(String),
}

impl CliError {
    pub fn because(reason: impl Display) -> Self {
        Self::Because(reason.to_string())
    }

    /// Tells the user, if there is anything to tell.
    pub fn report(self) -> Exit {
        match self {
            Self::ClosedPipe => Exit::Success,
            Self::Because(reason) => {
                complain(reason);
                Exit::Invalid
            }
        }
    }
}

/// For writes to standard output. An error with a file must name that file instead.
impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::because(format_args!("cannot write the output: {error}")),
        }
    }
}

impl From<Malformed> for CliError {
    fn from(fault: Malformed) -> Self {
        Self::because(fault)
    }
}
