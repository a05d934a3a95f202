#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod board;
mod bot;
mod chance;
mod checksum;
mod game;
mod notation;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod save;
#[cfg(feature = "serde")]
mod set_serde;
mod unroll;
mod versus;

pub use board::{Board, BoardError, Cell, Orientation, Piece, Placement, Rows, Tile, Turn};
pub use bot::{Bot, Driver, ParseStrengthError, Plan, Strength};
pub use game::{
    Action, ActionError, AfterQueue, Button, DropCause, Edit, EditError, EndCause, Event, Events,
    EventsIntoIter, Game, Holes, Input, Outcome, Phase, Setup, SetupError, Status, TapLatch,
    TickClock,
};
pub use notation::{Fumen, FumenError, FumenPage};
pub use replay::{
    MatchStep, Playback, PlaybackError, Position, Recordable, Recorder, Replay, Step, StepError,
    Verified, VerifyError,
};
pub use rules::{
    AttackTable, BlockOutRule, Clear, GarbageRule, Goal, Gravity, Handling, Leveling, LockRule,
    Move, Moves, MovesIntoIter, Multiplier, Randomizer, Ratio, RotationSystem, Rules, RulesBuilder,
    RulesError, Scoring, ShiftRule, SoftDropRule, Spin, SpinRule, Streak,
};
#[cfg(feature = "serde")]
pub use save::{LoadError, Save, SavedMatch, SavedMatchReplay, SavedReplay};
pub use versus::{Match, MatchStatus, Seat};
