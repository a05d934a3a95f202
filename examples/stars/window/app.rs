//! Hands actions to the game, and its answers to the scene and the speaker.

use std::time::Duration;

use examples::stars::{EXTRA_MOVES, stars_won};
use examples::window::{self, Picture, page};
use macroquad::prelude::WHITE;
use stars_core::{Action, Cell, Events, FrameClock, Game, Kind, Recorder, Status};

use crate::board_view::BoardView;
use crate::labels::Label;
use crate::menu::Menu;
use crate::pen::Pen;
use crate::scene::Scene;
use crate::sounds::Sounds;
use crate::tile;

/// A frame this long means that the window was out of sight, as in a hidden browser tab.
const ABSENCE: Duration = Duration::from_secs(2);

/// What touching a tile does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Pop,
    Remove,
    Paint(Kind),
}

pub struct Stars {
    pub menu: Menu,
    pub recorder: Recorder,
    pub scene: Scene,
    /// Under new rules, the clock stands until the player is ready.
    pub waiting: bool,
    pub tool: Tool,
    pub hint: Option<Cell>,
    has_moved: bool,
    sounds: Sounds,
}

impl Stars {
    pub async fn new(menu: Menu) -> Self {
        let game = Game::new(menu.rules().clone(), window::fresh_seed());
        Self {
            scene: Scene::new(&game),
            menu,
            hint: None,
            recorder: Recorder::new(game),
            waiting: true,
            tool: Tool::Pop,
            has_moved: false,
            sounds: Sounds::new().await,
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn best(&self) -> Option<u64> {
        page::best(self.menu.title())
    }

    pub fn restart(&mut self, seed: u64) {
        self.go_on_with(Recorder::new(Game::new(self.menu.rules().clone(), seed)));
    }

    /// Deals what the menu says, and waits for the player.
    pub fn prepare(&mut self) {
        self.restart(window::fresh_seed());
        self.waiting = true;
    }

    pub fn go_on_with(&mut self, recorder: Recorder) {
        self.menu.choose(recorder.game().rules());
        self.hint = None;
        self.scene = Scene::new(recorder.game());
        self.has_moved = recorder.position().inputs() > 0;
        (self.recorder, self.waiting, self.tool) = (recorder, false, Tool::Pop);
    }

    /// Whether a new game would cost the player anything.
    pub fn is_at_stake(&self) -> bool {
        self.has_moved && !self.game().is_over()
    }

    pub fn stop_the_clock(&mut self) {
        if !self.waiting && self.game().time_left().is_some() {
            self.act(Action::Pause);
        }
    }

    /// A quick player need not wait for tiles to land, but cannot aim at what is not yet shown.
    pub fn can_aim(&self) -> bool {
        !self.waiting
            && self.game().status() == Status::Playing
            && !self.scene.animation.is_behind()
    }

    pub fn allows(&self, action: Action) -> bool {
        !self.waiting && self.game().check(action).is_ok()
    }

    /// Takes a tool in hand, or puts it back.
    pub fn take(&mut self, tool: Tool) {
        self.tool = if tool == self.tool { Tool::Pop } else { tool };
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.waiting {
            return;
        }
        if elapsed > ABSENCE {
            self.stop_the_clock();
        }
        let events = self.recorder.advance(FrameClock::new().advance(elapsed));
        self.follow(events, elapsed);
    }

    /// `aim` is the cell under the mouse or the finger.
    pub fn draw_board(&self, view: &BoardView, aim: Option<Cell>) {
        view.draw_well();
        // The tiles stay hidden, or a pause would be free time to search.
        let is_timed = self.game().time_left().is_some();
        if (self.waiting && is_timed) || self.game().status() == Status::Paused {
            return;
        }
        let aim = aim.filter(|_| self.can_aim());
        let popping = aim.filter(|_| self.tool == Tool::Pop);
        let tapped = popping.into_iter().chain(self.hint);
        let lit = Vec::from_iter(tapped.flat_map(|cell| self.game().cells_at(cell)));
        self.scene.draw_pieces(view, &lit);
        if let Some(cell) = self.hint {
            Pen::new(view.center_of(cell), view.side).ring(1.0, 0.14, WHITE);
        }
        match (aim.map(|cell| view.center_of(cell)), self.tool) {
            (Some(at), Tool::Paint(kind)) => tile::draw(kind, at, view.side * 0.7, false, 1.0),
            (Some(at), Tool::Remove) => window::cross(at, view.side * 0.3, view.side * 0.12, WHITE),
            _ => {}
        }
    }

    pub fn touch(&mut self, cell: Cell) {
        if !self.can_aim() {
            return;
        }
        let action = match self.tool {
            Tool::Pop => Action::Pop(cell),
            Tool::Remove => Action::Remove(cell),
            Tool::Paint(kind) => Action::Paint(cell, kind),
        };
        if let Err(cause) = self.game().check(action) {
            self.scene.labels.push(Label::refusal(cell, cause));
            self.sounds.refused.play();
        }
        self.act(action);
    }

    /// A refused action changes nothing.
    pub fn act(&mut self, action: Action) {
        if let Ok(events) = self.recorder.apply(action) {
            (self.tool, self.hint) = (Tool::Pop, None);
            self.has_moved |= !matches!(action, Action::Pause | Action::Resume);
            self.follow(events, Duration::ZERO);
        }
    }

    pub fn add_moves(&mut self) {
        if let Ok(events) = self.recorder.edit(EXTRA_MOVES) {
            self.follow(events, Duration::ZERO);
        }
    }

    fn follow(&mut self, events: Events, elapsed: Duration) {
        let game = self.game();
        let counts =
            stars_won(game).is_some() || (game.is_over() && game.rules().goals().is_empty());
        if counts && !events.is_empty() {
            page::keep_best(self.menu.title(), game.score(), u64::max);
        }
        for event in self.scene.advance(events, elapsed) {
            self.sounds.play(&event);
        }
    }
}
