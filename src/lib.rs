//! Five classic puzzles, with their rules, notation, generators and solvers.
//!
//! Each puzzle is one position type that fulfils the [`Puzzle`] contract: [`lock::Lock`],
//! [`warp::Warp`], [`slide::Slide`], [`cube::Cube`] and [`crates::Crates`]. Text becomes a position
//! through [`str::parse`], and a position prints in the same notation.
//!
//! ```
//! use unscramble::{Puzzle, lock::Lock};
//!
//! let mut lock: Lock = "VHVV/VHVV/HHHH/VHVV".parse()?;
//! lock.play("r3c2")?;
//! assert!(lock.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Puzzle::legal_moves`] and each type's accessors are enough to write a search of your own.
//! [`Puzzle::try_solve`] and [`solve_all`] run ours. `docs/library.md` and `examples/` show more.
//!
//! | Feature | Adds |
//! | --- | --- |
//! | none | This library. It opens no file, socket or terminal |
//! | `disk-cache` | [`Tables`] that are kept in a folder |
//! | `game` | The game layer and pictures, as the static site needs them |
//! | `app` (the default) | Both, and the `unscramble` program |

// The engine.
mod distance;
mod method;
mod puzzle;
mod puzzles;
mod search;
mod tables;

#[cfg(feature = "game")]
mod api;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod paper;
#[cfg(feature = "game")]
mod picture;
#[cfg(site)]
mod site;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod printable;
#[cfg(feature = "app")]
pub mod report;
#[cfg(feature = "app")]
mod server;
#[cfg(feature = "app")]
mod signals;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod terminal;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
#[cfg(all(test, feature = "app"))]
mod laws;

#[cfg(feature = "game")]
pub use api::answer_page;
#[cfg(feature = "app")]
pub use cli::{run_program, run_program_with};
pub use distance::AtDistance;
pub use method::{Method, Step};
pub use puzzle::{
    Cancel, Cause, Effort, Entry, Illegal, ImproveError, Malformed, Metric, Outcome, PlayError,
    Preset, Progress, Puzzle, Recipe, Size, Solution, SolveError, Unsolvable,
};
pub use puzzles::*;
pub use search::{Grade, solve_all};
pub use tables::Tables;
