//! `Boards`: the state of an environment, with any number of boards that step together.

use std::time::{Duration, Instant};

use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use unscramble::Cancel;

use crate::{
    arrays::Observable,
    episodes::{Source, check_fit},
    errors::{Raise, malformed},
    interrupt,
    position::Position,
    with_puzzle,
};

/// New starts that should take less than this are made without a watch for Ctrl+C, which costs a thread.
const BRIEF: Duration = Duration::from_millis(20);

/// For every step, for each piece that comes into place, and for solving the puzzle.
type Rewards = (f64, f64, f64);
/// A board's position, seed, next episode, steps, and whether its episode has ended.
type Saved = (String, String, u64, u64, bool);
/// For each board: its reward, and whether it has terminated or is truncated.
type Outcomes = (Vec<f64>, Vec<bool>, Vec<bool>);
type Array<'py> = Bound<'py, PyAny>;

struct Board<P> {
    position: P,
    seed: String,
    /// The next episode of the seed.
    episode: u64,
    steps: u64,
    placed: usize,
    ended: bool,
}

struct Batch<P: Observable> {
    source: Source<P>,
    actions: Vec<P::Move>,
    rewards: Rewards,
    max_steps: u64,
    autoreset: bool,
    count: usize,
    /// Empty until the first reset.
    boards: Vec<Board<P>>,
    /// The observations and the masks of all boards, which each step keeps up to date.
    cells: Vec<P::Cell>,
    masks: Vec<i8>,
    /// What the last starts took, each.
    start_time: Duration,
}

/// What [`Boards`] needs of its puzzle's batch.
trait AnyBatch: Send + Sync {
    fn layout(&self) -> (Vec<usize>, usize, Vec<String>);
    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<Option<String>>,
        at: Option<&Position>,
    ) -> PyResult<()>;
    fn step(&mut self, py: Python<'_>, actions: &[i64]) -> PyResult<Outcomes>;
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Array<'py>, Array<'py>)>;
    fn positions(&self) -> PyResult<Vec<Position>>;
    fn save(&self) -> Vec<Saved>;
    fn restore(&mut self, saved: Vec<Saved>) -> PyResult<()>;
}

impl<P: Observable> Batch<P> {
    fn check_begun(&self) -> PyResult<()> {
        match self.boards.is_empty() {
            true => Err(malformed("reset the environment first")),
            false => Ok(()),
        }
    }

    fn check_count(&self, count: usize, things: &str) -> PyResult<()> {
        match count == self.count {
            true => Ok(()),
            false => Err(malformed(format!(
                "expected {} {things}, not {count}",
                self.count
            ))),
        }
    }

    /// The starts of some seeds' episodes. It changes no board, so an interruption leaves all as they were.
    fn starts(&mut self, py: Python<'_>, episodes: &[(String, u64)]) -> PyResult<Vec<P>> {
        if episodes.is_empty() {
            return Ok(Vec::new());
        }
        let (began, count) = (Instant::now(), episodes.len() as u32);
        let deal = |cancel: &Cancel| {
            let wanted = episodes.iter().take_while(|_| !cancel.is_cancelled());
            let start = |(seed, episode): &(String, u64)| self.source.start(seed, *episode, cancel);
            wanted.map(start).collect::<Result<Vec<P>, _>>()
        };
        let starts = match self.start_time.saturating_mul(count) < BRIEF {
            true => py.detach(|| deal(&Cancel::default())),
            false => interrupt::run(py, deal)?,
        };
        self.start_time = began.elapsed() / count;
        starts.raise()
    }

    /// Takes a whole set of boards, and draws them.
    fn fill(&mut self, boards: Vec<Board<P>>) {
        let area: usize = self.source.shape.iter().product();
        self.cells = vec![P::Cell::default(); self.count * area];
        self.masks = vec![1; self.count * self.actions.len()];
        self.boards = boards;
        let columns = self.source.shape[self.source.shape.len() - 1];
        let rows = (self.cells.chunks_mut(area)).zip(self.masks.chunks_mut(self.actions.len()));
        for (board, (cells, mask)) in self.boards.iter_mut().zip(rows) {
            board.draw(cells, columns, mask);
        }
    }

    /// `starts` are for the boards whose episodes have ended, if they are to begin another.
    fn advance(&mut self, actions: &[i64], starts: Vec<P>) -> Outcomes {
        let (mut starts, count) = (starts.into_iter(), self.count);
        let (mut rewards, mut solved, mut late) =
            (vec![0.0; count], vec![false; count], vec![false; count]);
        let (for_step, for_piece, for_solving) = self.rewards;
        let (area, columns) = (
            self.cells.len() / count,
            self.source.shape[self.source.shape.len() - 1],
        );
        let rows = (self.cells.chunks_mut(area)).zip(self.masks.chunks_mut(self.actions.len()));
        for (index, (board, (cells, mask))) in self.boards.iter_mut().zip(rows).enumerate() {
            if board.ended
                && let Some(start) = starts.next()
            {
                (board.position, board.steps, board.ended) = (start, 0, false);
                board.episode += 1;
                board.draw(cells, columns, mask);
                continue;
            }
            let action = actions[index] as usize;
            let step = self.actions[action];
            rewards[index] = for_step;
            if mask[action] == 1 && board.position.apply(step).is_ok() {
                board.position.update(step, cells, columns);
                board.position.mask(mask);
                if for_piece != 0.0 {
                    let before = std::mem::replace(&mut board.placed, board.position.placed(cells));
                    rewards[index] += for_piece * (board.placed as f64 - before as f64);
                }
            }
            board.steps += 1;
            (solved[index], late[index]) =
                (board.position.is_solved(), board.steps >= self.max_steps);
            board.ended = self.autoreset && (solved[index] || late[index]);
            if solved[index] {
                rewards[index] += for_solving;
            }
        }
        (rewards, solved, late)
    }
}

impl<P: Observable> Board<P> {
    fn new(position: P, seed: String, episode: u64) -> Self {
        Self {
            position,
            seed,
            episode,
            steps: 0,
            placed: 0,
            ended: false,
        }
    }

    fn draw(&mut self, cells: &mut [P::Cell], columns: usize, mask: &mut [i8]) {
        self.position.write(cells, columns);
        self.position.mask(mask);
        self.placed = self.position.placed(cells);
    }
}

impl<P: Observable> AnyBatch for Batch<P> {
    fn layout(&self) -> (Vec<usize>, usize, Vec<String>) {
        let moves = self.actions.iter().map(P::Move::to_string).collect();
        (
            self.source.shape.clone(),
            self.source.sample.highest(),
            moves,
        )
    }

    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<Option<String>>,
        at: Option<&Position>,
    ) -> PyResult<()> {
        self.check_count(seeds.len(), "seeds")?;
        let episode = |(index, seed): (usize, Option<String>)| match (seed, self.boards.get(index))
        {
            (None, Some(board)) => (board.seed.clone(), board.episode),
            (seed, _) => (seed.unwrap_or_default(), 0),
        };
        let episodes: Vec<_> = seeds.into_iter().enumerate().map(episode).collect();
        let starts = match at.map(Position::to::<P>).transpose()? {
            Some(start) => {
                check_fit(&start, &self.source.shape).map(|()| vec![start; self.count])?
            }
            None => self.starts(py, &episodes)?,
        };
        let begin =
            |(start, (seed, episode))| Board::new(start, seed, episode + u64::from(at.is_none()));
        self.fill(starts.into_iter().zip(episodes).map(begin).collect());
        Ok(())
    }

    fn step(&mut self, py: Python<'_>, actions: &[i64]) -> PyResult<Outcomes> {
        self.check_begun()?;
        self.check_count(actions.len(), "actions")?;
        let last = self.actions.len() as i64 - 1;
        if let Some(action) = actions.iter().find(|action| !(0..=last).contains(*action)) {
            return Err(malformed(format!(
                "{action} is not an action from 0 to {last}"
            )));
        }
        let ended = self.boards.iter().filter(|board| board.ended);
        let episodes: Vec<_> = ended.map(|it| (it.seed.clone(), it.episode)).collect();
        let starts = self.starts(py, &episodes)?;
        Ok(py.detach(|| self.advance(actions, starts)))
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Array<'py>, Array<'py>)> {
        self.check_begun()?;
        let shape = [&[self.count], &self.source.shape[..]].concat();
        let cells = PyArray1::from_slice(py, &self.cells).reshape(shape)?;
        let masks =
            PyArray1::from_slice(py, &self.masks).reshape([self.count, self.actions.len()])?;
        Ok((cells.into_any(), masks.into_any()))
    }

    fn positions(&self) -> PyResult<Vec<Position>> {
        self.check_begun()?;
        let positions = self.boards.iter().map(|board| board.position.clone());
        Ok(positions.map(Position::of).collect())
    }

    fn save(&self) -> Vec<Saved> {
        let save = |it: &Board<P>| {
            (
                it.position.to_string(),
                it.seed.clone(),
                it.episode,
                it.steps,
                it.ended,
            )
        };
        self.boards.iter().map(save).collect()
    }

    fn restore(&mut self, saved: Vec<Saved>) -> PyResult<()> {
        if saved.is_empty() {
            return Ok(());
        }
        self.check_count(saved.len(), "boards")?;
        let restore = |(text, seed, episode, steps, ended): Saved| {
            let board = Board::new(text.parse::<P>().raise()?, seed, episode);
            check_fit(&board.position, &self.source.shape)?;
            Ok(Board {
                steps,
                ended,
                ..board
            })
        };
        let boards = saved.into_iter().map(restore).collect::<PyResult<_>>()?;
        self.fill(boards);
        Ok(())
    }
}

/// The boards of an environment. `unscramble.envs` is its only user.
#[pyclass(module = "unscramble._native")]
pub struct Boards(Box<dyn AnyBatch>);

#[pymethods]
impl Boards {
    #[new]
    #[expect(clippy::too_many_arguments, reason = "Python has no structs to pass")]
    fn new(
        py: Python<'_>,
        puzzle: &str,
        count: std::num::NonZeroUsize,
        options: Vec<String>,
        positions: Option<Vec<PyRef<'_, Position>>>,
        rewards: Rewards,
        max_steps: Option<u64>,
        autoreset: bool,
    ) -> PyResult<Self> {
        with_puzzle!(puzzle, P => {
            let source = match positions {
                Some(own) => Source::drawing_from(own.iter().map(|it| it.to()).collect::<PyResult<_>>()?),
                None => Source::<P>::dealing(py, &options),
            }?;
            Ok(Self(Box::new(Batch {
                actions: source.sample.actions(),
                source,
                rewards,
                max_steps: max_steps.unwrap_or(u64::MAX),
                autoreset,
                count: count.get(),
                boards: Vec::new(),
                cells: Vec::new(),
                masks: Vec::new(),
                start_time: Duration::MAX,
            })))
        })
    }

    /// The shape of an observation, the greatest value in one, and the move of each action.
    fn layout(&self) -> (Vec<usize>, usize, Vec<String>) {
        self.0.layout()
    }

    fn reset(
        &mut self,
        py: Python<'_>,
        seeds: Vec<Option<String>>,
        position: Option<PyRef<'_, Position>>,
    ) -> PyResult<()> {
        self.0.reset(py, seeds, position.as_deref())
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(Array<'py>, Array<'py>, Array<'py>)> {
        // Another thread could change the array once the GIL is released.
        let (rewards, solved, late) = self.0.step(py, &actions.to_vec()?)?;
        let flags = |flags| PyArray1::<bool>::from_vec(py, flags).into_any();
        Ok((
            PyArray1::from_vec(py, rewards).into_any(),
            flags(solved),
            flags(late),
        ))
    }

    /// New arrays of the observations and the masks.
    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Array<'py>, Array<'py>)> {
        self.0.observe(py)
    }

    fn positions(&self) -> PyResult<Vec<Position>> {
        self.0.positions()
    }

    fn save(&self) -> Vec<Saved> {
        self.0.save()
    }

    fn restore(&mut self, saved: Vec<Saved>) -> PyResult<()> {
        self.0.restore(saved)
    }
}
