//! Pixelated Puzzle: a picture in half blocks to memorise, shuffle and slide back together.

use ratatui::{crossterm::event::KeyCode, style::Color};
use serde_json::{Value, json};

use super::{
    About, Board, Keys, Scene,
    faces::{Picture, changed, twins},
};
use crate::{
    game::{Action, Setting},
    puzzle::Puzzle,
    puzzles::slide::{Direction, Slide, face::Face},
    terminal::{
        canvas::{Area, Canvas, Cramped, follow},
        command::{Command, Page},
        dialog::Row,
        inks::{self, Depth, ink, pen},
        input::{Key, Spot, Touch},
    },
};

const NUMBERED: Setting = Setting::new("slide.numbered", "Number the pieces of a picture", false);

const RIM: Color = ink(0x6a5acd);
const TRAY: Color = ink(0x15122b);
const IVORY: Color = ink(0xfff1d6);
const AT_HOME: Color = ink(0xffc94d);
/// The side of the gallery's pictures, which look best at a whole multiple of it.
const PICTURE_SIDE: i32 = 32;
/// The fewest dots on a side of a piece of a picture.
const LEAST_DOTS: i32 = 3;
/// The same in Learn, where a piece must be known by its name.
const LEAST_DOTS_TO_LEARN: i32 = 8;

#[derive(Default)]
pub(in crate::terminal) struct Tray {
    peeking: bool,
    /// A look, and its picture.
    picture: Option<(Value, Option<Picture>)>,
    /// The column and row at the window's top left, on a board too large for it.
    camera: (i32, i32),
}

fn has_picture(scene: &Scene<Slide>) -> bool {
    scene.context.depth != Depth::Plain && Face::of(scene.session().look()) == Face::Picture
}

/// Whether the picture is still shown whole, to be memorised.
fn is_unshuffled(scene: &Scene<Slide>) -> bool {
    let round = scene.session().round();
    let begun =
        scene.session().look()["shuffled"] == true || !round.moves.is_empty() || round.assisted;
    has_picture(scene) && !begun && !scene.session().position().is_solved()
}

/// The one fire button: it shuffles, and afterwards shows and hides the whole picture.
fn fire(tray: &mut Tray, scene: &Scene<Slide>) -> Command {
    if is_unshuffled(scene) {
        let look = changed(scene.session().look(), json!({"shuffled": true}));
        return Action::SetLook { look }.into();
    }
    tray.peeking = !tray.peeking;
    Command::Nothing
}

fn slide(tray: &mut Tray, scene: &Scene<Slide>, gesture: Value) -> Command {
    // The pieces are not where they are shown, so this gesture only brings them back.
    match tray.peeking || is_unshuffled(scene) {
        true => fire(tray, scene),
        false => Command::gesture(gesture),
    }
}

/// The piece in a cell, counted from 1, or none for the gap.
fn piece_at(board: &Slide, cell: usize, whole: bool) -> Option<usize> {
    let piece = if whole {
        cell + 1
    } else {
        board.tiles()[cell].into()
    };
    (piece > 0).then_some(piece)
}

/// The arrow that a hint puts on a cell.
fn arrow_at(scene: &Scene<Slide>, cell: usize) -> Option<&'static str> {
    let way = scene
        .hint
        .filter(|&way| scene.session().position().mover(way) == Some(cell));
    way.map(|way| ["↑", "↓", "←", "→"][way as usize])
}

/// Returns `None`, having drawn nothing, if the pieces would be too small.
fn draw_picture(
    canvas: &mut Canvas<'_>,
    scene: &Scene<Slide>,
    picture: &Picture,
    whole: bool,
) -> Option<()> {
    let (board, field) = (scene.session().position(), canvas.area);
    let (rows, columns) = (board.size().rows as i32, board.size().columns as i32);
    let side = field.width.min(2 * field.height) - 3;
    let scale = ((side - rows.max(columns) + 1) / PICTURE_SIDE).max(1);
    let dots =
        |count: i32| ((scale * PICTURE_SIDE + count / 2) / count).min((side + 1) / count - 1);
    let (across, down) =
        Some((dots(columns), dots(rows))).filter(|it| it.0.min(it.1) >= LEAST_DOTS)?;
    if scene.guidance.is_some() && across.min(down) < LEAST_DOTS_TO_LEARN {
        return None;
    }
    let pieces = picture.cut((columns, rows), (across, down));
    let twins = twins(&pieces);
    let numbered = scene.settings.is_on(NUMBERED)
        || across * down < 16
        || scene.guidance.as_ref().is_some_and(|it| it.numbered);

    let seam = i32::from(!whole);
    let width = columns * (across + seam) - seam;
    let height = rows * (down + seam) - seam;
    let left = field.x + (field.width - width) / 2;
    let top = 2 * field.y + (2 * field.height - height) / 2;
    let rim = if scene.session().is_won() {
        inks::GOOD
    } else {
        RIM
    };
    canvas.dots(left - 2, top - 2, width + 4, height + 4, rim);
    canvas.dots(left - 1, top - 1, width + 2, height + 2, TRAY);
    for cell in 0..board.tiles().len() {
        let x = left + cell as i32 % columns * (across + seam);
        let y = top + cell as i32 / columns * (down + seam);
        let area = Area::new(x, (y + 1) / 2, across, (y + down) / 2 - (y + 1) / 2);
        canvas.spot(
            Area::new(x, y / 2, across + 1, down / 2 + 1),
            Spot::Place(cell),
        );
        let Some(piece) = piece_at(board, cell, whole) else {
            scene.light(canvas, area, cell, true);
            continue;
        };
        for (dot, &colour) in (0..).zip(&pieces[piece - 1]) {
            canvas.dot(x + dot % across, y + dot / across, colour);
        }
        if !whole {
            let rows = Area::new(x, y / 2, across, (y + down + 1) / 2 - y / 2);
            scene.light(canvas, rows, cell, false);
        }
        if (numbered || twins[piece - 1]) && !scene.session().is_won() {
            canvas.text(x, area.y, &piece.to_string(), pen(inks::WHITE).bg(TRAY));
        }
        if let Some(arrow) = arrow_at(scene, cell).filter(|_| !whole) {
            let style = pen(inks::BLACK).bg(inks::HINT).bold();
            canvas.centre(area, &format!(" {arrow} "), style);
        }
    }
    Some(())
}

fn draw_labels(
    canvas: &mut Canvas<'_>,
    scene: &Scene<Slide>,
    camera: &mut (i32, i32),
    whole: bool,
) {
    let (board, field) = (scene.session().position(), canvas.area);
    let (rows, columns) = (board.size().rows as i32, board.size().columns as i32);
    let face = Face::of(scene.session().look());
    let label = |piece| {
        let named = board.label(piece, scene.session().look());
        named
            .filter(|_| scene.guidance.is_some())
            .unwrap_or(face.label(piece))
    };
    let least = label(board.tiles().len()).len() as i32 + 2;
    let fits =
        |&(x, y): &(i32, i32)| x >= least && canvas.room_for(columns * x + 3, rows * y + 2).is_ok();
    let sizes = [(10, 5), (8, 4), (6, 3), (5, 2), (4, 2)].into_iter();
    let size = sizes
        .filter(|size| !canvas.is_plain() || size.1 < 3)
        .find(fits);
    let (width, height) = size.unwrap_or((least, 1));
    let across = columns.min((field.width - 3) / width);
    let down = rows.min((field.height - 2) / height);
    follow(&mut camera.0, board.gap() as i32 % columns, across, columns);
    follow(&mut camera.1, board.gap() as i32 / columns, down, rows);
    let outer = field.middle(
        across * width + 3,
        down * height + 2 + i32::from(canvas.is_plain() && height > 1),
    );
    canvas.frame(
        outer,
        pen(if scene.session().is_won() {
            inks::GOOD
        } else {
            RIM
        }),
    );
    for (y, x) in (0..down).flat_map(|y| (0..across).map(move |x| (y, x))) {
        let cell = ((camera.1 + y) * columns + camera.0 + x) as usize;
        let area = Area::new(
            outer.x + 2 + x * width,
            outer.y + 1 + y * height,
            width,
            height,
        );
        canvas.spot(area, Spot::Place(cell));
        let Some(piece) = piece_at(board, cell, whole) else {
            scene.light(canvas, area, cell, true);
            continue;
        };
        let (colour, label) = match arrow_at(scene, cell).filter(|_| !whole) {
            Some(arrow) => (inks::HINT, label(piece) + arrow),
            None if piece == cell + 1 => (AT_HOME, label(piece)),
            None => (IVORY, label(piece)),
        };
        canvas.tile(area, colour, &label, pen(TRAY).bold());
        if !whole {
            scene.light(canvas, area, cell, colour == inks::HINT);
        }
    }
}

impl Board for Slide {
    type State = Tray;

    const ABOUT: About = About {
        goal: "Slide the pieces until the picture is whole again.",
        rules: "Memorise it, then shuffle. One piece is taken away, and it can be any of them: the \
            gap must end in its place. An arrow slides a piece that way. Click a piece in line \
            with the gap to slide it and all those between.",
        credit: "After Pixelated Puzzle by Víctor Parada, written for the Atari XL/XE in 2019.",
        colour: AT_HOME,
        picture: "ccccc.cccyy ccccc.ccyyy ccwwc.ccyyy cwwww.cccyy ccccc.ccccc ........... \
            ccrcc...... crrrc...... rrrrr...... gwkwg...... gwkwg...... ...........",
        custom: Some("Give a size and, if you like, the slides to shuffle it by: 3x5 40"),
        settings: &[Setting::LAST_PIECE, NUMBERED],
    };

    fn draw(tray: &mut Tray, scene: &Scene<Self>, canvas: &mut Canvas<'_>) -> Result<(), Cramped> {
        let whole = tray.peeking || is_unshuffled(scene) || scene.session().position().is_solved();
        let wanted = scene.session().look();
        tray.picture.take_if(|(source, _)| source != wanted);
        let load = || (wanted.clone(), Picture::load(wanted));
        let picture = tray.picture.get_or_insert_with(load).1.as_ref();
        let picture = picture.filter(|_| has_picture(scene));
        if picture
            .and_then(|it| draw_picture(canvas, scene, it, whole))
            .is_none()
        {
            draw_labels(canvas, scene, &mut tray.camera, whole);
        }
        if tray.peeking {
            let style = pen(inks::BLACK).bg(inks::GOLD).bold();
            canvas.centre(canvas.area.row(0), " Peeking at the goal ", style);
        }
        Ok(())
    }

    fn keys(scene: &Scene<Self>) -> Keys {
        match is_unshuffled(scene) {
            true => &[
                ("Space", "shuffle, once you have memorised it"),
                ("F", "choose a picture"),
            ],
            false => &[
                ("←↑↓→ WASD", "slide a piece"),
                ("Space", "peek"),
                ("F", "choose a picture"),
            ],
        }
    }

    fn key(tray: &mut Tray, scene: &Scene<Self>, key: Key) -> Option<Command> {
        let way = match key.code {
            KeyCode::Up | KeyCode::Char('w') => Direction::Up,
            KeyCode::Down | KeyCode::Char('s') => Direction::Down,
            KeyCode::Left | KeyCode::Char('a') => Direction::Left,
            KeyCode::Right | KeyCode::Char('d') => Direction::Right,
            KeyCode::Char('f') => return Some(Command::Open(Page::Faces)),
            KeyCode::Enter | KeyCode::Char(' ') if !scene.session().position().is_solved() => {
                return Some(fire(tray, scene));
            }
            _ => return None,
        };
        Some(slide(tray, scene, json!({"way": way})))
    }

    fn touch(tray: &mut Tray, scene: &Scene<Self>, touch: Touch, cell: usize) -> Option<Command> {
        (touch == Touch::Click).then(|| slide(tray, scene, json!({"cell": cell})))
    }

    fn moved(tray: &mut Tray) {
        tray.peeking = false;
    }

    fn is_waiting(_: &Tray, scene: &Scene<Self>) -> bool {
        is_unshuffled(scene)
    }

    fn menu(_: &Scene<Self>) -> Vec<Row> {
        vec![Row::choice(
            "Choose a picture…",
            "F",
            Command::Open(Page::Faces),
        )]
    }
}
