//! The Lock: dials on a steel plate. The cursor lights the row and column that it would turn.

use ratatui::{crossterm::event::KeyCode, style::Color};

use super::{About, Board, Keys, Scene};
use crate::{
    puzzles::lock::{self, Lock},
    terminal::{
        canvas::{Area, Canvas, Cramped},
        command::Command,
        inks::{self, ink, mix, pen},
        input::{Key, Spot, Touch},
    },
};

const PLATE: Color = ink(0x39424e);
const SOCKET: Color = ink(0x14181f);
const LIT: Color = ink(0x3f78c8);
const UPRIGHT: Color = ink(0xdfe7ef);
const BRASS: Color = ink(0xf0a63c);

#[derive(Default)]
pub(in crate::terminal) struct Cursor {
    row: usize,
    column: usize,
}

impl Cursor {
    /// The key under the cursor, which may have been left by a larger lock.
    fn key(&mut self, lock: &Lock) -> lock::Key {
        self.row = self.row.min(lock.size().rows - 1);
        self.column = self.column.min(lock.size().columns - 1);
        lock::Key::new(self.row, self.column)
    }
}

/// A round socket `side` dots across, which is odd, with a bar through its middle.
fn draw_dial(
    canvas: &mut Canvas<'_>,
    corner: (i32, i32),
    side: i32,
    level: bool,
    inks: [Color; 2],
) {
    let ([socket, bar], radius) = (inks, side / 2);
    let (length, girth) = (radius - i32::from(side > 5), i32::from(side > 7));
    for y in -radius..=radius {
        for x in -radius..=radius {
            let (along, across) = if level { (x, y) } else { (y, x) };
            let colour = if along.abs() <= length && across.abs() <= girth {
                if across > 0 {
                    mix(bar, SOCKET, 25)
                } else {
                    bar
                }
            } else if x * x + y * y <= radius * (radius + 1) {
                socket
            } else {
                continue;
            };
            canvas.dot(corner.0 + radius + x, corner.1 + radius + y, colour);
        }
    }
}

impl Board for Lock {
    type State = Cursor;

    const ABOUT: About = About {
        goal: "Stand every key upright.",
        rules: "Turning a key also turns every other key in its row and its column. The order of \
            turns makes no difference, and turning a key twice undoes it. A click turns a key too.",
        credit: "After the Lock Puzzle of 2010, made from the Lock Problem that Paul Zeitz teaches.",
        colour: BRASS,
        picture: "sssssssssss skwksskkkss skwkssoooss skwksskkkss sssssssssss sssssssssss \
            sssssssssss sskkksskwks ssooosskwks sskkksskwks sssssssssss sssssssssss",
        custom: Some(
            "Give a size up to 20x20 and, if you like, the turns to scramble it by: 6x8 5",
        ),
        settings: &[],
    };

    fn draw(
        cursor: &mut Cursor,
        scene: &Scene<Self>,
        canvas: &mut Canvas<'_>,
    ) -> Result<(), Cramped> {
        let (lock, won) = (scene.session().position(), scene.session().is_won());
        let (rows, columns) = (lock.size().rows as i32, lock.size().columns as i32);
        let chosen = Some(cursor.key(lock)).filter(|_| !won);
        // The columns and rows of one key: dials where there is room and colour, and else text.
        let dials = [7, 6, 5, 4, 3, 2].map(|rows| (2 * rows, rows));
        let dials = dials.into_iter().filter(|_| !canvas.is_plain());
        let fits = |&(x, y): &(i32, i32)| canvas.room_for(columns * x + 3, rows * y + 1).is_ok();
        let dial = dials.into_iter().find(fits);
        let (across, down) = dial.or([(6, 2)].into_iter().find(fits)).unwrap_or((3, 1));
        let grid = canvas.room_for(columns * across, rows * down + i32::from(down > 1))?;
        let plate = grid.middle(grid.width + 2 + i32::from(dial.is_some()), grid.height);
        canvas.fill(
            plate,
            if won {
                mix(PLATE, inks::GOOD, 25)
            } else {
                PLATE
            },
        );
        for (index, key) in lock.keys().enumerate() {
            let x = grid.x + i32::from(key.column) * across;
            let y = grid.y + i32::from(key.row) * down;
            let (socket, brackets) = match chosen {
                Some(chosen) if chosen == key => (LIT, ["[", "]"]),
                _ if scene.hint == Some(key) => (mix(inks::HINT, SOCKET, 35), ["*", "*"]),
                Some(at) if at.row == key.row || at.column == key.column => {
                    (mix(LIT, SOCKET, 68), [" ", " "])
                }
                _ => (SOCKET, [" ", " "]),
            };
            let (level, symbol, bar) = match lock.is_horizontal(key) {
                true => (true, "━", BRASS),
                false => (false, "┃", if won { inks::GOOD } else { UPRIGHT }),
            };
            if dial.is_some() {
                draw_dial(canvas, (x + 1, 2 * y + 1), across - 1, level, [socket, bar]);
            } else {
                let area = Area::new(x, y, across, down);
                let text = brackets.join(symbol);
                canvas.centre(area, &text, pen(bar).bg(socket).bold());
            }
            let area = Area::new(x, y, across, down);
            scene.light(canvas, area, index, chosen == Some(key));
            canvas.spot(area, Spot::Place(index));
        }
        Ok(())
    }

    fn keys(_: &Scene<Self>) -> Keys {
        &[
            ("←↑↓→", "choose a key"),
            ("Space", "turn it, with its row and column"),
        ]
    }

    fn key(cursor: &mut Cursor, scene: &Scene<Self>, key: Key) -> Option<Command> {
        let lock = scene.session().position();
        let (chosen, size) = (cursor.key(lock), lock.size());
        match key.code {
            KeyCode::Up => cursor.row = (cursor.row + size.rows - 1) % size.rows,
            KeyCode::Down => cursor.row = (cursor.row + 1) % size.rows,
            KeyCode::Left => cursor.column = (cursor.column + size.columns - 1) % size.columns,
            KeyCode::Right => cursor.column = (cursor.column + 1) % size.columns,
            KeyCode::Enter | KeyCode::Char(' ') => return Some(Command::play(chosen)),
            _ => return None,
        }
        Some(Command::Nothing)
    }

    fn touch(
        cursor: &mut Cursor,
        scene: &Scene<Self>,
        touch: Touch,
        place: usize,
    ) -> Option<Command> {
        let lock = scene.session().position();
        (cursor.row, cursor.column) = (place / lock.size().columns, place % lock.size().columns);
        (touch == Touch::Click).then(|| Command::play(cursor.key(lock)))
    }
}
