//! Rooms as XSB text, and steps as LURD.

use std::{fmt, str::FromStr, sync::Arc};

use serde::Deserialize;

use super::{Crates, Direction, Ground, MAX_SIDE, Room, Step, gym, run_length};
use crate::puzzle::{MAX_MOVES, Malformed, Size};

const MIN_SIDE: usize = 3;
/// Room enough for the largest room with a wide margin of floor around it.
const MAX_SYMBOLS: usize = 4 * MAX_SIDE * MAX_SIDE;

/// What a user may say about how to read moves.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Options {
    /// Whether a capital need not push.
    #[cfg(feature = "game")]
    pub ignore_case: bool,
}

/// The usual spelling of a square's symbol, if it is one.
pub(super) fn square_symbol(symbol: char) -> Option<u8> {
    Some(match symbol {
        '#' | '@' | '+' | '$' | '*' | '.' => symbol as u8,
        ' ' | '-' | '_' | '\u{a0}' => b'-',
        'p' => b'@',
        'P' => b'+',
        'b' => b'$',
        'B' => b'*',
        _ => return None,
    })
}

/// The rows of a text in the usual symbols.
fn rows(text: &str) -> Result<Vec<Vec<u8>>, Malformed> {
    let converted = gym::to_xsb(text);
    let text = converted.as_deref().unwrap_or(text);
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']);
    let lines = lines.map(str::trim_end).filter(|line| !line.is_empty());
    let symbols = lines.flat_map(|line| {
        // A tab can only be a margin: its width inside a room would be a guess.
        let line = line.trim_start_matches('\t');
        line.strip_suffix('|').unwrap_or(line).chars().chain(['|'])
    });
    let mut rows: Vec<Vec<u8>> = Vec::new();
    let text = run_length::expand(symbols, MAX_SYMBOLS)?;
    for (index, row) in text.split(|&symbol| symbol == '|').enumerate() {
        let read = |&symbol: &char| {
            square_symbol(symbol).ok_or_else(|| {
                let complaint = format!("in row {} is not one of # @ + $ * . -", index + 1);
                match symbol {
                    '\t' => Malformed::new(format!("a tab {complaint}")),
                    _ => Malformed::token(&symbol.to_string(), complaint),
                }
            })
        };
        rows.push(row.iter().map(read).collect::<Result<_, _>>()?);
    }
    // The last row's end begins no row.
    rows.pop();
    Ok(rows)
}

/// Cuts away the floor around a room, and says how many rows went above it and columns to its left.
fn trim(rows: &mut Vec<Vec<u8>>) -> (usize, usize) {
    let is_floor = |symbol: &&u8| **symbol == b'-';
    for row in rows.iter_mut() {
        row.truncate(row.len() - row.iter().rev().take_while(is_floor).count());
    }
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    let top = rows.iter().take_while(|row| row.is_empty()).count();
    rows.drain(..top);
    let drawn = rows.iter().filter(|row| !row.is_empty());
    let margins = drawn.map(|row| row.iter().take_while(is_floor).count());
    let left = margins.min().unwrap_or(0);
    for row in rows {
        row.drain(..left.min(row.len()));
    }
    (top, left)
}

/// Symbols on a rectangle that have yet to prove that they are a room.
pub(crate) struct Sketch {
    pub size: Size,
    /// Row by row, each one of `# - . $ * @ +`.
    pub symbols: Vec<u8>,
}

impl Sketch {
    fn new(size: Size, rows: &[Vec<u8>]) -> Self {
        let mut symbols = vec![b'-'; size.rows * size.columns];
        for (row, line) in rows.iter().zip(symbols.chunks_mut(size.columns)) {
            line[..row.len()].copy_from_slice(row);
        }
        Self { size, symbols }
    }

    /// Reads a room that may be faulty, with the floor around it.
    #[cfg(feature = "game")]
    pub fn read(text: &str) -> Result<Self, Malformed> {
        let rows = rows(text)?;
        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        let size = Size::new(rows.len().max(MIN_SIDE), columns.max(MIN_SIDE));
        Ok(Self::new(size.within(MIN_SIDE, MAX_SIDE)?, &rows))
    }

    /// A room counts its squares without the floor around it. This gives the same squares here.
    #[cfg(feature = "game")]
    pub fn locate(&self, squares: &[usize]) -> Vec<usize> {
        let rows = self.symbols.chunks(self.size.columns);
        let mut rows: Vec<_> = rows.map(<[u8]>::to_vec).collect();
        let (top, left) = trim(&mut rows);
        let width = rows.iter().map(Vec::len).max().unwrap_or(1);
        let locate = |square| (top + square / width) * self.size.columns + left + square % width;
        squares.iter().map(locate).collect()
    }

    fn find(&self, symbols: &[u8]) -> Vec<usize> {
        let wanted = |&square: &usize| symbols.contains(&self.symbols[square]);
        (0..self.symbols.len()).filter(wanted).collect()
    }

    fn player(&self) -> Result<usize, Malformed> {
        let players = self.find(b"@+");
        let reason = match players.len() {
            1 => return Ok(players[0]),
            0 => "the room has no player (@)".into(),
            2 => "the room has two players".into(),
            count => format!("the room has {count} players"),
        };
        Err(Malformed::new(reason).blaming(players))
    }

    /// For each square, whether the walls let the player get there.
    fn floor(&self, player: usize) -> Result<Vec<bool>, Malformed> {
        let Size { rows, columns } = self.size;
        let mut floor = vec![false; self.symbols.len()];
        let mut open = std::collections::VecDeque::from([player]);
        floor[player] = true;
        while let Some(square) = open.pop_front() {
            let (row, column) = (square / columns + 1, square % columns + 1);
            if row == 1 || row == rows || column == 1 || column == columns {
                let reason = format!(
                    "the wall is open: the player can get out at row {row}, column {column}"
                );
                return Err(Malformed::new(reason).blaming([square]));
            }
            for next in [square - 1, square - columns, square + 1, square + columns] {
                if self.symbols[next] != b'#' && !floor[next] {
                    floor[next] = true;
                    open.push_back(next);
                }
            }
        }
        Ok(floor)
    }

    fn validate(&self) -> Result<Crates, Malformed> {
        let player = self.player()?;
        let floor = self.floor(player)?;
        let (mut crates, mut targets) = (self.find(b"$*"), self.find(b".*+"));
        // Equal numbers with some walled off make a room, though one that cannot be solved.
        let equal_in_all = crates.len() == targets.len();
        crates.retain(|&square| floor[square]);
        targets.retain(|&square| floor[square]);
        if crates.len() != targets.len() && !equal_in_all {
            let plural = |count: usize| if count == 1 { "" } else { "s" };
            let (crates, targets) = (crates.len(), targets.len());
            let (s, t) = (plural(crates), plural(targets));
            let reason = format!("the room has {crates} crate{s} but {targets} target{t}");
            return Err(Malformed::new(reason));
        }
        if crates.is_empty() && targets.is_empty() {
            return Err(Malformed::new("the room has no crate ($) within its walls"));
        }
        let ground = self.symbols.iter().zip(floor).map(|(symbol, floor)| {
            let (target, with_crate) = (b".*+".contains(symbol), b"$*".contains(symbol));
            match floor {
                true if target => Ground::Target,
                true => Ground::Floor,
                false if *symbol == b'#' => Ground::Wall,
                false => Ground::Outside { target, with_crate },
            }
        });
        let room = Room::new(self.size, ground.collect());
        Ok(Crates::new(Arc::new(room), player, &crates))
    }
}

impl FromStr for Crates {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let mut rows = rows(text)?;
        trim(&mut rows);
        let Some(columns) = rows.iter().map(Vec::len).max() else {
            return Err(Malformed::new("the room is empty"));
        };
        let size = Size::new(rows.len(), columns).within(MIN_SIDE, MAX_SIDE)?;
        Sketch::new(size, &rows).validate()
    }
}

/// A warning of the crates that are off their targets and out of the player's reach.
pub(super) fn walled_off(position: &Crates) -> Option<String> {
    let room = position.room();
    let loose = Ground::Outside {
        target: false,
        with_crate: true,
    };
    let mut crates = room
        .squares()
        .filter(|&square| room.ground(square) == loose);
    let first = room.name(crates.next()?);
    Some(match crates.count() {
        0 => format!("the crate at {first} is walled off, so it is read as decoration"),
        more => format!(
            "the crate at {first} and {more} more are walled off, so they are read as decoration"
        ),
    })
}

impl Crates {
    /// The XSB symbol of a square, with `-` for floor.
    pub(crate) fn symbol(&self, square: usize) -> char {
        let (target, with_crate) = match self.room().ground(square) {
            Ground::Wall => return '#',
            Ground::Outside { target, with_crate } => (target, with_crate),
            ground => (ground == Ground::Target, self.has_crate(square)),
        };
        let kind = match square == self.player() {
            true => ['@', '+'],
            false if with_crate => ['$', '*'],
            false => ['-', '.'],
        };
        kind[usize::from(target)]
    }

    /// The room as lines of XSB.
    pub(super) fn grid(&self) -> String {
        let line = |row: String| match row.as_str() {
            // An empty line would end the room.
            "-" => row + "\n",
            _ => row.replace('-', " ") + "\n",
        };
        self.rows().map(line).collect()
    }

    /// The rows in XSB, each up to its last symbol that is not floor.
    pub(super) fn rows(&self) -> impl Iterator<Item = String> {
        let columns = self.room().size().columns;
        self.room().squares().step_by(columns).map(move |first| {
            let mut row: String = (first..first + columns).map(|at| self.symbol(at)).collect();
            row.truncate(row.trim_end_matches('-').len().max(1));
            row
        })
    }
}

impl fmt::Display for Crates {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.rows().collect::<Vec<_>>().join("|"))
    }
}

impl Step {
    pub(super) fn letter(&self) -> char {
        let letters = if self.push { b"LURD" } else { b"lurd" };
        letters[self.direction as usize].into()
    }

    fn from_letter(letter: char) -> Option<Self> {
        let direction = Direction::ALL["lurd".find(letter.to_ascii_lowercase())?];
        let push = letter.is_ascii_uppercase();
        Some(Self { direction, push })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.letter())
    }
}

/// Puts letters for the words and arrows among moves. No word is LURD itself.
fn without_words(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    let names = [
        ("left", 'l'),
        ("up", 'u'),
        ("right", 'r'),
        ("down", 'd'),
        ("←", 'l'),
        ("↑", 'u'),
        ("→", 'r'),
        ("↓", 'd'),
    ];
    let (mut spelled, mut done) = (String::new(), 0);
    while let Some(symbol) = text[done..].chars().next() {
        let word = names
            .iter()
            .find(|(name, _)| lower[done..].starts_with(name));
        spelled.push(word.map_or(symbol, |word| word.1));
        done += word.map_or(symbol.len_utf8(), |word| word.0.len());
    }
    spelled
}

/// Reads LURD, and marks the lower-case steps that push, up to the first illegal one.
pub(super) fn parse_moves(start: &Crates, text: &str) -> Result<Vec<Step>, Malformed> {
    let is_list = text.contains([',', '"', '\'']);
    let is_separator = |c: char| {
        // In a saved game, `*` marks where it stands.
        c.is_whitespace() || ",;\"'*\u{feff}".contains(c) || (is_list && "[]".contains(c))
    };
    let spelled = without_words(text);
    let letters = run_length::expand(spelled.chars().filter(|&c| !is_separator(c)), MAX_MOVES)?;
    let mut position = Some(start.clone());
    let read = |(index, &letter): (usize, &char)| {
        let mut step = Step::from_letter(letter).ok_or_else(|| {
            let complaint = format!("(step {}) is not one of l, u, r and d", index + 1);
            Malformed::token(&letter.to_string(), complaint)
        })?;
        if let Some(now) = &mut position {
            step.push |= now.step_towards(step.direction).push;
            if now.take(step).is_err() {
                position = None;
            }
        }
        Ok(step)
    };
    letters.iter().enumerate().map(read).collect()
}
