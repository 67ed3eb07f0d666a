//! A position in black on white, as SVG. Tints only repeat what letters and shapes say.

use std::fmt::{self, Write};

use crate::puzzle::Size;

/// The side of a cell, in the figure's units.
pub(crate) const CELL: usize = 32;

/// Is given each cell of a grid, row by row, with its corner.
type DrawCell<'a> = &'a dyn Fn(&mut Figure, usize, (usize, usize));

pub(crate) struct Figure {
    pub width: usize,
    pub height: usize,
    /// The side that a cell would best have on paper.
    pub cell_millimetres: f64,
    /// Markup that our code wrote.
    pub body: String,
}

impl Figure {
    /// The space that a grid's numbers take, above it and to its left.
    pub const MARGIN: usize = 22;

    pub fn new(width: usize, height: usize, cell_millimetres: f64) -> Self {
        Self {
            width: width + 2,
            height: height + 2,
            cell_millimetres,
            body: String::new(),
        }
    }

    /// A figure of one numbered grid.
    pub fn of_grid(size: Size, cell_millimetres: f64, draw: DrawCell<'_>) -> Self {
        let extent = |cells| Self::MARGIN + cells * CELL;
        let mut figure = Self::new(extent(size.columns), extent(size.rows), cell_millimetres);
        figure.grid((0, 0), size, draw);
        figure
    }

    /// Adds a numbered grid.
    pub fn grid(
        &mut self,
        (left, top): (usize, usize),
        Size { rows, columns }: Size,
        draw: DrawCell<'_>,
    ) {
        let (left, top) = (left + Self::MARGIN, top + Self::MARGIN);
        for row in 0..rows {
            let middle = top + row * CELL + CELL / 2;
            self.text((left - 12, middle), "index", &(row + 1));
        }
        for column in 0..columns {
            let middle = left + column * CELL + CELL / 2;
            self.text((middle, top - 10), "index", &(column + 1));
        }
        for cell in 0..rows * columns {
            let corner = (left + cell % columns * CELL, top + cell / columns * CELL);
            draw(self, cell, corner);
        }
        self.frame((left, top), Size { rows, columns });
    }

    /// A heavy line round some cells.
    pub fn frame(&mut self, (x, y): (usize, usize), size: Size) {
        let (width, height) = (size.columns * CELL, size.rows * CELL);
        self.add(format_args!(
            r#"<rect class="frame" x="{x}" y="{y}" width="{width}" height="{height}"/>"#
        ));
    }

    /// A cell with an outline.
    pub fn cell(&mut self, (x, y): (usize, usize), fill: &str) {
        self.add(format_args!(
            r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#
        ));
    }

    /// A cell with a letter or a number. `class` is a kind of text from the worksheet's style sheet.
    pub fn marked(&mut self, at: (usize, usize), fill: &str, class: &str, mark: &dyn fmt::Display) {
        self.cell(at, fill);
        self.text((at.0 + CELL / 2, at.1 + CELL / 2), class, mark);
    }

    /// A path within the cell that has this corner.
    pub fn shape(&mut self, (x, y): (usize, usize), path: &str, fill: &str) {
        self.add(format_args!(
            r#"<path transform="translate({x} {y})" d="{path}" fill="{fill}"/>"#
        ));
    }

    /// Our own text, centred on a point.
    pub fn text(&mut self, (x, y): (usize, usize), class: &str, text: &dyn fmt::Display) {
        self.add(format_args!(
            r#"<text class="{class}" x="{x}" y="{y}" dy=".35em">{text}</text>"#
        ));
    }

    fn add(&mut self, markup: fmt::Arguments<'_>) {
        (self.body.write_fmt(markup)).expect("a string takes any text");
    }
}
