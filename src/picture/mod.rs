//! The pictures of Pixelated Puzzle: 32×32 pixels in four colours, kept as indexed PNG files.

mod gallery;

pub(crate) use gallery::gallery;
