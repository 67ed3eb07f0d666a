//! The dialogs that look back over a game: Review, Improve and Times.

use super::{Board, Command, PlayScreen, TerminalError};
use crate::{
    game::{
        self, Action, Best, Improvement, Opening, Review, Terms, Wish, counted,
        times::{Time, Times},
    },
    terminal::dialog::{Dialog, Row},
};

/// From few moves left to many.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const PLOT_COLUMNS: usize = 36;
/// The most solves that are listed.
const LISTED: usize = 100;

fn preview(from: usize, to: usize, instead: Option<&str>) -> Command {
    let instead = instead.map(Into::into);
    Command::Preview(Box::new(game::Command::Preview { from, to, instead }))
}

fn stretch(from: usize, to: usize) -> String {
    match to - from {
        0 | 1 => format!("Move {to}"),
        _ => format!("Moves {} to {to}", from + 1),
    }
}

/// The moves left along the round. `×` is lost, and `?` not known.
fn plot(review: &Review) -> String {
    let points = &review.points;
    let peak = points.iter().filter_map(|it| it.most).max().unwrap_or(0);
    let columns = points.len().min(PLOT_COLUMNS);
    let bar = |column: usize| {
        let point = points[column * (points.len() - 1) / (columns - 1).max(1)];
        let unknown = if point.lost { '×' } else { '?' };
        (point.most).map_or(unknown, |most| BARS[most * (BARS.len() - 1) / peak.max(1)])
    };
    (0..columns).map(bar).collect()
}

pub(super) fn review_page<P: Board>(review: &Review) -> Dialog {
    if review.points.len() < 2 {
        return Dialog::new("Review", [])
            .saying("There is nothing to review yet. Make a move first.");
    }
    let mut rows = Vec::new();
    for split in review.splits.iter().filter(|it| it.from < it.to) {
        let time = split.millis.map(|it| format!(" in {}", Time::exact(it)));
        let own = counted(split.length, P::UNIT) + &time.unwrap_or_default();
        let taught = format!("{own}; watch CFOP's {}", split.taught_length);
        let watch = preview(split.from, split.to, Some(&split.taught));
        rows.push(Row::choice(&split.name, taught, watch));
    }
    for mistake in &review.mistakes {
        let price = mistake.cost.map_or("left no solution".into(), |cost| {
            format!("cost {cost} or more")
        });
        let (cursor, known) = (mistake.cursor, mistake.known.clone());
        let (head, back) = (cursor + 1, game::Command::Revisit { cursor, known });
        let better = format!("Better: {}", mistake.better_spoken);
        rows.push(Row::choice(
            format!("Move {head} {price}"),
            better,
            back.into(),
        ));
    }
    for detour in &review.detours {
        let head = format!("{} wasted {}", stretch(detour.from, detour.to), detour.cost);
        let way = match detour.length {
            0 => "They end where they began".into(),
            length => format!("{} would do", counted(length, P::UNIT)),
        };
        let cursor = detour.from;
        rows.push(Row::choice(head, way, Action::Seek { cursor }.into()));
    }
    let verdict = match review.waste {
        _ if review.shortest => "Every move lay on a shortest solution.".into(),
        0 => "No waste was found, but these moves are not proven the best.".into(),
        waste => format!("The waste is at least {}.", counted(waste, P::UNIT)),
    };
    let names_moves = !(review.mistakes.is_empty() && review.detours.is_empty());
    let advice = if names_moves {
        " Choose a move to go back there."
    } else {
        ""
    };
    Dialog::new("Review", rows)
        .saying(format!("Moves left: {}", plot(review)))
        .saying(verdict + advice)
}

fn counts<P: Board>(best: &Best) -> String {
    let tallies = best
        .tallies
        .iter()
        .map(|(name, &count)| counted(count, name));
    let all = [counted(best.length, P::UNIT)].into_iter().chain(tallies);
    Vec::from_iter(all).join(", ")
}

pub(super) fn improve_page<P: Board>(found: &Improvement) -> Dialog {
    let (was, now, mut rows) = (counts::<P>(&found.was), counts::<P>(&found.now), Vec::new());
    let verdict = match (found.better, found.optimal) {
        (true, true) => format!("Your {was} can be {now}, and no fewer."),
        (true, false) => format!("Your {was} can be {now}."),
        (false, true) => format!("No solution beats your {was}."),
        (false, false) => format!("Nothing shorter than your {was} was found."),
    };
    if found.better {
        let moves = found.known.moves.clone();
        rows.push(Row::choice("Watch it", "", preview(0, 0, Some(&moves))));
        let keep = game::Command::KeepImproved { moves };
        rows.push(Row::choice("Keep it", "as a saved game", keep.into()));
    }
    for saving in &found.savings {
        let (from, to) = (saving.from, saving.to);
        let place = format!(
            "{}{}",
            if saving.within { "· " } else { "" },
            stretch(from, to)
        );
        let own = format!("your {}", counts::<P>(&saving.was));
        if saving.now.length == 0 {
            rows.push(Row::choice(
                place,
                own + " can be left out",
                preview(from, to, None),
            ));
        } else {
            rows.push(Row::choice(place, own, preview(from, to, None)));
            let way = preview(from, to, Some(&saving.moves));
            rows.push(Row::choice("    can be", counts::<P>(&saving.now), way));
        }
    }
    let mut again = |label, pushes| {
        let (wish, terms) = (
            Wish::Improve,
            Terms {
                pushes,
                seconds: 10,
            },
        );
        rows.push(Row::choice(
            label,
            "",
            game::Command::Ask { wish, terms }.into(),
        ));
    };
    again("Search for 10 s", false);
    if found.was.tallies.contains_key("pushes") {
        again("The same for pushes", true);
    }
    Dialog::new("Improve", rows).saying(verdict)
}

impl<P: Board> PlayScreen<P> {
    pub(super) fn times_page(&self) -> Result<Dialog, TerminalError> {
        let (store, session) = (&self.scene.context.store, self.scene.session());
        let Times {
            title,
            solves,
            figures,
            ..
        } = store.transact(|it| it.times_beside(session))?;
        if solves.is_empty() {
            return Ok(Dialog::new("Times", []).saying("Win a game, and its time will be here."));
        }
        let figures = figures.into_iter().filter_map(|(name, latest, best)| {
            let best = best.map(|it| format!(" (best {})", it.text));
            Some(format!(
                "{name}: {}{}.",
                latest?.text,
                best.unwrap_or_default()
            ))
        });
        let latest = solves.into_iter().enumerate().rev().take(LISTED);
        let rows = latest.map(|(index, listed)| {
            let length = listed.solve.length.map(|it| counted(it, P::UNIT));
            let help = if listed.solve.assisted {
                ", with help"
            } else {
                ""
            };
            let replay = Opening::Solve { key: listed.key }.into();
            let label = format!("#{:<3} {}", index + 1, listed.time.text);
            Row::choice(label, length.unwrap_or_default() + help, replay)
        });
        let words = figures.chain(["Choose one to replay it.".into()]);
        Ok(Dialog::new(format!("Times: {title}"), rows).saying(Vec::from_iter(words).join(" ")))
    }
}
