//! From the terminal's keys to commands.

use ratatui::crossterm::event::{KeyCode, ModifierKeyCode};

use crate::tetris::keys::{Bindings, Command};

pub fn command(bindings: &Bindings, key: KeyCode) -> Option<Command> {
    bindings.command(&match key {
        KeyCode::Char(' ') => "Space".into(),
        KeyCode::Char(sign) => sign.to_ascii_uppercase().into(),
        KeyCode::Modifier(ModifierKeyCode::LeftShift | ModifierKeyCode::RightShift) => {
            "Shift".into()
        }
        named => format!("{named:?}"),
    })
}
