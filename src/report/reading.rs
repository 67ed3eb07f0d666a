//! The options that say how to read an input, and what a result tells of how it was read.

use serde::Serialize;
use serde_json::json;

use crate::{
    puzzle::{Encoding, Entry, Fields, Format, Malformed, Size},
    puzzles::{Kind, Playable},
};

#[derive(clap::Args)]
#[group(id = "reading")]
pub(crate) struct Reading {
    /// The file's encoding, such as windows-1252 or shift_jis [default: UTF-8]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<Encoding>,
    /// The column of a table, or the field of a JSON object, that holds the position
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// For slide: the size of a board that is given as a flat list
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// For slide: the solved board: gap-last (the default), gap-first, snail, or a board
    #[arg(long, allow_hyphen_values = true)]
    goal: Option<String>,
    /// For slide: the number that stands for the gap
    #[arg(long, value_name = "N")]
    gap: Option<usize>,
    /// For cube: the order of the stickers: faces, such as ULFRBD, or net
    #[arg(long)]
    order: Option<String>,
    /// For cube: what holds one scramble
    #[arg(long, value_parser = ["lines", "paragraphs"])]
    split: Option<String>,
    /// For cube: what x2 means after a group
    #[arg(long, value_parser = ["rotation", "twice"])]
    x2: Option<String>,
    /// For cube: which cube of a Twizzle or alg.cubing.net link
    #[arg(long, value_parser = ["start", "end"])]
    link: Option<String>,
    #[arg(skip)]
    pub moves: MoveReading,
}

/// For the commands that take moves.
#[derive(Clone, Default, clap::Args)]
pub(crate) struct MoveReading {
    /// For slide: whose way the moves name [default: tile]
    #[arg(long, value_parser = ["tile", "gap"])]
    moved: Option<String>,
    /// For crates: a capital letter need not push
    #[arg(long)]
    ignore_case: bool,
}

fn encoding(name: &str) -> Result<Encoding, &'static str> {
    // Python's names have `_` or `-` where the web's may not.
    let spellings = [
        name.into(),
        name.replace('_', "-"),
        name.replace(['_', '-'], ""),
    ];
    let known = |name: &String| Encoding::named(name);
    let found = spellings.iter().find_map(known);
    found.ok_or("try windows-1252, windows-1251, macintosh, shift_jis, gbk or utf-16le")
}

impl Reading {
    pub fn format(&self) -> Format {
        Format {
            encoding: self.encoding.clone(),
            column: self.column.clone(),
            typed: false,
        }
    }

    /// The options of one puzzle. Another's are refused.
    pub fn options<P: Playable>(&self) -> Result<P::Options, Malformed> {
        let given = [
            (Kind::Slide, "size", self.size.map(|size| json!(size))),
            (Kind::Slide, "goal", self.goal.as_deref().map(Into::into)),
            (Kind::Slide, "gap", self.gap.map(Into::into)),
            (
                Kind::Slide,
                "moved",
                self.moves.moved.as_deref().map(Into::into),
            ),
            (Kind::Cube, "order", self.order.as_deref().map(Into::into)),
            (Kind::Cube, "split", self.split.as_deref().map(Into::into)),
            (Kind::Cube, "x2", self.x2.as_deref().map(Into::into)),
            (Kind::Cube, "link", self.link.as_deref().map(Into::into)),
            (
                Kind::Crates,
                "ignore-case",
                self.moves.ignore_case.then_some(true.into()),
            ),
        ];
        let mut options = Fields::new();
        for (kind, name, value) in given {
            match value {
                Some(value) if kind.name() == P::NAME => drop(options.insert(name.into(), value)),
                Some(_) => {
                    return Err(Malformed::new(format!("only {kind} reads with --{name}")));
                }
                None => {}
            }
        }
        serde_json::from_value(options.into()).map_err(|error| Malformed::new(error.to_string()))
    }
}

/// The names in our own results, which are stale in the next command's.
const RESULTS: &[&str] = &[
    "puzzle",
    "index",
    "position",
    "title",
    "status",
    "moves",
    "length",
    "pushes",
    "optimal",
    "lower_bound",
    "seconds",
    "reason",
    "illegal_move",
    "warnings",
    "method",
    "steps",
    "was",
    "was_pushes",
];

/// What a line of `--json` takes over from the input.
#[derive(Default, Serialize)]
pub(crate) struct Carried {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    #[serde(flatten)]
    fields: Fields,
}

impl Carried {
    pub fn take<P>(entry: &mut Entry<P>) -> Self {
        let mut fields = std::mem::take(&mut entry.fields);
        fields.retain(|name, _| !RESULTS.contains(&name.as_str()));
        Self {
            warnings: std::mem::take(&mut entry.warnings),
            fields,
        }
    }

    /// Drops the input's fields with these names, which the result has of its own.
    pub fn give_way(&mut self, names: &[&str]) {
        names.iter().for_each(|&name| _ = self.fields.remove(name));
    }
}
