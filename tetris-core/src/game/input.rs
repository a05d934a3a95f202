//! The buttons held during a tick.

use core::fmt;

/// A button of the controller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Button {
    /// Shifts left, and repeats.
    Left,
    /// Shifts right, and repeats.
    Right,
    /// Soft-drops, and repeats.
    SoftDrop,
    /// Hard-drops, once for each press.
    HardDrop,
    /// Turns clockwise, once for each press.
    RotateClockwise,
    /// Turns anticlockwise, once for each press.
    RotateAnticlockwise,
    /// Turns by half, once for each press, in place of any quarter turn in the same tick.
    RotateHalf,
    /// Holds the piece, once for each press.
    Hold,
}

impl Button {
    pub(crate) const ALL: [Self; 8] = [
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::RotateClockwise,
        Self::RotateAnticlockwise,
        Self::RotateHalf,
        Self::Hold,
    ];

    #[inline]
    const fn bit(self) -> u32 {
        1 << self as u32
    }
}

/// The buttons held during one tick. A press is a button that was not held in the tick before.
///
/// ```
/// use tetris_core::{Button, Input};
///
/// let input = Input::NONE.with(Button::Left).with(Button::SoftDrop);
/// assert!(input.contains(Button::Left));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Input(pub(crate) u32);

impl Input {
    /// No button.
    pub const NONE: Self = Self(0);

    const TURNS: Self = Self::NONE
        .with(Button::RotateClockwise)
        .with(Button::RotateAnticlockwise)
        .with(Button::RotateHalf);
    const REPEATING: Self = Self::NONE
        .with(Button::Left)
        .with(Button::Right)
        .with(Button::SoftDrop);

    /// These buttons and `button`.
    #[inline]
    #[must_use]
    pub const fn with(self, button: Button) -> Self {
        Self(self.0 | button.bit())
    }

    /// These buttons but for `button`.
    #[inline]
    #[must_use]
    pub const fn without(self, button: Button) -> Self {
        Self(self.0 & !button.bit())
    }

    /// Whether `button` is held.
    #[inline]
    pub const fn contains(self, button: Button) -> bool {
        self.0 & button.bit() != 0
    }

    /// Whether no button is held.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The buttons held, in the order in which [`Button`] lists them.
    pub fn buttons(self) -> impl Iterator<Item = Button> {
        Button::ALL
            .into_iter()
            .filter(move |&button| self.contains(button))
    }

    #[inline]
    pub(super) const fn has_turn(self) -> bool {
        self.0 & Self::TURNS.0 != 0
    }

    /// Whether nothing is newly pressed, and no button that repeats was held `before`.
    #[inline]
    pub(super) const fn asks_nothing_after(self, before: Self) -> bool {
        self.pressed_since(before).is_empty() && before.0 & Self::REPEATING.0 == 0
    }

    #[inline]
    pub(super) const fn pressed_since(self, before: Self) -> Self {
        Self(self.0 & !before.0)
    }
}

impl From<Button> for Input {
    #[inline]
    fn from(button: Button) -> Self {
        Self::NONE.with(button)
    }
}

impl FromIterator<Button> for Input {
    fn from_iter<T: IntoIterator<Item = Button>>(buttons: T) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Input {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.buttons()).finish()
    }
}

crate::wire::as_list!(
    Input,
    [Button; 64],
    |input| input.buttons().collect(),
    |buttons| Ok(Self::from_iter(buttons))
);

#[cfg(test)]
mod tests {
    use super::Button::{Left, Right, RotateAnticlockwise, RotateClockwise, RotateHalf, SoftDrop};
    use super::*;

    #[test]
    fn three_buttons_turn() {
        for button in Button::ALL {
            let turns = matches!(button, RotateClockwise | RotateAnticlockwise | RotateHalf);
            assert_eq!(Input::from(button).has_turn(), turns, "{button:?}");
        }
    }

    #[test]
    fn a_button_asks_for_something_as_it_goes_down_and_later_only_if_it_repeats() {
        for button in Button::ALL {
            let (held, repeats) = (
                Input::from(button),
                matches!(button, Left | Right | SoftDrop),
            );
            assert!(!held.asks_nothing_after(Input::NONE), "{button:?}");
            assert_eq!(held.asks_nothing_after(held), !repeats, "{button:?}");
            assert_eq!(Input::NONE.asks_nothing_after(held), !repeats, "{button:?}");
        }
    }
}
