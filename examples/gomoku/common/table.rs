//! The game and who plays it: two people, or one and the bot.

use std::time::Duration;

use gomoku_core::{Action, ActionError, Event, Game, Point, Recorder, Rules, Seat, Strength};

use super::marks::point_of;
use super::puzzles::{Goal, Puzzles, SOLVER};
use super::thinker::{LONGEST_FRAME, Now, Thinker};

/// The bot as a player.
#[derive(Clone, Copy, Debug)]
pub struct Opponent {
    pub seat: Seat,
    pub strength: Strength,
    /// Of the first game. Each later one at the table has the next.
    pub seed: u64,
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
    /// A puzzle has just been put on the board.
    Posed,
}

#[derive(Debug)]
pub struct Table {
    recorder: Recorder,
    bot: Option<(Opponent, Thinker)>,
    adviser: Thinker,
    hint: Hint,
    puzzles: Option<Puzzles>,
    limit: Duration,
    now: Now,
}

impl Table {
    /// `limit` is the most time that the bot takes over an action or a hint.
    pub fn new(game: Game, opponent: Option<Opponent>, limit: Duration, now: Now) -> Self {
        let thinker = |strength, seed| Thinker::new(&game, strength, seed, limit, now);
        Self {
            bot: opponent.map(|bot| (bot, thinker(bot.strength, bot.seed))),
            adviser: thinker(Strength::Expert, 0),
            hint: Hint::None,
            recorder: Recorder::new(game),
            puzzles: None,
            limit,
            now,
        }
    }

    /// A table at which a person solves one puzzle after another, and the bot defends.
    pub fn with_puzzles(puzzles: Puzzles, limit: Duration, now: Now) -> Self {
        let defender = Opponent {
            seat: SOLVER.opponent(),
            strength: Strength::Expert,
            seed: 0,
        };
        let table = Self::new(puzzles.blank(), Some(defender), limit, now);
        Self {
            puzzles: Some(puzzles),
            ..table
        }
    }

    /// What the person is to find, if the game is a puzzle.
    pub fn goal(&self) -> Option<Goal> {
        self.puzzles.as_ref().map(Puzzles::goal)
    }

    /// Whether the next puzzle is still being made.
    pub fn is_composing(&self) -> bool {
        self.puzzles.is_some() && self.game().board().is_empty()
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
        self.bot.as_ref().map(|(bot, _)| bot.seat)
    }

    pub fn waits_for_bot(&self) -> bool {
        self.bot.is_some() && self.game().seat_to_act() == self.bot_seat()
    }

    /// Whether a new game would cost a person their moves.
    pub fn is_at_stake(&self) -> bool {
        let bot_opens = self.bot_seat() == Some(Seat::First);
        !self.game().is_over() && self.game().history().len() > usize::from(bot_opens)
    }

    /// Starts a game by `rules`, or the next puzzle. Gives the recording that makes way.
    pub fn start_next(&mut self, rules: &Rules) -> Recorder {
        let blank = self.puzzles.as_ref().map(Puzzles::blank);
        self.resume(Recorder::new(
            blank.unwrap_or_else(|| Game::new(rules.clone())),
        ))
    }

    /// Goes on with `game`, which is no puzzle. Gives the recording that makes way.
    pub fn start(&mut self, game: Game) -> Recorder {
        self.puzzles = None;
        self.resume(Recorder::new(game))
    }

    /// Goes on with a game of this table that has a recording already.
    pub fn resume(&mut self, recorder: Recorder) -> Recorder {
        if let Some((bot, thinker)) = &mut self.bot {
            bot.seed = bot.seed.wrapping_add(1);
            *thinker = Thinker::new(
                recorder.game(),
                bot.strength,
                bot.seed,
                self.limit,
                self.now,
            );
        }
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
        if self.is_composing() {
            let Some(puzzle) = self.puzzles.as_mut().and_then(Puzzles::compose) else {
                return Ok(Thought::Nothing);
            };
            self.resume(Recorder::new(puzzle));
            return Ok(Thought::Posed);
        }
        let game = self.recorder.game();
        // While a puzzle keeps to its solution, that has the longest defence and the hint.
        let known = self
            .puzzles
            .as_ref()
            .and_then(|puzzles| puzzles.next_move(game));
        let known = known.map(Action::Place);
        match &mut self.bot {
            Some((bot, thinker)) if game.seat_to_act() == Some(bot.seat) => {
                if let Some(action) = thinker.think(game) {
                    let events = self.recorder.apply_as(bot.seat, known.unwrap_or(action))?;
                    return Ok(Thought::Acted(events.into_iter().collect()));
                }
            }
            _ if matches!(self.hint, Hint::Wanted) => {
                if let Some(action) = known.or_else(|| self.adviser.think(game)) {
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
