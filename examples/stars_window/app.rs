//! Turns what the player asks for into actions, and hands the answers to the scene and the speaker.

use std::collections::HashMap;
use std::time::Duration;

use examples::window;
use stars_core::{Action, ActionError, Cell, Event, Game, Kind, PowerUp, Rules, Status};

use crate::scene::Scene;
use crate::sound::{Effect, Speaker};

type Preset = (&'static str, fn() -> Rules);

pub const PRESETS: [Preset; 4] = [
    ("Timed", Rules::timed),
    ("Timed, easy", Rules::timed_easy),
    ("PopStar", Rules::popstar),
    ("SameGame", Rules::samegame),
];
/// A frame this long means that the window was out of sight, as in a hidden browser tab.
const ABSENCE: Duration = Duration::from_secs(2);

/// What a key, a button or a click on the board asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Act(Action),
    /// Uses the tool in hand on a cell.
    Touch(Cell),
    /// Goes on from a banner, or else touches the cell under the cursor.
    Confirm,
    Move(i8, i8),
    /// Takes a tool in hand, or puts it back.
    Take(Tool),
    Hint,
    TogglePause,
    ToggleSound,
    Preset(usize),
    NewGame,
    Quit,
}

/// What touching a tile does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Pop,
    Remove,
    Paint(Kind),
}

pub struct App {
    pub game: Game,
    pub scene: Scene,
    pub speaker: Speaker,
    pub preset: usize,
    /// Under new rules, the clock stands and the board is hidden until the player is ready.
    pub waiting: bool,
    pub cursor: Option<Cell>,
    pub tool: Tool,
    pub has_quit: bool,
    /// The best finished game under each preset.
    records: HashMap<usize, u64>,
}

impl App {
    pub fn new(speaker: Speaker) -> Self {
        let game = deal(0);
        Self {
            scene: Scene::new(game.board()),
            game,
            speaker,
            preset: 0,
            waiting: true,
            cursor: None,
            tool: Tool::Pop,
            has_quit: false,
            records: HashMap::new(),
        }
    }

    pub fn best(&self) -> u64 {
        self.records.get(&self.preset).copied().unwrap_or(0)
    }

    /// A quick player need not wait for tiles to land, but cannot aim at a deal not yet shown.
    pub fn can_aim(&self) -> bool {
        !self.waiting && self.game.status() == Status::Playing && !self.scene.hides_a_deal()
    }

    pub fn allows(&self, action: Action) -> bool {
        !self.waiting && self.game.check(action).is_ok()
    }

    pub fn can_take(&self, tool: Tool) -> bool {
        let stocked = |power_up| self.can_aim() && self.game.stock(power_up) > 0;
        match tool {
            Tool::Pop => true,
            Tool::Remove => stocked(PowerUp::Remove),
            Tool::Paint(kind) => {
                stocked(PowerUp::Paint) && kind.index() < self.game.rules().kinds()
            }
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.waiting {
            return;
        }
        if elapsed > ABSENCE && self.game.time_left().is_some() {
            self.act(Action::Pause);
        }
        for event in self.game.advance(elapsed) {
            self.follow(event);
        }
        if self.game.status() != Status::Paused {
            self.scene.advance(elapsed.as_secs_f32());
        }
    }

    pub fn obey(&mut self, command: Command) {
        match command {
            Command::Act(action) => self.act(action),
            Command::Touch(cell) => self.touch(cell),
            Command::Confirm => self.confirm(),
            Command::Move(right, up) => self.move_cursor(right, up),
            Command::Take(tool) if tool == self.tool => self.tool = Tool::Pop,
            Command::Take(tool) if self.can_take(tool) => self.tool = tool,
            Command::Hint if self.can_aim() => {
                (self.cursor, self.tool) = (self.game.hint(), Tool::Pop);
            }
            Command::TogglePause if self.allows(Action::Resume) => self.act(Action::Resume),
            Command::TogglePause => self.act(Action::Pause),
            Command::ToggleSound => self.speaker.muted ^= true,
            Command::Preset(preset) => self.restart(preset, true),
            Command::NewGame => self.restart(self.preset, false),
            Command::Quit => self.has_quit = true,
            Command::Take(_) | Command::Hint => {}
        }
    }

    fn restart(&mut self, preset: usize, waiting: bool) {
        self.game = deal(preset);
        self.scene = Scene::new(self.game.board());
        (self.preset, self.waiting) = (preset, waiting);
        (self.cursor, self.tool) = (None, Tool::Pop);
    }

    fn confirm(&mut self) {
        match (self.game.status(), self.cursor) {
            _ if self.waiting => self.waiting = false,
            (Status::Playing, Some(cell)) => self.touch(cell),
            (Status::Playing, None) => self.move_cursor(0, 0),
            (Status::Paused, _) => self.act(Action::Resume),
            // The pause before a banner keeps a hurried press from dismissing it unread.
            _ if !self.scene.is_at_rest() => {}
            (Status::LevelFinished, _) => self.act(Action::NextLevel),
            (Status::Over(_), _) => self.restart(self.preset, false),
        }
    }

    fn move_cursor(&mut self, right: i8, up: i8) {
        let board = self.game.board();
        let step = |from: u8, by, size: u8| from.saturating_add_signed(by).min(size - 1);
        self.cursor = Some(match self.cursor {
            Some(cell) => Cell::new(
                step(cell.x(), right, board.width()),
                step(cell.y(), up, board.height()),
            ),
            None => Cell::new(board.width() / 2, board.height() / 2),
        });
    }

    fn touch(&mut self, cell: Cell) {
        if self.can_aim() {
            self.act(match self.tool {
                Tool::Pop => Action::Pop(cell),
                Tool::Remove => Action::Remove(cell),
                Tool::Paint(kind) => Action::Paint(cell, kind),
            });
        }
    }

    fn act(&mut self, action: Action) {
        if self.waiting {
            return;
        }
        match (self.game.apply(action), action) {
            (Ok(events), _) => {
                self.tool = Tool::Pop;
                events.into_iter().for_each(|event| self.follow(event));
            }
            (Err(cause), Action::Pop(cell) | Action::Remove(cell) | Action::Paint(cell, _)) => {
                let text = match cause {
                    ActionError::GroupTooSmall { min_group, .. } => format!("Needs {min_group}"),
                    _ => cause.to_string(),
                };
                self.scene.refuse(cell, text);
                self.speaker.play(Effect::Refused);
            }
            // The button for it is greyed out.
            (Err(_), _) => {}
        }
    }

    fn follow(&mut self, event: Event) {
        if let Some(effect) = Effect::of(&event) {
            self.speaker.play(effect);
        }
        if let Event::GameOver { .. } = event {
            let best = self.best().max(self.game.score());
            self.records.insert(self.preset, best);
        }
        self.scene.follow(event);
    }
}

fn deal(preset: usize) -> Game {
    let (_, rules) = PRESETS[preset];
    Game::new(rules(), window::fresh_seed())
}
