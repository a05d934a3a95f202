#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

pub mod board;
pub mod game;
pub mod notation;
pub mod replay;
pub mod rules;
#[cfg(feature = "serde")]
pub mod save;
pub mod solver;

#[doc(inline)]
pub use {
    board::{Board, Cell, Kind},
    game::{Action, ActionError, Edit, Event, Events, FrameClock, Game, Outcome, Status, View},
    rules::Rules,
};

#[doc(no_inline)]
pub use {
    board::{BoardError, Group},
    game::{EditError, EndCause, Setup, SetupError, StepError},
    notation::{Puzzle, PuzzleError, Zero},
    replay::{
        Playback, PlaybackError, Policy, Position, Recorder, Replay, Step, Verified, VerifyError,
    },
    rules::{EndBonus, Levels, PowerUp, RulesBuilder, RulesError, Scoring},
    solver::{Plan, Solver},
};

#[cfg(feature = "serde")]
#[doc(no_inline)]
pub use save::{LoadError, Save, SavedReplay};
