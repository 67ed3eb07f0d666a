//! The `unscramble` program. All of it lives in the library.

fn main() -> std::process::ExitCode {
    unscramble::run_program()
}
