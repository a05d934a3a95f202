//! Key repeat: from the buttons held to the moves that are due.

use super::{Button, Input};
use crate::rules::{Handling, Rules, ShiftRule, SoftDropRule};

/// A number of steps that reaches any obstacle.
pub(super) const ALL_THE_WAY: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
pub(crate) enum Side {
    Left,
    Right,
}

game_support::whole_settings!(Side);

impl Side {
    #[inline]
    pub(super) const fn dx(self) -> i8 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

game_support::fields! {
    /// What the game remembers of the buttons. Every value can be played on.
    #[derive(Copy)]
    pub(crate) struct Controls {
        format_1(5) {
            /// The input of the last tick.
            held: Input = Input::default(),
            /// The direction that repeats, under `ShiftRule::Standard`.
            side: Option<Side> = None,
            /// Ticks since the press, wound back to the delay at each repeat.
            shift_charge: u32 = 0,
            soft_drop_charge: u32 = 0,
            /// Whether soft drop is at work. Under `SoftDropRule::Nes` it can be held without.
            soft_dropping: bool = false,
        }
        later {}
    }
}

/// What the buttons ask for in one tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Requests {
    pub(super) pressed: Input,
    pub(super) shift: Option<(Side, u8)>,
    pub(super) soft_drop_rows: u8,
}

impl Controls {
    /// Takes the input of a tick, with a piece `in_play` or during a delay. `None` if it asks for
    /// nothing.
    #[inline]
    pub(super) fn update(
        &mut self,
        input: Input,
        handling: Handling,
        rules: &Rules,
        in_play: bool,
    ) -> Option<Requests> {
        let pressed = input.pressed_since(self.held);
        let shift = match rules.shift_rule() {
            ShiftRule::Standard => self.shift(input, pressed, handling),
            ShiftRule::Nes if in_play => self.shift_like_nes(input, pressed, handling),
            ShiftRule::Nes => None,
        };
        let was_dropping = self.soft_dropping;
        let (down, rule) = (input.contains(Button::SoftDrop), rules.soft_drop_rule());
        self.soft_dropping = match rule {
            SoftDropRule::Standard => down,
            SoftDropRule::Nes => {
                let alone = !input.contains(Button::Left) && !input.contains(Button::Right);
                down && alone && in_play && (was_dropping || pressed.contains(Button::SoftDrop))
            }
        };
        let delay = handling.soft_drop_delay();
        let mut soft_drop_rows = repeat(
            &mut self.soft_drop_charge,
            (was_dropping, self.soft_dropping),
            delay,
            handling.soft_drop_interval(),
        );
        if rule == SoftDropRule::Nes && !was_dropping && delay > 0 {
            soft_drop_rows = 0;
        }
        self.held = input;
        let asks = !pressed.is_empty() || shift.is_some() || was_dropping;
        asks.then_some(Requests {
            pressed,
            shift,
            soft_drop_rows,
        })
    }

    #[inline]
    fn shift(&mut self, input: Input, pressed: Input, handling: Handling) -> Option<(Side, u8)> {
        let side = self.choose_side(input, pressed);
        let held = (self.side == side, side.is_some());
        self.side = side;
        let columns = self.charge_shift(held, handling)?;
        Some((side?, columns))
    }

    fn shift_like_nes(
        &mut self,
        input: Input,
        pressed: Input,
        handling: Handling,
    ) -> Option<(Side, u8)> {
        let side = match (input.contains(Button::Left), input.contains(Button::Right)) {
            _ if input.contains(Button::SoftDrop) => return None,
            (_, true) => Side::Right,
            (true, _) => Side::Left,
            _ => return None,
        };
        let fresh = pressed.contains(Button::Left) || pressed.contains(Button::Right);
        Some((side, self.charge_shift((!fresh, true), handling)?))
    }

    /// The columns that are due, if any.
    #[inline]
    fn charge_shift(&mut self, held: (bool, bool), handling: Handling) -> Option<u8> {
        let (delay, interval) = (handling.shift_delay(), handling.shift_interval());
        Some(repeat(&mut self.shift_charge, held, delay, interval)).filter(|&columns| columns > 0)
    }

    /// Follows a shift that was blocked.
    #[inline]
    pub(super) fn hit_obstacle(&mut self, handling: Handling, rules: &Rules) {
        if rules.shift_rule() == ShiftRule::Nes {
            self.shift_charge =
                u32::from(handling.shift_delay()) + u32::from(handling.shift_interval());
        }
    }

    /// Follows the end of a piece.
    #[inline]
    pub(super) fn disarm_soft_drop(&mut self, rules: &Rules) {
        if rules.soft_drop_rule() == SoftDropRule::Nes {
            (self.soft_dropping, self.soft_drop_charge) = (false, 0);
        }
    }

    /// With both directions held the later press wins, and neither if they came together.
    #[inline]
    fn choose_side(&self, input: Input, pressed: Input) -> Option<Side> {
        let sides = |input: Input| (input.contains(Button::Left), input.contains(Button::Right));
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
