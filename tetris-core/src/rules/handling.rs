//! How held buttons repeat.

use core::fmt;

use game_support::Checksum;

/// How a player's held buttons repeat, in ticks.
///
/// A button acts when it is pressed, again after the delay (DAS), and then once every interval
/// (ARR). An interval of 0 goes straight to the obstacle. With fractions, a tick makes every shift
/// whose time has come, and the time left over is kept. Rules suggest a handling, and
/// [`Action::SetHandling`](crate::Action::SetHandling) changes it during a game, unless they fix
/// it.
///
/// ```
/// use tetris_core::{Initial, Rules};
///
/// let handling = Rules::league().suggested_handling()
///     .with_das(6.5)
///     .with_arr(0.0)
///     .with_instant_soft_drop()
///     .with_irs(Initial::Hold);
/// assert_eq!(handling.das(), 6.5);
/// ```
///
/// Its keys in a file are `shift_delay` (DAS), `shift_interval` (ARR), `das_cut`,
/// `soft_drop_delay`, `soft_drop_interval`, `soft_drop_factor` (SDF), `irs` and `ihs`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Handling {
    // Packed, because an event holds it.
    shift_delay: u16,
    shift_interval: u16,
    soft_drop_delay: u16,
    soft_drop_interval: u16,
    soft_drop_factor: u16,
    /// The hundredths of the shift's delay and interval.
    hundredths: [u8; 2],
    das_cut_tenths: u8,
    /// Two bits for IRS, and above them two for IHS.
    initials: u8,
}

/// What makes a new piece turn (IRS) or go into hold (IHS) as it appears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Initial {
    /// Nothing does.
    Off,
    /// The buttons that are down at that moment.
    Hold,
    /// The presses made during the delays before it.
    Tap,
}

impl Initial {
    #[inline]
    const fn from_bits(bits: u8) -> Self {
        match bits {
            0 => Self::Off,
            1 => Self::Hold,
            _ => Self::Tap,
        }
    }
}

/// To the nearest, within what a `u16` of ticks holds.
fn to_hundredths(ticks: f32) -> u32 {
    ((f64::from(ticks) * 100.0 + 0.5) as u32).min(100 * u32::from(u16::MAX))
}

impl Handling {
    /// The same repeat for left, right and soft drop.
    pub const fn new(delay: u16, interval: u16) -> Self {
        Self {
            shift_delay: delay,
            shift_interval: interval,
            soft_drop_delay: delay,
            soft_drop_interval: interval,
            soft_drop_factor: 0,
            hundredths: [0; 2],
            das_cut_tenths: 0,
            initials: 0,
        }
    }

    /// Sets the delay of left and right, to the nearest hundredth of a tick from 0 to 65,535.
    #[must_use]
    pub fn with_das(self, ticks: f32) -> Self {
        self.with_shift(to_hundredths(ticks), self.shift_hundredths().1)
    }

    /// Sets the interval of left and right, to the nearest hundredth of a tick from 0 to 65,535.
    #[must_use]
    pub fn with_arr(self, ticks: f32) -> Self {
        self.with_shift(self.shift_hundredths().0, to_hundredths(ticks))
    }

    pub(super) const fn with_shift(mut self, delay: u32, interval: u32) -> Self {
        (self.shift_delay, self.shift_interval) = ((delay / 100) as u16, (interval / 100) as u16);
        self.hundredths = [(delay % 100) as u8, (interval % 100) as u8];
        self
    }

    /// Sets the DAS cut delay (DCD), to the nearest tenth of a tick from 0 to 25.5: after a shift
    /// that was blocked, a turn or a new piece leaves at least so long until the next repeat.
    #[must_use]
    pub fn with_das_cut(self, ticks: f32) -> Self {
        self.with_cut(to_hundredths(ticks))
    }

    pub(super) fn with_cut(mut self, hundredths: u32) -> Self {
        self.das_cut_tenths = ((hundredths + 5) / 10).try_into().unwrap_or(u8::MAX);
        self
    }

    /// Gives soft drop a repeat of its own.
    #[must_use]
    pub const fn with_soft_drop(mut self, delay: u16, interval: u16) -> Self {
        self.soft_drop_delay = delay;
        self.soft_drop_interval = interval;
        self
    }

    /// Makes soft drop multiply gravity by `factor` (SDF) in place of repeating, as the
    /// [`SoftDropRule`] says. With a factor of 0 it repeats.
    #[must_use]
    pub const fn with_soft_drop_factor(mut self, factor: u16) -> Self {
        self.soft_drop_factor = factor;
        self
    }

    /// Makes soft drop go all the way down at once.
    #[must_use]
    pub const fn with_instant_soft_drop(self) -> Self {
        self.with_soft_drop(0, 0).with_soft_drop_factor(0)
    }

    /// Sets the initial rotation. Turns add up: clockwise is a quarter, and anticlockwise three.
    #[must_use]
    pub const fn with_irs(mut self, mode: Initial) -> Self {
        self.initials = (self.initials & !3) + mode as u8;
        self
    }

    /// Sets the initial hold.
    #[must_use]
    pub const fn with_ihs(mut self, mode: Initial) -> Self {
        self.initials = (self.initials & 3) + ((mode as u8) << 2);
        self
    }

    /// The ticks from a press of left or right to its first repeat.
    pub fn das(self) -> f32 {
        self.shift_hundredths().0 as f32 / 100.0
    }

    /// The ticks between repeats of left or right.
    pub fn arr(self) -> f32 {
        self.shift_hundredths().1 as f32 / 100.0
    }

    /// The DAS cut delay in ticks; 0 is off.
    pub fn das_cut(self) -> f32 {
        f32::from(self.das_cut_tenths) / 10.0
    }

    /// The whole ticks of [`das`](Self::das).
    pub const fn shift_delay(self) -> u16 {
        self.shift_delay
    }

    /// The whole ticks of [`arr`](Self::arr).
    pub const fn shift_interval(self) -> u16 {
        self.shift_interval
    }

    /// The ticks from a press of soft drop to its first repeat.
    pub const fn soft_drop_delay(self) -> u16 {
        self.soft_drop_delay
    }

    /// The ticks between repeats of soft drop.
    pub const fn soft_drop_interval(self) -> u16 {
        self.soft_drop_interval
    }

    /// What soft drop multiplies gravity by; 0 if it repeats.
    pub const fn soft_drop_factor(self) -> u16 {
        self.soft_drop_factor
    }

    /// The initial rotation.
    #[inline]
    pub const fn irs(self) -> Initial {
        Initial::from_bits(self.initials & 3)
    }

    /// The initial hold.
    #[inline]
    pub const fn ihs(self) -> Initial {
        Initial::from_bits(self.initials >> 2)
    }

    /// The shift's delay and interval in hundredths of a tick.
    #[inline]
    pub(crate) const fn shift_hundredths(self) -> (u32, u32) {
        (
            100 * self.shift_delay as u32 + self.hundredths[0] as u32,
            100 * self.shift_interval as u32 + self.hundredths[1] as u32,
        )
    }

    #[inline]
    pub(crate) const fn cut_hundredths(self) -> u32 {
        10 * self.das_cut_tenths as u32
    }

    /// Whether it has no setting that format 1 lacks.
    #[inline]
    pub(crate) const fn is_plain(self) -> bool {
        let [delay, interval] = self.hundredths;
        u32::from_le_bytes([delay, interval, self.das_cut_tenths, self.initials]) == 0
    }

    pub(crate) fn add_to(self, sum: &mut Checksum) {
        sum.add(self.shift_delay).add(self.shift_interval);
        sum.add(self.soft_drop_delay).add(self.soft_drop_interval);
        sum.add(self.soft_drop_factor);
        if !self.is_plain() {
            sum.fold(&self.hundredths).add(self.das_cut_tenths);
            sum.add(self.irs() as u8).add(self.ihs() as u8);
        }
    }
}

impl fmt::Debug for Handling {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (formatter.debug_struct("Handling"))
            .field("das", &self.das())
            .field("arr", &self.arr())
            .field("das_cut", &self.das_cut())
            .field("soft_drop_delay", &self.soft_drop_delay)
            .field("soft_drop_interval", &self.soft_drop_interval)
            .field("soft_drop_factor", &self.soft_drop_factor)
            .field("irs", &self.irs())
            .field("ihs", &self.ihs())
            .finish()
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
    /// As `Standard`, but the charge stands still during a line clear.
    Tgm,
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
    /// When it is pressed, and for as long as it is held. With a factor, and gravity to
    /// multiply, the press itself moves a row.
    Standard,
    /// First after the delay, and only while neither left nor right is held. Each piece needs a
    /// new press. Each step restarts gravity's count, and the handling's factor is not used.
    Nes,
    /// With a factor, the piece falls at that many times the gravity, or a twentieth of a row a
    /// tick if that is more; from 41 it goes all the way. Without a factor, as `Standard`.
    League,
    /// A row in every tick, or gravity if that is faster. The handling is not used.
    Tgm,
}

game_support::whole_settings!(ShiftRule, SoftDropRule);
crate::wire::whole_or_off!(Initial = Initial::Off);
