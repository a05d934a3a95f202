//! What is played: one game, or a match of two.

use std::slice;

use tetris_core::replay::Recordable;
use tetris_core::{
    Action, Events, Game, Input, Match, MatchEvents, MatchStatus, Outcome, Recorder, Rules, Seat,
    Status, StepError,
};

/// One or two seats, each with a game. The keyboard belongs to the first.
pub trait Table: Recordable<Time = u16, StepError = StepError> {
    const SEATS: usize;

    fn deal(rules: Rules, seed: u64) -> Self;
    fn seat(&self, index: usize) -> &Game;
    /// A tick, with the buttons of each seat.
    fn record_tick(
        recorder: &mut Recorder<Self>,
        buttons: impl FnMut(usize) -> Input,
    ) -> Self::Events;
    /// The events of each seat.
    fn split(output: &Self::Events) -> &[Events];
    /// An action of the first seat, unless it is refused.
    fn apply(recorder: &mut Recorder<Self>, action: Action) -> Option<Self::Events>;
    /// How it ended, once it has.
    fn verdict(&self) -> &'static str;
}

impl Table for Game {
    const SEATS: usize = 1;

    fn deal(rules: Rules, seed: u64) -> Self {
        Self::new(rules, seed)
    }

    fn seat(&self, _: usize) -> &Game {
        self
    }

    fn record_tick(
        recorder: &mut Recorder<Self>,
        mut buttons: impl FnMut(usize) -> Input,
    ) -> Events {
        recorder.tick(buttons(0))
    }

    fn split(events: &Events) -> &[Events] {
        slice::from_ref(events)
    }

    fn apply(recorder: &mut Recorder<Self>, action: Action) -> Option<Events> {
        recorder.apply(action).ok()
    }

    fn verdict(&self) -> &'static str {
        match self.status() {
            Status::Over(Outcome::GoalReached) => "Goal reached",
            _ => "Game over",
        }
    }
}

impl Table for Match {
    const SEATS: usize = 2;

    fn deal(rules: Rules, seed: u64) -> Self {
        Self::new(rules, seed)
    }

    fn seat(&self, index: usize) -> &Game {
        self.game(Seat::ALL[index])
    }

    fn record_tick(
        recorder: &mut Recorder<Self>,
        buttons: impl FnMut(usize) -> Input,
    ) -> MatchEvents {
        recorder.tick_all(&[0, 1].map(buttons))
    }

    fn split(events: &MatchEvents) -> &[Events] {
        events
    }

    fn apply(recorder: &mut Recorder<Self>, action: Action) -> Option<MatchEvents> {
        recorder.apply(Seat::First, action).ok()
    }

    fn verdict(&self) -> &'static str {
        match self.status() {
            MatchStatus::Won(Seat::First) => "Player 1 wins",
            MatchStatus::Won(Seat::Second) => "Player 2 wins",
            _ => "Draw",
        }
    }
}
