//! The home screen: the five puzzles, their daily games, and games to continue.

use ratatui::{crossterm::event::KeyCode, style::Color};

use super::{
    Context, Opening, Route, Screen, Trouble,
    boards::{About, Board},
    canvas::{Area, Canvas},
    inks::{self, ink, pen},
    input::{Input, Spot, Touch},
    lettering::headline,
    play::{counted, legend, summaries},
};
use crate::{
    game::Summary,
    puzzles::{Kind, with_puzzle},
    store::Shelf,
};

const MOST_TO_CONTINUE: usize = 4;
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
    unfinished: Vec<(String, Summary)>,
    /// One of the puzzles or, past them, of the unfinished games.
    selected: usize,
    notice: Option<String>,
}

fn about(kind: Kind) -> About {
    with_puzzle!(kind, P => P::ABOUT)
}

/// The colours of the cards' pictures.
fn paint(symbol: char) -> Option<Color> {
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
    pub fn open(context: &Context) -> Result<Self, Trouble> {
        let mut games = summaries::<Summary>(&context.store, Shelf::Games)?;
        let last = games.first().map(|(_, game)| game.puzzle);
        games.retain(|(_, game)| !game.won && game.length > 0);
        games.truncate(MOST_TO_CONTINUE);
        let selected = Kind::ALL.iter().position(|&kind| Some(kind) == last);
        Ok(Self {
            unfinished: games,
            selected: selected.unwrap_or(0),
            notice: None,
        })
    }

    fn route(&self, index: usize) -> Option<Route> {
        let Some(index) = index.checked_sub(Kind::ALL.len()) else {
            return Some(Route::Play(Kind::ALL[index], Opening::Latest));
        };
        let (id, game) = self.unfinished.get(index)?;
        Some(Route::Play(game.puzzle, Opening::Kept(id.clone())))
    }

    fn kind(&self) -> Kind {
        let listed = Kind::ALL.get(self.selected).copied();
        listed.unwrap_or_else(|| self.unfinished[self.selected - Kind::ALL.len()].1.puzzle)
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
        let listed = (self.unfinished.len() as i32).min((window.height - fixed - 3).max(0));
        self.selected = self.selected.min((puzzles + listed - 1) as usize);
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
        let list = below.row(menu + 3).middle(window.width.min(56), 1);
        if listed > 0 {
            canvas.text(list.x + 2, list.y, "Continue", pen(inks::SOFT));
        }
        for (row, (_, game)) in (0..listed).zip(&self.unfinished) {
            let length = counted(game.length, about(game.puzzle).unit);
            let words = format!("{:17} {length:10} {}", game.puzzle.title(), game.title);
            self.draw_line(canvas, list.row(row + 1), (puzzles + row) as usize, &words);
        }
        let keys = [
            ("Enter", "play", Some(Spot::Key(KeyCode::Enter))),
            ("D", "daily puzzle", Some(Spot::Key(KeyCode::Char('d')))),
            ("Q", "quit", Some(Spot::Key(KeyCode::Char('q')))),
            ("1–5 or arrows", "choose", None),
        ];
        let bar = window.row(window.height - 1);
        canvas.fill(bar, inks::BAR);
        legend(canvas, bar, keys);
    }

    fn take(&mut self, input: Input) -> Option<Route> {
        let key = match input {
            Input::Touch(Touch::Click, index) => return self.route(index),
            Input::Key(key) | Input::Wheel(key) => key,
            _ => return None,
        };
        self.notice = None;
        let last = Kind::ALL.len() + self.unfinished.len() - 1;
        match key.code {
            KeyCode::Char('1'..='5') => return self.route(key.digit()? - 1),
            KeyCode::Enter | KeyCode::Char(' ') => return self.route(self.selected),
            KeyCode::Char('d') => return Some(Route::Play(self.kind(), Opening::Daily)),
            KeyCode::Char('q') => return Some(Route::Quit),
            KeyCode::Left | KeyCode::Up => self.selected = self.selected.saturating_sub(1),
            KeyCode::Right | KeyCode::Down | KeyCode::Tab => {
                self.selected = last.min(self.selected + 1);
            }
            _ => {}
        }
        None
    }

    fn say(&mut self, words: String) {
        self.notice = Some(super::play::sentence(&words));
    }
}
