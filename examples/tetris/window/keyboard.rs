//! What each key does.

use macroquad::prelude::KeyCode;
use tetris_core::{Button, Rules, Turn};

/// The keys that do something under `rules`, and what.
pub fn help(rules: &Rules) -> impl Iterator<Item = (&'static str, &'static str)> {
    let half_turns = rules.rotation_system().allows(Turn::Half);
    let lines = [
        Some(("Left, Right", "move")),
        Some(("Down", "soft drop")),
        rules.allow_hard_drop().then_some(("Space", "hard drop")),
        Some(("Up, X", "rotate")),
        Some(("Z", "rotate back")),
        half_turns.then_some(("A", "half turn")),
        rules.allow_hold().then_some(("C", "hold")),
        Some(("Esc, P", "pause")),
    ];
    lines.into_iter().flatten()
}

pub fn button(key: KeyCode) -> Option<Button> {
    Some(match key {
        KeyCode::Left => Button::Left,
        KeyCode::Right => Button::Right,
        KeyCode::Down => Button::SoftDrop,
        KeyCode::Space => Button::HardDrop,
        KeyCode::Up | KeyCode::X => Button::RotateClockwise,
        KeyCode::Z => Button::RotateAnticlockwise,
        KeyCode::A => Button::RotateHalf,
        KeyCode::C => Button::Hold,
        _ => return None,
    })
}

/// The same for a finger.
pub fn touch_help(rules: &Rules) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = [
        Some(("Drag", "move, soft drop")),
        Some(("Tap right", "rotate")),
        Some(("Tap left", "rotate back")),
        rules
            .allow_hard_drop()
            .then_some(("Flick down", "hard drop")),
        rules.allow_hold().then_some(("Swipe up", "hold")),
    ];
    lines.into_iter().flatten()
}
