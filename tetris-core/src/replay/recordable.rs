//! What a replay can hold: a game or a match.

use core::fmt::Debug;

use super::Command;
use super::tape::{Machine, Span};

/// A [`Game`](crate::Game) or a [`Match`](crate::Match): what [`Recorder`](super::Recorder),
/// [`Replay`](super::Replay) and [`Playback`](super::Playback) work on. No other type can implement
/// it.
#[expect(private_bounds, reason = "the private bound seals the trait")]
pub trait Recordable:
    Stepped<
        Held = <Self as Recordable>::Input,
        Events = <Self as Recordable>::Output,
        Entry = <Self as Recordable>::Step,
    >
{
    /// What a tick takes: an [`Input`](crate::Input), or one for each player.
    type Input: Copy + Debug + Eq;
    /// What a call returns: [`Events`](crate::Events), or those of each player.
    type Output: Default;
    /// An entry of a replay: a [`Step`](super::Step) or a [`MatchStep`](super::MatchStep).
    type Step;
}

/// What the public types need beyond a tape.
pub(crate) trait Stepped: Machine {
    type Entry;

    fn entry(span: Span<Self::Held, Self::Command>) -> Self::Entry;
    /// The action or edit, whoever gave it.
    fn plain(command: &Self::Command) -> &Command;
    fn append(all: &mut Self::Events, later: &Self::Events);
}
