//! `Position`: a position of any of the puzzles, as an object that never changes.

use std::{
    any::Any,
    fmt::Display,
    fs::File,
    hash::{DefaultHasher, Hasher},
    path::PathBuf,
};

use numpy::{PyArray1, PyArrayMethods};
use pyo3::{
    exceptions::{PyOSError, PyValueError},
    prelude::*,
    types::PyType,
};
use unscramble::{Puzzle, report};

use crate::{
    arrays::Observable,
    errors::{Raise, malformed},
    interrupt, with_puzzle,
};

/// What a [`Position`] needs of its puzzle.
trait AnyPuzzle: Any + Display + Send + Sync {
    fn name(&self) -> &'static str;
    fn solved(&self) -> bool;
    fn solvable(&self) -> PyResult<()>;
    fn moves(&self) -> Vec<String>;
    fn after(&self, moves: &str) -> PyResult<Position>;
    fn array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
    fn equals(&self, other: &Position) -> bool;
    fn digest(&self) -> u64;
}

impl<P: Observable> AnyPuzzle for P {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn solved(&self) -> bool {
        self.is_solved()
    }

    fn solvable(&self) -> PyResult<()> {
        self.check_solvable().raise()
    }

    fn moves(&self) -> Vec<String> {
        self.legal_moves().iter().map(P::Move::to_string).collect()
    }

    fn after(&self, moves: &str) -> PyResult<Position> {
        let mut next = self.clone();
        next.play(moves).raise()?;
        Ok(Position::of(next))
    }

    fn array<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let shape = self.shape();
        let mut cells = vec![P::Cell::default(); shape.iter().product()];
        self.write(&mut cells, shape[shape.len() - 1]);
        Ok(PyArray1::from_vec(py, cells).reshape(shape)?.into_any())
    }

    fn equals(&self, other: &Position) -> bool {
        (&*other.0 as &dyn Any).downcast_ref() == Some(self)
    }

    fn digest(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.hash(&mut hasher);
        hasher.finish()
    }
}

/// A position of a puzzle. It never changes, so it can be a key or a member of a set.
///
/// `Position("slide", "1 2 3/4 5 6/7 0 8")` reads the notation, and `str` writes it.
#[pyclass(frozen, module = "unscramble")]
pub struct Position(Box<dyn AnyPuzzle>);

impl Position {
    pub fn of<P: Observable>(position: P) -> Self {
        Self(Box::new(position))
    }

    /// Refuses a position of another puzzle.
    pub fn to<P: Observable>(&self) -> PyResult<P> {
        let own = (&*self.0 as &dyn Any).downcast_ref::<P>().cloned();
        let (name, wanted) = (self.0.name(), P::NAME);
        own.ok_or_else(|| malformed(format!("the position is of {name}, not of {wanted}")))
    }
}

#[pymethods]
impl Position {
    #[new]
    fn new(puzzle: &str, text: &str) -> PyResult<Self> {
        with_puzzle!(puzzle, P => text.parse::<P>().map(Self::of).raise())
    }

    /// The puzzle's name, such as `slide`.
    #[getter]
    fn puzzle(&self) -> &'static str {
        self.0.name()
    }

    /// Whether the puzzle is finished.
    fn is_solved(&self) -> bool {
        self.0.solved()
    }

    /// Raises `Unsolvable` if that can be proven with no search. Only a room can pass and yet have no solution.
    fn check_solvable(&self) -> PyResult<()> {
        self.0.solvable()
    }

    /// Every legal move, in the notation. For the Cube these are the 18 face turns.
    fn legal_moves(&self) -> Vec<String> {
        self.0.moves()
    }

    /// The position after some moves. Raises `Malformed` or `Illegal`.
    fn after(&self, moves: &str) -> PyResult<Self> {
        self.0.after(moves)
    }

    /// The position as an array, in the form of its environment's observations.
    fn to_numpy<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.0.array(py)
    }

    /// The position as lines of plain text.
    fn diagram(&self) -> PyResult<String> {
        report::diagram(self.puzzle(), &self.__str__()).raise()
    }

    /// The position as an SVG picture.
    fn svg(&self) -> PyResult<String> {
        report::svg(self.puzzle(), &self.__str__()).raise()
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg()
    }

    #[pyo3(signature = (dtype = None, copy = None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        match (copy, dtype) {
            (Some(false), _) => Err(PyValueError::new_err("a position's array is always a copy")),
            (_, Some(dtype)) => self.0.array(py)?.call_method1("astype", (dtype,)),
            (_, None) => self.0.array(py),
        }
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Position('{}', '{}')", self.puzzle(), self.0)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.equals(other)
    }

    fn __hash__(&self) -> u64 {
        self.0.digest()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&'static str, String)) {
        (py.get_type::<Self>(), (self.puzzle(), self.__str__()))
    }
}

/// The positions of a file, in any form that the command line takes. A faulty one raises `Malformed`.
#[pyfunction]
pub fn read(py: Python<'_>, puzzle: &str, path: PathBuf) -> PyResult<Vec<Position>> {
    let file = File::open(&path).map_err(|error| {
        let name = path.display().to_string();
        PyOSError::new_err((error.raw_os_error(), error.kind().to_string(), name))
    })?;
    with_puzzle!(puzzle, P => interrupt::run(py, |cancel| {
        let entries = P::read_all(file).take_while(|_| !cancel.is_cancelled());
        entries.map(|entry| entry.position.map(Position::of)).collect::<Result<_, _>>()
    })?.raise())
}
