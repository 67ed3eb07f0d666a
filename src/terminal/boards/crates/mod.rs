//! Crates, in the Spectrum's bright inks on black. A room too large for the window scrolls.

mod hand;

use ratatui::{crossterm::event::KeyCode, style::Color};
use serde_json::json;

use super::{About, Board, Keys, Scene};
use crate::{
    game,
    puzzles::crates::{Crates, Direction, Ground},
    terminal::{
        canvas::{Area, Canvas, Cramped, follow},
        command::{Command, Page},
        dialog::Row,
        inks::{self, ink, mix, pen},
        input::{Key, Spot, Touch},
    },
};
use hand::Hand;

const BRICK: Color = ink(0x2f45f5);
const YELLOW: Color = ink(0xffe600);
const GREEN: Color = ink(0x2bf052);
const CYAN: Color = ink(0x1ee8f0);

const SENDING: &str = "Arrows choose a square, Enter sends, G takes another crate, Esc lets go";

/// The sides of the sprites, in dots.
const SIDES: [i32; 3] = [8, 6, 4];

/// One kind of thing in a room. In a sprite, `#` is its ink and `+` a shade of that.
struct Figure {
    sprites: [&'static str; 3],
    /// Two cells, in colour and without.
    text: [&'static str; 2],
}

const WALL: Figure = Figure {
    sprites: [
        "#######+ #######+ #######+ ++++++++ ###+#### ###+#### ###+#### ++++++++",
        "#####+ #####+ ++++++ ##+### ##+### ++++++",
        "###+ ++++ #+## ++++",
    ],
    text: ["▄▟", "##"],
};
const CRATE: Figure = Figure {
    sprites: [
        "#######. ##+++##. #+#+#+#. #++#++#. #+#+#+#. ##+++##. #######. ........",
        "#####. #+++#. #+#+#. #+++#. #####. ......",
        "###. #+#. ###. ....",
    ],
    text: ["[]", "[]"],
};
const TARGET: Figure = Figure {
    sprites: [
        "........ ..###... .#...#.. .#.#.#.. .#...#.. ..###... ........ ........",
        "...... ..#... .#+#.. ..#... ...... ......",
        ".+.. +#+. .+.. ....",
    ],
    text: ["<>", ".."],
};
const PLAYER: Figure = Figure {
    sprites: [
        "..###... ..###... ...#.... .#####.. #.###.#. ..#.#... .##.##.. ........",
        "..#... #####. ..#... .#.#.. .#.#.. ......",
        ".#.. ###. .#.. #.#.",
    ],
    text: ["@@", "@@"],
};

#[derive(Default)]
pub(in crate::terminal) struct State {
    /// The column and row of the room at the window's top left.
    camera: (i32, i32),
    hand: Option<Hand>,
}

/// What stands on a square, its ink, and its text where only that can tell it from its like.
fn figure(scene: &Scene<Crates>, square: usize) -> Option<(&Figure, Color, Option<&str>)> {
    let position = scene.session().position();
    let on_target = position.room().is_target(square);
    let blamed = (scene.lost.as_ref()).is_some_and(|proof| proof.cells.contains(&square));
    let faint = |colour| mix(colour, inks::BLACK, 55);
    Some(match position.room().ground(square) {
        Ground::Wall => (&WALL, BRICK, None),
        Ground::Outside {
            with_crate: true, ..
        } => (&CRATE, faint(YELLOW), None),
        Ground::Outside { target: true, .. } => (&TARGET, faint(CYAN), None),
        _ if square == position.player() && on_target => (&PLAYER, CYAN, Some("@.")),
        _ if square == position.player() => (&PLAYER, inks::WHITE, None),
        _ if position.has_crate(square) && blamed => (&CRATE, inks::BAD, Some("XX")),
        _ if position.has_crate(square) && on_target => (&CRATE, GREEN, Some("**")),
        _ if position.has_crate(square) => (&CRATE, YELLOW, None),
        Ground::Target => (&TARGET, CYAN, None),
        Ground::Floor | Ground::Outside { .. } => return None,
    })
}

/// Draws a square with the sprites of this index or, without one, as text.
fn draw_square(
    canvas: &mut Canvas<'_>,
    scene: &Scene<Crates>,
    area: Area,
    square: usize,
    sprites: Option<usize>,
) {
    let Some((figure, colour, special)) = figure(scene, square) else {
        return;
    };
    let shade = mix(colour, inks::BLACK, 58);
    let plain = canvas.is_plain();
    let Some(size) = sprites else {
        let text = special.unwrap_or(figure.text[usize::from(plain)]);
        let ground = if figure.text == TARGET.text {
            inks::BLACK
        } else {
            shade
        };
        canvas.text(area.x, area.y, text, pen(colour).bg(ground).bold());
        return;
    };
    let paint = |symbol| match symbol {
        '#' => Some(colour),
        '+' => Some(shade),
        _ => None,
    };
    canvas.sprite((area.x, 2 * area.y), 1, figure.sprites[size], paint);
}

/// Marks the crate that is picked, the squares that it can reach, and the cursor.
/// Without colours, a dot would hide what a `taken` square holds.
fn draw_hand(canvas: &mut Canvas<'_>, area: Area, square: usize, hand: &Hand, taken: bool) {
    let (middle, reached) = (
        area.row((area.height - 1) / 2),
        hand.reach.binary_search(&square),
    );
    if square == hand.picked {
        canvas.stress(area);
    } else if square == hand.cursor {
        let (mark, colour) = if reached.is_ok() {
            ("()", inks::GOOD)
        } else {
            ("><", inks::BAD)
        };
        canvas.centre(middle, mark, pen(inks::BLACK).bg(colour).bold());
    } else if reached.is_ok() && !(taken && canvas.is_plain()) {
        canvas.centre(middle, "·", pen(inks::GOOD).bg(inks::BLACK).bold());
    }
}

impl Board for Crates {
    type State = State;

    const ABOUT: About = About {
        goal: "Push every crate onto a target.",
        rules: "You push one crate at a time and can never pull, so a crate in a corner stays \
            there. Click a square to walk there. To send a crate to a square, drag it there, or \
            pick it with G, steer with the arrows and press Enter.",
        credit: "After a lesson in ZX Spectrum BASIC, which teaches Hiroyuki Imabayashi's Sokoban.",
        colour: CYAN,
        picture: "bbbkbbbkbbb bbbkbbbkbbb kkkkkkkkkkk kkkkkkkkkkk kwkkyyyykkk wwwkykkykkc \
            kwkkykkykcc wkwkyyyykkc kkkkkkkkkkk kkkkkkkkkkk bkbbbkbbbkb bkbbbkbbbkb",
        custom: None,
        settings: &[],
    };

    fn draw(
        State { camera, hand }: &mut State,
        scene: &Scene<Self>,
        canvas: &mut Canvas<'_>,
    ) -> Result<(), Cramped> {
        let (position, field) = (scene.session().position(), canvas.area);
        let room = position.room();
        let focus = hand.as_ref().map_or(position.player(), |it| it.cursor) as i32;
        let (rows, columns) = (room.size().rows as i32, room.size().columns as i32);
        let fits = |side: i32| canvas.room_for(columns * side, rows * side / 2).is_ok();
        let sprites = SIDES
            .into_iter()
            .position(fits)
            .filter(|_| !canvas.is_plain());
        let side = sprites.map_or(2, |size| SIDES[size]);
        let (across, down) = (
            columns.min(field.width / side),
            rows.min(field.height * 2 / side),
        );
        follow(&mut camera.0, focus % columns, across, columns);
        follow(&mut camera.1, focus / columns, down, rows);
        let view = field.middle(across * side, down * side / 2);
        let hinted = scene
            .hint
            .map(|step| (room.beside(position.player(), step.direction), step));
        canvas.fill(field, inks::BLACK);
        for (y, x) in (0..down).flat_map(|y| (0..across).map(move |x| (y, x))) {
            let square = ((camera.1 + y) * columns + camera.0 + x) as usize;
            let area = Area::new(view.x + x * side, view.y + y * side / 2, side, side / 2);
            draw_square(canvas, scene, area, square, sprites);
            let landmark = square == position.player() || !room.is_floor(square);
            scene.light(canvas, area, square, landmark);
            if let Some((_, step)) = hinted.filter(|&(at, _)| at == square) {
                let arrow = ["←", "↑", "→", "↓"][step.direction as usize];
                let arrow = if side > 2 {
                    format!(" {arrow} ")
                } else {
                    arrow.into()
                };
                let style = pen(inks::BLACK).bg(inks::HINT).bold();
                canvas.centre(area.row((area.height - 1) / 2), &arrow, style);
            }
            if let Some(hand) = hand {
                draw_hand(canvas, area, square, hand, figure(scene, square).is_some());
            }
            canvas.spot(area, Spot::Place(square));
        }
        let (middle, centre) = (view.y + view.height / 2, view.x + view.width / 2);
        let edges = [
            (camera.0 > 0, view.x, middle, "◂"),
            (camera.0 + across < columns, view.right() - 1, middle, "▸"),
            (camera.1 > 0, centre, view.y, "▴"),
            (camera.1 + down < rows, centre, view.bottom() - 1, "▾"),
        ];
        for (_, x, y, arrow) in edges.into_iter().filter(|edge| edge.0) {
            canvas.text(x, y, arrow, pen(inks::BLACK).bg(inks::GOLD));
        }
        Ok(())
    }

    fn keys(_: &Scene<Self>) -> Keys {
        &[
            ("←↑↓→ IJKL WASD", "walk and push"),
            ("C", "choose a room"),
            ("G", "send a crate"),
            ("[", "room before"),
        ]
    }

    fn letters_taken(_: &Scene<Self>) -> &'static str {
        "L"
    }

    fn key(State { hand, .. }: &mut State, scene: &Scene<Self>, key: Key) -> Option<Command> {
        let position = scene.session().position();
        let direction = match key.code {
            KeyCode::Left | KeyCode::Char('j' | 'a') => Direction::Left,
            KeyCode::Up | KeyCode::Char('i' | 'w') => Direction::Up,
            KeyCode::Right | KeyCode::Char('l' | 'd') => Direction::Right,
            KeyCode::Down | KeyCode::Char('k' | 's') => Direction::Down,
            KeyCode::Char('c') => return Some(Command::Open(Page::Rooms(None))),
            KeyCode::Char('[') | KeyCode::PageUp => return Some(game::Command::Previous.into()),
            KeyCode::Char('g') => {
                *hand = Hand::pick_next(position, hand.as_ref());
                return Some(Command::Say(SENDING.into()));
            }
            KeyCode::Enter | KeyCode::Char(' ') => {
                let cursor = hand.as_ref()?.cursor;
                return hand.take().map(|hand| hand.send(cursor));
            }
            KeyCode::Esc => return hand.take().map(|_| Command::Nothing),
            _ => return None,
        };
        let Some(hand) = hand else {
            return Some(Command::gesture(json!({"step": direction})));
        };
        hand.steer(position, direction);
        Some(Command::Say(SENDING.into()))
    }

    /// As in the page, a click on a crate picks it, and the next one or the end of a drag sends it.
    fn touch(
        State { hand, .. }: &mut State,
        scene: &Scene<Self>,
        touch: Touch,
        square: usize,
    ) -> Option<Command> {
        let (held, position) = (hand.take(), scene.session().position());
        if touch == Touch::Click && position.has_crate(square) {
            *hand =
                Hand::pick(position, square).filter(|_| held.is_none_or(|it| it.picked != square));
            return None;
        }
        match held {
            Some(held) if touch != Touch::RightClick => Some(held.send(square)),
            _ => (touch == Touch::Click).then(|| Command::gesture(json!({"tap": square}))),
        }
    }

    fn moved(state: &mut State) {
        state.hand = None;
    }

    fn menu(_: &Scene<Self>) -> Vec<Row> {
        vec![Row::choice(
            "Choose a room…",
            "C",
            Command::Open(Page::Rooms(None)),
        )]
    }
}
