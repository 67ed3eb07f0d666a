//! Solves a Sokoban collection on every core, and prints it with its solutions:
//! `cargo run --example batch [FILE]`. Without a file it takes the built-in rooms.

use std::{env, error::Error, fs::File, thread, time::Duration};

use unscramble::{Effort, Tables, crates::Collection, solve_all};

fn main() -> Result<(), Box<dyn Error>> {
    let mut collection = match env::args_os().nth(1) {
        Some(path) => Collection::read(File::open(path)?)?,
        None => Collection::built_in().clone(),
    };
    let levels = collection.levels().iter();
    let rooms = levels.map(|level| level.position().cloned().map_err(Clone::clone));
    let rooms = rooms.collect::<Result<Vec<_>, _>>()?;

    let effort = Effort::first()
        .within(Duration::from_secs(2))
        .threads(thread::available_parallelism()?.get())
        .tables(&Tables::new());
    for (level, result) in collection
        .levels_mut()
        .iter_mut()
        .zip(solve_all(&rooms, &effort))
    {
        match result {
            Ok(solution) => level.add_solution(&solution.moves),
            Err(error) => eprintln!("{:?}: {error}", level.title().unwrap_or_default()),
        }
    }
    print!("{collection}");
    Ok(())
}
