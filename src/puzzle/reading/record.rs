//! A row of a table, or a JSON object: a position among named fields.

use serde_json::{Map, Value};

use super::{Entry, Readable};
use crate::puzzle::Malformed;

pub(crate) type Fields = Map<String, Value>;

/// The names of a field that holds a position. The first that a record has is read.
const POSITION_NAMES: &[&str] = &[
    "position",
    "scramble",
    "facelets",
    "board",
    "state",
    "gamestr",
    "xsb",
    "tiles",
    "grid",
    "scrambles",
    "mélange",
    "mezcla",
    "embaralhamento",
    "barreja",
    "скрамбл",
    "スクランブル",
    "스크램블",
    "打乱",
    "打乱公式",
    "打亂",
    "puzzle",
    "cube",
    "lock",
    "room",
    "level",
];

/// A name without its case, spaces and punctuation.
pub(super) fn plain_name(name: &str) -> String {
    name.to_lowercase()
        .replace(|symbol: char| !symbol.is_alphanumeric(), "")
}

pub(super) fn is_position_name(name: &str) -> bool {
    name.len() < 32 && POSITION_NAMES.contains(&plain_name(name).as_str())
}

/// The fields with one of these names, in the order of the names.
fn named<'a>(fields: &'a Fields, names: &[&str]) -> Vec<(&'a String, &'a Value)> {
    let plain: Vec<_> = fields.keys().map(|name| plain_name(name)).collect();
    let find = |name: &&str| fields.iter().nth(plain.iter().position(|it| it == name)?);
    names.iter().filter_map(find).collect()
}

/// A value as text, with `between` the items of an array.
fn spelled(value: &Value, between: &str) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| spelled(item, " ")).collect();
            items.join(between)
        }
        other => other.to_string(),
    }
}

/// Reasoning Gym keeps the position apart from its answer.
pub(super) fn with_metadata(mut fields: Fields) -> Fields {
    if let Some(Value::Object(more)) = fields.get("metadata").cloned()
        && !fields.contains_key("position")
    {
        fields.extend(more);
    }
    fields
}

/// Roughly what fields take in memory.
pub(crate) fn bytes_of(fields: &Fields) -> usize {
    fn within(value: &Value) -> usize {
        size_of::<Value>()
            + match value {
                Value::String(text) => text.len(),
                Value::Array(items) => items.iter().map(within).sum(),
                Value::Object(fields) => bytes_of(fields),
                _ => 0,
            }
    }
    fields
        .iter()
        .map(|(name, value)| size_of::<String>() + name.len() + within(value))
        .sum()
}

#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub line: usize,
    /// The position as it is written.
    pub text: String,
    /// The name of the field that holds it.
    pub column: String,
    pub fields: Fields,
    pub in_table: bool,
    /// Whether the user chose the column.
    chosen: bool,
}

impl Record {
    /// Gives the fields back if none of them holds a position.
    pub fn new(line: usize, fields: Fields, column: Option<&str>) -> Result<Self, Fields> {
        let candidates = match column {
            Some(column) => named(&fields, &[&plain_name(column)]),
            None => named(&fields, POSITION_NAMES),
        };
        let is_text = |value: &Value| match value {
            Value::Array(items) => !items.iter().any(Value::is_object),
            other => !other.is_null() && !other.is_object(),
        };
        let Some((name, value)) = candidates.into_iter().find(|(_, value)| is_text(value)) else {
            return Err(fields);
        };
        // Rows are arrays, or strings that are too long to be one cell or one move.
        let is_row = |item: &Value| item.is_array() || item.as_str().is_some_and(|it| it.len() > 4);
        let text = match value.as_array() {
            Some(items) if !items.iter().all(is_row) => value.to_string(),
            _ => spelled(value, "\n"),
        };
        Ok(Self {
            line,
            text,
            column: name.clone(),
            chosen: column.is_some(),
            fields,
            in_table: false,
        })
    }

    /// Reads a JSON object that stands in no file.
    #[cfg(feature = "app")]
    pub fn of_object(text: &str, column: Option<&str>) -> Result<Self, Malformed> {
        let fields = serde_json::from_str(text);
        let fields = fields
            .map_err(|error| Malformed::token(text, format!("is no JSON object: {error}")))?;
        let lacking =
            |_| Malformed::new("no field has a name such as “position” (--column names another)");
        Self::new(Malformed::NO_LINE, with_metadata(fields), column).map_err(lacking)
    }

    /// The first field with one of these names that is not the position, as text.
    pub fn field(&self, names: &[&str]) -> Option<String> {
        let mut found = named(&self.fields, names).into_iter();
        let (_, value) = found.find(|(name, value)| **name != self.column && !value.is_null())?;
        Some(spelled(value, " "))
    }

    pub fn title(&self) -> Option<String> {
        let names: &[&str] = match self.in_table {
            true => &["title", "name", "id"],
            false => &["title", "name"],
        };
        self.field(names).filter(|title| !title.trim().is_empty())
    }

    /// Whether `solve` or `check` printed it, so that it is in our own notation already.
    pub fn is_printed<P: Readable>(&self) -> bool {
        self.field(&["status"])
            .is_some_and(|status| status != "invalid")
            && self.field(&["puzzle"]).is_some_and(|name| name == P::NAME)
    }

    pub fn entry<P: Readable>(&self, options: &P::Options) -> Entry<P> {
        let plain = P::Options::default();
        let options = if self.is_printed::<P>() {
            &plain
        } else {
            options
        };
        let mut entry = super::entry(self.text.clone(), options);
        if entry.position.is_err() {
            if let Ok(position) = P::parse_with(&self.text, &plain) {
                entry.position = Ok(position);
                let warning = "the options do not fit this position, so it is read without them";
                entry.warnings.push(warning.into());
            } else if let Some(position) = self.as_rows(options) {
                entry.position = Ok(position);
            }
        }
        entry.warnings.extend(self.rival(&entry.position, options));
        Entry {
            title: self.title(),
            position: entry.position.map_err(|fault| fault.on_line(self.line)),
            fields: self.fields.clone(),
            ..entry
        }
    }

    /// An array of short strings may be a small grid's rows after all.
    fn as_rows<P: Readable>(&self, options: &P::Options) -> Option<P> {
        let rows = self.fields.get(&self.column).filter(|it| it.is_array())?;
        P::parse_with(&spelled(rows, "\n"), options).ok()
    }

    /// Names another field that could have been meant, and holds another position.
    fn rival<P: Readable>(
        &self,
        read: &Result<P, Malformed>,
        options: &P::Options,
    ) -> Option<String> {
        if self.chosen || (self.column == "position" && read.is_ok()) {
            return None;
        }
        let differs = |value| {
            P::parse_with(&spelled(value, "\n"), options).is_ok_and(|it| read.as_ref() != Ok(&it))
        };
        let mut fields = named(&self.fields, POSITION_NAMES).into_iter();
        let (rival, _) = fields.find(|(name, value)| **name != self.column && differs(value))?;
        Some(format!(
            "“{}” is read, but “{rival}” holds a position too (--column chooses)",
            self.column
        ))
    }
}
