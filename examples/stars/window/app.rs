//! Hands actions to the game, and its answers to the animation, the labels and the speaker.

use std::time::Duration;

use examples::stars::Animation;
use examples::window::{self, Picker, Speaker};
use stars_core::{Action, Cell, Events, FrameClock, Game, Kind, Rules, Status};

use crate::labels::{LABEL_TIME, Label};
use crate::sounds::Sounds;

/// A frame this long means that the window was out of sight, as in a hidden browser tab.
const ABSENCE: Duration = Duration::from_secs(2);

/// What touching a tile does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Pop,
    Remove,
    Paint(Kind),
}

pub struct App {
    pub rules: Picker<Rules>,
    pub game: Game,
    pub animation: Animation,
    pub labels: Vec<Label>,
    pub speaker: Speaker,
    /// Under new rules, the clock stands and the board is hidden until the player is ready.
    pub waiting: bool,
    pub tool: Tool,
    has_moved: bool,
    sounds: Sounds,
}

impl App {
    pub async fn new() -> Self {
        let rules = Picker::new([
            ("Timed", Rules::timed()),
            ("Timed, easy", Rules::timed_easy()),
            ("PopStar", Rules::popstar()),
            ("SameGame", Rules::samegame()),
        ]);
        let game = Game::new(rules.value().clone(), window::fresh_seed());
        Self {
            animation: Animation::new(game.board()),
            rules,
            game,
            labels: Vec::new(),
            speaker: Speaker::default(),
            waiting: true,
            tool: Tool::Pop,
            has_moved: false,
            sounds: Sounds::new().await,
        }
    }

    pub fn restart(&mut self) {
        self.game = Game::new(self.rules.value().clone(), window::fresh_seed());
        self.animation = Animation::new(self.game.board());
        self.labels.clear();
        (self.waiting, self.tool, self.has_moved) = (false, Tool::Pop, false);
    }

    /// Whether a new game would cost the player anything.
    pub fn is_at_stake(&self) -> bool {
        self.has_moved && !self.game.is_over()
    }

    pub fn stop_the_clock(&mut self) {
        if !self.waiting && self.game.time_left().is_some() {
            self.act(Action::Pause);
        }
    }

    /// A quick player need not wait for tiles to land, but cannot aim at a deal not yet shown.
    pub fn can_aim(&self) -> bool {
        !self.waiting && self.game.status() == Status::Playing && !self.animation.hides_a_deal()
    }

    pub fn allows(&self, action: Action) -> bool {
        !self.waiting && self.game.check(action).is_ok()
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
        let events = self.game.advance(FrameClock::new().advance(elapsed));
        self.follow(&events);
        self.animation.advance(elapsed);
        self.labels.retain_mut(|label| {
            label.age += elapsed.as_secs_f32();
            label.age < LABEL_TIME
        });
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
        if let Err(cause) = self.game.check(action) {
            self.labels.push(Label::refusal(cell, cause));
            self.speaker.play(&self.sounds.refused);
        }
        self.act(action);
    }

    /// A refused action changes nothing.
    pub fn act(&mut self, action: Action) {
        if let Ok(events) = self.game.apply(action) {
            self.tool = Tool::Pop;
            self.has_moved |= !matches!(action, Action::Pause | Action::Resume);
            self.follow(&events);
        }
    }

    fn follow(&mut self, events: &Events) {
        self.labels.extend(Label::of(events));
        for event in events {
            self.animation.follow(event);
            if let Some(tune) = self.sounds.of(event) {
                self.speaker.play(tune);
            }
        }
    }
}
