//! The keyboard and the gamepads, read as one.

use bevy::ecs::system::SystemParam;
use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadButtonStateChangedEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

/// A key, a button, and what both mean.
pub type Binding<T> = (KeyCode, GamepadButton, T);

/// Reads messages, since `ButtonInput` loses the order of a frame's presses, and a second tap.
///
/// Let its system run in a pause too, or the last presses of the pause will act when it ends.
#[derive(SystemParam)]
pub struct Controls<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    buttons: MessageReader<'w, 's, GamepadButtonStateChangedEvent>,
}

impl Controls<'_, '_> {
    /// The presses and releases since the last frame.
    pub fn changes<T: Copy>(&mut self, bindings: &[Binding<T>]) -> Vec<(T, ButtonState)> {
        let keys = self.keys.read().filter_map(|key| {
            let (.., meaning) = bindings.iter().find(|(code, ..)| *code == key.key_code)?;
            (!key.repeat).then_some((*meaning, key.state))
        });
        let buttons = self.buttons.read().filter_map(|pad| {
            let (.., meaning) = bindings.iter().find(|(_, own, _)| *own == pad.button)?;
            Some((*meaning, pad.state))
        });
        keys.chain(buttons).collect()
    }

    /// The presses alone.
    pub fn presses<T: Copy>(&mut self, bindings: &[Binding<T>]) -> Vec<T> {
        let changes = self.changes(bindings).into_iter();
        let presses = changes.filter(|(_, state)| state.is_pressed());
        presses.map(|(meaning, _)| meaning).collect()
    }
}
