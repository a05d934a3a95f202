//! What each key does.

use ratatui::crossterm::event::KeyCode;
use tetris_core::{Action, Button, Turn};

pub const HELP: [(&str, &str); 8] = [
    ("← →", "move"),
    ("↓", "soft drop"),
    ("↑ x", "rotate"),
    ("z", "rotate back"),
    ("Space", "drop"),
    ("Esc p", "pause"),
    ("n", "new game"),
    ("q", "quit"),
];

/// The button that a key holds down, and the action that one stroke of it plays.
pub fn binding(key: KeyCode) -> Option<(Button, Action)> {
    Some(match key {
        KeyCode::Left => (Button::Left, Action::Left),
        KeyCode::Right => (Button::Right, Action::Right),
        KeyCode::Down => (Button::SoftDrop, Action::SoftDrop),
        KeyCode::Char(' ') => (Button::HardDrop, Action::HardDrop),
        KeyCode::Up | KeyCode::Char('x') => {
            (Button::RotateClockwise, Action::Rotate(Turn::Clockwise))
        }
        KeyCode::Char('z') => (
            Button::RotateAnticlockwise,
            Action::Rotate(Turn::Anticlockwise),
        ),
        _ => return None,
    })
}
