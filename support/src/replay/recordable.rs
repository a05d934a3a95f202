//! What a replay needs to know of a game.

use core::error::Error;
use core::fmt::Debug;

use super::position::Time;

/// A game, or a match of games, that a replay can hold. The game crates implement it, and a program
/// names it only to be generic over them.
///
/// A step is an input, which takes no time, or a wait.
pub trait Recordable: Clone + Debug + Eq {
    /// What a replay lists.
    type Step: Clone + Debug + Eq;
    /// What a step gives.
    type Events: Default;
    /// Why a step is refused.
    type StepError: Clone + Error + Eq;
    /// How time comes in.
    type Time: Time;
    /// The buttons held during a wait; `()` in a game without ticks.
    type Held: Clone + Debug + Eq;

    /// The most inputs and runs of equal buttons in one replay.
    const MAX_STEPS: usize;
    /// The inputs and ticks from one stored checksum to the next. Stored replays fix it.
    const CHECKSUM_INTERVAL: u64;
    /// The work that a call does at most on a replay that may be a stranger's.
    const WORK_LIMIT: u64;

    /// The step that waits for `time`.
    fn wait_step(held: Self::Held, time: Self::Time) -> Self::Step;

    /// The parts of a step that is a wait.
    fn as_wait(step: &Self::Step) -> Option<(Self::Held, Self::Time)>;

    /// Plays an input, and adds to `work` what that took beyond [`work`](Self::work).
    ///
    /// # Errors
    ///
    /// If the game refuses it, and is unchanged.
    fn play_input(
        &mut self,
        input: &Self::Step,
        work: &mut u64,
    ) -> Result<Self::Events, Self::StepError>;

    /// Calls `with` on the game while it takes inputs as it did in format 1, where a fix has since
    /// changed what they do.
    fn as_format_1<T>(&mut self, with: impl FnOnce(&mut Self) -> T) -> T {
        with(self)
    }

    /// How much time can pass before the game ends, which is above zero.
    ///
    /// # Errors
    ///
    /// If time stands still, as in a pause.
    fn time_to_play(&self) -> Result<Self::Time, Self::StepError>;

    /// Plays a single tick, or a time within [`time_to_play`](Self::time_to_play).
    fn play_wait(&mut self, held: &Self::Held, time: Self::Time) -> Self::Events;

    /// Adds `later` events to `all`.
    fn append(all: &mut Self::Events, later: Self::Events);

    /// The game's checksum.
    fn checksum(&self) -> u64;

    /// The length of a tick in seconds, as a numerator and a denominator, in a game with ticks.
    fn time_unit(&self) -> (u32, u32) {
        (1, 1_000_000_000)
    }

    /// What an input costs, in units that each take a bounded time: 1, and more for long lists.
    fn work(input: &Self::Step) -> u64;

    /// What a wait costs: a single tick, or any stretch of time.
    fn wait_work(&self) -> u64 {
        1
    }

    /// What a checksum costs beyond its bounded part.
    fn checksum_work(&self) -> u64 {
        0
    }

    /// What a clone costs beyond its bounded part. It spaces the keyframes of a playback.
    fn clone_work(&self) -> u64 {
        0
    }

    /// Whether an honest player who was handed `expected` could start from this game.
    fn starts_like(&self, expected: &Self) -> bool {
        self == expected
    }

    /// What `input` would mean to a judge, if it came next.
    fn conduct(&self, input: &Self::Step) -> Conduct;

    /// The moves of the busiest player so far, in a game where ticks can make them. They count
    /// beside [`Conduct::Move`].
    fn moves_made(&self) -> u64 {
        0
    }

    /// The fastest that a person plays; `None` under rules in which time has no part.
    fn human_pace(&self) -> Option<Pace>;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;
}

/// What an input means to [`Replay::verify`](super::Replay::verify).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    /// Fair play that takes a person no time to speak of.
    Fair,
    /// Fair play that counts towards the [`Pace`].
    Move,
    /// It holds an edit.
    Edit,
    /// It is a move that holds edits: once they are allowed, it counts towards the [`Pace`].
    EditedMove,
    /// It takes a move back.
    Undo,
    /// It stops a clock.
    Pause,
    /// It hands the game to another seat. A replay does not show who chose that.
    Resignation,
}

/// A bound on moves: in any stretch of time, `burst` and `per_second` for each second of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// The moves that each second allows.
    pub per_second: u32,
    /// The moves that are allowed on top.
    pub burst: u32,
}
