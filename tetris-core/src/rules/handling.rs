//! How held buttons repeat.

use game_support::Checksum;

/// How a player's held buttons repeat, in ticks.
///
/// A button acts when it is pressed, again after the delay (DAS), and then once every interval
/// (ARR). An interval of 0 goes straight to the obstacle. Rules suggest a handling, and
/// [`Action::SetHandling`](crate::Action::SetHandling) changes it during a game, unless they fix
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handling(pub(super) Timing);

game_support::fields! {
    /// The settings of a [`Handling`].
    #[derive(Copy, Hash)]
    pub struct Timing {
        format_1(5) {
            shift_delay: u16 = 10,
            shift_interval: u16 = 2,
            soft_drop_delay: u16 = 2,
            soft_drop_interval: u16 = 2,
            soft_drop_factor: u16 = 0,
        }
        later {}
    }
}

impl Handling {
    /// The same repeat for left, right and soft drop.
    pub const fn new(delay: u16, interval: u16) -> Self {
        Self(Timing {
            shift_delay: delay,
            shift_interval: interval,
            soft_drop_delay: delay,
            soft_drop_interval: interval,
            soft_drop_factor: 0,
        })
    }

    /// Gives soft drop a repeat of its own.
    #[must_use]
    pub const fn with_soft_drop(mut self, delay: u16, interval: u16) -> Self {
        self.0.soft_drop_delay = delay;
        self.0.soft_drop_interval = interval;
        self
    }

    /// Makes soft drop move a row when it is pressed, and then multiply gravity by `factor` in
    /// place of repeating. With a factor of 0, or with no gravity, it repeats.
    #[must_use]
    pub const fn with_soft_drop_factor(mut self, factor: u16) -> Self {
        self.0.soft_drop_factor = factor;
        self
    }

    /// The ticks from a press of left or right to its first repeat.
    pub const fn shift_delay(self) -> u16 {
        self.0.shift_delay
    }

    /// The ticks between repeats of left or right.
    pub const fn shift_interval(self) -> u16 {
        self.0.shift_interval
    }

    /// The ticks from a press of soft drop to its first repeat.
    pub const fn soft_drop_delay(self) -> u16 {
        self.0.soft_drop_delay
    }

    /// The ticks between repeats of soft drop.
    pub const fn soft_drop_interval(self) -> u16 {
        self.0.soft_drop_interval
    }

    /// What soft drop multiplies gravity by; 0 if it repeats.
    pub const fn soft_drop_factor(self) -> u16 {
        self.0.soft_drop_factor
    }

    pub(crate) fn add_to(self, sum: &mut Checksum) {
        sum.add(self.0.shift_delay).add(self.0.shift_interval);
        sum.add(self.0.soft_drop_delay)
            .add(self.0.soft_drop_interval);
        sum.add(self.0.soft_drop_factor);
        self.0.add_later(sum);
    }
}

/// When left and right charge their repeat, whose timing is the [`Handling`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ShiftRule {
    /// They charge during delays too, and a release ends the charge. With both held, the later
    /// press wins.
    Standard,
    /// They do nothing during delays or while soft drop is held, and only a new press ends the
    /// charge. A blocked shift charges fully. With both held, right wins.
    Nes,
}

/// When soft drop acts, with the timing of the [`Handling`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum SoftDropRule {
    /// When it is pressed, and for as long as it is held.
    Standard,
    /// First after the delay, and only while neither left nor right is held. Each piece needs a
    /// new press. Each step restarts gravity's count, and the handling's factor is not used.
    Nes,
}

game_support::whole_settings!(ShiftRule, SoftDropRule);
