//! The game and who plays it: two people, or one and the bot.

use std::time::Duration;

use gomoku_core::{Action, ActionError, Event, Game, Point, Recorder, Seat, Strength};

use super::marks::point_of;
use super::thinker::{LONGEST_FRAME, Now, Thinker};

/// The bot as a player.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub seat: Seat,
    pub strength: Strength,
}

#[derive(Debug)]
pub enum Hint {
    None,
    Wanted,
    Found(Action),
}

impl Hint {
    /// The point that is advised, if the advice is on one.
    pub fn point(&self) -> Option<Point> {
        match *self {
            Self::Found(action) => point_of(action),
            _ => None,
        }
    }
}

/// What came of a slice of thinking.
#[derive(Debug)]
pub enum Thought {
    Nothing,
    /// The bot took its turn.
    Acted(Vec<Event>),
    /// The hint has just been found.
    Advised(Action),
}

#[derive(Debug)]
pub struct Table {
    recorder: Recorder,
    bot: Option<(Seat, Thinker)>,
    adviser: Thinker,
    hint: Hint,
}

impl Table {
    /// `limit` is the most time that the bot takes over an action or a hint.
    pub fn new(game: Game, opponent: Option<Opponent>, limit: Duration, now: Now) -> Self {
        let thinker = |strength| Thinker::new(&game, strength, limit, now);
        Self {
            bot: opponent.map(|bot| (bot.seat, thinker(bot.strength))),
            adviser: thinker(Strength::Expert),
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

    /// Whether a new game would cost a person their moves.
    pub fn is_at_stake(&self) -> bool {
        let bot_opens = self.bot_seat() == Some(Seat::First);
        !self.game().is_over() && self.game().history().len() > usize::from(bot_opens)
    }

    /// Gives the recording of the game that makes way.
    pub fn start(&mut self, game: Game) -> Recorder {
        self.resume(Recorder::new(game))
    }

    /// Like [`Table::start`], for a game that has a recording already.
    pub fn resume(&mut self, recorder: Recorder) -> Recorder {
        self.forget_searches();
        std::mem::replace(&mut self.recorder, recorder)
    }

    /// Whether time counts. It waits for the first action, so a game that is opened loses none.
    pub fn is_clock_running(&self) -> bool {
        let has_begun = self.recorder.position().inputs() > 0;
        has_begun && self.game().rules().clock().is_some() && !self.game().is_over()
    }

    /// Lets the time of a frame pass.
    pub fn advance(&mut self, elapsed: Duration) -> Vec<Event> {
        if !self.is_clock_running() {
            return Vec::new();
        }
        let events = self.recorder.advance(elapsed.min(LONGEST_FRAME));
        if self.game().is_over() {
            self.forget_searches();
        }
        events.into_iter().collect()
    }

    /// The verdict of [`Table::act`], without acting.
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        match self.person() {
            None => self.game().check(action),
            Some(person) if action == Action::Undo => self.game().undo_count(person).map(drop),
            Some(person) => self.game().check_as(person, action),
        }
    }

    /// Acts for a person. An undo takes back the bot's replies too.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let mut events = Vec::new();
        match self.person() {
            None => events.extend(self.recorder.apply(action)?),
            Some(person) if action == Action::Undo => {
                for _ in 0..self.game().undo_count(person)? {
                    events.extend(self.recorder.apply(action)?);
                }
            }
            Some(person) => events.extend(self.recorder.apply_as(person, action)?),
        }
        self.forget_searches();
        Ok(events)
    }

    pub fn ask_for_hint(&mut self) {
        if !self.game().is_over() && !self.waits_for_bot() {
            self.hint = Hint::Wanted;
        }
    }

    /// Lets the bot search for a slice of a frame, and act if it is ready.
    pub fn think(&mut self) -> Result<Thought, ActionError> {
        let game = self.recorder.game();
        match &mut self.bot {
            Some((seat, thinker)) if game.seat_to_act() == Some(*seat) => {
                if let Some(action) = thinker.think(game) {
                    let events = self.recorder.apply_as(*seat, action)?;
                    return Ok(Thought::Acted(events.into_iter().collect()));
                }
            }
            _ if matches!(self.hint, Hint::Wanted) => {
                if let Some(action) = self.adviser.think(game) {
                    self.hint = Hint::Found(action);
                    return Ok(Thought::Advised(action));
                }
            }
            _ => {}
        }
        Ok(Thought::Nothing)
    }

    /// The seat that plays against the bot.
    fn person(&self) -> Option<Seat> {
        self.bot_seat().map(Seat::opponent)
    }

    fn forget_searches(&mut self) {
        self.hint = Hint::None;
        self.adviser.forget();
        if let Some((_, thinker)) = &mut self.bot {
            thinker.forget();
        }
    }
}
