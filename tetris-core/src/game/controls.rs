//! Key repeat: from the buttons held to the moves that are due.

use super::{Button, Input, Phase};
use crate::board::Turn;
use crate::rules::{Handling, Initial, Rules, ShiftRule, SoftDropRule};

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
        later {
            /// The hundredths of a tick on top of `shift_charge`.
            shift_fraction: u8 = 0,
            /// Whether the last shift was blocked; kept only for a DAS cut.
            blocked: bool = false,
            /// The quarter turns clockwise that were tapped between pieces, for IRS.
            tapped_turns: u8 = 0,
            /// Likewise for IHS.
            tapped_hold: bool = false,
        }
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
    /// Whether `input` can do no more to a piece in play than shift it, by the plainest repeat.
    #[inline]
    pub(super) fn only_shifts(&self, input: Input, handling: &Handling, rules: &Rules) -> bool {
        let others = input.without(Button::Left).without(Button::Right);
        others
            .pressed_since(self.held.without(Button::SoftDrop))
            .is_empty()
            && !self.soft_dropping
            && handling.is_plain()
            && rules.shift_rule() != ShiftRule::Nes
    }

    /// [`update`](Self::update), where the input [`only_shifts`](Self::only_shifts). Returns the
    /// shift that is due.
    #[inline]
    pub(super) fn update_shift(&mut self, input: Input, handling: &Handling) -> Option<(Side, u8)> {
        let shift = self.shift(input, input.pressed_since(self.held), handling);
        (self.held, self.soft_drop_charge) = (input, 0);
        shift
    }

    /// Takes the input of a tick, with a piece in play or in the `delay` given. `None` if it asks
    /// for nothing.
    #[inline]
    pub(super) fn update(
        &mut self,
        input: Input,
        handling: &Handling,
        rules: &Rules,
        delay: Option<Phase>,
    ) -> Option<Requests> {
        let (pressed, in_play) = (input.pressed_since(self.held), delay.is_none());
        if !in_play {
            self.note_taps(pressed, handling);
        }
        let shift = match rules.shift_rule() {
            ShiftRule::Tgm
                if delay == Some(Phase::Clearing)
                    && self.choose_side(input, pressed) == self.side =>
            {
                None
            }
            ShiftRule::Standard | ShiftRule::Tgm => self.shift(input, pressed, handling),
            ShiftRule::Nes if in_play => self.shift_like_nes(input, pressed, handling),
            ShiftRule::Nes => None,
        };
        let was_dropping = self.soft_dropping;
        let (down, rule) = (input.contains(Button::SoftDrop), rules.soft_drop_rule());
        self.soft_dropping = match rule {
            SoftDropRule::Standard | SoftDropRule::League | SoftDropRule::Tgm => down,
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

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift(&mut self, input: Input, pressed: Input, handling: &Handling) -> Option<(Side, u8)> {
        let side = self.choose_side(input, pressed);
        let held = (self.side == side, side.is_some());
        let columns = self.charge_shift(held, handling);
        self.side = side;
        side.zip(columns)
    }

    fn shift_like_nes(
        &mut self,
        input: Input,
        pressed: Input,
        handling: &Handling,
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
    fn charge_shift(&mut self, held: (bool, bool), handling: &Handling) -> Option<u8> {
        let (delay, interval) = (handling.shift_delay(), handling.shift_interval());
        let columns = match handling.is_plain() {
            true => repeat(&mut self.shift_charge, held, delay, interval),
            false => self.repeat_in_fractions(held, handling),
        };
        (columns > 0).then_some(columns)
    }

    fn charge(&self) -> u32 {
        let whole = self.shift_charge.saturating_mul(100);
        whole.saturating_add(self.shift_fraction.into())
    }

    fn set_charge(&mut self, hundredths: u32) {
        (self.shift_charge, self.shift_fraction) = (hundredths / 100, (hundredths % 100) as u8);
    }

    /// As [`repeat`], in hundredths of a tick, so that several steps can be due.
    #[inline(never)]
    fn repeat_in_fractions(
        &mut self,
        (was_held, is_held): (bool, bool),
        handling: &Handling,
    ) -> u8 {
        let (delay, interval) = handling.shift_hundredths();
        if !was_held || !is_held {
            self.set_charge(0);
            let slides = delay == 0 && interval == 0;
            return u8::from(is_held) * if slides { ALL_THE_WAY } else { 1 };
        }
        let (before, charge) = (self.charge(), self.charge().saturating_add(100));
        let Some(beyond) = charge.checked_sub(delay) else {
            self.set_charge(charge);
            return 0;
        };
        self.set_charge(delay + beyond.checked_rem(interval).unwrap_or(0));
        let steps = beyond.checked_div(interval).unwrap_or(u32::MAX);
        let steps = steps.saturating_add((before < delay).into());
        steps.try_into().unwrap_or(ALL_THE_WAY)
    }

    /// Follows a shift, which has met an obstacle or not.
    #[inline]
    pub(super) fn note_shift(&mut self, blocked: bool, handling: Handling) {
        self.blocked = blocked && handling.cut_hundredths() > 0;
    }

    /// The DAS cut, which follows a turn or a new piece.
    #[inline]
    pub(super) fn cut_charge(&mut self, handling: Handling) {
        if self.blocked && handling.cut_hundredths() > 0 {
            let most = handling
                .shift_hundredths()
                .0
                .saturating_sub(handling.cut_hundredths());
            self.set_charge(self.charge().min(most));
        }
    }

    #[inline(never)]
    fn note_taps(&mut self, pressed: Input, handling: &Handling) {
        if handling.irs() == Initial::Tap {
            self.tapped_turns = self.tapped_turns.wrapping_add(quarter_turns(pressed)) % 4;
        }
        self.tapped_hold |= handling.ihs() == Initial::Tap && pressed.contains(Button::Hold);
    }

    pub(super) fn forget_taps(&mut self) {
        (self.tapped_turns, self.tapped_hold) = (0, false);
    }

    /// The turn of a new piece. If it is a `single` one, clockwise wins and there is no half turn.
    pub(super) fn initial_turn(&self, handling: Handling, single: bool) -> Option<Turn> {
        let quarters = match handling.irs() {
            Initial::Off => 0,
            Initial::Tap => self.tapped_turns,
            Initial::Hold if single && self.held.contains(Button::RotateClockwise) => 1,
            Initial::Hold if single => quarter_turns(self.held.without(Button::RotateHalf)),
            Initial::Hold => quarter_turns(self.held),
        };
        match quarters % 4 {
            1 => Some(Turn::Clockwise),
            2 if !single => Some(Turn::Half),
            3 => Some(Turn::Anticlockwise),
            _ => None,
        }
    }

    pub(super) fn holds_initially(&self, handling: Handling) -> bool {
        match handling.ihs() {
            Initial::Off => false,
            Initial::Hold => self.held.contains(Button::Hold),
            Initial::Tap => self.tapped_hold,
        }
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
        let sides = |input: Input| {
            usize::from(input.contains(Button::Left))
                + 2 * usize::from(input.contains(Button::Right))
        };
        // Which way a player goes is not a branch to predict.
        const ALONE: &[Option<Side>; 4] = &[None, Some(Side::Left), Some(Side::Right), None];
        match (sides(input), sides(pressed)) {
            (0b11, 0) => self.side,
            (0b11, pressed) => ALONE[pressed],
            (held, _) => ALONE[held],
        }
    }
}

fn quarter_turns(buttons: Input) -> u8 {
    let counts = |button, quarters| u8::from(buttons.contains(button)) * quarters;
    counts(Button::RotateClockwise, 1)
        + counts(Button::RotateHalf, 2)
        + counts(Button::RotateAnticlockwise, 3)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left_and_right_take_the_short_way_unless_soft_drop_is_at_work() {
        let (rules, handling) = (Rules::guideline(), Handling::new(10, 2));
        let mut controls = Controls::default();
        assert!(controls.only_shifts(Button::Left.into(), &handling, &rules));
        assert!(!controls.only_shifts(Button::Hold.into(), &handling, &rules));
        controls.soft_dropping = true;
        assert!(!controls.only_shifts(Button::Left.into(), &handling, &rules));
    }
}
