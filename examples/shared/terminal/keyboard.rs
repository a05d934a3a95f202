//! From the terminal's key events to what the player did.

use std::collections::HashSet;

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::app::UserInput;

#[derive(Debug, Default)]
pub struct Keyboard {
    reports_releases: bool,
    /// Windows sends a repeat as another press.
    down: HashSet<KeyCode>,
}

impl Keyboard {
    pub fn new(reports_releases: bool) -> Self {
        let down = HashSet::new();
        Self {
            reports_releases,
            down,
        }
    }

    /// For when releases may be missed.
    pub fn forget(&mut self) {
        self.down.clear();
    }

    /// A key with Ctrl or Alt is not for the game. Both together are AltGr, which types.
    pub fn translate(&mut self, key: KeyEvent, is_typing: bool) -> Option<UserInput> {
        let code = match key.code {
            KeyCode::Char(letter) if !is_typing => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        };
        let with = key.modifiers.difference(KeyModifiers::SHIFT);
        let is_plain =
            with.is_empty() || (is_typing && with == KeyModifiers::CONTROL | KeyModifiers::ALT);
        match (self.reports_releases, key.kind) {
            (_, KeyEventKind::Release) => self.down.remove(&code).then_some(UserInput::KeyUp(code)),
            _ if !is_plain => None,
            (false, _) => Some(UserInput::Key(code)),
            (true, KeyEventKind::Press) => {
                self.down.insert(code).then_some(UserInput::KeyDown(code))
            }
            (true, KeyEventKind::Repeat) => None,
        }
    }
}

pub fn is_ctrl_c(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Char('c' | 'C')) && key.modifiers.contains(KeyModifiers::CONTROL)
}

#[cfg(test)]
mod tests {
    use KeyEventKind::{Press, Release, Repeat};

    use super::*;

    const SPACE: KeyCode = KeyCode::Char(' ');

    #[test]
    fn a_held_key_goes_down_once_however_its_repeats_are_sent() {
        let mut keyboard = Keyboard::new(true);
        let events = [Press, Press, Repeat, Release, Press]
            .map(|kind| KeyEvent::new_with_kind(SPACE, KeyModifiers::NONE, kind));
        let seen = Vec::from_iter(
            events
                .into_iter()
                .filter_map(|key| keyboard.translate(key, false)),
        );
        let (down, up) = (UserInput::KeyDown(SPACE), UserInput::KeyUp(SPACE));
        assert_eq!(seen, [down, up, down]);
    }

    #[test]
    fn a_shortcut_is_not_for_the_game_but_alt_gr_types() {
        let typed = |letter, with| {
            Keyboard::new(false).translate(KeyEvent::new(KeyCode::Char(letter), with), true)
        };
        assert_eq!(typed('s', KeyModifiers::CONTROL), None);
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        assert_eq!(
            typed('\\', alt_gr),
            Some(UserInput::Key(KeyCode::Char('\\')))
        );
    }
}
