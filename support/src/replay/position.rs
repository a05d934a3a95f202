//! Time in a replay, and points in it.

use core::fmt::{self, Debug, Display};
use core::hash::Hash;
use core::marker::PhantomData;
use core::time::Duration;

pub(super) const SECOND: u128 = 1_000_000_000;

/// How a game is given time: as a `u16` count of ticks, or as a `Duration`. A replay counts either
/// in units, which are ticks or nanoseconds.
pub trait Time: Copy + Debug + Default + Ord + Hash {
    /// Whether each unit is played by itself, with buttons held.
    const TICKS: bool;
    /// The most that one step holds.
    const MAX: Self;
    /// Whether a [`Position`] held it in format 1.
    const IN_FORMAT_1: bool = true;

    /// So many units, or the most.
    fn from_units(units: u128) -> Self;
    /// The units in it.
    fn units(self) -> u128;
}

impl Time for u16 {
    const TICKS: bool = true;
    const MAX: Self = Self::MAX;

    #[inline]
    fn from_units(units: u128) -> Self {
        units.try_into().unwrap_or(Self::MAX)
    }

    #[inline]
    fn units(self) -> u128 {
        self.into()
    }
}

impl Time for Duration {
    const TICKS: bool = false;
    const MAX: Self = Self::MAX;

    fn from_units(nanos: u128) -> Self {
        let seconds = (nanos / SECOND).try_into();
        seconds.map_or(Self::MAX, |seconds| {
            Self::new(seconds, (nanos % SECOND) as u32)
        })
    }

    fn units(self) -> u128 {
        self.as_nanos()
    }
}

/// A `Duration` in a game whose positions held no time in format 1, and so are read otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Elapsed(pub Duration);

impl Time for Elapsed {
    const TICKS: bool = false;
    const MAX: Self = Self(Duration::MAX);
    const IN_FORMAT_1: bool = false;

    fn from_units(nanos: u128) -> Self {
        Self(Duration::from_units(nanos))
    }

    fn units(self) -> u128 {
        self.0.units()
    }
}

/// A point in a replay: after an input, or anywhere in the time between two. Later points are
/// greater, and the default is the start.
///
/// A position stays good while its replay grows. A replay that never passes through it takes its
/// last point before that.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position<T> {
    pub(super) units: u128,
    pub(super) inputs: u64,
    time: PhantomData<T>,
}

impl<T: Time> Position<T> {
    pub(super) const fn new(units: u128, inputs: u64) -> Self {
        Self {
            units,
            inputs,
            time: PhantomData,
        }
    }

    /// How many actions and edits come before this point.
    pub const fn inputs(self) -> u64 {
        self.inputs
    }

    /// The inputs and any ticks together, by which stored checksums are spaced.
    #[inline]
    pub(super) const fn count(self) -> u64 {
        self.inputs + if T::TICKS { self.units as u64 } else { 0 }
    }
}

impl Position<u16> {
    /// The ticks before this point.
    pub const fn ticks(self) -> u64 {
        self.units as u64
    }
}

impl Position<Duration> {
    /// The time in play before this point. Pauses do not count.
    pub fn time(self) -> Duration {
        Duration::from_units(self.units)
    }
}

impl Position<Elapsed> {
    /// The time in play before this point.
    pub fn time(self) -> Duration {
        Duration::from_units(self.units)
    }
}

impl<T: Time> Display for Position<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { units, inputs, .. } = *self;
        let (seconds, millis) = (units / SECOND, units % SECOND / 1_000_000);
        match units {
            _ if T::TICKS => write!(formatter, "tick {units}, input {inputs}"),
            0 => write!(formatter, "input {inputs}"),
            _ => write!(formatter, "input {inputs}, {seconds}.{millis:03} s"),
        }
    }
}

impl<T: Time> Debug for Position<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Position({}, {})", self.units, self.inputs)
    }
}
