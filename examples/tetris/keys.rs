//! What each key does.

use ratatui::crossterm::event::KeyCode;
use tetris_core::{Action, Button, Rules, Turn};

/// Keys, and what they do.
pub type Help = (&'static str, &'static str);

pub const ALWAYS: [Help; 3] = [("Esc p", "pause"), ("n", "new game"), ("q", "quit")];

/// The keys that do something under `rules`.
pub fn help(rules: &Rules) -> Vec<Help> {
    let moves = [
        Some(("← →", "move")),
        Some(("↓", "soft drop")),
        Some(("↑ x", "rotate")),
        Some(("z", "rotate back")),
        rules
            .rotation_system()
            .allows(Turn::Half)
            .then_some(("a", "half turn")),
        rules.allow_hard_drop().then_some(("Space", "drop")),
        rules.allow_hold().then_some(("c", "hold")),
    ];
    moves.into_iter().flatten().chain(ALWAYS).collect()
}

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
        KeyCode::Char('a') => (Button::RotateHalf, Action::Rotate(Turn::Half)),
        KeyCode::Char('c') => (Button::Hold, Action::Hold),
        _ => return None,
    })
}
