//! Large letters for the titles.

use ratatui::style::Color;

use super::{
    canvas::{Area, Canvas},
    inks::{self, pen},
};

const PITCH: i32 = 6;

fn shape(letter: char) -> &'static str {
    match letter {
        'A' => ".###. ##.## ##.## ##### ##.## ##.##",
        'B' => "####. ##.## ####. ##.## ##.## ####.",
        'C' => ".#### ##... ##... ##... ##... .####",
        'E' => "##### ##... ####. ##... ##... #####",
        'I' => "##### .###. .###. .###. .###. #####",
        'L' => "##... ##... ##... ##... ##... #####",
        'M' => "#...# ##.## ##### #.#.# #...# #...#",
        'N' => "#..## ##.## ##### ##### ##.## ##..#",
        'P' => "####. ##.## ##.## ####. ##... ##...",
        'R' => "####. ##.## ##.## ####. ##.## ##.##",
        'S' => ".#### ##... ####. .#### ...## ####.",
        'U' => "##.## ##.## ##.## ##.## ##.## .###.",
        'W' => "#...# #...# #.#.# ##### ##.## #...#",
        _ => "",
    }
}

/// Writes a title on three rows from `y`, its letters taking the colours in turn. Where that does
/// not fit or there is no colour, it is ordinary text.
pub(super) fn headline(canvas: &mut Canvas<'_>, y: i32, title: &str, colours: &[Color]) {
    let (area, width) = (canvas.area, title.len() as i32 * PITCH - 1);
    if canvas.is_plain() || width > area.width {
        let spaced: Vec<String> = title.chars().map(String::from).collect();
        let rows = Area::new(area.x, y, area.width, 3);
        return canvas.centre(rows, &spaced.join(" "), pen(inks::GOLD).bold());
    }
    let columns = (area.middle(width, 3).x..).step_by(PITCH as usize);
    for ((x, letter), &colour) in columns.zip(title.chars()).zip(colours.iter().cycle()) {
        let paint = |symbol| (symbol == '#').then_some(colour);
        canvas.sprite((x, 2 * y), 1, shape(letter), paint);
    }
}
