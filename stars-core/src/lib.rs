#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

pub mod board;
pub mod bot;
pub mod game;
#[cfg(feature = "levels")]
pub mod level;
#[cfg(feature = "notation")]
pub mod notation;
pub mod replay;
pub mod rules;
#[cfg(feature = "serde")]
pub mod save;
pub mod solver;

#[doc(inline)]
pub use {
    board::{Board, Cell, Kind, Piece},
    game::{Action, ActionError, Edit, Event, Events, FrameClock, Game, Outcome, Status, View},
    rules::Rules,
};

#[doc(no_inline)]
pub use {
    board::{BoardError, Booster, Cover, Group, Layout, Obstacle},
    bot::{Bot, Strength},
    game::{EditError, EndCause, Setup, SetupError, StepError},
    replay::{
        Playback, PlaybackError, Policy, Position, Recorder, Replay, Step, Verified, VerifyError,
    },
    rules::{
        BlastPoints, Boosters, EndBonus, Goal, Levels, ObstacleType, Place, Pops, PowerUp,
        RulesBuilder, RulesError, Scoring, Target,
    },
    solver::{Plan, Solver},
};

#[cfg(feature = "notation")]
#[doc(no_inline)]
pub use notation::{Puzzle, PuzzleError, Zero};
#[cfg(feature = "serde")]
#[doc(no_inline)]
pub use save::{LoadError, Save, SavedReplay};

#[cfg(feature = "levels")]
#[doc(no_inline)]
pub use level::{Level, LevelError};
