//! The screen on which a game is played: it takes keys and clicks, and carries out commands.

mod chrome;
mod clock;
mod coach;
mod keeping;
mod pages;
mod playback;

use std::{
    collections::VecDeque,
    rc::Rc,
    time::{Duration, Instant},
};

use ratatui::crossterm::event::KeyCode;

pub(super) use chrome::{counted, legend, sentence};
pub(super) use keeping::summaries;

use super::{
    Context, Opening, Route, Screen, Trouble,
    boards::{Board, Scene},
    canvas::Canvas,
    command::{Command, Page, Show},
    dialog::Dialog,
    input::{Input, Key},
    rooms::Rooms,
    settings::{self, Settings},
};
use crate::{
    game::{Action, Record, Start},
    puzzle::Recipe,
};
use clock::Clock;
use coach::{Coach, Wish};
use keeping::Slot;
use playback::Playback;

/// The time between two drawings of an animation.
const FRAME: Duration = Duration::from_millis(35);

pub(super) struct Play<P: Board> {
    scene: Scene<P>,
    state: P::State,
    /// Where the autosave is, once there is one.
    slot: Option<Slot>,
    /// The games that a file holds after this one.
    queue: VecDeque<Start>,
    clock: Clock,
    coach: Coach<P>,
    playback: Option<Playback>,
    dialog: Option<Dialog>,
    /// Shown until the next input.
    notice: Option<String>,
    /// The record that the last win went into.
    record: Option<Record>,
}

impl<P: Board> Play<P> {
    pub fn open(context: Rc<Context>, opening: Opening) -> Result<Self, Trouble> {
        let settings = Settings::load(&context.store)?;
        let (session, slot, queue) = keeping::take_up::<P>(&context.store, &settings, opening)?;
        let mut play = Self {
            state: P::State::default(),
            scene: Scene {
                context,
                settings,
                session,
                hint: None,
                lost: None,
                won_at: None,
            },
            slot,
            queue,
            clock: Clock::default(),
            coach: Coach::default(),
            playback: None,
            dialog: None,
            notice: None,
            record: None,
        };
        if play.slot.is_none() {
            play.autosave(None)?;
        }
        play.moved(false);
        play.state = P::enter(&play.scene.context.store, &mut play.scene.settings)?;
        Ok(play)
    }

    /// Carries out an action of the game layer, and keeps the game.
    fn act(&mut self, action: Action) -> Result<(), Trouble> {
        self.run_clock();
        let session = &mut self.scene.session;
        let place = |round: &crate::game::Round| (round.start.clone(), round.cursor);
        let before = place(session.round());
        let begins = matches!(action, Action::Start(_));
        let change = session.act(action)?;
        let win = change.is_play().then(|| session.take_win()).flatten();
        if begins || before != place(session.round()) {
            self.moved(change.is_play());
        }
        self.autosave(win)
    }

    /// Drops what belonged to the position before. `onward` is whether moves were played from it.
    fn moved(&mut self, onward: bool) {
        let scene = &mut self.scene;
        scene.won_at = (onward && scene.session.is_won()).then(Instant::now);
        scene.hint = None;
        // No move mends a lost position.
        let still_lost = scene.lost.take().filter(|_| onward);
        let proof = scene.session.position().check_solvable().err();
        let warns = scene.settings.is_on(settings::STUCK);
        scene.lost = proof.or(still_lost).filter(|_| warns);
        self.record = None;
        P::moved(&mut self.state);
        self.look_ahead();
    }

    fn run_clock(&mut self) {
        let scene = &mut self.scene;
        let still = scene.session.position().is_solved() || P::is_waiting(&self.state, scene);
        let millis = self.clock.lap(!still);
        scene.session.spend(millis);
    }

    fn obey(&mut self, command: Command) -> Result<Option<Route>, Trouble> {
        match command {
            Command::Nothing => {}
            Command::Go(route) => return Ok(Some(route)),
            Command::Say(words) => self.say(words),
            Command::Act(action) => {
                self.playback = None;
                self.act(*action)?;
            }
            Command::Watch(moves, show) => self.watch(moves, show)?,
            Command::Deal(recipe) => self.deal(recipe)?,
            Command::Next => self.next()?,
            Command::Hint => self.wish(Wish::Hint)?,
            Command::Solve => self.wish(Wish::Solution)?,
            Command::Rescue => self.wish(Wish::Rescue)?,
            Command::Open(page) => self.dialog = Some(self.page(page)?),
            Command::Save(name) => self.save_as(&name)?,
            Command::Load(key) => self.load(&key)?,
            Command::Switch(name) => self.switch(name)?,
            Command::Room(key, index) => {
                self.begin(Rooms::get(&self.scene.context.store, &key)?.start(index)?)?;
            }
        }
        Ok(None)
    }

    fn begin(&mut self, start: Start) -> Result<(), Trouble> {
        self.playback = None;
        self.act(Action::Start(start))
    }

    fn deal(&mut self, recipe: Recipe) -> Result<(), Trouble> {
        let (settings, look) = (&self.scene.settings, &self.scene.session.round().look);
        self.begin(P::dress(keeping::seeded(recipe)?, settings, look))
    }

    /// The next game of the file, of the puzzle's own series, or else of the same kind.
    fn next(&mut self) -> Result<(), Trouble> {
        if let Some(start) = self.queue.pop_front() {
            let (settings, look) = (&self.scene.settings, &self.scene.session.round().look);
            return self.begin(P::dress(start, settings, look));
        }
        if let Some(command) = P::next(&self.scene) {
            return self.obey(command).map(drop);
        }
        let recipe = self.scene.session.round().recipe.clone();
        self.deal(recipe.unwrap_or_else(|| Recipe::default().preset(P::DAILY_PRESET)))
    }

    fn switch(&mut self, name: &str) -> Result<(), Trouble> {
        let offered = pages::settings::<P>();
        let row = offered.iter().position(|setting| setting.name == name);
        let (scene, setting) = (&mut self.scene, offered[row.ok_or("no such setting")?]);
        let on = !scene.settings.is_on(setting);
        scene.settings.set(&scene.context.store, setting, on)?;
        self.moved(false);
        self.dialog = Some(self.page(Page::Settings)?.at(row));
        Ok(())
    }

    /// The playback has the first call on a key, then the board, and then the keys of every game.
    fn command_for(&mut self, key: Key) -> Result<Command, Trouble> {
        if self.steer_playback(key.code)? {
            return Ok(Command::Nothing);
        }
        if key.code == KeyCode::Esc && self.coach.give_up() {
            return Ok(Command::Say("The search is cancelled.".into()));
        }
        if let Some(command) = P::key(&mut self.state, &self.scene, key) {
            return Ok(command);
        }
        Ok(match key.code {
            KeyCode::Char('z') => Action::Undo.into(),
            KeyCode::Char('y') => Action::Redo.into(),
            KeyCode::Char('r') | KeyCode::Home => Action::Restart.into(),
            KeyCode::Char('n') => Command::Next,
            KeyCode::Char('h') => Command::Hint,
            KeyCode::Char('b') if self.scene.lost.is_some() => Command::Rescue,
            KeyCode::Char('p') => Command::Open(Page::Presets),
            KeyCode::Char('m') | KeyCode::F(10) => Command::Open(Page::Menu),
            KeyCode::Char('?') | KeyCode::F(1) => Command::Open(Page::Help),
            KeyCode::Char('q') => Command::Go(Route::Home),
            _ => Command::Nothing,
        })
    }

    fn respond(&mut self, input: Input) -> Result<Option<Route>, Trouble> {
        self.run_clock();
        self.clock.watched = !matches!(input, Input::Focus(false));
        if matches!(input, Input::Focus(_)) {
            return Ok(None);
        }
        self.notice = None;
        let command = match (&mut self.dialog, input) {
            (Some(dialog), input) => {
                let command = dialog.take(input);
                self.dialog.take_if(|_| command.is_some());
                command
            }
            (None, Input::Key(key)) => Some(self.command_for(key)?),
            (None, Input::Touch(touch, place)) => {
                P::touch(&mut self.state, &self.scene, touch, place)
            }
            (None, Input::Command(command)) => Some(command),
            (None, Input::Paste(text)) => {
                self.dialog = Some(self.pasted(&text)?);
                None
            }
            (None, _) => None,
        };
        self.obey(command.unwrap_or(Command::Nothing))
    }

    fn watch(&mut self, moves: String, show: Show) -> Result<(), Trouble> {
        let session = &self.scene.session;
        let from = session.round().cursor;
        let count = session.position().parse_moves(&moves)?.len();
        self.act(Action::Lay { moves })?;
        self.playback = (count > 0).then(|| Playback::new(show, from..from + count));
        Ok(())
    }
}

impl<P: Board> Screen for Play<P> {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        self.draw_game(canvas);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    fn take(&mut self, input: Input) -> Option<Route> {
        self.respond(input).unwrap_or_else(|trouble| {
            self.say(trouble.to_string());
            None
        })
    }

    fn say(&mut self, words: String) {
        self.notice = Some(sentence(&words));
    }

    fn tick(&mut self) -> Option<Duration> {
        if let Err(trouble) = self.hear_coach().and_then(|()| self.play_on()) {
            self.playback = None;
            self.say(trouble.to_string());
        }
        self.run_clock();
        let scene = &self.scene;
        let second = Duration::from_millis(1000 - scene.session.round().millis % 1000);
        let ticking = self.clock.is_running() && scene.settings.is_on(settings::CLOCK);
        let celebrating = scene.won_at.is_some_and(|at| at.elapsed() < P::CELEBRATION);
        let playback = self.playback.as_ref().filter(|_| self.dialog.is_none());
        let due = [
            ticking.then_some(second),
            celebrating.then_some(FRAME),
            playback.and_then(Playback::wait),
        ];
        due.into_iter().flatten().min()
    }
}
