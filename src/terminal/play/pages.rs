//! The dialogs of a game: its menu, and all that the menu leads to.

use std::collections::HashMap;

use serde_json::Value;

use super::{
    Board, Command, Page, Play, Route, Show, Trouble,
    chrome::{counted, time},
    summaries,
};
use crate::{
    game::{Action, Record, Session, Start, Summary},
    puzzle::{Recipe, Scramble},
    store::Shelf,
    terminal::{
        Opening,
        boards::choose_face,
        dialog::{Dialog, Row},
        rooms::{BUILT_IN, Place, Rooms},
        settings::{CLOCK, LEFT, MARKS, STUCK, Setting},
    },
};

/// The settings that are offered with a puzzle.
pub(super) fn settings<P: Board>() -> Vec<Setting> {
    [&[CLOCK, MARKS, LEFT, STUCK], P::ABOUT.settings].concat()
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
    Command::Deal(recipe)
}

/// A record in a few words. Wins without help come first.
fn best<P: Board>(record: &Record) -> Option<String> {
    let best = record.unaided.as_ref().or(record.assisted.as_ref())?;
    let help = record.unaided.as_ref().map_or(", with help", |_| "");
    let length = counted(best.length, P::ABOUT.unit);
    Some(format!("{length}, {}{help}", time(best.millis)))
}

impl<P: Board> Play<P> {
    pub(super) fn page(&self, page: Page) -> Result<Dialog, Trouble> {
        let (store, session) = (&self.scene.context.store, &self.scene.session);
        Ok(match page {
            Page::Menu => self.menu(),
            Page::Help => self.help(),
            Page::Presets => self.presets(),
            Page::Custom => Dialog::new("Custom game", [])
                .saying(P::ABOUT.custom.unwrap_or_default())
                .asking(custom_game),
            Page::ConfirmSolve => {
                let solve = Row::choice("Show the solution", "", Command::Solve);
                Dialog::new(
                    "Solve it?",
                    [solve, Row::choice("Keep trying", "", Command::Nothing)],
                )
                .saying("This round will count as won with help.")
            }
            Page::Saves => self.saves()?,
            Page::SaveAs => Dialog::new("Save this game", [])
                .saying("Give it a name, or press Enter to use its title.")
                .asking(Command::Save),
            Page::Records => self.records()?,
            Page::Settings => {
                let row = |setting: Setting| {
                    let on = self.scene.settings.is_on(setting);
                    let label = format!("[{}] {}", if on { 'x' } else { ' ' }, setting.label);
                    Row::choice(label, "", Command::Switch(setting.name))
                };
                Dialog::new("Settings", settings::<P>().into_iter().map(row))
            }
            Page::Faces => choose_face(&session.round().look, &summaries(store, Shelf::Pictures)?),
            Page::Collections => {
                let kept = summaries::<Value>(store, Shelf::Collections)?.into_iter();
                let kept = kept.map(|(key, about)| {
                    let rooms = counted(about["rooms"].as_u64().unwrap_or(0) as usize, "rooms");
                    let title = about["title"].as_str().unwrap_or_default();
                    leading_to(title, &rooms, Page::Rooms(key))
                });
                let own = leading_to("Unscramble", "built in", Page::Rooms(BUILT_IN.into()));
                Dialog::new("Collections", [own].into_iter().chain(kept))
                    .saying("To add one: unscramble play crates --file rooms.sok")
            }
            Page::Rooms(key) => self.rooms(&key)?,
        })
    }

    fn menu(&self) -> Dialog {
        let daily = Route::Play(self.scene.session.game().puzzle, Opening::Daily);
        let common = [
            Row::choice("Hint", "H", Command::Hint),
            leading_to("Solve…", "", Page::ConfirmSolve),
            leading_to("New game…", "P", Page::Presets),
            Row::choice("Daily puzzle", "", Command::Go(daily)),
            leading_to("Saved games…", "", Page::Saves),
            leading_to("Best results", "", Page::Records),
            leading_to("Settings…", "", Page::Settings),
            leading_to("Rules and keys", "?", Page::Help),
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
            "Q" => (key, "back to all puzzles"),
            _ => (key, words),
        }));
        let keys = keys.chain([("Ctrl+C", "quit; every move is saved already")]);
        Dialog::new(P::TITLE, keys.map(|(key, words)| Row::fact(key, words)))
            .saying(format!("{} {}", P::ABOUT.goal, P::ABOUT.rules))
            .saying(P::ABOUT.credit)
    }

    fn presets(&self) -> Dialog {
        let recipe = self.scene.session.round().recipe.as_ref();
        let current = recipe.and_then(|recipe| recipe.preset.as_deref());
        let rows = P::PRESETS.iter().map(|preset| {
            let recipe = Recipe::default().preset(preset.name);
            Row::choice(preset.label, preset.about, Command::Deal(recipe))
        });
        let custom = (P::ABOUT.custom).map(|_| leading_to("Custom…", "", Page::Custom));
        let mut names = P::PRESETS.iter().map(|preset| preset.name);
        Dialog::new("New game", rows.chain(custom)).at(names.position(|name| Some(name) == current))
    }

    fn saves(&self) -> Result<Dialog, Trouble> {
        let saves = summaries::<Summary>(&self.scene.context.store, Shelf::Saves)?;
        let own = saves.iter().filter_map(|(key, game)| {
            let name = key.strip_prefix(P::NAME)?.strip_prefix('/')?;
            let facts = format!("{} · {}", counted(game.length, P::ABOUT.unit), game.title);
            Some(Row::choice(name, facts, Command::Load(key.clone())))
        });
        let save = leading_to("Save this game…", "", Page::SaveAs);
        Ok(Dialog::new("Saved games", [save].into_iter().chain(own))
            .saying("Every move is saved already. A named save keeps this moment."))
    }

    fn records(&self) -> Result<Dialog, Trouble> {
        let mut records = summaries::<Record>(&self.scene.context.store, Shelf::Records)?;
        records.retain(|(_, record)| record.puzzle.name() == P::NAME);
        let rows = records.iter().filter_map(|(_, record)| {
            let wins = counted(record.wins as usize, "wins");
            Some(Row::fact(
                &record.title,
                format!("{} · {wins}", best::<P>(record)?),
            ))
        });
        let dialog = Dialog::new("Best results", rows);
        Ok(match records.is_empty() {
            true => dialog.saying("No wins yet."),
            false => dialog,
        })
    }

    fn rooms(&self, key: &str) -> Result<Dialog, Trouble> {
        let store = &self.scene.context.store;
        let rooms = Rooms::get(store, key).or_else(|_| Rooms::get(store, BUILT_IN))?;
        let records = summaries(store, Shelf::Records)?.into_iter();
        let records: HashMap<String, Record> = records.collect();
        let rows = rooms.rooms.iter().enumerate().map(|(index, room)| {
            let record = room.category.as_ref().and_then(|key| records.get(key));
            let best = record.and_then(best::<P>).map(|best| format!("✓ {best}"));
            let faulty = room.fault.as_ref().map(|_| "faulty".into());
            let detail = faulty.or(best).unwrap_or_default();
            Row::choice(
                rooms.name(index),
                detail,
                Command::Room(rooms.key.clone(), index),
            )
        });
        let others = leading_to("Other collections…", "", Page::Collections);
        let here = Place::of(self.scene.session.round()).filter(|it| it.collection == rooms.key);
        let row = here.map_or(0, |place| place.index).saturating_add(1);
        Ok(Dialog::new(&rooms.title, [others].into_iter().chain(rows)).at(Some(row)))
    }

    /// Offers what can be done with pasted text, which may be moves, a position, or both.
    pub(super) fn pasted(&self, text: &str) -> Result<Dialog, Trouble> {
        // Terminals paste each line's end as a carriage return.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut rows = Vec::new();
        let moves = self.scene.session.position().parse_moves(&text);
        if let Some(moves) = moves.ok().filter(|moves| !moves.is_empty()) {
            let count = counted(moves.len(), "moves");
            let watch = Command::Watch(text.clone(), Show::Pasted);
            rows.push(Row::choice("Play the moves", count, Command::play(&text)));
            rows.push(Row::choice("Watch the moves", "", watch));
        }
        let start = Start {
            position: Some(text),
            ..Start::default()
        };
        match Session::<P>::new(start.clone()) {
            Ok(_) => {
                let start = P::dress(
                    start,
                    &self.scene.settings,
                    &self.scene.session.round().look,
                );
                let begin = Action::Start(start).into();
                rows.push(Row::choice("Start from this position", "", begin));
            }
            Err(refusal) if rows.is_empty() => return Err(refusal.into()),
            Err(_) => {}
        }
        Ok(Dialog::new("Paste", rows))
    }
}
