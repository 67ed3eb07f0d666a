//! The searches behind par, moves left, the stuck warning, hints and solutions.
//!
//! Each runs on a thread of its own and wakes the loop when it ends, so no key ever waits for one.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use super::{Board, Play, Show, Trouble};
use crate::{
    game::{Action, Known, advise},
    search::{Aim, Cancel, Effort, Outcome},
    terminal::{Context, input::Event, settings},
};

const PAR_TIME: Duration = Duration::from_secs(1);
const WATCH_TIME: Duration = Duration::from_millis(400);
const HINT_TIME: Duration = Duration::from_millis(150);
const SOLUTION_TIME: Duration = Duration::from_secs(1);
const RESCUE_PROBE_TIME: Duration = Duration::from_millis(300);
/// The longest that a player is kept waiting for any solution at all.
const PATIENCE: Duration = Duration::from_secs(120);

/// What the player waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wish {
    Hint,
    Solution,
    Rescue,
}

enum Answer<P: Board> {
    Advice(P, Outcome<P::Move>),
    /// The last cursor from which the round can be won.
    Winnable(usize),
}

/// A running search. Dropping it cancels it.
struct Job<P: Board> {
    cancel: Cancel,
    answer: Receiver<Answer<P>>,
}

impl<P: Board> Job<P> {
    fn start(
        context: &Context,
        (aim, time): (Aim, Duration),
        work: impl FnOnce(&Effort) -> Answer<P> + Send + 'static,
    ) -> Self {
        let (cancel, events) = (Cancel::default(), context.events.clone());
        let effort = Effort::in_play(aim, &cancel).within(time);
        let (sender, answer) = mpsc::channel();
        thread::spawn(move || {
            if sender.send(work(&effort)).is_ok() {
                let _ = events.send(Event::Answer);
            }
        });
        Self { cancel, answer }
    }

    fn advise(context: &Context, at: &P, known: &Option<Known>, limit: (Aim, Duration)) -> Self {
        let (position, known) = (at.clone(), known.clone());
        Self::start(context, limit, move |effort| {
            let outcome = advise(&position, known.as_ref(), effort);
            Answer::Advice(position, outcome)
        })
    }

    /// Takes the job out of its place, if it has ended.
    fn answer(place: &mut Option<Self>) -> Option<Answer<P>> {
        let answer = place.as_ref()?.answer.try_recv().ok()?;
        *place = None;
        Some(answer)
    }
}

impl<P: Board> Drop for Job<P> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

pub(super) struct Coach<P: Board> {
    /// The start whose par was last searched for.
    start: String,
    par: Option<Job<P>>,
    /// Searches the present position, for the moves left and the stuck warning.
    watch: Option<Job<P>>,
    asked: Option<Job<P>>,
    wish: Wish,
    /// Whether the quick search for the wish has failed, so that any solution will do.
    insisting: bool,
}

impl<P: Board> Default for Coach<P> {
    fn default() -> Self {
        Self {
            start: String::new(),
            par: None,
            watch: None,
            asked: None,
            wish: Wish::Hint,
            insisting: false,
        }
    }
}

impl<P: Board> Coach<P> {
    /// Cancels the search that the player waits for, and returns whether there was one.
    pub fn give_up(&mut self) -> bool {
        self.asked.take().is_some()
    }

    pub fn waiting_words(&self) -> Option<&'static str> {
        self.asked.as_ref().map(|_| match self.insisting {
            true => "Still searching…",
            false => "Searching…",
        })
    }
}

fn is_proven(known: &Option<Known>) -> bool {
    known.as_ref().is_some_and(|it| it.lower_bound == it.length)
}

impl<P: Board> Play<P> {
    /// Drops the searches of the position before, and begins those that this one needs.
    pub(super) fn look_ahead(&mut self) {
        let (scene, coach) = (&self.scene, &mut self.coach);
        let (context, round) = (&scene.context, scene.session.round());
        (coach.watch, coach.asked) = (None, None);
        if coach.start != round.start {
            coach.start = round.start.clone();
            let start = round.start.parse::<P>().ok();
            let start = start.filter(|start| !start.is_solved() && !is_proven(&round.par));
            let limit = (Aim::Short, PAR_TIME);
            coach.par = start.map(|start| Job::advise(context, &start, &round.par, limit));
        }
        let position = scene.session.position();
        let searched = round.cursor == 0 && coach.par.is_some();
        if searched || position.is_solved() || scene.lost.is_some() || self.playback.is_some() {
            return;
        }
        let aim = if scene.settings.is_on(settings::LEFT) && !is_proven(&round.plan) {
            Aim::Short
        } else if P::CAN_BE_LOST && scene.settings.is_on(settings::STUCK) && round.plan.is_none() {
            Aim::First
        } else {
            return;
        };
        coach.watch = Some(Job::advise(
            context,
            position,
            &round.plan,
            (aim, WATCH_TIME),
        ));
    }

    pub(super) fn wish(&mut self, wish: Wish) -> Result<(), Trouble> {
        let (context, session) = (&self.scene.context, &self.scene.session);
        if session.position().is_solved() {
            return Err("it is solved already".into());
        }
        self.playback = None;
        (self.coach.wish, self.coach.insisting, self.coach.asked) = (wish, false, None);
        let time = match wish {
            Wish::Hint => HINT_TIME,
            Wish::Solution => SOLUTION_TIME,
            Wish::Rescue => {
                let session = session.clone();
                let work = move |effort: &Effort| Answer::Winnable(session.last_winnable(effort));
                self.coach.asked = Some(Job::start(context, (Aim::First, RESCUE_PROBE_TIME), work));
                return Ok(());
            }
        };
        match is_proven(&session.round().plan) {
            true => self.grant()?,
            false => self.ask((Aim::Short, time)),
        }
        Ok(())
    }

    fn ask(&mut self, limit: (Aim, Duration)) {
        let (context, session) = (&self.scene.context, &self.scene.session);
        let plan = &session.round().plan;
        self.coach.asked = Some(Job::advise(context, session.position(), plan, limit));
    }

    /// Shows the plan's first move, or plays it all.
    fn grant(&mut self) -> Result<(), Trouble> {
        let plan = self.scene.session.round().plan.clone();
        if let Some(plan) = plan.filter(|_| self.coach.wish == Wish::Solution) {
            return self.watch(plan.moves, Show::Solution);
        }
        P::moved(&mut self.state);
        self.scene.hint = self.scene.session.next_step();
        self.act(Action::Hint)
    }

    /// Takes in the answers that have come.
    pub(super) fn hear_coach(&mut self) -> Result<(), Trouble> {
        let unasked = [&mut self.coach.par, &mut self.coach.watch].map(Job::answer);
        for answer in unasked.into_iter().flatten() {
            if let Answer::Advice(position, outcome) = answer {
                self.learn(
                    &position,
                    &outcome,
                    self.scene.settings.is_on(settings::STUCK),
                )?;
            }
        }
        match Job::answer(&mut self.coach.asked) {
            None => {}
            Some(Answer::Winnable(cursor)) => {
                let back = self.scene.session.round().cursor - cursor;
                self.act(Action::Seek { cursor })?;
                self.notice = Some(match cursor {
                    0 => "Back at the start.".into(),
                    _ => {
                        let back = super::counted(back, P::ABOUT.unit);
                        format!("Went back {back}. It can be won from here.")
                    }
                });
            }
            Some(Answer::Advice(position, outcome)) => {
                self.learn(&position, &outcome, true)?;
                match outcome {
                    Outcome::Solved(_) => self.grant()?,
                    Outcome::Unsolvable(_) => {}
                    Outcome::GaveUp { reason, .. } if self.coach.insisting => {
                        return Err(format!("no solution was found: {reason}").into());
                    }
                    Outcome::GaveUp { .. } => {
                        self.coach.insisting = true;
                        self.ask((Aim::First, PATIENCE));
                    }
                }
            }
        }
        Ok(())
    }

    fn learn(&mut self, at: &P, outcome: &Outcome<P::Move>, warn: bool) -> Result<(), Trouble> {
        let scene = &mut self.scene;
        match outcome {
            Outcome::Solved(solution) => scene.session.learn(at, Known::of::<P>(solution))?,
            // Each search is of this position or of one that led to it.
            Outcome::Unsolvable(proof) if warn => scene.lost = Some(proof.clone()),
            Outcome::Unsolvable(_) | Outcome::GaveUp { .. } => {}
        }
        Ok(())
    }
}
