//! Held buttons, counted one tick at a time.

use tetris_core::{Button, Handling, Input};

/// More steps than any field has room for.
const TO_THE_OBSTACLE: u32 = 100;

#[derive(Default)]
pub struct Keys {
    held: Input,
    side: Option<Button>,
    shift: Repeater,
    soft_drop: Repeater,
}

/// What the buttons ask for in one tick.
pub struct Wishes {
    /// Negative to the left.
    pub columns: i32,
    pub rows: u32,
    pub pressed: Input,
}

impl Keys {
    pub fn update(&mut self, input: Input, handling: Handling) -> Wishes {
        let pressed: Input = input
            .buttons()
            .filter(|&b| !self.held.contains(b))
            .collect();
        let sides = |input: Input| -> Vec<Button> {
            let is_side = |button: &Button| matches!(button, Button::Left | Button::Right);
            input.buttons().filter(is_side).collect()
        };
        let side = match (&sides(input)[..], &sides(pressed)[..]) {
            (&[only], _) | (_, &[only]) => Some(only),
            ([_, _], []) => self.side,
            _ => None,
        };
        if side != self.side {
            self.shift = Repeater::default();
        }
        (self.held, self.side) = (input, side);

        let (delay, interval) = (handling.shift_delay(), handling.shift_interval());
        let columns = self.shift.steps(side.is_some(), delay, interval) as i32;
        let (delay, interval) = (handling.soft_drop_delay(), handling.soft_drop_interval());
        let dropping = input.contains(Button::SoftDrop);
        Wishes {
            columns: if side == Some(Button::Left) {
                -columns
            } else {
                columns
            },
            rows: self.soft_drop.steps(dropping, delay, interval),
            pressed,
        }
    }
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
