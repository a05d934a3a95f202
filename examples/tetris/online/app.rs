//! Plays one side from the keyboard or by a bot, and shows it.

use std::mem;
use std::time::{Duration, Instant};

use examples::Failure;
use examples::terminal::{App, UserInput};
use examples::tetris::arena::Arena;
use examples::tetris::keys::{Bindings, Command};
use examples::tetris::lineup::Lineup;
use examples::tetris::terminal::keys;
use examples::tetris::terminal::view::{self, Captions};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tetris_core::{Button, Driver, Seat, TapLatch};

use crate::code::Code;
use crate::messages::{Chair, Stage, Standing};
use crate::round::Round;
use crate::side::Side;

pub struct Online {
    pub side: Box<dyn Side>,
    /// Why this side is out of the match, if it is.
    pub fault: Option<Failure>,
    bindings: Bindings,
    lineup: Lineup,
    bot: Option<Driver>,
    latch: TapLatch,
    /// Each takes a spectator to the next player, and shows the host its code or hides it.
    tabs: usize,
    last_step: Instant,
}

impl Online {
    pub fn new(side: Box<dyn Side>, bindings: Bindings, lineup: Lineup) -> Self {
        Self {
            side,
            fault: None,
            bindings,
            lineup,
            bot: None,
            latch: TapLatch::new(),
            tabs: 0,
            last_step: Instant::now(),
        }
    }

    /// Catches up with the clock.
    pub fn step(&mut self) {
        let before = mem::replace(&mut self.last_step, Instant::now());
        if self.fault.is_some() {
            return;
        }
        if !self.is_running() {
            // A press while the match stands still would strike when it moves.
            self.latch.reset();
        }
        let played = self.side.update(self.last_step - before, &mut |game| {
            self.bot = self
                .bot
                .take()
                .or_else(|| self.lineup.driver(0, game.rules()));
            match &mut self.bot {
                Some(bot) => bot.input(game),
                None => self.latch.next_input(),
            }
        });
        self.fault = played.err();
    }

    fn is_running(&self) -> bool {
        let runs = |round: &Round| round.countdown().is_none() && !round.known().is_over();
        self.side.round().is_some_and(runs)
    }

    /// How the match ended, if it has.
    pub fn result(&self) -> Option<String> {
        let standing = self.side.standing().filter(|_| !self.is_running())?;
        let Stage::Decided { winner } = standing.stage else {
            return None;
        };
        let headline = match (winner, self.side.seat()) {
            (None, _) => "Draw".into(),
            (Some(winner), Some(own)) if winner == own => "You win".into(),
            (Some(winner), None) => format!("Player {} wins", winner + 1),
            _ => "You lose".into(),
        };
        Some(match standing.first_to {
            1 => headline,
            _ => format!("{headline}, {}", score(standing)),
        })
    }

    fn banner(&self, standing: &Standing, round: &Round) -> Vec<String> {
        let own = self.side.seat().map(usize::from);
        let asked = standing.chairs.iter().filter(|it| it.wants_rematch).count();
        let present = standing.chairs.iter().filter(|it| it.is_taken).count();
        let has_asked = own
            .and_then(|seat| standing.chairs.get(seat))
            .is_none_or(|it| it.wants_rematch);
        let race = format!("First to {}: {}", standing.first_to, score(standing));
        match (self.result(), &self.fault) {
            (result, Some(fault)) => {
                let cause = fault.to_string();
                let short = cause.split([';', ',']).next().unwrap_or_default();
                result
                    .into_iter()
                    .chain([examples::capitalized(short), "Q quits".into()])
                    .collect()
            }
            (Some(result), _) if present < 2 => vec![result, "Nobody else is left".into()],
            (Some(result), _) if has_asked => {
                vec![result, format!("{asked} of {present} want a rematch")]
            }
            (Some(result), _) => vec![result, "R asks for a rematch".into()],
            _ if round.known().is_over() => vec!["End of the round".into(), race],
            _ => match round.countdown() {
                Some(left) => vec![
                    race,
                    "Get ready".into(),
                    (left.as_secs().min(2) + 1).to_string(),
                ],
                None if round.is_waiting() => vec!["Waiting for the others".into()],
                None => Vec::new(),
            },
        }
    }

    fn draw_round(&self, frame: &mut Frame, area: Rect, standing: &Standing, round: &Round) {
        let (versus, own) = (round.guess(), self.side.seat().map(usize::from));
        let mut help = match (own, self.lineup.own_bot) {
            (Some(_), None) => {
                // People play each other without hints.
                let mut bindings = self.bindings.clone();
                bindings.bind(Command::Hint, Vec::new());
                bindings.help(versus.rules(), false)
            }
            (Some(_), Some(_)) => Vec::new(),
            (None, _) => vec![("Tab".into(), "next player")],
        };
        help.extend(self.side.code().map(|_| ("Tab".into(), "code")));
        let mut banner = self.banner(standing, round);
        // Only when asked for and between rounds, as others may see the screen.
        let code = self
            .side
            .code()
            .filter(|_| self.tabs % 2 == 1 && !self.is_running());
        banner.extend(code.map(Code::to_string));
        help.push(("Q".into(), "quit"));
        let name = |(seat, chair): (usize, &Chair)| {
            let who = match own == Some(seat) {
                true => "you, ",
                false if chair.is_taken => "",
                false => "gone, ",
            };
            format!("{who}{}/{}", chair.wins, standing.first_to)
        };
        let viewpoint = own.unwrap_or(self.tabs) % versus.games().len();
        let captions = Captions {
            names: standing.chairs.iter().enumerate().map(name).collect(),
            followers: round.followers(),
            has_stats: true,
            figure: (standing.spectators > 0).then(|| ("Watch", standing.spectators.to_string())),
            help,
            banner,
            viewpoint: Seat::new(viewpoint).unwrap_or(Seat::First),
            hint: None,
        };
        view::draw(frame, area, Arena::Versus(versus), &captions);
    }
}

fn score(standing: &Standing) -> String {
    Vec::from_iter(standing.chairs.iter().map(|it| it.wins.to_string())).join("-")
}

impl App for Online {
    const HELD_KEYS: bool = true;

    fn size(&self) -> Size {
        let size = |round: &Round| view::size(round.known().rules(), round.followers().len());
        self.side.round().map_or(Size::ZERO, size)
    }

    fn is_at_stake(&self) -> bool {
        let is_person = self.side.seat().is_some() && self.lineup.own_bot.is_none();
        let is_on = self
            .side
            .standing()
            .is_some_and(|it| it.stage == Stage::Playing);
        is_person && is_on && self.fault.is_none()
    }

    fn question(&self, _: KeyCode) -> Option<&'static str> {
        None
    }

    fn input(&mut self, input: UserInput) {
        match input.pressed() {
            Some(KeyCode::Char('r')) => self.side.ask_for_rematch(),
            Some(KeyCode::Tab) => self.tabs += 1,
            _ => {}
        }
        let (key, tell): (_, fn(&mut TapLatch, Button)) = match input {
            UserInput::Key(key) => (key, TapLatch::tap),
            UserInput::KeyDown(key) => (key, TapLatch::press),
            UserInput::KeyUp(key) => (key, TapLatch::release),
            // Nobody can pause, so the match goes on even in a terminal too small to show it.
            UserInput::Interrupted => {
                self.latch = TapLatch::new();
                return self.step();
            }
            _ => return,
        };
        if let Some(Command::Button(button)) = keys::command(&self.bindings, key) {
            tell(&mut self.latch, button);
        }
    }

    fn update(&mut self, _: Duration) {
        self.step();
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        if let (Some(standing), Some(round)) = (self.side.standing(), self.side.round()) {
            self.draw_round(frame, area, standing, round);
        }
    }
}
