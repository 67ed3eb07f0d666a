//! The Lock by counting.
//!
//! A key's *count* is the number of horizontal keys in its row and column. With even sides, a turn
//! changes the key's own count by an odd number and every other by an even one. So the keys with an
//! odd count are the one solution.
//!
//! An odd side's last line is left out of the counting. On a solvable lock, what is left out ends
//! all vertical or all horizontal, and one turn beforehand decides which.

use super::{Key, Lock, generate};
use crate::{
    method::{Goal, Stage, Step, Teachable, Teaching, counted},
    puzzle::{Deal, Malformed, Puzzle, ResolvedRecipe, Rng, Size},
};

const STAGES: &[Stage] = &[
    Stage::new(
        "odd-side",
        "The odd side",
        "Where a side is odd, set its last line so that it opens along with the rest.",
    ),
    Stage::new(
        "count",
        "Count and turn",
        "Turn each key that has an odd number of horizontal keys in its row and column.",
    ),
];

impl Teachable for Lock {
    #[cfg(feature = "game")]
    fn stages(_: crate::Method) -> &'static [Stage] {
        STAGES
    }

    fn next_step(&self, _: &Teaching<'_, Key>) -> Option<Step<Self>> {
        set_odd_side(self).or_else(|| count_and_turn(self))
    }

    fn lower_bound(&self) -> usize {
        match even_part(self) == self.size() {
            true => count(&odd_keys(self)),
            false => usize::from(!self.is_solved()),
        }
    }

    #[cfg(feature = "game")]
    fn stage_end(&self, _: crate::Method, stage: &Stage) -> Option<(Self, Vec<usize>)> {
        let (size, even) = (self.size(), even_part(self));
        let left_out = |key: &Key| key.row() >= even.rows || key.column() >= even.columns;
        let keys = self
            .keys()
            .filter(|key| *stage == STAGES[1] || left_out(key));
        let cells: Vec<usize> = keys.map(|key| cell(self, key)).collect();
        (!cells.is_empty()).then_some((Lock::solved(size).ok()?, cells))
    }
}

/// A lock on which a stage comes next. `odd-side` is 5×5 unless the recipe has a size.
pub(super) fn deal(
    key: &str,
    recipe: &ResolvedRecipe,
    rng: &mut Rng,
) -> Result<Deal<Lock>, Malformed> {
    let is_odd_side = Stage::find(STAGES, key)? == 0;
    let mut recipe = recipe.clone();
    if is_odd_side {
        let size = *recipe.size.get_or_insert(Size::new(5, 5));
        if size.rows.is_multiple_of(2) && size.columns.is_multiple_of(2) {
            return Err(Malformed::new(format!("a {size} lock has no odd side")));
        }
    }
    loop {
        let deal = generate::deal(&recipe, rng)?;
        if odd_side_key(&deal.position).is_some() == is_odd_side {
            return Ok(deal);
        }
    }
}

/// The rows and columns that are counted.
fn even_part(lock: &Lock) -> Size {
    Size::new(lock.size().rows & !1, lock.size().columns & !1)
}

fn cell(lock: &Lock, key: Key) -> usize {
    key.row() * lock.size().columns + key.column()
}

/// The keys in a key's row and column, within a part of the lock.
fn cross(lock: &Lock, key: Key, part: Size) -> impl Iterator<Item = Key> + use<> {
    lock.keys().filter(move |other| {
        (other.row == key.row || other.column == key.column)
            && other.row() < part.rows
            && other.column() < part.columns
    })
}

/// For each counted row, a bit for each key whose count is odd.
fn odd_keys(lock: &Lock) -> Vec<u32> {
    let even = even_part(lock);
    let all = (1 << even.columns) - 1;
    let rows = lock.rows()[..even.rows].iter().map(|row| row & all);
    let odd_columns = rows.clone().fold(0, |odd, row| odd ^ row);
    rows.map(|row| row ^ odd_columns ^ (all * (row.count_ones() & 1)))
        .collect()
}

fn count(rows: &[u32]) -> usize {
    rows.iter().map(|keys| keys.count_ones() as usize).sum()
}

/// The horizontal keys in the last row, and those in the last column.
fn last_lines(lock: &Lock) -> [u32; 2] {
    let Size { rows, columns } = lock.size();
    let column = lock.rows().iter().map(|row| row >> (columns - 1));
    [lock.rows()[rows - 1].count_ones(), column.sum()]
}

/// The last key, if the lines that are left out need it turned.
fn odd_side_key(lock: &Lock) -> Option<Key> {
    let Size { rows, columns } = lock.size();
    let (corner, [row, column]) = (Key::new(rows - 1, columns - 1), last_lines(lock));
    let is_needed = match rows % 2 + columns % 2 {
        0 => false,
        1 => (row + column) % 2 == 1,
        _ => lock.is_horizontal(corner),
    };
    is_needed.then_some(corner)
}

fn set_odd_side(lock: &Lock) -> Option<Step<Lock>> {
    let key = odd_side_key(lock)?;
    let (size, [row, column]) = (lock.size(), last_lines(lock));
    let lines = left_out(lock);
    let aim = format!(
        "Counting needs even sides, so it will leave out the last {lines}. First make sure that \
         those keys will open along with the rest."
    );
    let how = match size.rows % 2 == size.columns % 2 {
        true => "The key at the bottom right is horizontal, and no counted key will turn it. Turn \
                 it now."
            .into(),
        false => format!(
            "Count the horizontal keys: {row} in the last row, and {column} in the last column. \
             They must be both odd or both even, so turn the key where they meet."
        ),
    };
    let goal = Turned { key, odd: None };
    Some(Step::new(&STAGES[0], aim, how, vec![key], goal))
}

fn left_out(lock: &Lock) -> &'static str {
    let Size { rows, columns } = lock.size();
    ["", "row", "column", "row and column"][rows % 2 + 2 * (columns % 2)]
}

fn count_and_turn(lock: &Lock) -> Option<Step<Lock>> {
    let odd = odd_keys(lock);
    let row = odd.iter().position(|&keys| keys != 0)?;
    let key = Key::new(row, odd[row].trailing_zeros() as usize);
    let keys = cross(lock, key, even_part(lock));
    let flat = keys.filter(|&key| lock.is_horizontal(key)).count();
    let mut aim =
        String::from("Find a key with an odd number of horizontal keys in its row and column");
    aim += &match left_out(lock) {
        "" => ".".into(),
        lines => format!(", leaving out the last {lines}."),
    };
    let mut how = format!(
        "Row {} and column {} hold {} between them. That is odd, so turn the key where they \
         meet. ",
        row + 1,
        key.column() + 1,
        counted(flat, "horizontal key"),
    );
    how += &match count(&odd) - 1 {
        0 => "It is the last with an odd count, so the lock opens.".into(),
        left => format!(
            "That makes its count even, and no other count changes from odd to even or back: \
             {left} more to find."
        ),
    };
    let odd = Some(odd);
    Some(Step::new(
        &STAGES[1],
        aim,
        how,
        vec![key],
        Turned { key, odd },
    ))
}

/// One key is turned, or another that does as well.
struct Turned {
    key: Key,
    /// The keys that had an odd count, once the odd side is set.
    odd: Option<Vec<u32>>,
}

impl Goal<Lock> for Turned {
    fn is_reached(&self, lock: &Lock) -> bool {
        match &self.odd {
            Some(odd) => self.is_kept(lock) && odd_keys(lock) != *odd || lock.is_solved(),
            None => odd_side_key(lock).is_none(),
        }
    }

    fn is_kept(&self, lock: &Lock) -> bool {
        self.odd.as_ref().is_none_or(|odd| {
            let mut rows = odd_keys(lock).into_iter().zip(odd);
            odd_side_key(lock).is_none() && rows.all(|(now, before)| now & !before == 0)
        })
    }

    fn pieces(&self, lock: &Lock) -> Vec<usize> {
        let part = match self.odd {
            Some(_) => even_part(lock),
            None => lock.size(),
        };
        let keys = cross(lock, self.key, part);
        keys.map(|key| cell(lock, key)).collect()
    }

    fn destinations(&self, lock: &Lock) -> Vec<usize> {
        vec![cell(lock, self.key)]
    }
}

#[cfg(all(test, feature = "game"))]
mod tests {
    use crate::{
        Effort, Method, Puzzle, Recipe,
        lock::{Key, Lock},
        method::tests::{dealt, followed, numbers},
    };

    #[test]
    fn every_size_opens_and_even_ones_by_the_shortest_way() {
        let small = (2..=7).flat_map(|rows| (2..=7).map(move |columns| (rows, columns)));
        for (rows, columns) in small.chain([(20, 20), (19, 20), (19, 19)]) {
            let count = if rows < 19 { 20 } else { 1 };
            for start in dealt::<Lock>(Recipe::seeded("count").size(rows, columns), count) {
                let steps = followed(&start, Method::Beginner);
                if rows % 2 == 0 && columns % 2 == 0 {
                    assert_eq!(
                        steps.len(),
                        start.try_solve(&Effort::optimal()).unwrap().length
                    );
                }
                for (lock, step, _) in steps.iter().filter(|it| it.1.stage.key == "count") {
                    let (said, key) = (numbers(&step.how), step.moves()[0]);
                    let is_flat = |row, column| lock.is_horizontal(Key::new(row, column));
                    let across = (0..columns / 2 * 2).filter(|&at| is_flat(key.row(), at));
                    let down = (0..rows / 2 * 2)
                        .filter(|&at| at != key.row() && is_flat(at, key.column()));
                    let flat = across.count() + down.count();
                    assert_eq!(said[..3], [key.row() + 1, key.column() + 1, flat]);
                }
            }
        }
    }

    #[test]
    fn any_key_of_the_solution_is_accepted_and_no_other() {
        let start = Lock::generate(&Recipe::seeded("any")).unwrap();
        let solution = start.try_solve(&Effort::optimal()).unwrap().moves;
        let step = followed(&start, Method::Beginner).remove(0).1;
        for key in start.keys() {
            let mut lock = start.clone();
            lock.apply(key).unwrap();
            assert_eq!(step.is_reached_by(&lock), solution.contains(&key));
            assert_eq!(step.is_kept_by(&lock), solution.contains(&key));
        }
    }
}
