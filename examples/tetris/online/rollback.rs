//! All that ggrs needs of a match: save it, load it and tick it.

use std::collections::VecDeque;

use ggrs::{Config, Frame, GgrsRequest, PredictRepeatLast};
use tetris_core::{Events, Input, Match};

pub struct Versus;

impl Config for Versus {
    /// Its encoding varies in length, which ggrs allows with one player on each machine.
    type Input = Input;
    type InputPredictor = PredictRepeatLast;
    type State = Match;
    type Address = ();
}

/// A match whose last ticks rest on a guess at the other player's buttons. A frame of ggrs is a tick.
pub struct Timeline {
    game: Match,
    /// The events of each tick that may yet be taken back, with its number from 0.
    unconfirmed: VecDeque<(u64, [Events; 2])>,
    rollbacks: u64,
}

impl Timeline {
    pub fn new(game: Match) -> Self {
        Self {
            game,
            unconfirmed: VecDeque::new(),
            rollbacks: 0,
        }
    }

    /// The best guess at the present.
    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn rollbacks(&self) -> u64 {
        self.rollbacks
    }

    pub fn serve(&mut self, request: GgrsRequest<Versus>) {
        match request {
            GgrsRequest::SaveGameState { cell, frame } => {
                // Without the checksum, ggrs finds no desync and every sync test passes.
                let checksum = self.game.checksum().into();
                cell.save(frame, Some(self.game.clone()), Some(checksum));
            }
            GgrsRequest::LoadGameState { cell, .. } => {
                self.game = cell.load().expect("ggrs loads only what it has saved");
                let now = self.game.ticks();
                self.unconfirmed.retain(|&(tick, _)| tick < now);
                self.rollbacks += 1;
            }
            GgrsRequest::AdvanceFrame { inputs } if !self.game.is_over() => {
                let tick = self.game.ticks();
                let events = self.game.tick([inputs[0].0, inputs[1].0]);
                self.unconfirmed.push_back((tick, events));
            }
            GgrsRequest::AdvanceFrame { .. } => {}
        }
    }

    /// The events up to `frame`, whose inputs are all known. Each comes once and is never taken
    /// back, so they are the ones to play sounds for.
    pub fn confirm(&mut self, frame: Frame) -> impl Iterator<Item = [Events; 2]> {
        let is_known = |&(tick, _): &(u64, _)| u64::try_from(frame).is_ok_and(|last| tick <= last);
        let known = self.unconfirmed.partition_point(is_known);
        self.unconfirmed.drain(..known).map(|(_, events)| events)
    }

    /// Whether the match is over, and no late input can change that.
    pub fn is_final(&self) -> bool {
        self.game.is_over() && self.unconfirmed.is_empty()
    }
}
