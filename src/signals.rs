//! The signals that ask the program to end.

use std::io;

/// Calls `stop` on a thread of its own at each request to end: Ctrl+C, SIGTERM, SIGQUIT or SIGHUP.
/// `stop` is given a function that ends the process as the request would have.
#[cfg(unix)]
pub(crate) fn on_stop(mut stop: impl FnMut(&dyn Fn()) + Send + 'static) -> io::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
        iterator::Signals,
        low_level::emulate_default_handler,
    };
    // A program that `nohup` started is meant to outlive its terminal.
    let hangup = (!is_ignored(SIGHUP)).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hangup))?;
    let watch = move || {
        for signal in signals.forever() {
            stop(&|| drop(emulate_default_handler(signal)));
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: zeroes are a valid `sigaction`, and with no new action the call only reads the old one.
    unsafe {
        let mut old: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut old) == 0
            && old.sa_sigaction == libc::SIG_IGN
    }
}

/// Calls `stop` on a thread of its own at each Ctrl+C. It is given a function that ends the process.
#[cfg(not(unix))]
pub(crate) fn on_stop(mut stop: impl FnMut(&dyn Fn()) + Send + 'static) -> io::Result<()> {
    const INTERRUPTED: i32 = 130;
    ctrlc::set_handler(move || stop(&|| std::process::exit(INTERRUPTED))).map_err(io::Error::other)
}
