//! Held buttons, counted one tick at a time.

use tetris_core::{Button, Handling, Input, Rules, ShiftRule, SoftDropRule};

/// More steps than any field has room for.
const TO_THE_OBSTACLE: u32 = 100;

#[derive(Default)]
pub struct Keys {
    held: Input,
    side: Option<Button>,
    shift: Repeater,
    soft_drop: Repeater,
    /// The DAS counter of the NES.
    charge: u16,
}

/// What the buttons ask for in one tick.
pub struct Wishes {
    /// Negative to the left.
    pub columns: i32,
    pub rows: u32,
    /// Whether soft drop is in force, though no step may be due.
    pub dropping: bool,
    pub pressed: Input,
    /// Whether they ask for nothing, and have let go of no soft drop.
    pub is_idle: bool,
}

impl Keys {
    /// `in_play` is false during a delay.
    pub fn update(
        &mut self,
        input: Input,
        handling: Handling,
        rules: &Rules,
        in_play: bool,
    ) -> Wishes {
        let pressed: Input = input
            .buttons()
            .filter(|&b| !self.held.contains(b))
            .collect();
        self.held = input;
        let was_dropping = self.soft_drop.age.is_some();
        let columns = match rules.shift_rule() {
            ShiftRule::Standard => self.standard_shift(pressed, handling),
            ShiftRule::Nes if in_play => self.nes_shift(pressed, handling),
            ShiftRule::Nes => 0,
            other => panic!("the twin does not know {other:?}"),
        };
        let (delay, interval) = (handling.soft_drop_delay(), handling.soft_drop_interval());
        let mut dropping = input.contains(Button::SoftDrop);
        let is_nes = rules.soft_drop_rule() == SoftDropRule::Nes;
        if is_nes {
            let goes_on = pressed.contains(Button::SoftDrop) || was_dropping;
            dropping &= in_play && goes_on && sides(input).is_empty();
        }
        let mut rows = self.soft_drop.steps(dropping, delay, interval);
        if is_nes && pressed.contains(Button::SoftDrop) && delay > 0 {
            rows = 0;
        }
        Wishes {
            columns: match self.side {
                Some(Button::Left) => -(columns as i32),
                _ => columns as i32,
            },
            rows,
            dropping,
            pressed,
            is_idle: pressed.is_empty() && columns == 0 && !was_dropping,
        }
    }

    fn standard_shift(&mut self, pressed: Input, handling: Handling) -> u32 {
        let side = match (&sides(self.held)[..], &sides(pressed)[..]) {
            (&[only], _) | (_, &[only]) => Some(only),
            ([_, _], []) => self.side,
            _ => None,
        };
        if side != self.side {
            self.shift = Repeater::default();
        }
        self.side = side;
        let (delay, interval) = (handling.shift_delay(), handling.shift_interval());
        self.shift.steps(side.is_some(), delay, interval)
    }

    fn nes_shift(&mut self, pressed: Input, handling: Handling) -> u32 {
        self.side = sides(self.held).pop();
        if self.side.is_none() || self.held.contains(Button::SoftDrop) {
            return 0;
        }
        if !sides(pressed).is_empty() {
            self.charge = 0;
            return 1;
        }
        self.charge += 1;
        let shifts = self.charge >= handling.shift_delay();
        if shifts {
            self.charge = handling.shift_delay() - handling.shift_interval();
        }
        shifts.into()
    }

    pub fn shift_blocked(&mut self, handling: Handling) {
        self.charge = handling.shift_delay();
    }

    pub fn new_piece(&mut self, rules: &Rules) {
        if rules.soft_drop_rule() == SoftDropRule::Nes {
            self.soft_drop = Repeater::default();
        }
    }
}

/// Left before right.
fn sides(input: Input) -> Vec<Button> {
    let is_side = |button: &Button| matches!(button, Button::Left | Button::Right);
    input.buttons().filter(is_side).collect()
}

#[derive(Default)]
struct Repeater {
    /// Ticks since the press. Each repeat sets it back to the delay.
    age: Option<u32>,
}

impl Repeater {
    fn steps(&mut self, held: bool, delay: u16, interval: u16) -> u32 {
        self.age = held.then(|| self.age.map_or(0, |age| age + 1));
        let (delay, interval) = (u32::from(delay), u32::from(interval));
        match self.age {
            Some(age) if age == delay || age >= delay + interval => {
                self.age = Some(delay);
                if interval == 0 { TO_THE_OBSTACLE } else { 1 }
            }
            Some(0) => 1,
            _ => 0,
        }
    }
}
