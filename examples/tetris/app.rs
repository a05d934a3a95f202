//! The two screens, and the way from one to the other.

use std::time::Duration;

use examples::terminal::{self, App, UserInput};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tetris_core::{Game, Recorder, Rules};

use crate::play::Play;
use crate::{title, view};

pub struct Tetris {
    rules: Rules,
    chosen_seed: Option<u64>,
    screen: Screen,
}

enum Screen {
    Title { shown_for: Duration },
    Play(Box<Play>),
}

impl Tetris {
    pub fn new(rules: Rules, chosen_seed: Option<u64>) -> Self {
        let shown_for = Duration::ZERO;
        Self {
            rules,
            chosen_seed,
            screen: Screen::Title { shown_for },
        }
    }

    /// Goes on with a saved game. New games take its rules.
    pub fn loaded(game: Game) -> Self {
        Self {
            rules: game.rules().clone(),
            chosen_seed: None,
            screen: Screen::Play(Box::new(Play::loaded(game))),
        }
    }

    /// The game on the screen, unless none has been started.
    pub fn recorder(&self) -> Option<&Recorder> {
        match &self.screen {
            Screen::Title { .. } => None,
            Screen::Play(play) => Some(play.recorder()),
        }
    }

    fn new_game(&mut self) {
        let seed = self.chosen_seed.unwrap_or_else(terminal::fresh_seed);
        let game = Game::new(self.rules.clone(), seed);
        self.screen = Screen::Play(Box::new(Play::new(game, seed)));
    }
}

impl App for Tetris {
    const HELD_KEYS: bool = true;

    fn size(&self) -> Size {
        let play = view::size(&self.rules);
        Size::new(
            play.width.max(title::SIZE.width),
            play.height.max(title::SIZE.height),
        )
    }

    fn input(&mut self, input: UserInput) {
        let pressed = match input {
            UserInput::Key(key) | UserInput::KeyDown(key) => Some(key),
            _ => None,
        };
        match (&mut self.screen, pressed) {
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
            Screen::Title { shown_for } => title::draw(frame, area, &self.rules, *shown_for),
            Screen::Play(play) => view::draw(frame, area, play.game(), play.captions()),
        }
    }
}
