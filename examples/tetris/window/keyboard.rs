//! What each key does.

use examples::tetris::keys::{Bindings, Command, Help};
use macroquad::prelude::KeyCode;
use tetris_core::Rules;

/// The keys that do something under `rules`, and what.
pub fn help(keys: &Bindings, rules: &Rules, is_crowd: bool) -> Vec<Help> {
    let mut lines = keys.help(rules, is_crowd);
    lines.push(("Esc P".into(), "pause"));
    lines
}

pub fn command(keys: &Bindings, key: KeyCode) -> Option<Command> {
    let name = format!("{key:?}");
    keys.command(match key {
        KeyCode::LeftShift | KeyCode::RightShift => "Shift",
        KeyCode::Comma => ",",
        KeyCode::Period => ".",
        KeyCode::Slash => "/",
        KeyCode::Semicolon => ";",
        KeyCode::Apostrophe => "'",
        KeyCode::LeftBracket => "[",
        KeyCode::RightBracket => "]",
        KeyCode::Minus => "-",
        KeyCode::Equal => "=",
        // The digits are `Key0` and so on.
        _ => name.trim_start_matches("Key"),
    })
}

/// The same for a finger.
pub fn touch_help(rules: &Rules) -> Vec<Help> {
    let lines = [
        Some(("Drag", "move, soft drop")),
        Some(("Tap right", "rotate")),
        Some(("Tap left", "rotate back")),
        rules
            .allow_hard_drop()
            .then_some(("Flick down", "hard drop")),
        rules.allow_hold().then_some(("Swipe up", "hold")),
    ];
    lines
        .into_iter()
        .flatten()
        .map(|(touch, effect)| (touch.into(), effect))
        .collect()
}
