//! Key repeat: from the buttons held to the moves that are due.

use super::{Button, Input};
use crate::rules::Handling;

/// A number of steps that reaches any obstacle.
pub(super) const ALL_THE_WAY: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    #[inline]
    pub(super) const fn dx(self) -> i8 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

/// What the game remembers of the buttons. Every value can be played on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Controls {
    /// The input of the last tick.
    pub(crate) held: Input,
    /// The direction that repeats.
    pub(crate) side: Option<Side>,
    /// Ticks since the press, wound back to the delay at each repeat; 0 when not held.
    pub(crate) shift_charge: u32,
    pub(crate) soft_drop_charge: u32,
}

/// What the buttons ask for in one tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Requests {
    pub(super) pressed: Input,
    pub(super) shift: Option<(Side, u8)>,
    pub(super) soft_drop_rows: u8,
}

impl Controls {
    /// Takes the input of a tick. `None` if it asks for no move.
    #[inline]
    pub(super) fn update(&mut self, input: Input, handling: Handling) -> Option<Requests> {
        if input.is_empty() && self.held.is_empty() {
            return None;
        }
        let pressed = input.pressed_since(self.held);
        let side = self.choose_side(input, pressed);
        let columns = repeat(
            &mut self.shift_charge,
            (self.side == side, side.is_some()),
            handling.shift_delay(),
            handling.shift_interval(),
        );
        let soft_drop_rows = repeat(
            &mut self.soft_drop_charge,
            (
                self.held.holds(Button::SoftDrop),
                input.holds(Button::SoftDrop),
            ),
            handling.soft_drop_delay(),
            handling.soft_drop_interval(),
        );
        self.held = input;
        self.side = side;
        let shift = side.filter(|_| columns > 0).map(|side| (side, columns));
        let asks = !pressed.is_empty() || columns > 0 || soft_drop_rows > 0;
        asks.then_some(Requests {
            pressed,
            shift,
            soft_drop_rows,
        })
    }

    /// With both directions held the later press wins, and neither if they came together.
    #[inline]
    fn choose_side(&self, input: Input, pressed: Input) -> Option<Side> {
        let sides = |input: Input| (input.holds(Button::Left), input.holds(Button::Right));
        match (sides(input), sides(pressed)) {
            ((true, false), _) | (_, (true, false)) => Some(Side::Left),
            ((false, true), _) | (_, (false, true)) => Some(Side::Right),
            ((true, true), (false, false)) => self.side,
            _ => None,
        }
    }
}

/// Charges a repeating button for one tick, and returns the steps that are due.
#[inline]
fn repeat(charge: &mut u32, (was_held, is_held): (bool, bool), delay: u16, interval: u16) -> u8 {
    if !is_held {
        *charge = 0;
        return 0;
    }
    let (delay, interval) = (u32::from(delay), u32::from(interval));
    *charge = if was_held {
        charge.saturating_add(1)
    } else {
        0
    };
    if *charge >= delay + interval {
        *charge = delay;
    }
    match (*charge == delay, interval) {
        (true, 0) => ALL_THE_WAY,
        (repeats, _) => u8::from(repeats || !was_held),
    }
}
