//! Drives a game or a match from keys, bots and elapsed time.

use std::mem;
use std::time::Duration;

use examples::terminal::UserInput;
use examples::tetris::terminal::callout::Callouts;
use examples::tetris::terminal::keys::{self, Help};
use examples::tetris::terminal::pace;
use examples::tetris::terminal::table::Table;
use examples::tetris::terminal::view::Captions;
use tetris_core::{Action, Driver, Recorder, Rules, Seat, Status, Strength, TapLatch, TickClock};

const ALWAYS: [Help; 3] = [("Esc p", "pause"), ("n", "new game"), ("q", "quit")];

/// Who plays.
#[derive(Clone, Copy)]
pub struct Lineup {
    /// The bot in each seat; `None` for the keyboard.
    pub bots: [Option<Strength>; 2],
    pub presses_per_second: u16,
}

impl Lineup {
    pub fn help(&self, rules: &Rules) -> Vec<Help> {
        match self.bots[0] {
            None => keys::help(rules).into_iter().chain(ALWAYS).collect(),
            Some(_) => ALWAYS.into(),
        }
    }

    fn drivers(&self, rules: &Rules) -> [Option<Driver>; 2] {
        self.bots
            .map(|bot| Some(pace::driver(bot?, rules, self.presses_per_second)))
    }
}

pub struct Play<T: Table> {
    recorder: Recorder<T>,
    /// Not known for a loaded game.
    seed: Option<u64>,
    /// A loaded game stands still until a key is pressed.
    waiting: bool,
    clock: TickClock,
    latch: TapLatch,
    lineup: Lineup,
    drivers: [Option<Driver>; 2],
    callouts: Callouts,
}

impl<T: Table> Play<T> {
    pub fn new(rules: Rules, seed: u64, lineup: Lineup) -> Self {
        Self {
            seed: Some(seed),
            waiting: false,
            ..Self::loaded(T::deal(rules, seed), lineup)
        }
    }

    pub fn loaded(table: T, lineup: Lineup) -> Self {
        let game = table.seat(0);
        Self {
            clock: TickClock::new(game.rules()),
            latch: TapLatch::new(),
            seed: None,
            waiting: game.status() == Status::Playing,
            lineup,
            drivers: lineup.drivers(game.rules()),
            callouts: Callouts::default(),
            recorder: Recorder::new(table),
        }
    }

    pub fn recorder(&self) -> &Recorder<T> {
        &self.recorder
    }

    pub fn into_recorder(self) -> Recorder<T> {
        self.recorder
    }

    pub fn captions(&self) -> Captions<'_> {
        let table = self.recorder.game();
        let name = |bot: Option<Strength>| match bot {
            Some(strength) => format!("{strength} bot"),
            None if T::SEATS == 1 => String::new(),
            None => "you".into(),
        };
        Captions {
            names: self.lineup.bots.map(name).into(),
            callouts: &self.callouts,
            viewpoint: Seat::First,
            figure: self.seed.map(|seed| ("Seed", seed.to_string())),
            help: self.lineup.help(table.seat(0).rules()),
            banner: match self.status() {
                Status::Playing if self.waiting => vec!["Loaded", "Press a key"],
                Status::Paused => vec!["Paused", "Esc resumes"],
                Status::Over(_) => vec![table.verdict(), "n: new game"],
                _ => vec![],
            },
        }
    }

    /// Where the terminal reports releases, keys hold buttons and the game repeats them. Elsewhere
    /// each stroke is one action, and the keyboard does the repeating.
    pub fn input(&mut self, input: UserInput) {
        match input {
            _ if self.waiting => self.waiting = input.pressed().is_none(),
            _ if self.drivers[0].is_some() => {}
            UserInput::Key(key) => {
                if let Some((_, action)) = keys::binding(key) {
                    self.attempt(action);
                }
            }
            UserInput::Interrupted => {
                self.latch = TapLatch::new();
                self.attempt(Action::Pause);
            }
            // A key that goes down in a pause does nothing until it is pressed again.
            _ if self.status() != Status::Playing => {}
            _ => keys::follow(&mut self.latch, input),
        }
    }

    pub fn toggle_pause(&mut self) {
        if mem::take(&mut self.waiting) {
            return;
        }
        self.latch = TapLatch::new();
        self.attempt(match self.status() {
            Status::Paused => Action::Resume,
            _ => Action::Pause,
        });
    }

    pub fn update(&mut self, elapsed: Duration) {
        if self.waiting {
            return;
        }
        self.callouts.fade(elapsed);
        for _ in 0..self.clock.advance(elapsed) {
            let buttons = Vec::from_iter((0..T::SEATS).map(|seat| match &mut self.drivers[seat] {
                Some(driver) => driver.input(self.recorder.game().seat(seat)),
                None => self.latch.next_input(),
            }));
            let events = T::record_tick(&mut self.recorder, |seat| buttons[seat]);
            self.callouts.notice(T::split(&events));
        }
    }

    fn status(&self) -> Status {
        self.recorder.game().seat(0).status()
    }

    /// A refused action changes nothing, and the player can see why.
    fn attempt(&mut self, action: Action) {
        if let Some(events) = T::apply(&mut self.recorder, action) {
            self.callouts.notice(T::split(&events));
        }
    }
}
