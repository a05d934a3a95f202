#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

pub mod board;
#[cfg(feature = "bot")]
pub mod bot;
pub mod game;
#[cfg(feature = "notation")]
pub mod notation;
pub mod replay;
pub mod rules;
#[cfg(feature = "serde")]
pub mod save;

#[doc(inline)]
pub use {
    board::{Board, Color, Point},
    game::{Action, ActionError, Event, Events, Game, Outcome, Seat, Setup, Status},
    rules::Rules,
};

#[cfg(feature = "serde")]
#[doc(no_inline)]
pub use save::{LoadError, Save, SavedReplay};
#[doc(no_inline)]
pub use {
    board::{BoardError, ParsePointError, PointSet, Symmetry},
    game::{Clock, Edit, EditError, EndCause, SetupError, StepError, View},
    replay::{
        Playback, PlaybackError, Policy, Position, Recorder, Replay, Step, Verified, VerifyError,
    },
    rules::{Foul, Opening, RulesBuilder, RulesError, Stage, TimeControl, WinRule},
};

#[cfg(feature = "bot")]
#[doc(no_inline)]
pub use bot::{
    Bot, Plan, Puzzle, PuzzleGenerator, Review, ReviewedMove, Solver, Strength, Threats, Verdict,
};

#[cfg(feature = "notation")]
#[doc(no_inline)]
pub use notation::{Record, RecordError, RecordFormat};
