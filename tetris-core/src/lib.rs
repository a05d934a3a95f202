#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

pub mod board;
pub mod bot;
mod chance;
pub mod game;
#[cfg(feature = "notation")]
pub mod notation;
pub mod perfect;
pub mod replay;
pub mod rules;
#[cfg(feature = "serde")]
pub mod save;
pub mod stats;
mod unroll;
pub mod versus;
mod wire;

#[doc(inline)]
pub use {
    board::{Board, Piece},
    game::{Action, Button, Edit, Event, Game, Input, Setup, TapLatch, TickClock},
    rules::Rules,
};

#[cfg(feature = "notation")]
#[doc(no_inline)]
pub use notation::{Fumen, FumenError, FumenPage};
#[cfg(feature = "serde")]
#[doc(no_inline)]
pub use save::{LoadError, Save, SavedMatch, SavedMatchReplay, SavedReplay};
#[doc(no_inline)]
pub use {
    board::{BoardError, Cell, Cells, Orientation, Placement, Rows, Stack, Tile, Turn},
    bot::{Bot, Driver, Plan, Review, ReviewedMove, Strength},
    game::{
        ActionError, AfterQueue, DropCause, EditError, EndCause, Events, Outcome, Phase,
        SetupError, Status, StepError, View,
    },
    perfect::{Pattern, PerfectClears},
    replay::{
        MatchStep, Playback, PlaybackError, Policy, Position, Recorder, Replay, Step, Verified,
        VerifyError,
    },
    rules::{
        AttackTable, BlockOutRule, Clear, CustomPiece, GarbageRule, Goal, Grade, Gravity, Handling,
        Initial, KickTable, Leveling, LockRule, MasterCheck, Move, Moves, Multiplier, Ramp,
        Randomizer, Ratio, RotationSystem, RulesBuilder, RulesError, Salvo, Scoring, Seat, Sharing,
        ShiftRule, SoftDropRule, Spin, SpinRule, Streak, Targeting,
    },
    stats::{Finesse, Press, Rate, Stats},
    versus::{Match, MatchEvents, MatchStatus},
};
