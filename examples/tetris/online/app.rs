//! Plays one side from the keyboard or by a bot, and shows it.

use std::mem;
use std::time::{Duration, Instant};

use examples::terminal::{App, UserInput};
use examples::tetris::terminal::callout::Callouts;
use examples::tetris::terminal::keys;
use examples::tetris::terminal::view::{self, Captions};
use ggrs::GgrsError;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tetris_core::{Driver, Match, MatchStatus, Seat, TapLatch};

use crate::peer::{Ending, Peer, Stage};

pub struct Online {
    peer: Peer,
    seed: u64,
    bot: Option<Driver>,
    latch: TapLatch,
    callouts: Callouts,
    last_step: Instant,
    fault: Option<GgrsError>,
}

impl Online {
    pub fn new(peer: Peer, seed: u64, bot: Option<Driver>) -> Self {
        Self {
            peer,
            seed,
            bot,
            latch: TapLatch::new(),
            callouts: Callouts::default(),
            last_step: Instant::now(),
            fault: None,
        }
    }

    /// Catches up with the clock.
    pub fn step(&mut self) {
        let before = mem::replace(&mut self.last_step, Instant::now());
        let elapsed = self.last_step - before;
        self.callouts.fade(elapsed);
        let played = self.peer.update(elapsed, |game| match &mut self.bot {
            Some(bot) => bot.input(game),
            None => self.latch.next_input(),
        });
        match played {
            Ok(ticks) => ticks.iter().for_each(|events| self.callouts.notice(events)),
            Err(fault) => self.fault = Some(fault),
        }
    }

    /// How the match ended, if it has.
    pub fn ending(&self) -> Result<Option<Ending>, GgrsError> {
        match (&self.fault, self.peer.stage()) {
            (Some(fault), _) => Err(fault.clone()),
            (None, Stage::Ended(ending)) => Ok(Some(ending)),
            (None, _) => Ok(None),
        }
    }

    pub fn peer(&self) -> &Peer {
        &self.peer
    }

    fn banner(&self) -> Vec<&'static str> {
        let last_words = |words| vec![words, "q quits"];
        match self.peer.stage() {
            _ if self.fault.is_some() => last_words("The session failed"),
            Stage::Connecting => vec!["Connecting"],
            Stage::Countdown(left) => {
                let count = ["1", "2", "3"][left.as_secs().min(2) as usize];
                vec!["Get ready", count]
            }
            Stage::Playing => vec![],
            Stage::Interrupted => vec!["Waiting for the other player"],
            Stage::Ended(ending) => last_words(headline(ending, self.peer.seat())),
        }
    }
}

/// `ending` in the words of `seat`'s screen.
pub fn headline(ending: Ending, seat: Seat) -> &'static str {
    match ending {
        Ending::Result(MatchStatus::Won(winner)) if winner == seat => "You win",
        Ending::Result(MatchStatus::Won(_)) => "You lose",
        Ending::Result(_) => "Draw",
        Ending::PeerQuit => "The other player left",
        Ending::PeerSilent => "The other player left: no answer",
        Ending::Desync => "The games are out of sync",
    }
}

impl App for Online {
    const HELD_KEYS: bool = true;

    fn size(&self) -> Size {
        view::size::<Match>(self.peer.timeline().game().rules())
    }

    fn is_at_stake(&self) -> bool {
        self.bot.is_none() && matches!(self.ending(), Ok(None))
    }

    fn question(&self, _: KeyCode) -> Option<&'static str> {
        None
    }

    fn input(&mut self, input: UserInput) {
        match (input, self.peer.stage()) {
            // Nobody can pause, so the match goes on even in a terminal too small to show it.
            (UserInput::Interrupted, _) => {
                self.latch = TapLatch::new();
                self.step();
            }
            // A press while the match stands still would strike when it moves.
            (UserInput::KeyUp(_), _) | (_, Stage::Playing) => keys::follow(&mut self.latch, input),
            _ => {}
        }
    }

    fn update(&mut self, _: Duration) {
        self.step();
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        let (game, viewpoint) = (self.peer.timeline().game(), self.peer.seat());
        let (own_name, mut help) = match self.bot {
            Some(_) => ("your bot", Vec::new()),
            None => ("you", keys::help(game.rules())),
        };
        help.push(("q", "quit"));
        let name = |seat| {
            if seat == viewpoint {
                own_name
            } else {
                "opponent"
            }
            .into()
        };
        let captions = Captions {
            names: Seat::ALL.map(name).into(),
            callouts: &self.callouts,
            figure: Some(("Seed", self.seed.to_string())),
            help,
            banner: self.banner(),
            viewpoint,
        };
        view::draw(frame, area, game, &captions);
    }
}
