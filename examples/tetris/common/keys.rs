//! What each key does. A key is known by its name, such as `Left`, `Space` or `X`.

use tetris_core::{Action, Button, Rules, Turn};

/// The keys with a name of more than one sign.
pub const NAMED: [&str; 9] = [
    "Left",
    "Right",
    "Up",
    "Down",
    "Space",
    "Enter",
    "Tab",
    "Shift",
    "Backspace",
];
pub const SIGNS: &str = ",./;'[]-=";
/// For pause, new game, menu and quit.
pub const RESERVED: [&str; 4] = ["P", "N", "M", "Q"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Button(Button),
    /// Goes on to the next way of choosing a target.
    Target,
    /// Shows the bot's placements, or hides them.
    Hint,
}

/// Each command with its name in a settings file, its words in the help, and its usual keys.
#[rustfmt::skip]
pub const COMMANDS: [(Command, &str, &str, &[&str]); 10] = [
    (Command::Button(Button::Left), "left", "move", &["Left"]),
    (Command::Button(Button::Right), "right", "move", &["Right"]),
    (Command::Button(Button::SoftDrop), "soft_drop", "soft drop", &["Down"]),
    (Command::Button(Button::HardDrop), "hard_drop", "hard drop", &["Space"]),
    (Command::Button(Button::RotateClockwise), "rotate", "rotate", &["Up", "X"]),
    (Command::Button(Button::RotateAnticlockwise), "rotate_back", "rotate back", &["Z"]),
    (Command::Button(Button::RotateHalf), "half_turn", "half turn", &["A"]),
    (Command::Button(Button::Hold), "hold", "hold", &["C"]),
    (Command::Target, "target", "target", &["T"]),
    (Command::Hint, "hint", "hints", &["H"]),
];

/// Keys, and what they do.
pub type Help = (String, &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(String, Command)>);

impl Default for Bindings {
    fn default() -> Self {
        let keys = |(command, _, _, keys): (Command, &str, &str, &'static [&str])| {
            keys.iter().map(move |&key| (key.into(), command))
        };
        Self(COMMANDS.into_iter().flat_map(keys).collect())
    }
}

impl Bindings {
    /// Gives `command` these keys and no others, and takes them from any other command.
    pub fn bind(&mut self, command: Command, keys: Vec<String>) {
        self.0
            .retain(|(key, bound)| *bound != command && !keys.contains(key));
        self.0.extend(keys.into_iter().map(|key| (key, command)));
        self.0
            .sort_by_key(|&(_, bound)| COMMANDS.iter().position(|it| it.0 == bound));
    }

    pub fn command(&self, key: &str) -> Option<Command> {
        self.0
            .iter()
            .find(|(name, _)| name == key)
            .map(|&(_, command)| command)
    }

    /// The keys that do something under `rules`. Targets are only for a crowd.
    pub fn help(&self, rules: &Rules, is_crowd: bool) -> Vec<Help> {
        let is_allowed = |command| match command {
            Command::Button(Button::RotateHalf) => rules.rotation_system().allows(Turn::Half),
            Command::Button(Button::HardDrop) => rules.allow_hard_drop(),
            Command::Button(Button::Hold) => rules.allow_hold(),
            Command::Target => is_crowd && !rules.fixed_targeting(),
            // It works in a crowd too, whose help has no room for it.
            Command::Hint => !is_crowd,
            Command::Button(_) => true,
        };
        let mut help: Vec<Help> = Vec::new();
        for (command, _, effect, _) in COMMANDS.into_iter().filter(|it| is_allowed(it.0)) {
            for (key, _) in self.0.iter().filter(|&&(_, bound)| bound == command) {
                match help.last_mut() {
                    Some((keys, last)) if *last == effect => *keys = format!("{keys} {key}"),
                    _ => help.push((key.clone(), effect)),
                }
            }
        }
        help
    }
}

/// What one stroke of a key plays, where it cannot be held.
pub fn action(button: Button) -> Option<Action> {
    Some(match button {
        Button::Left => Action::Left,
        Button::Right => Action::Right,
        Button::SoftDrop => Action::SoftDrop,
        Button::HardDrop => Action::HardDrop,
        Button::RotateClockwise => Action::Rotate(Turn::Clockwise),
        Button::RotateAnticlockwise => Action::Rotate(Turn::Anticlockwise),
        Button::RotateHalf => Action::Rotate(Turn::Half),
        Button::Hold => Action::Hold,
        _ => return None,
    })
}
