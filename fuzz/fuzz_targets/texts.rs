//! Any bytes, as a file of positions and as moves, for each puzzle.
#![no_main]

use unscramble::{
    Puzzle, Recipe, crates::Crates, cube::Cube, lock::Lock, slide::Slide, warp::Warp,
};

fn read<P: Puzzle>(file: &[u8], start: &P) {
    for position in P::read_all(file).filter_map(|entry| entry.position.ok()) {
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
        assert!(position.check_solvable().is_ok() || !position.is_solved());
    }
    if let Ok(moves) = start.parse_moves(&String::from_utf8_lossy(file))
        && let Err(illegal) = start.clone().apply_all(&moves)
    {
        assert!(!illegal.to_string().contains(char::is_control));
    }
}

fn easy<P: Puzzle>() -> P {
    P::generate(&Recipe::seeded("fuzz").preset("easy")).unwrap()
}

thread_local! {
    static STARTS: (Warp, Slide, Cube, Crates, Lock) = (easy(), easy(), easy(), easy(), easy());
}

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    STARTS.with(|(warp, slide, cube, crates, lock)| {
        read(file, warp);
        read(file, slide);
        read(file, cube);
        read(file, crates);
        read(file, lock);
    });
});
