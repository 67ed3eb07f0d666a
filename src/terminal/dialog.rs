//! A box over the game: some words, then a list to choose from or a line to type.

use ratatui::crossterm::event::KeyCode;

use super::{
    canvas::{Area, Canvas, follow, width, wrap},
    command::Command,
    inks::{self, pen},
    input::{Input, Key, Spot, Touch},
};

const WIDEST: i32 = 72;
const NARROWEST: i32 = 44;
const MAX_TYPED: usize = 80;
/// The rows that Page Up and Page Down pass.
const PAGE: i32 = 10;

pub(super) struct Row {
    label: String,
    detail: String,
    command: Option<Command>,
}

impl Row {
    pub fn choice(label: impl Into<String>, detail: impl Into<String>, command: Command) -> Self {
        Self {
            command: Some(command),
            ..Self::fact(label, detail)
        }
    }

    pub fn fact(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            command: None,
        }
    }
}

/// A line of typing, and what Enter makes of it.
struct Entry {
    text: String,
    finish: fn(String) -> Command,
}

pub(super) struct Dialog {
    title: String,
    paragraphs: Vec<String>,
    rows: Vec<Row>,
    entry: Option<Entry>,
    pub selected: usize,
    /// The first line in view.
    scroll: i32,
}

impl Dialog {
    pub fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            title: title.into(),
            paragraphs: Vec::new(),
            rows: rows.into_iter().collect(),
            entry: None,
            selected: 0,
            scroll: 0,
        }
    }

    /// Adds a paragraph above the rows.
    pub fn saying(mut self, paragraph: impl Into<String>) -> Self {
        self.paragraphs.push(paragraph.into());
        self
    }

    pub fn at(mut self, row: Option<usize>) -> Self {
        self.selected = row.filter(|&row| row < self.rows.len()).unwrap_or(0);
        self
    }

    pub fn asking(mut self, finish: fn(String) -> Command) -> Self {
        let text = String::new();
        self.entry = Some(Entry { text, finish });
        self
    }

    fn has_choices(&self) -> bool {
        self.rows.iter().any(|row| row.command.is_some())
    }

    /// Returns a command once the dialog is done with.
    pub fn take(&mut self, input: Input) -> Option<Command> {
        match input {
            Input::Key(key) | Input::Wheel(key) => self.key(key),
            Input::Touch(Touch::Click, row) => {
                let command = self.rows.get(row)?.command.clone();
                self.selected = row;
                command
            }
            Input::Miss => Some(Command::Nothing),
            Input::Paste(text) => {
                text.chars().for_each(|typed| self.write(typed));
                None
            }
            _ => None,
        }
    }

    fn write(&mut self, typed: char) {
        let entry = self.entry.as_mut().filter(|_| !typed.is_control());
        if let Some(entry) = entry.filter(|entry| entry.text.chars().count() < MAX_TYPED) {
            entry.text.push(typed);
        }
    }

    fn key(&mut self, key: Key) -> Option<Command> {
        let choosing = self.has_choices();
        match (key.code, &mut self.entry) {
            (KeyCode::Esc, _) => return Some(Command::Nothing),
            (KeyCode::Enter, Some(entry)) => return Some((entry.finish)(entry.text.trim().into())),
            (KeyCode::Backspace, Some(entry)) => drop(entry.text.pop()),
            (_, Some(_)) => self.write(key.typed?),
            (KeyCode::Enter | KeyCode::Char(' '), _) if choosing => {
                return self.rows[self.selected].command.clone();
            }
            (KeyCode::Enter | KeyCode::Char('q' | '?'), _) => return Some(Command::Nothing),
            (KeyCode::Up | KeyCode::Char('k'), _) => self.shift(-1),
            (KeyCode::Down | KeyCode::Tab | KeyCode::Char('j'), _) => self.shift(1),
            (KeyCode::PageUp, _) => self.shift(-PAGE),
            (KeyCode::PageDown | KeyCode::Char(' '), _) => self.shift(PAGE),
            (KeyCode::Home, _) => self.shift(i32::MIN / 4),
            (KeyCode::End, _) => self.shift(i32::MAX / 4),
            _ => {}
        }
        None
    }

    fn shift(&mut self, by: i32) {
        if self.has_choices() {
            let row = self.selected.saturating_add_signed(by as isize);
            self.selected = row.min(self.rows.len() - 1);
        } else {
            self.scroll = self.scroll.saturating_add(by).max(0);
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let widest = |part: fn(&Row) -> &str| {
            let widths = self.rows.iter().map(|row| width(part(row)));
            widths.max().unwrap_or(0)
        };
        let (labels, details) = (widest(|row| &row.label), widest(|row| &row.detail));
        let prose = self.paragraphs.iter().map(|text| width(text)).max();
        let wanted = (labels + details + 5).max(prose.unwrap_or(0));
        let columns = wanted.clamp(NARROWEST, WIDEST).min(canvas.area.width - 4);
        let labels = labels.min((columns - 5 - details).max(columns / 2));
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            lines.extend(wrap(paragraph, columns));
            lines.push(String::new());
        }
        let above = lines.len() as i32;
        let total = above + self.rows.len() as i32 + i32::from(self.entry.is_some());
        let visible = total.min(canvas.area.height - 4);
        let choosing = self.has_choices();
        match choosing || self.entry.is_some() {
            true => follow(
                &mut self.scroll,
                above + self.selected as i32,
                visible,
                total,
            ),
            false => self.scroll = self.scroll.min(total - visible),
        }

        canvas.recede();
        let outer = canvas.area.middle(columns + 4, visible + 4);
        self.draw_frame(canvas, outer, total > visible);
        let inner = outer.middle(columns, visible);
        for line in 0..visible {
            let (area, index) = (inner.row(line), (self.scroll + line) as usize);
            if let Some(words) = lines.get(index) {
                canvas.fit(area, words, pen(inks::TEXT));
            } else if let Some(row) = self.rows.get(index - lines.len()) {
                let selected = choosing && index - lines.len() == self.selected;
                draw_row(canvas, area, row, labels, selected);
                canvas.spot(area, Spot::Place(index - lines.len()));
            } else if let Some(Entry { text, .. }) = &self.entry {
                let hidden = text.chars().count().saturating_sub(columns as usize - 3);
                let shown: String = text.chars().skip(hidden).collect();
                canvas.fill(area, inks::NIGHT);
                canvas.fit(area, &format!("> {shown}_"), pen(inks::GOLD));
            }
        }
    }

    fn draw_frame(&self, canvas: &mut Canvas<'_>, outer: Area, scrolls: bool) {
        canvas.fill(outer, inks::BAR);
        canvas.frame(outer, pen(inks::SOFT));
        canvas.spot(outer, Spot::Button(Command::Nothing));
        let title = Area::new(outer.x + 2, outer.y, outer.width - 4, 1);
        canvas.fit(title, &format!(" {} ", self.title), pen(inks::GOLD).bold());
        let keys = match (self.has_choices(), scrolls) {
            _ if self.entry.is_some() => " Enter accepts · Esc closes ",
            (true, true) => " ↑↓ more · Enter chooses · Esc closes ",
            (true, false) => " Enter chooses · Esc closes ",
            (false, true) => " ↑↓ more · Esc closes ",
            (false, false) => " Esc closes ",
        };
        canvas.centre(outer.row(outer.height - 1), keys, pen(inks::SOFT));
    }
}

fn draw_row(canvas: &mut Canvas<'_>, area: Area, row: &Row, labels: i32, selected: bool) {
    let (label, detail) = match (selected, &row.command) {
        (true, _) => (pen(inks::BLACK).bold(), pen(inks::BLACK)),
        (false, Some(_)) => (pen(inks::TEXT), pen(inks::SOFT)),
        (false, None) => (pen(inks::GOLD), pen(inks::TEXT)),
    };
    if selected {
        canvas.fill(area, inks::GOLD);
        canvas.text(area.x, area.y, "▸", label);
    }
    canvas.fit(Area::new(area.x + 2, area.y, labels, 1), &row.label, label);
    let rest = Area::new(area.x + labels + 4, area.y, area.width - labels - 4, 1);
    canvas.fit(rest, &row.detail, detail);
}
