//! The dialogs of a game: its menu, and all that the menu leads to.

use super::{Board, Command, Page, PlayScreen, Route, TerminalError, chrome::time};
use crate::{
    game::{
        Action, Best, Opening, Origin, Session, Setting, Show, Start, Wish, counted, rooms::Place,
    },
    puzzle::{Recipe, Scramble},
    terminal::{
        boards::choose_face,
        dialog::{Dialog, Row},
        settings::{CLOCK, MARKS},
    },
};

/// The settings that are offered with a puzzle.
pub(super) fn settings<P: Board>() -> Vec<Setting> {
    [
        &[CLOCK, MARKS, Setting::LEFT, Setting::STUCK, Setting::SPEED],
        P::ABOUT.settings,
    ]
    .concat()
}

fn leading_to(label: &str, keys: &str, page: Page) -> Row {
    Row::choice(label, keys, Command::Open(page))
}

/// Reads words such as `4x5 20 missing=last`.
fn custom_game(words: String) -> Command {
    let mut recipe = Recipe::default();
    for word in words.split([' ', ',']).filter(|word| !word.is_empty()) {
        if let Ok(count) = word.parse() {
            recipe.scramble = Some(Scramble::Count(count));
        } else if let Some((name, value)) = word.split_once('=') {
            recipe = recipe.with(name, value);
        } else {
            match word.parse() {
                Ok(size) => recipe.size = Some(size),
                Err(fault) => return Command::Say(format!("{fault}")),
            }
        }
    }
    Opening::dealt(recipe).into()
}

/// A result in a few words.
fn best<P: Board>((best, assisted): (&Best, bool)) -> String {
    let time = best.millis.map(|millis| format!(", {}", time(millis)));
    let help = if assisted { ", with help" } else { "" };
    format!(
        "{}{}{help}",
        counted(best.length, P::UNIT),
        time.unwrap_or_default()
    )
}

impl<P: Board> PlayScreen<P> {
    pub(super) fn page(&self, page: Page) -> Result<Dialog, TerminalError> {
        let (store, session) = (&self.scene.context.store, self.scene.session());
        Ok(match page {
            Page::Menu => self.menu(),
            Page::Help => self.help(),
            Page::Presets => self.presets(),
            Page::Custom => Dialog::new("Custom game", [])
                .saying(P::ABOUT.custom.unwrap_or_default())
                .asking(custom_game),
            Page::ConfirmSolve => {
                let solve = Row::choice("Show the solution", "", Wish::Solution.into());
                Dialog::new(
                    "Solve it?",
                    [solve, Row::choice("Keep trying", "", Command::Nothing)],
                )
                .saying("Watching is no win. If you take over, yours will be one with help.")
            }
            Page::Saves => self.saves()?,
            Page::SaveAs => Dialog::new("Save this game", [])
                .saying("Give it a name, or press Enter to use its title.")
                .asking(Command::Save),
            Page::Records => self.records()?,
            Page::Times => self.times_page()?,
            Page::Copy => {
                let copy = |label, text: String| {
                    let line = String::from_iter(text.replace('\n', "|").chars().take(40));
                    Row::choice(label, line, Command::Copy(text))
                };
                let (position, moves) = (session.position(), session.made());
                let mut rows = vec![copy("The position", position.copied())];
                if !moves.is_empty() {
                    rows.push(copy("Your moves", P::format_moves(moves)));
                    rows.push(copy("The start", session.round().start.clone()));
                }
                Dialog::new("Copy", rows)
            }
            Page::Settings => {
                let row = |setting: Setting| {
                    let on = self.scene.settings.is_on(setting);
                    let label = format!("[{}] {}", if on { 'x' } else { ' ' }, setting.label);
                    Row::choice(label, "", Command::Switch(setting.name, Page::Settings))
                };
                Dialog::new("Settings", settings::<P>().into_iter().map(row))
            }
            Page::Course => self.course_page()?,
            Page::Cases(stage) => self.cases_page(stage)?,
            Page::Faces => choose_face(session.look(), &store.transact(|it| it.pictures())?),
            Page::Collections => {
                let list = store.transact(|profile| profile.room_list(None, session))?;
                let rows = list.collections.into_iter().map(|(key, title, rooms)| {
                    leading_to(&title, &counted(rooms, "rooms"), Page::Rooms(Some(key)))
                });
                Dialog::new("Collections", rows)
                    .saying("To add one: unscramble play crates --file rooms.sok")
            }
            Page::Rooms(key) => self.rooms(key.as_deref())?,
        })
    }

    fn menu(&self) -> Dialog {
        let common = [
            Row::choice("Hint", "H", Wish::Hint.into()),
            leading_to("Solve…", "", Page::ConfirmSolve),
            leading_to("New game…", "P", Page::Presets),
            Row::choice("Daily puzzle", "", Command::Daily),
            leading_to("Saved games…", "", Page::Saves),
            leading_to("Best results", "", Page::Records),
            leading_to("Settings…", "", Page::Settings),
            leading_to("Rules and keys", "?", Page::Help),
            Row::choice("Learn", self.learn_key(), self.toggle_learn()),
            leading_to("Practice…", "", Page::Course),
            Row::choice("Review your moves", "V", Wish::Review.into()),
            Row::choice("Improve your solution", "", Wish::Improve.into()),
            leading_to("Times", "", Page::Times),
            leading_to("Copy…", "", Page::Copy),
            Row::choice("All puzzles", "Q", Command::Go(Route::Home)),
            Row::choice("Quit", "Ctrl+C", Command::Go(Route::Quit)),
        ];
        Dialog::new("Menu", common.into_iter().chain(P::menu(&self.scene)))
    }

    fn help(&self) -> Dialog {
        let own = P::keys(&self.scene).iter().copied();
        let common = self.common_keys().into_iter().skip(1);
        let keys = own.chain(common.map(|(key, words, _)| match key {
            "N" => (key, "the next game of the same kind"),
            "P" => (key, "choose a preset or a custom game"),
            "L" | "F2" => (key, "learn a method, on this position"),
            "Q" => (key, "back to all puzzles"),
            _ => (key, words),
        }));
        let keys = keys.chain([
            ("V", "review your moves"),
            ("Ctrl+C", "quit; every move is saved already"),
        ]);
        Dialog::new(P::TITLE, keys.map(|(key, words)| Row::fact(key, words)))
            .saying(format!("{} {}", P::ABOUT.goal, P::ABOUT.rules))
            .saying(P::ABOUT.credit)
    }

    fn presets(&self) -> Dialog {
        let recipe = self.scene.session().round().recipe.as_ref();
        let current = recipe.and_then(|recipe| recipe.preset.as_deref());
        let rows = P::PRESETS.iter().map(|preset| {
            let recipe = Recipe::default().preset(preset.name);
            Row::choice(preset.label, preset.about, Opening::dealt(recipe).into())
        });
        let custom = (P::ABOUT.custom).map(|_| leading_to("Custom…", "", Page::Custom));
        let mut names = P::PRESETS.iter().map(|preset| preset.name);
        Dialog::new("New game", rows.chain(custom)).at(names.position(|name| Some(name) == current))
    }

    fn saves(&self) -> Result<Dialog, TerminalError> {
        let puzzle = self.scene.session().game().puzzle;
        let saves = self.scene.context.store.transact(|it| it.saves(puzzle))?;
        let own = saves.into_iter().map(|save| {
            let length = counted(save.summary.length, P::UNIT);
            let facts = format!("{length} · {}", save.summary.title);
            Row::choice(save.name, facts, Opening::Save { key: save.key }.into())
        });
        let save = leading_to("Save this game…", "", Page::SaveAs);
        Ok(Dialog::new("Saved games", [save].into_iter().chain(own))
            .saying("Every move is saved already. A named save keeps this moment."))
    }

    fn records(&self) -> Result<Dialog, TerminalError> {
        let mut records = self.scene.context.store.transact(|it| it.results())?;
        records.retain(|record| record.puzzle.name() == P::NAME);
        let rows = records.iter().filter_map(|record| {
            let (best, wins) = (
                best::<P>(record.best()?),
                counted(record.wins as usize, "wins"),
            );
            Some(Row::fact(&record.title, format!("{best} · {wins}")))
        });
        let dialog = Dialog::new("Best results", rows);
        Ok(match records.is_empty() {
            true => dialog.saying("No wins yet."),
            false => dialog,
        })
    }

    fn rooms(&self, key: Option<&str>) -> Result<Dialog, TerminalError> {
        let (store, session) = (&self.scene.context.store, self.scene.session());
        let list = store.transact(|profile| profile.room_list(key, session))?;
        let rows = list.cards.iter().enumerate().map(|(index, card)| {
            let mark = if card.star { '★' } else { '✓' };
            let won = |it| format!("{mark} {}", best::<P>((it, card.assisted)));
            let faulty = card.room.fault.as_ref().map(|_| "faulty".into());
            let begun = card
                .begun
                .map(|it| format!("half played, {}", counted(it, P::UNIT)));
            let detail = faulty
                .or(card.best.as_ref().map(won))
                .or(begun)
                .unwrap_or_default();
            let dot = if card.name.is_empty() { "" } else { " · " };
            let collection = list.key.clone();
            let open = Opening::room(Place { collection, index }).into();
            Row::choice(
                format!("Room {}{dot}{}", index + 1, card.name),
                detail,
                open,
            )
        });
        let others = leading_to("Other collections…", "", Page::Collections);
        let row = list.current.unwrap_or(0) + 1;
        Ok(Dialog::new(&list.title, [others].into_iter().chain(rows)).at(Some(row)))
    }

    /// Offers what can be done with pasted text, which may be moves, a position, or both.
    pub(super) fn pasted(&self, text: &str) -> Result<Dialog, TerminalError> {
        // Terminals paste each line's end as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut rows = Vec::new();
        let moves = self.scene.session().position().parse_moves(&text);
        if let Some(moves) = moves.ok().filter(|moves| !moves.is_empty()) {
            let count = counted(moves.len(), "moves");
            let watch = Action::Queue {
                moves: text.clone(),
                show: Show::Replay,
            };
            let play = Action::Paste {
                moves: text.clone(),
            };
            rows.push(Row::choice("Play the moves", count, play.into()));
            rows.push(Row::choice("Watch the moves", "", watch.into()));
        }
        let start = Start {
            position: Some(text),
            origin: Some(Origin::Pasted),
            ..Start::default()
        };
        if start.position.as_deref().and_then(P::replay_in).is_some() {
            let replay = Row::choice("Replay the solve", "", Opening::New(start).into());
            return Ok(Dialog::new("Paste", [replay]));
        }
        match Session::<P>::new(start.clone()) {
            Ok(_) => {
                let begin = Opening::New(start).into();
                rows.push(Row::choice("Start from this position", "", begin));
            }
            Err(refusal) if rows.is_empty() => return Err(refusal.into()),
            Err(_) => {}
        }
        Ok(Dialog::new("Paste", rows))
    }
}
