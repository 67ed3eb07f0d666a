//! Brain Warp on a VIC-20's screen, with its title, its shake and its message typed letter by letter.

use std::time::Duration;

use ratatui::{crossterm::event::KeyCode, style::Color};

use super::{About, Board, Keys, Scene};
use crate::{
    game::{
        Setting, Settings, counted,
        swap_entry::{Choice, Input, Outcome, Target},
    },
    puzzles::warp::{Axis, Colour, Warp},
    store::Store,
    terminal::{
        TerminalError,
        canvas::{Area, Canvas, Cramped, width, wrap},
        command::Command,
        inks::{self, against, ink, mix, pen},
        input::{Key, Spot, Touch},
        lettering::headline,
        settings::MARKS,
    },
};

const TITLE: Setting = Setting::new("warp.title", "Show the title on the next visit", true);

const PURPLE: Color = ink(0x4a3a86);
const LILAC: Color = ink(0xb9aef0);
/// In the order of [`Colour::ALL`].
const BLOCKS: [Color; 6] = [
    ink(0x0d0b14),
    ink(0xf7f4ee),
    ink(0xdc3a34),
    ink(0x4fdde3),
    ink(0x2f6bff),
    ink(0xfbd935),
];

/// Sideways and then up and down, as the VIC-20 jolted its picture.
const SHAKE: [(i32, i32); 12] = [
    (-3, 0),
    (3, 0),
    (0, -1),
    (0, 1),
    (-3, 0),
    (3, 0),
    (0, -1),
    (0, 1),
    (-2, 0),
    (2, 0),
    (-1, 0),
    (1, 0),
];
const JOLT_MILLIS: u128 = 55;
const LETTER_MILLIS: u128 = 55;
/// The columns beside a square, for its number and its rows' numbers.
const MARGIN: i32 = 3;

#[derive(Default)]
pub(in crate::terminal) struct Hand {
    choice: Choice,
    title: bool,
}

fn draw_title(canvas: &mut Canvas<'_>) {
    let field = canvas.area;
    let paragraphs = [
        "Make each square one solid colour, by swapping rows and columns between squares.",
        "Type 2 5 R 3 to swap row 3 between squares 2 and 5. C is for a column.",
    ];
    let lines: Vec<_> = paragraphs
        .iter()
        .flat_map(|text| wrap(text, 44.min(field.width)))
        .collect();
    let area = field.middle(field.width, (lines.len() as i32 + 9).min(field.height));
    if canvas.room_for(72, 19).is_ok() && !canvas.is_plain() {
        for (ring, &colour) in (0..).zip(BLOCKS[2..].iter().chain([&inks::NIGHT])) {
            let (width, height) = (field.width - 4 * ring, 2 * (field.height - ring));
            canvas.dots(
                field.x + 2 * ring,
                2 * field.y + ring,
                width,
                height,
                colour,
            );
        }
    }
    let [yellow, cyan] = [Colour::Yellow, Colour::Cyan].map(|colour| BLOCKS[colour as usize]);
    headline(
        canvas,
        area.y,
        "BRAIN WARP",
        &[[yellow; 5], [cyan; 5]].concat(),
    );
    canvas.centre(area.row(4), "After Dub Scoggin, 1983", pen(LILAC));
    for (row, line) in (6..).zip(&lines) {
        canvas.centre(area.row(row), line, pen(inks::TEXT));
    }
    canvas.centre(
        area.row(area.height - 2),
        "Press any key",
        pen(inks::GOLD).bold(),
    );
    canvas.spot(field, Spot::Key(KeyCode::Enter));
}

/// Draws a square whose number is at `corner`, with blocks of so many columns and rows.
fn draw_square(
    canvas: &mut Canvas<'_>,
    scene: &Scene<Warp>,
    choice: Choice,
    square: usize,
    corner: (i32, i32),
    (across, down): (i32, i32),
) {
    let warp = scene.session().position();
    let hint = scene
        .hint
        .filter(|swap| swap.squares.contains(&(square as u8)));
    let chosen = [choice.from, choice.to].contains(&Some(square));
    let (accent, strip) = match hint {
        _ if chosen => (Some(inks::GOLD), choice.axis.zip(choice.line)),
        Some(swap) => (Some(inks::HINT), Some((swap.axis, swap.line.into()))),
        None => (None, None),
    };
    let side = warp.side() as i32;
    let (left, top) = (corner.0 + MARGIN, corner.1 + 1);
    let lines = || [None].into_iter().chain((0..warp.side()).map(Some));
    for (row, column) in lines().flat_map(|row| lines().map(move |column| (row, column))) {
        let (x, width) =
            column.map_or((corner.0, MARGIN), |at| (left + at as i32 * across, across));
        let (y, height) = row.map_or((corner.1, 1), |at| (top + at as i32 * down, down));
        let area = Area::new(x, y, width, height);
        let in_strip = strip
            .is_some_and(|(axis, line)| Some(line) == if axis == Axis::Row { row } else { column });
        match (row, column) {
            (None, None) => {
                let ground = accent.unwrap_or(if warp.is_solid(square) {
                    inks::GOOD
                } else {
                    LILAC
                });
                let number = match canvas.is_plain() {
                    true if accent.is_some() => format!("*{}*", square + 1),
                    true => format!("[{}]", square + 1),
                    false => format!(" {} ", square + 1),
                };
                canvas.text(x, y, &number, pen(inks::BLACK).bg(ground).bold());
            }
            (Some(row), Some(column)) => {
                let block = warp.square(square)[row * side as usize + column];
                let faded = i32::from(strip.is_some() && !in_strip);
                let colour = mix(BLOCKS[block as usize], PURPLE, 55 * faded);
                let marked = canvas.is_plain() || scene.settings.is_on(MARKS);
                let letter = if marked {
                    block.letter().into()
                } else {
                    String::new()
                };
                let style = pen(mix(against(colour), colour, 45));
                let style = if in_strip && canvas.is_plain() {
                    style.reversed()
                } else {
                    style
                };
                canvas.tile(area, colour, &letter, style);
                let place = (square * warp.side() + row) * warp.side() + column;
                scene.light(canvas, area, place, in_strip);
            }
            (Some(line), None) | (None, Some(line)) => {
                let style = match accent.filter(|_| in_strip) {
                    Some(accent) => pen(accent).bold().reversed(),
                    None => pen(LILAC),
                };
                let width = if column.is_some() { width - 1 } else { width };
                canvas.centre(Area { width, ..area }, &(line + 1).to_string(), style);
            }
        }
        canvas.spot(
            area,
            Spot::Place(number_of(Target {
                square,
                row,
                column,
            })),
        );
    }
}

/// The swap as far as it is chosen, or the winner's message.
fn draw_prompt(canvas: &mut Canvas<'_>, scene: &Scene<Warp>, choice: Choice, row: Area) {
    if scene.session().is_won() {
        let swaps = counted(scene.session().made().len(), "swaps");
        let message = format!("Brain unwarped in {swaps}!").to_uppercase();
        let typed = scene
            .won_at
            .map(|at| (at.elapsed().as_millis() / LETTER_MILLIS) as usize);
        let shown: String = message.chars().take(typed.unwrap_or(usize::MAX)).collect();
        canvas.text(
            row.middle(width(&message), 1).x,
            row.y,
            &shown,
            pen(inks::GOLD).bold(),
        );
        return;
    }
    let number = |index: Option<usize>| index.map(|index| (index + 1).to_string());
    let slots = [
        ("Swap", number(choice.from), "_"),
        ("and", number(choice.to), "_"),
        ("", choice.axis.map(|axis| axis.to_string()), "R or C"),
        ("", number(choice.line), "_"),
    ];
    let mut x = row.middle(24, 1).x;
    for (words, value, blank) in slots {
        x = canvas.text(x, row.y, words, pen(inks::TEXT)) + 1;
        x = 1 + match value {
            Some(value) => canvas.text(x, row.y, &value, pen(inks::GOLD).bold()),
            None => canvas.text(x, row.y, blank, pen(LILAC)),
        };
    }
}

/// More than the lines of any square, with one over for "none".
const BASE: usize = 8;

/// A target as one of the screen's numbered places.
fn number_of(target: Target) -> usize {
    let digit = |line: Option<usize>| line.map_or(0, |line| line + 1);
    (target.square * BASE + digit(target.row)) * BASE + digit(target.column)
}

fn target_at(number: usize) -> Target {
    Target {
        square: number / BASE / BASE,
        row: (number / BASE % BASE).checked_sub(1),
        column: (number % BASE).checked_sub(1),
    }
}

fn enter(choice: &mut Choice, input: Input, scene: &Scene<Warp>) -> Option<Command> {
    match choice.take(input, scene.session().position()) {
        Outcome::Unused => None,
        Outcome::Taken => Some(Command::Nothing),
        Outcome::Refused { advice } => Some(Command::Say(advice)),
        Outcome::Complete { swap } => Some(Command::play(swap)),
    }
}

impl Board for Warp {
    type State = Hand;

    const ABOUT: About = About {
        goal: "Swap rows and columns until each square is one colour.",
        rules: "Type two squares, R or C, and a number. Backspace takes back a key, and Esc drops \
            the swap. With the mouse, click a row's or column's number and then another square, \
            or drag it there.",
        credit: "After Brain Warp for the VIC-20, by Dub Scoggin: Creative Computing, January 1983.",
        colour: LILAC,
        picture: "ppppppppppp prrryyycccp prrryyycccp prrryyycccp pwwwkkkbbbp pwwwkkkbbbp \
            pwwwkkkbbbp pcccrrryyyp pcccrrryyyp pcccrrryyyp ppppppppppp ...........",
        custom: Some(
            "Give a square's size and, if you like, the swaps to scramble by and the number of \
            squares: 3x3 6 squares=4",
        ),
        settings: &[TITLE],
    };
    const CELEBRATION: Duration = Duration::from_millis(2200);

    fn enter(store: &Store, settings: &mut Settings) -> Result<Hand, TerminalError> {
        let title = settings.is_on(TITLE);
        if title {
            *settings = store.transact(|profile| settings.with(profile, TITLE, false))?;
        }
        Ok(Hand {
            title,
            ..Hand::default()
        })
    }

    fn draw(hand: &mut Hand, scene: &Scene<Self>, canvas: &mut Canvas<'_>) -> Result<(), Cramped> {
        if hand.title {
            draw_title(canvas);
            return Ok(());
        }
        canvas.fill(canvas.area, PURPLE);
        let warp = scene.session().position();
        let (side, squares) = (warp.side() as i32, warp.squares() as i32);
        let abreast = if squares == 4 { 2 } else { 3 };
        let bands = (squares + abreast - 1) / abreast;
        let pitch = |(across, down): (i32, i32)| {
            (side * across + MARGIN + across.min(4) - 1, side * down + 2)
        };
        let size = |block| (abreast * pitch(block).0 - 1, bands * pitch(block).1 + 1);
        let blocks = [(8, 4), (6, 3), (4, 2)]
            .into_iter()
            .filter(|_| !canvas.is_plain());
        let fits = |&block: &(i32, i32)| canvas.room_for(size(block).0, size(block).1).is_ok();
        let block = blocks.chain([(4, 1), (3, 1)]).find(fits).unwrap_or((2, 1));
        let area = canvas.room_for(size(block).0, size(block).1)?;
        let jolt = scene
            .won_at
            .map(|at| (at.elapsed().as_millis() / JOLT_MILLIS) as usize);
        let (right, down) = jolt
            .and_then(|jolt| SHAKE.get(jolt).copied())
            .unwrap_or((0, 0));
        for square in 0..squares {
            let x = area.x + right + square % abreast * pitch(block).0;
            let y = area.y + down + square / abreast * pitch(block).1;
            draw_square(canvas, scene, hand.choice, square as usize, (x, y), block);
        }
        let below = Area::new(canvas.area.x, area.bottom() - 1, canvas.area.width, 1);
        draw_prompt(canvas, scene, hand.choice, below);
        Ok(())
    }

    fn keys(_: &Scene<Self>) -> Keys {
        &[
            ("2 5 R 3", "swap row 3 of squares 2 and 5"),
            ("1 4 C 2", "swap a column"),
        ]
    }

    fn key(hand: &mut Hand, scene: &Scene<Self>, key: Key) -> Option<Command> {
        // A number that closes the title also begins a swap.
        if std::mem::take(&mut hand.title) && key.digit().is_none() {
            return Some(Command::Nothing);
        }
        let input = match key.code {
            KeyCode::Char(typed) => Input::Key(typed),
            KeyCode::Enter => Input::Enter,
            KeyCode::Backspace => Input::Backspace,
            KeyCode::Esc => Input::Escape,
            _ => return None,
        };
        enter(&mut hand.choice, input, scene)
    }

    fn touch(hand: &mut Hand, scene: &Scene<Self>, touch: Touch, place: usize) -> Option<Command> {
        let input = match touch {
            Touch::Click => Input::Tap(target_at(place)),
            Touch::RightClick => Input::TapColumn(target_at(place)),
            Touch::Drop => Input::Drop(target_at(place).square),
        };
        enter(&mut hand.choice, input, scene)
    }

    fn moved(hand: &mut Hand) {
        *hand = Hand::default();
    }

    fn is_waiting(hand: &Hand, _: &Scene<Self>) -> bool {
        hand.title
    }
}
