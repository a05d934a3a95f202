//! Held buttons, counted one tick at a time.

use tetris_core::{Button, Handling, Initial, Input, Phase, Rules, ShiftRule, SoftDropRule};

/// More steps than any field has room for.
const TO_THE_OBSTACLE: u32 = 100;
/// Keys count time in hundredths of a tick.
const TICK: u32 = 100;

#[derive(Default)]
pub struct Keys {
    held: Input,
    side: Option<Button>,
    shift: Repeater,
    soft_drop: Repeater,
    /// The DAS counter of the NES.
    charge: u16,
    /// Whether the last shift that a key tried met an obstacle.
    was_blocked: bool,
    /// The presses since the last piece left play.
    tapped: Vec<Button>,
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
    pub fn update(
        &mut self,
        input: Input,
        handling: Handling,
        rules: &Rules,
        phase: Phase,
    ) -> Wishes {
        let in_play = matches!(phase, Phase::Falling | Phase::Locking);
        let pressed: Input = input
            .buttons()
            .filter(|&b| !self.held.contains(b))
            .collect();
        self.held = input;
        let was_dropping = self.soft_drop.age.is_some();
        if !in_play {
            self.tapped.extend(pressed.buttons());
        }
        let columns = match rules.shift_rule() {
            ShiftRule::Standard => self.standard_shift(pressed, handling, true),
            ShiftRule::Tgm => self.standard_shift(pressed, handling, phase != Phase::Clearing),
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
        let mut rows = self.soft_drop.steps(
            dropping,
            TICK * u32::from(delay),
            TICK * u32::from(interval),
        );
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

    fn standard_shift(&mut self, pressed: Input, handling: Handling, charges: bool) -> u32 {
        let side = match (&sides(self.held)[..], &sides(pressed)[..]) {
            (&[only], _) | (_, &[only]) => Some(only),
            ([_, _], []) => self.side,
            _ => None,
        };
        if side != self.side {
            self.shift = Repeater::default();
        }
        self.side = side;
        if !charges && self.shift.age.is_some() {
            return 0;
        }
        self.shift.steps(
            side.is_some(),
            hundredths(handling.das()),
            hundredths(handling.arr()),
        )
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

    pub fn note_shift(&mut self, is_blocked: bool, handling: Handling) {
        self.was_blocked = is_blocked;
        if is_blocked {
            self.charge = handling.shift_delay();
        }
    }

    /// Follows a spawn or a successful turn.
    pub fn cut_das(&mut self, handling: Handling) {
        if self.was_blocked && handling.das_cut() > 0.0 {
            let most = hundredths(handling.das()).saturating_sub(hundredths(handling.das_cut()));
            self.shift.age = self.shift.age.map(|age| age.min(most));
        }
    }

    /// The buttons that act on a new piece under `mode`.
    pub fn initial(&self, mode: Initial) -> Vec<Button> {
        match mode {
            Initial::Hold => self.held.buttons().collect(),
            Initial::Tap => self.tapped.clone(),
            _ => Vec::new(),
        }
    }

    pub fn forget_taps(&mut self) {
        self.tapped.clear();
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

fn hundredths(ticks: f32) -> u32 {
    (f64::from(ticks) * f64::from(TICK)).round() as u32
}

#[derive(Default)]
struct Repeater {
    /// The time since the press. Each repeat sets it back to the delay.
    age: Option<u32>,
}

impl Repeater {
    fn steps(&mut self, held: bool, delay: u32, interval: u32) -> u32 {
        let Some(mut age) = self.age.filter(|_| held) else {
            self.age = held.then_some(0);
            return if held && delay + interval == 0 {
                TO_THE_OBSTACLE
            } else {
                held.into()
            };
        };
        // A new handling may leave a repeat overdue. It comes at the end of this tick.
        let (mut steps, is_overdue) = (0, age >= delay + interval);
        for _ in 0..if is_overdue { 1 } else { TICK } {
            age += 1;
            if age == delay || age >= delay + interval {
                (age, steps) = (delay, steps + 1);
            }
        }
        self.age = Some(age);
        if steps > 0 && interval == 0 {
            TO_THE_OBSTACLE
        } else {
            steps
        }
    }
}
