//! Tables, as spreadsheets and other programs export them: a header that names the columns, and rows.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::{
    Fields, MAX_LINE,
    lines::Lines,
    record::{is_position_name, plain_name},
};
use crate::puzzle::Malformed;

/// What may stand between cells, the least ambiguous first.
pub(crate) const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
/// The most lines that the cells of one row may run over.
const MAX_LINES: usize = 1024;

/// The cells of a row. `None` if it breaks off between quotes.
pub(crate) fn cells(row: &str, separator: char) -> Option<Vec<String>> {
    let mut reader = ReaderBuilder::new().delimiter(separator as u8).build();
    let row = format!("{row}\n");
    let mut text = vec![0; row.len() + 1];
    let mut ends = vec![0; row.matches(separator).count() + 2];
    let (result, _, _, count) = reader.read_record(row.as_bytes(), &mut text, &mut ends);
    let mut start = 0;
    let cell = |&end: &usize| {
        String::from_utf8_lossy(&text[std::mem::replace(&mut start, end)..end]).into_owned()
    };
    (result == ReadRecordResult::Record).then(|| ends[..count].iter().map(cell).collect())
}

pub(super) struct Table {
    names: Vec<String>,
    separator: char,
    /// Whether a space follows each separator.
    spaced: bool,
}

impl Table {
    /// The table that a line heads, if one of its cells names a column of positions.
    pub fn headed_by(line: &str, column: Option<&str>) -> Option<Self> {
        let is_wanted = |name: &str| match column {
            Some(column) => plain_name(name) == plain_name(column),
            None => name.len() > 3 && is_position_name(name),
        };
        let separator = SEPARATORS.into_iter().find(|&separator| {
            (column.is_some() || line.contains(separator)) && line.split(separator).any(is_wanted)
        })?;
        let names = cells(line, separator)?;
        let spaced = names[1..].iter().any(|name| name.starts_with(' '));
        let names: Vec<String> = names.iter().map(|name| name.trim().into()).collect();
        // A title is padded with empty cells, and may be followed by a number.
        let is_title = names[1..].iter().all(String::is_empty)
            || names.iter().any(|name| name.parse::<u64>().is_ok());
        (column.is_some() || !is_title).then_some(Self {
            names,
            separator,
            spaced,
        })
    }

    /// Twisty Timer has commas in its header, and semicolons in its rows.
    fn separator_of(&self, line: &str) -> char {
        let quoted_by = |mark: char| line.contains(&format!("\"{mark}\""));
        match line.starts_with('"') && quoted_by(';') && !quoted_by(self.separator) {
            true => ';',
            false => self.separator,
        }
    }

    /// Whether a line begins a row. A title or a comment among the rows does not.
    pub fn holds(&self, line: &str) -> bool {
        let is_comment = line.starts_with("# ") || line.starts_with("//");
        !is_comment && (self.names.len() == 1 || line.contains(self.separator_of(line)))
    }

    /// The pieces of a line, whatever its quotes say.
    pub fn pieces<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let pieces = line.split(self.separator_of(line));
        pieces.map(|piece| piece.trim_matches('"'))
    }

    /// Reads the row that begins with a line. `None` for Markdown's rule under a header.
    pub fn row(&self, line: &str, lines: &mut Lines<'_>) -> Option<Result<Fields, Malformed>> {
        if self.separator == '|' && line.chars().all(|symbol| "|-: ".contains(symbol)) {
            return None;
        }
        let separator = self.separator_of(line);
        let cells = cells(line, separator).or_else(|| {
            let stray = self.with_stray_quote(line);
            let is_row = |next: String| self.pieces(&next).count() >= self.names.len();
            match stray.is_some() && lines.peek().is_none_or(is_row) {
                true => stray,
                false => {
                    let fits =
                        |cells: &[String]| stray.is_none() || cells.len() == self.names.len();
                    over_lines(line, separator, lines, fits).or(stray)
                }
            }
        });
        Some(match cells {
            Some(cells) => self.name(cells),
            None => Err(Malformed::new("a cell's quotes are never closed")),
        })
    }

    /// The timers leave a quote in a comment as it is. The row then has all of its cells on one line.
    fn with_stray_quote(&self, line: &str) -> Option<Vec<String>> {
        let pieces: Vec<String> = self.pieces(line).map(Into::into).collect();
        let last = line.rsplit(self.separator_of(line)).next()?;
        let goes_on = last.starts_with('"') && !(last.len() > 1 && last.ends_with('"'));
        (pieces.len() == self.names.len() && !goes_on).then_some(pieces)
    }

    fn name(&self, mut cells: Vec<String>) -> Result<Fields, Malformed> {
        let width = self.names.len();
        if cells.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
            return Err(Malformed::new(format!(
                "the row has {} cells, but the header has {width}: a cell with “{}” in it needs quotes",
                cells.len(),
                self.separator.escape_default(),
            )));
        }
        cells.resize(width, String::new());
        let mut fields = Fields::new();
        for (name, cell) in self.names.iter().zip(&cells) {
            let cell = cell
                .strip_prefix(' ')
                .filter(|_| self.spaced)
                .unwrap_or(cell);
            if !name.is_empty() {
                fields
                    .entry(name)
                    .or_insert(cell.trim_end_matches(' ').into());
            }
        }
        Ok(fields)
    }
}

/// Reads on until a cell's quotes close. If they never do, or not as `fits` wants, the lines stay to be read.
fn over_lines(
    first: &str,
    separator: char,
    lines: &mut Lines<'_>,
    fits: impl Fn(&[String]) -> bool,
) -> Option<Vec<String>> {
    let (mut row, mut taken) = (first.to_owned(), Vec::new());
    while taken.len() < MAX_LINES
        && row.len() < MAX_LINE
        && let Some((number, line)) = lines.next_line()
    {
        row = row + "\n" + &line;
        if line.contains('"')
            && let Some(cells) = cells(&row, separator)
            && fits(&cells)
        {
            return Some(cells);
        }
        taken.push((number, line));
    }
    taken
        .into_iter()
        .rev()
        .for_each(|line| lines.put_back(line));
    None
}
