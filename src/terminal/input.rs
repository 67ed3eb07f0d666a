//! From the terminal's events to what they mean on a screen.

use ratatui::crossterm::event::{
    Event as Raw, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use super::{canvas::Area, command::Command};
use crate::game::Action;

/// What wakes the loop.
pub(super) enum Event {
    Terminal(Raw),
    /// A search has ended.
    Answer,
    /// A signal came, or the terminal is gone.
    Stop,
}

impl Event {
    pub fn is_click(&self) -> bool {
        matches!(self, Self::Terminal(Raw::Mouse(mouse)) if matches!(mouse.kind, MouseEventKind::Down(_)))
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Key {
    /// With a letter in lower case.
    pub code: KeyCode,
    /// The character as it was typed.
    pub typed: Option<char>,
}

impl Key {
    pub fn new(code: KeyCode) -> Self {
        let typed = code.as_char();
        Self {
            code: typed.map_or(code, |typed| KeyCode::Char(typed.to_ascii_lowercase())),
            typed,
        }
    }

    /// The value of a digit.
    pub fn digit(self) -> Option<usize> {
        self.typed?.to_digit(10).map(|digit| digit as usize)
    }
}

/// What the mouse does to one of a screen's numbered places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Touch {
    Click,
    RightClick,
    /// A drag from another place ended here.
    Drop,
}

pub(super) enum Input {
    Key(Key),
    Touch(Touch, usize),
    Command(Command),
    /// A click on nothing.
    Miss,
    /// The wheel, as the arrow key that scrolls the same way.
    Wheel(Key),
    Paste(String),
    Focus(bool),
    Interrupt,
}

/// What lies under a part of the screen.
#[derive(Clone, Debug)]
pub(super) enum Spot {
    /// A place in the screen's own numbering, such as a square of the board.
    Place(usize),
    Button(Command),
    Key(KeyCode),
}

/// Knows what the last drawing put where, and where a drag began.
#[derive(Default)]
pub(super) struct Pointer {
    /// The later lie on top.
    pub spots: Vec<(Area, Spot)>,
    pressed: Option<usize>,
}

impl Pointer {
    pub fn read(&mut self, event: Event) -> Option<Input> {
        match event {
            Event::Stop => Some(Input::Interrupt),
            Event::Answer | Event::Terminal(Raw::Resize(..)) => None,
            Event::Terminal(Raw::Key(key)) => read_key(key),
            Event::Terminal(Raw::Mouse(mouse)) => self.read_mouse(mouse),
            Event::Terminal(Raw::Paste(text)) => Some(Input::Paste(text)),
            Event::Terminal(Raw::FocusGained) => Some(Input::Focus(true)),
            Event::Terminal(Raw::FocusLost) => Some(Input::Focus(false)),
        }
    }

    fn read_mouse(&mut self, mouse: MouseEvent) -> Option<Input> {
        use MouseButton::{Left, Right};
        use MouseEventKind::{Down, ScrollDown, ScrollUp, Up};
        let (x, y) = (mouse.column.into(), mouse.row.into());
        let found = self.spots.iter().rfind(|(area, _)| area.holds(x, y));
        let pressed = match mouse.kind {
            Down(_) | Up(_) => self.pressed.take(),
            _ => None,
        };
        Some(match (mouse.kind, found.map(|(_, spot)| spot)) {
            (Down(Left), Some(&Spot::Place(place))) => {
                self.pressed = Some(place);
                Input::Touch(Touch::Click, place)
            }
            (Down(Right), Some(&Spot::Place(place))) => Input::Touch(Touch::RightClick, place),
            (Up(Left), Some(&Spot::Place(place))) if pressed.is_some_and(|from| from != place) => {
                Input::Touch(Touch::Drop, place)
            }
            (Down(Left), Some(Spot::Button(command))) => Input::Command(command.clone()),
            (Down(Left), Some(&Spot::Key(code))) => Input::Key(Key::new(code)),
            (Down(Left), None) => Input::Miss,
            (ScrollUp, _) => Input::Wheel(Key::new(KeyCode::Up)),
            (ScrollDown, _) => Input::Wheel(Key::new(KeyCode::Down)),
            _ => return None,
        })
    }
}

fn read_key(event: KeyEvent) -> Option<Input> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let key = Key::new(event.code);
    // Control with Alt is how Windows reports AltGr, which types ordinary characters.
    if event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) != KeyModifiers::CONTROL {
        return Some(Input::Key(key));
    }
    Some(match key.code.as_char()? {
        'c' => Input::Interrupt,
        'z' => Input::Command(Action::Undo.into()),
        'y' => Input::Command(Action::Redo.into()),
        // What some terminals send for Backspace and for Enter.
        'h' => Input::Key(Key::new(KeyCode::Backspace)),
        'j' => Input::Key(Key::new(KeyCode::Enter)),
        _ => return None,
    })
}
