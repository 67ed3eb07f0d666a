//! The engine's errors as Python exceptions, with its messages.

use pyo3::{create_exception, exceptions::PyValueError, prelude::*};
use unscramble::PlayError;

create_exception!(
    unscramble,
    Error,
    PyValueError,
    "What every error of ours derives from."
);
create_exception!(
    unscramble,
    Malformed,
    Error,
    "A position, moves or keywords cannot be read or used."
);
create_exception!(unscramble, Illegal, Error, "The rules refuse a move.");
create_exception!(
    unscramble,
    Unsolvable,
    Error,
    "It is proven that a position has no solution."
);

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    module.add("Error", py.get_type::<Error>())?;
    module.add("Malformed", py.get_type::<Malformed>())?;
    module.add("Illegal", py.get_type::<Illegal>())?;
    module.add("Unsolvable", py.get_type::<Unsolvable>())
}

pub fn malformed(reason: impl ToString) -> PyErr {
    Malformed::new_err(reason.to_string())
}

/// Turns a result of the engine into one of Python.
pub trait Raise<T> {
    fn raise(self) -> PyResult<T>;
}

impl<T> Raise<T> for Result<T, unscramble::Malformed> {
    fn raise(self) -> PyResult<T> {
        self.map_err(malformed)
    }
}

impl<T> Raise<T> for Result<T, unscramble::Unsolvable> {
    fn raise(self) -> PyResult<T> {
        self.map_err(|proof| Unsolvable::new_err(proof.to_string()))
    }
}

impl<T> Raise<T> for Result<T, PlayError> {
    fn raise(self) -> PyResult<T> {
        self.map_err(|error| match error {
            PlayError::Malformed(fault) => malformed(fault),
            PlayError::Illegal(illegal) => Illegal::new_err(illegal.to_string()),
        })
    }
}
