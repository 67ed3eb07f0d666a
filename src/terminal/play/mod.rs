//! The screen on which a game is played: it takes keys and clicks, and carries out commands.

mod chrome;
mod clock;
mod jobs;
mod learn;
mod pages;
mod playback;
mod review;

use std::{
    collections::VecDeque,
    rc::Rc,
    time::{Duration, Instant},
};

use ratatui::crossterm::event::KeyCode;

pub(super) use chrome::{legend, sentence};

use super::{
    Context, Route, Screen, TerminalError,
    boards::{Board, Scene},
    canvas::Canvas,
    command::{Command, Page},
    daily,
    dialog::Dialog,
    input::{Input, Key},
    settings, tty,
};
use crate::game::{
    self, Action, Effects, Opening, Play, Profile, Setting, Settings, Start, Wish, learn::Request,
};
use clock::Clock;
use jobs::Jobs;
use playback::Pace;

/// The time between two drawings of an animation.
const FRAME: Duration = Duration::from_millis(35);

pub(super) struct PlayScreen<P: Board> {
    scene: Scene<P>,
    state: P::State,
    /// The games that a file holds after this one.
    series: VecDeque<Start>,
    clock: Clock,
    jobs: Jobs,
    pace: Pace,
    dialog: Option<Dialog>,
    /// The dialog that a preview leads back to.
    previewer: Option<Dialog>,
    /// Shown until the next input.
    notice: Option<String>,
}

impl<P: Board> PlayScreen<P> {
    pub fn open(
        context: Rc<Context>,
        opening: Opening,
        series: Vec<Start>,
    ) -> Result<Self, TerminalError> {
        let mut settings = context.store.transact(Settings::load)?;
        let open = |profile: &Profile<'_>| Play::open(profile, &settings, opening.clone());
        let (play, effects) = context.store.transact(open)?;
        let state = P::enter(&context.store, &mut settings)?;
        let mut screen = Self {
            state: P::State::default(),
            scene: Scene {
                context,
                settings,
                play,
                hint: None,
                guidance: None,
                lost: None,
                won_at: None,
            },
            series: series.into(),
            clock: Clock::default(),
            jobs: Jobs::default(),
            pace: Pace::new(true),
            dialog: None,
            previewer: None,
            notice: None,
        };
        screen.show(effects);
        // A title would hide what Learn points at.
        if screen.scene.guidance.is_none() {
            screen.state = state;
        }
        Ok(screen)
    }

    /// Has the game layer carry out a command. If it cannot be stored, nothing changes.
    fn send(&mut self, command: game::Command) -> Result<(), TerminalError> {
        self.run_clock();
        let Scene {
            context,
            settings,
            play,
            ..
        } = &mut self.scene;
        let takes_over = matches!(command, game::Command::TakeOver);
        let obey = |profile: &Profile<'_>| play.clone().obey(profile, settings, command.clone());
        let effects;
        (*play, effects) = context.store.transact(obey)?;
        if let Some(dialog) = self.previewer.take_if(|_| !play.is_previewing()) {
            self.dialog = takes_over.then_some(dialog);
        }
        self.show(effects);
        Ok(())
    }

    fn show(&mut self, effects: Effects) {
        let scene = &mut self.scene;
        let was_learning = scene.guidance.is_some();
        scene.guidance = scene.play.guidance();
        let taught = || scene.guidance.as_ref()?.next.as_ref()?.as_move::<P>();
        scene.hint = scene.play.hint().or_else(taught);
        scene.lost = scene.play.coaching(&scene.settings).stuck;
        if !effects.change.is_none() {
            let won = effects.change.is_play() && scene.session().is_won();
            scene.won_at = won.then(Instant::now);
        }
        if !effects.change.is_none() || effects.hinted || was_learning != scene.guidance.is_some() {
            P::moved(&mut self.state);
        }
        if effects.queued {
            self.pace = Pace::new(false);
        }
        let review = effects.review.as_ref().map(review::review_page::<P>);
        let improvement = effects.improvement.as_ref().map(review::improve_page::<P>);
        self.dialog = review.or(improvement).or(self.dialog.take());
        (self.jobs).follow(effects.jobs, &scene.play.running(), &scene.context.events);
        self.notice = effects.notice.or(self.notice.take());
    }

    fn run_clock(&mut self) {
        let scene = &mut self.scene;
        let still = scene.session().position().is_solved() || P::is_waiting(&self.state, scene);
        let held = scene.play.timing(&scene.settings).held;
        (scene.play).spend(self.clock.lap(!still && !held), &scene.settings);
    }

    fn obey(&mut self, command: Command) -> Result<Option<Route>, TerminalError> {
        match command {
            Command::Nothing => {}
            Command::Go(route) => return Ok(Some(route)),
            Command::Say(words) => self.say(words),
            Command::Game(command) => {
                self.pace.paused = true;
                self.send(*command)?;
            }
            Command::Next => {
                let next = self
                    .series
                    .pop_front()
                    .map(|start| Opening::New(start).into());
                return self.obey(next.unwrap_or(game::Command::Next.into()));
            }
            Command::Daily => return self.obey(daily().into()),
            Command::Open(page) => self.dialog = Some(self.page(page)?),
            Command::Save(name) => {
                let (store, game) = (&self.scene.context.store, self.scene.play.game());
                let save = store.transact(|profile| profile.save_as(&name, game))?;
                self.say(format!("Saved as “{}”.", save.name));
            }
            Command::Copy(text) => {
                tty::copy(&text)?;
                self.scene.context.copied.replace(text);
                self.say(
                    "Copied, if this terminal allows it. It is also printed when you quit.".into(),
                );
            }
            Command::Preview(command) => {
                let dialog = self.dialog.take();
                self.send(*command)?;
                self.previewer = dialog;
            }
            Command::Switch(name, page) => self.switch(name, page)?,
        }
        Ok(None)
    }

    fn switch(&mut self, name: &str, page: Page) -> Result<(), TerminalError> {
        let offered = pages::settings::<P>();
        let row = offered.iter().position(|setting| setting.name == name);
        let (scene, setting) = (&mut self.scene, offered[row.ok_or("no such setting")?]);
        let on = !scene.settings.is_on(setting);
        scene.settings =
            (scene.context.store).transact(|it| scene.settings.with(it, setting, on))?;
        self.send(game::Command::Refresh)?;
        let row = row.filter(|_| matches!(page, Page::Settings));
        self.dialog = Some(self.page(page)?.at(row));
        Ok(())
    }

    fn toggle_learn(&self) -> Command {
        match self.scene.guidance {
            Some(_) => Request::Close.into(),
            None => Request::Open.into(),
        }
    }

    fn hear_answers(&mut self) -> Result<(), TerminalError> {
        while let Some(answer) = self.jobs.answer() {
            self.send(game::Command::Hear { answer: answer? })?;
        }
        Ok(())
    }

    /// The playback has the first call on a key, then the board, and then the keys of every game.
    fn command_for(&mut self, key: Key) -> Result<Command, TerminalError> {
        if self.steer_playback(key.code)? {
            return Ok(Command::Nothing);
        }
        let waiting = || self.scene.play.coaching(&self.scene.settings).waiting;
        if key.code == KeyCode::Esc && waiting().is_some() {
            self.send(game::Command::Cancel)?;
            return Ok(Command::Say("The search is cancelled.".into()));
        }
        if let Some(command) = P::key(&mut self.state, &self.scene, key) {
            return Ok(command);
        }
        let guidance = self.scene.guidance.as_ref();
        if let Some(command) = guidance.and_then(|it| learn::command_for(it, key.code)) {
            return Ok(command);
        }
        Ok(match key.code {
            KeyCode::Char('l') | KeyCode::F(2) => self.toggle_learn(),
            KeyCode::Tab if self.scene.play.invitation().is_some() => Request::Lesson.into(),
            KeyCode::Tab if self.scene.session().is_won() => Wish::Improve.into(),
            KeyCode::Char('v') => Wish::Review.into(),
            KeyCode::Char('z') => Action::Undo.into(),
            KeyCode::Char('y') => Action::Redo.into(),
            KeyCode::Char('r') | KeyCode::Home => Action::Restart.into(),
            KeyCode::Char('n') => Command::Next,
            KeyCode::Char('h') => Wish::Hint.into(),
            KeyCode::Char('b') if self.scene.lost.is_some() => Wish::Rescue.into(),
            KeyCode::Char('p') => Command::Open(Page::Presets),
            KeyCode::Char('m') | KeyCode::F(10) => Command::Open(Page::Menu),
            KeyCode::Char('?') | KeyCode::F(1) => Command::Open(Page::Help),
            KeyCode::Char('q') => Command::Go(Route::Home),
            _ => Command::Nothing,
        })
    }

    fn respond(&mut self, input: Input) -> Result<Option<Route>, TerminalError> {
        self.run_clock();
        self.clock.watched = !matches!(input, Input::Focus(false));
        if matches!(input, Input::Focus(_)) {
            self.leave();
            return Ok(None);
        }
        self.notice = None;
        let command = match (&mut self.dialog, input) {
            (Some(dialog), input) => {
                let command = dialog.take(input);
                let closes = |it: &Command| !matches!(it, Command::Preview(_));
                self.dialog
                    .take_if(|_| command.as_ref().is_some_and(closes));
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
}

impl<P: Board> Screen for PlayScreen<P> {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        self.draw_game(canvas);
        if let Some(dialog) = &mut self.dialog {
            dialog.draw(canvas);
        }
    }

    fn take(&mut self, input: Input) -> Option<Route> {
        self.respond(input).unwrap_or_else(|error| {
            self.say(error.to_string());
            None
        })
    }

    fn say(&mut self, words: String) {
        self.notice = Some(sentence(&words));
    }

    fn leave(&mut self) {
        self.run_clock();
        let Scene { context, play, .. } = &self.scene;
        if let Err(refusal) = context.store.transact(|profile| play.keep_clock(profile)) {
            self.say(refusal.to_string());
        }
    }

    fn tick(&mut self) -> Option<Duration> {
        if let Err(error) = self.hear_answers().and_then(|()| self.play_on()) {
            self.pace.paused = true;
            self.say(error.to_string());
        }
        self.run_clock();
        let scene = &self.scene;
        let (round, speed) = (
            scene.session().round(),
            scene.settings.is_on(Setting::SPEED),
        );
        let second = Duration::from_millis(1000 - (round.millis + round.inspected) % 1000);
        let ticking = self.clock.is_running() && (speed || scene.settings.is_on(settings::CLOCK));
        let celebrating = scene.won_at.is_some_and(|at| at.elapsed() < P::CELEBRATION);
        let due = [
            ticking.then_some(if speed && round.millis > 0 {
                FRAME
            } else {
                second
            }),
            celebrating.then_some(FRAME),
            self.next_step_in(),
        ];
        due.into_iter().flatten().min()
    }
}
