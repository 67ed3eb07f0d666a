//! A position with the moves that are said to solve it, as `check` and `improve` take them.

use serde_json::Value;

use super::lenient;
use crate::{
    puzzle::{Entry, Malformed, Record},
    puzzles::Playable,
};

/// The names of a field that holds a model's reply. Read leniently, it goes before the record's moves.
const REPLY_NAMES: [&str; 4] = ["reply", "response", "completion", "output"];

pub(crate) struct Attempt<P: Playable> {
    pub index: usize,
    pub entry: Entry<P>,
    /// An error also if the position is one.
    pub moves: Result<Vec<P::Move>, Malformed>,
    /// The part of a reply that was read as the moves.
    pub graded: Option<String>,
}

impl<P: Playable> Attempt<P> {
    /// If `lenient`, the text is a reply in which the moves are to be found.
    pub fn new(
        index: usize,
        mut entry: Entry<P>,
        text: Result<String, Malformed>,
        options: &P::Options,
        lenient: bool,
    ) -> Self {
        let mut graded = None;
        let read = |at: &P| {
            let mut text = text?;
            if lenient {
                let found = lenient::find(&text, &|text| Some(at.parse_moves(text).ok()?.len()));
                let found = found.ok_or_else(|| Malformed::new("the reply has no answer"))?;
                if let count @ 2.. = found.answers {
                    let warning =
                        format!("the reply has {count} different answers, and the last is graded");
                    entry.warnings.push(warning);
                }
                text = P::loosely(graded.insert(found.text));
            }
            at.read_moves(&text, &entry.text, options, &mut entry.warnings)
        };
        let moves = entry.position.as_ref().map_err(Clone::clone).and_then(read);
        Self {
            index,
            entry,
            moves,
            graded,
        }
    }

    pub fn of_record(
        index: usize,
        record: Result<Box<Record>, Malformed>,
        options: &P::Options,
        lenient: bool,
    ) -> Self {
        let record = match record {
            Ok(record) => record,
            Err(fault) => {
                let entry = Entry::new(String::new(), Err(fault));
                return Self::new(index, entry, Ok(String::new()), options, lenient);
            }
        };
        let (entry, plain) = (record.entry(options), P::Options::default());
        let (text, options) = match lenient.then(|| reply_of(&record)).flatten() {
            Some(reply) => (Ok(reply), options),
            None if record.is_printed::<P>() => (moves_of(&record), &plain),
            None => (moves_of(&record), options),
        };
        let mut attempt = Self::new(index, entry, text, options, lenient);
        attempt.moves = attempt.moves.map_err(|fault| fault.on_line(record.line));
        attempt
    }

    /// With roughly what it takes in memory.
    pub fn sized(self) -> (Self, usize) {
        let bytes = self.entry.bytes() + self.moves.as_deref().map_or(0, size_of_val);
        (self, bytes)
    }
}

/// A reply is text, or the last message of a chat. One that is null is empty.
fn reply_of(record: &Record) -> Option<String> {
    fn text(reply: &Value) -> String {
        match reply {
            Value::String(reply) => reply.clone(),
            Value::Null => String::new(),
            Value::Array(messages) if messages.iter().all(Value::is_object) => {
                messages.last().map(text).unwrap_or_default()
            }
            Value::Object(message) => {
                let content = message.get("content").or(message.get("text"));
                content.map_or_else(|| reply.to_string(), text)
            }
            other => other.to_string(),
        }
    }
    let named = |name| (record.fields.iter()).find(|(own, _)| own.eq_ignore_ascii_case(name));
    REPLY_NAMES
        .into_iter()
        .find_map(named)
        .map(|(_, reply)| text(reply))
}

/// The moves of a record, as they are written.
fn moves_of(record: &Record) -> Result<String, Malformed> {
    let moves = record.field(&["moves", "solution", "answer"]);
    match (moves, record.field(&["status"])) {
        (Some(moves), _) => Ok(moves),
        // `solve` found no solution, which leaves the position unfinished.
        (None, Some(status)) if status != "solved" => Ok(String::new()),
        (None, _) if record.in_table => Err(Malformed::new(
            "the table has no column “moves” or “solution”",
        )),
        (None, _) => Err(Malformed::new("the object has no \"moves\"")),
    }
}

/// For moves that fail: a clause that says so, if they are a solution in another program's convention.
pub(super) fn other_convention<P: Playable>(
    mut position: P,
    moves: &[P::Move],
) -> Option<&'static str> {
    let (moves, clause) = P::other_reading(moves)?;
    (position.apply_all(&moves).is_ok() && position.is_solved()).then_some(clause)
}
