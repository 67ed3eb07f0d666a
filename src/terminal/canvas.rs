//! Drawing on the terminal's cells: text, tiles, and square dots that are half a cell high.
//!
//! All text passes through [`Canvas::text`], which drops control characters, and nothing lands
//! outside the canvas's area.

use ratatui::{
    buffer::{Buffer, Cell},
    style::{Color, Style},
    text::Span,
};

use super::{
    inks::{self, Depth, pen},
    input::Spot,
};
use crate::printable::printable;

/// A rectangle of cells, which may reach off the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn holds(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// An area of this size with the same middle.
    pub fn middle(self, width: i32, height: i32) -> Self {
        let (x, y) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + x, self.y + y, width, height)
    }

    pub fn row(self, row: i32) -> Self {
        Self::new(self.x, self.y + row, self.width, 1)
    }
}

/// The columns and rows that the window would need.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cramped(i32, i32);

/// The columns that a text takes.
pub(super) fn width(text: &str) -> i32 {
    Span::raw(printable(text)).width() as i32
}

/// Breaks a paragraph at spaces into lines of at most so many columns.
pub(super) fn wrap(paragraph: &str, columns: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= columns => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    depth: Depth,
    /// Where drawing may land.
    pub area: Area,
    spots: Vec<(Area, Spot)>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, depth: Depth) -> Self {
        let area = Area::new(0, 0, buffer.area.width.into(), buffer.area.height.into());
        let mut canvas = Self {
            buffer,
            depth,
            area,
            spots: Vec::new(),
        };
        canvas.fill(area, inks::NIGHT);
        canvas
    }

    /// Reduces the colours to the terminal's, and gives up the spots that were marked.
    pub fn finish(self) -> Vec<(Area, Spot)> {
        for cell in &mut self.buffer.content {
            (cell.fg, cell.bg) = (self.depth.reduce(cell.fg), self.depth.reduce(cell.bg));
        }
        self.spots
    }

    pub fn is_plain(&self) -> bool {
        self.depth == Depth::Plain
    }

    /// Draws within a part of the area.
    pub fn within<T>(&mut self, area: Area, draw: impl FnOnce(&mut Self) -> T) -> T {
        let whole = std::mem::replace(&mut self.area, area);
        let drawn = draw(self);
        self.area = whole;
        drawn
    }

    /// The middle of the area, if something of this size fits there.
    pub fn room_for(&self, width: i32, height: i32) -> Result<Area, Cramped> {
        let (across, down) = (width - self.area.width, height - self.area.height);
        let window = self.buffer.area;
        match across <= 0 && down <= 0 {
            true => Ok(self.area.middle(width, height)),
            false => Err(Cramped(
                i32::from(window.width) + across.max(0),
                i32::from(window.height) + down.max(0),
            )),
        }
    }

    pub fn complain(&mut self, Cramped(columns, rows): Cramped) {
        let words = format!("The window is too small. Make it at least {columns}×{rows}.");
        let lines = wrap(&words, self.area.width);
        let area = self.area.middle(self.area.width, lines.len() as i32);
        for (row, line) in (0..).zip(&lines) {
            self.centre(area.row(row), line, pen(inks::GOLD));
        }
    }

    /// Marks what a click here means.
    pub fn spot(&mut self, area: Area, spot: Spot) {
        let (x, y) = (area.x.max(self.area.x), area.y.max(self.area.y));
        let right = area.right().min(self.area.right());
        let bottom = area.bottom().min(self.area.bottom());
        self.spots
            .push((Area::new(x, y, right - x, bottom - y), spot));
    }

    /// Darkens all that is drawn, and puts it out of the mouse's reach.
    pub fn recede(&mut self) {
        self.spots.clear();
        for cell in &mut self.buffer.content {
            [cell.fg, cell.bg] = [cell.fg, cell.bg].map(|ink| inks::mix(ink, inks::BLACK, 60));
        }
    }

    /// Darkens an area, so that others stand out.
    pub fn dim(&mut self, area: Area) {
        self.each_cell(area, |cell| {
            [cell.fg, cell.bg] = [cell.fg, cell.bg].map(|ink| inks::mix(ink, inks::NIGHT, 62));
        });
    }

    /// Makes the text in an area stand out where no colour can.
    pub fn stress(&mut self, area: Area) {
        if self.is_plain() {
            self.each_cell(area, |cell| {
                if cell.symbol() != " " {
                    cell.set_style(Style::new().reversed());
                }
            });
        }
    }

    fn each_cell(&mut self, area: Area, change: impl Fn(&mut Cell)) {
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                if let Some(cell) = self.cell(x, y) {
                    change(cell);
                }
            }
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let place = (u16::try_from(x).ok()?, u16::try_from(y).ok()?);
        self.buffer
            .cell_mut(place)
            .filter(|_| self.area.holds(x, y))
    }

    pub fn fill(&mut self, area: Area, colour: Color) {
        self.each_cell(area, |cell| {
            cell.reset();
            cell.set_fg(inks::TEXT).set_bg(colour);
        });
    }

    /// Writes on one line, and returns the column after the text.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        if self.cell(x, y).is_some() {
            let room = (self.area.right() - x) as usize;
            self.buffer
                .set_stringn(x as u16, y as u16, printable(text), room, style);
        }
        x + width(text)
    }

    /// Writes from the left of an area, with an ellipsis if the text is too long for it.
    pub fn fit(&mut self, area: Area, text: &str, style: Style) -> i32 {
        let end = self.within(area, |canvas| canvas.text(area.x, area.y, text, style));
        if end > area.right() && area.width > 0 {
            self.text(area.right() - 1, area.y, "…", style);
        }
        end.min(area.right())
    }

    /// Writes in the middle of an area.
    pub fn centre(&mut self, area: Area, text: &str, style: Style) {
        let x = area.x + (area.width - width(text)).max(0) / 2;
        self.text(x, area.y + area.height / 2, text, style);
    }

    /// Draws a line around the inside edge of an area.
    pub fn frame(&mut self, area: Area, style: Style) {
        let rule = "─".repeat((area.width - 2).max(0) as usize);
        self.text(area.x, area.y, &format!("╭{rule}╮"), style);
        self.text(area.x, area.bottom() - 1, &format!("╰{rule}╯"), style);
        for y in area.y + 1..area.bottom() - 1 {
            self.text(area.x, y, "│", style);
            self.text(area.right() - 1, y, "│", style);
        }
    }

    /// Colours half a cell. Here `y` counts half rows.
    pub fn dot(&mut self, x: i32, y: i32, colour: Color) {
        let Some(cell) = self.cell(x, y.div_euclid(2)) else {
            return;
        };
        // The lower half block is the one that fonts most often draw without a seam.
        let mut halves = [
            cell.bg,
            if cell.symbol() == "▄" {
                cell.fg
            } else {
                cell.bg
            },
        ];
        halves[y.rem_euclid(2) as usize] = colour;
        let [upper, lower] = halves;
        let symbol = if upper == lower { " " } else { "▄" };
        cell.set_symbol(symbol).set_bg(upper).set_fg(lower);
    }

    /// Colours a rectangle of dots.
    pub fn dots(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Color) {
        for y in y..y + height {
            (x..x + width).for_each(|x| self.dot(x, y, colour));
        }
    }

    /// Draws rows of symbols that spaces divide, each symbol as a square of dots in its colour.
    pub fn sprite(
        &mut self,
        (left, top): (i32, i32),
        scale: i32,
        rows: &str,
        colour: impl Fn(char) -> Option<Color>,
    ) {
        for (y, row) in (0..).zip(rows.split(' ')) {
            for (x, symbol) in (0..).zip(row.chars()) {
                if let Some(colour) = colour(symbol) {
                    self.dots(left + x * scale, top + y * scale, scale, scale, colour);
                }
            }
        }
    }

    /// A tile of a grid, with a label. It leaves a gap of one dot to its right and, if it has more
    /// than one row, above it.
    pub fn tile(&mut self, area: Area, colour: Color, label: &str, style: Style) {
        let gap = i32::from(area.height > 1);
        let face = Area::new(area.x, area.y, area.width - 1, area.height);
        if !self.is_plain() {
            let height = 2 * area.height - gap;
            self.dots(area.x, 2 * area.y + gap, face.width, height, colour);
        }
        self.centre(face, label, style);
    }
}

/// Moves the first of `visible` lines, out of `total`, as little as keeps `focus` well inside them.
pub(super) fn follow(first: &mut i32, focus: i32, visible: i32, total: i32) {
    let margin = (visible - 1) / 4;
    *first = (*first)
        .min(focus - margin)
        .max(focus + margin + 1 - visible);
    *first = (*first).min(total - visible).max(0);
}
