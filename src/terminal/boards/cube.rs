//! The Cube unfolded, as RubicCube showed it: all six faces, one selected, and the history of turns.

use ratatui::{crossterm::event::KeyCode, style::Color};
use serde::Deserialize;

use super::{About, Board, Keys, Scene};
use crate::{
    game::{Action, Setting, Show},
    puzzles::{
        Playable,
        cube::{Cube, Face},
    },
    terminal::{
        canvas::{Area, Canvas, Cramped, width},
        command::Command,
        dialog::Row,
        inks::{self, against, ink, mix, pen},
        input::{Key, Spot, Touch},
        settings::MARKS,
    },
};

const LETTERS: Setting = Setting {
    words: Some(["original", "letters"]),
    ..Setting::new("cube.keys", "Turn with cubers' letters", false)
};

/// The ink and the initial of each face's colour on a new cube.
const STICKERS: [(Color, &str); 6] = [
    (ink(0xf7f7f2), "W"),
    (ink(0xe8262d), "R"),
    (ink(0x16c653), "G"),
    (ink(0xffe01a), "Y"),
    (ink(0xff8a14), "O"),
    (ink(0x2468f5), "B"),
];

/// For each face, the one that an arrow key leads to.
const ABOVE: [usize; 6] = [0, 0, 0, 2, 0, 0];
const BELOW: [usize; 6] = [2, 3, 3, 3, 3, 3];
const LEFT_OF: [usize; 6] = [4, 2, 4, 4, 5, 1];
const RIGHT_OF: [usize; 6] = [1, 5, 1, 1, 2, 4];

pub(in crate::terminal) struct Selected(Face);

impl Default for Selected {
    fn default() -> Self {
        Self(Face::Front)
    }
}

/// What the engine's view says of the history.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Past {
    history: Vec<Listed>,
    unscramble: String,
}

#[derive(Deserialize)]
struct Listed {
    name: String,
    dealt: bool,
}

fn past(scene: &Scene<Cube>) -> Past {
    let view = scene.session().position().view(scene.session().history());
    let past = serde_json::to_value(view).and_then(serde_json::from_value);
    past.unwrap_or_default()
}

fn unscramble(scene: &Scene<Cube>) -> Command {
    match past(scene).unscramble {
        _ if scene.session().is_won() => Command::Say("It is solved already.".into()),
        moves if moves.is_empty() => Command::Say("There are no turns in the history.".into()),
        moves => {
            let show = Show::Unscramble;
            Action::Queue { moves, show }.into()
        }
    }
}

fn turn(letter: char, clockwise: bool) -> Command {
    Command::play(format!("{letter}{}", if clockwise { "" } else { "'" }))
}

/// Lists the latest turns that fit, with the scramble's in yellow.
fn draw_history(canvas: &mut Canvas<'_>, area: Area, history: &[Listed]) {
    const PITCH: i32 = 4;
    let across = (area.width / PITCH).max(1) as usize;
    let rows = history.chunks(across);
    let hidden = rows.len().saturating_sub(area.height as usize - 1);
    let title = if hidden > 0 {
        "History, latest turns"
    } else {
        "History"
    };
    canvas.fit(area.row(0), title, pen(inks::SOFT));
    for (y, row) in (area.y + 1..).zip(rows.skip(hidden)) {
        for (x, turn) in (area.x..).step_by(PITCH as usize).zip(row) {
            let style = if turn.dealt {
                pen(inks::GOLD)
            } else {
                pen(inks::TEXT).bold()
            };
            canvas.text(x, y, &turn.name, style);
        }
    }
}

/// Draws a face's stickers inside its area, which has a cell's margin all round.
fn draw_face(
    canvas: &mut Canvas<'_>,
    scene: &Scene<Cube>,
    face: Face,
    area: Area,
    sticker: (i32, i32),
) {
    let (across, down) = sticker;
    let marked = canvas.is_plain() || scene.settings.is_on(MARKS);
    let stickers = &scene.session().position().stickers()[face as usize * 9..][..9];
    for (place, &colour) in (0..).zip(stickers) {
        let (colour, initial) = STICKERS[colour as usize];
        let (x, y) = (
            area.x + 2 + place % 3 * across,
            area.y + 1 + place / 3 * down,
        );
        let label = if marked { initial } else { "" };
        let style = pen(mix(against(colour), colour, 45));
        let tile = Area::new(x, y, across, down);
        canvas.tile(tile, colour, label, style);
        scene.light(canvas, tile, face as usize * 9 + place as usize, place == 4);
    }
    canvas.spot(area, Spot::Place(face as usize));
}

impl Board for Cube {
    type State = Selected;

    const ABOUT: About = About {
        goal: "Turn the layers until each face is one colour.",
        rules: "Select a face, and turn it as seen from outside. A click selects a face; a second \
            click turns it clockwise, and a right click the other way. Unscramble plays the \
            history backwards. The settings offer cubers' letters in place of the original's keys.",
        credit: "After RubicCube for the ZX Spectrum, and Ernő Rubik's cube.",
        colour: STICKERS[2].0,
        picture: "rrr.www.ggg rrr.www.ggg rrr.www.ggg ........... yyy.ggg.bbb yyy.ggg.bbb \
            yyy.ggg.bbb ........... ggg.ooo.rrr ggg.ooo.rrr ggg.ooo.rrr ...........",
        custom: Some("Give the number of turns to scramble it by: 12"),
        settings: &[LETTERS, Setting::CFOP],
    };

    fn draw(
        selected: &mut Selected,
        scene: &Scene<Self>,
        canvas: &mut Canvas<'_>,
    ) -> Result<(), Cramped> {
        // Faces share their margins. The lowest margin may be lost, as only a frame is drawn there.
        let size = |(across, down): (i32, i32)| (4 * (3 * across + 2) + 1, 3 * (3 * down + 1));
        let stickers = [(8, 4), (6, 3), (4, 2)]
            .into_iter()
            .filter(|_| !canvas.is_plain());
        let fits =
            |&sticker: &(i32, i32)| canvas.room_for(size(sticker).0, size(sticker).1).is_ok();
        let sticker = stickers.chain([(4, 1)]).find(fits).unwrap_or((2, 1));
        let net = canvas.room_for(size(sticker).0, size(sticker).1)?;
        let (across, down) = (3 * sticker.0 + 2, 3 * sticker.1 + 1);
        let area_at = |(column, row): (usize, usize)| {
            Area::new(
                net.x + column as i32 * across,
                net.y + row as i32 * down,
                across + 1,
                down + 1,
            )
        };
        // Large stickers begin half a row down, which leaves room for a frame of dots around them.
        let dotted = sticker.1 > 1;
        let lift = |area: Area| Area {
            y: area.y - i32::from(dotted),
            ..area
        };
        let hinted = scene.hint.map(|turn| (turn.face(), inks::HINT));
        let chosen = Some((selected.0, ink(0x1ee8f0))).filter(|_| !scene.session().is_won());
        for (face, colour) in chosen.into_iter().chain(hinted) {
            let area = area_at(face.place_in_net());
            if dotted {
                canvas.dots(area.x, 2 * area.y, area.width, 2 * down, colour);
                canvas.dots(
                    area.x + 1,
                    2 * area.y + 1,
                    area.width - 2,
                    2 * down - 2,
                    inks::NIGHT,
                );
            } else if Some((face, colour)) == chosen || !canvas.is_plain() {
                canvas.frame(area, pen(colour).bold());
            }
        }
        for face in Face::ALL {
            let area = area_at(face.place_in_net());
            draw_face(canvas, scene, face, lift(area), sticker);
        }
        let corner = |row| {
            let area = area_at((2, row));
            Area::new(area.x + 3, area.y + 1, 2 * across - 2, down - 1)
        };
        draw_history(canvas, corner(2), &past(scene).history);
        if let Some((face, colour)) = chosen {
            let (area, name) = (corner(0), format!("{} ({})", face.name(), face.letter()));
            let x = canvas.text(
                area.x,
                area.y + area.height / 2 - 1,
                "Face: ",
                pen(inks::SOFT),
            );
            canvas.text(x, area.y + area.height / 2 - 1, &name, pen(colour).bold());
            let mut x = area.x;
            for (words, clockwise) in [("  ↺  ", false), ("  ↻  ", true)] {
                let button = Area::new(
                    x,
                    area.y + area.height / 2 + i32::from(dotted),
                    width(words),
                    1,
                );
                x = canvas.text(x, button.y, words, pen(inks::TEXT).bg(inks::BAR)) + 1;
                canvas.spot(button, Spot::Button(turn(face.letter(), clockwise)));
            }
        }
        Ok(())
    }

    fn keys(scene: &Scene<Self>) -> Keys {
        match scene.settings.is_on(LETTERS) {
            true => &[
                ("URFDLB MES XYZ", "turn"),
                ("Shift", "counter-clockwise"),
                ("0", "unscramble"),
            ],
            false if scene.guidance.is_some() => &[
                ("←↑↓→ 1–6", "select"),
                ("T", "clockwise"),
                ("R", "counter-clockwise"),
                ("[ ]", "turn the whole cube"),
            ],
            false => &[
                ("←↑↓→ 1–6", "select"),
                ("T", "clockwise"),
                ("R", "counter-clockwise"),
                ("D", "half"),
                ("U", "unscramble"),
            ],
        }
    }

    fn letters_taken(scene: &Scene<Self>) -> &'static str {
        if scene.settings.is_on(LETTERS) {
            "LRMYZ"
        } else {
            "R"
        }
    }

    fn key(selected: &mut Selected, scene: &Scene<Self>, key: Key) -> Option<Command> {
        let (face, letters) = (selected.0, scene.settings.is_on(LETTERS));
        selected.0 = Face::ALL[match key.code {
            KeyCode::Up => ABOVE[face as usize],
            KeyCode::Down => BELOW[face as usize],
            KeyCode::Left => LEFT_OF[face as usize],
            KeyCode::Right => RIGHT_OF[face as usize],
            KeyCode::Char('1'..='6') => key.digit()? - 1,
            KeyCode::Char(letter) if letters && "urfdlbmesxyz".contains(letter) => {
                return Some(turn(letter.to_ascii_uppercase(), key.typed == Some(letter)));
            }
            KeyCode::Char(letter @ ('t' | 'r')) if !letters => {
                return Some(turn(face.letter(), letter == 't'));
            }
            KeyCode::Char(way @ ('[' | ']')) => return Some(turn('y', way == '[')),
            KeyCode::Char('d') => return Some(Command::play(format!("{}2", face.letter()))),
            KeyCode::Char('0' | 'u') => return Some(unscramble(scene)),
            _ => return None,
        }];
        Some(Command::Nothing)
    }

    fn touch(
        selected: &mut Selected,
        _: &Scene<Self>,
        touch: Touch,
        place: usize,
    ) -> Option<Command> {
        let face = *Face::ALL.get(place)?;
        let again = std::mem::replace(&mut selected.0, face) == face;
        match touch {
            Touch::Click if again => Some(turn(face.letter(), true)),
            Touch::RightClick => Some(turn(face.letter(), false)),
            Touch::Click | Touch::Drop => None,
        }
    }

    fn menu(scene: &Scene<Self>) -> Vec<Row> {
        vec![Row::choice("Unscramble", "0", unscramble(scene))]
    }
}
