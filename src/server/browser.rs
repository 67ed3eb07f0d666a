//! Opening the page in the player's browser.

use std::{
    env,
    io::{self, Write},
    thread,
};

/// Returns at once, since some browsers' commands last as long as their windows.
pub(super) fn open(url: String) {
    thread::spawn(move || {
        if !has_desktop() || opener::open_browser(&url).is_err() {
            let advice = "Open that address in a browser, or try `unscramble play`.";
            let _ = writeln!(io::stderr(), "{advice} Ctrl+C stops the server.");
        }
    });
}

/// Without a desktop the default browser is a text one, which would take over the terminal and
/// could not run the page.
fn has_desktop() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"];
    cfg!(any(windows, target_os = "macos")) || signs.into_iter().any(is_set)
}
