//! What Learn shows, and what it offers to do next.

use serde::Serialize;

use super::{Help, Learning, Request, standing::StandingStep};
use crate::{
    game::{Play, Session, counted, frame::Step},
    puzzles::Playable,
};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Guidance {
    /// Whether this is a first lesson.
    pub lesson: bool,
    /// The names of the method's stages on this board, or of the lesson's pages.
    pub stages: Vec<String>,
    /// The index of the present one. At the end, it is past the last.
    pub stage: usize,
    pub title: String,
    /// What the stage's end looks like, in the symbols of `Learnable::sketch`.
    pub sketch: Option<String>,
    /// What there is to say of the last move.
    pub remark: Option<(Tone, String)>,
    pub help: Help,
    /// What the stage does, or after a press of help what to aim for.
    pub words: String,
    /// How to hold the Cube, where it is not yet held so.
    pub hold: Option<String>,
    /// After the second press: how to see the case, and which sequence fits.
    pub how: Option<String>,
    /// After the third: the step's moves.
    pub moves: Vec<String>,
    /// How many of those are made.
    pub made: usize,
    /// The one to make now.
    pub next: Option<Step>,
    /// The places of the pieces in question. If there are none, and no destinations, nothing dims.
    pub pieces: Vec<usize>,
    pub destinations: Vec<usize>,
    /// Whether the words name sliding tiles by numbers that their look does not show.
    pub numbered: bool,
    /// The way on, and one beside it.
    pub main: Option<Offer>,
    pub aside: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tone {
    Good,
    Warning,
}

/// A button.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Offer {
    pub label: &'static str,
    pub request: Request,
}

const fn offer(label: &'static str, request: Request) -> Option<Offer> {
    Some(Offer { label, request })
}

const GO_BACK: Option<Offer> = offer("Go back", Request::Back);

impl<P: Playable> Play<P> {
    /// `None` while Learn is closed.
    pub fn guidance(&self) -> Option<Guidance> {
        let game = self.session();
        let learning = game.learning()?;
        let mut guidance = Guidance {
            remark: learning.remark.clone().map(|words| (Tone::Good, words)),
            help: learning.help(),
            lesson: learning.lesson,
            numbered: game.position().label_of(1, game.look()).is_none(),
            ..Guidance::default()
        };
        let now = game.position();
        let standing = game.standing_step(learning).filter(|_| !now.is_solved());
        if learning.lesson {
            let headings = P::LESSON.pages.iter().map(|page| page.heading.into());
            (guidance.stages, guidance.stage) =
                (headings.collect(), learning.steps.len().max(1) - 1);
        } else {
            for stage in P::stages(learning.method) {
                let Some((end, finished)) = now.stage_end(learning.method, stage) else {
                    continue;
                };
                if standing.as_ref().is_some_and(|it| it.step.stage == stage) {
                    guidance.stage = guidance.stages.len();
                    guidance.sketch = Some(end.sketch(&finished));
                }
                guidance.stages.push(stage.name.into());
            }
        }
        let is_practice = game.practised().is_some();
        match standing {
            _ if now.is_solved() => {
                let length = game.is_won().then(|| counted(game.score(), P::UNIT));
                guidance.show_end(learning, is_practice, length);
            }
            _ if let Some(loss) = self.coach.loss(game) => guidance.show_loss(&loss.reason),
            Some(standing) => {
                guidance.offer_help(learning, game.has_practised(learning), self.newcomer);
                guidance.show_step(game, &standing, learning);
                if P::LIGHTS_TELL && is_practice && guidance.help == Help::None {
                    (guidance.pieces, guidance.destinations) = Default::default();
                }
            }
            None => guidance.show_search(self.coach.is_waiting()),
        }
        Some(guidance)
    }

    /// The words that offer the first lesson, until the player moves.
    pub fn invitation(&self) -> Option<&'static str> {
        let (game, round) = (self.session().game(), self.session().round());
        let preset = round.recipe.as_ref().and_then(|it| it.preset.as_deref());
        let untouched = round.moves.is_empty() && !round.assisted && game.rounds.len() == 1;
        P::INVITATION.filter(|_| self.newcomer && untouched && preset == Some(P::FIRST_PRESET))
    }
}

impl Guidance {
    fn show_step<P: Playable>(
        &mut self,
        game: &Session<P>,
        standing: &StandingStep<P>,
        learning: &Learning,
    ) {
        let StandingStep { step, now, .. } = standing;
        let route = standing.route();
        self.title.clone_from(&step.title);
        self.words = match self.help {
            Help::None => step.stage.about.into(),
            _ => step.aim.clone(),
        };
        self.how = Some(step.how.clone()).filter(|how| self.help >= Help::How && !how.is_empty());
        (self.pieces, self.destinations) = (step.pieces(now), step.destinations(now));
        // Pieces that only trade places or twist need no marks on top of them.
        let is_taken = |place| self.pieces.contains(place);
        if self.destinations.len() > 1 && self.destinations.iter().all(is_taken) {
            self.destinations.clear();
        }
        if !standing.turns_to_hold().is_empty() {
            self.hold = Some(step.hold.clone());
            self.how = self.how.take().map(|how| format!("Held so: {how}"));
            if self.aside.is_none() || self.help > Help::None {
                self.aside = offer("Hold it so", Request::Hold);
            }
        }
        let Some(route) = route else {
            return self.show_mistake(learning, P::BROKEN);
        };
        if learning.lesson {
            let lit = P::LESSON.pages[self.stage].pieces;
            self.pieces = lit
                .get(route.made)
                .or(lit.last())
                .map_or(vec![], |it| it.to_vec());
        }
        if let Some(&next) = route.left.first().filter(|_| self.help == Help::Moves) {
            let moves = step.moves[..route.made].iter().chain(&route.left);
            self.moves = moves.map(|&step| P::symbol(step)).collect();
            (self.made, self.next) = (route.made, Some(Step::of(game, next)));
            // No fourth press of help makes a move by accident.
            let make = offer("Do it for me", Request::Move);
            (self.aside, self.main) = match learning.lesson {
                true => (self.aside, make),
                false => (make, None),
            };
        }
    }

    fn offer_help(&mut self, learning: &Learning, has_practised: bool, newcomer: bool) {
        self.main = match self.help {
            Help::None => offer("What to aim for", Request::Help),
            Help::Aim => offer("How to do it", Request::Help),
            Help::How => offer("Show the moves", Request::Help),
            Help::Moves => offer("Next", Request::Help),
        };
        self.aside = match self.help {
            _ if learning.lesson => offer("Skip", Request::Leave),
            Help::None if has_practised => offer("Practise again", Request::Again),
            Help::None if newcomer => offer("First lesson", Request::Lesson),
            _ => None,
        };
    }

    fn show_mistake(&mut self, learning: &Learning, broken: &str) {
        let words = match self.help {
            _ if learning.lesson => "That was not the move to make.".into(),
            Help::Moves => format!("That was not the move shown. {broken}"),
            _ => broken.into(),
        };
        self.remark = Some((Tone::Warning, words));
        self.main = GO_BACK;
        match learning.lesson {
            true => (self.pieces, self.destinations) = Default::default(),
            false => self.aside = offer("Keep it", Request::Resume),
        }
    }

    fn show_loss(&mut self, reason: &str) {
        self.title = "Stuck".into();
        self.words = "No moves can win from here.".into();
        self.remark = Some((
            Tone::Warning,
            format!("{}.", crate::method::capitalised(reason)),
        ));
        self.main = GO_BACK;
    }

    fn show_search(&mut self, is_searching: bool) {
        self.title = self.stages.first().cloned().unwrap_or_default();
        if is_searching {
            self.words = "Looking for a way from here…".into();
        } else {
            self.words = "No way from here is known. Undo a push, or search again.".into();
            self.main = offer("Search again", Request::Help);
        }
    }

    fn show_end(&mut self, learning: &Learning, is_practice: bool, length: Option<String>) {
        self.stage = self.stages.len();
        self.help = Help::None;
        let (title, words);
        (title, words, self.main) = match learning.before {
            Some(_) if learning.lesson => (
                "Lesson finished",
                "Now try it on your own game. Learn goes along, and helps only when you ask.",
                offer("Back to your game", Request::Leave),
            ),
            None if learning.lesson => (
                "Lesson finished",
                "Now for a whole puzzle. Learn goes along, and helps only when you ask.",
                offer("Deal me one", Request::Leave),
            ),
            _ if is_practice => (
                "Solved",
                "Practise a stage until you manage it with no help.",
                offer("Practise again", Request::Again),
            ),
            _ if length.is_none() => (
                "Solved",
                "There is nothing to do here. Mix it up, or choose a stage to practise.",
                offer("Deal me one", Request::Leave),
            ),
            _ => (
                "Solved",
                "Try another with less help, or practise one stage by itself.",
                offer("Another", Request::Again),
            ),
        };
        self.title = title.into();
        self.words = match length.filter(|_| !learning.lesson) {
            Some(length) => format!("That took {length}. {words}"),
            None => words.into(),
        };
    }
}
