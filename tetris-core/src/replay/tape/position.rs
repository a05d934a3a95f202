//! A point in a replay.

/// A point in a replay, which may lie inside a run of ticks. The default is the start.
///
/// Given a position that it never passes through, a replay takes its last one before that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Position {
    pub(super) ticks: u64,
    pub(super) inputs: u64,
}

impl Position {
    /// The ticks since the start of the replay.
    pub const fn ticks(self) -> u64 {
        self.ticks
    }

    /// The actions and edits since the start of the replay.
    pub const fn inputs(self) -> u64 {
        self.inputs
    }

    /// Ticks and inputs together, which number the points of one replay.
    pub(crate) const fn moves(self) -> u64 {
        self.ticks + self.inputs
    }
}

impl core::fmt::Display for Position {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(formatter, "tick {}, input {}", self.ticks, self.inputs)
    }
}
