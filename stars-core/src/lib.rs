#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod board;
mod chance;
mod checksum;
mod game;
mod notation;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod solver;

pub use board::{Board, BoardError, Cell, Group, Kind};
pub use game::{
    Action, ActionError, Edit, EditError, EndCause, Event, Events, EventsIntoIter, Game, Outcome,
    Setup, SetupError, Status,
};
pub use notation::{Puzzle, PuzzleError, Zero};
pub use replay::{
    Playback, PlaybackError, Position, Recorder, Replay, Step, StepError, Verified, VerifyError,
};
pub use rules::{EndBonus, Levels, PowerUp, Rules, RulesBuilder, RulesError, Scoring};
#[cfg(feature = "serde")]
pub use save::{LoadError, Save, SavedReplay};
pub use solver::{Plan, Solver, SolverError};
