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
//! The default feature `app` adds the `unscramble` program. Without it the library opens no file,
//! socket or terminal.

// Much of the engine is there for the front ends, which only `app` builds.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports, unused_macros))]

mod api;
#[cfg(feature = "app")]
mod cli;
#[cfg(test)]
mod fuzz;
mod game;
#[cfg(test)]
mod laws;
mod picture;
mod puzzle;
mod puzzles;
mod search;
#[cfg(feature = "app")]
mod server;
#[cfg(feature = "app")]
mod signals;
#[cfg(site)]
mod site;
#[cfg(feature = "app")]
mod store;
#[cfg(feature = "app")]
mod terminal;

#[cfg(feature = "app")]
pub use cli::run_program;
pub use puzzle::{Illegal, Malformed, PlayError, Puzzle, Recipe, Unsolvable};
pub use puzzles::{crates, cube, lock, slide, warp};
pub use search::{Cancel, Effort, Metric, Outcome, Progress, Solution};
