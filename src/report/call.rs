//! A command as a function: it opens no input, and prints nothing.

use clap::{Args, Command};
use serde::Serialize;

use super::{
    Attempt, Carried, Checking, Dealing, EffortArguments, MoveReading, Reading, Shown, Solving,
    dealt::RecipeArguments, improve, solve,
};
use crate::{
    distance::interrupted,
    puzzle::{Cancel, Effort, Entry, Malformed, Recipe, Record},
    puzzles::{Kind, Playable, with_puzzle},
    search::map_in_parallel,
    tables::{TableFolder, Tables},
};

/// A JSON object with a position, and any moves that go with it in place of the object's own.
pub type Input = (String, Option<String>);

#[derive(Args)]
struct WithReading<A: Args> {
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    moves: MoveReading,
    #[command(flatten)]
    own: A,
}

#[derive(Args)]
struct Showing {
    #[arg(long)]
    prompt: bool,
}

/// Runs `new`, `solve`, `check`, `improve` or `show` on all cores, and gives the lines that it prints
/// with `--json`. There is one for each input. The solvers' tables are kept where the program keeps
/// them, unless [`Tables::shared`] has been used already.
///
/// ```
/// use unscramble::{Cancel, report};
///
/// let input = (r#"{"position": "1 2/0 3", "id": 7}"#.into(), Some("L".into()));
/// let lines = report::run("check", "slide", &["--grade".into()], &[input], &Cancel::default())?;
/// assert!(lines[0].ends_with(r#""best":1,"left":0,"proven":true,"id":7}"#));
/// # Ok::<(), unscramble::Malformed>(())
/// ```
pub fn run(
    command: &str,
    puzzle: &str,
    options: &[String],
    inputs: &[Input],
    cancel: &Cancel,
) -> Result<Vec<String>, Malformed> {
    Tables::share_through(TableFolder::usual());
    let kind = puzzle.parse()?;
    let call = Call {
        kind,
        options,
        inputs,
        cancel,
    };
    let lines = with_puzzle!(kind, P => match command {
        "new" => call.deal::<P>(),
        "solve" => call.solve::<P>(),
        "check" => call.check::<P>(),
        "improve" => call.improve::<P>(),
        "show" => call.show::<P>(),
        _ => Err(Malformed::token(command, "is not new, solve, check, improve or show")),
    });
    if cancel.is_cancelled() {
        Err(interrupted())
    } else {
        lines
    }
}

/// Reads the options of `new` that say what kind of position to make: its recipe, and any distance.
/// It settles where tables are kept, as [`run`] does.
pub fn recipe(options: &[String]) -> Result<(Recipe, Option<usize>), Malformed> {
    Tables::share_through(TableFolder::usual());
    let arguments: RecipeArguments = parse(options)?;
    Ok((arguments.recipe(), arguments.distance))
}

/// A position as `show` prints it.
pub fn diagram(puzzle: &str, position: &str) -> Result<String, Malformed> {
    with_puzzle!(puzzle.parse()?, P => Ok(position.parse::<P>()?.diagram()))
}

/// A position as `show --out FILE.svg` draws it.
pub fn svg(puzzle: &str, position: &str) -> Result<String, Malformed> {
    with_puzzle!(puzzle.parse()?, P => Ok(position.parse::<P>()?.drawing().to_string()))
}

fn parse<A: Args>(options: &[String]) -> Result<A, Malformed> {
    let command = Command::new("unscramble")
        .no_binary_name(true)
        .disable_help_flag(true);
    let matches = A::augment_args(command).try_get_matches_from(options);
    matches
        .and_then(|it| A::from_arg_matches(&it))
        .map_err(|error| {
            let text = error.to_string();
            let lines = text.lines().take_while(|line| !line.starts_with("Usage:"));
            let lines: Vec<&str> = lines.map(str::trim).filter(|it| !it.is_empty()).collect();
            Malformed::new(lines.join("; ").trim_start_matches("error: "))
        })
}

fn json(line: impl Serialize) -> String {
    serde_json::to_string(&line).expect("a result's keys are strings")
}

struct Call<'a> {
    kind: Kind,
    options: &'a [String],
    inputs: &'a [Input],
    cancel: &'a Cancel,
}

/// One input, with its number from 1 and the way to read it.
struct Item<'a, P: Playable> {
    index: usize,
    record: Result<Box<Record>, Malformed>,
    moves: Option<String>,
    options: &'a P::Options,
}

impl<P: Playable> Item<'_, P> {
    fn entry(&self) -> Entry<P> {
        match &self.record {
            Ok(record) => record.entry(self.options),
            Err(fault) => Entry::new(String::new(), Err(fault.clone())),
        }
    }

    fn attempt(mut self, lenient: bool) -> Attempt<P> {
        match self.moves.take() {
            Some(moves) => Attempt::new(self.index, self.entry(), Ok(moves), self.options, lenient),
            None => Attempt::of_record(self.index, self.record, self.options, lenient),
        }
    }
}

impl Call<'_> {
    fn parse<A: Args>(&self) -> Result<(A, Reading), Malformed> {
        let WithReading {
            mut reading,
            moves,
            own,
        } = parse(self.options)?;
        reading.moves = moves;
        Ok((own, reading))
    }

    fn each<P: Playable>(
        &self,
        reading: &Reading,
        effort: Effort,
        work: impl Fn(Item<'_, P>, &Effort) -> Result<String, Malformed> + Sync,
    ) -> Result<Vec<String>, Malformed> {
        let (column, options) = (reading.format().column, &reading.options::<P>()?);
        let effort = effort.cancelled_by(self.cancel);
        let lines = map_in_parallel(self.inputs.len(), &effort, |at, effort| {
            if self.cancel.is_cancelled() {
                return Ok(String::new());
            }
            let (object, moves) = &self.inputs[at];
            let record = Record::of_object(object, column.as_deref()).map(Box::new);
            let (index, moves) = (at + 1, moves.clone());
            work(
                Item {
                    index,
                    record,
                    moves,
                    options,
                },
                effort,
            )
        });
        lines.into_iter().collect()
    }

    fn deal<P: Playable>(&self) -> Result<Vec<String>, Malformed> {
        let mut dealing: Dealing = parse(self.options)?;
        let deals = dealing
            .series::<P>(self.cancel)?
            .collect::<Result<Vec<_>, _>>()?;
        let effort = Effort::default().threads(dealing.threads.count());
        Ok(map_in_parallel(deals.len(), &effort, |at, _| {
            match self.cancel.is_cancelled() {
                true => String::new(),
                false => json(dealing.record(at as u64 + 1, &deals[at], self.cancel)),
            }
        }))
    }

    fn solve<P: Playable>(&self) -> Result<Vec<String>, Malformed> {
        let (solving, reading) = self.parse::<Solving>()?;
        self.each::<P>(&reading, solving.effort::<P>(self.kind)?, |item, effort| {
            Ok(json(solve(
                item.index,
                item.entry(),
                effort,
                solving.method,
            )))
        })
    }

    fn check<P: Playable>(&self) -> Result<Vec<String>, Malformed> {
        let (checking, reading) = self.parse::<Checking>()?;
        self.each::<P>(&reading, checking.effort(self.kind)?, |item, effort| {
            Ok(json(checking.judge(item.attempt(checking.lenient), effort)))
        })
    }

    fn improve<P: Playable>(&self) -> Result<Vec<String>, Malformed> {
        let (effort, reading) = self.parse::<EffortArguments>()?;
        self.each::<P>(&reading, effort.of(self.kind)?, |item, effort| {
            Ok(json(improve(item.attempt(false), effort)))
        })
    }

    /// `show` has no line for a faulty position, so one is an error.
    fn show<P: Playable>(&self) -> Result<Vec<String>, Malformed> {
        let (Showing { prompt }, reading) = self.parse()?;
        self.each::<P>(&reading, Effort::default(), |item, _| {
            let mut entry = item.entry();
            let carried = Carried::take(&mut entry);
            Ok(json(Shown::new(
                item.index,
                entry.position?,
                entry.title,
                carried,
                prompt,
            )))
        })
    }
}
