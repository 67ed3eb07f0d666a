//! What surrounds every board: the title and counts above it, and the news and keys below.

use ratatui::{crossterm::event::KeyCode, style::Color};

use super::{Board, Command, Page, PlayScreen, Route, learn};
use crate::{
    game::{
        Action, BoundedSolution, Setting, Show, Standing, Wish, counted, learn::Request,
        times::Time,
    },
    terminal::{
        canvas::{Area, Canvas, width},
        inks::{self, pen},
        input::Spot,
        settings,
    },
};

/// A key, what it does, and what a click on those words means.
type Legend<'a> = (&'a str, &'a str, Option<Spot>);

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Makes a sentence of one of the engine's clauses.
pub(in crate::terminal) fn sentence(clause: &str) -> String {
    capitalised(clause)
        + if clause.ends_with(['.', '!', '…']) {
            ""
        } else {
            "."
        }
}

pub(super) fn time(millis: u64) -> String {
    let seconds = millis / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A length is given bare only where it is proven to be the least.
fn bound(known: &BoundedSolution) -> String {
    match known.is_proven() {
        true => known.length.to_string(),
        false => format!("at most {}", known.length),
    }
}

fn legend_width((key, words, _): &Legend<'_>) -> i32 {
    width(key) + width(words) + 3
}

/// Writes in the middle of a row as many of the keys as fit, from the first.
pub(in crate::terminal) fn legend<'a>(
    canvas: &mut Canvas<'_>,
    row: Area,
    keys: impl IntoIterator<Item = Legend<'a>>,
) {
    let mut keys: Vec<_> = keys.into_iter().collect();
    let total = |keys: &[Legend<'_>]| keys.iter().map(legend_width).sum::<i32>() - 2;
    while total(&keys) > row.width {
        keys.pop();
    }
    let mut x = row.middle(total(&keys), 1).x;
    for (key, words, spot) in keys {
        let after = canvas.text(x, row.y, key, pen(inks::GOLD).bold());
        let end = canvas.text(after + 1, row.y, words, pen(inks::SOFT));
        if let Some(spot) = spot {
            canvas.spot(Area::new(x, row.y, end - x, 1), spot);
        }
        x = end + 2;
    }
}

fn key<'a>(name: &'a str, words: &'a str, code: KeyCode) -> Legend<'a> {
    (name, words, Some(Spot::Key(code)))
}

fn button<'a>(name: &'a str, words: &'a str, command: Command) -> Legend<'a> {
    (name, words, Some(Spot::Button(command)))
}

fn playback_keys(show: Show, paused: bool) -> Vec<Legend<'static>> {
    let (pause, leave) = match show {
        Show::Unscramble => (["H", "halt"], ["R", "return"]),
        Show::Own | Show::Alternative => (["Space", "pause"], ["Esc", "return"]),
        Show::Solution | Show::Replay | Show::Improved => {
            (["Space", "pause"], ["Esc", "take over"])
        }
    };
    let words = if paused { "go on" } else { pause[1] };
    vec![
        key(pause[0], words, KeyCode::Char(' ')),
        key(leave[0], leave[1], KeyCode::Esc),
        key(",", "back", KeyCode::Char(',')),
        key(".", "step", KeyCode::Char('.')),
        key("+", "speed", KeyCode::Char('+')),
    ]
}

impl<P: Board> PlayScreen<P> {
    pub(super) fn draw_game(&mut self, canvas: &mut Canvas<'_>) {
        let window = canvas.area;
        let mut field = Area::new(0, 1, window.width, window.height - 3);
        if let Some(guidance) = &self.scene.guidance {
            let rows = learn::rows_for(guidance, window.width).min(field.height / 2);
            field.height -= rows;
            let panel = Area::new(0, field.bottom(), window.width, rows);
            learn::draw(canvas, panel, guidance);
        }
        canvas.within(field, |canvas| {
            if let Err(cramped) = P::draw(&mut self.state, &self.scene, canvas) {
                canvas.complain(cramped);
            }
        });
        self.draw_counts(canvas, window.row(0));
        self.draw_news(canvas, window.row(window.height - 2));
        let bar = window.row(window.height - 1);
        canvas.fill(bar, inks::BAR);
        let mut keys = self.common_keys();
        if keys.iter().map(legend_width).sum::<i32>() - 2 > bar.width {
            keys.retain(|(_, words, _)| *words != "redo");
        }
        legend(canvas, bar, keys);
    }

    /// The keys of every game. Where the puzzle uses a letter itself, the other key is named.
    pub(super) fn common_keys(&self) -> Vec<Legend<'static>> {
        let taken = P::letters_taken(&self.scene);
        let either = |letter, other| {
            if taken.contains(letter) {
                other
            } else {
                letter
            }
        };
        vec![
            button("?", "help", Command::Open(Page::Help)),
            button(either("M", "F10"), "menu", Command::Open(Page::Menu)),
            button("Q", "back", Command::Go(Route::Home)),
            button(either("Z", "^Z"), "undo", Action::Undo.into()),
            button(either("Y", "^Y"), "redo", Action::Redo.into()),
            button("H", "hint", Wish::Hint.into()),
            button(self.learn_key(), "learn", self.toggle_learn()),
            button(either("R", "Home"), "restart", Action::Restart.into()),
            button("N", "next", Command::Next),
            button("P", "presets", Command::Open(Page::Presets)),
        ]
    }

    pub(super) fn learn_key(&self) -> &'static str {
        match P::letters_taken(&self.scene).contains('L') {
            true => "F2",
            false => "L",
        }
    }

    fn draw_counts(&self, canvas: &mut Canvas<'_>, row: Area) {
        let (session, settings) = (self.scene.session(), &self.scene.settings);
        let round = session.round();
        let mut counts = vec![(P::UNIT, session.score().to_string())];
        let tallies = P::tallies(session.made()).into_iter();
        counts.extend(tallies.map(|(name, count)| (name, count.to_string())));
        counts.extend(round.par.as_ref().map(|par| ("par", bound(par))));
        if settings.is_on(Setting::LEFT) && !session.is_won() {
            counts.push(("left", round.plan.as_ref().map_or("?".into(), bound)));
        }
        match self.scene.play.timing(settings).inspection {
            0 if settings.is_on(Setting::SPEED) => counts.push(("", Time::exact(round.millis))),
            0 if settings.is_on(settings::CLOCK) => counts.push(("", time(round.millis))),
            0 => {}
            left => counts.push(("inspect", left.div_ceil(1000).to_string())),
        }
        let columns = |(name, count): &(&str, String)| width(name) + width(count) + 3;
        while counts.iter().map(columns).sum::<i32>() > row.width {
            counts.pop();
        }
        canvas.fill(row, inks::BAR);
        let left = row.right() - counts.iter().map(columns).sum::<i32>() + 1;
        let mut x = left;
        for (name, count) in &counts {
            x = canvas.text(x, row.y, &capitalised(name), pen(inks::SOFT));
            x = canvas.text(x + 1, row.y, count, pen(inks::TEXT).bold()) + 2;
        }
        let badge = pen(inks::BLACK).bg(P::ABOUT.colour).bold();
        let name = format!(" {} ", P::TITLE);
        let x = canvas.fit(Area::new(0, row.y, left - 1, 1), &name, badge) + 1;
        let title = Area::new(x, row.y, left - x - 2, 1);
        canvas.fit(title, &session.title(), pen(inks::TEXT));
    }

    fn result(&self) -> String {
        let (session, round) = (self.scene.session(), self.scene.session().round());
        let length = session.score();
        let remark = match self.scene.play.standing() {
            Some(Standing::Watched) => ", watched and not recorded.".into(),
            Some(Standing::Assisted) => ", with help.".into(),
            Some(Standing::Shortest) => ". None is shorter!".into(),
            Some(Standing::First) => ". Your first win here.".into(),
            Some(Standing::Best) => ". Your best.".into(),
            Some(Standing::Behind { best }) => format!(". Your best is {best}."),
            Some(Standing::Past) | None => ".".into(),
        };
        let time = match self.scene.settings.is_on(Setting::SPEED) && round.millis > 0 {
            true => {
                let pace = 1000.0 * length as f64 / round.millis as f64;
                format!("{}, {pace:.2}/s", Time::exact(round.millis))
            }
            false => time(round.millis),
        };
        let length = counted(length, P::UNIT);
        format!("Solved! {length} in {time}{remark}")
    }

    /// The most pressing thing to say, with the keys that answer it.
    fn news(&self) -> Option<(String, Color, Vec<Legend<'static>>)> {
        let (scene, session) = (&self.scene, self.scene.session());
        let is_over = session.is_won() && !scene.play.is_previewing();
        Some(if let Some(notice) = &self.notice {
            (notice.clone(), inks::GOLD, vec![])
        } else if let Some((playback, span)) = session.playback().filter(|_| !is_over) {
            let made = session.round().cursor - span.start;
            let progress = self.pace.progress(playback.show, made, span.len());
            let keys = playback_keys(playback.show, self.pace.paused);
            (progress, inks::TEXT, keys)
        } else if let Some(waiting) = scene.play.coaching(&scene.settings).waiting {
            let words = if waiting.long {
                "Still searching…"
            } else {
                "Searching…"
            };
            (
                words.into(),
                inks::TEXT,
                vec![key("Esc", "cancel", KeyCode::Esc)],
            )
        } else if session.is_won() {
            let next = button("N", "next game", Command::Next);
            let mut keys = vec![next];
            if (session.round().par.as_ref()).is_none_or(|par| par.lower_bound < session.score()) {
                keys.push(button("Tab", "improve", Wish::Improve.into()));
            }
            (self.result(), inks::GOOD, keys)
        } else if let Some(words) = scene.play.invitation() {
            let take = button("Tab", "take it", Request::Lesson.into());
            (words.into(), inks::TEXT, vec![take])
        } else if let Some(proof) = scene.lost.as_ref().filter(|_| scene.guidance.is_none()) {
            let back = button("B", "go back", Wish::Rescue.into());
            (format!("Stuck: {}.", proof.reason), inks::BAD, vec![back])
        } else {
            let words = session.describe(&[scene.play.hint()?]);
            (format!("Hint: {words}"), inks::HINT, vec![])
        })
    }

    fn draw_news(&self, canvas: &mut Canvas<'_>, row: Area) {
        let Some((words, colour, keys)) = self.news() else {
            let keys = P::keys(&self.scene).iter();
            return legend(canvas, row, keys.map(|&(key, words)| (key, words, None)));
        };
        let beside = keys
            .iter()
            .map(legend_width)
            .sum::<i32>()
            .min(row.width * 2 / 3);
        let columns = width(&words).min(row.width - beside);
        let whole = row.middle(columns + beside, 1);
        let text = Area::new(whole.x, row.y, columns, 1);
        canvas.fit(text, &words, pen(colour).bold());
        legend(
            canvas,
            Area::new(text.right() + 2, row.y, beside - 2, 1),
            keys,
        );
    }
}
