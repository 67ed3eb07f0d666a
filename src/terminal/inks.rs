//! Colours. Everything is drawn in true colour, and then reduced to what the terminal has.

use std::env;

use ratatui::style::{Color, Style};

pub(super) const NIGHT: Color = ink(0x0c0c14);
pub(super) const BAR: Color = ink(0x23233a);
pub(super) const TEXT: Color = ink(0xf2f0fa);
pub(super) const SOFT: Color = ink(0xa6a4c0);
pub(super) const GOLD: Color = ink(0xffd23f);
pub(super) const GOOD: Color = ink(0x3ee87a);
pub(super) const BAD: Color = ink(0xff5f6b);
pub(super) const HINT: Color = ink(0xff6bf0);
pub(super) const BLACK: Color = ink(0x000000);
pub(super) const WHITE: Color = ink(0xffffff);

pub(super) const fn ink(rgb: u32) -> Color {
    Color::from_u32(rgb)
}

/// Text in this colour, over whatever is there.
pub(super) const fn pen(colour: Color) -> Style {
    Style::new().fg(colour)
}

/// `from`, moved so many hundredths of the way to `to`.
pub(super) fn mix(from: Color, to: Color, percent: i32) -> Color {
    let (Color::Rgb(r, g, b), Color::Rgb(to_r, to_g, to_b)) = (from, to) else {
        return from;
    };
    let blend = |from: u8, to: u8| {
        (i32::from(from) + (i32::from(to) - i32::from(from)) * percent / 100) as u8
    };
    Color::Rgb(blend(r, to_r), blend(g, to_g), blend(b, to_b))
}

/// Black or white, whichever reads better on this ground.
pub(super) fn against(ground: Color) -> Color {
    match ground {
        Color::Rgb(r, g, b) if 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b) > 1300 => BLACK,
        _ => WHITE,
    }
}

/// How many colours the terminal shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Depth {
    /// None: letters and marks must carry the game.
    Plain,
    Indexed,
    True,
}

impl Depth {
    pub fn of_terminal() -> Self {
        let variable = |name| env::var(name).unwrap_or_default();
        if !variable("NO_COLOR").is_empty() {
            Self::Plain
        } else if matches!(variable("COLORTERM").as_str(), "truecolor" | "24bit")
            || variable("TERM").ends_with("-direct")
        {
            Self::True
        } else {
            Self::Indexed
        }
    }

    pub fn reduce(self, colour: Color) -> Color {
        match (self, colour) {
            (Self::Plain, _) => Color::Reset,
            (Self::Indexed, Color::Rgb(r, g, b)) => Color::Indexed(nearest_index([r, g, b])),
            _ => colour,
        }
    }
}

/// The nearest of xterm's 6×6×6 colours and 24 greys. The first sixteen vary with the theme.
fn nearest_index(rgb: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let error = |other: [u8; 3]| -> u32 {
        let gaps = rgb.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)));
        gaps.map(|gap| gap * gap).sum()
    };
    let steps = rgb.map(|part| match part {
        0..48 => 0,
        48..115 => 1,
        _ => (part - 35) / 40,
    });
    let mean = rgb.iter().map(|&part| u32::from(part)).sum::<u32>() / 3;
    let grey = (mean.saturating_sub(3) / 10).min(23) as u8;
    match error([8 + 10 * grey; 3]) < error(steps.map(|step| LEVELS[usize::from(step)])) {
        true => 232 + grey,
        false => 16 + 36 * steps[0] + 6 * steps[1] + steps[2],
    }
}
