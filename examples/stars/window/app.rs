//! Hands actions to the game, and its answers to the scene and the speaker.

use std::time::Duration;

use examples::window::{self, Canvas, Picker, Picture, page};
use macroquad::prelude::WHITE;
use stars_core::{Action, Cell, Events, FrameClock, Game, Kind, Recorder, Rules, Status};

use crate::board_view::BoardView;
use crate::labels::Label;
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
    pub rules: Picker<Rules>,
    pub recorder: Recorder,
    pub scene: Scene,
    /// Under new rules, the clock stands and the board is hidden until the player is ready.
    pub waiting: bool,
    pub tool: Tool,
    has_moved: bool,
    sounds: Sounds,
}

impl Stars {
    pub async fn new() -> Self {
        let rules = Picker::new([
            ("Timed", Rules::timed()),
            ("Timed, easy", Rules::timed_easy()),
            ("PopStar", Rules::popstar()),
            ("SameGame", Rules::samegame()),
        ])
        .remembered("mode");
        let game = Game::new(rules.value().clone(), window::fresh_seed());
        Self {
            scene: Scene::new(&game),
            rules,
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
        page::best(self.rules.name())
    }

    pub fn restart(&mut self, seed: u64) {
        self.go_on_with(Recorder::new(Game::new(self.rules.value().clone(), seed)));
    }

    pub fn go_on_with(&mut self, recorder: Recorder) {
        self.rules.choose(|rules| rules == recorder.game().rules());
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

    /// A quick player need not wait for tiles to land, but cannot aim at a deal not yet shown.
    pub fn can_aim(&self) -> bool {
        !self.waiting
            && self.game().status() == Status::Playing
            && !self.scene.animation.hides_a_deal()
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
    pub fn draw_board(&self, canvas: &Canvas, view: &BoardView, aim: Option<Cell>) {
        view.draw_well();
        // The tiles stay hidden, or a pause would be free time to search.
        if self.waiting || self.game().status() == Status::Paused {
            return;
        }
        let aim = aim.filter(|_| self.can_aim());
        let popping = aim.filter(|_| self.tool == Tool::Pop);
        let group = popping.and_then(|cell| self.game().group_at(cell));
        let lit = group.map_or(Vec::new(), |group| group.cells().collect());
        self.scene.draw_pieces(canvas, view, &lit);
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
            self.tool = Tool::Pop;
            self.has_moved |= !matches!(action, Action::Pause | Action::Resume);
            self.follow(events, Duration::ZERO);
        }
    }

    fn follow(&mut self, events: Events, elapsed: Duration) {
        events.iter().for_each(|event| self.sounds.play(event));
        if self.game().is_over() && !events.is_empty() {
            page::keep_best(self.rules.name(), self.game().score(), u64::max);
        }
        self.scene.follow(events, elapsed);
    }
}
