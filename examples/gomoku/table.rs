//! The game and who plays it: two people, or one and the bot.

use std::time::Duration;

use gomoku_core::{Action, ActionError, Game, Recorder, Seat, Strength};

use crate::thinker::Thinker;

/// The bot as a player.
#[derive(Clone, Copy)]
pub struct Opponent {
    pub seat: Seat,
    pub strength: Strength,
}

pub enum Hint {
    None,
    Wanted,
    Found(Action),
}

pub struct Table {
    recorder: Recorder,
    bot: Option<(Seat, Thinker)>,
    adviser: Thinker,
    hint: Hint,
}

impl Table {
    /// `limit` is the most time that the bot takes over an action or a hint.
    pub fn new(game: Game, opponent: Option<Opponent>, limit: Duration) -> Self {
        Self {
            bot: opponent.map(|bot| (bot.seat, Thinker::new(&game, bot.strength, limit))),
            adviser: Thinker::new(&game, Strength::Expert, limit),
            hint: Hint::None,
            recorder: Recorder::new(game),
        }
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn hint(&self) -> &Hint {
        &self.hint
    }

    pub fn bot_seat(&self) -> Option<Seat> {
        self.bot.as_ref().map(|&(seat, _)| seat)
    }

    pub fn waits_for_bot(&self) -> bool {
        self.bot.is_some() && self.game().seat_to_act() == self.bot_seat()
    }

    pub fn start(&mut self, game: Game) {
        self.recorder = Recorder::new(game);
        self.forget_searches();
    }

    /// Acts for a person.
    pub fn act(&mut self, action: Action) -> Result<(), ActionError> {
        match self.bot_seat().map(Seat::opponent) {
            None => self.recorder.apply(action).map(drop)?,
            Some(person) if action == Action::Undo => self.undo_back_to(person)?,
            Some(person) => self.recorder.apply_as(person, action).map(drop)?,
        }
        self.forget_searches();
        Ok(())
    }

    /// Takes back the person's last turn and the bot's turns since, or nothing.
    fn undo_back_to(&mut self, person: Seat) -> Result<(), ActionError> {
        let mut trial = self.recorder.clone();
        while trial.apply_as(person, Action::Undo).is_err() {
            trial.apply(Action::Undo)?;
        }
        self.recorder = trial;
        Ok(())
    }

    pub fn ask_for_hint(&mut self) {
        if !self.game().is_over() && !self.waits_for_bot() {
            self.hint = Hint::Wanted;
        }
    }

    /// Lets the bot search for a slice of a frame, and act if it is ready. Gives a hint that has
    /// just been found.
    pub fn think(&mut self) -> Result<Option<Action>, ActionError> {
        let game = self.recorder.game();
        match &mut self.bot {
            Some((seat, thinker)) if game.seat_to_act() == Some(*seat) => {
                if let Some(action) = thinker.think(game) {
                    self.recorder.apply_as(*seat, action)?;
                }
            }
            _ if matches!(self.hint, Hint::Wanted) => {
                let found = self.adviser.think(game);
                self.hint = found.map_or(Hint::Wanted, Hint::Found);
                return Ok(found);
            }
            _ => {}
        }
        Ok(None)
    }

    fn forget_searches(&mut self) {
        self.hint = Hint::None;
        self.adviser.forget();
        if let Some((_, thinker)) = &mut self.bot {
            thinker.forget();
        }
    }
}
