//! `unscramble._native`, the part of the Python package that is in Rust. `_native.pyi` has its types.

mod arrays;
mod boards;
mod episodes;
mod errors;
mod interrupt;
mod position;

use std::ffi::OsString;

use pyo3::prelude::*;
use unscramble::Puzzle;

use errors::Raise;

/// `with_puzzle!(name, P => expression)` evaluates the expression with `P` as the named puzzle's type.
macro_rules! with_puzzle {
    ($name:expr, $puzzle:ident => $body:expr) => {
        crate::with_puzzle!($name, $puzzle => $body; warp::Warp, slide::Slide, cube::Cube, crates::Crates, lock::Lock)
    };
    ($name:expr, $puzzle:ident => $body:expr; $($module:ident :: $kind:ident),*) => {
        match $name.to_ascii_lowercase().as_str() {
            $(stringify!($module) => {
                type $puzzle = unscramble::$module::$kind;
                $body
            })*
            other => {
                let names = [$(stringify!($module)),*].join(", ");
                Err(crate::errors::malformed(format!("“{other}” is not a puzzle: try {names}")))
            }
        }
    };
}
use with_puzzle;

/// Runs a command on records in JSON, and gives its results as one JSON array.
#[pyfunction]
fn report(
    py: Python<'_>,
    command: &str,
    puzzle: &str,
    options: Vec<String>,
    inputs: Vec<unscramble::report::Input>,
) -> PyResult<String> {
    let lines = interrupt::run(py, |cancel| {
        unscramble::report::run(command, puzzle, &options, &inputs, cancel)
    })?;
    Ok(format!("[{}]", lines.raise()?.join(",")))
}

#[pyfunction]
fn presets(puzzle: &str) -> PyResult<Vec<(&'static str, &'static str)>> {
    let presets = with_puzzle!(puzzle, P => Ok(P::PRESETS))?.iter();
    Ok(presets.map(|it| (it.name(), it.description())).collect())
}

#[pyfunction]
fn run_program(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| unscramble::run_program_with(arguments))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    errors::add_to(module)?;
    module.add_class::<position::Position>()?;
    module.add_class::<boards::Boards>()?;
    module.add_function(wrap_pyfunction!(position::read, module)?)?;
    module.add_function(wrap_pyfunction!(presets, module)?)?;
    module.add_function(wrap_pyfunction!(report, module)?)?;
    module.add_function(wrap_pyfunction!(run_program, module)?)
}
