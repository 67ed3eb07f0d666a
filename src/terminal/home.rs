//! The home screen: the five puzzles, their daily games, and games to continue.

use std::{rc::Rc, time::Duration};

use chrono::{DateTime, Local};
use ratatui::{crossterm::event::KeyCode, style::Color};

use super::{
    Context, Route, Screen, TerminalError,
    boards::{About, Board},
    canvas::{Area, Canvas, follow},
    command::Command,
    daily,
    inks::{self, ink, pen},
    input::{Input, Key, Spot, Touch},
    lettering::headline,
    local_millis,
    play::{legend, sentence},
};
use crate::{
    game::{
        self, Action, Daily, Opening, Summary, counted,
        profile::{self, Bucket, Listing},
    },
    puzzles::{Kind, with_puzzle},
};

/// The most games that are in view at once. The list scrolls through the others.
const MOST_IN_VIEW: i32 = 8;
/// The columns and rows of a puzzle's card.
const CARD: (i32, i32) = (15, 9);
const RAINBOW: [Color; 5] = [
    ink(0xff5f6b),
    ink(0xffa23a),
    ink(0xffe14a),
    ink(0x3ee87a),
    ink(0x4fc3ff),
];

pub(super) struct Home {
    context: Rc<Context>,
    home: profile::Home,
    /// One of the puzzles or, past them, of the unfinished games.
    selected: usize,
    /// The first of those games in view.
    scroll: i32,
    /// The keys in the trash of the games that were removed here, the latest last.
    removed: Vec<String>,
    notice: Option<String>,
}

fn about(kind: Kind) -> About {
    with_puzzle!(kind, P => P::ABOUT)
}

/// The colours of the cards' pictures.
pub(super) fn paint(symbol: char) -> Option<Color> {
    Some(ink(match symbol {
        'k' => 0x000000,
        'w' => 0xf7f4ee,
        'r' => 0xe8363d,
        'c' => 0x4fdde3,
        'b' => 0x2f4ff0,
        'y' => 0xffe01a,
        'g' => 0x16c653,
        'o' => 0xff9a24,
        'p' => 0x5a46a8,
        's' => 0x46505f,
        _ => return None,
    }))
}

impl Home {
    pub fn open(context: Rc<Context>) -> Result<Self, TerminalError> {
        let home = context.store.transact(|it| it.home(local_millis()))?;
        let selected = Kind::ALL.iter().position(|&kind| Some(kind) == home.latest);
        Ok(Self {
            context,
            home,
            selected: selected.unwrap_or(0),
            scroll: 0,
            removed: Vec::new(),
            notice: None,
        })
    }

    fn reload(&mut self) -> Result<(), TerminalError> {
        self.home = self.context.store.transact(|it| it.home(local_millis()))?;
        self.selected = self.selected.min(self.last());
        Ok(())
    }

    fn last(&self) -> usize {
        Kind::ALL.len() + self.home.unfinished.len() - 1
    }

    fn game(&self, index: usize) -> Option<&Listing<Summary>> {
        self.home
            .unfinished
            .get(index.checked_sub(Kind::ALL.len())?)
    }

    fn route(&self, index: usize) -> Option<Route> {
        match self.game(index) {
            Some(game) => Some(Route::play(
                game.summary.puzzle,
                Opening::Game {
                    id: game.key.clone(),
                },
            )),
            None => Some(Route::play(*Kind::ALL.get(index)?, Opening::Latest)),
        }
    }

    fn kind(&self) -> Kind {
        let game = self.game(self.selected);
        game.map_or_else(|| Kind::ALL[self.selected], |game| game.summary.puzzle)
    }

    fn attempt(&mut self, work: fn(&mut Self) -> Result<(), TerminalError>) {
        if let Err(error) = work(self) {
            self.say(error.to_string());
        }
    }

    fn remove(&mut self) -> Result<(), TerminalError> {
        let game = self
            .game(self.selected)
            .ok_or("choose a game under Continue first")?;
        let trashed = self
            .context
            .store
            .transact(|it| it.remove(Bucket::Games, &game.key))?;
        self.notice = Some(format!(
            "Removed “{}”. Z brings it back.",
            game.summary.title
        ));
        self.removed.extend(trashed);
        self.reload()
    }

    fn recover(&mut self) -> Result<(), TerminalError> {
        let key = self.removed.last().ok_or("no game has been removed here")?;
        self.context
            .store
            .transact(|profile| profile.recover(key))?;
        self.removed.pop();
        self.reload()
    }

    fn draw_games(&mut self, canvas: &mut Canvas<'_>, list: Area, rows: i32) {
        let (count, puzzles) = (self.home.unfinished.len() as i32, Kind::ALL.len() as i32);
        follow(
            &mut self.scroll,
            (self.selected as i32 - puzzles).max(0),
            rows,
            count,
        );
        let heading = match count > rows {
            true => format!(
                "Continue ({}–{} of {count})",
                self.scroll + 1,
                self.scroll + rows
            ),
            false => "Continue".into(),
        };
        canvas.text(list.x + 2, list.y, &heading, pen(inks::SOFT));
        for row in 0..rows {
            let Listing {
                updated,
                summary: game,
                ..
            } = &self.home.unfinished[(self.scroll + row) as usize];
            let date = DateTime::from_timestamp_millis(*updated).unwrap_or_default();
            let date = date.with_timezone(&Local).format("%e %b");
            let length = counted(game.length, game.puzzle.unit());
            let words = format!(
                "{:17} {date}  {length:10} {}",
                game.puzzle.title(),
                game.title
            );
            let index = (puzzles + self.scroll + row) as usize;
            self.draw_line(canvas, list.row(row + 1), index, &words);
        }
    }

    fn draw_cards(&self, canvas: &mut Canvas<'_>, area: Area) {
        for (index, &kind) in Kind::ALL.iter().enumerate() {
            let card = Area::new(area.x + index as i32 * CARD.0, area.y, CARD.0, CARD.1);
            let colour = match index == self.selected {
                true => inks::GOLD,
                false => inks::SOFT,
            };
            let border = inks::mix(colour, inks::NIGHT, 70 * i32::from(index != self.selected));
            canvas.frame(Area::new(card.x, card.y, CARD.0, CARD.1 - 1), pen(border));
            canvas.centre(card.row(0), &format!(" {} ", index + 1), pen(colour).bold());
            let corner = (card.x + 2, 2 * card.y + 2);
            canvas.sprite(corner, 1, about(kind).picture, paint);
            canvas.centre(card.row(CARD.1 - 1), kind.title(), pen(colour).bold());
            canvas.spot(card, Spot::Place(index));
        }
    }

    fn draw_line(&self, canvas: &mut Canvas<'_>, area: Area, index: usize, words: &str) {
        let (pointer, style) = match index == self.selected {
            true => ("▸", pen(inks::GOLD).bold()),
            false => (" ", pen(inks::TEXT)),
        };
        canvas.fit(area, &format!("{pointer} {words}"), style);
        canvas.spot(area, Spot::Place(index));
    }
}

impl Screen for Home {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (window, puzzles) = (canvas.area, Kind::ALL.len() as i32);
        let cards = !canvas.is_plain() && canvas.room_for(puzzles * CARD.0, 18).is_ok();
        let menu = if cards { CARD.1 } else { puzzles };
        let fixed = menu + 6;
        let room = (window.height - fixed - 3).clamp(0, MOST_IN_VIEW);
        let listed = (self.home.unfinished.len() as i32).min(room);
        if listed == 0 {
            self.selected = self.selected.min(Kind::ALL.len() - 1);
        }
        let height = fixed + if listed > 0 { listed + 2 } else { 0 };
        let body = Area::new(0, 0, window.width, window.height - 1).middle(window.width, height);
        headline(canvas, body.y, "UNSCRAMBLE", &RAINBOW);
        let below = Area::new(0, body.y + 4, window.width, menu);
        if cards {
            self.draw_cards(canvas, below.middle(puzzles * CARD.0, menu));
        } else {
            for (index, kind) in Kind::ALL.iter().enumerate() {
                let line = below.middle(22, menu).row(index as i32);
                self.draw_line(
                    canvas,
                    line,
                    index,
                    &format!("{}  {}", index + 1, kind.title()),
                );
            }
        }
        let (words, colour) = match &self.notice {
            Some(notice) => (notice.as_str(), inks::BAD),
            None => (about(self.kind()).goal, inks::TEXT),
        };
        canvas.centre(below.row(menu + 1), words, pen(colour));
        if listed > 0 {
            let list = below.row(menu + 3).middle(window.width.min(72), 1);
            self.draw_games(canvas, list, listed);
        }
        let daily = match self.home.dailies_won.contains(&self.kind()) {
            true => "daily puzzle ✓",
            false => "daily puzzle",
        };
        let digits = format!("1–{puzzles} or arrows");
        let key = |name, words, code| Some((name, words, Some(Spot::Key(code))));
        let keys = [
            key("Enter", "play", KeyCode::Enter),
            key("L", "learn", KeyCode::Char('l')),
            key("D", daily, KeyCode::Char('d')),
            key("Q", "quit", KeyCode::Char('q')),
            Some((digits.as_str(), "choose", None)),
            key("X", "remove", KeyCode::Char('x')).filter(|_| listed > 0),
        ];
        let bar = window.row(window.height - 1);
        canvas.fill(bar, inks::BAR);
        legend(canvas, bar, keys.into_iter().flatten());
    }

    fn take(&mut self, input: Input) -> Option<Route> {
        let key = match input {
            Input::Touch(Touch::Click, index) => return self.route(index),
            Input::Key(key) | Input::Wheel(key) => key,
            // Ctrl+Z.
            Input::Command(Command::Game(command))
                if matches!(*command, game::Command::Act(Action::Undo)) =>
            {
                Key::new(KeyCode::Char('z'))
            }
            _ => return None,
        };
        self.notice = None;
        match key.code {
            KeyCode::Char('1'..='9') => {
                let kind = Kind::ALL.get(key.digit()? - 1)?;
                return Some(Route::play(*kind, Opening::Latest));
            }
            KeyCode::Enter | KeyCode::Char(' ') => return self.route(self.selected),
            KeyCode::Char('d') => return Some(Route::play(self.kind(), daily())),
            KeyCode::Char('l') => return Some(Route::play(self.kind(), Opening::Learn)),
            KeyCode::Char('q') => return Some(Route::Quit),
            KeyCode::Left | KeyCode::Up => self.selected = self.selected.saturating_sub(1),
            KeyCode::Right | KeyCode::Down | KeyCode::Tab => {
                self.selected = self.last().min(self.selected + 1);
            }
            KeyCode::Char('x') | KeyCode::Delete => self.attempt(Self::remove),
            KeyCode::Char('z') => self.attempt(Self::recover),
            _ => {}
        }
        None
    }

    /// The daily puzzles change at midnight.
    fn tick(&mut self) -> Option<Duration> {
        let now = local_millis();
        if Daily::at(now).to_string() != self.home.today {
            self.attempt(Self::reload);
        }
        Some(Duration::from_millis(Daily::millis_left(now) as u64))
    }

    fn say(&mut self, words: String) {
        self.notice = Some(sentence(&words));
    }
}
