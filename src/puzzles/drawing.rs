//! Pictures of positions, as SVG.

use std::fmt::{self, Write};

/// SVG elements in a box of a known size.
#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub width: usize,
    pub height: usize,
    /// Markup that our code wrote. Users' text never goes in unescaped.
    pub body: String,
}

impl Drawing {
    /// Starts a drawing on a rounded ground of the given colour.
    pub fn new(width: usize, height: usize, ground: &str) -> Self {
        let body = format!(r#"<rect width="{width}" height="{height}" rx="8" fill="{ground}"/>"#);
        Self {
            width,
            height,
            body,
        }
    }

    /// Adds markup.
    pub fn add(&mut self, markup: fmt::Arguments<'_>) {
        self.body
            .write_fmt(markup)
            .expect("a string takes any text");
    }
}

/// Prints a whole SVG file.
impl fmt::Display for Drawing {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            width,
            height,
            body,
        } = self;
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif">{body}</svg>"#
        )
    }
}
