//! Moves as cubers write them: turns, groups, commutators and conjugates.
//!
//! Everything expands into one list, whose length is checked before it grows. So a short text
//! cannot ask for much time or memory.

use winnow::{
    ModalResult, Parser,
    ascii::{digit1, space0},
    combinator::{alt, not, opt, preceded, repeat, terminated},
    token::{any, one_of, take_till, take_while},
};

use super::{Face, Turn, turn::Layers};
use crate::puzzle::{MAX_MOVES, Malformed};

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
    let comment = ("//", take_till(0.., ['\n', '\r']));
    let metric = take_while(0.., ('a'..='z', 'A'..='Z', '0'..='9', [' ', ',', '*']));
    let unit = alt(("f", "q", "s", "h", "HTM", "FTM", "QTM", "STM", "moves"));
    let count = ('(', digit1, space0, opt((unit, metric)), ')');
    repeat(0.., alt((blanks.void(), comment.void(), count.void()))).parse_next(text)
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
        face().map(|face| (face, Layers::Outer)),
        others,
    ))
    .parse_next(text)
}

/// A count and a prime, in either order and both optional.
fn amount<'a>(text: &mut &'a str) -> ModalResult<(Option<&'a str>, bool)> {
    let prime = || one_of(PRIMES);
    let suffix = alt((
        preceded(prime(), opt(digit1)).map(|count| (count, true)),
        (opt(digit1), opt(prime())).map(|(count, prime)| (count, prime.is_some())),
    ));
    terminated(suffix, not(one_of((PRIMES, '0'..='9')))).parse_next(text)
}

fn turn(text: &mut &str) -> ModalResult<Turn> {
    (layers, amount)
        .verify_map(|((face, layers), (count, prime))| {
            let quarters = count.unwrap_or("1").parse().ok();
            let turn = Turn::of(face, layers, quarters.filter(|q| (1..=3).contains(q))?);
            Some(if prime { turn.inverse() } else { turn })
        })
        .parse_next(text)
}

/// Whether a word is exactly one move.
pub(super) fn is_turn(word: &str) -> bool {
    turn.parse(word).is_ok()
}

pub(super) fn parse(text: &str) -> Result<Vec<Turn>, Malformed> {
    let mut reader = Reader {
        text,
        rest: text,
        turns: Vec::new(),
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
}

impl Reader<'_> {
    /// Reads up to a closing bracket, a colon or the end; also up to a comma, if one is awaited.
    fn sequence(&mut self, depth: usize, until_comma: bool) -> Result<(), Malformed> {
        loop {
            padding(&mut self.rest).expect("padding may be empty");
            let here = self.rest;
            match here.chars().next() {
                None | Some(')' | ']' | ':') => return Ok(()),
                Some(',') if until_comma => return Ok(()),
                Some(',') => self.rest = &here[1..],
                Some('(' | '[') => self.group(depth + 1)?,
                Some(_) => {
                    let turn = turn(&mut self.rest)
                        .map_err(|_| self.fault(here, "is not a move such as R, U2 or F'"))?;
                    self.make_room(1, here)?;
                    self.turns.push(turn);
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

    /// Reads a closing bracket, and repeats or inverts the turns from `start` on.
    fn close(&mut self, start: usize) -> Result<(), Malformed> {
        let closing = self.rest;
        let times = opt((space0, one_of(['*', '×', '^']), space0));
        let (count, prime) = preceded((any, times), amount)
            .verify_map(|(count, prime)| Some((count.unwrap_or("1").parse().ok()?, prime)))
            .verify(|(count, _): &(usize, bool)| (1..=MAX_REPEAT).contains(count))
            .parse_next(&mut self.rest)
            .map_err(|_| self.fault(closing, &format!("is no count from 1 to {MAX_REPEAT}")))?;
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
