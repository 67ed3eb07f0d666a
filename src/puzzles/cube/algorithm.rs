//! Moves as cubers write them: turns, groups, commutators and conjugates.
//!
//! Everything expands into one list, whose length is checked before it grows. So a short text
//! cannot ask for much time or memory.

use winnow::{
    ModalResult, Parser,
    ascii::{digit1, space0},
    combinator::{alt, not, opt, preceded, repeat, terminated},
    token::{any, one_of, take_till, take_until, take_while},
};

use super::{
    Face, Turn,
    options::{Options, X2},
    turn::Layers,
};
use crate::puzzle::{MAX_MOVES, Malformed, Warnings};

/// The most brackets that may be open at once.
const MAX_DEPTH: usize = 32;
/// The most times that a group may repeat.
const MAX_REPEAT: usize = 10_000;

const PRIMES: [char; 8] = ['\'', '’', '‘', '′', '´', 'ʼ', '`', 'i'];

pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}

/// Skips spaces, comments and a count of moves such as `(20f)`.
fn padding(text: &mut &str) -> ModalResult<()> {
    let blanks = take_while(1.., |symbol| {
        is_blank(symbol) || matches!(symbol, ';' | '.')
    });
    let to_line_end = ("//", take_till(0.., ['\n', '\r']));
    let comment = alt((
        to_line_end.void(),
        ("/*", take_until(0.., "*/"), "*/").void(),
    ));
    let metric = take_while(0.., ('a'..='z', 'A'..='Z', '0'..='9', [' ', ',', '*']));
    let unit = alt(("f", "q", "s", "h", "HTM", "FTM", "QTM", "STM", "moves"));
    let count = ('(', digit1, space0, opt((unit, metric)), ')');
    repeat(0.., alt((blanks.void(), comment, count.void()))).parse_next(text)
}

fn layers(text: &mut &str) -> ModalResult<(Face, Layers)> {
    let face = || any.verify_map(Face::from_letter);
    let others = any.verify_map(|letter: char| match letter.to_ascii_uppercase() {
        'M' => Some((Face::Left, Layers::Slice)),
        'E' => Some((Face::Down, Layers::Slice)),
        'S' => Some((Face::Front, Layers::Slice)),
        'X' => Some((Face::Right, Layers::Whole)),
        'Y' => Some((Face::Up, Layers::Whole)),
        'Z' => Some((Face::Front, Layers::Whole)),
        capital => Some((Face::from_letter(capital)?, Layers::Wide)),
    });
    alt((
        terminated(face(), one_of(['w', 'W'])).map(|face| (face, Layers::Wide)),
        terminated(face(), 'v').map(|face| (face, Layers::Whole)),
        face().map(|face| (face, Layers::Outer)),
        others,
    ))
    .parse_next(text)
}

/// Layers that may have a number before them, as on larger cubes: `2R` is the second from the right,
/// and `2Rw` the first two. Says too whether the turn is seen from the opposite face.
fn numbered_layers(text: &mut &str) -> ModalResult<(Face, Layers, bool)> {
    (opt(one_of('1'..='3')), layers)
        .verify_map(|(depth, (face, layers))| match (depth, layers) {
            (None, _) | (Some('1'), Layers::Outer) | (Some('2'), Layers::Wide) => {
                Some((face, layers, false))
            }
            (Some('2'), Layers::Outer) => Some((face, Layers::Slice, false)),
            (Some('3'), Layers::Outer) => Some((face.opposite(), Layers::Outer, true)),
            (Some('3'), Layers::Wide) => Some((face, Layers::Whole, false)),
            _ => None,
        })
        .parse_next(text)
}

/// A count and a prime, in either order and both optional.
fn amount<'a>(text: &mut &'a str) -> ModalResult<(Option<&'a str>, bool)> {
    let prime = || one_of(PRIMES);
    let count = || opt(alt((digit1, '²'.value("2"), '³'.value("3"))));
    let suffix = alt((
        preceded(prime(), count()).map(|count| (count, true)),
        (count(), opt(prime())).map(|(count, prime)| (count, prime.is_some())),
    ));
    terminated(suffix, not(one_of((PRIMES, '0'..='9')))).parse_next(text)
}

/// `None` for a full circle, such as `R4`.
fn turn(text: &mut &str) -> ModalResult<Option<Turn>> {
    (numbered_layers, amount)
        .verify_map(|((face, layers, mirrored), (count, prime))| {
            let count = count.unwrap_or("1").parse().ok();
            let quarters = count.filter(|count: &u8| (1..=9).contains(count))? % 4;
            let turn = (quarters > 0).then(|| Turn::of(face, layers, quarters));
            Some(turn.map(|turn| {
                if prime != mirrored {
                    turn.inverse()
                } else {
                    turn
                }
            }))
        })
        .parse_next(text)
}

/// Whether a word is exactly one move.
pub(super) fn is_turn(word: &str) -> bool {
    turn.parse(word).is_ok()
}

/// The words before a colon that name a line's moves, as in `Cross: R U`.
pub(super) fn label(line: &str) -> Option<&str> {
    const LONGEST: usize = 48;
    let is_odd = |symbol: char| "[:,;/'\n\r".contains(symbol);
    let (end, _) = line
        .char_indices()
        .take(LONGEST)
        .find(|&(_, symbol)| is_odd(symbol))?;
    let words = line[..end].split_whitespace();
    let turns = words.clone().filter(|word| is_turn(word)).count();
    let is_named = turns <= 1 && turns < words.count() && line[..end].contains(char::is_alphabetic);
    (is_named && line[end..].starts_with(':')).then(|| line[..end].trim())
}

/// The moves of a list as Python or JSON prints it, such as `['R', "U'"]`.
fn listed(text: &str) -> Option<String> {
    let inside = text
        .trim()
        .strip_prefix(['[', '('])?
        .strip_suffix([']', ')'])?;
    let unquoted = |item: &str| {
        let quote = item.chars().next().filter(|it| matches!(it, '\'' | '"'))?;
        let word = item[1..].strip_suffix(quote)?.replace('\\', "");
        is_turn(&word).then_some(word)
    };
    let items = inside
        .split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty());
    Some(items.map(unquoted).collect::<Option<Vec<_>>>()?.join(" "))
}

pub(super) fn parse(text: &str) -> Result<Vec<Turn>, Malformed> {
    read(text, &Options::default(), &mut Vec::new())
}

pub(super) fn read(
    text: &str,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<Vec<Turn>, Malformed> {
    let list = listed(text);
    let text = list.as_deref().unwrap_or(text);
    let mut reader = Reader {
        text,
        rest: text,
        turns: Vec::new(),
        x2: options.x2,
        warnings,
    };
    reader.sequence(0, false)?;
    match reader.rest {
        "" => Ok(reader.turns),
        rest if rest.starts_with(':') => Err(reader.fault(rest, "belongs in [F: R U]")),
        rest => Err(reader.fault(rest, "closes no bracket")),
    }
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
    turns: Vec<Turn>,
    x2: Option<X2>,
    warnings: &'a mut Warnings,
}

impl Reader<'_> {
    /// Reads up to a closing bracket, a colon or the end; also up to a comma, if one is awaited.
    fn sequence(&mut self, depth: usize, until_comma: bool) -> Result<(), Malformed> {
        loop {
            padding(&mut self.rest).expect("padding may be empty");
            let here = self.rest;
            let before = self.text[..self.text.len() - here.len()].trim_end_matches([' ', '\t']);
            let opens_line = before.is_empty() || before.ends_with(['\n', '\r']);
            if depth == 0 && opens_line && label(here).is_some() {
                self.rest = here.split_once(':').map_or("", |(_, moves)| moves);
                continue;
            }
            match here.chars().next() {
                None | Some(')' | ']' | ':') => return Ok(()),
                Some(',') if until_comma => return Ok(()),
                Some(',') => self.rest = &here[1..],
                Some('(' | '[') => self.group(depth + 1)?,
                Some(_) => {
                    let turn = turn(&mut self.rest)
                        .map_err(|_| self.fault(here, "is not a move such as R, U2 or F'"))?;
                    self.make_room(1, here)?;
                    self.turns.extend(turn);
                    if here.starts_with(|symbol: char| symbol.is_ascii_digit()) {
                        self.warn("a number before a face is read as its layer, so 2R is M'; a half turn is R2");
                    }
                }
            }
        }
    }

    /// Reads `(A)`, `[A]`, `[A, B]` or `[A: B]`, and its amount.
    fn group(&mut self, depth: usize) -> Result<(), Malformed> {
        let (opening, start) = (self.rest, self.turns.len());
        if depth > MAX_DEPTH {
            return Err(self.fault(opening, &format!("is over {MAX_DEPTH} brackets deep")));
        }
        let square = opening.starts_with('[');
        self.rest = &opening[1..];
        self.sequence(depth, square)?;
        if square && self.rest.starts_with(']') {
            self.rotate(opening[1..opening.len() - self.rest.len()].trim(), start);
        }
        if square && self.rest.starts_with([',', ':']) {
            let (commutator, middle) = (self.rest.starts_with(','), self.turns.len());
            self.rest = &self.rest[1..];
            self.sequence(depth, true)?;
            let undone = if commutator { self.turns.len() } else { middle };
            self.make_room(undone - start, opening)?;
            for place in (start..middle).rev().chain((middle..undone).rev()) {
                self.turns.push(self.turns[place].inverse());
            }
        }
        let closing = if square { ']' } else { ')' };
        match self.rest.strip_prefix(closing) {
            Some(_) => self.close(start),
            None if self.rest.is_empty() => Err(self.fault(opening, "is never closed")),
            None => Err(self.fault(self.rest, &format!("stands where {closing} should"))),
        }
    }

    /// Makes a rotation of the turn at `start`, if it stood alone in square brackets, as in `[r]`.
    fn rotate(&mut self, inside: &str, start: usize) {
        let [turn] = self.turns[start..] else { return };
        match turn.layers() {
            _ if !is_turn(inside) => {}
            Layers::Wide if inside.starts_with(char::is_lowercase) => {
                self.turns[start] = turn.with_layers(Layers::Whole);
            }
            Layers::Outer => self.warn(
                "a capital in brackets is read as a turn of its face; a rotation is [r] or x",
            ),
            _ => {}
        }
    }

    /// Reads `x3` after a group. As a rotation, nobody would write a count over 2.
    fn times(&mut self) -> Option<usize> {
        let mut rest = self.rest;
        let times = (
            space0,
            one_of(['x', 'X']),
            space0,
            digit1,
            not(one_of((PRIMES, 'A'..='Z'))),
        );
        let found: ModalResult<_> = times
            .map(|(_, _, gap, count, ())| (gap, count))
            .parse_next(&mut rest);
        let (gap, count): (&str, &str) = found.ok()?;
        match (count.parse().unwrap_or(usize::MAX), self.x2) {
            (2, None) if gap.is_empty() => {
                self.warn("x2 after a group is read as a rotation; twice is (…)2 (--x2 twice or --x2 rotation settles it)");
                None
            }
            (2, Some(X2::Rotation)) | (1, _) if gap.is_empty() => None,
            (count, _) => {
                self.rest = rest;
                Some(count)
            }
        }
    }

    fn warn(&mut self, warning: &str) {
        if !self.warnings.iter().any(|given| given == warning) {
            self.warnings.push(warning.into());
        }
    }

    /// Reads a closing bracket, and repeats or inverts the turns from `start` on.
    fn close(&mut self, start: usize) -> Result<(), Malformed> {
        let closing = self.rest;
        let times = opt((space0, one_of(['*', '×', '^']), space0));
        let (count, prime) = preceded((any, times), amount)
            .verify_map(|(count, prime)| Some((count.unwrap_or("1").parse().ok()?, prime)))
            .parse_next(&mut self.rest)
            .unwrap_or((0, false));
        let is_rotation = matches!(self.turns[start..], [turn] if turn.layers() == Layers::Whole);
        let count = match count {
            1 if !is_rotation => self.times().unwrap_or(1),
            count => count,
        };
        if !(1..=MAX_REPEAT).contains(&count) {
            return Err(self.fault(closing, &format!("is no count from 1 to {MAX_REPEAT}")));
        }
        let group = start..self.turns.len();
        if prime {
            let turns = &mut self.turns[start..];
            turns.reverse();
            turns.iter_mut().for_each(|turn| *turn = turn.inverse());
        }
        if !group.is_empty() {
            self.make_room(group.len().saturating_mul(count - 1), closing)?;
            (1..count).for_each(|_| self.turns.extend_from_within(group.clone()));
        }
        Ok(())
    }

    fn make_room(&self, more: usize, here: &str) -> Result<(), Malformed> {
        if more > MAX_MOVES - self.turns.len() {
            return Err(self.fault(here, &format!("makes over {MAX_MOVES} moves")));
        }
        Ok(())
    }

    /// Blames the token with which `here`, a tail of the text, begins.
    fn fault(&self, here: &str, complaint: &str) -> Malformed {
        let token = here.split(is_blank).next().unwrap_or(here);
        let before = &self.text[..self.text.len() - here.len()];
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let place = match before.matches('\n').count() {
            0 => format!("character {column}"),
            breaks => format!("line {}, character {column}", breaks + 1),
        };
        Malformed::token(token, format!("({place}) {complaint}"))
    }
}
