//! Learn's panel below the board, its keys, and the list of stages to practise.

use ratatui::{crossterm::event::KeyCode, style::Color};

use super::{Board, Command, Page, PlayScreen, TerminalError, legend};
use crate::{
    Method,
    game::{
        Opening, Setting, Start,
        learn::{Course, Exercise, Guidance, Offer, Request, Tone},
    },
    terminal::{
        canvas::{Area, Canvas, width, wrap},
        dialog::{Dialog, Row},
        home::paint,
        inks::{self, ink, pen},
        input::Spot,
    },
};

/// The rows of the panel: its heading, its words and its keys.
pub(super) const ROWS: i32 = 7;
/// The columns that the words keep, beside the picture of the stage's end.
const LEAST_COLUMNS: i32 = 50;

/// The key of a request, by name and by code.
fn key_for(request: Request) -> (&'static str, KeyCode) {
    match request {
        Request::Help => (".", KeyCode::Char('.')),
        Request::Move | Request::Hold => (",", KeyCode::Char(',')),
        Request::Back => ("Backspace", KeyCode::Backspace),
        _ => ("Tab", KeyCode::Tab),
    }
}

fn offers(guidance: &Guidance) -> impl Iterator<Item = Offer> {
    [guidance.main, guidance.aside].into_iter().flatten()
}

/// What a key asks of Learn.
pub(super) fn command_for(guidance: &Guidance, code: KeyCode) -> Option<Command> {
    match code {
        KeyCode::Char('o') => Some(Command::Open(Page::Course)),
        KeyCode::Esc => Some(Request::Close.into()),
        _ => offers(guidance)
            .find(|offer| key_for(offer.request).1 == code)
            .map(|offer| offer.request.into()),
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, panel: Area, guidance: &Guidance) {
    draw_heading(canvas, panel.row(0), guidance);
    let mut body = Area::new(panel.x + 1, panel.y + 1, panel.width - 2, panel.height - 2);
    let mut lines = lines(guidance, body.width);
    if let Some(sketch) = guidance.sketch.as_ref().filter(|_| !canvas.is_plain()) {
        let columns = sketch.lines().map(width).max().unwrap_or(0);
        let beside = self::lines(guidance, body.width - columns - 2);
        let rows = (sketch.lines().count() as i32 + 1) / 2;
        if body.width - columns >= LEAST_COLUMNS && rows.max(beside.len() as i32) <= body.height {
            let scale = if 2 * rows <= body.height && columns <= 6 {
                2
            } else {
                1
            };
            let rows = sketch.replace(' ', ".").replace('\n', " ");
            canvas.sprite((body.x, 2 * body.y), scale, &rows, sketch_ink);
            let taken = scale * columns + 2;
            body = Area::new(body.x + taken, body.y, body.width - taken, body.height);
            lines = self::lines(guidance, body.width);
        }
    }
    for (row, (line, colour)) in (0..body.height).zip(&lines) {
        let cut = row + 1 == body.height && lines.len() as i32 > body.height;
        let line = format!("{line}{}", if cut { " …" } else { "" });
        canvas.fit(body.row(row), &line, pen(*colour));
    }
    let labels: Vec<_> = offers(guidance)
        .map(|it| (it.request, it.label.to_lowercase()))
        .collect();
    let keys = labels.iter().map(|(request, label)| {
        let (name, code) = key_for(*request);
        (name, label.as_str(), Some(Spot::Key(code)))
    });
    let others = [
        ("O", "practice", Some(Spot::Key(KeyCode::Char('o')))),
        ("Esc", "close", Some(Spot::Button(Request::Close.into()))),
    ];
    legend(canvas, panel.row(panel.height - 1), keys.chain(others));
}

/// The rows that the panel needs to say everything in so many columns.
pub(super) fn rows_for(guidance: &Guidance, columns: i32) -> i32 {
    ROWS.max(lines(guidance, columns - 2).len() as i32 + 2)
}

fn sketch_ink(symbol: char) -> Option<Color> {
    match symbol {
        '?' => Some(ink(0x3a3a52)),
        'n' | '$' => Some(inks::GOLD),
        '|' => Some(inks::TEXT),
        '#' => paint('b'),
        colour => paint(colour),
    }
}

/// A mark for each stage, with the present one's name.
fn draw_heading(canvas: &mut Canvas<'_>, row: Area, guidance: &Guidance) {
    canvas.text(
        row.x,
        row.y,
        &"─".repeat(row.width as usize),
        pen(inks::SOFT),
    );
    let mut x = canvas.text(row.x + 1, row.y, " Learn ", pen(inks::SOFT));
    for stage in 0..=guidance.stages.len() {
        let (mark, style) = match stage.cmp(&guidance.stage) {
            std::cmp::Ordering::Less => ("✓ ".into(), pen(inks::GOOD)),
            std::cmp::Ordering::Equal => (format!("▸ {} ", guidance.title), pen(inks::GOLD).bold()),
            _ if stage == guidance.stages.len() => break,
            _ => ("○ ".into(), pen(inks::SOFT)),
        };
        x = canvas.text(x, row.y, &mark, style);
    }
}

/// The most pressing comes first.
fn lines(guidance: &Guidance, columns: i32) -> Vec<(String, Color)> {
    let remark = guidance.remark.as_ref().map(|(tone, words)| match tone {
        Tone::Good => (words.clone(), inks::GOOD),
        Tone::Warning => (words.clone(), inks::BAD),
    });
    let mut next = Vec::new();
    if let Some(spoken) = guidance.next.as_ref().map(|next| &next.spoken) {
        let moves = moves_around(&guidance.moves, guidance.made, columns);
        next = match width(&moves) + width(spoken) + 3 <= columns {
            true => vec![format!("{moves} · {spoken}")],
            false => vec![moves, spoken.clone()],
        };
    }
    let next = next.into_iter().map(|line| (line, inks::HINT));
    let words = [&guidance.words]
        .into_iter()
        .chain(&guidance.hold)
        .chain(&guidance.how)
        .cloned();
    let words = Some((words.collect::<Vec<_>>().join(" "), inks::TEXT));
    let mut lines = Vec::new();
    for (paragraph, colour) in remark.into_iter().chain(next).chain(words) {
        lines.extend(
            wrap(&paragraph, columns)
                .into_iter()
                .map(|line| (line, colour)),
        );
    }
    lines
}

/// The move to make in brackets, among as many of the others as fit.
fn moves_around(moves: &[String], made: usize, columns: i32) -> String {
    let mut text = format!("[{}]", moves[made]);
    for later in &moves[made + 1..] {
        if width(&text) + width(later) + 3 > columns {
            return text + " …";
        }
        text = format!("{text} {later}");
    }
    for earlier in moves[..made].iter().rev() {
        if width(&text) + width(earlier) + 3 > columns {
            return format!("… {text}");
        }
        text = format!("{earlier} {text}");
    }
    text
}

fn practice(exercise: Exercise) -> Row {
    let start = Start {
        recipe: Some(exercise.recipe),
        learn: true,
        ..Start::default()
    };
    let mark = if exercise.alone { "★ " } else { "" };
    let progress = format!("{mark}{}", exercise.progress);
    Row::choice(exercise.name, progress, Opening::New(start).into())
}

impl<P: Board> PlayScreen<P> {
    fn course(&self) -> Result<Course, TerminalError> {
        let (store, settings) = (&self.scene.context.store, &self.scene.settings);
        Ok(store.transact(|profile| Course::of::<P>(profile, settings))?)
    }

    pub(super) fn course_page(&self) -> Result<Dialog, TerminalError> {
        let course = self.course()?;
        let taken = if course.lesson_finished { "✓" } else { "" };
        let mut rows = vec![Row::choice("First lesson", taken, Request::Lesson.into())];
        for (index, stage) in course.stages.into_iter().enumerate() {
            let cases = (!stage.cases.is_empty()).then(|| {
                let alone = stage.cases.iter().filter(|case| case.alone).count();
                let progress = format!("{alone} of {} alone", stage.cases.len());
                Row::choice("  One case…", progress, Command::Open(Page::Cases(index)))
            });
            rows.extend([practice(stage)].into_iter().chain(cases));
        }
        if course.methods.len() > 1 {
            let other = match course.method {
                Method::Beginner => "Change to CFOP",
                Method::Cfop => "Change to the beginner's method",
            };
            let change = Command::Switch(Setting::CFOP.name, Page::Course);
            rows.push(Row::choice(other, "", change));
        }
        Ok(Dialog::new("Practice", rows).saying("Choose a stage, for a position at its start."))
    }

    pub(super) fn cases_page(&self, stage: usize) -> Result<Dialog, TerminalError> {
        let stage = self
            .course()?
            .stages
            .into_iter()
            .nth(stage)
            .ok_or("no such stage")?;
        Ok(Dialog::new(
            stage.name,
            stage.cases.into_iter().map(practice),
        ))
    }
}
