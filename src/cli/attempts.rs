//! What `check` and `improve` read: positions with moves, from JSON, a table or a collection of rooms.

use std::io::Read;

use serde_json::json;

use super::{CliError, printing::remark};
use crate::{
    crates::{Claims, MAX_COLLECTION_BYTES},
    puzzle::{self, Fields, Format, Front, Item, Line, Malformed, Metric, Record},
    puzzles::{Kind, Playable},
};

/// The most lines of words that may stand above a table, and above the first room of a collection.
const MAX_TITLE_LINES: usize = 8;
const MAX_HEADER_LINES: usize = 10_000;

/// Each with its number in the input, from 1. The solutions of one room have that room's number.
pub(super) type Attempts = Box<dyn Iterator<Item = (usize, Result<Box<Record>, Malformed>)> + Send>;

/// With a metric, each room of a collection gives only the solution that is best in it.
pub(super) fn read<P: Playable>(
    bytes: Box<dyn Read + Send>,
    format: &Format,
    best_in: Option<Metric>,
) -> Result<Attempts, CliError> {
    let text = puzzle::decode_as(bytes, format.encoding.clone(), P::declared_encoding);
    let mut front = Front::new::<P>(text, format);
    let mut head = Vec::new();
    while P::NAME == Kind::Crates.name()
        && head.len() < MAX_HEADER_LINES
        && let Some(item) = front.next()
    {
        let is_room = match &item {
            Item::Line(_, line) => {
                let is_row = P::classify(line) != Line::Prose && line.contains('#');
                is_row && line.contains(['@', '+', '$', 'p', 'P']) || line.contains("<Level")
            }
            Item::Pause => false,
            _ => return Ok(records(head.into_iter().chain([item]).chain(front))),
        };
        head.push(item);
        if is_room {
            front.plain = true;
            return stored(&text_of(head.into_iter().chain(front))?, best_in);
        }
    }
    Ok(records(head.into_iter().chain(front)))
}

/// Any other line is a fault, but for the title of a table.
fn records(items: impl Iterator<Item = Item> + Send + 'static) -> Attempts {
    let mut items =
        items.filter(|item| !matches!(item, Item::Line(_, line) if puzzle::says_nothing(line)));
    let mut first = Vec::new();
    while first.len() <= MAX_TITLE_LINES
        && first
            .last()
            .is_none_or(|item| matches!(item, Item::Line(..)))
    {
        let Some(item) = items.next() else { break };
        first.push(item);
    }
    if matches!(first.last(), Some(Item::Record(record)) if record.in_table) {
        first.drain(..first.len() - 1);
    }
    let records = first.into_iter().chain(items).filter_map(|item| match item {
        Item::Record(record) => Some(Ok(record)),
        Item::Faulty(_, fault) | Item::Broken(fault) => Some(Err(fault)),
        Item::Line(number, line) => {
            let complaint = "is no JSON object with a position, and no row under a header such as “position,moves”";
            Some(Err(Malformed::token(&line, complaint).on_line(number)))
        }
        Item::Pause => None,
    });
    Box::new((1..).zip(records))
}

/// Joins lines again, each under its own number, until they are too many for a collection.
fn text_of(items: impl Iterator<Item = Item>) -> Result<String, Malformed> {
    let (mut text, mut last) = (String::new(), 1);
    for item in items {
        match item {
            Item::Line(number, line) => {
                text += &"\n".repeat(number.saturating_sub(last));
                text += &line;
                last = number;
            }
            Item::Broken(fault) => return Err(fault),
            _ => {}
        }
        if text.len() > MAX_COLLECTION_BYTES {
            break;
        }
    }
    Ok(text)
}

/// The solutions that a collection holds. A faulty room is a fault, whether it has any or not.
fn stored(text: &str, best_in: Option<Metric>) -> Result<Attempts, CliError> {
    let rooms = Claims::read(text.as_bytes())?;
    let bare = rooms.iter().filter(|it| it.solutions.is_empty()).count();
    if bare == rooms.len() {
        return Err(CliError::because(
            "no room here has a stored solution; `unscramble solve crates --out FILE.sok` adds them",
        ));
    } else if bare > 0 {
        let all = rooms.len();
        remark(format_args!(
            "Rooms with no stored solution: {bare} of {all}."
        ));
    }
    Ok(Box::new((1..).zip(rooms).flat_map(
        move |(index, mut room)| {
            best_in.into_iter().for_each(|it| room.keep_best(it));
            records_of(room).map(move |record| (index, record))
        },
    )))
}

fn records_of(room: Claims) -> impl Iterator<Item = Result<Box<Record>, Malformed>> {
    let fault = room.position.as_ref().err().cloned();
    let records = room.solutions.into_iter().filter_map(move |moves| {
        let fields = [
            ("position", json!(room.position.as_ref().ok()?)),
            ("title", json!(room.title)),
            ("label", json!(moves.label)),
            ("moves", json!(moves.steps)),
        ];
        let fields = fields.into_iter().filter(|(_, value)| value != "");
        let fields = Fields::from_iter(fields.map(|(name, value)| (name.into(), value)));
        Some(Ok(Box::new(Record::new(room.line, fields, None).ok()?)))
    });
    fault.map(Err).into_iter().chain(records)
}
