//! Drives a game or a match from keys, bots and elapsed time.

use std::mem;
use std::time::Duration;

use tetris_core::{
    Action, Driver, Event, Events, Game, Input, Placement, Seat, Status, TapLatch, TickClock,
};

use super::arena::Arena;
use super::follower::Follower;
use super::hint::Hint;
use super::keys::{self, Command};
use super::lineup::Lineup;
use super::strokes::Run;
use super::table::Table;
use super::words::TARGETINGS;

#[derive(Debug)]
pub struct Play {
    table: Table,
    /// The finesse trainer's copy of the table from before the piece in play.
    retry: Option<Table>,
    clock: TickClock,
    latch: TapLatch,
    run: Run,
    drivers: Vec<Option<Driver>>,
    followers: Vec<Follower>,
    hint: Option<Hint>,
    news: News,
}

/// What has happened in the first seat, for sounds and animations.
#[derive(Debug, Default)]
pub struct News {
    pub events: Vec<Event>,
    /// Whether the trainer has taken a piece back, so that the events do not lead to the board.
    pub took_back: bool,
}

impl Play {
    pub fn new(table: Table, lineup: Lineup, trains_finesse: bool) -> Self {
        let (games, rules) = (table.arena().games(), table.arena().rules());
        Self {
            retry: (trains_finesse && lineup.own_bot.is_none()).then(|| table.clone()),
            clock: TickClock::new(rules),
            latch: TapLatch::new(),
            run: Run::default(),
            drivers: (0..games.len())
                .map(|seat| lineup.driver(seat, rules))
                .collect(),
            followers: games.iter().map(Follower::new).collect(),
            hint: None,
            news: News::default(),
            table,
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn into_table(self) -> Table {
        self.table
    }

    pub fn arena(&self) -> Arena<'_> {
        self.table.arena()
    }

    /// The game of the first seat.
    pub fn game(&self) -> &Game {
        &self.arena().games()[0]
    }

    pub fn followers(&self) -> &[Follower] {
        &self.followers
    }

    /// Whether a person is in a game that they have not yet won or lost.
    pub fn is_at_stake(&self) -> bool {
        self.drivers[0].is_none() && !self.game().is_over()
    }

    /// A key that stays down until [`Play::release`]. The game repeats it.
    pub fn press(&mut self, command: Command) {
        match command {
            Command::Button(button) if self.takes_keys() => self.latch.press(button),
            _ => self.strike(command),
        }
    }

    pub fn release(&mut self, command: Command) {
        if let Command::Button(button) = command {
            self.latch.release(button);
        }
    }

    /// A key with no release to follow: it acts at once, and the keyboard repeats it.
    pub fn strike(&mut self, command: Command) {
        let action = match command {
            Command::Button(button) => keys::action(button),
            Command::Target if self.arena().is_crowd() => {
                let ways = TARGETINGS.map(|(way, _)| way);
                let now = ways.iter().position(|&way| way == self.game().targeting());
                Some(Action::Target(
                    ways[now.map_or(0, |now| (now + 1) % ways.len())],
                ))
            }
            Command::Target => None,
            Command::Hint => {
                self.hint = self.hint.is_none().then(|| Hint::new(self.game()));
                None
            }
        };
        action.inspect(|&action| self.act(action));
    }

    /// A move of the person in the first seat.
    pub fn act(&mut self, action: Action) {
        if self.takes_keys() {
            self.attempt(action);
        }
    }

    /// Where the bot would put the first seat's piece, while hints are on.
    pub fn hint(&self) -> Option<Placement> {
        self.hint.as_ref()?.placement()
    }

    /// Leaves the other seats to [`Play::act_for`].
    pub fn dismiss_bots(&mut self) {
        self.drivers[1..].fill(None);
    }

    /// A move of an opponent that has no driver.
    pub fn act_for(&mut self, seat: Seat, action: Action) {
        let events = self.table.apply_for(seat, action);
        for (index, (follower, events)) in self.followers.iter_mut().zip(&events).enumerate() {
            match index == seat.index() {
                true => follower.apply(action, events),
                false => follower.edit(events),
            }
        }
        self.conclude(&events[0]);
    }

    pub fn forfeit(&mut self, seat: Seat) {
        self.table.forfeit(seat);
    }

    /// For when keys may come up unseen.
    pub fn interrupt(&mut self) {
        self.latch = TapLatch::new();
        self.attempt(Action::Pause);
    }

    /// What the pause key would do.
    pub fn pause_action(&self) -> Action {
        match self.game().status() {
            Status::Paused => Action::Resume,
            _ => Action::Pause,
        }
    }

    pub fn toggle_pause(&mut self) {
        self.latch.reset();
        self.attempt(self.pause_action());
    }

    /// Plays the ticks that are due, and tells what has happened since the last call.
    pub fn update(&mut self, elapsed: Duration) -> News {
        self.followers.iter_mut().for_each(|it| it.fade(elapsed));
        for _ in 0..self.clock.advance(elapsed) {
            let seats = self.drivers.iter_mut().zip(self.table.arena().games());
            let inputs = Vec::from_iter(seats.enumerate().map(
                |(seat, (driver, game))| match driver {
                    Some(driver) => driver.input(game),
                    None if seat == 0 => self.latch.next_input(),
                    None => Input::NONE,
                },
            ));
            let events = self.table.tick(&inputs);
            if has_lock(&events[0]) {
                self.run.end(&mut self.followers[0]);
            }
            for ((follower, input), events) in self.followers.iter_mut().zip(inputs).zip(&events) {
                follower.tick(input, events);
            }
            self.conclude(&events[0]);
        }
        if let Some(hint) = &mut self.hint {
            hint.think(&self.table.arena().games()[0]);
        }
        mem::take(&mut self.news)
    }

    fn takes_keys(&self) -> bool {
        self.drivers[0].is_none() && self.game().status() == Status::Playing
    }

    /// A refused action changes nothing, and the player can see why.
    fn attempt(&mut self, action: Action) {
        let events = self.table.apply(action);
        let is_blocked = self.game().check(action).is_err();
        self.run
            .count(&mut self.followers[0], action, &events[0], is_blocked);
        for (follower, events) in self.followers.iter_mut().zip(&events).skip(1) {
            follower.edit(events);
        }
        self.conclude(&events[0]);
    }

    /// Passes on the first seat's `events`. The trainer then keeps a piece, or takes it back.
    fn conclude(&mut self, events: &Events) {
        self.news.events.extend(events.iter());
        let holds = events
            .iter()
            .any(|event| matches!(event, Event::HoldChanged { .. }));
        let Some(retry) = self.retry.as_mut().filter(|_| holds || has_lock(events)) else {
            return;
        };
        let locked = self.followers[0]
            .stats()
            .last_piece()
            .filter(|_| has_lock(events));
        if locked.is_none_or(|piece| piece.faults() == 0) {
            return retry.clone_from(&self.table);
        }
        self.table.clone_from(retry);
        // Keys that are still down, now or in the copy, are not meant for the second try.
        self.table.apply(Action::ReleaseButtons);
        self.latch.reset();
        self.followers[0].take_back(&self.table.arena().games()[0]);
        self.news = News {
            events: Vec::new(),
            took_back: true,
        };
    }
}

fn has_lock(events: &Events) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Locked { .. }))
}
