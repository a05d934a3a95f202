//! From key events to one input per tick.

use super::{Button, Input};

/// More would go on moving the piece long after the player had stopped.
const MAX_WAITING_PRESSES: u8 = 4;

/// Turns key events into one [`Input`] per tick, and keeps taps that are shorter than a tick.
///
/// Two presses of a button get a tick without it between them, so the game sees both. Up to four
/// presses of each button can wait their turn.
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
    waiting: [u8; Button::ALL.len()],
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
            let waiting = &mut self.waiting[button as usize];
            *waiting = MAX_WAITING_PRESSES.min(*waiting + 1);
        }
    }

    /// Notes that `button` came up.
    pub fn release(&mut self, button: Button) {
        self.down = self.down.without(button);
    }

    /// A press and a release, for keyboards that report no releases.
    pub fn tap(&mut self, button: Button) {
        self.press(button);
        self.release(button);
    }

    /// The input for the next tick. Call it once for each.
    pub fn next_input(&mut self) -> Input {
        let is_held = |&button: &Button| {
            let waiting = &mut self.waiting[button as usize];
            if *waiting == 0 {
                return self.down.contains(button);
            }
            let can_press = !self.last_input.contains(button);
            *waiting -= u8::from(can_press);
            can_press
        };
        self.last_input = Button::ALL.into_iter().filter(is_held).collect();
        self.last_input
    }
}
