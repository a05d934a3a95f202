#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod board;
mod bot;
mod checksum;
mod game;
mod notation;
mod replay;
mod rules;
#[cfg(feature = "serde")]
mod save;

pub use board::{
    Board, BoardError, Color, ParsePointError, Point, PointSet, PointSetIter, Symmetry,
};
pub use bot::{Bot, ParseStrengthError, Plan, Solver, Strength, Verdict};
pub use game::{
    Action, ActionError, Edit, EditError, EndCause, Entry, Event, Events, EventsIntoIter, Game,
    Outcome, Seat, Setup, SetupError, Status,
};
pub use notation::{Record, RecordError, RecordFault, RecordFormat};
pub use replay::{
    Playback, PlaybackError, Position, Recorder, Replay, Step, StepError, Verified, VerifyError,
};
pub use rules::{
    Foul, Opening, ParseOpeningError, Rules, RulesBuilder, RulesError, Stage, WinRule, Zone,
};
#[cfg(feature = "serde")]
pub use save::{LoadError, Save, SavedReplay};
