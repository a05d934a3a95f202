//! What each key does.

use ratatui::crossterm::event::KeyCode;
use tetris_core::{Action, Button, Rules, TapLatch, Turn};

use crate::terminal::UserInput;

/// Keys, and what they do.
pub type Help = (&'static str, &'static str);

/// The keys that move a piece under `rules`.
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
    moves.into_iter().flatten().collect()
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

/// Tells `latch` what a key did. A stroke with no release to follow is a tap.
pub fn follow(latch: &mut TapLatch, input: UserInput) {
    let (key, tell): (_, fn(&mut TapLatch, Button)) = match input {
        UserInput::Key(key) => (key, TapLatch::tap),
        UserInput::KeyDown(key) => (key, TapLatch::press),
        UserInput::KeyUp(key) => (key, TapLatch::release),
        _ => return,
    };
    if let Some((button, _)) = binding(key) {
        tell(latch, button);
    }
}
