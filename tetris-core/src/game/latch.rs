//! From key events to one input per tick.

use arrayvec::ArrayVec;

use super::{Button, Input};

/// More would go on moving the piece long after the player had stopped.
const MAX_WAITING_PRESSES: usize = 4;

/// Turns key events into one [`Input`] per tick, and keeps taps that are shorter than a tick.
///
/// Presses reach the game in the order in which they came, each in a tick of its own, so keys that
/// go down within one tick do what they do further apart. Only a hard drop joins the shift or turn
/// before it. Two presses of a button get a tick without it between them, so the game sees both.
/// Up to four presses of each button can wait their turn.
///
/// ```
/// use tetris_core::{Button, TapLatch};
///
/// let mut latch = TapLatch::new();
/// latch.press(Button::Left);
/// latch.release(Button::Left);
/// assert!(latch.next_input().contains(Button::Left));
/// assert!(latch.next_input().is_empty());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TapLatch {
    down: Input,
    last_input: Input,
    /// Down since before a reset.
    ignored: Input,
    waiting: ArrayVec<Button, { MAX_WAITING_PRESSES * Button::ALL.len() }>,
}

impl TapLatch {
    /// A latch with no button down.
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes that `button` went down. A keyboard's own repeats, which come while it is down, are
    /// ignored.
    pub fn press(&mut self, button: Button) {
        if !self.down.contains(button) {
            self.down = self.down.with(button);
            let same = self.waiting.iter().filter(|&&other| other == button);
            if same.count() < MAX_WAITING_PRESSES {
                self.waiting.push(button);
            }
        }
    }

    /// Notes that `button` came up.
    pub fn release(&mut self, button: Button) {
        self.down = self.down.without(button);
        self.ignored = self.ignored.without(button);
    }

    /// Forgets the presses that wait. A button that is down does nothing until it is pressed
    /// again. Call it when a pause ends or a game begins, so that a key pressed meanwhile does not
    /// act.
    pub fn reset(&mut self) {
        self.waiting.clear();
        self.ignored = self.down;
    }

    /// A press and a release, for keyboards that report no releases.
    pub fn tap(&mut self, button: Button) {
        self.press(button);
        self.release(button);
    }

    /// The input for the next tick. Call it once for each.
    pub fn next_input(&mut self) -> Input {
        let held = self.down.pressed_since(self.ignored);
        let mut input = self.waiting.iter().copied().fold(held, Input::without);
        if let Some(button) = self.take_press(|_| true) {
            input = input.with(button);
            // In a tick these come before a hard drop anyway.
            let steers = !matches!(button, Button::Hold | Button::SoftDrop | Button::HardDrop);
            if let Some(drop) = self.take_press(|next| steers && next == Button::HardDrop) {
                input = input.with(drop);
            }
        }
        self.last_input = input;
        input
    }

    /// The oldest press, if it is wanted and the game has seen its button up.
    fn take_press(&mut self, is_wanted: impl Fn(Button) -> bool) -> Option<Button> {
        let oldest = *self.waiting.first()?;
        (is_wanted(oldest) && !self.last_input.contains(oldest)).then(|| self.waiting.remove(0))
    }
}
