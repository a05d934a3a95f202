//! The two screens, and the way from one to the other.

use std::mem;
use std::time::Duration;

use examples::terminal::{self, App, Record, Recorded, UserInput};
use examples::tetris::terminal::table::Table;
use examples::tetris::terminal::view;
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use serde::Serialize;
use tetris_core::{Recorder, Replay, Rules};

use crate::play::{Lineup, Play};
use crate::title;

pub struct Tetris<T: Table> {
    rules: Rules,
    chosen_seed: Option<u64>,
    lineup: Lineup,
    screen: Screen<T>,
    replaced: Option<Recorder<T>>,
}

enum Screen<T: Table> {
    Title { shown_for: Duration },
    Play(Box<Play<T>>),
}

impl<T: Table> Tetris<T> {
    pub fn new(rules: Rules, chosen_seed: Option<u64>, lineup: Lineup) -> Self {
        let shown_for = Duration::ZERO;
        let mut app = Self {
            rules,
            chosen_seed,
            lineup,
            replaced: None,
            screen: Screen::Title { shown_for },
        };
        // Someone who only watches has no keys to get ready for.
        if lineup.bots[0].is_some() {
            app.new_game();
        }
        app
    }

    /// Goes on with a saved game. New games take its rules.
    pub fn loaded(table: T, lineup: Lineup) -> Self {
        Self {
            rules: table.seat(0).rules().clone(),
            chosen_seed: None,
            lineup,
            replaced: None,
            screen: Screen::Play(Box::new(Play::loaded(table, lineup))),
        }
    }

    fn new_game(&mut self) {
        let seed = self.chosen_seed.unwrap_or_else(terminal::fresh_seed);
        let play = Play::new(self.rules.clone(), seed, self.lineup);
        if let Screen::Play(old) = mem::replace(&mut self.screen, Screen::Play(Box::new(play))) {
            self.replaced = Some(old.into_recorder());
        }
    }
}

impl<T: Table + Serialize + 'static> Recorded for Tetris<T>
where
    Replay<T>: Serialize,
{
    fn recording(&self) -> Option<Record<'_>> {
        let Screen::Play(play) = &self.screen else {
            return None;
        };
        Some(Record::new(
            play.recorder().game(),
            play.recorder().replay(),
        ))
    }

    fn take_replaced(&mut self) -> Option<Record<'static>> {
        let old = self.replaced.take()?;
        Some(Record::new(old.game().clone(), old.into_replay()))
    }
}

impl<T: Table> App for Tetris<T> {
    const HELD_KEYS: bool = true;

    fn size(&self) -> Size {
        let play = view::size::<T>(&self.rules);
        Size::new(
            play.width.max(title::SIZE.width),
            play.height.max(title::SIZE.height),
        )
    }

    fn is_at_stake(&self) -> bool {
        let is_person = self.lineup.bots[0].is_none();
        is_person && matches!(&self.screen, Screen::Play(play) if !play.recorder().game().is_over())
    }

    fn input(&mut self, input: UserInput) {
        match (&mut self.screen, input.pressed()) {
            (_, Some(KeyCode::Char('n'))) | (Screen::Title { .. }, Some(KeyCode::Enter)) => {
                self.new_game();
            }
            (Screen::Title { .. }, _) => {}
            (Screen::Play(play), Some(KeyCode::Esc | KeyCode::Char('p'))) => play.toggle_pause(),
            (Screen::Play(play), _) => play.input(input),
        }
    }

    fn update(&mut self, elapsed: Duration) {
        match &mut self.screen {
            Screen::Title { shown_for } => *shown_for += elapsed,
            Screen::Play(play) => play.update(elapsed),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        match &self.screen {
            Screen::Title { shown_for } => {
                let help = self.lineup.help(&self.rules);
                title::draw(frame, area, &self.rules, &help, *shown_for);
            }
            Screen::Play(play) => view::draw(frame, area, play.recorder().game(), &play.captions()),
        }
    }
}
