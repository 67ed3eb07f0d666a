//! What all five puzzles' files share: the tables and JSON among their lines become records.

use std::collections::VecDeque;

use serde_json::Value;

use super::{
    Fields, Format, Item, Line, Readable, Record, Text,
    json::{self, Objects},
    lines::{Lines, is_empty},
    record::with_metadata,
    table::Table,
};
use crate::puzzle::Malformed;

/// The most events whose rows are left out after a word on the first.
const MAX_EVENTS: usize = 100;

/// It knows its puzzle by functions and not by type, so that the static site has one copy of it.
pub(crate) struct Front<'a> {
    lines: Lines<'a>,
    column: Option<String>,
    classify: fn(&str) -> Line,
    of_event: for<'t> fn(&str, &'t str) -> Option<Vec<&'t str>>,
    exported: fn(&Fields) -> Vec<Fields>,
    table: Option<Table>,
    objects: Option<Objects>,
    other_events: Vec<String>,
    ready: VecDeque<Item>,
    /// Whether the file has proved to be of a format that has no records.
    pub plain: bool,
}

impl<'a> Front<'a> {
    pub fn new<P: Readable>(text: Text<'a>, format: &Format) -> Self {
        Self {
            lines: Lines::new(text),
            column: format.column.clone(),
            classify: P::classify,
            of_event: P::of_event,
            exported: P::exported,
            table: None,
            objects: None,
            other_events: Vec::new(),
            ready: VecDeque::new(),
            plain: false,
        }
    }

    fn take_line(&mut self, number: usize, line: String) {
        if self.plain || is_empty(line.trim()) {
            self.ready.push_back(Item::Line(number, line));
        } else if json::begins_object(&line, &mut self.lines) {
            self.objects = Some(Objects::new(number, line));
        } else if json::is_bracket(&line)
            || self.take_header(&line)
            || self.take_list(number, &line)
        {
        } else if let Some(table) = self.table.as_ref().filter(|table| table.holds(&line)) {
            match table.row(&line, &mut self.lines) {
                Some(Ok(fields)) => self.take_row(number, fields),
                Some(Err(fault)) => self.refuse(number, line, fault),
                None => {}
            }
        } else {
            self.ready.push_back(Item::Line(number, line));
        }
    }

    /// Words with a comma among them head a table only if something like a position is under them.
    fn take_header(&mut self, line: &str) -> bool {
        let Some(table) = Table::headed_by(line, self.column.as_deref()) else {
            return false;
        };
        let classify = self.classify;
        let has_position = |table: &Table, row: &str| {
            let is_position = |cell: &str| !cell.is_empty() && classify(cell) != Line::Prose;
            table.holds(row) && table.pieces(row).map(str::trim).any(is_position)
        };
        let is_header = match &self.table {
            // A row may well be named “cube”.
            Some(_) => !has_position(&table, line) && !line.contains(['/', '#', '\'']),
            None if self.column.is_some() || !line.trim().contains(' ') => true,
            None => self
                .lines
                .peek()
                .is_some_and(|row| has_position(&table, &row)),
        };
        if is_header {
            self.table = Some(table);
        }
        is_header
    }

    /// Reads a JSON array of whole positions.
    fn take_list(&mut self, number: usize, line: &str) -> bool {
        let list = line.trim_start().starts_with('[').then(|| line.parse());
        let Some(Ok(Value::Array(items))) = list else {
            return false;
        };
        let is_whole = |text: &str| text.len() > 4 && (self.classify)(text) == Line::Whole;
        if !items.iter().all(|item| item.is_string())
            || !items.iter().any(|item| item.as_str().is_some_and(is_whole))
        {
            return false;
        }
        for item in items {
            let fields = Fields::from_iter([("position".into(), item)]);
            let record = Record::new(number, fields, None);
            record.into_iter().for_each(|record| self.admit(record));
        }
        true
    }

    fn take_row(&mut self, number: usize, fields: Fields) {
        if let Ok(mut record) = Record::new(number, fields, self.column.as_deref()) {
            record.in_table = true;
            self.admit(record);
        }
    }

    fn take_object(&mut self, number: usize, text: String) {
        let why = match text.parse() {
            Ok(value) => match self.take_value(number, value) {
                true => return,
                false => "no field has a name such as “position” (--column names another)".into(),
            },
            // Its own count of lines would contradict the file's.
            Err(error) => {
                serde_json::Error::to_string(&error).replace("at line 1 column", "at column")
            }
        };
        let fault = Malformed::token(&text, format!("is no JSON object with a position: {why}"));
        self.refuse(number, text, fault);
    }

    /// Takes a record, or those within a value, and says whether there was any.
    fn take_value(&mut self, number: usize, value: Value) -> bool {
        let inner: Vec<Value> = match value {
            Value::Array(items) => items,
            Value::Object(fields) => {
                let fields = with_metadata(fields);
                let is_list = |value: &Value| value.get(0).is_some_and(Value::is_object);
                match Record::new(number, fields, self.column.as_deref()) {
                    // Beside a list of records, “puzzle” names their kind.
                    Ok(record)
                        if record.column == "puzzle" && record.fields.values().any(is_list) =>
                    {
                        record.fields.into_values().collect()
                    }
                    Ok(record) => {
                        self.admit(record);
                        return true;
                    }
                    Err(fields) => match (self.exported)(&fields) {
                        exported if exported.is_empty() => fields.into_values().collect(),
                        exported => exported.into_iter().map(Value::Object).collect(),
                    },
                }
            }
            _ => return false,
        };
        let is_list_of_records = |item: &Value| {
            item.as_object()
                .is_some_and(|it| Record::new(number, it.clone(), self.column.as_deref()).is_ok())
        };
        let (listed, mut any) = (inner.iter().any(is_list_of_records), false);
        for item in inner {
            match item {
                // One that lacks what its neighbours have is a fault, and not to be passed over.
                Value::Object(_) if listed => {
                    self.take_object(number, item.to_string());
                    any = true;
                }
                item => any |= self.take_value(number, item),
            }
        }
        any
    }

    /// Hands a record on, unless it is of another puzzle. A 2×2×2's scramble would pass for ours.
    fn admit(&mut self, record: Record) {
        let event = record
            .field(&["eventid", "event", "puzzle"])
            .unwrap_or_default();
        match (self.of_event)(&event, &record.text) {
            Some(texts) => self.ready.extend(texts.into_iter().map(|text| {
                let mut record = Box::new(record.clone());
                record.text = text.into();
                Item::Record(record)
            })),
            None if self.other_events.contains(&event) => {}
            None => {
                let fault = Malformed::token(&event, "is another puzzle, so its rows are left out");
                self.refuse(record.line, record.text, fault);
                if self.other_events.len() < MAX_EVENTS {
                    self.other_events.push(event);
                }
            }
        }
    }

    fn refuse(&mut self, number: usize, text: String, fault: Malformed) {
        self.ready
            .push_back(Item::Faulty(text, fault.on_line(number)));
    }
}

impl Iterator for Front<'_> {
    type Item = Item;

    fn next(&mut self) -> Option<Item> {
        while self.ready.is_empty() {
            if let Some(objects) = &mut self.objects {
                match objects.next(&mut self.lines) {
                    Some((number, text)) => self.take_object(number, text),
                    None => self.objects = None,
                }
                continue;
            }
            match self.lines.next()? {
                Item::Line(number, line) => self.take_line(number, line),
                other => return Some(other),
            }
        }
        self.ready.pop_front()
    }
}
