//! Pastes on Windows, whose console hands them over as keys. Nobody types as fast as those come.

use std::time::Duration;

use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, KeyModifiers};

/// The keys of one paste are no further apart than this.
pub(super) const GAP: Duration = Duration::from_millis(5);
/// Two keys may be struck at once by mistake.
const SHORTEST: usize = 3;

/// The character that an event types.
pub(super) fn typed(event: &Event) -> Option<char> {
    let key = event
        .as_key_event()
        .filter(|key| key.kind != KeyEventKind::Release)?;
    // Control with Alt is how Windows reports AltGr, which types ordinary characters.
    let is_shortcut =
        key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char().filter(|_| !is_shortcut),
    }
}

/// Makes one paste of the text among events that came together. One key that repeats is being held.
pub(super) fn gather(mut events: Vec<Event>) -> Vec<Event> {
    let text: String = events.iter().filter_map(typed).collect();
    let is_held = text.chars().all(|symbol| text.starts_with(symbol));
    if text.chars().count() >= SHORTEST && !is_held {
        events.retain(|event| typed(event).is_none() && !event.is_key_release());
        events.insert(0, Event::Paste(text));
    }
    events
}

#[cfg(test)]
mod tests {
    use ratatui::crossterm::event::KeyEvent;

    use super::*;

    /// Each key goes down and comes up, as Windows reports it.
    fn keys(text: &str) -> Vec<Event> {
        let strokes = text.chars().flat_map(|symbol| {
            let code = if symbol == '\n' {
                KeyCode::Enter
            } else {
                KeyCode::Char(symbol)
            };
            let kinds = [KeyEventKind::Press, KeyEventKind::Release];
            kinds.map(|kind| KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
        });
        strokes.map(Event::Key).collect()
    }

    #[test]
    fn a_burst_of_text_is_one_paste_and_other_keys_stay_keys() {
        for text in ["R U", "R U F2\nq", "1 2 3\n4 0 5\n"] {
            assert_eq!(gather(keys(text)), [Event::Paste(text.into())]);
        }
        for text in ["q", "ru", "zzzzzz"] {
            assert_eq!(gather(keys(text)), keys(text));
        }
        let stop = Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL));
        let both = gather([keys("R U"), vec![stop.clone()]].concat());
        assert_eq!(both, [Event::Paste("R U".into()), stop]);
    }
}
